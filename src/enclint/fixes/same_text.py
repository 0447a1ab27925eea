"""Shows that a parser which is handed a text gets what the bytes of that text held."""

from bisect import bisect_left

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.ends import Pair
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import VALUE
from enclint.editing import Declined, Editor
from enclint.fixes import routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import (
    Assign,
    Call,
    Constant,
    Entry,
    Function,
    Keyword,
    Name,
    Node,
    Statement,
    Variable,
    by_start,
    may_follow,
    unwrapped,
    walk,
)

_KEEP_IT = "keep the text in a variable of its own, and hand that to the parser"


def prove_it_is_text(encoder: Site, editor: Editor) -> None:
    """A single-byte charset gives back the bytes that it read. Their text only carries them, in any charset."""
    conversion = Conversion.of(encoder)
    for use in routes.of_text(conversion).ends:
        decoder = site_at(encoder, use) if use.role == "decode" and use.is_origin else None
        is_undone = decoder and decoder.charset.is_same(encoder.charset) and not _is_unicode(decoder)
        if decoder and is_undone and not any(_is_given_by_a_host(encoder, node) for node in use.step.path()):
            place = conversion.where(decoder.call)
            raise Declined(f"hand over the bytes that {place} decodes, so that their own declaration still holds")
    given = (item.value if isinstance(item, Keyword) else item for item in encoder.call.arguments)
    if not _is_unicode(encoder) and any(node not in (encoder.text, encoder.match.charset) for node in given):
        raise Declined("use the text itself, and decide what becomes of the characters that this call replaces")
    if encoder.charset.kind != "default" and not _is_unicode(encoder):
        editor.risks.append("if the text only carries bytes, one to a character, they are no longer decoded")


def _is_given_by_a_host(site: Site, node: Node) -> bool:
    """A filter gets its text from the crawler, by their contract. A caller in its own file only tries it out."""
    function = node.scope
    is_a_method = isinstance(node, Entry) and isinstance(function, Function) and function.owner
    return bool(is_a_method and getattr(function, "name", "") in site.analysis.catalog.parameters)


def _is_unicode(site: Site) -> bool:
    return charsets.is_unicode(site.charset.name)


def source_of(pair: Pair) -> tuple[Call, Node]:
    """The call that makes the bytes for the reader, and its text. It is the encoder, or a plain helper."""
    encoder, text = pair.encoder, pair.encoder.text
    inference = encoder.analysis.inference
    # A call that takes its charset by keyword has no namesakes that take something else.
    if text is None or not (inference.is_a(text, "Text") or any(item.name for item in encoder.api.parameters)):
        raise Declined("declare the text as a String, and fix again")
    helper = encoder.call.scope.function
    calls = [node for node in pair.step.path() if isinstance(node, Call) and inference.calls.callee(node)]
    if not calls:
        return encoder.call, text
    parameter = encoder.analysis.variables.of(unwrapped(text))
    if len(set(calls)) > 1 or not helper or not parameter or parameter.scope is not helper:
        raise Declined(_KEEP_IT)
    call, argument = calls[0], inference.calls.passed_to(calls[0], parameter)
    is_plain = call.receiver is None or isinstance(call.receiver, Name)
    if not argument or not is_plain or len(call.arguments) != 1 or not _only_encodes(encoder, helper, parameter):
        raise Declined(_KEEP_IT)
    if not inference.is_a(argument, "Text") and not any(item.name for item in encoder.api.parameters):
        raise Declined("declare the text as a String, and fix again")
    return call, argument


def _only_encodes(encoder: Site, helper: Function, parameter: Variable) -> bool:
    """Whether a helper that no subclass replaces does nothing but make bytes, or a stream, of its parameter."""
    inference = encoder.analysis.inference
    calls = [node for node in walk(helper) if isinstance(node, Call) and node.form != "property"]
    is_idle = all(inference.role(call) in ("encode", "wrap", "name") for call in calls)
    is_plain = is_idle and len(helper.statements) == 1 and not encoder.analysis.variables.writes(parameter)
    return is_plain and not helper.may_be_overridden


def prove_wrappers_idle(site: Site, wrappers: list[Site]) -> None:
    """A further argument beside an array of bytes is an offset or a length."""
    for wrapper in wrappers:
        if len(wrapper.call.arguments) > 1 and site.analysis.inference.is_a(wrapper.match.data, "byte[]"):
            raise Declined("hand the parser the part of the text that these bytes stand for")


def prove_unasked(wrapper: Site) -> None:
    """A wrapper that is about to hold text in place of bytes may be configured, but not asked for what it holds."""
    for use in ends.results(wrapper, VALUE).ends:
        call = use.user
        if isinstance(call, Call) and call.receiver is use.step.node and not call.operands:
            raise Declined(f"hand the parser the text itself, and decide what `{call.name}` should then give")


def prove_unchanged(site: Site, text: Node, later: Call, removed: list[Statement]) -> None:
    """The text is about to be read at a later call, in place of where it stands."""
    text, variables = unwrapped(text), site.analysis.variables
    if later.holds(text) or isinstance(text, Constant):
        return
    is_near = text.scope.function is later.scope.function and text.scope.loop is later.scope.loop
    if not isinstance(text, Name) or not is_near or variables.named(text.name, later) is not variables.of(text):
        raise Declined(_KEEP_IT)
    variable = variables.of(text)
    writes = variables.writes(variable) if variable else []
    if any(_may_come_between(write, text, later) for write in writes if write.scope.function is text.scope.function):
        raise Declined(_KEEP_IT)
    is_own = variable and variable.kind != "field" and variable.scope.function is text.scope.function
    is_own = is_own and all(write.scope.function is text.scope.function for write in writes)
    is_constant = site.analysis.inference.is_a(text, "String") or not site.analysis.inference.is_a(text, "CharSequence")
    is_final = variable and "final" in variable.modifiers
    if not ((is_own or is_final) and is_constant) and _anything_runs_between(text, later, removed):
        raise Declined(_KEEP_IT)


def _may_come_between(write: Assign, first: Node, last: Node) -> bool:
    return first.start < write.end and write.start < last.end and not write.holds(last) and may_follow(write, last)


def _anything_runs_between(first: Node, last: Call, removed: list[Statement]) -> bool:
    block = next(block for block in first.scope.enclosing() if block.holds(last))
    block.open()
    start, end = (bisect_left(block.statements, node.start, key=by_start) for node in (first, last))
    statements = block.statements[max(start - 1, 0) : end]
    nodes = (node for statement in statements for node in walk(statement) if isinstance(node, Call | Assign))
    between = (node for node in nodes if first.end <= node.end <= last.start)
    return any(not any(statement.holds(node) for statement in removed) for node in between)
