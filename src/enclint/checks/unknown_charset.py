import re
from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis.graph import Point
from enclint.analysis.site import Site, names_the_charset
from enclint.analysis.trails import VALUE_WITH_CALLERS
from enclint.checks import Report, at_calls
from enclint.checks.common import intent, wording
from enclint.checks.common.outside_names import cut_for_a_common_call, from_a_label, may_be_null  # noqa: F401
from enclint.editing import Declined, Editor
from enclint.syntax import Assign, Constant, Node
from enclint.terminal import suggestion


@at_calls(naming_a_charset=True)
def check(site: Site) -> Iterator[Report]:
    argument, is_certain = site.match.charset, site.match.confidence == "certain"
    if argument is None or argument is site.call or not names_the_charset(site.analysis, site.match):
        return
    if not site.language.checks_types and site.match.settled and is_certain:
        yield from _wrong_form(site, argument, site.api.charset_form)
    origins = site.analysis.values.origins(argument)
    for literal in origins:
        if isinstance(literal, Constant) and site.analysis.inference.is_a(literal, "Text"):
            # From afar, a value that resembles no name is a placeholder that the code tests for.
            is_direct = is_certain and literal.scope.unit is site.unit and argument.holds(literal)
            in_sight = literal.scope.unit is site.unit or len(origins) == 1
            is_meant = is_direct or (in_sight and charsets.resembles_a_name(literal.value))
            if is_meant and not _is_accepted(site, literal.value):
                yield _unknown(site, argument, literal)


def _is_accepted(site: Site, name: str) -> bool:
    return name in site.api.also or site.language.accepts_charset(name, site.unit, site.settings)


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _unknown(site: Site, argument: Node, literal: Constant) -> Report:
    name = literal.value
    candidates = (known for known in charsets.jvm_names() if _squeezed(known) == _squeezed(name))
    meant = charsets.canonical(name.strip()) or next(candidates, None)
    meant = meant if meant and _is_accepted(site, meant) else None
    hint = f"; did you mean '{meant}'?" if meant else suggestion(name, charsets.jvm_names())
    message = f"{wording.called(site.call)} fails at run time: no charset is named '{name[:60]}'{hint}"
    return Report(
        severity="error",
        confidence=intent.confidence(site),  # A test may want the failure.
        message=message,
        at=site.call,
        label="unknown charset",
        repair=partial(_rename, site, literal, meant),
        related=[] if literal.scope.unit is site.unit and argument.holds(literal) else [(literal, "named here")],
    )


def _rename(site: Site, literal: Constant, meant: str | None, editor: Editor) -> str:
    if meant is None or literal.scope.unit is not site.unit:
        raise Declined("name a charset that the runtime has")
    editor.share(literal.start, literal.end, editor.charset(meant, False, site.call))
    # `unicode` is UTF-16 to the JVM, but whoever writes it in Python means something else.
    if _squeezed(literal.value) != _squeezed(meant) and not _is_accepted(site, _squeezed(literal.value)):
        editor.risks.append("only another runtime knows the name by that meaning")
    if not _only_names_a_charset(site, literal) or site.match.confidence != "certain":
        editor.risks.append("other code may use the name as it is")
    return f"name it {meant}"


def _only_names_a_charset(site: Site, literal: Constant) -> bool:
    variable = site.analysis.variables.of(literal.parent.target) if isinstance(literal.parent, Assign) else None
    if variable and variable.kind == "field" and "private" not in variable.modifiers:
        return False
    uses = (
        end
        for end in site.analysis.flow.forward([Point(literal)], VALUE_WITH_CALLERS).ends
        if not isinstance(end.user, Assign)
    )
    return all(end.match and end.match.charset is end.step.node for end in uses)


def _wrong_form(site: Site, argument: Node, form: str) -> Iterator[Report]:
    """Groovy compiles a call of an overload that does not exist."""
    inference = site.analysis.inference
    if form == "String" and inference.is_a(argument, "Charset"):
        takes, before, after = "a charset's name, not a Charset", "", ".name()"
    elif form == "Charset" and inference.is_a(argument, "Text"):
        takes, before, after = "a Charset, not its name", "java.nio.charset.Charset", ")"
    else:
        return

    def repair(editor: Editor) -> str:
        if before and not all(editor.allows(tuple(map(int, option.since.split()))) for option in site.api.fix):
            raise Declined("use a constructor that takes a name, such as InputStreamReader's or OutputStreamWriter's")
        opening = [f"{editor.type_name(before, argument)}.forName("] if before else []
        editor.rewrite(argument.start, argument.end, [*opening, *editor.operand(argument), after])
        return f"pass {takes.partition(',')[0]}"

    yield Report(
        severity="error",
        confidence="certain",
        message=f"{wording.called(site.call)} fails at run time: it takes {takes}",
        at=site.call,
        label="no such overload",
        repair=repair,
    )
