"""Repairs text that is encoded only to be guessed at: use the text itself or, failing that, tell the reader."""

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.ends import Pair
from enclint.analysis.graph import Point
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT
from enclint.catalog.effects import EDIT, PART, PASS
from enclint.editing import Declined, Editor, Piece
from enclint.fixes import behaviour, compiling, dead_code, documents, routes, same_text, templates
from enclint.fixes.conversions import Conversion
from enclint.fixes.pinning import pin
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Entry, Function, Keyword, Node, statement_of

_BY_HAND = "use the text itself; its charset was settled when it was decoded, and cannot be detected again"


def repair(guessed: Pair, editor: Editor) -> str:
    site = guessed.encoder
    pairs = [pair for pair in ends.readers(site) if pair.reader.role != "detect"]
    if guessed.here is not site:
        pairs = [guessed] if guessed.reader.role != "detect" else []
    if not pairs or any(pair.step.marks & {EDIT, PART, PASS} or pair.reader.unit is not editor.unit for pair in pairs):
        raise Declined(_BY_HAND)
    same_text.prove_it_is_text(site, editor)
    if not any(pair.reader.api.vouches for pair in ends.readers(site)):
        for end in (site, *(pair.reader for pair in pairs)):
            behaviour.prove_types(end, editor)
    try:
        if len(pairs) > 1 or pairs[0].merged or pairs[0].step.frames:
            raise Declined(_BY_HAND)
        title = _use_text(site, draft := editor.draft(editor.unit), pairs[0])
    except Declined:
        if any(pair.reader.api.charset_index < 0 and not pair.reader.api.tell for pair in pairs):
            raise
        title = _tell(site, draft := editor.draft(editor.unit), [pair.reader for pair in pairs])
    editor.adopt(draft)
    for pair in pairs:
        documents.keep_output(pair.reader, editor)
    return title


def _detectors(site: Site) -> list[Node]:
    return [pair.reader.call for pair in ends.readers(site) if pair.reader.role == "detect"]


def _use_text(site: Site, editor: Editor, use: Pair) -> str:
    reader = use.reader
    # The call that has a form for text: the reader, or else a wrapper such as InputSource on the way to it.
    on_the_way = [item for node in use.step.path() if node is not site.call and (item := site_at(site, node))]
    cut = next((item for item in (reader, *on_the_way) if item.api.text_form), None)
    if not cut or not cut.match.data or cut.unit is not editor.unit or not _accounts_for_arguments(cut):
        raise Declined(f"hand {_name_of(reader.call)} the text itself, or tell it the charset of these bytes")
    maker, text = same_text.source_of(use)
    same_text.prove_wrappers_idle(site, on_the_way)
    if cut is not reader:
        same_text.prove_unasked(cut)
    if any(compiling.caught_io_exceptions(site, call) - {cut.api.still_throws} for call in (cut.call, maker)):
        raise Declined("use the text itself, and remove the handler of the exception that is then no longer thrown")
    dropped = [node for node in (cut.match.data, cut.match.charset) if node]
    dead_code.prove_idle(site, dropped, spared=[text, maker] if maker is not site.call else [text])
    trail = site.analysis.flow.forward([Point(maker)], CONTENT)
    if trail.lost or all(step.node is not cut.match.data for step in trail.steps):
        raise Declined(_BY_HAND)
    steps = [step.node for step in trail.steps if cut.call not in step.path() and not step.frames]
    statements = dead_code.serving_only(site, [*steps, *_detectors(site)], dropped, cut.call, spared=maker)
    same_text.prove_unchanged(site, text, cut.call, statements)
    given = _text_placeholders(site, editor, text)
    if cut.api.in_place:
        data = cut.match.data
        editor.rewrite(data.start, data.end, templates.fill(cut, editor, cut.api.text_form, Choice(), given))
        _drop_keyword(editor, cut)
    else:
        templates.apply(cut, editor, cut.api.text_form, Choice(), given)
    editor.remove(statements, statement_of(cut.call) if statements else None)
    return "use the text itself" + (", and remove the code that made bytes of it" if statements else "")


def _accounts_for_arguments(site: Site) -> bool:
    """Whether the form for text keeps each argument but the bytes and their charset."""
    for index, argument in enumerate(site.call.arguments):
        value = argument.value if isinstance(argument, Keyword) else argument
        is_kept = site.api.in_place or (f"{{{index}}}" in site.api.text_form and value is argument)
        if not is_kept and value not in (site.match.data, site.match.charset):
            return False
    return True


def _text_placeholders(site: Site, editor: Editor, text: Node) -> dict[str, list[Piece]]:
    inference = site.analysis.inference
    plain: list[Piece] = editor.operand(text)
    if inference.is_a(text, "CharSequence") and not inference.is_a(text, "String"):
        plain = [*plain, ".toString()"]
    literal = site.analysis.values.literal_text(text)
    bom_free = site.settings.assume_no_bom or (literal is not None and not literal.startswith("\ufeff"))
    # A parser drops a BOM from bytes, but not from text.
    return {"text": plain, "text:no-bom": plain if bom_free else [*plain, editor.without_bom(site.call)]}


