"""The type of an expression. Nothing is inferred until it is asked for."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from enclint.analysis.callees import Callees
from enclint.analysis.calls import Calls
from enclint.analysis.classes import Classes, Library, Type
from enclint.analysis.def_use import DefUse
from enclint.analysis.evidence import Evidence
from enclint.analysis.members import NOTHING, Fact, Members, Target
from enclint.analysis.overloads import Match
from enclint.analysis.variables import Variables
from enclint.catalog import Catalog
from enclint.syntax import (
    Assign,
    Call,
    Class,
    Constant,
    Entry,
    Function,
    Group,
    Imported,
    Keyword,
    Name,
    Node,
    TypeName,
    Variable,
    outermost,
)

if TYPE_CHECKING:
    from enclint.analysis.semantics import Semantics

_DEEPEST = 60
_MOST_CALLERS = 16
Languages = Callable[[str], "type[Semantics]"]
"""From a dialect's name to its semantics."""


class _TooDeep(Exception):
    def __init__(self, node: Node) -> None:
        self.node = node


class Inference:
    def __init__(self, catalog: Catalog, library: Library, languages: Languages) -> None:
        self.classes = Classes(catalog, library, self.language)
        self.variables = Variables(self)
        self.def_use = DefUse(self)
        self.members = Members(self.classes)
        self.callees = Callees(self)
        self.calls = Calls(self)
        self.evidence = Evidence(self)
        self._languages = languages
        self._semantics: dict[str, Semantics] = {}
        self._depth = 0

    def language(self, node: Node) -> "Semantics":
        name = node.scope.unit.dialect.name
        if name not in self._semantics:
            self._semantics[name] = self._languages(name)(self)
        return self._semantics[name]

    def type_of(self, node: Node | None) -> Type | None:
        return (node.fact or self._fact(node))[0] if node else None

    def target(self, node: Node) -> Target:
        return (node.fact or self._fact(node))[1]

    def match(self, node: Node | None) -> Match | None:
        return self.target(node).match if isinstance(node, Call) else None

    def role(self, node: Node | None) -> str:
        match = self.match(node)
        return match.api.role if match and match.confidence != "possible" else ""

    def is_a(self, node: Node | None, name: str) -> bool | None:
        return self.classes.is_a(self.type_of(node), name)

    def is_any(self, node: Node | None, names: Iterable[str]) -> bool | None:
        return self.classes.is_any(self.type_of(node), names)

    def _fact(self, node: Node) -> Fact:
        """A chain of any length is worked from its far end, a stretch at a time, to keep the stack short."""
        if self._depth:
            return self._infer(node)
        pending = [node]
        while pending:
            try:
                self._infer(pending[-1])
                pending.pop()
            except _TooDeep as deep:
                pending[-1].fact = None, NOTHING
                pending.append(deep.node)
        return node.fact  # type: ignore[no-any-return]

    def _infer(self, node: Node) -> Fact:
        if self._depth > _DEEPEST:
            raise _TooDeep(node)
        self._depth += 1
        node.fact, fact = (None, NOTHING), None  # What a cycle sees.
        try:
            fact = self._call(node) if isinstance(node, Call) else self._other(node)
            return fact
        finally:
            self._depth -= 1
            node.fact = fact

    def _other(self, node: Node) -> Fact:
        match node:
            case Name():
                return self._name(node)
            case Constant():
                return Type(node.type), NOTHING
            case Imported():
                return self.language(node).imported(node)
            case Entry():
                return self._parameter_type(node.variable), NOTHING
            case Class():
                return self.classes.of(node)._replace(static=True), NOTHING
            case Group():
                return self._group(node), NOTHING
            case Assign():
                return self.type_of(node.value if node.operator == "=" else node.target), NOTHING
            case Keyword():
                return self.classes.from_catalog("Map") if node.name != "*" else None, NOTHING
            case Function():
                return self.classes.from_catalog("Closure"), NOTHING
        return None, NOTHING

    def _group(self, group: Group) -> Type | None:
        if group.kind == "choice":
            return self.common(map(self.type_of, group.parts))
        if group.kind == "sum":
            types = [self.type_of(part) for part in group.parts[:16] + group.parts[-1:]]
            text = next((type for type in types if type and self.classes.is_a(type, "Text")), None)
            # In Groovy a list or a map on the left takes the text as an item.
            takes_items = not self.language(group).checks_types and self.classes.is_any(types[0], ("Iterable", "Map"))
            if text and not takes_items:
                return self.language(group).joined_text(text)
            return types[0]
        if group.kind == "element":
            whole = self.type_of(group.parts[0]) if group.parts else None
            return whole if group.detail == ":" or (whole and self.classes.is_a(whole, "Text")) else self.item_of(whole)
        if group.detail == "&" and len(unmasked := [part for part in group.parts if not _is_a_mask(part)]) == 1:
            return self.type_of(unmasked[0])  # An int to the compiler, but it holds the same byte.
        type = self.classes.resolve(group.type, group.scope) if group.type else None
        if group.kind == "list" and type and not type.name.endswith("[]"):
            return type._replace(arguments=(self.common(map(self.type_of, group.parts[:16])),))
        return type

    def item_of(self, whole: Type | None) -> Type | None:
        ancestors = self.classes.lineage(whole).types if whole else []
        holders = (type for type in ancestors if type.simple_name in ("Iterable", "Map", "Sequence", "Iterator"))
        item = whole.item if whole and whole.name.endswith("[]") else next((type.item for type in holders), None)
        return item._replace(sure=False) if item and whole and not whole.sure else item

    def common(self, types: Iterable[Type | None]) -> Type | None:
        """The nearest type that all have. An unknown one among them leaves that unsure."""
        found = [type for type in types if not type or type.name != "null"]
        known = [type for type in found if type]
        if not known:
            return None
        sure = len(known) == len(found) and all(type.sure for type in known)
        candidates = known[:1] if len({type.name for type in known}) == 1 else self.classes.lineage(known[0]).types
        shared = (type for type in candidates if all(type.name in self.classes.lineage(other).names for other in known))
        return next((type._replace(sure=sure) for type in shared), None)

    def _name(self, name: Name) -> Fact:
        variable, owner = self.variables.of(name), name.scope.owner
        if variable and variable.kind != "receiver":
            return self.variable_type(variable, name), Target(declaration=variable)
        if owner and self.variables.is_receiver(name):
            return self.classes.of(variable.scope.owner or owner if variable else owner), NOTHING
        return self.language(name).free_name(name)

    def implicit_property(self, name: Name) -> Fact | None:
        """A bare name as a property of whatever is implicit where it stands."""
        stand_in = _property(name)
        target = self.callees.implicit(stand_in, [])
        return (self.returned(stand_in, target), target) if target else None

    def declared(self, written: TypeName | None, home: Function | Variable, owner: Type | None = None) -> Type | None:
        """A written type, unless it says nothing."""
        scope = home.scope if isinstance(home, Variable) else home
        type = self.classes.resolve(written, scope, owner and self.classes.bindings(owner)) if written else None
        return None if type and self.language(scope).says_nothing(type) else type

    def variable_type(self, variable: Variable, read: Node, owner: Type | None = None) -> Type | None:
        if owner is None and variable.kind == "field" and variable.scope is not read.scope.owner and read.scope.owner:
            ancestors = self.classes.lineage(self.classes.of(read.scope.owner)).types
            owner = next((type for type in ancestors if type.declaration is variable.scope), None)
        if type := self.declared(variable.type, variable, owner):
            return type
        if variable.type and self.language(variable.scope).checks_types:
            return None
        # What others put in a field is taken to be like what its own class does.
        definitions = self.def_use.reaching(read, variable)
        types = [self.type_of(item) for item in definitions if isinstance(item, Assign) or variable.kind != "field"]
        return self.common(types) or (self.evidence.by_methods(variable) if not any(types) else None)

    def _parameter_type(self, parameter: Variable) -> Type | None:
        function, conventions = parameter.scope, self.classes.catalog.parameters
        if parameter.kind != "parameter" or not isinstance(function, Function):
            return None
        index = function.parameters.index(parameter)
        if not function.name:
            types = self.lambda_parameters(function) or []
            # Groovy hands a map's entry to a closure with one parameter.
            entry = len(types) > len(function.parameters) and types[-1:] != [Type("int")]
            return types[index] if index < len(types) and not entry else None
        type = None
        if self.language(function).types_parameters_by_callers():
            callers = self.calls.callers(function, function.unit)[:_MOST_CALLERS]
            type = self.common(self.type_of(self.calls.passed_to(call, parameter)) for call in callers)
        promised = conventions.get(function.name, "").split()[index:] if function.owner else []
        if not type and (written := conventions.get(f"*.{parameter.name}") or next(iter(promised), None)):
            type = self.classes.from_catalog(written)
        return type and type._replace(sure=False)

    def lambda_parameters(self, function: Node) -> list[Type | None] | None:
        """What a lambda or a method reference is called with, by where it stands. None if that is unknown."""
        context, wanted = outermost(function).parent, None
        if isinstance(context, Assign):
            wanted = self.type_of(context.target) if (v := self.variables.of(context.target)) and v.type else None
        elif isinstance(context, Call) and context.form == "cast" and context.type:
            wanted = self.classes.resolve(context.type, context.scope)
        elif isinstance(context, Call) and context.receiver is not function:
            target = self.callees.resolve(context)
            if target.yields:
                values = self.members.placeholders(target, "", context, self._placeholder)
                types = [self.classes.from_catalog(text, values) for text in target.yields.split()]
                return [type._replace(sure=False) if type and not target.sure else type for type in types]
            if (
                isinstance(callee := target.declaration, Function)
                and function in context.arguments[: len(callee.parameters)]
            ):
                wanted = self.declared(callee.parameters[context.arguments.index(function)].type, callee, target.owner)
        for ancestor in self.classes.lineage(wanted).types if wanted else ():
            if (written := self.classes.catalog.facts["functional"].get(ancestor.name)) is not None:
                values = {f"${index}": type for index, type in enumerate(ancestor.arguments)}
                return [self.classes.from_catalog(text, values) for text in written.split()]
        return None

    def _call(self, call: Call) -> Fact:
        target = self.callees.resolve(call)
        if call.type:
            return self.classes.resolve(call.type, call.scope) if call.form != "reference" else None, target
        receiver = self.type_of(call.receiver)
        if (
            receiver
            and receiver.static
            and call.form == "property"
            and (not target.receiver or call.name in ("this", "class"))
        ):
            return self.language(call).static_property(receiver, call)
        type = self.returned(call, target) if call.form != "reference" else None
        return self.classes.from_catalog("List<$0>", {"$0": type}) if call.spread else type, target

    def returned(self, call: Call, target: Target) -> Type | None:
        declaration, type = target.declaration, None
        if target.returns == "this" and declaration:
            type = target.receiver
        elif isinstance(declaration, Variable):
            type = self.variable_type(declaration, call, target.owner)
        elif declaration and declaration.returns:
            type = self.declared(declaration.returns, declaration, target.owner)
        elif declaration:
            type = self._result(declaration)
        elif target.returns:
            values = self.members.placeholders(target, target.returns, call, self._placeholder)
            type = self.classes.from_catalog(target.returns, values)
        unsure = not target.sure or (target.receiver and not target.receiver.sure)
        return type._replace(sure=False) if type and unsure else type

    def _result(self, function: Function) -> Type | None:
        return self.common(map(self.type_of, function.results[:16]))

    def _placeholder(self, call: Call, name: str) -> Type | None:
        if not call.arguments:
            return None
        if name == "$argument":
            type = self.type_of(call.arguments[0])
            return type and type._replace(static=False)
        last = call.arguments[-1]
        if isinstance(last, Call) and last.form == "reference":
            return self.classes.resolve(last.type, last.scope) if last.type else self.returned(last, self.target(last))
        return self._result(last) if isinstance(last, Function) else None


def _is_a_mask(node: Node) -> bool:
    return isinstance(node, Constant) and node.value.lower() in ("0xff", "255")


def _property(name: Name) -> Call:
    """A bare name as a property, without a place in the file."""
    nodes = name.scope.unit.nodes
    standing = nodes[name.start]
    call = Call(name.start, name.end, name.scope, "property", name.name, (name.start, name.end), None, [])
    nodes[name.start] = standing
    return call
