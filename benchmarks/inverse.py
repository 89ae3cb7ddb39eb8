"""Spoken to written: the share of sentences with the right numbers, or left alone under `keep`, and the speed"""

import re
from decimal import Decimal
from functools import partial
from importlib import import_module

from accuracy import letters, share
from common import LANGS, TESTS, each, head, json_lines, row, seconds
from peers import forgiving

import tnorm
from tnorm.rules.scales import MYRIAD_ZEROS, SCALE_ZEROS
from tnorm.rules.unicode import ascii_digits

# 3.5 million, 350万 and 3,500,000 are one value.
ZEROS = {word: zeros for word, zeros in SCALE_ZEROS.items() if len(word) > 3} | MYRIAD_ZEROS | {"萬": 4}
DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
SCALE = f"(?:{'|'.join(sorted(ZEROS, key=len, reverse=True))})(?<![千兆](?=[瓦米克帕赫]))"  # 千瓦 is a unit
PART = re.compile(f"({DIGITS}) ?({SCALE})?")
AMOUNT = re.compile(f"(?:{DIGITS} ?(?:{SCALE}))+(?:{DIGITS})?|{DIGITS}")


def _wetext(lang):
    return "wetext", lambda: import_module("wetext").Normalizer(lang=lang, operator="itn").normalize


def _whisper():
    """It takes lower case, with spaces around the punctuation."""
    write = import_module("whisper_normalizer.english").EnglishNumberNormalizer()
    return lambda text: write(re.sub(r"[^\w\s']", r" \g<0> ", text.lower()))


PEERS = {
    "ja": [_wetext("ja")],
    "zh": [_wetext("zh"), ("cn2an", lambda: partial(import_module("cn2an").transform, method="cn2an"))],
    "en": [_wetext("en"), ("whisper", _whisper)],
}


def run(data):
    if not data:
        print("These are tnorm's own test cases, so they do not show how tnorm generalizes.\n")
    head("set", "cases", "tool", "%", "µs a sentence")
    for lang in LANGS:
        tools = {"tnorm": tnorm.Denormalizer(lang), **dict(installed(lang))}
        for title, cases in real_sets(lang, data) if data else own_sets(lang):
            texts = [text for text, _ in cases]
            for name, tool in tools.items():
                right = share(tool, cases, letters if title == "keep" else numbers)
                time = seconds(each, forgiving(tool), texts[:300], rounds=1)
                row(f"{lang} {title}", len(cases), name, right, 1e6 * time / len(texts[:300]))


def installed(lang):
    for name, load in PEERS.get(lang, ()):
        try:
            yield name, load()
        except ImportError as error:
            print(f"({lang} {name} is left out: {error})")


def numbers(text):
    """The values above ten that are in digits, in any order. Tools differ on small ones and on a date's order."""
    values = [
        sum(Decimal(digits.replace(",", "")) * 10 ** ZEROS.get(scale, 0) for digits, scale in PART.findall(amount[0]))
        for amount in AMOUNT.finditer(ascii_digits(text))
    ]
    return sorted(value for value in values if value > 10)


def real_sets(lang, data):
    for path in sorted((data / lang).glob("inverse_*.jsonl")):
        yield path.stem.removeprefix("inverse_"), [(case["text"], case["accept"]) for case in json_lines(path)]


def own_sets(lang):
    from casefiles import read

    cases = [case for case in read(TESTS / "inverse_cases" / f"{lang}.tsv", lang) if case.settings == (("lang", lang),)]
    yield "own cases", [(case.written, [case.spoken]) for case in cases]
