import sys

from wordbits.cli.main import launch

sys.exit(launch())
