"""Speed beside other tools: CPU time, one call a sentence, after a warm-up on other sentences"""

from common import each, head, installed_peers, row, seconds, sentences

from tnorm.rules.unicode import nfc, nfd


def run(data):
    head("job", "tnorm µs", "other tool", "its µs", "ratio")
    for lang, settings, name, ours, theirs in installed_peers():
        texts = sentences(lang, data)[:2000]
        if settings.get("restore"):
            texts = [nfc("".join(char for char in nfd(text) if not "\u0300" <= char <= "\u036f")) for text in texts]
        times = []
        for normalize in map(forgiving, (ours, theirs)):
            each(normalize, texts[:300])
            times.append(1e6 * seconds(each, normalize, texts[300:], rounds=1) / len(texts[300:]))
        row(
            " ".join([lang, *(f"{key}={value}" for key, value in settings.items())]),
            times[0],
            name,
            times[1],
            times[1] / times[0],
        )


def forgiving(normalize):
    def call(text):
        try:  # noqa: SIM105 (suppress would take as long as what is timed)
            normalize(text)
        except Exception:
            pass

    return call
