"""Up to each limit of the analysis a flow is followed. Past it, a fix is no longer safe, and nothing false is said."""

import pytest

from enclint import api


def findings(name, code, rule):
    result = api.lint_text(code, f"/nowhere/{name}", isolated=True, select=[rule], min_confidence="possible")
    assert result.problems == []
    return result.findings


def safety(name, code):
    return [
        "none" if not item.fix else "safe" if item.fix.safe else "unsafe"
        for item in findings(name, code, "default-charset")
    ]


def mismatches(name, code):
    return [item.severity for item in findings(name, code, "charset-mismatch")]


def in_java(members):
    return f"import java.nio.charset.*;\nclass A {{\n{members}\n}}\n"


@pytest.mark.parametrize(("depth", "expected"), [(8, "safe"), (9, "unsafe"), (12, "unsafe")])
def test_bytes_are_followed_eight_calls_deep(depth, expected):
    helpers = "".join(f"static void h{n}(byte[] raw) {{ h{n + 1}(raw); }}\n" for n in range(1, depth))
    members = f"{helpers} static void h{depth}(byte[] raw) {{ }} void f(String text) {{ h1(text.getBytes()); }}"
    assert safety("A.java", in_java(members)) == [expected]


@pytest.mark.parametrize("calls", [63, 64, 65, 66, 99])
def test_sixty_four_calls_change_together(calls):
    members = f"void f(String text) {{ byte[] raw = text.getBytes(); {'new String(raw); ' * (calls - 1)} }}"
    first = findings("A.java", in_java(members), "default-charset")[0]
    refusal = f"pass UTF-8 here, and in the {calls - 1} calls that must agree with this one"
    assert (first.help, first.fix and len(first.fix.edits)) == (
        ("pass UTF-8", calls) if calls <= 64 else (refusal, None)
    )


@pytest.mark.parametrize(
    ("shape", "ways", "expected"),
    [
        ("[[KEY: raw]]", 3, "safe"),
        ("[[KEY: raw]]", 4, "unsafe"),
        ("[[KEY: raw]]", 6, "unsafe"),
        ("[[[KEY: raw]]]", 3, "safe"),
        ("[[[KEY: raw]]]", 4, "unsafe"),
        ("[KEY: raw.encodeHex()]", 4, "unsafe"),
        ("[KEY: raw]", 6, "safe"),
    ],
)
def test_a_value_is_nested_in_three_ways(shape, ways, expected):
    choice = " : ".join(f"n == {way} ? {shape.replace('KEY', f'k{way}')}" for way in range(ways))
    code = f"void f(String text, int n) {{ def raw = text.getBytes(); def box = {choice} : null; n++ }}"
    assert safety("a.groovy", code) == [expected]


ASSIGNED = {
    "a field": "private String name; EACH Object f(String text) throws Exception { return READ; }",
    "branches": 'Object f(String text, int n) throws Exception { String name = "UTF-16"; REST return READ; }',
}


@pytest.mark.parametrize("place", ASSIGNED)
@pytest.mark.parametrize(("count", "expected"), [(2, ["error"]), (31, ["error"]), (32, ["error"]), (33, []), (40, [])])
def test_a_read_is_traced_to_thirty_two_assignments(place, count, expected):
    each = "".join(f'void set{n}() {{ name = "UTF-16"; }}\n' for n in range(count))
    rest = "".join(f'if (n == {n}) name = "UTF-16";\n' for n in range(count - 1))
    members = ASSIGNED[place].replace("EACH", each).replace("REST", rest)
    assert (
        mismatches("A.java", in_java(members.replace("READ", 'new String(text.getBytes("UTF-8"), name)'))) == expected
    )


@pytest.mark.parametrize(("count", "expected"), [(2, ["error"]), (31, ["error"]), (32, ["error"]), (33, []), (40, [])])
def test_so_is_a_read_in_a_closure(count, expected):
    later = "name = 'UTF-16'\n" * (count - 1)
    code = f"void f(String text) {{ def name = 'UTF-16'\ndef read = {{ new String(text.getBytes('UTF-8'), name) }}\n{later}}}"
    assert mismatches("a.groovy", code) == expected


