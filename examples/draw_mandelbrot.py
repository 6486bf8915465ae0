"""Compile mandelbrot.wgsl, run the SPIR-V with wgpu, and write the picture as a PNG.

pip install wgpu
python examples/draw_mandelbrot.py mandelbrot.png
"""

import argparse
import struct
import zlib
from pathlib import Path

import wgpu

import tint_py

SHADER = Path(__file__).with_name("mandelbrot.wgsl")
CENTRE = (-0.65, 0.0)
SPAN = 3.4
WORKGROUP_SIDE = 8


def draw(spirv: bytes, width: int, height: int) -> bytes:
    """Run the shader, and return its RGBA pixels row by row."""
    device = wgpu.gpu.request_adapter_sync().request_device_sync()
    module = device.create_shader_module(code=spirv)
    pipeline = device.create_compute_pipeline(
        layout="auto", compute={"module": module, "entry_point": "main"}
    )

    view = device.create_buffer_with_data(
        data=struct.pack("<2f2If4x", *CENTRE, width, height, SPAN), usage="UNIFORM"
    )
    pixels = device.create_buffer(size=4 * width * height, usage="STORAGE|COPY_SRC")
    bind_group = device.create_bind_group(
        layout=pipeline.get_bind_group_layout(0),
        entries=[{"binding": 0, "resource": view}, {"binding": 1, "resource": pixels}],
    )

    encoder = device.create_command_encoder()
    compute = encoder.begin_compute_pass()
    compute.set_pipeline(pipeline)
    compute.set_bind_group(0, bind_group)
    compute.dispatch_workgroups(-(-width // WORKGROUP_SIDE), -(-height // WORKGROUP_SIDE))
    compute.end()
    device.queue.submit([encoder.finish()])
    return bytes(device.queue.read_buffer(pixels))


def encode_png(pixels: bytes, width: int, height: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0)  # 8-bit RGBA.
    stride = 4 * width
    rows = b"".join(b"\0" + pixels[y * stride : (y + 1) * stride] for y in range(height))
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the Mandelbrot set.")
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("--size", type=int, nargs=2, default=(960, 720), metavar=("W", "H"))
    parser.add_argument("--iterations", type=int, default=256)
    arguments = parser.parse_args()

    module = tint_py.compile(
        SHADER.read_text(encoding="utf-8"),
        filename=SHADER.name,
        overrides={"max_iterations": arguments.iterations},
    )
    width, height = arguments.size
    arguments.output.write_bytes(encode_png(draw(module.spirv, width, height), width, height))


if __name__ == "__main__":
    main()
