"""What a value is, by where it comes from: a constant, a charset, or a text made of pieces."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from enclint import charsets
from enclint.analysis.flow import Flow
from enclint.analysis.graph import Point
from enclint.analysis.trails import OBJECT, TEXT, VALUE, Frames, Trail, Use
from enclint.catalog.effects import RECEIVER
from enclint.catalog.entries import OWN
from enclint.syntax import Call, Constant, Group, Name, Node

_STRINGS = ("java.lang.String", "builtins.str")
_DEEPEST_NAME = 8


class Charset(NamedTuple):
    kind: Literal["constant", "default", "detected", "carried", "unknown"]
    name: str = ""
    node: Node | None = None
    """The literal that names it, or the call that detects or carries it."""
    codec: str = ""
    """The runtime's own name, if that treats a BOM otherwise than `name` says, as Python's `utf-8-sig` does."""

    @property
    def label(self) -> str:
        return self.name or self.kind

    def is_same(self, other: "Charset") -> bool:
        return self.kind == other.kind and self.name == other.name


DEFAULT, UNKNOWN = Charset("default"), Charset("unknown")


def constant_charset(name: str, node: Node | None = None) -> Charset:
    """For a name in a catalog, a document or a header. `Values.charset` reads one that a runtime is given."""
    canonical = charsets.canonical(name)
    return Charset("constant", canonical, node) if canonical else UNKNOWN


def agreed(found: list[Charset]) -> Charset:
    """The charset that all of some are; unknown if they differ."""
    return found[0] if found and all(found[0].is_same(charset) for charset in found) else UNKNOWN


class Values:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.inference = flow.inference

    def sources(self, node: Node, frames: Frames = ()) -> list[Use]:
        """Where the very same value is made, seen through variables, branches, casts and the project's functions."""
        return self.flow.backward([Point(node)], VALUE, frames=frames).ends

    def origins(self, node: Node, frames: Frames = ()) -> list[Node]:
        return [node] if isinstance(node, Constant) else [use.step.node for use in self.sources(node, frames)]

    def roots(self, node: Node) -> list[Node]:
        """The origins of a stream or a writer, seen through its wrappers too."""
        return [use.step.node for use in self.flow.backward([Point(node)], OBJECT).ends]

    def literal(self, node: Node) -> str | None:
        """The text of a string literal, or of a library's constant."""
        if isinstance(node, Constant):
            return node.value if node.type in _STRINGS else None
        owner = self.inference.target(node).owner if isinstance(node, Name | Call) else None
        constants = self.inference.classes.catalog.facts["constants"].get(owner.name, {}) if owner else {}
        return constants.get(getattr(node, "name", ""))

    def pieces(self, node: Node) -> Iterator[str | Node]:
        """A text's parts from left to right: a string for each literal, and a node for what is not known.

        All alternatives are given, and an edit such as `trim()` is seen through.
        """
        return self.pieces_of(self.flow.backward([Point(node)], TEXT))

    def pieces_of(self, trail: Trail) -> Iterator[str | Node]:
        for use in trail.ends:
            is_empty_buffer = use.is_origin and use.match and use.match.api.gives == "buffer"
            if use.is_origin and not use.step.inlet and not is_empty_buffer:
                literal = self.literal(use.step.node)
                yield use.step.node if literal is None else literal
            elif use.match and use.match.api.gives == "ascii" and use.match.at(use.match.api.into) is use.step.node:
                yield use.step.node if any(map(use.match.at, use.match.api.unless)) else ""
            elif not use.match or use.role in ("declare", "serialise"):
                yield use.step.node  # Other code may add to it.

    def strings(self, node: Node, frames: Frames = ()) -> list[str] | None:
        """Each string that a node may be; None if one is not known."""
        found = []
        for origin in self.origins(node, frames):
            parts = origin.parts if isinstance(origin, Group) and origin.kind == "sum" else [origin]
            literals = [self.literal(part) for part in parts]
            if None in literals:
                return None
            found.append("".join(filter(None, literals)))
        return found or None

    def literal_text(self, node: Node | None) -> str | None:
        """All of a text that is made of literals alone."""
        return self.literal_of(self.flow.backward([Point(node)], TEXT)) if node else None

    def literal_of(self, trail: Trail) -> str | None:
        pieces = list(self.pieces_of(trail))
        return "".join(map(str, pieces)) if pieces and all(isinstance(piece, str) for piece in pieces) else None

    def is_true(self, node: Node) -> bool | None:
        answers = {
            origin.value not in ("false", "null", "0") if isinstance(origin, Constant) else None
            for origin in self.origins(node)
        }
        return answers.pop() if len(answers) == 1 else None

    def charset(self, node: Node, frames: Frames = (), depth: int = 0) -> Charset:
        """The charset that an argument names."""
        found = [self._charset_of(use.step.node, use.step.frames, depth) for use in self.sources(node, frames)]
        chosen_at_run_time = (item for kind in ("detected", "carried") for item in found if item.kind == kind)
        return next(chosen_at_run_time, None) or agreed(found)

    def carried_by(self, call: Call, frames: Frames) -> Charset:
        """A document's own charset. That is a constant if the document is made of one whose type fixes it."""
        declares = self.inference.classes.catalog.facts["declares"]
        names = set[str | None]()
        for use in self.sources(call.receiver, frames) if call.receiver else ():
            types = filter(None, map(self.inference.type_of, use.step.path()))
            names.add(next(filter(None, (declares.get(type.simple_name) for type in types)), None))
        name = names.pop() if len(names) == 1 else None
        return constant_charset(name, call) if name else Charset("carried", "", call)

    def _charset_of(self, origin: Node, frames: Frames, depth: int) -> Charset:
        if isinstance(origin, Constant) and origin.type == "null":
            return DEFAULT
        if (text := self.literal(origin)) is not None:
            return self._named_by(text, origin)
        role, match = self.inference.role(origin), self.inference.match(origin)
        if role == "detect":
            return Charset("detected", "", origin)
        if match and role == "name" and match.api.charset == OWN:
            return self.carried_by(match.call, frames)
        if match and role == "name" and match.api.charset not in ("", RECEIVER):
            return constant_charset(match.api.charset, origin)
        if depth > _DEEPEST_NAME:
            return UNKNOWN
        if match and role == "name":
            named_by = match.charset or match.at(RECEIVER if match.api.charset == RECEIVER else match.api.data)
            return self.charset(named_by, frames, depth + 1) if named_by else DEFAULT
        # `guess["encoding"]` and `match.getName()` are as much a guess as what they come from.
        whole = origin.receiver if isinstance(origin, Call) else None
        if isinstance(origin, Group) and origin.kind == "element" and origin.parts:
            whole = origin.parts[0]
        source = self.charset(whole, frames, depth + 1) if whole else UNKNOWN
        return source if source.kind in ("detected", "carried") else UNKNOWN

    def _named_by(self, text: str, origin: Node) -> Charset:
        """By a charset's name, or by a Content-Type."""
        if "/" not in text:
            language = self.inference.language(origin)
            name = language.charset_named(text)
            return Charset("constant", name, origin, language.codec_named(text)) if name else UNKNOWN
        named = re.search(r"(?i)charset\s*=\s*\"?([\w.:-]+)", text)
        return constant_charset(named[1], origin) if named else UNKNOWN if "charset" in text else DEFAULT
