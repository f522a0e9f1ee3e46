"""The worker's life: open the runtime, then run what is asked until the supervisor closes the pipe."""

import gc
import os
import sys
import traceback
from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipspec.errors import NoRuntimeError
from hipspec.results import Cause, Status
from hipspec.worker.board import Board, State
from hipspec.worker.observer import Observer
from hipspec.worker.protocol import READ_SIZE, Decoder, Execute, Keep, Open, Ready, Unusable
from hipspec.worker.template import leave_template

if TYPE_CHECKING:
    from hipspec.engine import Engine
    from hipspec.language import Case, Scenario


def serve(requests: int, engine: "Engine", board: Board, observer: Observer, check_health: bool) -> None:
    if check_health and not engine.healthy():
        raise NoRuntimeError("it failed the health check")
    observer.send(Ready(engine.info, os.getpid()))
    cases: dict[int, Case] = {}
    for request in _receive(requests):
        match request:
            case Keep(slot, case):
                cases[slot] = case
            case Execute():
                scenario = cases[request.slot].scenarios[request.scenario]
                _execute(request, scenario, engine, board, observer)


def _first_request(requests: int) -> Open:
    """No other is sent before the worker is ready."""
    request = next(_receive(requests), None)
    return request if isinstance(request, Open) else os._exit(0)


def _receive(requests: int) -> Iterator[object]:
    decoder = Decoder()
    while data := os.read(requests, READ_SIZE):
        yield from decoder.feed(data)


def _open(request: Open, observer: Observer) -> "Engine":
    gc.disable()  # start-up makes much that lasts and no garbage
    from hipspec.backends import open_backend

    backend, gpu = open_backend(request.target)
    # Only now: the engine imports numpy, whose C++ library may be too old for the runtime.
    from hipspec.engine import Engine

    engine = Engine(backend, gpu, request.target.name, observer)
    gc.freeze()
    gc.enable()
    return engine


def _execute(request: Execute, scenario: "Scenario", engine: "Engine", board: Board, observer: Observer) -> None:
    observer.begin(request.number)
    try:
        engine.prepare(scenario)
        board.begin(request.number, State.RUNNING)
        result = engine.run(scenario, request.seed, request.trace, request.pictures)
    except Exception as error:
        details = (("traceback", traceback.format_exc()),)
        message, locations = f"hipspec failed: {error!r}", board.last_step()
        fields = {"details": details, "phase": board.last_phase(), "cause": Cause.INTERNAL}
        observer.abandon(scenario.result(Status.ERROR, message, locations, **fields))
    observer.finish(result, retiring=not engine.reusable)


def main() -> None:
    requests, replies, shared, printed, *template = map(int, sys.argv[1:])
    os.environ.pop("PYTHONEXECUTABLE", None)  # meant for this interpreter alone
    board = Board(shared)
    observer = Observer(replies, board, printed)
    try:
        request = _first_request(requests)
        engine = _open(request, observer)
        if template and leave_template(template[0], (requests, replies, shared, printed)):
            board.attach(shared)
            observer.capture_output()
            engine.resume_after_fork()
            request = _first_request(requests)
        serve(requests, engine, board, observer, request.check_health)
    except NoRuntimeError as error:
        observer.send(Unusable(str(error)))
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    # An orderly exit would run the runtime's destructors, which call into an interpreter that is gone by then.
    os._exit(0)


if __name__ == "__main__":
    main()
