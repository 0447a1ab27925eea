"""How a fix is put together. Each language spells its edits in a subclass of `Editor`."""

import re
from bisect import bisect_left, insort
from collections.abc import Callable
from typing import NamedTuple

from enclint.findings import Edit, Fix, Replacement
from enclint.settings import Settings
from enclint.syntax import Block, Call, Node, Statement, Unit, is_primary

_ABOUT_CHARSETS = r"(?i)char(acter)?[ -]?set|encod|stream|bytes"
_PLACEHOLDER = r"\{([\w.:'\[\]=-]+)\}"


class Declined(Exception):
    """No mechanical fix is right. The message says what a person must do or decide."""


class Kept(NamedTuple):
    """Source that a rewrite leaves where it is."""

    start: int
    end: int


Piece = str | Kept
Resolver = Callable[[str, Block], str | None]
"""The qualified name that a simple type name has in a block."""


class Editor:
    """Collects the edits of one fix."""

    COMMENT: str
    """A pattern for this language's comments."""
    STATEMENT_END = ""

    def __init__(self, unit: Unit, settings: Settings, resolve: Resolver) -> None:
        self.unit = unit
        self.source = unit.source
        self.text = unit.source.text
        self.settings = settings
        self.resolve = resolve
        self.edits: list[Edit] = []
        self.shared: set[Edit] = set()
        self.risks: list[str] = []
        self.pins: set[int] = set()
        self._adopted: list[Edit] = []  # In order.
        self._risks_met: set[str] = set()

    def fix(self, title: str) -> Fix:
        position = self.source.position
        edits = sorted([*self.edits, *sorted(self.shared)], key=Edit.order)
        replacements = tuple(Replacement(*position(edit.start), *position(edit.end), edit.text) for edit in edits)
        risks = "; ".join(dict.fromkeys(self.risks))
        title = f"{title} ({risks})" if risks else title
        return Fix(title, not risks, tuple(edits), replacements, frozenset(self.shared), tuple(sorted(self.pins)))

    def draft(self, unit: Unit) -> "Editor":
        """An empty editor, for this file or for another of the project."""
        return type(self)(unit, self.settings, self.resolve)

    def adopt(self, draft: "Editor", place: str = "") -> None:
        """Makes a draft part of this fix, which is then only as safe as that is."""
        new = [edit for edit in draft.edits if edit not in self._neighbours(edit)]
        if any(edit.collides_with(other) for edit in new for other in self._neighbours(edit)):
            raise Declined(f"pass the charset here and on {place or 'this line'}; the two rewrites overlap")
        self.edits += new
        for edit in new:
            insort(self._adopted, edit)
        self.shared |= draft.shared
        self.pins |= draft.pins
        self.risks += [f"on {place}, {risk}" if place else risk for risk in draft.risks if risk not in self._risks_met]
        self._risks_met.update(draft.risks)

    def _neighbours(self, edit: Edit) -> list[Edit]:
        index = bisect_left(self._adopted, edit)
        return self._adopted[max(index - 1, 0) : index + 1]

    def replace(self, start: int, end: int, text: str) -> None:
        if self.text[start:end] != text:
            self.edits.append(Edit(start, end, text))

    def insert(self, offset: int, text: str) -> None:
        self.replace(offset, offset, text)

    def share(self, start: int, end: int, text: str) -> None:
        """An edit that other fixes may need too."""
        self.shared.add(Edit(start, end, text))

    def string(self, value: str, at: Node) -> str:
        raise NotImplementedError

    def charset(self, name: str, as_object: bool, at: Node) -> str:
        raise NotImplementedError

    def type_name(self, qualified: str, at: Node) -> str:
        """The shortest safe spelling of a class, with its import added if need be."""
        raise NotImplementedError

    def without_bom(self, at: Node) -> str:
        """What follows a string to drop a leading BOM."""
        raise NotImplementedError

    def as_bytes(self, text: Node, charset: str, call: Call) -> list[Piece]:
        raise NotImplementedError

    def pass_argument(self, call: Call, index: int, keyword: str, text: str) -> None:
        """Adds an argument: by keyword if there is one, and otherwise at an index."""
        raise NotImplementedError

    def set_as_text(self, property: Call, charset: str) -> None:
        """Calls a property's setter with a charset, and with the value made a text as the assignment made it."""
        raise NotImplementedError

    def allows(self, version: tuple[int, ...]) -> bool:
        """Whether the code may use what came with this version of its platform."""
        raise NotImplementedError

    def add_helper(self, signature: str, body: str, exception: str, at: Node) -> None:
        raise Declined(f"pass the charset's name, and handle {exception}")

    def as_lambda(self, reference: Call, parameters: int, body: Callable[[list[str]], str]) -> None:
        raise Declined("replace the method reference by a closure that passes the charset")

    def unused_imports(self, before: str) -> list[Edit]:
        """Removals of the imports that the text `before` used and this unit no longer does."""
        raise NotImplementedError

    def expand(self, template: str, value: Callable[[str], list[Piece] | Node]) -> list[Piece]:
        """A catalog template with each `{placeholder}` filled in."""
        pieces: list[Piece] = []
        parts = re.split(_PLACEHOLDER, template)
        for index, part in enumerate(parts):
            if not index % 2:
                pieces.append(part)
            elif not isinstance(filled := value(part), Node):
                pieces += filled
            else:
                pieces += (
                    self.operand(filled)
                    if parts[index + 1].startswith((".", "?."))
                    else [Kept(filled.start, filled.end)]
                )
        return pieces

    def operand(self, node: Node) -> list[Piece]:
        kept = Kept(node.start, node.end)
        return [kept] if is_primary(node) else ["(", kept, ")"]

    def spelled(self, pieces: list[Piece]) -> str:
        return "".join(piece if isinstance(piece, str) else self.text[piece.start : piece.end] for piece in pieces)

    def rewrite(self, start: int, end: int, pieces: list[Piece]) -> None:
        """Replaces a span, but edits only the gaps between what is kept, so that fixes inside that do not collide."""
        at, between = start, ""
        for piece in pieces:
            if isinstance(piece, Kept) and at <= piece.start and piece.end <= end:
                self._fill_gap(at, piece.start, between, closing=False)
                at, between = piece.end, ""
            else:
                between += self.spelled([piece])
        self._fill_gap(at, end, between, closing=True)

    def _fill_gap(self, start: int, end: int, code: str, closing: bool) -> None:
        """Line breaks and comments in a gap stay beside the argument that they belong to."""
        old = self.text[start:end]
        if not re.search(r"[\r\n#/]", old):
            self.replace(start, end, code)
            return
        trivia = rf"(?>\s|{self.COMMENT})*+"
        if closing and (found := re.fullmatch(rf"({trivia})\)", old)) and code.endswith(")"):
            self.insert(start, code[:-1])
        elif (
            not closing
            and (found := re.fullmatch(rf"(?s)([^\r\n#/]*?[(,<])(?=\s|/){trivia}", old))
            and code.rstrip()[-1:] in "(,<"
        ):
            self.replace(start, start + found.end(1), code.rstrip())
        elif re.search(self.COMMENT, re.sub(r"""'[^'\n]*'|"[^"\n]*\"""", "", old)):
            raise Declined("pass the charset here; a rewrite would lose a comment")
        else:
            self.replace(start, end, code)

    def insert_before(self, statement: Statement, code: str) -> None:
        if statement.scope.bare or not self.source.starts_line(statement.start):
            raise Declined(f"call {code.splitlines()[-1]} first")
        indent, line_end = self.source.indent(statement.start), self.source.line_end(statement.start)
        end = self.STATEMENT_END or ";" * (self.text[statement.end - 1] == ";")
        lines = "".join(f"{indent}{line}{end}{line_end}" for line in code.splitlines())
        self.share(self.source.line_span(statement.start)[0], self.source.line_span(statement.start)[0], lines)

    def remove(self, statements: list[Statement], survivor: Statement | None) -> None:
        """Removes statements with the comments that served only them, and a stale comment above the survivor."""
        spans = sorted(self.lines_of(statement.start, statement.end) for statement in statements)
        runs: list[list[int]] = []
        for start, end in spans:
            if runs and not re.sub(self.COMMENT, "", self.text[runs[-1][1] : start]).strip():
                runs[-1][1] = end
            else:
                runs.append([start, end])
        if survivor and (stale := self._comment_above(survivor.start)) and self._is_about_charsets(*stale):
            joins = runs and runs[-1][1] <= stale[0] and not self.text[runs[-1][1] : stale[0]].strip()
            runs.append([runs.pop()[0] if joins else stale[0], stale[1]])
        for start, end in runs:
            self.edits.append(self.removal(*self._with_comment(start, end)))

    def _with_comment(self, start: int, end: int) -> tuple[int, int]:
        """A comment above goes too if all that it introduced goes, or if it speaks of what does."""
        above = self._comment_above(start) if self.source.line_span(start)[0] == start else None
        ends_paragraph = re.compile(rf"[ \t]*(?:[\r\n]|{self.COMMENT})").match(self.text, end)
        return above[0] if above and (ends_paragraph or self._is_about_charsets(*above)) else start, end

    def removal(self, start: int, end: int) -> Edit:
        """Of whole lines, with the blank lines below them if they began a paragraph."""
        line_start = self.source.line_span(start)[0]
        line_before = self.text[self.source.line_span(start - 1)[0] : start].strip() if start else ""
        blank = re.compile(r"(?:[ \t]*(?:\r\n?|\n))*").match(self.text, end)
        return Edit(
            start, blank.end() if blank and line_start == start and line_before[-1:] in ("", "{", ":") else end, ""
        )

    def _is_about_charsets(self, start: int, end: int) -> bool:
        return bool(re.search(_ABOUT_CHARSETS, self.text[start:end]))

    def _comment_above(self, offset: int) -> tuple[int, int] | None:
        """The lines just above that hold nothing but a comment, unless they are meant for a tool."""
        start = end = self.source.line_span(offset)[0]
        while start:
            above = self.source.line_span(start - 1)[0]
            line = self.text[above:start].strip()
            if not re.fullmatch(self.COMMENT, line) or re.search(
                r"(?i)^#!|coding[:=]|enclint|noqa|pylint|copyright|todo", line
            ):
                break
            start = above
        return (start, end) if start < end else None

    def lines_of(self, start: int, end: int) -> tuple[int, int]:
        """A statement's span: its whole lines, if nothing but a comment shares them."""
        rest = re.compile(rf"[ \t;]*(?:{self.COMMENT})?[ \t]*(?:\r\n?|\n|\Z)").match(self.text, end)
        if rest and self.source.starts_line(start):
            return self.source.line_span(start)[0], rest.end()
        gap = re.compile(r"[ \t;]*").match(self.text, end)
        return start, gap.end() if gap else end
