"""Runs the IR on NumPy, straight after lowering, and watches its memory.

Invocations run in lockstep, many workgroups at a time. Each has a lane in every array, and control
flow is a mask of lanes, so Python's cost is paid for each instruction and not for each invocation.
`dispatch.py` is the way in for a kernel or a function, and `drawing/` for a frame.
`watching/` shows what either did.
"""
