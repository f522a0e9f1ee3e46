"""Extracts a function's summary, parameter descriptions and return codes from its Doxygen comment."""

import re
from collections.abc import Collection

from hipspec.hip.catalogue.store import Entry

_DIRECTIONS = {"in": "in", "out": "out", "inout": "inout", "outin": "inout"}


def describe(comment: str, parameters: list[str], error_names: Collection[str]) -> Entry:
    commands = re.findall(r"(?ms)^[ *]*@(brief|param|returns?)\b(.*?)(?=^[ *]*(?:@(?!p\b)\w|$)|\Z)", comment)
    summaries = [_plain(text) for command, text in commands if command == "brief"]
    returns = " ".join(text for command, text in commands if command.startswith("return"))
    errors = [name for name in re.findall(r"hipError\w+|HIPRTC_ERROR\w+", returns) if name in error_names]
    return {
        "summary": summaries[-1] if summaries else "",
        "parameters": _parameters([text for command, text in commands if command == "param"], parameters),
        "errors": list(dict.fromkeys(errors)),
    }


def _parameters(texts: list[str], names: list[str]) -> dict[str, list[str | None]]:
    documented: dict[str, list[str | None]] = {}
    for text in texts:
        if match := re.match(r"(?s)\s*(?:\[([^\]]*)\])?[\s*]*(\w+)[\s:-]*(.*)", text):
            documented[match[2]] = [_plain(match[3]), _DIRECTIONS.get(re.sub(r"\W", "", match[1] or ""))]
    if len(documented) == len(names):  # a comment may call a parameter by another name, in the right place
        pairs = zip(names, list(documented.items()), strict=True)
        documented |= {name: doc for name, (other, doc) in pairs if name not in documented and other not in names}
    return {name: documented.get(name, ["", None]) for name in names}


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[@\\](p|ref) |#(?=\w)|(?<!\w)::", "", text).split())
