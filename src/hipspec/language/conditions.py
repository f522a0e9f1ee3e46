"""Reads `skip` and `xfail`."""

import re

from hipspec.cases import Condition, Tree, Xfail
from hipspec.diagnostics import did_you_mean
from hipspec.document import Node
from hipspec.hip import catalogue
from hipspec.hip.calls.caller import SUCCESS
from hipspec.ops.arguments.basic import TEXT, Schema, described, read_data, suggested
from hipspec.ops.arguments.context import Context
from hipspec.results import Status
from hipspec.xfail import STATUSES, Mark

WHEN = {"type": ["string", "boolean"]}


def _words(choices: list[str], description: str) -> Schema:
    word = {"type": "string"} | suggested(choices)
    return described({"if": {"type": "array"}, "then": {"items": word, "minItems": 1}, "else": word}, description)


XFAIL_KEYS = {
    "reason": described(TEXT.schema, "What the bug is"),
    "when": described(WHEN, "Where the bug is; by default everywhere"),
    "status": _words(list(STATUSES), "How the step goes wrong; by default fail"),
    "code": _words(list(catalogue.error_codes), "The wrong code that the call returns"),
    "race": described({"type": "boolean"}, "The step may also pass"),
    "last_seen": described({"type": ["number", "string"]}, "The newest version known to have the bug, such as 7.2"),
}


def read_skips(node: Node | None, context: Context) -> tuple[Condition, ...]:
    items = node.listed() if node else ()
    return tuple(Condition(_when(item, context), item.entries["reason"].text, item.location) for item in items)


def read_xfails(node: Node | None, context: Context) -> tuple[Xfail, ...]:
    return tuple(Xfail(_when(item, context), _mark(item, context)) for item in (node.listed() if node else ()))


def _when(node: Node, context: Context) -> Tree:
    return read_data(node.entries["when"], context) if "when" in node.entries else True


def _mark(node: Node, context: Context) -> Mark:
    given = node.entries
    statuses = tuple(map(Status, _chosen(given.get("status"), "status", list(STATUSES), context))) or (Status.FAIL,)
    values = {
        catalogue.error_codes[name]
        for name in _chosen(given.get("code"), "error", list(catalogue.error_codes), context)
    }
    if values and Status.FAIL not in statuses:
        context.complain(given["code"], "a call that crashes or hangs returns no code")
    codes = tuple(name for name, value in catalogue.error_codes.items() if value in values)
    codes += (SUCCESS,) * ("HIPRTC_SUCCESS" in codes)
    last_seen = _version(given["last_seen"], context) if "last_seen" in given else None
    return Mark(given["reason"].text, node.location, statuses, codes, node.data.get("race", False), last_seen)


def _chosen(node: Node | None, what: str, choices: list[str], context: Context) -> list[str]:
    items = node.listed() if node else []
    for item in items:
        if item.text not in choices:
            listing = f"; choose from {', '.join(choices)}" if what == "status" else ""
            context.complain(item, f"there is no {what} '{item.text:.60}'{did_you_mean(item.text, choices) or listing}")
    return [item.text for item in items if item.text in choices]


def _version(node: Node, context: Context) -> tuple[int, ...] | None:
    """From the text, since the number 7.10 is 7.1."""
    if re.fullmatch(r"[0-9]{1,4}\.[0-9]{1,4}", node.text):
        return tuple(map(int, node.text.split(".")))
    context.complain(node, "last_seen is a major and a minor version, such as 7.2: a runtime reports no patch release")
    return None
