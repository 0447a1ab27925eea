import json
import math

import pytest
from support import run, write

from enclint.project.config import Configuration
from enclint.triage import bisection, collection
from enclint.triage.chain import CHAIN, Filter
from enclint.triage.inquiry import Inquiry

CONFIG = "conf/news/collection.cfg"
TREE = {
    CONFIG: "\ufeff#filter.classes=Old\r\nfilter.classes=First\r\n filter.classes = Tika , a.Own:a.Shared: a.wrongcase:a.Gone:b.Far\r\nfilter.jsoup.classes=a.Own,Other\r\n",
    "conf/news/@groovy/a/Own.groovy": "package a\nclass Own {}",
    "lib/java/groovy/a/Own.groovy": "'a'.bytes",
    "lib/java/groovy/a/Shared.groovy": "TextUtils.getCharSet(input.bytes)",
    "lib/java/groovy/a/WrongCase.groovy": "",
    "plugin/src/main/java/b/Far.java": 'package b; class Far { Object a = "a".getBytes(); }',
}


def chain(*arguments, cwd):
    done = run("chain", "--format", "json", *arguments, cwd=cwd)
    return done.returncode, json.loads(done.out)


def test_each_filter_is_found_and_judged(tmp_path):
    code, result = chain(CONFIG, "--source", "plugin", cwd=write(tmp_path, TREE))
    assert [(item["step"], item["name"], item["status"]) for item in result["filters"]] == [
        *[
            (1, "Tika", "not checked"),
            (1, "a.Own", "clean"),
            (2, "a.Shared", "suspect"),
            (3, "a.wrongcase", "not checked"),
        ],
        *[(4, "a.Gone", "not checked"), (5, "b.Far", "suspect"), (1, "a.Own", "clean"), (2, "Other", "not checked")],
    ]
    assert "WrongCase.groovy differs only in letter case" in result["filters"][3]["reason"]
    assert (code, result["suspects"]) == (1, ["a.Shared", "b.Far"])
    assert result["crawls"][0]["lines"][0] == "filter.classes=Tika,a.Own:a.wrongcase:a.Gone:b.Far"
    assert result["next"] == f"enclint replay {CONFIG} --source plugin"
    assert (tmp_path / CONFIG).read_bytes().decode() == TREE[CONFIG]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "nothing was checked"),
        (b"PK\3\4\x14\0\0\0", "binary"),
        ("filter.jsoup.classes=\x1b[2J", "nothing was checked"),
    ],
)
def test_bad_input(tmp_path, content, message):
    done = run("chain", "a.cfg", cwd=write(tmp_path, {"a.cfg": content}))
    assert (done.returncode, message in done.err, "\x1b" in done.out) == (2, True, False)


def test_the_servers_default_chain_applies(tmp_path):
    _, result = chain(
        CONFIG, cwd=write(tmp_path, TREE | {CONFIG: "", "conf/collection.cfg.default": "filter.classes=a.Shared"})
    )
    assert result["suspects"] == ["a.Shared"]


@pytest.mark.parametrize("count", [1, 2, 7, 16])
def test_the_plan_finds_any_guilty_filter_in_few_crawls(count):
    filters = [Filter(CHAIN, number, f"F{number}") for number in range(count)]
    crawls = bisection.plan(filters, lambda item: item is filters[-1])
    for guilty in [*filters, None]:
        step, taken = 1, 0
        while isinstance(step, int):
            crawl, taken = crawls[step - 1], taken + 1
            step = crawl.if_clean if guilty in crawl.without else crawl.if_damaged
        assert step is guilty
        assert taken <= (1 if guilty is filters[-1] else 1 + math.ceil(math.log2(count)))


BUG = 'new String("é".getBytes("UTF-8"), "ISO-8859-1")'
PYTHON_BUG = '"é".encode("utf-8").decode("cp1252")'


def collection_with(folder, settings, sources):
    """`BUG` in a source stands for a mismatch. A source with no folder in its name is a class of package `a`."""
    tree = {CONFIG: settings}
    for name, code in sources.items():
        code = code.replace("BUG", PYTHON_BUG if name.endswith(".py") or "python" in code[:30] else BUG)
        tree |= {name: code} if "/" in name else {f"lib/java/groovy/a/{name}": f"package a;\n{code}"}
    return write(folder, tree)


def judged(folder, settings, sources):
    tree = collection_with(folder, settings, sources)
    return Inquiry(collection.read(str(tree / CONFIG)), Configuration({}, isolated=True), None).document(CONFIG, None)


