"""Random stream programs that are correctly ordered, and the same with one needed wait taken out.

What is ordered follows from HIP's documented rules for streams and events alone, and shares no code with the detector.
Usage: stream_programs.py COUNT. It writes right.yaml and wrong.yaml, with a section for each seed.
"""

import json
import random
import sys
from pathlib import Path
from typing import NamedTuple

NULL, BLOCKING, NON_BLOCKING = "nullptr", ["b0", "b1"], ["n0", "n1", "n2"]
PART = 20_000  # bytes; a copy of a whole part goes to a copy engine, and a smaller one to a kernel
ON_DEVICE = [f"ptr({name}) + {offset}" for name in ("x", "y") for offset in (0, PART)]
PINNED = [f"ptr(pinned) + {offset}" for offset in (0, PART)]
HEADER = {
    "title": "Stream programs",
    "source": "__global__ void bump(char* to, const char* from) { to[threadIdx.x] = from[threadIdx.x] + 1; }",
    "buffers": {
        name: {"memory": memory, "dtype": "uint8", "count": 2 * PART}
        for name, memory in (("x", "device"), ("y", "device"), ("pinned", "pinned"))
    },
    "steps": [
        *({"create_stream": name} for name in BLOCKING),
        *({"create_stream": {"name": name, "flags": "hipStreamNonBlocking"}} for name in NON_BLOCKING),
    ],
}


class Work(NamedTuple):
    stream: str
    reads: str | None
    writes: str
    steps: list

    def conflicts_with(self, other):
        return self.writes in (other.reads, other.writes) or self.reads == other.writes


class Wait(NamedTuple):
    waiter: str  # a stream, or "host"
    awaited: str
    steps: list


def unordered(program):
    """Gives the earlier work of each pair that conflicts and that nothing orders."""
    known = {name: set() for name in ("host", NULL, *BLOCKING, *NON_BLOCKING)}  # the indices of what each comes after
    for index, item in enumerate(program):
        for stream in (item.stream,) if isinstance(item, Work) else (item.awaited, item.waiter):
            # Synchronising a blocking stream puts nothing into it, and so need not wait for the null stream.
            follows_null = stream in BLOCKING and item.steps != [{"synchronize": stream}]
            implicit = BLOCKING if stream == NULL else [NULL] if follows_null else []
            known[stream].update(known["host"], *(known[other] for other in implicit))
        if isinstance(item, Wait):
            known[item.waiter] |= known[item.awaited]
            continue
        for position, earlier in enumerate(program[:index]):
            if isinstance(earlier, Work) and position not in known[item.stream] and item.conflicts_with(earlier):
                yield earlier
        known[item.stream].add(index)


def _work(chance, stream, name):
    kind = chance.choice(["kernel", "kernel", "graph", "memset", "copy", "upload", "download"])
    sources = {"upload": PINNED, "copy": ON_DEVICE, "download": ON_DEVICE}.get(kind, ON_DEVICE + PINNED)
    targets = {"download": PINNED, "kernel": ON_DEVICE + PINNED}.get(kind, ON_DEVICE)
    source = chance.choice(sources)
    target, size = chance.choice([each for each in targets if each != source]), chance.choice([1, 64, PART])
    launch = {"function": "bump", "grid": 1, "block": chance.choice([1, 64]), "args": [target, source]}
    if kind == "memset":
        return Work(stream, None, target, [{"memset": {"dst": target, "value": 1, "count": size, "stream": stream}}])
    if kind == "kernel":
        steps = [{"launch": launch | {"stream": stream}}]
    elif kind == "graph":
        steps = [
            {"create_graph": f"g{name}"},
            {"add_node": {"name": f"k{name}", "graph": f"g{name}", "kernel": launch}},
            {"instantiate": {"name": f"x{name}", "graph": f"g{name}"}},
            {"launch_graph": {"exec": f"x{name}", "stream": stream}},
        ]
    else:
        copy = {"dst": target, "src": source, "bytes": size, "kind": "hipMemcpyDefault", "stream": stream}
        steps = [{"memcpy": copy}]
    return Work(stream, source, target, steps)


def _wait(chance, waiter, awaited, event):
    record = [{"create_event": event}, {"record_event": {"event": event, "stream": awaited}}]
    by_event = Wait(waiter, awaited, [*record, {"wait_event": {"event": event, "stream": waiter}}])
    by_host = [
        Wait("host", awaited, steps) for steps in ([{"synchronize": awaited}], [*record, {"synchronize": event}])
    ]
    return chance.choice([by_event, by_event, *by_host])


def generate(seed):
    """Gives a right program, and a wrong one that lacks one of its waits."""
    chance = random.Random(seed)
    while True:
        streams, program = chance.sample([NULL, *BLOCKING, *NON_BLOCKING], chance.randint(2, 4)), []
        for _ in range(chance.randint(4, 14)):
            work = _work(chance, chance.choice(streams), len(program))
            while earlier := next(unordered([*program, work]), None):
                program.append(_wait(chance, work.stream, earlier.stream, f"e{len(program)}"))
            program.append(work)
        shorter = [
            program[:index] + program[index + 1 :] for index, each in enumerate(program) if isinstance(each, Wait)
        ]
        if wrong := [each for each in shorter if any(unordered(each))]:
            return program, chance.choice(wrong)


def case(programs):
    sections = [
        {"name": str(seed), "steps": [*(step for item in program for step in item.steps), {"synchronize": "device"}]}
        for seed, program in enumerate(programs)
    ]
    return json.dumps(HEADER | {"sections": sections}, indent=1)


if __name__ == "__main__":
    right, wrong = zip(*map(generate, range(int(sys.argv[1]))), strict=True)
    Path("right.yaml").write_text(case(right))
    Path("wrong.yaml").write_text(case(wrong))
