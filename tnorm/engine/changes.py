"""Applies what a caller did to the tokens between two stages."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tnorm.engine.sentence import Sentence
from tnorm.errors import InputError
from tnorm.rules.grammar import Grammar
from tnorm.rules.kinds import value_as
from tnorm.rules.patterns import Span
from tnorm.rules.types import Hit, Reading
from tnorm.rules.values import Phrase
from tnorm.tokens import CANDIDATE, PLAIN, Token

_UNREAD_KINDS = (PLAIN, "tag", "protected", "lexicon", "sub")


class Change(NamedTuple):
    """A token of the caller's, at its place in the source, and ours if we had one at exactly that place."""

    start: int
    end: int
    token: Token
    ours: Token | None


def changes_in(tokens: Sequence[Token], ours: Sequence[Token]) -> list[Change]:
    """The tokens that differ from those that the pipeline found."""
    found = {token.start: token for token in ours}
    changes, end = [], 0
    for token in tokens:
        start, end = end, end + len(token.written)
        same = found.get(start)
        if same and same.end != end:
            same = None
        is_unchanged = same and same.kind == token.kind and same.lang == token.lang and same.value == token.value
        if token.kind != CANDIDATE and not is_unchanged:
            changes.append(Change(start, end, token, same))
    return changes


def revised(
    sentence: Sentence, hits: Sequence[Reading], changes: Sequence[Change], languages: Sequence[Grammar]
) -> tuple[list[Reading], bool]:
    """The readings of a cleaned sentence under the changes, and whether they leave something unread."""
    trace = sentence.trace
    assert trace
    offset, size = trace.offset, len(trace.source)
    first = bisect_right(changes, offset, key=lambda change: change.end)
    last = bisect_left(changes, offset + size, key=lambda change: change.start)
    # The user's own rules have spoken already.
    spoken = {said: label for _, said, label in trace.labelled() if isinstance(label, Hit)}
    found = {(hit.start, hit.end): hit for hit in hits} | spoken
    replaced = bytearray(len(sentence.text))
    readings: list[Reading] = []
    leaves_unread = False
    for change in () if sentence.is_break else changes[first:last]:
        span = start, end = trace.forward((max(0, change.start - offset), min(size, change.end - offset)))
        hit, token = found.get(span), change.token
        replaced[start:end] = b"\1" * (end - start)
        language = _language(token, languages)
        if token.kind in _UNREAD_KINDS:
            if span in spoken:
                readings.append(_reading(sentence, span, language, Phrase(token.written, token.kind)))
            leaves_unread |= span in spoken or any(start < each.end and each.start < end for each in hits)
        elif change.start < offset:  # it was said in the sentence in which it began
            readings.append(_reading(sentence, span, language, Phrase("", token.kind)))
        elif hit and hit.language is language and type(value := _value(change, language)) is type(hit.value):
            readings.append(replace(hit, value=value, text=sentence.text, start=start, end=end))
        else:
            readings.append(_reading(sentence, span, language, _value(change, language), hit.suffix if hit else ""))
    readings += [hit for hit in hits if replaced.find(1, hit.start, hit.end) < 0]
    return sorted(readings, key=lambda reading: reading.start), leaves_unread


def _reading(sentence: Sentence, span: Span, language: Grammar, value: Any, suffix: str = "") -> Reading:
    return Reading(sentence.text, *span, language, suffix, [], value)


def _language(token: Token, languages: Sequence[Grammar]) -> Grammar:
    for language in languages:
        if token.lang in (language.code, ""):
            return language
    listed = ", ".join(language.code for language in languages)
    raise InputError(f"the token {token.written!r} is in the language {token.lang!r}, but only {listed} can be read")


def _value(change: Change, language: Grammar) -> Any:
    """The token's value. If it has none, or only its kind was changed, its text is read as that kind."""
    token, ours = change.token, change.ours
    if ours and token.kind == ours.kind and (token.value is not None or ours.value is None):
        return token.value
    if token.value is not None and not (ours and ours.value == token.value):
        return token.value
    value = value_as(token.kind, token.written.strip(), language.rules)
    if value is None:
        raise InputError(f"the language {language.code!r} cannot read {token.written!r} as {token.kind!r}")
    return value
