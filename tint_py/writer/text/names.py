"""Turns WGSL's names into identifiers that clash with nothing."""

from __future__ import annotations

from tint_py.core.annotations import Final

_LONGEST: Final = 200  # WebGL allows 1,024 characters, and GLSL's compilers add to a name.


class Prefixes:
    """Kept by their first letters, since `startswith` is slow to try many."""

    def __init__(self, prefixes: list[str]) -> None:
        self.by_initial = [[p for p in prefixes if ord(p[0]) == code] for code in range(128)]

    def start(self, name: str) -> bool:
        return any(name.startswith(prefix) for prefix in self.by_initial[ord(name[0])])


class Vocabulary:
    """A member must avoid `keywords` and the macros that start with `prefixes`. The rest must also
    avoid the `library`, or they would hide what the text calls."""

    def __init__(self, keywords: list[str], library: list[str], prefixes: str) -> None:
        self.keywords = frozenset(keywords)
        self.all = frozenset(keywords + library)
        self.prefixes = Prefixes(prefixes.split())


class Identifiers:
    """One scope after another. A name is free again when its block ends."""

    def __init__(self, reserved: frozenset[str], prefixes: Prefixes, is_hidden: bool) -> None:
        self.reserved = reserved
        self.prefixes = prefixes
        self.is_hidden = is_hidden  # The source's names are not to be seen.
        self.visible: set[str] = set()
        self.scoped: list[str] = []
        self.ever: set[str] = set()
        self.numbers: dict[str, int] = {}  # The last that each stem was given.

    def take(self, wanted: str) -> str:
        """Until the block ends."""
        name = self._first_free(self._legal("v" if self.is_hidden else wanted), self.visible)
        self.scoped.append(name)
        return name

    def keep(self, wanted: str, is_public: bool = False) -> str:
        """For good, so it must differ even from those whose blocks have ended."""
        is_hidden = self.is_hidden and not is_public
        return self._first_free(self._legal("g" if is_hidden else wanted), self.ever)

    def release(self, count: int) -> None:
        """Free all but the first `count` of the scoped names."""
        while len(self.scoped) > count:
            self.visible.discard(self.scoped.pop())

    def release_one(self, name: str) -> None:
        self.visible.discard(name)

    def _first_free(self, stem: str, taken: set[str]) -> str:
        name = stem
        if name in taken:
            stem = stem.rstrip("_")
            number = self.numbers.get(stem, 0)
            while name in taken or name in self.reserved:
                number += 1
                name = f"{stem}_{number}"
            self.numbers[stem] = number
        self.visible.add(name)
        self.ever.add(name)
        return name

    def _legal(self, name: str) -> str:
        if not name.isascii():
            name = "".join([c if c.isascii() else f"u{ord(c):04X}" for c in name[:_LONGEST]])
        # C++ and GLSL reserve two underscores in a row, and C++ one at the start.
        if not 0 < len(name) <= _LONGEST or ord(name[0]) == ord("_"):
            name = name[:_LONGEST].lstrip("_")
        while "__" in name:
            name = name.replace("__", "_")
        if not name or ord(name[0]) <= ord("9") or self.prefixes.start(name):
            name = "v_" + name
        return name + "_" if name in self.reserved else name
