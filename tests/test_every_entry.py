"""Proves that each catalog entry can fire.

For each row, a use is generated. It must resolve to that row, be a hit for the prefilter if a check wants it, make the
edges of its effects, and draw the finding that its role stands for.
"""

import re

import pytest
from support import ROOT

from enclint import catalog, charsets, languages
from enclint.analysis.graph import Point
from enclint.catalog.effects import RECEIVER, RESULT
from enclint.catalog.entries import ALWAYS, CONVERSIONS
from enclint.project.worker import Mode, Worker
from enclint.settings import Settings
from enclint.syntax import Call

WORKER = Worker(Mode())
SETTINGS = Settings(min_confidence="possible")
FILES = {"java": "Use.java", "groovy": "use.groovy", "python": "use.py"}
CLOSURES = {"java": "item -> item", "groovy": "{ item -> item }", "python": "lambda: stream.read(4096)"}
PRIMITIVES = {"boolean", "byte", "char", "int", "long", "void"}
MARKERS = {"Text", "Sequence", "Terminal", "Object", "Closure"}
"""Types that need no table."""


def loaded(platform):
    return catalog.load(languages.for_name(FILES[platform]).platforms, ())


def rows():
    for platform in FILES:
        for api in loaded(platform).all_apis():
            if api.platform == platform:
                yield api


def title(api):
    return f"{api.owner}.{api.name}({', '.join(p.name or p.charset or '|'.join(p.types) for p in api.parameters)})"


class Use:
    """One function with one call of an entry. Parameters of the function stand for the receiver and the arguments."""

    def __init__(self, api, charset=None, data=None, body="return {call}"):
        self.api, self.charset, self.data, self.body = api, charset, data, body
        self.catalog, self.in_python = loaded(api.platform), api.platform == "python"
        self.is_script = api.owner in self.catalog.facts["script"]
        self.declared = []
        self.call = self._call(self._arguments())
        self.text = self._python() if self.in_python else self._jvm()
        self.linter, self.result = WORKER.lint_text(FILES[api.platform], self.text, SETTINGS)
        self.rules = {finding.rule for finding in self.result.findings}

    def _variable(self, type):
        name = f"v{len(self.declared)}"
        type = self.catalog.qualified(type).removeprefix("builtins.")
        self.declared.append((name, type))
        return name

    def _arguments(self):
        api, arguments = self.api, []
        switches = {switch.partition("=")[0] for switch in api.when[:1] if any(p.name for p in api.parameters)}
        places = {api.data, api.into, *(place for _, place in api.takes), *(effect.source for effect in api.effects)}
        for index, parameter in enumerate(api.parameters):
            value = self._argument(index, parameter, is_needed=bool({index, parameter.name} & (places | switches)))
            by_name = parameter.name and (parameter.keyword_only or len(arguments) < index)
            if value:
                arguments.append(self._named(parameter.name, value) if by_name else value)
            switches.discard(parameter.name)
        if api.variadic and not arguments and "each" in places:
            arguments.append(self._variable("Object"))
        return arguments + [self._named(name, "True" if self.in_python else "true") for name in switches]

    def _named(self, name, value):
        return f"{name}={value}" if self.in_python else f"{name}: {value}"

    def _argument(self, index, parameter, is_needed):
        api = self.api
        if parameter.charset:
            return self._charset(parameter.charset)
        if self.data and api.data in (index, parameter.name):
            return self.data
        if index == 0 and api.key:
            return f'"{api.key}"'
        if parameter.name == "mode" and api.role == "open":
            return '"rt"'
        if f"{parameter.name}=true" in api.when:
            return ("True" if self.in_python else "true") if is_needed else None
        if parameter.name:
            is_first = index == 0 and not parameter.keyword_only and parameter.name not in api.unless
            return self._variable("object" if self.in_python else "Object") if is_needed or is_first else None
        type = parameter.types[0]
        if any(effect.target == "second" for effect in api.effects):
            return {"java": "(key, item) -> item", "groovy": "{ key, item -> item }"}[api.platform]
        if type == "Closure" or any("closure" in (effect.source, effect.target) for effect in api.effects):
            return CLOSURES[api.platform]
        return self._variable("java.lang.Thread" if type == "Object" and not self.in_python else type)

    def _charset(self, form):
        if self.charset is None:
            return None
        name = f'"text/plain; charset={self.charset}"' if form == "ContentType" else f'"{self.charset}"'
        if form == "ContentType" and self.api.owner.startswith("org.apache.h"):
            return f"org.apache.http.entity.ContentType.parse({name})"
        as_object = f"java.nio.charset.Charset.forName({name})"
        return {"Charset": as_object, "Optional": f"java.util.Optional.of({as_object})"}.get(form, name)

    def _call(self, arguments):
        api, listed = self.api, f"({', '.join(arguments)})"
        if api.name == "new":
            return f"{api.owner.removeprefix('builtins.')}{listed}" if self.in_python else f"new {api.owner}{listed}"
        if self.is_script or api.owner == "builtins":
            return api.name + listed
        is_any_of_its_name = "." not in api.owner and not self.in_python
        holder = f"com.acme.{api.owner}" if is_any_of_its_name else api.owner.removeprefix("builtins.")
        receiver = holder if api.static else self._receiver()
        if api.name.startswith("as "):
            return f"{receiver} {api.name}" if api.platform == "groovy" else f"({api.name[3:]}) {receiver}"
        if not api.name.isidentifier():
            return f"{receiver} {api.name} {self._variable('object')}"
        return f"{receiver}.{api.name}{'' if api.is_field else listed}"

    def _receiver(self):
        """An object whose charset may be set at any time must be made in sight."""
        if self.data and self.api.data == RECEIVER:
            return self.data
        if self.api.configurable != ALWAYS:
            return self._variable(self.api.owner)
        for maker in self.catalog.all_apis():
            made = maker.owner if maker.name == "new" or maker.returns == "this" else maker.returns
            is_maker = maker.name == "new" or maker.static or maker.gives
            if is_maker and self.api.owner in ancestors(self.catalog, made):
                arguments = ", ".join(self._variable(item.types[0]) for item in maker.parameters if item.types)
                holder = maker.owner if maker.static or maker.name == "new" else self._variable(maker.owner)
                return f"new {holder}({arguments})" if maker.name == "new" else f"{holder}.{maker.name}({arguments})"
        raise AssertionError(f"no entry makes a {self.api.owner}")

    def _needs(self):
        return f'"{self.api.needs[0]}"' if self.api.needs else '""'

    def _body(self):
        into, body = f"v{self.api.into}", self.body
        if "{into}" in body and (into, "java.nio.ByteBuffer") in self.declared:
            into, body = f"{into}.array()", f"{into} = java.nio.ByteBuffer.allocate(4096); {body}"
        return body.replace("{call}", self.call).replace("{into}", into)

    def _jvm(self):
        declared = ", ".join(f"{type} {name}" for name, type in [("text", "String"), *self.declared])
        method = f"Object use({declared}) {{\nString needs = {self._needs()};\n{self._body()};\n}}\n"
        return f"class Use {{\n{method}}}\n" if self.api.platform == "java" else method

    def _python(self):
        names = [self.api.owner, *(type for _, type in self.declared)]
        modules = {name.partition(".")[0] for name in names if "." in name or (name == names[0] and self.api.static)}
        imports = "".join(f"import {module}\n" for module in sorted(modules - {"builtins"}))
        declared = ", ".join(f"{name}: {type}" for name, type in [("text", "str"), *self.declared])
        return f"{imports}def use({declared}):\n    needs = {self._needs()}\n    {self._body()}\n"

    @property
    def match(self):
        unit = self.linter.language.parse(self.source, whole=True)
        unit.lower_all()
        start = self.text.rindex(self.call)
        calls = [node for node in unit.nodes.values() if isinstance(node, Call) and node.start >= start]
        return self.linter.analysis.inference.match(max(calls, key=lambda call: (call.end, -call.start)))

    @property
    def source(self):
        return self.linter.language.decode(FILES[self.api.platform], self.text.encode(), "utf-8")


