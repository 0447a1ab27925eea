"""Loads `rules/apis`, and the catalogs that a team adds. An entry is read in full when its name is first met."""

import json
import os
from collections.abc import Iterator
from functools import cache
from typing import Any

from enclint import rulebook
from enclint.catalog.entries import Api, Row, read_entry
from enclint.source import Refusal

UNKNOWN = "?"
_PLATFORMS = ("java", "groovy", "python")
_INHERITED = ("static", "extension", "needs")
_TYPE_KEYS = ("extends", "returns", "yields", "ignores", "constants", "evidence", "functional", "script", "declares")


class Catalog:
    def __init__(self) -> None:
        self.supertypes: dict[str, list[str]] = {}
        self.facts: dict[str, dict[str, Any]] = {key: {} for key in (*_TYPE_KEYS, *_INHERITED)}
        """For each key of a type's table, its value by type. `returns` and `yields` list one table a file."""
        self.suffixes: dict[str, str] = {}
        self.parameters: dict[str, str] = {}
        self.test_frameworks: list[str] = []
        self.raw: dict[str, list[Row]] = {}
        self._read: dict[str, dict[str, list[Api]]] = {}
        self._members: dict[tuple[str, str], dict[str, str]] = {}
        self._by_simple_name: dict[str, list[str]] = {}

    def add(self, tables: dict[str, Any], platform: str) -> None:
        self.test_frameworks += tables.pop("test-frameworks", [])
        self.suffixes |= tables.pop("suffixes", {})
        self.parameters |= tables.pop("parameters", {})
        for name, supertypes in tables.pop("types", {}).items():
            self._add_type(name, {"extends": supertypes}, platform)
        for names, table in tables.items():
            for name in names.split(", "):
                self._add_type(name, table, platform)

    def _add_type(self, owner: str, table: dict[str, Any], platform: str) -> None:
        if owner not in self.supertypes:
            self.supertypes[owner] = []
            self._by_simple_name.setdefault(owner.rpartition(".")[2], []).append(owner)
        inherited = {key: table[key] for key in _INHERITED if key in table}
        for key, value in table.items():
            if key == "extends":
                self.supertypes[owner] += value.split()
            elif key in ("returns", "yields"):
                self.facts[key].setdefault(owner, []).append(value)
            elif key in self.facts:
                self.facts[key][owner] = value
            else:
                names, bracket, rest = key.partition("(")
                facts = inherited | value | ({"static": True} if names.startswith("static ") else {})
                for name in names.removeprefix("static ").split("|"):
                    self.raw.setdefault(name, []).append(Row(owner, name, bracket + rest, facts, platform))

    def apis(self, name: str) -> dict[str, list[Api]]:
        """The entries with a name, by owner, in the order in which they are tried."""
        if name not in self._read:
            by_owner = self._read[name] = {}
            for row in self.raw.get(name, ()):
                by_owner.setdefault(row.owner, []).append(read_entry(row))
        return self._read[name]

    def row_of(self, api: Api) -> Row:
        rows = (row for row in self.raw[api.name] if row.owner == api.owner)
        return next(row for row, read in zip(rows, self.apis(api.name)[api.owner], strict=True) if read is api)

    def all_apis(self) -> Iterator[Api]:
        return (api for name in self.raw for apis in self.apis(name).values() for api in apis)

    def member_types(self, kind: str, owner: str) -> dict[str, str]:
        """What each member of a type `returns`, or `yields` to a closure."""
        if (kind, owner) not in self._members:
            tables = self.facts[kind].get(owner, ())
            self._members[kind, owner] = {
                name: type for table in tables for type, names in table.items() for name in names.split()
            }
        return self._members[kind, owner]

    def named(self, simple_name: str) -> list[str]:
        return self._by_simple_name.get(simple_name, [])

    def qualified(self, name: str) -> str:
        """The type that a name in the catalog stands for. The JDK's wins a tie."""
        if name in self.supertypes:
            return name
        if name.endswith("[]"):
            return self.qualified(name[:-2]) + "[]"
        known = self.named(name)
        return next((full for full in known if full.startswith("java.")), known[0]) if known else name


@cache
def load(platforms: tuple[str, ...], extra_files: tuple[str, ...] = ()) -> Catalog:
    catalog = Catalog()
    for path in extra_files:
        platform, tables = read_extra(path)
        if platform in platforms:
            catalog.add(tables, platform)
    for platform in platforms:
        for tables in _shipped(platform):
            catalog.add(tables, platform)
    return catalog


def _shipped(platform: str) -> list[dict[str, Any]]:
    """A checkout has a folder of TOML files. A wheel has them as one list in JSON, which loads faster."""
    folder = os.path.join(rulebook.FOLDER, "apis", platform)
    if os.path.isdir(folder):
        return [read_toml(os.path.join(folder, name)) for name in sorted(os.listdir(folder)) if name.endswith(".toml")]
    with open(f"{folder}.json", encoding="ascii") as file:
        return list(json.load(file))


def read_toml(path: str) -> dict[str, Any]:
    import tomllib

    try:
        with open(path, encoding="utf-8-sig") as file:
            return tomllib.loads(file.read())
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise Refusal(f"{path}: not valid TOML: {error}") from None


def read_extra(path: str) -> tuple[str, dict[str, Any]]:
    """A team's catalog."""
    from enclint.catalog.checking import check_row

    tables = read_toml(path)
    platform = tables.pop("platform", None)
    if platform not in _PLATFORMS:
        raise Refusal(f'{path}: needs platform = "java" (which Groovy reads too), "groovy" or "python"')
    trial, owner = Catalog(), ""
    shipped = [row for rows in load(_PLATFORMS).raw.values() for row in rows]
    try:
        trial.add(dict(tables), platform)
        for row in (row for rows in trial.raw.values() for row in rows):
            owner = row.owner
            check_row(row, shipped)
    except Refusal as refusal:
        raise Refusal(f"{path}: {owner}: {refusal}") from None
    except (TypeError, AttributeError) as error:
        raise Refusal(f"{path}: not a catalog of tables and entries ({error})") from None
    return platform, tables
