"""`enclint FILE >&-` and its kin."""

import subprocess

import pytest
from support import ENCLINT, ROOT

FILTER = "examples/lib/java/groovy/com/example/SectionFilter.groovy"


def closed(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *ENCLINT, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("arguments", [[FILTER], ["rules"], ["--version"], ["diagnose", "--text", "x"]])
def test_a_closed_output_is_one_line(arguments):
    done = closed(">&-", *arguments)
    assert (done.returncode, done.stderr) == (2, "enclint: cannot write the output: Bad file descriptor\n")


def test_a_stream_that_is_not_needed_may_be_closed(tmp_path):
    assert closed("<&- >&- 2>&-", "--format", "json", "-o", tmp_path / "report", FILTER).returncode == 1
    assert "charset-redetection" in (tmp_path / "report").read_text(encoding="utf-8")
    assert closed("2>&-", "missing.py").returncode == 2


@pytest.mark.parametrize("arguments", [["diagnose"], ["--stdin-filename", "a.py"]])
def test_a_closed_input_is_not_an_empty_one(arguments):
    done = closed("<&-", *arguments)
    assert (done.returncode, done.stderr) == (2, "enclint: standard input: Bad file descriptor\n")
