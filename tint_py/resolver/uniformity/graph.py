"""The specification's graph, and the values that function-scope variables have as it is built.

An edge from one node to another says that the first is uniform only if the second is. Rather than
search for paths, each node carries a mask of the sources that it reaches.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.problems import Span

# Sources. The specification analyses each scope by itself; the two graphs differ only in which
# nodes lead to MayBeNonUniform, so one graph with a bit for each serves both.
VARIES_IN_WORKGROUP: Final = 1  # Or, outside compute shaders, in the draw.
VARIES_IN_SUBGROUP: Final = 2
VARIES: Final = VARIES_IN_WORKGROUP | VARIES_IN_SUBGROUP
CALL_SITE: Final = 4
# Then two bits for each parameter: its value, and the contents that it points to.
FIRST_PARAMETER_BIT: Final = 3


class Node:
    """If `at` is set, `reason` explains that step of a failure."""

    def __init__(
        self, sources: int, edges: list[Node], at: Span | None = None, reason: str = ""
    ) -> None:
        self.sources = sources
        self.edges = edges
        self.at = at
        self.reason = reason


class Graph:
    def __init__(self, slots: int) -> None:
        self.nodes: list[Node] = []
        self.uniform = self.source(0, None, "")
        self.values = [self.uniform] * slots
        # Each change to `values`: the slot and the value that it had. Branches are undone and
        # joined from this log, so that they cost what they change and not what is in scope.
        self.log: list[tuple[int, Node]] = []
        self.loop_headers: list[Node] = []
        self._has_late_sources = False

    def source(self, sources: int, at: Span | None, reason: str) -> Node:
        node = Node(sources, [], at, reason)
        self.nodes.append(node)
        return node

    def step(self, target: Node, at: Span | None = None, reason: str = "") -> Node:
        node = Node(target.sources, [target], at, reason)
        self.nodes.append(node)
        return node

    def both(self, a: Node, b: Node, at: Span | None = None, reason: str = "") -> Node:
        if a is b or b is self.uniform:
            return a
        if a is self.uniform:
            return b
        node = Node(a.sources | b.sources, [a, b], at, reason)
        self.nodes.append(node)
        return node

    def close_loop(self, header: Node, end_of_iteration: Node) -> None:
        header.edges.append(end_of_iteration)
        self.loop_headers.append(header)
        if end_of_iteration.sources & ~header.sources:
            self._has_late_sources = True

    def finish(self) -> None:
        """Spread the sources that loops carry back to nodes that were made before them."""
        if not self._has_late_sources:
            return
        dependents: dict[Node, list[Node]] = {}
        for node in self.nodes:
            for target in node.edges:
                dependents.setdefault(target, []).append(node)
        pending = self.nodes[::-1]
        while pending:
            node = pending.pop()
            if node in dependents:
                for dependent in dependents[node]:
                    if node.sources & ~dependent.sources:
                        dependent.sources |= node.sources
                        pending.append(dependent)

    def assign(self, slot: int, value: Node) -> None:
        self.log.append((slot, self.values[slot]))
        self.values[slot] = value

    def undo(self, mark: int) -> None:
        """Give variables back the values that they had when the log was `mark` long."""
        if mark < len(self.log):
            for slot, value in self.changes_since(mark).items():
                if self.values[slot] is not value:
                    self.assign(slot, value)

    def compact(self, mark: int, joins: list[Join | None]) -> None:
        """Leave one entry for each slot, or enclosing statements would each add to those before."""
        changes = self.changes_since(mark)
        del self.log[mark:]
        self.log.extend(changes.items())
        for join in joins:
            if join is not None:
                join.seen = min(join.seen, mark)

    def changes_since(self, mark: int) -> dict[int, Node]:
        """The slots that changed, each with its value at the mark."""
        earliest: dict[int, Node] = {}
        for index in range(len(self.log) - 1, mark - 1, -1):
            slot, value = self.log[index]
            earliest[slot] = value
        return earliest


class Join:
    """A point that several paths lead to, where each variable may have any path's value."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.start = self.seen = len(graph.log)
        self.is_reached = False
        self.joined: dict[int, Node] = {}

    def arrive(self) -> None:
        graph = self.graph
        if self.seen < len(graph.log):
            for slot, before in graph.changes_since(self.seen).items():
                earlier = self.joined.get(slot, before) if self.is_reached else graph.uniform
                self.joined[slot] = graph.both(earlier, graph.values[slot])
        self.seen = len(graph.log)
        self.is_reached = True

    def resume(self) -> None:
        """Carry on from the join."""
        self.graph.undo(self.start)
        for slot, value in self.joined.items():
            if self.graph.values[slot] is not value:
                self.graph.assign(slot, value)


def path_to(start: Node, source: int) -> list[Node]:
    """The explained steps on a shortest path to a source, which the node must reach."""
    previous = {start: start}
    queue = [start]
    end = start
    for end in queue:
        if not end.edges:
            break
        for target in end.edges:
            if target.sources & source and target not in previous:
                previous[target] = end
                queue.append(target)
    path = [end]
    while path[-1] is not start:
        path.append(previous[path[-1]])
    return [node for node in reversed(path) if node.at is not None]
