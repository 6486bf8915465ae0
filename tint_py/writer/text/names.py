"""Turns WGSL's names into identifiers that clash with nothing."""

from __future__ import annotations

from tint_py.core.annotations import Final

_LONGEST: Final = 200  # WebGL allows 1,024 characters, and GLSL's compilers add to a name.
# In place of an index among the scoped names.
_FOR_GOOD: Final = -1
_RELEASED: Final = -2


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
        self.scoped: Final[list[str]] = []
        # Each name that has been given out, with its last index in `scoped`.
        self.given: Final[dict[str, int]] = {}
        self.numbers: dict[str, int] = {}  # The last that each stem was given.

    def take(self, wanted: str) -> str:
        """Until the block ends."""
        name = self._first_free(self._legal("v" if self.is_hidden else wanted), False)
        self.given[name] = len(self.scoped)
        self.scoped.append(name)
        return name

    def keep(self, wanted: str, is_public: bool = False) -> str:
        """For good, so it must differ even from those whose blocks have ended."""
        is_hidden = self.is_hidden and not is_public
        name = self._first_free(self._legal("g" if is_hidden else wanted), True)
        self.avoid(name)
        return name

    def avoid(self, name: str) -> None:
        self.given[name] = _FOR_GOOD

    def release(self, count: int) -> None:
        """Free all but the first `count` of the scoped names."""
        if len(self.scoped) > count:
            del self.scoped[count:]

    def release_one(self, name: str) -> None:
        self.given[name] = _RELEASED

    def _is_taken(self, name: str, is_for_good: bool) -> bool:
        index = self.given.get(name)
        if index is None:
            return False
        is_in_scope = 0 <= index < len(self.scoped) and self.scoped[index] == name
        return is_for_good or is_in_scope or index == _FOR_GOOD

    def _first_free(self, stem: str, is_for_good: bool) -> str:
        name = stem
        if self._is_taken(name, is_for_good):
            stem = stem.rstrip("_")
            number = self.numbers.get(stem, 0)
            while self._is_taken(name, is_for_good) or name in self.reserved:
                number += 1
                name = f"{stem}_{number}"
            self.numbers[stem] = number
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
