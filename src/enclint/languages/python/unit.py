"""Parses a Python file, a statement at a time where it can."""

import builtins
import re
from contextlib import suppress
from functools import cache, cached_property, partial
from io import BytesIO, StringIO

import tree_sitter_python
from tree_sitter import Language, Parser, Range
from tree_sitter import Node as Tree

from enclint.languages.python import outline
from enclint.languages.python.statements import PythonBuilder
from enclint.languages.treesitter import Spans, TreeUnit, children, field
from enclint.source import Source
from enclint.syntax import Class, Dialect, Irregular, Node

_LONGEST_GLOBAL = 1000  # A longer statement is most likely a table of data.
_PYTHON_2_SHEBANG = r"#!.*\b(python2|jython)"
# Where the parser is asked whether it sees a statement that only Python 2 has.
_PYTHON_2_WORDS = (r"print *[^ (]", r"exec +[^ (]", r"except +[\w.]+ *,", r"raise +[\w.]+ *,")


@cache
def parser() -> Parser:
    return Parser(Language(tree_sitter_python.language()))


def _with_bracketed_lines_joined(code: bytes) -> bytes:
    """tree-sitter ends a block at a line that is indented less, even inside brackets. All offsets stay as they are."""
    import tokenize

    lines, depth, previous = [bytearray(line) for line in BytesIO(code)], 0, tokenize.NL
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(StringIO(code.decode("ascii")).readline):
            if token.type == tokenize.OP:
                depth += (token.string in "([{") - (token.string in ")]}")
            elif token.type == tokenize.NL and token.string and depth > 0 and previous != tokenize.COMMENT:
                lines[token.start[0] - 1][-len(token.string) :] = b" " * len(token.string)
            previous = token.type
        return b"".join(lines)
    return code


class PythonUnit(TreeUnit):
    def __init__(self, source: Source, dialect: Dialect, whole: bool) -> None:
        super().__init__(source, dialect, parser())
        builder = _PartBuilder(self)
        self.quotes_around = builder.quotes_around
        if whole:
            self.deferred = builder.run(builder.statements, self._parse_whole(), self)
            return
        parts = self.cut(0, self.end)
        self._check_globals(parts)
        self.deferred = builder.run(builder.parts, parts, self)
        for found in re.finditer(r"import[\s\\]*\*", source.text):
            self.node_at(found.start())

    def _parse_whole(self) -> Tree:
        root = self.parse(0, self.end)
        if root.has_error:
            self.code, self.errors, self._pieces = _with_bracketed_lines_joined(self.code), [], []
            return self.parse(0, self.end)
        return root

    def cut(self, start: int, end: int, indent: bytes = b"") -> list[outline.Part]:
        try:
            return outline.parts(self.source.ascii, start, end, indent)
        except Irregular:
            raise Irregular(self.source.path) from None

    def _check_globals(self, parts: list[outline.Part]) -> None:
        """A faulty import or constant may have lost the very name by which it would be asked for."""
        spans = [(part.start, part.end) for part in parts if not part.name and part.end - part.start < _LONGEST_GLOBAL]
        parser().included_ranges = [Range((0, 0), (0, 0), *span) for span in spans]
        if spans and parser().parse(self.code).root_node.has_error:
            raise Irregular(self.source.path)

    def lacks(self, version: tuple[int, ...]) -> bool:
        return version >= (3,) and self._is_python_2

    @cached_property
    def _is_python_2(self) -> bool:
        text = self.source.text
        if re.match(_PYTHON_2_SHEBANG, text):
            return True
        starts = (found.start() for words in _PYTHON_2_WORDS for found in re.finditer(words, text))
        keywords = (self.tree_at(start) for start in starts if self.source.starts_line(start))
        return any(keyword.parent and self._is_python_2_only(keyword.parent) for keyword in keywords if keyword)

    def _is_python_2_only(self, tree: Tree) -> bool:
        parts = children(tree)
        if tree.type == "except_clause" and len(parts) == 3 and parts[1].type == "identifier":
            # From Python 3.14 on, the second name is another exception.
            self.declare(name := self.source.text[parts[1].start_byte : parts[1].end_byte])
            return not (hasattr(builtins, name) or name in self.variables or name in self.classes)
        raises_several = tree.type == "raise_statement" and parts and parts[0].type == "expression_list"
        return tree.type in ("print_statement", "exec_statement") or bool(raises_several)


class _PartBuilder(PythonBuilder):
    def __init__(self, unit: PythonUnit) -> None:
        super().__init__(unit)
        self._file = unit
        self._cut_class: outline.Part | None = None

    def parts(self, parts: list[outline.Part], context: Spans = ()) -> None:
        """`context` is the head of the class that they stand in."""
        assert isinstance(self.scope, Class)
        definition, plain = partial(self._definition_part, context), partial(self._plain_part, context)
        for part in parts:
            if part.name:
                self.member([part.name.decode()], part.start, part.end, definition, part)
            else:
                self.scope.nameless.append(self.defer(part.start, part.end, plain, part))

    def _parse(self, start: int, end: int, context: Spans) -> Tree:
        root = self._file.parse(start, end, before=context)
        # A line inside brackets may have been taken for a statement's start. Only the whole file can tell.
        if root.has_error:
            raise Irregular(self.unit.source.path)
        return field(self._sole_statement(root), "body") if context else root

    def _plain_part(self, context: Spans, part: outline.Part) -> None:
        self.statements(self._parse(part.start, part.end, context), at_once=True)

    def _definition_part(self, context: Spans, part: outline.Part) -> Node:
        self._cut_class = part if part.body else None
        return self.lower(self._sole_statement(self._parse(part.start, part.body or part.end, context)))

    def class_body(self, declared: Class, body: Tree) -> None:
        part, self._cut_class = self._cut_class, None
        if part is None:
            super().class_body(declared, body)
            return
        declared.end = part.end
        self.parts(self._file.cut(part.body, part.end, part.indent), ((part.class_start, part.body),))

    def _sole_statement(self, block: Tree) -> Tree:
        """tree-sitter ends a definition at a faulty dedent, with no error, and the lines after it would be lost."""
        if len(statements := children(block)) != 1:
            raise Irregular(self.unit.source.path)
        return statements[0]