def ancestors(types, name):
    found, pending = set(), [name]
    while pending:
        if (name := types.qualified(pending.pop().partition("<")[0])) not in found:
            found.add(name)
            pending += types.supertypes.get(name, ())
    return found


def plain_use(api):
    """Without a charset, unless another entry has that form."""
    use = Use(api)
    return use if api.charset_index < 0 or (use.match and use.match.api is api) else Use(api, charset="UTF-8")


def failures(problem_of):
    found = ((api, problem_of(api)) for api in rows())
    return "\n".join(f"{title(api)}: {problem}" for api, problem in found if problem)


def test_a_use_of_each_entry_resolves_to_it():
    def problem(api):
        match = plain_use(api).match
        if not match or match.api is not api:
            return f"`{plain_use(api).call}` is {title(match.api) if match else 'nothing'}"
        return None

    assert not (failed := failures(problem)), failed


def test_each_effect_of_an_entry_is_an_edge():
    def problem(api):
        use = plain_use(api)
        match, analysis = use.match, use.linter.analysis
        for effect in api.effects_as(analysis.role_of(match)):
            if effect.source in (RESULT, "closure", "each") or (api.static and effect.source == RECEIVER):
                continue
            node = match.at(effect.source)
            if not node or not analysis.flow.graph.edges(match.call, Point(node), True):
                return f"`{use.call}` lacks {effect}"
        return None

    assert not (failed := failures(problem)), failed


def test_each_entry_that_a_check_wants_is_a_hit():
    def problem(api):
        use = plain_use(api)
        return use.linter._is_a_start(use.catalog.row_of(api)) and not use.result.unit and use.call

    assert not (failed := failures(problem)), failed


def test_each_conversion_without_a_charset_is_reported():
    def problem(api):
        is_fixed = (api.charset and not api.default) or charsets.is_unicode(api.default)
        if api.role not in CONVERSIONS or is_fixed or api.passive or plain_use(api).charset:
            return None
        return not Use(api).rules & {"default-charset", "unpinned-output"} and Use(api).call

    assert not (failed := failures(problem)), failed


