"""Wings of Marcel for reinforcement learning, in the shape of Gymnasium's Env and VectorEnv.

It needs only Python's standard library, and `marcel` on the PATH or named by MARCEL_COMMAND.
Where gymnasium is installed, these are real Gymnasium environments and give NumPy arrays.
Elsewhere they give lists.

    env = marcel.Env("wings", maze="four-sisters")
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(0)
"""

from __future__ import annotations

import copy
import json
import operator
import os
import shlex
import shutil
import subprocess
import weakref
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

try:
    import gymnasium
    import numpy

    HAS_GYMNASIUM = True
except ImportError:
    HAS_GYMNASIUM = False

if TYPE_CHECKING or not HAS_GYMNASIUM:

    class _EnvBase: ...

    class _VectorBase: ...
else:
    _EnvBase, _VectorBase = gymnasium.Env, gymnasium.vector.VectorEnv

Info = dict[str, Any]
_Self = TypeVar("_Self", bound="_Games")


class MarcelError(ValueError):
    """The game refused a request, which changed nothing. `field` names what was wrong."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


def _command() -> list[str]:
    given = os.environ.get("MARCEL_COMMAND") or "marcel"
    words = [given] if os.path.isfile(given) else shlex.split(given.replace("\\", "/") if os.name == "nt" else given)
    if words[0].endswith(".js"):
        words.insert(0, "node")
    program = shutil.which(words[0])
    if program is None:
        raise MarcelError(f"There is no command {words[0]!r}. Put marcel on the PATH, or set MARCEL_COMMAND.")
    return [program, *words[1:], "env"]


def _end(process: subprocess.Popen[bytes]) -> None:
    try:
        process.communicate(timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        process.kill()


class _Connection:
    """One `marcel env` process. An environment shares it with its clones, and it ends with the last of them."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(_command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.forgotten: list[int] = []
        self.unanswered = 0
        weakref.finalize(self, _end, self.process)

    def ask(self, **message: Any) -> dict[str, Any]:
        while self.forgotten:
            self._exchange({"type": "close", "env": self.forgotten.pop()})
        answer = self._exchange(message)
        if answer["type"] == "error":
            raise MarcelError(answer["message"], answer["field"])
        return answer

    def _exchange(self, message: dict[str, Any]) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        line = json.dumps(message, default=os.fspath).encode() + b"\n"
        try:
            self.process.stdin.write(line)
            self.process.stdin.flush()
            self.unanswered += 1
            # An interrupt, such as a notebook's stop button, may have left an earlier answer unread.
            while self.unanswered:
                line = self.process.stdout.readline()
                self.unanswered -= 1
        except OSError:
            line = b""
        if not line:
            raise MarcelError("marcel env has stopped.")
        answer: dict[str, Any] = json.loads(line)
        return answer


def _array(values: Any, kind: str) -> Any:
    return numpy.array(values, dtype=kind) if HAS_GYMNASIUM else values


