"""The JSON result file: written by `--json`, read by `diff` and `merge`."""

import json
from dataclasses import asdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TextIO

from hipspec.diagnostics import Location
from hipspec.errors import UsageError
from hipspec.results import Call, Cause, GraphPicture, Note, Phase, Plan, Result, Run, Status, TargetInfo
from hipspec.system.files import open_input

FORMAT = 1


def write(run: Run, stream: TextIO) -> None:
    """Writes one result to a line, so that no run has to fit in memory and `grep` is of use."""
    head = {
        "format": FORMAT,
        "target": asdict(run.target),
        "seconds": round(run.seconds, 3),
        "options": run.options,
        "plan": run.plan and asdict(run.plan),
        "started": run.started,
        "command": run.command,
        "not_run": run.not_run,
        "notes": [encode_note(note) for note in run.notes],
    }
    stream.write(json.dumps(head).removesuffix("}") + ', "results": [')
    for index, result in enumerate(run.results):
        stream.write(f"{',' if index else ''}\n{json.dumps(encode_result(result))}")
    stream.write("\n]}\n")


def read(path: str | Path) -> Run:
    try:
        with open_input(path) as stream:
            # Results are decoded as they are parsed, which takes a fraction of the memory.
            record = json.load(stream, object_hook=_decode_if_result)
        if record["format"] != FORMAT:
            raise UsageError(f"{path} has format {record['format']!r}, and this hipspec reads format {FORMAT}")
        if not isinstance(record["results"], list) or not all(isinstance(item, Result) for item in record["results"]):
            raise ValueError("a result lacks its id, file or status")
        target, plan = record["target"], record.get("plan")
        names = (str(target.get(key, "")) for key in ("name", "device", "arch", "runtime", "path", "exports"))
        name, device, arch, runtime, where, exports = names
        return Run(
            TargetInfo(name, device, arch, runtime, where, int(target.get("device_count", 0)), exports),
            record["results"],
            tuple(map(str, record.get("not_run", ()))),
            tuple(map(decode_note, record.get("notes", ()))),
            float(record.get("seconds", 0)),
            tuple(map(str, record.get("options", ()))),
            _decode_plan(plan) if plan else None,
            str(record.get("started", "")),
            tuple(map(str, record.get("command", ()))),
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise UsageError(f"{path} is not a result file: {reason}") from None


def encode_note(note: Note) -> dict[str, object]:
    return {"message": note.message, "output": note.output, "fine": note.ok}


def decode_note(record: dict[str, Any]) -> Note:
    return Note(str(record["message"]), str(record["output"]), record["fine"] is True)


def encode_result(result: Result) -> dict[str, Any]:
    record = dict(vars(result), seconds=round(result.seconds, 6))
    record["call"] = result.call and vars(result.call)
    record["trace"] = [vars(call) for call in result.trace]
    record["graphs"] = [vars(graph) for graph in result.graphs]
    return record


def decode_result(record: dict[str, Any]) -> Result:
    """Only the id, the file and the status are required, and unknown fields are ignored."""
    get = record.get
    details = [(str(label), str(value)) for label, value in get("details", ())]
    if record["status"] == Status.XFAIL and details and details[0][0] == "failure":  # as the first release had it
        details[0] = Status.FAIL.value, details[0][1]
    return Result(
        id=str(record["id"]),
        file=str(record["file"]),
        origin=tuple(map(str, get("origin", ()))),
        status=Status(record["status"]),
        line=_optional_number(get("line")),
        message=str(get("message") or ""),
        seconds=float(get("seconds", 0)),
        title=str(get("title", "")),
        locations=tuple(Location(str(file), int(line), int(column)) for file, line, column in get("locations", ())),
        details=tuple(details),
        call=_decode_call(record["call"]) if get("call") else None,
        output=str(get("output", "")),
        seed=_optional_number(get("seed")),
        called=tuple([_shared_pair(*pair) for pair in get("called", ())]),
        trace=tuple(map(_decode_call, get("trace", ()))),
        graphs=tuple(map(_decode_graph, get("graphs", ()))),
        phase=Phase(record["phase"]) if get("phase") else None,
        cause=Cause(record["cause"]) if get("cause") else None,
        step=str(get("step", "")),
        reason=str(get("reason", get("message", "") if record["status"] == Status.XFAIL else "")),
        race=get("race") is True,
        in_baseline=get("in_baseline") is True,
        fault=tuple(map(str, get("fault", ()))),
    )


def _decode_if_result(record: dict[str, Any]) -> object:
    is_result = {"id", "file", "status"} <= record.keys() and (record["status"] in Status.__members__.values())
    return decode_result(record) if is_result else record


def _decode_plan(record: dict[str, Any]) -> Plan:
    shard, shards, contents = int(record["shard"]), int(record["shards"]), str(record.get("contents", ""))
    return Plan(int(record["count"]), str(record["digest"]), shard, shards, contents)


def _decode_call(record: dict[str, Any]) -> Call:
    """Traces are most of a file, and their calls repeat themselves, so equal parts are shared."""
    get = record.get
    function, code, file, thread = _shared_words(record["function"], record["code"], get("file", ""), get("thread", ""))
    arguments, results = _shared_texts(*record["arguments"].items()), _shared_texts(*record["results"].items())
    seconds, line = float(get("seconds", 0)), _optional_number(get("line"))
    return Call(function, arguments, results, code, seconds, line, file, get("teardown") is True, thread)


def _decode_graph(record: dict[str, Any]) -> GraphPicture:
    edges = tuple((str(tail), str(head)) for tail, head in record["edges"])
    return GraphPicture(str(record["name"]), _texts(record["nodes"]), edges)


def _texts(record: dict[str, Any]) -> dict[str, str]:
    return {name: str(value) for name, value in record.items()}


def _optional_number(value: Any) -> int | None:
    return None if value is None else int(value)


@cache
def _shared_words(function: object, code: object, file: object, thread: object) -> tuple[str, str | None, str, str]:
    return str(function), None if code is None else str(code), str(file), str(thread)


@lru_cache(maxsize=1 << 16)
def _shared_texts(*items: tuple[str, object]) -> dict[str, str]:
    return _texts(dict(items))


@cache
def _shared_pair(function: object, code: object) -> tuple[str, str]:
    return str(function), str(code)
