"""The one place where a reference and a hypothesis become the units that are compared."""

from functools import lru_cache

from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.words import comparable_units

Units = list[str]


def scoring_normalizer(lang: Languages) -> Normalizer:
    """`asr`, or the given normalizer, without tags."""
    return _without_tags(lang if isinstance(lang, str | Normalizer) else tuple(lang))


@lru_cache(maxsize=16)
def _without_tags(lang: str | tuple[str, ...] | Normalizer) -> Normalizer:
    return as_normalizer(lang, "asr").replace(tags="drop")


def compared_units(reference: str, hypothesis: str, normalize: Normalizer) -> tuple[Units, Units]:
    """Every rate, alignment and report starts from these. A unit holds no space, and only equal units are right.

    >>> compared_units("Take 2!", "take too", scoring_normalizer("en"))
    (['take', 'two'], ['take', 'too'])
    """
    wanted = comparable_units(normalize(reference))
    return wanted, wanted if hypothesis == reference else comparable_units(normalize(hypothesis))
