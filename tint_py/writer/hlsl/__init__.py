"""HLSL 2021, for DXC and shader model 6."""
