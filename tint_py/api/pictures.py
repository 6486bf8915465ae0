"""Reads and writes image files, with Pillow."""

from __future__ import annotations

import io
import os
from typing import Any

import numpy as np

from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Indexable, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.functions import to_normalized
from tint_py.simulator.values import Numbers

_WITHOUT_ALPHA = ("JPEG", "PPM", "PCX", "EPS")


def _pillow() -> Any:
    try:
        from PIL import Image
    except ImportError:
        raise ImportError("image files need Pillow: pip install 'tint-py[images]'") from None
    return Image


def read_picture(path: str | os.PathLike[str]) -> Numbers:
    """RGBA bytes. Grey of 16 bits, or of floats, stays one channel, which loses nothing."""
    pillow = _pillow()
    try:
        with pillow.open(path) as image:
            if image.mode == "F":
                return np.array(image)
            if image.mode.startswith("I"):
                return np.array(image).clip(0, 0xFFFF).astype(np.uint16)
            return np.array(image.convert("RGBA"))
    except (OSError, SyntaxError, pillow.DecompressionBombError) as failure:
        reason = getattr(failure, "strerror", None) or failure
        raise ValueError(f"cannot read the picture '{os.fspath(path)}': {reason}") from None


def with_pictures_read(given: dict[ir.Variable, Any]) -> dict[ir.Variable, Any]:
    return {variable: _read(variable, variable.type, value) for variable, value in given.items()}


def _read(variable: ir.Variable, type: Type, value: Any) -> Any:
    """A list of files gives the layers of a texture that has any, and else the mip levels."""
    is_list = isinstance(value, list | tuple) and len(value) > 0
    if isinstance(type, Indexable) and isinstance(type.element, Texture) and is_list:
        return [_read(variable, type.element, each) for each in value]
    paths = value if is_list else [value]
    if not isinstance(type, Texture) or not all(isinstance(p, str | os.PathLike) for p in paths):
        return value
    pictures = [read_picture(path) for path in paths]
    if type.is_arrayed or type.dimension in ("3d", "cube"):
        if len({(picture.shape, picture.dtype) for picture in pictures}) > 1:
            raise ValueError(f"the pictures for '{variable.name}' differ in size or in depth")
        pictures = [np.stack(pictures)]
    for picture in pictures:
        picture.flags.writeable = False  # What a shader wrote here would be lost.
    return pictures if len(pictures) > 1 else pictures[0]


def encoded(color: Numbers, suffix: str) -> bytes:
    """A file of the format that a suffix such as ".png" names, with 8 bits a channel."""
    pillow = _pillow()
    format = pillow.registered_extensions().get(suffix.lower())
    if format not in pillow.SAVE:
        raise ValueError(f"'{suffix}' is not the suffix of a picture format, as '.png' is")
    is_float = color.dtype.kind == "f"
    texels = to_normalized(np.dtype("u1"), color) if is_float else color.clip(0, 255).astype("u1")
    content = io.BytesIO()
    try:
        pillow.fromarray(texels[..., :3] if format in _WITHOUT_ALPHA else texels).save(
            content, format
        )
    except OSError as failure:
        raise ValueError(f"cannot write a frame as '{suffix}': {failure}") from None
    return content.getvalue()
