from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends, texts
from enclint.analysis.declarations import declared_for
from enclint.analysis.ends import Pair
from enclint.analysis.lookups import given
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import SHARED
from enclint.analysis.values import DEFAULT, Charset
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import guards, intent, wording
from enclint.checks.common.conventions import charset_before_payload, wsgi_path  # noqa: F401
from enclint.findings import Severity
from enclint.fixes import agreement
from enclint.syntax import Constant, Entry, Function, Node

_BYTE_FOR_BYTE = (charsets.LATIN_1, "unicode-escape", "raw-unicode-escape")
_SIZES = ("length", "len", "size")


@at_calls(*ends.ENCODERS)
def against_a_declaration(site: Site) -> Iterator[Report]:
    if site.charset.kind not in ("constant", "default") or "+percent" in site.api.layer:
        return
    declared, name = declared_for(site), site.charset.name or site.settings.charset
    if not declared or not declared.name or charsets.agree(name, declared.name):
        return
    if declared.name == charsets.ASCII and site.charset is DEFAULT:
        return
    # Where a reader has the bytes at first hand, what it does with them counts.
    at_first_hand = (pair for pair in ends.readers(site) if "+file" not in pair.step.marks and not site.api.layer)
    if any(pair.reader.charset.kind != "unknown" for pair in at_first_hand):
        return
    uses = ends.bytes_made(site).ends
    if uses and all(use.takes("binary") or getattr(use.user, "name", "") in _SIZES for use in uses):
        return  # Nobody reads them as text.
    literal = ends.literal_encoded(site)
    if (literal is None or not _survives(literal, name, declared.name)) and not _is_read_alike(site, name, declared):
        yield _against(site, declared)


@outside_tests
@at_calls(*ends.ENCODERS)
def against_a_declaration_at_run_time(site: Site) -> Iterator[Report]:
    """Of the bytes and their declaration, one has a fixed charset, and the other whichever the caller passes."""
    argument = site.match.charset if site.charset.kind == "unknown" and site.match.charset is not site.call else None
    is_fixed = site.charset.kind in ("constant", "default")
    declared = declared_for(site) if (argument or is_fixed) and "+percent" not in site.api.layer else None
    if not declared or not declared.node or is_fixed == bool(declared.name) or declared.name == charsets.ASCII:
        return
    if any(_is_passed_in(site, origin) for origin in site.analysis.values.origins(argument or declared.node)):
        made, said = f"encoded {wording.phrase(site.charset)}", f"declared {wording.phrase(declared)}"
        yield Report(
            severity="warning",
            confidence=site.match.confidence,
            message=f"{made} {wording.where(site.call, site)}, {said} {wording.where(declared.node, site)}",
            at=site.call,
            label=made,
            repair="encode with the charset that is declared",
            related=[(declared.node, said)],
            replaces=[site.call],
            charsets=(site.charset.label, declared.label),
        )


@outside_tests
@at_calls(*ends.ENCODERS, "decode", "parse", "label")
def between_two_ends(site: Site) -> Iterator[Report]:
    pairs = [pair for pair in ends.pairs(site) if pair.reader.role != "detect" and not _is_transcoded(pair)]
    # Code that tries one charset and then another, or picks by a flag, has an end that agrees.
    one_agrees = any(pair.encoder.charset.name and pair.encoder.charset.is_same(pair.reader.charset) for pair in pairs)
    for pair in pairs:
        if not (one_agrees and pair.merged) and (severity := _severity(pair)):
            yield _between(pair, severity)
            return


def _is_transcoded(pair: Pair) -> bool:
    """A file is read, and that text is written over it."""
    is_a_file = "+file" in pair.encoder.api.layer and "+file" in pair.reader.api.layer
    return is_a_file and any(use.step.node is pair.reader.call for use in ends.text_encoded(pair.encoder).ends)


