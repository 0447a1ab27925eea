"""Where a project keeps its sources, as its folders show."""

import os
import re
from contextlib import suppress
from functools import cache

from enclint.project import files, walking

JVM_SUFFIXES = (".java", ".groovy")
_BUILD_FILES = ("settings.gradle", "settings.gradle.kts", "build.gradle", "pom.xml", "build.xml", "enclint.toml")
_TOP_PACKAGES = frozenset({"com", "org", "net", "io", "edu"})
_BUILD_OUTPUT = ("build", "target", "out")
_PYTHON_BUILD_FILES = ("pyproject.toml", "setup.py", "setup.cfg")
_TEST_FOLDER = r"(?:^|/)(?:tests?|src/\w*[tT]est\w*)/"
_TEST_FILE = r"/(?:test_\w+|\w+_test|conftest|tests)\.py$|/src/test/"


def listing(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


@cache
def module_roots(root: str) -> tuple[str, ...]:
    """A source root and, in the layout `src/<set>/<language>`, its siblings."""
    sources = os.path.dirname(os.path.dirname(root))
    if os.path.basename(sources) != "src":
        return (root,)
    siblings = (os.path.join(sources, name, language) for name in listing(sources) for language in ("java", "groovy"))
    return root, *(sibling for sibling in siblings if sibling != root and os.path.isdir(sibling))


@cache
def project_of(root: str) -> str | None:
    """The repository or, outside one, the outermost folder with a build file."""
    outermost_first = reversed(files.ancestors(root))
    return walking.repository_of(root) or next(filter(_has_a_build_file, outermost_first), None)


@cache
def _has_a_build_file(folder: str) -> bool:
    return any(os.path.isfile(os.path.join(folder, name)) for name in (*_BUILD_FILES, *_PYTHON_BUILD_FILES))


@cache
def _holders_in(project: str, own_top: str) -> dict[str, list[str]]:
    """For each folder's name, the folders that hold one. The walk stops where packages start, so it is short."""
    tops = _TOP_PACKAGES | ({own_top} - {"java", "groovy", "src", "main", "test"})
    holders: dict[str, list[str]] = {}
    pending = [project]
    while pending:
        folder = pending.pop()
        with suppress(OSError), os.scandir(folder) as scan:
            entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in scan}
            is_module = not entries.keys().isdisjoint(_BUILD_FILES)
            skipped = (*walking.SKIPPED, *(_BUILD_OUTPUT if is_module else ["resources"] if "java" in entries else []))
            for name, is_folder in entries.items():
                if is_folder and name not in skipped and not name.startswith("."):
                    holders.setdefault(name, []).append(folder)
                    # A module may be named as its packages are.
                    if name not in tops or os.path.isdir(os.path.join(folder, name, "src")):
                        pending.append(os.path.join(folder, name))
    return holders


@cache
def _folders_of(project: str, package: str, own_top: str) -> dict[str, list[str]]:
    """Each with its entries. Only the folders of the package above can hold one, so few are tried."""
    above, _, name = package.rpartition(".")
    if above:
        holders = [folder for folder, entries in _folders_of(project, above, own_top).items() if name in entries]
    else:
        holders = sorted(_holders_in(project, own_top).get(name, ()))
    return {folder: listing(folder) for folder in (os.path.join(holder, name) for holder in holders)}


@cache
def package_in(project: str, package: str, own_top: str) -> dict[str, list[str]]:
    """The files of a package in all of a project's modules, by the names of their classes."""
    found: dict[str, list[str]] = {}
    for folder, entries in _folders_of(project, package, own_top).items():
        for entry in entries:
            if entry.endswith(JVM_SUFFIXES):
                found.setdefault(entry.rpartition(".")[0], []).append(os.path.join(folder, entry))
    return found


def _packages_among(folders: list[str]) -> list[str]:
    return [folder for folder in folders if os.path.isfile(os.path.join(folder, "__init__.py"))]


def holder_of_package(folder: str) -> str | None:
    """For the folder of a Python package, the one that holds its outermost package."""
    packages = _packages_among(files.ancestors(folder))
    return os.path.dirname(packages[-1]) if packages[:1] == [folder] else None


@cache
def import_roots(folder: str) -> tuple[str, ...]:
    """Where Python may look for the top-level modules that a file in a folder imports."""
    above = files.ancestors(folder)
    packages = _packages_among(above)
    # Without a project, only the folder of a script, or the one that holds its package.
    top = project_of(folder) or holder_of_package(folder) or folder
    roots = [item for item in above if len(item) >= len(top) and item not in packages]
    return tuple(root for item in roots for root in (item, os.path.join(item, "src")) if os.path.isdir(root))


@cache
def module_file(roots: tuple[str, ...], name: str) -> str | None:
    stems = (os.path.join(root, *filter(None, name.split("."))) for root in roots)
    paths = (path for stem in stems for path in (os.path.join(stem, "__init__.py"), f"{stem}.py" if name else ""))
    return next(filter(os.path.isfile, paths), None)


def is_among_tests(path: str) -> bool:
    """Only folders inside the project count, since it may itself lie anywhere."""
    project = project_of(os.path.dirname(path))
    inside = os.path.relpath(path, project).replace(os.sep, "/") if project else ""
    return bool(re.search(_TEST_FOLDER, inside) or re.search(_TEST_FILE, f"/{inside or path.replace(os.sep, '/')}"))


def forget_the_tree() -> None:
    """For a process that outlives changes to the files."""
    for remembered in (
        module_roots,
        project_of,
        _has_a_build_file,
        _holders_in,
        _folders_of,
        package_in,
        import_roots,
        module_file,
        walking.repository_of,
    ):
        remembered.cache_clear()
