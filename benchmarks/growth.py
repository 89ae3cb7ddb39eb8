"""Long runs of one thing: the cost of ten times the text over that of the text, which should be about 10"""

import argparse
import resource
import tempfile
import tracemalloc
from collections import deque
from contextlib import chdir
from functools import partial
from pathlib import Path

from common import LANGS, head, row, seconds

import tnorm
from tnorm import wordvoice
from tnorm.corpus import normalize_corpus, rewrite_corpus, split_corpus
from tnorm.score import Findings, read_kana_pairs, read_pairs
from tnorm.testing.texts import samples_of

RUNS = [
    *["7", "1,", "1.", "1-", "1:", "1/", "1 ", "1+", "$1", "1%", "0", "1a", "a.", "a@", "a-", "I ", "A"],
    *[" ", ".", "-", ",", "'", "(", "[", "[a", "<", "<a ", "](", "*", "_", "|", "#", "&", "&amp;", "Ã", "\t"],
    *["\u0301", "\u0301\u0323", "\u200d", "\u200b ", "\u00a0", "🇳", "😀"],
]
# In these, the part between two □ is repeated. With no □, all of it is. Each № becomes a serial number.
FORMULAS = [
    *["$x^2$ ", "$x ", "$$x ", "\\(x ", "\\[x ", "\\begin{a}", "$$□\\frac{□$$", "$□x+□y$", "y = □(□x", "x = □y + □1"],
    *["$" + "{" * 200 + "x" + "}" * 200 + "$ ", "$" + "x^" * 200 + "y$ ", "\\[" + "\\sqrt{" * 250 + "\\] "],
]
MARKDOWN = [
    *["*a ", "**a ", "_a ", "`a ``b ", "~~a ", "[a ", "![a](", "[a](b ", "[^a", "[a]: ", "【4:0†", "{a1 ", "<!-- "],
    *["> ", "- ", "# ", "- a\n", "| a ", "| a | b |\n", "a-\n", "\n", "```\n□a\n□", "**a** [b](c) ", "<ruby>a"],
    *["<del>a ", "<think>□a ", "<think>□a\n", "<think>□<think>", "<think>a</think>", "</think>"],
]
SSML = [
    *["<speak>", "<speak>□<s>a□", "<speak>□<s>a 1</s>□</speak>", "<speak>□</s>", "<speak>□&a", "<speak>□<"],
    *['<lang xml:lang="zh">a', '<say-as interpret-as="digits">1', '<say-as interpret-as="cardinal">□1□</say-as>'],
    *['<a □b="c" □>', '<sub alias="a">b</sub>', "<![CDATA[", "<!DOCTYPE [", "<?a "],
]
SPOKEN = ["1", "100", "21", "1.5", "$5", "1/2", "3:15", "-1"]
"""Each is said, and then written again."""

ROW = '{"id": "u№", "speaker": "s№", "text": "It took № days.", "pred_text": "it takes days"}'
SUPERVISION = '{"id": "s№", "recording_id": "r", "start": 0, "duration": 1, "text": "a b"}'
CUE = "00:00:01.000 --> 00:00:02.000\n"
# For each file name: many rows, and then single rows that are very long.
FILES = {
    "a.jsonl": [f"{ROW}\n", '{"text": "□a \\" □"}', '{"text": "a"□, "k№": [1]□}'],
    "a.json": [f"[□{ROW},\n□{ROW}]", f"[□{ROW}, □{ROW}]"],
    "cuts.jsonl": [
        f'{{"type": "MonoCut", "supervisions": [{SUPERVISION}]}}\n',
        f'{{"type": "MonoCut", "supervisions": [□{SUPERVISION}, □{SUPERVISION}]}}',
    ],
    "a.csv": ['id,text\n□u№,"a, b"\n', 'id,text\nu1,"□a ""b""\n□"', "text□,c№□"],
    "a.tsv": ['path\tsentence\n□№.wav\ta "b\n', "path\tsentence\n1.wav\t□a □"],
    "a.list": ["№.wav|ada|It is.\n", "LJ№|It is.|It is.\n", "LJ1|□a b □|a b", "u_№:a b\n"],
    "a.txt": ["a b\n", "u_№ a b\n", "a b (u_№)\n", '( u_№ "a b" )\n', "a", "1□a□1 b", "(1", "a□ □b", "1", "a_", "a-"],
    "databaker.txt": ["№\t你#1好#4\n\tni3 hao3\n"],
    "a.srt": [f"№\n{CUE.replace('.', ',')}a b\n\n", f"1\n{CUE.replace('.', ',')}□<i>a</i> b\n"],
    "a.vtt": [f"WEBVTT\n\n□{CUE}a b\n\n", *(f"WEBVTT\n\n{CUE}a□{unit}□b" for unit in (" ", "<v ", "<v", "{\\", "<i>"))],
}
PAST_A_LIMIT = ['{"text": "a", "b": □[□', '{"text": "a", "b": □{"c": □', '[{"text": "a", "b": □[□']
KANA = [
    '{"key": "k№", "normalized_pron": "ユメオ<イダ>ク", "yomi": "ユメヲダク"}\n',
    '{"key": "k", "normalized_pron": "ユメオ<イダ>ク", "yomi": "ユメ□ヲダク□"}',
]

