"""Runs a student's Python inside Pyodide. Requests and replies are JSON, in the shapes of protocol.ts."""

from __future__ import annotations

import ast
import importlib
import inspect
import io
import json
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

FILE = "student.py"
# Once time is up, loops are counted for this much longer. The one that turns least is the outermost still turning.
BLAME_SECONDS = 0.05

# A first import compiles the module, which on a slow machine would use up the student's time.
for common in ("copy", "heapq", "itertools", "math", "random"):
    importlib.import_module(common)


class Stop(BaseException):
    """Carries a fault out through the student's code."""

    def __init__(self, kind: str, line: int | None, detail: str = "") -> None:
        self.fault = {"kind": kind, "line": line, "detail": detail}


def student_line(frames: traceback.StackSummary) -> int | None:
    return next((frame.lineno for frame in reversed(frames) if frame.filename == FILE), None)


class Call(io.StringIO):
    """The limits of one call, and what it printed."""

    def __init__(self, limits: dict[str, int]) -> None:
        super().__init__()
        self.limits = limits
        self.deadline = time.monotonic() + limits["milliseconds"] / 1000
        self.late_turns: Counter[int] = Counter()
        self.return_line: int | None = None
        # Kept, since the student's code may catch what is raised.
        self.stop: Stop | None = None

    def write(self, text: str) -> int:
        if not self.stop and self.tell() + len(text) > self.limits["printedCharacters"]:
            self.stop = Stop("flood", student_line(traceback.extract_stack()))
        if self.stop:
            raise self.stop
        return super().write(text)

    def loop(self, line: int) -> bool:
        late = time.monotonic() - self.deadline
        if late > 0:
            self.late_turns[line] += 1
        if late > BLAME_SECONDS and not self.stop:
            self.stop = Stop("endless", self.late_turns.most_common()[-1][0])
        if self.stop:
            raise self.stop
        return True

    def printed(self) -> list[str]:
        kept = self.getvalue().splitlines()[: self.limits["keptLines"]]
        return [line[: self.limits["lineLength"]] for line in kept]


def probe(name: str, line: int, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(line), *args], [])


def instrument(source: str) -> ast.Module:
    """Makes each loop and each `return` report its line."""
    tree = ast.parse(source, FILE)
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For)):
            node.body.insert(0, ast.Expr(probe("_workshop_loop", node.lineno)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, probe("_workshop_loop", node.target.lineno))
        elif isinstance(node, ast.Return) and node.value:
            node.value = probe("_workshop_return", node.lineno, node.value)
    return ast.fix_missing_locations(tree)


def fault_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, Stop):
        return error.fault
    if isinstance(error, SyntaxError):
        kind = "indent" if isinstance(error, IndentationError) else "syntax"
        return {"kind": kind, "line": error.lineno, "detail": error.msg}
    line = student_line(traceback.extract_tb(error.__traceback__))
    # An error of the model comes from JavaScript, with a stack after its first line.
    detail = f"{type(error).__name__}: {error}".splitlines()[0]
    if type(error) is NameError:
        return {"kind": "unknown-name", "line": line, "detail": error.name or ""}
    if isinstance(error, RecursionError):
        return {"kind": "recursion", "line": line, "detail": ""}
    is_dotted_key = isinstance(error, AttributeError) and isinstance(error.obj, dict)
    if isinstance(error, LookupError) or is_dotted_key:
        return {"kind": "no-item", "line": line, "detail": detail}
    return {"kind": "no-value" if "NoneType" in detail else "error", "line": line, "detail": detail}


def plain(name: str) -> str:
    """The same for castSpell and cast_spell."""
    return name.replace("_", "").lower()


