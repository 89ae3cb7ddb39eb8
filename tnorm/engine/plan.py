"""Chooses the fixes, rules and checks that a set of settings calls for, in the order in which they run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tnorm.engine.alphabet import fit_to
from tnorm.engine.document import passages, reader
from tnorm.engine.settings import Settings
from tnorm.errors import SettingsError
from tnorm.rules.fixes import hygiene
from tnorm.rules.fixes.layout import angle_fixes, early_layout_fixes, late_layout_fixes
from tnorm.rules.fixes.ornaments import ornament_fixes
from tnorm.rules.fixes.tags import FALSE_TAG
from tnorm.rules.fixes.transcript import transcript_fixes
from tnorm.rules.fixes.uncertainty import UNCERTAINTY
from tnorm.rules.grammar import Grammar
from tnorm.rules.marks import MARK_RULES
from tnorm.rules.technical import FIRST_RULES, LAST_RULES
from tnorm.rules.types import Check, Fix, Rewrite, Rule

Part = TypeVar("Part", Fix, Check, Rule, Rewrite)

_GOES_WITH = {"markdown": ("stray_sign", "bar", "sign"), "symbol": ("sign",)}
"""Who switches off the reading of some signs wants them left alone, and not taken for leftovers."""


@dataclass(frozen=True)
class Plan:
    first_fixes: Sequence[Fix]
    """The user's own, which run once, before anything is read."""
    hygiene: Sequence[Fix]
    decoration: Sequence[Fix]
    own_rules: Sequence[Rule]
    rules: dict[Grammar, Sequence[Rule]]
    """Empty under `clean`."""
    rewrites: Sequence[tuple[Rewrite, Grammar]]
    leftovers: Sequence[Fix]
    """For the signs that no rule has read."""
    adds_stops: bool
    transcript: Sequence[Fix]
    alphabet: Sequence[Fix]
    checks: Sequence[tuple[Check, Grammar | None]]
    flag_names: frozenset[str]
    """Those of the checks, and those that verbalizers and the document layer raise."""
    names: frozenset[str]
    """Everything that `disable` can name."""


def make_plan(settings: Settings, languages: Sequence[Grammar]) -> Plan:
    names = {*reader.NAMES, *passages.FLAGS, "stop"}

    disabled = {*settings.disable, *(other for name in settings.disable for other in _GOES_WITH.get(name, ()))}

    def enabled(parts: Iterable[Part], wanted: bool = True) -> list[Part]:
        parts = list(parts)
        names.update(part.name for part in parts)
        return [part for part in parts if wanted and part.name not in disabled]

    for language in languages:
        if reason := language.refuses.get(settings.profile):
            raise SettingsError(reason)
    speaks, drops_tags = settings.profile != "clean", settings.tags == "drop"
    early = [fix for language in languages for fix in language.early_fixes]
    late = [fix for language in languages for fix in language.fixes]
    ornaments = [fix for language in languages for fix in language.decoration]
    rules = {language: enabled([*FIRST_RULES, *language.rules, *LAST_RULES]) for language in languages}
    checks: list[tuple[Check, Grammar | None]] = [(c, None) for c in settings.rules if isinstance(c, Check)]
    checks += [(check, None) for check in enabled(hygiene.CHECKS)]
    checks += [(check, language) for language in languages for check in enabled(language.checks)]
    checks = [(check, x) for check, x in checks if speaks or check.stage != "spoken" or (x and x.rewrites)]
    alphabet: list[Fix] = []
    if settings.alphabet is not None:
        alphabet, outside = fit_to(settings.alphabet)
        checks += [(check, None) for check in enabled([outside])]

    raised = {name for language in languages for name in language.flag_names}
    names.update(raised)
    reads_marks = speaks and any(rule.name == MARK_RULES for each in rules.values() for rule in each)
    raised = (
        {*raised, *passages.FLAGS}
        if speaks
        else {"broken_xml", *(name for x in languages if x.rewrites for name in x.flag_names)}
    )

    return Plan(
        first_fixes=[fix for fix in settings.rules if isinstance(fix, Fix)],
        hygiene=enabled([*early, *hygiene.FIXES, *late]),
        decoration=[
            *enabled([*early_layout_fixes(languages[0].comma), UNCERTAINTY], speaks),
            *enabled(ornament_fixes(spare_marks=reads_marks), speaks),
            *enabled([FALSE_TAG], speaks or drops_tags),
            *enabled([*ornaments, *angle_fixes(languages[0].comma)], speaks),
        ],
        own_rules=[rule for rule in settings.rules if isinstance(rule, Rule) and speaks],
        rules=dict(rules) if speaks else {},
        rewrites=[(rewrite, language) for language in languages for rewrite in enabled(language.rewrites)],
        leftovers=enabled(late_layout_fixes(languages[0].comma), speaks),
        adds_stops=settings.profile == "tts" and "stop" not in settings.disable,
        transcript=enabled(transcript_fixes("".join(x.word_marks for x in languages)), settings.profile == "asr"),
        alphabet=enabled(alphabet),
        checks=checks,
        flag_names=frozenset({check.name for check, _ in checks} | raised) - {*settings.disable},
        names=frozenset(names),
    )
