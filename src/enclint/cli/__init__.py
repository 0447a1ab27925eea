"""The command line. A command's module is imported only when that command runs."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from enclint import __version__
from enclint.source import Refusal
from enclint.terminal import printable

_MODULES = {
    "check": "check",
    "rules": "rules",
    "explain": "rules",
    "chain": "chain",
    "diagnose": "diagnose",
    "replay": "replay",
    "lsp": "lsp",
}
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULES.get(cmd_name)
        return getattr(import_module(f"{__name__}.{module}"), cmd_name) if module else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        explicit = args[0] in (*_MODULES, "-h", "--help", "--version") if args else ctx.resilient_parsing
        return super().parse_args(ctx, args if explicit else ["check", *args])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="enclint %(version)s")
def main() -> None:
    """Find and fix character-encoding bugs in Groovy, Java and Python source.

    Without a command, enclint runs `check`, as in `enclint --fix lib/java/groovy`.
    See `enclint check --help` for its options.
    """


def complain(message: str) -> None:
    sys.stderr.write(f"enclint: {printable(message)}\n")


def complain_of(problems: Iterable[tuple[str, str]]) -> None:
    for path, message in problems:
        complain(f"{path}: {message}")


def print_lines(lines: Iterable[str]) -> None:
    """GitHub Actions would run a line that starts with `::` as a command, so there a colon is spelled out."""
    for line in lines:
        is_command = line.lstrip().startswith("::")
        sys.stdout.write((line.replace(":", "\\x3a", 1) if is_command else line) + "\n")


def _status() -> int:
    try:
        status = main(prog_name="enclint", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        complain(" ".join(error.format_message().split()))
    except Refusal as refusal:
        complain(str(refusal))
    except (click.Abort, KeyboardInterrupt):
        complain("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror}")
    else:
        return int(status or 0)
    return 2


def _replace_closed_streams() -> None:
    """Python gives None for a closed stream. Opened the wrong way round, the null device fails as a closed one does."""
    for name, flags, mode in (("stdin", os.O_WRONLY, "r"), ("stdout", os.O_RDONLY, "w"), ("stderr", os.O_WRONLY, "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))


def run() -> NoReturn:
    _replace_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = _status()
    with suppress(OSError):
        sys.stderr.flush()
    # Freeing every syntax tree one object at a time would only delay the exit.
    os._exit(status)
