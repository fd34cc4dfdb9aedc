import sys

from wordbits.cli.main import main

sys.exit(main())
