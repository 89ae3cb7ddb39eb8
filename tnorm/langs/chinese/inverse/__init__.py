"""Chinese, from spoken to written."""

from tnorm.langs.chinese.inverse.reader import ChineseReader
from tnorm.langs.chinese.inverse.writing import FORMATTERS, WRITING
from tnorm.rules.inverse import Inverse, InverseOptions


def build(options: InverseOptions, region: str) -> Inverse:
    reader = ChineseReader(options)
    return Inverse(
        code="zh", find=reader.find, settled=reader.settled, verbalizers=FORMATTERS, numbers=WRITING.number_words()
    )
