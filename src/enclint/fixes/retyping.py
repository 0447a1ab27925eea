"""A rewrite may give a call's result a supertype of its type. This shows that nothing sees the difference."""

from enclint.analysis.classes import Type
from enclint.analysis.graph import Point
from enclint.analysis.site import Site
from enclint.analysis.trails import VALUE_WITH_CALLERS
from enclint.editing import Declined, Editor
from enclint.fixes import compiling
from enclint.syntax import Assign, Call, Class, Function, Group, Keyword, Node, Statement, TypeName, Variable, outermost

_STILL_THROWN = {"IOException", "FileNotFoundException"}


def change_type(site: Site, editor: Editor, becomes: str) -> None:
    new = site.analysis.classes.from_catalog(becomes)
    assert new
    retyping = _Retyping(site, editor, new)
    if compiling.caught_io_exceptions(site, site.call) - _STILL_THROWN and site.role == "write":
        raise Declined("pass the charset; the form that takes one no longer throws all that is caught here")
    for step in site.analysis.flow.forward([Point(site.call)], VALUE_WITH_CALLERS).steps:
        if retyping.is_asked_for_its_class(outermost(step.node)):
            raise retyping.declined
    retyping.follow()


class _Retyping:
    def __init__(self, site: Site, editor: Editor, new: Type) -> None:
        self.site = site
        self.editor = editor
        self.new = new
        self.old = site.api.owner
        self.inference = site.analysis.inference
        self.classes = site.analysis.classes
        self.declined = Declined(f"declare it as {new.simple_name} and fix again, or set java-release to 11 or later")

    def is_asked_for_its_class(self, node: Node) -> bool:
        user = node.parent
        if isinstance(user, Call):
            is_cast = user.form == "cast" and not self._takes(self.inference.type_of(user))
            return is_cast or (user.receiver is node and user.name in ("getClass", "class"))
        simple_name = self.old.rpartition(".")[2]
        is_test = isinstance(user, Group) and user.kind == "other" and user.parts[0] is node and not user.detail
        return bool(is_test and user and any(at >= node.end for at in user.scope.unit.offsets_of(simple_name, user)))

    def follow(self) -> None:
        """From the call to all that holds its result by the old type."""
        pending, seen = list[Node]([self.site.call]), set[Variable]()
        while pending:
            node = pending.pop()
            user = node.parent.parent if isinstance(node.parent, Keyword) else node.parent
            if isinstance(user, Group) and user.kind == "choice":
                pending.append(user)
            elif isinstance(user, Assign) and user.value is node:
                pending.append(user)
                variable = self.site.analysis.variables.of(user.target)
                if variable is None:
                    raise self.declined
                if variable not in seen and self._changes(variable):
                    seen.add(variable)
                    pending += self.site.analysis.variables.reads(variable)
            elif isinstance(user, Statement) and user.kind in ("return", "result") and user.scope.function:
                self._return(user.scope.function)
            elif isinstance(user, Call) and user.receiver is not node:
                self._pass(user, node)
            elif isinstance(user, Group) and user.kind in ("list", "map"):
                raise self.declined

    def _takes(self, wanted: Type | None) -> bool:
        return wanted is None or bool(self.classes.is_a(self.new, wanted.name))

    def _is_declared_wide(self, written: TypeName | None, home: Function | Variable) -> bool:
        """False for a type variable, which stands for whatever the compiler infers."""
        wanted = self.inference.declared(written, home)
        return self._takes(wanted) and not (written and wanted is None and self.site.language.checks_types)

    def _changes(self, variable: Variable) -> bool:
        if variable.type is None:
            return True
        if self._is_declared_wide(variable.type, variable):
            return False
        if not _retype(self.site, self.editor, variable, self.new):
            raise self.declined
        return True

    def _return(self, function: Function) -> None:
        is_inferred = not function.name and self.site.language.checks_types
        if is_inferred or not self._is_declared_wide(function.returns, function):
            raise self.declined
        if function.returns is None:
            self.editor.risks.append(f"a caller may need the old type, {self.old.rpartition('.')[2]}")

    def _pass(self, call: Call, argument: Node) -> None:
        target = self.inference.target(call)
        holder = self.inference.type_of(call.receiver if call.form != "new" else call)
        if self._mentions_old(holder) or any(map(self._wants_old, self._overloads(call, holder))):
            raise self.declined
        if isinstance(callee := target.declaration, Function):
            parameter = self.inference.calls.parameter_for(call, callee, argument)
            if not parameter or not self._is_declared_wide(parameter.type, callee):
                raise self.declined
            return
        if not (target.match and self._has_plain_parameter(call, argument)):
            self._mind_the_result(call)
        owner = holder or target.receiver
        if not target.match and (owner is None or compiling.is_foreign(self.site, owner)):
            self.editor.risks.append(f"{call.name if call.form != 'new' else 'its taker'} may need the old type")

    def _overloads(self, call: Call, holder: Type | None) -> list[Function]:
        callee = self.inference.target(call).declaration
        if isinstance(callee, Function) and isinstance(callee.scope, Class):
            return callee.scope.functions.get(callee.name, [])
        holder = holder or (self.classes.of(call.scope.owner) if call.scope.owner and not call.receiver else None)
        name = holder.simple_name if holder and call.form == "new" else call.name
        return [item for _, _, functions in self.classes.members(holder, name) for item in functions] if holder else []

    def _wants_old(self, function: Function) -> bool:
        return any(self._mentions_old(self.inference.declared(item.type, item)) for item in function.parameters)

    def _has_plain_parameter(self, call: Call, argument: Node) -> bool:
        match = self.inference.match(call)
        indexes = (index for index, node in match.bound.items() if node is argument) if match else ()
        return any(match and match.api.parameters[index].types not in ((), ("Object",)) for index in indexes)

    def _mind_the_result(self, node: Node) -> None:
        """A generic method puts its argument's type into that of its result."""
        while isinstance(user := outermost(node).parent, Call):
            if self._mentions_old(self.inference.type_of(user.receiver)) and user.receiver is not outermost(node):
                raise self.declined
            if any(map(self._wants_old, self._overloads(user, None))):
                raise self.declined
            node = user
        wanted = None
        if isinstance(user, Assign):
            variable = self.site.analysis.variables.of(user.target)
            if variable and variable.type is None and self.site.language.checks_types:
                raise self.declined
            wanted = self.inference.declared(variable.type, variable) if variable else None
        elif isinstance(user, Statement) and user.kind in ("return", "result") and (function := user.scope.function):
            wanted = self.inference.declared(function.returns, function)
            if not function.name and self.site.language.checks_types:
                raise self.declined
        elif isinstance(user, Group) and user.kind in ("element", "list", "choice"):
            raise self.declined
        if self._mentions_old(wanted):
            raise self.declined

    def _mentions_old(self, type: Type | None) -> bool:
        return type is not None and (type.name.rstrip("[]") == self.old or any(map(self._mentions_old, type.arguments)))


def _retype(site: Site, editor: Editor, variable: Variable, new: Type) -> bool:
    private = variable.kind == "local" or (variable.kind == "field" and "private" in variable.modifiers)
    if not (private and variable.type and variable.scope.unit is site.unit):
        return False
    # In `FileReader a, b` the type is another variable's too.
    first = next(iter(site.analysis.variables.writes(variable)), None)
    end = first.end if first and first.start == variable.start else variable.start + len(variable.name)
    if editor.text[variable.type.end : variable.start].strip() or editor.text[end : end + 80].lstrip().startswith(","):
        return False
    editor.share(variable.type.start, variable.type.end, editor.type_name(new.name, site.call))
    return True
