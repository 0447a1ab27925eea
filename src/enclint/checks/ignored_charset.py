import re
from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.lookups import DECLARATION_PATTERN, Search, respelled, searches
from enclint.analysis.site import Site, site_of
from enclint.analysis.trails import CONTENT
from enclint.checks import LiteralSite, Report, at_calls, at_literals, outside_tests
from enclint.checks.common import guards, wording
from enclint.checks.common.mail import (  # noqa: F401
    file_name_left_encoded,
    header_pieces,
    message_decoded_whole,
    part_with_a_fixed_charset,
    subject_left_encoded,
)
from enclint.checks.common.pages import body_with_a_fixed_charset, header_text, parser_of_header_text  # noqa: F401
from enclint.checks.common.standard_streams import input_beside_a_chosen_charset  # noqa: F401
from enclint.editing import Declined, Editor
from enclint.fixes.pinning import pin
from enclint.fixes.templates import Choice
from enclint.syntax import Constant, Variable


@outside_tests
@at_calls("encode", "decode", "write")
def parameter_left_unread(site: Site) -> Iterator[Report]:
    function = site.call.scope.function
    if function is None or not function.name or site.charset.kind not in ("constant", "default") or site.api.charset:
        return
    unread = (item for item in function.parameters if not site.analysis.variables.reads(item))
    parameter = next((item for item in unread if _holds_a_charset(site, item)), None)
    if parameter and (site.role == "decode" or not (ends.literal_encoded(site) or "é").isascii()):
        verb = "decodes" if site.role == "decode" else "encodes"
        yield Report(
            severity="warning",
            confidence=site.match.confidence,
            message=f"{wording.called(site.call)} {verb} {wording.phrase(site.charset)}, "
            f"and the charset in the parameter `{parameter.name}` is never used",
            at=site.call,
            label="another charset",
            repair=partial(_pass_parameter, site, parameter),
            related=[(parameter.entry, "the charset is passed here")],
            replaces=[site.call],
        )


def _holds_a_charset(site: Site, parameter: Variable) -> bool:
    """By its type, its default, or what a call in the file passes for it."""
    analysis, function = site.analysis, site.call.scope.function
    if _is_a_charset_object(analysis, parameter):
        return True
    callers = analysis.inference.calls.callers(function, site.unit) if function else []
    values = [parameter.default, *(analysis.inference.calls.passed_to(call, parameter) for call in callers)]
    names = (name for value in values if value for name in analysis.values.strings(value) or ())
    return any(charsets.resembles_a_name(name) and site.language.charset_named(name) for name in names)


def _is_a_charset_object(analysis: Analysis, parameter: Variable) -> bool:
    return bool(analysis.classes.is_a(analysis.inference.variable_type(parameter, parameter.entry), "Charset"))


def _pass_parameter(site: Site, parameter: Variable, editor: Editor) -> str:
    inference, argument, index = site.analysis.inference, site.match.charset, site.api.charset_index
    if _is_a_charset_object(site.analysis, parameter):
        pin(site, editor, Choice(code=parameter.name))
    elif argument and inference.is_a(argument, "Text"):
        editor.replace(argument.start, argument.end, parameter.name)
    elif not argument and index >= 0 and site.api.parameters[index].name and not site.api.since:
        editor.pass_argument(site.call, index, site.api.parameters[index].name, parameter.name)
    else:
        raise Declined(f"pass {parameter.name} as the charset")
    editor.risks.append("what callers pass now counts")
    return f"pass {parameter.name}"


@at_calls("decode")
def mark_left_at_the_start(site: Site) -> Iterator[Report]:
    """Most such files never have a BOM, and nothing in the code tells which do."""
    if site.settings.min_confidence != "possible" or site.charset.name != charsets.UTF_8 or site.charset.codec:
        return
    parser = next((use for use in ends.results(site).ends if use.takes("table") or use.takes("records")), None)
    if parser and parser.user and "edit" not in parser.step.marks and not ends.encoders(site):
        yield Report(
            severity="warning",
            confidence="possible",
            message="a BOM, which Excel and other Windows programs write, stays at the start of what is parsed "
            + wording.where(parser.user, site),
            at=site.call,
            label="keeps a BOM",
            repair='drop the BOM: decode as "utf-8-sig" in Python, or read through a BOMInputStream',
            related=[(parser.user, "parsed here")],
        )


@outside_tests
@at_literals(DECLARATION_PATTERN, words=("charset", "?xml"))
def search_for_a_declaration(site: LiteralSite) -> Iterator[Report]:
    analysis, pattern = site.analysis, site.literal
    found = list(searches(analysis, pattern)) if re.search(DECLARATION_PATTERN, pattern.value) else []
    if not found:
        return
    if re.search(r"(?i)<meta|\?xml", pattern.value):
        for search in found:
            yield from _after_a_strict_decode(site, search)
    elif "charset" in pattern.value and not re.search(r"\(\?\w*i", pattern.value):
        yield from _in_lower_case_only(analysis, pattern, found)


def _in_lower_case_only(analysis: Analysis, pattern: Constant, found: list[Search]) -> Iterator[Report]:
    origins = (use for search in found for use in analysis.flow.backward([Point(search.subject)], CONTENT).ends)
    if any(search.has_flags for search in found) or any(respelled(analysis, use.step.node) for use in origins):
        return
    yield Report(
        severity="warning",
        confidence="likely",
        message="this pattern misses `Charset=` and `CHARSET=`, which a Content-Type header may have too",
        at=pattern,
        label="lower case only",
        repair=partial(_ignore_case, pattern),
    )


def _ignore_case(pattern: Constant, editor: Editor) -> str:
    opening = re.match(r"""\w{0,2}(?>\"{3}|'{3}|["'/])(?!\s)""", editor.unit.text(pattern))
    if opening is None:
        raise Declined("make the pattern ignore case")
    editor.insert(pattern.start + opening.end(), "(?i)")
    editor.risks.append("labels that were missed now count")
    return "make the pattern ignore case"


def _after_a_strict_decode(site: LiteralSite, search: Search) -> Iterator[Report]:
    analysis = site.analysis
    for use in analysis.flow.backward([Point(search.subject)], CONTENT).ends:
        decoder = site_of(analysis, site.settings, use.match) if use.match and use.role == "decode" else None
        if decoder and decoder.unit is site.literal.scope.unit and _may_fail(decoder):
            yield Report(
                severity="warning",
                confidence=decoder.match.confidence,
                message=f"a page in another charset than {decoder.charset.name} fails here, before "
                f"its own charset is sought {wording.where(search.at, decoder)}",
                at=decoder.call,
                label="strict",
                repair='decode with errors="replace" for the search, or search the bytes',
                related=[(search.at, "the declaration is sought here")],
            )


def _may_fail(decoder: Site) -> bool:
    """A call that has an `errors` parameter is strict without it."""
    is_strict = any(item.name == "errors" for item in decoder.api.parameters) and not decoder.match.at("errors")
    has_gaps = decoder.charset.name not in ("", charsets.LATIN_1)
    return is_strict and has_gaps and not guards.is_handled(decoder.analysis, decoder.call, guards.BAD_BYTES)
