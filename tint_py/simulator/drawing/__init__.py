"""WebGPU's render pipeline. `draw.py` is the way in."""