def _drop_keyword(editor: Editor, site: Site) -> None:
    if (charset := site.match.charset) is None:
        return
    arguments = site.call.arguments
    if not isinstance(charset.parent, Keyword) or charset.parent is arguments[0]:
        raise Declined("hand the parser the text itself, without an encoding")
    editor.rewrite(arguments[arguments.index(charset.parent) - 1].end, charset.end, [])


def _tell(site: Site, editor: Editor, readers: list[Site]) -> str:
    readers = list({reader.call: reader._replace(frames=()) for reader in readers}.values())
    encoders = {other.call: other for reader in readers for other in _all_encoders(reader, editor)}
    named = site.charset.name if site.charset.kind == "constant" else ""
    name = named if named and charsets.is_unicode(named) else charsets.UTF_8
    settled = [pair.reader.call for encoder in encoders.values() for pair in ends.readers(encoder)]
    guessers = {*(reader.call for reader in readers), *_detectors(site)}
    for encoder in (item for item in encoders.values() if item.charset.name != name):
        if encoder.unit is not editor.unit or not guessers.issuperset(settled):
            raise Declined(_BY_HAND)
        same_text.prove_it_is_text(encoder, editor)
        is_as_before = encoder.unpinned and not encoder.api.default and name == site.settings.charset
        if not is_as_before and any(not end.role for end in ends.bytes_made(encoder).ends):
            editor.risks.append("other code uses these bytes too")
        pin(encoder, editor, Choice(name), settled)
    for encoder in encoders.values() if any(map(_reads_through_a_reader, readers)) else ():
        _drop_bom(encoder, editor)
    for reader in readers:
        _tell_one(site, editor, reader, name, list(encoders))
    return f"tell {_name_of(readers[0].call)} that the bytes are {name}"


def _name_of(reader: Call) -> str:
    return reader.name if reader.form != "new" else "the reader"


def _reads_through_a_reader(parser: Site) -> bool:
    return bool(parser.api.tell and not parser.api.told_by)


def _drop_bom(encoder: Site, editor: Editor) -> None:
    """A parser drops a BOM from bytes, but not from what a Reader gives it."""
    text, is_a = encoder.text, encoder.analysis.inference.is_a
    if text is None or encoder.unit is not editor.unit or not is_a(text, "String"):
        raise Declined(_BY_HAND)
    if any(not end.role for end in ends.bytes_made(encoder).ends):
        raise Declined("hand the parser the text itself; other code uses these bytes too")
    editor.rewrite(text.start, text.end, _text_placeholders(encoder, editor, text)["text:no-bom"])


def _all_encoders(reader: Site, editor: Editor) -> list[Site]:
    """What a reader is told holds for all bytes that it ever gets, so each must be made of a text."""
    trail = routes.of_bytes(Conversion.of(reader))
    encoders = []
    for use in (use for use in trail.ends if use.is_origin or use.role in ends.ENCODERS):
        origin = use.step.node
        if use.role == "encode" and routes.is_bare(use) and (encoder := site_at(reader, use)) and _is_of_text(encoder):
            encoders.append(encoder._replace(frames=()))
        elif not isinstance(origin, Entry) or not _all_callers_are_seen(reader, origin, editor):
            raise Declined(f"{_BY_HAND}; other bytes reach the same reader")
    if trail.lost or not encoders:
        raise Declined(_BY_HAND)
    return encoders


def _is_of_text(encoder: Site) -> bool:
    return bool(encoder.text or charsets.is_unicode(encoder.charset.name))


def _all_callers_are_seen(site: Site, parameter: Entry, editor: Editor) -> bool:
    function, unit = parameter.scope, editor.unit
    if not isinstance(function, Function) or not function.name or function.unit is not unit:
        return False
    callers = site.analysis.inference.calls.callers(function, unit)
    mentions = filter(None, map(unit.node_at, unit.offsets_of(function.name)))
    unexplained = [node for node in mentions if node not in callers and not site.analysis.inference.match(node)]
    if "private" not in function.modifiers:
        editor.risks.append(f"a caller of {function.name} in another file may pass bytes in another charset")
    return bool(callers) and not unexplained


def _tell_one(site: Site, editor: Editor, reader: Site, name: str, encoders: list[Call]) -> None:
    told = reader.match.charset
    dropped = [told] if told else []
    dead_code.prove_idle(site, dropped, spared=[])
    rewinds = (end for end in ends.bytes_made(site).ends if end.role == "touch")
    doomed = [*_detectors(site), *(end.match.call for end in rewinds if end.match and end.match.api.name != "close")]
    if any(node.scope.unit is not editor.unit for node in _detectors(site)):
        raise Declined(_BY_HAND)
    statements = dead_code.serving_only(site, doomed, dropped, reader.call) if _detectors(site) else []
    if _reads_through_a_reader(reader):
        templates.apply(reader, editor, reader.api.tell, Choice(name))
    elif reader.api.tell:
        if reader.match.at(reader.api.told_by) or reader.match.open_ended:
            raise Declined("give the parser the encoding of these bytes")
        parser = editor.spelled(templates.fill(reader, editor, reader.api.tell, Choice(name)))
        editor.pass_argument(reader.call, len(reader.call.arguments), reader.api.told_by, parser)
    elif told and reader.api.charset_form == "String":
        editor.replace(told.start, told.end, editor.charset(name, False, reader.call))
    else:
        pin(reader, editor, Choice(name), settled=encoders)
    editor.remove(statements, None)
