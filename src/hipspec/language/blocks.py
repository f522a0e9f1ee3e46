"""Gathers the blocks that a case can use."""

import os
from functools import lru_cache
from pathlib import Path

from hipspec.document import Complaints, Node, parse, read_text
from hipspec.language.validation import validate
from hipspec.ops.arguments.context import Context

BLOCKS_SUFFIXES = (".blocks.yaml", ".blocks.yml")


def load_blocks(file: str) -> Node:
    return _valid_blocks(read_text(file), file)


@lru_cache(maxsize=64)
def _valid_blocks(text: str, file: str) -> Node:
    """Many cases include the same file."""
    document = parse(text, file)
    validate(document, "blocks", problems := Complaints())
    if problems:
        raise problems.error()
    return document


def gather_blocks(case: Node, context: Context) -> list[Path]:
    """Gives the files that they came from."""
    documents, files = [case], []
    for item in case.entries["include"].listed() if "include" in case.entries else ():
        file = os.path.normpath(Path(case.file).parent / item.text)
        if not item.text.lower().endswith(BLOCKS_SUFFIXES):
            context.complain(item, f"the name of a file of blocks ends in {BLOCKS_SUFFIXES[0]}")
        elif not os.path.isfile(file):
            context.complain(item, f"there is no file {file:.200}")
        elif Path(file) not in files:
            documents.append(load_blocks(file))
            files.append(Path(file))
    for blocks in (document.entries["blocks"] for document in documents if "blocks" in document.entries):
        for name, block in blocks.entries.items():
            if context.blocks.setdefault(name, block) is not block:
                context.complain(blocks.keys[name], f"the block {name} is also at {context.blocks[name].location}")
    return files
