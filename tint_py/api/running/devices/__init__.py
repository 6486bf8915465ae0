"""Runs and draws through wgpu, from the arguments that the simulator takes."""

from importlib.util import find_spec

if find_spec("wgpu") is None:
    raise ImportError("a device needs wgpu: pip install 'tint-py[gpu]'")
