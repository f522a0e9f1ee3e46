"""Runs seeded random kernels on the virtual GPU and compares every variable of every thread with Python's answer.

python tests/virtual/random_kernels.py ARCH FIRST_SEED COUNT

A seed also fixes the optimisation level, so `SEED 1` repeats one kernel of a longer run.
"""

import launching

# isort: split
import sys
from random import Random

import numpy as np
from random_expressions import (
    INTEGERS,
    PRELUDE,
    TYPES,
    Code,
    Expressions,
    cast,
    converted,
    dtype,
    random_value,
    vector_operations,
)

KERNELS_PER_COMPILE = 50
LEVELS = ["-O3", "-O0", "-O2", "-O1", "-O3"]
BLOCKS = 2
TABLE = 8  # items in each thread's private array
OUTPUTS = [f"v{index}" for index in range(7)]
UNIFORMS = [f"same{index}" for index in range(4)]  # one value for each block, so that the scalar unit gets work

SHUFFLES = {
    "__shfl": lambda lane, by, size: by % size,
    "__shfl_xor": lambda lane, by, size: lane ^ by,
    "__shfl_up": lambda lane, by, size: lane - by if lane >= by else lane,
    "__shfl_down": lambda lane, by, size: lane + by if lane + by < size else lane,
}


class Kernel:
    """A statement's `run` takes one thread and returns true for `break`; a collective one's takes a whole block."""

    def __init__(self, seed):
        self.seed, self.name = seed, f"random{seed}"
        self.random = random = Random(seed)
        self.threads = random.choice([32, 64, 96, 128])
        self.types = {name: random.choice(TYPES) for name in OUTPUTS + UNIFORMS}
        self.table_type = random.choice(TYPES)
        self.expressions = Expressions(random, self.types | {"t": "u32"})
        self.uniform_expressions = Expressions(random, {name: self.types[name] for name in UNIFORMS})
        collectives = [self._exchange, self._shuffle, self._vote, self._atomic]
        self.body = [
            random.choice(collectives)() if random.random() < 0.3 else _for_all(self._statement(2)) for _ in range(8)
        ]

    @property
    def source(self):
        lines = [
            f'extern "C" __global__ void {self.name}(const u64* __restrict__ in, u64* __restrict__ out) {{',
            "const u32 t = threadIdx.x, first = blockIdx.x * blockDim.x, total = gridDim.x * blockDim.x;",
            f"{self.table_type} table[{TABLE}] = {{}};",
        ]
        for row, (name, kind) in enumerate(self.types.items()):
            lines.append(f"{kind} {name} = *(const {kind}*)&in[{row} * total + first{' + t' * (name in OUTPUTS)}];")
        lines += [statement.text for statement in self.body]
        for row, (name, kind) in enumerate(self.types.items()):
            lines.append(f"*({kind}*)&out[{row} * total + first + t] = {name};")
        return "\n".join([*lines, "}\n"])

    def mismatch(self, module):
        """Words for the first wrong value, if there is one."""
        total = BLOCKS * self.threads
        threads = [
            {"t": index % self.threads, "table": [converted(0, self.table_type)] * TABLE} for index in range(total)
        ]
        inputs, outputs = np.zeros((2, len(self.types), total), np.uint64)
        for row, (name, kind) in enumerate(self.types.items()):
            for index, thread in enumerate(threads):
                is_copy = name in UNIFORMS and thread["t"]
                thread[name] = threads[index - 1][name] if is_copy else random_value(self.random, kind)
            _slots(inputs[row], kind)[:] = np.array([thread[name] for thread in threads], dtype(kind))

        launching.GPU.reseed(self.seed if self.seed % 2 else None)
        launching.launch(module, self.name, BLOCKS, self.threads, inputs, outputs)
        for statement in self.body:
            for first in range(0, total, self.threads):
                statement.run(threads[first : first + self.threads])

        for row, (name, kind) in enumerate(self.types.items()):
            for index, actual in enumerate(_slots(outputs[row], kind)):
                expected = dtype(kind).type(threads[index][name])
                if actual.tobytes() != expected.tobytes() and not (np.isnan(actual) and np.isnan(expected)):
                    return f"{kind} {name} of thread {index} is {actual!r}, not {expected!r}"
        return None

    def _statement(self, depth, in_loop=False):
        makers = [self._assignment] * 3 + [self._uniform_assignment, self._table_update, self._vector_update]
        if depth:
            makers += [lambda: self._branch(depth, in_loop), lambda: self._loop(depth)] * 2
        if in_loop:
            makers.append(self._break)
        return self.random.choice(makers)()

    def _block(self, depth, in_loop):
        statements = [self._statement(depth - 1, in_loop) for _ in range(self.random.randint(1, 2))]
        text = "{\n" + "\n".join(statement.text for statement in statements) + "\n}"
        return Code(text, lambda thread: any(statement.run(thread) for statement in statements))

    def _some_expressions(self):
        return self.random.choice([self.expressions, self.expressions, self.uniform_expressions])

    def _assignment(self, names=OUTPUTS, expressions=None):
        name = self.random.choice(names)
        value = (expressions or self.expressions).of(self.types[name], 3)
        return Code(f"{name} = {value.text};", lambda thread: thread.update({name: value.run(thread)}))

    def _uniform_assignment(self):
        return self._assignment(UNIFORMS, self.uniform_expressions)

    def _table_update(self):
        name = self.random.choice(OUTPUTS)
        value = self.expressions.of(self.table_type, 1)
        put, get = self._some_expressions().of("u32", 0), self._some_expressions().of("u32", 0)
        read = Expressions(self.random, {"item": self.table_type}).of(self.types[name], 1)

        def run(thread):
            thread["table"][put.run(thread) % TABLE] = value.run(thread)
            thread[name] = read.run({"item": thread["table"][get.run(thread) % TABLE]})

        text = f"table[{put.text} % {TABLE}] = {value.text}; auto item = table[{get.text} % {TABLE}];"
        return Code(f"{{ {text} {name} = {read.text}; }}", run)

    def _vector_update(self):
        kind, names = self.random.choice(["u8", "i16", "u16", "f16", "f32"]), self.random.sample(OUTPUTS, 2)
        operation, function = self.random.choice(list(vector_operations(kind).items()))
        vectors = [[self.expressions.of(kind, 0) for _ in names] for _ in "abc"]
        items = [cast(Code(f"r[{index}]", lambda r: r), kind, self.types[name]) for index, name in enumerate(names)]

        def run(thread):
            results = [function(*[item.run(thread) for item in column]) for column in zip(*vectors, strict=True)]
            for name, item, result in zip(names, items, results, strict=True):
                thread[name] = item.run(converted(result, kind))

        inputs = ", ".join(f"{name} = {{{x.text}, {y.text}}}" for name, (x, y) in zip("abc", vectors, strict=True))
        outputs = " ".join(f"{name} = {item.text};" for name, item in zip(names, items, strict=True))
        return Code(f"{{ pair<{kind}> {inputs}, r = {operation}; {outputs} }}", run)

    def _break(self):
        test = self._some_expressions().condition()
        return Code(f"if ({test.text}) break;", test.run)

    def _branch(self, depth, in_loop):
        test = self._some_expressions().condition()
        yes, no = self._block(depth, in_loop), self._block(depth, in_loop)
        text = f"if ({test.text}) {yes.text} else {no.text}"
        return Code(text, lambda thread: (yes if test.run(thread) else no).run(thread))

    def _loop(self, depth):
        count, body = self._some_expressions().of("u32", 1), self._block(depth, True)

        def run(thread):
            for _ in range(count.run(thread) % 5):
                if body.run(thread):
                    break

        return Code(f"for (u32 turns = {count.text} % 5; turns > 0; --turns) {body.text}", run)

    def _exchange(self):
        name = self.random.choice(OUTPUTS)
        kind, index = self.types[name], self.expressions.of("u32", 1)
        text = (
            f"{{ __shared__ {kind} cells[{self.threads}]; cells[t] = {name}; __syncthreads();\n"
            f"{name} = cells[{index.text} % {self.threads}]; }}"
        )
        return _gather(text, name, lambda block, thread: block[index.run(thread) % self.threads][name])

    def _shuffle(self):
        name = self.random.choice(OUTPUTS)
        function, source_lane = self.random.choice(list(SHUFFLES.items()))
        size = self.random.choice([4, 8, 16, 32])
        by, kind = self.random.randrange(size), self.types[name]
        carrier = "f32" if kind == "f16" else "i32" if dtype(kind).itemsize < 4 else kind

        def value(block, thread):
            lane = thread["t"] % size
            return block[thread["t"] - lane + source_lane(lane, by, size)][name]

        return _gather(f"{name} = {function}(({carrier}){name}, {by}, {size});", name, value)

    def _vote(self):
        name, test = self.random.choice(OUTPUTS), self.expressions.condition()

        def run(block):
            votes = [test.run(thread) for thread in block]
            for thread in block:
                first = thread["t"] // 32 * 32
                thread[name] = converted(sum(votes[first : first + 32]), self.types[name])

        return Code(f"{name} = __popc(u32(__ballot({test.text}) >> (t % warpSize / 32 * 32)));", run)

    def _atomic(self):
        name, kind = self.random.choice(OUTPUTS), self.random.choice(INTEGERS[5::2])
        value, index = self.expressions.of(kind, 1), self.expressions.of("u32", 0)
        function, combine = self.random.choice(
            [("atomicAdd", int.__add__), ("atomicMax", max), ("atomicXor", int.__xor__)]
        )

        def run(block):
            cells = [0] * 4
            for thread in block:
                cell = index.run(thread) % 4
                cells[cell] = converted(combine(cells[cell], value.run(thread)), kind)
            for thread in block:
                thread[name] = converted(cells[thread["t"] % 4], self.types[name])

        text = (
            f"{{ __shared__ {kind} cells[4]; if (t < 4) cells[t] = 0; __syncthreads();\n"
            f"{function}(&cells[{index.text} % 4], {value.text}); __syncthreads(); {name} = cells[t % 4]; }}"
        )
        return Code(text, run)


