"""The terminal report: progress while a run goes on, then its failures, a table by area and its verdict."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Self

from hipspec.events import Event, Finished, Started
from hipspec.reports import areas, github
from hipspec.reports.console import STYLES, Screen
from hipspec.reports.excerpts import Sources
from hipspec.reports.failure import explain, trace_lines
from hipspec.reports.text import (
    NOT_RUN,
    counted,
    describe_counts,
    describe_seconds,
    describe_target,
    describe_unreturned,
    one_line,
    place,
    why_not_run,
)
from hipspec.results import Result, Run, Status, TargetInfo

_FEW_CASES = 10
_FAILURES_IN_FULL = 50
_REASONS_FOR_A_CASE = 10
_FAILURES_FOR_A_REASON = 3
_LABEL_WIDTH = max(map(len, Status)) + 1
_BEST_FIRST = [Status.SKIP, Status.XFAIL, Status.PASS, *(status for status in Status if not status.ok)]


class _Tally:
    """The results of one case so far."""

    def __init__(self) -> None:
        self.counts: Counter[Status] = Counter()
        self.reasons: Counter[tuple[Status, str]] = Counter()
        self.failures: dict[str, dict[tuple[Status, str], str]] = defaultdict(dict)  # of xfails, by reason
        self.seconds = 0.0


class Terminal:
    """Listens to one run. As a context, it gives the terminal back even if the run never finishes."""

    def __init__(self, annotate: bool, verbose: bool = False) -> None:
        self._screen = Screen()
        self._annotate = annotate
        self._verbose = verbose
        self._sizes: Counter[str] = Counter()
        self._areas: dict[str, Counter[str]] = defaultdict(Counter)
        self._fixes: Counter[str] = Counter()
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        self._done = self._failed = 0
        self._advance: Callable[[], None] = lambda: None
        self._under_way = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._under_way.close()

    def listen(self, event: Event) -> None:
        match event:
            case Started():
                self._begin(event)
            case Result():
                self._add(event)
            case Finished(run):
                self._under_way.close()
                self._conclude(run)

    def _begin(self, event: Started) -> None:
        self._sizes = Counter(event.sizes)
        self._under_way.enter_context(github.muted(self._annotate))
        self._introduce(event.target)
        plan = f"{counted(self._sizes.total(), 'scenario')} in {counted(len(self._sizes), 'case')}"
        plan += "" if event.seed is None else f", seed {event.seed}"
        plan += "" if event.resumed is None else f", {counted(len(event.resumed), 'result')} kept from the journal"
        self._screen.line((f"{plan}, started {event.time}", "dim"))
        self._screen.line()
        if self._screen.styled:
            self._under_way.enter_context(self._progress())
        for result in event.resumed or ():
            self._add(result)

    def recount(self, run: Run) -> None:
        """Shows a run that has ended elsewhere, without its traces."""
        self._introduce(run.target)
        self._sizes = Counter(result.file for result in run.results)
        with github.muted(self._annotate):
            for result in run.results:
                self._add(replace(result, trace=()))

    @property
    def _is_brief(self) -> bool:
        return len(self._sizes) > _FEW_CASES and not self._verbose

    def _introduce(self, target: TargetInfo) -> None:
        where = f" at {target.path}" if target.path else ""
        self._screen.line((one_line(f"Target {describe_target(target)}"), "bold"), (one_line(where), "dim"))

    def _add(self, result: Result) -> None:
        if result.trace:
            self._screen.line(("trace of ", "dim"), (one_line(result.id), "bold"))
            for pieces in trace_lines(result):
                self._screen.line(*pieces)
        tally = self._tallies[result.file]
        tally.counts[result.status] += 1
        tally.seconds += result.seconds
        if result.status in (Status.SKIP, Status.XFAIL) or (result.status is Status.PASS and result.message):
            tally.reasons[result.status, result.message] += 1
        if failure := result.expected_failure:
            tally.failures[result.message].setdefault(failure, describe_unreturned(result))
        if result.status is Status.PASS and result.message:
            self._fixes[result.message] += 1
        self._areas[result.area][result.status] += 1
        self._done += 1
        self._failed += not result.status.ok
        self._advance()
        if tally.counts.total() == self._sizes[result.file]:
            self._print_case(result.file)

    def _conclude(self, run: Run) -> None:
        with github.muted(self._annotate):
            for file in list(self._tallies):
                self._print_case(file)
            if not all(status.ok for status in run.counts):
                self._print_failures(run)
            if len(self._sizes) > _FEW_CASES:
                self._print_summary(run)
            for note in run.notes:
                self._screen.line()
                self._screen.line((note.message, "yellow" if note.ok else "bold red"))
                for text in note.output.splitlines():
                    self._screen.line(("  | ", "dim"), text)
        if self._annotate:
            github.annotate(run)
        self._screen.line()
        if run.not_run:
            self._screen.line(
                (f"Not all was run: {why_not_run(run)}. The same command with --resume finishes it.", "yellow")
            )
        self._screen.line(
            ("OK", "bold green") if run.ok else ("FAILED", "bold red"),
            f": {describe_counts(run)} in {describe_seconds(run.seconds)} on ",
            (one_line(describe_target(run.target)), "bold"),
        )

    @contextlib.contextmanager
    def _progress(self) -> Iterator[None]:
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

        columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", "red")
        with Progress(*columns, console=self._screen.console, transient=True) as progress:
            task = progress.add_task("", total=self._sizes.total())
            self._advance = lambda: progress.update(
                task, completed=self._done, description=f"{self._failed} failed" if self._failed else ""
            )
            yield

    def _print_case(self, file: str) -> None:
        tally = self._tallies.pop(file)
        worst = max(tally.counts, key=_BEST_FIRST.index)
        if self._is_brief and worst.ok:
            return
        counts = [f"{tally.counts[status]} {status}" for status in Status if status in tally.counts]
        if left := self._sizes[file] - tally.counts.total():
            counts.append(f"{left} not run")
        label = ("stopped".ljust(_LABEL_WIDTH), "yellow") if left and worst.ok else _label(worst)
        self._screen.line(label, one_line(file), (f"  {', '.join(counts)}, {describe_seconds(tally.seconds)}", "dim"))
        if not self._is_brief:
            self._print_reasons(tally)

    def _print_reasons(self, tally: _Tally) -> None:
        indent = " " * _LABEL_WIDTH
        for (status, reason), count in tally.reasons.most_common(_REASONS_FOR_A_CASE):
            self._screen.line((f"{indent}{count} {status}: {one_line(reason)}", STYLES[status]))
            failures = list(tally.failures[reason].items()) if status is Status.XFAIL else []
            for (actual, message), call in failures[:_FAILURES_FOR_A_REASON]:
                self._screen.line((f"{indent}  {actual}: {one_line(message)}", "dim"))
                if call:
                    self._screen.line((f"{indent}  {one_line(call)}", "dim"))
            if len(failures) > _FAILURES_FOR_A_REASON:
                self._screen.line((f"{indent}  and {len(failures) - _FAILURES_FOR_A_REASON} more messages", "dim"))
        if len(tally.reasons) > _REASONS_FOR_A_CASE:
            self._screen.line((f"{indent}and {len(tally.reasons) - _REASONS_FOR_A_CASE} more reasons", "dim"))

    def _print_summary(self, run: Run) -> None:
        for identifier in run.not_run:
            self._areas[areas.area_of_id(identifier)][NOT_RUN] += 1
        if self._failed or not self._is_brief:
            self._screen.line()
        if self._is_brief and self._fixes:
            for message, count in sorted(self._fixes.items()):
                self._screen.line((f"{count:4} pass: {one_line(message)}", STYLES[Status.PASS]))
            self._screen.line()
        for pieces in areas.table(self._areas):
            self._screen.line(*pieces)
        if self._is_brief:
            self._screen.line(("-v shows each case, with the reasons for its skips and xfails.", "dim"))

    def _print_failures(self, run: Run) -> None:
        sources = Sources(run)
        for index, result in enumerate(result for result in run.results if not result.status.ok):
            if index <= _FAILURES_IN_FULL:
                self._screen.line()
            if index < _FAILURES_IN_FULL:
                self._screen.line((f"{result.status.upper()} ", STYLES[result.status]), (one_line(result.id), "bold"))
                if result.title:
                    self._screen.line((one_line(result.title), "italic"))
                for pieces in explain(result, run, sources):
                    self._screen.line(*pieces)
            else:
                message = result.message.partition("\n")[0]
                self._screen.line(_label(result.status), one_line(f"{result.id}  {place(result)}: {message}"))
                if call := describe_unreturned(result):
                    self._screen.line(" " * _LABEL_WIDTH, one_line(call))


def _label(status: Status) -> tuple[str, str]:
    return (status.value if status.ok else status.upper()).ljust(_LABEL_WIDTH), STYLES[status]
