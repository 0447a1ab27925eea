"""The checks of `binary-as-text` for bytes that are printed where they should be decoded."""

from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends, texts
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point, maker_of
from enclint.analysis.numbers import holders
from enclint.analysis.overloads import Match
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import GUESSED, OBJECT, VALUE, Step, Use
from enclint.catalog.effects import SAME
from enclint.checks import Report, at_calls, outside_tests
from enclint.editing import Editor
from enclint.findings import Confidence, weakest
from enclint.fixes import templates
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Group, Node, outermost

_ARMOUR = ("+base64", "+hex")
_TEXT_MODES = ("r", "rt", "r+")
_BYTES = ("byte[]", "builtins.bytes")
_DECODE = "decode the bytes with their charset; if they are no text, write them as Base64 or hex"


@outside_tests
@at_calls(takes=("shown",))
def handed_to_str(site: Site) -> Iterator[Report]:
    value = site.match.data
    if value and (confidence := _is_bytes(site, value)):
        yield from _shown(site, value, site.call, weakest(confidence, site.match.confidence))


@outside_tests
@at_calls("encode", gives=("binary", "armour"))
def put_into_a_text(site: Site) -> Iterator[Report]:
    """Formatting has no word to look for, so this starts where the bytes are made."""
    inference = site.analysis.inference
    for step in ends.results(site).steps:
        value = outermost(step.node)
        if value.scope.unit is not site.unit or step.inlet or step.merged or not inference.is_any(value, _BYTES):
            continue
        user, match = value.parent, inference.match(value.parent)
        if match and Use(step, user, match).takes("shown") and GUESSED not in step.marks and _is_sure(site, value):
            yield from _shown(site, value, match.call, "likely")
        elif user and (_is_armoured(step) or _is_as_made(site, step)) and _is_formatted(site, value, user):
            # Hex in a text is nearly always for people to read, who can live with the quotes.
            is_hex = "+hex" in step.layers or texts.packs_in(site.match, ("+hex",))
            yield from _shown(site, value, value, "possible" if is_hex else "likely")


def _is_sure(site: Site, node: Node) -> bool:
    type = site.analysis.inference.type_of(node)
    return bool(type and type.sure)


def _is_as_made(site: Site, step: Step) -> bool:
    return step.marks <= {SAME} and not step.layers and _is_sure(site, step.node)


def _is_armoured(step: Step) -> bool:
    return bool(step.layers) and step.layers[-1] in _ARMOUR


def _is_formatted(site: Site, value: Node, user: Node) -> bool:
    inference = site.analysis.inference
    if isinstance(user, Group) and user.kind == "list" and isinstance(user.parent, Call):
        user = user.parent  # The tuple after a `%`.
    if isinstance(user, Call):
        return user.receiver is not value and inference.role(user) == "edit" and bool(inference.is_a(user, "Text"))
    # Only an array can be added to a text.
    kinds = ("text", "sum") if inference.is_a(value, "byte[]") else ("text",)
    return isinstance(user, Group) and user.kind in kinds and bool(inference.is_a(user, "Text"))


def _is_bytes(site: Site, value: Node) -> Confidence | None:
    sources = site.analysis.values.sources(value)
    answers = [_gives_bytes(site, use) for use in sources]
    if not answers or None in answers or _is_tested_for_its_type(site, value):
        return None
    return weakest(*filter(None, answers))


def _is_tested_for_its_type(site: Site, value: Node) -> bool:
    calls = (holder.parent for holder in holders(site.analysis, value))
    return any(texts.gives(site.analysis.inference.match(call), "type test") for call in calls)