def _is_read_alike(site: Site, name: str, declared: Charset) -> bool:
    """Browsers read GB2312 as GBK, and a BOM tells the order of UTF-16. What came in as ISO-8859-1 leaves as it was."""
    if declared.name != charsets.ASCII and charsets.agree(declared.name, name):
        return True
    if isinstance(declared.node, Constant) and "urlencoded" in declared.node.value and charsets.keeps_ascii(name):
        return True  # A form's body is ASCII.
    if name.startswith("UTF-16") and declared.name == "UTF-16":
        return True
    decoders = (site_at(site, use) for use in ends.text_encoded(site).ends if use.role == "decode")
    return name == charsets.LATIN_1 and any(decoder and decoder.charset.name == name for decoder in decoders)


def _survives(literal: str, encoded: str, decoded: str) -> bool:
    return charsets.convert(literal, encoded, decoded) in (literal, literal.removeprefix("\ufeff"))


def _severity(pair: Pair) -> Severity | None:
    encoder, reader = pair.encoder, pair.reader
    encoded, decoded = encoder.charset, reader.charset
    kinds = {encoded.kind, decoded.kind}
    if "detected" in kinds or (reader.role in ("parse", "label") and decoded is DEFAULT):
        return None
    if "carried" in kinds:
        # ISO-8859-1 maps each byte to a character and back, so code uses it to edit bytes in any charset.
        byte_for_byte = charsets.LATIN_1 in (encoded.name, decoded.name)
        return "error" if kinds & {"constant", "default"} and not byte_for_byte else None
    if kinds == {"default", "unknown"}:
        is_plain_to_see = not pair.merged and encoder.unit is reader.unit
        named = encoder.match.charset or reader.match.charset
        origins = encoder.analysis.values.origins(named) if named and is_plain_to_see else []
        return "warning" if any(given(encoder.analysis, node) != "platform charset" for node in origins) else None
    if kinds == {"constant", "unknown"}:
        return "warning" if _is_fixed_against_chosen(pair) else None
    if "unknown" in kinds or kinds == {"default"}:
        return None
    # A parser reads the BOM that some of Python's codecs write.
    names = [
        (reader.role == "decode" and end.codec) or end.name or encoder.settings.charset for end in (encoded, decoded)
    ]
    return _severity_by_names(pair, *names)


def _is_fixed_against_chosen(pair: Pair) -> bool:
    """One end has a name, and the other takes whatever its function's caller passes."""
    fixed, chosen = (pair.encoder, pair.reader) if pair.encoder.charset.name else (pair.reader, pair.encoder)
    argument, literal = chosen.match.charset, ends.literal_encoded(pair.encoder)
    if argument is None or pair.merged or fixed.unit is not chosen.unit or (literal is not None and literal.isascii()):
        return False
    # ISO-8859-1 carries any bytes, and ASCII is read alike by almost every charset.
    if fixed.charset.name in (charsets.LATIN_1, charsets.ASCII) or not charsets.jvm_name(fixed.charset.name):
        return False
    # A field holds a setting, such as the charset that some text is to be mended from.
    sources = (use.step for use in chosen.analysis.values.sources(argument, chosen.frames))
    return any(SHARED not in step.marks and _is_passed_in(chosen, step.node) for step in sources)


def _is_passed_in(site: Site, origin: Node) -> bool:
    match = site.analysis.inference.match(origin)
    if match and match.api.role == "name" and match.charset:
        return any(map(partial(_is_passed_in, site), site.analysis.values.origins(match.charset)))
    function = origin.scope if isinstance(origin, Entry) and origin.variable.kind == "parameter" else None
    # The calls in the file may all pass the one charset that fits.
    return isinstance(function, Function) and not site.analysis.inference.calls.callers(function, function.unit)


