"""Reads and replaces files, and names them."""

import os
import stat
import threading
from contextlib import suppress

from enclint.source import MAX_BYTES, Refusal, Source, check_size

_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
replacing = threading.Lock()
"""Held while a temporary file exists, so that a process can end without leaving one."""


def display(path: str) -> str:
    """Relative to the working folder, with `/` and no `./`."""
    with suppress(ValueError):  # Another drive.
        path = os.path.relpath(path)
    return path.replace(os.sep, "/")


def portable(path: str) -> str:
    """A path as it reads under UTF-8. An ASCII locale gives each other byte as an escape."""
    return path if path.isascii() else path.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")


def native(path: str) -> str:
    """The way back, for a path that was written in a file or a message."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        return os.fsdecode(path.encode("utf-8", "surrogatepass"))
    return path


def read(path: str) -> bytes:
    """Never waits: a FIFO or a device is refused."""
    descriptor = os.open(path, _FLAGS)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise Refusal("not a regular file")
        check_size(status.st_size)
        data = os.read(descriptor, status.st_size + 1)
        while len(data) != status.st_size and (more := os.read(descriptor, MAX_BYTES + 1 - len(data))):
            data += more
        return data
    finally:
        os.close(descriptor)


def text_of(path: str) -> str:
    """Of another tool's file, with LF line ends. Empty if it cannot be read."""
    with suppress(OSError, Refusal):
        return Source.decode(path, read(path), "utf-8").text.replace("\r\n", "\n").replace("\r", "\n")
    return ""


def start_of(path: str, size: int) -> bytes:
    """Empty if it is no regular file, or cannot be read."""
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            return file.read(size)
    return b""


def replace(path: str, old: bytes | None, new: bytes) -> None:
    """Swaps in the new content at once, behind any symlink, unless the file no longer holds `old`."""
    target = os.path.realpath(path)
    status = status_if_writable(target) if old is not None or os.path.exists(target) else None
    with replacing:
        _swap(target, status, old, new)


def status_if_writable(path: str) -> os.stat_result:
    status = os.stat(path)
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise Refusal("not written: the file is read-only")
    return status


def _swap(target: str, status: os.stat_result | None, old: bytes | None, new: bytes) -> None:
    temporary = os.path.join(os.path.dirname(target), f".enclint-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if status:
                with suppress(OSError, AttributeError):  # Only root may give a file away.
                    os.chown(temporary, status.st_uid, status.st_gid)
                os.chmod(temporary, stat.S_IMODE(status.st_mode))
            file.write(new)
        if old is not None and read(target) != old:
            raise Refusal("not fixed: the file changed while enclint was working on it")
        os.replace(temporary, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def ancestors(folder: str) -> list[str]:
    """An absolute folder and all above it, nearest first."""
    parent = os.path.dirname(folder)
    return [folder] if parent == folder else [folder, *ancestors(parent)]


def reason(error: Exception) -> str:
    """One line for whatever went wrong with a file."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, Refusal):
        return str(error)
    return f"internal error, please report it: {type(error).__name__}: {error}"
