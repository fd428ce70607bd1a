"""A bot to start from. Try it with: marcel sim wings --maze kitchen-garden --bot bot.py"""

import random
from collections import Counter
from typing import Any

from marcel_views import STEPS, Command, RpgView, WingsView

visits: Counter[int] = Counter()


def start() -> None:
    """Called before each game."""
    visits.clear()


def bot(view: Any, legal: list[Command]) -> Command:
    """Called each turn. Add a third parameter, `tools`, to look ahead with `tools.model`."""
    return fly(view, legal) if "bird" in view else adventure(view, legal)


def fly(view: WingsView, legal: list[Command]) -> Command:
    """Looks only one tile ahead: away from eagles, onto a seed, and else where it has been least."""
    bird, maze = view["bird"], view["maze"]
    visits[bird["cell"]] += 1
    eagles = [] if view["power"] else [eagle for eagle in view["eagles"] if eagle["mode"] != "homing"]

    def cost(step: Command) -> float:
        across, down = STEPS[step["direction"]]
        column, row = (bird["column"] + across) % maze["width"], (bird["row"] + down) % maze["height"]
        gap = min((abs(eagle["column"] - column) + abs(eagle["row"] - row) for eagle in eagles), default=9)
        is_seed = view["rows"][row][column] == "."
        return 100 * max(0, 3 - gap) - 5 * is_seed + visits[row * maze["width"] + column] + random.random()

    best = min((command for command in legal if command["type"] == "step"), key=cost)
    # The note and the marked cells show in replays, and with --watch.
    return {**best, "note": f"Going {best['direction']}", "marks": [eagle["cell"] for eagle in eagles]}


def adventure(view: RpgView, legal: list[Command]) -> Command:
    """Drinks when low, attacks, and else wanders."""
    is_low = view["hero"]["health"] < view["hero"]["maxHealth"] / 3
    for command in legal:
        if is_low and command.get("potion") == "health":
            return command
    bold = [command for command in legal if command["type"] in ("attack", "revive", "explore")]
    return random.choice(bold or legal)


if __name__ == "__main__":
    from marcel_bot import play

    play(bot, start)
