"""The table of a run's results by area."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from hipspec.reports.console import STYLES, Pieces
from hipspec.reports.text import NOT_RUN, one_line
from hipspec.results import Status, area_of

_STYLES: dict[str, str] = {NOT_RUN: "bold red"} | {status.value: style for status, style in STYLES.items()}


def area_of_id(identifier: str) -> str:
    return area_of(re.split(r"::|(?<=\.yaml)\[|(?<=\.yml)\[", identifier)[0])


def table(areas: Mapping[str, Counter[str]]) -> Iterator[Pieces]:
    """Gives a column to each status that occurs."""
    columns = [column for column in (*Status, NOT_RUN) if any(counts[column] for counts in areas.values())]
    width = max(len(one_line(area)) for area in ("area", *areas))
    yield (("area".ljust(width) + "".join(f"{column:>9}" for column in columns), "bold"),)
    for area, counts in sorted(areas.items()):
        cells = ((f"{counts[each]:9}", _STYLES[each]) if counts[each] else (f"{'-':>9}", "dim") for each in columns)
        yield (one_line(area).ljust(width), ""), *cells
