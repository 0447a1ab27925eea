"""The wheel's build hook. It adds the catalog as JSON, which loads ten times as fast as TOML.

With `ENCLINT_COMPILE=1 pip install .` it also compiles the parsers and the flow graph with mypyc. hatch-mypyc cannot,
since it takes a wheel to have one source folder. mypyc turns a generator expression into a list, so only modules that
do not rest on their laziness are compiled.
"""

import contextlib
import json
import os
import tempfile
import tomllib
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILES = bool(os.environ.get("ENCLINT_COMPILE"))
PATTERNS = (
    *(f"analysis/{name}.py" for name in ("def_use", "flow", "graph", "trails", "variables", "walk")),
    "languages/building.py",
    "languages/treesitter.py",
    "languages/*/*.py",
    "syntax/*.py",
)
INTERPRETED = ("__init__.py", "editor.py", "semantics.py", "validity.py")


def convert_catalog(root, target):
    target.mkdir(parents=True)
    for platform in Path(root, "rules/apis").iterdir():
        files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(platform.glob("*.toml"))]
        (target / f"{platform.name}.json").write_text(json.dumps(files), encoding="ascii")


class BuildHook(BuildHookInterface):
    def dependencies(self):
        return ["mypy~=2.5.0", "setuptools", *self.metadata.core.dependencies] if COMPILES else []

    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        built = Path(self.scratch.name, "built")
        if version == "editable":
            return
        convert_catalog(self.root, built / "enclint/_rules/apis")
        if COMPILES:
            self.compile_into(built)
            build_data.update(pure_python=False, infer_tag=True)
        build_data["force_include"] |= {str(path): str(path.relative_to(built)) for path in built.glob("**/*.*")}

    def compile_into(self, built):
        from mypyc.build import mypycify
        from setuptools import setup

        paths = [path for pattern in PATTERNS for path in Path(self.root, "src/enclint").glob(pattern)]
        modules = sorted(str(path) for path in paths if path.name not in INTERPRETED)
        with contextlib.chdir(self.scratch.name):
            extensions = mypycify(["--ignore-missing-imports", *modules], debug_level="0", group_name="enclint.hot")
            setup(name="hot", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "-b", str(built)])

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
