"""Finds where the rules match in a sentence."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain

from tnorm.engine.choices import choices_for
from tnorm.engine.gate import gate_for
from tnorm.engine.mixing import Mixer
from tnorm.engine.word_triggers import WordTriggers
from tnorm.errors import TnormError
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import KEEP_GIL, Triggers
from tnorm.rules.triggers import BesideDigit, listed
from tnorm.rules.types import Hit, Reach, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits
from tnorm.rules.warming import take_share

Chooser = Callable[[int], Sequence[Grammar]]
"""Gives the languages that may read what stands at a place, the likeliest first."""
NextTrigger = Callable[[str, int, int], re.Match[str] | None]

_ANY_CHARACTER = re.compile(".")
# Whatever a language's rules leave or a user disables, no digit stays unspoken.
LAST_RESORT = Rule("digit", r"\d+", triggers=r"[\d]", parse=lambda match: Digits(ascii_digits(match[0])))


class Scanner:
    """Rules with no triggers are searched for first. The rest match at their triggers, in what is left."""

    def __init__(self, rules: dict[Grammar, Sequence[Rule]]) -> None:
        self._main = tuple(rules)[:1]
        self._searched = [(rule, language) for language, each in rules.items() for rule in each if not rule.triggers]
        triggered = {x: [rule for rule in (*each, LAST_RESORT) if rule.triggers] for x, each in rules.items()}
        self._choices = {language: choices_for(each) for language, each in triggered.items()}
        self._all_triggers = triggers = all_triggers([rule for each in triggered.values() for rule in each])
        self._word_places = words.places if (words := WordTriggers(triggers)).words else None
        self.triggers = () if self._searched else tuple(t for t in triggers if not isinstance(t, BesideDigit))
        """What calls for the scanner."""

    @cached_property
    def _trigger(self) -> re.Pattern[str]:
        return gate_for((self._all_triggers,)).pattern

    def rehearse(self, turns_left: int, mixer: Mixer | None) -> None:
        """Read the examples of some of the rules, which loads the patterns and tables that they need."""
        for choices in self._choices.values():
            for rule in take_share(choices.unrehearsed, turns_left):
                _ = rule.compiled
                with suppress(TnormError):  # a faulty rule is reported when the caller's own text meets it
                    for hit in chain.from_iterable(self.find(example, mixer) for example in rule.examples):
                        hit.spoken()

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
        next_trigger: NextTrigger = self._trigger.search
        if self._word_places and (at_words := self._word_places(text[floor:end])):
            next_trigger = _with_places(self._trigger.finditer(text, floor, end), text, [floor + x for x in at_words])
        position = floor
        while trigger := next_trigger(text, position, end):
            at = trigger.start()
            position = at + 1
            for language in choose(at) if choose else self._main:
                choices = self._choices[language][text[at]]
                shape = choices.shape(text, at, end)
                rules = shape and choices[shape.groups() if shape.lastindex else ()]
                if rules and (hit := _first_hit(rules, text, at, floor, end, language)):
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


def _with_places(triggers: Iterable[re.Match[str]], text: str, places: list[int]) -> NextTrigger:
    """A search that finds these places too. It is asked for ever later positions."""
    found = filter(None, [*triggers, *[_ANY_CHARACTER.match(text, place) for place in places]])
    waiting = iter(sorted(found, key=re.Match.start))
    return lambda _text, position, _end: next((each for each in waiting if each.start() >= position), None)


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
