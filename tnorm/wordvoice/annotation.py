"""Makes WordVoice records from text, an alignment and, if there is any, audio."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tnorm.corpus.formats import BadRecord, text_of
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.errors import InputError
from tnorm.normalizer import Languages, as_normalizer
from tnorm.outputs import PathLike
from tnorm.wordvoice.matching import timed_words
from tnorm.wordvoice.record import ROUNDING, Record, boundary
from tnorm.wordvoice.script import script
from tnorm.wordvoice.textgrid import TextGridFolder, read_words

if TYPE_CHECKING:
    from tnorm.wordvoice.acoustics import Tracker


def annotate(
    text: str,
    lang: Languages,
    textgrid: PathLike,
    audio: PathLike | None = None,
    *,
    utt: str | None = None,
    tracker: "Tracker | None" = None,
) -> Record:
    """Times and pauses come from the TextGrid. With `audio` (extra `audio`), so do `f0`, `eng` and `tone`."""
    spoken = script(text, lang)
    intervals, duration = read_words(textgrid)
    try:
        words, is_exact = timed_words(spoken.units, intervals)
    except InputError as cause:
        raise InputError(f"{textgrid}: {cause}") from None
    f0 = eng = tone = None
    if audio is not None:
        from tnorm.wordvoice import acoustics

        samples = acoustics.load(audio)
        duration = len(samples) / acoustics.RATE
        if words and words[-1].end > round(duration, 2) + ROUNDING:
            raise InputError(
                f"{audio} lasts {duration:.2f} s, but the last word in {textgrid} ends at {words[-1].end} s"
            )
        f0, eng, tone = acoustics.measure(samples, words, tracker)
    duration = round(duration, 2)
    next_starts = [*(word.start for word in words[1:]), duration]
    return Record(
        utt=utt or Path(textgrid).stem,
        audio_path=str(audio or ""),
        duration=duration,
        text=spoken.text,
        mfa_text=spoken.mfa_text,
        mfa_words=words,
        f0=f0,
        eng=eng,
        tone=tone,
        bnd=[boundary(start - word.end) for word, start in zip(words, next_starts, strict=False)],
        confidence=None if is_exact else False,
    )


def annotate_manifest(
    source: Manifest | PathLike,
    lang: Languages,
    textgrids: PathLike | None = None,
    audio_folder: PathLike | None = None,
    *,
    tracker: "Tracker | None" = None,
) -> Iterator[dict[str, Any]]:
    """For rows of `key`, `audio` and `txt`: each with its `mfa_text`, or with `textgrids`, its whole record.

    A row's alignment is `<key>.TextGrid`, or else is named like its audio, and may lie in a speaker's folder. Its
    audio is measured only if `audio_folder` is given.
    """
    manifest, normalizer = as_manifest(source), as_normalizer(lang, "tts")
    grids = None if textgrids is None else TextGridFolder(textgrids)
    for number, _, row in manifest.records():
        try:
            text = text_of(row, "txt")
            if grids is None:
                yield {**row, "mfa_text": script(text, normalizer).mfa_text}
                continue
            key, audio = text_of(row, "key"), text_of(row, "audio")
            sound = None if audio_folder is None else Path(audio_folder, audio)
            record = annotate(text, normalizer, grids.find(key, audio), sound, utt=key, tracker=tracker)
        except BadRecord as cause:
            raise manifest.error(number, f"{str(cause).partition(';')[0]}; a row has key, audio and txt") from None
        except InputError as cause:
            raise manifest.error(number, cause) from None
        yield record.model_dump(exclude_none=True) | {"audio_path": audio}
