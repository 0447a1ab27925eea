"""`enclint replay` on Groovy and Java filters. A JVM is slow to start, so each replay serves several tests."""

import json
from pathlib import Path

import pytest
from support import require_jvm, run, write

JSOUP = "/usr/share/java/jsoup.jar"
PAGE = '<html><head><meta charset="windows-1252"><title>Café</title></head><body><nav>Zoë</nav><p>crème</p>'
API = """
import com.funnelback.common.filter.ScriptFilterProvider;
import com.funnelback.common.filter.jsoup.IJSoupFilter;
import com.funnelback.filter.api.*;
import com.funnelback.filter.api.documents.*;
import com.funnelback.filter.api.filters.*;
"""
TAKES_ALL = (
    "public PreFilterCheck canFilter(NoContentDocument d, FilterContext c) { return PreFilterCheck.ATTEMPT_FILTER; }"
)


def script(name, body):
    return f"class {name} extends ScriptFilterProvider {{ String filter(String input, String type) {{ {body} }} }}"


def collection(home, settings, filters):
    sources = {
        f"lib/java/groovy/acme/{name}": f"package acme; {API.replace(chr(10), ' ')}\n{text}"
        for name, text in filters.items()
    }
    return write(home, sources | {"conf/news/collection.cfg": settings, "page.html": PAGE.encode("cp1252")})


def replay(home, *arguments, **environment):
    done = run("replay", "conf/news/collection.cfg", "--format", "json", *arguments, cwd=home, **environment)
    report = json.loads(done.out)
    return done.returncode, report, {item["name"].removeprefix("acme."): item for item in report["filters"]}


def causes(item):
    return {(run["default_charset"], damage["cause"]) for run in item["runs"] for damage in run["damage"]}


KINDS = {
    "Meta.groovy": """class Meta implements IJSoupFilter {
        void processDocument(com.funnelback.common.filter.jsoup.FilterContext c) {
            c.additionalMetadata.put('title', new String(c.document.title().getBytes('UTF-8'), 'ISO-8859-1')) } }""",
    "Never.groovy": """class Never extends ScriptFilterProvider {
        Boolean isDocumentFilterable(String type) { type == '.pdf' }
        String filter(String input, String type) { 'no' } }""",
    "Drops.groovy": """class Drops extends ScriptFilterProvider {
        Drops(String collection, boolean inline) {
            super(collection, inline)
            new File(com.funnelback.common.Environment.validSearchHome, "conf/$collection/drop.txt") << ',aside'
        }
        String filter(String input, String type, String address) {
            assert address == 'https://news.example/page.html'
            def page = org.jsoup.Jsoup.parse(input)
            page.select(new File(config.value('drop')).getText('UTF-8')).remove()
            page.html() } }""",
    "Copy.java": f"""public class Copy implements BytesDocumentFilter {{ {TAKES_ALL}
        public FilterResult filterAsBytesDocument(BytesDocument d, FilterContext c) {{
            byte[] copy = new String(d.getCopyOfContents(), d.getCharset().get()).getBytes();
            return FilterResult.of(d.cloneWithContent(d.getDocumentType(), d.getCharset(), copy)); }} }}""",
    "Configured.groovy": f"""@groovy.util.logging.Log4j2 class Configured implements StringDocumentFilter {{ {TAKES_ALL}
        FilterResult filterAsStringDocument(StringDocument d, FilterContext c) {{
            log.info('{{}}', d.URI)
            def text = new String(d.copyOfContents, c.getConfigValue('charset').get())
            FilterResult.of(d.cloneWithStringContent(d.documentType, text)) }} }}""",
    "Inherits.groovy": script("Inherits", "input + input"),
}


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    require_jvm()
    settings = """start_url=https://news.example/
drop=$SEARCH_HOME/conf/$COLLECTION_NAME/drop.txt
charset=windows-1252
filter.classes=JSoupProcessingFilterProvider:acme.Never,acme.Drops:acme.Copy:acme.Configured:acme.Inherits
filter.jsoup.classes=acme.Meta
"""
    home = collection(tmp_path_factory.mktemp("a café's home"), settings, KINDS)
    write(home, {"conf/news/drop.txt": "nav"})
    (home / "lib/java/all").mkdir()
    (home / "lib/java/all/jsoup.jar").symlink_to(JSOUP)
    return home, *replay(home, "--page", "page.html", "--keep", "kept")


