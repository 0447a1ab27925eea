"""What the front ends share while they lower a file: scopes, names, and lowering on demand."""

import re
from bisect import insort
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from enclint.source import Refusal
from enclint.syntax import (
    Assign,
    Block,
    Call,
    Class,
    Constant,
    Deferred,
    Form,
    Function,
    Group,
    GroupKind,
    Name,
    Node,
    Statement,
    StatementKind,
    TypeName,
    Unit,
    Variable,
    by_start,
)

MAX_NESTING = 500
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}
B = TypeVar("B", bound=Block)
Lowering = Callable[[Any], Any]
"""Takes what is to be lowered. One serves many parts, so that each need hold no closure."""


def too_deep() -> Refusal:
    return Refusal(f"nested deeper than the limit of {MAX_NESTING} levels")


def unescape(text: str) -> str:
    def read(found: re.Match[str]) -> str:
        digits = found[1] or found[2]
        return chr(int(digits, 16)) if digits else _ESCAPES.get(found[3], found[3])

    return re.sub(r"(?s)\\(?:u+([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))", read, text) if "\\" in text else text


def _ends_the_program(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "exit" and getattr(node.receiver, "name", "") in ("System", "sys")


class _Part(Deferred):
    __slots__ = ("builder", "depth", "lowering", "scope", "subject")

    def __init__(self, start: int, end: int, builder: "Builder", lowering: Lowering, subject: object) -> None:
        self.start, self.end, self.inner = start, end, None
        self.builder, self.scope, self.depth = builder, builder.scope, builder.depth
        self.lowering, self.subject = lowering, subject

    def lower(self) -> Sequence[Deferred]:
        return self.builder.run(self.lowering, self.subject, self.scope, self.depth)


class _Member(_Part):
    __slots__ = ()

    def lower(self) -> Sequence[Deferred]:
        return self.builder.run(self.lower_in_place, self.subject, self.scope, self.depth)

    def lower_in_place(self, subject: object) -> None:
        parts = self.lowering(subject)
        self.builder.statement(self.start, self.end, "other", parts if isinstance(parts, list) else [parts])


class Builder:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.text = unit.source.text
        self.scope: Block = unit
        self.depth = 0
        self._deferred: list[Deferred] = []

    def run(self, lower: Lowering, subject: object, scope: Block, depth: int = 0) -> Sequence[Deferred]:
        """Lowers one part, and returns the parts of it that were put off."""
        saved = self.scope, self.depth, self._deferred
        self.scope, self.depth, self._deferred = scope, depth, []
        try:
            lower(subject)
            return sorted(self._deferred, key=by_start) if self._deferred else ()
        finally:
            self.scope, self.depth, self._deferred = saved

    def defer(self, start: int, end: int, lower: Lowering, subject: object) -> Deferred:
        return self._put_off(_Part(start, end, self, lower, subject))

    def _put_off(self, part: Deferred) -> Deferred:
        self._deferred.append(part)
        self.scope.put_off.append(part)
        return part

    def member(self, names: list[str], start: int, end: int, lower: Lowering, subject: object) -> None:
        """Puts off a member until one of its names, or an offset in it, is asked for."""
        owner, part = self.scope, _Member(start, end, self, lower, subject)
        if not isinstance(owner, Class):
            part.lower_in_place(subject)
            return
        self._put_off(part)
        for name in names:
            owner.pending.setdefault(name, []).append(part)

    def function_body(self, function: Function, start: int, end: int, lower: Lowering, subject: object) -> None:
        function.body, function.has_code = self.defer(start, end, lower, subject), True

    def enter(self, block: B) -> B:
        self.scope = block
        return block

    def leave(self, block: B) -> B:
        self.scope = block.scope
        return block

    def block(self, start: int, end: int) -> Block:
        return self.enter(Block(start, end, self.scope))

    def loop(self, start: int, end: int) -> Block:
        block = self.block(start, end)
        block.loop = block
        return block

    def open_function(self, start: int, end: int, name: str) -> Function:
        if name and isinstance(self.scope, Class):
            function = Function(start, end, self.scope, name)
            self.scope.functions.setdefault(name, []).append(function)
            return self.enter(function)
        return self.enter(Function(start, end, self.scope, name))

    def open_class(self, start: int, end: int, name: str) -> Class:
        declared = Class(start, end, self.scope, name)
        if name:
            (self.scope.owner or self.unit).classes[name] = declared
        return self.enter(declared)

    def name(self, start: int, end: int) -> Name:
        name = self.unit.nodes[start] = Name(start, end, self.scope, self.text[start:end])
        return name

    def literal(self, start: int, end: int, type: str, value: str) -> Constant:
        literal = Constant(start, end, self.scope, type, value)
        insort(self.unit.literals, literal, key=by_start)
        return literal

    def declare(self, start: int, end: int, type: TypeName | None, scope: Block | None = None) -> Variable:
        scope = scope or self.scope
        if scope.shares_scope:
            scope = scope.scope
        name = self.text[start:end]
        variable = Variable(name, start, scope, "field" if scope is scope.owner else "local", type)
        scope.variables[name] = variable
        return variable

    def parameter(self, function: Function, name: str, start: int, type: TypeName | None) -> Variable:
        variable = function.variables[name] = Variable(name, start, function, "parameter", type)
        function.parameters.append(variable)
        return variable

    def initialise(self, variable: Variable, value: Node) -> Assign:
        target = self.name(variable.start, variable.start + len(variable.name))
        return Assign(min(target.start, value.start), max(target.end, value.end), self.scope, target, value)

    def group(self, start: int, end: int, kind: GroupKind, parts: list[Node], type: TypeName | None = None) -> Group:
        return Group(start, end, self.scope, kind, parts, type)

    def element_of(self, collection: Node) -> Group:
        return self.group(collection.start, collection.end, "element", [collection])

    def unpacking(self, start: int, end: int, value: Node, assign: Sequence[Callable[[Node], Node]]) -> Group:
        """`a, b = value`. Each function is handed a stand-in for its item, and assigns it."""
        items = (self.group(end, end, "element", []) for _ in assign)
        return self.group(start, end, "unpack", [value, *(to(item) for to, item in zip(assign, items, strict=True))])

    def binary(self, left: Node, operator: str, right: Node) -> Group:
        if operator == "+" and isinstance(left, Group) and left.kind == "sum":
            left.parts.append(right)
            left.end, right.parent = right.end, left
            return left
        group = self.group(left.start, right.end, "sum" if operator == "+" else "other", [left, right])
        group.detail = operator
        return group

    def conditional(self, start: int, end: int, condition: Node, options: list[Node]) -> Group:
        choice = self.group(start, end, "choice", options)
        choice.detail = "?"
        self.group(condition.start, condition.end, "other", [condition]).parent = choice
        return choice

    def call(
        self, start: int, end: int, form: Form, name_span: tuple[int, int], receiver: Node | None, arguments: list[Node]
    ) -> Call:
        name = self.text[name_span[0] : name_span[1]]
        return Call(start, end, self.scope, form, name, name_span, receiver, arguments)

    def construct(self, start: int, end: int, type: TypeName, arguments: list[Node]) -> Call:
        simple_name = type.name.rpartition(".")[2]
        call = self.call(start, end, "new", (type.end - len(simple_name), type.end), None, arguments)
        call.name, call.type = "new", type
        return call

    def cast(self, start: int, end: int, type: TypeName, value: Node) -> Call:
        call = self.call(start, end, "cast", (type.start, type.end), value, [])
        call.name, call.type = f"as {type.name}", type
        return call

    def statement(self, start: int, end: int, kind: StatementKind, parts: list[Node]) -> Statement:
        if kind == "expression" and parts and _ends_the_program(parts[0]):
            kind = "throw"
        if kind in ("return", "result") and self.scope.function:
            self.scope.function.lowered_results += parts
        return Statement(start, end, self.scope, kind, parts)
