"""Lowers Java's expressions and statements."""

from tree_sitter import Node as Tree

from enclint.languages.building import unescape
from enclint.languages.treesitter import COMMENTS, TreeBuilder, children, field
from enclint.syntax import Assign, Block, Call, Function, If, Loop, Node, StatementKind, Switch, Try, TypeName, Unit

_KINDS: dict[str, StatementKind] = {
    "expression_statement": "expression",
    "return_statement": "return",
    "throw_statement": "throw",
    "break_statement": "break",
    "continue_statement": "continue",
}
_CLASSES = ("class_declaration", "enum_declaration", "interface_declaration", "record_declaration")
_LEFT_FIELDS = {"method_invocation": "object", "field_access": "object", "binary_expression": "left"}
_LOWERED_ALIKE = {
    "decimal_integer_literal": "hex_integer_literal",
    "true": "false",
    "this": "super type_identifier",
    "type_pattern": "record_pattern_component",
    "while_statement": "do_statement for_statement",
    "try_statement": "try_with_resources_statement",
    "class_declaration": "interface_declaration enum_declaration record_declaration annotation_type_declaration",
    "method_declaration": "constructor_declaration compact_constructor_declaration",
}
_ANNOTATIONS = ("modifiers", "annotation", "marker_annotation")


class CodeBuilder(TreeBuilder):
    def __init__(self, unit: Unit) -> None:
        super().__init__(unit, _LEFT_FIELDS, _LOWERED_ALIKE)

    def anonymous_class(self, body: Tree, base: TypeName) -> Node:
        raise NotImplementedError

    def type_name(self, tree: Tree | None, dimensions: Tree | None = None) -> TypeName | None:
        if tree is None:
            return None
        kind, (start, end) = tree.type, tree.byte_range
        type: TypeName | None
        if kind == "array_type":
            type = self.type_name(field(tree, "element"), field(tree, "dimensions"))
        elif kind == "generic_type":
            base, *rest = children(tree)
            written = children(rest[0]) if rest else []
            arguments = tuple(self.type_name(argument) or TypeName("?") for argument in written)
            type = TypeName(self.source_of(base), arguments, *base.byte_range)
        elif kind in ("wildcard", "annotated_type"):
            type = self.type_name(bounds[-1]) if (bounds := children(tree)) else None
        else:
            name = "".join(self.text[start:end].split())
            type = None if name == "var" else TypeName(name, (), start, end)
        if type and dimensions:
            return type._replace(name=type.name + "[]" * self.source_of(dimensions).count("["))
        return type

    def required_type(self, tree: Tree) -> TypeName:
        return self.type_name(tree) or TypeName("?", (), *tree.byte_range)

    def _constant(self, tree: Tree, type: str) -> Node:
        start, end = tree.byte_range
        return self.literal(start, end, type, self.text[start:end])

    def on_string_literal(self, tree: Tree) -> Node:
        start, end = tree.byte_range
        quotes = 3 if self.text.startswith('"""', start) else 1
        return self.literal(start, end, "java.lang.String", unescape(self.text[start + quotes : end - quotes]))

    def on_character_literal(self, tree: Tree) -> Node:
        return self._constant(tree, "char")

    def on_decimal_integer_literal(self, tree: Tree) -> Node:
        return self._constant(tree, "int")

    def on_true(self, tree: Tree) -> Node:
        return self._constant(tree, "boolean")

    def on_null_literal(self, tree: Tree) -> Node:
        return self._constant(tree, "null")

    def on_this(self, tree: Tree) -> Node:
        return self.name(*tree.byte_range)

    def _with_arguments(self, call: Call, arguments: Tree) -> Call:
        call.parens = arguments.start_byte, arguments.end_byte - 1
        return call

    def after_method_invocation(self, tree: Tree, receiver: Node | None) -> Node:
        arguments = field(tree, "arguments")
        call = self.call(
            *tree.byte_range, "method", field(tree, "name").byte_range, receiver, self.lower_all(arguments)
        )
        return self._with_arguments(call, arguments)

    def after_field_access(self, tree: Tree, receiver: Node | None) -> Node:
        return self.call(*tree.byte_range, "property", field(tree, "field").byte_range, receiver, [])

    def after_binary_expression(self, tree: Tree, left: Node | None) -> Node:
        right = self.lower(field(tree, "right"))
        return self.binary(left, field(tree, "operator").type, right) if left else right

    def on_object_creation_expression(self, tree: Tree) -> Node:
        arguments, type = field(tree, "arguments"), self.required_type(field(tree, "type"))
        first, last = tree.children[0], tree.children[-1]
        if first.type != "new":
            self.lower(first)
        call = self._with_arguments(self.construct(*tree.byte_range, type, self.lower_all(arguments)), arguments)
        if last.type == "class_body":
            self.anonymous_class(last, type).parent = call
        return call

    def on_explicit_constructor_invocation(self, tree: Tree) -> Node:
        arguments, name = field(tree, "arguments"), field(tree, "constructor").byte_range
        call = self.call(tree.start_byte, arguments.end_byte, "method", name, None, self.lower_all(arguments))
        return self._with_arguments(call, arguments)

    def on_method_reference(self, tree: Tree) -> Node:
        owner, name = tree.children[0], tree.children[-1]
        if owner.type in ("array_type", "generic_type"):
            return self.group(*tree.byte_range, "other", [])
        if name.type != "new":
            return self.call(*tree.byte_range, "reference", name.byte_range, self.lower(owner), [])
        call = self.construct(*tree.byte_range, self.required_type(owner), [])
        call.form = "reference"
        return call

    def on_cast_expression(self, tree: Tree) -> Node:
        return self.cast(*tree.byte_range, self.required_type(field(tree, "type")), self.lower(field(tree, "value")))

    def on_assignment_expression(self, tree: Tree) -> Node:
        target, value = self.lower(field(tree, "left")), self.lower(field(tree, "right"))
        return Assign(*tree.byte_range, self.scope, target, value, field(tree, "operator").type)

    def on_ternary_expression(self, tree: Tree) -> Node:
        condition, *options = self.lower_all(tree)
        return self.conditional(*tree.byte_range, condition, options)

    def on_array_access(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "element", self.lower_all(tree))

    def on_array_initializer(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "list", self.lower_all(tree))

    def on_array_creation_expression(self, tree: Tree) -> Node:
        type, sizes = self.required_type(field(tree, "type")), tree.children_by_field_name("dimensions")
        depth = sum(1 if size.type == "dimensions_expr" else self.source_of(size).count("[") for size in sizes)
        value = tree.child_by_field_name("value")
        parts = self.lower_all(value) if value else [self.lower(size) for size in sizes]
        return self.group(*tree.byte_range, "list" if value else "other", parts, TypeName(type.name + "[]" * depth))

    def on_dimensions_expr(self, tree: Tree) -> Node:
        return self.lower(children(tree)[-1]) if children(tree) else self.other(tree)

    def on_class_literal(self, tree: Tree) -> Node:
        named = self.required_type(tree.children[0])
        return self.group(*tree.byte_range, "other", [], TypeName("java.lang.Class", (named,)))

    def on_instanceof_expression(self, tree: Tree) -> Node:
        if name := tree.child_by_field_name("name"):
            self._declare_pattern(name, field(tree, "right"))
        return self.other(tree)

    def on_type_pattern(self, tree: Tree) -> Node:
        if len(parts := children(tree)) > 1:
            self._declare_pattern(parts[-1], parts[-2])
        return self.group(*tree.byte_range, "other", [])

    def _declare_pattern(self, name: Tree, type: Tree) -> None:
        self.declare(*name.byte_range, self.type_name(type))

    def parameters(self, function: Function, tree: Tree) -> None:
        for parameter in [tree] if tree.type == "identifier" else children(tree):
            name, type = parameter, None
            if parameter.type == "formal_parameter":
                name = field(parameter, "name")
                type = self.type_name(field(parameter, "type"), parameter.child_by_field_name("dimensions"))
            elif parameter.type == "spread_parameter":
                parts = [part for part in children(parameter) if part.type not in _ANNOTATIONS]
                name, item = parts[-1], self.required_type(parts[0])
                type, function.variadic = item._replace(name=item.name + "[]"), True
            variable = self.parameter(function, self.source_of(name), name.start_byte, type)
            variable.modifiers = "*" if parameter.type == "spread_parameter" else ""

    def on_lambda_expression(self, tree: Tree) -> Node:
        function, body = self.open_function(*tree.byte_range, ""), field(tree, "body")
        self.parameters(function, field(tree, "parameters"))
        if body.type == "block":
            self.statements(body)
        else:
            function.bare = True
            self.statement(*body.byte_range, "result", [self.lower(body)])
        return self.leave(function)

    def modifiers(self, tree: Tree) -> str:
        first = tree.children[0]
        return " ".join(word.type for word in first.children if not word.is_named) if first.type == "modifiers" else ""

    def declarators(self, tree: Tree) -> list[Node]:
        written, parts = field(tree, "type"), list[Node]()
        modifiers = self.modifiers(tree)
        for declarator in tree.children_by_field_name("declarator") or [tree]:
            type = self.type_name(written, declarator.child_by_field_name("dimensions"))
            variable = self.declare(*field(declarator, "name").byte_range, type)
            variable.modifiers = modifiers
            if value := declarator.child_by_field_name("value"):
                parts.append(self.initialise(variable, self.lower(value)))
            else:
                parts.append(self.group(*declarator.byte_range, "other", []))
        return parts

    def statements(self, tree: Tree) -> None:
        for child in tree.named_children:
            if child.type in _CLASSES:
                self.lower_statement(child)
            elif child.type not in COMMENTS:
                self.defer(*child.byte_range, self.lower_statement, child)

    def lower_statement(self, tree: Tree) -> None:
        kind = tree.type
        if kind in ("break_statement", "continue_statement") and children(tree):
            self.statement(*tree.byte_range, "jump", [])
        elif kind in _KINDS:
            self.statement(*tree.byte_range, _KINDS[kind], self.lower_all(tree))
        elif kind == "local_variable_declaration":
            self.statement(*tree.byte_range, "declaration", self.declarators(tree))
        else:
            self.statement(*tree.byte_range, "other", [self.lower(tree)])

    def on_local_variable_declaration(self, tree: Tree) -> Node:
        return self.group(*tree.byte_range, "other", self.declarators(tree))

    def on_resource(self, tree: Tree) -> Node:
        return self.declarators(tree)[0] if tree.child_by_field_name("name") else self.other(tree)

    def on_block(self, tree: Tree) -> Block:
        block = self.block(*tree.byte_range)
        self.statements(tree)
        return self.leave(block)

    def _case(self, tree: Tree) -> Node:
        block = self.block(*tree.byte_range)
        block.bare = tree.type == "switch_rule"
        # A variable declared under one label is in scope under the next.
        block.shares_scope = not block.bare
        self.statements(tree)
        return self.leave(block)

    def on_switch_expression(self, tree: Tree) -> Node:
        block, cases = self.block(*tree.byte_range), children(field(tree, "body"))
        switch = Switch(*tree.byte_range, block, self.lower(field(tree, "condition")), list(map(self._case, cases)))
        labels = (label for case in cases for label in case.named_children if label.type == "switch_label")
        switch.has_default = any(label.children[0].type == "default" for label in labels if label.children)
        switch.falls_through, switch.breaks = all(case.type != "switch_rule" for case in cases), True
        self.statement(*tree.byte_range, "other", [switch])
        return self.leave(block)

    def _body(self, tree: Tree) -> Node:
        block = self.block(*tree.byte_range)
        block.bare = tree.type != "block"
        (self.lower_statement if block.bare else self.statements)(tree)
        return self.leave(block)

    def on_if_statement(self, tree: Tree) -> Node:
        tests, bodies = list[Node](), list[Node]()
        branch: Tree | None = tree
        while branch and branch.type == "if_statement":
            tests.append(self.lower(field(branch, "condition")))
            bodies.append(self._body(field(branch, "consequence")))
            branch = branch.child_by_field_name("alternative")
        return If(*tree.byte_range, self.scope, tests, [*bodies, self._body(branch)] if branch else bodies)

    def on_while_statement(self, tree: Tree) -> Node:
        block = self.loop(*tree.byte_range)
        setup, tests, update = (
            [self.lower(part) for part in tree.children_by_field_name(name)] for name in ("init", "condition", "update")
        )
        body = self._body(field(tree, "body"))
        loop = Loop(*tree.byte_range, block, body, setup=setup, test=next(iter(tests), None), update=update)
        self.statement(*tree.byte_range, "other", [loop])
        return self.leave(block)

    def on_enhanced_for_statement(self, tree: Tree) -> Node:
        items = self.element_of(self.lower(field(tree, "value")))
        block = self.loop(*tree.byte_range)
        type = self.type_name(field(tree, "type"), tree.child_by_field_name("dimensions"))
        each = self.initialise(self.declare(*field(tree, "name").byte_range, type), items)
        loop = Loop(*tree.byte_range, block, self._body(field(tree, "body")), each=each)
        self.statement(*tree.byte_range, "other", [loop])
        return self.leave(block)

    def on_try_statement(self, tree: Tree) -> Node:
        body, resources = field(tree, "body"), tree.child_by_field_name("resources")
        guarded = self.block(tree.start_byte, body.end_byte)
        guarded.catches = []
        opened = self.lower_all(resources) if resources else []
        self.statement(guarded.start, guarded.end, "other", [*opened, self.lower(body)])
        self.leave(guarded)
        clauses = children(tree)
        handlers = [self._catch(clause, guarded.catches) for clause in clauses if clause.type == "catch_clause"]
        cleanup = self.lower(clauses[-1]) if clauses[-1].type == "finally_clause" else None
        return Try(*tree.byte_range, self.scope, guarded, handlers, cleanup)

    def _catch(self, clause: Tree, catches: list[TypeName]) -> Node:
        block, parameter = self.block(*clause.byte_range), children(clause)[0]
        alternatives = [part for part in children(parameter) if part.type == "catch_type"]
        types = [self.required_type(type) for part in alternatives for type in children(part)]
        catches += types
        if types:
            self.declare(*field(parameter, "name").byte_range, types[0])
        self.statements(field(clause, "body"))
        return self.leave(block)
