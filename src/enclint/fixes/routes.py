"""Where a conversion's bytes and text may come from and go to.

A rule must be sure of a flow before it reports it. A proof must be sure that there is none, so these walks take
containers in any order, and assume that a library's call which the catalog lacks hands on what it is given.
"""

from collections.abc import Callable, Iterator
from functools import partial

from enclint.analysis import ends, texts
from enclint.analysis.graph import Point, made
from enclint.analysis.site import Site
from enclint.analysis.trails import CONTENT, Trail, Use, Way
from enclint.catalog.effects import EDIT, without_items
from enclint.fixes.conversions import Conversion
from enclint.syntax import Call, Class, Function, Group, Keyword, Node, returned_by

_ANY_ORDER = CONTENT._replace(containers="any order")
_CONVERTING = ("encode", "decode", "write")
_MOST_HOPS = 12
_FRAMEWORK_DEPTH = 2
_SINKS = ("Appendable", "OutputStream", "IO", "char[]")
_WITHOUT_CONTENT = ("boolean", "int", "long", "void", "File", "Path", "Throwable")
_ARMOUR = ("-base64", "-hex")


def of_bytes(conversion: Conversion) -> Trail:
    """Back from a decoder, and on from an encoder."""
    site = conversion.site

    def walk() -> Trail:
        if conversion.decodes:
            first = ends.bytes_read(site, _ANY_ORDER)
            return _further(first, _losses(site, first), partial(_before, site), site.analysis.flow.backward)
        first = ends.bytes_made(site, _ANY_ORDER)
        return _onward(site, first, _losses(site, first))

    return site.unit.once(("bytes route", conversion.at, site.frames), walk)


def of_text(conversion: Conversion) -> Trail:
    """On from a decoder, and back from an encoder."""
    site = conversion.site
    if not conversion.decodes:
        return ends.text_encoded(site, CONTENT)

    def walk() -> Trail:
        first = _text_decoded(conversion, _ANY_ORDER)
        documents = first._replace(ends=[use for use in first.ends if _may_be_a_document(site, use)])
        return _onward(site, first, _losses(site, documents if first.lost else first))

    return site.unit.once(("text route", conversion.at, site.frames), walk)


def _text_decoded(decoder: Conversion, way: Way) -> Trail:
    starts = [Point(decoder.at)] if decoder.is_implicit else made(decoder.site.match)
    return decoder.site.analysis.flow.forward(starts, way, frames=decoder.site.frames)


def of_text_handed_on(conversion: Conversion) -> Trail:
    """By calls and results alone. A field stands for that of every object, so in a log record's all texts meet."""
    way = _ANY_ORDER._replace(fields=False)
    return _text_decoded(conversion, way) if conversion.decodes else ends.text_encoded(conversion.site, way)


def is_bare(use: Use) -> bool:
    """Whether a call works on the bytes themselves, and not on what they are packed in or on a file that they name."""
    layers, layer = without_items(use.step.layers), use.match.api.layer if use.match and use.role else ()
    # Some parsers take a file's name where they take a stream.
    return layers == layer or (use.role == "parse" and layers == ("+file",))


def converters(conversion: Conversion, text: Callable[[Conversion], Trail] = of_text) -> Iterator[Use]:
    """The other conversions of its bytes, and of its text."""
    yield from (use for use in of_bytes(conversion).ends if use.role in _CONVERTING and is_bare(use))
    roles = ("encode", "write") if conversion.decodes else ("decode",)
    yield from (use for use in text(conversion).ends if use.role in roles and not without_items(use.step.layers))


def of_number(site: Site, number: Node) -> list[Use]:
    """Where a number ends up, also through arithmetic and through calls such as `str(number)`."""
    found, pending = list[Use](), [number]
    for start in pending:
        for use in site.analysis.flow.forward([Point(start)], _ANY_ORDER).ends:
            found.append(use)
            user = use.user
            is_scaled = isinstance(user, Group) and user.detail in ("*", "-") and user.parts[0] is use.step.node
            is_sole_argument = isinstance(user, Call) and user.arguments == [use.step.node]
            is_spelled = is_sole_argument and site.analysis.inference.is_a(user, "Text")
            if user and (is_scaled or is_spelled) and user not in pending and len(pending) < _MOST_HOPS:
                pending.append(user)
    return found


def is_ascii(conversion: Conversion) -> bool:
    """Whether all that it ever converts is ASCII, so that no charset but a wide one makes a difference."""
    site = conversion.site

    def decide() -> bool:
        if conversion.decodes:
            trail = of_bytes(conversion)
            layers = [use.step.layers[:1] for use in trail.ends]
            return bool(layers) and not trail.lost and all(first and first[0] in _ARMOUR for first in layers)
        text = ends.literal_encoded(site)
        return text is not None and text.isascii()

    return site.unit.once(("is ascii", conversion.at, site.frames), decide)


def _may_be_a_document(site: Site, use: Use) -> bool:
    """Only that has a charset of its own. One line is none, nor is what other files pass on and on, as a log does."""
    callee = site.analysis.inference.calls.callee(use.user)
    if callee is None:
        return True
    matches = map(site.analysis.inference.match, use.step.path())
    is_a_line = EDIT not in use.step.marks and any(texts.gives(match, "line") for match in matches)
    return not is_a_line and (len(use.step.frames) < _FRAMEWORK_DEPTH or use.step.node.scope.unit is site.unit)


