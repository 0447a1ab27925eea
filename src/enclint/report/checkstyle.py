"""Checkstyle's XML, which Jenkins and many review tools read."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from enclint.report import Run
from enclint.terminal import printable

_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def _legal(text: str) -> str:
    return re.sub(_NOT_IN_XML, lambda found: printable(found[0]), text)


def render(run: Run, colour: bool) -> str:
    rows = [
        (item.place.path, item.place.line, item.place.column, item.severity, item.message, item.rule)
        for item in run.findings
    ]
    rows += [(path, 1, 1, "error", message, "not-checked") for path, message in run.problems]
    root, files = Element("checkstyle", version="4.3"), dict[str, Element]()
    for path, line, column, severity, message, rule in rows:
        if path not in files:
            files[path] = SubElement(root, "file", name=_legal(path))
        attributes = {"line": str(line), "column": str(column), "severity": severity, "message": _legal(message)}
        SubElement(files[path], "error", attributes, source=f"enclint.{rule}")
    indent(root)
    # ASCII with character references is right on any console, and is UTF-8 too.
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + str(tostring(root, "us-ascii"), "ascii") + "\n"
