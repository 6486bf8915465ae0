"""Turns instructions into statements that mean the same in WGSL."""
