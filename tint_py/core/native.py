"""What tells mypyc how to lay out a value. At run time these do nothing.

`i64` and the narrower types make an integer the machine's own, and are for those known to be
small, such as offsets and ids. Where one meets a plain `int` in `a if c else b`, both are boxed.

`@mypyc_attr(acyclic=True)` hides a class's objects from the cycle collector.
`docs/freeing.md` has the rules that follow. `free_list_len=1` keeps the last one that was freed for
the next that is made, which suits a class whose objects mostly replace one another.

Compiled code must not apply `*`, `//` or `%` to two `int`s. On large ones CPython looks for
signals, and mypyc takes a KeyboardInterrupt there for a lack of memory, and aborts the process.
Make one operand an `i64` if the result fits, and else call `operator.mul` or `divmod`.
`setup.py` refuses code that breaks this rule.

The real ones are in `mypy_extensions`, which only a build needs.

Compiled code writes into librt's writers with no call and no object. The pure build has the
stand-ins below, and so needs no C at all. librt's `vec` is not used, since it imports `typing`.
"""

from tint_py.core.annotations import TYPE_CHECKING

if TYPE_CHECKING:
    from librt.strings import BytesWriter as BytesWriter
    from librt.strings import StringWriter as StringWriter
    from librt.strings import read_i64_le as read_i64_le
    from librt.strings import write_f32_le as write_f32_le
    from librt.strings import write_u32_le as write_u32_le
    from mypy_extensions import i16 as i16
    from mypy_extensions import i32 as i32
    from mypy_extensions import i64 as i64
    from mypy_extensions import mypyc_attr as mypyc_attr
    from mypy_extensions import u32 as u32
else:
    i16 = i32 = i64 = u32 = int

    def mypyc_attr(**_):
        return lambda cls: cls

    class BytesWriter(bytearray):
        write = bytearray.extend

        def getvalue(self):
            return bytes(self)

        def truncate(self, size):
            del self[size:]

    class StringWriter(list):
        write = list.append

        def append(self, code):
            self.write(chr(code))

        def getvalue(self):
            return "".join(self)

    def read_i64_le(data, index):
        return int.from_bytes(data[index : index + 8], "little", signed=True)

    def write_u32_le(writer, word):
        writer += word.to_bytes(4, "little")

    def write_f32_le(writer, number):
        from struct import pack  # The compiled build imports this file too.

        writer += pack("<f", number)
