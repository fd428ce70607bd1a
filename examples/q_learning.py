"""Q-learning: a table of how good each action is in each situation, learnt from rewards alone.

python3 q_learning.py                                         # trains, draws its curve and saves q_table.json
marcel sim wings --maze kitchen-garden --bot q_learning.py    # plays by that table
"""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from marcel_bot import Tools
from marcel_views import Command, WingsView

TABLE = Path(__file__).with_name("q_table.json")
GAMES_AT_ONCE, ROUNDS, STEPS_PER_ROUND = 128, 6, 1000
DISCOUNT = 0.9


def situation(observation: Sequence[float], mask: Sequence[int]) -> str:
    """Boils an observation down, so that few situations have to be learnt. `env.features` names its numbers."""
    seed, eagles, power = observation[0:4], observation[4:8], observation[8]
    ways = [min(eagle, 5) if eagle and power < 2 else 0 for eagle in eagles]
    return "".join(str(int(number)) for number in (*mask[:4], *seed, *ways))


def best(values: list[float], mask: Sequence[int]) -> int:
    return max((action for action in range(len(values)) if mask[action]), key=values.__getitem__)


def train(maze: str) -> dict[str, list[float]]:
    import marcel

    envs = marcel.VectorEnv("wings", GAMES_AT_ONCE, maze=maze, max_steps=10_000)
    table: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(envs.actions))
    observations, infos = envs.reset(seed=1)
    masks = infos["action_mask"]
    rows = [table[situation(observations[game], masks[game])] for game in range(GAMES_AT_ONCE)]
    for number in range(ROUNDS):
        # Explore a lot at first and learn fast. Later, trust the table and only refine it.
        exploration, rate, results = 0.5**number, 0.1 * 0.75**number, []
        for _ in range(STEPS_PER_ROUND):
            actions = [
                random.choices(range(len(row)), masks[game])[0]
                if random.random() < exploration
                else best(row, masks[game])
                for game, row in enumerate(rows)
            ]
            observations, rewards, terminated, truncated, infos = envs.step(actions)
            masks = infos["action_mask"]
            for game, action in enumerate(actions):
                row, after = rows[game], table[situation(observations[game], masks[game])]
                rows[game] = after
                if terminated[game] or truncated[game]:
                    results.append(infos["status"][game] == "won")
                # A game that was cut short has a future, but `after` is already the next game's start: skip it.
                if not truncated[game]:
                    future = 0 if terminated[game] else after[best(after, masks[game])]
                    row[action] += rate * (float(rewards[game]) + DISCOUNT * future - row[action])
        share = sum(results) / max(1, len(results))
        print(
            f"{(number + 1) * STEPS_PER_ROUND * GAMES_AT_ONCE:>9,} steps {share:4.0%} {'#' * round(50 * share)}",
            flush=True,
        )
    return table


@cache
def saved_table() -> dict[str, list[float]]:
    if not TABLE.exists():
        raise RuntimeError("There is no table yet. Train one first: python3 q_learning.py")
    table: dict[str, list[float]] = json.loads(TABLE.read_text())
    return table


def bot(view: WingsView, legal: list[Command], tools: Tools) -> Command:
    observation, commands = tools.observe()
    mask = [int(command is not None) for command in commands]
    values = saved_table().get(situation(observation, mask), [0.0] * len(mask))
    return {**(commands[best(values, mask)] or {}), "note": "N E S W wait: " + " ".join(f"{v:.1f}" for v in values)}


if __name__ == "__main__":
    random.seed(1)
    TABLE.write_text(json.dumps(train(sys.argv[1] if len(sys.argv) > 1 else "kitchen-garden")))
    print(f"Saved {TABLE}")
