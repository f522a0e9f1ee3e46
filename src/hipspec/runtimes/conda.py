"""Downloads AMD's runtime from conda-forge. The versions in `pins/` come by exact build and hash, with no solver."""

import asyncio
import os
import platform
from pathlib import Path

import rattler
from rattler import exceptions
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from hipspec.errors import NoRuntimeError

PACKAGE = "hip-runtime-amd"

_PINS = Path(__file__).with_name("pins")
_CHANNEL_ERRORS = (
    exceptions.FetchRepoDataError,
    exceptions.GatewayError,
    exceptions.InstallerError,
    exceptions.InvalidChannelError,
    exceptions.InvalidUrlError,
    exceptions.IoError,
)


def install(version: str, prefix: Path, *, final_prefix: Path, downloads: Path) -> None:
    """Fills `prefix`, which the caller then moves to `final_prefix`."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise NoRuntimeError("conda-forge has AMD's runtime for Linux on x86-64 only. Name your own with --rocm DIR.")
    channel = os.environ.get("HIPSPEC_CHANNEL") or "conda-forge"
    try:
        asyncio.run(_install(rattler.Channel(channel), version, prefix, final_prefix, downloads))
    except exceptions.SolverError as error:
        pinned = " and ".join(sorted(pin.stem for pin in _PINS.iterdir()))
        raise NoRuntimeError(
            f"{channel} has no {PACKAGE} {version} for this machine: {_one_line(error)} Known to work: {pinned}."
        ) from error
    except _CHANNEL_ERRORS as error:
        raise NoRuntimeError(
            f"could not fetch ROCm {version} from {channel}: {_one_line(error)}\n"
            "The network is needed once. Try again when it is up, set HIPSPEC_CHANNEL to the address of a mirror, "
            f"name an installed ROCm with --rocm DIR, or run `hipspec runtime fetch {version}` on another machine "
            f"and copy its folder to {final_prefix}."
        ) from error


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())


async def _install(channel: rattler.Channel, version: str, prefix: Path, final_prefix: Path, downloads: Path) -> None:
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    console.print(f"Fetching ROCm {version} into {final_prefix}")
    client = rattler.Client.default_client()
    pin = _PINS / f"{version}.txt"
    if pin.exists():
        records = [_pinned(channel, line) for line in pin.read_text().splitlines() if not line.startswith("#")]
    else:
        records = await rattler.solve(
            [channel],
            [f"{PACKAGE} =={version}"],
            gateway=rattler.Gateway(cache_dir=downloads / "index", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    columns = (BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        await rattler.install(
            records,
            prefix,
            cache_dir=downloads / "packages",
            alternative_target_prefix=final_prefix,
            execute_link_scripts=False,
            client=client,
            reporter=_DownloadBar(progress, records),  # type: ignore[abstract]  # the other callbacks do nothing
        )


def _pinned(channel: rattler.Channel, line: str) -> rattler.RepoDataRecord:
    path, size, sha256 = line.split()
    subdir, file_name = path.split("/")
    archive = rattler.CondaArchiveIdentifier.from_str(file_name)
    package = rattler.PackageRecord(
        archive.name,
        archive.version,
        rattler.BuildString(archive.build_string),
        build_number=0,  # only a solver reads it
        subdir=subdir,
        sha256=bytes.fromhex(sha256),
        size=int(size),
    )
    return rattler.RepoDataRecord(package, file_name, f"{channel.base_url}{path}", channel.base_url)


class _DownloadBar(rattler.InstallerReporter):
    """Sums the parallel downloads into one bar. rattler hands back the number that each `start` returned."""

    def __init__(self, progress: Progress, records: list[rattler.RepoDataRecord]) -> None:
        self._progress = progress
        self._task = progress.add_task("", total=sum(record.size or 0 for record in records))
        self._received: dict[int, int] = {}

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._received[download_idx] = progress
        self._progress.update(self._task, completed=sum(self._received.values()))