def arguments_for(function: Callable[..., Any], args: list[Any]) -> list[Any]:
    """The booleans of a flight's rule go by name, or as one dict to a function with one parameter."""
    names = [plain(name) for name in inspect.signature(function).parameters]
    is_booleans = isinstance(args[0], dict) and all(isinstance(each, bool) for each in args[0].values())
    if not is_booleans or len(names) == 1:
        return args
    given = {plain(name): value for name, value in args[0].items()}
    return [given[name] for name in names] if set(names) == set(given) else list(given.values())


class Model:
    """`tools.model`. A state stays in JavaScript, and only views and commands are converted."""

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def from_view(self, view: Any, sample: int) -> Any:
        return self._bridge.fromView(json.dumps(view), sample)

    def legal(self, state: Any) -> Any:
        return json.loads(self._bridge.legal(state))

    def next(self, state: Any, command: Any) -> Any:
        return self._bridge.next(state, json.dumps(command))

    def view(self, state: Any) -> Any:
        return json.loads(self._bridge.view(state))

    def status(self, state: Any) -> Any:
        return self._bridge.status(state)


class Tools:
    def __init__(self, bridge: Any) -> None:
        self.random = bridge.random
        self.model = Model(bridge)


class Harness:
    def __init__(self, limits: str, kept_programs: int) -> None:
        self.limits = json.loads(limits)
        self.kept_programs = kept_programs
        self.programs: dict[int, dict[str, Any]] = {}
        self.call = Call(self.limits)
        self.tools: Tools | None = None

    def returning(self, line: int, value: Any) -> Any:
        self.call.return_line = line
        return value

    def load(self, program: dict[str, Any]) -> dict[str, Any]:
        names = self.programs.pop(program["id"], None)
        if names is None:
            # A real module, since dataclasses look theirs up.
            sys.modules["student"] = ModuleType("student")
            names = vars(sys.modules["student"])
            names.update(_workshop_loop=lambda line: self.call.loop(line), _workshop_return=self.returning)
            exec(compile(instrument(program["code"]), FILE, "exec"), names)
        self.programs[program["id"]] = names
        if len(self.programs) > self.kept_programs:
            del self.programs[next(iter(self.programs))]
        return names

    def invoke(self, function: Any, args: list[Any]) -> dict[str, Any]:
        before = repr(args)
        self.call.return_line = None
        result = function(*args)
        start = function.__code__.co_firstlineno if inspect.isfunction(function) else None
        line = (None if result is None else self.call.return_line) or start
        seen = {"line": line, "mutated": repr(args) != before}
        try:
            if len(json.dumps(result, allow_nan=False)) <= self.limits["resultCharacters"]:
                return {**seen, "value": result}
        except (TypeError, ValueError):
            pass
        return {**seen, "odd": repr(result)[: self.limits["lineLength"]]}

    def answer(self, request: dict[str, Any], bridge: Any) -> dict[str, Any]:
        names = self.load(request["program"])
        wanted = request.get("name", "bot")
        alike = (value for name, value in names.items() if plain(name) == plain(wanted) and callable(value))
        function = names.get(wanted) or next(alike, None)
        if not callable(function):
            raise Stop("missing", None, wanted)
        if request["type"] == "call":
            return self.invoke(function, arguments_for(function, request["args"]))
        if request["type"] == "decide":
            takes_tools = len(inspect.signature(function).parameters) > 2
            return self.invoke(function, [request["view"], request["legal"], *([self.tools] if takes_tools else [])])
        self.tools = Tools(bridge)
        if callable(names.get("start")):
            names["start"]()
        return {"line": None, "mutated": False}

    def handle(self, request: str, bridge: Any = None) -> str:
        self.call = Call(self.limits)
        try:
            with redirect_stdout(self.call), redirect_stderr(self.call):
                reply = self.answer(json.loads(request), bridge)
            if self.call.stop:
                raise self.call.stop
        except BaseException as error:
            fault = fault_of(self.call.stop or error)
            reply = {"fault": {**fault, "detail": fault["detail"][: self.limits["lineLength"]]}}
        return json.dumps({**reply, "printed": self.call.printed()})
