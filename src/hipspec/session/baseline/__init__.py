"""Known failures, kept in a file outside the cases. An entry that no longer holds is itself a failure."""

from hipspec.session.baseline.verdicts import Baseline

__all__ = ["Baseline"]
