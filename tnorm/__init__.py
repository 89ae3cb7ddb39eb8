"""Text normalization for speech: Yorùbá, Tibetan, Uyghur, Japanese, Chinese and English."""

from tnorm.analysis import Analysis
from tnorm.conversion import Conversion, TimedWord
from tnorm.denormalizer import Denormalizer, denormalize
from tnorm.errors import InputError, MissingExtraError, RuleError, SettingsError, TnormError
from tnorm.language import Language
from tnorm.normalizer import Normalizer, normalize
from tnorm.rules.context import NumberWords
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.types import Check, Fix, Hit, Rewrite, Rule
from tnorm.tokens import Flag, Pause, Repair, Token, Word

__all__ = [
    "Analysis",
    "Check",
    "Conversion",
    "Denormalizer",
    "Fix",
    "Flag",
    "Hit",
    "InputError",
    "Language",
    "LanguageOptions",
    "MissingExtraError",
    "Normalizer",
    "NumberWords",
    "Pause",
    "Repair",
    "Rewrite",
    "Rule",
    "RuleError",
    "SettingsError",
    "TimedWord",
    "TnormError",
    "Token",
    "Word",
    "denormalize",
    "normalize",
]
