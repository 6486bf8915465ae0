"""A function's body: declarations, assignments and control flow."""

from __future__ import annotations

import re

from tint_py.core.annotations import Final
from tint_py.core.builtins.operators import LOGICAL_AND, LOGICAL_OR
from tint_py.core.evaluation.constants import FALSE, TRUE, Constant, Int, Value, zero
from tint_py.core.native import i64
from tint_py.core.typesystem.types import BOOL, VOID
from tint_py.ir import nodes as ir
from tint_py.writer.text.effects import CONTINUES, Effects, is_dead
from tint_py.writer.text.expressions import write_expression
from tint_py.writer.text.language import Language
from tint_py.writer.text.layout import closes, opens
from tint_py.writer.text.snippets import Snippet, braced, infix
from tint_py.writer.text.values import Held, Values

# Stands for a `continue` until its loop has been written, when it is known what must come first.
_CONTINUE: Final = "continue\0"
_JUMPS: Final = ("break;", "return;", "discard;")


class BodyWriter:
    def __init__(self, language: Language, effects: Effects, function: ir.Function) -> None:
        self.language: Final = language
        self.effects: Final = effects
        self.function = function
        self.values: Final = Values(language, effects)
        self.yielded: Held | None = None
        self.declarations: dict[ir.Variable, str] = {}
        self.constant_declarations: set[str] = set()
        # The condition of `while` that each line such as `if (!c) break;` amounts to.
        self.loop_tests: dict[str, str] = {}

    def lines(self) -> list[str]:
        function, language = self.function, self.language
        lines = self.block(function.body)
        if _can_end(function.body):
            # A loop's bound can lead to the end of a function that WGSL says never gets there.
            is_void = function.result is VOID
            lines.append(
                self.returning(None if is_void else language.constant(zero(function.result)))
            )
        if lines and lines[-1] == "return;":
            lines.pop()
        return self.values.hoisted + lines

    def block(self, block: ir.Block) -> list[str]:
        v, names = self.values, self.language.names
        outer_lines, outer_waiting, outer_names = v.lines, v.waiting, len(names.scoped)
        v.lines, v.waiting = [], []
        self.instructions(block)
        names.release(outer_names)
        lines, v.lines, v.waiting = v.lines, outer_lines, outer_waiting
        return lines

    def instructions(self, block: ir.Block) -> None:
        v, effects = self.values, self.effects
        for it in block:
            if it.replacement is not None or is_dead(it):
                continue
            self.language.position = it.position
            effects.find(it)
            v.begin(effects.reads, effects.writes)
            if isinstance(it, ir.Store):
                self.store(it)
            elif isinstance(it, ir.If):
                self.branch(it)
            elif isinstance(it, ir.Loop):
                self.loop(it)
            elif isinstance(it, ir.Switch):
                self.switch(it)
            elif it.type is VOID and isinstance(it, (ir.Terminator, ir.Discard)):
                self.jump(it)
            else:
                write_expression(v, it)

    def store(self, it: ir.Store) -> None:
        v, language, root = self.values, self.language, it.place.root
        value = v.whole(it.value)
        if root.spelling or it.place.indices:
            target = v.reference(it.place)
            v.statement(
                _updated(it, language.assigned(target), value) or language.store(target, value)
            )
            return
        # A `var` is declared by its first store.
        v.settle(v.writes)
        name = root.spelling = language.names.take(root.name or "copy")
        root.id -= 1
        line = self.declarations[root] = language.define(root.type, name, value.text)
        if value.constant is not None:
            self.constant_declarations.add(line)
        v.emit(line)

    def jump(self, it: ir.Instruction) -> None:
        v = self.values
        if isinstance(it, ir.Yield):
            code = v.whole(it.value)
            self.yielded = Held(code, v.reads, v.writes, 1, False)
        elif isinstance(it, ir.Return):
            v.statement(self.returning(v.whole(it.value) if it.value else None))
        elif isinstance(it, ir.BreakIf):
            v.statement(f"if ({v.whole(it.condition).text}) break;")
        elif isinstance(it, ir.Continue):
            v.statement(_CONTINUE)
        else:
            v.statement("break;" if isinstance(it, ir.Break) else self.language.DISCARD)

    def returning(self, value: Snippet | None) -> str:
        if self.function.stage and self.language.outputs:
            return f"return {self.language.outputs};"
        return f"return {value.text};" if value else "return;"

    def enter(self, it: ir.Control) -> None:
        v = self.values
        v.settle(v.writes | self.effects.control_writes[it], is_branching=True)

    def branch(self, it: ir.If) -> None:
        # DXC's SPIR-V drops the call in `f() && false`, so the left of `&&` or `||` has no effect.
        v = self.values
        condition = v.whole(it.condition) if it.type is VOID else v.harmless(it.condition)
        self.enter(it)
        if it.type is not VOID:
            self.choice(it, condition)
        else:
            self.join(condition, self.block(it.blocks[0]), self.block(it.blocks[1]))

    def join(self, condition: Snippet, first: list[str], second: list[str]) -> None:
        v, is_negated = self.values, bool(second) and not first
        test = condition.negated() if is_negated else condition.text
        if is_negated:
            first, second = second, first
        if not second and len(first) == 1 and first[0] in _JUMPS:
            line = f"if ({test}) {first[0]}"
            v.emit(line)
            if first[0] == "break;":
                self.loop_tests[line] = condition.text if is_negated else condition.negated()
            return
        v.emit(f"if ({test}) {{")
        v.lines += first
        if _is_one_if(second):
            second[0] = "} else " + second[0]
            v.lines += second
        elif second:
            v.lines += braced("} else", second)
        else:
            v.lines.append("}")

    def choice(self, it: ir.If, condition: Snippet) -> None:
        """An `if` that gives a value. Most come from `&&` and `||`, and go back to being those."""
        v, language = self.values, self.language
        reads, writes = v.reads, v.writes
        arms: list[list[str]] = []
        results: list[Snippet] = []
        for block in it.blocks:
            arms.append(self.block(block))
            assert self.yielded is not None
            results.append(self.yielded)
            reads, writes = reads | self.yielded.reads, writes | self.yielded.writes
        is_and, is_or = _is(results[1], FALSE), _is(results[0], TRUE)
        if it.id and not arms[0] and not arms[1] and (is_and or is_or):
            v.reads, v.writes = reads, writes
            right = results[0] if is_and else results[1]
            v.define(
                it, infix(condition, LOGICAL_AND if is_and else LOGICAL_OR, right, BOOL), False
            )
            return
        name = language.names.keep(it.label or "v")
        v.emit(language.declare(it.type, name) + ";")
        v.bind(it, name)
        for index, result in enumerate(results):
            arms[index].append(f"{name} = {result.text};")
        self.join(condition, arms[0], arms[1])

    def switch(self, it: ir.Switch) -> None:
        selector = self.values.whole(it.selector)
        self.enter(it)
        lines: list[str] = []
        for index, block in enumerate(it.blocks):
            numbers = [self.language.constant(Int(selector.type, n)) for n in it.cases[index]]
            labels = ["default:"] if index == it.default else [f"case {n.text}:" for n in numbers]
            body = self.block(block) + ([] if ir.is_terminated(block) else ["break;"])
            lines += labels[:-1] + braced(labels[-1], body)
        self.values.lines += braced(f"switch ({self.language.selector(selector)})", lines)

    def loop(self, it: ir.Loop) -> None:
        v, names = self.values, self.language.names
        self.enter(it)
        # The continuing block sees the body's values, so the two are one scope.
        outer_lines, outer_waiting, outer_names = v.lines, v.waiting, len(names.scoped)
        v.lines, v.waiting = [], []
        self.instructions(it.blocks[0])
        body, v.lines, body_names = v.lines, [], len(names.scoped)
        self.instructions(it.blocks[1])
        continuing, has_own_names = v.lines, len(names.scoped) > body_names
        is_step = _is_step(it.blocks[1], continuing, names.scoped[outer_names:])
        names.release(outer_names)
        v.lines, v.waiting = outer_lines, outer_waiting

        test = self.loop_tests.get(body[0], "") if body else ""
        body = body[1:] if test else body
        if body and body[-1] == _CONTINUE:
            body.pop()
        if is_step:
            header = f"for ({self.counter(it)} {test or 'true'}; {continuing[0][:-1]})"
            continuing = []
        else:
            header = f"while ({test or 'true'})"
        if self.effects.control_writes[it] & CONTINUES:
            copied = ["{", *continuing, "}"] if has_own_names else continuing
            body = self.with_continues(body, copied + ["continue;"])
        v.lines += braced(header, body + continuing)

    def with_continues(self, body: list[str], replacement: list[str]) -> list[str]:
        lines: list[str] = []
        for line in body:
            if line == _CONTINUE:
                self.language.allowance.spend(sum([len(each) for each in replacement]))
                lines += replacement
            else:
                lines.append(line)
        return lines

    def counter(self, loop: ir.Loop) -> str:
        """Takes back the declaration of what a loop steps, if only the loop uses that."""
        step, lines = loop.blocks[1][-1], self.values.lines
        assert isinstance(step, ir.Store)
        variable, index = step.place.root, len(lines) - 1
        line = self.declarations.get(variable, "")
        # The count of a loop's bound is declared in between.
        while index >= max(len(lines) - 3, 0) and line and not variable.id:
            if lines[index] is line:
                self.language.names.release_one(variable.spelling)
                return lines.pop(index)
            if lines[index] not in self.constant_declarations:
                break
            index -= 1
        return ";"