def _for_all(statement):
    return Code(statement.text, lambda block: [statement.run(thread) for thread in block])


def _gather(text, name, value):
    def run(block):
        for thread, result in [(thread, value(block, thread)) for thread in block]:
            thread[name] = result

    return Code(text, run)


def _slots(row, kind):
    """The values of this type at the start of each eight bytes."""
    return row.view(dtype(kind))[:: 8 // dtype(kind).itemsize]


def batches(seeds):
    for level in dict.fromkeys(LEVELS):
        chosen = [seed for seed in seeds if LEVELS[seed // 10 % len(LEVELS)] == level]
        for start in range(0, len(chosen), KERNELS_PER_COMPILE):
            yield level, [Kernel(seed) for seed in chosen[start : start + KERNELS_PER_COMPILE]]


def main(first, count):
    wrong = 0
    for level, kernels in batches(range(first, first + count)):
        module = launching.load(PRELUDE + "".join(each.source for each in kernels), level, "-ffp-contract=off", "-w")
        for kernel in kernels:
            if mismatch := kernel.mismatch(module):
                print(f"seed {kernel.seed} at {level}: {mismatch}\n{kernel.source if count == 1 else ''}", flush=True)
                wrong += 1
    print(f"{count - wrong} of {count} kernels agree")
    return wrong > 0


if __name__ == "__main__":
    np.seterr(all="ignore")
    sys.exit(main(*map(int, sys.argv[2:])))
