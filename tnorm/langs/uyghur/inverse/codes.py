"""Reads phone numbers and codes, which are said digit by digit or in small groups."""

from tnorm.langs.uyghur.cues import CUES
from tnorm.langs.uyghur.inverse.amounts import Said
from tnorm.langs.uyghur.inverse.numbers import digit_run, ending_before, whole
from tnorm.langs.uyghur.inverse.vocabulary import numeral_at
from tnorm.rules.inverse.digits import is_code
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Telephone

COMMAS = ("،", ",")

_CUES = tuple(cue.split()[-1] for row in ("phones", "code_names") for cue in CUES[row].listed)
_SHORTEST_IN_GROUPS = 6


def _is_cued(words: Words, index: int) -> bool:
    return words[index - 1 - (words[index - 1] == ":")].startswith(_CUES)


def _in_groups(words: Words, index: int) -> Said | None:
    """Numbers below a thousand, one after another."""
    groups, after = [], index
    while (group := whole(words, after, 1000)) and not group.is_ordinal:
        groups.append(str(group.value))
        after = group.after
        if group.ending:
            break
    digits = "".join(groups)
    is_long = len(digits) >= _SHORTEST_IN_GROUPS and len(groups) > 2
    return Said(Telephone((digits,)), after, ending_before(words, after)) if is_long else None


def code(words: Words, index: int) -> Said | None:
    """A pause parts the groups of a phone number."""
    first, digits = numeral_at(words, index), digit_run(words, index)
    after, is_cued = index + len(digits), _is_cued(words, index)
    may_be_grouped = is_cued or (first and first.value == 0)
    if may_be_grouped and (grouped := _in_groups(words, index)) and grouped.after > after:
        return grouped
    is_padded = len(digits) == 2 and digits[0] == "0"
    if not (is_padded or is_code(digits, CUES["service_numbers"].listed, is_cued=is_cued)):
        return None
    groups = [digits]
    while words[after] in COMMAS and not ending_before(words, after) and len(more := digit_run(words, after + 1)) > 1:
        groups.append(more)
        after += 1 + len(more)
    return Said(Telephone(tuple(groups)), after, ending_before(words, after))
