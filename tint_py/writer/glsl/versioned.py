"""A language that comes in two lines of versions, and refuses what its own lacks."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Problem, ShaderError
from tint_py.core.glsl_versions import NEVER, GlslVersion, Since
from tint_py.ir import nodes as ir
from tint_py.writer.glsl.words import GLSL_WORDS
from tint_py.writer.text.language import Language, TextSettings


class VersionTooLow(ShaderError):
    def __init__(self, problems: list[Problem], since: Since) -> None:
        super().__init__(problems)
        self.since = since


class Versioned(Language):
    def __init__(self, shader: ir.Shader, settings: TextSettings, version: GlslVersion) -> None:
        Language.__init__(self, shader, settings, GLSL_WORDS)
        self.version = version
        self.written_twins: dict[str, str] = {}  # For each image that is declared twice.
        self.compared_at_level_0: dict[str, bool] = {}  # For each unit of an array of cubes.
        self.source.language, self.source.version = "glsl", version.name

    def require(self, since: Since, what: str) -> None:
        if not self.version.has(since):
            least = f"{since.desktop}" if since.es == NEVER else f"{since.es} es or {since.desktop}"
            message = f"GLSL {self.version.name} does not have {what}: it takes at least {least}"
            raise VersionTooLow(self.refusal(message).problems, since)
