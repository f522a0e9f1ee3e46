"""Data and loops must come back exactly, however short they are written."""

import random

import numpy as np
import pytest

from hipspec.expressions.arithmetic import fitted
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.record.inside.things import Things
from hipspec.record.log import Thing
from hipspec.record.writing.data import SideFiles, describe
from hipspec.record.writing.formulas import formula
from hipspec.record.writing.loops import Shapes, fold
from hipspec.record.writing.names import Names

INDEX = np.arange(600)


def named(steps):
    shapes = Shapes(lambda thing: thing.kind)
    items = fold([shapes.item(step) for step in steps], shapes)
    return Names(shapes, ()).steps(items)


def written(array):
    files = SideFiles("data")
    return named([{"value": describe(array, files)}])[0]["value"], files


@pytest.mark.parametrize(
    ("array", "text"),
    [
        (np.full(600, 0.1, np.float32), 0.1),
        (INDEX.astype(np.float32), "arange(600)"),
        (5 - 2 * INDEX, "arange(600) * -2 + 5"),
        ((INDEX * 0.1).astype(np.float32), "float32(arange(600) * 0.1)"),
        (INDEX.astype(np.uint8), "uint8(arange(600))"),
        (INDEX % 7 + 10, "arange(600) % 7 + 10"),
        (INDEX**2, "arange(600) ** 2"),
        (np.tile([3, 1, 4], 200), "tile([3, 1, 4], 200)"),
        (np.where(INDEX < 100, 9, 0), "repeat([9, 0], [100, 500])"),
    ],
)
def test_regular_data_is_an_expression(array, text):
    assert written(array)[0] == text


@pytest.mark.parametrize(
    "dtype", ["int8", "uint8", "int32", "uint32", "int64", "uint64", "float16", "float32", "float64"]
)
def test_any_data_comes_back_bit_for_bit(dtype):
    generator = np.random.default_rng(0)
    for _ in range(150):
        index = np.arange(generator.choice([1, 3, 4, 12, 40, 200]))
        step, first = generator.choice([0, 1, -1, 10, 0.1, 1e-7, 1e10, 2.0**62, -0.0, np.inf, np.nan], 2)
        with np.errstate(all="ignore"):
            array = ((index % generator.choice([2, 5, 1000])) ** generator.choice([1, 2]) * step + first).astype(dtype)
        if generator.random() < 0.3:
            array.view(np.uint8)[generator.integers(array.nbytes)] ^= 1
        value, files = written(array)
        if files.contents:
            [value] = files.contents.values()
        elif isinstance(value, str | list):
            value = Expression(str(value).replace("'", "")).evaluate(Scope())
        assert np.broadcast_to(fitted(value, array.dtype), array.shape).tobytes() == array.tobytes(), array


def unrolled(steps, turns):
    for step in steps:
        if loop := step.get("repeat"):
            for turn in range(eval(str(loop["times"]), {}, turns)):
                yield from unrolled(loop["steps"], turns | {loop.get("for", "_"): turn})
        else:
            [(op, (number, name))] = step.items()
            word, _, index = name.partition("[")
            yield op, eval(str(number), {}, turns), (word, index and eval(index[:-1], {}, turns))


@pytest.mark.parametrize("seed", range(40))
def test_folded_steps_unroll_to_the_same_steps(seed):
    rng, things = random.Random(seed), [Thing("stream") for _ in range(400)]

    def block(depth):
        if depth == 0 or rng.random() < 0.3:
            op, factors = rng.choice("ab"), [rng.choice([0, 0, 1, -1, 3]) for _ in range(6)]
            return lambda *turns: [
                (op, int(np.dot(factors[: len(turns)], turns)), 200 + int(np.dot(factors[3 : 3 + len(turns)], turns)))
            ]
        body, count = [block(depth - 1) for _ in range(rng.randint(1, 3))], rng.randint(2, 6)
        return lambda *turns: [step for turn in range(count) for part in body for step in part(*turns, turn)]

    steps = block(3)() + block(2)()
    case = named([{op: [formula("2 * ", number, " + ", 0), things[thing]]} for op, number, thing in steps])
    again = list(unrolled(case, {}))
    assert [each[:2] for each in again] == [(op, 2 * number) for op, number, _ in steps]
    pairs = {(step[2], other[2]) for step, other in zip(steps, again, strict=True)}
    assert len(pairs) == len({thing for thing, _ in pairs}) == len({name for _, name in pairs})


def test_nested_loops_are_folded():
    [outer] = named([{"a": 10 * row + column} for row in range(4) for column in range(5)])
    inner = {"repeat": {"times": 5, "for": "j", "steps": [{"a": "10 * i + j"}]}}
    assert outer == {"repeat": {"times": 4, "for": "i", "steps": [inner]}}


def test_counting_numbers_are_not_taken_for_a_pointer():
    things = Things(lambda event: None)
    large = things.add_memory(Thing("device", (32601 << 32) - 2**28, 2**29))
    assert things.pointers_in(np.arange(40000, dtype=np.int32).tobytes()) == ()
    address = large.start + 64
    assert things.pointers_in(np.array([0, address]).tobytes()) == ((8, (large, address)),)
