"""Runs the promises on many texts, and shrinks each failure to the smallest text that shows it."""

import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random

from tnorm.errors import SettingsError, TnormError
from tnorm.normalizer import Normalizer
from tnorm.rules.unicode import character_name
from tnorm.testing.examples import built_in_rules, own_rules, texts_for, wrong_examples
from tnorm.testing.promises import PROMISES, TEXT_PROMISES, BrokenPromise, FaultAfter, Normalize, analysis_of, keep

DEFAULT_EXAMPLES = 2000
_TIMED_EXAMPLES = 30
"""`linear` costs a thousand times what the others do, so it sees only the first texts of a run."""
_TRIGGERS_EVERY = 8
"""`triggers` costs as much as all the others together, so beside them it sees only one text in so many."""


@dataclass(frozen=True)
class Failure:
    promise: str
    text: str
    detail: str
    fired: tuple[str, ...]

    def __str__(self) -> str:
        names = "".join(f"\n    {character_name(char)}" for char in self.text[:40])
        texts = [self.detail.earlier, self.text] if isinstance(self.detail, FaultAfter) else [self.text]
        call = "\n    ".join(f"keep({self.promise!r}, normalizer, {text!a})" for text in texts)
        if self.promise == "examples":
            call = "check_examples(normalizer, built_in=True)"
        return (
            f"Broken promise: {self.promise}\n  input: {self.text!r}{names}\n  {self.detail}\n"
            f"  rules that fired: {', '.join(self.fired) or 'none'}\n  a test to paste:\n\n"
            f"def test_{self.promise}():\n    from tnorm.testing import {call.partition('(')[0]}\n\n    {call}\n"
        )


@dataclass
class FuzzReport:
    """The first failure of each promise, and the rules that no text reached."""

    seed: int
    examples: int = 0
    failures: list[Failure] = field(default_factory=list)
    unfired: list[str] = field(default_factory=list)
    unfired_own: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.failures and not self.unfired_own

    def __str__(self) -> str:
        lines = [str(failure) for failure in self.failures]
        if self.unfired:
            lines.append(f"Built-in rules that never fired: {', '.join(self.unfired)}")
        if self.unfired_own:
            lines.append(
                f"Your rules that never fired: {', '.join(self.unfired_own)}. Give each `examples` that it matches."
            )
        verdict = f"{len(self.failures)} broken" if self.failures else "every promise held"
        if self.unfired_own:
            verdict += f", but {len(self.unfired_own)} of your rules never fired"
        return "\n".join([*lines, f"{self.examples:,} examples from seed {self.seed}: {verdict}"])


def fuzz(
    normalize: Normalize,
    lang: str | None = None,
    *,
    examples: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    promises: Collection[str] | None = None,
) -> FuzzReport:
    """Try a `Normalizer`, or any `str -> str` function on text in `lang`, until `examples` or `seconds` runs out."""
    ours = normalize if isinstance(normalize, Normalizer) else None
    if not (ours or lang):
        raise SettingsError("give lang, so that the function can be tried on text in its language")
    known = PROMISES if ours else TEXT_PROMISES
    if unknown := set(promises or ()) - set(known):
        raise SettingsError(f"cannot check {', '.join(sorted(unknown))} here; choose from {', '.join(known)}")
    open_promises = [name for name in known if promises is None or name in promises]
    texts, rng, report = texts_for(ours or Normalizer(lang or "")), Random(seed), FuzzReport(seed)
    fired: set[str] = set()
    if ours:
        report.failures += _example_failures(ours)
    deadline = time.monotonic() + (seconds or float("inf"))
    given = [written for rule in own_rules(ours) for written in rule.examples] if ours else []
    for number in count() if seconds and not examples else range(examples or DEFAULT_EXAMPLES):
        if time.monotonic() > deadline:
            break
        text = given[number] if number < len(given) else texts.any(rng)
        report.examples += 1
        fired.update(_fired(normalize, text))
        for promise in [name for name in open_promises if _is_due(name, number, is_alone=len(open_promises) == 1)]:
            if (broken := _broken(promise, normalize, text)) is not None:
                if broken.promise not in [failure.promise for failure in report.failures]:
                    report.failures.append(_shrunk(promise, broken, normalize, text))
                if broken.promise == promise:
                    open_promises.remove(promise)
        if report.failures and not open_promises:
            return report  # too early to say which rules never fire
    if ours:
        speaks = ours.settings.profile != "clean"
        if speaks and not own_rules(ours):  # a user with rules wants to hear only about those
            report.unfired = sorted({rule.name for rule in built_in_rules(ours)} - fired)
        own = [rule.name for rule in own_rules(ours) if speaks or not hasattr(rule, "say")]
        report.unfired_own = [name for name in own if name not in fired]
    return report


def _is_due(promise: str, number: int, *, is_alone: bool) -> bool:
    if promise == "linear":
        return number < _TIMED_EXAMPLES
    return promise != "triggers" or is_alone or number % _TRIGGERS_EVERY == 0


def check_promises(normalize: Normalize, lang: str | None = None, **budget: object) -> None:
    """Run `fuzz` with these keywords, and raise `BrokenPromise` if it finds a fault."""
    report = fuzz(normalize, lang, **budget)  # type: ignore[arg-type]
    if not report.ok:
        raise BrokenPromise(", ".join(failure.promise for failure in report.failures) or "unfired", f"\n{report}")


def _example_failures(normalizer: Normalizer) -> Iterator[Failure]:
    try:
        for text, detail in wrong_examples(normalizer, built_in=True):
            yield Failure("examples", text, detail, _fired(normalizer, text))
    except TnormError:
        return  # the run itself tries the examples, and reports this under `total`


def _fired(normalize: Normalize, text: str) -> tuple[str, ...]:
    if not isinstance(normalize, Normalizer):
        return ()
    try:
        analysis = analysis_of(normalize, text)
        names = [fix.name for fix in analysis.fixes] + [token.rule for token in analysis.tokens if token.rule]
    except Exception:
        return ()  # `total` reports it
    return tuple(dict.fromkeys(names))


def _broken(promise: str, normalize: Normalize, text: str) -> BrokenPromise | None:
    try:
        keep(promise, normalize, text)
    except BrokenPromise as broken:
        return broken
    return None


def failure_of(promise: str, normalize: Normalize, text: str) -> Failure | None:
    """The smallest part of a text that breaks the promise, if the text does."""
    broken = _broken(promise, normalize, text)
    return _shrunk(promise, broken, normalize, text) if broken else None


def _shrunk(promise: str, broken: BrokenPromise, normalize: Normalize, text: str) -> Failure:
    def still_fails(smaller: str) -> bool:
        nonlocal broken
        found = _broken(promise, normalize, smaller)
        if found is None or found.promise != broken.promise:
            return False
        broken = found
        return True

    text = shrink(text, still_fails)
    return Failure(broken.promise, text, broken.detail, _fired(normalize, text))


def shrink(text: str, still_fails: Callable[[str], bool]) -> str:
    """Take out ever smaller stretches, for as long as the fault stays.

    >>> shrink("a long text", lambda text: "x" in text and "n" in text)
    'nx'
    """
    size = len(text) // 2 or 1
    while size:
        start, length = 0, len(text)
        while start < len(text):
            if still_fails(smaller := text[:start] + text[start + size :]):
                text = smaller
            else:
                start += size if size > 4 else 1
        size = size // 2 if size > 4 else size - (len(text) == length)
    return text
