"""`python -m hipspec`."""

import sys

from hipspec.cli import main

sys.exit(main())
