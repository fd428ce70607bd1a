import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Installs a Debian package where that takes no password, and otherwise does nothing. */
export function aptInstall(name: string): void {
  if (spawnSync("apt-get", ["--version"]).status !== 0) return;
  // Test files run side by side, and other installs may be under way.
  const apt = "DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600";
  const installed = `dpkg -s ${name} 2>/dev/null | grep -q "ok installed"`;
  const script = `${installed} || { ${apt} update; ${apt} install -y --no-install-recommends ${name}; }`;
  const locked = ["flock", join(tmpdir(), "marcel-apt.lock"), "sh", "-c", script];
  const [command, ...rest] = process.getuid?.() === 0 ? locked : ["sudo", "-n", ...locked];
  spawnSync(command!, rest, { stdio: ["ignore", "ignore", "inherit"] });
}
