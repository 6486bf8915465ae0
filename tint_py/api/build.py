"""Which of the two builds is running."""

from tint_py.reader.wgsl import lexer

BUILD = "pure" if lexer.__file__.endswith(".py") else "compiled"

HOW_TO_COMPILE = """\
The compiled build is much faster. To get it, install a wheel for this platform. Or install a C
compiler and Python's headers, unset TINT_PY_PURE, and in the source folder run:
  pip install --force-reinstall --no-deps --no-cache-dir .
"""