SIZE = 1_000
"""The characters of the shorter text, which is an answer of an assistant."""
FILE_SCALE = 20
"""Files are this many times as long."""
HIGHEST_RATIO = 30
"""Quadratic growth would give 100. Caches and noise take a linear run up to about 20."""
DOUBTFUL_RATIO = 18
SHORTEST_TIME = 0.001
SMALLEST_PEAK = 2**17
"""The regex module keeps some memory between calls, so a short text may seem to need none."""
MEMORY_CAP = 2**30


def streamed(converter, **keywords):
    """Fed one character at a time."""
    return lambda text: deque(converter.stream(iter(text), **keywords), maxlen=0)


def saved(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")
    return name


def rewrite(name, text):
    rewrite_corpus(saved(name, text), f"out/{name}", str.upper)


def rewrite_kaldi(text):
    """The other files list the utterances backwards, which is the worst order."""
    ids = [line.split()[0] for line in reversed(text.splitlines())]
    saved("kaldi/text", text)
    for name in "utt2spk", "wav.scp":
        saved(f"kaldi/{name}", "".join(f"{id} {id}\n" for id in ids))
    rewrite_corpus("kaldi", "out/kaldi", str.upper)


def rewrite_parquet(text):
    rewrite_corpus(saved("a.jsonl", text), "a.parquet", str.lower)
    rewrite_corpus("a.parquet", "out/a.parquet", str.upper)


def refuse(text):
    try:
        rewrite("a.json", text)
    except tnorm.InputError:
        return
    raise SystemExit(f"{text:.40} was not refused")


def audit(text):
    normalize_corpus(saved("a.jsonl", text), "out/a.jsonl", "en", dedupe=True, report="report.html")


def annotate(text):
    words = text.split()
    intervals = "".join(f'{place}\n{place + 1}\n"{word}"\n' for place, word in enumerate(words))
    tier = f'"IntervalTier"\n"words"\n0\n{len(words)}\n{len(words)}\n{intervals}'
    grid = f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n{len(words)}\n<exists>\n1\n{tier}'
    wordvoice.annotate(text, "en", saved("a.TextGrid", grid))


def text_jobs():
    """Each is a name, a function, and the runs to try it on."""
    speak, markup = tnorm.Normalizer("en"), [*FORMULAS, *MARKDOWN, *SSML]
    yield "formulas", speak, FORMULAS
    yield "markdown", speak, MARKDOWN
    yield "ssml", speak, SSML
    yield "dropped", speak.replace(tags="drop", skip=["code", "citations"], wrapped=True), markup
    yield "analyze", lambda text: speak.analyze(text).to_dict(), markup
    yield "stream", streamed(speak), markup
    yield "max_chars", streamed(speak, max_chars=100), [*markup, "a ", "1 ", "7", " "]
    yield "wordvoice script", partial(wordvoice.script, lang=speak), ["$5[dur:80] a ", "a[bnd:b1]", "a□ □b", "[dur:"]
    yield "wordvoice textgrid", annotate, ["a cat "]
    yield "lexicon", lambda text: tnorm.Normalizer("en", lexicon=saved("a.tsv", text))("a w1"), ["w№\tword\n"]
    yield "kana", lambda text: Findings.of_kana(read_kana_pairs(saved("a.jsonl", text))).to_dict(20), KANA
    for lang in LANGS:
        samples = samples_of(lang)
        own = [samples.words[0], samples.words[0][0], samples.separator or " ", *(bad for _, _, bad in samples.damages)]
        runs = [f"{samples.words[0]}□{unit}□x" for unit in dict.fromkeys([*RUNS, *own])]
        yield f"asr {lang}", tnorm.Normalizer(lang, "asr"), runs
        write, said = tnorm.Denormalizer(lang), map(tnorm.Normalizer(lang), SPOKEN)
        runs = [words + samples.separator for words in (*said, samples.words[0])]
        yield f"inverse {lang}", write, runs
        yield f"inverse {lang} streamed", streamed(write), runs


def file_jobs():
    rows = [f"{ROW}\n"]
    for name, runs in FILES.items():
        yield f"files {name}", partial(rewrite, name), runs
    yield "files kaldi", rewrite_kaldi, ["u_№ a b\n"]
    yield "files parquet", rewrite_parquet, rows
    yield "files refused", refuse, PAST_A_LIMIT
    yield "corpus", audit, [*rows, *FILES["cuts.jsonl"], '{"text": "□a\u200b b &amp; c. □"}']
    yield "split", lambda text: split_corpus(saved("a.jsonl", text), "parts", "en", by="speaker"), rows
    yield "score", lambda text: Findings.of(read_pairs(saved("a.jsonl", text)), "en").to_dict(20), rows


def repeated(run, size):
    start, unit, end = [*run.split("□"), ""][:3] if "□" in run else ("", run, "")
    units = (unit.replace("№", f"{number:06}") for number in range(size // len(unit.replace("№", "000000")) + 1))
    return start + "".join(units) + end


def peak_bytes(work, text):
    tracemalloc.start()
    work(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def time_growth(work, run, size):
    """The ratio of the two times, and the longer time."""
    short, long = (seconds(work, repeated(run, each), rounds=1) for each in (size, 10 * size))
    return long / max(short, SHORTEST_TIME), long


def memory_growth(work, run, size):
    """Tracing memory is slow, so it takes a fifth of the size."""
    small, large = (peak_bytes(work, repeated(run, each // 5)) for each in (size, 10 * size))
    return large / max(small, SMALLEST_PEAK)


def growth(work, run, size):
    """A run that is too quick to time well, or that may not be linear, is judged at ten times the size."""
    work(repeated(run, size // 10))  # patterns compile on first use
    ratio, time = time_growth(work, run, size)
    if ratio > DOUBTFUL_RATIO or time < 10 * SHORTEST_TIME:
        size *= 10
        ratio, time = time_growth(work, run, size + 100)  # a new length, so that no cache helps
    memory = memory_growth(work, run, size)
    if memory > HIGHEST_RATIO:  # the cost takes one step up where a text passes a parser's limit, so measure past that
        memory = memory_growth(work, run, 5 * size)
    return ratio, 1e6 * time / (10 * size), memory


def measure(name, work, runs, size):
    """Prints a row, and gives what grows too fast."""
    labels = [f"{run!r:.40}".replace("|", "\\|") for run in runs]
    columns = zip(*(growth(work, run, size) for run in runs), strict=True)
    ratios, costs, peaks = (list(zip(column, labels, strict=True)) for column in columns)
    row(name, len(runs), *max(ratios), *max(costs), *max(peaks))
    found = {"time": ratios, "memory": peaks}
    return [f"{name} {shown}: {what} {x:.0f}" for what in found for x, shown in found[what] if x > HIGHEST_RATIO]


def run(_data, names=(), size=SIZE):
    jobs = [*((*job, size) for job in text_jobs()), *((*job, FILE_SCALE * size) for job in file_jobs())]
    words = {word: None for job in jobs for word in job[0].split()}
    if unknown := [name for name in names if name not in words]:
        raise SystemExit(f"no job has {unknown[0]!r} in its name; choose among {', '.join(words)}")
    chosen = [job for job in jobs if not names or set(names).intersection(job[0].split())]
    limits = resource.getrlimit(resource.RLIMIT_DATA)
    if limits[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, limits[1]))
    head("job", "runs", "highest time ratio", "on", "most µs a character", "on", "highest memory ratio", "on")
    try:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            too_steep = [fault for job in chosen for fault in measure(*job)]
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, limits)
    if too_steep:
        raise SystemExit("\n".join([f"ten times the text costs over {HIGHEST_RATIO} times as much:", *too_steep]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="JOB", help="a word in a job's name: ssml, inverse, zh, files")
    parser.add_argument("--size", type=int, default=SIZE, help=f"characters in the shorter text (default: {SIZE})")
    run(None, **vars(parser.parse_args()))
