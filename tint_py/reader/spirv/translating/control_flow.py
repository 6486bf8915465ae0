"""Turns blocks into statements (SPIR-V § "Structured Control Flow").

Merge instructions give the nesting. A branch either enters the next block of its construct, or
leaves as `break`, `continue` or the end of an arm. Any other is unstructured, and is refused.

A phi is a variable that each edge assigns. Its block copies it at once, so that the phis of a loop
may read one another. `inlining.py` removes the copies that are not needed.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.limits import MAX_STATEMENT_DEPTH
from tint_py.core.spirv import opcodes as op
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv.decoding.binary import (
    Refusal,
    SpirvBlock,
    SpirvFunction,
    SpirvInstruction,
)
from tint_py.reader.spirv.translating.context import Body
from tint_py.reader.spirv.translating.instructions import instruction, kill
from tint_py.reader.spirv.tree import (
    NOTHING,
    Assign,
    IfStep,
    Jump,
    LoopStep,
    Step,
    SwitchCase,
    SwitchStep,
    Term,
)
from tint_py.reader.spirv.types import BOOL, VOID

_NOWHERE: Final = 0  # No block has this id.


class _Construct:
    """`loop` and `switch` are the innermost around it, or itself. No switch is seen past a loop."""

    def __init__(self, parent: _Construct | None, merge: int) -> None:
        self.parent = parent
        self.merge = merge
        self.is_merge_reached = False
        self.joins: dict[int, Term] = {}  # For each that is reached, a flag that says so.
        self.loop: _Loop | None = parent.loop if parent else None
        self.switch: _Switch | None = parent.switch if parent else None


class _Loop(_Construct):
    def __init__(self, parent: _Construct, merge: int, header: int, target: int) -> None:
        _Construct.__init__(self, parent, merge)
        self.header = header
        self.continue_target = target
        self.statement = LoopStep()
        self.is_continued = False
        self.is_continuing = False
        self.loop, self.switch = self, None


class _Switch(_Construct):
    def __init__(self, parent: _Construct, merge: int, statement: SwitchStep) -> None:
        _Construct.__init__(self, parent, merge)
        self.statement = statement
        self.cases: dict[int, SwitchCase] = {}
        self.case = _NOWHERE  # The one that is being read.
        self.falls_to: dict[int, int] = {}
        self.leaves_loop: Term | None = None  # A flag, as `break` leaves only the switch.
        self.switch = self


class _Flow:
    def __init__(self, b: Body, function: SpirvFunction) -> None:
        self.b = b
        self.blocks = function.blocks
        self.awaited = _joins(function)
        self.entered: set[int] = set()
        self.reserved: set[int] = set()  # The ways out of the constructs that are open.
        self.phis: dict[int, Term] = {}
        self.sources: dict[int, dict[int, int]] = {}  # Each phi's value, by the block it is from.

    def block(self, id: int) -> SpirvBlock:
        if id not in self.blocks:
            raise Refusal(f"%{id} is not a block of this function")
        return self.blocks[id]

    def sequence(self, id: int, inside: _Construct) -> None:
        """Write a block and those after it, until one leaves the construct."""
        while id != _NOWHERE:
            block = self.block(id)
            if id in self.entered or id in self.reserved:
                raise Refusal(f"the branch to %{id} is not structured")
            self.entered.add(id)
            merge = block.merge
            if merge is not None and merge.code == op.OpLoopMerge:
                id = self.loop(block, merge, inside)
            else:
                id = self.contents(block, inside)

    def nested(self, out: list[Step]) -> list[Step]:
        """Write to `out` from here on, and return what to give `leave`."""
        b = self.b
        b.depth += 1
        if b.depth > MAX_STATEMENT_DEPTH:
            raise Refusal(f"control flow nests too deeply: the limit is {MAX_STATEMENT_DEPTH}")
        outer, b.out = b.out, out
        return outer

    def leave(self, outer: list[Step]) -> None:
        self.b.depth -= 1
        self.b.out = outer

    def reserve(self, ids: list[int]) -> list[int]:
        new = [id for id in ids if id not in self.reserved]
        self.reserved.update(new)
        return new

    def contents(self, block: SpirvBlock, inside: _Construct) -> int:
        """Write one block, with the selection that it heads. Return the next, if there is one."""
        b, module = self.b, self.b.module
        for at in block.phis:
            module.at = at
            b.values[at.result] = b.hold(self.phi(at))
        for at in block.instructions:
            module.at = at
            instruction(b, at)
        module.at = at = block.terminator
        code, merge = at.code, block.merge
        if code == op.OpBranch:
            self.assign_phis(block, at.operands[0])
            return self.go(at.operands[0], inside)
        if merge is not None and merge.code == op.OpSelectionMerge and code <= op.OpSwitch:
            reserved = self.reserve(merge.operands[:1])
            if code == op.OpSwitch:
                is_reached = self.switch(block, merge.operands[0], inside)
            else:
                selection = _Construct(inside, merge.operands[0])
                self.selection(block, selection)
                is_reached = selection.is_merge_reached
            self.reserved.difference_update(reserved)
            module.at = at
            return self.go(merge.operands[0], inside) if is_reached else _NOWHERE
        if code == op.OpBranchConditional:
            return self.conditional(block, inside)
        if code != op.OpUnreachable:
            self.end(at)
        return _NOWHERE

    def end(self, at: SpirvInstruction) -> None:
        b, code = self.b, at.code
        if code == op.OpSwitch:
            raise Refusal("this has no merge instruction")
        if b.is_continuing:
            raise Refusal("this leaves a loop's continue construct")
        if code == op.OpKill or code == op.OpTerminateInvocation:
            kill(b)
        elif code != op.OpReturn and code != op.OpReturnValue:
            raise Refusal("WGSL has nothing for this instruction")
        else:
            value = b.value(at.operands[0]) if code == op.OpReturnValue else NOTHING
            if value.type is not b.result or (value is not NOTHING and b.result is VOID):
                raise Refusal("this does not return what the function does")
            b.out += b.returning(value)

    def phi(self, at: SpirvInstruction) -> Term:
        if at.result not in self.phis:
            b, pairs = self.b, at.operands
            variable = b.variable(b.r.name_of(at.result), b.r.type(at.type))
            variable.is_set_first = True
            self.phis[at.result] = make.name(variable)
            self.sources[at.result] = {pairs[i]: pairs[i - 1] for i in range(1, len(pairs), 2)}
        return self.phis[at.result]

    def assign_phis(self, source: SpirvBlock, target: int, is_true: bool = False) -> None:
        b, branch = self.b, source.terminator
        for at in self.block(target).phis:
            b.module.at = at
            variable = self.phi(at)
            id = self.sources[at.result].get(source.id)
            if id is None:
                raise Refusal(f"the phi has no value for the branch from %{source.id}")
            value = b.value(id)
            if value.type is not variable.type:
                raise Refusal(f"%{id} does not have the phi's type")
            if branch.code == op.OpBranchConditional and branch.operands[1] != branch.operands[2]:
                # `a && b` has `a` in its phi. The branch has shown what that is.
                condition = b.module.definition(branch.operands[0])
                if id == condition.result:
                    value = make.integer(BOOL, int(is_true))
                elif condition.code == op.OpLogicalNot and id == condition.operands[0]:
                    value = make.integer(BOOL, int(not is_true))
            b.assign(variable, value)
        b.module.at = branch

    def ends_arm(self, target: int, inside: _Construct) -> bool:
        """Whether to reach the end of the statements at hand is to go there."""
        if isinstance(inside, _Loop):
            return target == (inside.header if inside.is_continuing else inside.continue_target)
        if isinstance(inside, _Switch):
            return target in inside.cases
        return target == inside.merge

    def is_jump(self, target: int, inside: _Construct) -> bool:
        loop, switch = inside.loop, inside.switch
        if switch is not None and target == switch.merge:
            return True
        return (
            loop is not None
            and not loop.is_continuing
            and (target == loop.merge or target == loop.continue_target)
        )

    def go(self, target: int, inside: _Construct, may_end: bool = True) -> int:
        """Leave the construct, if the target is outside it. Otherwise return the target."""
        loop, switch = inside.loop, inside.switch
        if may_end and self.ends_arm(target, inside):
            if isinstance(inside, _Loop):
                inside.is_continued = True
            elif isinstance(inside, _Switch):
                if inside.falls_to.setdefault(inside.case, target) != target:
                    raise Refusal("a case falls through to two others")
            else:
                inside.is_merge_reached = True
        elif target in self.awaited and inside.parent and inside not in (loop, switch):
            self.awaited[target] -= 1
            if target not in inside.joins:
                inside.joins[target] = make.name(self.b.variable("reached", BOOL))
            self.b.assign(inside.joins[target], make.integer(BOOL, 1))
        elif not self.is_jump(target, inside):
            self.block(target)
            return target
        elif switch is not None and target == switch.merge:
            switch.is_merge_reached = True
            self.break_switch(switch)
        elif loop is not None and target == loop.continue_target:
            loop.is_continued = loop.statement.has_continue = True
            self.b.emit(Jump("continue"))
        elif loop is not None and switch is None:
            loop.is_merge_reached = loop.statement.has_break = True
            self.b.emit(Jump("break"))
        elif switch is not None:
            switch.leaves_loop = switch.leaves_loop or make.name(self.b.variable("done", BOOL))
            self.b.assign(switch.leaves_loop, make.integer(BOOL, 1))
            self.break_switch(switch)
        return _NOWHERE

    def break_switch(self, switch: _Switch) -> None:
        switch.statement.breaks += 1
        self.b.emit(Jump("break"))

    def condition(self, block: SpirvBlock) -> Term:
        condition = self.b.value(block.terminator.operands[0])
        if block.terminator.code != op.OpBranchConditional or condition.type is not BOOL:
            raise Refusal("the condition must be one `bool`")
        return condition

    def selection(self, header: SpirvBlock, inside: _Construct) -> None:
        """Its arms may meet before the merge block. What they then share comes after both."""
        b, position = self.b, len(self.b.out)
        self.both_arms(header, inside)
        resets: list[Step] = []
        while inside.joins:
            b.r.work.spend(len(inside.joins))
            ready = [id for id in inside.joins if self.awaited[id] <= 0]
            id = ready[0] if ready else next(iter(inside.joins))
            shared = IfStep(inside.joins.pop(id), [], [])
            resets.append(Assign(shared.value, make.integer(BOOL, 0)))
            b.emit(shared)
            outer = self.nested(shared.then)
            self.sequence(id, inside)
            self.leave(outer)
        if resets:
            b.out[position:position] = resets

    def both_arms(self, block: SpirvBlock, inside: _Construct) -> None:
        operands = block.terminator.operands
        statement = IfStep(self.condition(block), [], [])
        if operands[1] == operands[2]:
            self.assign_phis(block, operands[1])
            self.sequence(self.go(operands[1], inside), inside)
            return
        self.b.emit(statement)
        for is_true in (True, False):
            outer = self.nested(statement.then if is_true else statement.otherwise)
            target = operands[1 if is_true else 2]
            self.assign_phis(block, target, is_true)
            self.sequence(self.go(target, inside), inside)
            self.leave(outer)

    def conditional(self, block: SpirvBlock, inside: _Construct) -> int:
        """A branch that heads no construct, so that one way at least leaves this one."""
        b, targets = self.b, block.terminator.operands[1:3]
        condition = self.condition(block)
        if targets[0] == targets[1]:
            self.assign_phis(block, targets[0])
            return self.go(targets[0], inside)
        if isinstance(inside, _Loop) and inside.is_continuing and inside.merge in targets:
            leaves_if = targets[0] == inside.merge
            if inside.header not in targets:
                raise Refusal("this leaves a loop's continue construct")
            self.assign_phis(block, inside.merge, leaves_if)
            self.assign_phis(block, inside.header, not leaves_if)
            inside.is_merge_reached = inside.statement.has_break = True
            b.emit(Jump("break if", condition if leaves_if else make.negation(condition)))
            return _NOWHERE
        jumps = [target for target in targets if self.is_jump(target, inside)]
        if not jumps:
            self.both_arms(block, inside)
            return _NOWHERE
        is_true = (jumps[-1] if self.ends_arm(jumps[0], inside) else jumps[0]) == targets[0]
        jump, other = (targets[0], targets[1]) if is_true else (targets[1], targets[0])
        statement = IfStep(condition if is_true else make.negation(condition), [], [])
        b.emit(statement)
        outer = self.nested(statement.then)
        self.assign_phis(block, jump, is_true)
        self.go(jump, inside, False)
        self.leave(outer)
        self.assign_phis(block, other, not is_true)
        return self.go(other, inside)

    def loop(self, header: SpirvBlock, merge: SpirvInstruction, parent: _Construct) -> int:
        b = self.b
        loop = _Loop(parent, merge.operands[0], header.id, merge.operands[1])
        statement = loop.statement
        b.stop_after_discards()
        b.emit(statement)
        reserved = self.reserve([loop.merge, loop.continue_target])
        returns, was_continuing, b.is_continuing = b.returns, b.is_continuing, False
        b.loops += 1
        outer = self.nested(statement.body)
        self.sequence(self.contents(header, loop), loop)
        if loop.is_continued and loop.continue_target != header.id:
            b.out, b.is_continuing, loop.is_continuing = statement.continuing, True, True
            if loop.continue_target in reserved:
                self.reserved.remove(loop.continue_target)
            self.sequence(loop.continue_target, loop)
        self.leave(outer)
        b.loops -= 1
        b.is_continuing = was_continuing
        self.reserved.difference_update(reserved)
        if not statement.has_break and b.returns == returns:
            # WGSL refuses a loop that it can see no way out of.
            statement.continuing.append(Jump("break if", make.integer(BOOL, 0)))
            statement.has_break = True
        b.module.at = merge
        return self.go(loop.merge, parent) if loop.is_merge_reached else _NOWHERE

    def switch(self, header: SpirvBlock, merge: int, parent: _Construct) -> bool:
        """Say whether the merge block is reached."""
        b, operands = self.b, header.terminator.operands
        selector = b.value(operands[0])
        if not selector.type.is_scalar or not selector.type.kind.is_integer:
            raise Refusal("the selector must be an integer")
        if selector.type.kind.bits != 32:
            raise Refusal("WGSL can only switch on a 32-bit integer")
        labels: dict[int, list[int]] = {}
        for index in range(3, len(operands), 2):
            labels.setdefault(operands[index], []).append(operands[index - 1])
        labels.setdefault(operands[1], [])
        switch = _Switch(parent, merge, SwitchStep(selector))
        cases: dict[int, SwitchCase] = {}
        for target, numbers in labels.items():
            # Only its own block reads a phi, so to assign those of every case does no harm.
            self.assign_phis(header, target)
            cases[target] = case = SwitchCase([make.integer(selector.type, n) for n in numbers], [])
            case.is_default = target == operands[1]
            if not self.is_jump(target, switch):
                switch.cases[target] = case
        position = len(b.out)
        b.emit(switch.statement)
        reserved = self.reserve(list(switch.cases))
        is_own = set(reserved)
        for target, case in cases.items():
            outer = self.nested(case.body)
            switch.case = target
            if target in is_own:
                self.reserved.remove(target)
            self.sequence(self.go(target, switch, False), switch)
            self.leave(outer)
        b.module.at = header.terminator
        self.join_cases(switch, cases)
        if switch.leaves_loop is not None and parent.loop is not None:
            b.out.insert(position, Assign(switch.leaves_loop, make.integer(BOOL, 0)))
            leaving = IfStep(switch.leaves_loop, [], [])
            b.emit(leaving)
            outer = self.nested(leaving.then)
            self.go(parent.loop.merge, parent, False)
            self.leave(outer)
        return switch.is_merge_reached

    def join_cases(self, switch: _Switch, cases: dict[int, SwitchCase]) -> None:
        """WGSL has no fall-through, so the cases that fall into one another become one."""
        fallen_into = set(switch.falls_to.values())
        joined = 0
        for first in cases:
            if first not in fallen_into:
                chain, id = [cases[first]], first
                while id in switch.falls_to and len(chain) + joined <= len(cases):
                    id = switch.falls_to[id]
                    chain.append(cases[id])
                joined += len(chain)
                switch.statement.cases.append(self.joined(switch.statement.value, chain))
        if joined != len(cases) or len(fallen_into) != len(switch.falls_to):
            raise Refusal("the cases fall through in a circle, or two of them to the same one")

    def joined(self, selector: Term, chain: list[SwitchCase]) -> SwitchCase:
        """`case 1: a(); case 2: b();` is `case 1, 2 { if n == 1 { a(); } b(); }`."""
        whole = SwitchCase([label for case in chain for label in case.labels], [])
        whole.is_default = any(case.is_default for case in chain)
        falls = make.name(self.b.variable("falls", BOOL)) if len(chain) > 2 else NOTHING
        for index, case in enumerate(chain[:-1]):
            if case.is_default:
                others = [x for other in chain if other is not case for x in other.labels]
                is_chosen = make.negation(self.is_among(selector, others))
            else:
                is_chosen = self.is_among(selector, case.labels)
            if falls is not NOTHING:
                is_chosen = make.binary("||", BOOL, falls, is_chosen) if index else is_chosen
                whole.body.append(Assign(falls, is_chosen))
            whole.body.append(IfStep(is_chosen if falls is NOTHING else falls, case.body, []))
        chain[-1].body[:0] = whole.body  # That list is kept, since it may end in a discard.
        whole.body = chain[-1].body
        return whole

    def is_among(self, selector: Term, labels: list[Term]) -> Term:
        if len(labels) == 1:
            return make.compare("==", selector, labels[0])
        half = len(labels) >> 1 if len(labels) > 8 else len(labels) - 1  # Long ones stay shallow.
        left, right = self.is_among(selector, labels[:half]), self.is_among(selector, labels[half:])
        return make.binary("||", BOOL, left, right)


def _joins(function: SpirvFunction) -> dict[int, int]:
    """Count the branches to each block that has several, and that no construct accounts for."""
    counts: dict[int, int] = {}
    accounted: set[int] = set()
    for block in function.blocks.values():
        code, operands, merge = block.terminator.code, block.terminator.operands, block.merge
        if code == op.OpBranch:
            counts[operands[0]] = counts.get(operands[0], 0) + 1
        elif code == op.OpBranchConditional:
            for target in {operands[1], operands[2]}:
                counts[target] = counts.get(target, 0) + 1
        if merge is not None and merge.code == op.OpLoopMerge:
            accounted.update(merge.operands[:2])
            counts[block.id] = counts.get(block.id, 0) - 1  # Its back edge.
        elif merge is not None:
            accounted.add(merge.operands[0])
    return {id: count for id, count in counts.items() if count > 1 and id not in accounted}


def read_blocks(b: Body, function: SpirvFunction) -> None:
    _Flow(b, function).sequence(next(iter(function.blocks)), _Construct(None, -1))
