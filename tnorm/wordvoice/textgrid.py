"""Finds and reads an aligner's TextGrid files."""

import codecs
from collections import defaultdict
from pathlib import Path, PureWindowsPath

from praatio.textgrid import IntervalTier
from praatio.utilities.textgrid_io import parseTextgridStr

from tnorm.errors import InputError
from tnorm.outputs import PathLike
from tnorm.wordvoice.record import TimedWord


def read_words(path: PathLike) -> tuple[list[TimedWord], float]:
    """The labelled intervals of the word tier, and the length of the clip."""
    if not Path(path).is_file():
        raise InputError(f"there is no TextGrid at {path}")
    if not Path(path).stat().st_size:
        raise InputError(f"{path} is empty; align its clip again")
    try:
        grid = parseTextgridStr(_text_of(Path(path)))
        tiers = [
            IntervalTier(tier["name"], tier["entries"], tier["xmin"], tier["xmax"])
            for tier in grid["tiers"]
            if tier["class"] == "IntervalTier"
        ]
    except Exception as error:  # praatio raises whatever its parser happens to meet
        raise InputError(f"{path} is not a readable TextGrid ({type(error).__name__}: {error})") from error
    named = [tier for tier in tiers if tier.name.lower().endswith(("words", "word"))] or tiers
    if len(named) != 1:
        raise InputError(
            f"{path} needs one interval tier named 'words', but has {[tier['name'] for tier in grid['tiers']]}"
        )
    entries = [entry for entry in named[0].entries if entry.label.strip()]
    if any(entry.start < 0 for entry in entries):
        raise InputError(f"{path}: a word starts before 0 s")
    words = [TimedWord(word=e.label.strip(), start=round(e.start, 2), end=round(e.end, 2)) for e in entries]
    return words, float(grid["xmax"])


def _text_of(path: Path) -> str:
    """Praat writes UTF-16 or UTF-8. Without a final line break, praatio loses the last word of the short form."""
    is_utf16 = path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return path.read_text("utf-16" if is_utf16 else "utf-8-sig") + "\n"


class TextGridFolder:
    """An aligner's output, which mirrors the speaker folders of its corpus."""

    def __init__(self, root: PathLike) -> None:
        self._root = Path(root)
        if not self._root.is_dir():
            raise InputError(f"{root} is not a folder; a manifest needs the folder that holds its TextGrids")
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        self._folders: set[str] = set()
        self._clips: dict[Path, str] = {}
        for path in sorted(self._root.rglob("*.[Tt]ext[Gg]rid")):
            self._by_stem[path.stem].append(path.relative_to(root))
            self._folders.update(path.relative_to(root).parent.parts)

    def find(self, key: str, audio: str) -> Path:
        """The file named like the key or else like the audio, and never that of another speaker or clip."""
        named, clip = PureWindowsPath(key), PureWindowsPath(audio)  # these take both kinds of slash
        speaker = self._folders.intersection(named.parent.parts or clip.parent.parts[-1:])
        for stem in named.name, clip.stem:
            found = [path for path in self._by_stem.get(stem, ()) if speaker <= set(path.parent.parts)]
            if found := _nearest(found, clip) or self._at_the_top(stem):
                break
        else:
            names = " or ".join(f"{stem}.TextGrid" for stem in dict.fromkeys((named.name, clip.stem)))
            raise InputError(f"there is no {names} in {self._root.joinpath(*speaker)}")
        if len(found) > 1:
            raise InputError(
                f"both {found[0]} and {found[1]} may belong to {audio}; put the speaker's folder in the key"
            )
        if (other := self._clips.setdefault(found[0], audio)) != audio:
            raise InputError(f"{found[0]} would serve both {other} and {audio}; name each TextGrid like its key")
        return self._root / found[0]

    def _at_the_top(self, stem: str) -> list[Path]:
        return [path for path in self._by_stem.get(stem, ()) if not path.parent.parts]


def _nearest(paths: list[Path], clip: PureWindowsPath) -> list[Path]:
    """Those with the fewest folders that the clip's path lacks."""
    strange = [len(set(path.parent.parts).difference(clip.parts)) for path in paths]
    least = min(strange, default=0)
    return [path for path, count in zip(paths, strange, strict=True) if count == least]
