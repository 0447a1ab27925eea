"""Groovy's imports, classes, methods and variables. A method's body is parsed when it is first needed."""

from bisect import bisect_left, bisect_right
from functools import partial
from operator import itemgetter
from typing import Literal

from enclint.languages.groovy.cursor import WORDS, Unexpected
from enclint.languages.groovy.lexer import Lexer
from enclint.languages.groovy.statements import StatementParser
from enclint.source import Source
from enclint.syntax import Class, Dialect, Import, Node, TypeName, Unit

_MODIFIERS = frozenset(
    """abstract def default final native private protected public static strictfp synchronized transient
    volatile""".split()  # noqa: SIM905
)
_AFTER_VARIABLE = frozenset({"=", ",", ";", "end"})


class GroovyUnit(Unit):
    def __init__(self, source: Source, dialect: Dialect, whole: bool) -> None:
        """Its parts are exact, so it parses alike whether or not the `whole` is asked for."""
        super().__init__(source, dialect)
        self._lexer = Lexer(source.ascii.decode("ascii"))
        self._prose_starts: list[int] = []
        self.errors = self._lexer.errors
        parser = _DeclarationParser(self, self._lexer)
        self.deferred = parser.run(partial(parser.inside, 0, self.end), parser.statements, self)

    def prose_at(self, offset: int) -> Literal["comment", "string"] | None:
        self.node_at(offset)
        prose = self._lexer.prose
        if len(self._prose_starts) != len(prose):
            self._prose_starts = sorted(prose)
        index = bisect_right(self._prose_starts, offset) - 1
        end, kind = prose[self._prose_starts[index]] if index >= 0 else (0, None)
        return kind if offset < end else None


