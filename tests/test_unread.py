"""Code that was not read is never called clean."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from support import ROOT, report, run, write

from enclint import languages
from enclint.project.worker import Mode, Worker
from enclint.settings import Settings

NAMED = {
    "an extra brace": (b"class A {\n  void m(File f) {\n}\n new FileReader(f);\n  }\n}\n", "a syntax error at line 4"),
    "an unclosed quote": (b'class A {\n  String s = "a;\n  byte[] b = s.getBytes();\n}\n', "a syntax error"),
    "two unclosed quotes": (b'class A {\n  String s = "a;\n  byte[] b = s.getBytes();\n  String t = ";\n}\n', "a syntax error"),
    "Shift_JIS": (b'class A {\n  String s = "\x95\\";\n  byte[] b = s.getBytes();\n}\n', "set source-encoding"),
    "an escape in a name": (b"class A { void m(String s) { s.get\\u0042ytes(); } }\n", "line 1, column 35 spells code with a \\u"),
    "a faulty import": (b"import java.ut#il.*;\nclass A { Object o = new Scanner(System.in); }\n", "a syntax error at line 1"),
}  # fmt: skip
PATHS = sorted(path for name in ("groovy", "java", "python") for path in ROOT.glob(f"cases/marked/{name}/*.*"))
INSERTIONS = ["", *"(){}[]'\"/\\$.,;:<>=@#\n é", "/*", '"""', "${", "new ", "class ", "def "]
WORKER = Worker(Mode())


@pytest.mark.parametrize("fault", NAMED)
def test_a_file_whose_call_cannot_be_read_is_named(tmp_path, fault):
    code, cause = NAMED[fault]
    done = run(cwd=write(tmp_path, {"A.java": code}))
    assert done.returncode == 2
    assert "A.java: not fully checked" in done.err
    assert cause in done.err


@pytest.mark.parametrize(
    "statement",
    ['String z = """\n  // note""";', 'String z = """\n  /* a\n  """;', 'String z = "\\u0041"; char c = \'\\u0041\'; // \\u0041'],
)  # fmt: skip
def test_valid_java_that_is_hard_to_read_gives_its_finding(tmp_path, statement):
    result = report(
        cwd=write(tmp_path, {"A.java": f"class A {{ void m(String s) {{\n{statement}\ns.getBytes(); }} }}"})
    )
    assert ([finding["rule"] for finding in result["findings"]], result["errors"]) == (["default-charset"], [])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_python_that_is_indented_less_inside_brackets_gives_its_finding(tmp_path, newline):
    code = "def f(a):\n    if a:\n        b = (a %\n  {'c': 1})\n        return open(b)\n"
    result = report(cwd=write(tmp_path, {"a.py": code.replace("\n", newline)}))
    assert ([finding["rule"] for finding in result["findings"]], result["errors"]) == (["default-charset"], [])


def test_an_import_that_lost_its_space_names_the_file(tmp_path):
    done = run(cwd=write(tmp_path, {"a.py": "from io importTextIOWrapper as Wrapper\nWrapper(stream)\n"}))
    assert "a.py: not fully checked" in done.err


def test_a_syntax_error_does_not_matter_where_nothing_converts(tmp_path):
    assert run(cwd=write(tmp_path, {"A.java": "class A { int f( }", "a.py": "def (", "a.groovy": "{"})).returncode == 0


def is_broken(name, text):
    """An edit that still parses makes another program, whose calls may rightly be of other types."""
    return bool(WORKER.lint_text(name, text, Settings(shortcuts=False))[1].unit.errors)


def plain_calls(result):
    places = (item.place for item in result.findings if item.rule in ("default-charset", "unpinned-output"))
    return {result.unit.source.offset(place.line, place.column) for place in places}


@settings(max_examples=300, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(PATHS), st.randoms(use_true_random=False))
def test_after_one_edit_that_breaks_a_file_each_call_is_reported_or_the_file_is_named(path, random):
    text = languages.for_name(path.name).decode(path.name, path.read_bytes(), "utf-8").text
    at, inserted, removed = random.randrange(len(text)), random.choice(INSERTIONS), random.choice([0, 1])
    mutant = text[:at] + inserted + text[at + removed :]
    first, last = text.rfind("\n", 0, at), text.find("\n", at + removed)
    assume(is_broken(path.name, mutant))
    before, after = (WORKER.lint_text(path.name, code, Settings())[1] for code in (text, mutant))
    shift = len(inserted) - removed
    surviving = {call if call < at else call + shift for call in plain_calls(before) if not first <= call <= last}
    reported = {after.unit.source.offset(item.place.line, item.place.column) for item in after.findings}
    assert after.problems or surviving <= reported, mutant[max(at - 30, 0) : at + 30]


def test_a_file_whose_flows_were_cut_short_is_not_called_clean(tmp_path):
    def chain(count):
        links = "".join(f"b{n + 1} = b{n} + text.encode('utf-8')\n" for n in range(count))
        return {"a.py": f"text, b0 = input(), b''\n{links}"}

    assert run(cwd=write(tmp_path, chain(20))).returncode == 0
    done = run(cwd=write(tmp_path, chain(400)))
    assert (done.returncode, "a.py: not fully checked: too many of its conversions" in done.err) == (2, True)
