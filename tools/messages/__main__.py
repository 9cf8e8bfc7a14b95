"""The command `build.py messages`."""

import sys

from . import main

sys.exit(main())
