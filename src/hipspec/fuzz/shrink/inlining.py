"""Rewrites a draft as one plain list of steps that does the same, so that each step can go by itself."""

import itertools
import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.expressions.evaluation import Expression, Scope
from hipspec.expressions.syntax import BadExpressionError
from hipspec.fuzz.shrink.drafts import Draft, Place, at, listed, step_places, walk

_MOST_TURNS = 16  # a longer loop waits until the search has lowered its count
_MOST_STEPS = 1000
_REFERENCE = re.compile(r"\w+(\[\w+\])*")
_TEXT_OR_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])[^\W\d]\w*\b(?!\(|=[^=])""")
_TEXTS = ("reason", "text", "lines", "contains", "for", "named", "descriptors")

Bindings = Mapping[str, Any]


def merged(draft: Draft) -> Draft:
    """Moves the section into the body. What the section declares still comes after the body's steps."""
    if "sections" not in draft:
        return draft
    [section], body = draft["sections"], {key: value for key, value in draft.items() if key != "sections"}
    steps = listed(body, "steps")
    own = [*body.get("let", ()), *body.get("buffers", ()), *(value for _, value in walk([steps, body.get("blocks")]))]
    if any(value in own for _, value in walk(section.get("matrix")) if isinstance(value, str)):
        return draft  # above the body, a word of the matrix would be text where it was one of the body's names
    if steps:
        steps = steps + ([{"let": section["let"]}] if "let" in section else [])
        steps += [{"skip": skip} for skip in listed(section, "skip")]
        steps += [{"create_buffer": {"name": name, **rest}} for name, rest in section.get("buffers", {}).items()]
    elif "skip" in section:
        body["skip"] = listed(body, "skip") + listed(section, "skip")
    for key in ("matrix", "env") if steps else ("matrix", "env", "let", "buffers"):
        if key in section:
            body[key] = body.get(key, {}) | section[key]
    return body | {"steps": steps + listed(section, "steps")}


def inlined(draft: Draft) -> Draft:
    """Replaces each use of a block, and each short loop, by its steps.

    A name may be created twice only by steps that might not run, so each of these gets a `when`: see `markers`.
    """
    inliner = _Inliner(draft)
    flat: Draft = inliner.rewritten({key: value for key, value in draft.items() if key != "blocks"}, {})
    return flat if len(step_places(flat)) <= _MOST_STEPS else draft


def markers(draft: Draft) -> list[Place]:
    """Lists each `when: true`, which can go wherever the case is valid without it."""
    return [(*place, "when") for place in step_places(draft) if at(draft, place).get("when") is True]


class _Inliner:
    def __init__(self, draft: Draft) -> None:
        self._blocks = draft.get("blocks", {})
        self._numbers = itertools.count(1)
        self._constants = Scope()
        for part in (draft, *draft.get("sections", ())):
            row = {name: values[0] for name, values in part.get("matrix", {}).items()}
            for name, given in (row | part.get("let", {})).items():
                if (value := self._constant(given)) is not None:
                    self._constants[name] = value
        for place in step_places(draft):
            for name in at(draft, place).get("let", ()):
                self._constants.pop(name.partition("[")[0], None)

    def rewritten(self, data: Any, bindings: Bindings) -> Any:
        """Keeps the class of each step, by which the failing one is known."""
        if isinstance(data, list):
            return [self.rewritten(item, bindings) for item in data]
        if not isinstance(data, dict):
            return _substituted(data, bindings) if isinstance(data, str) and bindings else data
        copy = type(data)(data)
        for key, item in data.items():
            if key == "steps" and isinstance(item, list):
                inner = {name: value for name, value in bindings.items() if name != data.get("for")}
                copy[key] = [each for step in item for each in self._steps(step, inner)] or item
            elif key == "let":
                copy[key] = {_indexed(name, bindings): self.rewritten(value, bindings) for name, value in item.items()}
            elif key not in _TEXTS:
                copy[key] = self.rewritten(item, bindings)
        return copy

    def _steps(self, step: Draft, bindings: Bindings) -> Iterator[Draft]:
        when = self.rewritten(step.get("when", True), bindings)
        if isinstance(known := self._constant(when), int):
            if not known:
                return
            when = True
        inner = self._inner_steps(step, bindings)
        if inner is None:
            yield type(step)(self.rewritten(step, bindings), **({"when": when} if "when" in step else {}))
        for each in inner or ():
            conditions = [condition for condition in (when, each.get("when", True)) if condition is not True]
            both = " and ".join(f"({condition})" for condition in conditions)
            yield type(each)(each, when=both if len(conditions) > 1 else next(iter(conditions), True))

    def _inner_steps(self, step: Draft, bindings: Bindings) -> list[Draft] | None:
        if use := step.get("use"):
            name, values = (use, {}) if isinstance(use, str) else (use["block"], use.get("with", {}))
            return self._turn(self._blocks[name]["steps"], self.rewritten(values, bindings), bindings)
        loop = step.get("repeat", {})
        turns = self.rewritten(loop.get("in", loop.get("times")), bindings)
        turns = turns if isinstance(turns, list) else self._constant(turns)
        turns = range(turns) if "times" in loop and isinstance(turns, int) else turns
        if not isinstance(turns, list | range) or len(turns) > _MOST_TURNS:
            return None
        rows = ({loop["for"]: value} if "for" in loop else {} for value in turns)
        return [each for row in rows for each in self._turn(loop["steps"], row, bindings)]

    def _turn(self, steps: list[Draft], values: Bindings, bindings: Bindings) -> list[Draft]:
        """A value that may change from step to step is worked out once, as a run does."""
        inner: dict[str, Any] = dict(bindings)
        computed: Draft = {}
        for name, value in values.items():
            if isinstance(value, int | float) or (isinstance(value, str) and _REFERENCE.fullmatch(value)):
                inner[name] = value
            else:
                inner[name] = f"{name}_{next(self._numbers)}"
                computed[inner[name]] = value
        first = [{"let": computed}] if computed else []
        return first + [each for step in steps for each in self._steps(step, inner)]

    def _constant(self, given: Any) -> Any:
        """Gives None for what is known only at run time."""
        if not isinstance(given, str):
            return given if isinstance(given, int | float) else None
        try:
            value = Expression(given).evaluate(self._constants)
        except (BadExpressionError, CannotJudgeError):
            return None
        value = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
        items = value if isinstance(value, list) else [value]
        return value if all(type(item) in (bool, int, float) for item in items) else None


def _indexed(name: str, bindings: Bindings) -> str:
    word, bracket, index = name.partition("[")
    return f"{word}{bracket}{_substituted(index, bindings)}"


def _substituted(text: str, bindings: Bindings) -> Any:
    def written(word: re.Match[str]) -> str:
        value = bindings.get(word[0], word[0])
        spelt = str(value).lower() if isinstance(value, bool) else str(value)
        return f"({spelt})" if spelt.startswith("-") else spelt

    return bindings[text] if text in bindings else _TEXT_OR_NAME.sub(written, text)
