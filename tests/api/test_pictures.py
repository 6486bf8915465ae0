"""Image files, as textures and as saved frames."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image

import tint_py

LOADS = """@group(0) @binding(0) var t: texture_2d<%s>;
    fn texel(at: vec2u) -> vec4<%s> { return textureLoad(t, at, 0); }
    fn size() -> vec2u { return textureDimensions(t); }"""


def texel(path, at=(0, 0), scalar="f32"):
    return tint_py.load(LOADS % (scalar, scalar)).call("texel", at, bindings={"t": path}).tolist()


def png(path, width, height, depth, colour_type, rows):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)
    return path


@pytest.mark.parametrize(
    ("name", "dtype", "number"), [("a.png", "u2", 13107), ("a.tif", "f4", 0.2)]
)
def test_deep_grey_is_grey(tmp_path, name, dtype, number):
    Image.fromarray(np.full((1, 1), number, dtype)).save(tmp_path / name)
    assert texel(tmp_path / name) == pytest.approx([0.2, 0.2, 0.2, 1])


def test_deep_colour_is_not_cut(tmp_path):
    (tmp_path / "a.ppm").write_bytes(b"P6 1 1 65535\n" + bytes(6))
    for path in png(tmp_path / "a.png", 1, 1, 16, 2, bytes(7)), tmp_path / "a.ppm":
        with pytest.raises(ValueError, match="would cut its colours to 8 bits"):
            texel(path)


def test_a_tiff_of_32_bits_keeps_its_values(tmp_path):
    Image.fromarray(np.full((1, 1), -100_000, "i4")).save(tmp_path / "a.tif")
    assert texel(tmp_path / "a.tif", scalar="i32")[0] == -100_000
    with pytest.raises(ValueError, match="not of int32"):
        texel(tmp_path / "a.tif")


def test_a_photograph_is_upright(tmp_path):
    image, exif = Image.new("RGB", (32, 16)), Image.Exif()
    image.paste("white", (0, 0, 16, 16))
    exif[0x0112] = 6  # Its left edge is the top.
    image.save(path := tmp_path / "a.jpg", exif=exif)
    assert [round(texel(path, at)[0]) for at in [(8, 4), (8, 28)]] == [1, 0]


@pytest.mark.filterwarnings("error")
def test_a_vast_picture_is_refused_from_its_header(tmp_path):
    with pytest.raises(ValueError, match="13,000 by 13,000, and the limit is"):
        texel(png(tmp_path / "a.png", 13_000, 13_000, 1, 0, b""))


def frame(size):
    source = "@fragment fn f() -> @location(0) vec4f { return vec4(1); }"
    return tint_py.load(source).draw(size=size)


@pytest.mark.parametrize(
    ("suffix", "start"),
    [(".pgm", b"P5"), (".pbm", b"P4"), (".ppm", b"P6"), (".ico", b"\0\0\1"), (".j2k", b"\xff\x4f")],
)
def test_a_frame_is_saved_in_the_format_named_and_whole(tmp_path, suffix, start):
    frame((100, 7)).save(path := tmp_path / f"a{suffix}")
    with Image.open(path) as image:
        assert path.read_bytes().startswith(start) and image.size == (100, 7)


@pytest.mark.parametrize("suffix", [".pfm", ".ico", ".icns"])
def test_or_is_not_saved(tmp_path, suffix):
    with pytest.raises(ValueError, match="cannot write"):
        frame((300, 7)).save(tmp_path / f"a{suffix}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mode", ["L", "RGBA"])
def test_a_raw_tiff_is_turned_upright(tmp_path, mode):
    exif = Image.Exif()
    exif[0x0112] = 6  # Its top is to the right.
    image = Image.fromarray(np.uint8([[0, 10, 20], [51, 40, 50]])).convert(mode)
    image.save(tmp_path / "turned.tif", exif=exif)
    assert texel(tmp_path / "turned.tif")[0] == pytest.approx(0.2)


def test_a_clear_grey_of_16_bits(tmp_path):
    Image.fromarray(np.uint16([[300, 301]])).save(tmp_path / "grey.png", transparency=300)
    assert [texel(tmp_path / "grey.png", (x, 0))[3] for x in (0, 1)] == [0, 1]


def test_deep_colour_in_an_sgi_file_is_refused(tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "deep.sgi", bpc=2)
    with pytest.raises(ValueError, match="cut its colours"):
        texel(tmp_path / "deep.sgi")