class _DeclarationParser(StatementParser):
    def declaration(self, start: int) -> bool:
        first, in_class = self.at, self.scope is self.scope.owner
        self._skip_modifiers()
        modified = self.at > first
        if self.kind in ("package", "import"):
            self._import(start)
        elif self._starts_class():
            self.finish(start, "other", [self._class(start)])
        elif self.kind == "{" and (in_class or modified):
            self.finish(start, "other", [self.body()])
        else:
            return self._method_or_variables(start, modified, in_class)
        return True

    def _skip_modifiers(self) -> None:
        while True:
            if self.kind == "@" and self.peek() != "interface":
                self.skip_annotations()
            elif self.kind in _MODIFIERS and not (self.peek() in (".", ":", "(") and self.kind not in ("def", "final")):
                self.advance()
            elif (
                self.kind == "name" and self.peek() in WORDS | {"-"} and self.word(self.at) in ("sealed", "non", "var")
            ):
                if self.word(self.at) == "non" and self.word(self.at + 2) != "sealed":
                    return
                self.go_to(self.at + (3 if self.peek() == "-" else 1))
            else:
                return

    def _modifiers(self, start: int) -> str:
        """Those between an offset and the current token."""
        first = bisect_left(self.tokens, start, key=itemgetter(1))
        return " ".join(token[0] for token in self.tokens[first : self.at] if token[0] in _MODIFIERS)

    def _import(self, start: int) -> None:
        is_package = self.advance()[0] == "package"
        static, words = self.accept("static"), list[str]()
        while not words or self.accept("."):
            words.append(self.word(self.at))
            self.advance()
        alias = words[-1]
        if self.accept("as"):
            alias = self.word(self.at)
            self.advance()
        end = self.tokens[self.at][2] if self.kind == ";" else self.last_end
        if is_package:
            self.unit.package, self.unit.package_end = ".".join(words), end
        else:
            self.unit.imports.append(Import(".".join(words).removesuffix(".*"), alias, static, start, end))

    def _starts_class(self) -> bool:
        if self.kind == "name":
            return (
                self.peek() == "name" and self.word(self.at) in ("trait", "record") and self.peek(2) not in ("=", ",")
            )
        return self.kind == "@" or (self.kind in ("class", "interface", "enum") and self.peek() == "name")

    def _type_parameters(self) -> list[str]:
        if self.kind != "<":
            return []
        first, after = self.at, self.after_generics(self.at)
        if after < 0:
            raise Unexpected
        self.go_to(after)
        names, depth = [], 0
        for index in range(first, after):
            kind = self.tokens[index][0]
            depth += kind.count("<") - kind.count(">")
            if depth == 1 and kind in ("<", ","):
                names.append(self.word(index + 1))
        return names

    def _class(self, start: int) -> Node:
        self.accept("@")
        keyword, name = self.word(self.at), self.word(self.at + 1)
        self.go_to(self.at + 2)
        declared = self.open_class(start, start, name)
        declared.is_interface = keyword == "interface"
        declared.type_parameters = self._type_parameters()
        if self.kind == "(":
            header = self.open_function(self.start, self.start, name)
            self.bracketed(partial(self.parameters, header))
            for component in self.leave(header).parameters:
                self.declare(component.start, component.start + len(component.name), component.type)
        while self.kind != "{":
            permits = self.word(self.at) == "permits"
            self.advance()
            base = self.type_name()
            if not permits:
                declared.bases.append(base)
        return self._class_body(declared, keyword == "enum")

    def _class_body(self, declared: Class, is_enum: bool = False) -> Node:
        def members() -> None:
            while is_enum and self._enum_constant(declared):
                pass
            self.statements()

        _, opening, declared.end, _ = self.expect("{")
        self.in_braces(opening, members)
        return self.leave(declared)

    def anonymous_class(self, base: TypeName) -> Node:
        declared = self.open_class(self.start, self.start, "")
        declared.bases.append(base)
        return self._class_body(declared)

    def _enum_constant(self, declared: Class) -> bool:
        first, start = self.at, self.start
        self.skip_annotations()
        ends = self.peek() in (",", ";", "(", "{") or self.tokens[self.at + 1][3]
        if self.kind != "name" or not ends or self.word(self.at) == declared.name:
            self.go_to(first)
            return False
        type = TypeName(declared.name)
        self.declare(*self.advance()[1:3], type)
        parts = self.bracketed(self.items) if self.kind == "(" else []
        self.finish(start, "other", [*parts, self.anonymous_class(type)] if self.kind == "{" else parts)
        return self.accept(",")

    def _method_or_variables(self, start: int, modified: bool, in_class: bool) -> bool:
        declares = modified or in_class
        type_parameters = self._type_parameters() if declares or self.kind == "<" else []
        if modified and self.kind == "(":
            self.finish(start, "declaration", self._destructuring())
            return True
        after, type = self.after_type(self.at), None
        if after > 0 and self.tokens[after][0] in ("name", "string") and (in_class or not self.tokens[after][3]):
            following, _, _, new_line = self.tokens[after + 1]
            typed = declares or self.looks_like_type(self.at, after)
            if following == "(" and not new_line:
                is_type = declares or (typed and self._has_body(after + 1))
            else:
                is_type = self.tokens[after][0] == "name" and (
                    following == "=" or (typed and (following in _AFTER_VARIABLE or new_line))
                )
            if is_type and (modified or not self.tokens[after][3]):
                type = self.type_name()
        if not type and not declares:
            return False
        has_parameters = self.peek() == "(" and (in_class or not self.tokens[self.at + 1][3])
        if has_parameters and (self.kind in WORDS or self.kind == "string"):
            self.finish(start, "other", [self._method(start, type, type_parameters)])
        elif type or modified:
            self.finish(start, "declaration", self.variables(start, type))
        else:
            return False
        return True

    def _has_body(self, opening: int) -> bool:
        after = self.after_brackets(opening)
        return after > 0 and self.tokens[after][0] in ("{", "throws")

    def _method(self, start: int, returns: TypeName | None, type_parameters: list[str]) -> Node:
        function = self.open_function(start, start, self.word(self.at).strip("'\""))
        function.returns, function.type_parameters = returns, type_parameters
        function.modifiers = self._modifiers(start)
        self.advance()
        self.bracketed(partial(self.parameters, function))
        while self.accept("throws") or (function.throws and self.accept(",")):
            function.throws.append(self.type_name())
        if self.kind == "default" and not self.on_new_line:
            self.advance()
            self.expression()
        if self.kind == "{":
            _, opening, end, _ = self.advance()
            self.entered.add(opening)
            statements = partial(self.function_statements, function)
            self.function_body(function, opening, end, partial(self.in_braces, opening), statements)
        function.end = self.last_end
        return self.leave(function)

    def variables(self, start: int, type: TypeName | None) -> list[Node]:
        modifiers, parts = self._modifiers(start), list[Node]()
        while not parts or (self.kind == "," and self.peek() == "name" and self.advance()):
            if self.kind not in ("name", "in", "as"):
                raise Unexpected
            _, first, last, _ = self.advance()
            value = self.command() if self.accept("=") else None
            variable = self.declare(first, last, None if type and type.name == "var" else type)
            variable.modifiers = modifiers
            parts.append(self.initialise(variable, value) if value else self.group(first, last, "other", []))
        return parts

    def _destructuring(self) -> list[Node]:
        start = self.start
        names = self.open_function(start, start, "")
        self.bracketed(partial(self.parameters, names))
        variables = [
            self.declare(item.start, item.start + len(item.name), item.type) for item in self.leave(names).parameters
        ]
        if not self.accept("="):
            return [self.group(start, self.last_end, "other", [])]
        value = self.command()
        return [self.unpacking(start, value.end, value, [partial(self.initialise, item) for item in variables])]
