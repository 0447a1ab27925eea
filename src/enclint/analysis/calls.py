"""Between a project's function and its calls."""

from typing import TYPE_CHECKING

from enclint.syntax import Call, Class, Function, Keyword, Node, Unit, Variable

if TYPE_CHECKING:
    from enclint.analysis.inference import Inference


class Calls:
    def __init__(self, inference: "Inference") -> None:
        self._inference = inference

    def callee(self, call: Node | None) -> Function | None:
        """The project's function that a call runs, unless the catalog says what the call does."""
        if not isinstance(call, Call) or call.form in ("cast", "reference"):
            return None
        target = self._inference.target(call)
        described = target.match and not target.match.override
        return target.declaration if isinstance(target.declaration, Function) and not described else None

    def can_enter(self, call: Call, callee: Function) -> bool:
        """Whether the code that a call runs is at hand."""
        return callee.has_code and self._inference.target(call).exact

    def callers(self, function: Function, unit: Unit) -> list[Call]:
        """Those in one file."""
        words = self._inference.language(function).call_words(function)
        return [call for word in words for call in self._calls_by_callee(word, unit).get(function, ())]

    def users(self, declared: Function | Variable) -> list[Unit]:
        """The other files that may use a function or a field."""
        if "private" in declared.modifiers or not isinstance(declared.scope, Class):
            return []
        language, library = self._inference.language(declared.scope), self._inference.classes.library
        words = language.call_words(declared) if isinstance(declared, Function) else [declared.name]
        return [unit for word in words for unit in library.users(declared.scope.unit, word)]

    def _calls_by_callee(self, word: str, unit: Unit) -> dict[Function, list[Call]]:
        def search() -> dict[Function, list[Call]]:
            found: dict[Function, list[Call]] = {}
            for call in map(unit.node_at, unit.offsets_of(word)):
                if isinstance(call, Call) and (callee := self.callee(call)):
                    found.setdefault(callee, []).append(call)
            return found

        return unit.once(("callers", word), search)

    def passed_to(self, call: Call, parameter: Variable) -> Node | None:
        function = parameter.scope
        assert isinstance(function, Function)
        if parameter.kind != "parameter" or parameter.modifiers == "*":
            return None
        named = (item.value for item in call.operands if isinstance(item, Keyword) and item.name == parameter.name)
        index = function.parameters.index(parameter) + self._inference.language(call).skipped_arguments(call, function)
        leading = call.operands[: index + 1]
        in_place = len(leading) > index and not any(isinstance(item, Keyword) for item in leading)
        return next(named, leading[index] if in_place else None)

    def parameter_for(self, call: Call, function: Function, argument: Node) -> Variable | None:
        return next((item for item in function.parameters if self.passed_to(call, item) is argument), None)
