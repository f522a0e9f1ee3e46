"""Plain scalars, as YAML 1.2's core schema reads them. PyYAML follows 1.1, in which `no` is false and `1e-5` text."""

import math
import re
from typing import Any

_WORDS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    # JSON has no such numbers, so they go on as expressions.
    **{f"{sign}.{word}": f"{sign}inf" for sign in ("", "+", "-") for word in ("inf", "Inf", "INF")},
    **dict.fromkeys((".nan", ".NaN", ".NAN"), "nan"),
}
_NUMBER = re.compile(
    r"(?P<padded>[-+]?0[0-9]+)"
    r"|(?P<integer>[-+]?[0-9]{1,18}|0x[0-9a-fA-F]{1,15}|0o[0-7]{1,20})"
    r"|(?P<long>[-+]?[0-9]+)"
    r"|(?P<real>[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)"
)


class BadScalarError(Exception):
    pass


def read_plain(text: str) -> Any:
    """An integer too long for every validator's 64 bits stays text, which is an expression with the same value."""
    if text in _WORDS:
        return _WORDS[text]
    number = None if text[0].isalpha() else _NUMBER.fullmatch(text)
    if number is None or number["long"]:
        return text
    if number["padded"]:
        raise BadScalarError(f"{text:.40} is ambiguous: drop the leading zero, or write 0o for an octal number")
    if number["integer"]:
        return int(text, 0)
    if math.isinf(float(text)):
        raise BadScalarError(f"{text:.40} is too large for a number; write .inf for infinity")
    return float(text)
