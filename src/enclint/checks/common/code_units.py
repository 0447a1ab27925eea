"""The checks of `lossy-conversion` for a char or a byte that is taken for a whole character."""

from collections.abc import Iterator

from enclint import charsets
from enclint.analysis import texts
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.numbers import ORDERINGS, comparisons, holders, is_masked, number
from enclint.analysis.site import Site
from enclint.analysis.trails import TEXT, VALUE_WITH_CALLERS, Use
from enclint.checks import LiteralSite, Report, at_calls, at_literals
from enclint.checks.common import wording
from enclint.syntax import (
    Call,
    Constant,
    Entry,
    Function,
    Group,
    If,
    Loop,
    Node,
    Switch,
    body_of,
    outermost,
    unwrapped,
    walk,
)

_BY_CODE_POINT = "go through the text by code point, with codePoints() or codePointAt()"
_LAST_CHAR = 0xFFFF
_ENDS_OF_HALVES = (0xDBFF, 0xDC00)


@at_literals(r"(?i)\b0x0*(?:1[\da-f]{4}|10ffff|d7ff|d800)\b", words=("0x10000", "0x10ffff", "0x1f", "0xd7ff", "0xd800"))
def against_a_code_point(site: LiteralSite) -> Iterator[Report]:
    analysis, bound = site.analysis, site.literal
    for comparison in comparisons([bound]):
        if comparison.operator not in ORDERINGS:
            continue
        ends = analysis.flow.backward([Point(comparison.other)], VALUE_WITH_CALLERS).ends
        sources = [use for use in ends if len(ends) == 1 or not _has_callers(analysis, use.step.node)]
        for use in sources:
            if _is_signed_byte(analysis, use.step.node) and use.step.node.scope.unit is bound.scope.unit:
                yield _signed(use.step.node)
        is_out_of_reach = (number(analysis, bound) or 0) > _LAST_CHAR and _is_first(analysis, comparison.other, bound)
        if is_out_of_reach and sources and all(_is_half(analysis, use) for use in sources):
            yield _half(bound, "a char is never this large, so both halves of an emoji fail the test")


@at_calls(takes=("code point",))
def as_a_code_point(site: Site) -> Iterator[Report]:
    sources = site.analysis.values.sources(site.call.arguments[0])
    if sources and all(_is_half(site.analysis, use) for use in sources):
        yield _half(site.call, f"{wording.called(site.call)} is handed a char, which is at most half of an emoji")


def _has_callers(analysis: Analysis, origin: Node) -> bool:
    """Whether it is a parameter whose arguments the walk has gone on to."""
    function = origin.scope if isinstance(origin, Entry) else None
    return isinstance(function, Function) and bool(analysis.inference.calls.callers(function, function.unit))


def _is_first(analysis: Analysis, value: Node, bound: Node) -> bool:
    """A range has two bounds, and is one finding."""
    others = (item.other for item in comparisons(holders(analysis, value)))
    return not any(other.start < bound.start and (number(analysis, other) or 0) > _LAST_CHAR for other in others)


def _is_signed_byte(analysis: Analysis, node: Node) -> bool:
    is_item = isinstance(node, Group) and node.kind == "element"
    return is_item and not is_masked(node) and bool(analysis.inference.is_a(node, "byte"))


def _signed(byte: Node) -> Report:
    return Report(
        severity="warning",
        confidence="likely",
        message="a byte is tested as a code point: each byte of a character beyond ASCII is negative",
        at=byte,
        label="a signed byte",
        repair="decode the bytes first, and test the characters",
    )


def _is_half(analysis: Analysis, use: Use) -> bool:
    """Whether a value is one char of a text, in code that does not look for pairs."""
    node = use.step.node
    is_char = texts.gives(use.match, "char") or any(analysis.inference.is_a(item, "char") for item in use.step.path())
    if not is_char or isinstance(node, Constant) or (isinstance(node, Group) and node.kind != "element"):
        return False
    nodes = [holder for item in use.step.path() for holder in holders(analysis, item)]
    if any(number(analysis, item.other) in _ENDS_OF_HALVES for item in comparisons(nodes)):
        return False
    return not any(_knows_of_pairs(analysis, body) for body in {body_of(item) for item in use.step.path()})


def _knows_of_pairs(analysis: Analysis, body: Node) -> bool:
    def search() -> bool:
        return any(texts.gives(analysis.inference.match(node), "pairing") for node in walk(body))

    return body.scope.unit.once(("knows of pairs", body), search)


def _half(at: Node, message: str) -> Report:
    return Report("warning", "likely", message, at, "half of a surrogate pair", _BY_CODE_POINT)


