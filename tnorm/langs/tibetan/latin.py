"""Latin runs in Tibetan text. Most are glosses of the name before them."""

from tnorm.langs.tibetan.wording import WORDING, spaced
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import class_of
from tnorm.rules.tables import table
from tnorm.rules.types import Check, Rule
from tnorm.rules.unicode import graphemes, nfd
from tnorm.rules.values import Letters, Phrase

_NAMES = table(__file__, "letters")
_LATIN = r"[\p{Latin}&&\p{L}]"
_RUN = rf"{_LATIN}(?:[{_LATIN}\p{{M}}]|[-.,'’ ]{{1,2}}(?={_LATIN}))*+"
_NAMED = class_of(char for char in map(chr, range(0x250)) if nfd(char)[0].lower() in _NAMES)


def _say_letters(spelled: Letters, context: Context) -> str:
    def name(letter: str) -> str:
        return _NAMES.get(nfd(letter)[0].lower()) or (
            letter if letter[1:] else WORDING.say_letters(Letters(letter), context)
        )

    return spaced(*map(name, graphemes(spelled.letters)))


VERBALIZERS: dict[type, Verbalizer] = {Letters: _say_letters}

_SPELL = Rule(
    "letters",
    rf"(?:{_NAMED}\p{{M}}*+)++",
    examples={"BBC": "བྷི་བྷི་སི"},
    triggers=_NAMED,
    parse=lambda match: Letters(match[0]),
)
# If the whole sentence is in Latin letters, its shad is dropped too.
_DROP = Rule(
    "latin",
    rf"^{_RUN} ?། ?|{_RUN}",
    examples={"ལྷ་ས་(Lhasa)ན": "ལྷ་ས་ན"},
    triggers=_LATIN,
    parse=lambda _: Phrase("", "latin"),
)
RULES = {"keep": (), "spell": (_SPELL,), "drop": (_DROP,)}
CHECK = Check("latin", _RUN, 'Latin letters stay unread; set latin="spell" or "drop"', stage="spoken")
