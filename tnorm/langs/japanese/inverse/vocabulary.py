"""The Japanese tables, most of which are those of the other direction."""

from tnorm.langs import japanese
from tnorm.langs.japanese.cues import CUES
from tnorm.rules.inverse.myriads.vocabulary import Vocabulary
from tnorm.rules.tables import rows, table

VOCABULARY = Vocabulary(
    __file__,
    borrowed={
        "counters": [*CUES["counters"].listed, *CUES["measures"].listed],
        "currencies": [name for _, *names in rows(japanese.__file__, "currencies") for name in names],
        "before_year": table(japanese.__file__, "eras").values(),
        "before_code": [name + link for name in CUES["code_names"].listed for link in ("", "は", "：")],
    },
    symbols={word: symbol for symbol, word in reversed(table(japanese.__file__, "units").items())},
)
