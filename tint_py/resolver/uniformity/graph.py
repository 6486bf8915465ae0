"""The specification's graph, and the values that function-scope variables have as it is built.

An edge from one node to another says that the first is uniform only if the second is. Rather than
search for paths, each node carries a mask of the sources that it reaches.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span
from tint_py.core.native import i64, mypyc_attr

# Sources. The specification analyses each scope by itself; the two graphs differ only in which
# nodes lead to MayBeNonUniform, so one graph with a bit for each serves both.
VARIES_IN_WORKGROUP: Final = 1  # Or, outside compute shaders, in the draw.
VARIES_IN_SUBGROUP: Final = 2
VARIES: Final = VARIES_IN_WORKGROUP | VARIES_IN_SUBGROUP
CALL_SITE: Final = 4
# Then two bits for each parameter: its value, and the contents that it points to.
FIRST_PARAMETER_BIT: Final = 3


@mypyc_attr(acyclic=True)
class Node:
    """If `at` is set, `reason` explains that step of a failure.

    Nodes refer to each other by index, since loops make cycles. A node has edges to a `first` and a
    `second` one. Node 0 depends on nothing, so 0 also stands for "none".
    """

    def __init__(self, sources: int, first: i64, second: i64, at: Span | None, reason: str) -> None:
        self.index: i64 = 0
        self.sources = sources
        self.first = first
        self.second = second
        self.at = at
        self.reason = reason
        # The nodes that have an edge to this one, as a linked list that runs through them.
        self.dependent: i64 = 0
        self.next_dependent_of_first: i64 = 0
        self.next_dependent_of_second: i64 = 0


@mypyc_attr(acyclic=True)
class Change:
    """A variable was assigned. Until then it had the value `before`."""

    def __init__(self, slot: i64, before: Node) -> None:
        self.slot = slot
        self.before = before


class Graph:
    def __init__(self, slots: int) -> None:
        self.uniform: Final = Node(0, 0, 0, None, "")
        self.nodes: Final = [self.uniform]
        self.values: Final = [self.uniform] * slots
        # Each change to `values`. Branches are undone and joined from this log, so that they cost
        # what they change and not what is in scope.
        self.log: Final[list[Change]] = []
        self._searches = 0
        self._found_by = [0] * slots  # The last search of the log that met each slot.
        self._late: list[Node] = []  # Loop headers that gained sources when their loop was closed.

    def _add(self, node: Node) -> Node:
        node.index = len(self.nodes)
        self.nodes.append(node)
        return node

    def source(self, sources: int, at: Span | None, reason: str) -> Node:
        return self._add(Node(sources, 0, 0, at, reason))

    def step(self, target: Node, at: Span | None = None, reason: str = "") -> Node:
        return self._add(Node(target.sources, target.index, 0, at, reason))

    def both(self, a: Node, b: Node, at: Span | None = None, reason: str = "") -> Node:
        if a is b or b is self.uniform:
            return a
        if a is self.uniform:
            return b
        return self._add(Node(a.sources | b.sources, a.index, b.index, at, reason))

    def close_loop(self, header: Node, end_of_iteration: Node) -> None:
        header.second = end_of_iteration.index
        if end_of_iteration.sources & ~header.sources:
            header.sources |= end_of_iteration.sources
            self._late.append(header)

    def finish(self) -> None:
        """Spread the sources that loops carry back to the nodes that were made before that."""
        nodes, pending = self.nodes, self._late
        if pending:
            self._link_dependents()
        while pending:
            node = pending.pop()
            index = node.dependent
            while index:
                dependent = nodes[index]
                if node.sources & ~dependent.sources:
                    dependent.sources |= node.sources
                    pending.append(dependent)
                if dependent.first == node.index:
                    index = dependent.next_dependent_of_first
                else:
                    index = dependent.next_dependent_of_second

    def _link_dependents(self) -> None:
        for node in self.nodes:
            first, second = self.nodes[node.first], self.nodes[node.second]
            node.next_dependent_of_first, first.dependent = first.dependent, node.index
            if second is not first:
                node.next_dependent_of_second, second.dependent = second.dependent, node.index

    def path_to(self, start: Node, source: int) -> list[Node]:
        """The explained steps on a shortest path to a source, which the node must reach."""
        previous = {start: start}
        queue = [start]
        end = start
        for end in queue:
            if not end.first and not end.second:
                break
            for target in (self.nodes[end.first], self.nodes[end.second]):
                if target.sources & source and target not in previous:
                    previous[target] = end
                    queue.append(target)
        path = [end]
        while path[-1] is not start:
            path.append(previous[path[-1]])
        return [node for node in reversed(path) if node.at is not None]

    def assign(self, slot: i64, value: Node) -> None:
        if self.values[slot] is not value:
            self.log.append(Change(slot, self.values[slot]))
            self.values[slot] = value

    def undo(self, mark: int) -> None:
        """Give variables back the values that they had when the log was `mark` long."""
        if mark < len(self.log):
            for change in self.changes_since(mark):
                self.assign(change.slot, change.before)

    def compact(self, mark: int, joins: list[Join | None]) -> None:
        """Leave one entry for each slot, or enclosing statements would each add to those before."""
        self.log[mark:] = self.changes_since(mark)
        for join in joins:
            if join is not None:
                join.seen = min(join.seen, mark)

    def changes_since(self, mark: int) -> list[Change]:
        """The first change to each slot, which has its value at the mark."""
        self._searches += 1
        changes: list[Change] = []
        for index in range(mark, len(self.log)):
            change = self.log[index]
            if self._found_by[change.slot] != self._searches:
                self._found_by[change.slot] = self._searches
                changes.append(change)
        return changes


class Join:
    """A point that several paths lead to, where each variable may have any path's value."""

    def __init__(self, graph: Graph) -> None:
        self.graph: Final = graph
        self.start = self.seen = len(graph.log)
        self.is_reached = False
        self.joined: dict[int, Node] = {}

    def arrive(self) -> None:
        graph = self.graph
        if self.seen < len(graph.log):
            for change in graph.changes_since(self.seen):
                slot = change.slot
                earlier = self.joined.get(slot, change.before) if self.is_reached else graph.uniform
                self.joined[slot] = graph.both(earlier, graph.values[slot])
        self.seen = len(graph.log)
        self.is_reached = True

    def resume(self) -> None:
        """Carry on from the join."""
        self.graph.undo(self.start)
        for slot, value in self.joined.items():
            self.graph.assign(slot, value)
