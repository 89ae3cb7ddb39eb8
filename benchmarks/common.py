"""Text to measure on, the other tools, and timing."""

import json
import subprocess
import sys
import time
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random

import tnorm
from tnorm.testing.examples import texts_for

LANGS = ["yo", "bo", "ug", "ja", "zh", "en"]
SAMPLE = 5000
TESTS = Path(__file__).parent.parent / "tests"
sys.path.append(str(TESTS))  # for the cases


def _wetext(lang):
    return lambda: import_module("wetext").Normalizer(lang=lang, operator="tn").normalize


def _whisper():
    return import_module("whisper_normalizer.basic").BasicTextNormalizer()


# The language, tnorm's settings for the same job, the tool's name, and how to load it.
PEERS = [
    ("yo", {"profile": "clean"}, "yotext", lambda: import_module("yotext").standardize),
    ("yo", {"profile": "clean", "restore": True}, "yotext restore", lambda: import_module("yotext").restore),
    ("bo", {}, "botok", lambda: import_module("botok.utils.corpus_normalization").normalize_corpus),
    ("ug", {}, "whisper", _whisper),
    ("ja", {}, "wetext", _wetext("ja")),
    ("ja", {"reading": True}, "haqumei", lambda: import_module("haqumei").Haqumei().g2k),
    ("zh", {}, "cn2an", lambda: partial(import_module("cn2an").transform, method="an2cn")),
    ("zh", {}, "wetext", _wetext("zh")),
    ("en", {}, "voxnorm", lambda: partial(import_module("voxnorm").normalize, lang="en")),
    ("en", {}, "wetext", _wetext("en")),
    *((lang, {"profile": "asr"}, "whisper", _whisper) for lang in LANGS),
]


def installed_peers():
    for lang, settings, name, load in PEERS:
        try:
            yield lang, settings, name, tnorm.Normalizer(lang, **settings), load()
        except ImportError as error:
            print(f"({lang} {name} is left out: {error})")


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


@cache
def sentences(lang, data):
    """Real sentences, shuffled, if there is a folder of them. Otherwise generated ones, one in five with numbers."""
    rng = Random(0)
    paths = [path for path in sorted((data / lang).glob("*.txt")) if "ruby" not in path.name] if data else []
    lines = [line for path in paths for line in path.read_text("utf-8").split("\n") if len(line) > 20]
    if data and len(lines) < SAMPLE:
        paths = [path for path in sorted((data / lang).glob("*.jsonl")) if not path.name.startswith("inverse_")]
        lines += [case["text"] for path in paths for case in json_lines(path)]
    if not lines:
        texts = texts_for(tnorm.Normalizer(lang))
        makers = [texts.sentence, *[texts.correct_sentence] * 4]
        lines = [rng.choice(makers)(rng) for _ in range(SAMPLE)]
    return rng.sample(lines, min(len(lines), SAMPLE))


def seconds(work, *arguments, rounds=3):
    """The least CPU time of a few rounds."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def each(function, texts):
    for text in texts:
        function(text)


_MEASURED = """
import sys, time
start = time.perf_counter()
exec(sys.argv[1])
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
print(time.perf_counter() - start, int(peak) / 1024, file=sys.stderr)
"""


def in_new_process(program, **keywords):
    """Wall-clock seconds and peak megabytes, on Linux."""
    command = [sys.executable, "-c", _MEASURED, program]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True, **keywords)
    return tuple(map(float, result.stderr.splitlines()[-1].split()))


def command(*arguments):
    return f"from tnorm.cli import main; main({list(map(str, arguments))}, standalone_mode=False)"


def row(*cells):
    print(
        "|",
        " | ".join(f"{float(f'{cell:.3g}'):g}" if isinstance(cell, float) else str(cell) for cell in cells),
        "|",
        flush=True,
    )


def head(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")
