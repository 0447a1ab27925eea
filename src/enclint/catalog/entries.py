"""One API entry: its signature and what it does with charsets. docs/catalog.md describes each key."""

from typing import Any, NamedTuple

from enclint.catalog.effects import (
    CLOSURE,
    DECODE,
    EACH_ARGUMENT,
    EDIT,
    ENCODE,
    PASS,
    RECEIVER,
    RESULT,
    SAME,
    WRAP,
    Effect,
    Layers,
    Place,
    read_effect,
    reversed_layers,
)
from enclint.findings import Confidence

CONVERSIONS = frozenset({"encode", "decode", "write", "open"})
"""Roles that use the entry's `default` when no charset is passed."""
ROLES = CONVERSIONS | {
    *("detect", "parse", "serialise", "markup", "lossy"),
    *("name", "configure", "declare", "label"),
    *("wrap", "edit", "touch"),
}
OWN = "own"
"""As a `charset`: whichever the document at hand is in."""
ALWAYS = "always"
"""As `configurable`: the object converts later, so a charset that is set after the call counts too."""
_PRIMITIVES = frozenset({"boolean", "byte", "char", "int", "long"})
_FILES = frozenset({"File", "Path", "java.io.File", "java.nio.file.Path", "pathlib.Path"})


class Row(NamedTuple):
    """An entry as it is written. To read its signature costs time, so that waits until its name is met."""

    owner: str
    name: str
    signature: str
    keys: dict[str, Any]
    platform: str


class Parameter(NamedTuple):
    name: str
    """Empty for one that is positional and required."""
    types: tuple[str, ...]
    charset: str
    """How it takes a charset: `Charset`, `String`, `Either`, `Optional`, `ContentType`; empty if it takes none."""
    keyword_only: bool = False


class Rewrite(NamedTuple):
    """One way to pin the charset. Without `to`, it is passed where the signature has it."""

    to: str = ""
    since: str = ""
    throws: str = ""
    drops: str = ""
    becomes: str = ""
    helper: str = ""
    unsafe: str = ""
    unused: bool = False
    chain: bool = False
    keyword: bool = False
    named: bool = False
    most_arguments: int = 99


class Api(NamedTuple):
    owner: str
    name: str
    platform: str
    is_field: bool
    parameters: tuple[Parameter, ...]
    variadic: bool
    charset_index: int
    # The rest are the entry's keys. What it does:
    role: str = ""
    data: Place | None = None
    into: Place | None = None
    layer: Layers = ()
    effects: tuple[Effect, ...] = ()
    gives: str = ""
    takes: tuple[tuple[str, Place], ...] = ()
    default: str = ""
    charset: str = ""
    configurable: bool | str = False
    key: str = ""
    xml: bool = False
    also: tuple[str, ...] = ()
    # When it applies:
    static: bool = False
    extension: bool = False
    returns: str = ""
    yields: str = ""
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    mode: str = ""
    binary: bool = False
    since: str = ""
    needs: tuple[str, ...] = ()
    passive: bool = False
    confidence: Confidence = "certain"
    if_receiver_unknown: Confidence = "possible"
    if_argument_unknown: Confidence = "possible"
    # For fixes:
    console: bool | str = False
    bom: str = ""
    note: str = ""
    vouches: bool = False
    fix: tuple[Rewrite, ...] = ()
    text_form: str = ""
    in_place: bool = False
    still_throws: str = ""
    raw: str = ""
    told_by: str = ""
    tell: str = ""
    carrier: str = ""

    @property
    def charset_form(self) -> str:
        return self.parameters[self.charset_index].charset if self.charset_index >= 0 else ""

    def effects_as(self, role: str) -> list[Effect]:
        """Its own effects, and those that go with the role that it has in one call."""
        effects = [*self._of_role(role), *self.effects]
        if self.returns == "this" and not self.static:
            effects.append(Effect(SAME, RECEIVER, RESULT))
        if self.returns == "$result":
            effects.append(Effect(SAME, CLOSURE, RESULT))
        return effects

    def _of_role(self, role: str) -> list[Effect]:
        made, unpacked = CLOSURE if self.yields else RESULT, reversed_layers(self.layer)
        data, into = self.data, self.data if self.role == "open" else self.into
        if role == "edit":
            operands: list[Place] = [EACH_ARGUMENT] if self.static or self.name == "new" else [RECEIVER, EACH_ARGUMENT]
            return [Effect(EDIT, place, RESULT if into is None else into) for place in operands if place != into]
        if role == "write" and into is not None:
            return [Effect(ENCODE, made if data is None or data == into else data, into, self.layer)]
        if data is None:
            return []
        if role == "wrap" and self.into is not None:
            return [Effect(PASS, data, self.into, self.layer)]
        if not role and self.role == "encode" and self.when:
            return [Effect(PASS, data, made)]  # Without its charset, `bytes(x)` copies.
        if role in (WRAP, DECODE):
            return [Effect(role, data, made, unpacked)]
        return [Effect(ENCODE, data, made, self.layer)] if role == "encode" and self.charset != OWN else []


KEYS = Api._fields[Api._fields.index("role") :]


def version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split("."))) if text else ()


def read_entry(row: Row) -> Api:
    parameters, variadic = _read_signature(row.signature)
    keys: dict[str, Any] = dict(row.keys)
    keys.update((key, tuple(row.keys[key])) for key in ("needs", "when", "unless", "also") if key in row.keys)
    keys["fix"] = tuple(Rewrite(**option) for option in keys.get("fix", ()))
    keys["effects"] = tuple(map(read_effect, keys.get("effects", ())))
    keys["takes"] = tuple(keys.get("takes", {}).items())
    role = keys.get("role", "")
    takes_subject = row.name == "new" or keys.get("static") or role in ("parse", "detect")
    subject = (0 if parameters and not parameters[0].charset else None) if takes_subject else RECEIVER
    subject_key = "into" if role == "write" else "data"
    if (subject := keys.setdefault(subject_key, subject)) == "":
        subject = keys[subject_key] = None
    if "layer" in keys:
        keys["layer"] = tuple("+" + layer for layer in keys["layer"].split())
    elif _is_a_file(row.owner, parameters, keys.get("into", subject)):
        keys["layer"] = ("+file",)
    charset_index = next((index for index, parameter in enumerate(parameters) if parameter.charset), -1)
    return Api(row.owner, row.name, row.platform, not row.signature, parameters, variadic, charset_index, **keys)


def _is_a_file(owner: str, parameters: tuple[Parameter, ...], place: Place | None) -> bool:
    types = parameters[place].types if isinstance(place, int) and place < len(parameters) else ()
    return owner in _FILES if place == RECEIVER else bool(types) and types[0] in _FILES


def _read_signature(signature: str) -> tuple[tuple[Parameter, ...], bool]:
    """Reads `(File|String, @Charset, ...)` or `(file, mode, *, @encoding)`."""
    parameters, variadic, keyword_only = [], False, False
    for word in signature.strip("()").replace(",", " ").split():
        bare = word.lstrip("@")
        if word in ("...", "*"):
            variadic, keyword_only = variadic or word == "...", keyword_only or word == "*"
        elif bare[0].islower() and bare.isidentifier() and bare not in _PRIMITIVES:
            parameters.append(Parameter(bare, (), "String" if word != bare else "", keyword_only))
        else:
            parameters.append(Parameter("", (), bare) if word != bare else Parameter("", tuple(word.split("|")), ""))
    return tuple(parameters), variadic