def _is(code: Snippet, value: Constant) -> bool:
    constant = code.constant
    return (
        isinstance(constant, Int)
        and constant.type is BOOL
        and (value is TRUE) == bool(constant.value)
    )


def _updated(store: ir.Store, target: str, value: Snippet) -> str:
    """`a += b` or `a++`, if that is what the store does."""
    computed: Value = ir.current(store.value)
    if not isinstance(computed, ir.Binary):
        return ""
    left = ir.current(computed.left)
    if not isinstance(left, ir.Load) or left.place.root is not store.place.root:
        return ""
    operator, type = computed.operator.name, computed.type
    start = f"{target} {operator} "
    if type.kind is BOOL.kind or not computed.right.type.width or not value.text.startswith(start):
        return ""
    rest = value.text[len(start) :]
    if (operator == "+" or operator == "-") and type.width == 1 and rest in ("1", "1u"):
        return f"{target}{operator}{operator};"
    return f"{target} {operator}= {rest};" if type.width else ""


def _is_step(block: ir.Block, lines: list[str], body_names: list[str]) -> bool:
    """Whether a continuing block is one assignment that `for` can hold."""
    if len(lines) != 1 or not isinstance(block[-1], ir.Store):
        return False
    suspects = [name for name in body_names if name in lines[0]]
    return not suspects or set(re.findall(r"\w+", lines[0])).isdisjoint(suspects)


def _is_one_if(lines: list[str]) -> bool:
    if not lines or not opens(lines[0]) or not lines[0].startswith("if ("):
        return False
    depth: i64 = 0
    for index, line in enumerate(lines):
        depth += i64(opens(line)) - i64(closes(line))
        if not depth:
            return index == len(lines) - 1
    return False


def _can_end(block: ir.Block) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ir.If):
        return _can_end(last.blocks[0]) or _can_end(last.blocks[1])
    return not isinstance(last, ir.Return)