@at_literals(r"""&#[xX]?(?=["'$]|%\d*[dxX])""", words=("&#",))
def in_a_character_reference(site: LiteralSite) -> Iterator[Report]:
    analysis = site.analysis
    for value in _numbers_after(analysis, site.literal):
        sources = analysis.values.sources(value)
        if sources and all(_is_half(analysis, use) for use in sources) and _is_any_wide_char(analysis, value):
            yield _half(value, "each half of an emoji gets a character reference of its own, which no parser accepts")


def _numbers_after(analysis: Analysis, literal: Constant) -> Iterator[Node]:
    """What is written after a literal, without the casts and the calls that spell it."""
    user, following = outermost(literal).parent, list[Node]()
    if isinstance(user, Group) and user.kind in ("sum", "text"):
        following = [part for part in user.parts if part.start >= literal.end][:1]
    elif isinstance(user, Call) and len(user.arguments) > 1:
        following = user.arguments[1:2]
    elif isinstance(user, Call):
        literal.scope.open()
        statements = [item for item in literal.scope.statements if item.start >= literal.end][:1]
        calls = [texts.called_on(user), *(part for statement in statements for part in statement.parts)]
        following = next((call.arguments[:1] for call in calls if isinstance(call, Call)), [])
    for node in map(unwrapped, following):
        if isinstance(node, Call) and node.arguments and analysis.inference.role(node) == "edit":
            node = unwrapped(node.arguments[0])
        yield unwrapped(node.receiver) if isinstance(node, Call) and node.form == "cast" and node.receiver else node


def _is_any_wide_char(analysis: Analysis, value: Node) -> bool:
    """Whether all above one small bound are treated alike. Code that escapes only controls has two bounds, or none."""
    tests = [item.other for item in comparisons(holders(analysis, value)) if item.operator in ORDERINGS]
    large = [bound for bound in tests if _is_wide(analysis, bound)]
    values = {number(analysis, bound) or 0 for bound in large}
    return len(values) == 1 and values.pop() <= 0x100 and any(_decides(bound, value) for bound in large)


def _decides(test: Node, value: Node) -> bool:
    """Whether the value is in the statement of a test, or after it in the same block."""
    return test.end <= value.start and test.scope.holds(value)


@at_calls("encode")
def encoded_alone(site: Site) -> Iterator[Report]:
    analysis, loop = site.analysis, site.call.scope.loop
    if not site.text or not charsets.is_unicode(site.charset.name or site.settings.charset):
        return
    if not loop and not _has_a_char_parameter(site):
        return
    ends = analysis.flow.backward([Point(site.text)], TEXT._replace(containers="none")).ends
    pieces = [use for use in ends if analysis.values.literal(use.step.node) != ""]
    if len(pieces) != 1 or not _is_half(analysis, pieces[0]):
        return
    if (loop and loop.holds(pieces[0].step.node)) or _is_handed_each_char(analysis, pieces[0].step.node):
        message = f"{wording.called(site.call)} encodes one char at a time, so an emoji becomes ??"
        yield _half(site.call, message)._replace(replaces=[site.call])


def _has_a_char_parameter(site: Site) -> bool:
    function = site.call.scope.function
    return bool(function and any(item.type and item.type.name == "char" for item in function.parameters))


def _is_handed_each_char(analysis: Analysis, parameter: Node) -> bool:
    """Whether a loop over a text calls the function with its chars."""
    starts = [Point(parameter)] if isinstance(parameter, Entry) else []
    return any(
        any(node.scope.loop for node in use.step.path())
        and _is_half(analysis, use)
        and not any(_is_picked_out(analysis, node) for node in use.step.path())
        for use in analysis.flow.backward(starts, VALUE_WITH_CALLERS).ends
    )


def _is_picked_out(analysis: Analysis, char: Node) -> bool:
    """Whether it is passed in a branch for some chars, and not in one for all the rest."""
    node = char if isinstance(char.parent, Call) and char in char.parent.arguments else None
    while node and (parent := node.parent) and not isinstance(parent, Loop):
        if isinstance(parent, Switch) and node in parent.cases[: -1 if parent.has_default else None]:
            return True
        if isinstance(parent, If) and node in parent.bodies[: len(parent.tests)]:
            test = unwrapped(parent.tests[parent.bodies.index(node)])
            bounds = (item.other for item in comparisons(holders(analysis, char)) if item.operator in (">", ">="))
            is_negation = isinstance(test, Group) and test.scope.unit.text(test).startswith("!")
            if not is_negation and not any(test.holds(bound) and _is_wide(analysis, bound) for bound in bounds):
                return True
        node = parent
    return False


def _is_wide(analysis: Analysis, bound: Node) -> bool:
    return (number(analysis, bound) or 0) >= ord("~")
