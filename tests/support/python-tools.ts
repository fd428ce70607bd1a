import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PACKAGES = ["python=3.12", "gymnasium", "ruff", "mypy"];

/** The folder of a `python` that has gymnasium, beside `ruff` and `mypy`. They come from conda-forge when first needed. */
export function pythonTools(): string {
  const given = process.env.MARCEL_PYTHON_TOOLS;
  if (given) return given;
  const prefix = join(tmpdir(), "marcel-python-tools");
  const isThere = () => ["python", "ruff", "mypy"].every((tool) => existsSync(join(prefix, "bin", tool)));
  const create = ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", ...PACKAGES];
  if (!isThere()) spawnSync("micromamba", create, { stdio: ["ignore", "ignore", "inherit"] });
  if (isThere()) return join(prefix, "bin");
  throw new Error(
    "These tests need gymnasium, ruff and mypy. Install micromamba, which fetches them, " +
      "or set MARCEL_PYTHON_TOOLS to the bin folder of a Python environment that has all three.",
  );
}
