"""Accuracy: the share of sentences that match a reference, but for case, spaces and punctuation"""

from contextlib import suppress

import regex
from common import head, installed_peers, json_lines, row

from tnorm.rules.unicode import nfc
from tnorm.score.kana import canonical_kana

# Files of cases that are for other settings than the default, by the start of their name.
SETTINGS = {
    "hygiene": {"profile": "clean"},
    "restore": {"profile": "clean", "restore": True},
    "translit": {"profile": "clean", "script": "latin"},
    **{name: {"reading": True} for name in ("jkyb", "joyo", "rohan", "ita")},
}
# The inverse has its own section. The Tibetan number lists give only one of several right spellings.
LEFT_OUT = {"inverse", "cardinals", "ordinals"}


def run(data):
    if not data:
        print("These are tnorm's own test cases, so they show what other tools lack and not how tnorm generalizes.\n")
    head("set", "cases", "tnorm %", "other tool", "its %")
    for lang, settings, name, ours, theirs in installed_peers():
        key = canonical_kana if settings.get("reading") else letters
        for title, cases in real_sets(lang, settings, data) if data else own_sets(lang, settings):
            scores = [
                word_share(tool, cases) if settings.get("restore") else share(tool, cases, key)
                for tool in (ours, theirs)
            ]
            row(f"{lang} {title}", len(cases), scores[0], name, scores[1])


def letters(text):
    return regex.sub(r"[^\p{L}\p{M}\p{N}\p{S}%]", "", nfc(text).lower())


def share(normalize, cases, key):
    right = 0
    for text, accepted in cases:
        with suppress(Exception):  # a tool that raises has missed
            right += key(normalize(text)) in map(key, accepted)
    return 100 * right / len(cases)


def word_share(restore, cases):
    """Restoration is scored by the word."""
    right = total = 0
    for text, accepted in cases:
        got, wanted = (regex.findall(r"[\p{L}\p{M}]+", nfc(each).lower()) for each in (restore(text), accepted[0]))
        right, total = right + sum(map(str.__eq__, got, wanted)), total + len(wanted)
    return 100 * right / total


def real_sets(lang, settings, data):
    for path in sorted((data / lang).glob("*.jsonl")):
        kind = path.stem.partition("_")[0]
        if kind not in LEFT_OUT and SETTINGS.get(kind, {}) == settings:
            cases = [case for case in json_lines(path) if case.get("class") != "plain"]
            yield path.stem, [(case["text"], case["accept"]) for case in cases]


def own_sets(lang, settings):
    from casefiles import CASES

    wanted = {"lang": lang, **{name: str(value).lower() for name, value in settings.items()}}
    alike = [case for case in CASES if {name: value.lower() for name, value in case.settings} == wanted]
    if cases := [(case.written, [case.spoken]) for case in alike]:
        yield " ".join(["own cases", *(f"{name}={value}" for name, value in settings.items())]), cases
