"""The edge of the compiler: `Program`, the shortcuts over it, batches and files.

Users import from `tint_py`. The other names here are what the command needs besides.
"""

from tint_py.api.loading import load
from tint_py.api.module import Module
from tint_py.api.program import Program
from tint_py.api.shortcuts import compile, dump, reflect, validate
from tint_py.core.annotations import TYPE_CHECKING
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.diagnostics.problems import UNUSED_FEATURE, plural
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.language.dialects import DIALECTS
from tint_py.core.limits import OBJECTS_BETWEEN_COLLECTIONS
from tint_py.core.options import (
    GLSL_VERSIONS,
    KEYWORDS,
    MSL_VERSIONS,
    ONLY_FOR_SPIRV,
    RELAXATIONS,
    SHADER_MODELS,
    SPIRV_VERSIONS,
    SWITCHES,
    VENDORS,
)
from tint_py.core.typesystem.texel_formats import TEXEL_FORMATS

if TYPE_CHECKING:
    from tint_py.inspector.host_types import HostType as HostType
    from tint_py.inspector.records import Binding as Binding

__all__ = [
    "DIALECTS",
    "GLSL_VERSIONS",
    "KEYWORDS",
    "MSL_VERSIONS",
    "OBJECTS_BETWEEN_COLLECTIONS",
    "ONLY_FOR_SPIRV",
    "RELAXATIONS",
    "SHADER_MODELS",
    "SPIRV_VERSIONS",
    "SWITCHES",
    "TEXEL_FORMATS",
    "UNUSED_FEATURE",
    "VENDORS",
    "Diagnostic",
    "Module",
    "Program",
    "compile",
    "did_you_mean",
    "dump",
    "load",
    "plural",
    "reflect",
    "validate",
]
