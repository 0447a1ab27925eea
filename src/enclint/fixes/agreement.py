"""Makes the two ends of a flow use one charset."""

import re

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.declarations import declared_for
from enclint.analysis.ends import Pair
from enclint.analysis.site import Site
from enclint.analysis.values import Charset
from enclint.catalog.entries import OWN
from enclint.editing import Declined, Editor
from enclint.fixes import rewriting, templates
from enclint.fixes.conversions import Conversion
from enclint.fixes.pinning import pin
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Name, Node


def between(pair: Pair, editor: Editor) -> str:
    site, reader = pair.encoder, pair.reader
    encoded, decoded = site.charset, reader.charset
    if reader.role == "label" and reader.unit is editor.unit and site.role == "serialise" and encoded.name:
        return _relabel(site, reader, editor)
    if pair.here is not site or reader.unit is not site.unit:
        return _at_this_end(pair, editor)
    if "carried" in (encoded.kind, decoded.kind):
        return _use_carried(site, reader, editor)
    if reader.role == "label" and charsets.is_unicode(encoded.name) and not pair.merged:
        return _relabel(site, reader, editor)
    if "unknown" in (encoded.kind, decoded.kind) or (reader.role == "label" and not _only_lacks_the_label(pair)):
        raise Declined("use the same charset at both ends")
    if not all(charsets.jvm_name(name) for name in (encoded.name, decoded.name) if name):
        raise Declined('an escape codec reads ISO-8859-1: encode with "latin-1" and errors="backslashreplace"')
    if (reader.api.charset or site.api.charset) and "default" not in (encoded.kind, decoded.kind):
        raise Declined(reader.api.note or site.api.note or "use the same charset at both ends")
    if reader.role == "parse" and not reader.match.charset:
        raise Declined("tell the parser the charset that the bytes are in")
    if "default" in (encoded.kind, decoded.kind) and (name := encoded.name or decoded.name) == site.settings.charset:
        pin(site if encoded.kind == "default" else reader, editor, Choice(name))
        return f"pass {name} at this end too"
    if pair.merged or pair.step.frames or (site.role == "serialise" and not charsets.is_unicode(encoded.name)):
        raise Declined("decide which charset is meant, and use it at both ends; other bytes reach the same decoder")
    # A narrow charset at both ends would stop the mojibake, and lose every character that it lacks.
    name = next((item for item in (encoded.name, decoded.name) if item and charsets.is_unicode(item)), charsets.UTF_8)
    shared = not all(use.role for use in ends.bytes_made(site).ends) or site.role != "encode"
    shared = shared or len(ends.readers(site)) > 1
    if shared and encoded.name:
        name = encoded.name
    for end, other in ((site, reader), (reader, site)):
        if end.charset.name != name:
            pin(end, editor, Choice(name), settled=[other.call])
    editor.risks.append("code that relies on the garbled text, or undoes it, sees a change")
    return f"use {name} at both ends"


def _only_lacks_the_label(pair: Pair) -> bool:
    return pair.encoder.unpinned and pair.reader.charset.name == pair.encoder.settings.charset


def _at_this_end(pair: Pair, editor: Editor) -> str:
    """The other end has other callers, or is in another file."""
    here, there = (pair.encoder, pair.reader) if pair.here is pair.encoder else (pair.reader, pair.encoder)
    if here.charset.kind != "default" or there.charset.name != here.settings.charset:
        raise Declined("decide which charset is meant, and use it at both ends")
    pin(here, editor, Choice(there.charset.name))
    return f"pass {there.charset.name} at this end too"


def _use_carried(site: Site, reader: Site, editor: Editor) -> str:
    carrier, end = (site, reader) if site.api.charset == OWN else (reader, site)
    if carrier.role == "label" and (end.role == "serialise" or declared_for(end)):
        return _relabel(end, carrier, editor)
    if end.role == "serialise" or end.api.charset_index < 0 or not carrier.api.carrier:
        raise Declined(
            "label the bytes with the charset that they are in, and check that their XML declaration names it too"
        )
    holder = carrier.call.receiver if carrier is site else carrier.match.charset
    if not _can_repeat(site, holder, end.call):
        raise Declined("use the document's own charset at both ends")
    fallback = Choice(end.charset.name or site.settings.charset)
    pin(end, editor, Choice(code=editor.spelled(templates.fill(carrier, editor, carrier.api.carrier, fallback))))
    editor.risks.append(
        "characters that the document's charset lacks become ?"
        if end is site
        else "the text changes where it was misread"
    )
    return "use the document's own charset"


def _relabel(encoder: Site, label: Site, editor: Editor) -> str:
    """Bytes that declare their charset must stay in it, so the label is what gives way."""
    declared, old = declared_for(encoder), label.match.charset
    name = encoder.charset.name or encoder.settings.charset
    if old is None or (declared and not charsets.agree(name, declared.name)):
        raise Declined("use one charset for the bytes, their declaration and their label")
    if encoder.role == "serialise" and not _is_sure_of_its_charset(encoder):
        draft = editor.draft(label.unit)
        rewriting.rewrite(Conversion.of(label), draft, Choice(name))
        raise Declined(
            f"pass `{draft.edits[0].text}` in place of `{label.unit.text(old)}`, and serialise the root element: "
            "a whole document keeps the charset that it was parsed in"
        )
    if encoder.unpinned:
        pin(encoder, editor, Choice(name), settled=[label.call])
    rewriting.rewrite(Conversion.of(label), editor, Choice(name))
    editor.risks.append("the document's charset changes")
    return f"label the bytes as {name}"


def _is_sure_of_its_charset(serialiser: Site) -> bool:
    """One that is configured beforehand, as a Transformer is, lets a document's own declaration override that."""
    return not serialiser.api.configurable


def _can_repeat(site: Site, node: Node | None, at: Node) -> bool:
    """Whether `document` or `document.getCharset()` means the same at another place."""
    if isinstance(node, Call) and (match := site.analysis.inference.match(node)) and match.api.charset == OWN:
        node = node.receiver
    if not isinstance(node, Name) or not site.analysis.variables.never_changes(node):
        return False
    variable = site.analysis.variables.of(node)
    return variable is None or (variable.scope.holds(at) and variable.start < at.start)


def with_declaration(site: Site, declared: Charset, editor: Editor) -> str:
    if site.charset.name and charsets.is_unicode(site.charset.name):
        return _redeclare(site, declared, editor)
    pin(site, editor, Choice(declared.name))
    editor.risks.append(
        "the bytes change" if charsets.is_unicode(declared.name) else f"characters that {declared.name} lacks become ?"
    )
    return f"write {declared.name}, as declared"


def _redeclare(site: Site, declared: Charset, editor: Editor) -> str:
    """The bytes can hold every character, so the declaration is what should give way."""
    where, name = declared.node, site.charset.name
    written = site.unit.text(where) if where and where.scope.unit is site.unit else ""
    names = [found for found in re.finditer(r"[\w.:-]{3,}", written) if charsets.canonical(found[0]) == declared.name]
    if not where or len(names) != 1:
        raise Declined(f"declare {name}, or write {declared.name}")
    editor.replace(where.start + names[0].start(), where.start + names[0].end(), name)
    editor.risks.append("a reader that ignores the declaration still needs to be told")
    return f"declare {name}"
