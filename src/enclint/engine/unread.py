"""Tells when a file may hold a call that was not read, so that it is never called clean."""

import re

from enclint.analysis import flow
from enclint.analysis.inference import Inference
from enclint.engine.prefilter import Hits
from enclint.findings import Problem
from enclint.syntax import Call, Name, Unit


def problems(inference: Inference, unit: Unit, hits: Hits, seems_clean: bool) -> list[Problem]:
    for offset in hits.calls:
        _look_for_errors(inference, unit, offset)
    reason = _escaped_code(unit, hits) or _syntax_error(unit, hits)
    if not reason and seems_clean and flow.has_run_out(unit):
        reason = "not fully checked: too many of its conversions share their data to follow them all; split it"
    return [Problem(unit.source.path, reason)] if reason else []


def _look_for_errors(inference: Inference, unit: Unit, offset: int) -> None:
    """Has the code parsed that may be the reason why a hit came to nothing."""
    call = unit.nodes.get(offset)
    if not isinstance(call, Call):
        unit.prose_at(offset)  # This finds a string that runs on past its line.
    elif (match := inference.match(call)) and match.confidence == "possible":
        # A faulty declaration is not found by its name.
        for operand in (call.receiver, *call.arguments):
            is_bare = isinstance(operand, Name) or (isinstance(operand, Call) and not operand.receiver)
            if is_bare and isinstance(operand, Name | Call) and not inference.target(operand).declaration:
                unit.open_word(operand.name, unit)


def _escaped_code(unit: Unit, hits: Hits) -> str:
    for offset in hits.escapes:
        if not unit.prose_at(offset) and not unit.literal_at(offset):
            return (
                f"not fully checked: {_place(unit, offset)} spells code with a \\u escape; write the character itself"
            )
    return ""


def _syntax_error(unit: Unit, hits: Hits) -> str:
    """An error can hide a call, its types or its flow from anywhere in the file."""
    if not (unit.errors and any(hits)):
        return ""
    reason = f"not fully checked: a syntax error at {_place(unit, min(unit.errors)[0])}"
    if re.search("[\udc80-\udcff]", unit.source.text):
        return f"{reason}; the file is not valid {unit.source.encoding}, so set source-encoding"
    return reason


def _place(unit: Unit, offset: int) -> str:
    return "line {}, column {}".format(*unit.source.position(offset))
