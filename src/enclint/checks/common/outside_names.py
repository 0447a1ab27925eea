"""For `unknown-charset`: a name that comes from a header, a page or a detector, and is used unchecked."""

from collections.abc import Iterator

from enclint import charsets
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.lookups import given, keys_of, respelled, searches_for_a_charset
from enclint.analysis.site import Site, site_at, site_of
from enclint.analysis.trails import CONTENT, VALUE, Step, Use
from enclint.checks import LiteralSite, Report, at_calls, at_literals, outside_tests
from enclint.checks.common import guards, wording
from enclint.syntax import Call, Constant, Group, Node, outermost

_CUT = CONTENT._replace(containers="none")
_ITEM_OF_A_GUESS = ("+item encoding",)


@outside_tests
@at_calls(naming_a_charset=True)
def from_a_label(site: Site) -> Iterator[Report]:
    analysis, argument = site.analysis, site.match.charset
    if argument is None or argument is site.call or site.charset.kind != "unknown" or not _needs_a_name(site):
        return
    steps = list(_making_of(analysis, argument))
    if header := next((step.node for step in steps if _is_compression(analysis, step.node)), None):
        problem = "is given the Content-Encoding header, which names a compression such as gzip, and never a charset"
        yield _report(site, problem, header, "take the charset from the Content-Type header")
        return
    # A compiler makes the caller handle the exception of the calls that take a name and convert.
    if site.language.checks_exceptions and site.role != "name":
        return
    label = next((step.node for step in steps if _is_label(analysis, step.node)), None)
    if label and not any(_is_tried(analysis, step.node) for step in steps):
        if site.unit.once(("first use", label), lambda: site.call) is not site.call:
            return  # One check of the name cures them all.
        problem = "fails if the sender names a charset that the runtime lacks, such as `none` or `utf8mb4`"
        yield _report(site, problem, label, "catch the failure, and fall back to a charset of your own")


@outside_tests
@at_literals(r"""(?i)charset=["']""", words=("charset=",))
def cut_for_a_common_call(site: LiteralSite) -> Iterator[Report]:
    """No check starts at a call as common as `str`, so this starts where the name is cut out."""
    cut = site.literal.parent
    for use in site.analysis.flow.forward([Point(cut)] if isinstance(cut, Call) else [], _CUT).ends:
        match = use.match
        if match and match.charset is use.step.node and match.call.scope.unit is site.literal.scope.unit:
            yield from from_a_label.run(site_of(site.analysis, site.settings, match))


def _needs_a_name(site: Site) -> bool:
    return site.role in ("encode", "decode", "write", "parse") or (site.role == "name" and site.api.static)


def _making_of(analysis: Analysis, name: Node) -> Iterator[Step]:
    """All that a name is cut from, also where its case is changed on the way."""
    pending, seen = [name], {name}
    while pending:
        trail = analysis.flow.backward([Point(pending.pop())], _CUT)
        yield from (*trail.steps, *(use.step for use in trail.ends))
        for use in trail.ends:
            source = use.match.data if use.match and use.role == "decode" else respelled(analysis, use.step.node)
            if source and source not in seen:
                seen.add(source)
                pending.append(source)


def _is_compression(analysis: Analysis, node: Node) -> bool:
    """In Tika's metadata the same key does hold a charset."""
    source = given(analysis, node)
    return source == "compression" or (source != "metadata" and "content-encoding" in keys_of(analysis, node))


def _is_label(analysis: Analysis, node: Node) -> bool:
    """Whether it is a header that names a charset, a text in which `charset=` is sought, or what a search found."""
    if given(analysis, node) in ("label", "content type", "header pieces") or "content-type" in keys_of(analysis, node):
        return True
    if given(analysis, node) == "attribute" and "charset" in keys_of(analysis, node):
        return True
    if any("charset=" in sought for read in _same_value(analysis, node) for sought in _sought_in(analysis, read)):
        return True
    searched = searches_for_a_charset(analysis, node.scope.unit)
    matcher = node.receiver if isinstance(node, Call) and searched else None
    return not searched.isdisjoint([node, *(analysis.values.origins(matcher) if matcher else ())])


