"""Documents on standard input and output, whose charset is the machine's. A prompt and its answer are left alone."""

from collections.abc import Iterator
from functools import partial

from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.lookups import given
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT, VALUE, Use
from enclint.analysis.values import DEFAULT, Charset
from enclint.catalog.effects import without_items
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import pages, wording
from enclint.editing import Declined, Editor
from enclint.syntax import Call, Keyword, Node, Unit, may_follow

_OUTPUTS = ("stdout", "out")


def _is_text(site: Site) -> bool:
    """Python decodes standard input unasked. The JVM hands out its bytes."""
    return bool(site.analysis.inference.is_a(site.call, "Console"))


def _is_set_up(analysis: Analysis, unit: Unit, stream: str) -> bool:
    """Whether the file replaces a standard stream, or sets its charset."""

    def search() -> bool:
        calls = (node for node in map(unit.node_at, unit.offsets_of(stream)) if isinstance(node, Call))
        return any(_is_replaced(analysis, call) or _is_overridden(analysis, call) for call in calls)

    return unit.once(("is set up", stream), search)


def _is_replaced(analysis: Analysis, stream: Call) -> bool:
    """An attribute that is assigned matches no entry, so it is looked up by its name."""
    holder = analysis.inference.type_of(stream.receiver) if stream.assignment else None
    return bool(holder and holder.name in analysis.catalog.apis(stream.name))


def _is_overridden(analysis: Analysis, stream: Call) -> bool:
    uses = analysis.flow.forward([Point(stream)], VALUE).ends if analysis.inference.match(stream) else []
    return any(use.takes("override") for use in uses)


@outside_tests
@at_calls(gives=("input",))
def document_from_input(stream: Site) -> Iterator[Report]:
    if not _is_text(stream) or _is_set_up(stream.analysis, stream.unit, stream.api.name):
        return
    uses = ends.results(stream).ends
    whole = (use for use in ends.results(stream).passes if use.match and use.match.api.gives == "whole input")
    parser = next(filter(_reads_a_document, uses), None) or next(whole, None)
    file = _stands_in_for(stream)
    related: tuple[Node, str]
    if file and file[1].kind == "constant":
        problem, related = f"the file in its place is read as {file[1].name}", (file[0], "the file is opened here")
    elif parser and parser.user and not file:
        problem, related = "a document comes in its own", (parser.user, "read as a document here")
    else:
        return
    yield Report(
        severity="warning",
        confidence="likely",
        message=f"standard input is decoded with the platform's default charset, but {problem}",
        at=stream.call,
        label="no charset",
        repair=partial(_read_the_bytes, stream, uses),
        related=[related],
        charsets=("unknown", "default"),
    )


def _reads_a_document(use: Use) -> bool:
    return pages.parses(use) or (
        not without_items(use.step.layers) and any(map(use.takes, ("records", "table", "mail")))
    )


def _read_the_bytes(stream: Site, uses: list[Use], editor: Editor) -> str:
    is_untouched = all(use.step.marks <= {"same", "pass"} for use in uses)
    if not (uses and is_untouched and all(pages.takes_bytes(use) or use.takes("records") for use in uses)):
        raise Declined("call sys.stdin.reconfigure(encoding=...) first")
    if len(ends.results(stream).passes) > 1 or not editor.allows((3, 6)):
        raise Declined("read sys.stdin.buffer, and let the parser decode it")
    editor.insert(stream.call.end, ".buffer")
    editor.risks.append("the parser now picks the charset")
    return "hand the parser the bytes"


@outside_tests
@at_calls(gives=("input",))
def input_beside_a_chosen_charset(stream: Site) -> Iterator[Report]:
    file = _stands_in_for(stream) if _is_text(stream) else None
    if file and file[1].kind != "constant" and not _is_set_up(stream.analysis, stream.unit, stream.api.name):
        yield Report(
            severity="warning",
            confidence="likely",
            message=f"the charset that is chosen for a file {wording.where(file[0], stream)} "
            "is not applied to standard input",
            at=stream.call,
            label="read with the default charset",
            repair="call sys.stdin.reconfigure(encoding=...) first",
            related=[(file[0], "the file is opened here")],
            charsets=("unknown", "default"),
        )


def _stands_in_for(stream: Site) -> tuple[Call, Charset] | None:
    """A file that is opened with a charset, and that the same variable or result holds in another branch."""
    flow = stream.analysis.flow
    reads = [use.user for use in ends.results(stream, VALUE).ends if use.user and use.match and use.match.api.effects]
    steps = [step for start in (stream.call, *reads) for step in flow.forward([Point(start)], VALUE).steps]
    places = [step.node for step in steps if step.merged]
    function = stream.call.scope.function
    if function and any(step.node in function.results for step in steps):
        places += function.results
    for use in flow.backward([Point(place) for place in places], CONTENT._replace(callers=False)).ends:
        call = use.step.node
        if isinstance(call, Call) and use.is_origin and (argument := _charset_argument(stream.analysis, call)):
            charset = stream.analysis.values.charset(argument)
            return (call, charset) if charset is not DEFAULT else None
    return None


