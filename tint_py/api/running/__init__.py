"""Runs, calls and draws: in the simulator, or on a device."""
