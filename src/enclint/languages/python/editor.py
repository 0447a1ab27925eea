"""Spells edits in Python."""

from enclint import charsets
from enclint.editing import Declined, Editor
from enclint.findings import Edit
from enclint.languages.python.imports import imports_of
from enclint.languages.python.legacy import may_run_on_python_2
from enclint.languages.python.unit import PythonUnit
from enclint.syntax import Assign, Call, Group, Node, Statement, statement_of


class PythonEditor(Editor):
    COMMENT = r"#[^\r\n]*+"

    def string(self, value: str, at: Node) -> str:
        assert isinstance(self.unit, PythonUnit)
        around = self.unit.quotes_around.get(at.name_start, "") if isinstance(at, Call) else ""
        if "=" in around:
            raise Declined("move the call out of the f-string, whose `=` prints the call's source")
        count = self.text.count
        usual = self.unit.once("quote", lambda: "'" if count("'") > count('"') - 3 * count('"""') else '"')
        # Before Python 3.12, an f-string holds no backslash and not its own quotes.
        quote = next((mark for mark in (usual, '"', "'") if mark not in around), None)
        if quote is None or (around and "\\" in value):
            raise Declined("move the call out of the f-string, and fix it there")
        return f"{quote}{value}{quote}"

    def charset(self, name: str, as_object: bool, at: Node) -> str:
        spelling = name if charsets.python_name(name) else charsets.codec(name)
        if spelling is None:
            raise Declined(f"pass an encoding; Python has no codec named {name}")
        return self.string(spelling.lower(), at)

    def without_bom(self, at: Node) -> str:
        return ".lstrip(" + self.string(r"\ufeff", at) + ")"

    def type_name(self, qualified: str, at: Node) -> str:
        visible = [
            (item, value) for item, value in imports_of(self.unit) if item.scope.function in (None, at.scope.function)
        ]
        for item, value in visible:
            alias = self.unit.text(item.target)
            if f"{qualified}.".startswith(f"{value.name}.") and not self._is_hidden(alias, item, at):
                return alias + qualified.removeprefix(value.name)
        module, _, simple = qualified.rpartition(".")
        statements = (statement_of(item) for item, value in visible if not value.name.startswith("__future__"))
        anchor = next((statement for statement in statements if statement and statement.scope is self.unit), None)
        if anchor is None or self.unit.offsets_of(simple):
            raise Declined(f"import {qualified}, and fix again")
        self.insert_before(anchor, f"from {module} import {simple}")
        return simple

    def _is_hidden(self, name: str, imported: Assign, at: Node) -> bool:
        functions = [block for block in at.scope.enclosing() if block.function is block]
        for function in functions:
            self.unit.open_word(name, function)
        return any(name in function.variables and function is not imported.scope.function for function in functions)

    def pass_argument(self, call: Call, index: int, keyword: str, text: str) -> None:
        assert call.parens
        argument, closing = f"{keyword}={text}", call.parens[1]
        last = call.arguments[-1] if call.arguments else None
        if last is None:
            self.insert(closing, argument)
        elif isinstance(last, Group) and last.end > closing:
            # A sole generator shares the call's parentheses.
            self.insert(last.start, "(")
            self.insert(last.end, f", {argument})")
        elif self.source.starts_line(last.start) and self.source.starts_line(closing) and self.text[last.end] == ",":
            line = f"{self.source.indent(last.start)}{argument},{self.source.line_end(last.start)}"
            self.insert(self.source.line_span(closing)[0], line)
        else:
            self.insert(last.end, f", {argument}")

    def allows(self, version: tuple[int, ...]) -> bool:
        oldest = self.settings.oldest_python
        if oldest or not version:
            return oldest >= version
        if version > (3, 9) or self.unit.once("python 2", lambda: may_run_on_python_2(self.unit)):
            self.risks.append(f"needs Python {'.'.join(map(str, version))} or later")
        return True

    def unused_imports(self, before: str) -> list[Edit]:
        edits, emptied = [], set[Statement]()
        for item, _ in imports_of(self.unit):
            name, statement = self.unit.text(item.target), statement_of(item)
            if not statement or statement in emptied or self.text.count(name) >= before.count(name):
                continue
            elsewhere = (at for at in self.unit.offsets_of(name) if not statement.start <= at < statement.end)
            if any(self.unit.prose_at(offset) != "comment" for offset in elsewhere):
                continue
            emptied.add(statement)
            index = statement.parts.index(item)
            if index:
                edits.append(Edit(statement.parts[index - 1].end, item.end, ""))
            elif len(statement.parts) > 1:
                edits.append(Edit(item.start, statement.parts[1].start, ""))
            elif statement.scope is self.unit or len(statement.scope.statements) > 1:
                edits.append(self.removal(*self.lines_of(statement.start, statement.end)))
        return edits
