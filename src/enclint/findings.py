"""What a run reports. Findings hold no syntax, so they can leave a worker process."""

from typing import Literal, NamedTuple

from enclint.source import Source

Severity = Literal["warning", "error"]
Confidence = Literal["possible", "likely", "certain"]
CONFIDENCES: tuple[Confidence, ...] = ("possible", "likely", "certain")
_EXCERPT_MARGIN = 160


def weakest(*confidences: Confidence) -> Confidence:
    return min(confidences, key=CONFIDENCES.index)


class Edit(NamedTuple):
    start: int
    end: int
    text: str

    def order(self) -> tuple[int, int, bool]:
        """At one offset, a blank line comes after the new lines that it sets apart."""
        return self.start, self.end, self.text.isspace()

    def collides_with(self, other: "Edit") -> bool:
        """Two insertions at one offset do, since their order matters."""
        return (other.start < self.end and self.start < other.end) or self[:2] == other[:2]


class Place(NamedTuple):
    """A labelled span. Lines and columns start at 1 and count characters; the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    excerpt: str
    """The first line's text, cut to a window if it is very long."""
    excerpt_column: int

    @classmethod
    def of(cls, source: Source, start: int, end: int, message: str = "") -> "Place":
        line_start, line_end = source.line_span(start)
        first = max(line_start, start - _EXCERPT_MARGIN)
        excerpt = source.text[first : min(line_end, start + _EXCERPT_MARGIN)].rstrip("\r\n")
        return cls(
            source.path, *source.position(start), *source.position(end), message, excerpt, first - line_start + 1
        )


class Replacement(NamedTuple):
    """An edit by line and column, for reports."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


class Fix(NamedTuple):
    title: str
    """What it does and, if unsafe, what may change."""
    safe: bool
    edits: tuple[Edit, ...]
    replacements: tuple[Replacement, ...]
    shared: frozenset[Edit]
    """Those edits that other fixes may make too, such as a new import. They are made once."""
    pins: tuple[int, ...] = ()
    """The offsets of the conversions that get a charset, so that those in other files may have to follow."""


class Finding(NamedTuple):
    rule: str
    severity: Severity
    confidence: Confidence
    message: str
    help: str
    place: Place
    related: tuple[Place, ...] = ()
    fix: Fix | None = None
    charsets: tuple[str, str] | None = None
    """The encoding and the decoding charset: each a name, or "default", "detected", "carried" or "unknown"."""
    context: str = ""
    """The enclosing function's name, which helps a baseline to know the finding again."""


class Problem(NamedTuple):
    """A file, or a part of one, that was not checked or not fixed."""

    path: str
    message: str
