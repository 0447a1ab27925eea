"""Lowers a Java file's imports, classes and members, each when it is first needed."""

import re
from contextlib import suppress
from functools import cache, partial
from typing import Literal

import tree_sitter_java
from tree_sitter import Language, Parser
from tree_sitter import Node as Tree

from enclint.languages.java import outline
from enclint.languages.java.code import CodeBuilder
from enclint.languages.java.outline import Member
from enclint.languages.treesitter import COMMENTS, Spans, TreeUnit, children, field
from enclint.source import Source
from enclint.syntax import Class, Dialect, Import, Irregular, Node, TypeName

_FIELDS = frozenset({"field_declaration", "constant_declaration"})
_OTHER_TYPE = re.compile(r"\b(?:enum|record|interface)\s++\w++[^;{]{0,2000}+\{")
_HEADER = re.compile(r"(?:import(?: static)?|package)\s++[\w$]++(?>\.[\w$]++)*+(?:\.\*)?\s*+;")
_SUPERTYPES = frozenset({"superclass", "super_interfaces", "extends_interfaces"})


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_java.language()))


class JavaUnit(TreeUnit):
    def __init__(self, source: Source, dialect: Dialect, whole: bool) -> None:
        super().__init__(source, dialect, _parser())
        self.code = outline.without_slashes_in_text_blocks(self.code)
        builder = _DeclarationBuilder(self)
        if not whole:
            with suppress(Irregular):
                self.deferred = builder.run(builder.top_level, outline.members(source.ascii), self)
                return
            self.imports = []
        self.deferred = builder.run(builder.members, self.parse(0, self.end), self)

    def prose_at(self, offset: int) -> Literal["comment", "string"] | None:
        kind = super().prose_at(offset)
        leaf = self.tree_at(offset) if kind == "string" else None
        # The grammar lets a string run on past the end of its line.
        if leaf and leaf.type == "string_fragment" and self.code.find(b"\n", *leaf.byte_range) >= 0:
            self.errors.append(leaf.byte_range)
        return kind


class _DeclarationBuilder(CodeBuilder):
    def __init__(self, unit: JavaUnit) -> None:
        super().__init__(unit)
        self._parse = unit.parse
        self._cut_class: Member | None = None

    def top_level(self, members: list[Member]) -> None:
        classes = []
        for member in members:
            if _HEADER.fullmatch(self.text, member.start, member.end):
                self._header(member.start, member.end)
            elif member.body or _OTHER_TYPE.search(self.text, member.start, member.end):
                classes.append(member)
            elif member.end - member.start > 1:
                raise Irregular  # A snippet, with statements outside any class.
        self._cut_members(classes, (), ())

    def _cut_members(self, members: list[Member], before: Spans, after: Spans) -> None:
        lower = partial(self._cut_member, before, after)
        for member in members:
            self.member(member.names, member.start, member.end, lower, member)

    def _cut_member(self, before: Spans, after: Spans, member: Member) -> list[Node]:
        closing = ((member.end - 1, member.end),) if member.body else ()
        root = self._parse(member.start, member.body or member.end, before, (*closing, *after))
        if member.body and root.has_error:
            # A faulty head may not read as a class at all, and its members would be lost.
            return self._cut_member(before, after, member._replace(body=0))
        holder = root.children[0].child_by_field_name("body") if before else root
        self._cut_class = member if member.body else None
        trees = children(holder or root)
        return [
            node for tree in trees for node in (self.declarators(tree) if tree.type in _FIELDS else [self.lower(tree)])
        ]

    def members(self, body: Tree) -> None:
        for tree in body.named_children:
            kind = tree.type
            if kind in COMMENTS:
                continue
            if kind in ("import_declaration", "package_declaration"):
                self._header(*tree.byte_range)
            elif kind in ("enum_body_declarations", "ERROR"):
                self.members(tree)
            elif kind in _FIELDS:
                names = [self.source_of(field(part, "name")) for part in tree.children_by_field_name("declarator")]
                self.member(names, *tree.byte_range, self.declarators, tree)
            elif name := tree.child_by_field_name("name"):
                self.member([self.source_of(name)], *tree.byte_range, self.lower, tree)
            else:
                self.lower_loose(tree)

    def lower_loose(self, tree: Tree) -> None:
        """An initialiser, or statements outside any method: a snippet, or what a syntax error left there."""
        if tree.type in ("block", "static_initializer"):
            self.member([], *tree.byte_range, self.lower, tree)
        else:
            self.lower_statement(tree)

    def _header(self, start: int, end: int) -> None:
        """An import or the package."""
        words = outline.without_comments(self.text[start:end]).rstrip(";").split()
        if words[0] != "import":
            self.unit.package, self.unit.package_end = words[-1], end
            return
        static = words[1:2] == ["static"]
        name = "".join(words[1 + static :])
        owner, _, alias = name.rpartition(".")
        self.unit.imports.append(Import(owner if alias == "*" else name, alias, static, start, end))

    def _type_parameters(self, tree: Tree) -> list[str]:
        written = tree.child_by_field_name("type_parameters")
        return [self.source_of(part).split()[0] for part in children(written)] if written else []

    def on_class_declaration(self, tree: Tree) -> Node:
        declared = self.open_class(*tree.byte_range, self.source_of(field(tree, "name")))
        declared.is_interface = tree.type in ("interface_declaration", "annotation_type_declaration")
        declared.type_parameters = self._type_parameters(tree)
        for clause in tree.named_children:
            if clause.type in _SUPERTYPES:
                types = children(clause if clause.type == "superclass" else children(clause)[0])
                declared.bases += map(self.required_type, types)
        if components := tree.child_by_field_name("parameters"):
            self._record_components(declared, components)
        cut, self._cut_class = self._cut_class, None
        if cut and cut.members is not None:
            self._cut_members(cut.members, ((cut.start, cut.body),), ((cut.end - 1, cut.end),))
        else:
            self.members(field(tree, "body"))
        return self.leave(declared)

    def _record_components(self, record: Class, components: Tree) -> None:
        for component in children(components):
            name, type = field(component, "name"), self.type_name(component.child_by_field_name("type"))
            self.declare(*name.byte_range, type)
            accessor = self.leave(self.open_function(*name.byte_range, self.source_of(name)))
            accessor.returns = type

    def anonymous_class(self, body: Tree, base: TypeName) -> Node:
        declared = self.open_class(*body.byte_range, "")
        declared.bases.append(base)
        self.members(body)
        return self.leave(declared)

    def on_enum_constant(self, tree: Tree) -> Node:
        type = TypeName(self.scope.owner.name if self.scope.owner else "?")
        self.declare(*field(tree, "name").byte_range, type)
        arguments, body = tree.child_by_field_name("arguments"), tree.child_by_field_name("body")
        parts = self.lower_all(arguments) if arguments else []
        return self.group(*tree.byte_range, "other", [*parts, self.anonymous_class(body, type)] if body else parts)

    def on_method_declaration(self, tree: Tree) -> Node:
        function = self.open_function(*tree.byte_range, self.source_of(field(tree, "name")))
        function.returns = self.type_name(tree.child_by_field_name("type"), tree.child_by_field_name("dimensions"))
        function.type_parameters = self._type_parameters(tree)
        function.modifiers = self.modifiers(tree)
        if parameters := tree.child_by_field_name("parameters"):
            self.parameters(function, parameters)
        if body := tree.child_by_field_name("body"):
            throws = (clause for clause in tree.named_children if clause.type == "throws")
            function.throws = [self.required_type(type) for clause in throws for type in children(clause)]
            self.function_body(function, *body.byte_range, self.statements, body)
        return self.leave(function)
