"""What is known while a module is read, and while one of its functions is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from tint_py.core.diagnostics.allowance import Allowance, text_allowance
from tint_py.core.language.dialects import Dialect, dialect_hint
from tint_py.core.language.extensions import Extension
from tint_py.core.options import Slot
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction, SpirvModule
from tint_py.reader.spirv.decoding.ordering import Fences
from tint_py.reader.spirv.decoding.usage import FunctionUse, HandleUse, UseSurvey
from tint_py.reader.spirv.printing.names import Names, identifier
from tint_py.reader.spirv.translating.linkage import Linkage
from tint_py.reader.spirv.tree import NOTHING, Assign, Jump, Step, Symbol, Term
from tint_py.reader.spirv.types import BOOL, VOID, Aggregates, OpaqueType, PointerType, ValueType

# The variables that glslang adds, to pass an argument or to index a value.
_MADE_UP_NAMES: Final = {"", "param", "indexable", "arg", "flattenTemp"}
# Copying a composite part by part can grow exponentially. A module may take this many steps on top
# of one for each of its bytes.
_SPARE_STEPS: Final = 50_000

BARRIER_RULE: Final = "barriers"  # Noted like a rule of uniformity, though none can turn it off.

PLAIN: Final = 0
ATOMIC: Final = 1
BOOLEAN: Final = 2  # As a `u32`.
TRANSPOSED: Final = 3
MEMBERS: Final = 4  # A structure, even if the value is an array or a vector.
ELEMENTS: Final = 5  # An array, even if the value is a matrix or a vector.
PADDED_ELEMENTS: Final = 6  # Each is the one member of a structure.
UNWRAPPED: Final = 7  # The one member of a block stands for it.
WORDS: Final = 8  # Somewhere in an array of them, which `stored` is an element of.


class Layout:
    """How a value lies in memory, where WGSL knows it as the type `stored`."""

    def __init__(self, form: int, stored: ValueType, size: int, alignment: int) -> None:
        self.form = form
        self.stored = stored
        self.size = size
        self.alignment = alignment
        self.parts: list[Layout] = []  # One for each member, or one for all elements.
        self.members: list[str] = []  # With no name, a part's own members stand in its place.
        self.offsets: list[int] = []  # In words: that of each member, or the elements' stride.


_NO_MEMBERS: Final[list[Pointee | None]] = []


class Pointee:
    """What a pointer points at. `type` is that of its value, and `reference` of what is stored."""

    def __init__(
        self, reference: Term, type: ValueType, space: str, layout: Layout | None = None
    ) -> None:
        self.reference = reference
        self.type = type
        self.space = space
        self.layout = layout if layout is not None and layout.form != PLAIN else None
        self.column: Term | None = None  # It is this column of a row-major matrix.
        self.members = _NO_MEMBERS  # It is a block of built-ins, which WGSL has apart.
        self.offset = 0  # In an array of words, it starts at the sum of these two.
        self.varying_offset = NOTHING


POINT_SIZE: Final = "point size"  # The `space` of an output that WGSL fixes at 1.
INPUT: Final = "input"  # And of a value that stands for a variable.


class HandleValue:
    """An image or a sampler or both, or a pointer to one: WGSL does not tell those apart."""

    def __init__(self, type: OpaqueType, texture: Term, sampler: Term, use: HandleUse):
        self.type = type
        self.texture = texture
        self.sampler = sampler
        self.use = use  # Of the texture.


class Callee:
    def __init__(self, name: str, summary: FunctionUse) -> None:
        self.name = name
        self.summary = summary
        self.reads = 0
        self.writes = 0
        self.rules: set[str] = set()  # Of uniformity, that bear on what it calls.
        self.carried: dict[int, bool] = {}  # See `carried.py`. Each says if it goes by pointer.


class ReadOptions:
    """What the caller says, where the module does not."""

    def __init__(
        self,
        dialect: Dialect,
        storage_formats: Mapping[str, str],
        built_ins: dict[str, int | None],
        relaxed: list[str],
        overrides: Mapping[str, int | float],
        immediates: Slot | None,
        widens_outputs: bool,
    ) -> None:
        self.dialect = dialect
        self.storage_formats = storage_formats
        self.built_ins = built_ins  # The values of those that are constant, by SPIR-V's names.
        self.relaxed = relaxed
        self.overrides = overrides
        self.immediates = immediates
        self.widens_outputs = widens_outputs


class Reader:
    def __init__(self, module: SpirvModule, options: ReadOptions, linkage: Linkage) -> None:
        self.module = module
        self.options = options
        self.linkage = linkage
        self.dialect = options.dialect
        self.survey = UseSurvey(module)
        self.survey.run()
        linkage.share_uses(self.survey)
        self.fences = Fences(self.survey)
        self.may_add_barriers = True  # For the fences that have none after them.
        self.has_added_barrier = False
        # The variables to spell so that WGSL sees that they are uniform, and those that could be.
        self.steadied: list[int] = []
        self.unsteady: dict[str, int] = {}
        self.work = Allowance(_SPARE_STEPS + module.size, "too much code", "steps")
        self.text = text_allowance(module.size)

        self.aggregates = Aggregates()
        self.types: dict[int, ValueType] = {}
        self.values: dict[int, Term] = {}
        self.places: dict[int, Pointee] = {}
        self.handles: dict[int, HandleValue] = {}
        self.workgroup_size = 0  # The constant that is decorated as that.
        self.overrides: dict[int, Term] = {}  # By their SpecIds.
        self.frozen: dict[
            str, float
        ] = {}  # The constants that cannot be overrides, by name and id.
        self.warnings: list[tuple[str, str, str]] = []  # The text that each is about, it, and help.
        self.has_split_arrays = False
        self.callees: dict[int, Callee] = {}
        # A declaration that WGSL cannot say does no harm until something uses it.
        self.refusals: dict[int, Refusal] = {}

        self.local_names: set[str] = set()  # A later declaration must not be hidden by one.
        self.names = Names(avoided=self.local_names)
        self.declarations: list[str] = []
        self.helpers: dict[str, str] = {}  # Their names, by what they were meant to be.
        self.extensions: dict[str, None] = {}
        self.doubtful_rules: set[str] = set()  # Of uniformity, that may be broken.
        self.discarded: Symbol | None = None  # A private flag, declared if something tests it.
        self._private_bit = tree.FIRST_PRIVATE_BIT

    def missing(self, id: int, what: str) -> Refusal:
        return self.refusals.get(id) or Refusal(f"%{id} is not {what}, or not one yet")

    def type(self, id: int) -> ValueType:
        found = self.types.get(id)
        if found is None:
            raise self.missing(id, "a type")
        return found

    def pointer_type(self, id: int) -> PointerType:
        found = self.type(id)
        if not isinstance(found, PointerType):
            raise Refusal(f"%{id} is not a pointer type")
        return found

    def name_of(self, id: int, fallback: str = "") -> str:
        name = self.module.names.get(id)
        return identifier(name, fallback) if name else fallback

    def private(self, name: str, type: ValueType) -> Symbol:
        bit = self._private_bit
        self._private_bit = bit + 1 if bit + 1 < tree.FIRST_LOCAL_BIT else tree.FIRST_PRIVATE_BIT
        return Symbol(self.names.take(name), type, 1 << bit)

    def require(self, extension: Extension, what: str) -> None:
        """Enable an extension of WGSL, or refuse what needs it if the dialect lacks it."""
        if not self.dialect.offers(extension):
            raise Refusal(f"this dialect of WGSL has no {what}", dialect_hint(extension))
        if extension not in self.dialect.implicit:
            self.extensions[extension.name] = None

    def unless_relaxed(self, rule: str, reason: str) -> None:
        if rule not in self.options.relaxed:
            how = f'give --relax {rule}, or relax=["{rule}"] in Python'
            raise Refusal(reason, f"to take WGSL that may give other results, {how}")

    def discarded_flag(self) -> Term:
        if self.discarded is None:
            self.discarded = self.private("discarded", BOOL)
            self.declarations.append(f"var<private> {self.discarded.name}: bool;")
        return make.name(self.discarded)


class Body:
    """A function that is being read. With no summary, it is the module's constants."""

    def __init__(self, r: Reader, summary: FunctionUse | None, result: ValueType = VOID) -> None:
        self.r = r
        self.module = r.module
        self.summary = summary
        self.result = result
        self.out: list[Step] = []  # The block that is being written.
        self.values: dict[int, Term] = {} if summary else r.values
        self.places: dict[int, Pointee] = {}
        self.handles: dict[int, HandleValue] = {}
        self.built_ins: dict[str, Term] = {}  # Parameters, by SPIR-V's names.
        self.outputs: list[Assign] = []  # What an entry point does before it returns `returned`.
        self.returned = NOTHING

        self.depth = 0  # Of statements.
        self.loops = 0  # Around the instruction at hand.
        self.is_continuing = False
        self.returns = 0  # So far.
        self.discards: list[list[Step]] = []  # Blocks that end in one, and do not return.
        self.reads = 0
        self.writes = 0
        self.rules: set[str] = set()
        self._bit = tree.FIRST_LOCAL_BIT

    def value(self, id: int) -> Term:
        found = self.values.get(id) or self.r.values.get(id)
        if found is None:
            raise self.r.missing(id, "a value")
        return found

    def place(self, id: int) -> Pointee:
        found = self.places.get(id) or self.r.places.get(id)
        if found is None:
            raise self.r.missing(id, "a pointer that WGSL can follow")
        return found

    def handle(self, id: int) -> HandleValue:
        found = self.handles.get(id) or self.r.handles.get(id)
        if found is None:
            raise self.r.missing(id, "an image or a sampler that WGSL can follow")
        return found

    def next_bit(self) -> int:
        bit = self._bit
        self._bit = bit + 1 if bit + 1 < tree.BITS else tree.FIRST_LOCAL_BIT
        return 1 << bit

    def variable(self, name: str, type: ValueType) -> Symbol:
        is_made_up = name in _MADE_UP_NAMES
        variable = Symbol(name, type, self.next_bit(), True)
        variable.is_temporary = is_made_up
        return variable

    def emit(self, statement: Step) -> None:
        if self.summary is None:
            raise Refusal("WGSL cannot do this with overrides")
        self.r.work.spend(1)
        self.reads |= statement.value.reads
        self.writes |= statement.value.writes
        self.out.append(statement)

    def assign(self, target: Term, value: Term) -> None:
        self.writes |= make.written_by(target)
        self.emit(Assign(target, value))

    def hold(self, value: Term, name: str = "") -> Term:
        """Work it out here, and give what stands for it. It goes back in place if it can."""
        if self.summary is None:
            return value
        variable = Symbol(name, value.type, 0, True)
        variable.is_temporary = not name
        variable.is_result = variable.is_set_first = True
        held = make.name(variable)
        self.emit(Assign(held, value))
        return held

    def hold_parts(self, type: ValueType, parts: list[Term]) -> Term:
        """A composite that need never be made, if only its parts are used."""
        whole = make.construct(type, parts)
        if self.summary is None or whole.is_constant or whole.form != tree.CONSTRUCT:
            return whole
        if type.is_vector:
            parts = [make.component(part, i) for part in parts for i in range(part.type.count)]
        held = self.hold(whole)
        assert held.variable is not None
        held.variable.parts = parts
        return held

    def define(self, at: SpirvInstruction, value: Term) -> None:
        if value.type is not self.r.type(at.type):
            raise Refusal("the result's type does not fit the operands")
        is_at_hand = not value.reads and make.is_path(value)
        name = self.r.name_of(at.result)
        self.values[at.result] = value if is_at_hand and not name else self.hold(value, name)

    def returning(self, value: Term) -> list[Step]:
        """With no value, a function that must have one returns zero."""
        self.returns += 1
        self.r.work.spend(len(self.outputs))
        if value is NOTHING:
            value = self.returned if self.result is VOID else make.zero(self.result)
        copies: list[Step] = [Assign(each.target, each.value) for each in self.outputs]
        return [*copies, Jump("return", value)]

    def stop_after_discards(self) -> None:
        """What comes next must not be reached by an invocation that was killed."""
        for block in self.discards:
            block += self.returning(NOTHING)
        self.discards.clear()

    def note_rule(self, rule: str) -> None:
        """A call needs uniform control flow. It surely has that before any branch."""
        self.rules.add(rule)
        if self.depth or self.returns:
            self.r.doubtful_rules.add(rule)
