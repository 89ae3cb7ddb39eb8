"""The same normalizer with no triggers, to compare the real one with. It tries every rule at every place."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from tnorm.engine.pipeline import Pipeline
from tnorm.language import Language
from tnorm.normalizer import Normalizer, _languages_for
from tnorm.rules.types import Fix, Rule

_EVERYWHERE = r"[\s\S]"


@lru_cache(maxsize=8)
def untriggered(normalizer: Normalizer) -> Callable[[str], str]:
    own = [replace(each, triggers=()) if isinstance(each, Fix | Rule) else each for each in normalizer.settings.rules]
    settings = normalizer.settings.model_copy(update={"rules": tuple(own)})

    def load(tag: str, alone: bool) -> list[Language] | None:
        languages = _languages_for(normalizer.settings, tag, alone)
        return None if languages is None else list(map(_untriggered, languages))

    return Pipeline(settings, list(map(_untriggered, normalizer.languages)), load).normalize


@lru_cache(maxsize=64)
def _untriggered(language: Language) -> Language:
    fixes = {
        name: [replace(fix, triggers=()) for fix in getattr(language, name)]
        for name in ("early_fixes", "fixes", "decoration")
    }
    # A rule with no triggers at all would be searched for before the others, which is another order.
    rules = [replace(rule, triggers=_EVERYWHERE) if rule.triggers else rule for rule in language.rules]
    return replace(language, rules=rules, **fixes)  # type: ignore[arg-type]
