"""Downloads Debian's packages by hash and unpacks them into one folder. No package's script is run."""

import hashlib
import os
import platform
import shutil
import subprocess
import tarfile
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import arpy

from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes.pins import Pin
from hipspec.hip.runtimes.progress import Report, download_bar

# Mirrors drop a file once it is superseded. The archive keeps the state of the day on which the pins were made.
SNAPSHOT = "https://snapshot.debian.org/archive/debian/20261030T120000Z"

_SECONDS_OF_SILENCE = 30


def install(packages: Sequence[Pin], root: Path, *, downloads: Path) -> None:
    """Adds the packages' files to `root`."""
    sources = mirrors()
    downloads.mkdir(exist_ok=True)
    with download_bar(sum(package.size for package in packages)) as report:
        for package in packages:
            file = downloads / Path(package.path).name
            _download(package, file, sources, report)
            _unpack(file, root)
            file.unlink()


def mirrors() -> list[str]:
    """Returns the user's mirrors, then this machine's, then the snapshot archive."""
    named = os.environ.get("HIPSPEC_DEBIAN_MIRROR", "").split()
    archive = os.environ.get("HIPSPEC_DEBIAN_SNAPSHOT", SNAPSHOT).split()
    return list(dict.fromkeys(address.rstrip("/") for address in [*named, *_machines_mirrors(), *archive]))


def _machines_mirrors() -> list[str]:
    """Asks apt for the sources of this machine's own release, which needs neither root nor the network."""
    if not shutil.which("apt-get") or (system := platform.freedesktop_os_release())["ID"] != "debian":
        return []
    releases = {system.get("VERSION_CODENAME"), "oldstable", "stable", "testing", "unstable", "sid"}
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)", "Component: main"]
    sources = (
        line.partition(" ") for line in subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    )
    # Vendors call their repositories "stable" too, and seldom "debian".
    return [
        address
        for release, _, address in sources
        if release == system.get("VERSION_CODENAME") or (release in releases and "/debian" in address)
    ]


def _download(package: Pin, file: Path, sources: list[str], report: Report) -> None:
    """Takes the file from the first source that has it. A source that does not answer goes to the end of the list."""
    problems = []
    for source in list(sources):
        try:
            if _receive(f"{source}/{package.path}", package, file, report) == package.sha256:
                return
            problems.append(f"{source}: the file has the wrong hash")
        except (OSError, HTTPException, ValueError) as error:  # ValueError: not an address
            problems.append(f"{source}: {error}")
            if not hasattr(error, "status"):
                sources.sort(key=source.__eq__)
    raise NoRuntimeError("\n  ".join([f"no Debian mirror gave {file.name}.", *problems]))


def _receive(address: str, package: Pin, file: Path, report: Report) -> str:
    digest = hashlib.sha256()
    with urlopen(address, timeout=_SECONDS_OF_SILENCE) as response, file.open("wb") as output:
        while output.tell() <= package.size and (block := response.read(1 << 18)):
            digest.update(block)
            output.write(block)
            report(package, output.tell())
    return digest.hexdigest()


def _unpack(file: Path, root: Path) -> None:
    with arpy.Archive(str(file)) as package:
        data = next(member for member in package if member.header.name.startswith(b"data.tar"))
        with tarfile.open(fileobj=data, mode="r|*") as archive:
            archive.extraction_filter = lambda member, _: member  # the hash vouches for the contents
            for member in archive:
                if member.issym() and os.path.isabs(member.linkname):  # it would lead to the machine's own file
                    member.linkname = os.path.relpath(member.linkname, Path("/", member.name).parent)
                archive.extract(member, root)
