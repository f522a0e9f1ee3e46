"""Gathers the kernel sources of a case."""

import os
import re
from pathlib import Path
from typing import Any

from hipspec.diagnostics import did_you_mean
from hipspec.document import Node, read_text
from hipspec.hip.compiler.request import UNTRACKED_OPTION, Source
from hipspec.hip.target import PLATFORMS
from hipspec.ops.arguments.context import Context
from hipspec.system.files import normalised
from hipspec.system.paths import bundled

CODE_OBJECT_SUFFIXES = (".co", ".hsaco")
# An #include or a __has_include of a name in quotes, or of an absolute path.
_LOCAL_INCLUDE = re.compile(r'(?:^[ \t]*#[ \t]*include|__has_include[ \t]*\()[ \t]*(?:"|<(?=/))([^">\n\0]+)', re.M)


def gather_code_objects(case: Node, context: Context) -> list[Path]:
    items = case.entries["kernels"].listed() if "kernels" in case.entries else []
    compiled = [item for item in items if item.text.endswith(CODE_OBJECT_SUFFIXES)]
    if compiled and (len(compiled) < len(items) or "source" in case.entries):
        context.complain(compiled[0], "a case's kernels are either all source or all code objects")
    return [context.file_beside(item.text, item) for item in compiled]


def gather_sources(case: Node, text: str, context: Context) -> list[Source]:
    sources = []
    folders = Path(case.file).parent, bundled("kernels")
    for item in case.entries["kernels"].listed() if "kernels" in case.entries else ():
        if item.text.endswith(CODE_OBJECT_SUFFIXES):
            continue
        if path := next((folder / item.text for folder in folders if os.path.isfile(folder / item.text)), None):
            # A bundled file goes by its bare name, which is the same on every machine.
            name = (
                os.path.normpath(path)
                if path.is_relative_to(folders[0]) and not path.is_relative_to(folders[1])
                else item.text
            )
            sources.append(Source(name, read_text(str(path)), folder=path.parent))
        else:
            advice = did_you_mean(item.text, (file.name for folder in folders for file in folder.glob("*")))
            context.complain(item, f"there is no kernel file '{item.text:.60}' beside the case or bundled{advice}")
    if inline := case.entries.get("source"):
        sources.append(_inline(inline, text, folders[0]))
    return sources


def compiler_settings(node: Node, has_sources: bool, context: Context) -> dict[str, Any]:
    """Gives the fields of a `Request`."""
    if not has_sources:
        context.complain(node, "the case has no `kernels` and no `source` to compile")
    options = node.entries.get("options")
    lists = {} if not options else options.entries if options.is_map else dict.fromkeys(PLATFORMS, options)
    for item in {item for listed in lists.values() for item in listed.items}:
        if item.text.startswith("-I") or UNTRACKED_OPTION.match(item.text):
            context.complain(item, "a case takes no option that reads files; #include them by their path from the case")
    by_platform = tuple((name, tuple(item.text for item in listed.items)) for name, listed in lists.items())
    return {"platform_options": by_platform, "as_written": node.data.get("as_written", False)}


def files_of(sources: list[Source]) -> list[Path]:
    """Lists the sources and their headers. A missing header is among them, since it matters when it comes back."""
    found = [source.folder / Path(source.name).name for source in sources if source.folder]
    unread = [(source.folder, source.text) for source in sources if source.folder]
    for folder, text in unread:
        for name in _LOCAL_INCLUDE.findall(text):
            if (path := Path(normalised(folder / name))) not in found:
                found.append(path)
                if os.path.isfile(path):
                    unread.append((path.parent, read_text(str(path))))
    return found


def _inline(node: Node, text: str, folder: Path) -> Source:
    _, line, column = node.location
    if node.style not in ("|", ">"):
        return Source(node.file, node.text, line, folder, column - 1 + len(node.style))
    in_file = next((each for each in text.split("\n")[line:] if each.strip()), "")
    return Source(node.file, node.text, line + 1, folder, len(in_file) - len(in_file.lstrip()))
