"""File paths, menu paths, arrows, and the signs that no markup and no rule of a language has claimed.

The engine puts `FIRST_RULES` before every language's rules and `LAST_RULES` after them. What is silent is then
taken out by `fixes.layout`.
"""

from tnorm.errors import InputError
from tnorm.rules.patterns import Match, any_of, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.tables import rows
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import MASKS, is_spaced_alnum, is_unspaced, nfkc
from tnorm.rules.values import Electronic, Phrase, Sign, Symbol

ARROW = "[→⇒⟶⟹⇨➔➜➝➞←⇐⟵↔⇔]"
SILENT_RUN = r"\*++|_++|`++|[#＃]++|\\++|[=＝]{3,}+|<{2,}+|>{2,}+"
"""A run of signs that `is_silent` can judge."""

YEAR_IN_NAME = r"(?:19|20)\d\d(?:年| \p{Lu}\p{Ll})"
"""A step of a menu path may start so: 2024 Reports."""

_NEAR = 80
_MENU_WORDS = [word for row in rows(__file__, "menu_words") for word in row]
_MENU_WORD = compile_pattern(rf"(?i)(?<![a-z]){any_of(_MENU_WORDS)}(?![a-z])|(?=\p{{Han}}){any_of(_MENU_WORDS)}")
_NAME_BEFORE = behind(
    r"[\p{L}\p{M}་]{3}[\p{Pe}\p{Pf}\"'.…]{0,3}|[\p{Han}\p{Katakana}\p{Hiragana}ー]{2}\W?|\p{L}{2} \d{1,4}"
)
_NAME_AFTER = compile_pattern(rf"\W?(?:\p{{L}}[-\p{{L}}\p{{M}}་]{{2}}|\d{{0,4}}\p{{Han}}{{2}}|My |{YEAR_IN_NAME})")
_OTHER_STEP = r"[^\d ] ?[>＞→›»] ?\W?\p{L}"
_NEXT_STEP = compile_pattern(rf"[^,，、。;:=<>＞→›»]{{1,40}}?{_OTHER_STEP}")
_LAST_STEP = behind(rf"{_OTHER_STEP}[^,，、。;:=<>＞→›»]{{0,40}}")


def is_menu_path(text: str, start: int, end: int) -> bool:
    """Whether a > or an arrow leads from one name to the next. One alone may compare: price > cost."""
    if not (_NAME_BEFORE.match(text, start) and _NAME_AFTER.match(text, end)):
        return False
    if text[end].islower() and ">" in text[start:end]:
        return False
    is_in_chain = _NEXT_STEP.match(text, end) or _LAST_STEP.match(text, start)
    return bool(is_in_chain or _MENU_WORD.search(text, max(0, start - _NEAR), end + _NEAR))


_AFTER_WORD = behind(rf"[\p{{L}}\p{{M}}]{{2}}|[\p{{Han}}\p{{N}}%\p{{Pe}}\p{{Pf}}\"'.,;:!?。，、：！？{MASKS}]")
_AT_START = behind(r"^[^\p{L}\p{N}]{0,8}")
_AFTER_STOP = behind(r"[.:!?] ")
_BEFORE_ITEM = compile_pattern(r" \p{Lu}| *+$")
_RATING = compile_pattern(r"(?<=(?<![\w.,$-])[1-7])\* \p{L}")
_SERVICE_CODE = compile_pattern(r"\d{2,3}+(?![.)年] ?\D)(?!\d)")
_IN_HANDLE = behind(r"@[A-Za-z\d_]{0,30}")
_IN_TOPIC = behind(r"[#＃]\w[^#＃]{0,40}")


def is_silent(text: str, start: int, end: int) -> bool:
    """Whether a run of one sign says nothing, as a footnote's star and the underscores of snake_case do."""
    sign, before, after = text[start], text[start - 1 : start], text[end : end + 1]
    is_inside = before.isalnum() and after.isalnum()
    if sign == "*":
        return not is_inside and _is_note_or_ornament(text, start, end)
    if sign == "_":
        return not (_IN_HANDLE.match(text, start) or (end - start == 1 and before == after == " "))
    if sign in "#＃":
        is_hashtag = after.isalpha() and not (before and is_spaced_alnum(before) and end - start == 1)
        return is_hashtag or end - start > 1 or (before != " " and _IN_TOPIC.match(text, start) is not None)
    if sign == "\\":
        return not after or (not after.isalnum() and after != " ")
    return sign == "`" or end - start > 2 or sign in "<>"


