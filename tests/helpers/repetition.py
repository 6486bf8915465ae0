"""Builds long and deep sources."""


def each(template, count, separator="\n"):
    """The template with `#` as each number from 1 to `count`, and `$` as the number before."""
    numbers = range(1, count + 1)
    return separator.join(template.replace("#", str(n)).replace("$", str(n - 1)) for n in numbers)


def nest(opening, count, middle, closing):
    return opening * count + middle + closing * count
