import type { BotId } from "../ids.ts";

// `{{name}}` stands for the comment "workshop.comment.name", in the student's language.

const AHEAD = `WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


# {{ahead}}
def ahead(place, direction):
    across, down = WAYS[direction]
    return {"column": place["column"] + across, "row": place["row"] + down}

`;

const ONWARD = `# {{onward}}
def onward(legal):
    return next((command for command in legal if command.get("direction") == "east"), legal[0])

`;

const IS_OPEN = 'view["rows"][beside["row"]][beside["column"]] != "%"';

const search = (enqueue: string, isOpen = IS_OPEN): string => `def bot(view, legal):
    bird = view["bird"]
    queue = [{"column": bird["column"], "row": bird["row"], "first": None}]
    seen = {bird["cell"]}
    while queue:
        place = queue.pop(0)
        if place["first"] and view["rows"][place["row"]][place["column"]] == ".":
            return {"type": "step", "direction": place["first"], "marks": list(seen)}
        for direction in WAYS:
            beside = ahead(place, direction)
            cell = beside["row"] * view["maze"]["width"] + beside["column"]
            isOpen = ${isOpen}
${enqueue}
    return {"type": "wait"}
`;

const ENQUEUE = `            if isOpen and cell not in seen:
                seen.add(cell)
                queue.append({**beside, "first": place["first"] or direction})`;

export const PYTHON_BOTS: Record<BotId, string> = {
  east: `def bot(view, legal):
    # {{change}}
    return {"type": "wait"}
`,

  corner: `def bot(view, legal):
    column = view["bird"]["column"]
    row = view["bird"]["row"]
    toTheEast = view["rows"][row][column + 1]
    print(toTheEast)
    # {{here}}
    return {"type": "step", "direction": "east"}
`,

  trail: `${AHEAD}
def bot(view, legal):
    # {{here}}
    return {"type": "wait"}
`,

  nearest: `def distance(one, other):
    # {{change}}
    return 0


def nearest(seeds, bird):
    # {{change}}
    return seeds[0]


def bot(view, legal):
    seeds = []
    for row, letters in enumerate(view["rows"]):
        for column, letter in enumerate(letters):
            if letter == ".":
                seeds.append({"column": column, "row": row})
    bird = view["bird"]
    goal = nearest(seeds, bird)
    direction = "north" if goal["row"] < bird["row"] else "south"
    if goal["column"] < bird["column"]:
        direction = "west"
    if goal["column"] > bird["column"]:
        direction = "east"
    mark = goal["row"] * view["maze"]["width"] + goal["column"]
    return {"type": "step", "direction": direction, "marks": [mark]}
`,

  memory: `${AHEAD}
visits = {}


# {{start}}
def start():
    visits.clear()


def visitsTo(place):
    return visits.get((place["column"], place["row"]), 0)


def bot(view, legal):
    steps = [command for command in legal if command["type"] == "step"]
    best = steps[0]
    # {{here}}
    return best
`,

  search: `${AHEAD}\n${search("            # {{here}}")}`,

  dodge: `${AHEAD}
def isSafe(place, view):
    # {{change}}
    return True


${search(ENQUEUE, `${IS_OPEN} and isSafe(beside, view)`)}`,

  duel: `${ONWARD}
def bot(view, legal):
    if not view["duel"]:
        return onward(legal)
    print(view["duel"]["enemy"]["immune"], view["hero"]["mana"])
    # {{here}}
    return {"type": "attack"}
`,

  forecast: `${ONWARD}
def worth(view):
    # {{change}}
    return 0


def forecast(view, command, model):
    total = 0
    for sample in range(10):
        state = model.from_view(view, sample)
        # {{here}}
    return total


def bot(view, legal, tools):
    if not view["duel"]:
        return onward(legal)
    scores = [forecast(view, command, tools.model) for command in legal]
    return {**legal[scores.index(max(scores))], "note": str(scores)}
`,
};
