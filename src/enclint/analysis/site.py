"""A call that the catalog knows, with the charset that it uses."""

from typing import NamedTuple

from enclint import charsets
from enclint.analysis import texts
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.overloads import Match
from enclint.analysis.semantics import Semantics
from enclint.analysis.trails import CONTENT, OBJECT, VALUE_WITH_CALLERS, Frames, Use
from enclint.analysis.values import DEFAULT, UNKNOWN, Charset, agreed, constant_charset
from enclint.analysis.variables import is_shared
from enclint.catalog.effects import RECEIVER
from enclint.catalog.entries import ALWAYS, CONVERSIONS, OWN, Api
from enclint.settings import Settings
from enclint.syntax import Block, Call, Constant, Node, Unit, Variable, body_of, may_follow


class Site(NamedTuple):
    analysis: Analysis
    settings: Settings
    match: Match
    api: Api
    call: Call
    unit: Unit
    language: Semantics
    frames: Frames
    role: str
    """The entry's role in this call; empty if the arguments switch it off."""
    charset: Charset
    """For a parser, `default` means that it guesses."""
    unpinned: bool
    """It converts, nobody chose the charset, and that may not be a Unicode one."""
    text: Node | None
    """What it encodes, if that is at hand."""


def site_of(analysis: Analysis, settings: Settings, match: Match, frames: Frames = ()) -> Site:
    api, call, role = match.api, match.call, analysis.role_of(match)
    charset = _chosen(analysis, match, role, frames) if role else UNKNOWN
    has_text = api.role in ("encode", "write", "lossy") and call.form != "reference" and api.charset != OWN
    text, language = match.data if has_text else None, analysis.inference.language(call)
    unpinned = role in CONVERSIONS and charset is DEFAULT and not charsets.is_unicode(api.default)
    if unpinned and text and role == "write" and (api.default or "+mime" in api.layer):
        unpinned = _may_lose_characters(analysis, match, text, frames)
    if charset is DEFAULT and api.default:
        charset = constant_charset(api.default)
    return Site(analysis, settings, match, api, call, call.scope.unit, language, frames, role, charset, unpinned, text)


def _may_lose_characters(analysis: Analysis, match: Match, text: Node, frames: Frames) -> bool:
    """ASCII is safe in a library's own default, which is the same everywhere, and in mail, which is labelled."""
    if match.charset and "+mime" in match.api.layer and not analysis.inference.is_a(text, "Text"):
        media_types = analysis.values.strings(match.charset, frames) or ()
        if not any(media_type.lower().startswith("text/") for media_type in media_types):
            return False
    return bool(texts.beyond_ascii(analysis, text, frames))


def site_at(near: Site, place: Use | Node | None) -> Site | None:
    """The site at another call, or at one that a walk has come to."""
    if isinstance(place, Use):
        return site_of(near.analysis, near.settings, place.match, place.step.frames) if place.match else None
    match = near.analysis.inference.match(place)
    return site_of(near.analysis, near.settings, match) if match else None


def _chosen(analysis: Analysis, match: Match, role: str, frames: Frames) -> Charset:
    """The charset that the code, or the API's contract, chooses for a call."""
    api, call = match.api, match.call
    argument = match.charset or match.at(api.told_by or None)
    if argument is call:
        return UNKNOWN  # A method reference that is handed its charset.
    if role == "decode" and api.charset == OWN:
        passed = _passed(analysis, argument, role, frames) if argument else DEFAULT
        return _of_the_bytes(analysis, match, frames) or passed
    if argument:
        passed = _passed(analysis, argument, role, frames)
        header = match.at(dict(api.takes).get("header")) if role == "encode" and passed is DEFAULT else None
        return _passed(analysis, header, role, frames) if header else passed
    if api.charset == OWN:
        return analysis.values.carried_by(match.call, frames)
    if api.charset == RECEIVER:
        return analysis.values.charset(call.receiver, frames) if call.receiver else UNKNOWN
    if api.charset:
        return constant_charset(api.charset, call)
    if match.open_ended:
        return UNKNOWN
    if api.configurable == ALWAYS:
        return _ever_configured(analysis, match)
    return _configured(analysis, match, role) if api.configurable and role != "declare" else DEFAULT


def _of_the_bytes(analysis: Analysis, match: Match, frames: Frames) -> Charset | None:
    """For a reader that obeys what its bytes say of themselves: the charset in which they are made, if that is seen."""
    found = []
    for use in analysis.flow.backward([Point(match.data)] if match.data else [], CONTENT, frames=frames).ends:
        if use.match and use.role in ("encode", "write", "label"):
            made = _chosen(analysis, use.match, use.match.api.role, use.step.frames)
            made = constant_charset(use.match.api.default) if made is DEFAULT and use.match.api.default else made
            if made is not DEFAULT and (not match.api.also or made.name in match.api.also):
                found.append(made)
    return agreed(found) if found else None


