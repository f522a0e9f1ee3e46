"""The worker's life: open the runtime, then run what is asked until the supervisor closes the pipe."""

import gc
import os
import sys
import traceback
from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipspec.errors import NoRuntimeError
from hipspec.pool.worker.board import Board, State
from hipspec.pool.worker.protocol import READ_SIZE, Decoder, Execute, Keep, Open, Ready, Unusable
from hipspec.pool.worker.reporter import Reporter
from hipspec.pool.worker.template import leave_template
from hipspec.results import Cause, Status

if TYPE_CHECKING:
    from hipspec.executor.executor import Executor
    from hipspec.language import Case, Scenario


def serve(requests: int, executor: "Executor", board: Board, reporter: Reporter, check_health: bool) -> None:
    if check_health and not executor.healthy():
        raise NoRuntimeError("it failed the health check")
    reporter.handle_crashes()
    reporter.send(Ready(executor.info, os.getpid()))
    cases: dict[int, Case] = {}
    for request in _receive(requests):
        match request:
            case Keep(slot, case):
                cases[slot] = case
            case Execute():
                scenario = cases[request.slot].scenarios[request.scenario]
                _execute(request, scenario, executor, board, reporter)


def _first_request(requests: int) -> Open:
    """No other is sent before the worker is ready."""
    request = next(_receive(requests), None)
    return request if isinstance(request, Open) else os._exit(0)


def _receive(requests: int) -> Iterator[object]:
    decoder = Decoder()
    while data := os.read(requests, READ_SIZE):
        yield from decoder.feed(data)


def _open(request: Open, reporter: Reporter) -> "Executor":
    gc.disable()  # start-up makes much that lasts and no garbage
    from hipspec.hip.backends import open_backend

    backend, gpu = open_backend(request.target)
    # Only now: the executor imports numpy, whose C++ library may be too old for the runtime.
    from hipspec.executor.executor import Executor
    from hipspec.ops import HANDLERS

    executor = Executor(backend, gpu, request.target.name, HANDLERS, reporter)
    gc.freeze()
    gc.enable()
    return executor


def _execute(request: Execute, scenario: "Scenario", executor: "Executor", board: Board, reporter: Reporter) -> None:
    reporter.begin(request.number)
    try:
        executor.prepare(scenario)
        board.begin(request.number, State.RUNNING)
        result = executor.run(scenario, request.seed, request.trace, request.pictures)
    except Exception as error:
        details = (("traceback", traceback.format_exc()),)
        message, locations = f"hipspec failed: {error!r}", board.last_step()
        fields = {"details": details, "phase": board.last_phase(), "cause": Cause.INTERNAL}
        reporter.abandon(scenario.result(Status.ERROR, message, locations, **fields))
    reporter.finish(result, retiring=not executor.reusable)


def main() -> None:
    requests, replies, shared, printed, *template = map(int, sys.argv[1:])
    os.environ.pop("PYTHONEXECUTABLE", None)  # meant for this interpreter alone
    board = Board(shared)
    reporter = Reporter(replies, board, printed)
    try:
        request = _first_request(requests)
        executor = _open(request, reporter)
        if template and leave_template(template[0], (requests, replies, shared, printed), executor.warm_up):
            board.attach(shared)
            reporter.capture_output()
            executor.resume_after_fork()
            request = _first_request(requests)
        serve(requests, executor, board, reporter, request.check_health)
    except NoRuntimeError as error:
        reporter.send(Unusable(str(error)))
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    # An orderly exit would run the runtime's destructors, which call into an interpreter that is gone by then.
    os._exit(0)


if __name__ == "__main__":
    main()
