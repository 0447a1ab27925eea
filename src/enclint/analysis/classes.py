"""Types by name: what a name in a file stands for, and what a type inherits."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from enclint.catalog import Catalog
from enclint.syntax import Block, Class, Function, Node, TypeName, Unit, Variable

if TYPE_CHECKING:
    from enclint.analysis.semantics import Semantics

T = TypeVar("T")
_PRIMITIVES = frozenset({"boolean", "byte", "char", "double", "float", "int", "long", "short", "void", "null"})
_MOST_ANCESTORS = 100  # So that time stays linear in a deep hierarchy.
_ROOTS = ("java.lang.Object", "builtins.object")


class Type(NamedTuple):
    name: str
    arguments: tuple["Type | None", ...] = ()
    declaration: Class | None = None
    static: bool = False
    """The class, package or module itself, and not an instance."""
    sure: bool = True

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def item(self) -> "Type | None":
        """The type of an array's or a collection's items."""
        if self.name.endswith("[]"):
            return self._replace(name=self.name[:-2])
        return self.arguments[-1] if self.arguments else None


class Lineage(NamedTuple):
    types: list[Type]
    """The type and then its supertypes, nearest first."""
    names: dict[str, bool]
    """Their names in the catalog or the project, each with whether that it is a supertype is sure."""
    complete: bool


class Library(Protocol):
    """The other files of a project."""

    def find(self, unit: Unit, name: str, far: bool) -> Unit | None:
        """The file of a top-level class, by qualified name. `far` looks beyond the module of `unit`."""

    def module(self, unit: Unit, name: str) -> Unit | None:
        """The file that a Python import in `unit` names. Leading dots make the name relative."""

    def users(self, unit: Unit, word: str) -> list[Unit]:
        """The other files that may use what `unit` calls by a word. None, unless it searches the project."""

    def is_among_tests(self, path: str) -> bool:
        """Whether a file's path, within its project, is that of a test."""

    def with_retries(self, work: Callable[[Callable[[str], bool]], T]) -> T:
        """Starts some work again whenever a file turns out `Irregular`. It is told which must be parsed whole."""


Bindings = dict[str, Type | None]


def qualified_name(declared: Class) -> str:
    names = [block.name for block in declared.enclosing() if isinstance(block, Class) and block.outer]
    return ".".join(filter(None, [declared.unit.package, *reversed(names)]))


