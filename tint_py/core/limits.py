"""The compiler's own limits. Compiled recursion is unchecked, so each depth is bounded here."""

from tint_py.core.annotations import Final

# Characters, in all of a program's files together. It also bounds a file's bytes.
MAX_SOURCE_LENGTH: Final = 32 * 1024 * 1024
# Tokens and IR instructions together, which take some 150 bytes each. Commas and closing brackets
# take none, and do not count.
MAX_PARTS: Final = 6_000_000
MAX_BRACKET_DEPTH: Final = 512
MAX_EXPRESSION_DEPTH: Final = 1024
# Each `else if` counts as a level, as it does in SPIR-V, which allows 1,023 in all.
MAX_STATEMENT_DEPTH: Final = 255
MAX_TYPE_DEPTH: Final = 255
MAX_TYPE_SIZE: Final = 0xFFFF_FFFF
MAX_PARAMETERS: Final = 255
MAX_MEMBERS: Final = 16383
MAX_CASE_SELECTORS: Final = 16383
MAX_CONSTRUCTOR_ARGUMENTS: Final = 65532
MAX_MODULES: Final = 10_000  # That a WESL program reads. This bounds a chain of imports too.
MAX_PATH_SEGMENTS: Final = 64
MAX_MANIFEST_LENGTH: Final = 1024 * 1024  # Characters in a wesl.toml.
MAX_VARIED_FEATURES: Final = 12  # They make 4,096 combinations.
# The literals, escapes and values that all the strings of a file such as `app.ts` are made of.
MAX_STRING_PARTS: Final = 1_000_000

# In a process of our own. A compile makes many objects, and little garbage.
OBJECTS_BETWEEN_COLLECTIONS: Final = 100_000

MAX_ERRORS: Final = 20
MAX_WARNINGS: Final = 100

# Some checks multiply two sizes, such as entry points by what they reach, or nested statements by
# the variables that they change. They may take this many steps on top of one for each character.
SPARE_STEPS: Final = 3_000_000

# Specialising calls and splitting composites can grow exponentially. A module may have this many
# instructions on top of one for each character of its source.
SPARE_INSTRUCTIONS: Final = 200_000

# Reflection lists what each entry point uses. It may make this many records on top of one for every
# four characters, the length of `_=a;`.
SPARE_RECORDS: Final = 100_000

# The characters of JSON, TypeScript, C, WGSL or a printed tree, in all and for each of the source.
SPARE_OUTPUT: Final = 16_000_000
OUTPUT_PER_CHARACTER: Final = 32
