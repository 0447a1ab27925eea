"""Finds bytes that are cut by their number, and characters that are counted as if they were bytes.

Both work while each character is one byte, so a pin to UTF-8 would break them, or hide that they are broken.
"""

from collections.abc import Iterator

from enclint.analysis import texts
from enclint.analysis.overloads import Match
from enclint.analysis.partial.cuts import cuts, is_handed_pieces
from enclint.analysis.site import Site
from enclint.analysis.trails import SHARED, Step, Use
from enclint.catalog.effects import EDIT, PART, without_items
from enclint.fixes import routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Call, Constant, Entry, Group, Node, Statement, Variable, outermost, walk

_COUNTING = ("length", "size", "len")
_LONGEST_MARK = 3  # A smaller offset skips a BOM, or a line end.


def cut(conversion: Conversion) -> Node | None:
    """What cuts the bytes at a place that has nothing to do with the text."""
    site, trail = conversion.site, routes.of_bytes(conversion)
    if conversion.decodes and not conversion.is_implicit and _has_arbitrary_range(site, site.match):
        return site.call
    if conversion.decodes and not conversion.is_implicit and (known := next(cuts(site), None)):
        return known.at
    for use in (*trail.passes, *trail.ends):
        if _cuts(conversion, use) and not _is_collected(site, use.step):
            return use.user
    for step in trail.steps:
        bounds = step.node.parts[1:] if isinstance(step.node, Group) and step.node.detail == ":" else []
        if any(_is_a_size(node) for bound in bounds for node in walk(bound)) and not _is_collected(site, step):
            return step.node
        if conversion.decodes and _is_one_byte(step.node) and not step.layers and not _is_collected(site, step):
            return step.node
    return None


def _is_one_byte(node: Node) -> bool:
    is_one = isinstance(node, Group) and node.kind == "list" and len(node.parts) == 1
    return is_one and not any(isinstance(part, Constant) for part in walk(node))


def _has_arbitrary_range(site: Site, match: Match) -> bool:
    """Whether a call's offset and length take a head, a tail, or one piece of a size after another."""
    bound, origins = match.bound, site.analysis.values.origins
    ranges = [bound[index] for index in sorted(bound) if match.api.parameters[index].types == ("int",)]
    ranges = match.call.arguments[1:] if match.api.variadic and match.api.role == "wrap" else ranges
    if len(ranges) != 2:
        return False
    offset, length = ranges
    is_capped = _is_fixed(site, length) or any(
        texts.gives(site.analysis.inference.match(origin), "bound") for origin in origins(length)
    )
    is_tail = any(
        isinstance(item, Group) and item.detail == "-" and _is_a_length(item.parts[0]) for item in origins(offset)
    )
    loop = match.call.scope.loop
    moves = loop and any(loop.holds(origin) and not isinstance(origin, Constant) for origin in origins(offset))
    return is_capped or is_tail or bool(loop and moves and not any(map(loop.holds, origins(length))))


def _is_a_length(node: Node) -> bool:
    return isinstance(node, Call) and node.name in _COUNTING


def _is_a_piece(site: Site, origin: Node) -> bool:
    """A buffer of a fixed size, or what a library hands to a stream's `write`."""
    if isinstance(origin, Entry):
        return is_handed_pieces(site.analysis, origin)
    if isinstance(origin, Call) and site.analysis.inference.is_a(origin, "ByteBuffer"):
        return any(_is_fixed(site, argument) for argument in origin.arguments)
    if isinstance(origin, Call) and origin.receiver and site.analysis.inference.is_a(origin.receiver, "ByteBuffer"):
        sources = site.analysis.values.sources(origin.receiver)
        return any(
            _is_a_piece(site, use.step.node)
            for use in sources
            if SHARED not in use.step.marks and use.step.node.end < origin.end
        )
    return _is_array(origin) and _is_fixed(site, origin)


def _cuts(conversion: Conversion, use: Use) -> bool:
    site, match = conversion.site, use.match
    if conversion.decodes and use.is_origin and _is_a_piece(site, use.step.node):
        return True
    if match is None:
        return False
    if not conversion.decodes and match.call.arguments[:1] == [use.step.node] and _has_arbitrary_range(site, match):
        return True
    sources = (match.at(effect.source) for effect in match.api.effects if effect.kind == PART)
    if not conversion.decodes and use.step.node not in sources:
        return False
    is_read = match.api.gives == "part"
    if (is_read and not conversion.decodes) or not (is_read or any(item.kind == PART for item in match.api.effects)):
        return False
    # Of the numbers, only the last is a length.
    arguments, is_a = match.call.arguments, site.analysis.inference.is_a
    if any(_is_fixed(site, node) for node in arguments if node is arguments[-1] or is_a(node, "byte[]")):
        return True
    # A buffer that is filled again and again cuts wherever it is full.
    loop, buffer = match.call.scope.loop, match.at(match.api.into) if is_read else None
    if loop is None or buffer is None or not loop.holds(conversion.at):
        return False
    return not any(map(loop.holds, site.analysis.values.origins(buffer)))


