"""Every interface, as a multiple of the limit: NFC and one scan for a character class"""

import io
import re
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from common import LANGS, each, head, row, seconds, sentences

import tnorm
from tnorm.cli import main
from tnorm.corpus import normalize_corpus
from tnorm.rules.unicode import nfc

SCAN = re.compile("[0-9༠-༩０-９$%\u200b-\u200f]").findall
SIZE = 1000


def limit(text):
    return SCAN(nfc(text))


def run(data):
    head(
        "language",
        "profile",
        "text",
        "limit µs",
        "call",
        "batch",
        "analyze",
        "tokens",
        "words",
        "stream",
        "command",
        "corpus",
    )
    for lang in LANGS:
        lines = sentences(lang, data)
        kinds = {
            "plain": [line for line in lines if not re.search(r"\d", line)][:SIZE],
            "digits": [line for line in lines if re.search(r"\d", line)][:SIZE],
        }
        for profile in "clean", "tts", "asr":
            for kind, texts in kinds.items():
                floor = seconds(each, limit, texts)
                times = measure(tnorm.Normalizer(lang, profile), texts)
                row(lang, profile, kind, 1e6 * floor / len(texts), *(time / floor for time in times))


def measure(normalize, texts):
    whole = "\n".join(texts) + "\n"
    chunks = [whole[start : start + 16] for start in range(0, len(whole), 16)]
    yield seconds(each, normalize, texts)
    yield seconds(normalize.batch, texts)
    yield seconds(each, normalize.analyze, texts)
    yield seconds(each, lambda text: normalize.analyze(text).tokens, texts)
    yield seconds(each, lambda text: normalize.analyze(text).words, texts)
    yield seconds(lambda: list(normalize.stream(chunks)))
    yield seconds(command_line, normalize.settings, whole) - seconds(command_line, normalize.settings, "")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.txt").write_text(whole, "utf-8")
        yield seconds(normalize_corpus, Path(folder, "in.txt"), Path(folder, "out.txt"), normalize)


def command_line(settings, text):
    streams = [io.TextIOWrapper(io.BytesIO(content)) for content in (text.encode(), b"")]
    with patch.multiple(sys, stdin=streams[0], stdout=streams[1]):
        main(["normalize", "-l", settings.languages[0], "-p", settings.profile], standalone_mode=False)
