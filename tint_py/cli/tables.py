"""Shows a shader's bindings, and the layout of its structures, as Rich tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tint_py import Reflection
from tint_py.cli.streams import printable

if TYPE_CHECKING:
    from tint_py.api import Binding, HostType

_NUMBER_COLUMNS = {"group", "binding", "offset", "size", "align", "stride"}
_PADDING = "(padding)"
_UNWRAPPED = 10_000  # A file or a pipe has no width to fit.


def print_bindings(reflection: Reflection, stream: TextIO, color: bool) -> None:
    console = Console(
        file=stream,
        force_terminal=color,
        color_system="standard" if color else None,
        no_color=not color,
        width=None if stream.isatty() else _UNWRAPPED,
    )
    bindings = reflection.bindings.values()
    entries = reflection.entry_points.values()
    if bindings:
        rows = [
            (b.group, b.binding, b.name, b.type, b.kind, _details(b), ", ".join(b.stages) or "none")
            for b in bindings
        ]
        _print_table(console, "Bindings", "group binding name type kind details stages", rows)
    else:
        console.print("No bindings.")
    immediates = [entry.immediate.type for entry in entries if entry.immediate]
    for struct in _structs([binding.type for binding in bindings] + immediates):
        size = f"{struct.size} bytes" if struct.size else "runtime-sized"
        title = f"\nstruct {struct.name}: {size}, aligned to {struct.align}"
        _print_table(console, title, "offset size align stride member type", _layout(struct))
    duties = [f"{entry.name}: {duty}" for entry in entries for duty in entry.host_duties]
    if duties:
        console.print(Text("\nThe host must:", "bold"))
        console.print(Text("\n".join(f"  {printable(duty)}" for duty in duties)))


def _print_table(
    console: Console, title: str, columns: str, rows: Iterable[tuple[object, ...]]
) -> None:
    table = Table(box=box.SQUARE)
    for name in columns.split():
        table.add_column(
            name, justify="right" if name in _NUMBER_COLUMNS else "left", overflow="fold"
        )
    for row in rows:
        # Rich would read a plain string as markup.
        cells = [Text("" if cell is None else printable(str(cell))) for cell in row]
        table.add_row(*cells, style="dim" if _PADDING in row else None)
    console.print(Text(title, "bold"), table)


def _details(binding: Binding) -> str:
    if binding.min_size is not None:
        least = "" if binding.type.size else "at least "
        stride = f", stride {binding.type.stride}" if binding.type.stride else ""
        return f"{binding.access}, {least}{binding.min_size} bytes{stride}"
    if binding.view_format != binding.format:
        return f"{binding.access}, bound as {binding.view_format}"
    sharing = f", combined with {binding.shares_slot_with}" if binding.shares_slot_with else ""
    return (binding.sampler_type or binding.sample_type or binding.access) + sharing


def _structs(roots: list[HostType]) -> list[HostType]:
    """Each structure that these types hold, once, outermost first."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for type in found:
        for part in [type.element] if type.element else [m.type for m in type.members.values()]:
            if part not in seen:
                seen.add(part)
                found.append(part)
    return [type for type in found if type.members]


def _layout(struct: HostType) -> Iterator[tuple[object, ...]]:
    members = list(struct.members.values())
    limits = [*(member.offset for member in members[1:]), struct.size]
    for member, limit in zip(members, limits, strict=True):
        type = member.type
        stride = None if type.kind == "vector" else type.stride
        yield member.offset, type.size, member.align, stride, member.name, type
        end = member.offset + (type.size or 0)
        if limit is not None and end < limit:
            yield end, limit - end, None, None, _PADDING, None
