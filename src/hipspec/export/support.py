"""Takes from a header only the paragraphs that a program needs."""

import re
from pathlib import Path

_DEFINED = re.compile(r"^(?:#define |using |struct )(\w+)|^(?![ #/}]|using |struct ).*?(\w+)(?:\(|;| =|\[)", re.M)


def paragraphs(header: Path) -> list[str]:
    """Gives all the paragraphs of a header but the opening one."""
    return header.read_text(encoding="utf-8").strip().split("\n\n")[1:]


def defined(paragraph: str) -> set[str]:
    return {macro or name for macro, name in _DEFINED.findall(paragraph)}


def needed(offered: list[str], program: str) -> list[str]:
    """Picks the paragraphs that the program needs. Each uses only those before it."""
    used, chosen = _words(program), []
    for paragraph in reversed(offered):
        if defined(paragraph) & used:
            chosen.append(paragraph)
            used |= _words(paragraph)
    return chosen[::-1]


def _words(code: str) -> set[str]:
    return set(re.findall(r"(?<![.\w])(?<!::)\w+", re.sub(r'"(?:[^"\\\n]|\\.)*"|//.*', "", code)))


COMMON = paragraphs(Path(__file__).with_name("support.h"))
CUDA_ADAPTERS = paragraphs(Path(__file__).with_name("cuda_adapters.h"))
NAMES = {name for paragraph in COMMON for name in defined(paragraph)}