def _sought_in(analysis: Analysis, text: Node) -> list[str]:
    """The literal in `text.split(literal)` or `literal in text`."""
    user = text.parent
    if isinstance(user, Call) and user.receiver is text:
        return keys_of(analysis, user)
    operands = user.parts if isinstance(user, Group) and user.kind == "other" else []
    return [operand.value.lower() for operand in operands if isinstance(operand, Constant)]


def _same_value(analysis: Analysis, node: Node) -> list[Node]:
    variable = analysis.variables.of(node)
    return analysis.variables.reads(variable) if variable and variable.kind != "field" else [node]


def _is_tried(analysis: Analysis, name: Node) -> bool:
    """Whether the runtime is asked about a name, or a call that is ready to fail is given it."""
    for use in analysis.flow.forward([Point(name)], VALUE).ends:
        if use.takes("candidate"):
            return True
        is_used = use.match and use.match.charset is use.step.node
        if is_used and guards.is_handled(analysis, use.step.node, guards.UNKNOWN_NAME):
            return True
    return False


@outside_tests
@at_calls(gives=("guess", "name or null", "declared name or null"))
def may_be_null(source: Site) -> Iterator[Report]:
    analysis = source.analysis
    layers = _ITEM_OF_A_GUESS if source.api.gives == "guess" else ()
    trail = analysis.flow.forward([Point(source.call)], _CUT._replace(kinds=VALUE.kinds | {"pass"}), layers)
    if source.match.confidence == "possible" or any(map(_is_a_test, trail.ends)) or _is_asked_twice(source):
        return
    for use in trail.ends:
        call = use.user
        if not isinstance(call, Call) or use.step.layers or _has_a_fallback(use.step):
            continue
        if call.scope.unit is source.unit and _fails_on_null(source, use) and not _is_ready(analysis, use):
            cause = "the message names no charset" if "declared" in source.api.gives else "the detector has no guess"
            yield Report(
                severity="warning",
                confidence=source.match.confidence,
                message=f"{wording.called(call)} fails when {cause}: {wording.called(source.call)} then gives null",
                at=call,
                label="the name may be null",
                repair="fall back to a charset of your own where there is no name",
                related=[(source.call, "the name comes from here")],
            )
            return


def _is_a_test(use: Use) -> bool:
    """A comparison, a condition, a look at the guess's confidence, or a call such as `isEmpty(name)` in one."""
    user = use.user
    if isinstance(user, Call) and not use.match and user.receiver is not use.step.node:
        user = outermost(user).parent
    if not isinstance(user, Group):
        return False
    if user.kind == "element":
        return bool(use.step.layers)
    # To compare it with one name rules out nothing else.
    names = (part for part in user.parts if isinstance(part, Constant) and charsets.resembles_a_name(part.value))
    return user.kind == "other" and not any(names)


def _is_asked_twice(source: Site) -> bool:
    """As in `if (detector.getDetectedCharset() != null) use(detector.getDetectedCharset())`."""
    unit, call = source.unit, source.call
    twins = map(unit.node_at, unit.offsets_of(call.name, call.scope.function) if not call.arguments else ())
    return any(twin and twin is not call and isinstance(outermost(twin).parent, Group) for twin in twins)


def _has_a_fallback(step: Step) -> bool:
    return any(isinstance(node, Group) and node.kind == "choice" and len(node.parts) > 1 for node in step.path())


def _fails_on_null(source: Site, use: Use) -> bool:
    call, name = use.user, use.step.node
    if isinstance(call, Call) and call.receiver is name:
        return "?" not in source.unit.source.text[name.end : call.name_start]
    site = site_at(source, use)
    return bool(site and site.match.charset is name and site.api.role in ("encode", "decode", "name"))


def _is_ready(analysis: Analysis, use: Use) -> bool:
    return any(guards.is_handled(analysis, node, guards.NULL) for node in (use.step.node, *use.step.frames))


def _report(site: Site, problem: str, source: Node, advice: str) -> Report:
    return Report(
        severity="warning",
        confidence=site.match.confidence,
        message=f"{wording.called(site.call)} {problem}",
        at=site.call,
        label="unchecked name",
        repair=advice,
        related=[] if isinstance(source, Constant) else [(source, "the name comes from here")],
    )