def _severity_by_names(pair: Pair, encoded: str, decoded: str) -> Severity | None:
    encoder, reader = pair.encoder, pair.reader
    has_default = DEFAULT in (encoder.charset, reader.charset)
    literal = ends.literal_encoded(encoder)
    if literal is not None and _survives(literal, encoded, decoded) and (literal.isascii() or not has_default):
        return None
    is_ascii = encoder.text and texts.is_ascii(encoder.analysis, encoder.text, encoder.frames)
    if is_ascii and _survives("a<", encoded, decoded):
        return None
    if charsets.agree(encoded, decoded):
        return "warning" if has_default and encoded != charsets.ASCII else None
    is_ready = reader.match.at("errors") or guards.is_handled(reader.analysis, reader.call, guards.BAD_BYTES)
    if decoded == charsets.ASCII and is_ready:
        return None  # The way to strip a text down to ASCII, or to ask whether it is.
    if not charsets.jvm_name(encoder.charset.name or encoded) or decoded in ("idna", "punycode"):
        return None  # A codec such as idna or unicode-escape, whose output is meant to be read as it is.
    if decoded in _BYTE_FOR_BYTE and _is_encoded_again(reader):
        return None
    if _is_repair_idiom(pair):
        return None if encoded == charsets.LATIN_1 else "warning"
    expects_ascii = decoded == charsets.ASCII or not charsets.jvm_name(reader.charset.name or decoded)
    return "warning" if literal is not None or pair.merged or expects_ascii or intent.may_be_meant(pair) else "error"


def _is_encoded_again(reader: Site) -> bool:
    """Byte for byte, and used for nothing else."""
    encoders = [site_at(reader, use) if use.role in ends.ENCODERS else None for use in ends.results(reader).ends]
    return bool(encoders) and all(encoder and encoder.charset.name in _BYTE_FOR_BYTE for encoder in encoders)


def _is_repair_idiom(pair: Pair) -> bool:
    """`new String(text.getBytes(LATIN_1), UTF_8)` undoes an earlier wrong decoding."""
    single_byte = pair.encoder.charset.name in (charsets.LATIN_1, "windows-1252") and not pair.encoder.api.charset
    is_direct = pair.encoder.role == "encode" and pair.reader.role == "decode" and "wrap" not in pair.step.marks
    return single_byte and is_direct and not pair.reader.api.charset


def _between(pair: Pair, severity: Severity) -> Report:
    encoder, reader, here = pair.encoder, pair.reader, pair.here
    encoded, decoded = encoder.charset, reader.charset
    made = f"{'bytes' if encoded.kind == 'carried' and not encoder.text else 'encoded'} {wording.phrase(encoded)}"
    read = f"{'labelled' if reader.role == 'label' else 'decoded'} {wording.phrase(decoded)}"
    if reader.role == "label" and decoded.kind == "carried":
        read = "labelled with the document's old charset"
    places = f"{made} {wording.where(encoder.call, here)}, {read} {wording.where(reader.call, here)}"
    other_end = (reader.call, read) if here is encoder else (encoder.call, made)
    advice = ""
    if _is_repair_idiom(pair) or intent.may_mend(pair):
        advice = "check that the text really was decoded wrongly before, and mend that place"
    elif encoded.name and encoded.name == decoded.name:
        advice = "use the same codec at both ends; only one of these has a BOM"
    return Report(
        severity=severity,
        confidence=intent.pair_confidence(pair),
        message=places + wording.damage(here, encoded, decoded),
        at=here.call,
        label=made if here is encoder else read,
        repair=advice or partial(agreement.between, pair),
        related=[*wording.route(pair), other_end],
        replaces=[encoder.call, reader.call],
        charsets=(encoded.label, decoded.label),
    )


def _against(site: Site, declared: Charset) -> Report:
    where, made = declared.node or site.call, f"encoded {wording.phrase(site.charset)}"
    places = f"{made} {wording.where(site.call, site)}, declared as {declared.name} {wording.where(where, site)}"
    may_be_set_elsewhere = site.unpinned and site.api.configurable
    return Report(
        severity="warning" if declared.name == charsets.ASCII or may_be_set_elsewhere else "error",
        confidence=intent.confidence(site),
        message=places + wording.damage(site, site.charset, declared),
        at=site.call,
        label=made,
        repair=partial(agreement.with_declaration, site, declared),
        related=[(where, f"declared as {declared.name}")],
        replaces=[site.call],
        charsets=(site.charset.label, declared.name),
    )
