"""The versions of GLSL, and the first of each line that has a feature."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.options import GLSL_VERSIONS

NEVER: Final = 1000


class Since:
    """The least version of ES that has something, and the least for the desktop."""

    def __init__(self, es: int, desktop: int) -> None:
        self.es = es
        self.desktop = desktop


class GlslVersion:
    def __init__(self, name: str) -> None:
        self.name = name
        self.number = int(name[:3])
        self.is_es = name.endswith("es")

    def has(self, feature: Since) -> bool:
        return self.number >= (feature.es if self.is_es else feature.desktop)


BY_NAME: Final = {name: GlslVersion(name) for name in GLSL_VERSIONS}
ES_VERSIONS: Final = [version for version in BY_NAME.values() if version.is_es]

DESKTOP: Final = Since(NEVER, 330)
MULTISAMPLED_TEXTURES: Final = Since(310, 330)
PRIMITIVE_ID: Final = Since(320, 330)
BIT_FUNCTIONS: Final = Since(310, 400)  # With `ldexp`.
GATHERS: Final = Since(310, 400)
CUBE_ARRAYS: Final = Since(320, 400)
SAMPLE_SHADING: Final = Since(320, 400)
VARYING_LOCATIONS: Final = Since(310, 410)
HALF_PACKING: Final = Since(300, 420)  # With the other 2x16 packing.
BINDINGS: Final = Since(310, 420)
COMPUTE_AND_STORAGE: Final = Since(310, 430)
DESKTOP_IMAGES: Final = Since(NEVER, 430)  # Most formats of storage textures.
ARRAYS_OF_ARRAYS: Final = Since(310, 430)
LEVEL_COUNTS: Final = Since(NEVER, 430)
INTEGER_MIX: Final = Since(310, 450)
SAMPLE_COUNTS: Final = Since(NEVER, 450)
DERIVATIVE_CONTROL: Final = Since(NEVER, 450)
