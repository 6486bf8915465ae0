"""A module under construction: its sections of words, its ids and its capabilities."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.native import BytesWriter, i64, mypyc_attr, u32, write_f32_le, write_u32_le
from tint_py.core.options import SPIRV_VERSIONS
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import ADDRESSING_MODEL, MEMORY_MODEL
from tint_py.writer.spirv.capabilities import CAPABILITIES, extensions_for

MAGIC: Final = 0x07230203
MAX_WORDS: Final = 0xFFFF  # In an instruction.
MAX_NAME_LENGTH: Final = 1024
ABSENT: Final = -1  # An operand that an instruction does not have.

_MAX_ID: Final = 0x3F_FFFE
_LENGTH_SHIFT: Final = 16  # An instruction's first word has its length above its opcode.
_VERSION_WORDS: Final = {"1.3": 0x0001_0300, "1.4": 0x0001_0400}
_NO_GENERATOR: Final = 0
_NO_SCHEMA: Final = 0


@mypyc_attr(acyclic=True)
class WordSection:
    """Words, kept as bytes. In the compiled build, writing one makes no object."""

    def __init__(self) -> None:
        self.buffer: Final = BytesWriter()

    def emit(
        self,
        opcode: i64,
        a: i64 = ABSENT,
        b: i64 = ABSENT,
        c: i64 = ABSENT,
        d: i64 = ABSENT,
        more: i64 = 0,
    ) -> None:
        """Write an instruction with its first operands. The caller appends `more` words to it."""
        buffer = self.buffer
        given = i64(a >= 0) + i64(b >= 0) + i64(c >= 0) + i64(d >= 0)
        write_u32_le(buffer, u32((1 + given + more) << _LENGTH_SHIFT | opcode))
        if given > 0:
            write_u32_le(buffer, u32(a))
        if given > 1:
            write_u32_le(buffer, u32(b))
        if given > 2:
            write_u32_le(buffer, u32(c))
        if given > 3:
            write_u32_le(buffer, u32(d))

    def append(self, word: i64) -> None:
        write_u32_le(self.buffer, u32(word))

    def bits_of(self, number: float) -> i64:
        """Of an f32. Writing it and taking it off again makes no object, as `struct` would."""
        buffer = self.buffer
        end = len(buffer)
        write_f32_le(buffer, number)
        bits: i64 = 0
        for index in range(i64(4)):
            bits |= i64(buffer[end + index]) << 8 * index
        buffer.truncate(end)
        return bits

    def half_bits_of(self, number: float) -> i64:
        """Of an f16, from those of the f32 that has the same value."""
        bits, size = self.bits_of(number), abs(number)
        sign = bits >> 16 & 0x8000
        if size < 2.0**-14:  # It is subnormal.
            return sign | i64(size * 2.0**24)
        return sign | (bits >> 13 & 0x3FFFF) - (127 - 15 << 10)

    def extend(self, words: list[int]) -> None:
        for word in words:
            write_u32_le(self.buffer, word)

    def append_string(self, text: bytes) -> None:
        """It ends with a zero byte, and as many more as fill its last word."""
        buffer = self.buffer
        buffer.write(text)
        write_u32_le(buffer, 0)
        buffer.truncate(len(buffer) & ~3)


def words_in(text: bytes) -> i64:
    return len(text) // 4 + 1


class Sections:
    def __init__(self, keep_names: bool, asked_version: str | None) -> None:
        self.asked_version = asked_version
        self.version = asked_version or SPIRV_VERSIONS[0]
        self.keep_names = keep_names
        self.has_vulkan_model = False  # Cooperative matrices need that memory model.
        self.bound: i64 = 1
        self.position: i64 = 0  # Of the statement being written, for errors.
        self.capabilities = [CAPABILITIES["Shader"]]
        self.entry_points: Final = WordSection()
        self.execution_modes: Final = WordSection()
        self.sources: Final = WordSection()
        self.names: Final = WordSection()
        self.decorations: Final = WordSection()
        self.declarations: Final = WordSection()
        self.functions: Final = WordSection()
        self._glsl: i64 = 0

    def new_id(self) -> i64:
        self.bound += 1
        return self.bound - 1

    def check_limit(self, count: i64, limit: i64, what: str) -> None:
        if count > limit:
            raise error(
                Span(self.position, self.position + 1), f"SPIR-V allows at most {limit} {what}"
            )

    def check_length(self, operands: i64) -> None:
        """Needed only where no limit of `core/limits.py` bounds an instruction."""
        self.check_limit(1 + operands, MAX_WORDS, "words in an instruction")

    def require(self, name: str) -> None:
        capability = CAPABILITIES[name]
        if capability not in self.capabilities:
            if capability.version > self.version:  # They have one digit after the point.
                if self.asked_version is not None:
                    message = f"this needs SPIR-V {capability.version}, for the capability {name}"
                    raise error(Span(self.position, self.position + 1), message)
                self.version = capability.version
            self.capabilities.append(capability)

    def extensions(self) -> list[str]:
        return extensions_for(self.capabilities, self.version)

    def name(self, id: i64, name: str, member: i64 = ABSENT) -> None:
        if self.keep_names and len(name) > 0:
            text = (name if len(name) <= MAX_NAME_LENGTH else name[:MAX_NAME_LENGTH]).encode()
            opcode = op.OpName if member == ABSENT else op.OpMemberName
            self.names.emit(opcode, id, member, more=words_in(text))
            self.names.append_string(text)

    def decorate(self, id: i64, decoration: i64, value: i64 = ABSENT) -> None:
        self.decorations.emit(op.OpDecorate, id, decoration, value)

    def decorate_member(self, id: i64, index: i64, decoration: i64, value: i64 = ABSENT) -> None:
        self.decorations.emit(op.OpMemberDecorate, id, index, decoration, value)

    def glsl(self) -> i64:
        """The id of the extended instruction set."""
        if not self._glsl:
            self._glsl = self.new_id()
        return self._glsl

    def to_bytes(self) -> bytes:
        self.check_limit(self.bound, _MAX_ID, "ids in a module")
        head = WordSection()
        head.extend([MAGIC, _VERSION_WORDS[self.version], _NO_GENERATOR, self.bound, _NO_SCHEMA])
        for capability in self.capabilities:
            head.emit(op.OpCapability, capability.number)
        for extension in self.extensions():
            head.emit(op.OpExtension, more=words_in(extension.encode()))
            head.append_string(extension.encode())
        if self._glsl:
            name = b"GLSL.std.450"
            head.emit(op.OpExtInstImport, self._glsl, more=words_in(name))
            head.append_string(name)
        model = MEMORY_MODEL["Vulkan" if self.has_vulkan_model else "GLSL450"]
        head.emit(op.OpMemoryModel, ADDRESSING_MODEL["Logical"], model)
        sections = [head, self.entry_points, self.execution_modes, self.sources, self.names]
        sections += [self.decorations, self.declarations, self.functions]
        return b"".join([section.buffer.getvalue() for section in sections])
