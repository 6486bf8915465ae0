"""The steps from a module's bytes to WGSL. The caller checks that text like any other."""

from __future__ import annotations

from collections.abc import Mapping

from tint_py.core.diagnostics.problems import NOWHERE, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import Dialect
from tint_py.reader.spirv.binary import Refusal, SpirvModule, parse
from tint_py.reader.spirv.context import Reader
from tint_py.reader.spirv.declarations import read_declarations
from tint_py.reader.spirv.functions import STAGES, read_entry_point, read_function
from tint_py.reader.spirv.interface import declare_varyings
from tint_py.reader.spirv.names import identifier
from tint_py.reader.spirv.variables import declare_variables
from tint_py.reader.wgsl.read import read
from tint_py.resolver.resolve import resolve


def read_spirv(
    data: bytes,
    dialect: Dialect,
    storage_formats: Mapping[str, str],
    base_vertex: int | None,
    base_instance: int | None,
) -> str:
    module = SpirvModule()
    bases = {"BaseVertex": base_vertex, "BaseInstance": base_instance}
    r = Reader(module, len(data), dialect, storage_formats, bases)
    try:
        parse(module, data)
        _translate(r)
    except Refusal as refusal:
        where = module.whereabouts()
        message = f"{refusal.reason} ({where})" if where else refusal.reason
        raise error(Span(NOWHERE, NOWHERE), message).help(refusal.help) from None
    enabled = [f"enable {extension};" for extension in r.extensions]
    text = "\n".join(enabled + r.declarations) + "\n"
    rules = sorted(r.doubtful_rules)
    broken = [rule for rule in rules if _breaks(text, rule, rules, dialect)]
    return "".join([f"diagnostic(off, {rule});\n" for rule in broken]) + text


def _translate(r: Reader) -> None:
    module = r.module
    names = []
    for entry in module.entry_points:  # Their names come first, since the host needs them.
        module.at = entry.declaration
        if entry.model not in STAGES:
            raise Refusal(f"WGSL has no {entry.model} stage")
        names.append(r.names.take(identifier(entry.name, "main")))
    r.survey.run()
    read_declarations(r)
    declare_variables(r)
    varyings = declare_varyings(r)
    for summary in r.survey.functions.values():
        if summary.is_called:
            read_function(r, summary)
    for index, entry in enumerate(module.entry_points):
        read_entry_point(r, entry, names[index], varyings)


def _breaks(text: str, rule: str, rules: list[str], dialect: Dialect) -> bool:
    """Only WGSL's own analysis can tell whether control flow is uniform enough for it."""
    sources = Sources([("", text)])
    others = [other for other in rules if other != rule]
    try:
        resolve(read(sources), sources.length, others, Report(), dialect)
    except ShaderError:
        return True
    return False