def a_filter(body, members="", head="", base=""):
    return f"{head}\nclass F {base} {{\n String filter(String input, String type) {{ {body} }}\n {members}\n}}"


HELPER = {
    "H.groovy": "class H {\n static bad(x) { BUG }\n static good(x) { x }\n def run(x) { BUG }\n def getText() { BUG }\n}"
}
BASE = {"B.groovy": "class B {\n String filter(String input, String type) { BUG }\n}"}
TEMPLATE = {"B.groovy": "class B {\n String filter(String input, String type) { edit(input) }\n def edit(x) { BUG }\n}"}
FAR = {"conf/news/odd/place/Far.groovy": "package b\nclass Far { static bad(x) { BUG } }"}
REACHED = {
    "static helper": (a_filter("H.bad(input)"), HELPER),
    "qualified helper": (a_filter("a.H.bad(input)"), HELPER),
    "static import": (a_filter("bad(input)", head="import static a.H.*"), HELPER),
    "renamed import": (a_filter("worse(input)", head="import static a.H.bad as worse"), HELPER),
    "instance": (a_filter("new H().run(input)"), HELPER),
    "untyped field": (a_filter("h.run(input)", "def h\n F() { h = new H() }"), HELPER),
    "untyped parameter": (a_filter("use(new H())", "def use(h) { h.run(1) }"), HELPER),
    "delegate": (a_filter("new H().with { run(input) }"), HELPER),
    "property": (a_filter("new H().text"), HELPER),
    "method pointer": (a_filter("[input].collect(H.&bad)"), HELPER),
    "reflection": (a_filter("H.newInstance().run(1)"), HELPER),
    "name at run time": (a_filter('"do$type"(input)', "def doHtml(x) { BUG }"), {}),
    "member at run time": (a_filter('new H()."$type"(input)'), HELPER),
    "named arguments": (a_filter("go(a: 1, b: 2)", "def go(Map m) { BUG }"), {}),
    "default argument": (a_filter("go('a')", "def go(String a, b = 1) { BUG }"), {}),
    "field": (a_filter("input", "static X = BUG"), {}),
    "constructor": (a_filter("input", "F(String name, boolean inline) { BUG }"), {}),
    "nested class": (a_filter("new N().go()", "static class N { def go() { BUG } }"), {}),
    "callback": (a_filter("parser.parse(new N())", "class N extends org.x.Handler { def on() { BUG } }"), {}),
    "inherited": ("class F extends B {}", BASE),
    "super": (a_filter("super.filter(input, type)", base="extends B"), BASE),
    "trait": (a_filter("go()", base="implements T"), {"T.groovy": "trait T { def go() { BUG } }"}),
    "template method": ("class F extends B { def edit(x) { BUG } }", {"B.groovy": TEMPLATE["B.groovy"].replace("BUG", "x")}),
    "interface": (
        a_filter("I i = make(); i.go()", "I make() { new C() }"),
        {"I.java": "interface I { String go(); }", "C.java": "class C implements I { public String go() { return BUG; } }"},
    ),
    "Java helper": (
        a_filter("J.go()"),
        {"J.java": "class J { static Object go() { return java.util.Optional.of(1).map(J::far); }\n static String far(int x) { return BUG; } }"},
    ),
    "helper in any folder": (a_filter("Far.bad(input)", head="import b.Far"), FAR),
    "helper in the other root": (a_filter("b.Far.bad(input)"), {"conf/news/@groovy/b/Far.groovy": "package b\nclass Far { static bad(x) { BUG } }"}),
    "class under another name": ("class Other { def filter(x) { BUG }\n static main(args) {} }", {}),
    "cycle": (a_filter("go()", "def go() { go(); BUG }", base="extends F"), {}),
}  # fmt: skip
UNREACHED = {
    "main": (a_filter("input", "static void main(String[] args) { BUG }"), {}),
    "main's helpers": (a_filter("input", "static main(args) { new F().dump(); H.bad(1) }\n def dump() { BUG }"), HELPER),
    "the helper's other methods": (a_filter("H.good(input); thing.run(input)"), HELPER),
    "a library's namesake": (a_filter("new H(); new StringBuilder().run(1)"), HELPER),
    "another overload": (a_filter("go(input)", "def go(String s) { s }\n def go(File f) { BUG }"), {}),
    "overridden": (a_filter("input", base="extends B"), BASE),
    "overridden step": ("class F extends B { def edit(x) { x } }", TEMPLATE),
    "sibling": ("class F extends B { def edit(x) { x } }\nclass G extends B { def edit(x) { BUG } }", TEMPLATE),
    "flow that only main completes": (
        a_filter("put(input)", 'byte[] put(String s) { s.getBytes("UTF-8") }\n def dump(String s) { new String(put(s), "ISO-8859-1") }'),
        {},
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", [*REACHED, *UNREACHED])
def test_a_filter_is_judged_by_what_it_reaches(tmp_path, case):
    code, others = (REACHED | UNREACHED)[case]
    result = judged(tmp_path, "filter.classes=a.F", {"F.groovy": code, **others})
    assert (result["filters"][0]["status"], result["errors"]) == ("suspect" if case in REACHED else "clean", [])


def test_what_could_not_be_read_is_not_clean(tmp_path):
    sources = {"F.groovy": a_filter("H.go()"), "H.groovy": "\0\0\0", "G.groovy": "class G extends org.x.Base {}"}
    result = judged(tmp_path, "filter.classes=a.F:a.G", sources)
    assert [item["status"] for item in result["filters"]] == ["not checked", "not checked"]
    assert "org.x.Base" in result["filters"][1]["reason"]
    assert result["errors"][0]["path"].endswith("H.groovy")


@pytest.mark.parametrize(
    ("settings", "path", "package"),
    [
        ('filter.classes="TikaFilterProvider:x.y.F"', "conf/news/@groovy/F.groovy", "x.y"),
        ("filter.classes='x.y.F'", "lib/java/groovy/old filters/F.groovy", "x.y"),
        ("mine=x.y.F\nfilter.classes=${mine}", "conf/news/filters/F.groovy", "x.y"),
        ("filter.classes=F", "conf/news/@groovy/F.groovy", "com.funnelback.common.filter"),
        ("filter.jsoup.classes=F", "lib/java/groovy/F.groovy", "com.funnelback.common.filter.jsoup"),
    ],
)
def test_a_source_is_found_by_its_package(tmp_path, settings, path, package):
    namesake = {"conf/news/@groovy/a/x/y/F.groovy": a_filter("input", head="package a.x.y")}
    result = judged(tmp_path, settings, {path: a_filter("BUG", head=f"package {package}"), **namesake})
    assert (result["filters"][-1]["status"], result["errors"]) == ("suspect", [])


WORKFLOW = "conf/news/@workflow/"


@pytest.mark.parametrize(
    ("settings", "sources"),
    [
        ("", {"conf/news/custom_gather.groovy": "def go() { BUG }\ngo()"}),
        ("", {"conf/news/hook_pre_process.groovy": "a.H.bad(1)", **HELPER}),
        ("", {"conf/news/textify.cfg": ".rtf=executable{python} %SEARCH_HOME%\\bin\\a.py TEXTIFY_INPUT", "bin/a.py": "BUG"}),
        ("", {"conf/textify.cfg": ".rtf=$SEARCH_HOME/bin/a", "bin/a": "#!/usr/bin/python3\nBUG"}),
        ("pre_index_command=$GROOVY_COMMAND -cp 'x/*' ${SEARCH_HOME}/conf/$COLLECTION_NAME/@workflow/a.groovy", {WORKFLOW + "a.groovy": "class A { static main(args) { BUG } }"}),
        ('post_instant-gather_command="cd x && python3 /opt/funnelback/conf/news/@workflow/a.py>log"', {WORKFLOW + "a.py": "BUG"}),
        ('post_gather_command=python3 "$SEARCH_HOME/my tools/a.py"', {"my tools/a.py": "BUG"}),
        ("post_gather_command=sh -c 'python3 @workflow/a.py --all'", {WORKFLOW + "a.py": "BUG"}),
        ("post_gather_command=python3 -m lib.a", {WORKFLOW + "lib/a.py": "BUG"}),
        ("post_gather_command=python3 $SEARCH_HOME/a.py", {"./a.py": "BUG"}),
        ("post_gather_command=java -cp lib a.M", {"M.java": "class M { public static void main(String[] a) { Object o = BUG; } }"}),
        ("pre_gather_command=$SEARCH_HOME/conf/news/@workflow/a.sh", {WORKFLOW + "a.sh": 'sh a.sh\npython3 "$(dirname "$0")/a.py"', WORKFLOW + "a.py": "BUG"}),
        ("pre_gather_command=python a.py", {WORKFLOW + "a.py": "import lib.text\nlib.text.go()", WORKFLOW + "lib/text.py": "from .far import bad as b\ndef go(): b()", WORKFLOW + "lib/far.py": "def bad(): BUG"}),
        ("pre_gather_command=python a.py", {WORKFLOW + "a.py": "@app.command()\ndef go(): BUG\napp()"}),
        ("pre_gather_command=python a.py", {WORKFLOW + "a.py": "def main(): BUG\nif __name__ == '__main__':\n    main()"}),
    ],
)  # fmt: skip
def test_scripts_are_checked(tmp_path, settings, sources):
    result = judged(tmp_path, settings, sources)
    assert (len(result["suspects"]), result["errors"]) == (1, [])


def test_scripts_that_do_not_run_are_not_blamed(tmp_path):
    sources = {
        WORKFLOW + "a.py": "from lib import good, bad\ngood()",
        WORKFLOW + "lib.py": "def good(): pass\ndef bad(): BUG\nif __name__ == '__main__':\n    bad()\n    BUG",
        WORKFLOW + "old.py": "BUG",
        "conf/textify.cfg": ".rtf=python old.py",
        "conf/news/textify.cfg": ".rtf=unrtf TEXTIFY_INPUT",
    }
    result = judged(tmp_path, "pre_gather_command=python a.py; python gone.py\n#pre_index_command=old.py", sources)
    assert [(item["status"], item["reason"]) for item in result["scripts"]] == [
        ("clean", None),
        ("not checked", "no source found"),
        ("not checked", "names no script"),
    ]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("filter.classes=", 2),
        ("filter.classes=TikaFilterProvider", 2),
        ("filter.jsoup.classes=a.F", 0),
        ("filter.classes=TikaFilterProvider:AnotherOfFunnelbacks:a.F", 0),
        ("filter.classes=a.F:a.Gone", 2),
        ("filter.classes=a.F:a.f", 2),
        ("filter.classes=a.F:a.Heir", 2),
        ("filter.classes=a.Bad:a.Gone", 1),
        ("filter.classes=a.F\npre_index_command=python3 gone.py", 2),
        ("filter.classes=a.F\npre_index_command=gone.pl | python3 -m json.tool", 0),
    ],
)
def test_only_a_run_that_checked_all_custom_code_exits_with_0(tmp_path, settings, code):
    sources = {
        "F.groovy": a_filter("input"),
        "Heir.groovy": "class Heir extends org.x.Base {}",
        "Bad.groovy": "class Bad { def filter(input) { BUG } }",
    }
    status, result = chain(CONFIG, cwd=collection_with(tmp_path, settings, sources))
    assert (status, len(result["errors"])) == (code, int(code == 2))


