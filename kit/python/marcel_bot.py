"""Lets a function play: `play(bot)` speaks Wings of Marcel's protocol on standard input and output.

`marcel sim --bot bot.py` does this for you. It needs only Python's standard library.
"""

from __future__ import annotations

import inspect
import json
import os
import random
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, TextIO

Command = dict[str, Any]
Status = Literal["playing", "won", "lost"]

_MOST_REQUESTS = 5000
_WORD = 0xFFFFFFFF


class Channel:
    """The way to the game. It takes over standard output, so that `print` goes to standard error."""

    def __init__(self) -> None:
        sys.stdout.flush()
        self._output: TextIO = os.fdopen(os.dup(1), "w", encoding="utf-8")
        os.dup2(2, 1)

    def send(self, message: object) -> None:
        # Marks may be given as a set or a range.
        self._output.write(json.dumps(message, default=_as_list) + "\n")
        self._output.flush()

    def receive(self) -> dict[str, Any] | None:
        line = sys.stdin.buffer.readline()
        return json.loads(line) if line else None


def _as_list(value: object) -> list[object]:
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"An answer can't hold {value!r}")


@dataclass(frozen=True)
class State:
    """A game inside the model. It lasts until the bot answers this turn."""

    number: int
    status: Status
    turn: object = field(repr=False)


class Model:
    """The real rules, for looking ahead. It knows only what the view shows, and guesses the dice and the fog."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._view: Any = None
        self._origins: dict[int, tuple[object, State]] = {}

    def from_view(self, view: Any, sample: int = 0) -> State:
        """A game that looks like this turn's view, or like one from `view`. Each sample is another guess."""
        return self._states([{"op": "fromView", "sample": sample, **self._origin(view)}])[0]

    def legal(self, state: State) -> list[Command]:
        legal: list[Command] = self.ask([{"op": "legal", "state": self._number(state)}])[0]["legal"]
        return legal

    def next(self, state: State, command: Command) -> State:
        """The state after a command. The one given stays as it is."""
        return self.next_all([(state, command)])[0]

    def next_all(self, moves: Iterable[tuple[State, Command]]) -> list[State]:
        """Many `next` in one round trip, which is several times as fast."""
        return self._states([{"op": "next", "state": self._number(state), "command": each} for state, each in moves])

    def view(self, state: State) -> Any:
        return self.view_all([state])[0]

    def view_all(self, states: list[State]) -> list[Any]:
        views = [result["view"] for result in self.ask([{"op": "view", "state": self._number(s)} for s in states])]
        self._origins.update((id(view), (view, states[at])) for at, view in enumerate(views))
        return views

    def status(self, state: State) -> Status:
        return state.status

    def ask(self, requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Sends the protocol's own requests, and gives their results."""
        results: list[dict[str, Any]] = []
        for first in range(0, len(requests), _MOST_REQUESTS):
            self._channel.send({"type": "model", "requests": requests[first : first + _MOST_REQUESTS]})
            answer = self._channel.receive()
            if answer is None:
                sys.exit()
            results += answer["results"]
        for result in results:
            if "error" in result:
                raise ValueError(result["error"]["message"])
        return results

    def _begin_turn(self, view: object) -> None:
        self._view, self._origins = view, {}

    def _origin(self, view: object) -> dict[str, int]:
        if id(view) in self._origins:
            return {"state": self._origins[id(view)][1].number}
        if view is not self._view and view != self._view:
            raise ValueError("from_view takes this turn's view, or one that model.view gave during this turn")
        return {}

    def _number(self, state: State) -> int:
        if not isinstance(state, State) or state.turn is not self._origins:
            raise ValueError("The model takes only states that it made during this turn: start from from_view")
        return state.number

    def _states(self, requests: list[dict[str, Any]]) -> list[State]:
        return [State(result["state"], result["status"], self._origins) for result in self.ask(requests)]


class Tools:
    """The third argument of a bot that asks for one."""

    def __init__(self, model: Model, dice: list[int]) -> None:
        self.model = model
        self._dice = [word & _WORD for word in dice]

    def random(self, below: int) -> int:
        """A whole number from 0 to below - 1. One seed always gives the same ones, in JavaScript too (sfc32)."""
        a, b, c, count = self._dice
        bits = (a + b + count) & _WORD
        self._dice = [b ^ (b >> 9), (c + (c << 3)) & _WORD, ((c << 21 | c >> 11) + bits) & _WORD, (count + 1) & _WORD]
        return bits * below >> 32

    def observe(self, sight: int = 0) -> tuple[list[int], list[Command | None]]:
        """This turn as `marcel.Env` shows it: the observation, and each action's command, or None if it is illegal."""
        result = self.model.ask([{"op": "observe", "sight": sight}])[0]
        return result["observation"], result["commands"]


def play(
    bot: Callable[..., object],
    start: Callable[[], object] | None = None,
    end: Callable[[dict[str, Any]], object] | None = None,
    channel: Channel | None = None,
) -> None:
    """Calls `bot(view, legal[, tools])` each turn, `start()` before a game and `end(result)` after it."""
    if sys.stdin.isatty():
        sys.exit(f"A bot is run by the game: marcel sim wings --bot {sys.argv[0]}")
    channel = channel or Channel()
    model = Model(channel)
    wants_tools = len(inspect.signature(bot).parameters) > 2
    tools: list[Tools] = []
    while message := channel.receive():
        if message["type"] == "start":
            random.seed(message["seed"])
            dice = message.get("dice") or [random.getrandbits(32) for _ in range(4)]
            tools = [Tools(model, dice)] if wants_tools else []
            if start:
                start()
        elif message["type"] == "turn":
            model._begin_turn(message["view"])
            channel.send(bot(message["view"], message["legal"], *tools))
        elif message["type"] == "end" and end:
            end(message)
