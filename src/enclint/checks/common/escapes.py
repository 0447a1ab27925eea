"""For `lossy-conversion`: a percent escape stands for a byte, and code may take it for a character."""

import re
from collections.abc import Iterator

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.lookups import taken
from enclint.analysis.numbers import number
from enclint.analysis.partial.reads import bounds_of
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import VALUE
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import casts
from enclint.syntax import Block, Call, Constant, Function, Group, Node, body_of, unwrapped, walk

_PATTERN_OF_A_PAIR = r"%\((?:\.\.|(?:\[[^\]]+\]|\.|\\+w|\\+p\{XDigit\})\{2\}|(?:\[[^\]]+\]){2})\)"


@outside_tests
@at_calls(takes=("radix",))
def escape_as_a_character(parse: Site) -> Iterator[Report]:
    analysis, digits = parse.analysis, taken(parse.match, "digits")
    if digits is None or number(analysis, taken(parse.match, "radix")) != 16 or parse.unit.lacks((3,)):
        return  # In Python 2 `chr` makes a byte.
    for use in ends.results(parse, VALUE).ends:
        cast = site_at(parse, use) if not use.step.frames else None
        if not cast or cast.unit is not parse.unit or not (cast.api.name == "as char" or use.takes("character")):
            continue
        if _is_an_escape(analysis, digits) and casts.takes_any(cast, use.step.node) and not _is_a_byte_again(cast):
            yield Report(
                severity="warning",
                confidence="likely",
                message="each percent escape is made a character, but stands for a byte: `%C3%A9` becomes two, not é",
                at=cast.call,
                label="no charset",
                repair="collect the bytes and decode them together, as URLDecoder and urllib.parse.unquote do",
                charsets=(charsets.UTF_8, charsets.LATIN_1),
            )


def _is_an_escape(analysis: Analysis, digits: Node) -> bool:
    """Whether they are two, in a function that looks for `%`. Beside JavaScript's `%uXXXX`, Latin-1 is meant."""
    body = body_of(digits)
    while isinstance(body, Function) and not body.name and body.outer:
        body = body.outer.function or body.outer
    sought = body.unit.once(("sought", body), lambda: set(_sought_in(body)))
    if any(text == "u" or "%u" in text for text in sought):
        return False
    origins = analysis.values.origins(digits)
    if all(isinstance(origin, Call) and origin.name == "group" for origin in origins):
        return any(re.fullmatch(_PATTERN_OF_A_PAIR, text) for text in sought)
    return "%" in sought and all(_is_a_pair(analysis, origin) for origin in origins)


def _sought_in(body: Block) -> Iterator[str]:
    """Its literals, but for those that are joined to a text."""
    for node in walk(body):
        is_joined = isinstance(node.parent, Group) and node.parent.kind in ("sum", "text")
        if isinstance(node, Constant) and not is_joined:
            yield node.value[1:-1] if node.type == "char" else node.value


def _is_a_pair(analysis: Analysis, piece: Node) -> bool:
    if isinstance(piece, Call) and piece.name == "substring":
        bounds = piece.arguments
    elif isinstance(piece, Group) and piece.kind == "element" and piece.detail == ":":
        bounds = bounds_of(piece)
        if len(bounds) == 1 and bounds[0].start > piece.parts[1].start:  # It has no first bound.
            return number(analysis, bounds[0]) == 2
    else:
        return False
    if len(bounds) != 2:
        return False
    (base, start), (same_base, end) = (_offset(analysis, bound) for bound in bounds)
    return base == same_base and end - start == 2


def _offset(analysis: Analysis, index: Node) -> tuple[object, int]:
    """For `i + 3`: the variable, and 3."""
    index = unwrapped(index)
    if isinstance(index, Group) and index.kind == "sum" and len(index.parts) == 2:
        base, step = index.parts
        if (value := number(analysis, step)) is not None:
            return analysis.variables.of(base) or base, value
    if isinstance(index, Constant):
        return None, number(analysis, index) or 0
    return analysis.variables.of(index) or index, 0


def _is_a_byte_again(cast: Site) -> bool:
    """Code may keep bytes in a text on purpose, and decode them later."""
    uses = (use for use in ends.results(cast).ends if use.role in ("encode", "decode", "lossy"))
    sites = filter(None, (site_at(cast, use) for use in uses))
    return any(site.role != "encode" or site.charset.name == charsets.LATIN_1 for site in sites)
