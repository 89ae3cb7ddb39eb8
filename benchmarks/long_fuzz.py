"""The long fuzz run: every set of options that a case file names, under every profile, and then the file readers.

python benchmarks/long_fuzz.py [EXAMPLES] [SEED] [--only ug]
"""

import argparse
import gzip
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import tnorm
from tnorm.corpus import Manifest, normalize_corpus
from tnorm.display import visible
from tnorm.engine.lexicon import read_lexicon
from tnorm.testing import PROMISES, fuzz

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from casefiles import OPTION_SETS

ROUND = 2000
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
    report = fuzz(normalizer, examples=ROUND, seed=seed, promises=set(PROMISES) - {"linear"})
    return [f"{normalizer!r} {each.promise} {each.text!r}: {visible(each.detail):.300}" for each in report.failures]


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
    try:
        before, after = (other_cells(each, field) for each in (source, Manifest(output, source.layout.name)))
    except tnorm.TnormError as error:
        raise AssertionError(f"the output cannot be read: {error}") from None
    assert report.records == report.written
    assert before == after, (before, after)


def other_cells(manifest, field):
    """A row that holds only its text is blank once that is cleaned away, so it is left out."""
    rows = [{**record, field: ""} for _, _, record in manifest.records()]
    return [row for row in rows if any(str(cell).strip() for cell in row.values())]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=int, nargs="?", default=1_000_000)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--only", help='a value of `lang`, or "files"')
    parser.add_argument("-j", "--jobs", type=int)
    given = parser.parse_args()
    chosen = [options for options in OPTION_SETS if given.only in (None, dict(options)["lang"])]
    settings = [(options, profile) for options in chosen for profile in ("tts", "asr", "clean")]
    seeds = range(given.seed, given.seed + given.examples // ROUND)
    failed = 0
    with ProcessPoolExecutor(given.jobs) as pool:
        runs = {"texts": (try_texts, [(*settings[seed % len(settings)], seed) for seed in seeds] if settings else [])}
        runs["files"] = try_files, seeds if given.only in (None, "files") else []
        for name, (attempt, jobs) in runs.items():
            found = 0
            for failures in pool.map(attempt, jobs):
                found += len(failures)
                print(*failures, sep="\n", end="\n" * bool(failures), flush=True)
            print(f"{len(jobs) * ROUND:,} {name}: {found} failures")
            failed += found
    sys.exit(bool(failed))
