"""The steps from a module's bytes to WGSL. The caller checks that text like any other."""

from __future__ import annotations

from typing import Final

from tint_py.core.diagnostics.problems import NOWHERE, WARNING, Problem, ShaderError, Span, error
from tint_py.core.language.dialects import NON_UNIFORMITY
from tint_py.reader.spirv.barriers import Verdict, variable_of, with_uniform_loads
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvModule, parse
from tint_py.reader.spirv.decoding.wrappers import unwrap
from tint_py.reader.spirv.printing.names import identifier
from tint_py.reader.spirv.translating.context import BARRIER_RULE, Reader, ReadOptions
from tint_py.reader.spirv.translating.declarations import note_specialisation, read_declarations
from tint_py.reader.spirv.translating.functions import STAGES, read_entry_point, read_function
from tint_py.reader.spirv.translating.inexact import refuse_what_is_inexact
from tint_py.reader.spirv.translating.interface import declare_varyings
from tint_py.reader.spirv.translating.linkage import Linkage
from tint_py.reader.spirv.translating.variables import declare_variables

# Each attempt to mend the barriers checks the whole text. They may check this many characters in
# all, on top of a few times the text.
_SPARE_CHECKING: Final = 1 << 20


class Translation:
    """The positions of the warnings are in `text`."""

    def __init__(self, r: Reader, text: str) -> None:
        self.text = text
        self.frozen = r.frozen
        self.warnings: list[Problem] = []
        start = 0
        for subject, message, help in r.warnings:
            start = text.index(subject, start)
            warning = Problem(WARNING, message, start, start + len(subject) - 1)
            self.warnings.append(warning.help(help))


def open_module(data: bytes, linkage: Linkage) -> SpirvModule:
    """Both modules of a pair are opened before either is translated."""
    module = SpirvModule()
    try:
        parse(module, data)
        unwrap(module)
        if linkage.is_pair:
            linkage.note_uses(module)
            note_specialisation(module, linkage)
    except Refusal as refusal:
        raise _positioned(refusal, module) from None
    return module


def translate(module: SpirvModule, options: ReadOptions, linkage: Linkage) -> Translation:
    try:
        r, text = _with_uniform_barriers(Reader(module, options, linkage))
    except Refusal as refusal:
        raise _positioned(refusal, module) from None
    rules = _rules(r)
    broken = [
        rule
        for rule in rules
        if Verdict(text, [off for off in rules if off != rule], r.dialect).errors
    ]
    return Translation(r, "".join([f"diagnostic(off, {rule});\n" for rule in broken]) + text)


def _positioned(refusal: Refusal, module: SpirvModule) -> ShaderError:
    where = module.whereabouts()
    message = f"{refusal.reason} ({where})" if where else refusal.reason
    return error(Span(NOWHERE, NOWHERE), message).help(refusal.help)


def _rules(r: Reader) -> list[str]:
    """Those that a directive may have to turn off."""
    return sorted(r.doubtful_rules - {BARRIER_RULE})


def _again(r: Reader, may_add_barriers: bool, steadied: list[int]) -> Reader:
    new = Reader(r.module, r.options, r.linkage)
    new.may_add_barriers, new.steadied = may_add_barriers, steadied
    return new


def _with_uniform_barriers(r: Reader) -> tuple[Reader, str]:
    """Barriers of our own are given up before anything is respelled for their sake."""
    text = _translated(r)
    if BARRIER_RULE not in r.doubtful_rules:
        return r, text
    verdict = Verdict(text, _rules(r), r.dialect)
    if verdict.errors and r.has_added_barrier:
        plain = _again(r, False, [])
        try:
            text = _translated(plain)
        except Refusal:
            at = r.module.at
            r, verdict = _mended(r, verdict)
            if verdict.errors:
                r.module.at = at
                raise
            return r, verdict.text
        r, verdict = plain, Verdict(text, _rules(plain), r.dialect)
    mended, verdict = _mended(r, verdict)
    if verdict.errors and NON_UNIFORMITY in r.dialect.leniencies:
        return r, text  # It will be used, and what was added might wait for ever.
    return mended, verdict.text


def _mended(r: Reader, verdict: Verdict) -> tuple[Reader, Verdict]:
    """The first attempt that WGSL accepts, or else the last whose errors are the module's own."""
    best, allowance = (r, verdict), _SPARE_CHECKING + (len(verdict.text) << 3)
    while verdict.errors and allowance > 0:
        loads = verdict.suspects()
        variables = [variable_of(load) for load in loads]
        names = {v.name.text for v in variables if v is not None and v.is_global}
        ids = [id for name, id in r.unsteady.items() if name in names and id not in r.steadied]
        if ids:
            r = _again(r, r.may_add_barriers, r.steadied + ids)
            try:
                text = _translated(r)
            except Refusal:
                break
        else:
            text = with_uniform_loads(verdict.text, loads)
            if text == verdict.text:
                break
        allowance -= len(text)
        verdict = Verdict(text, _rules(r), r.dialect)
        if verdict.blames_only_the_module():
            best = r, verdict
    return best


def _translated(r: Reader) -> str:
    module = r.module
    entries = []
    for entry in module.entry_points:  # Their names come first, since the host needs them.
        module.at = entry.declaration
        if entry.model not in STAGES:
            raise Refusal(f"WGSL has no {entry.model} stage")
        entries.append((entry, r.names.take(identifier(entry.name, "main"))))
    if r.linkage.is_pair:
        entries.sort(key=lambda each: each[0].model != "Fragment")
    read_declarations(r)
    refuse_what_is_inexact(r)
    declare_variables(r)
    varyings = declare_varyings(r)
    for summary in r.survey.functions.values():
        if summary.is_called:
            read_function(r, summary)
    for entry, name in entries:
        read_entry_point(r, entry, name, varyings)
    enabled = [f"enable {extension};" for extension in r.extensions]
    return "\n".join(enabled + r.declarations) + "\n"
