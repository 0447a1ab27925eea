"""Lowers Python's statements and definitions, each when it is first needed."""

import re
from bisect import bisect_left

from tree_sitter import Node as Tree

from enclint.languages.python.expressions import ExpressionBuilder, annotation
from enclint.languages.treesitter import COMMENTS, children, field
from enclint.syntax import (
    Block,
    Class,
    Function,
    If,
    Import,
    Imported,
    Loop,
    Node,
    StatementKind,
    Switch,
    Try,
    TypeName,
    Unit,
)

_DEFINITIONS = frozenset({"function_definition", "class_definition", "decorated_definition"})
_KINDS: dict[str, StatementKind] = {
    "expression_statement": "expression",
    "return_statement": "return",
    "raise_statement": "throw",
    "break_statement": "break",
    "continue_statement": "continue",
}
_REBINDING = [re.compile(words) for words in (r"global\b", r"nonlocal\b", r"import[\s\\]*\*")]


class PythonBuilder(ExpressionBuilder):
    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self._rebindings = sorted(found.start() for words in _REBINDING for found in words.finditer(self.text))

    def on_with_statement(self, tree: Tree) -> Node:
        *clauses, body = children(tree)
        items = [
            self.lower(field(item, "value")) for clause in clauses for item in children(clause) if item.child_count
        ]
        statement = self.group(*tree.byte_range, "other", [*items, self.lower(body)])
        statement.detail = "with"
        return statement

    def on_global_statement(self, tree: Tree) -> Node:
        self._outer_names |= {(self._home(), self.source_of(name)) for name in children(tree)}
        return self.group(*tree.byte_range, "other", [])

    def _dotted(self, tree: Tree) -> str:
        return "".join(self.source_of(tree).replace("\\", "").split())

    def _imports(self, tree: Tree) -> list[Node]:
        module = tree.child_by_field_name("module_name")
        holder = self._dotted(module) if module else ""
        prefix = holder if holder.endswith(".") or not holder else holder + "."
        if tree.children[-1].type == "wildcard_import":
            self.unit.imports.append(Import(holder, "*", True, *tree.byte_range))
        parts = []
        for item in tree.children_by_field_name("name"):
            dotted = item.child_by_field_name("name") or item
            bound = item.child_by_field_name("alias") or dotted.children[0]
            name = prefix + self._dotted(dotted if item.type == "aliased_import" else bound)
            parts.append(self._assign(bound, Imported(*item.byte_range, self.scope, name), item.byte_range))
        return parts

    def statements(self, block: Tree, at_once: bool = False) -> None:
        for tree in block.named_children:
            kind = tree.type
            if kind == "ERROR":
                self.statements(tree, at_once)
            elif kind in _DEFINITIONS and isinstance(self.scope, Class):
                self._definition(tree)
            elif kind not in COMMENTS and (at_once or self._binds_elsewhere(tree)):
                self._statement(tree)
            elif kind not in COMMENTS:
                part = self.defer(*tree.byte_range, self._statement, tree)
                if isinstance(self.scope, Class):
                    self.scope.nameless.append(part)

    def _binds_elsewhere(self, tree: Tree) -> bool:
        """Whether a statement may hold one that changes what other statements' names mean, and so cannot wait."""
        return bool(self._rebindings) and bisect_left(self._rebindings, tree.start_byte) < bisect_left(
            self._rebindings, tree.end_byte
        )

    def _statement(self, tree: Tree) -> None:
        kind = tree.type
        if kind in _KINDS:
            self.statement(*tree.byte_range, _KINDS[kind], self.lower_all(tree))
        elif kind in ("import_statement", "import_from_statement"):
            self.statement(*tree.byte_range, "declaration", self._imports(tree))
        elif kind in _DEFINITIONS:
            self._definition(tree)
        else:
            self.statement(*tree.byte_range, "other", [self.lower(tree)])

    def _definition(self, tree: Tree) -> None:
        name = field(tree.child_by_field_name("definition") or tree, "name")
        if isinstance(self.scope, Class):
            self.member([self.source_of(name)], *tree.byte_range, self.lower, tree)
        else:
            self.statement(*tree.byte_range, "other", [self._assign(name, self.lower(tree), tree.byte_range)])

    def on_block(self, tree: Tree) -> Block:
        block = self.block(*tree.byte_range)
        block.bare = not self.unit.source.ascii[max(block.start - 200, 0) : block.start].rstrip(b" \t").endswith(b"\n")
        self.statements(tree)
        return self.leave(block)

    def on_if_statement(self, tree: Tree) -> Node:
        clauses = [
            part for child in children(tree) for part in (children(child) if "_clause" in child.type else [child])
        ]
        tests = [self.lower(part) for part in clauses if part.type != "block"]
        return If(*tree.byte_range, self.scope, tests, [self.lower(part) for part in clauses if part.type == "block"])

    def on_try_statement(self, tree: Tree) -> Node:
        body, clauses = self.on_block(field(tree, "body")), children(tree)
        caught = [children(clause)[:-1] for clause in clauses if clause.type.startswith("except")]
        body.catches = [type for written in caught for type in self._exceptions(written)]
        handlers = [self.lower(clause) for clause in clauses if clause.type.startswith("except")]
        last = {
            clause.type: self.lower(clause) for clause in clauses if clause.type in ("else_clause", "finally_clause")
        }
        return Try(*tree.byte_range, self.scope, body, handlers, last.get("finally_clause"), last.get("else_clause"))

    def _exceptions(self, written: list[Tree]) -> list[TypeName]:
        types, pending = [] if written else [TypeName("BaseException")], list(written)
        while pending:
            tree = pending.pop()
            if tree.type in ("identifier", "attribute"):
                types.append(TypeName(self._dotted(tree)))
            else:
                pending += children(tree)[:1] if tree.type == "as_pattern" else children(tree)
        return types

    def on_match_statement(self, tree: Tree) -> Node:
        *subjects, body = children(tree)
        subject = self.group(tree.start_byte, body.start_byte, "other", list(map(self.lower, subjects)))
        switch = Switch(*tree.byte_range, self.scope, subject, self.lower_all(body))
        heads = (children(case)[:-1] for case in children(body))
        switch.has_default = any([self.source_of(part) for part in head] == ["_"] for head in heads)
        return switch

    def on_for_statement(self, tree: Tree) -> Node:
        block = self.loop(*tree.byte_range)
        each = self._for_head(tree) if tree.type == "for_statement" else None
        test = None if each else self.lower(field(tree, "condition"))
        body, orelse = self.lower(field(tree, "body")), tree.child_by_field_name("alternative")
        loop = Loop(*tree.byte_range, block, body, test=test, each=each, orelse=orelse and self.lower(orelse))
        self.statement(*tree.byte_range, "other", [loop])
        return self.leave(block)

    def on_function_definition(self, tree: Tree) -> Node:
        name, written = tree.child_by_field_name("name"), tree.child_by_field_name("parameters")
        parameters = children(written) if written else []
        defaults = [value and self.lower(value) for part in parameters for value in [part.child_by_field_name("value")]]
        is_method = name and self.scope is self.scope.owner
        function, body = self.open_function(*tree.byte_range, self.source_of(name) if name else ""), field(tree, "body")
        function.variadic = any(defaults)
        decorators = (part for part in children(tree.parent or tree) if part.type == "decorator")
        if tree.parent and tree.parent.type == "decorated_definition":
            function.modifiers = " ".join(self._dotted(children(part)[0]) for part in decorators if children(part))
        for parameter, default in zip(parameters, defaults, strict=True):
            self._parameter(function, parameter, default)
        first = next(iter(function.parameters), None)
        if is_method and first and not first.modifiers and "staticmethod" not in function.modifiers:
            function.parameters.pop(0).kind = "receiver"
            function.variadic = function.variadic or not function.modifiers  # It may be called on its class.
        if returns := tree.child_by_field_name("return_type"):
            function.returns = annotation(self.source_of(returns))
        if name:
            self.function_body(function, *body.byte_range, self.statements, body)
        else:
            function.bare = True
            self.statement(*body.byte_range, "result", [self.lower(body)])
        return self.leave(function)

    def _parameter(self, function: Function, tree: Tree, default: Node | None) -> None:
        name, written, gathers = tree, tree.child_by_field_name("type"), False
        while name.type != "identifier" and name.named_child_count:
            if "splat" in name.type:
                function.variadic, gathers, written = True, True, None
            name = name.named_children[0]
        if name.type == "identifier":
            type = annotation(self.source_of(written)) if written else None
            variable = self.parameter(function, self.source_of(name), name.start_byte, type)
            variable.default, variable.modifiers = default, "*" if gathers else ""

    def on_class_definition(self, tree: Tree) -> Node:
        written = tree.child_by_field_name("superclasses")
        arguments = self.lower_all(written) if written else []
        name = self.source_of(field(tree, "name"))
        # A class inside a statement is the value of a variable, and not a member.
        declared = self.open_class(*tree.byte_range, name if isinstance(self.scope, Class) else "")
        declared.name, declared.methods_declare = name, True
        declared.bases = [base for node in arguments if (base := annotation(self.text[node.start : node.end]))]
        self.class_body(declared, field(tree, "body"))
        return self.leave(declared)

    def class_body(self, declared: Class, body: Tree) -> None:
        self.statements(body)

    def on_decorated_definition(self, tree: Tree) -> Node:
        *decorators, definition = self.lower_all(tree)
        self.group(*tree.byte_range, "other", decorators)
        return definition
