"""What a valid shader asks of other compilers. A compile for WebGPU imports none of this."""
