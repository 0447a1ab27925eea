import gzip
import io
import json
import random
import zlib
from contextlib import suppress

import brotli
import pytest
from support import run, write
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from enclint.source import Refusal
from enclint.triage import comparing, damage, warc
from enclint.triage.mojibake import CODECS
from enclint.triage.page import Page

TEXTS = [
    "NÃO há informações sobre a eleição em SÃO PAULO, IRMÃ",
    "Âge minimum : l’été, qu’à « NESCAFÉ® » près",
    "Die Größe der Straße – 5 °C, 3 m²",
    "El niño pidió más café",
    "Zażółć gęślą jaźń",
    "Её новости дня. Ні, Ті",
    "Καλημέρα κόσμε",
    "Türkçe ağaç şehir",
    "Tiếng Việt rất đẹp",
    "日本語のテキスト",
]


def garbled(text, charset, times=1):
    return garbled(text.encode().decode(CODECS[charset]), charset, times - 1) if times else text


def diagnosis(*arguments, **options):
    done = run("diagnose", "--format", "json", *arguments, **options)
    return done.returncode, json.loads(done.out)


def damages(data, charset=None):
    return damage.in_page(Page(data, charset), 3)


@pytest.mark.parametrize("text", TEXTS)
def test_intact_text_draws_no_alarm(text):
    assert damages(text.encode()) == []


@pytest.mark.parametrize(
    "cause", [("windows-1252", 1), ("ISO-8859-1", 1), ("windows-1251", 1), ("x-MacRoman", 1), ("windows-1252", 2)]
)
@pytest.mark.parametrize("text", TEXTS)
def test_the_cause_and_the_repair(text, cause):
    (found,) = damages(garbled(text, *cause).encode())
    assert garbled(text, found.decoded, found.times) == garbled(text, *cause)
    assert found.examples[0].repaired_line[:20] == text[:20]


@pytest.mark.parametrize("space", ["&nbsp;", "&#xa0;", "&#160;"])
def test_damage_behind_an_entity(space):
    code, result = diagnosis(stdin=f"<p>&eacute;</p>\r\n<p>Â{space}</p>".encode())
    (found,) = result["documents"][0]["damage"]
    assert (code, found["cause"]) == (1, "UTF-8 bytes read as windows-1252")
    expected = {"line": 2, "column": 4, "byte_offset": 20, "hex": f"Â{space}".encode().hex(" "), "repaired": "\xa0"}
    assert found["places"][0].items() >= expected.items()
    assert found["places"][0]["characters"][1] == "U+00A0 NO-BREAK SPACE"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ('<meta charset="windows-1252">café'.encode(), ("contradiction", "UTF-8", "windows-1252")),
        (
            '<?xml version="1.0" encoding="UTF-8"?><a>café</a>'.encode("cp1252"),
            ("contradiction", "windows-1252", "UTF-8"),
        ),
        ("caf\ufffd".encode(), ("replacement", None, "UTF-8")),
        ("<p>\ufeffa".encode("utf-8-sig"), ("stray-bom", None, None)),
        ("<p>Â </p>".encode(), ("mojibake", "UTF-8", "windows-1252")),
        ("it\x92s".encode(), ("mojibake", "windows-1252", "ISO-8859-1")),
        ("Новости сегодня".encode("cp1251").decode("cp1252").encode(), ("mojibake", "windows-1251", "windows-1252")),
    ],
)
def test_other_kinds(data, expected):
    assert [(item.kind, item.encoded, item.decoded) for item in damages(data)] == [expected]


def test_legacy_bytes_that_are_labelled_so_are_clean():
    assert damages('<meta charset="iso-8859-1">café €'.encode("cp1252")) == []
    assert damages("café".encode("utf-16")) == []
    assert damages("表示".encode("shift_jis"), "Shift_JIS") == []


