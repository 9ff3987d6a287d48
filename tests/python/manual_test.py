"""The examples of docs/python.md, run as they stand."""
import re
import subprocess
import sys

from support import DOCS, ScratchTest, cli, manual_examples


class Manual(ScratchTest):
    def test_its_examples_work(self):
        examples = [text for text in manual_examples() if not re.search(r"\b(gymnasium|ray)\.", text)]
        self.assertGreaterEqual(len(examples), 3)
        exec("\n".join(examples), {})

    def test_the_training_example_learns(self):
        printed = subprocess.run([sys.executable, DOCS / "examples/train.py", "10"], check=True, text=True,
                                 stdout=subprocess.PIPE).stdout
        self.assertLess(int(re.search(r"generation 1: won (\d+)%", printed)[1]), 10)
        self.assertGreater(int(re.search(r"unseen 5x5 mazes: won (\d+)", printed)[1]), 500)
        self.assertEqual(cli("verify", "agent.replay").returncode, 0)
