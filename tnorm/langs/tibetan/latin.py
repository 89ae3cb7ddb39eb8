"""Latin runs in Tibetan text. Most are glosses of the name before them."""

from tnorm.langs.tibetan.numbers import joined
from tnorm.rules.patterns import class_of
from tnorm.rules.tables import table
from tnorm.rules.types import Check, Hit, Rule
from tnorm.rules.unicode import nfd

_NAMES = table(__file__, "letters")
_LATIN = r"[\p{Latin}&&\p{L}]"
_RUN = rf"{_LATIN}(?:[{_LATIN}\p{{M}}]|[-.,'’ ]{{1,2}}(?={_LATIN}))*+"
_NAMED = class_of(char for char in map(chr, range(0x250)) if nfd(char)[0].lower() in _NAMES)


def _spelled(hit: Hit) -> str:
    return joined(*(_NAMES.get(char, "") for char in nfd(hit[0]).lower()))


RULES = {
    "keep": (),
    "spell": (Rule("letters", rf"(?:{_NAMED}\p{{M}}*+)++", _spelled, {"BBC": "བྷི་བྷི་སི"}, triggers=_NAMED),),
    # A sentence that was only a gloss takes its shad with it.
    "drop": (Rule("latin", rf"^{_RUN} ?། ?|{_RUN}", "", {"ལྷ་ས་(Lhasa)ན": "ལྷ་ས་ན"}, triggers=_LATIN),),
}
CHECK = Check("latin", _RUN, 'Latin letters stay unread; set latin="spell" or "drop"', stage="spoken")
