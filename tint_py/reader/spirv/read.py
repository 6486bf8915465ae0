"""The steps from a module's bytes to WGSL. The caller checks that text like any other."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import NOWHERE, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import Dialect
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvModule, parse
from tint_py.reader.spirv.printing.names import identifier
from tint_py.reader.spirv.translating.context import Reader, ReadOptions
from tint_py.reader.spirv.translating.declarations import read_declarations
from tint_py.reader.spirv.translating.functions import STAGES, read_entry_point, read_function
from tint_py.reader.spirv.translating.inexact import refuse_what_is_inexact
from tint_py.reader.spirv.translating.interface import declare_varyings
from tint_py.reader.spirv.translating.variables import declare_variables
from tint_py.reader.wgsl.read import read
from tint_py.resolver.resolve import resolve


def read_spirv(data: bytes, options: ReadOptions) -> str:
    module, strict = SpirvModule(), options.dialect.without_leniencies()
    try:
        parse(module, data)
        r = Reader(module, len(data), options)
        text = _translated(r)
        if r.has_added_barrier and _is_refused(text, sorted(r.doubtful_rules), strict):
            r = Reader(module, len(data), options)
            r.may_add_barriers = False
            text = _translated(r)
    except Refusal as refusal:
        where = module.whereabouts()
        message = f"{refusal.reason} ({where})" if where else refusal.reason
        raise error(Span(NOWHERE, NOWHERE), message).help(refusal.help) from None
    rules = sorted(r.doubtful_rules)
    broken = [
        rule for rule in rules if _is_refused(text, [off for off in rules if off != rule], strict)
    ]
    return "".join([f"diagnostic(off, {rule});\n" for rule in broken]) + text


def _translated(r: Reader) -> str:
    module = r.module
    names = []
    for entry in module.entry_points:  # Their names come first, since the host needs them.
        module.at = entry.declaration
        if entry.model not in STAGES:
            raise Refusal(f"WGSL has no {entry.model} stage")
        names.append(r.names.take(identifier(entry.name, "main")))
    read_declarations(r)
    refuse_what_is_inexact(r)
    declare_variables(r)
    varyings = declare_varyings(r)
    for summary in r.survey.functions.values():
        if summary.is_called:
            read_function(r, summary)
    for index, entry in enumerate(module.entry_points):
        read_entry_point(r, entry, names[index], varyings)
    enabled = [f"enable {extension};" for extension in r.extensions]
    return "\n".join(enabled + r.declarations) + "\n"


def _is_refused(text: str, rules_off: list[str], dialect: Dialect) -> bool:
    """Only WGSL's own analysis can tell whether control flow is uniform enough for it."""
    sources = Sources([("", text)])
    try:
        resolve(read(sources), sources.length, rules_off, Report(), dialect)
    except ShaderError:
        return True
    return False
