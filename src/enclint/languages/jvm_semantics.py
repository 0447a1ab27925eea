"""What names mean in Java and in Groovy."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from enclint import charsets
from enclint.analysis.classes import Type, qualified_name
from enclint.analysis.members import NOTHING, Fact, Target
from enclint.analysis.overloads import Argument
from enclint.analysis.semantics import Semantics
from enclint.settings import Settings
from enclint.syntax import Assign, Block, Call, Class, Function, Name, Unit, Variable

_PACKAGE_ROOTS = frozenset(
    ["java", "javax", "jakarta", "groovy", "org", "com", "net", "io", "sun", "edu", "cn", "okhttp3", "software"]
)


class JvmSemantics(Semantics):
    def type_named(self, name: str, scope: Block) -> Type | None:
        key, known = ("type", name, scope.owner), scope.unit.facts
        if key not in known:
            known[key] = None  # For a class that extends itself.
            known[key] = self._simple_type(name, scope)
        return known[key]  # type: ignore[no-any-return]

    def _simple_type(self, name: str, scope: Block) -> Type | None:
        unit, owner, classes = scope.unit, scope.owner, self.classes
        if name[:1].islower():
            return Type(name)
        for block in owner.enclosing() if owner else [unit]:
            if isinstance(block, Class):
                block.declare(name)
                if name in block.classes:
                    return classes.of(block.classes[name])
        if imported := next((item for item in unit.imports if item.alias == name), None):
            return classes.named(imported.name, unit) if "." in imported.name else Type(imported.name)
        local = f"{unit.package}.{name}".lstrip(".")
        if found := self._in_project(local, unit, far=False) or classes.by_wildcard(name, unit):
            return found
        for block in owner.enclosing() if owner else ():
            if isinstance(block, Class) and block.bases and (found := classes.member_class(classes.of(block), name)):
                return found
        wildcards = [item.name for item in unit.imports if item.alias == "*" and not item.name.startswith("java.")]
        for full in (local, *(f"{package}.{name}" for package in wildcards)):
            if found := self._in_project(full, unit, far=True):
                return found
        known = self.catalog.named(name)
        if len(known) > 1:
            return None
        # A snippet has no imports, and then the name says enough.
        return Type(known[0], sure=not wildcards or "." not in known[0]) if known else Type(name)

    def _in_project(self, name: str, unit: Unit, far: bool) -> Type | None:
        if ("." in name and name in self.catalog.supertypes) or name.startswith(("java.", "javax.")):
            return None
        package, _, simple_name = name.rpartition(".")
        own = _top_level(unit, simple_name) if qualified_name(unit) == package else None
        declared = own or _top_level(self.classes.library.find(unit, name, far), simple_name)
        return self.classes.of(declared) if declared else None

    def type_inside(self, outer: Type, name: str, unit: Unit) -> Type:
        if outer.declaration and (inner := self.classes.member_class(outer, name)):
            return inner
        full, is_top_level = f"{outer.name}.{name}", name[:1].isupper() and outer.name.islower()
        return (is_top_level and self._in_project(full, unit, far=True)) or Type(full)

    def outer_variable(self, name: str, scope: Block) -> Variable | None:
        may_inherit = name.isupper() or not name[:1].isupper()  # A name like a class's is one.
        for block in (scope.owner or scope.unit).enclosing():
            if isinstance(block, Class):
                block.declare(name)
                found = block.variables.get(name)
                if found or (may_inherit and block.bases and (found := self.inference.variables.field(block, name))):
                    return found
        return None

    def free_name(self, name: Name) -> Fact:
        word, owner = name.name, name.scope.owner
        if word == "super" and owner:
            return self.classes.base_of(owner), NOTHING
        if word.isupper() or not word[:1].isupper():
            if found := self.inference.implicit_property(name):
                return found
            if word[:1].islower() and word not in _PACKAGE_ROOTS:
                return None, NOTHING
        type = self.classes.named(word, name.scope)
        is_constant = type and word.isupper() and type.name == word and word not in self.catalog.supertypes
        return None if type is None or (is_constant and not type.declaration) else type._replace(static=True), NOTHING

    def imports(self, unit: Unit, package: str) -> bool:
        return any(f"{item.name}.".startswith(f"{package}.") for item in unit.imports)

    def write_offsets(self, variable: Variable, unit: Unit) -> list[int] | None:
        if self._is_final(variable):
            declared = variable.scope.unit.nodes.get(variable.start)
            if declared and isinstance(declared.parent, Assign):
                return [variable.start] if unit is variable.scope.unit else []
        return None

    def _is_final(self, variable: Variable) -> bool:
        return "final" in variable.modifiers or (isinstance(variable.scope, Class) and variable.scope.is_interface)

    def others_may_set(self, variable: Variable) -> bool:
        return not self._is_final(variable) and "private" not in variable.modifiers

    def call_words(self, function: Function) -> list[str]:
        return [function.name]

    def constructor_name(self, declared: Class) -> str:
        return declared.name

    def bare_call(self, call: Call, arguments: list[Argument]) -> Target | None:
        owner, unit, members = call.scope.owner, call.scope.unit, self.inference.members
        if call.name in ("super", "this") and owner:
            made = self.classes.base_of(owner) if call.name == "super" else self.classes.of(owner)
            return (made and members.find(made, ("new",), call, arguments)) or NOTHING
        unit.declare(call.name)
        if functions := unit.functions.get(call.name):
            function = members.overload(functions, arguments)
            exact = function is not None and not members.is_ambiguous(function, arguments)
            return Target(declaration=function or functions[-1], exact=exact)
        return self.inference.callees.implicit(call, arguments)

    def implicit_receivers(self, name: str, scope: Block) -> Iterator[tuple[Type, str]]:
        for block in scope.owner.enclosing() if scope.owner else ():
            if isinstance(block, Class) and block.outer:
                yield self.classes.of(block), name
        for item in scope.unit.imports:
            if item.static and item.alias in (name, "*"):
                holder, _, member = item.name.rpartition(".") if item.alias == name else (item.name, "", name)
                if type := self.classes.named(holder, scope.unit):
                    yield type._replace(static=True), member

    def static_property(self, holder: Type, call: Call) -> Fact:
        if call.name in ("this", "class"):
            instance = holder._replace(static=False)
            return instance if call.name == "this" else Type("java.lang.Class", (instance,)), NOTHING
        if not holder.name.islower() and (call.name.isupper() or call.name[:1].islower()):
            return None, NOTHING  # A field that the catalog lacks.
        return self.type_inside(holder, call.name, call.scope.unit)._replace(static=True), NOTHING

    def joined_text(self, text: Type) -> Type:
        return Type("java.lang.String", sure=text.sure)

    def accepts_charset(self, name: str, unit: Unit, settings: Settings) -> bool:
        return bool(charsets.jvm_name(name))

    def charset_named(self, name: str) -> str | None:
        return charsets.jvm_name(name) or charsets.canonical(name)


def _top_level(unit: Unit | None, name: str) -> Class | None:
    if unit:
        unit.declare(name)
    return unit.classes.get(name) if unit else None


class JavaSemantics(JvmSemantics):
    checks_types = checks_exceptions = True


class GroovySemantics(JvmSemantics):
    def says_nothing(self, declared: Type) -> bool:
        return declared.name == "java.lang.Object"

    def types_parameters_by_callers(self) -> bool:
        return True

    def spellings(self, call: Call, name: str) -> tuple[str, ...]:
        if call.form == "property":
            return name, ("set" if call.assignment else "get") + name[:1].upper() + name[1:]
        return ("leftShift" if name == "<<" else name,)

    @classmethod
    def words_for(cls, member: str) -> list[tuple[str, str]]:
        words = [(member, "command")]
        if member.startswith(("get", "set")) and member[3:]:
            words.append((_property_name(member), "member"))
        return [*words, ("<<", "")] if member == "leftShift" else words

    def call_words(self, function: Function) -> list[str]:
        name = function.name or _holder_name(function)
        return [name, _property_name(name)] if name.startswith(("get", "set")) else [name]

    def bare_call(self, call: Call, arguments: list[Argument]) -> Target | None:
        variable = self.inference.variables.named(call.name, call)
        writes = self.inference.variables.writes(variable) if variable and variable.kind != "parameter" else []
        if len(writes) == 1 and isinstance(closure := writes[0].value, Function):
            return Target(declaration=closure)
        return super().bare_call(call, arguments)

    def implicit_receivers(self, name: str, scope: Block) -> Iterator[tuple[Type, str]]:
        yield from ((delegate, name) for delegate in self._delegates(scope))
        yield from super().implicit_receivers(name, scope)
        if not scope.owner:
            yield Type("java.lang.Object"), name
            yield from ((script, name) for script in self._scripts(scope.unit))

    def _delegates(self, scope: Block) -> Iterator[Type]:
        """Inside `x.with { }`, a bare name may be a member of `x`."""
        closure = scope.function
        while closure and not closure.name:
            call = closure.parent
            if (
                isinstance(call, Call)
                and call.name in ("with", "tap")
                and (type := self.inference.type_of(call.receiver))
            ):
                yield type
            closure = closure.scope.function

    def _scripts(self, unit: Unit) -> list[Type]:
        """The hosts that may run a script. One is sure if only its scripts have such a file name."""
        name = unit.source.path.rpartition("/")[2]
        scripts = [Type(type, sure=fnmatchcase(name, files)) for type, files in self.catalog.facts["script"].items()]
        return sorted(scripts, key=lambda script: not script.sure)

    def implied_field(self, declared: Class, method: str) -> Variable | None:
        if not method.startswith(("get", "set")):
            return None
        declared.declare(_property_name(method))
        return declared.variables.get(_property_name(method))


def _property_name(accessor: str) -> str:
    return accessor[3:4].lower() + accessor[4:]


def _holder_name(closure: Function) -> str:
    holder = closure.parent.target if isinstance(closure.parent, Assign) else None
    return holder.name if isinstance(holder, Name) else ""
