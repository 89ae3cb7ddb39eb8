"""Rebuilds simplified.tsv and respellings.tsv: pip install opencc hanziconv; python scripts/chinese_characters.py"""

from collections import defaultdict
from pathlib import Path

from hanziconv import HanziConv
from opencc import OpenCC

PACKAGE = Path(__file__).parent.parent / "tnorm"
SCRIPT = f"scripts/{Path(__file__).name}"
HAN = [chr(code) for code in (*range(0x3400, 0x4DC0), *range(0x4E00, 0xA000))]
# OpenCC tells this one by its word. Both sides of a comparison are simplified, so one form can serve.
BY_WORD = {"著": "着"}


def simplified_forms() -> dict[str, str]:
    """A result may be traditional for something else, so each is converted until it stays."""
    convert, forms = OpenCC("t2s").convert, {}
    for char in HAN:
        seen = [char]
        while (simpler := BY_WORD.get(seen[-1]) or convert(seen[-1])) not in seen:
            seen.append(simpler)
        forms[char] = min(seen[seen.index(simpler) :])
    return forms


def respellings(simplified: dict[str, str]) -> dict[str, str]:
    """Joins the characters that the aligner's round trip takes for one another, and OpenCC does not."""
    groups: dict[str, set[str]] = {}
    for char in HAN:
        respelled = HanziConv.toTraditional(HanziConv.toSimplified(char))
        pair = {simplified[char], simplified.get(respelled, respelled)}
        joined = pair.union(*(groups.get(each, ()) for each in pair))
        groups.update(dict.fromkeys(joined, joined))
    return {char: min(group) for char, group in groups.items()}


def write(path: str, comment: str, forms: dict[str, str]) -> None:
    others = defaultdict(str)
    for char, form in sorted(forms.items()):
        if char != form:
            others[form] += char
    rows = "".join(f"{form}\t{chars}\n" for form, chars in sorted(others.items()))
    (PACKAGE / path).write_text(f"# {comment}, by {SCRIPT}.\n{rows}", "utf-8")


if __name__ == "__main__":
    forms = simplified_forms()
    write(
        "rules/data/simplified.tsv",
        "Simplified characters and their traditional forms. From OpenCC (Apache-2.0)",
        forms,
    )
    write(
        "wordvoice/data/respellings.tsv",
        "Characters that the Montreal Forced Aligner takes for one another. From hanziconv (Apache-2.0)",
        respellings(forms),
    )
