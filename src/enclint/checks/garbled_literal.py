import re
from collections.abc import Iterator
from functools import partial

from enclint.analysis import texts
from enclint.analysis.graph import Point
from enclint.analysis.trails import VALUE, Use
from enclint.checks import LiteralSite, Report, at_literals, outside_tests
from enclint.editing import Declined, Editor
from enclint.syntax import Call, Constant, Group, Keyword, Node, Statement

# How each byte shows when it is read as windows-1252 or as ISO-8859-1.
_BYTES = {chr(byte): byte for byte in range(0x80, 0x100)}
_BYTES |= {shown: byte for byte in range(0x80, 0xA0) for shown in bytes([byte]).decode("cp1252", "ignore")}
_TRAIL = "[" + "".join(shown for shown, byte in _BYTES.items() if byte < 0xC0) + "]"
_RUN = f"(?:[Â-ß]{_TRAIL}|[à-ï]{_TRAIL}{{2}}|ð{_TRAIL}{{3}})+"
_ESCAPED = r"\\(?:u00|x)(?:[cC][23]|[eE][2fF])\\[ux]"
_QUOTE_CUT_SHORT = "â€"
"""The last byte of a closing quote has no character in windows-1252."""
_PROOF = f"{_QUOTE_CUT_SHORT}|ï»¿|ï¿½|ðŸ|[a-z]Ã{_TRAIL}"
_REAL_WORD_END = "[A-Z][ÂÃÄÅ][”“’‘»«›…–—®™\xa0]"
_LONGEST_PATCH = 8
_MEND_UPSTREAM = "find where the text is decoded with the wrong charset, mend that, and remove this"


@outside_tests
@at_literals(f"[Â-ð]{_TRAIL}|{_ESCAPED}", words=("\\u00c", "\\u00e2", "\\u00ef", "\\xc3", "\\xe2"), beyond_ascii=True)
def mojibake(site: LiteralSite) -> Iterator[Report]:
    literal, unit = site.literal, site.literal.scope.unit
    text = site.analysis.values.literal(literal)
    if not text or not (garbled := _garbled_runs(text)) or _is_documentation(literal):
        return
    is_sought = _is_sought(site)
    # Escapes spell bytes on purpose, unless they patch a text. In Python 2 they always do.
    if unit.text(literal).isascii() and (not _is_replaced(site) or unit.lacks((3,))):
        return
    shown, meant = next(iter(garbled.items()))
    cause = f"{_quoted(shown)} is {_quoted(meant)} in UTF-8, read as windows-1252"
    yield Report(
        severity="warning",
        confidence="likely",
        message=f"{cause}: it seems to stand for text that was garbled earlier" if is_sought else cause,
        at=literal,
        label="garbled",
        repair=_MEND_UPSTREAM if is_sought else partial(_restore, literal, garbled),
        charsets=("UTF-8", "windows-1252"),
    )


def _garbled_runs(text: str) -> dict[str, str]:
    """Each run of characters that is UTF-8 in disguise, with what it stands for."""
    runs = {run: meant for run in re.findall(_RUN, text) if (meant := _undone(run))}
    rest = re.sub(_RUN, "", text)
    if _QUOTE_CUT_SHORT in rest:
        runs[_QUOTE_CUT_SHORT] = "”"
    # Beside intact letters such a run is chance, as in a table of accented ones.
    is_telling = any(_is_telling(meant) or len(run) > len(meant.encode()) for run, meant in runs.items())
    is_all_garbled = rest.isascii() and not re.search(_REAL_WORD_END, text) and is_telling
    return runs if is_all_garbled or re.search(_PROOF, text) else {}


def _undone(run: str) -> str:
    try:
        meant = bytes(_BYTES[shown] for shown in run).decode("utf-8")
    except UnicodeDecodeError:
        return ""
    # It may have been garbled more than once.
    return (re.fullmatch(_RUN, meant) and _undone(meant)) or meant


def _is_telling(meant: str) -> bool:
    """Latin letters, punctuation and symbols are. One letter of another script may be a word's end, as in `ß“`."""
    return len(meant) > 1 or "\xa0" <= meant <= "\u017f" or "\u2000" <= meant <= "\u27bf"


def _quoted(text: str) -> str:
    return "`" + "".join(item if item.isprintable() else f"\\u{ord(item):04x}" for item in text[:12]) + "`"


def _is_documentation(literal: Constant) -> bool:
    return isinstance(literal.parent, Statement) and literal.parent.kind == "expression"


def _uses(site: LiteralSite) -> list[Use]:
    return site.analysis.flow.forward([Point(site.literal)], VALUE).ends


def _is_replaced(site: LiteralSite) -> bool:
    edits = (use for use in _uses(site) if use.match and use.match.api.role == "edit" and not use.match.api.static)
    return any(_is_first_of_two(use.step.node) for use in edits)


def _is_first_of_two(node: Node) -> bool:
    """Such as what is replaced, before what replaces it."""
    user = node.parent
    others = user.arguments if isinstance(user, Call) else user.parts if isinstance(user, Group) else []
    is_listed = isinstance(user, Call) or (isinstance(user, Group) and user.kind == "list")
    return is_listed and len(others) > 1 and others[0] is node


def _is_sought(site: LiteralSite) -> bool:
    """Whether the code may look for the literal. To mend it then would switch a patch off, and hide the bug."""
    is_key = isinstance(site.literal.parent, Keyword) and site.literal.parent.value is not site.literal
    has_no_word = not re.search("[A-Za-z0-9]", site.literal.value) and len(site.literal.value) <= _LONGEST_PATCH
    return is_key or has_no_word or any(_is_compared(site, use) for use in _uses(site))


def _is_compared(site: LiteralSite, use: Use) -> bool:
    user = use.user
    if _is_first_of_two(use.step.node) or (isinstance(user, Group) and user.kind == "other"):
        return True
    if not isinstance(user, Call):
        return False
    is_asked_of_a_text = not use.match and site.analysis.inference.is_a(user.receiver, "Text")
    return bool(is_asked_of_a_text) or texts.is_in_a_condition(user)


def _restore(literal: Constant, garbled: dict[str, str], editor: Editor) -> str:
    written = editor.unit.text(literal)
    restored = re.sub(_RUN, lambda found: garbled.get(found[0], found[0]), written)
    is_whole = _QUOTE_CUT_SHORT not in garbled and not _garbled_runs(restored) and "\ufffd" not in restored
    is_visible = all(meant.isprintable() for meant in garbled.values())
    is_spelled_out = all(run in written for run in garbled)
    if not is_whole or not is_spelled_out or not is_visible or editor.source.encoding != "utf-8":
        raise Declined("type the text again")
    editor.replace(literal.start, literal.end, restored)
    editor.risks.append("code that looks for the garbled text no longer finds it")
    return "restore the text"
