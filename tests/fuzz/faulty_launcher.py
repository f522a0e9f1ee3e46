"""A --launcher that runs the worker with some HIP functions spoilt, as in `hipGraphRemoveDependencies=ignored`."""

import ctypes
import runpy
import sys

from hipspec.hip.backends import native


def ignored(call):
    return lambda *arguments: 0


def crashes_on_null(call):
    return lambda *arguments: call(*arguments) if arguments[-1] else ctypes.string_at(0)


def crashes_at_third_call(call):
    calls = iter(range(1, sys.maxsize))
    return lambda *arguments: ctypes.string_at(0) if next(calls) == 3 else call(*arguments)


def main():
    faults = dict(fault.split("=") for fault in sys.argv[1].split(","))
    sound = native.invoker

    def invoker(address, function):
        call = sound(address, function)
        return globals()[faults[function.name]](call) if function.name in faults else call

    native.invoker = invoker
    sys.argv = sys.argv[sys.argv.index("-m") + 1 :]
    runpy.run_module(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