def test_the_symptom_ranks_the_suspects(tmp_path):
    sources = {
        "F.groovy": a_filter("BUG"),
        "G.groovy": f"class G {{ def filter(a) {{ {BUG.replace('ISO-8859-1', 'Cp1251')} }} }}",
    }
    collection_with(tmp_path, "filter.classes=a.F:a.G", sources)
    assert chain(CONFIG, "--text", "cafÃ©", cwd=tmp_path)[1]["suspects"] == ["a.F", "a.G"]
    _, result = chain(CONFIG, "--text", "Привет".encode().decode("cp1251"), cwd=tmp_path)
    assert (result["suspects"], result["crawls"][0]["without"]) == (["a.G", "a.F"], ["a.G"])
    assert [item["fits"] for item in result["filters"]] == [False, True]
    assert result["next"] == f"enclint replay {CONFIG}"


def test_the_plan_tries_custom_filters_first_and_leaves_out_what_html_never_meets(tmp_path):
    chains = "filter.classes=TikaFilterProvider,ExternalFilterProvider:JSONToXML:DocumentFixerFilterProvider:a.F:Mine\nfilter.jsoup.classes=a.J"
    crawls = judged(tmp_path, chains, {"F.groovy": a_filter("input")})["crawls"]
    assert [crawl["without"] for crawl in crawls] == [["a.F", "Mine"], ["a.F"], ["DocumentFixerFilterProvider"]]
    assert all("TikaFilterProvider" in crawl["lines"][0] for crawl in crawls)


def test_a_collections_text_stays_text(tmp_path):
    settings = "filter.classes=a.F:\x1b[2J\npre_index_command=\x1b[2J"
    collection_with(tmp_path / "x; $(y)", settings, {"F.groovy": a_filter("BUG"), "conf/news/textify.cfg": "\x9b=a"})
    done = run("chain", f"x; $(y)/{CONFIG}", cwd=tmp_path)
    assert done.out.replace("\n", "").isprintable()
    assert f"enclint replay 'x; $(y)/{CONFIG}'\n" in done.out
