"""Takes the device code out of a C++ program, and the names that its author gave. The case's run is the test of it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from hipspec.hip.compiler.prebuilt import prototype
from hipspec.hip.compiler.unit import STANDARD_HEADERS

_TEXT_OR_COMMENT = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'""", re.S
)
_LOCAL_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)".*$', re.M)
_DIRECTIVE = re.compile(r"\s*#(?:\\\n|[^\n])*")
_SCOPE = re.compile(r"\s*(?:(?:inline\s+)?namespace[\s\w:]*|extern\s*)\{")
_NOT_A_NAME = re.compile(
    r"\b(?:__launch_bounds__|__attribute__|__align__|alignas|decltype)\s*\((?:[^()]|\([^()]*\))*\)"
)
_TEMPLATE = re.compile(r"\btemplate\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>")
_FOR_THE_DEVICE = re.compile(r"\b(__global__|__device__|__constant__|__shared__|__managed__|constexpr)\b")
_OWN_HEADERS = re.compile(r"hip/(?!hip_runtime|hip_ext|hiprtc)")
_NEEDS_A_LIBRARY = re.compile(r"\bstd::|_(MAX|MIN|EPSILON)\b|\bM_[A-Z]|\bINFINITY\b|\bNAN\b")
_EMPTY = re.compile(
    r"^[ \t]*#[ \t]*if.*\n(?:\s*#[ \t]*el.*\n)*\s*#[ \t]*endif.*\n|^.*\b(namespace|extern)\b[^{\n]*\{\s*\}.*\n", re.M
)


class _Declaration(NamedTuple):
    text: str
    code: str  # without comments and strings
    names: set[str] | None  # None if it is always kept


class ProgramSource:
    def __init__(self, path: Path) -> None:
        self._text = _with_headers(path, set())
        self._code = _TEXT_OR_COMMENT.sub(lambda found: re.sub(r".", " ", found[0]), self._text)

    def device_code(self, lowered: Iterable[str]) -> str:
        """Gives the declarations that these kernels and variables need."""
        declarations = list(self._declarations())
        by_name = defaultdict(list)
        for each in declarations:
            for name in each.names or ():
                by_name[name].append(each)
        words = [word for each in lowered for word in re.findall(r"\w+", prototype(each).name)]
        words += [word for each in declarations if each.names is None for word in re.findall(r"\w+", each.code)]
        needed = set()
        for word in words:
            for each in by_name.pop(word, ()):
                needed.add(id(each))
                words += re.findall(r"\w+", each.code)
        code = "".join(each.code for each in declarations if id(each) in needed)
        kept = (each.text for each in declarations if id(each) in needed or (each.names is None and _stays(each, code)))
        text = "".join(kept) + "\n"
        while (shorter := _EMPTY.sub("", text)) != text:
            text = shorter
        return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)[ \t]+$", "", text).expandtabs(4)).strip() + "\n"

    def parameters(self, lowered: str) -> list[str]:
        name = re.escape(prototype(lowered).name.partition("<")[0].rpartition("::")[2])
        found = re.search(rf"__global__[^;{{]*?\b{name}\s*\(([^()]*)\)", self._code)
        parameters = re.sub(r"<[^<>]*>|\[[^\]]*\]|=[^,]*", "", found[1]).split(",") if found else []
        return [re.findall(r"[A-Za-z_]\w*", f"unnamed {each}")[-1] for each in parameters]

    def receivers(self, function: str) -> list[str]:
        """Gives the variable whose address each call of a function takes first, in the order of the text."""
        calls = re.finditer(rf"\b{function}\s*\(([^;]*)", self._code)
        found = (re.search(r"&\s*(?:\w+(?:\.|->))*([A-Za-z]\w*)", call[1]) for call in calls)
        return [each[1] if each else "" for each in found]

    def _declarations(self) -> Iterator[_Declaration]:
        code, start = self._code, 0
        while code[start:].strip():
            if found := _DIRECTIVE.match(code, start):
                macro = re.match(r"\s*#\s*(?:define|undef)\s+(\w+)", found[0])
                end, names = found.end(), {macro[1]} if macro else None
            elif found := _SCOPE.match(code, start) or re.compile(r"\s*\}").match(code, start):
                end, names = found.end(), None
            else:
                end = _end_of_declaration(code, start)
                names = _declared(code[start:end])
            end += len(re.match(r"[ \t]*(?=\n)|", code[end : end + 400])[0])  # type: ignore[index]
            yield _Declaration(self._text[start:end], code[start:end], names)
            start = end


def _with_headers(path: Path, seen: set[Path]) -> str:
    def header(line: re.Match[str]) -> str:
        return _with_headers(path.parent / line[1], seen) if os.path.isfile(path.parent / line[1]) else line[0]

    if path.resolve() in seen:
        return ""
    seen.add(path.resolve())
    return _LOCAL_INCLUDE.sub(header, path.read_text(encoding="utf-8-sig", errors="replace"))


def _end_of_declaration(code: str, start: int) -> int:
    depth, is_function = 0, False
    for mark in re.compile(r"[{}();]").finditer(code, start):
        if mark[0] == "{" and depth == 0:
            head = _NOT_A_NAME.sub("", _TEMPLATE.sub("", code[start : mark.start()]))
            is_function = bool(re.match(r"(?:[^=(]|(?<=operator).{1,2})*\(", head))
        depth += (mark[0] in "{(") - (mark[0] in "})")
        if depth == 0 and (mark[0] == ";" or (mark[0] == "}" and is_function)):
            return mark.end()
    return len(code)


def _declared(code: str) -> set[str] | None:
    """Gives the names under which device code may need a declaration."""
    plain = _NOT_A_NAME.sub("", _TEMPLATE.sub("", code)).strip()
    outline = re.sub(r"(?s)\{.*\}", "{}", plain)
    if re.match(r"using\s+namespace", plain):
        return set() if re.search(r"\bstd\b", plain) else None
    if "operator" in outline and _FOR_THE_DEVICE.search(outline):
        return None
    if re.match(r"(typedef\s+)?enum\b", plain):
        return set(re.findall(r"\w+", plain)) - {"enum", "typedef", "class", "int", "unsigned"}
    is_type = re.match(r"(typedef|using|namespace|struct|class|union)\b", plain)
    is_constant = re.match(r"(static\s+)?const\b[^(*]*=", plain) and "std::" not in plain.partition("=")[0]
    if not (is_type or is_constant or _FOR_THE_DEVICE.search(outline)):
        return set()
    if function := re.match(r"[^=({]*?(\w+)\s*(?:<[^()]*>)?\s*\(", outline):
        return {function[1]}
    declarators = re.sub(r"=[^,;]*", "", outline)
    return {*re.findall(r"(\w+)\s*[\[;,{]", declarators), *re.findall(r"(?:struct|class|union)\s+(\w+)", outline)}


def _stays(declaration: _Declaration, code: str) -> bool:
    """Of the includes, those stay that kernels may use."""
    if re.match(r"\s*#\s*pragma\s+once", declaration.code):
        return False
    if not re.match(r"\s*#\s*include", declaration.code):
        return True
    name = re.split(r'[<>"]', declaration.text.rpartition("include")[2])[1:2] or [""]
    return bool(_OWN_HEADERS.match(name[0]) or (name[0] in STANDARD_HEADERS and _NEEDS_A_LIBRARY.search(code)))
