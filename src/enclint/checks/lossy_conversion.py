from collections.abc import Iterator

from enclint import charsets
from enclint.analysis import ends, texts
from enclint.analysis.graph import Point
from enclint.analysis.numbers import holders
from enclint.analysis.partial.cuts import cuts
from enclint.analysis.partial.reads import Cut
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import VALUE, Use
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import casts, code_units, escapes, wording
from enclint.editing import Editor
from enclint.findings import Confidence, weakest
from enclint.fixes.incremental import decode_incrementally
from enclint.fixes.pinning import pin
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Entry, Node, returned_by

_USE_A_CHARSET = "convert with a charset, through a Reader or a Writer if the text is streamed"
_CUT_THE_TEXT = "cut the text after decoding it, or drop the split character"
_CUTS = {
    "chunk": "each chunk that {place} is decoded alone",
    "head": "only the first bytes, which {place}, are decoded",
    "tail": "the bytes are decoded from an offset that {place}",
    "slice": "encoded text that {place} is decoded",
}
_VERBS = {"chunk": "comes in", "head": "are taken", "tail": "is set", "slice": "is cut to a size"}
_DECODING_ERRORS = ("UnicodeDecodeError", "UnicodeError", "CharacterCodingException", "MalformedInputException")

against_a_code_point = code_units.against_a_code_point
as_a_code_point = code_units.as_a_code_point
in_a_character_reference = code_units.in_a_character_reference
encoded_alone = code_units.encoded_alone
escape_as_a_character = escapes.escape_as_a_character


@outside_tests
@at_calls("lossy")
def without_a_charset(site: Site) -> Iterator[Report]:
    is_cast = site.api.owner in casts.NUMBERS
    evidence = casts.evidence_of_text(site) if is_cast else _evidence_in_operand(site)
    if evidence is None:
        return

    def repair(editor: Editor) -> str:
        pin(site, editor, Choice(site.settings.charset))
        return f"encode it as {site.settings.charset}"

    damaged = "any text that is not ASCII" if is_cast else f"text outside {charsets.LATIN_1}"
    yield Report(
        severity="warning",
        confidence=weakest(site.match.confidence, evidence),
        message=f"{wording.called(site.call)} {site.api.note}, which damages {damaged}",
        at=site.call,
        label="no charset",
        repair=repair if site.api.fix else _USE_A_CHARSET,
        charsets=(charsets.UTF_8, charsets.LATIN_1) if is_cast else None,
    )


def _evidence_in_operand(site: Site) -> Confidence | None:
    """How sure it is that a call such as `writeBytes` is handed text that may hold any character."""
    if site.text is None:
        return "certain"
    if not site.analysis.inference.is_a(site.text, "Text") and site.analysis.inference.type_of(site.text):
        return "possible"  # The deprecated ways from bytes to a String, which code takes when it means Latin-1.
    pieces = [use for use in texts.beyond_ascii(site.analysis, site.text) if not _holds_bytes(site, use)]
    if not pieces or _overrides_it(site):
        return None  # A method that only delegates keeps the contract of the one that it overrides.
    return (
        "possible"
        if _is_counted_ahead(site, site.text) or all(_is_state(use.step.node) for use in pieces)
        else "certain"
    )


def _overrides_it(site: Site) -> bool:
    function, classes = site.call.scope.function, site.analysis.classes
    is_namesake = function and function.name == site.api.name
    return bool(
        function and function.owner and is_namesake and classes.is_a(classes.of(function.owner), site.api.owner)
    )


def _is_counted_ahead(site: Site, text: Node) -> bool:
    """A format that puts the number of characters first has a byte for each on purpose."""
    analysis = site.analysis
    calls = filter(None, map(texts.called_on, holders(analysis, text)))
    counts = [Point(call) for call in calls if texts.gives(analysis.inference.match(call), "count")]
    users = (use.user for use in analysis.flow.forward(counts, VALUE).ends)
    streams = holders(analysis, site.call.receiver) if site.call.receiver else []
    return any(isinstance(user, Call) and user.receiver in streams for user in users)


def _holds_bytes(site: Site, use: Use) -> bool:
    decoder = site_at(site, use) if use.role == "decode" else None
    return bool(decoder and decoder.charset.name in (charsets.LATIN_1, charsets.ASCII))


def _is_state(node: Node) -> bool:
    """A field that is written into a protocol is mostly a boundary or a keyword."""
    return isinstance(node, Entry) and node.variable.kind == "field"


@outside_tests
@at_calls("decode")
def of_partial_bytes(site: Site) -> Iterator[Report]:
    if not charsets.is_multibyte(site.charset.name or site.settings.charset) or site.api.layer:
        return
    # A Reader over a stream takes the bytes as they come, and keeps those of an unfinished character.
    if site.analysis.inference.is_a(site.call, "Text") is False and not _is_array(site):
        return
    for cut in cuts(site):
        if confidence := _harm(site, cut):
            yield _split(site, cut, confidence)
            return


def _is_array(site: Site) -> bool:
    return bool(site.analysis.inference.is_a(site.match.data, "ByteBuffer"))


def _harm(site: Site, cut: Cut) -> Confidence | None:
    """None if the code expects a broken character. Within a text that loses one even so."""
    analysis = site.analysis
    handler = site.match.at("errors")
    is_lenient = handler is not None and analysis.values.strings(handler) != ["strict"]
    raises = not is_lenient and any(parameter.name == "errors" for parameter in site.api.parameters)
    if (raises and _is_caught(site) and cut.kind != "head") or (is_lenient and cut.kind != "chunk"):
        return None
    if not raises and (texts.is_only_tested(analysis, site.call) or texts.is_only_for_people(analysis, site.call)):
        return "possible"
    if cut.kind == "head" and (_is_caught(site) if raises else not _is_returned(site)):
        return "possible"
    return weakest(site.match.confidence, cut.confidence)


def _is_caught(site: Site) -> bool:
    caught = (type.name for block in site.call.scope.enclosing() for type in block.catches or ())
    return any(name.rpartition(".")[2] in _DECODING_ERRORS for name in caught)


def _is_returned(site: Site) -> bool:
    """A head that stays in its function is searched for a signature or a declaration."""
    steps = ends.results(site).steps
    return any(returned_by(step.node) and step.marks.isdisjoint(("part", "edit")) and not step.frames for step in steps)


def _split(site: Site, cut: Cut, confidence: Confidence) -> Report:
    place = f"{_VERBS[cut.kind]} {wording.where(cut.at, site)}"
    return Report(
        severity="warning",
        confidence=confidence,
        message=_CUTS[cut.kind].format(place=place) + ": a character that the cut splits is lost, or raises an error",
        at=site.call,
        label="decoded alone",
        repair=(lambda editor: decode_incrementally(site, cut.at, editor)) if cut.kind == "chunk" else _CUT_THE_TEXT,
        related=[] if cut.at is site.call else [(cut.at, "the cut may fall inside a character")],
        replaces=[site.call],
    )
