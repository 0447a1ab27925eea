"""Spells one call with a charset, in a form that compiles. `pinning.py` decides whether it should have one."""

import re

from enclint.analysis.site import Site
from enclint.catalog.entries import Rewrite, version
from enclint.editing import Declined, Editor, Piece
from enclint.fixes import compiling, retyping, templates
from enclint.fixes.conversions import Conversion
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Constant, Keyword, Name, Node, is_primary, unwrapped


def prove_possible(site: Site, editor: Editor) -> None:
    api, match = site.api, site.match
    if match.override:
        owner = match.override.owner.name if match.override.owner else ""
        raise Declined(f"pass the charset inside {owner}.{match.override.name}, which cures every call of it")
    if match.confidence == "possible" or not (match.settled or any(item.name for item in api.parameters)):
        raise Declined("declare the types in this call, so that the right overload is known; or pass the charset")
    if not editor.allows(version(api.since)):
        raise Declined(f"it takes a charset only from version {api.since}, and the project supports older ones")


def rewrite(conversion: Conversion, editor: Editor, charset: Choice) -> None:
    site, at = conversion
    if conversion.is_implicit:
        pieces = templates.fill(site, editor, site.api.fix[0].to, charset, {"this": editor.operand(at)})
        editor.rewrite(at.start, at.end, pieces)
    elif site.match.charset and site.api.charset_form != "ContentType":
        _replace_charset(site, editor, site.match.charset, charset)
    elif site.match.charset and not site.api.fix:
        _extend_content_type(site, editor, site.match.charset, charset)
    else:
        _rewrite(site, editor, _choose(site, editor), charset)


def _replace_charset(site: Site, editor: Editor, argument: Node, charset: Choice) -> None:
    """The new argument has the old one's form, so that the overload and its exceptions stay."""
    form = site.api.parameters[site.api.charset_index].charset
    inference = site.analysis.inference
    if site.unpinned and site.analysis.variables.of(argument):
        editor.risks.append(f"the call no longer follows `{site.unit.text(argument)}`")
    if form == "Optional":
        optional = editor.type_name("java.util.Optional", site.call)
        editor.replace(argument.start, argument.end, f"{optional}.of({charset.spell(editor, True, site.call)})")
        return
    was_name = inference.is_a(argument, "Text") or isinstance(argument, Constant)
    if form == "Either" and not was_name and not inference.is_a(argument, "Charset"):
        raise Declined("pass the same charset at both ends")
    as_object = form == "Charset" or (form == "Either" and not was_name)
    if charset.code and form == "Either" and not compiling.caught_io_exceptions(site, site.call):
        as_object = as_object or _takes_an_object(site)
    editor.replace(argument.start, argument.end, charset.spell(editor, as_object, site.call))


def _extend_content_type(site: Site, editor: Editor, argument: Node, charset: Choice) -> None:
    is_plain = isinstance(argument, Constant) and re.fullmatch(
        r"""(["'])[\w.+-]+/[\w.+-]+\1""", site.unit.text(argument)
    )
    if not is_plain or not charset.name:
        raise Declined(site.api.note or "name the charset in the content type")
    editor.insert(argument.end - 1, f"; charset={charset.name}")
    editor.risks.append("the content type changes")


def _takes_an_object(site: Site) -> bool:
    """Some overloads with a Charset came later than those with a name, or throw more."""
    return not site.api.fix


def _choose(site: Site, editor: Editor) -> Rewrite:
    api, call = site.api, site.call
    form = api.parameters[api.charset_index].charset if api.charset_index >= 0 else ""
    if form == "Either" and not site.language.checks_exceptions:
        # Without checked exceptions the overload that takes a name, which has always been there, costs nothing.
        return Rewrite(unsafe=api.fix[0].unsafe if api.fix else "")
    for option in api.fix or ([Rewrite()] if form else []):
        fits = len(call.arguments) <= option.most_arguments and editor.allows(version(option.since))
        fits = fits and (not option.throws or bool(option.helper) or compiling.handles(site, option.throws))
        fits = fits and not (option.drops and compiling.caught_io_exceptions(site, call))
        if fits and (not option.unused or _may_lose_result(site, editor)):
            return option
    raise Declined(api.note or "pass the charset; no rewrite keeps this call's exceptions, type and result")


def _may_lose_result(site: Site, editor: Editor) -> bool:
    risks, call = list(editor.risks), site.call
    if call.receiver and not is_primary(call.receiver):
        return False
    unused = compiling.is_unused(site, editor, call)
    # Where the result may matter, a later form that keeps it is the better one.
    if unused and editor.risks != risks and not site.api.fix[-1].unused and _is_text(site, call.arguments[-1]):
        editor.risks[:] = risks
        return False
    return unused


def _is_text(site: Site, node: Node) -> bool:
    inference = site.analysis.inference
    return bool(inference.classes.is_any(inference.type_of(node), ("Text", "Writable", "int")))


def _rewrite(site: Site, editor: Editor, option: Rewrite, charset: Choice) -> None:
    call = site.call
    if option.unsafe:
        editor.risks.append(option.unsafe)
    if call.form == "reference":
        _as_lambda(site, editor, option, charset)
        return
    if option.becomes:
        retyping.change_type(site, editor, option.becomes)
    if option.throws and not compiling.handles(site, option.throws):
        name = _add_helper(site, editor, option, charset)
        editor.replace(call.start, call.name_end, name)
    elif option.keyword:
        _call_builtin(site, editor, option, charset)
    elif option.to:
        for link in _chain(site, editor, option):
            if ":bytes" in option.to and link.call.form == "operator" and not _is_text(site, link.call.arguments[0]):
                raise Declined("write through a Writer with a charset; this operand may not be text")
            templates.apply(link, editor, option.to, charset)
    else:
        _insert(site, editor, charset)