def test_before_and_after_despite_new_markup(tmp_path):
    write(
        tmp_path,
        {
            "before": "<P class=a>Why? 5 € café<BR>Ã© stays",
            "after": '<p class="a">\n Why?\n 5 ? caf&eacute;<br>\nÃ© stays',
        },
    )
    code, result = diagnosis("before", "after", cwd=tmp_path)
    (found,) = result["documents"][0]["damage"]
    assert (code, found["kind"], found["encoded"]) == (1, "unmappable", "ISO-8859-1")
    assert [found["places"][0][key] for key in ("line", "column", "repaired")] == [3, 4, "€"]
    assert diagnosis("after", "after", cwd=tmp_path)[0] == 0


def archive(compressed):
    records = [
        ("text/html; charset=utf-8", "café".encode()),
        ("text/html; charset=windows-1251", "Новости".encode("cp1251")),
        ("text/html; charset=utf-8", "cafÃ©".encode()),
        ("image/png", b"\x89PNG\0\xc3"),
        ("text/plain; charset=ISO-8859-1", "café".encode() + b"." * 3000),
    ]
    writer = WARCWriter(out := io.BytesIO(), gzip=compressed)
    for number, (kind, body) in enumerate(records):
        headers = StatusAndHeaders("200 OK", [("Content-Type", kind)], protocol="HTTP/1.1")
        writer.write_record(
            writer.create_warc_record(
                f"http://example.test/{number}", "response", io.BytesIO(body), http_headers=headers
            )
        )
    return out.getvalue()


@pytest.mark.parametrize(
    "data", [archive(False), archive(True), gzip.compress(archive(False))], ids=["plain", "gzip", "gzip-whole"]
)
def test_warc(data, tmp_path):
    code, result = diagnosis(stdin=data)
    assert (code, result["checked"], result["skipped"]) == (1, 4, 1)
    assert [document["name"][-1] for document in result["documents"]] == ["2", "4"]
    code, result = diagnosis("cut.warc", cwd=write(tmp_path, {"cut.warc": data[:-40]}))
    assert (code, result["documents"][0]["name"][-1]) == (2, "2")
    assert "cut short" in result["errors"][0]["message"]


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "is empty"), (b"\x7fELF\0\0", "binary"), (gzip.compress(b"words\n"), "not a WARC")]
)
def test_bad_input(data, message):
    done = run("diagnose", stdin=data)
    assert (done.returncode, done.out) == (2, "")
    assert message in done.err


def test_controls_never_reach_the_terminal():
    assert "\\x1b[2JcafÃ©\\x9b" in run("diagnose", "--text", "\x1b[2JcafÃ©\x9b").out


def test_source_ranks_the_findings_that_fit(tmp_path):
    code = "'a'.bytes\nnew String(input.getBytes('UTF-8'), 'windows-1251')\nnew String(input.getBytes('UTF-8'), 'windows-1252')\n"
    _, result = diagnosis("--text", "cafÃ©", "--source", ".", cwd=write(tmp_path, {"a.groovy": code}))
    assert [finding["line"] for finding in result["suspects"]] == [3, 1]


