"""Finds a charset that the code has at hand where it converts without one. To pin another would bury that slip."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from enclint import charsets
from enclint.analysis.graph import Point
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import VALUE, VALUE_WITH_CALLERS, Use
from enclint.catalog import Catalog
from enclint.catalog.entries import OWN
from enclint.fixes import conversions, routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import (
    Assign,
    Block,
    Call,
    Class,
    Function,
    Group,
    If,
    Node,
    Statement,
    Try,
    Variable,
    by_start,
    outermost,
    walk,
)

_MOST_EXITS = 8
_LIKE_A_CHARSET = "(?i)enc|charset|codec"  # For a parameter without a type. A name can only withhold a fix.
_QUOTED_WORD = r"""["']([\w-]{3,20})["']"""
# A declaration whose charset is joined on, or filled in by a format.
_OPEN_DECLARATION = r"""(?i)(?:<\?xml\b[^<>]*\bencoding|\bcharset)\s*=\s*["']?(?:\Z|%|\{)"""


def variable(conversion: Conversion, name: str) -> Variable | None:
    """One in sight that holds a charset, and not just the one with this name."""
    found = [item for item in dict.fromkeys(_holders(conversion)) if not _is_always(conversion.site, item, name)]
    return found[0] if found and not is_fallback(conversion) else None


def getter(conversion: Conversion, name: str) -> Function | None:
    """A method of its class whose result the file uses as a charset."""
    site, at = conversion
    is_static = any("static" in block.modifiers for block in at.scope.enclosing() if isinstance(block, Function))
    for call, function in site.unit.once("charset getters", lambda: list(_getters(site))):
        is_in_reach = function.scope is at.scope.owner and (not is_static or "static" in function.modifiers)
        if is_in_reach and site.analysis.values.charset(call).name != name and not is_fallback(conversion):
            return function
    return None


def _getters(site: Site) -> Iterator[tuple[Call, Function]]:
    trails = (site.analysis.flow.backward([Point(node)], VALUE) for node in _charset_arguments(site))
    calls = (node for trail in trails for use in trail.ends for node in use.step.path() if isinstance(node, Call))
    for call in dict.fromkeys(calls):
        if not call.arguments and call.form != "new" and (function := site.analysis.inference.calls.callee(call)):
            yield call, function


def idle_parameter(conversion: Conversion) -> Variable | None:
    """A text that the function is given and never uses, or only tests on the way here. It may be meant for this."""
    site, at = conversion
    function, inference = at.scope.function, site.analysis.inference
    if function is None or not function.name:
        return None
    # One that overrides another has no say in its parameters.
    is_free = not (function.owner and function.owner.bases) or any(
        word in function.modifiers for word in ("static", "private")
    )
    for parameter in function.parameters:
        declared = inference.declared(parameter.type, parameter)
        is_text = inference.classes.is_a(declared, "Text") if declared else re.search(_LIKE_A_CHARSET, parameter.name)
        if not is_text or parameter.kind != "parameter" or parameter.modifiers:
            continue
        reads = site.analysis.variables.reads(parameter)
        if all(_picks_a_branch(read, at) for read in reads) and (reads or is_free):
            return parameter
    return None


def _picks_a_branch(read: Node, at: Node) -> bool:
    """Whether a value is tested, for null or for being empty, by the `if` or the `?` around a node."""
    test = read
    if isinstance(group := read.parent, Group) and group.detail in ("==", "!="):
        test = group if any(getattr(part, "type", "") == "null" for part in group.parts) else read
    chooser = outermost(test).parent
    if isinstance(chooser, Group) and not isinstance(chooser, If) and len(chooser.parts) == 1:
        chooser = chooser.parent
    return isinstance(chooser, Group) and (isinstance(chooser, If) or chooser.detail == "?") and chooser.holds(at)


def carrier(conversion: Conversion) -> Node | None:
    """The request, mail part or document that the bytes are taken from, which knows their charset."""
    site = conversion.site
    for use in routes.of_bytes(conversion).ends if conversion.decodes else ():
        source = use.step.node
        is_taken = use.is_origin and not use.step.inlet and not use.step.layers
        gives = use.match.api.gives if use.match else ""
        is_labelled = gives == "mail part" or (gives == "connection" and not _has_no_headers(use))
        if is_taken and isinstance(source, Call) and (is_labelled or _knows_its_charset(site, source.receiver)):
            return source
    return None


def reader_of_text(conversion: Conversion) -> Node | None:
    """The call that decodes what is written here, with a charset that is chosen at run time."""
    for use in routes.converters(conversion) if conversion.site.role == "write" else ():
        reader = site_at(conversion.site, use) if use.role == "decode" and use.is_origin else None
        if reader and reader.match.charset and reader.charset.kind == "unknown" and not is_fallback(conversion):
            return reader.call
    return None


def open_declaration(conversion: Conversion) -> Node | None:
    """A declaration in the text that is written, whose charset is worked out at run time."""
    values = conversion.site.analysis.values
    pieces = [use.step.node for use in routes.of_text(conversion).ends if use.is_origin and not use.step.inlet]
    for piece, following in pairwise(pieces):
        if _opens_a_declaration(values.literal(piece)) and values.literal(following) is None:
            return piece
    return None


def _has_no_headers(use: Use) -> bool:
    return bool(use.match and use.match.api.owner.rpartition(".")[2].lower() in ("socket", "url"))


def _opens_a_declaration(text: str | None) -> bool:
    return bool(text and "=" in text and re.search(_OPEN_DECLARATION, text))


def _knows_its_charset(site: Site, holder: Node | None) -> bool:
    type = site.analysis.inference.type_of(holder)
    if type is None or type.static:
        return False
    return not _carriers(site.analysis.catalog).isdisjoint(site.analysis.classes.lineage(type).names)


@cache
def _carriers(catalog: Catalog) -> set[str]:
    rows = (row for rows in catalog.raw.values() for row in rows)
    return {row.owner for row in rows if row.keys.get("charset") == OWN or row.keys.get("role") == "configure"}


def _holders(conversion: Conversion) -> Iterator[Variable]:
    site, at = conversion.site, conversion.at
    known = site.unit.once("charset holders", lambda: _holders_in_file(site))
    is_static = False
    for block in at.scope.enclosing():
        held = known.get(block, [])
        if isinstance(block, Class):
            held = [*held, *site.unit.once(("inherited charsets", block), lambda: _inherited(site, block))]  # noqa: B023
            yield from (item for item in held if not (is_static and block.outer) or _is_static(item))
        else:
            yield from (item for item in held if item.start < at.start)
        if isinstance(block, Function):
            is_static = is_static or "static" in block.modifiers
            yield from (item for item in block.parameters if _is_given_a_charset(site, item))
    # A function that is handed the writer may declare a charset of its own choice.
    text = routes.of_text(conversion) if site.role == "write" else None
    uses = text.ends + text.passes if text else []
    for frame in dict.fromkeys(frame for use in uses if use.step.inlet for frame in use.step.frames):
        if callee := site.analysis.inference.calls.callee(frame):
            yield from (item for item in known.get(callee, []) if item.kind == "local")
    # Bytes in a field may have their charset in the field beside it.
    for step in routes.of_bytes(conversion).steps if conversion.decodes else ():
        field = site.analysis.variables.of(step.node) if isinstance(step.node, Call) else None
        if field and isinstance(field.scope, Class):
            yield from known.get(field.scope) or _typed_as_charsets(site, field.scope)


def _is_static(field: Variable) -> bool:
    return "static" in field.modifiers


def _inherited(site: Site, owner: Class) -> list[Variable]:
    classes = site.analysis.classes
    ancestors = classes.lineage(classes.of(owner)).types[1:] if owner.bases else []
    fields = (item for type in ancestors if type.declaration for item in _typed_as_charsets(site, type.declaration))
    return [item for item in fields if "private" not in item.modifiers]


def _typed_as_charsets(site: Site, block: Block) -> list[Variable]:
    block.unit.open_word("Charset", block.unit)
    typed = [item for item in block.variables.values() if item.type and item.type.name.endswith("Charset")]
    classes, inference = site.analysis.classes, site.analysis.inference
    return sorted(
        (item for item in typed if classes.is_a(inference.declared(item.type, item), "Charset")), key=by_start
    )


def _holders_in_file(site: Site) -> dict[Block, list[Variable]]:
    """By their scope: those with the type Charset, and those whose value is a charset's name or is used as one."""
    unit, flow = site.unit, site.analysis.flow
    used_as_names = [*_charset_arguments(site), *_declared_at_run_time(site)]
    steps = [step for node in used_as_names for step in flow.backward([Point(node)], VALUE).steps]
    holders = [_holder(site, step.node) for step in steps]
    for found in re.finditer(_QUOTED_WORD, unit.source.text):
        if _is_a_name(found[1]) and (literal := unit.literal_at(found.start(1))) and literal.value == found[1]:
            functions = (block for block in unit.blocks_at(literal.start) if isinstance(block, Function))
            defaults = [item.entry for block in functions for item in block.parameters if item.default is literal]
            trail = flow.forward([Point(node) for node in (literal, *defaults)], VALUE)
            given = (_holder(site, step.node) for step in trail.steps)
            # A constant that nothing here uses as a charset is only a name for others to use.
            holders += [item for item in given if item and item.scope is not unit and not _is_static(item)]
    if unit.offsets_of("Charset"):
        unit.open_word("Charset", unit)
        holders += [item for block in list(unit.blocks) for item in _typed_as_charsets(site, block)]
    by_scope: dict[Block, list[Variable]] = {}
    for holder in dict.fromkeys(filter(None, holders)):
        by_scope.setdefault(holder.scope, []).append(holder)
    return by_scope


def _holder(site: Site, node: Node) -> Variable | None:
    return site.analysis.variables.of(node.target if isinstance(node, Assign) else node)


def _charset_arguments(near: Site) -> Iterator[Node]:
    for site in conversions.sites_in_file(near.analysis, near.settings, near.unit):
        argument = site.match.charset
        if argument and argument is not site.call and site.api.charset_form != "ContentType" and not site.api.key:
            yield argument


def _declared_at_run_time(site: Site) -> Iterator[Node]:
    """What is joined on to a `charset=`."""
    for found in re.finditer(r"(?i)(?:charset|encoding)=", site.unit.source.text):
        literal = site.unit.literal_at(found.start())
        if literal and _opens_a_declaration(literal.value) and isinstance(whole := literal.parent, Group):
            yield from whole.parts[whole.parts.index(literal) + 1 :][:1]


def _is_a_name(text: str | None) -> bool:
    return bool(text and charsets.resembles_a_name(text) and charsets.canonical(text))


def _is_given_a_charset(site: Site, parameter: Variable) -> bool:
    def decide() -> bool:
        analysis = site.analysis
        declared = analysis.inference.declared(parameter.type, parameter)
        if parameter.kind != "parameter" or analysis.classes.is_a(declared, "Text") is False:
            return False
        given = [use.step.node for use in analysis.flow.backward([Point(parameter.entry)], VALUE_WITH_CALLERS).ends]
        given += filter(None, [parameter.default])
        return any(_is_a_name(analysis.values.literal(node)) for node in given)

    return site.unit.once("names a charset", lambda: _names_a_charset(site)) and site.unit.once(
        ("is given a charset", parameter), decide
    )


def _names_a_charset(site: Site) -> bool:
    words = (found[1] for found in re.finditer(_QUOTED_WORD, site.unit.source.text))
    return site.unit.mentions("Charsets") or any(map(_is_a_name, words))


def _is_always(site: Site, holder: Variable, name: str) -> bool:
    values, writes = site.analysis.values, site.analysis.variables.writes(holder)
    if holder.kind == "parameter" or not writes:
        return False
    return all(values.charset(write.value).name == name for write in writes)


def is_fallback(conversion: Conversion) -> bool:
    """Whether the code has first tested the charset at hand, or tried it, and has nothing else left here."""
    (site, at), holders = conversion, set(_holders(conversion))
    getters = {function for _, function in site.unit.once("charset getters", lambda: list(_getters(site)))}

    def reads(node: Node) -> bool:
        trail = site.analysis.flow.backward([Point(part) for part in walk(node)], VALUE)
        nodes = (node for use in trail.ends for node in use.step.path())
        callee = site.analysis.inference.calls.callee
        return any(site.analysis.variables.of(node) in holders or callee(node) in getters for node in nodes)

    node = at
    while (parent := node.parent) and not (isinstance(node, Function | Class) and node.name):
        if isinstance(parent, If) and node in parent.bodies and any(map(reads, parent.tests)):
            return not reads(node)
        if any(map(reads, _tried_before(node))):
            return True
        node = parent
    return False


def _tried_before(node: Node) -> Iterable[Node]:
    """The code that runs in a node's place, if it can."""
    parent = node.parent
    if isinstance(parent, Group) and parent.detail == "?":
        return (part for part in parent.parts if part is not node)
    if isinstance(parent, Try) and node in parent.handlers:
        return [parent.body]
    return _exits_before(node) if isinstance(node, Statement) else ()


def _exits_before(statement: Statement) -> list[Node]:
    """The nearest branches before a statement that end in a `return`."""
    block = statement.scope

    def search() -> list[Node]:
        block.open()
        branches = (part for item in block.statements for part in item.parts if isinstance(part, If | Try))
        return [part for part in branches if any(getattr(node, "kind", "") == "return" for node in walk(part))]

    exits = block.unit.once(("exits", block), search)
    return exits[: bisect_left(exits, statement.start, key=by_start)][-_MOST_EXITS:]
