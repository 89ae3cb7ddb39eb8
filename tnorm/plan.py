"""Chooses the fixes, rules and checks that a set of settings calls for, in the order in which they run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tnorm.alphabet import fit_to
from tnorm.errors import SettingsError
from tnorm.rules import hygiene
from tnorm.rules.decoration import decoration
from tnorm.rules.language import Language
from tnorm.rules.tags import DROP_TAGS, FALSE_TAG
from tnorm.rules.transcript import transcript_fixes
from tnorm.rules.types import Check, Fix, Rewrite, Rule
from tnorm.settings import Settings

Part = TypeVar("Part", Fix, Check, Rule, Rewrite)


@dataclass(frozen=True)
class Plan:
    first_fixes: Sequence[Fix]
    """Those that run only on the text as it was given: a later pass would drop "[twelve]" as a tag."""
    hygiene: Sequence[Fix]
    decoration: Sequence[Fix]
    own_rules: Sequence[Rule]
    rules: dict[Language, Sequence[Rule]]
    """Empty under `clean`."""
    rewrites: Sequence[tuple[Rewrite, Language]]
    transcript: Sequence[Fix]
    alphabet: Sequence[Fix]
    checks: Sequence[tuple[Check, Language | None]]


def make_plan(settings: Settings, languages: Sequence[Language]) -> Plan:
    names: set[str] = set()

    def enabled(parts: Iterable[Part], wanted: bool = True) -> list[Part]:
        parts = list(parts)
        names.update(part.name for part in parts)
        return [part for part in parts if wanted and part.name not in settings.disable]

    speaks, drops_tags = settings.profile != "clean", settings.tags == "drop"
    early = [fix for language in languages for fix in language.early_fixes]
    late = [fix for language in languages for fix in language.fixes]
    ornaments = [fix for language in languages for fix in language.decoration]
    rules = {language: enabled(language.rules) for language in languages}
    checks: list[tuple[Check, Language | None]] = [(c, None) for c in settings.rules if isinstance(c, Check)]
    checks += [(check, None) for check in enabled(hygiene.CHECKS)]
    checks += [(check, language) for language in languages for check in enabled(language.checks)]
    checks = [(check, x) for check, x in checks if speaks or check.stage != "spoken" or (x and x.rewrites)]
    alphabet: list[Fix] = []
    if settings.alphabet is not None:
        alphabet, outside = fit_to(settings.alphabet)
        checks += [(check, None) for check in enabled([outside])]

    plan = Plan(
        first_fixes=[*enabled([DROP_TAGS], drops_tags), *(fix for fix in settings.rules if isinstance(fix, Fix))],
        hygiene=enabled([*early, *hygiene.FIXES, *late]),
        decoration=[
            *enabled(decoration(languages[0].comma), speaks),
            *enabled([FALSE_TAG], speaks or drops_tags),
            *enabled(ornaments, speaks),
        ],
        own_rules=[rule for rule in settings.rules if isinstance(rule, Rule) and speaks],
        rules=dict(rules) if speaks else {},
        rewrites=[(rewrite, language) for language in languages for rewrite in enabled(language.rewrites)],
        transcript=enabled(transcript_fixes("".join(x.word_marks for x in languages)), settings.profile == "asr"),
        alphabet=enabled(alphabet),
        checks=checks,
    )
    for name in settings.disable:
        if name not in names:
            raise SettingsError(f"cannot disable {name!r}; the built-in names are {', '.join(sorted(names))}")
    return plan
