import sys

from tint_py.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
