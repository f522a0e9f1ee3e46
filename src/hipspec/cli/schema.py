"""`hipspec schema`: print the JSON Schema of a case."""

import argparse

from hipspec.cli import OK


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--path", action="store_true", help="print where its file is, for an editor's settings")


def execute(options: argparse.Namespace) -> int:
    from hipspec.language.schema import PATH

    print(PATH if options.path else PATH.read_text(encoding="utf-8").rstrip())
    return OK
