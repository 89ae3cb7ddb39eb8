"""Long runs of one thing: the cost of ten times the text over that of the text, which should be about 10"""

import resource
import tracemalloc
from collections import deque

from common import LANGS, head, row, seconds

import tnorm
from tnorm.langs import locate, optional_part
from tnorm.testing.texts import samples_of

RUNS = [
    *["7", "1,", "1.", "1-", "1:", "1/", "1 ", "1+", "$1", "1%", "0", "1a", "a.", "a@", "a-", "I ", "A"],
    *[" ", ".", "-", ",", "'", "(", "[", "[a", "<", "<a ", "](", "*", "_", "|", "#", "&", "&amp;", "Ã", "\t"],
    *["\u0301", "\u0301\u0323", "\u200d", "\u200b ", "\u00a0", "🇳", "😀"],
]
# In these, the part between two □ is repeated. With no □, all of it is.
FORMULAS = [
    *["$x^2$ ", "$x ", "$$x ", "\\(x ", "\\[x ", "\\begin{a}", "$$□\\frac{□$$", "$□x+□y$", "y = □(□x", "x = □y + □1"],
    *["$" + "{" * 200 + "x" + "}" * 200 + "$ ", "$" + "x^" * 200 + "y$ ", "\\[" + "\\sqrt{" * 250 + "\\] "],
]
MARKDOWN = [
    *[
        "*a ",
        "**a ",
        "_a ",
        "`a ``b ",
        "~~a ",
        "[a ",
        "![a](",
        "[a](b ",
        "[^a",
        "[a]: ",
        "【4:0†",
        "{a1 ",
        "<!-- ",
        "<del>a ",
    ],
    *["> ", "- ", "# ", "- a\n", "| a ", "| a | b |\n", "a-\n", "\n", "```\n□a\n□", "**a** [b](c) ", "<ruby>a"],
    *["<think>□a ", "<think>□a\n", "<think>□<think>", "<think>a</think>", "</think>"],
]
SSML = [
    *[
        "<speak>",
        "<speak>□<s>a□",
        "<speak>□<s>a 1</s>□</speak>",
        "<speak>□</s>",
        "<speak>□&a",
        "<speak>□<",
        '<a □b="c" □>',
    ],
    *['<lang xml:lang="zh">a', '<say-as interpret-as="digits">1', '<say-as interpret-as="cardinal">□1□</say-as>'],
    *['<sub alias="a">b</sub>', "<![CDATA[", "<!DOCTYPE [", "<?a "],
]
SPOKEN = ["1", "100", "21", "1.5", "$5", "1/2", "3:15", "-1"]
"""Each is said, and then written again."""

SHORT = 100_000
SHORT_MARKUP = 10_000
"""A long answer of an assistant."""
HIGHEST_RATIO = 30
"""Quadratic growth would give 100. Caches and noise take a linear run up to about 20."""
MEMORY_CAP = 2**30


def streamed(converter, **keywords):
    """Fed one character at a time."""
    return lambda text: deque(converter.stream(iter(text), **keywords), maxlen=0)


def jobs():
    """A name, a function, the runs to try it on, and the shorter size."""
    speak, markup = tnorm.Normalizer("en"), [*FORMULAS, *MARKDOWN, *SSML]
    yield "formulas", speak, FORMULAS, SHORT_MARKUP
    yield "Markdown", speak, MARKDOWN, SHORT_MARKUP
    yield "SSML", speak, SSML, SHORT_MARKUP
    yield "all dropped", speak.replace(tags="drop", skip=["code", "citations"], wrapped=True), markup, SHORT_MARKUP
    yield "analyze", lambda text: speak.analyze(text).to_dict(), markup, SHORT_MARKUP
    yield "stream", streamed(speak), markup, SHORT_MARKUP
    yield "max_chars", streamed(speak, max_chars=100), [*markup, "a ", "1 ", "7", " "], SHORT_MARKUP
    for lang in LANGS:
        samples = samples_of(lang)
        own = [samples.words[0], samples.words[0][0], samples.separator or " ", *(bad for _, _, bad in samples.damages)]
        runs = [f"{samples.words[0]}□{unit}□x" for unit in dict.fromkeys([*RUNS, *own])]
        yield lang, tnorm.Normalizer(lang, "asr"), runs, SHORT
        if not optional_part(locate(lang).module, "inverse"):
            continue
        write, said = tnorm.Denormalizer(lang), map(tnorm.Normalizer(lang), SPOKEN)
        runs = [words + samples.separator for words in (*said, samples.words[0])]
        yield f"{lang} inverse", write, runs, SHORT_MARKUP
        yield f"{lang} inverse stream", streamed(write), runs, SHORT_MARKUP


def repeated(run, size):
    start, unit, end = [*run.split("□"), ""][:3] if "□" in run else ("", run, "")
    return start + unit * (size // len(unit)) + end


def peak_bytes(work, text):
    tracemalloc.start()
    work(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(name, work, runs, size):
    """Prints a row, and gives what grows too fast. Tracing memory is slow, so that takes a fifth of the size."""
    ratios, times, peaks = [], [], []
    for run in runs:
        shown = f"{run!a:.40}".replace("|", "\\|")
        work(repeated(run, size // 10))  # patterns compile on first use
        short, long = (seconds(work, repeated(run, each), rounds=1) for each in (size, 10 * size))
        small, large = (peak_bytes(work, repeated(run, each // 5)) for each in (size, 10 * size))
        ratios.append((long / max(short, 0.002), shown))
        times.append((long, shown))
        peaks.append((large / max(small, size), shown))
    row(name, len(runs), 10 * size, *max(ratios), *max(times), *max(peaks))
    return [f"{name} {shown}: {ratio:.0f}" for ratio, shown in ratios + peaks if ratio > HIGHEST_RATIO]


def run(_data):
    limits = resource.getrlimit(resource.RLIMIT_AS)
    if limits[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, limits[1]))
    head("job", "runs", "characters", "highest time ratio", "on", "slowest s", "on", "highest memory ratio", "on")
    too_steep = [fault for job in jobs() for fault in measure(*job)]
    resource.setrlimit(resource.RLIMIT_AS, limits)
    if too_steep:
        raise SystemExit(f"the cost grows by more than {HIGHEST_RATIO} for 10 times the text: {', '.join(too_steep)}")
