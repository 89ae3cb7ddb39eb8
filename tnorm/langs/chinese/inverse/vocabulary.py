"""The Chinese tables, most of which are those of the other direction."""

from tnorm.langs import chinese
from tnorm.langs.chinese.cues import CUES
from tnorm.rules.inverse.myriads.vocabulary import Vocabulary
from tnorm.rules.tables import table

_SYMBOLS = {word: symbol for symbol, word in reversed(table(chinese.__file__, "units").items()) if "分之" not in word}

VOCABULARY = Vocabulary(
    __file__,
    borrowed={
        "counters": [*CUES["measures"].listed, *CUES["sure_measures"].listed],
        "currencies": [*CUES["currencies"].listed, *table(chinese.__file__, "currencies").values()],
        "sized_units": [word for word in _SYMBOLS if word[0] in "百千"],
        "before_code": [name + link for name in CUES["code_names"].listed for link in ("", "是", "为", "：")],
    },
    symbols=_SYMBOLS,
)
