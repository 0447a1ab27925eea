"""Lowers Python's expressions and assignments. A function's variables are those that it assigns anywhere."""

import re
from functools import partial

from tree_sitter import Node as Tree

from enclint.languages.building import unescape
from enclint.languages.treesitter import TreeBuilder, children, field
from enclint.syntax import (
    Assign,
    Block,
    Class,
    Constant,
    Function,
    Keyword,
    Node,
    TypeName,
    Unit,
    Variable,
)

_PATTERNS = frozenset(
    {"pattern_list", "tuple_pattern", "list_pattern", "tuple", "list", "as_pattern_target", "list_splat_pattern"}
)
_LEFT_FIELDS = {"attribute": "object", "subscript": "value", "binary_operator": "left", "boolean_operator": "left"}
_LOWERED_ALIKE = {
    "list_splat": "dictionary_splat",
    "list": "tuple set expression_list",
    "true": "false",
    "list_comprehension": "set_comprehension dictionary_comprehension generator_expression",
    "assignment": "augmented_assignment",
    "global_statement": "nonlocal_statement",
    "for_statement": "while_statement",
    "function_definition": "lambda",
}
_OPTIONAL = r"^(?:\w+\.)?Optional\[(.*)\]$|^(.*)\|None$|^None\|(.*)$"


def annotation(text: str) -> TypeName | None:
    """Reads `Path`, `"Path"`, `Optional[Path]`, `Path | None` and `list[Path]`. Other unions stay unknown."""
    text = "".join(text.split()).strip("'\"")
    if optional := re.match(_OPTIONAL, text):
        text = optional[optional.lastindex or 0]
    found = re.fullmatch(r"([\w.]+)(?:\[([\w.,]+)\]|\[.*\])?", text)
    if not found or found[1].rpartition(".")[2] in ("Any", "Union", "Final", "ClassVar", "Annotated", "object"):
        return None
    return TypeName(found[1], tuple(TypeName(name) for name in (found[2] or "").split(",") if name.strip(".")))


