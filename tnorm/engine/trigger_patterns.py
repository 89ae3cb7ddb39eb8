"""Joins many triggers into one pattern of `re`, whose character classes are several times quicker than `regex`'s."""

import string
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from operator import or_

from tnorm.errors import RuleError
from tnorm.rules.classes import Members, as_ranges, members_of, ranges_of
from tnorm.rules.patterns import compile_pattern

ASTRAL = "\U00010000-\U0010ffff"

_CLASS = r"(?P<class>\[(?:\\.|(?&class)|[^\\\[\]])+\])"
_TRIGGER = compile_pattern(rf"(?s){_CLASS}(?P<context>(?:\(\?[=!<:#].*)?)")
_CLASS_OR_ESCAPE = compile_pattern(rf"(?s)\\.|{_CLASS}")
_FIRST_GROUP = compile_pattern(r"(?s)(\((?:[^()\\\[]++|\\.|\[(?:[^\\\]]++|\\.)*+\]|(?1))*+\))(?![?*+{])")
_FREQUENT = ("[\u0300-\u036f]", "[\u0600-\u0fff]", "[ a-z]", "[A-Z]", "[.]", "[-]")
"""The characters that stop a scan most often. Each class is spared the contexts of the others."""
_MANY = 8
"""With fewer contexts than this, that saves nothing."""


@cache
def parsed(trigger: str) -> tuple[str, str]:
    """The class of a trigger, and its context: the lookarounds after the class."""
    match = _TRIGGER.fullmatch(trigger)
    if match is None:
        raise RuleError(f"the trigger {trigger!r} must be a bracketed class such as [#], then only lookarounds")
    return match["class"], match["context"].partition("(?#")[0]


def spelled_characters(classes: Iterable[str]) -> set[str]:
    """Those that the classes' patterns have in them, and the rest of ASCII: the ones that a text is likely to have."""
    return {*string.printable}.union(*classes)


@cache
def for_re(context: str) -> str:
    """The context, with each class that names Unicode properties spelled out."""
    return _CLASS_OR_ESCAPE.sub(lambda part: _spelled_out(part[0]), context)


def _spelled_out(part: str) -> str:
    return f"[{ranges_of(part)}]" if part.startswith("[") and ("\\p" in part or "\\P" in part) else part


def any_trigger(by_context: Mapping[str, Members], always: str = "") -> str:
    """A pattern for one character that is in `always`, or among the members for a context that holds."""
    plain = by_context.get("", 0)
    narrowed = {context: members & ~plain for context, members in by_context.items() if members & ~plain}
    unconditional = [f"[{as_ranges(plain)}{always}]"] if plain or always else []
    if len(narrowed) + len(unconditional) < 2:
        return "".join([*unconditional, *_branches(narrowed, -1)]) or "(?!)"
    # Inside a lookbehind, `re` skips at little cost each branch whose class does not fit.
    tests = _by_family(narrowed) if len(narrowed) >= _MANY else _branches(narrowed, -1)
    return f"[{as_ranges(reduce(or_, by_context.values()))}{always}](?<={'|'.join([*unconditional, *tests])})"


def _by_family(by_context: Mapping[str, Members]) -> Iterator[str]:
    families = list(map(members_of, _FREQUENT))
    for family in (*families, ~reduce(or_, families)):
        if len(branches := _branches(by_context, family)) > 1:
            yield f"[{as_ranges(family & reduce(or_, by_context.values()))}](?<={'|'.join(branches)})"
        else:
            yield from branches


def _branches(by_context: Mapping[str, Members], among: Members) -> list[str]:
    return [f"[{as_ranges(members & among)}]{context}" for context, members in by_context.items() if members & among]


@cache
def every_context(contexts: tuple[str, ...]) -> tuple[str, list[str]]:
    """A pattern with an empty group for each context that holds at a place; and the contexts in that order.

    Contexts that start with the same lookaround are passed over together where it fails.

    >>> every_context(("(?=a)(?=ab)", "(?=c)", "(?=a)"))
    ('(?:(?=a)(?:(?=ab)()|)()|)(?:(?=c)()|)', ['(?=a)(?=ab)', '(?=a)', '(?=c)'])
    """
    by_first: dict[str, list[str]] = {}
    for context in contexts:
        first = _FIRST_GROUP.match(context)
        by_first.setdefault(first[0] if first else context, []).append(context)
    pattern, in_order = "", []
    for start, alike in by_first.items():
        if alike[1:]:
            inner, rests = every_context(tuple(context.removeprefix(start) for context in alike))
            pattern += f"(?:{start}{inner}|)"
            in_order += [start + rest for rest in rests]
        else:
            pattern += f"(?:{alike[0]}()|)" if alike[0] else "()"
            in_order += alike
    return pattern, in_order
