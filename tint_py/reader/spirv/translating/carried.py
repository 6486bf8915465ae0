"""Turns a private variable into a local of the entry point, which is passed to what needs it.

WGSL takes every private variable to differ between invocations. It follows a local's value:

    var<private> tile: u32;                     fn sum(tile: u32) { if tile > 0 { … } }
    fn sum() { if tile > 0 { … } }          →   fn main(…) { let tile = group.x; sum(tile); }
    fn main(…) { tile = group.x; sum(); }
"""

from __future__ import annotations

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv.decoding.usage import FunctionUse
from tint_py.reader.spirv.translating import places
from tint_py.reader.spirv.translating.context import Body, Pointee, Reader


def carried_by(r: Reader, summary: FunctionUse) -> dict[int, bool]:
    """The variables that it or its callees use, each with whether any of them writes it."""
    found: dict[int, bool] = {}
    for id in r.steadied:
        if r.pointer_type(r.module.definition(id).type).storage_class == "Private":
            use, callees = r.survey.uses[id], [r.callees[c.function.id] for c in summary.callees]
            writers = [callee.carried[id] for callee in callees if id in callee.carried]
            if writers or use in summary.touched:
                found[id] = any(writers) or use in summary.written
    return found


def declare_carried(b: Body, summary: FunctionUse) -> None:
    for id in carried_by(b.r, summary):
        at = b.module.definition(id)
        type = b.r.pointer_type(at.type).pointee
        reference = make.name(b.variable(b.r.name_of(id), type))
        b.places[id] = place = Pointee(reference, type, "function")
        if len(at.operands) > 1:
            places.store(b, place, b.value(at.operands[1]))
