"""Time and memory on generated files, at one size and at ten times that. Linear growth gives a ratio of 10 or less."""

import sys
import tempfile
from pathlib import Path

from measuring import ENCLINT, measure


def repeated(count, line):
    return "".join(line.replace("#", str(number)).replace("@", str(number + 1)) for number in range(count))


def java(body):
    return f"import java.io.*;\nclass A {{\n{body}}}\n"


def method(body):
    return java(f"void f(String s, StringBuilder b) throws Exception {{\nbyte[] a0 = s.getBytes();\n{body}}}\n")


def reads_into_one_buffer(count):
    loop = 'while ((n = in.read(buffer)) > 0) text.append(new String(buffer, 0, n, "UTF-8"));\n'
    method = f"void f(java.io.InputStream in, StringBuilder text, int n) throws Exception {{\n{loop * count}}}"
    return f"class A {{\nbyte[] buffer = new byte[4096];\n{method}\n}}\n"


# Each has a name, the larger count, and what makes a file of a count.
SHAPES = [
    ("2,000 reads into one buffer", "A.java", 2_000, reads_into_one_buffer),
    (
        "10 MB of methods",
        "A.java",
        100_000,
        lambda n: java(
            repeated(
                n, "int f#(String s) { return s.length() + #; } // Some words that are there to fill up this line.\n"
            )
            + 'byte[] a = "".getBytes();'
        ),
    ),
    (
        "10 MB of methods",
        "a.groovy",
        100_000,
        lambda n: (
            repeated(
                n, "int f#(String s) { return s.length() + #; } // Some words that are there to fill up this line.\n"
            )
            + "''.bytes"
        ),
    ),
    (
        "10 MB of functions",
        "a.py",
        100_000,
        lambda n: (
            repeated(n, "def f#(s):\n    return len(s) + 1, 'Some words that are there to fill up this line.'\n")
            + "open(a)"
        ),
    ),
    ("10,000 findings", "A.java", 10_000, lambda n: method(repeated(n, "byte[] c# = s.getBytes();\n"))),
    ("10,000 findings", "a.groovy", 10_000, lambda n: repeated(n, "def f# = new File('#')\nf# << 'a'\n")),
    ("10,000 findings", "a.py", 10_000, lambda n: repeated(n, "def f#(p):\n    return open(p)\n")),
    ("10,000 findings on a line", "a.groovy", 10_000, lambda n: repeated(n, "'#'.bytes; ")),
    (
        "10,000 flows to fix",
        "a.groovy",
        10_000,
        lambda n: repeated(n, "def s# = new ByteArrayInputStream(input.bytes)\nJsoup.parse(s#, null, '')\n"),
    ),
    ("one chain of 20,000 calls", "A.java", 20_000, lambda n: method("b" + ".append(new String(a0))" * n + ";\n")),
    ("one chain of 20,000 calls", "a.groovy", 20_000, lambda n: "'a'" + ".trim()" * n + ".bytes"),
    (
        "a flow through 20,000 statements",
        "A.java",
        20_000,
        lambda n: method(repeated(n, "byte[] a@ = a#;\n") + f'new String(a{n}, "UTF-16");'),
    ),
    (
        "20,000 flows through one variable",
        "A.java",
        10_000,
        lambda n: method(repeated(n, 'a0 = s.getBytes("UTF-8");\nb.append(new String(a0, "UTF-16"));\n')),
    ),
    (
        "a 400 KB hex literal",
        "A.java",
        200_000,
        lambda n: java(f'String a = "{"0f" * n}", b;\nObject c = a.getBytes();\n'),
    ),
    (
        "a hierarchy 5,000 deep",
        "A.java",
        5_000,
        lambda n: (
            repeated(n, "class C@ extends C# { Object f@() { return s.getBytes(); } }\n") + "class C0 { String s; }"
        ),
    ),
    (
        "a cycle of 5,000 classes",
        "a.groovy",
        5_000,
        lambda n: repeated(n, "class C@ extends C# { def f@() { s.bytes } }\n") + f"class C0 extends C{n} {{ }}",
    ),
    (
        "a chain of 5,000 summaries",
        "A.java",
        5_000,
        lambda n: java(repeated(n, "byte[] f@(String s) { new String(f#(s)); return f#(s); }\n")),
    ),
    (
        "a ring of 5,000 summaries",
        "a.py",
        5_000,
        lambda n: repeated(n, "def f@(s):\n    return f#(s.encode()) or f#(s)\n") + f"def f0(s):\n    return f{n}(s)\n",
    ),
    ("one assignment to 20,000 names", "a.py", 20_000, lambda n: repeated(n, "a# = ") + "open(p)\n"),
    (
        "10,000 branches that assign",
        "a.py",
        10_000,
        lambda n: "def f(s):\n" + repeated(n, "    if s == #: b = s.encode('utf-16')\n    b.decode()\n"),
    ),
    (
        "10,000 writes to one field",
        "a.groovy",
        10_000,
        lambda n: "class A {\nFile f\n" + repeated(n, "void m#() { f << 'é'; f.getText('UTF-8') }\n") + "}",
    ),
    ("one chain of 10,000 slices", "a.py", 10_000, lambda n: f"import io\nio.TextIOWrapper(io.BytesIO(a{'[1:]' * n}))"),
    ("one chain of 10,000 shifts", "a.groovy", 10_000, lambda n: "new File('a')" + " << s" * n + "\n"),
    ("10,000 suppressions", "a.py", 10_000, lambda n: "def f(p):\n    # enclint: ignore\n    open(p)\n" * n),
    ("10,000 suppressions in a row", "a.py", 10_000, lambda n: "# enclint: ignore\n" * n + "open(p)"),
    (
        "10,000 suppressions",
        "A.java",
        10_000,
        lambda n: java('@SuppressWarnings("DefaultCharset") Object f(String s) { return s.getBytes(); }\n' * n),
    ),
]


def main():
    print(f"{'':52}{'check, s':>16}{'ratio':>7}{'MB':>12}{'--fix, s':>16}{'ratio':>7}")
    for title, name, count, make in (shape for shape in SHAPES if "".join(sys.argv[1:]) in f"{shape[0]} {shape[1]}"):
        with tempfile.TemporaryDirectory() as folder:
            runs = []
            for options in ([], ["--fix", "--unsafe-fixes"]):
                for size in (count // 10, count):
                    Path(folder, name).write_text(make(size), encoding="utf-8")
                    runs.append(measure([*ENCLINT, "--isolated", "--format", "json", *options, name], folder))
        small, large, small_fix, large_fix = runs
        print(
            f"{title + ', ' + name:52}{small.seconds:8.2f}{large.seconds:8.2f}{large.seconds / small.seconds:7.1f}"
            f"{small.megabytes:6.0f}{large.megabytes:6.0f}"
            f"{small_fix.seconds:8.2f}{large_fix.seconds:8.2f}{large_fix.seconds / small_fix.seconds:7.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