class Classes:
    def __init__(self, catalog: Catalog, library: Library, language: Callable[[Node], "Semantics"]) -> None:
        self.catalog = catalog
        self.language = language
        self.library = library
        self._lineages: dict[Type, Lineage] = {}
        self._written: dict[str, Type] = {}

    def of(self, declared: Class) -> Type:
        return Type(qualified_name(declared), (), declared)

    def from_catalog(self, text: str, values: Bindings | None = None) -> Type | None:
        """Reads `List<String>`. Names such as `$0` and `this` are looked up in `values`."""
        if values and text in values:
            return values[text]
        if text in self._written:
            return self._written[text]
        if text[:1] in ("$", "") or text == "this":
            return None
        name, _, rest = text.partition("<")
        arguments = re.findall(r"[^,<]+(?:<.*>)?", rest[:-1]) if rest else ()
        type = Type(self.catalog.qualified(name), tuple(self.from_catalog(argument, values) for argument in arguments))
        if not rest:
            self._written[text] = type
        return type

    def resolve(self, written: TypeName, scope: Block, bindings: Bindings | None = None) -> Type | None:
        name = written.name.rstrip("[]")
        if bindings and name in bindings:
            type = bindings[name]
        elif any(name in getattr(block, "type_parameters", ()) for block in scope.enclosing()):
            return None
        else:
            type = self.named(name, scope)
        if type and written.arguments:
            type = type._replace(arguments=tuple(self.resolve(item, scope, bindings) for item in written.arguments))
        return type._replace(name=type.name + written.name[len(name) :]) if type and name != written.name else type

    def named(self, name: str, scope: Block) -> Type | None:
        """None for a name that could be either of two libraries' classes."""
        if name in _PRIMITIVES:
            return self.by_wildcard(name, scope.unit) or Type(name)
        language, (first, *rest) = self.language(scope), name.split(".")
        type = language.type_named(first, scope)
        for part in rest:
            type = language.type_inside(type or Type(first), part, scope.unit)
        return type

    def by_wildcard(self, name: str, unit: Unit) -> Type | None:
        """A type of the catalog that a file sees without naming it in an import."""
        packages = (*(item.name for item in unit.imports if item.alias == "*"), *unit.dialect.implicit_imports)
        candidates = (f"{package}.{name}" for package in packages)
        return next((Type(full) for full in candidates if full in self.catalog.supertypes), None)

    def base_of(self, declared: Class) -> Type | None:
        return next(iter(self.lineage(self.of(declared)).types[1:]), None)

    def member_class(self, type: Type, name: str) -> Type | None:
        for ancestor in self.lineage(type).types:
            if declared := ancestor.declaration:
                declared.declare(name)
                if name in declared.classes:
                    return self.of(declared.classes[name])
        return None

    def bindings(self, type: Type) -> Bindings:
        names = type.declaration.type_parameters if type.declaration else []
        return dict(zip(names, type.arguments, strict=False))

    def lineage(self, type: Type) -> Lineage:
        if type.static or not type.sure:
            type = type._replace(static=False, sure=True)
        # What names a class is kept with that class's file, so that it goes when the file does.
        home = next((item.declaration for item in (type, *type.arguments) if item and item.declaration), None)
        known = home.unit.facts if home else self._lineages
        if (found := known.get(type)) is None:
            known[type] = Lineage([type], {type.name: True}, False)  # For a class that extends itself.
            found = known[type] = self._trace(type)
        return found

    def _trace(self, type: Type) -> Lineage:
        types, names, complete = list[Type](), dict[str, bool](), True
        pending, seen = list[tuple[Type | None, bool]]([(type, True)]), set[Type]()
        while pending and len(types) < _MOST_ANCESTORS:
            ancestor, sure = pending.pop()
            if ancestor is None:
                complete = False
            elif (ancestor := ancestor._replace(static=False, sure=True)) not in seen:
                seen.add(ancestor)
                types.append(ancestor._replace(declaration=None) if ancestor.name.endswith("[]") else ancestor)
                names.setdefault(ancestor.name, sure)
                parents, are_all, are_sure = self._parents(ancestor)
                complete = complete and are_all
                pending += [(parent, sure and are_sure) for parent in reversed(parents)]
        return Lineage(types, names, complete and not pending)

    def _parents(self, type: Type) -> tuple[list[Type | None], bool, bool]:
        """A type's direct supertypes, whether those are all, and whether they are sure."""
        catalog, declared, complete, sure = self.catalog, type.declaration, True, True
        parents: list[Type | None] = []
        if type.name.endswith("[]"):
            parents.append(self.from_catalog("Iterable<$0>", {"$0": type.item}))
        elif declared:
            parents += [self.resolve(base, declared.scope, self._base_bindings(type)) for base in declared.bases]
        elif type.name in catalog.supertypes:
            for parent in filter(None, map(self.from_catalog, catalog.supertypes[type.name])):
                parents.append(parent if parent.arguments else parent._replace(arguments=type.arguments))
        elif type.name not in _PRIMITIVES and type.name not in ("Text", "Sequence", "Terminal"):
            complete, sure = type.simple_name in catalog.supertypes, False
            parents += [self.from_catalog(name) for end, name in catalog.suffixes.items() if type.name.endswith(end)]
        is_namesake = declared or type.simple_name != type.name
        if is_namesake and type.simple_name in catalog.supertypes and type.simple_name[0].isupper():
            parents.insert(0, Type(type.simple_name))
            sure = True
        return parents, complete, sure

    def _base_bindings(self, type: Type) -> Bindings:
        assert type.declaration
        return dict.fromkeys(type.declaration.type_parameters) | self.bindings(type)

    def is_a(self, type: Type | None, name: str) -> bool | None:
        """Whether a type is one that the catalog names. None if that cannot be known."""
        name = self.catalog.qualified(name)
        if name in _ROOTS:
            return True
        if type is None or type.name == "null":
            return None
        lineage = self.lineage(type)
        if name in lineage.names:
            return True
        closed = lineage.complete or name.endswith("[]") or name in _PRIMITIVES or name == "java.lang.String"
        return False if closed else None

    def is_any(self, type: Type | None, names: Iterable[str]) -> bool | None:
        answers = [self.is_a(type, name) for name in names]
        return True if True in answers else None if None in answers else False

    def members(self, type: Type, name: str) -> Iterable[tuple[Type, Variable | None, list[Function]]]:
        """For each class of the project in a lineage, its field and its methods with a name."""
        for ancestor in self.lineage(type).types:
            if declared := ancestor.declaration:
                declared.declare(name)
                yield ancestor, declared.variables.get(name), declared.functions.get(name, [])
