"""The readings that need only the Tibetan tables."""

from collections.abc import Iterable

from tnorm.langs.tibetan.syllables import TSHEG, is_letter
from tnorm.rules.tables import table
from tnorm.rules.wording import Wording


def spaced(*words: str) -> str:
    """A tsheg between Tibetan syllables, and a space beside anything else.

    >>> spaced("XQ", "བཞི", "ལྔ")
    'XQ བཞི་ལྔ'
    """
    said = ""
    for word in filter(None, words):
        said += word if not said else TSHEG + word if is_letter(said[-1]) and is_letter(word[0]) else " " + word
    return said


class _TibetanWording(Wording):
    def spaced(self, words: Iterable[str]) -> str:
        return spaced(*words)


WORDING = _TibetanWording(
    table(__file__, "phrases"), table(__file__, "symbols"), table(__file__, "address_signs"), pause="། "
)