def _chain(site: Site, editor: Editor, option: Rewrite) -> list[Site]:
    """`stream << a << b` writes `b` through the Writer that the first `<<` returns, so all links change."""
    links, call = [site], site.call
    if not option.chain:
        return links
    while isinstance(call.parent, Call) and call.parent.name == call.name and call.parent.receiver is call:
        call = call.parent
        links.append(site._replace(call=call, match=site.match._replace(call=call)))
    if not compiling.is_unused(site, editor, call):
        raise Declined("use newWriter with a charset; this `<<` returns a Writer that is used")
    return links


def _insert(site: Site, editor: Editor, charset: Choice) -> None:
    api, call = site.api, site.call
    parameter = api.parameters[api.charset_index]
    if call.assignment and not compiling.is_unused(site, editor, call.assignment):
        raise Declined("call the setter with a charset; this assignment's value is used, and the setter has none")
    if any(option.named for option in api.fix) and (first := call.arguments[0]) and not isinstance(first, Keyword):
        if not site.analysis.inference.is_a(first, "Text"):
            raise Declined("pass the encoding by name")
        editor.insert(first.start, f"{api.parameters[0].name}: ")
    if call.assignment and not _is_surely(site, call.assignment.value, "String"):
        editor.set_as_text(call, _spell(site, editor, charset))
    else:
        editor.pass_argument(call, api.charset_index, parameter.name, _spell(site, editor, charset))


def _is_surely(site: Site, node: Node, name: str) -> bool:
    type = site.analysis.inference.type_of(node)
    return bool(type and type.sure and site.analysis.classes.is_a(type, name))


def _spell(site: Site, editor: Editor, charset: Choice) -> str:
    form = site.api.parameters[site.api.charset_index].charset
    prefers_object = site.language.checks_exceptions or (bool(charset.code) and _takes_an_object(site))
    return charset.spell(editor, form == "Charset" or (form == "Either" and prefers_object), site.call)


def _call_builtin(site: Site, editor: Editor, option: Rewrite, charset: Choice) -> None:
    """`codecs.open` without an encoding is the built-in `open`; with one it would stop translating newlines."""
    call, name = site.call, option.to.partition("{")[0]
    if any(isinstance(item, Keyword) and item.name == "errors" for item in call.arguments):
        editor.risks.append("`errors` had no effect without an encoding, and now has")
    shadowed = site.analysis.variables.named(name, call)
    if (
        shadowed
        or name in site.unit.functions
        or any(getattr(item, "name", "") == "filename" and isinstance(item, Keyword) for item in call.arguments)
    ):
        raise Declined(f"use the built-in {name} with an encoding")
    editor.replace(call.start, call.name_end, name)
    _insert(site, editor, charset)


def _add_helper(site: Site, editor: Editor, option: Rewrite, charset: Choice) -> str:
    """Adds a method that absorbs the checked exception, and returns its name."""
    call = site.call
    if call.name == "super" or (call.parens and call.end > call.parens[1] + 1):
        raise Declined(f"pass the charset's name and handle {option.throws}, or set java-release to 10 or later")
    signature = editor.spelled(templates.fill(site, editor, option.helper, charset))
    head, _, rest = signature.partition("(")
    compiling.prove_free(site, head.split()[-1])
    names = [parameter.split()[-1] for parameter in rest.partition(")")[0].split(",")]
    given = {str(index): list[Piece]([name]) for index, name in enumerate(names)} | {
        "callee": list[Piece]([_callee(site, editor)])
    }
    body = editor.spelled(templates.fill(site, editor, option.to, charset, given))
    editor.add_helper(signature, body, editor.type_name(site.analysis.catalog.qualified(option.throws), call), call)
    return head.split()[-1]


def _callee(site: Site, editor: Editor) -> str:
    owner = editor.type_name(site.api.owner, site.call)
    return f"new {owner}" if site.api.name == "new" else f"{owner}.{site.api.name}"


def _as_lambda(site: Site, editor: Editor, option: Rewrite, charset: Choice) -> None:
    api, call, analysis = site.api, site.call, site.analysis
    owner = analysis.inference.type_of(call.receiver)
    bound = call.receiver and not (owner and owner.static)
    # A reference evaluates its receiver once, and now; a lambda does so at each call.
    receiver = unwrapped(call.receiver) if call.receiver else None
    if option.becomes or (bound and not (isinstance(receiver, Name) and analysis.variables.never_changes(receiver))):
        raise Declined("replace the method reference by a lambda that passes the charset")
    takes_receiver = not bound and not api.static and api.name != "new"

    def body(names: list[str]) -> str:
        this = names.pop(0) if takes_receiver else editor.unit.text(receiver) if receiver else ""
        callee = f"{this}.{api.name}" if this else _callee(site, editor)
        if option.throws:
            return f"{_add_helper(site, editor, option, charset)}({', '.join(names)})"
        if not option.to:
            names.insert(api.charset_index, _spell(site, editor, charset))
            return f"{callee}({', '.join(names)})"
        given = {str(index): name for index, name in enumerate(names)} | {"this": this, "callee": callee}
        return editor.spelled(templates.fill(site, editor, option.to, charset, {k: [v] for k, v in given.items()}))

    editor.as_lambda(call, len(site.match.bound) + takes_receiver, body)
