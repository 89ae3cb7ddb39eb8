"""The one place where a reference and a hypothesis become the units that are compared."""

from functools import lru_cache
from typing import Any, NamedTuple

from tnorm.langs import locate, optional_part
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.rules.inverse import InverseOptions
from tnorm.rules.variants import Variants
from tnorm.score.phrases import Phrases
from tnorm.score.spellings import in_the_same_spelling
from tnorm.score.values import ValueMatcher, run_together
from tnorm.words import comparable_units

Units = list[str]

_ANOTHER_NUMBER = "#"
"""An inserted unit, for a hypothesis whose words are right but whose digits are not."""


def scoring_normalizer(lang: Languages) -> Normalizer:
    """`asr`, or the given normalizer, without tags."""
    return _without_tags(lang if isinstance(lang, str | Normalizer) else tuple(lang))


@lru_cache(maxsize=16)
def _without_tags(lang: str | tuple[str, ...] | Normalizer) -> Normalizer:
    return as_normalizer(lang, "asr").replace(tags="drop")


def compared_units(
    reference: str, hypothesis: str, normalize: Normalizer, verbatim: bool = False
) -> tuple[Units, Units]:
    """Every rate, alignment and report starts from these. A unit holds no space, and only equal units are right.

    Unless `verbatim`, a part of the hypothesis that means the same as the reference gets the reference's words.

    >>> compared_units("Take 105!", "um take a hundred and five", scoring_normalizer("en"))
    (['take', 'one', 'hundred', 'five'], ['take', 'one', 'hundred', 'five'])
    """
    languages = () if verbatim else _allowances(normalize)
    said = normalize(reference)
    heard = said if hypothesis == reference else normalize(hypothesis)
    for variants, phrases, values in languages:
        said, heard = variants.simplify(said), variants.simplify(heard)
        if phrases and said != heard:
            heard = phrases.in_the_same_words(said, heard)
        if values and said != heard:
            heard = values.in_the_same_words(said, heard, (reference, hypothesis))
    wanted = comparable_units(said)
    got = wanted if said == heard else comparable_units(heard)
    for variants, _, _ in languages:
        if variants.other_forms and got != wanted:
            got = in_the_same_spelling(wanted, got, variants.other_forms)
    if languages and got == wanted and hypothesis != reference and run_together(reference, hypothesis, normalize):
        got = [*got, _ANOTHER_NUMBER]
    return wanted, got


class _Allowance(NamedTuple):
    """The differences that are not errors in one language."""

    variants: Variants
    phrases: Phrases | None
    values: ValueMatcher | None


@lru_cache(maxsize=64)
def _allowances(normalize: Normalizer) -> list[_Allowance]:
    return [_allowance(module, region) for _, region, module in map(locate, normalize.settings.languages)]


def _allowance(language: Any, region: str) -> _Allowance:
    """Beside `VARIANTS`, a language's module `variants` may have a table `PHRASES` and a function `wordings`."""
    given, inverse = optional_part(language, "variants"), optional_part(language, "inverse")
    variants = given.VARIANTS if given else Variants()
    phrases = Phrases(given.PHRASES) if hasattr(given, "PHRASES") else None
    if not inverse:
        return _Allowance(variants, phrases, None)
    built = inverse.build(getattr(inverse, "Options", InverseOptions)(smallest=0), region)
    return _Allowance(variants, phrases, ValueMatcher(built, variants.before_dates, getattr(given, "wordings", None)))
