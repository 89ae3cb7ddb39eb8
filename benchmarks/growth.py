"""Long runs of one thing: the time for 1,000,000 characters over that for 100,000, which should be about 10"""

from common import LANGS, head, row, seconds

import tnorm
from tnorm.testing.texts import samples_of

RUNS = [
    *["7", "1,", "1.", "1-", "1:", "1/", "1 ", "1+", "$1", "1%", "0", "1a", "a.", "a@", "a-", "I ", "A"],
    *[" ", ".", "-", ",", "'", "(", "[", "[a", "<", "<a ", "](", "*", "_", "|", "#", "&", "&amp;", "Ã", "\t"],
    *["\u0301", "\u0301\u0323", "\u200d", "\u200b ", "\u00a0", "🇳", "😀"],
]
SHORT = 100_000
HIGHEST_RATIO = 30
"""Quadratic time would give 100. Caches and noise take a linear run up to about 20."""


def run(_data):
    head("language", "runs", "highest ratio", "on", "slowest s", "on")
    too_steep = []
    for lang in LANGS:
        normalize, samples = tnorm.Normalizer(lang, "asr"), samples_of(lang)
        own = [samples.words[0], samples.words[0][0], samples.separator or " ", *(bad for _, _, bad in samples.damages)]
        results = []
        for unit in dict.fromkeys([*RUNS, *own]):
            texts = [samples.words[0] + unit * (size // len(unit)) + "x" for size in (SHORT, 10 * SHORT)]
            short, long = (seconds(normalize, text, rounds=1) for text in texts)
            results.append((long / max(short, 0.002), long, ascii(unit).replace("|", "\\|")))
        ratio, _, unit = max(results)
        row(lang, len(results), ratio, unit, *max(result[1:] for result in results))
        too_steep += [f"{lang} {unit}: {ratio:.0f}" for ratio, _, unit in results if ratio > HIGHEST_RATIO]
    if too_steep:
        raise SystemExit(
            f"time grows faster than the text, by more than {HIGHEST_RATIO} for 10: {', '.join(too_steep)}"
        )
