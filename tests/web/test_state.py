import shutil
import subprocess
from pathlib import Path

from helpers import require


def test_the_pages_transitions():
    require(shutil.which("node"), "Node.js 20 or later")
    command = ["node", "--test", Path(__file__).with_name("state.test.mjs")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
