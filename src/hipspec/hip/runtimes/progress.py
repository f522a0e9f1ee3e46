"""The progress bar of a download."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

Report = Callable[[object, int], None]  # takes a file, and how many of its bytes have arrived


@contextmanager
def download_bar(total: int) -> Iterator[Report]:
    """Sums parallel downloads into one bar, which only a terminal gets."""
    console = Console(stderr=True)
    columns = (BarColumn(), DownloadColumn(), TimeRemainingColumn())
    received: dict[object, int] = {}
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=total)

        def report(file: object, size: int) -> None:
            received[file] = size
            progress.update(task, completed=sum(received.values()))

        yield report