def _losses(site: Site, trail: Trail) -> list[Node]:
    """Where the content itself is lost. To lose the name of its file is not that, nor to cut a recursion short."""
    if not trail.lost:
        return []
    callee = site.analysis.inference.calls.callee
    is_file = "+file" in site.api.layer
    lost = [node for node in trail.lost if not callee(node) and not (is_file and isinstance(node, Function))]
    for use in trail.ends:
        call, function = use.user, callee(use.user) if not use.match else None
        if not function or not isinstance(call, Call) or without_items(use.step.layers):
            continue
        is_handed_over = call.receiver is not use.step.node and not (call.form == "new" and use.is_origin)
        recurs = any(callee(frame) is function for frame in use.step.frames)
        if is_handed_over and not recurs and not _no_overload_converts(site, use, call):
            lost.append(call)
    return lost


def _no_overload_converts(site: Site, use: Use, call: Call) -> bool:
    """Where it is unknown which overload runs, all are followed."""
    calls = site.analysis.inference.calls
    callee = calls.callee(call)
    if use.is_origin or callee is None or not isinstance(callee.scope, Class):
        return False
    overloads = callee.scope.functions.get(callee.name, [])
    fitting = [item for item in overloads if item.variadic or len(item.parameters) == len(call.arguments)]
    for function in fitting:
        parameter = calls.parameter_for(call, function, use.step.node)
        if parameter is None or not function.has_code:
            return False
        trail = site.analysis.flow.forward([Point(parameter.entry)], _ANY_ORDER._replace(callers=False))
        if trail.lost or any(end.role not in ("", "touch") or returned_by(end.step.node) for end in trail.ends):
            return False
    return len(fitting) > 1


def _onward(site: Site, first: Trail, lost: list[Node]) -> Trail:
    return _further(first, lost, partial(_beyond, site), site.analysis.flow.forward)


def _further(
    first: Trail, lost: list[Node], hop: Callable[[Use], Iterator[Point]], walk: Callable[[list[Point], Way], Trail]
) -> Trail:
    """A trail, with all that further walks find after a hop from each of its ends."""
    whole, latest, seen = Trail(first.steps, [], [], lost), first, set[Point]()
    for _ in range(_MOST_HOPS):
        whole.ends.extend(latest.ends)
        whole.passes.extend(latest.passes)
        # Out of a helper, a walk that starts afresh would go on to all of its callers.
        near = (use for use in latest.ends if not use.step.frames and not without_items(use.step.layers))
        starts = list(dict.fromkeys(point for use in near for point in hop(use) if point not in seen))
        if not starts:
            return whole
        seen.update(starts)
        latest = walk(starts, _ANY_ORDER)
    whole.lost.append(first.steps[0].node)
    return whole


def _before(site: Site, use: Use) -> Iterator[Point]:
    """The stream that a single byte is read from, or that something which the catalog does not describe is given."""
    inference, call = site.analysis.inference, use.user
    if not isinstance(call, Call) or not use.is_origin or use.step.inlet or inference.calls.callee(call):
        return
    if texts.gives(use.match, "byte") and call.receiver:
        yield Point(call.receiver)
    elif not use.match:
        yield from (Point(node) for node in call.arguments if inference.is_a(node, "InputStream"))


def _beyond(site: Site, use: Use) -> Iterator[Point]:
    """Where something that the catalog does not describe may put a value."""
    inference, user = site.analysis.inference, use.user
    if isinstance(user, Group) and user.detail in ("%", "*", "-") and not use.step.inlet:
        yield Point(user)
    if isinstance(user, Call) and user.form == "new" and use.is_origin and use.step.inlet:
        yield from _written_to(site, user)
    if not isinstance(user, Call) or use.role not in ("", "name") or inference.calls.callee(user):
        return
    if use.match and (use.match.api.gives or _converts(use)):
        return
    if not use.step.inlet and not site.analysis.inference.is_any(user, _WITHOUT_CONTENT):
        yield Point(user)
    closures = (item for item in user.arguments if isinstance(item, Function) and not use.step.inlet)
    yield from (Point(parameter.entry) for closure in closures for parameter in closure.parameters)
    operands = (item.value if isinstance(item, Keyword) else item for item in (user.receiver, *user.operands) if item)
    if use.is_origin or not use.step.inlet:
        yield from (Point(node, True) for node in operands if node is not use.step.node and _may_take(site, node))


def _converts(use: Use) -> bool:
    """One that the arguments switch off, as in `str(number)`, does not."""
    return bool(use.match and use.match.api.role not in ("", "name") and not use.match.api.when)


def _written_to(site: Site, made: Call) -> Iterator[Point]:
    """Where a stream or a writer of the project's own receives what is written to it."""
    type = site.analysis.inference.type_of(made)
    for _, _, functions in site.analysis.classes.members(type, "write") if type else ():
        yield from (Point(function.parameters[0].entry) for function in functions if function.parameters)


def _may_take(site: Site, node: Node) -> bool:
    """Whether it is a writer or a buffer, or a library's wrapper of one."""
    if site.analysis.inference.is_any(node, _SINKS):
        return True
    if site.analysis.variables.of(node) is None or site.analysis.inference.is_any(node, ("Text", *_WITHOUT_CONTENT)):
        return False
    makers = (origin for origin in site.analysis.values.origins(node) if isinstance(origin, Call))
    return any(site.analysis.inference.is_any(argument, _SINKS) for maker in makers for argument in maker.arguments)
