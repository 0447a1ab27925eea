"""Shows that a pin hides no bug: once the charset is named, no rule and no reader would look at the call again."""

from collections.abc import Collection

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.declarations import bare_content_type, declared_for, is_undeclared_markup
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import Use
from enclint.analysis.values import DEFAULT
from enclint.catalog.effects import without_items
from enclint.editing import Declined, Editor
from enclint.fixes import at_hand, routes, sizes, unseen
from enclint.fixes.conversions import Conversion
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Node

_BINARY = ("binary", "random", "cipher")
_COMPRESSED = (("-gzip",), ("-zlib",))


def prove_none(conversion: Conversion, editor: Editor, charset: Choice, settled: Collection[Node]) -> None:
    """`settled` are the calls at its other ends that the same fix takes care of."""
    _is_written_text(conversion, editor)
    _is_taken_as_text(conversion, editor)
    if charset.name and charsets.keeps_ascii(charset.name) and routes.is_ascii(conversion):
        return
    _is_text(conversion)
    if not charset.name or charsets.is_multibyte(charset.name):
        _is_whole_and_uncounted(conversion)
    if charset.name:
        _other_ends_agree(conversion, charset.name, settled)
        _has_no_better_charset(conversion, charset.name, is_settled=bool(settled))
    if site := _carries_bytes_with(conversion):
        editor.risks.append(f"the text may only carry bytes, which {conversion.where(site.call)} maps one to one")
    _is_followed(conversion, editor)


def _is_followed(conversion: Conversion, editor: Editor) -> None:
    # Bytes that the program has just made of a text have no charset of their own for a parser to follow.
    is_foreign = conversion.decodes and not other_ends(conversion)
    trails = [routes.of_bytes(conversion), *([routes.of_text(conversion)] if is_foreign else [])]
    if lost := [node for trail in trails for node in (*trail.lost, *unseen.takers(conversion.site, trail))]:
        editor.risks.append(f"what {conversion.where(lost[0])} does with it could not be followed")
    elif conversion.decodes and (source := unseen.source(conversion)):
        editor.risks.append(f"where {conversion.where(source)} gets the bytes could not be followed")
    elif is_foreign and (reader := unseen.returned_reader(conversion)):
        editor.risks.append(f"the reader that {conversion.where(reader)} returns could not be followed")
    elif not conversion.decodes and (sink := unseen.sink(conversion)):
        editor.risks.append(f"the stream that {conversion.where(sink)} is given could not be followed")


def _is_written_text(conversion: Conversion, editor: Editor) -> None:
    """To write bytes to a file that Python has opened for text fails in any charset."""
    site = conversion.site
    uses = routes.of_text(conversion).passes if site.api.role == "open" and not conversion.decodes else []
    calls = (use.user for use in uses if use.step.inlet)
    writes = [call for call in calls if isinstance(call, Call) and call.name == "write" and len(call.arguments) == 1]
    origins = site.analysis.values.origins
    if binary := [call for call in writes if any(_is_bytes(site, node) for node in origins(call.arguments[0]))]:
        place = conversion.where(binary[0])
        if len(binary) == len(writes):
            raise Declined(f'open it in binary mode, as with "wb": {place} writes bytes to it')
        editor.risks.append(f"{place} may write bytes to it")


def _is_taken_as_text(conversion: Conversion, editor: Editor) -> None:
    site = conversion.site
    for use in routes.of_text(conversion).ends if site.api.role == "open" else ():
        taker = use.user or use.step.node
        if use.takes("binary") and not use.step.layers:
            raise Declined(f"open it in binary mode: {conversion.where(taker)} needs bytes")
        if use.takes("mail"):
            editor.risks.append(f"the message that {conversion.where(taker)} parses may have parts in other charsets")


def _is_bytes(near: Site, node: Node) -> bool:
    if near.analysis.inference.is_a(node, "bytes"):
        return True
    if not isinstance(node, Call) or not node.receiver:
        return False
    if node.name == "read":
        files = (site_at(near, origin) for origin in near.analysis.values.origins(node.receiver))
        return any(file and file.api.role == "open" and file.role == "wrap" for file in files)
    return near.analysis.inference.role(node) == "encode"


def _carries_bytes_with(conversion: Conversion) -> Site | None:
    """The other conversion of its text, if that is in ISO-8859-1. Under such a default, any bytes came through."""
    roles = ("encode", "write") if conversion.decodes else ("decode",)
    uses = (use for use in routes.of_text(conversion).ends if use.role in roles and not use.step.layers)
    others = (site_at(conversion.site, use) for use in uses) if conversion.site.unpinned else ()
    return next(
        (other for other in others if other and other.match.charset and other.charset.name == charsets.LATIN_1), None
    )


