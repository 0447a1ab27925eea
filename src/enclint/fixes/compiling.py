"""What a fix must respect for the file to compile: checked exceptions, added names and used results."""

from collections.abc import Iterator

from enclint.analysis.classes import Type
from enclint.analysis.site import Site
from enclint.catalog import UNKNOWN
from enclint.editing import Declined, Editor
from enclint.syntax import Block, Call, Class, Function, Name, Node, Statement, Try, outermost, unwrapped, walk


def _guards(node: Node) -> Iterator[Block]:
    """The bodies of the `try` statements around a node, within its function."""
    for block in node.scope.enclosing():
        if isinstance(block, Function | Class):
            return
        if block.catches:
            yield block


def _caught_by(site: Site, guard: Block) -> list[str]:
    return [type.name for written in guard.catches or () if (type := site.analysis.classes.resolve(written, guard))]


def _rethrows(guard: Block) -> bool:
    """The compiler then tracks all that the body throws through the handler."""
    handlers = guard.parent.handlers if isinstance(guard.parent, Try) else []
    throws = (node for handler in handlers for node in walk(handler) if isinstance(node, Statement))
    return any(
        item.kind == "throw" and any(isinstance(unwrapped(part), Name) for part in item.parts) for item in throws
    )


def handles(site: Site, exception: str) -> bool:
    """Whether the call may start to throw a checked exception."""
    if not site.language.checks_exceptions:
        return True
    classes, function = site.analysis.classes, site.call.scope.function
    if site.call.form == "reference" or function is None:
        return False
    guards = (guard for guard in _guards(site.call) if not _rethrows(guard))
    caught = [name for guard in guards for name in _caught_by(site, guard)]
    declared = [type.name for written in function.throws if (type := classes.resolve(written, function))]
    return bool(classes.is_any(classes.from_catalog(exception), caught + declared))


def caught_io_exceptions(site: Site, node: Node) -> set[str]:
    """Their simple names. Java rejects a handler for a checked exception that nothing throws any more."""
    guards = _guards(node) if site.language.checks_exceptions else ()
    caught = (name for guard in guards for name in _caught_by(site, guard))
    return {name.rpartition(".")[2] for name in caught if name.startswith("java.io.")}


def is_unused(site: Site, editor: Editor, node: Node) -> bool:
    """Whether nothing reads a node's value. If Groovy returns it and a caller might, that is a risk."""
    statement = outermost(node).parent
    if not isinstance(statement, Statement) or statement.kind not in ("expression", "result"):
        return False
    function = statement.scope.function
    if statement.kind == "result" and function and not _result_is_dropped(site, function):
        editor.risks.append("it is the last expression here, so what is returned becomes null")
    return True


def _result_is_dropped(site: Site, function: Function) -> bool:
    if function.name:
        # Spock names its features with strings, and calls them and its fixtures itself.
        owner = site.analysis.classes.of(function.owner) if function.owner else None
        return " " in function.name or _ignores_result(site, owner, function.name)
    call = function.parent
    if not isinstance(call, Call):
        return False
    returns = site.analysis.inference.target(call).returns
    if returns == "$result" and isinstance(statement := call.parent, Statement):
        outer = statement.scope.function
        return statement.kind == "expression" or (
            statement.kind == "result" and bool(outer and _result_is_dropped(site, outer))
        )
    if returns == "void":
        return True
    return not site.analysis.inference.calls.callee(call) and _ignores_result(site, Type(UNKNOWN), call.name)


def _ignores_result(site: Site, type: Type | None, name: str) -> bool:
    ignoring = site.analysis.catalog.facts["ignores"]
    owners = site.analysis.classes.lineage(type).names if type else ()
    return any(name in ignoring.get(owner, "").split() for owner in owners)


def prove_free(site: Site, name: str) -> None:
    """A method of this name is about to be added to the outermost class. No class around the call may inherit one."""
    classes = site.analysis.classes
    for owner in (block for block in site.call.scope.enclosing() if isinstance(block, Class) and block.bases):
        for ancestor in classes.lineage(classes.of(owner)).types[1:]:
            if declared := ancestor.declaration:
                declared.declare(name)
                if name in declared.functions:
                    raise Declined("pass the charset's name and handle its exception, or set java-release to 10")


def is_foreign(site: Site, type: Type) -> bool:
    """Whether nothing is known of a class's members."""
    is_known = type.declaration or type.name in site.analysis.catalog.supertypes
    return not is_known and not type.name.startswith(("java.", "javax."))
