"""Turns a log into a case.

`history` orders the calls, and `buffers` chooses the type of each piece of memory. `steps` writes each call, as one of
the `short_ops` where it can, with its `data` and the checks of its `results`. `loops` folds what repeats, and `names`
comes last, since a thing that a loop makes is an item of a list. `case` puts it together.
"""
