"""The language server: diagnostics while typing, quick fixes and fix-all."""

import os
import sys
from typing import NamedTuple

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path

from enclint import __version__, catalog
from enclint.engine import fixing
from enclint.engine.linter import Linter, Result
from enclint.findings import Finding, Place
from enclint.project import discovery, files, layout
from enclint.project.config import Configuration
from enclint.project.worker import Mode, Worker
from enclint.settings import Settings
from enclint.source import Refusal, Source

FIX_ALL = "source.fixAll.enclint"
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_SUFFIXES = {"groovy": ".groovy", "java": ".java", "python": ".py"}
_FILE_START = lsp.Range(lsp.Position(0, 0), lsp.Position(0, 0))
_MOST_QUICK_FIXES = 20


class _Checked(NamedTuple):
    source: Source
    """The editor's text, which may start with a BOM."""
    linter: Linter
    settings: Settings
    result: Result


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts: pygls would apply a change by Python's idea of a line, which U+2028 ends and the protocol's not.
        super().__init__("enclint", __version__, lsp.TextDocumentSyncKind.Full)
        self.checked: dict[str, _Checked] = {}
        self.reload()

    def reload(self) -> None:
        """Forgets what was read from disk: settings, catalogs and other classes."""
        layout.forget_the_tree()
        catalog.load.cache_clear()
        self.configuration, self.worker = Configuration({}), Worker(Mode())

    def check(self, uri: str) -> None:
        document = self.workspace.get_text_document(uri)
        path = os.path.abspath(files.native(document.path))
        if uri.startswith("untitled:"):
            path += _SUFFIXES.get(document.language_id or "", "")
        self.checked.pop(uri, None)
        diagnostics, problems = [], []
        try:
            settings = self.configuration.for_file(path)
            if not discovery.is_excluded(path, settings, self.configuration):
                linter, result = self.worker.lint_text(path, document.source, settings)
                checked = self.checked[uri] = _Checked(Source(path, document.source), linter, settings, result)
                diagnostics = [self._diagnostic(uri, checked.source, finding) for finding in result.findings]
                problems = [problem.message for problem in result.problems]
        except Exception as error:
            problems = [files.reason(error)]
        diagnostics += [
            lsp.Diagnostic(_FILE_START, text, lsp.DiagnosticSeverity.Information, source="enclint") for text in problems
        ]
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, diagnostics, document.version))

    def _position(self, source: Source, offset: int) -> lsp.Position:
        before = source.text[source.line_span(offset)[0] : offset]
        units = len(before) if before.isascii() else self.workspace.position_codec.client_num_units(before)
        return lsp.Position(source.position(offset)[0] - 1, units)

    def _range(self, source: Source, place: Place) -> lsp.Range:
        def position(line: int, column: int) -> lsp.Position:
            # A finding's column does not count a BOM, and the editor's does.
            after_bom = line == 1 and source.text.startswith("\ufeff")
            return self._position(source, source.offset(line, column) + int(after_bom))

        return lsp.Range(position(place.line, place.column), position(place.end_line, place.end_column))

    def _location(self, uri: str, source: Source, place: Place) -> lsp.Location:
        if place.path == source.path:
            return lsp.Location(uri, self._range(source, place))
        column = self.workspace.position_codec.client_num_units(place.excerpt[: place.column - place.excerpt_column])
        start = lsp.Position(place.line - 1, place.excerpt_column - 1 + column)
        return lsp.Location(from_fs_path(files.portable(os.path.abspath(place.path))) or uri, lsp.Range(start, start))

    def _diagnostic(self, uri: str, source: Source, finding: Finding) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(self._location(uri, source, place), place.message)
            for place in finding.related
        ]
        return lsp.Diagnostic(
            self._range(source, finding.place),
            finding.message if finding.fix else f"{finding.message}\nhelp: {finding.help}",
            _SEVERITIES[finding.severity],
            code=finding.rule,
            source="enclint",
            related_information=related or None,
        )

    def actions(self, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        uri, actions = params.text_document.uri, list[lsp.CodeAction]()
        checked = self.checked.get(uri)
        if not checked or not (unit := checked.result.unit):
            return []

        def wanted(kind: str) -> bool:
            return not params.context.only or any(f"{kind}.".startswith(f"{only}.") for only in params.context.only)

        lines = range(params.range.start.line + 1, params.range.end.line + 2)
        here = [
            item
            for item in checked.result.findings
            if item.place.line < lines.stop and item.place.end_line >= lines.start
        ]
        for finding in here[:_MOST_QUICK_FIXES] if wanted("quickfix") else ():
            if fix := finding.fix:
                try:
                    text = fixing.apply(checked.linter, unit, checked.settings, [fix]).source.text
                except Refusal:
                    continue
                title = f"enclint{'' if fix.safe else ' (unsafe)'}: {fix.title}"
                diagnostic = self._diagnostic(uri, checked.source, finding)
                edit = self._edit(uri, checked.source, text)
                actions.append(lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, [diagnostic], fix.safe, edit=edit))
        if wanted(FIX_ALL) and (params.context.only or here):
            fixer = self.worker.fixer(checked.linter, checked.settings)
            fixed = fixer.plan_alone(checked.result, checked.settings).fixed
            if fixed.count_fixed and fixed.result.unit:
                edit = self._edit(uri, checked.source, fixed.result.unit.source.text)
                actions.append(lsp.CodeAction("enclint: make all safe fixes", FIX_ALL, edit=edit))
        return actions

    def _edit(self, uri: str, source: Source, text: str) -> lsp.WorkspaceEdit:
        """One edit over the lines from the first change to the last."""
        old = source.text
        new = "\ufeff" + text if old.startswith("\ufeff") else text
        start = source.line_span(len(os.path.commonprefix([old, new])))[0]
        same_at_end = len(os.path.commonprefix([old[start:][::-1], new[start:][::-1]]))
        end = source.line_span(len(old) - same_at_end)[1]
        span = lsp.Range(self._position(source, start), self._position(source, end))
        return lsp.WorkspaceEdit({uri: [lsp.TextEdit(span, new[start : len(new) - (len(old) - end)])]})


def serve() -> int:
    """The exit code, which the protocol wants to be 0 only after a `shutdown` request."""
    server, status = Server(), 1

    @server.feature(lsp.SHUTDOWN)
    def shut_down(params: None) -> None:
        nonlocal status
        status = 0

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
        server.check(params.text_document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: lsp.DidSaveTextDocumentParams) -> None:
        server.reload()
        for document in list(server.workspace.text_documents.values()):
            server.check(document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: lsp.DidCloseTextDocumentParams) -> None:
        server.checked.pop(params.text_document.uri, None)
        server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(params.text_document.uri, []))

    @server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix, FIX_ALL]))
    def code_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        return server.actions(params)

    # pygls closes the stream that it writes to.
    server.start_io(stdout=os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    return status
