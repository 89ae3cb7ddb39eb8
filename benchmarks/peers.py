"""Speed beside other tools: CPU time, one call a sentence, after a warm-up on other sentences"""

import re

from common import each, head, installed_peers, row, seconds, sentences

from tnorm.rules.unicode import nfc, nfd

WARM_UP = 500


def run(data):
    head("job", "other tool", "no digits: tnorm µs", "× its speed", "with digits: tnorm µs", "× its speed")
    for lang, settings, name, ours, theirs in installed_peers():
        texts = sentences(lang, data)
        if settings.get("restore"):
            texts = [nfc(re.sub("[\u0300-\u036f]", "", nfd(text))) for text in texts]
        tools, cells = [forgiving(ours), forgiving(theirs)], []
        for tool in tools:
            each(tool, texts[:WARM_UP] + rare_forms(lang))
        for has_digits in False, True:
            chosen = [text for text in texts[WARM_UP:] if bool(re.search(r"\d", text)) == has_digits][:1500]
            our_time, their_time = (seconds(each, tool, chosen, rounds=1) for tool in tools)
            cells += [1e6 * our_time / len(chosen), their_time / our_time]
        row(" ".join([lang, *(f"{key}={value}" for key, value in settings.items())]), name, *cells)


def rare_forms(lang):
    """A tool may load a parser when it first needs it. That is paid once, and `startup` measures it."""
    from casefiles import CASES

    return [case.written for case in CASES if dict(case.settings)["lang"] == lang] + [r"\(\frac{1}{x}\) &amp; a/b.py"]


def forgiving(normalize):
    def call(text):
        try:  # noqa: SIM105 (suppress would take as long as what is timed)
            normalize(text)
        except Exception:
            pass

    return call
