"""`--fix` changes the two ends of a pair together or not at all, whichever files they are in."""

import pytest
from support import findings, run, write

from enclint import api

PACK = "package app;\npublic class Pack {\n  public static byte[] of(String text) { return text.getBytes(); }\n}\n"
UNPACK = "package app;\npublic class Unpack {\n  static String of(byte[] data) { return new String(data); }LEAVE\n}\n"
# In each project the file with LEAVE holds one end, and the first file holds the other.
PROJECTS = {
    "a helper and its caller": {
        "app/Pack.java": PACK,
        "app/Use.java": "package app;\nclass Use {\n  String f(String s) { return new String(Pack.of(s)); }LEAVE\n}\n",
    },
    "a caller and its helper": {
        "app/Use.java": "package app;\nclass Use {\n  String f(String s) { return Unpack.of(s.getBytes()); }\n}\n",
        "app/Unpack.java": UNPACK,
    },
    "two helpers that meet in a third file": {
        "app/Pack.java": PACK,
        "app/Unpack.java": UNPACK,
        "app/Use.groovy": "package app\nprintln Unpack.of(Pack.of(args[0]))\n",
    },
    "a field": {
        "app/Note.java": "package app;\nclass Note {\n  byte[] body;\n  String text() { return new String(body); }\n}\n",
        "app/Use.java": "package app;\nclass Use {\n  void f(Note n, String s) { n.body = s.getBytes(); }LEAVE\n}\n",
    },
    "a file that both name": {
        "save.py": "import os\ndef save(folder, text):\n    open(os.path.join(folder, 'names.txt'), 'w').write(text)\n",
        "load.py": "def load(folder):\n    return open(folder + '/names.txt').read()LEAVE\n",
    },
    "a file that a third file names": {
        "save.py": "import paths\ndef save(text):\n    open(paths.NAMES, 'w').write(text)\n",
        "load.py": "from paths import NAMES\ndef load():\n    return open(NAMES).read()LEAVE\n",
        "paths.py": "NAMES = input()\n",
    },
    "a text that is read in one and written in the other": {
        "load.py": "def load(path):\n    return open(path).read()\n",
        "tidy.py": "import load\ndef tidy(old, new):\n    open(new, 'w').write(load.load(old).strip())LEAVE\n",
    },
}
each_project = pytest.mark.parametrize("name", PROJECTS)


def made(folder, name, suppressed=False):
    def filled(path, code):
        comment = "  #" if path.endswith(".py") else " //"
        return code.replace("LEAVE", f"{comment} enclint: ignore" if suppressed else "")

    files = {path: filled(path, code) for path, code in PROJECTS[name].items()}
    write(folder, files)
    return files


def changed(folder, files):
    return [path for path, code in files.items() if (folder / path).read_text(encoding="utf-8") != code]


@each_project
def test_both_ends_change_together(tmp_path, name):
    files = made(tmp_path, name)
    assert findings("--fix", *["--unsafe-fixes"] * (name == "a field"), cwd=tmp_path) == []
    assert changed(tmp_path, files) == list(files)[:2]


@each_project
def test_neither_changes_if_one_is_suppressed(tmp_path, name):
    files = made(tmp_path, name, suppressed=True)
    (left,) = findings("--fix", "--unsafe-fixes", cwd=tmp_path)
    assert (left["fix"], changed(tmp_path, files)) == (None, [])
    assert f" of {list(files)[1].rpartition('/')[2]}, which must agree with it" in left["help"]


@each_project
@pytest.mark.parametrize("end", [0, 1])
def test_neither_changes_if_only_one_file_is_asked_for(tmp_path, name, end):
    files = made(tmp_path, name)
    path = list(files)[end]
    assert (run("--fix", path, cwd=tmp_path).returncode, changed(tmp_path, files)) == (1, [])
    assert run("--diff", path, cwd=tmp_path).out == ""
    assert run("--fix", "--stdin-filename", path, cwd=tmp_path, stdin=files[path].encode()).out == files[path]
    assert api.fix_text(files[path], tmp_path / path).text == files[path]


def test_neither_changes_if_one_file_is_read_only(tmp_path):
    files = made(tmp_path, "a helper and its caller")
    (tmp_path / "app/Use.java").chmod(0o444)
    assert (run("--fix", cwd=tmp_path).returncode, changed(tmp_path, files)) == (2, [])


def test_an_end_that_stays_keeps_all_that_are_tied_to_it_and_no_others(tmp_path):
    files = made(tmp_path, "a helper and its caller", suppressed=True)
    other = "package app;\nclass Other {\n  int f(String s) { return s.getBytes()[0]; }\n"
    write(tmp_path, {"app/Other.java": other + "  String g(String s) { return new String(Pack.of(s)); }\n}\n"})
    left = findings("--fix", cwd=tmp_path)
    assert [(item["path"], item["help"].split(",")[0]) for item in left] == [
        ("app/Other.java", "change it together with line 3 of Pack.java"),
        ("app/Pack.java", "change it together with line 3 of Use.java"),
    ]
    fixed = (tmp_path / "app/Other.java").read_text(encoding="utf-8")
    assert "s.getBytes(StandardCharsets.UTF_8)[0]" in fixed and "new String(Pack.of(s));" in fixed
    assert changed(tmp_path, files) == []