def _charset_argument(analysis: Analysis, call: Call) -> Node | None:
    """A wrapper of `open` passes its keyword on."""
    keywords = (item.value for item in call.arguments if isinstance(item, Keyword) and item.name == "encoding")
    match = analysis.inference.match(call)
    if match is None:
        return next(keywords, None)
    return match.charset if "+file" in match.api.layer else None


@outside_tests
@at_calls(gives=("input",))
def filter_output(stream: Site) -> Iterator[Report]:
    """What was read with care from standard input, and is printed."""
    sources: list[Node] = [stream.call]
    if _is_text(stream):
        sources += [
            use.user
            for use in ends.results(stream, VALUE).ends
            if use.user and given(stream.analysis, use.user) == "console"
        ]
    uses = stream.analysis.flow.forward([Point(node) for node in sources], CONTENT).ends
    for reader in filter(None, (site_at(stream, use) for use in uses if use.role == "decode" or pages.parses(use))):
        if not reader.unpinned:
            for output in _printed(reader.analysis, reader.call, stream.unit):
                report = _unpinned(stream, output, "a document from standard input", (reader.call, "read here"))
                # A loop that answers line by line may be talking to a person.
                yield report._replace(confidence="possible") if output.scope.loop else report
                return


@outside_tests
@at_calls("write")
def output_beside_a_file(writer: Site) -> Iterator[Report]:
    """One branch saves a text with a charset, and another prints the same text."""
    analysis, unit = writer.analysis, writer.unit
    if not writer.match.charset or writer.charset is DEFAULT or "+file" not in writer.api.layer:
        return
    what, related = "a text that is otherwise saved with a charset", (writer.call, "the file is opened here")
    merged = [Point(step.node) for step in ends.results(writer, VALUE).steps if step.merged]
    for use in analysis.flow.backward(merged, VALUE).ends:
        if _is_output(analysis, use.step.node) and use.step.node.scope.unit is unit:
            yield from _unless_set_up(writer, use.step.node, what, related)
    for step in ends.text_encoded(writer).steps:
        variable = analysis.variables.of(step.node)
        is_written = step.previous and step.previous.inlet and not step.inlet and step.node.scope.unit is unit
        for read in analysis.variables.reads(variable) if is_written and variable and variable.kind != "field" else ():
            call = read.parent
            is_instead = not may_follow(read, step.node) and not may_follow(step.node, read)
            if isinstance(call, Call) and call.arguments[:1] == [read] and is_instead and _prints(analysis, call):
                yield from _unless_set_up(writer, call, what, related)


def _printed(analysis: Analysis, document: Node, unit: Unit, is_shown: bool = False) -> Iterator[Call]:
    """The calls that print a value, or the text that is made of it."""
    trail = analysis.flow.forward([Point(document)], CONTENT)
    for use in (*trail.ends, *trail.passes):
        call = use.user
        if not isinstance(call, Call) or call.scope.unit is not unit or use.step.inlet:
            continue
        if call.receiver is not use.step.node and _prints(analysis, call):
            if not any(_is_set_up(analysis, unit, name) for name in _OUTPUTS):
                yield call
        elif not is_shown and (pages.parses(use) or _makes_text(use)):
            yield from _printed(analysis, call, unit, not pages.parses(use))


def _makes_text(use: Use) -> bool:
    api = use.match.api if use.match else None
    return bool(api and (api.role in ("markup", "declare") or (api.role == "decode" and not use.role)))


def _prints(analysis: Analysis, call: Call) -> bool:
    match = analysis.inference.match(call)
    if match and "output" in dict(match.api.takes):
        file = match.at("file")
        return file is None or _is_output(analysis, file)
    return bool(call.arguments and call.receiver and _is_output(analysis, call.receiver))


def _is_output(analysis: Analysis, node: Node) -> bool:
    match = analysis.inference.match(node)
    return bool(match and match.api.gives == "console" and match.api.name in _OUTPUTS)


def _unless_set_up(site: Site, output: Node, what: str, related: tuple[Node, str]) -> Iterator[Report]:
    if not any(_is_set_up(site.analysis, site.unit, name) for name in _OUTPUTS):
        yield _unpinned(site, output, what, related)


def _unpinned(site: Site, output: Node, what: str, related: tuple[Node, str]) -> Report:
    return Report(
        severity="warning",
        confidence="likely",
        message=f"{what} is written to standard output with the platform's default charset",
        at=output,
        label="no charset",
        repair="give standard output a charset, or write bytes to it",
        related=[related],
        charsets=("default", "unknown"),
    )
