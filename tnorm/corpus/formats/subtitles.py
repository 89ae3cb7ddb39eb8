"""SRT and WebVTT. The library reads each cue; its times, settings and tags are written back as they came."""

import html
import io
import re
from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import chain, takewhile

import webvtt

from tnorm.corpus.formats.base import Format, in_blocks
from tnorm.corpus.formats.fields import Record
from tnorm.corpus.textfile import BadRecord, Block, Line, TextFile
from tnorm.outputs import encoded

_TIMES = re.compile(r"\s*\d[\d:.,]*\s*-->")
_NO_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?!\S)")
_TAGS = re.compile(r"((?:(?<!\s)\s++)?(?:(?:</?[A-Za-z][^<>\n]*>|<[\d:.]{7,}>|\{\\[^{}\n]*\})\s*)+)")
_VOICE = re.compile(r"<v[^\s<>]*+\s++([^<>]++)>")


class Subtitles(Format):
    """A record is a cue. The runs of text between its tags are changed one by one."""

    columns = ("text",)
    keeps_blanks = True

    def __init__(self, file: TextFile, name: str) -> None:
        super().__init__(file)
        self.name = name
        if name == "vtt":
            with closing(self._paragraphs()) as paragraphs:
                opening = list(takewhile(lambda paragraph: self.is_blank(paragraph[1]), paragraphs))
            if not opening or not opening[0][1].startswith("WEBVTT"):
                raise file.error(1, "a WebVTT file starts with WEBVTT")
            self.header = "\n\n".join(raw for _, raw in opening) + "\n"
            self.header_lines = opening[-1][0] + opening[-1][1].count("\n")

    def blocks(self) -> Generator[Block, None, None]:
        return in_blocks((number, raw, len(raw) + 2) for number, raw in self._paragraphs())

    def _paragraphs(self) -> Generator[Line, None, None]:
        held: list[Line] = []
        for number, line in chain(self.file.lines(self.header_lines), [(0, "")]):
            if not line or (line.isspace() and not self._is_space_in_cue(held)):
                if held:
                    yield _joined(held)
                held = []
                continue
            if _TIMES.match(line) and any(_TIMES.match(earlier) for _, earlier in held[:2]):
                # The blank line before this cue is missing.
                cut = len(held) - held[-1][1].strip().isdecimal()
                yield _joined(held[:cut])
                held = held[cut:]
            held.append((number, line))

    def _is_space_in_cue(self, held: list[Line]) -> bool:
        """YouTube starts a cue's text with a line that holds one space."""
        return self.name == "vtt" and bool(held) and _TIMES.match(held[-1][1]) is not None

    def is_blank(self, raw: str) -> bool:
        return self.name == "vtt" and _NO_CUE.match(raw) is not None and "-->" not in raw

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        label, times, payload = _cue(raw)
        opening = "WEBVTT\n\n" if self.name == "vtt" else "1\n"
        try:
            (cue,) = webvtt.from_buffer(io.StringIO(f"{opening}{times.strip()}\n.\n"), format=self.name).captions
        except (ValueError, webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError):
            raise BadRecord(f"cannot read the times {times!r:.80}") from None
        start, end = (_seconds(*time.to_tuple()) for time in (cue.start_time, cue.end_time))
        runs = _TAGS.split(payload)
        text = "".join(" " * any(map(str.isspace, _outside_tags(run))) if i % 2 else run for i, run in enumerate(runs))
        voice = _VOICE.search(payload)
        return {
            **({"id": label.strip()} if label else {}),
            **({"speaker": voice[1]} if voice else {}),
            **{"start": start, "duration": round(end - start, 3), "text": self._read(text).strip(), "cue": payload},
        }

    def parts(self, record: Record, field: str) -> Sequence[tuple[str, Record]]:
        runs = enumerate(_TAGS.split(record["cue"]))
        return [(f"{place}.", {"text": self._read(run)}) for place, run in runs if place % 2 == 0 and run.strip()]

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        if not changes:
            return raw
        runs = _TAGS.split(record["cue"])
        for field, text in changes.items():
            runs[int(field.partition(".")[0])] = html.escape(text, quote=False) if self.name == "vtt" else text
        # An empty line would end the cue.
        lines = [line for line in "".join(runs).split("\n") if line]
        return "\n".join([raw.removesuffix(record["cue"]).rstrip("\n"), *lines])

    def pack(self, raws: Sequence[str]) -> bytes:
        return encoded("".join(raw + "\n\n" for raw in raws), end="")

    def _read(self, text: str) -> str:
        return html.unescape(text) if self.name == "vtt" else text


def _cue(raw: str) -> tuple[str, str, str]:
    """Its label, its line of times and its text."""
    lines = raw.split("\n")
    for place, line in enumerate(lines[:2]):
        if "-->" in line:
            return "".join(lines[:place]), line, "\n".join(lines[place + 1 :])
    raise BadRecord(f"expected a cue with its times, found {lines[0]!r:.80}")


def _joined(lines: list[Line]) -> Line:
    return lines[0][0], "\n".join(line for _, line in lines)


def _outside_tags(tags: str) -> str:
    return re.sub(r"<[^>]*>|\{[^}]*\}", "", tags)


def _seconds(hours: int, minutes: int, seconds: int, milliseconds: int) -> float:
    return 3600 * hours + 60 * minutes + seconds + milliseconds / 1000
