import sys

from sabot_tools.main import main

sys.exit(main())
