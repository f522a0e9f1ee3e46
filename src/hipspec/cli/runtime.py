"""`hipspec runtime`: list, fetch and remove the runtimes in the cache."""

import argparse

from hipspec.cli import OK
from hipspec.errors import UsageError
from hipspec.hip.runtimes import DEFAULT_VERSION, store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="print the fetched runtimes (the default)")

    fetch = actions.add_parser("fetch", help="download a runtime unless it is there; print its folder")
    fetch.add_argument("version", nargs="?", type=_version, default=DEFAULT_VERSION, help="default: %(default)s")
    fetch.add_argument("--compiler", action="store_true", help="also hipcc and clang, in a folder of their own")
    fetch.set_defaults(action=_fetch)

    remove = actions.add_parser("remove", help="delete a fetched runtime and its compiler")
    remove.add_argument("version", type=_version)
    remove.set_defaults(action=_remove)


def execute(options: argparse.Namespace) -> int:
    options.action(options)
    return OK


def _version(text: str) -> str:
    if not store.is_version(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a version such as {DEFAULT_VERSION}")
    return text


def _list(_: argparse.Namespace) -> None:
    fetched = store.fetched()
    for version, installation in fetched.items():
        size = sum(path.lstat().st_size for path in installation.root.rglob("*"))
        default = "  (the default for --target virtual)" if version == DEFAULT_VERSION else ""
        print(f"{version:<15}{size / 1e6:>5.0f} MB  {installation.root}{default}")
    if not fetched:
        print(f"No runtime has been fetched. `hipspec runtime fetch` gets {DEFAULT_VERSION}.")


def _fetch(options: argparse.Namespace) -> None:
    runtime = store.fetch(options.version, retry_headers=True)
    print((store.fetch_compiler(options.version) if options.compiler else runtime).root)


def _remove(options: argparse.Namespace) -> None:
    if not store.remove(options.version):
        raise UsageError(f"{options.version} has not been fetched; `hipspec runtime list` shows what has")
    print(f"Removed {options.version}.")