def test_each_kind_of_filter_is_judged_on_what_it_newly_damages(kinds):
    _, status, _, filters = kinds
    assert status == 1
    assert [(name, item["status"]) for name, item in filters.items()] == [
        ("JSoupProcessingFilterProvider", "not run"),
        ("Meta", "damaged"),
        ("Never", "not run"),
        ("Drops", "intact"),
        ("Copy", "damaged"),
        ("Configured", "damaged"),
        ("Inherits", "intact"),
    ]
    assert "metadata" in filters["Meta"]["runs"][0]["damage"][0]["note"]
    assert {charset for charset, _ in causes(filters["Copy"])} == {"windows-1252"}
    assert [finding["rule"] for finding in filters["Copy"]["findings"]] != []
    assert ("UTF-8", "UTF-8 bytes read as windows-1252") in causes(filters["Configured"])


def test_steps_are_kept_and_the_search_home_is_not_written(kinds):
    home, _, report, _ = kinds
    kept = home / "kept/UTF-8/01-page.html"
    assert (kept / "00-page.html").read_bytes() == PAGE.encode("cp1252")
    after_drops = (kept / "04-acme.Drops.html").read_text(encoding="utf-8")
    assert "crème" in after_drops and "Zoë" not in after_drops
    assert (home / "conf/news/drop.txt").read_bytes() == b"nav"
    assert "com.funnelback.filter.api.FilterResult" in report["runtime"]["stand_ins"]


FAULTS = {
    "Unparsable": ("input +* 1", "it does not compile: lib/java/groovy/acme/Unparsable.groovy:2: "),
    "Needs": ("new org.nowhere.Thing()", "org.nowhere.Thing is missing (lib/java/groovy/acme/Needs.groovy:2); pass"),
    "Throws": ("throw new IOException('no\\nluck')", "IOException: no luck at lib/java/groovy/acme/Throws.groovy:2;"),
    "Exits": ("System.exit(3)", "it ended the JVM with status 3;"),
}


def test_each_fault_is_one_line_and_the_other_filters_still_run(tmp_path):
    require_jvm()
    sources = {f"{name}.groovy": script(name, body) for name, (body, _) in FAULTS.items()}
    chain = ":".join(f"acme.{name}" for name in (*FAULTS, "Absent", "Sound"))
    home = collection(tmp_path, f"filter.classes={chain}", sources | {"Sound.groovy": script("Sound", "input.trim()")})
    status, _, filters = replay(home, "--classpath", JSOUP)
    assert status == 2
    for name, (_, expected) in FAULTS.items():
        assert filters[name]["status"] == "failed" and expected in filters[name]["reason"]
    assert filters["Absent"]["status"] == "not run" and "no source" in filters["Absent"]["reason"]
    assert filters["Sound"]["status"] == "intact"
    assert {Path(run["page"]).suffix for run in filters["Sound"]["runs"]} == {".html", ".xml", ".json", ".txt"}


def test_a_legacy_literal_is_damage_and_an_emptied_page_proves_nothing(tmp_path):
    require_jvm()
    bodies = {"Comment": "input.trim() /* é */", "Literal": "input + ' Universität'", "Empties": "''", "Last": "input"}
    chain = ":".join(f"acme.{name}" for name in bodies)
    sources = {f"{name}.groovy": script(name, body) for name, body in bodies.items()}
    home = collection(tmp_path, f"filter.classes={chain}", sources)
    for path in home.rglob("*.groovy"):
        path.write_bytes(path.read_text(encoding="utf-8").encode("cp1252"))
    _, report, filters = replay(home, "--page", "page.html", "--classpath", JSOUP)
    assert [item["status"] for item in filters.values()] == ["intact", "damaged", "intact", "not run"]
    assert [note.partition(",")[0] for note in report["notes"]] == [
        "lib/java/groovy/acme/Literal.groovy is not valid utf-8"
    ]


def test_without_a_jvm_nothing_is_called_intact(tmp_path):
    home = collection(tmp_path, "filter.classes=acme.Sound", {"Sound.groovy": script("Sound", "input")})
    status, report, filters = replay(home, PATH=str(tmp_path))
    assert (status, filters["Sound"]["status"]) == (2, "not run")
    assert filters["Sound"]["reason"] == "groovy is not on the PATH; install Groovy and a JDK"
    assert [error["message"] for error in report["errors"]] == [filters["Sound"]["reason"]]


def test_a_chain_of_built_in_filters_is_not_called_clean(tmp_path):
    status, report, filters = replay(collection(tmp_path, "filter.classes=TikaFilterProvider", {}))
    assert (status, filters["TikaFilterProvider"]["reason"]) == (2, "built in")
    assert "nothing was run" in report["errors"][0]["message"]
