"""Finds what a call runs: a catalog entry, or a method or field of the project."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from enclint.analysis import overloads
from enclint.analysis.classes import Bindings, Classes, Type
from enclint.analysis.overloads import Argument, Match
from enclint.catalog import UNKNOWN
from enclint.catalog.entries import Api
from enclint.findings import weakest
from enclint.syntax import Call, Class, Function, Variable


class Target(NamedTuple):
    """What is known of a call's callee."""

    match: Match | None = None
    declaration: Function | Variable | None = None
    returns: str = ""
    yields: str = ""
    """These two as the catalog writes them."""
    receiver: Type | None = None
    owner: Type | None = None
    """The receiver's supertype that has the member."""
    sure: bool = True
    exact: bool = True
    """No other overload of the declaration fits as well."""


_SCORES = {True: 4, None: 0, False: -40}
NOTHING = Target(sure=False)
Fact = tuple[Type | None, Target]
"""What is known of an expression."""


class Members:
    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self.catalog = classes.catalog

    def find(self, receiver: Type, names: tuple[str, ...], call: Call, arguments: list[Argument]) -> Target | None:
        lineage = self.classes.lineage(receiver)
        ancestors = [receiver] if names == ("new",) else [*lineage.types, Type("java.lang.Object")]
        if names == ("new",) and receiver.simple_name in lineage.names:
            ancestors.append(Type(receiver.simple_name))
        own: Target | None = None
        for ancestor in ancestors:
            if ancestor.declaration:
                own = own or self._declared(receiver, ancestor, names, call, arguments)
                continue
            sure = receiver.sure and lineage.names.get(ancestor.name, True)
            found = self._in_catalog(receiver, ancestor, names, call, arguments, sure)
            if found and not own:
                return found
            if found and own and found.match:
                if isinstance(own.declaration, Function) and self._cannot_take(own.declaration, arguments):
                    return found
                # A stand-in for a library's class behaves as that class does.
                if "." not in ancestor.name:
                    return found
                if found.match.api.extension and isinstance(own.declaration, Function):
                    return own._replace(match=found.match._replace(override=own.declaration))
        return own

    def _declared(
        self, receiver: Type, owner: Type, names: tuple[str, ...], call: Call, arguments: list[Argument]
    ) -> Target | None:
        declared = owner.declaration
        assert declared
        language = self.classes.language(declared)
        for name in (language.constructor_name(declared),) if names == ("new",) else names:
            declared.declare(name)
            is_field = call.form == "property" and name == names[0]
            if is_field and name in declared.variables:
                return Target(declaration=declared.variables[name], receiver=receiver, owner=owner)
            functions = declared.functions.get(name, []) if language.fields_hide_methods or not is_field else []
            if function := self.overload(functions, arguments, call.form == "reference"):
                exact = not self.is_ambiguous(function, arguments)
                return Target(declaration=function, receiver=receiver, owner=owner, exact=exact)
        if field := language.implied_field(declared, names[0]):
            return Target(declaration=field, receiver=receiver, owner=owner)
        return None

    def overload(
        self, functions: list[Function], arguments: list[Argument], any_count: bool = False
    ) -> Function | None:
        fitting = [f for f in functions if any_count or f.variadic or len(f.parameters) == len(arguments)]
        if len(fitting) > 1:
            scores = [self._score(function, arguments) for function in fitting]
            fitting = [function for function, score in zip(fitting, scores, strict=True) if score == max(scores)]
        returns = {function.returns and function.returns.name for function in fitting}
        return fitting[0] if len(returns) == 1 else None

    def is_ambiguous(self, function: Function, arguments: list[Argument]) -> bool:
        """Whether another overload fits as well. All that is known of such a call is its type."""
        rivals = function.scope.functions.get(function.name, []) if isinstance(function.scope, Class) else []
        fitting = [rival for rival in rivals if rival.variadic or len(rival.parameters) == len(arguments)]
        scores = [self._score(rival, arguments) for rival in fitting] if len(fitting) > 1 else []
        return bool(scores) and scores.count(max(scores)) > 1

    def _score(self, function: Function, arguments: list[Argument]) -> int:
        return sum(_SCORES[fits] for fits in self._fits(function, arguments)) - function.variadic

    def _cannot_take(self, function: Function, arguments: list[Argument]) -> bool:
        """A library's method still runs where a subclass of the project has an overload for another type."""
        return not function.variadic and False in self._fits(function, arguments)

    def _fits(self, function: Function, arguments: list[Argument]) -> Iterator[bool | None]:
        for parameter, argument in zip(function.parameters, arguments, strict=False):
            wanted, given = parameter.type and self.classes.resolve(parameter.type, function), argument.type()
            if wanted and given and wanted.name != "java.lang.Object":
                yield self.classes.is_a(given, wanted.name)

    def _in_catalog(
        self, receiver: Type, owner: Type, names: tuple[str, ...], call: Call, arguments: list[Argument], sure: bool
    ) -> Target | None:
        platforms = call.scope.unit.dialect.catalogs
        for name in names:
            apis = [api for api in self.catalog.apis(name).get(owner.name, ()) if api.platform in platforms]
            if receiver.static and name != "new":
                apis = [api for api in apis if api.static]
            if call.form == "property" and name == names[0]:
                apis = [api for api in apis if api.is_field]
            match = overloads.choose(self.classes, apis, call, arguments) if apis else None
            returns = self.catalog.member_types("returns", owner.name).get(name, "")
            yields = self.catalog.member_types("yields", owner.name).get(name, "")
            if match:
                confidence = match.confidence if sure else weakest(match.confidence, "likely")
                match = match._replace(confidence=confidence, receiver=receiver)
                returns, yields = match.api.returns or returns, match.api.yields or yields
            # A field is named as it is; a Groovy property that is not one goes on to its getter.
            if match or returns or yields:
                return Target(match, None, returns, yields, receiver, owner, sure)
        return None

    def guess(self, names: tuple[str, ...], call: Call, arguments: list[Argument]) -> Target:
        """For a receiver of unknown type, what the member's name alone suggests."""
        name = names[-1]
        returns = self.catalog.member_types("returns", UNKNOWN).get(name, "")
        if universal := self._in_catalog(Type(UNKNOWN), Type("java.lang.Object"), (name,), call, arguments, True):
            return universal._replace(receiver=None)
        platforms, is_field = call.scope.unit.dialect.catalogs, call.form == "property" and len(names) == 1
        apis = [
            api
            for apis in self.catalog.apis(name).values()
            for api in apis
            if (api.role or api.effects or api.gives or api.takes) and api.platform in platforms
            if not api.static and not is_field and (not api.needs or call.scope.unit.says(*api.needs))
        ]
        apis.sort(key=lambda api: api.if_receiver_unknown != "likely")
        match = next(filter(None, (overloads.choose(self.classes, [api], call, arguments) for api in apis)), None)
        if match is None:
            return Target(returns=returns, sure=False)
        telling = call.form != "property"
        confidence = match.api.if_receiver_unknown if telling and not self._has_rival(match.api, call) else "possible"
        if confidence == "likely":
            return Target(
                match._replace(confidence=confidence, settled=False),
                None,
                match.api.returns,
                match.api.yields,
                sure=False,
            )
        return Target(
            match._replace(confidence=confidence, settled=False), returns=returns if telling else "", sure=False
        )

    def _has_rival(self, api: Api, call: Call) -> bool:
        """Whether the file imports another library's class with the owner's name, as some have a `path`."""
        if api.owner in self.catalog.facts["script"]:
            return False
        name = api.owner.rpartition(".")[2]
        types = (self.classes.named(spelling, call.scope.unit) for spelling in (name, name.lower()))
        homes = (type.name.rpartition(".")[0] for type in types if type and type.name != api.owner)
        return any(home and home not in self.catalog.supertypes for home in homes)

    def placeholders(
        self, target: Target, text: str, call: Call, infer: Callable[[Call, str], Type | None]
    ) -> Bindings:
        """The values of `this`, `$0`, `$1`, `$argument` and `$result` in a type that the catalog writes."""
        values: Bindings = {"this": target.receiver and target.receiver._replace(static=False)}
        values |= {f"${index}": type for index, type in enumerate(target.owner.arguments if target.owner else ())}
        return values | {name: infer(call, name) for name in ("$argument", "$result") if name in text}
