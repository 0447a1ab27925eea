"""The other ends of a site: who reads the bytes that it makes, and who made those that it reads."""

from collections.abc import Iterator
from typing import NamedTuple

from enclint.analysis.graph import Point, made
from enclint.analysis.site import Site, site_at, site_of
from enclint.analysis.trails import CONTENT, STORED, WRITTEN, Step, Trail, Use, Way
from enclint.syntax import Node

ENCODERS = ("encode", "write", "serialise")
READERS = ("decode", "parse", "detect", "label")
_MOST_CALLERS = 16


class Pair(NamedTuple):
    encoder: Site
    reader: Site
    step: Step
    """The last one of the walk from one to the other."""
    merged: bool
    """Other bytes may come to the same reader."""
    here: Site
    """The end where the walk began."""


def results(site: Site, way: Way = CONTENT) -> Trail:
    """Where the call's result goes: its bytes, its text, or the writer or document that it is."""
    return site.analysis.flow.forward(made(site.match), way, frames=site.frames)


def bytes_made(site: Site, way: Way = CONTENT) -> Trail:
    """Where the bytes go that a call makes or writes."""
    sink = destination(site)
    starts = [Point(sink, inlet=True)] if sink else made(site.match) if site.role != "write" else []
    return site.analysis.flow.forward(starts, way, site.api.layer, site.frames)


def bytes_read(site: Site, way: Way = CONTENT) -> Trail:
    """Where the bytes come from that a call reads."""
    data = site.match.data if site.call.form != "reference" else None
    return site.analysis.flow.backward([Point(data)] if data else [], way, site.api.layer, site.frames)


def destination(site: Site) -> Node | None:
    """The stream or the file that a call writes to."""
    if site.call.form == "reference" or site.role not in ("write", "serialise"):
        return None
    return site.match.data if site.api.role == "open" else site.match.at(site.api.into)


def readers(encoder: Site, way: Way = CONTENT) -> list[Pair]:
    found = []
    for use in bytes_made(encoder, way).ends if encoder.role in ENCODERS else ():
        if _meets(use, READERS) and not use.step.inlet and (reader := site_at(encoder, use)):
            found.append(Pair(encoder, reader, use.step, use.step.merged or _has_other_writers(use, reader), encoder))
    return found


def encoders(reader: Site, way: Way = CONTENT) -> list[Pair]:
    uses = _writes(reader, way)
    sites = ((site_at(reader, use), use.step) for use in uses)
    return [Pair(site, reader, step, step.merged or len(uses) > 1, reader) for site, step in sites if site]


def pairs(site: Site) -> Iterator[Pair]:
    """The flows that stand at a site. One stands at its encoder, unless only the walk from its reader can see it."""
    yield from readers(site)
    yield from _for_each_caller(site)
    for pair in encoders(site):
        if pair.encoder.unit.source.path != site.unit.source.path or _charset_is_passed_in(pair.encoder):
            yield pair


def _for_each_caller(helper: Site) -> Iterator[Pair]:
    """Where both ends are handed their charsets, only a call that joins them knows the two."""
    function, inference = helper.call.scope.function, helper.analysis.inference
    if helper.role not in ENCODERS or helper.charset.kind != "unknown" or not helper.match.charset or not function:
        return
    for call in inference.calls.callers(function, helper.unit)[:_MOST_CALLERS] if function.name else ():
        encoder = site_of(helper.analysis, helper.settings, helper.match, (call,))
        found = readers(encoder) if encoder.charset.name else []
        yield from (pair for pair in found if _charset_is_passed_in(pair.reader))


def _charset_is_passed_in(end: Site) -> bool:
    alone = site_at(end, end.call) if end.frames else None
    return bool(alone and not alone.charset.is_same(end.charset))


def _meets(use: Use, roles: tuple[str, ...]) -> bool:
    """Whether a call works on the bytes themselves, and not on what they are packed in."""
    return use.role in roles and use.match is not None and use.step.layers == use.match.api.layer


def _writes(reader: Site, way: Way) -> list[Use]:
    def search() -> list[Use]:
        return [use for use in bytes_read(reader, way).ends if _makes_bytes(use)] if reader.role in READERS else []

    return reader.unit.once(("writes", reader.call, reader.frames, way), search)


def _makes_bytes(use: Use) -> bool:
    writes = use.step.inlet and not use.is_origin
    return _meets(use, ("write", "serialise") if writes else ("encode", "serialise") if use.is_origin else ())


def _has_other_writers(use: Use, reader: Site) -> bool:
    return STORED in use.step.marks and len(_writes(reader, CONTENT)) > 1


def text_encoded(site: Site, way: Way = WRITTEN) -> Trail:
    """Where all the text comes from that a call encodes, or that is written through it later."""
    starts = [Point(site.text)] if site.text else made(site.match, inlet=True) if site.role == "write" else []
    return site.analysis.flow.backward(starts, way, frames=site.frames)


def literal_encoded(site: Site) -> str | None:
    """All that text, if it is made of literals alone."""
    return site.analysis.values.literal_of(text_encoded(site))


def on_console(site: Site) -> bool:
    """Whether the other side is a terminal or a child process, whose charset is the machine's."""
    api, analysis = site.api, site.analysis
    if api.console:
        return api.console is True or bool(analysis.classes.is_a(site.match.receiver, str(api.console)))
    stream = destination(site) or site.match.data
    for root in analysis.values.roots(stream) if stream and site.call.form != "reference" else []:
        match = analysis.inference.match(root)
        if analysis.inference.is_a(root, "Terminal") or (match and match.api.gives in ("console", "input")):
            return True
    return False
