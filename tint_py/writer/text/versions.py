"""The least version that a text needs, for MSL and HLSL, whose versions form one line."""

from __future__ import annotations

from tint_py.writer.text.language import Language


def require_version(language: Language, asked: str | None, least: str, what: str) -> None:
    """Raise the text's version, unless the caller asked for one. Versions sort as text."""
    if least > language.source.version:
        if asked is not None:
            raise language.refusal(f"{what} needs version {least}, but {asked} was asked for")
        language.source.version = least
