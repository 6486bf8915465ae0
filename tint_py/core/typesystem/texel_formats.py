"""The texel formats of storage textures, and what their names say of them."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND, U64_KIND, Kind

_SPIRV_ENCODINGS: Final = {"unorm": "", "snorm": "Snorm", "uint": "ui", "sint": "i", "float": "f"}


class TexelFormat:
    """`channels` are in the order of memory, and `bits` has the width of each."""

    def __init__(
        self, name: str, channels: str, bits: list[int], encoding: str, spirv: str
    ) -> None:
        self.name = name
        self.channels = channels
        self.bits = bits
        self.encoding = encoding
        self.spirv = spirv  # Its `ImageFormat`. GLSL's layout qualifier follows from that.
        self.is_packed = bits[0] != bits[-1]  # Into one word.
        self.is_normalized = encoding in ("unorm", "snorm")
        self.is_bgra = channels == "bgra"
        # Only Metal has BGRA storage. Elsewhere the host binds this, and the shader swaps channels.
        self.view = "rgba8unorm" if self.is_bgra else name
        self.kind: Kind = F32_KIND  # Of a channel, in the shader.
        if encoding == "sint":
            self.kind = I32_KIND
        elif encoding == "uint":
            self.kind = U64_KIND if bits[0] == 64 else U32_KIND


def _regular(channels: str, bits: int, encoding: str) -> TexelFormat:
    spirv = f"{channels.title()}{bits}{_SPIRV_ENCODINGS[encoding]}"
    return TexelFormat(
        f"{channels}{bits}{encoding}", channels, [bits] * len(channels), encoding, spirv
    )


_WEBGPU: Final = [
    _regular(channels, bits, encoding)
    for channels in ("r", "rg", "rgba")
    for bits, encodings in (
        (8, "unorm snorm uint sint"),
        (16, "unorm snorm uint sint float"),
        (32, "uint sint float"),
    )
    for encoding in encodings.split()
] + [
    TexelFormat("bgra8unorm", "bgra", [8, 8, 8, 8], "unorm", "Rgba8"),
    TexelFormat("rgb10a2unorm", "rgba", [10, 10, 10, 2], "unorm", "Rgb10A2"),
    TexelFormat("rgb10a2uint", "rgba", [10, 10, 10, 2], "uint", "Rgb10a2ui"),
    TexelFormat("rg11b10ufloat", "rgb", [11, 11, 10], "float", "R11fG11fB10f"),
]

TEXEL_FORMATS: Final = [format.name for format in _WEBGPU]
INT64_FORMAT: Final = "r64uint"  # Only wgpu has it.
ATOMIC_FORMATS: Final = ["r32uint", "r32sint", INT64_FORMAT]
FORMATS: Final = {format.name: format for format in _WEBGPU + [_regular("r", 64, "uint")]}