class ExpressionBuilder(TreeBuilder):
    def __init__(self, unit: Unit) -> None:
        super().__init__(unit, _LEFT_FIELDS, _LOWERED_ALIKE)
        self._outer_names: set[tuple[Block, str]] = set()  # Declared `global` or `nonlocal`.
        self._enclosing_quotes = ""
        self.quotes_around: dict[int, str] = {}
        """For each call in an f-string: the quotes around it, and `=` if its source is part of the output."""

    def left_of(self, tree: Tree, kind: str) -> Tree | None:
        if kind != "call":
            return super().left_of(tree, kind)
        function = field(tree, "function")
        return {"attribute": function.child_by_field_name("object"), "identifier": None}.get(function.type, function)

    def after_call(self, tree: Tree, receiver: Node | None) -> Node:
        function, written = field(tree, "function"), field(tree, "arguments")
        arguments = [self.lower(written)] if written.type == "generator_expression" else self.lower_all(written)
        if function.type not in ("attribute", "identifier"):
            return self.group(*tree.byte_range, "other", [receiver, *arguments] if receiver else arguments)
        name = function.child_by_field_name("attribute") or function
        call = self.call(*tree.byte_range, "method", name.byte_range, receiver, arguments)
        call.parens = written.start_byte, written.end_byte - 1
        if self._enclosing_quotes:
            self.quotes_around[call.name_start] = self._enclosing_quotes
        return call

    def after_attribute(self, tree: Tree, receiver: Node | None) -> Node:
        return self.call(*tree.byte_range, "property", field(tree, "attribute").byte_range, receiver, [])

    def after_subscript(self, tree: Tree, value: Node | None) -> Node:
        indexes = tree.children_by_field_name("subscript")
        element = self.group(*tree.byte_range, "element", [*filter(None, [value]), *map(self.lower, indexes)])
        element.detail = ":" if any(index.type == "slice" for index in indexes) else ""
        return element

    def after_binary_operator(self, tree: Tree, left: Node | None) -> Node:
        operator, right = field(tree, "operator"), self.lower(field(tree, "right"))
        if operator.type in ("/", "%"):
            return self.call(*tree.byte_range, "operator", operator.byte_range, left, [right])
        return self.binary(left, operator.type, right) if left else right

    def after_boolean_operator(self, tree: Tree, left: Node | None) -> Node:
        parts = [*filter(None, [left]), self.lower(field(tree, "right"))]
        if field(tree, "operator").type == "or":
            return self.group(*tree.byte_range, "choice", parts)
        return self.binary(parts[0], "&&", parts[-1])

    def on_conditional_expression(self, tree: Tree) -> Node:
        parts = self.lower_all(tree)
        return self.conditional(*tree.byte_range, parts[len(parts) // 2], parts[::2])

    def on_await(self, tree: Tree) -> Node:
        return self.on_parenthesized_expression(tree)

    def on_keyword_argument(self, tree: Tree) -> Node:
        name = self.source_of(field(tree, "name"))
        return Keyword(*tree.byte_range, self.scope, name, self.lower(field(tree, "value")))

    def on_list_splat(self, tree: Tree) -> Node:
        return Keyword(*tree.byte_range, self.scope, "*", self.on_parenthesized_expression(tree))

    def on_list(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "list", self.lower_all(tree), TypeName("builtins.list"))

    def on_dictionary(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "map", self.lower_all(tree), TypeName("builtins.dict"))

    def on_pair(self, tree: Tree) -> Node:
        key, value = self.lower(field(tree, "key")), self.lower(field(tree, "value"))
        key.parent = Keyword(*tree.byte_range, self.scope, key.value if isinstance(key, Constant) else "", value)
        return key.parent

    def on_yield(self, tree: Tree) -> Node:
        delegates = any(child.type == "from" for child in tree.children)
        items = self.group(*tree.byte_range, "choice" if delegates else "list", self.lower_all(tree))
        items.detail = "yield"
        if self.scope.function:
            self.scope.function.lowered_results.append(items)
        return items

    def on_none(self, tree: Tree) -> Node:
        return Constant(*tree.byte_range, self.scope, "null", "null")

    def on_true(self, tree: Tree) -> Node:
        return Constant(*tree.byte_range, self.scope, "boolean", tree.type)

    def on_integer(self, tree: Tree) -> Node:
        return self.literal(*tree.byte_range, "int", self.source_of(tree))

    def on_string(self, tree: Tree) -> Node:
        opening, *pieces, closing = tree.children
        prefix = self.source_of(opening).lower()
        type = "builtins.bytes" if "b" in prefix else "builtins.str"

        def constant(start: int, end: int, text: str) -> Constant:
            return self.literal(start, end, type, text if "r" in prefix else unescape(text))

        if all(piece.type != "interpolation" for piece in pieces):
            return constant(*tree.byte_range, self.text[opening.end_byte : closing.start_byte])
        parts = [
            self._interpolation(piece, prefix[-1])
            if piece.type == "interpolation"
            else constant(*piece.byte_range, self.source_of(piece))
            for piece in pieces
        ]
        return self.group(*tree.byte_range, "text", parts, TypeName(type))

    def _interpolation(self, tree: Tree, quote: str) -> Node:
        outer = self._enclosing_quotes
        self._enclosing_quotes += quote + "=" * any(child.type == "=" for child in tree.children)
        parts = self.lower_all(tree)
        self._enclosing_quotes = outer
        return parts[0] if len(parts) == 1 else self.group(*tree.byte_range, "other", parts)

    def on_concatenated_string(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "sum", self.lower_all(tree))

    def on_list_comprehension(self, tree: Tree) -> Node:
        scope = self.open_function(*tree.byte_range, "")
        scope.loop, scope.bare = scope, True
        body, *clauses = children(tree)
        parts = [self._for_head(part) if part.type == "for_in_clause" else self.lower(part) for part in clauses]
        if body.type == "pair":
            parts.append(self.lower(field(body, "key")))
        # The clauses run first, though they are written last.
        self.statement(body.end_byte, tree.end_byte, "other", parts)
        self.statement(*body.byte_range, "result", [self.lower(field(body, "value") if body.type == "pair" else body)])
        comprehension = self.group(*tree.byte_range, "list", [self.leave(scope)])
        comprehension.detail = tree.type
        return comprehension

    def _home(self) -> Block:
        return next(block for block in self.scope.enclosing() if isinstance(block, Function | Class))

    def _variable(self, name: Tree) -> Variable | None:
        """The variable or the attribute of `self` that an assignment makes."""
        home = self._home()
        if name.type == "attribute" and self.scope.owner and self._is_receiver(field(name, "object")):
            home, name = self.scope.owner, field(name, "attribute")
        word = self.source_of(name)
        if name.type != "identifier" or (home, word) in self._outer_names:
            return None
        return home.variables.get(word) or self.declare(*name.byte_range, None, home)

    def _is_receiver(self, tree: Tree) -> bool:
        word = self.source_of(tree) if tree.type == "identifier" else ""
        variables = (block.variables[word] for block in self.scope.enclosing() if word in block.variables)
        return next((variable.kind == "receiver" for variable in variables), False)

    def _assign(self, target: Tree, value: Node, span: tuple[int, int], operator: str = "=") -> Node:
        if target.type == "as_pattern_target" and len(parts := children(target)) == 1:
            target = parts[0]
        if target.type in _PATTERNS:
            return self.unpacking(*span, value, [partial(self._assign, part, span=span) for part in children(target)])
        self._variable(target)
        return Assign(*span, self.scope, self.lower(target), value, operator)

    def on_assignment(self, tree: Tree) -> Node:
        target, value = field(tree, "left"), tree.child_by_field_name("right")
        if (type := tree.child_by_field_name("type")) and (named := self._variable(target)):
            named.type = annotation(self.source_of(type))
        if value is None:
            return self.group(*tree.byte_range, "other", [])
        # `a = b = x` nests to the right without limit.
        links = [tree]
        while value.type == "assignment" and (inner := value.child_by_field_name("right")):
            links.append(value)
            value = inner
        operator, node = tree.child_by_field_name("operator"), self.lower(value)
        for link in reversed(links):
            node = self._assign(field(link, "left"), node, link.byte_range, operator.type if operator else "=")
        return node

    def on_named_expression(self, tree: Tree) -> Node:
        return self._assign(field(tree, "name"), self.lower(field(tree, "value")), tree.byte_range)

    def on_as_pattern(self, tree: Tree) -> Node:
        return self._assign(field(tree, "alias"), self.lower(tree.children[0]), tree.byte_range)

    def _for_head(self, tree: Tree) -> Node:
        items = self.element_of(self.lower(field(tree, "right")))
        return self._assign(field(tree, "left"), items, (tree.start_byte, items.end))
