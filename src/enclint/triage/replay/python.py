"""Runs a Python filter on a page's bytes: on standard input and output, or on two file names."""

import json
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from enclint.project import files
from enclint.triage.chain import Filter
from enclint.triage.replay import faults
from enclint.triage.replay.documents import Document
from enclint.triage.replay.faults import Fault
from enclint.triage.replay.processes import MOST_BYTES
from enclint.triage.replay.staging import Stage
from enclint.triage.replay.workplace import Workplace

_LAUNCHER = Path(__file__).with_name("launcher.py")


class Python:
    def __init__(self, place: Workplace) -> None:
        self.place = place
        self.printed = b""
        self._program = os.path.abspath(shutil.which("python3") or sys.executable)
        self._takes_files = False
        self._fault = place.exchange / "fault.json"
        # From a folder of its own, so that this package's modules hide none of the filter's.
        self._launcher = shutil.copyfile(_LAUNCHER, place.exchange / _LAUNCHER.name)

    def load(self, item: Filter, stage: Stage) -> None:
        self._takes_files = False

    def apply(self, item: Filter, stage: Stage, document: Document, run: str) -> list[Document] | None:
        """A script that leaves its standard input unread is given file names instead."""
        given, printed, written = (self.place.exchange / (name + document.suffix) for name in ("in", "stdout", "out"))
        given.write_bytes(document.content)
        written.unlink(missing_ok=True)
        if not self._takes_files:
            status, has_read = self._run(item, stage, given, printed, [])
            self._takes_files = not has_read
        if self._takes_files:
            status, _ = self._run(item, stage, given, printed, [str(given), str(written)])
        result = written if written.exists() else printed
        if result.stat().st_size > MOST_BYTES:
            raise Fault(f"it wrote more than {MOST_BYTES >> 20} MB; look for an endless loop", fatal=True)
        if status:
            raise self._fault_for(status)
        if self._takes_files and not written.exists():
            raise Fault("it neither reads standard input nor writes to its second argument; make it do one", fatal=True)
        return [replace(document, content=result.read_bytes(), charset=None, is_string=False)]

    def _run(self, item: Filter, stage: Stage, given: Path, printed: Path, arguments: list[str]) -> tuple[int, bool]:
        """Its exit status, and whether it read standard input."""
        place, charset = self.place, self.place.default_charset
        self._fault.unlink(missing_ok=True)
        launch = [self._program, "-B", str(self._launcher), charset, str(stage.root), str(self._fault)]
        environment = place.environment | {"PYTHONIOENCODING": charset, "PYTHONUTF8": "0"}
        with given.open("rb", buffering=0) as stdin, printed.open("wb") as stdout:
            child = place.supervisor.start(
                [*launch, item.path or "", *arguments], place.work, environment, stdin, stdout
            )
            try:
                child.wait(place.seconds)
            finally:
                child.close()
                self.printed = child.printed
            return child.process.returncode, stdin.tell() > 0

    def _fault_for(self, status: int) -> Fault:
        if not self._fault.exists():
            said = faults.last_line(self.printed)
            return Fault(faults.exception(f"it exited with {status}{f' ({said})' if said else ''}", ""))
        fault = json.loads(self._fault.read_bytes())
        place = files.display(fault["file"])
        place += f":{fault['line']}" if fault["line"] else ""
        if fault["kind"] == "missing":
            return Fault(f"module {fault['message']} is missing ({place}); install it for {self._program}", fatal=True)
        if fault["kind"] == "compile":
            return Fault(faults.compile_error(fault["message"], place), fatal=True)
        return Fault(faults.exception(fault["message"], place))
