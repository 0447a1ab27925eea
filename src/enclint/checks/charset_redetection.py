from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.declarations import content_type_in, declared_in, is_undeclared_markup
from enclint.analysis.ends import Pair
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import OBJECT
from enclint.analysis.values import DEFAULT, Charset
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import intent, wording
from enclint.findings import Severity
from enclint.fixes import round_trip, routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Call

_GUESS = Charset("detected")


@outside_tests
@at_calls("encode", "decode", "parse", "detect")
def check(site: Site) -> Iterator[Report]:
    pairs = [pair for pair in ends.pairs(site) if _is_text_again(pair)]
    guessed = [pair for pair in pairs if _guesses(pair.reader) and pair.encoder.call is pairs[0].encoder.call]
    if not guessed or not (severity := _severity(guessed[0].encoder, [pair.reader for pair in guessed])):
        return
    pair = guessed[0]
    encoder, reader = pair.encoder, pair.reader
    encoding = f"text is encoded {wording.phrase(encoder.charset)} {wording.where(encoder.call, site)}"
    guessing = f"{wording.called(reader.call)} {wording.where(reader.call, site)} {_verb(reader)}"
    labels = [
        (encoder.call, "the text becomes bytes here"),
        *((item.reader.call, _label(item.reader)) for item in guessed),
    ]
    yield Report(
        severity=severity,
        confidence=intent.pair_confidence(pair),
        message=f"{encoding}, then {guessing}{wording.damage(site, encoder.charset, _GUESS)}",
        at=site.call,
        label=dict(labels)[site.call],
        repair=partial(round_trip.repair, pair),
        related=[*wording.route(pair), *(item for item in labels if item[0] is not site.call)],
        replaces=[encoder.call, *(item.reader.call for item in pairs), *_serialisations(guessed[-1].reader)],
        charsets=(encoder.charset.label, "detected"),
    )


def _is_text_again(pair: Pair) -> bool:
    """A file that is saved is a new document, which whoever opens it has to make out."""
    encoder = pair.encoder
    is_saved = not pair.step.marks.isdisjoint({"+file", "-file"})
    is_known = encoder.charset.name == charsets.ASCII or (encoder.charset.kind == "carried" and not encoder.text)
    return encoder.role == "encode" and not is_saved and not is_known and not _gives_bytes_back(encoder)


def _gives_bytes_back(encoder: Site) -> bool:
    """ISO-8859-1 maps each byte to a character and back, so code uses it to edit bytes in any charset."""
    if encoder.charset.name != charsets.LATIN_1:
        return False
    uses = (use for use in routes.of_text(Conversion.of(encoder)).ends if use.role == "decode")
    return any((decoder := site_at(encoder, use)) and decoder.charset.name == charsets.LATIN_1 for use in uses)


def _guesses(reader: Site) -> bool:
    is_untold = reader.role == "parse" and reader.charset is DEFAULT
    return reader.role == "detect" or reader.charset.kind == "detected" or is_untold


def _verb(reader: Site) -> str:
    if reader.role == "detect":
        return "guesses its charset"
    return "follows the XML declaration" if reader.api.xml else "follows a meta tag or guesses"


def _label(reader: Site) -> str:
    if reader.role == "detect":
        return "the charset is guessed here"
    return "decoded with the guess here" if reader.charset.kind == "detected" else "the parser picks a charset here"


def _serialisations(reader: Site) -> list[Call]:
    return [use.match.call for use in ends.results(reader, OBJECT).ends if use.match and use.role == "markup"]


def _severity(encoder: Site, guessers: list[Site]) -> Severity | None:
    """None if the guess is sure to be right."""
    analysis, text, name = encoder.analysis, encoder.text, encoder.charset.name or encoder.settings.charset
    literal = analysis.values.literal_text(text)
    if literal is not None and literal.isascii():
        return None
    declared = declared_in(analysis, text) if text else None
    if declared and declared.name and all(reader.role == "parse" for reader in guessers):
        return None if encoder.charset.kind == "unknown" or charsets.agree(name, declared.name) else "error"
    if all("header" in dict(reader.api.takes) for reader in guessers):
        hint = content_type_in(analysis, encoder.call.scope.function)
        return None if hint and hint.name == name else "warning"
    if all(reader.api.xml for reader in guessers):
        start = next(analysis.values.pieces(text), None) if text else None
        return None if is_undeclared_markup(start) and name == charsets.UTF_8 else "warning"
    # A literal, or a charset from a variable, is most likely a test of the detector.
    return "warning" if literal is not None or encoder.charset.kind in ("unknown", "carried") else "error"
