"""What the tests of the Python package share."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

DOCS = Path(__file__).resolve().parents[2] / "docs"

BOARDS = [
    dict(size=5), dict(size=5, tiling="hex"), dict(size=6, tiling="voronoi"), dict(size=7, tiling="round"),
    dict(size=5, items=1), dict(size=5, parameters={"scene": "sea"}), dict(size=7, weave=1),
    dict(size=4, floors=2), dict(size=3, surface="cube"), dict(size=(6, 4), surface="cylinder"),
]
FIXTURES = DOCS.parent / "tests/fixtures/2"


class ScratchTest(unittest.TestCase):
    """Runs in an empty folder."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)


def cli(*arguments, **options):
    return subprocess.run(["roulis-cli", *arguments], capture_output=True, **options)


def env_answers(level, requests):
    level.save("env.roulis")
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    return [json.loads(line) for line in cli("env", "env.roulis", input=lines, text=True).stdout.splitlines()]


def wandering(steps, worlds, seed=0):
    """Actions that keep to one tilt for long enough to get somewhere."""
    tilts = np.random.default_rng(seed).uniform(-1, 1, (steps // 8 + 1, worlds, 2)).astype(np.float32)
    return tilts.repeat(8, axis=0)[:steps]


def along_the_way(states):
    return 1.5 * states[..., 8:10] - 0.8 * states[..., 2:4]


def manual_examples():
    return re.findall(r"^```python\n(.*?)^```", (DOCS / "python.md").read_text(), re.DOTALL | re.MULTILINE)
