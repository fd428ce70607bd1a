"""What a bot sees, as types for an editor. A view is a plain dict, and may have more keys than are listed here."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

Direction = Literal["north", "east", "south", "west"]
Status = Literal["playing", "won", "lost"]

#: Such as {"type": "step", "direction": "west"}. An answer may add "note", a text, and "marks", a list of cells.
Command = dict[str, Any]

#: How a column and a row change with one step.
STEPS: dict[Direction, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Maze(TypedDict):
    id: str | None
    width: int
    height: int
    layout: list[str]  # the rows at the start


class Flier(TypedDict):
    cell: int  # row * width + column
    column: int
    row: int
    x: int  # in thousandths of a tile
    y: int
    heading: Direction
    pace: int  # tiles a minute


class Eagle(Flier):
    temperament: Literal["chaser", "ambusher", "flanker", "shy", "diver"]
    mode: Literal["nesting", "flying", "cowed", "homing", "aiming", "diving"]  # only "homing" is safe to touch
    bonus: bool  # passing over it now earns points
    line: list[int]  # the cells that it is about to dive along


class Power(TypedDict):
    ticksLeft: int
    ticks: int
    fading: bool


class WingsView(TypedDict):
    status: Status
    tick: int  # 60 to a second, and about 9 to a step
    score: int
    maze: Maze
    rows: list[str]  # the maze now: "%" wall, "." seed, "o" power-up, " " air. A gap in the border wraps around.
    seedsLeft: int
    phase: Literal["patrol", "hunt"]
    power: Power | None
    bird: Flier
    eagles: list[Eagle]
    cause: str | None  # the temperament of the eagle that caught the bird


class KnownMap(TypedDict):
    width: int
    height: int
    cells: str  # a letter for each cell: "?" unknown, "#" wall, "E" enemy, "S" shop, "F" finish. Lower case once used.
    at: int  # the hero's cell


class BagItem(TypedDict):
    id: str
    count: int


class Fighter(TypedDict):
    level: int
    health: int
    maxHealth: int
    mana: int | None
    maxMana: int | None
    power: int


class Hero(Fighter):
    coins: int
    bag: list[BagItem]
    relics: list[str]
    techniques: list[str]
    canRevive: bool


class Enemy(Fighter):
    id: str
    cell: int
    immune: list[str]
    weak: list[str]


class Intent(TypedDict):
    id: str | None
    damage: int


class Duel(TypedDict):
    enemy: Enemy
    round: int
    intent: Intent | None  # the enemy's next move, where the mode shows it


class Preview(TypedDict):
    damage: int
    taken: int
    healed: int
    kills: bool


class Option(TypedDict):
    command: Command
    id: str | None
    refusal: dict[str, Any] | None  # None when it is legal
    cost: int
    preview: Preview | None


class RpgView(TypedDict):
    mode: str
    status: Status
    phase: str  # "map", "duel", "shop", "event", "relic", "technique", "route", "aerie", "flight" or "fallen"
    map: KnownMap
    hero: Hero
    enemies: list[Enemy]
    duel: Duel | None
    options: list[Option]
