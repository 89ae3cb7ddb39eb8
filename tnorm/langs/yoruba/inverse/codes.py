"""Reads digits that are said one by one: codes, telephone numbers, service codes and versions."""

from tnorm.langs.yoruba.inverse.numbers import digit_run, whole
from tnorm.langs.yoruba.inverse.vocabulary import CUES, folded, word_for
from tnorm.langs.yoruba.numbers import Form
from tnorm.langs.yoruba.wording import WORDING
from tnorm.rules.inverse.spans import Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Code, Digits, Telephone, Version

_STAR, _HASH = word_for("star_key"), word_for("hash_key")
_PLUS, (_DOT,) = folded(WORDING.address_signs["+"]), folded(WORDING.address_signs["."])
LEADS = frozenset({_STAR, _PLUS[0]})
LINKS = frozenset({_STAR, _DOT, *_PLUS})
_SHORTEST_CODE, _SHORTEST_IN_M_FORMS, _SHORTEST_PHONE = 3, 4, 7


def _service_code(words: Words, index: int) -> Said | None:
    parts, after = [], index - 1
    while words[after] == _STAR and (digits := digit_run(words, after + 1)):
        parts += ["*", digits]
        after += 1 + len(digits)
    if parts and words[after] == _HASH:
        return index - 1, after + 1, Code((*parts, "#"))
    return (index - 1, after, Code(tuple(parts))) if parts and len(parts[1]) > 1 else None


def _version(words: Words, index: int) -> Said | None:
    parts: list[str] = []
    after = index - 1
    while not parts or words[after] == _DOT:
        digits, number = digit_run(words, after + 1), whole(words, after + 1)
        if not number:
            break
        parts.append(digits if digits[1:] else str(number.value))
        after = after + 1 + len(digits) if digits[1:] else number.after
    return (index, after, Version(tuple(parts))) if len(parts) > 2 else None


def _in_groups(words: Words, index: int, digits: str, floor: int) -> Said:
    """A pause parts the groups. Single digits with pauses between them are someone counting."""
    groups, after = [digits], index + len(digits)
    while words[after] == "," and len(group := digit_run(words, after + 1)) > 1:
        groups.append(group)
        after += 1 + len(group)
    size, first = sum(map(len, groups)), index - len(_PLUS)
    if size >= _SHORTEST_PHONE and first >= floor and words[first:index] == _PLUS:
        return first, after, Telephone(tuple(groups), international=True)
    if len(groups) == 1:
        return index, after, Digits(digits)
    if size >= _SHORTEST_PHONE and size < 12:
        return index, after, Telephone(tuple(groups))
    return index, after, Code(tuple(part for group in groups for part in (" ", group))[1:])


def code(words: Words, index: int, floor: int) -> Said | None:
    before = words[index - 1]
    if before == _STAR and index > floor and (said := _service_code(words, index)):
        return said
    if _DOT in words[index + 1 : index + 6] and (said := _version(words, index)):
        return said
    digits = digit_run(words, index)
    is_cued = before in CUES["code_names"] or digits.startswith("0") or words[index + len(digits)] == ","
    if len(digits) >= _SHORTEST_CODE - is_cued or (digits and before == _PLUS[-1] and words[index + 1] == ","):
        return _in_groups(words, index, digits, floor)
    digits = digit_run(words, index, Form.AFTER_NOUN)
    # Méjì méjì is "two by two".
    is_code = len(digits) >= _SHORTEST_IN_M_FORMS and len(set(digits)) > 2
    return (index, index + len(digits), Digits(digits)) if is_code else None
