"""Expressions, statements and scopes."""

from bisect import bisect_right, insort
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from enclint.syntax.unit import Unit

by_start = attrgetter("start")


class TypeName(NamedTuple):
    """A type as it is written. An array's name ends in `[]`."""

    name: str
    arguments: tuple["TypeName", ...] = ()
    start: int = -1
    end: int = -1


class Node:
    __slots__ = ("end", "fact", "parent", "scope", "start")

    def __init__(self, start: int, end: int, scope: "Block") -> None:
        self.start = start
        self.end = end
        self.scope = scope
        self.parent: Node | None = None
        self.fact: Any = None  # Inference's cache.

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end


class Constant(Node):
    """A literal. `value` is a string's text with its escapes read; otherwise it is the literal as written."""

    __slots__ = ("type", "value")

    def __init__(self, start: int, end: int, scope: "Block", type: str, value: str) -> None:
        Node.__init__(self, start, end, scope)
        self.type = type
        self.value = value


class Name(Node):
    __slots__ = ("is_bound", "name", "variable")

    def __init__(self, start: int, end: int, scope: "Block", name: str) -> None:
        Node.__init__(self, start, end, scope)
        self.name = name
        # The cache of `analysis/variables.py`.
        self.variable: Variable | None = None
        self.is_bound = False


class Entry(Node):
    """The value that a variable is given from outside: a parameter's argument, or what others put in a field."""

    __slots__ = ("variable",)

    def __init__(self, variable: "Variable") -> None:
        Node.__init__(self, variable.start, variable.start + len(variable.name), variable.scope)
        self.variable = variable


class Imported(Node):
    """The value that Python's `import` assigns."""

    __slots__ = ("name",)

    def __init__(self, start: int, end: int, scope: "Block", name: str) -> None:
        Node.__init__(self, start, end, scope)
        self.name = name


GroupKind = Literal["choice", "sum", "text", "list", "map", "element", "unpack", "other"]


class Group(Node):
    """Parts, and how the value comes from them.

    choice: it is one of them (parentheses, a ternary, `or`). sum: they are joined by `+`. text: they are pieces
    of a string. list, map: they are its items. element: it is an item of the first or, with the detail `:`, a slice.
    unpack: the others are assignments of the first one's items. other: `detail` is the operator.
    """

    __slots__ = ("detail", "kind", "parts", "type")

    def __init__(
        self, start: int, end: int, scope: "Block", kind: GroupKind, parts: list[Node], type: TypeName | None = None
    ) -> None:
        Node.__init__(self, start, end, scope)
        self.kind = kind
        self.parts = parts
        self.type = type
        self.detail = ""
        for part in parts:
            part.parent = self


class Keyword(Node):
    """A named argument, or a map's entry. What is spread from a collection is named `*`."""

    __slots__ = ("name", "value")

    def __init__(self, start: int, end: int, scope: "Block", name: str, value: Node) -> None:
        Node.__init__(self, start, end, scope)
        self.name = name
        self.value = value
        value.parent = self


Form = Literal["method", "new", "property", "operator", "cast", "reference"]


class Call(Node):
    """Anything that may run an API: `f(x)`, `new T(x)`, `x.text`, `x << y`, `(char) x`, `T::f`."""

    __slots__ = (
        "arguments",
        "form",
        "name",
        "name_end",
        "name_start",
        "parens",
        "receiver",
        "spread",
        "trailing",
        "type",
    )

    def __init__(
        self,
        start: int,
        end: int,
        scope: "Block",
        form: Form,
        name: str,
        name_span: tuple[int, int],
        receiver: Node | None,
        arguments: list[Node],
    ) -> None:
        Node.__init__(self, start, end, scope)
        self.form = form
        self.name = name
        self.name_start, self.name_end = name_span
        self.receiver = receiver
        self.arguments = arguments
        self.type: TypeName | None = None  # Of `new` or a cast.
        self.parens: tuple[int, int] | None = None
        self.trailing = 0  # How many of the arguments are closures written after the others.
        self.spread = False  # Groovy's `*.`
        scope.unit.nodes[self.name_start] = self
        if receiver:
            receiver.parent = self
        for argument in arguments:
            argument.parent = self

    @property
    def assignment(self) -> "Assign | None":
        return self.parent if isinstance(self.parent, Assign) and self.parent.target is self else None

    @property
    def operands(self) -> list[Node]:
        """The arguments or, for a property that is set, the new value."""
        assignment = self.assignment if self.form == "property" else None
        return [assignment.value] if assignment else self.arguments

    @property
    def span(self) -> tuple[int, int]:
        """What a finding underlines."""
        start = self.start if self.form == "new" else self.name_start
        return start, self.parens[1] + 1 if self.parens else self.name_end


class Assign(Node):
    __slots__ = ("operator", "target", "value")

    def __init__(self, start: int, end: int, scope: "Block", target: Node, value: Node, operator: str = "=") -> None:
        Node.__init__(self, start, end, scope)
        self.target = target
        self.value = value
        self.operator = operator
        target.parent = value.parent = self


StatementKind = Literal["expression", "declaration", "return", "result", "throw", "break", "continue", "jump", "other"]


class Statement(Node):
    """A `result` is a last expression whose value is returned. A `jump` is a `break` or `continue` with a label."""

    __slots__ = ("kind", "parts")

    def __init__(self, start: int, end: int, scope: "Block", kind: StatementKind, parts: list[Node]) -> None:
        Node.__init__(self, start, end, scope)
        self.kind = kind
        self.parts = parts
        self.parent = scope
        if scope.statements and scope.statements[-1].start > start:
            insort(scope.statements, self, key=by_start)
        else:
            scope.statements.append(self)
        for part in parts:
            part.parent = self


