"""The compiler's intermediate forms, as text for people to read."""

from __future__ import annotations

from typing import Any, Literal

from tint_py import driver
from tint_py.api import Includes, Overrides, named_sources, override_values, run
from tint_py.core.options import Options
from tint_py.ir import nodes as ir
from tint_py.resolver.program import Program


def dump(
    source: str,
    form: Literal["ast", "ir", "passes"],
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    **options: Any,
) -> str:
    """Print the resolved tree, the final IR, or the IR after lowering and after each pass.

    The keywords are those of `compile`. The text may change between releases.
    """
    from tint_py.inspector.tree import print_tree
    from tint_py.ir.printer import print_module

    if form not in ("ast", "ir", "passes"):
        raise ValueError(f"form must be 'ast', 'ir' or 'passes', not {form!r}")
    sources = named_sources(source, filename, includes)
    settings, values = Options(**options), override_values(overrides)
    steps: list[str] = []

    def observe(name: str, module: ir.Module) -> None:
        if form == "passes":
            steps.append(f"// After {name}\n{print_module(module)}")

    def finish(program: Program) -> str:
        if form == "ast":
            return print_tree(program, sources)
        module = driver.lower_pipeline(program, sources, entry_point, values, settings)
        driver.legalize(module, settings, observe)
        return "\n".join(steps) or print_module(module)

    return str(run(sources, parser, finish)[0])
