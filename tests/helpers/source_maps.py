"""Follows a source map with an independent library."""

import re

import web

from tint_py.reader.wgsl import tokens

WORD = re.compile(r"(?<![\w.])[^\W\d]\w*|(?<=[^\W\d]\.|[)\]]\.)\w+")
LOOK_UP = """
    import { TraceMap, originalPositionFor } from "@jridgewell/trace-mapping";
    const map = new TraceMap(input.map);
    output = input.places.map(([line, column]) => {
      const found = originalPositionFor(map, { line, column });
      const text = input.map.sourcesContent[map.resolvedSources.indexOf(found.source)];
      return { ...found, rest: text?.split(/\\r\\n?|\\n/)[found.line - 1].slice(found.column) };
    });"""


def origins(folder, written):
    """Each identifier of the text, with where the map says that it came from."""
    words, places = [], []
    for number, line in enumerate(written.text.split("\n"), 1):
        for word in WORD.finditer(line):
            if word[0] not in tokens.KINDS:
                words.append(word[0])
                places.append([number, len(line[: word.start()].encode("utf-16-le")) // 2])
    found = web.node(folder, LOOK_UP, {"map": written.source_map, "places": places})
    return list(zip(words, found, strict=True))
