"""Runs Groovy and Java filters in one JVM, through the harness. It starts again only if a filter ends or blocks it."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from enclint.triage.chain import Filter
from enclint.triage.replay import faults
from enclint.triage.replay.documents import Document
from enclint.triage.replay.faults import Fault, NoRuntime
from enclint.triage.replay.processes import MOST_BYTES, Child
from enclint.triage.replay.staging import Stage
from enclint.triage.replay.workplace import Workplace

_HARNESS, _STAND_INS = Path(__file__).with_name("harness"), Path(__file__).with_name("standins")
_SECONDS_TO_COMPILE = 120
_QUICK_START = "-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto"


class NotFound(Exception):
    """A filter has no source, and is in no jar."""


class Runtime(NamedTuple):
    groovy: str
    java: str
    stand_ins: list[str]
    has_jsoup: bool


class Jvm:
    def __init__(self, place: Workplace, class_path: list[str]) -> None:
        self.place = place
        self.class_path = class_path
        self.runtime: Runtime | None = None
        self.printed = b""
        self._child: Child | None = None
        self.cannot_start: str | None = None
        self._marker = f"<{os.urandom(12).hex()}>"
        self._reply = place.exchange / "reply.json"

    def load(self, item: Filter, stage: Stage) -> None:
        self._start()
        copies = stage.copies_for(item)
        # javac finds for itself what a Java filter needs.
        is_java = bool(item.path and item.path.endswith(".java"))
        java = [copies[0]] if is_java else [path for path in copies if path.endswith(".java")]
        request = {
            "filter": item.name,
            "className": item.class_name or item.name,
            "root": str(stage.root),
            "source": copies[0] if item.path else None,
            "java": java,
        }
        reply = self._ask("compile", request, max(_SECONDS_TO_COMPILE, self.place.seconds))
        if not item.path and reply.get("fault") == {"kind": "missing", "message": request["className"]}:
            raise NotFound
        self._checked(reply, stage)
        self._checked(self._ask("create", {"filter": item.name}, self.place.seconds), stage)

    def apply(self, item: Filter, stage: Stage, document: Document, run: str) -> list[Document] | None:
        """None if the filter skips the document."""
        content, text = self.place.exchange / "content", self.place.exchange / "text"
        content.write_bytes(document.content)
        text.write_bytes(document.as_string.content)
        given = {
            "url": document.url,
            "type": document.media_type,
            "charset": document.charset,
            "isString": document.is_string,
            "metadata": document.metadata,
            "content": str(content),
            "text": str(text),
        }
        request = {"filter": item.name, "document": given, "run": run, "folder": str(self.place.exchange)}
        reply = self._checked(self._ask("filter", request, self.place.seconds), stage)
        return None if reply.get("skipped") else [*map(_document, reply["documents"])]

    def close(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _checked(self, reply: dict[str, Any], stage: Stage) -> dict[str, Any]:
        if fault := reply.get("fault"):
            raise Fault(faults.from_harness(fault, stage.originals, bool(self.runtime and self.runtime.has_jsoup)))
        return reply

    def _ask(self, action: str, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        child = self._child
        assert child and child.process.stdin
        line = json.dumps(request | {"action": action, "mostBytes": MOST_BYTES}).encode() + b"\n"
        try:
            with suppress(BrokenPipeError):
                child.process.stdin.write(line)
                child.process.stdin.flush()
            if not child.wait(seconds, self._marker.encode()):
                status = child.process.returncode
                raise Fault(f"it ended the JVM with status {status}; look for a call of System.exit", fatal=True)
        except Fault:
            self.close()
            raise
        finally:
            self.printed = child.printed
        reply: dict[str, Any] = json.loads(self._reply.read_bytes())
        return reply

    def _start(self) -> None:
        if not self._child and not self.cannot_start:
            try:
                self._launch()
            except NoRuntime as error:
                self.close()
                self.cannot_start = str(error)
        if self.cannot_start:
            raise NoRuntime(self.cannot_start)

    def _launch(self) -> None:
        place, groovy, java = self.place, shutil.which("groovy"), shutil.which("java")
        if not groovy or not (java or os.environ.get("JAVA_HOME")):
            raise NoRuntime(f"{'java' if groovy else 'groovy'} is not on the PATH; install Groovy and a JDK")
        # Groovy's launcher hands this to the shell, so it holds no path.
        options = f"{_QUICK_START} -Dfile.encoding={place.default_charset} -Djava.io.tmpdir=tmp"
        environment = place.environment | {"JAVA_OPTS": f"{os.environ.get('JAVA_OPTS', '')} {options}"}
        if environment.get("LC_ALL") in ("C", "POSIX"):
            environment["LC_ALL"] = "C.UTF-8"  # Or the JVM could name no file beyond ASCII.
        main = str(_HARNESS / "enclint" / "Main.groovy")
        command = [os.path.abspath(groovy), "-cp", str(_HARNESS), main, self._marker, str(self._reply)]
        self._child = place.supervisor.start(command, place.work, environment)
        stand_ins = {
            ".".join(path.relative_to(_STAND_INS).with_suffix("").parts): str(path)
            for path in _STAND_INS.rglob("*.java")
        }
        request = {"classPath": self.class_path, "standIns": stand_ins, "collection": place.collection}
        try:
            reply = self._ask("start", request | {"settings": place.settings()}, _SECONDS_TO_COMPILE)
        except Fault:
            said = faults.last_line(self.printed) or "it printed nothing"
            raise NoRuntime(f"groovy did not start ({said}); see that `groovy --version` works") from None
        if "fault" in reply:
            raise NoRuntime(faults.from_harness(reply["fault"], {}, True))
        if reply["charset"] != place.default_charset:
            raise NoRuntime(f"the JVM's default charset is held at {reply['charset']}; unset _JAVA_OPTIONS")
        self.runtime = Runtime(reply["groovy"], reply["java"], reply["standIns"], reply["hasJsoup"])


def _document(fields: dict[str, Any]) -> Document:
    metadata = tuple((name, value or "") for name, value in fields["metadata"])
    content = Path(fields["content"]).read_bytes()
    return Document(fields["url"], fields["type"], content, fields["charset"], fields["isString"], metadata)
