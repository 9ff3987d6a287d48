"""Steers the marble along the way to the goal: python3 controller.py maze.roulis"""
import json
import math
import subprocess
import sys
from typing import Any

env = subprocess.Popen(["roulis-cli", "env", sys.argv[1]], text=True,
                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(**request: Any) -> Any:
    assert env.stdin and env.stdout
    print(json.dumps(request), file=env.stdin, flush=True)
    return json.loads(env.stdout.readline())


state = ask(op="reset")
for target in ask(op="describe")["way"]:
    while state["outcome"] == "playing" and math.dist(state["position"], target) > 0.15:
        # Lean towards the next point, and against the speed.
        tilt = [40 * (t - p) - 9 * v for t, p, v in zip(target, state["position"], state["velocity"])]
        state = ask(op="step", tilt=tilt, ticks=4)
print(state["outcome"], "after", round(state["seconds"], 2), "s")
sys.exit(state["outcome"] != "won")