@pytest.mark.parametrize(
    "data",
    [
        '<meta charset="iso-8859-9"><p>“Türkçe güzel”'.encode("cp1254"),
        '<meta charset="us-ascii"><p>café'.encode("cp1252"),
        '<meta charset="gb2312"><p>朱镕基'.encode("gbk"),
        '<meta charset="gb2312"><p>模式'.encode("gbk"),
        b'<meta charset="gbk"><p>5 \x80',
        b'<meta charset="euc-jp"><p>\xad\xa1',
        '<meta charset="Shift_JIS"><p>①日本語'.encode("cp932"),
        '<meta charset="iso-2022-jp"><p>日本語'.encode("iso2022_jp"),
        '<meta charset="ks_c_5601-1987"><p>똠방각하'.encode("cp949"),
        '<meta charset="big5"><p>嘅中文'.encode("big5hkscs"),
        '<meta charset="tis-620"><p>“ภาษาไทย”'.encode("cp874"),
        '<meta content="text/html; charset=x-cp1251" http-equiv=Content-Type><p>Привет'.encode("cp1251"),
        f"<head><!--{' ' * 5000}--><meta charset=koi8-r><p>Привет".encode("koi8-r"),
        '<?xml version="1.0" encoding="IBM850"?><a>café</a>'.encode("cp850"),
        '<?xml version="1.0" encoding="UTF-16"?><a>café</a>'.encode("utf-16-be"),
        '@charset "iso-8859-15"; /* 5 € */'.encode("iso-8859-15"),
        '<!-- <meta charset="latin1"> --><p>café'.encode(),
        '<meta name="description" content="charset=latin1"><p>café'.encode(),
        '<meta charset="utf-16"><p>café'.encode(),
        '<meta charset="base64"><p>café'.encode(),
        '<?xml version="1.0"?><rss><![CDATA[<b>x</b><html><meta charset=latin1>café]]></rss>'.encode(),
        '{"html": "<meta charset=latin1>café"}'.encode(),
        rb'{"a": "caf\u00e9 \ud83d\ude00", "b": "\\u00c3\\u00a9"}',
        rb"<script>s.replace(/^\ufeff|[\u0080-\u009f]/, '\ufffd')</script>",
        "<td>Ñ</td><td>©</td> <b>É</b>té <i>CAFÉ</i>&nbsp;!".encode(),
        "café".encode("utf-32"),
    ],
)
def test_what_a_browser_reads_rightly_is_clean(data):
    assert damages(data) == []


@pytest.mark.parametrize(
    ("head", "written", "tail", "charset", "repaired"),
    [
        ('{"a": "\\u00e9\\n It', r"\u00E2\u20ac\u2122", 's"}', "utf-8", "’"),
        ('["caf', r"\u0026Atilde;\u0026copy;", '"]', "utf-8", "é"),
        ('{"a": "cut ', r"\ud83d", '"}', "utf-8", None),
        ('<script type="application/ld+json">{"a": "caf', r"\u00c3\u00a9", '"}</script>', "utf-8", "é"),
        ("&eacute; It<strong>", "â</strong>€™", "s", "utf-8", "’"),
        ("It", 'â<b><span class="hit">&euro;</span></b>™', "s", "utf-8", "’"),
        ("\ufeff<p>😀 caf", "Ã©", " x", "utf-32-be", "é"),
        ("\ufeff<p>😀 caf", "Ã©", " x", "utf-16-le", "é"),
        ("<meta charset=sjis>日本語 caf", "&Atilde;&copy;", " 語", "cp932", "é"),
        ("<meta charset=iso-2022-jp>日本語 caf", "&Atilde;&copy;", " x", "iso2022_jp", "é"),
    ],
)
def test_damage_is_placed_behind_markup_and_in_any_charset(head, written, tail, charset, repaired):
    (found,) = damages((head + written + tail).encode(charset))
    (example,) = found.examples
    assert (example.spot.written, example.repaired) == (written, repaired)
    assert (example.spot.byte_offset, example.spot.hex) == (len(head.encode(charset)), written.encode(charset).hex(" "))


def test_invalid_bytes_in_a_legacy_page_are_shown():
    (found,) = damages(b"<meta charset=sjis>\x93\xfa \xfd x")
    assert (found.kind, found.examples[0].spot.byte_offset, found.examples[0].spot.hex) == ("contradiction", 22, "fd")


def test_narrow_bytes_under_a_wide_label():
    assert [(item.kind, item.encoded) for item in damages(b"<p>plain</p>", "utf-16")] == [("contradiction", "UTF-8")]


def test_escapes_are_no_change():
    before = json.dumps(["café 😀\n€"], ensure_ascii=False)
    assert comparing.between(Page(before.encode()), Page(json.dumps(json.loads(before)).encode()), 1) == []


PAGE = ("<p>" + " ".join(f"cafÃ© {number**3}" for number in range(300))).encode()


