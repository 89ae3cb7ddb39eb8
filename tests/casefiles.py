"""Reads the files in `cases/`. Their format is described in `cases/README.md`."""

import shlex
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import tnorm
from tnorm.display import unescaped

FOLDER = Path(__file__).parent / "cases"
LANGS = sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != "mixed")


@dataclass(frozen=True)
class Case:
    place: str
    settings: tuple
    written: str
    spoken: str
    names: tuple


@cache
def normalizer(settings):
    return tnorm.Normalizer(**dict(settings))


def read(path, lang=None):
    lang = lang or path.parent.name
    settings = {"lang": lang}
    for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
        if line.startswith("@"):
            settings = {"lang": lang, **dict(pair.split("=") for pair in shlex.split(line[1:]))}
        elif line and not line.startswith("# "):
            written, spoken, *names = map(unescaped, line.split("\t"))
            place = f"{path.parent.name}/{path.name}:{number}"
            spoken = written if spoken == "=" else spoken
            yield Case(place, tuple(sorted(settings.items())), written, spoken, tuple("".join(names).split()))


CASES = [case for path in sorted(FOLDER.glob("*/*.tsv")) for case in read(path)]
OPTION_SETS = sorted({tuple(pair for pair in case.settings if pair[0] != "profile") for case in CASES})
