"""Runs a Python filter as if the locale had a given charset, which few machines have a locale for.

A program of its own, for the users' Python: `launcher.py CHARSET FIXED_FOLDER FAULT_FILE SCRIPT [ARGUMENT...]`.
FIXED_FOLDER holds the fixed form of a file under that file's whole path.
"""

from __future__ import annotations

import builtins
import io
import json
import locale
import os
import sys
import traceback
import types
from importlib.machinery import SourceFileLoader
from typing import Any


def _set_default(charset: str) -> None:
    real_open = builtins.open

    def chosen(encoding: str | None) -> str:
        return charset if encoding is None or encoding == "locale" else encoding

    def open_(file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *rest: Any, **named: Any) -> Any:
        return real_open(file, mode, buffering, encoding if "b" in mode else chosen(encoding), *rest, **named)

    class TextIOWrapper(io.TextIOWrapper):
        def __init__(self, buffer: Any, encoding: str | None = None, *rest: Any, **named: Any) -> None:
            super().__init__(buffer, chosen(encoding), *rest, **named)

    vars(builtins).update(open=open_)
    vars(io).update(open=open_, TextIOWrapper=TextIOWrapper)
    vars(locale).update(getencoding=lambda: charset, getpreferredencoding=lambda do_setlocale=True: charset)


def _compiled(path: str, fixed_folder: str) -> types.CodeType:
    fixed = fixed_folder + path
    with open(fixed if os.path.exists(fixed) else path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def _import_fixed_modules(fixed_folder: str) -> None:
    real_get_code = SourceFileLoader.get_code

    def get_code(self: SourceFileLoader, fullname: str) -> types.CodeType | None:
        is_fixed = os.path.exists(fixed_folder + self.path)
        return _compiled(self.path, fixed_folder) if is_fixed else real_get_code(self, fullname)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _describe(error: BaseException, script: str) -> dict[str, Any]:
    folder = os.path.join(os.path.dirname(script), "")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(folder) and frame.filename != __file__ and "site-packages" not in frame.filename
    ]
    path, line = (frames[-1].filename, frames[-1].lineno) if frames else (script, None)
    if isinstance(error, SyntaxError) and (error.filename or "").endswith(".py"):
        return {"kind": "compile", "message": error.msg, "file": error.filename, "line": error.lineno}
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "missing", "message": error.name, "file": path, "line": line}
    return {"kind": "exception", "message": f"{type(error).__name__}: {error}", "file": path, "line": line}


def main(charset: str, fixed_folder: str, fault_file: str, script: str, *arguments: str) -> None:
    _set_default(charset)
    _import_fixed_modules(fixed_folder)
    sys.argv = [script, *arguments]
    sys.path.insert(0, os.path.dirname(script))
    module = types.ModuleType("__main__")
    module.__file__ = script
    sys.modules["launcher"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        exec(_compiled(script, fixed_folder), vars(module))
    except Exception as error:
        with open(fault_file, "w", encoding="ascii") as file:
            json.dump(_describe(error, script), file)
        raise


if __name__ == "__main__":
    main(*sys.argv[1:])
