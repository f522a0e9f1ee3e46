"""`hipspec completion`: print a script that completes commands, options, paths and names in a shell."""

import argparse

import shtab

from hipspec.cli import COMMANDS, OK, build_parser


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"))
    parser.epilog = "Save the script, and have your shell source it or find it among its completions."


def execute(options: argparse.Namespace) -> int:
    parser = build_parser(list(COMMANDS))
    _annotate(parser)
    print(shtab.complete(parser, options.shell))
    return OK


def _annotate(parser: argparse.ArgumentParser) -> None:
    """An argument's placeholder in the help tells what completes it."""
    from hipspec.hip import catalogue
    from hipspec.reference.explanation import names

    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                _annotate(command)
        elif action.metavar in ("PATH", "FILE", "DIR", "DIR|VERSION"):
            vars(action)["complete"] = shtab.DIRECTORY if "DIR" in action.metavar else shtab.FILE
        elif action.dest in ("name", "function"):
            action.choices = names() if action.dest == "name" else list(catalogue.functions)
