"""Measures how well the tests pin checks, fixes and analysis, by how many mutants they kill.

Usage: python tools/mutate.py random COUNT [SEED]    a sample of cosmic-ray's mutants
       python tools/mutate.py promises               each change of a severity or of a fix's safety
Options: --only TEXT    mutants in the files whose path has this text, such as fixes/sizes

It needs `pip install cosmic-ray hatchling`, and uses one core. Only mutants of type annotations are left out. The tests
that need a JVM do not run. Survivors are printed.

The tests run once with probes. Each mutant then meets those that it could affect, in a fork of one warm process, until
one fails. A mutant outside a function takes effect on import, so it gets a copy of the project.
"""

import argparse
import ast
import difflib
import gc
import importlib
import os
import pickle
import random
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
import warnings
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

import probes
import pytest
from _pytest.runner import runtestprotocol
from build_hook import convert_catalog

ROOT = Path(__file__).resolve().parent.parent
SOURCES = sorted(path for name in ("analysis", "checks", "fixes") for path in ROOT.glob(f"src/enclint/{name}/**/*.py"))
EDITORS = sorted(ROOT.glob("src/enclint/languages/**/*editor.py"))
CATALOG_TESTS = r"test_(cases|risks|catalog_python|scenarios)\.py"
UNRELATED = r"chain|diagnose|replay|story|lsp|walking|workers|closed|reports|test_files|runtimes|validity|parser|prop"
TESTS = [f"tests/{path.name}" for path in sorted(ROOT.glob("tests/test_*.py")) if not re.search(UNRELATED, path.name)]
PYTEST = [
    "-qq",
    "-s",
    "-Wignore",
    "-p",
    "no:cacheprovider",
    "-p",
    "no:hypothesispytest",
    "-k",
    "not shortcuts and not imports_no",
]
MOST_BYTES = 4 << 30


class Mutant(NamedTuple):
    path: Path
    start: tuple
    end: tuple
    code: object
    """Gives the changed file. Call it in a fork, since it may change a syntax tree that mutants share."""
    new_operator: str | None = None


def spans(nodes):
    return [((node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)) for node in nodes if node]


def mutated(tree, operator, node, index):
    siblings = node.parent.children
    at = next(at for at, sibling in enumerate(siblings) if sibling is node)
    siblings[at : at + 1] = filter(None, [operator.mutate(node, index)])
    return tree.get_code()


def all_mutants(paths):
    from cosmic_ray import ast as trees
    from cosmic_ray import plugins

    kinds = {name: plugins.get_operator(name) for name in plugins.operator_names()}
    operators = {name: kind() for name, kind in kinds.items() if not kind.arguments()}
    for path in paths:
        code = path.read_text(encoding="utf-8")
        notes = spans(
            getattr(node, key, None) for node in ast.walk(ast.parse(code)) for key in ("annotation", "returns")
        )
        nodes = list(trees.ast_nodes(tree := trees.get_ast(code)))
        for name, operator in operators.items():
            new = name.rpartition("_")[2] if "Comparison" in name else None
            for node in nodes:
                for index, (start, end) in enumerate(operator.mutation_positions(node)):
                    if not any(first <= start < last for first, last in notes):
                        yield Mutant(path, start, end, partial(mutated, tree, operator, node, index), new)


def promises():
    """A severity becomes the other one; a risk, which makes a fix unsafe, is dropped."""
    in_code = (
        (r'"error"', '"warning"'),
        (r'"warning"', '"error"'),
        (r"\b\w+\.risks\.(?:append|extend)\(", "str("),
        (r"\b\w+\.risks \+= ", "_ = "),
    )
    for path in [*SOURCES, *EDITORS, *sorted(ROOT.glob("rules/apis/*/*.toml"))]:
        code = path.read_text(encoding="utf-8")
        for pattern, new in in_code if path.suffix == ".py" else [(r'(?<=\bunsafe = ")[^"]+', "")]:
            for old in re.finditer(pattern, code):
                at = code.count("\n", 0, old.start()) + 1, old.start() - code.rfind("\n", 0, old.start()) - 1
                yield Mutant(path, at, at, partial(str, code[: old.start()] + new + code[old.end() :]))


