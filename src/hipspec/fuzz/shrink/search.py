"""The search for a smaller draft. It knows nothing of why a draft is accepted."""

import math
import re
import time
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import TypeVar

from hipspec.fuzz.shrink.drafts import Draft, Place, at, is_step, listed, render, replaced, step_places, walk, without
from hipspec.fuzz.shrink.inlining import inlined, merged
from hipspec.ops.nodes import KINDS

T = TypeVar("T")
Accept = Callable[[Draft], bool]

_TABLES = ("buffers", "let", "matrix", "blocks")
_OPTIONAL = ("source", "kernels")
_SIZE = re.compile(r"count|times|grid|block|matrix|let|.*(bytes|size|width|height|depth).*", re.IGNORECASE)
_SETTINGS = {"skip", "env", "compiler", "text"}
_TEXTS = ("title", "name", "source", "kernels", "timeout", "reason", "text", "function")


class OutOfTimeError(Exception):
    pass


def check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise OutOfTimeError


def fewest(items: list[T], accept: Callable[[list[T]], bool]) -> list[T]:
    """Finds the needed items from last to first: each ends the shortest start that, with those found, is accepted.

    Halving would take fewer tries, but most would be accepted, and one that crashes costs as much as fifty that pass.
    """
    needed: list[T] = []
    in_a_run = False  # of needed items, in which one try for each is enough

    def shortest(lengths: range) -> int:
        return next((length for length in lengths if accept(items[:length] + needed)), lengths.stop)

    while items:
        length = len(items)
        if not in_a_run or accept(items[:-1] + needed):
            stride = math.isqrt(length)
            roughly = shortest(range(0, length, stride))
            length = shortest(range(max(roughly - stride + 1, 0), roughly))
        if not length:
            break
        in_a_run = length == len(items)
        items, needed = items[: length - 1], [items[length - 1], *needed]
    return needed


def all_without(draft: Draft, places: Iterable[Place]) -> Draft:
    """Removes places of which none lies within another."""
    return reduce(without, sorted(places, reverse=True), draft)


def prune(draft: Draft, places: list[Place], accept: Accept) -> Draft:
    """Removes as many of `places` as can go. Where there is a choice, the first stay."""

    def keeping(kept: list[Place]) -> Draft:
        return all_without(draft, set(places) - set(kept))

    return keeping(fewest(places, lambda kept: accept(keeping(kept))))


def definitions(draft: Draft) -> list[Place]:
    """Lists the buffers, names, blocks and the like, which can go once nothing uses them."""
    outside = (place for place, _ in walk(draft) if place and "steps" not in place)
    return [place for place in outside if _in_part(place[:-1], _TABLES) or _in_part(place, _OPTIONAL)]


def _in_part(place: Place, keys: tuple[str, ...]) -> bool:
    return bool(place) and place[-1] in keys and place[:-1] in ((), ("sections", 0))


def smallest(draft: Draft, accept: Accept, keep_late: bool = False) -> Draft:
    before = None
    while before != (before := render(draft)):
        draft = flattest(draft, accept)
        draft = prune_steps(draft, accept, keep_late)
        draft = prune(draft, definitions(draft), accept)
        for simpler in (_plainer, _smaller):
            while found := next(filter(accept, simpler(draft)), None):
                draft = found
    return draft


def flattest(draft: Draft, accept: Accept) -> Draft:
    for flatten in (merged, inlined):
        if (flat := flatten(draft)) != draft and accept(flat):
            draft = flat
    return draft


def prune_steps(draft: Draft, accept: Accept, keep_late: bool = False) -> Draft:
    """Removes the outermost steps first."""
    depth = 1
    while places := [place for place in step_places(draft) if place.count("steps") == depth]:
        draft, depth = prune(draft, places[::-1] if keep_late else places, accept), depth + 1
    return draft


def _plainer(draft: Draft) -> Iterator[Draft]:
    for place, value in walk(draft):
        if is_step(place) and (inner := listed(value.get("repeat") or value.get("threads") or {}, "steps")):
            steps, index = at(draft, place[:-1]), int(place[-1])
            yield replaced(draft, place[:-1], steps[:index] + inner + steps[index + 1 :])
        elif place[-1:] == ("add_node",) and "empty" not in value:
            yield replaced(draft, place, {key: item for key, item in value.items() if key not in KINDS} | {"empty": {}})
        elif place[-1:] in (("after",), ("edges",)):
            for index in range(len(value)) if isinstance(value, list) else ():
                yield without(draft, (*place, index))
            if place[-1] == "after" and not isinstance(value, list):
                yield without(draft, place)


def _smaller(draft: Draft) -> Iterator[Draft]:
    """A size is changed wherever it is written, since a buffer's count comes again in its calls and checks."""
    leaves = [
        (place, value)
        for place, value in walk(draft)
        if type(value) in (int, str)
        and place[0] not in _TEXTS
        and place[-1] not in _TEXTS
        and _SETTINGS.isdisjoint(place)
    ]
    sizes = {value for place, value in leaves if type(value) is int and any(_SIZE.fullmatch(str(key)) for key in place)}
    for size in sorted(sizes, reverse=True):
        for less in (1 << power for power in range(max(size - 1, 0).bit_length())):
            smaller, written = draft, re.compile(rf"(?<![\w.]){size}(?![\w.])")
            for place, value in leaves:
                if value == size or (isinstance(value, str) and written.search(value)):
                    smaller = replaced(smaller, place, less if value == size else written.sub(str(less), value))
            yield smaller
