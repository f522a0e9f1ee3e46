"""Reads the C declarations in a Cython `.pxd` file, as hip-python and cuda-bindings write them."""

import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Member:
    """A field or parameter. A member without a name is an anonymous union; `bits` is a bit-field's width."""

    name: str
    type: str
    bits: int | None = None


@dataclass(frozen=True)
class Aggregate:
    is_union: bool
    members: list[Member]


@dataclass(frozen=True)
class Signature:
    result: str
    parameters: list[Member]
    comment: str = ""


@dataclass(frozen=True)
class Declarations:
    aggregates: dict[str, Aggregate] = field(default_factory=dict)
    enums: dict[str, list[str]] = field(default_factory=dict)
    typedefs: dict[str, str] = field(default_factory=dict)
    callbacks: dict[str, Signature] = field(default_factory=dict)
    functions: dict[str, Signature] = field(default_factory=dict)
    macros: list[str] = field(default_factory=list)


def parse(source: str) -> Declarations:
    found = Declarations()
    for line, body, comment in _statements(source):
        if match := re.fullmatch(r"c(?:type)?def enum ?(\w*):", line):
            members = [entry.split()[0] for entry in body]
            (found.enums.setdefault(match[1], []) if match[1] else found.macros).extend(members)
        elif match := re.fullmatch(r"c(?:type)?def (struct|union) (\w+):?", line):
            fields = [_member(entry) for entry in body if entry != "pass"]
            found.aggregates[match[2]] = Aggregate(match[1] == "union", fields)
        elif match := re.match(r"ctypedef (.+?) ?\(\*(\w+)\) ?\((.*)\)", line):
            found.callbacks[match[2]] = Signature(spelling(match[1]), parameters(match[3]))
        elif match := re.match(r"cdef (.+?[ *])(\w+)\((.*)\)", line):
            found.functions[match[2]] = Signature(spelling(match[1]), parameters(match[3]), comment)
        elif line.startswith("ctypedef "):
            typedef = _member(line.removeprefix("ctypedef "))
            found.typedefs[typedef.name] = typedef.type
        elif match := re.fullmatch(r"cdef (?:int|size_t) (\w+)|(?:cdef )?enum: (\w+).*", line):
            found.macros.append(match[1] or match[2])
    return found


def _statements(source: str) -> Iterator[tuple[str, list[str], str]]:
    """Gives each declaration, with the lines indented below it and the comment above it."""
    source = re.sub(r'(?s)""".*?"""', "", source)
    source = re.sub(r"(?m)^([^#\n]*\()\n([^)]*)", lambda match: match[1] + " ".join(match[2].split()), source)
    pattern = r"(?m)^((?: *#.*\n)*)( *)((?:cdef (?!extern)|ctypedef |enum: ).*)\n((?:\2 +.*\n)*)"
    for comment, _, line, body in re.findall(pattern, source + "\n"):
        entries = [_bare(entry) for entry in body.splitlines()]
        yield _bare(line), [entry for entry in entries if entry], re.sub(r"(?m)^ *# ?", "", comment)


def _bare(line: str) -> str:
    """Without a comment, and without the quoted C name that may follow a Cython name."""
    return re.sub(r""" ?("[^"]*"|'[^']*'|#.*)""", "", line).strip()


def parameters(text: str) -> list[Member]:
    return [_member(entry.strip()) for entry in text.split(",") if entry.strip()]


def _member(text: str) -> Member:
    match = re.fullmatch(r"(.+[ *])(\w+)((?:\[\w*\])*)", text)
    if match is None:  # a callback's parameter may have no name
        return Member("", spelling(text))
    name = match[2][:-1] if keyword.iskeyword(match[2][:-1]) and match[2].endswith("_") else match[2]
    return Member(name, spelling(match[1]) + match[3].replace("[]", "*"))


def spelling(text: str) -> str:
    """Gives one spelling for each type. Only a pointer's target can be const."""
    text = re.sub(r"\*\s*const\b", "*", text)
    text = re.sub(r"\s*\*\s*", "*", text.strip())
    text = re.sub(r"^(\w+) const\*", r"const \1*", text)
    text = re.sub(r"unsigned(?=$|\*)", "unsigned int", text)
    return text if text.endswith("*") else text.removeprefix("const ")