def _passed(analysis: Analysis, argument: Node, role: str, frames: Frames) -> Charset:
    values = analysis.values
    named = values.charset(argument, frames)
    if role == "parse":
        # A parser object that was not told, on any of the ways that it can come, guesses.
        made = (origin for origin in values.origins(argument, frames) if analysis.inference.role(origin) == "name")
        return DEFAULT if named is UNKNOWN and any(values.charset(origin) is DEFAULT for origin in made) else named
    if named is DEFAULT:
        # A field or a global that is null here is most likely set somewhere out of sight.
        steps = (use.step for use in values.sources(argument, frames))
        nulls = (step for step in steps if isinstance(step.node, Constant) and step.node.type == "null")
        holders = (analysis.variables.of(node) for step in nulls for node in step.path())
        if any(variable and is_shared(variable) and not _is_constant(analysis, variable) for variable in holders):
            return UNKNOWN
    return named


def _is_constant(analysis: Analysis, variable: Variable) -> bool:
    language = analysis.inference.language(variable.scope)
    return language.is_constant(variable) and len(analysis.variables.writes(variable)) == 1


def _ever_configured(analysis: Analysis, match: Match) -> Charset:
    """The charset that is set on an object in all its life, which is known only if it is made in sight."""
    call, flow = match.call, analysis.flow
    if match.api.static or match.api.name == "new":
        origins: list[Node] = [call]
    else:
        starts = [Point(call.receiver)] if call.receiver else []
        origins = [use.step.node for use in flow.backward(starts, VALUE_WITH_CALLERS).ends]
    if not origins or not all(_is_fresh(analysis, origin) for origin in origins):
        return UNKNOWN
    trail = flow.forward([Point(origin) for origin in origins], OBJECT)
    charset = setting(analysis, [use for use in trail.ends if use.user is not call])
    return UNKNOWN if charset is DEFAULT and any(map(_may_go_on_unseen, trail.ends + trail.passes)) else charset


def _is_fresh(analysis: Analysis, origin: Node) -> bool:
    """Made by the library itself. A subclass may choose its own charset."""
    match = analysis.inference.match(origin)
    if not match or not (match.api.static or match.api.name == "new" or match.api.gives) or match.call.name == "super":
        return False
    return not match.call.parens or match.call.end == match.call.parens[1] + 1


def _may_go_on_unseen(use: Use) -> bool:
    """In a chain of calls that the catalog lacks, or in a closure that has the object as its delegate."""
    call = use.user
    if not isinstance(call, Call) or call.receiver is not use.step.node:
        return False
    if use.match:
        return use.match.api.yields == "this"
    return isinstance(call.parent, Call) and call.parent.receiver is call


def _configured(analysis: Analysis, match: Match, role: str) -> Charset:
    """The charset that was set on an object before the call, as `setEncoding` does."""
    call, flow = match.call, analysis.flow
    subject = match.data if role == "parse" else call.receiver
    if subject is None:
        return setting(analysis, flow.forward([Point(call)], OBJECT).ends)
    origins = flow.backward([Point(subject)], VALUE_WITH_CALLERS).ends
    if role in CONVERSIONS and isinstance(subject, Call) and any(use.step.node is subject for use in origins):
        return UNKNOWN  # It comes from code that may have set it.
    # In each function that the object comes through, the place from which it goes on to this call.
    places = {body_of(node): node for use in origins for node in use.step.path()} | {body_of(call): call}
    uses = flow.forward([Point(use.step.node) for use in origins], OBJECT).ends
    earlier = [use for use in uses if use.user is not call and _may_precede(use, places)]
    if any(_may_set_unseen(use, places) for use in earlier):
        return UNKNOWN
    return setting(analysis, earlier)


def _outermost(use: Use) -> Node:
    return use.step.frames[0] if use.step.frames else use.user or use.step.node


def _may_precede(use: Use, places: dict[Block, Node]) -> bool:
    for node in (*use.step.frames, use.user or use.step.node):
        if later := places.get(body_of(node)):
            return node is not later and may_follow(node, later)
    return True


def _may_set_unseen(use: Use, places: dict[Block, Node]) -> bool:
    """Whatever is handed the object may set its charset."""
    is_handed_on = not use.match and isinstance(use.user, Call) and use.user.receiver is not use.step.node
    return is_handed_on and body_of(_outermost(use)) in places


def setting(analysis: Analysis, uses: list[Use]) -> Charset:
    """The one charset that the calls among some uses set."""
    found = []
    for use in uses:
        match = use.match
        sets = use.role == "configure" or (use.role == "declare" and match and match.api.configurable)
        if match and sets and names_the_charset(analysis, match):
            found.append(_chosen(analysis, match, use.role, use.step.frames))
    found = [charset for charset in found if charset is not DEFAULT]
    return agreed(found) if found else DEFAULT


def names_the_charset(analysis: Analysis, match: Match) -> bool:
    """False for `setProperty(key, value)` with another key than the charset's."""
    keys = analysis.values.strings(match.call.arguments[0]) if match.api.key and match.call.arguments else None
    return not match.api.key or [key.lower() for key in keys or ()] == [match.api.key]
