"""Puts the steps of other threads into `threads`, where the program started them and then waited for them."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from hipspec.ops.control import MAX_THREADS
from hipspec.record.log import Thing
from hipspec.record.writing.formulas import DraftFormula
from hipspec.record.writing.history import MAIN_THREAD
from hipspec.record.writing.loops import Item, Shapes, even_turns, fold
from hipspec.record.writing.steps import Taken

T = TypeVar("T")
_OWNING = ("_buffer", "destroy", "_callback")
ONE_SEQUENCE = "which thread makes which call: where threads take turns, the case makes their calls on one"


def arrange(taken: list[Taken], shapes: Shapes, gaps: dict[str, None], is_literal: bool) -> list[Item]:
    totals = Counter(each.made.call.thread for each in taken)
    items: list[Item] = []
    device = 0  # of the main thread
    devices: dict[int, int] = {}
    for is_main, steps in groupby(taken, lambda each: each.made.call.thread == MAIN_THREAD or len(totals) == 1):
        run = list(steps)
        bodies: dict[int, list[Taken]] = {}
        for each in run:
            bodies.setdefault(each.made.call.thread, []).append(each)
        is_whole = not is_main and all(len(body) == totals[thread] for thread, body in bodies.items())
        overlap = len([*groupby(run, lambda each: each.made.call.thread)]) > len(bodies)
        if is_whole and not overlap:
            items += [shapes.loop("threads", 1, _folded(body, shapes)) for body in bodies.values()]
        elif is_whole and not is_literal and len(bodies) <= MAX_THREADS and _are_independent(bodies):
            items.append(_at_once([_folded(body, shapes) for body in sorted(bodies.values(), key=_numbers)], shapes))
        else:
            gaps |= {} if is_main else {ONE_SEQUENCE: None}
            for made, step in run:
                if device != (wanted := devices.get(made.call.thread, 0)):
                    items.append(shapes.item({"hipSetDevice": {"deviceId": (device := wanted)}}))
                if "hipSetDevice" in step and made.succeeded:
                    device = devices[made.call.thread] = made.call.arguments["deviceId"]
                items.append(shapes.item(step))
    return fold(items, shapes)


def _folded(body: list[Taken], shapes: Shapes) -> list[Item]:
    return fold([shapes.item(each.step) for each in body], shapes)


def _at_once(bodies: list[list[Item]], shapes: Shapes) -> Item:
    count, strides = even_turns(lambda turn: bodies[turn] if turn < len(bodies) else [])
    if count == len(bodies):
        return shapes.loop("threads", count, bodies[0], strides)
    own = (body[0] if len(body) == 1 else shapes.loop("repeat", 1, body) for body in bodies)
    return shapes.loop("threads", len(bodies), [shapes.only_in(thread, item) for thread, item in enumerate(own)])


def _numbers(body: list[Taken]) -> list[int]:
    """Threads start in any order, and those that differ only by their index must be put back in its order."""
    return list(_leaves([each.step for each in body], int))


def _are_independent(bodies: dict[int, list[Taken]]) -> bool:
    """The order of threads matters if one makes, writes, checks or destroys what another has to do with."""
    users = Counter(thing for body in bodies.values() for thing in {*_leaves([each.step for each in body], Thing)})
    owned: list[Thing] = []
    for made, step in (each for body in bodies.values() for each in body):
        owned += _leaves([made.created, *(step[op] for op in step if op.endswith(_OWNING))], Thing)
    return all(users[thing] <= 1 for thing in owned)


def _leaves(tree: object, kind: type[T]) -> Iterator[T]:
    if isinstance(tree, kind):
        yield tree
    for item in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list | DraftFormula) else ():
        yield from _leaves(item, kind)
