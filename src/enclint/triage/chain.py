"""A Funnelback filter chain, as `filter.classes` and `filter.jsoup.classes` write it."""

from typing import NamedTuple

from enclint.project import files
from enclint.triage.sources import Sources

CHAIN, JSOUP_CHAIN = "filter.classes", "filter.jsoup.classes"
JSOUP_RUNNER, TEXTIFY_RUNNER = "JSoupProcessingFilterProvider", "ExternalFilterProvider"
KNOWN_BUILT_INS = (
    *(JSOUP_RUNNER, TEXTIFY_RUNNER, "TikaFilterProvider", "CombinerFilterProvider", "DocumentFixerFilterProvider"),
    *("InjectNoIndexFilterProvider", "JSONToXML", "CSVToXML", "ForceJSONMime", "ForceCSVMime", "ForceXMLMime"),
    *("MetadataNormaliser", "MetadataScraper", "ContentGeneratorUrlDetection", "FleschKincaidGradeLevel"),
    *("UndesirableText", "TitleDuplicates"),
)
"""Any other bare name may as well be a custom filter whose source is elsewhere."""
_BUILT_IN_PACKAGE = "com.funnelback.common.filter."


class Filter(NamedTuple):
    key: str
    step: int
    """Filters with the same step are alternatives."""
    name: str
    """As the chain writes it."""
    path: str | None = None
    other_case: str | None = None
    """A file that would be its source but for letter case."""
    class_name: str | None = None
    """The qualified name under which its source was found."""

    @property
    def built_in(self) -> bool:
        return (
            not self.path and not self.other_case and ("." not in self.name or self.name.startswith(_BUILT_IN_PACKAGE))
        )

    def is_built_in(self, *names: str) -> bool:
        return self.built_in and self.name.rpartition(".")[2] in names

    @property
    def is_python(self) -> bool:
        return bool(self.path and self.path.endswith(".py"))

    @property
    def why_no_source(self) -> str:
        if self.other_case:
            return f"no source found, but {files.display(self.other_case)} differs only in letter case"
        if self.is_built_in(*KNOWN_BUILT_INS):
            return "built in"
        return "built in, or no source found" if self.built_in else "no source found"


def filters_in(values: dict[str, str]) -> list[Filter]:
    """In the main chain `:` joins steps and `,` alternatives. In the jsoup chain `,` joins steps."""
    steps = [(CHAIN, step.split(",")) for step in values.get(CHAIN, "").split(":")]
    steps += [(JSOUP_CHAIN, [name]) for name in values.get(JSOUP_CHAIN, "").split(",")]
    filters, numbers = [], {CHAIN: 0, JSOUP_CHAIN: 0}
    for key, written in steps:
        names = [name for item in written if (name := item.strip().strip("\"'").strip())]
        numbers[key] += bool(names)
        filters += [Filter(key, numbers[key], name) for name in names]
    return filters


def line_for(key: str, filters: list[Filter]) -> str:
    steps: dict[int, list[str]] = {}
    for item in filters:
        if item.key == key:
            steps.setdefault(item.step, []).append(item.name)
    return f"{key}={(':' if key == CHAIN else ',').join(','.join(names) for names in steps.values())}"


def _class_names(item: Filter) -> list[str]:
    """What a name may stand for. Funnelback takes a bare one to be in its own package."""
    if "." in item.name:
        return [item.name]
    packages = [_BUILT_IN_PACKAGE, ""]
    if item.key == JSOUP_CHAIN:
        packages.insert(0, _BUILT_IN_PACKAGE + "jsoup.")
    return [package + item.name for package in packages]


def located(item: Filter, sources: Sources) -> Filter:
    for name in _class_names(item):
        # `Outer$Inner` is in the file of `Outer`.
        if path := sources.find(name.partition("$")[0]):
            return item._replace(path=path, class_name=name)
    return item._replace(other_case=next(filter(None, map(sources.in_other_case, _class_names(item))), None))