class _Games:
    """What Env and VectorEnv share."""

    def __init__(self, game: str, count: int, restart: bool, options: dict[str, Any]) -> None:
        if "max_steps" in options:
            options["maxSteps"] = options.pop("max_steps")
        options = {name: value for name, value in options.items() if value is not None}
        connection = _Connection()
        made = connection.ask(type="make", game=game, count=count, restart=restart, **options)
        self._attach(connection, made["env"])
        #: The name of each action, and of each number of an observation.
        self.actions: list[str] = made["actions"]
        self.features: list[str] = made["features"]
        if HAS_GYMNASIUM:
            highs = numpy.array(made["highs"], dtype="float32")
            self.observation_space: Any = gymnasium.spaces.Box(numpy.zeros_like(highs), highs)
            self.action_space: Any = gymnasium.spaces.Discrete(len(self.actions))

    def _attach(self, connection: _Connection, number: int) -> None:
        self._connection: _Connection | None = connection
        self._number = number
        self._forget = weakref.finalize(self, connection.forgotten.append, number)

    def _ask(self, **message: Any) -> dict[str, Any]:
        if self._connection is None:
            raise MarcelError("This environment is closed.")
        return self._connection.ask(env=self._number, **message)

    def _reset(self, seed: int | str | None, views: bool) -> dict[str, Any]:
        if HAS_GYMNASIUM and isinstance(seed, int):
            self._np_random, self._np_random_seed = gymnasium.utils.seeding.np_random(seed)
        return self._ask(type="reset", seed=None if seed is None else str(seed), views=views)

    def _step(self, actions: Iterable[SupportsIndex], views: bool) -> dict[str, Any]:
        return self._ask(type="step", actions=list(map(operator.index, actions)), views=views)

    def clone(self: _Self) -> _Self:
        """The same games, with the same dice and fog, which then go their own way."""
        number = self._ask(type="clone")["env"]
        twin = copy.copy(self)
        assert self._connection
        twin._attach(self._connection, number)
        return twin

    def close(self, **_: Any) -> None:
        self._forget()
        self._connection = None

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Env(_Games, _EnvBase):
    """One game: "wings", "classic", "campaign" or "run".

    The options are maze, level, size, difficulty, ladder, edition, max_steps, sight and hero_class.
    `info` has "action_mask", the whole "view" and, once the game is over, its "status" and "score".
    """

    def __init__(self, game: str, hero_class: str | None = None, **options: Any) -> None:
        super().__init__(game, 1, False, {"class": hero_class, **options})

    def reset(self, *, seed: int | str | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Starts the first game of a seed, or with none the next game of the last seed."""
        return self._observe(self._reset(seed, views=True))

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, Info]:
        """Gives the observation, the reward, whether the game is won or lost, whether it ran out of steps, and info."""
        answer = self._step([action], views=True)
        observation, info = self._observe(answer)
        for ended in answer["ended"]:
            info.update(status=ended["status"], score=ended["score"])
        return observation, float(answer["rewards"][0]), answer["terminated"][0], answer["truncated"][0], info

    @staticmethod
    def _observe(answer: dict[str, Any]) -> tuple[Any, Info]:
        info = {"action_mask": _array(answer["masks"][0], "int8"), "view": answer["views"][0]}
        return _array(answer["observations"][0], "float32"), info


class VectorEnv(_Games, _VectorBase):
    """Many games, stepped in one round trip. One that ends starts again within the same step.

    The options are those of Env. `infos` maps a name to one value for each game: "action_mask" always, and
    "final_obs", "status" and "score", which are None but for the games that have just ended.
    """

    def __init__(self, game: str, num_envs: int, hero_class: str | None = None, **options: Any) -> None:
        super().__init__(game, num_envs, True, {"class": hero_class, **options})
        self.num_envs = num_envs
        if HAS_GYMNASIUM:
            self.single_observation_space, self.single_action_space = self.observation_space, self.action_space
            self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, num_envs)
            self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, num_envs)
            if hasattr(gymnasium.vector, "AutoresetMode"):
                self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.SAME_STEP}

    def reset(self, *, seed: int | str | None = None, options: Info | None = None) -> tuple[Any, Info]:
        answer = self._reset(seed, views=False)
        return _array(answer["observations"], "float32"), {"action_mask": _array(answer["masks"], "int8")}

    def step(self, actions: Iterable[SupportsIndex]) -> tuple[Any, Any, Any, Any, Info]:
        answer = self._step(actions, views=False)
        infos: Info = {"action_mask": _array(answer["masks"], "int8")}
        for name in ("final_obs", "status", "score"):
            infos[name] = numpy.full(self.num_envs, None) if HAS_GYMNASIUM else [None] * self.num_envs
        for ended in answer["ended"]:
            infos["final_obs"][ended["index"]] = _array(ended["observation"], "float32")
            infos["status"][ended["index"]] = ended["status"]
            infos["score"][ended["index"]] = ended["score"]
        terminated, truncated = _array(answer["terminated"], "bool"), _array(answer["truncated"], "bool")
        if HAS_GYMNASIUM:
            infos["_final_obs"] = infos["_status"] = infos["_score"] = terminated | truncated
        observations = _array(answer["observations"], "float32")
        return observations, _array(answer["rewards"], "float64"), terminated, truncated, infos

    def views(self) -> Sequence[Info]:
        """The whole view of each game. It is not sent with each step, as it would cost far more than the step."""
        views: list[Info] = self._ask(type="view")["views"]
        return views
