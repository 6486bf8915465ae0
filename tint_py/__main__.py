import sys

from tint_py.cli.main import console_script

if __name__ == "__main__":
    sys.exit(console_script())
