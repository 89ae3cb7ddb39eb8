"""Finds where the rules match in a sentence."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from tnorm.rules.gate import gate_for, listed
from tnorm.rules.language import Language
from tnorm.rules.types import Hit, Match, Rule, compile_pattern
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits

Chooser = Callable[[int], Sequence[Language]]
"""Gives the languages that may read what stands at a place, the likeliest first."""

# Whatever a language's rules leave or a user disables, no digit stays unspoken.
LAST_RESORT = Rule(
    "digit",
    r"\d+",
    lambda hit: hit.numbers.digits(hit.value.digits),
    triggers=r"[\d]",
    parse=lambda match: Digits(ascii_digits(match[0])),
)

_GROUP_NAME = compile_pattern(r"\(\?(?:P<(?P<opens>\w+)>|(?:P=|\()(?P<refers>\w+)\))")


class _Contest:
    """The rules that one character triggers. One joint pattern tells which is the first to match."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        joint = compile_pattern("|".join(_branch(rule.pattern, place) for place, rule in enumerate(rules)))
        self.match = joint.match
        self.rules_from = {index: rules[int(name.rpartition("_")[2]) :] for name, index in joint.groupindex.items()}


_contest = lru_cache(maxsize=512)(_Contest)


def _branch(pattern: str, place: int) -> str:
    """Each group makes the joint pattern dearer, so only those referred to stay, named for their place."""
    referred = {group["refers"] for group in _GROUP_NAME.finditer(pattern)}

    def renamed(group: Match) -> str:
        kept = group["refers"] or group["opens"] in referred
        return f"{group[0][:-1]}_{place}{group[0][-1]}" if kept else "(?:"

    return f"(?:{_GROUP_NAME.sub(renamed, pattern)})(?P<_{place}>)"


class Scanner:
    """A user's rules, and any with no triggers, are searched for first. The rest match at their triggers."""

    def __init__(self, own: Sequence[Rule], built_in: dict[Language, Sequence[Rule]]) -> None:
        self._main = (next(iter(built_in)),)
        self._searched: list[tuple[Rule, Language | None]] = [(rule, None) for rule in own]
        self._anchored: list[tuple[Rule, Language]] = []
        for language, rules in built_in.items():
            self._searched += [(rule, language) for rule in rules if not rule.triggers]
            self._anchored += [(rule, language) for rule in (*rules, LAST_RESORT) if rule.triggers]
        self._gate = gate_for(tuple(rule.triggers for rule, _ in self._anchored))
        self._contests: dict[Language, dict[str, _Contest | None]] = {language: {} for language in built_in}
        every = [rule.triggers for rule, _ in (*self._searched, *self._anchored)]
        self.triggers = tuple(dict.fromkeys(t for each in every for t in listed(each))) if all(every) else ()

    def find(self, text: str, choose: Chooser | None) -> list[Hit]:
        """The hits in order, none overlapping."""
        hits: list[Hit] = []
        position = 0
        if self._searched:
            for claim in self._search(text, choose):
                self._find_between(text, position, claim.start, choose, hits)
                hits.append(claim)
                position = claim.end
        self._find_between(text, position, len(text), choose, hits)
        return hits

    def _search(self, text: str, choose: Chooser | None) -> list[Hit]:
        claims: list[Hit] = []
        taken = bytearray(len(text))
        for rule, owner in self._searched:
            for match in rule.compiled.finditer(text):
                language = (choose(match.start()) if choose else self._main)[0]
                hit = _hit(rule, match, language) if owner in (None, language) else None
                if hit and taken.find(1, hit.start, hit.end) < 0:
                    taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
                    claims.append(hit)
        return sorted(claims, key=lambda hit: hit.start)

    def _find_between(self, text: str, start: int, end: int, choose: Chooser | None, hits: list[Hit]) -> None:
        search, position = self._gate.search, start
        while trigger := search(text, position, end):
            position = trigger.start()
            for language in choose(position) if choose else self._main:
                hit = self._match_at(text, position, end, language)
                if hit and (hit.start >= position or _makes_room(hits, hit, start)):
                    hits.append(hit)
                    position = hit.end
                    break
            else:
                position += 1

    def _match_at(self, text: str, position: int, end: int, language: Language) -> Hit | None:
        try:
            contest = self._contests[language][text[position]]
        except KeyError:
            contest = self._contest_for(text[position], language)
        if contest is None or (first := contest.match(text, position, end)) is None:
            return None
        for rule in contest.rules_from[first.lastindex or 0]:
            if (match := rule.compiled.match(text, position, end)) and (hit := _hit(rule, match, language)):
                return hit
        return None

    def _contest_for(self, char: str, language: Language) -> _Contest | None:
        awake = self._gate.wakes(char)
        rules = tuple(r for i, (r, owner) in enumerate(self._anchored) if owner is language and awake >> i & 1)
        contest = _contest(rules) if rules else None
        if awake:
            self._contests[language][char] = contest
        return contest


def _hit(rule: Rule, match: Match, language: Language) -> Hit | None:
    value = None
    if rule.parse:
        try:
            value = rule.parse(match)
        except Exception as error:
            raise rule.raised(error, match[0]) from error
        if value is None:
            return None
    start, end = match.span()
    if start == end:
        raise rule.fault("matches the empty string")
    if rule.looks_back and match["lead"] is not None:
        start = match.start("lead")
    return Hit(rule, match, value, start, end, language)


def _makes_room(hits: list[Hit], hit: Hit, floor: int) -> bool:
    """A hit that reaches back takes in the hits that it covers, and gives way to one that it would cut."""
    covered = len(hits)
    while covered and hits[covered - 1].start >= hit.start:
        covered -= 1
    if hit.start < floor or (covered and hits[covered - 1].end > hit.start):
        return False
    del hits[covered:]
    return True
