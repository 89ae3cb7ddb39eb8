"""Finds where the rules match in a sentence."""

import re
import string
from collections.abc import Callable, Sequence
from itertools import takewhile

from tnorm.engine.gate import Gate, contexts_in, gate_for, listed
from tnorm.engine.mixing import Mixer
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import KEEP_GIL, Triggers
from tnorm.rules.types import Hit, Reach, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits

Chooser = Callable[[int], Sequence[Grammar]]
"""Gives the languages that may read what stands at a place, the likeliest first."""

# Whatever a language's rules leave or a user disables, no digit stays unspoken.
LAST_RESORT = Rule("digit", r"\d+", triggers=r"[\d]", parse=lambda match: Digits(ascii_digits(match[0])))


class _Choices(dict[tuple[str | None, ...], list[Rule]]):
    """The rules that one character triggers. Those at the head of the list that need no context are tried at once.

    For the rest, one match of `shape` tells which contexts hold, so a plain number is never tried as a date.
    """

    def __init__(self, entries: list[tuple[Rule, tuple[str, ...]]]) -> None:
        self.unconditional = [rule for rule, _ in takewhile(lambda entry: "" in entry[1], entries)]
        self._entries = entries[len(self.unconditional) :]
        self._contexts = list(dict.fromkeys(each for _, contexts in self._entries for each in contexts if each))
        self.shape = re.compile("(?s)." + "".join(f"(?:{each}()|)" for each in self._contexts)).match

    def __missing__(self, groups: tuple[str | None, ...]) -> list[Rule]:
        holding = {"", *(each for each, group in zip(self._contexts, groups, strict=True) if group is not None)}
        rules = self[groups] = [rule for rule, contexts in self._entries if not holding.isdisjoint(contexts)]
        return rules


class _ChoicesByCharacter(dict[str, _Choices]):
    """One language's choices for each trigger character."""

    def __init__(self, rules: Sequence[Rule], gate: Gate) -> None:
        self._rules, self._gate = rules, gate
        self._by_classes: dict[tuple[str, ...], _Choices] = {}

    def __missing__(self, char: str) -> _Choices:
        classes = self._gate.classes_of(char)
        if classes not in self._by_classes:
            entries = [(rule, contexts) for rule in self._rules if (contexts := contexts_in(rule.triggers, classes))]
            self._by_classes[classes] = _Choices(entries)
        choices = self._by_classes[classes]
        if classes:
            self[char] = choices
        return choices


class Scanner:
    """Rules with no triggers are searched for first. The rest match at their triggers, in what is left."""

    def __init__(self, rules: dict[Grammar, Sequence[Rule]]) -> None:
        self._main = tuple(rules)[:1]
        self._searched = [(rule, language) for language, each in rules.items() for rule in each if not rule.triggers]
        triggered = {x: [rule for rule in (*each, LAST_RESORT) if rule.triggers] for x, each in rules.items()}
        anchored = [rule for each in triggered.values() for rule in each]
        gate = gate_for(tuple(rule.triggers for rule in anchored))
        self._choices = {language: _ChoicesByCharacter(each, gate) for language, each in triggered.items()}
        self._next_trigger = gate.search
        self.triggers = () if self._searched else all_triggers(anchored)

    def warm_up(self) -> None:
        for by_character in self._choices.values():
            for char in string.punctuation + string.digits:
                _ = by_character[char]

    def find(self, text: str, mixer: Mixer | None) -> list[Hit]:
        """The hits in order, none overlapping."""
        choose = mixer.runs(text).around if mixer else None
        hits: list[Hit] = []
        position = 0
        if self._searched:
            for claim in self.search(self._searched, text, mixer):
                self._find_between(text, position, claim.start, choose, hits)
                hits.append(claim)
                position = claim.end
        self._find_between(text, position, len(text), choose, hits)
        return hits

    def search(self, rules: Sequence[tuple[Rule, Grammar | None]], text: str, mixer: Mixer | None) -> list[Hit]:
        """The hits of rules that are tried everywhere, each in its own language or in any. An earlier rule wins."""
        choose = mixer.runs(text).around if mixer else None
        claims: list[Hit] = []
        taken = bytearray(len(text))
        for rule, owner in rules:
            for match in rule.compiled.finditer(text):
                language = (choose(match.start()) if choose else self._main)[0]
                hit = owner in (None, language) and _first_hit([rule], text, match.start(), 0, len(text), language)
                if hit and taken.find(1, hit.start, hit.end) < 0:
                    taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
                    claims.append(hit)
        return sorted(claims, key=lambda hit: hit.start)

    def _find_between(self, text: str, floor: int, end: int, choose: Chooser | None, hits: list[Hit]) -> None:
        position = floor
        while trigger := self._next_trigger(text, position, end):
            at = trigger.start()
            position = at + 1
            for language in choose(at) if choose else self._main:
                choices = self._choices[language][text[at]]
                hit = choices.unconditional and _first_hit(choices.unconditional, text, at, floor, end, language)
                if not hit and (shape := choices.shape(text, at, end)):
                    hit = _first_hit(choices[shape.groups()], text, at, floor, end, language)
                if hit:
                    if hit.start < at:
                        self._make_room(hit, choose, hits)
                    hits.append(hit)
                    position = hit.end
                    break

    def _make_room(self, hit: Hit, choose: Chooser | None, hits: list[Hit]) -> None:
        """A hit that reaches back takes in the hits that it covers. What is left of one that it cuts is read anew."""
        start = hit.start
        while hits and hits[-1].end > hit.start:
            start = hits.pop().start
        if start < hit.start:
            self._find_between(hit.text, start, hit.start, choose, hits)


def all_triggers(rules: Sequence[Rule]) -> Triggers:
    """What calls for any of the rules: nothing in particular, if one has no triggers."""
    every = dict.fromkeys(trigger for rule in rules for trigger in listed(rule.triggers))
    return tuple(every) if all(rule.triggers for rule in rules) else ()


def _first_hit(rules: list[Rule], text: str, at: int, floor: int, limit: int, language: Grammar) -> Hit | None:
    for rule in rules:
        if match := rule.compiled.match(text, at, limit, KEEP_GIL):
            start = match.start("lead") if rule.has_lead and match["lead"] is not None else at
            end = match.end()
            try:
                value = rule.parse(match) if rule.parse else None
                if type(value) is Reach:
                    value, start, end = value
                if start < floor or end > limit or (value is None and rule.parse):
                    continue
                hit = Hit(
                    text, start, end, language, (rule.has_suffix and match["suffix"]) or "", [], value, rule, match
                )
                if rule.when and not rule.when(hit):
                    continue
            except Exception as error:
                raise rule.raised(error, match[0]) from error
            if end == at:
                raise rule.fault("matches the empty string")
            return hit
    return None
