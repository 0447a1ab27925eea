"""Tells a wrong pair of charsets that is meant from one that is not."""

import re

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.declarations import header_names
from enclint.analysis.ends import Pair
from enclint.analysis.graph import Point
from enclint.analysis.site import Site
from enclint.analysis.trails import CONTENT, GUESSED, SHARED, VALUE
from enclint.catalog.effects import EDIT, PART
from enclint.findings import Confidence, weakest
from enclint.syntax import Call, Entry, Unit

_HEADER_OR_CGI_NAME = r"(?i:x|content|set|last)-[\w-]+|(?i:location|cookie)|HTTP_\w+|PATH_INFO|SCRIPT_NAME|QUERY_STRING"


def is_test(analysis: Analysis, unit: Unit) -> bool:
    """By its path in the project, or by what it imports."""

    def imports_a_framework() -> bool:
        return any(analysis.inference.language(unit).imports(unit, name) for name in analysis.catalog.test_frameworks)

    return unit.once("is test", lambda: analysis.library.is_among_tests(unit.source.path) or imports_a_framework())


def confidence(site: Site) -> Confidence:
    """A test that names a charset builds odd bytes on purpose, to see how they are read."""
    return "possible" if site.charset.kind != "default" and is_test(site.analysis, site.unit) else site.match.confidence


def may_be_meant(pair: Pair) -> bool:
    """Code names ISO-8859-1 to carry bytes, encodes in a legacy charset to mend text, and cuts out a field."""
    encoder, reader = pair.encoder, pair.reader
    names_latin_1 = any(end.match.charset and end.charset.name == charsets.LATIN_1 for end in (encoder, reader))
    is_any_text = encoder.role != "serialise" and "+percent" not in encoder.api.layer
    return (names_latin_1 and is_any_text) or may_mend(pair) or pair.step.marks >= {EDIT, PART}


def may_mend(pair: Pair) -> bool:
    """Whether it may undo an earlier wrong decoding with a legacy charset."""
    name = pair.encoder.charset.name
    return bool(name) and not charsets.is_unicode(name) and _is_there_and_back(pair)


def _is_there_and_back(pair: Pair) -> bool:
    encoder, reader = pair.encoder, pair.reader
    is_direct = encoder.role == "encode" and reader.role == "decode" and pair.step.marks <= VALUE.kinds
    is_text_again = not encoder.api.layer and bool(reader.analysis.inference.is_a(reader.call, "Text"))
    return is_direct and is_text_again and encoder.call.scope.function is reader.call.scope.function


def pair_confidence(pair: Pair) -> Confidence:
    if pair.encoder.charset.kind != "default" and _carries_bytes(pair):
        return "possible"
    if _reads_escapes_in_a_scrap(pair) or _mends_without_loss(pair):
        return "possible"
    # A reader that expects ASCII is most likely meant for others of the bytes that come its way.
    if pair.merged and pair.reader.charset.name == charsets.ASCII:
        return "possible"
    # Another class's field may have been filled in another of its objects than the one that is read here.
    if SHARED in pair.step.marks and pair.merged and _leaves_the_class(pair):
        return "possible"
    of_the_way: Confidence = "likely" if GUESSED in pair.step.marks else "certain"
    return weakest(pair.encoder.match.confidence, pair.reader.match.confidence, of_the_way)


def _leaves_the_class(pair: Pair) -> bool:
    """Whether the flow goes through another file than this one and those of its base classes."""
    classes, owner = pair.here.analysis.classes, pair.here.call.scope.owner
    ancestors = classes.lineage(classes.of(owner)).types if owner else []
    own = {pair.here.unit, *(type.declaration.unit for type in ancestors if type.declaration)}
    return any(node.scope.unit not in own for node in pair.step.path())


def _mends_without_loss(pair: Pair) -> bool:
    """Every byte has a character in ISO-8859-2 or KOI8-R, so to encode them again gives back the very bytes."""
    name = pair.encoder.charset.name
    is_complete = "\ufffd" not in (charsets.convert("".join(map(chr, range(256))), charsets.LATIN_1, name) or "\ufffd")
    return may_mend(pair) and is_complete and pair.reader.charset.name == charsets.UTF_8


def _reads_escapes_in_a_scrap(pair: Pair) -> bool:
    """What some call has made for an escape codec, such as a match in a script, is most often ASCII."""
    name, text = pair.reader.charset.name, pair.encoder.text
    if not name or charsets.jvm_name(name) or text is None:
        return False
    origins = pair.here.analysis.flow.backward([Point(text)], CONTENT._replace(callers=False)).ends
    return not any(isinstance(use.step.node, Entry) or use.role == "decode" for use in origins)


def _carries_bytes(pair: Pair) -> bool:
    """HTTP headers, WSGI and some drivers hold bytes as ISO-8859-1 text, so code decodes UTF-8 that way on purpose."""
    reader = pair.reader
    if reader.role != "decode" or reader.charset.name != charsets.LATIN_1:
        return False
    trail = ends.results(reader)
    if any(use.takes("header") for use in trail.ends):
        return True
    is_handed_on = any(use.step.layers or (isinstance(use.user, Call) and not use.match) for use in trail.ends)
    if is_handed_on and _is_there_and_back(pair):
        return True
    names = (name for step in trail.steps for name in header_names(reader.analysis, step.node))
    return any(re.fullmatch(_HEADER_OR_CGI_NAME, name) for name in names)
