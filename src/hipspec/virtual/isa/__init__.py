"""The instruction interpreter: runs the machine code of one kernel dispatch, a time slice at a time."""

from hipspec.virtual.isa.dispatch import Dispatch

__all__ = ["Dispatch"]
