"""The charset that readers of some output are told to expect: by an XML declaration, a meta tag or a Content-Type."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import TEXT, VALUE, Step, Use
from enclint.analysis.values import Charset, constant_charset
from enclint.catalog.effects import without_items
from enclint.syntax import Assign, Call, Constant, Function, Group, Keyword, Node, Statement, walk

_CONTENT_TYPE = r"(?i)\A[\w.+-]+/[\w.+-]+; ?charset=([\w.:-]+)"
_BARE_TEXT_TYPE = r"""text/(?:plain|html|csv)["']"""
_OPEN_DECLARATION = r"""(?i)(?:<\?xml\b[^<>]*\bencoding|<meta\b[^<>]*\bcharset)=["']?\Z"""
_PART_OF_A_DECLARATION = r"(?i)encoding|charset|\?xml|utf-?(8|16)|8859"
_LONGEST_DECLARATION = 200


def declared_for(site: Site) -> Charset | None:
    in_text = declared_in(site.analysis, site.text) if site.text else None
    return in_text or _written_through(site) or _sent_with(site)


def declared_in(analysis: Analysis, text: Node) -> Charset | None:
    """The charset that a text names in its XML declaration or meta tag."""
    return _in_pieces(analysis, analysis.flow.backward([Point(text)], TEXT).ends)


def is_undeclared_markup(start: str | Node | None) -> bool:
    """Whether a text's first piece shows that it has no XML declaration that is still open, so that UTF-8 holds."""
    return isinstance(start, str) and start.lstrip().startswith("<") and ("?>" in start or "<?" not in start)


def _in_pieces(analysis: Analysis, uses: Iterable[Use]) -> Charset | None:
    text, literals, made = "", list[tuple[int, Node]](), None
    for use in uses:
        if not use.is_origin or use.step.inlet or (use.match and use.match.api.gives == "buffer"):
            continue
        node = use.step.node
        if (literal := analysis.values.literal(node)) is not None:
            if re.search(_PART_OF_A_DECLARATION, literal) and _is_replaced(analysis, use.step):
                return None
            literals.append((len(text), node))
            text += literal
        elif not text and (declared := _declared_by(analysis, node)):
            made, text = declared, "\0"
        elif re.search(_OPEN_DECLARATION, text[-_LONGEST_DECLARATION:]):
            return Charset("unknown", "", node)  # The name is filled in at run time.
        else:
            text += "\0"
    if made or not (found := charsets.declared_in(text)):
        return made
    # Code that has two declarations to choose from most likely chooses its charset with them.
    names = filter(None, (charsets.declared_in(piece) for piece in re.split(r"(?=<)", text)))
    if len(set(map(charsets.canonical, names))) > 1:
        return None
    name_at = text.find(found, max(text.lower().find("encoding"), text.lower().find("charset"), 0))
    return constant_charset(found, next((node for start, node in reversed(literals) if start <= name_at), None))


def _is_replaced(analysis: Analysis, step: Step) -> bool:
    """Whether a literal is what `replace` looks for, and so is taken out of the text."""
    calls = ((node, analysis.inference.match(node.parent)) for node in step.path())
    return any(
        match and match.api.name.startswith("replace") and match.call.arguments[:1] == [node] for node, match in calls
    )


def _declared_by(analysis: Analysis, node: Node) -> Charset | None:
    """Some serialisers write a declaration of their own into the text."""
    inference = analysis.inference
    match = inference.match(node)
    if match and inference.role(node) == "declare" and match.api.default:
        return constant_charset(match.api.default, node)
    is_shown = match and match.api.role == "decode" and not analysis.role_of(match)
    type = inference.type_of(match.data if match and is_shown else node)
    name = analysis.catalog.facts["declares"].get(type.name) if type else None
    return constant_charset(name, node) if name else None


def _written_through(site: Site) -> Charset | None:
    if site.role != "write" or site.api.returns in ("void", "this") or site.text:
        return None
    uses = ends.text_encoded(site).ends
    for use in uses:
        if use.step.inlet and use.match and use.match.api.role in ("declare", "serialise"):
            declaring = site_at(site, use)
            return declaring.charset._replace(node=use.user) if declaring else None
    return _in_pieces(site.analysis, uses)


def _sent_with(site: Site) -> Charset | None:
    """The one Content-Type header that the same function sets, if this call makes the body."""
    header = content_type_in(site.analysis, site.call.scope.function)
    return header if header and any(map(_sends, ends.bytes_made(site).ends)) else None


def _sends(use: Use) -> bool:
    if without_items(use.step.layers):
        return False
    if use.step.inlet:
        return bool(use.is_origin and use.match and use.match.api.gives == "connection")
    if isinstance(argument := use.step.node.parent, Keyword):
        return argument.name in ("data", "body", "content")
    return isinstance(use.user, Statement) or use.takes("body")


def content_type_in(analysis: Analysis, function: Function | None) -> Charset | None:
    """The charset in the one Content-Type header that a function sets."""

    def search() -> Charset | None:
        assert function
        named = [
            constant_charset(found[1], literal)
            for literal in _content_types(analysis, function, "(?i)charset=")
            if (found := re.search(_CONTENT_TYPE, literal.value))
        ]
        return named[0] if len(named) == 1 and named[0].name else None

    return function.unit.once(("content type", function), search) if function else None


def bare_content_type(site: Site) -> Constant | None:
    """One for text that names no charset, if this call makes the body. Its readers then guess."""

    def search(function: Function) -> Constant | None:
        literal = next(_content_types(site.analysis, function, _BARE_TEXT_TYPE), None)
        others = (node for node in walk(function) if node is not literal.parent) if literal else ()
        return None if any(site.analysis.inference.role(node) == "configure" for node in others) else literal

    function = site.call.scope.function
    literal = site.unit.once(("bare content type", function), partial(search, function)) if function else None
    return literal if literal and any(map(_sends, ends.bytes_made(site).ends)) else None


def _content_types(analysis: Analysis, function: Function, pattern: str) -> Iterator[Constant]:
    """Those that a function sets, and whose source has a pattern."""
    unit = function.unit
    found = re.compile(pattern).finditer(unit.source.text, function.start, function.end)
    literals = filter(None, (unit.literal_at(word.start()) for word in found))
    return (literal for literal in literals if _is_content_type(analysis, literal))


def _is_content_type(analysis: Analysis, literal: Constant) -> bool:
    trail = analysis.flow.forward([Point(literal)], VALUE)
    steps = (*trail.steps, *(use.step for use in trail.ends))
    names = [name for step in steps for name in header_names(analysis, step.node)]
    names += [use.user.name.removeprefix("set") for use in trail.ends if isinstance(use.user, Call)]
    return any(re.sub("[-_]", "", name).lower() == "contenttype" for name in names)


def header_names(analysis: Analysis, value: Node) -> list[str]:
    """The names that a value is stored under: its key or keyword, or the argument or item just before it."""
    holder, key = value.parent, None
    if isinstance(holder, Keyword):
        return [holder.name]
    if isinstance(holder, Assign) and isinstance(holder.target, Group) and holder.target.kind == "element":
        key = holder.target.parts[-1]
    siblings = holder.arguments if isinstance(holder, Call) else holder.parts if isinstance(holder, Group) else []
    if siblings[1:2] == [value] and not (isinstance(holder, Group) and holder.kind != "list"):
        key = siblings[0]
    return (analysis.values.strings(key) if key else None) or []
