"""The one place where a reference and a hypothesis become the units that are compared."""

from functools import lru_cache

from tnorm.langs import locate, optional_part
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.rules.inverse import Inverse, InverseOptions
from tnorm.rules.variants import Variants
from tnorm.score.spellings import in_the_same_spelling
from tnorm.score.values import in_the_same_words, run_together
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

    Unless `verbatim`, what says the same as the reference is given the reference's words.

    >>> compared_units("Take 105!", "um take a hundred and five", scoring_normalizer("en"))
    (['take', 'one', 'hundred', 'five'], ['take', 'one', 'hundred', 'five'])
    """
    languages = () if verbatim else _allowances(normalize)
    said = normalize(reference)
    heard = said if hypothesis == reference else normalize(hypothesis)
    for variants, inverse in languages:
        said, heard = variants.simplify(said), variants.simplify(heard)
        if inverse and said != heard:
            heard = in_the_same_words(said, heard, inverse, variants.before_dates)
    wanted = comparable_units(said)
    got = wanted if said == heard else comparable_units(heard)
    for variants, _ in languages:
        if variants.other_forms and got != wanted:
            got = in_the_same_spelling(wanted, got, variants.other_forms)
    if languages and got == wanted and hypothesis != reference and run_together(reference, hypothesis, normalize):
        got = [*got, _ANOTHER_NUMBER]
    return wanted, got


@lru_cache(maxsize=64)
def _allowances(normalize: Normalizer) -> list[tuple[Variants, Inverse | None]]:
    found = []
    for _, region, module in map(locate, normalize.settings.languages):
        variants, inverse = optional_part(module, "variants"), optional_part(module, "inverse")
        options = getattr(inverse, "Options", InverseOptions)(smallest=0)
        found.append((variants.VARIANTS if variants else Variants(), inverse and inverse.build(options, region)))
    return found
