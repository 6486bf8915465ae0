"""Turns any text into an identifier that C and C++ both take."""

from __future__ import annotations

import re
from typing import Final

# Keywords up to C23 and C++26, what <assert.h>, <stddef.h> and <stdint.h> declare, and the macros
# that GCC and Clang predefine.
_RESERVED_WORDS: Final = frozenset(
    """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue contract_assert decltype default defined delete do double dynamic_cast else
    enum explicit export extern false float for friend goto if inline int long main mutable
    namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast
    std struct switch template this thread_local throw true try typedef typeid typename typeof
    typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
    _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Countof _Generic _Imaginary _Noreturn _Pragma
    _Static_assert _Thread_local _Accum _Fract _Sat _Nonnull _Nullable
    NDEBUG NULL assert max_align_t nullptr_t offsetof ptrdiff_t size_t i386 linux unix
    """.split()
)
_RESERVED_FORMS: Final = r"""(?x)
    u?int(_least|_fast)?(\d+|max|ptr)_t
    | (U?INT(_LEAST|_FAST)?(\d+|MAX|PTR) | PTRDIFF | SIG_ATOMIC | SIZE | WCHAR | WINT)
      _(MIN|MAX|WIDTH|C)
    | _(Float|Decimal)\d+x?
    | _[A-Z][A-Z0-9_]* | __\w*(?<!_spv)  # The compiler's own, but for the default name of an array.
"""


def c_identifier(name: str) -> str:
    """Each character that is not an ASCII letter or digit becomes an underscore."""
    return unreserved(re.sub(r"\W|^(?=\d|$)", "_", name, flags=re.ASCII))


def unreserved(identifier: str) -> str:
    """An underscore is added to a word that means something else."""
    is_reserved = identifier in _RESERVED_WORDS or re.fullmatch(_RESERVED_FORMS, identifier)
    return identifier + "_" if is_reserved else identifier
