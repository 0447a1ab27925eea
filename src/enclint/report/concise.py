"""One line a finding, as editors and grep expect."""

from collections.abc import Iterator

from enclint.findings import Finding
from enclint.report import Run, text


def render(run: Run, colour: bool) -> str:
    return "".join(f"{line(item, colour)}\n" for item in run.findings) + text.summary(run)


def line(item: Finding, colour: bool = False) -> str:
    return f"{text.location(item.place)}: {text.heading(item, colour)}"


def first_lines(findings: list[Finding], most: int) -> Iterator[str]:
    """For a command that lists findings as part of its own report."""
    yield from map(line, findings[:most])
    if len(findings) > most:
        yield f"and {len(findings) - most} more; --format json lists all"