def _gives_bytes(site: Site, use: Use) -> Confidence | None:
    analysis, node = site.analysis, use.step.node
    # A variable's declared type tells what the origin's does not. An inferred one may rest on another origin.
    declared = (type for type in map(analysis.inference.type_of, use.step.path()) if type and type.sure)
    types = [type for type in (analysis.inference.type_of(node), *declared) if type]
    if types:
        is_bytes = analysis.classes.is_any(types[0], _BYTES)
        return None if not is_bytes else "certain" if types[0].sure else "likely"
    if isinstance(node, Group) and node.kind == "element" and isinstance(maker := maker_of(node), Group):
        wholes = analysis.values.origins(maker.parts[0]) if maker.parts else []
        return "likely" if wholes and all(_is_raw_output(analysis, whole) for whole in wholes) else None
    match = analysis.inference.match(node)
    if match is None:
        return None
    if _is_raw_output(analysis, node) or (texts.gives(match, "mail part") and match.at("decode")):
        return "likely"
    if match.api.owner != "IO" or not match.api.name.startswith("read") or match.call.receiver is None:
        return None
    # What a stream of unknown kind gives is bytes, or there would be no need to convert it.
    roots = analysis.flow.backward([Point(match.call.receiver)], OBJECT).steps
    if any(_may_be_text_stream(analysis, root.node) for root in roots):
        return None
    return "likely"


def _is_raw_output(analysis: Analysis, node: Node) -> bool:
    """Whether it is the output of a child that was not asked for text."""
    match = analysis.inference.match(node)
    if match and match.call.receiver and texts.gives(match, "output"):
        starts = [analysis.inference.match(origin) for origin in analysis.values.origins(match.call.receiver)]
        return all(map(_asks_for_no_text, starts))
    return _asks_for_no_text(match) and not analysis.inference.type_of(node)


def _asks_for_no_text(start: Match | None) -> bool:
    if start is None or not start.api.console or not start.api.when or start.open_ended or start.charset:
        return False
    return not any(start.at(switch.partition("=")[0]) for switch in start.api.when)


def _may_be_text_stream(analysis: Analysis, node: Node) -> bool:
    match = analysis.inference.match(node)
    if match and match.api.role in ("open", "decode") and not match.api.console:
        return analysis.role_of(match) != "wrap"
    if texts.gives(match, "output"):
        return not _is_raw_output(analysis, node)
    has_text_mode = any(analysis.values.literal(item) in _TEXT_MODES for item in getattr(node, "arguments", ()))
    return has_text_mode or texts.gives(match, "input") or bool(analysis.inference.is_a(node, "io.StringIO"))


def _shown(site: Site, value: Node, at: Node, confidence: Confidence) -> Iterator[Report]:
    analysis = site.analysis
    if site.unit.lacks((3,)):
        return  # In Python 2 a str is bytes.
    text = at if at is not value else value.parent or value
    is_ascii = all(
        texts.packs_in(analysis.inference.match(origin), _ARMOUR) for origin in analysis.values.origins(value)
    )
    if is_ascii and at is not value and _is_trimmed(analysis, text):
        return  # The b and the quotes are taken off, and nothing else was wrong.
    is_meant = texts.is_only_for_people(analysis, text) or texts.is_only_tested(analysis, text)
    shown = site_at(site, at) if at is not value and is_ascii else None
    yield Report(
        severity="warning",
        confidence="possible" if is_meant else confidence,
        message="this gives a description of the bytes, such as b'caf\\xc3\\xa9' or [B@1b6d3586, and not their text",
        at=at,
        label="not decoded",
        repair=partial(_decode_ascii, shown) if shown and shown.api.fix else _DECODE,
    )


def _is_trimmed(analysis: Analysis, text: Node) -> bool:
    nodes = [step.node for step in analysis.flow.forward([Point(text)], VALUE).steps]
    users = [node.parent for node in nodes]
    is_sliced = any(isinstance(user, Group) and user.kind == "element" for user in users)
    return is_sliced or any(map(texts.called_on, nodes))


def _decode_ascii(shown: Site, editor: Editor) -> str:
    """Only Base64 and hex have a charset that is certain."""
    templates.apply(shown, editor, shown.api.fix[0].to, Choice(charsets.ASCII))
    editor.risks.append("code that expects the description gets the text")
    return "decode the bytes"
