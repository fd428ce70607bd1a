"""Breadth-first search for the nearest seed. Try it with:

marcel sim wings --maze kitchen-garden --bot examples/breadth_first.py --watch
"""

from collections import deque
from collections.abc import Iterator

from marcel_views import STEPS, Command, Direction, WingsView


def neighbours(view: WingsView, cell: int) -> Iterator[tuple[Direction, int]]:
    """The open cells beside one. The % makes a gap in the border lead to the other side."""
    width, height = view["maze"]["width"], view["maze"]["height"]
    for direction, (across, down) in STEPS.items():
        column, row = (cell % width + across) % width, (cell // width + down) % height
        if view["rows"][row][column] != "%":
            yield direction, row * width + column


def search(view: WingsView, avoid: set[int]) -> list[tuple[Direction, int]]:
    """The shortest way to a seed. The queue gives cells back nearest first, so the first seed found is the nearest."""
    tiles, start = "".join(view["rows"]), view["bird"]["cell"]
    ways: dict[int, list[tuple[Direction, int]]] = {start: []}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if tiles[cell] == ".":
            return ways[cell]
        for direction, beside in neighbours(view, cell):
            if beside not in ways and beside not in avoid:
                ways[beside] = [*ways[cell], (direction, beside)]
                queue.append(beside)
    return []


def bot(view: WingsView, legal: list[Command]) -> Command:
    danger = set() if view["power"] else {eagle["cell"] for eagle in view["eagles"] if eagle["mode"] != "homing"}
    for _ in range(2):
        danger |= {beside for cell in danger for _, beside in neighbours(view, cell)}
    red = [{"cell": cell, "colour": "red"} for cell in sorted(danger)]

    way = search(view, danger)
    if way:
        path = [{"cell": cell, "colour": "green", "label": at + 1} for at, (_, cell) in enumerate(way)]
        return {"type": "step", "direction": way[0][0], "note": f"Steps to a seed: {len(way)}", "marks": red + path}
    for direction, cell in neighbours(view, view["bird"]["cell"]):
        if cell not in danger:
            return {"type": "step", "direction": direction, "note": "No safe way to a seed: backing off", "marks": red}
    return {"type": "wait", "note": "Trapped: every way is near an eagle", "marks": red}
