"""Which of the two builds is running."""

from tint_py.reader.wgsl import lexer

BUILD = "pure" if lexer.__file__.endswith(".py") else "compiled"