def _is_collected(site: Site, step: Step) -> bool:
    """Whether pieces are joined between there and the conversion, or it is no longer these bytes that are cut."""
    if EDIT in step.marks or "+file" in step.marks or "-file" in step.marks or without_items(step.layers):
        return True
    matches = (site.analysis.inference.match(node) for node in step.path())
    return any(match and match.api.gives == "buffer" for match in matches)


def _is_array(node: Node) -> bool:
    return isinstance(node, Group) and node.kind == "other" and bool(node.type and node.type.name == "byte[]")


def _is_a_size(node: Node) -> bool:
    if not isinstance(node, Constant) or node.type not in ("int", "long", "builtins.int"):
        return False
    return not node.value.isdigit() or int(node.value) > _LONGEST_MARK


def _is_fixed(site: Site, size: Node) -> bool:
    """Whether a size, or that of an array, is a constant or is capped by one."""
    pending, seen = [size], {size}
    while pending:
        for origin in site.analysis.values.origins(pending.pop()):
            if _is_a_size(origin):
                return True
            factors = [factor for factor in _factors(site, origin) if factor not in seen]
            seen.update(factors)
            pending += factors
    return False


def _factors(site: Site, size: Node) -> list[Node]:
    if isinstance(size, Group):
        return size.parts if _is_array(size) or size.detail == "*" else []
    is_bound = texts.gives(site.analysis.inference.match(size), "bound")
    return size.arguments if isinstance(size, Call) and (size.name == "<<" or is_bound) else []


def count_of_characters(encoder: Conversion) -> Node | None:
    """A length of the text that is sent, stored or used with its bytes."""
    site = encoder.site
    holders = (site.analysis.variables.of(step.node) for step in routes.of_text(encoder).steps)
    for holder in dict.fromkeys(filter(None, holders)):
        for count in site.unit.once(("counts", holder), lambda: list(_counts(site, holder))):  # noqa: B023
            uses = routes.of_number(site, count)
            if any(_may_stand_for_bytes(encoder, holder, use) for use in uses):
                return count
    return None


def _counts(site: Site, holder: Variable) -> Iterator[Call]:
    inference = site.analysis.inference
    for read in site.analysis.variables.reads(holder, site.unit):
        user = outermost(read).parent
        counts = isinstance(user, Call) and user.name in _COUNTING and len(user.arguments) == (user.receiver is None)
        if counts and isinstance(user, Call) and inference.is_a(read, "Text") is not False:
            yield user


def _may_stand_for_bytes(encoder: Conversion, holder: Variable, use: Use) -> bool:
    site, user, match = encoder.site, use.user, use.match
    if isinstance(user, Call) and any(site.analysis.variables.of(node) is holder for node in user.arguments):
        return False  # As in `write(text, 0, text.length())`.
    if match and match.call is site.call:
        return PART not in use.step.marks and not _is_a_range(site, use)
    if "+file" in site.api.layer or (match and match.api.gives in ("console", "buffer")):
        return False
    if use.step.inlet:
        return use.is_origin
    if isinstance(user, Call):
        return (
            user.form != "cast"
            and not texts.gives(site.analysis.inference.match(user), "bound")
            and user.name != "range"
            and not site.analysis.inference.is_a(user.receiver, "Text")
        )
    return bool(user and _is_array(user)) or (isinstance(user, Statement) and holder.kind == "field")


def _is_a_range(site: Site, use: Use) -> bool:
    """An edit such as `append(text, 0, count)` has an edge from each argument, but writes only the first."""
    calls = ((node, node.parent) for node in use.step.path() if isinstance(node.parent, Call))
    return any(
        call.arguments[2:] == [node] and site.analysis.inference.is_a(call.arguments[1], "int") for node, call in calls
    )


def count_of_bytes(decoder: Conversion) -> Node | None:
    """A read of as many characters as a file's or a message's size says, which is a number of bytes."""
    values, inference = decoder.site.analysis.values, decoder.site.analysis.inference
    for use in routes.of_text(decoder).ends:
        read = use.user
        is_read = isinstance(read, Call) and read.receiver is use.step.node and read.name == "read"
        for array in values.origins(read.arguments[0]) if is_read and isinstance(read, Call) and read.arguments else ():
            sizes = values.origins(array.parts[0]) if isinstance(array, Group) and array.type and array.parts else []
            calls = (size for size in sizes if isinstance(size, Call) and size.form == "method")
            if any(not inference.is_a(call.receiver, "Text") for call in calls):
                return array
    return None