def _is_note_or_ornament(text: str, start: int, end: int) -> bool:
    """Of stars: free*, *Terms apply, *** and the half of a pair. Not *67, *args, A*, a 5* hotel or a * b."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if end - start > 2:
        return True
    if _RATING.match(text, start):
        return False
    if _AT_START.match(text, start) and text[end:].strip():
        return not _SERVICE_CODE.match(text, end)
    if end - start == 2 and not (after.islower() or after.isdecimal() or before == after == " "):
        return True
    is_bullet = _AFTER_STOP.match(text, start) and _BEFORE_ITEM.match(text, end)
    return bool(is_bullet or (not after.isdecimal() and _AFTER_WORD.match(text, start)))


def _can_say(hit: Hit) -> bool:
    """A sign for which the language has no name stays as it is, and is flagged."""
    try:
        return not any(sign in hit.alone().say(hit.value) for sign in "/\\*#_~^|<>=+")
    except (InputError, KeyError):
        return False


_PATH_PART = compile_pattern(r"[A-Za-z]+|[0-9]+|[^ ]")
_NAME = r"[A-Za-z\d_.$%-]*[A-Za-z\d_%*]"
_ROOT_FOLDER = r"(?<![^ (])/(?:bin|dev|etc|home|mnt|opt|proc|root|tmp|usr|var)\b"
_FILE_TYPE = any_of(ending for row in rows(__file__, "file_types") for ending in row)


def _parse_path(match: Match) -> Electronic:
    return Electronic(tuple(_PATH_PART.findall((match["lead"] or "") + match[0])))


PATH = Recogniser(
    "path",
    rf"(?<=(?<![\p{{Latin}}\p{{M}}\d/.~<])(?<!\d )(?P<lead>~|\.\.?|))"
    rf"(?:(?<=[~.])/{_NAME}|/[A-Za-z.]{_NAME}/{_NAME}|{_ROOT_FOLDER})"
    rf"(?:/{_NAME}){{0,32}}+/?(?![\p{{Latin}}\p{{M}}])"
    rf"|(?<=(?<![\p{{Latin}}\p{{M}}\d])(?P<lead>[A-Za-z]:|%\w{{2,20}}%|HKEY_[A-Z_]{{2,20}}|\.\.?|\\(?=.[a-z]\w*+\\)))"
    rf"\\(?:(?:(?:{_NAME} (?=[A-Z(])){{0,2}}(?:{_NAME}|\(x86\))\\++){{0,32}}+(?:{_NAME})?)(?![\p{{Latin}}\p{{M}}])",
    (r"[/](?<![A-Za-z\d/:].)(?=[A-Za-z._])", r"[\\](?<=[:%.\\A-Z].)"),
    _parse_path,
    _can_say,
)
"""~/.config/app, /usr/bin, C:\\Users"""

FILE_NAME = Recogniser(
    "file_name",
    r"(?<=(?<![\p{Latin}\p{M}\d_./@-])(?P<lead>(?:[A-Za-z\d_.-]{1,40}[/\\]){0,8}[A-Za-z\d_*][A-Za-z\d_.-]{0,60}))"
    rf"\.{_FILE_TYPE}(?![\p{{Latin}}\p{{M}}\d@]|\.[a-z]{{2,3}}(?<!gz)\b)(?:\.gz)?",
    rf"[.](?=[a-z]{{2}})(?<=[A-Za-z\d_*].)(?={_FILE_TYPE})",
    _parse_path,
    _can_say,
)
"""src/main.py"""

_TIMES = Recogniser(
    "operator",
    r"(?<=[A-Za-z]{3}|\))\*(?=[A-Za-z]{3}|[(\d])|(?<=\d)\*(?=[A-Za-z]{3}|\()"
    r"|(?<=[\p{L}\d])\*(?=[\p{L}\d])(?:(?<=[=＝].{0,40})|(?=.{0,40}[=＝]))"
    r"|(?<=[\p{L}\p{N})%] )(?<!\b(?:the|an?|with|by|or|and|press|use|SELECT|import) )\*(?= [\p{L}\p{N}(\p{Sc}])",
    "[*](?<![*].)",
    lambda _: Symbol("×"),
    _can_say,
)
"""price*qty"""


def _leads_on(hit: Hit) -> bool:
    """An arrow between two words is "to", and so is a tilde between two of a kind: Mon~Fri, 周一～周五."""
    before, after = hit.before.rstrip(" ")[-3:], hit.after.lstrip(" ")[:3]
    if not (before[-1:].isalnum() and after[:1].isalnum()):
        return False
    if hit.match[0] == "→":
        is_spaced = hit.before.endswith(" ")
        return not (is_spaced and (is_unspaced(before[-1]) or is_unspaced(after[0]))) and _can_say(hit)
    is_pair = before[-2:-1] == after[0] or before[-1] == after[1:2] or before[:2] == after[:2]
    return (is_pair or (before.istitle() and after.istitle())) and before[-1] != after[0] and _can_say(hit)


_LINK = Recogniser("arrow", "[→~～〜]", "[→~～〜]", lambda _: Sign("to"), _leads_on)


_WORD_END = behind(r"[\p{L}\p{M}\p{N}་] ?")


def _is_between_words(hit: Hit) -> bool:
    after = hit.after
    is_spaced = hit.before.endswith(" ") and after.startswith(" ")
    return _WORD_END.match(hit.text, hit.start) is not None and after[is_spaced:][:1].isalpha()


def _is_said(hit: Hit) -> bool:
    if hit.match[0] in "<>＜＞" and not _is_between_words(hit):
        return False  # it may be half of a pair of brackets
    is_quiet = hit.match[0][0] in "*_#＃\\" or len(hit.match[0]) > 1
    return not (is_quiet and is_silent(hit.text, hit.start, hit.end)) and _can_say(hit)


_LEFT_SIGN = r"[*_#＃\\^＾<>＜＞=＝+＋]"
_SIGN = Recogniser(
    "sign",
    rf"(?!(?<=\S)\\[nrt](?![a-z]))({_LEFT_SIGN})(?<!\1\1)\1*+",
    _LEFT_SIGN,
    lambda match: Electronic(tuple(nfkc(match[0][: 1 if len(match[0]) > 2 else 2]))),
    _is_said,
)
"""Any other sign is called by its name."""

FIRST_RULES: tuple[Rule, ...] = (PATH.rule(), FILE_NAME.rule())
LAST_RULES: tuple[Rule, ...] = (_TIMES.rule(), _LINK.rule(), _SIGN.rule())

_SYLLABLE = (
    "[bpm](?:a[ino]?|ang|e[in]|eng|i|ia[no]|i[en]|ing|[ou])|[pm]ou|me|miu|f(?:an?|ang|e[in]|eng|ou?|u)"
    "|[dtnl](?:a[ino]?|ang|ei?|eng|i|ia[no]|ie|ing|ong|ou|u|uan|u[no])|[dn]en|[dl]ia|[dnl]iu|[dt]ui"
    "|[nl](?:iang|in|[vü]e?|ue)|lo|(?:[gkh]|[zcs]h?|r)(?:a[no]|ang|en?|eng|ou|u|uan|u[ino])"
    "|(?:[gkh]|[zcs]h?)ai?|(?:[gkh]|[zs]h|z)ei|(?:[gkh]|[zc]h?|[sr])ong|(?:[gkh]|[zcs]h)(?:uai?|uang)|(?:[zcs]h?|r)i"
    "|[jqx](?:ia?|ia[no]|iang|i[enu]|ing|iong|[uv][en]?|[uv]an)|y(?:a[no]?|ang|e|in?|ing|ou?|ong|u[en]?|uan)"
    "|w(?:a[in]?|ang|e[in]|eng|[ou])|a[ino]|ang|e[inr]|eng|ou"
)
PINYIN = Recogniser(
    "pinyin",
    rf"(?<=(?<![\p{{Latin}}\d_./-])(?P<lead>(?:(?:{_SYLLABLE})[1-5]){{0,7}}(?:{_SYLLABLE})|(?:{_SYLLABLE.upper()})))"
    rf"[1-5](?:(?:{_SYLLABLE})[1-5])*+(?![\p{{Latin}}\d%_]|[-.:/]\d)",
    r"[\d](?<=[A-Za-zü][aeinouvgrAEINOUVGR][1-5]|[a-z]ü[1-5])",
    lambda match: Phrase(match["lead"] + match[0], "tag"),
    lambda hit: hit.value.words.islower() or len(hit.match["lead"]) > 3,
)
"""A syllable with its tone digit, which Chinese voices take as it is: hang2, but not A4, e2 or win7."""
