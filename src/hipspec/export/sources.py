"""A case's kernel sources as one text that needs no other file."""

import re
from pathlib import Path

from hipspec.export import support
from hipspec.export.listing import comment
from hipspec.hip.compiler.request import Request
from hipspec.hip.compiler.unit import INCLUDE

_INCLUDE_LINE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">].*$', re.M)
_MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.M)
_ONCE = re.compile(r"^[ \t]*#[ \t]*pragma[ \t]+once.*\n?", re.M)
_CUDA_LINES = {"hip/hip_runtime.h": "#include <cuda_runtime.h>"}
_CUDA_STAND_INS = {f"hip/hip_{path.stem.removeprefix('nvrtc_')}.h": path for path in INCLUDE.glob("nvrtc_*.h")}
_ONLY_FOR_NVRTC = {"abort", "__assert_fail", "__builtin_nanf", "__HIPCC__"}


def kernel_text(request: Request, cuda: bool) -> str:
    open_or_once: set[Path] = set()

    def whole(text: str, folder: Path | None) -> str:
        return _INCLUDE_LINE.sub(lambda line: included(line, folder), _ONCE.sub("", text.removeprefix("\ufeff")))

    def included(line: re.Match[str], folder: Path | None) -> str:
        if not (folder and '"' in line[0] and (path := (folder / line[1]).resolve()).is_file()):
            if not cuda or line[1] not in _CUDA_STAND_INS:
                return _CUDA_LINES.get(line[1], line[0]) if cuda else line[0]
            path = _CUDA_STAND_INS[line[1]]
        if path in open_or_once:
            return ""
        open_or_once.add(path)
        text = path.read_text(encoding="utf-8", errors="replace")
        result = f"{comment(path.name)}\n{whole(text, path.parent).strip()}"
        if not _ONCE.search(text):
            open_or_once.remove(path)
        return result

    texts = [f"{comment(Path(each.name).name)}\n{whole(each.text, each.folder).strip()}" for each in request.sources]
    in_names = set(re.findall(r"\w+", " ".join(request.kernels + request.variables)))
    macros = dict.fromkeys(name for name in _MACRO.findall("\n".join(texts)) if name not in in_names)
    texts += ["\n".join(f"#undef {name}" for name in macros)] * bool(macros)  # they would rewrite what follows
    if cuda:
        offered = [
            each for each in support.paragraphs(INCLUDE / "nvrtc.h") if not support.defined(each) & _ONLY_FOR_NVRTC
        ]
        texts = ["#define __HIP_PLATFORM_NVIDIA__", *support.needed(offered, "\n".join(texts)), *texts]
    return "\n\n".join(texts)
