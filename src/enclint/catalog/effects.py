"""What a call does with values. Catalog entries and the summaries of a project's functions both say it this way."""

import re
from typing import NamedTuple

from enclint.source import Refusal

Place = int | str
"""A parameter by its index or its name, or one of the next five."""
RECEIVER, RESULT, CLOSURE, EACH_ARGUMENT = "this", "result", "closure", "each"
SECOND = "second"
"""The second parameter of a closure."""
Layers = tuple[str, ...]
"""What is put around a value (`+gzip`) or taken off it (`-gzip`), in order."""
SAME, WRAP, PASS, EDIT, PART, ENCODE, DECODE = "same", "wrap", "pass", "edit", "part", "encode", "decode"
ALIASES = frozenset({SAME, WRAP})
"""The two ends share their content, so that what is put into the target arrives in the source."""
_MOST_LAYERS = 5
_ROW = r"(?:(same|wrap|pass|edit|part)|(pack|unpack) (\w+)) (\w+) -> (\w+)"


class Effect(NamedTuple):
    """A value goes from one place to another.

    From the `result` it is what is put into the result; to the receiver or a parameter, it is put into that.
    """

    kind: str
    source: Place
    target: Place
    layers: Layers = ()


def read_effect(row: str) -> Effect:
    if not (found := re.fullmatch(_ROW, row)):
        raise Refusal(f"'{row}' is not an effect such as 'pass 0 -> result' or 'pack base64 this -> result'")
    kind, packing, layer, *places = found.groups()
    source, target = (int(place) if place.isdigit() else place for place in places)
    return Effect(kind or PASS, source, target, (("+" if packing == "pack" else "-") + layer,) if packing else ())


def reversed_layers(layers: Layers) -> Layers:
    return tuple(("-" if layer[0] == "+" else "+") + layer[1:] for layer in reversed(layers))


def combined(first: Layers, second: Layers) -> Layers | None:
    """One after the other. None if the second takes off another layer than the first put on."""
    for layer in second:
        if first and first[-1][0] != layer[0] and _same_layer(first[-1][1:], layer[1:]):
            first = first[:-1]
        elif (first and first[-1][0] == "+" and layer[0] == "-") or len(first) == _MOST_LAYERS:
            return None
        else:
            first = (*first, layer)
    return first


def without_items(layers: Layers) -> Layers:
    return tuple(layer for layer in layers if not layer.startswith("item", 1))


def _same_layer(first: str, second: str) -> bool:
    """An item may have a key, as in `item name`. One without a key may be any."""
    return first == second or ("item" in (first, second) and first.startswith("item") and second.startswith("item"))
