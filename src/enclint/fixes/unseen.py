"""Where a walk ends without being lost, although the content goes on in code that it cannot see."""

from collections.abc import Iterator

from enclint.analysis.site import Site
from enclint.analysis.trails import SHARED, Trail, Use
from enclint.catalog.effects import without_items
from enclint.fixes import routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Call, Entry, Name, Node, returned_by, user_of


def takers(site: Site, trail: Trail) -> Iterator[Node]:
    """The calls of methods that make no use of the content, and so leave that to their overrides."""
    calls = site.analysis.inference.calls
    for step in trail.steps:
        call = user_of(step.node)
        method = calls.callee(call) if not without_items(step.layers) else None
        if isinstance(call, Call) and method and method.has_code and method.may_be_overridden:
            parameter = calls.parameter_for(call, method, step.node)
            if parameter and not site.analysis.variables.reads(parameter):
                yield call


def returned_reader(decoder: Conversion) -> Node | None:
    """Where a reader leaves for other files, which may hand it to a parser."""
    inference = decoder.site.analysis.inference
    for use in routes.of_text(decoder).ends:
        node = use.step.node
        function = returned_by(node) if not use.step.frames else None
        is_open = function and function.name and "private" not in function.modifiers
        if is_open and inference.is_any(node, ("Reader", "IO")):
            return node
    return None


def source(decoder: Conversion) -> Node | None:
    """Where bytes come out of an object that other code fills, and that may hold their charset too."""
    site = decoder.site
    for use in routes.of_bytes(decoder).ends:
        if not use.match and not without_items(use.step.layers) and _is_filled_unseen(site, use):
            return use.user
    return None


def _is_filled_unseen(site: Site, use: Use) -> bool:
    user, analysis = use.user, site.analysis
    if isinstance(user, Entry):
        held = (node for node in use.step.path() if (item := analysis.variables.of(node)) and item.kind == "field")
        return any(analysis.inference.is_a(node, "byte[]") for node in held)
    if use.is_origin and _is_inherited(site, use.step.node):
        return True
    if not isinstance(user, Call) or user.form == "new" or analysis.inference.calls.callee(user):
        return False
    is_taken = use.is_origin and not use.step.inlet
    is_filled = not use.is_origin and use.step.inlet and use.step.node in user.arguments
    # To keep a stream in a field is no more than to be handed it.
    return (is_taken or is_filled) and SHARED not in use.step.marks and _is_handed_in(site, user.receiver)


def _is_inherited(site: Site, node: Node) -> bool:
    """Whether it is a field of the library's stream that the class extends."""
    is_own = isinstance(node, Call) and node.form == "property" and getattr(node.receiver, "name", "") == "this"
    return (is_own or isinstance(node, Name)) and _is_in_a_stream(site, node)


def _is_handed_in(site: Site, holder: Node | None) -> bool:
    """Whether it is an object that others made, of a class of which nothing is known."""
    analysis = site.analysis
    type = analysis.inference.type_of(holder)
    if holder is None or type is None or type.static or analysis.classes.lineage(type).complete:
        return False
    return not all(isinstance(origin, Call) and origin.form == "new" for origin in analysis.values.origins(holder))


def _is_in_a_stream(site: Site, node: Node) -> bool:
    owner, classes = node.scope.owner, site.analysis.classes
    return bool(owner and owner.bases and classes.is_a(classes.of(owner), "OutputStream"))


def sink(encoder: Conversion) -> Node | None:
    """What a stream of the project's own passes text on to. Those who write to it and read it are in other files."""
    for use in routes.of_bytes(encoder).ends if _is_in_a_stream(encoder.site, encoder.at) else ():
        if use.step.inlet and not use.step.layers and isinstance(use.user, Entry) and SHARED in use.step.marks:
            return use.user
    return None
