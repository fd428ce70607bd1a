# Try it with: marcel sim classic --bot-cmd "python3 examples/bot.py"
import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "turn":
        legal = message["legal"]
        bold = [command for command in legal if command["type"] in ("attack", "revive")]
        print(json.dumps(random.choice(bold or legal)), flush=True)
