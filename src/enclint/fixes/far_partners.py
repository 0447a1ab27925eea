"""Finds a conversion's partners in all of its project. That takes a search, so it waits until a file is to change."""

import re
from collections.abc import Iterator

from enclint.analysis.context import Analysis
from enclint.analysis.site import site_at
from enclint.fixes import conversions, routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Assign, Call, Group, Node, Unit, Variable

_MOST_FILES_WITH_A_NAME = 8  # A name that more spell, such as `build.gradle`, is that of many different files.
_DEEPEST_PATH = 4


def of(conversion: Conversion) -> Iterator[Conversion]:
    """The conversion must come from an analysis whose library searches the project."""
    site = conversion.site
    sites = (site_at(site, use) for use in routes.converters(conversion, routes.of_text_handed_on))
    reached = (Conversion.of(other._replace(frames=())) for other in sites if other and other.unpinned)
    for partner in (*reached, *_of_the_same_file(conversion)):
        if partner.site.api.default == site.api.default and not routes.is_ascii(partner):
            yield partner


def _of_the_same_file(conversion: Conversion) -> Iterator[Conversion]:
    """No value joins the code that saves a file to the code that loads it, but both may spell its name."""
    site = conversion.site
    for name, home in _file_names(conversion).items():
        units = [home, *site.analysis.library.users(home, name)]
        if len(units) > _MOST_FILES_WITH_A_NAME:
            continue
        for unit in (unit for unit in units if unit is not site.unit):
            conversions.resolve_all(site.analysis, unit)
            for other in conversions.unpinned_in_file(site.analysis, site.settings, unit):
                if other.decodes != conversion.decodes and name in _file_names(other):
                    yield other


def _file_names(conversion: Conversion) -> dict[str, Unit]:
    """Each with the source that spells it: a literal without its folders, or a global constant."""
    analysis, names = conversion.site.analysis, dict[str, Unit]()
    for use in routes.of_bytes(conversion).ends:
        if use.is_origin and "+file" in use.step.layers:
            names.update(_last_parts(conversion, use.step.node, _DEEPEST_PATH))
            holders = (analysis.variables.of(node.target) for node in use.step.path() if isinstance(node, Assign))
            names.update((item.name, item.scope.unit) for item in holders if item and _is_global(analysis, item))
    return names


def _is_global(analysis: Analysis, variable: Variable) -> bool:
    return isinstance(variable.scope, Unit) and analysis.inference.language(variable.scope).is_constant(variable)


def _last_parts(conversion: Conversion, path: Node, depth: int) -> Iterator[tuple[str, Unit]]:
    values = conversion.site.analysis.values
    for origin in values.origins(path) if depth else ():
        parts = origin.arguments if isinstance(origin, Call) else origin.parts if isinstance(origin, Group) else []
        if name := re.search(r"(?<![\w.-])\w[\w-]*+\.[\w.-]++$", values.literal(origin) or ""):
            yield name[0], origin.scope.unit
        elif parts:
            yield from _last_parts(conversion, parts[-1], depth - 1)
