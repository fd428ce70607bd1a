"""Runs a user's Python bot for `marcel sim` and `marcel grade`: host.py module|program FILE"""

from __future__ import annotations

import importlib.util
import json
import os
import random
import runpy
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

KIT = Path(__file__).resolve().parent.parent
sys.path.append(str(KIT / "python"))

import marcel_bot  # noqa: E402


def describe(error: BaseException, folder: Path) -> str:
    """The error, with the last line of the user's own code that it passed through."""
    if isinstance(error, (SyntaxError, ValueError)) and "source code" in str(error) and "null bytes" in str(error):
        return "The file is not UTF-8 text. Save it as UTF-8."
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} ({Path(error.filename or '').name}:{error.lineno})"
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if folder in Path(frame.filename).parents]
    place = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {str(error)[:200]}{place}"


def run_module(path: Path, channel: marcel_bot.Channel) -> None:
    spec = importlib.util.spec_from_file_location("__bot__", path)
    assert spec and spec.loader
    module = sys.modules["__bot__"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)

    def optional(name: str) -> Callable[..., object] | None:
        found = getattr(module, name, None)
        return found if callable(found) else None

    bot = optional("bot")
    if bot:
        marcel_bot.play(bot, optional("start"), optional("end"), channel)
    else:
        channel.send({"type": "fault", "kind": "no-function", "detail": ""})


def main(style: str, given: str) -> None:
    path = Path(given).resolve()
    sys.path[0] = str(path.parent)
    sys.argv = [given]
    random.seed(0)
    # A copy, since the bot may send standard output elsewhere.
    output = os.fdopen(os.dup(1), "w", buffering=1)
    output.write('{"type":"ready"}\n')
    try:
        if style == "module":
            run_module(path, marcel_bot.Channel())
        else:
            runpy.run_path(str(path), run_name="__main__")
    except Exception as error:
        # The traceback starts at the user's own code.
        frames = error.__traceback__
        while frames and path.parent not in Path(frames.tb_frame.f_code.co_filename).parents:
            frames = frames.tb_next
        if not isinstance(error, SyntaxError):
            traceback.print_exception(type(error), error, frames)
        output.write(json.dumps({"type": "fault", "kind": "threw", "detail": describe(error, path.parent)}) + "\n")
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
