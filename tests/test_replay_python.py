"""`enclint replay` on Python filters, which also stand for the JVM's in the tests of pages, limits and signals."""

import json
import os
import select
import signal
import subprocess
import time
from functools import partial

import pytest
from support import ENCLINT, run, write

COPY = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\n"
PAGE = "<p>Álvaro’s café</p>"


def replay(folder, source, *arguments, page="page.html"):
    write(folder, {"tidy.py": source, "page.html": PAGE})
    done = run("replay", "tidy.py", "--format", "json", *(["--page", page] if page else []), *arguments, cwd=folder)
    return done.returncode, json.loads(done.out)


def damaged_under(item):
    return [run["default_charset"] for run in item["runs"] if run["damage"]]


def test_the_built_in_pages_are_sound(tmp_path):
    status, report = replay(tmp_path, COPY.replace("read()", "read() + b' '"), page=None)
    assert (status, {run["result"] for run in report["filters"][0]["runs"]}) == (0, {"changed"})


def test_a_filter_on_two_file_names_is_cured_in_a_copy(tmp_path):
    source = """import sys
with open(sys.argv[1], errors="replace") as given, open(sys.argv[2], "w", encoding="utf-8") as result:
    result.write(given.read())
"""
    status, report = replay(tmp_path, source, "--with-fixes", "--unsafe-fixes")
    assert (status, damaged_under(report["filters"][0])) == (1, ["windows-1252"])
    assert report["with_fixes"]["filters"][0]["status"] == "intact"
    assert (tmp_path / "tidy.py").read_text(encoding="utf-8") == source
    assert sorted(os.listdir(tmp_path)) == ["page.html", "tidy.py"]


def test_a_module_in_a_package_is_fixed_and_still_finds_its_files(tmp_path):
    helper = """import pathlib
def footer():
    return pathlib.Path(__file__).with_name("footer.txt").read_text()
"""
    write(tmp_path, {"lib/__init__.py": "", "lib/text.py": helper, "lib/footer.txt": " Grüße"})
    source = (
        "import sys\nfrom lib import text\nsys.stdout.buffer.write(sys.stdin.buffer.read() + text.footer().encode())"
    )
    _, report = replay(tmp_path, source, "--with-fixes")
    assert damaged_under(report["filters"][0]) == ["windows-1252"]
    assert (report["with_fixes"]["filters"][0]["status"], list(report["with_fixes"]["diffs"])) == (
        "intact",
        ["lib/text.py"],
    )


def test_the_next_step_names_the_option_that_the_fix_needs(tmp_path):
    source = "import sys\ntext = sys.stdin.buffer.read().decode()\nsys.stdout.buffer.write(text.encode().decode('cp1252', 'replace').encode())"
    write(tmp_path, {"tidy.py": source, "page.html": PAGE})

    def output(*options):
        return run("replay", "tidy.py", "--page", "page.html", *options, cwd=tmp_path).out

    assert "Next, add --with-fixes --unsafe-fixes to" in output()
    assert "Next, add --unsafe-fixes to" in output("--with-fixes")
    cured = output("--with-fixes", "--unsafe-fixes")
    assert "cured" in cured and "`enclint --unsafe-fixes --fix`" in cured and "Next" not in cured


def test_a_filters_name_starts_no_command_in_a_ci_log(tmp_path):
    write(tmp_path, {"::error::a.py": COPY, "page.html": PAGE})
    done = run("replay", "::error::a.py", "--page", "page.html", cwd=tmp_path)
    assert "  \\x3a:error::a.py: intact" in done.out


def test_standard_streams_follow_the_default_charset(tmp_path):
    source = "import sys\nprint(sys.stdin.buffer.read().decode('utf-8'))"
    write(tmp_path, {"declared.html": f'<meta charset="utf-8">{PAGE}'})
    assert damaged_under(replay(tmp_path, source, page="declared.html")[1]["filters"][0]) == ["windows-1252"]


def test_a_url_picks_a_record(tmp_path):
    def record(url, body):
        block = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain; charset=windows-1251\r\n\r\n" + body
        head = b"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: %s\r\nContent-Length: %d\r\n\r\n"
        return head % (url, len(block)) + block + b"\r\n\r\n"

    russian = "Россия".encode("cp1251")
    write(tmp_path, {"crawl.warc": record(b"http://a.example/", b"a") + record(b"http://b.example/", russian)})
    source = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read().decode('cp1252').encode())"
    status, report = replay(tmp_path, source, "--url", "http://b.example/", page="crawl.warc")
    first = report["filters"][0]["runs"][0]
    assert (status, first["page"], len(report["filters"][0]["runs"])) == (1, "http://b.example/", 2)
    assert first["damage"][0]["cause"] == "windows-1251 bytes read as windows-1252"
    status, report = replay(tmp_path, source, "--url", "http://c.example/", page="crawl.warc")
    assert (status, report["errors"][0]["message"]) == (2, "holds no text record for http://c.example/")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import sys\nsys.stdin.read()\n1 / 0", "ZeroDivisionError: division by zero at tidy.py:3;"),
        ("import nowhere", "module nowhere is missing (tidy.py:1);"),
        ("x = (", "it does not compile: tidy.py:1:"),
        ("pass", "it neither reads standard input nor writes"),
        ("while True: print('x' * 99999)", "it wrote more than 50 MB;"),
        ("import sys\nwhile True: sys.stderr.write('x' * 99999)", "it printed more than 50 MB;"),
    ],
)
def test_a_fault_is_one_line(tmp_path, source, expected):
    status, report = replay(tmp_path, source)
    assert (status, report["filters"][0]["status"]) == (2, "failed")
    assert expected in report["filters"][0]["reason"]


@pytest.mark.parametrize(
    ("ending", "status"), [(None, 2), (signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_nothing_is_left_behind(tmp_path, ending, status):
    """The filter and a daemon that it starts both hold a FIFO open, so its end shows that both are gone."""
    os.mkfifo(tmp_path / "alive")
    (tmp_path / "scratch").mkdir()
    source = f"""import os, time
alive = os.open({str(tmp_path / "alive")!r}, os.O_WRONLY)
if not os.fork():
    os.setsid()
    os.write(alive, b".")
time.sleep(100)
"""
    write(tmp_path, {"tidy.py": source})
    alive = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    command = [*ENCLINT, "replay", "tidy.py", "--timeout", "60" if ending else "2"]
    environment = os.environ | {"TMPDIR": str(tmp_path / "scratch")}
    # A shell's background job ignores Ctrl-C, and so would this child.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, preexec_fn=heed) as process:
        assert select.select([alive], [], [], 60)[0]
        if ending:
            process.send_signal(ending)
        printed = process.communicate(timeout=60)[0]
    assert process.returncode == status
    assert ending or b"it was stopped after 2 s" in printed
    deadline = time.monotonic() + 30
    while os.listdir(tmp_path / "scratch") and time.monotonic() < deadline:
        time.sleep(0.05)
    assert os.listdir(tmp_path / "scratch") == []
    while select.select([alive], [], [], 30)[0] and os.read(alive, 9):
        pass
    assert os.read(alive, 9) == b""
    os.close(alive)