VariableKind = Literal["local", "parameter", "receiver", "field"]
"""A `receiver` is a parameter that holds the object itself, as Python's `self` does."""


class Variable:
    __slots__ = ("default", "entry", "kind", "modifiers", "name", "scope", "start", "type")

    def __init__(self, name: str, start: int, scope: "Block", kind: VariableKind, type: TypeName | None) -> None:
        self.name = name
        self.start = start
        self.scope = scope
        self.kind = kind
        self.type = type
        self.modifiers = ""
        self.default: Node | None = None  # Of a parameter.
        self.entry = Entry(self)


class Deferred:
    """A span that is lowered only when something in it is needed."""

    __slots__ = ("end", "inner", "start")

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end
        self.inner: Sequence[Deferred] | None = None

    def open(self) -> Sequence["Deferred"]:
        """Returns the parts of it that are still put off."""
        if self.inner is None:
            self.inner = ()
            self.inner = self.lower()
        return self.inner

    def lower(self) -> Sequence["Deferred"]:
        raise NotImplementedError


def part_at(parts: Sequence[Deferred], offset: int) -> Deferred | None:
    index = bisect_right(parts, offset, key=by_start) - 1
    return parts[index] if index >= 0 and offset < parts[index].end else None


class Block(Node):
    __slots__ = (
        "bare",
        "catches",
        "function",
        "loop",
        "outer",
        "owner",
        "put_off",
        "shares_scope",
        "statements",
        "unit",
        "variables",
    )

    def __init__(self, start: int, end: int, outer: "Block") -> None:
        Node.__init__(self, start, end, outer)
        self.outer: Block | None = outer
        self.unit: Unit = outer.unit
        self.function: Function | None = outer.function
        self.owner: Class | None = outer.owner
        self.loop: Block | None = outer.loop
        self.statements: list[Statement] = []
        self.variables: dict[str, Variable] = {}
        self.catches: list[TypeName] | None = None  # Set on the body of a `try`.
        self.put_off: list[Deferred] = []  # Its own statements, of which `statements` has those lowered so far.
        self.shares_scope = False  # What it declares belongs to the block around it, as in a `case`.
        self.bare = False  # It has room for one statement only.
        insort(self.unit.blocks, self, key=by_start)

    def open(self) -> None:
        """Lowers all its own statements. The blocks inside them may still be put off."""
        while self.put_off:
            parts, self.put_off = self.put_off, []
            for part in parts:
                part.open()

    def enclosing(self) -> Iterator["Block"]:
        """This block and those around it, inside out."""
        block: Block | None = self
        while block:
            yield block
            block = block.outer

    def statement_at(self, offset: int) -> Statement | None:
        index = bisect_right(self.statements, offset, key=by_start) - 1
        return self.statements[index] if index >= 0 and offset < self.statements[index].end else None


class Function(Block):
    """A method, function, lambda or closure. The last two have no name."""

    __slots__ = (
        "body",
        "has_code",
        "lowered_results",
        "modifiers",
        "name",
        "parameters",
        "returns",
        "throws",
        "type_parameters",
        "variadic",
    )

    def __init__(self, start: int, end: int, outer: Block, name: str) -> None:
        Block.__init__(self, start, end, outer)
        self.function = self
        self.name = name
        self.parameters: list[Variable] = []
        self.variadic = False  # Takes more or fewer arguments than it has parameters.
        self.type_parameters: list[str] = []
        self.returns: TypeName | None = None
        self.throws: list[TypeName] = []
        self.modifiers = ""
        self.lowered_results: list[Node] = []
        self.body: Deferred | None = None
        self.has_code = not name  # An abstract or native method has none.

    @property
    def may_be_overridden(self) -> bool:
        is_method = isinstance(self.scope, Class) and self.owner is not None
        return is_method and not any(word in self.modifiers for word in ("private", "static", "final"))

    @property
    def results(self) -> list[Node]:
        """All that it may return or yield."""
        return self.unit.once(("results", self), self._results)

    def _results(self) -> list[Node]:
        if self.body:
            self.body.open()
        for word in ("return", "yield"):
            self.unit.open_word(word, self)
        return sorted(self.lowered_results, key=by_start)


class Class(Block):
    __slots__ = (
        "bases",
        "classes",
        "functions",
        "is_interface",
        "methods_declare",
        "name",
        "nameless",
        "pending",
        "type_parameters",
    )

    def __init__(self, start: int, end: int, outer: Block, name: str) -> None:
        Block.__init__(self, start, end, outer)
        self.owner = self
        self.name = name
        self.is_interface = False
        self.bases: list[TypeName] = []
        self.type_parameters: list[str] = []
        self.functions: dict[str, list[Function]] = {}
        self.classes: dict[str, Class] = {}
        self.pending: dict[str, list[Deferred]] = {}
        self.nameless: list[Deferred] = []  # Statements that may declare any name that they hold.
        self.methods_declare = False  # A method makes a field by assigning it.

    def declare(self, name: str) -> None:
        """Lowers the heads of the members with this name, so that the tables hold them."""
        # An outline knows names as `Source.ascii` spells them.
        masked = name if name.isascii() else name.encode("ascii", "enclint.mask").decode()
        for member in (*self.pending.pop(name, ()), *self.pending.pop(masked, ())):
            member.open()
        if (self.nameless or self.methods_declare) and (self, name) not in self.unit.facts:
            self.unit.facts[self, name] = None
            everywhere = self.methods_declare and name not in self.functions
            for offset in self.unit.offsets_of(name, self):
                if everywhere or part_at(self.nameless, offset):
                    self.unit.node_at(offset)
