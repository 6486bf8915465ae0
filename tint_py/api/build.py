"""Which of the two builds is running."""

from tint_py.reader.wgsl import lexer

BUILD = "pure" if lexer.__file__.endswith(".py") else "compiled"

HOW_TO_COMPILE = """\
For the much faster compiled build, install a C compiler and Python's headers, unset TINT_PY_PURE,
and run `pip install --force-reinstall --no-deps .` in the source folder.
"""
