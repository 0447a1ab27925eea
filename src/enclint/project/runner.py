"""Runs many files, in worker processes when there are enough of them to pay for that."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from enclint import languages
from enclint.findings import Problem
from enclint.project import collector, files
from enclint.project.discovery import Task
from enclint.project.worker import Mode, Outcome, Worker
from enclint.source import Refusal

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_FEWEST_FOR_PROCESSES = 100
_job: tuple[Worker, list[Task]]


def run(
    tasks: list[Task], mode: Mode, advance: Callable[[int], object] = lambda count: None, parallel: bool = True
) -> list[Outcome]:
    """One outcome a task, in order. `advance` is told of each batch of finished files."""
    if mode.fix or mode.diff:
        # Two names for one file must not both fix it.
        tasks = list({os.path.realpath(task.path): task for task in reversed(tasks)}.values())[::-1]
    outcomes: dict[str, Outcome] = {}
    for batch in _batches(tasks, mode, parallel):
        outcomes.update((outcome.path, outcome) for outcome in batch)
        advance(len(batch))
    if any(outcome.needs for outcome in outcomes.values()):
        _keep_pairs_whole(tasks, outcomes, mode, parallel)
    # A finding that rests on another file may have been cured there.
    changed = {path for path, outcome in outcomes.items() if outcome.count_fixed and not (mode.diff or mode.scratch)}
    stale = [task for task in tasks if changed and _rests_on(outcomes[task.path], changed)]
    for outcome in (outcome for batch in _batches(stale, mode._replace(fix=False), parallel) for outcome in batch):
        before = outcomes[outcome.path]
        cured = len(before.findings) - len(outcome.findings)
        outcomes[outcome.path] = before._replace(findings=outcome.findings, count_fixed=before.count_fixed + cured)
    return [outcomes[task.path] for task in tasks]


def _keep_pairs_whole(tasks: list[Task], outcomes: dict[str, Outcome], mode: Mode, parallel: bool) -> None:
    """Fixes files again without the conversions whose partners stay, and then writes all that have waited."""
    from enclint.project import pairing

    waiting = {os.path.realpath(task.path): task for task in tasks if outcomes[task.path].needs}
    needs = [need for outcome in outcomes.values() for need in outcome.needs]
    while True:
        held = pairing.held(needs, {end for outcome in outcomes.values() for end in outcome.changed})
        more = {path: ends for path, ends in held.items() if ends.keys() - waiting[path].held.keys()}
        again = {path: waiting[path]._replace(held={**ends, **waiting[path].held}) for path, ends in more.items()}
        if not again:
            break
        waiting |= again
        for batch in _batches(list(again.values()), mode, parallel):
            outcomes.update((outcome.path, outcome) for outcome in batch)
    for task in waiting.values():
        try:
            if unwritten := outcomes[task.path].unwritten:
                files.replace(task.path, *unwritten)
        except (OSError, Refusal) as error:
            left = Worker(mode._replace(fix=False)).run(task)
            outcomes[task.path] = left._replace(problems=[Problem(task.path, files.reason(error))])


def _rests_on(outcome: Outcome, paths: set[str]) -> bool:
    return any(
        place.path != outcome.path and place.path in paths for item in outcome.findings for place in item.related
    )


def _batches(tasks: list[Task], mode: Mode, parallel: bool) -> Iterator[list[Outcome]]:
    worker = Worker(mode)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = min(cores, len(tasks) * 2 // _FEWEST_FOR_PROCESSES, 16)
    if processes < 2 or not parallel:
        yield from ([worker.run(task)] for task in tasks)
        return
    size = min(max(len(tasks) // (processes * 12), 8), 200)
    pending = [range(start, min(start + size, len(tasks))) for start in range(0, len(tasks), size)]
    yield from _in_processes(worker, tasks, pending, processes)
    # A process died. What is left runs a file at a time, so that the next death names its file.
    pending = [range(index, index + 1) for batch in pending for index in batch]
    while pending:
        yield from _in_processes(worker, tasks, pending, 1)
        if pending:
            path = tasks[pending.pop(0)[0]].path
            yield [
                Outcome(path, [], [Problem(path, "not checked: the worker process died on this file")], checked=False)
            ]


def _in_processes(worker: Worker, tasks: list[Task], pending: list[range], processes: int) -> Iterator[list[Outcome]]:
    """Takes each batch off `pending` as it is done."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import Pipe, active_children, get_context

    forks = sys.platform == "linux"
    if forks and (language := languages.for_name(tasks[len(tasks) // 2].path)):
        worker.linter(language, tasks[0].settings)  # Loaded once, and inherited.
    # Nothing is sent on this pipe. It closes when this process ends, in whatever way, and the workers end with it.
    lifeline, held_end = Pipe(duplex=False)
    context = get_context("fork" if forks else "spawn")
    pool = ProcessPoolExecutor(processes, context, _adopt, (worker, tasks, lifeline, held_end))
    done = set()
    try:
        with suppress(BrokenProcessPool):
            for batch, future in [(batch, pool.submit(_run_batch, batch)) for batch in pending]:
                if not isinstance(future.exception(), BrokenProcessPool):
                    yield future.result()
                    done.add(batch)
        pool.shutdown()
    finally:
        held_end.close()
        lifeline.close()
        for child in active_children():
            child.join()
    pending[:] = [batch for batch in pending if batch not in done]


def _adopt(worker: Worker, tasks: list[Task], lifeline: "Connection", held_end: "Connection") -> None:
    global _job
    _job = worker, tasks
    held_end.close()
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    # A handler runs in the thread that may be writing a file, so another must wait for that.
    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=_end).start())
    collector.take_over()


def _end_with(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    _end()


def _end() -> None:
    with files.replacing:
        os._exit(1)


def _run_batch(batch: range) -> list[Outcome]:
    worker, tasks = _job
    return [worker.run(tasks[index]) for index in batch]
