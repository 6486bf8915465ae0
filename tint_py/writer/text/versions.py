"""The least version that a text needs, for MSL and HLSL, whose versions form one line."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.writer.text.language import Language

MSL_VERSIONS: Final = ["2.3", "2.4", "3.0", "3.1", "3.2", "4.0"]
SHADER_MODELS: Final = ["6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8", "6.9"]


def require_version(language: Language, asked: str | None, least: str, what: str) -> None:
    """Raise the text's version, unless the caller asked for one. Versions sort as text."""
    if least > language.source.version:
        if asked is not None:
            raise language.refusal(f"{what} needs version {least}, but {asked} was asked for")
        language.source.version = least