def _is_text(conversion: Conversion) -> None:
    trail, bare = routes.of_bytes(conversion), len(conversion.site.api.layer)
    for use in (*trail.passes, *trail.ends):
        layers = use.step.layers
        is_made = conversion.decodes and use.match and use.match.api.gives in _BINARY
        is_binary = len(layers) == bare and (is_made or (not conversion.decodes and use.takes("binary")))
        # One name may stand for a plain file on one branch and for a compressed one on another.
        is_compressed = layers[:1] in _COMPRESSED and "+file" not in conversion.site.api.layer
        if is_binary or is_compressed:
            place = conversion.where(use.user or use.step.node)
            raise Declined(f"keep the bytes as bytes, or use Base64: they are binary on {place}")


def _is_whole_and_uncounted(conversion: Conversion) -> None:
    if cut := sizes.cut(conversion):
        raise Declined(f"convert whole characters: {conversion.where(cut)} may cut the bytes inside one")
    if conversion.decodes and (size := sizes.count_of_bytes(conversion)):
        raise Declined(
            f"read the bytes, then decode them: {conversion.where(size)} may take their number for characters"
        )
    if not conversion.decodes and (count := sizes.count_of_characters(conversion)):
        raise Declined(f"pass a charset, and count the bytes: {conversion.where(count)} counts characters")


def other_ends(conversion: Conversion) -> list[Site]:
    """The calls that make the bytes that it decodes, or read those that it makes."""
    roles = ends.ENCODERS if conversion.decodes else ends.READERS
    uses = (use for use in routes.of_bytes(conversion).ends if use.role in roles and routes.is_bare(use))
    return [site for use in uses if (site := site_at(conversion.site, use))]


def _other_ends_agree(conversion: Conversion, name: str, settled: Collection[Node]) -> None:
    others = [other for other in other_ends(conversion) if other.call not in settled]
    # Code that tries one charset and then another has an end for each.
    one_agrees = any(other.charset.name == name for other in others)
    is_fallback = any(other.charset.kind == "unknown" for other in others) and at_hand.is_fallback(conversion)
    for other in others:
        place, theirs = conversion.where(other.call), other.charset
        if other.role in ("parse", "detect") and theirs.kind in ("default", "detected"):
            if not _is_guessed_right(conversion.site, other, name):
                raise Declined(f"hand {place} the text itself, or tell it the charset: it goes by what the bytes say")
        elif theirs.kind == "unknown" and is_fallback:
            continue
        elif theirs is not DEFAULT and not one_agrees and not _agree(conversion, name, theirs.name):
            raise Declined(f"pass the charset that {place} uses for the same bytes")
    if conversion.decodes and not others and (parser := parser_of_text(conversion)):
        place = conversion.where(parser.call)
        raise Declined(f"hand the parser on {place} the bytes, so that it can follow their own declaration")


def _agree(conversion: Conversion, ours: str, theirs: str) -> bool:
    return bool(theirs) and (charsets.agree(theirs, ours) if conversion.decodes else charsets.agree(ours, theirs))


def _is_guessed_right(encoder: Site, guesser: Site, name: str) -> bool:
    if guesser.role != "parse":
        return False
    if declared := declared_for(encoder):
        return charsets.agree(name, declared.name)
    start = next(encoder.analysis.values.pieces_of(ends.text_encoded(encoder)), None)
    return guesser.api.xml and is_undeclared_markup(start) and name == charsets.UTF_8


def parser_of_text(decoder: Conversion) -> Site | None:
    """One that gets the decoded text, and would have found the charset in the bytes."""
    uses = (use for use in routes.of_text(decoder).ends if _parses(use) and not without_items(use.step.layers))
    return next(filter(None, (site_at(decoder.site, use) for use in uses)), None)


def _parses(use: Use) -> bool:
    if use.match is None or use.step.inlet or use.is_origin:
        return False
    return use.role == "parse" or (use.match.api.gives == "document" and use.match.data is use.step.node)


def _has_no_better_charset(conversion: Conversion, name: str, is_settled: bool) -> None:
    site = conversion.site
    declared = declared_for(site) if not conversion.decodes else None
    if declared and declared.name not in ("", charsets.ASCII):
        if not is_settled and not charsets.agree(name, declared.name):
            raise Declined(f"write {declared.name}, as {conversion.where(declared.node or site.call)} declares")
        return
    if is_settled or site.charset.kind != "default" or any(other.charset.name for other in other_ends(conversion)):
        return
    if not conversion.decodes and (declaration := at_hand.open_declaration(conversion)):
        raise Declined(f"pass the charset that {conversion.where(declaration)} declares")
    if not conversion.decodes and (header := bare_content_type(site)):
        raise Declined(f"pass {name}, and name it in the Content-Type on {conversion.where(header)} too")
    if reader := at_hand.reader_of_text(conversion):
        raise Declined(f"pass the charset that {conversion.where(reader)} reads this text with, or else {name}")
    if source := at_hand.carrier(conversion):
        raise Declined(f"pass the charset that comes with the bytes on {conversion.where(source)}")
    if holder := at_hand.variable(conversion, name) or at_hand.getter(conversion, name):
        raise Declined(f"pass `{holder.name}` if that is the charset of these bytes, and otherwise {name}")
    if idle := at_hand.idle_parameter(conversion):
        raise Declined(f"pass {name}, unless the parameter `{idle.name}`, which is put to no use, names the charset")
