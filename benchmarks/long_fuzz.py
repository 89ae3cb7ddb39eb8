"""The long fuzz run: every set of options that a case file names, under every profile; then documents with
nested Markdown, TeX and SSML; the inverse; and the file readers.

python benchmarks/long_fuzz.py [EXAMPLES] [SEED] [--only ug]
"""

import argparse
import gzip
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import tnorm
from tnorm.corpus import Manifest, normalize_corpus
from tnorm.display import visible
from tnorm.engine.lexicon import read_lexicon
from tnorm.langs import locate, optional_part
from tnorm.rules.unicode import nfc
from tnorm.testing import PROMISES, fuzz
from tnorm.testing.examples import texts_for
from tnorm.testing.fuzzer import failure_of, shrink

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from casefiles import LANGS, OPTION_SETS

ROUND = 2000
UNTIMED = set(PROMISES) - {"linear"}
DOCUMENT_SETTINGS = [
    {},
    {"profile": "asr"},
    {"profile": "clean"},
    {"wrapped": True},
    {"tags": "drop", "skip": ["code", "citations"]},
]
FILES = {
    "in.jsonl": '{"audio_path": "a.wav", "text": "Cafe\u0301 1"}\n{"text": "b \\"2\\"", "x": {"text": 1}}\n',
    "in.csv": 'id,text\n1,"a, ""b""\n2"\n2,\u200f=3\n',
    "in.tsv": 'path\tsentence\na\t"b 1\nc\td\u200b\n',
    "metadata.csv": 'a|"b 1|c\nd|e\u00a0f\n',
    "text": "a b 1\nc\nd\te\u200b\n",
    "in.txt": "a 1\n\nb\u200b\tc\n",
    "in.txt.gz": "a 1\nb\n",
    "words.tsv": '# mine\nNBA\ten bee\nb\t"c, d"\n',
}
DEBRIS = [*(bytes([byte]) for byte in b'"\\,;\t\n\r|{}[]: \0\xff1'), b"\xef\xbb\xbf", b"\xe2\x80\xa8", b"null", b"text"]


def try_texts(job):
    options, profile, seed = job
    normalizer = tnorm.Normalizer(profile=profile, **dict(options))
    report = fuzz(normalizer, examples=ROUND, seed=seed, promises=UNTIMED)
    return [described(normalizer, failure) for failure in report.failures]


def described(normalizer, failure):
    return f"{normalizer!r} {failure.promise} {failure.text!r}: {visible(failure.detail):.300}"


def try_documents(job):
    """Nested markup keeps every promise, and well-formed XML stays so."""
    lang, keywords, seed = job
    normalizer, rng = tnorm.Normalizer(lang, **keywords), Random(seed)
    texts, failures = texts_for(normalizer), {}
    for text in (texts.document(rng) for _ in range(ROUND)):
        for promise in UNTIMED - failures.keys():
            if failure := failure_of(promise, normalizer, text):
                failures[promise] = described(normalizer, failure)
        xml = nfc(f"<speak>{text}</speak>")  # NFC makes ≯ of a tag's > and a stroke after it
        if normalizer.settings.tags == "keep" and is_xml(xml) and not is_xml(normalizer(xml)):
            failures.setdefault("xml", f"{normalizer!r} breaks {xml!r}")
    return list(failures.values())


def is_xml(text):
    try:
        ElementTree.fromstring(text)
    except (ElementTree.ParseError, UnicodeError):
        return False
    return True


def try_inverse(job):
    """A call, an analysis and a stream agree on spoken text that is cut and joined anywhere."""
    lang, seed = job
    speak, write, rng = tnorm.Normalizer(lang), tnorm.Denormalizer(lang), Random(seed)
    texts = texts_for(speak)

    def disagrees(text):
        output, tokens = write(text), write.analyze(text).tokens
        outputs = {output, "".join(write.stream(iter(text))), "".join(token.written for token in tokens)}
        return len(outputs) > 1 or "".join(token.spoken for token in tokens) != text

    spoken = (speak(texts.any(rng))[: rng.randrange(80)] + speak(texts.number(rng)) for _ in range(ROUND))
    return [f"{write!r} disagrees on {shrink(text, disagrees)!r}" for text in islice(filter(disagrees, spoken), 5)]


