"""Times `enclint replay` on the examples, and runs it on Funnelback's public filters.

    python benchmarks/replay.py [CLONES]

CLONES holds git clones of funnelback/groovy-filters, funnelback/stencils, FunnelbackPtyLtd/funnelback-shared and
LukeButters/groovy-filters, each named owner+name. Their code is run, with settings that name no real host. The jars are
Debian's. It uses the `groovy` on the PATH, and fails if the vendor's API and the stand-ins give different verdicts.
"""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
LIBRARIES = "jsoup commons-io commons-net commons-logging jackson-core jackson-databind jackson-annotations junit4"
VENDOR_LIBRARIES = "guava log4j-api log4j-core log4j-1.2-api"
SETTINGS = """start_url=https://example.invalid/
filter.metadataDelimiters.metadata.description=o
filter.meta_data_generator.server=file:$SEARCH_HOME/conf/public/subjects.json
stencils.filter.title.strip-suffix=hours
stencils.filter.date.drop.unit=days
stencils.filter.date.drop.amount=5
stencils.filter.date.drop.jsoup_selector=h1
stencils.filter.date.drop.document_date_format=yyyy
stencils.filter.xml.html_wrapper.xpath=//title
"""
SCRAPING = {"url": "example", "metadataName": "heading", "selector": "h1", "extractionType": "text"}
SUBJECTS = {"resultsSummary": {"fullyMatching": 1}, "queryCleaned": "opening hours"}
FILES = {
    "collection.cfg": SETTINGS,
    "external-metadata.json": json.dumps([{"patternType": "SUBSTRING", "pattern": "example", "metadata": {"a": "b"}}]),
    "stencils.filter.scraper.metadata_scraper.json": json.dumps([SCRAPING | {"processMode": "regex", "value": "(.+)"}]),
    "filter.metadata-scraper.cfg": 'example,heading,h1,text,"",regex,(.+)\n',
    "subjects.json": json.dumps({"response": {"resultPacket": SUBJECTS}}),
}
# What keeps two filters of stencils at 20c54c9 from running. None of it touches a page's text.
MENDS = [
    ("Downloader.groovy", b"new sun.misc.BASE64Encoder().encode", b"Base64.getEncoder().encodeToString"),
    ("MetaDataGeneratorFilter.groovy", b"MetadataGeneratorFilter", b"MetaDataGeneratorFilter"),
    ("MetaDataGeneratorFilter.groovy", b"metadata.sort(c);", b""),
    ("MetaDataGeneratorFilter.groovy", b"common.*", b"common.*; import com.funnelback.common.utils.TextUtils"),
]
TREES = [
    ("funnelback+groovy-filters", "3e11ef8", "."),
    ("funnelback+stencils", "1b85875", "src/main/groovy"),
    ("funnelback+stencils", "20c54c9", "groovy"),
    ("LukeButters+groovy-filters", "ad7db27", "MetaDataScraperFilter.groovy"),
]


def jars(names):
    return [f"/usr/share/java/{name}.jar" for name in names.split()]


def replay(target, class_path):
    options = ["--classpath", os.pathsep.join(class_path), "--with-fixes", "--isolated", "--format", "json"]
    command = [sys.executable, "-m", "enclint", "replay", target.name, *options]
    return json.loads(subprocess.run(command, cwd=target.parent, stdout=subprocess.PIPE).stdout)


def time_examples():
    seconds, cpu = [], sum(os.times()[2:4])
    for _ in range(5):
        start = time.perf_counter()
        report = replay(EXAMPLES / "conf/forum/collection.cfg", jars("jsoup"))
        seconds.append(time.perf_counter() - start)
    cpu = (sum(os.times()[2:4]) - cpu) / 5
    versions = "Groovy {groovy}, Java {java}".format(**report["runtime"])
    print(
        f"examples, {versions}: {statistics.median(seconds):.1f} s, {cpu:.1f} s of CPU, load {os.getloadavg()[0]:.1f}"
    )


def unpack(clone, commit, path, folder):
    archive = subprocess.run(["git", "-C", clone, "archive", commit, path], stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder)


def install(clone, commit, path, collection):
    unpack(clone, commit, path, collection / "@groovy")
    for file, text in FILES.items():
        (collection / file).write_text(text, encoding="utf-8")
    for file, old, new in MENDS:
        for source in collection.rglob(file):
            source.write_bytes(source.read_bytes().replace(old, new))


def vendor_api(clones, folder):
    unpack(clones / "FunnelbackPtyLtd+funnelback-shared", "e5597e345", "plugin-shared/src/main/java", folder)
    root = folder / "plugin-shared/src/main/java/com/funnelback"
    patterns = ("filter/**/*.java", "common/filter/**/*.java", "plugin/PluginBase*.java")
    class_path = os.pathsep.join(jars("lombok jsoup " + VENDOR_LIBRARIES))
    sources = [path for pattern in patterns for path in root.glob(pattern)]
    # Debian's Lombok needs Debian's JDK.
    command = ["/usr/bin/javac", "-nowarn", "--release", "8", "-cp", class_path, "-d", folder / "classes", *sources]
    subprocess.run(command, check=True, capture_output=True)
    return [str(folder / "classes"), *jars(VENDOR_LIBRARIES)]


def filters_in(folder):
    for path in folder.rglob("ForceHTMLMime"):
        path.rename(path.with_suffix(".groovy"))
    marks = (b"ScriptFilterProvider", b"implements Filter", b"DocumentFilter", b"IJSoupFilter")
    return sorted(path for path in folder.rglob("*.groovy") if any(mark in path.read_bytes() for mark in marks))


def verdict(report):
    before, after = report["filters"][0], report["with_fixes"]["filters"][0]
    runs = [(run["result"], [item["cause"] for item in run["damage"]]) for run in before["runs"]]
    return before["status"], after["status"], runs


def run_public_filters(clones, scratch):
    vendor, count_different = vendor_api(clones, scratch / "vendor"), 0
    for number, (name, commit, path) in enumerate(TREES):
        collection = scratch / str(number) / "conf/public"
        install(clones / name, commit, path, collection)
        print(f"{name} at {commit}")
        for source in filters_in(collection / "@groovy"):
            ours, theirs = replay(source, jars(LIBRARIES)), replay(source, jars(LIBRARIES) + vendor)
            assert "com.funnelback.filter.api.FilterResult" not in theirs["runtime"]["stand_ins"]
            before, after, _ = verdict(ours)
            is_same = verdict(ours) == verdict(theirs)
            count_different += not is_same
            remark = ours["filters"][0]["reason"] or ""
            print(f"  {source.stem}: {before}, with fixes {after}{'' if is_same else ', DIFFERENT'}. {remark[:200]}")
    print(f"{count_different} differ with the vendor's API")
    return count_different


if __name__ == "__main__":
    time_examples()
    if sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            sys.exit(bool(run_public_filters(Path(sys.argv[1]).absolute(), Path(scratch))))