@pytest.mark.parametrize(("count", "expected"), [(32, "safe"), (33, "unsafe"), (40, "unsafe")])
def test_bytes_in_a_variable_with_more_assignments_are_lost(count, expected):
    members = f"void f(String text) {{ byte[] raw = text.getBytes(); {'raw = null; ' * (count - 1)} }}"
    assert safety("A.java", in_java(members)) == [expected]


@pytest.mark.parametrize(("uses", "expected"), [(64, "safe"), (65, "unsafe"), (80, "unsafe")])
def test_a_function_is_known_by_sixty_four_uses_of_its_parameter(uses, expected):
    helper = f"static void use(byte[] raw) {{ {'Other.take(raw); ' * uses} }}"
    assert safety("A.java", in_java(f"{helper} void f(String text) {{ use(text.getBytes()); }}")) == [expected]


def test_a_conversion_is_kept_among_more_uses():
    helper = f'static void use(byte[] raw) throws Exception {{ {"Other.take(raw); " * 80} new String(raw, "UTF-16"); }}'
    caller = 'void f(String text) throws Exception { use(text.getBytes("UTF-8")); }'
    assert mismatches("A.java", in_java(helper + caller)) == ["error"]


def passed_on(first, length):
    return f"    v0 = {first}\n" + "".join(f"    v{n + 1} = v{n}\n" for n in range(length))


def test_long_ways_are_followed_to_their_ends():
    body = passed_on('text.encode("utf-8")', 300) + '    v300.decode("utf-16")\n'
    code = "".join(f"def f{n}(text: str):\n{body}" for n in range(4))
    assert [(item.severity, item.confidence) for item in findings("a.py", code, "charset-mismatch")] == [
        ("error", "certain")
    ] * 4


def test_a_type_is_known_at_the_end_of_a_long_chain():
    (found,) = findings(
        "a.py", f"import pathlib\ndef f():\n{passed_on('pathlib.Path()', 3000)}    v3000.open()\n", "default-charset"
    )
    assert found.confidence == "certain"


@pytest.mark.parametrize(("links", "expected"), [(8, ["error"]), (9, ["error"]), (10, [])])
def test_a_name_is_known_through_nine_calls(links, expected):
    code = f'def f(text: str):\n    text.encode("utf-8").decode("utf-16"{".lower()" * links})\n'
    assert mismatches("a.py", code) == expected


@pytest.mark.parametrize(("links", "expected"), [(30, "possible"), (60, "likely")])
def test_a_sites_address_is_sought_among_forty_operands(links, expected):
    address = "".join(f"    url = next{n}(url)\n" for n in range(links))
    body = f'    url = "https://example.org/a"\n{address}    return bs4.BeautifulSoup(requests.get(url).text)\n'
    (found,) = findings("a.py", f"import bs4, requests\ndef f():\n{body}", "ignored-charset")
    assert found.confidence == expected


@pytest.mark.parametrize("padding", [0, 7, 20])
@pytest.mark.parametrize("is_before", [True, False])
def test_a_look_at_a_byte_counts_among_its_nearest_uses(padding, is_before):
    """The loop looks for a comma, so it reads a protocol, and no text."""
    far, parts = (
        "Other.note(b); " * 40,
        ["if (b == ',') count++; ", "Other.note(b); " * padding, "all.append((char) b); "],
    )
    body = far + "".join(parts if is_before else parts[::-1]) + far
    loop = f"while (in.available() > 0) {{ b = in.read(); {body} }}"
    method = f"void f(java.io.InputStream in, StringBuilder all, int b, int count) throws Exception {{ {loop} }}"
    assert findings("A.java", in_java(method), "lossy-conversion") == []
    assert findings("A.java", in_java(method.replace(parts[0], "")), "lossy-conversion") != []