def test_each_parameter_for_a_name_is_checked():
    def problem(api):
        if api.charset_form not in ("String", "Either") or api.passive or not api.role:
            return None
        use = Use(api, charset="UTF-88")
        return "unknown-charset" not in use.rules and use.call

    assert not (failed := failures(problem)), failed


ENCODED = {
    "byte[]": 'text.getBytes("UTF-8")',
    "InputStream": 'new java.io.ByteArrayInputStream(text.getBytes("UTF-8"))',
    "InputSource": 'new org.xml.sax.InputSource(new java.io.ByteArrayInputStream(text.getBytes("UTF-8")))',
}


def test_each_parser_and_detector_is_the_far_end_of_a_redetection():
    def problem(api):
        if api.role not in ("parse", "detect") or api.data == RECEIVER or not api.parameters or api.data is None:
            return None
        types = api.parameters[api.data].types if isinstance(api.data, int) else ()
        data = "text.encode()" if api.platform == "python" else next(filter(None, map(ENCODED.get, types)), None)
        return data and "charset-redetection" not in Use(api, data=data).rules and Use(api, data=data).call

    assert not (failed := failures(problem)), failed


PYTHON_LOOP = "while True:\n        text += {call}.decode()"
JVM_LOOP = 'while (true) { int n = {call}; text += new String({into}, 0, n, "UTF-8"); }'
MISUSES = {
    # By what is given, whether it goes into a parameter, and whether the language is Python.
    ("part", False, True): ("lossy-conversion", PYTHON_LOOP),
    ("packet", False, True): ("lossy-conversion", PYTHON_LOOP),
    ("parts", False, True): ("lossy-conversion", "for chunk in {call}:\n        text += chunk.decode()"),
    ("part", False, False): ("lossy-conversion", 'while (true) { text += new String({call}, "UTF-8"); }'),
    ("part", True, False): ("lossy-conversion", JVM_LOOP),
    ("binary", False, True): ("binary-as-text", "return {call}.decode()"),
    ("random", False, True): ("binary-as-text", "return {call}.decode()"),
    ("binary", False, False): ("binary-as-text", 'return new String({call}, "UTF-8")'),
    ("random", False, False): ("binary-as-text", 'return new String({call}, "UTF-8")'),
    ("random", True, False): ("binary-as-text", '{call}; return new String({into}, "UTF-8")'),
}


def test_each_source_of_pieces_or_of_binary_data_is_reported_where_it_is_decoded():
    def problem(api):
        rule, body = MISUSES.get((api.gives, api.into is not None, api.platform == "python"), (None, None))
        return rule and rule not in Use(api, body=body).rules and Use(api, body=body).text

    assert not (failed := failures(problem)), failed


def test_all_that_is_given_or_taken_is_documented():
    words = {word for api in rows() for word in (api.gives, *(thing for thing, _ in api.takes)) if word}
    manual = (ROOT / "docs/catalog.md").read_text(encoding="utf-8")
    assert sorted(word for word in words if f"`{word}`" not in manual) == []


def written_types(types):
    for api in types.all_apis():
        yield from (api.returns, api.yields, *(name for parameter in api.parameters for name in parameter.types))
    for kind in ("returns", "yields"):
        yield from (name for tables in types.facts[kind].values() for table in tables for name in table)
    yield from (name for names in types.supertypes.values() for name in names)
    yield from (*types.suffixes.values(), *types.parameters.values())


@pytest.mark.parametrize("platform", ["groovy", "python"])
def test_each_written_type_names_one_type(platform):
    types = loaded(platform)
    names = {name for text in written_types(types) for name in re.findall(r"(?<![$\w])[a-zA-Z][\w.]*", text)}
    names -= {"this", *PRIMITIVES, *MARKERS, *types.supertypes}
    rivals = {name: types.named(name) for name in names}
    is_settled = {name for name, full in rivals.items() if len(full) == 1 or types.qualified(name).startswith("java.")}
    assert {name: rivals[name] for name in names - is_settled} == {}


def test_python_code_without_annotations_can_come_by_each_receiver():
    """An annotation proves nothing here, since most Python has none."""
    types = loaded("python")
    returned = {name for text in written_types(types) if text for name in re.findall(r"[\w.]+", text)}
    in_lower_case = [*types.named("local"), *types.named("deque")]
    known = {name for name in types.supertypes if name.rpartition(".")[2][0].isupper() or name in in_lower_case}
    results = {api.returns for api in types.all_apis()}
    results |= {name for tables in types.facts["returns"].values() for table in tables for name in table}
    obtainable = {ancestor for name in (returned & results) | known for ancestor in ancestors(types, name)}
    owners = {api.owner for api in rows() if api.platform == "python" and not api.static and api.name != "new"}
    assert sorted(owner for owner in owners - obtainable if not owner.startswith("builtins.")) == []