def in_a_fork(job, *arguments):
    """What a job returns; None if a limit ends it."""
    with tempfile.TemporaryFile() as result:
        if not (child := os.fork()):
            try:
                pickle.dump(job(*arguments), result)
                result.flush()
                os._exit(0)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1:
            sys.exit("The measurement failed.")
        result.seek(0)
        return pickle.load(result) if result.peek() else None


def run_warm(command, run=subprocess.run, **options):
    """In place of `subprocess.run`. The command line runs in a fork, and so has the mutant and needs no start-up."""
    is_read_at_start = any("ENCLINT" not in key for key, _ in options.get("env", {}).items() - os.environ.items())
    if command[:3] != [sys.executable, "-m", "enclint"] or not options.get("capture_output") or is_read_at_start:
        return run(command, **options)
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        os.pwrite(given.fileno(), options.get("input") or b"", 0)
        seconds, _ = signal.getitimer(signal.ITIMER_PROF)
        if not (child := os.fork()):
            try:
                signal.setitimer(signal.ITIMER_PROF, seconds)
                for number, file in enumerate((given, out, err)):
                    os.dup2(file.fileno(), number)
                os.chdir(options.get("cwd") or ".")
                os.environ.update(options.get("env", {}))
                sys.argv = command[2:]
                importlib.import_module("enclint.project.layout").forget_the_tree()
                importlib.import_module("enclint.cli").run()
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status >= 0, "it was ended by a limit"
        return subprocess.CompletedProcess(command, status, *(os.pread(f.fileno(), 1 << 28, 0) for f in (out, err)))


def with_tests(job, names):
    """Collects some tests, and returns what a job makes of them; None if they cannot be collected, or it exits."""
    results = []

    class Plugin:
        def pytest_runtestloop(self, session):
            with suppress(SystemExit):
                if not session.testsfailed:
                    results.append(job({item.nodeid: item for item in session.items}))
            return True

    pytest.main([*PYTEST, *names], [Plugin()])
    return results[0] if results else None


def passes(item, seconds):
    signal.setitimer(signal.ITIMER_PROF, seconds)  # It ends the process.
    return not any(report.failed for report in runtestprotocol(item, log=False))


