import re
import signal
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def server():
    """The address of a real `wordbits serve`."""
    command = [sys.executable, "-m", "wordbits", "serve", "--port=0", "--lexicon=original"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", child.stdout.readline())[0]
        finally:
            child.send_signal(signal.SIGINT)
        assert "Traceback" not in child.communicate(timeout=60)[1]