def try_files(seed):
    """A damaged file is refused with our own error, or else no record is lost and the output reads back alike."""
    rng, clean, failures = Random(seed), tnorm.Normalizer("en", "clean"), []
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as folder:
        for _ in range(ROUND):
            name = rng.choice(list(FILES))
            content = gzip.compress(FILES[name].encode(), mtime=0) if name.endswith(".gz") else FILES[name].encode()
            for _ in range(rng.randint(1, 4)):
                place = rng.randrange(len(content) + 1)
                content = content[:place] + rng.choice([b"", *DEBRIS]) + content[place + rng.choice((0, 0, 1, 3)) :]
            path = Path(folder, name)
            path.write_bytes(content)
            try:
                read_back(path, clean)
            except tnorm.TnormError:
                pass
            except Exception as error:
                failures.append(f"{name} {content!r}: {error!r}")
    return failures[:5]


def read_back(path, clean):
    if path.name == "words.tsv":
        tnorm.Normalizer("en", lexicon=read_lexicon(path))
        return
    source, output = Manifest(path), path.with_name(f"out-{path.name}")
    report = normalize_corpus(source, output, clean)
    field = source.field()
    # With no header, the columns were guessed from the text, which has now changed.
    columns = source.layout.columns if path.name == "metadata.csv" and not source.layout.header else None
    try:
        written = Manifest(output, source.layout.name, columns=columns)
        before, after = (other_cells(each, field) for each in (source, written))
    except tnorm.TnormError as error:
        raise AssertionError(f"the output cannot be read: {error}") from None
    assert report.records == report.written
    assert before == after, (before, after)


def other_cells(manifest, field):
    """A row that holds only its text is blank once that is cleaned away, so it is left out."""
    rows = [{**record, field: ""} for _, _, record in manifest.records()]
    return [row for row in rows if any(str(cell).strip() for cell in row.values())]


def in_turn(settings, seeds):
    """A short run does not reach every setting, so it takes a sample of them, and not the first ones."""
    shuffled = Random(min(seeds, default=0)).sample(settings, len(settings))
    return [(*each, seed) for each, seed in zip(cycle(shuffled), seeds, strict=False)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=int, nargs="?", default=1_000_000)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--only", help='a value of `lang`, or "files"')
    parser.add_argument("-j", "--jobs", type=int)
    given = parser.parse_args()
    langs = [lang for lang in LANGS if given.only in (None, lang)]
    with_inverse = [(lang,) for lang in langs if optional_part(locate(lang).module, "inverse")]
    chosen = [options for options in OPTION_SETS if given.only in (None, dict(options)["lang"])]
    settings = [(options, profile) for options in chosen for profile in ("tts", "asr", "clean")]
    seeds = range(given.seed, given.seed + given.examples // ROUND)
    failed = 0
    with ProcessPoolExecutor(given.jobs) as pool:
        runs = {
            "texts": (try_texts, in_turn(settings, seeds)),
            "documents": (try_documents, in_turn(list(product(langs, DOCUMENT_SETTINGS)), seeds[::5])),
            "spoken texts": (try_inverse, in_turn(with_inverse, seeds[::5])),
            "files": (try_files, seeds if given.only in (None, "files") else []),
        }
        for name, (attempt, jobs) in runs.items():
            found = 0
            for failures in pool.map(attempt, jobs):
                found += len(failures)
                print(*failures, sep="\n", end="\n" * bool(failures), flush=True)
            print(f"{len(jobs) * ROUND:,} {name}: {found} failures")
            failed += found
    sys.exit(bool(failed))
