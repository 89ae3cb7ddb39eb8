"""What a fair score ignores in Japanese: fillers, the spellings of ヶ, a final ー, and native numbers in kana."""

import re

from tnorm.rules.patterns import any_of
from tnorm.rules.tables import table
from tnorm.rules.variants import Variants

_SAME = table(__file__, "same_words")
_LISTED = re.compile(any_of(_SAME))
_FILLER = re.compile("え(?:[えーぇ]+っ?|っ)とー*|えーっ?|えぇ|[あそ]の[ーぉ]+|あー+|うー+ん|んー+と?|まー+")
_KA_OF_COUNTER = re.compile("[ヶケヵカ箇](?<=[〇一二三四五六七八九十百千万数何幾].)(?=[月所国年条村寺])")
_GA_OF_NAME = re.compile("[ヶケヵ](?<=[一-鿿].)(?=[一-鿿])")
# In a short word it tells two words apart, as in カー and カ.
_FINAL_LONG_VOWEL = re.compile("ー(?<=[ァ-ヴー]{3}ー)(?![ァ-ヴ])")


def _simplify(text: str) -> str:
    """
    >>> _simplify("えーと一ヶ月霞ヶ関のコンピューター")
    '一か月霞が関のコンピュータ'
    """
    text = _LISTED.sub(lambda word: _SAME[word[0]], _FILLER.sub("", text))
    return _FINAL_LONG_VOWEL.sub("", _GA_OF_NAME.sub("が", _KA_OF_COUNTER.sub("か", text)))


VARIANTS = Variants(_simplify)
