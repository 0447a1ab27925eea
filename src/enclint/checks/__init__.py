"""One module a rule, named after it. A check says what it looks at, and the prefilter's words follow from that."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from enclint import rulebook
from enclint.analysis.context import Analysis
from enclint.analysis.site import Site
from enclint.catalog.entries import Row
from enclint.editing import Editor
from enclint.findings import Confidence, Severity
from enclint.settings import Settings
from enclint.syntax import Call, Constant, Node


class Report(NamedTuple):
    severity: Severity
    confidence: Confidence
    message: str
    at: Node
    label: str
    repair: Callable[[Editor], str] | str
    """Makes the fix and returns its title, or raises `Declined`. A string is advice where no fix exists."""
    related: Sequence[tuple[Node, str]] = ()
    replaces: Sequence[Call] | None = None
    """For a flow finding, the calls on its path, whose plain findings it stands for."""
    charsets: tuple[str, str] | None = None
    is_plain: bool = False
    """It says only that a charset is missing, so a flow finding at the same call stands for it."""


class LiteralSite(NamedTuple):
    analysis: Analysis
    settings: Settings
    literal: Constant


class Interest(NamedTuple):
    """The calls that have one of some roles, give or take one of some things, or name a charset."""

    roles: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()
    takes: frozenset[str] = frozenset()
    naming_a_charset: bool = False

    def with_other(self, other: "Interest") -> "Interest":
        is_naming = self.naming_a_charset or other.naming_a_charset
        return Interest(self.roles | other.roles, self.gives | other.gives, self.takes | other.takes, is_naming)

    def may_want(self, row: Row) -> bool:
        """Whether a call of a catalog entry can be among them."""
        role, keys = row.keys.get("role"), row.keys
        return (
            role in self.roles
            or (role == "open" and ("decode" in self.roles or "write" in self.roles))
            or keys.get("gives") in self.gives
            or not self.takes.isdisjoint(keys.get("takes", ()))
            or (self.naming_a_charset and "@" in row.signature.replace("@ContentType", ""))
        )

    def wants(self, site: Site) -> bool:
        is_named = site.match.charset and site.api.charset_form != "ContentType"
        return bool(
            site.role in self.roles
            or site.api.gives in self.gives
            or any(taken in self.takes for taken, _ in site.api.takes)
            or (self.naming_a_charset and site.role and is_named)
        )


class CallCheck(NamedTuple):
    run: Callable[[Site], Iterable[Report]]
    interest: Interest
    outside_tests: bool = False


class LiteralCheck(NamedTuple):
    run: Callable[[LiteralSite], Iterable[Report]]
    pattern: str
    words: tuple[str, ...]
    beyond_ascii: bool
    outside_tests: bool = False


Check = TypeVar("Check", CallCheck, LiteralCheck)


def outside_tests(check: Check) -> Check:
    """A test knows the input that it gives its own code, so there this check gives only `possible` warnings."""
    return check._replace(outside_tests=True)


def at_calls(
    *roles: str, gives: tuple[str, ...] = (), takes: tuple[str, ...] = (), naming_a_charset: bool = False
) -> Callable[[Callable[[Site], Iterable[Report]]], CallCheck]:
    """Makes a check of the calls of such an `Interest`."""
    return lambda run: CallCheck(run, Interest(frozenset(roles), frozenset(gives), frozenset(takes), naming_a_charset))


def at_literals(
    pattern: str, *, words: tuple[str, ...], beyond_ascii: bool = False
) -> Callable[[Callable[[LiteralSite], Iterable[Report]]], LiteralCheck]:
    """Makes a check of the literals whose source has a pattern.

    It is sought in files with one of some words, in any case, and perhaps in all that are not ASCII.
    """
    return lambda run: LiteralCheck(run, pattern, words, beyond_ascii)


@cache
def all_checks() -> list[tuple[str, CallCheck | LiteralCheck]]:
    modules = {rule: import_module(f"{__name__}.{rule.replace('-', '_')}") for rule in rulebook.checked()}
    return [
        (rule, check)
        for rule, module in modules.items()
        for check in vars(module).values()
        if isinstance(check, CallCheck | LiteralCheck)
    ]
