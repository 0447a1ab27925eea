"""What Groovy and Java code reaches."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from enclint import languages
from enclint.analysis.variables import is_shared
from enclint.project.worker import Worker
from enclint.settings import Settings
from enclint.syntax import Block, Call, Class, Function, Group, Keyword, Name, Node, Unit
from enclint.triage.reach.regions import Reach, is_groovy
from enclint.triage.sources import Sources

_FILTER_TYPES = {"ScriptFilterProvider", "StringDocumentFilter", "BytesDocumentFilter", "Filter", "IJSoupFilter"}
_FILTER_METHODS = ("filter", "filterAsStringDocument", "filterAsBytesDocument", "processDocument")
_OTHER_ENTRIES = ("isDocumentFilterable", "determineDocumentType", "canFilter", "setup", "cleanup")
_PLATFORM_PACKAGES = ("com.funnelback.common.", "com.funnelback.filter.", "java.", "groovy.")
_PLAIN_TYPES = {"Object", "Serializable", "Cloneable"}
_CALLED_IMPLICITLY = (
    *("toString", "equals", "hashCode", "call", "asType", "iterator", "close"),
    *("leftShift", "plus", "getAt", "putAt"),
    *("getProperty", "setProperty", "invokeMethod", "methodMissing", "propertyMissing"),
)


class _Message(NamedTuple):
    """A call, as far as it chooses methods. None matches any."""

    name: str | None
    count_arguments: int | None = None
    signature: tuple[str, ...] | None = None

    def methods_of(self, declared: Class) -> Iterator[Function]:
        for name in [self.name] if self.name else declared.functions.keys() - {"main"}:
            for method in declared.functions.get(name, ()):
                fits = method.variadic or self.count_arguments in (None, len(method.parameters))
                if fits and self.signature in (None, _signature(method)):
                    yield method


def _signature(method: Function) -> tuple[str, ...]:
    return tuple(item.type.name.rpartition(".")[2] if item.type else "Object" for item in method.parameters)


def _accessors(name: str) -> list[_Message]:
    capitalised = name[:1].upper() + name[1:]
    return [_Message("get" + capitalised, 0), _Message("is" + capitalised, 0), _Message("set" + capitalised, 1)]


class JvmReach(Reach):
    def __init__(self, settings: Settings, sources: Sources, worker: Worker) -> None:
        super().__init__()
        self._settings, self._sources = settings, sources
        analysis = worker.linter(languages.GROOVY, settings).analysis
        self._classes, self._inference = analysis.classes, analysis.inference
        self._parsed = cache(lambda path: self.parse(path, settings))
        self._ancestors = cache(self._trace)
        # Under None stand all created classes, and the messages whose receiver is unknown.
        self._created: dict[Class | None, dict[Class, None]] = {None: {}}
        self._messages: dict[Class | None, set[_Message]] = {}
        self._library_bases: dict[Class, list[str]] = {}

    def start_filter(self, path: str, class_name: str) -> None:
        declared: Class | None = self._parsed(path)
        for name in class_name.rpartition(".")[2].split("$"):
            declared = declared and declared.classes.get(name)
        if declared:
            self._enter(declared)
        elif unit := self._parsed(path):
            # The file does not hold the class by that name, so any of it may be meant.
            self._add(unit)
            for other in (unit, *unit.classes.values()):
                self._enter(other)
        self._follow()

    def start_script(self, unit: Unit) -> None:
        self._add(unit)
        if not self._regions_of(unit).nodes.get(unit):
            classes = list(unit.classes.values())
            mains = [method for declared in classes for method in declared.functions.get("main", ())]
            for method in mains:
                self._run(method)
            for declared in () if mains else classes:
                self._enter(declared)
            if not classes:
                self._dispatch([unit], _Message(None))
        self._follow()

    def _enter(self, declared: Class) -> None:
        """Funnelback creates the class, and calls it through its filter interfaces."""
        self._create(declared)
        ancestors = self._ancestors(declared)
        for name in (*_FILTER_METHODS, *_OTHER_ENTRIES):
            self._send(declared, _Message(name))
        if not any(name in ancestor.functions for ancestor in ancestors for name in _FILTER_METHODS):
            self._send(declared, _Message(None))
            own = (name for name in self._unknown_bases(declared) if not name.startswith(_PLATFORM_PACKAGES))
            self.unseen_base = next(own, None)

    def _unknown_bases(self, declared: Class) -> list[str]:
        names = (name for ancestor in self._ancestors(declared) for name in self._library_bases[ancestor])
        return [name for name in names if name.rpartition(".")[2] not in _FILTER_TYPES | _PLAIN_TYPES]

    def _class_named(self, name: str, scope: Block) -> Class | None:
        type = self._classes.named(name, scope)
        if type and type.declaration:
            return type.declaration
        # The analysis finds only what stands in its package's folder.
        name, unit = type.name if type else name, scope.unit
        packages = [unit.package, *(item.name for item in unit.imports if item.alias == "*")]
        for full in [name] if "." in name else [f"{package}.{name}".lstrip(".") for package in packages]:
            if (path := self._sources.find(full)) and (home := self._parsed(path)):
                return home.classes.get(full.rpartition(".")[2])
        return None

    def _trace(self, declared: Class) -> dict[Class, None]:
        """The class, and then its ancestors that have a source."""
        found, pending = {declared: None}, [declared]
        for current in pending:
            current.unit.lower_all()
            self._library_bases[current] = []
            for base in current.bases:
                parent = self._class_named(base.name, current.scope)
                if parent is None:
                    type = self._classes.named(base.name, current.scope)
                    self._library_bases[current].append(type.name if type else base.name)
                elif parent not in found:
                    found[parent] = None
                    pending.append(parent)
        return found

    def _load(self, declared: Class) -> None:
        """Initialisers and constructors run as soon as a class is used at all."""
        for ancestor in () if declared in self._reached else self._ancestors(declared):
            self._add(ancestor)
            for constructor in ancestor.functions.get(ancestor.name, ()):
                self._add(constructor)

    def _run(self, method: Function) -> None:
        if method.owner:
            self._load(method.owner)
        self._add(method)

    def _create(self, declared: Class) -> None:
        if declared in self._created[None]:
            return
        self._load(declared)
        messages = set(map(_Message, _CALLED_IMPLICITLY))
        for kind in (None, *self._ancestors(declared)):
            self._created.setdefault(kind, {})[declared] = None
            messages |= self._messages.get(kind, set())
        if self._unknown_bases(declared):
            messages.add(_Message(None))  # A library may call back any method.
        for message in messages:
            self._dispatch(list(self._ancestors(declared)), message)

    def _send(self, receiver: Class | None, message: _Message) -> None:
        """To each created class of the receiver's kind, now and later."""
        sent = self._messages.setdefault(receiver, set())
        if message not in sent:
            sent.add(message)
            for declared in list(self._created.get(receiver) or filter(None, [receiver])):
                self._dispatch(list(self._ancestors(declared)), message)

    def _dispatch(self, lineage: list[Class], message: _Message) -> None:
        nearest: dict[tuple[str, tuple[str, ...]], Class] = {}
        for declared in lineage:
            for method in message.methods_of(declared):
                overrider = nearest.setdefault((method.name, _signature(method)), declared)
                if overrider is declared or declared not in self._ancestors(overrider):
                    self._run(method)

    def _follow(self) -> None:
        for node in self._new_nodes():
            if isinstance(node, Call) and node.type and node.name == "new":
                if made := self._class_named(node.type.name, node.scope):
                    self._create(made)
                continue
            if isinstance(node, Name) and self._is_local(node):
                continue
            if named := self._as_class(node):
                self._use_class(named, node)
            elif isinstance(node, Call) and not node.name:
                self._named_at_run_time(node)
            elif isinstance(node, Call) and node.receiver:
                self._on_receiver(node.receiver, self._messages_of(node))
            else:
                self._bare(node, self._messages_of(node))
                self._imported(node, self._messages_of(node))

    def _is_local(self, name: Name) -> bool:
        variable = self._inference.variables.of(name)
        return variable is not None and not is_shared(variable)

    def _named_at_run_time(self, call: Call) -> None:
        """Groovy's `"do$kind"()` and `helper."do$kind"()` may run any method."""
        callee = call.receiver
        if isinstance(callee, Group) and callee.kind == "text":
            self._bare(call, [_Message(None)])
        elif isinstance(callee, Group) and callee.kind == "other" and callee.parts:
            self._on_receiver(callee.parts[0], [_Message(None)])

    def _as_class(self, node: Node) -> Class | None:
        """The class that an expression such as `Pages` or `com.acme.Pages` names."""
        if not isinstance(node, Name | Call) or not node.name[:1].isupper():
            return None
        parts = []
        while isinstance(node, Call) and node.form == "property" and node.receiver:
            parts.append(node.name)
            node = node.receiver
        if not isinstance(node, Name) or self._is_local(node):
            return None
        return self._class_named(".".join([node.name, *reversed(parts)]), node.scope)

    def _use_class(self, declared: Class, node: Node) -> None:
        self._load(declared)
        use = node.parent
        # Reflection, or Groovy's @Singleton, may create a class that is not just asked for a static member.
        member = use.name if isinstance(use, Call) and use.receiver is node else "class"
        if member in ("class", "new", "newInstance", "instance", "getInstance"):
            self._create(declared)

    def _messages_of(self, call: Name | Call) -> list[_Message]:
        if isinstance(call, Name) or call.form == "property":
            return _accessors(call.name) if is_groovy(call.scope.unit) else []
        if call.form == "reference":
            return [_Message(call.name)]
        if call.form != "method":
            return []
        if call.name == "invokeMethod":
            return [_Message(None)]
        callee = self._inference.target(call).declaration
        if isinstance(callee, Function) and callee.name == call.name and all(map(self._is_typed, call.arguments)):
            return [_Message(call.name, len(callee.parameters), _signature(callee)), *self._overriders(call, callee)]
        # Groovy gathers named arguments into one map.
        is_countable = not any(isinstance(argument, Keyword) for argument in call.arguments)
        return [_Message(call.name, len(call.arguments) if is_countable else None)]

    def _overriders(self, call: Call, callee: Function) -> list[_Message]:
        """A method with a generic or untyped parameter is overridden under another signature."""
        generic = {"Object", *(callee.owner.type_parameters if callee.owner else ())}
        return [] if generic.isdisjoint(_signature(callee)) else [_Message(call.name, len(callee.parameters))]

    def _is_typed(self, node: Node) -> bool:
        type = self._inference.type_of(node)
        return type is not None and type.name not in ("java.lang.Object", "null")

    def _on_receiver(self, receiver: Node, messages: list[_Message]) -> None:
        owner = receiver.scope.owner
        if isinstance(receiver, Name) and receiver.name == "this":
            self._bare(receiver, messages)
        elif isinstance(receiver, Name) and receiver.name == "super" and owner:
            for message in messages:
                self._dispatch(list(self._ancestors(owner))[1:], message)
        elif named := self._as_class(receiver):
            for message in messages:
                self._dispatch(list(self._ancestors(named)), message)
        elif messages:
            type = self._inference.type_of(receiver) if self._is_typed(receiver) else None
            declared = type and (type.declaration or self._class_named(type.name, receiver.scope))
            is_spread = isinstance(receiver.parent, Call) and receiver.parent.spread
            for message in messages if declared or not type or is_spread else ():
                self._send(declared, message)

    def _bare(self, node: Node, messages: list[_Message]) -> None:
        """A member of a class around it, of a script or of a closure's delegate."""
        unit, function = node.scope.unit, node.scope.function
        homes = [block for block in node.scope.enclosing() if isinstance(block, Class) and block is not unit]
        for message in messages:
            self._dispatch([unit], message)
            for home in homes:
                self._send(home, message)
            if function and not function.name and is_groovy(unit):
                self._send(None, message)

    def _imported(self, node: Name | Call, messages: list[_Message]) -> None:
        unit = node.scope.unit
        for item in unit.imports:
            if item.static and item.alias in (node.name, "*"):
                holder, _, member = (item.name, "", node.name) if item.alias == "*" else item.name.rpartition(".")
                if declared := self._class_named(holder, unit):
                    self._load(declared)
                    for message in messages:
                        renamed = message._replace(name=member) if message.name == node.name else message
                        self._dispatch(list(self._ancestors(declared)), renamed)
