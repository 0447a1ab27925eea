"""Shows that a pinned call does what the old one did where the default charset is the configured one."""

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.classes import Type
from enclint.analysis.graph import Point
from enclint.analysis.site import Site
from enclint.analysis.trails import VALUE_WITH_CALLERS
from enclint.editing import Declined, Editor
from enclint.fixes import routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Assign, Call, Entry, Function, Node
from enclint.syntax.navigation import is_null

GUESSED_TYPE = "a type here is inferred, not proven"
_TERMINALS = frozenset({"/dev/tty", "/dev/stdin", "/dev/stdout", "/dev/stderr", "CON", "CONIN$", "CONOUT$"})


def prove_same(conversion: Conversion, editor: Editor) -> None:
    site = conversion.site
    if conversion.is_implicit:
        _runs_the_same_method(site, editor, conversion.at, "toString", takes_null=True)
    else:
        prove_types(site, editor)
        if (
            site.api.name == "new"
            and not site.language.checks_types
            and any(_is_always_null(site, node) for node in site.call.arguments)
        ):
            raise Declined("pass the charset; null picks another constructor than its declared type does")
        if site.call.receiver and not site.api.static and site.call.form != "reference":
            takes_null = site.api.name == "toString" and not site.language.checks_types
            _runs_the_same_method(site, editor, site.call.receiver, site.api.name, takes_null)
    is_on_console = not conversion.is_implicit and (ends.on_console(site) or _opens_a_terminal(site))
    if is_on_console or _feeds_a_console(conversion) or _is_fed_by_a_child(conversion):
        editor.risks.append("a console or a child process may use the machine's charset")
    _reads_the_same(site, editor)
    if site.api.default == charsets.LATIN_1 and not any(option.unsafe for option in site.api.fix):
        editor.risks.append(f"it was {charsets.LATIN_1} on every platform")


def _feeds_a_console(conversion: Conversion) -> bool:
    uses = routes.of_bytes(conversion).ends if conversion.site.role == "encode" else []
    return any(
        use.step.inlet and not use.step.layers and use.match and use.match.api.gives == "console" for use in uses
    )


def _is_fed_by_a_child(conversion: Conversion) -> bool:
    """What is given the buffer is mostly a closure's delegate, whose type is unknown, so its name must do."""
    site = conversion.site
    steps = routes.of_bytes(conversion).steps if conversion.decodes else []
    for user in (step.node.parent for step in steps if step.inlet):
        taker = user.target if isinstance(user, Assign) else user
        name = getattr(taker, "name", "")
        spellings = (name, f"set{name[:1].upper()}{name[1:]}")
        rows = (row for spelling in spellings for row in site.analysis.catalog.raw.get(spelling, ()))
        if any("child's output" in row.keys.get("takes", ()) for row in rows):
            return True
    return False


def _opens_a_terminal(site: Site) -> bool:
    file = (ends.destination(site) or site.match.data) if site.api.layer and site.call.form != "reference" else None
    return bool(file and not _TERMINALS.isdisjoint(site.analysis.values.strings(file) or ()))


def prove_types(site: Site, editor: Editor) -> None:
    """Where a namesake of the method converts nothing, what is seen to arrive here must be of the guessed type."""
    if site.match.confidence == "certain":
        return
    receiver = site.call.receiver if not site.api.static else None
    if receiver and _has_harmless_namesake(site):
        inference = site.analysis.inference
        given = (node for node in _origins(site, receiver) if not isinstance(node, Entry) and not is_null(node))
        if not all(inference.is_a(node, site.api.owner) for node in given):
            raise Declined(f"declare the type of what `{site.call.name}` is called on, and fix again")
    editor.risks.append(GUESSED_TYPE)


def _has_harmless_namesake(site: Site) -> bool:
    platforms = site.unit.dialect.catalogs
    apis = (api for apis in site.analysis.catalog.apis(site.api.name).values() for api in apis)
    return any(
        api.extension and api.role == "wrap" and not api.parameters and api.platform in platforms for api in apis
    )


def _origins(site: Site, node: Node) -> list[Node]:
    return [use.step.node for use in site.analysis.flow.backward([Point(node)], VALUE_WITH_CALLERS).ends]


def _is_always_null(site: Site, node: Node) -> bool:
    return all(map(is_null, site.analysis.values.origins(node)))


def _runs_the_same_method(site: Site, editor: Editor, receiver: Node, name: str, takes_null: bool) -> None:
    """The form with a charset is another method. It passes by an override of this one, and fails on null."""
    inference = site.analysis.inference
    if inference.is_a(receiver, "Text") or getattr(receiver, "name", "") == "super":
        return
    for origin in _origins(site, receiver):
        type = inference.type_of(origin)
        if type and (owner := _overrider(site, type, name)):
            raise Declined(f"this may be a {owner}, which has a `{name}` of its own; declare its type, or mend that")
        if takes_null and is_null(origin) and not _is_skipped_on_null(site, receiver):
            raise Declined("decode it with a charset where it is not null")
        if name == "toString" and _comes_from_outside(site, origin):
            editor.risks.append("it may be null, or have a toString of its own")


def _is_skipped_on_null(site: Site, receiver: Node) -> bool:
    return site.unit.source.text.startswith("?.", receiver.end)


def _comes_from_outside(site: Site, origin: Node) -> bool:
    if isinstance(origin, Entry):
        variable = origin.variable
        function = variable.scope
        return isinstance(function, Function) and not site.analysis.inference.calls.callers(function, function.unit)
    return isinstance(origin, Call) and origin.form != "new"


def _overrider(site: Site, type: Type, name: str) -> str | None:
    """The subclass of the entry's owner that has the method too."""
    classes, apis = site.analysis.classes, site.analysis.catalog.apis(name)
    if not classes.is_a(type, site.api.owner):
        return None
    for ancestor in classes.lineage(type).types:
        if ancestor.name == site.api.owner or ancestor.simple_name == site.api.owner:
            return None
        if ancestor.declaration:
            ancestor.declaration.declare(name)
            if name in ancestor.declaration.functions:
                return ancestor.simple_name or "subclass"
        elif ancestor.name in apis and all(api.role != site.api.role for api in apis[ancestor.name]):
            return ancestor.simple_name
    return None


def _reads_the_same(site: Site, editor: Editor) -> None:
    """Some readers look at a file's content before they fall back on the default. Their charset overloads do not."""
    api, call = site.api, site.call
    sniffs = api.bom or (call.assignment and call.assignment.operator != "=" and "File")
    if not sniffs:
        return
    source = site.match.data if api.bom else call.receiver
    type = site.analysis.inference.type_of(source) if source else site.match.receiver
    if site.analysis.classes.is_a(type, sniffs) is False:
        return
    if not site.settings.assume_no_bom:
        editor.risks.append("a BOM in the file is no longer dropped or obeyed; assume-no-bom makes this safe")
    if site.settings.charset != charsets.UTF_8:
        editor.risks.append("a file in UTF-8 is no longer known by its content")
