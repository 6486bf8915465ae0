"""Reads and writes image files, with Pillow."""

from __future__ import annotations

import io
import os
import re
from typing import Any
from warnings import catch_warnings

import numpy as np

from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Indexable, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.functions import to_normalized
from tint_py.simulator.drawing.attachments import Attachments
from tint_py.simulator.resources.formats import TexelCodec
from tint_py.simulator.values import Numbers

MOST_PIXELS = 8192 * 8192  # As many as WebGPU's default limits let a texture have.

# The formats that cannot hold RGBA, by suffix or by Pillow's name, with what they hold instead.
_MODES = {
    **dict.fromkeys(["JPEG", "MPO", "PPM", "PCX", "EPS"], "RGB"),
    **dict.fromkeys([".pgm", ".bw"], "L"),
    ".pbm": "1",
}
_BITS_PER_SAMPLE, _SAMPLE_FORMAT, _SIGNED = 258, 339, 2  # TIFF's tags, and a value of the second.
_PIXELS_AT_ONCE = 1 << 20


def _pillow() -> Any:
    try:
        from PIL import Image
    except ImportError:
        raise ImportError("image files need Pillow: pip install 'tint-py[images]'") from None
    return Image


def read_picture(path: str | os.PathLike[str], format: str | None) -> Numbers:
    """Upright RGBA, or the channels of a storage texture's format. Grey keeps its depth."""
    pillow = _pillow()
    from PIL import ImageOps

    try:
        # Pillow warns of the size. Given a path, it maps a raw TIFF with its sides swapped.
        with catch_warnings(action="ignore"), open(path, "rb") as file, pillow.open(file) as image:
            if image.width * image.height > MOST_PIXELS:
                size = f"{image.width:,} by {image.height:,}"
                raise ValueError(f"it is {size}, and the limit is {MOST_PIXELS:,} pixels")
            dtype = _dtype_of(image)
            ImageOps.exif_transpose(image, in_place=True)
            if dtype == np.uint8:
                texels = np.array(image.convert("RGBA"))
            else:
                texels = np.array(image).astype(dtype)[..., None].repeat(4, -1)
                texels[..., 3] = np.iinfo(dtype).max if dtype.itemsize == 2 else 1
                if "transparency" in image.info:  # A PNG may name one grey as the clear one.
                    texels[texels[..., 0] == image.info["transparency"], 3] = 0
            return texels[..., : TexelCodec(format).channels] if format else texels
    except (OSError, SyntaxError, ValueError, pillow.DecompressionBombError) as failure:
        reason = getattr(failure, "strerror", None) or failure
        raise ValueError(f"cannot read the picture '{os.fspath(path)}': {reason}") from None


def _dtype_of(image: Any) -> np.dtype[Any]:
    """That of the file's own samples. Pillow's modes say less."""
    tags, decoders = getattr(image, "tag_v2", {}), [tile[3] for tile in image.tile]
    bits = max(tags.get(_BITS_PER_SAMPLE, [0]))
    if image.mode == "F":
        return np.dtype("f4")
    if image.mode.startswith("I"):
        is_signed = _SIGNED in tags.get(_SAMPLE_FORMAT, [])
        return np.dtype(f"{'i' if is_signed else 'u'}{4 if bits > 16 else 2}")
    is_deep_ppm = image.format == "PPM" and any(
        isinstance(each, tuple) and each[-1] > 255 for each in decoders
    )
    is_deep_sgi = image.format == "SGI" and any(
        tile[0] == "SGI16" or (tile[0] == "sgi_rle" and tile[3][-1] == 2) for tile in image.tile
    )
    if bits > 8 or is_deep_ppm or is_deep_sgi or re.search(";16[BLN]", str(decoders)):
        raise ValueError("Pillow would cut its colours to 8 bits: give them as an array instead")
    return np.dtype("u1")


def with_pictures_read(given: dict[ir.Variable, Any]) -> dict[ir.Variable, Any]:
    return {variable: _read(variable, variable.type, value) for variable, value in given.items()}


def _read(variable: ir.Variable, type: Type, value: Any) -> Any:
    """A list of files gives the layers of a texture that has any, and else the mip levels."""
    if isinstance(value, Attachments) and isinstance(type, Texture):
        return value.as_texture(variable.name, type)
    is_list = isinstance(value, list | tuple) and len(value) > 0
    if isinstance(type, Indexable) and isinstance(type.element, Texture) and is_list:
        return [_read(variable, type.element, each) for each in value]
    paths = value if is_list else [value]
    if not isinstance(type, Texture) or not all(isinstance(p, str | os.PathLike) for p in paths):
        return value
    pictures = [read_picture(path, type.format) for path in paths]
    if type.is_arrayed or type.dimension in ("3d", "cube"):
        if len({(picture.shape, picture.dtype) for picture in pictures}) > 1:
            raise ValueError(f"the pictures for '{variable.name}' differ in size or in depth")
        pictures = [np.stack(pictures)]
    for picture in pictures:
        picture.flags.writeable = False  # What a shader wrote here would be lost.
    return pictures if len(pictures) > 1 else pictures[0]


def picture_format(suffix: str) -> str:
    """Pillow's name for it."""
    pillow = _pillow()
    format: str = pillow.registered_extensions().get(suffix.lower())
    if format not in pillow.SAVE:
        raise ValueError(f"'{suffix}' is not the suffix of a picture format, as '.png' is")
    if suffix.lower() == ".pfm":
        raise ValueError("Pillow cannot write colours as '.pfm': '.npz' keeps a frame's floats")
    return format


def encoded(color: Numbers, suffix: str) -> bytes:
    """A file of the format that a suffix such as ".png" names, with 8 bits a channel."""
    pillow, format, suffix = _pillow(), picture_format(suffix), suffix.lower()
    image, content = pillow.fromarray(_as_bytes(color)), io.BytesIO()
    if mode := _MODES.get(suffix, _MODES.get(format)):
        image = image.convert(mode)
    try:
        image.save(content, format, sizes=[image.size], no_jp2=suffix in (".j2k", ".j2c", ".jpc"))
        if format in ("ICO", "ICNS") and pillow.open(content).size != image.size:
            raise OSError
    except (OSError, ValueError) as failure:
        reason = "an icon cannot have this size" if format in ("ICO", "ICNS") else failure
        raise ValueError(f"cannot write a frame as '{suffix}': {reason}") from None
    return content.getvalue()


def _as_bytes(color: Numbers) -> Numbers:
    """A few rows at a time, since rounding makes several copies."""
    texels, step = np.empty(color.shape, "u1"), max(_PIXELS_AT_ONCE // color.shape[1], 1)
    for start in range(0, len(color), step):
        rows = color[start : start + step]
        is_float = color.dtype.kind == "f"
        texels[start : start + step] = (
            to_normalized(texels.dtype, rows) if is_float else rows.clip(0, 255)
        )
    return texels