def record(url, body=PAGE, http="", warc="", length=None, kind="text/html; charset=utf-8"):
    block = f"HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\n{http}\r\n".encode() + body
    head = f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: {url}\r\n{warc}Content-Length: {length or len(block)}"
    return head.encode() + b"\r\n\r\n" + block + b"\r\n\r\n"


def chunked(data):
    return b"".join(b"%x;a=b\r\n%s\r\n" % (len(part), part) for part in (data[:9], data[9:])) + b"0\r\nA: b\r\n\r\n"


def read(data):
    return list(warc.records(io.BytesIO(data), data[:8]))


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ("Content-Encoding: br", brotli.compress(PAGE)),
        ("Content-Encoding: X-GZIP", gzip.compress(PAGE[:50]) + gzip.compress(PAGE[50:])),
        ("Content-Encoding: deflate", zlib.compress(PAGE)),
        ("Content-Encoding: deflate", zlib.compress(PAGE, wbits=-15)),
        ("Content-Encoding: gzip, br", brotli.compress(gzip.compress(PAGE))),
        ("Transfer-Encoding: Chunked\r\nContent-Encoding: gzip", chunked(gzip.compress(PAGE))),
        ("Transfer-Encoding: chunked\r\nContent-Encoding: br", PAGE),
        ("Content-Encoding: UTF-8", PAGE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_body_is_decoded(headers, body):
    assert [item.content for item in read(record("a", body, headers + "\r\n"))] == [PAGE]


BAD_RECORDS = {
    "gzip body is cut short": record("bad", gzip.compress(PAGE)[:-30], "Content-Encoding: gzip\r\n"),
    "gzip body is corrupt": record("bad", gzip.compress(PAGE)[:-8] + bytes(8), "Content-Encoding: gzip\r\n"),
    "br body is cut short": record("bad", brotli.compress(PAGE)[:-30], "Content-Encoding: br\r\n"),
    "chunked body is cut short": record("bad", chunked(PAGE)[:-50], "Transfer-Encoding: chunked\r\n"),
    "cannot read": record("bad", b"\x28\xb5\x2f\xfd\0\1", "Content-Encoding: zstd\r\n"),
    "larger than the limit": record("bad", brotli.compress(b"a" * (11 << 20), quality=1), "Content-Encoding: br\r\n"),
    "of 10 MB": record("bad", b"a" * (11 << 20)),
    "NUL bytes": record("bad", b"\0\0"),
    "does not end where": record("bad", length=100),
    "Content-Length says": record("bad", length=len(PAGE) + 500),
    "record is cut short": record("bad", length=10**6),
    "cut short": record("bad")[:40],
    "no valid Content-Length": record("bad", length="many"),
    "no record": b"stray\x1b[2J bytes\r\n",
}


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
@pytest.mark.parametrize("message", BAD_RECORDS)
def test_one_bad_record_never_ends_an_archive(message, pack):
    code, result = diagnosis(stdin=b"".join(map(pack, [record("first"), BAD_RECORDS[message], record("last")])))
    assert (code, [document["name"] for document in result["documents"]]) == (2, ["first", "last"])
    assert [message in error["message"] for error in result["errors"]] == [True]


@pytest.mark.parametrize("at", [0, 1, 2])
def test_the_records_around_a_corrupt_gzip_member_are_read(at):
    members = [gzip.compress(record(f"r{number}")) for number in range(3)]
    members[at] = members[at][:100] + bytes(20) + members[at][120:]
    found = read(b"".join(members))
    assert [item.url if item.content else None for item in found] == [None if n == at else f"r{n}" for n in range(3)]


def test_no_one_edit_of_an_archive_crashes_or_loses_the_next_record():
    chance, good = random.Random(0), record("first", brotli.compress(PAGE[:99]), "Content-Encoding: br\r\n")
    for _ in range(1000):
        at = chance.randrange(10, len(good))
        found = read(good[:at] + chance.randbytes(chance.randrange(3)) + good[at + chance.randrange(9) :] + record("z"))
        assert (found[-1].url, found[-1].content) == ("z", PAGE)


@pytest.mark.parametrize(
    ("body", "http", "charset"),
    [
        ("é 😀".encode()[:-1], "", "utf-8"),
        ("日本語".encode("cp932")[:-1], "", "sjis"),
        (gzip.compress(PAGE.replace("Ã©".encode(), "é".encode()))[:-99], "Content-Encoding: gzip\r\n", "utf-8"),
    ],
    ids=["utf-8", "sjis", "gzip"],
)
def test_a_record_that_is_marked_as_truncated_is_sound(body, http, charset):
    data = record("a", body, http, "WARC-Truncated: length\r\n", kind=f"text/html; charset={charset}")
    assert diagnosis(stdin=data)[0] == 0
    assert diagnosis(stdin=data.replace(b"WARC-Truncated", b"X"))[0] != 0


def test_two_archives_are_compared_by_url(tmp_path):
    def crawl(*pages):
        return b"".join(record(url, text.encode()) for url, text in pages)

    before = crawl(("a", "5 €"), ("b", "cafÃ©"), ("b", "thé"), ("c", "é"), ("gone", "é"))
    after = crawl(("c", "&eacute;"), ("b", "<p>cafÃ©"), ("b", "thé"), ("new", "Ã©"), ("a", "5 ?"))
    code, result = diagnosis("1", "2", cwd=write(tmp_path, {"1": before, "2": gzip.compress(after), "3": "é"}))
    found = [(document["name"], document["damage"][0]["kind"]) for document in result["documents"]]
    assert (code, found) == (1, [("new", "mojibake"), ("a", "unmappable")])
    assert (result["checked"], result["only_before"], result["only_after"]) == (5, 1, 1)
    assert diagnosis("1", "1", cwd=tmp_path)[0] == 0
    assert diagnosis("1", "3", cwd=tmp_path)[0] == 2


def test_an_archives_text_stays_text():
    url = "http://example.test/\x1b[2J \x9b\x07"
    done = run("diagnose", stdin=record(url) + record(url, b"\0", "Content-Encoding: \x1b[2J\r\n") + b"\x1b[2J")
    assert "\\x1b[2J" in done.out and "\\x1b[2J" in done.err
    assert (done.out + done.err).replace("\n", "").isprintable()


def test_an_archive_with_no_text_is_not_called_sound():
    done = run("diagnose", stdin=record("a.pdf", b"%PDF", kind="application/pdf"))
    assert done.out == "No text record was checked. Skipped 1 that are not text.\n"


def test_text_in_place_of_a_path(tmp_path):
    assert "--text" in run("diagnose", "It’s a cafÃ©" * 40, cwd=tmp_path).err
    assert "--text" not in run("diagnose", "missing.html", cwd=tmp_path).err


def test_no_bytes_under_any_label_crash():
    chance = random.Random(0)
    labels = [
        None,
        *[
            "utf-8",
            "utf-16",
            "utf-32",
            "sjis",
            "iso-2022-jp",
            "iso-2022-kr",
            "gb18030",
            "euc-jp",
            "cp037",
            "x-user-defined",
            "idna",
        ],
    ]
    pieces = [
        b"\xc3\x83",
        b"\xc2\xa9",
        b"\xe9",
        b"\x1b$B",
        b"\xff\xfe",
        b"\xd8",
        b"\0",
        b" ",
        b"\r\n",
        b"<b>",
        b"&nbsp;",
    ]
    pieces += [b'["', b"\\ud83d", b"\\u00c3", b"&#x80;", b"\xef\xbf\xbd", b"\xef\xbb\xbf", b"?", b"<meta charset=hz>"]
    for _ in range(2000):
        first, second = (b"".join(chance.choices(pieces, k=chance.randrange(8))) for _ in range(2))
        with suppress(Refusal):
            before, after = Page(first, chance.choice(labels)), Page(second, chance.choice(labels), truncated=True)
            for item in (*damage.in_page(after, 3), *comparing.between(before, after, 3)):
                for spot, _, _ in item.examples:
                    assert second[spot.byte_offset :].hex(" ").startswith(spot.hex)
