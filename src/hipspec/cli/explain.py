"""`hipspec explain`: describe an op, a HIP function, a type or a constant."""

import argparse
import shutil

from hipspec.cli import OK

_WIDEST = 120


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="without one, the ops are listed")


def execute(options: argparse.Namespace) -> int:
    from hipspec.reference.explanation import Explainer

    explainer = Explainer(min(shutil.get_terminal_size().columns, _WIDEST))
    paragraphs = explainer.explain(options.name) if options.name else explainer.overview()
    print("\n\n".join(filter(None, paragraphs)))
    return OK
