"""Downloads AMD's runtime from conda-forge. The versions in `pins/` come by exact build and hash, with no solver."""

import asyncio
import os
from pathlib import Path

import rattler
from rattler import exceptions

from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes import pins
from hipspec.hip.runtimes.progress import Report, download_bar

PACKAGE = "hip-runtime-amd"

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
    channel = os.environ.get("HIPSPEC_CHANNEL") or "conda-forge"
    try:
        asyncio.run(_install(rattler.Channel(channel), version, prefix, final_prefix, downloads))
    except exceptions.SolverError as error:
        pinned = ", ".join(pins.versions())
        raise NoRuntimeError(
            f"{channel} has no {PACKAGE} {version} for this machine: {_one_line(error)} Known to work: {pinned}."
        ) from error
    except _CHANNEL_ERRORS as error:
        raise NoRuntimeError(f"{channel}: {_one_line(error)}") from error


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())


async def _install(channel: rattler.Channel, version: str, prefix: Path, final_prefix: Path, downloads: Path) -> None:
    client = rattler.Client.default_client()
    if pinned := pins.read("conda", version):
        records = [_record(channel, pin) for pin in pinned]
    else:
        records = await rattler.solve(
            [channel],
            [f"{PACKAGE} =={version}"],
            gateway=rattler.Gateway(cache_dir=downloads / "index", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    with download_bar(sum(record.size or 0 for record in records)) as report:
        await rattler.install(
            records,
            prefix,
            cache_dir=downloads / "packages",
            alternative_target_prefix=final_prefix,
            execute_link_scripts=False,
            client=client,
            reporter=_Reporter(report),  # type: ignore[abstract]  # the other callbacks do nothing
        )


def _record(channel: rattler.Channel, pin: pins.Pin) -> rattler.RepoDataRecord:
    subdir, file_name = pin.path.split("/")
    archive = rattler.CondaArchiveIdentifier.from_str(file_name)
    package = rattler.PackageRecord(
        archive.name,
        archive.version,
        rattler.BuildString(archive.build_string),
        build_number=0,  # only a solver reads it
        subdir=subdir,
        sha256=bytes.fromhex(pin.sha256),
        size=pin.size,
    )
    return rattler.RepoDataRecord(package, file_name, f"{channel.base_url}{pin.path}", channel.base_url)


class _Reporter(rattler.InstallerReporter):
    """Passes on the progress of each download. rattler hands back the number that each `start` returned."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._report(download_idx, progress)