def pass_all(seconds, items):
    """A test fails too if it takes ten times as long as it did with the probes, and five seconds more."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    return all(passes(items[name], 10 * seconds[name] + 5) for name in seconds)


class Bench:
    """The warm process: enclint is imported, the tests are collected, and it is known which probes each sets off."""

    def __init__(self, items):
        from enclint import api

        for path in SOURCES + EDITORS:
            importlib.import_module(".".join(path.relative_to(ROOT / "src").with_suffix("").parts).split(".__")[0])
        for name in ("A.java", "a.groovy", "a.py"):
            api.lint_text("", name, isolated=True)
        self.items, self.probes, self.functions = items, probes.Probes(SOURCES + EDITORS), probes.live_functions()
        gc.freeze()
        self.seconds, self.tests = in_a_fork(self._probe)

    def _probe(self):
        for path, tree in self.probes.trees.items():
            probes.swap_in(tree, path, self.functions)
        seconds, tests = {}, defaultdict(list)
        for name, item in self.items.items():
            probes.flags[: self.probes.count], start = bytes(self.probes.count), time.perf_counter()
            assert passes(item, 0), f"{name} fails without any mutant"
            seconds[name] = time.perf_counter() - start
            for found in re.finditer(b"\1", probes.flags[: self.probes.count]):
                tests[found.start()].append(name)
        return seconds, tests

    def timed(self, names):
        return {name: self.seconds[name] for name in sorted(names, key=self.seconds.get)}

    def affected_by(self, mutant):
        probe = self.probes.of(mutant.path, mutant.start, mutant.end, mutant.new_operator)
        seconds = self.timed(self.tests[probe] if probe is not None else self.near(mutant))
        # A quick test that takes rare branches close by is the most likely to fail.
        aim = defaultdict(lambda: 1e-9)
        for probe in self.probes.close_to(mutant.path, mutant.start[0]):
            for name in self.tests[probe]:
                aim[name] += 1 / len(self.tests[probe])
        return dict(sorted(seconds.items(), key=lambda pair: pair[1] / aim[pair[0]]))

    def near(self, mutant):
        names = {name for probe in self.probes.in_file(mutant.path) for name in self.tests[probe]}
        return names or {name for name in self.items if re.search(CATALOG_TESTS, name)}

    def survives(self, mutant):
        try:
            probes.swap_in(mutant.code(), mutant.path, self.functions)
        except SyntaxError:
            return False  # No test could import it.
        return pass_all(self.affected_by(mutant), self.items)


def is_in_a_function(mutant):
    nodes = ast.walk(ast.parse(mutant.path.read_bytes())) if mutant.path.suffix == ".py" else ()
    bodies = (spans(node.body) for node in nodes if isinstance(node, ast.FunctionDef))
    return any(body[0][0] <= mutant.start < body[-1][1] for body in bodies)


def survives_in_a_copy(mutant, seconds, copy):
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
    (copy / mutant.path.relative_to(ROOT)).write_text(mutant.code(), encoding="utf-8")
    # With the catalog as a wheel has it, which loads faster.
    shutil.copytree(copy / "rules", copy / "src/enclint/_rules", ignore=shutil.ignore_patterns("apis", "cases"))
    convert_catalog(copy, copy / "src/enclint/_rules/apis")
    os.chdir(copy)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.path.insert(0, str(copy / "src"))
    os.environ["PYTHONPATH"] = sys.path[0]

    def run(items):
        try:
            for name in ("A.java", "a.groovy", "a.py"):
                importlib.import_module("enclint.api").lint_text("", name, isolated=True)
        except Exception:
            return False
        return pass_all(seconds, items)

    return with_tests(run, sorted({name.partition("::")[0] for name in seconds}))


def show(mutant):
    old = mutant.path.read_text(encoding="utf-8").splitlines()
    lines = list(difflib.unified_diff(old, in_a_fork(mutant.code).splitlines(), n=0))[3:]
    print(f"{mutant.path.relative_to(ROOT)}:{mutant.start[0]}", *lines, sep="\n  ", flush=True)


def try_warm(mutants, items):
    """How many mutants in functions are killed, and the tests that each of the others is to meet."""
    bench, killed = Bench(items), 0
    for mutant in filter(is_in_a_function, mutants):
        killed += is_killed(mutant, bench.survives)
    return killed, [bench.timed(bench.near(mutant)) for mutant in filterfalse(is_in_a_function, mutants)]


def is_killed(mutant, survives, *arguments):
    if survived := in_a_fork(survives, mutant, *arguments):
        show(mutant)
    return not survived


def prepare():
    os.chdir(ROOT)
    os.sched_getaffinity = lambda _: {0}  # So enclint starts no workers.
    os.environ["PATH"] = os.path.dirname(sys.executable)  # Without a JVM, the tests that need one are skipped.
    subprocess.run = run_warm
    warnings.simplefilter("ignore", SyntaxWarning)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kind", choices=["random", "promises"])
    parser.add_argument("count", nargs="?", type=int, default=200)
    parser.add_argument("seed", nargs="?", default="")
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    prepare()
    if options.kind == "promises":
        mutants = [mutant for mutant in promises() if options.only in str(mutant.path)]
    else:
        every = list(all_mutants(path for path in SOURCES if options.only in str(path)))
        mutants = random.Random(options.seed).sample(every, min(options.count, len(every)))
        print(f"{len(mutants)} of {len(every)} mutants", flush=True)
    killed, tests = in_a_fork(with_tests, partial(try_warm, mutants), TESTS) or sys.exit("The measurement failed.")
    for mutant, seconds in zip(filterfalse(is_in_a_function, mutants), tests, strict=True):
        with tempfile.TemporaryDirectory() as copy:
            killed += is_killed(mutant, survives_in_a_copy, seconds, Path(copy))
    print(f"killed {killed} of {len(mutants)}")


if __name__ == "__main__":
    main()
