"""For people: each finding with its source lines, every step labelled."""

from itertools import groupby

from click import style

from enclint.findings import Finding, Place
from enclint.report import Run
from enclint.terminal import counted, printable

_COLOURS = {"error": "red", "warning": "yellow"}


def paint(text: str, colour: str | None, enabled: bool) -> str:
    return style(text, fg=colour, bold=True) if enabled else text


def render(run: Run, colour: bool) -> str:
    return "".join(finding(item, colour) + "\n" for item in run.findings) + summary(run)


def location(place: Place) -> str:
    # At the start of a line, GitHub Actions would run `::error::` as a command.
    path = "./" + place.path if place.path.lstrip().startswith("::") else place.path
    return f"{printable(path)}:{place.line}:{place.column}"


def heading(item: Finding, colour: bool) -> str:
    doubt = "" if item.confidence == "certain" else f" ({item.confidence})"
    return (
        f"{paint(f'{item.severity}[{item.rule}]', _COLOURS[item.severity], colour)}{doubt}: {printable(item.message)}"
    )


def finding(item: Finding, colour: bool) -> str:
    def own_file_first(place: Place) -> tuple[bool, str, int, int]:
        return place.path != item.place.path, place.path, place.line, place.column

    places = sorted((item.place, *item.related), key=own_file_first)
    width = len(str(max(place.line for place in places)))
    margin, bar = " " * width, paint("|", "blue", colour)
    lines = [heading(item, colour)]
    for path, in_file in groupby(places, lambda place: place.path):
        previous, shown = 0, list(in_file)
        lines.append(
            f"{margin}{paint('-->', 'blue', colour)} {location(item.place if path == item.place.path else shown[0])}"
        )
        lines.append(f"{margin} {bar}")
        for (line, *_), on_line in groupby(shown, lambda place: (place.line, place.excerpt)):
            marked = list(on_line)
            if previous and line > previous + 1:
                lines.append(paint("...", "blue", colour))
            previous = line
            lines.append(f"{paint(str(line).rjust(width), 'blue', colour)} {bar} {_shown(marked[0].excerpt)}".rstrip())
            lines += [f"{margin} {bar} {_underline(place, item, colour)}" for place in marked]
    label = "help" if not item.fix else "fix" if item.fix.safe else "unsafe fix"
    lines.append(f"{margin} {paint('=', 'blue', colour)} {paint(label, None, colour)}: {printable(item.help)}")
    return "\n".join(lines) + "\n"


def _shown(code: str) -> str:
    return printable(code.replace("\t", "    "))


def _width(code: str) -> int:
    shown = _shown(code)
    if shown.isascii():
        return len(shown)
    from wcwidth import wcswidth

    return max(int(wcswidth(shown)), 0)


def _underline(place: Place, item: Finding, colour: bool) -> str:
    start = place.column - place.excerpt_column
    end = place.end_column - place.excerpt_column if place.end_line == place.line else len(place.excerpt)
    mark, shade = ("^", _COLOURS[item.severity]) if place is item.place else ("-", "blue")
    marks = mark * max(_width(place.excerpt[start:end]), 1)
    return " " * _width(place.excerpt[:start]) + paint(f"{marks} {printable(place.message)}", shade, colour)


def summary(run: Run) -> str:
    errors = sum(item.severity == "error" for item in run.findings)
    found = (
        f"{counted(errors, 'error')} and {counted(len(run.findings) - errors, 'warning')}"
        if run.findings
        else "no findings"
    )
    sentences = [f"Fixed {counted(run.count_fixed, 'finding')}."] if run.count_fixed else []
    if run.count_checked:
        sentences.append(f"Checked {counted(run.count_checked, 'file')}: {found}{' left' if run.count_fixed else ''}.")
    if run.count_accepted:
        sentences.append(f"The baseline holds {run.count_accepted} more.")
    if run.problems:
        sentences.append(
            f"{counted(len({problem.path for problem in run.problems}), 'path')} could not be done in full."
        )
    return "".join(f"{line}\n" for line in (" ".join(sentences), _offer(run.findings)) if line)


def _offer(findings: list[Finding]) -> str:
    fixes = [item.fix for item in findings if item.fix]
    count_safe = sum(fix.safe for fix in fixes)
    offers = [f"--fix would fix {count_safe}"] if count_safe else []
    if len(fixes) > count_safe:
        offers.append(f"--fix --unsafe-fixes would fix {len(fixes)}")
    return "; ".join(offers) + "." if offers else ""
