"""Wording that all reports share, as plain text."""

import re
import shlex
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipspec.results import Call, Result, Run, TargetInfo

NOT_RUN = "not run"

# Control codes, the marks that reorder or break lines, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """Spell out the characters that a terminal or a parser would act on."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def describe_target(target: "TargetInfo") -> str:
    device = target.device if target.arch in target.device else f"{target.device}, {target.arch}"
    return f"{target.name} ({device}), runtime {target.runtime}" if target.runtime else f"{target.name} ({device})"


def describe_counts(run: "Run") -> str:
    parts = [f"{count} {status}" for status, count in sorted(run.counts.items(), key=lambda item: not item[0].ok)]
    if run.not_run:
        parts.append(f"{len(run.not_run)} not run")
    if problems := sum(not note.ok for note in run.notes):
        parts.append(counted(problems, "other problem"))
    return ", ".join(parts) or "no scenarios"


def describe_call(call: "Call") -> str:
    arguments = ", ".join(f"{name}={value}" for name, value in call.arguments.items())
    results = "".join(f", {name}={value}" for name, value in call.results.items())
    text = f"{call.function}({arguments})" if arguments or call.code else call.function
    return f"{text} -> {call.code}{results}" if call.code else f"{text} never returned"


def describe_seconds(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} us"
    return f"{seconds * 1e3:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def place(result: "Result") -> str:
    if result.locations:
        return str(result.locations[0])
    return f"{result.file}:{result.line or 1}:1"


def describe_outcome(result: "Result") -> str:
    """Gives the message, and for an `xfail` also what really happened."""
    failure = result.expected_failure
    return f"{result.message} ({failure[0]}: {failure[1]})" if failure else result.message


def describe_unreturned(result: "Result") -> str:
    """Gives the call in which a scenario crashed or hung, with what was expected of it. Others have none."""
    if result.call is None or result.call.code:
        return ""
    expected = dict(result.details).get("expected")
    return describe_call(result.call) + (f"; expected {expected}" if expected else "")


def why_not_run(run: "Run") -> str:
    by_option = "-x" in run.command and not all(status.ok for status in run.counts)
    return "-x stopped the run at its first failure" if by_option else "the run was stopped early"


def facts(result: "Result") -> list[tuple[str, str]]:
    """Gives the labelled values that explain a result."""
    call = [("call", describe_call(result.call))] if result.call else []
    return call + list(result.details)


def rerun_command(result: "Result", run: "Run") -> str:
    identifier = f"./{result.id}" if result.id.startswith("-") else result.id
    seed = () if result.seed is None else ("--seed", str(result.seed))
    return shlex.join(("hipspec", "run", identifier, *run.options, *seed))
