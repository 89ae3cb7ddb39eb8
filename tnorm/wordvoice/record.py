"""One line of a WordVoice data set."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Boundary = Literal["b0", "b1", "b2", "b3", "b4"]
Tone = Literal["flat", "rise", "rrise", "fall", "ffall", "peak", "valley"]
Pitch = Annotated[float, Field(ge=-1, le=1)]
Energy = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0, allow_inf_nan=False)]

_LONGEST_GAPS: dict[Boundary, float] = {"b0": 0, "b1": 0.05, "b2": 0.18, "b3": 0.40}
ROUNDING = 0.011
"""Times have two decimals, so the last word may end this much after the clip."""


def boundary(gap: float) -> Boundary:
    """The class of a pause of so many seconds.

    >>> boundary(0.89 - 0.84)
    'b1'
    """
    return next((name for name, longest in _LONGEST_GAPS.items() if round(gap, 2) <= longest), "b4")


class TimedWord(BaseModel):
    word: str
    start: Seconds
    end: Seconds

    @property
    def duration(self) -> float:
        return round(self.end - self.start, 2)


class Record(BaseModel):
    """`f0`, `eng` and `tone` are None until there is audio to measure. Other keys are kept."""

    model_config = ConfigDict(extra="allow")

    utt: str
    audio_path: str
    duration: Seconds
    text: str
    mfa_text: str
    mfa_words: list[TimedWord]
    f0: list[Pitch] | None = None
    eng: list[Energy] | None = None
    tone: list[Tone] | None = None
    bnd: list[Boundary]
    confidence: bool | None = None
    """False if the times are in doubt."""

    @model_validator(mode="after")
    def _lengths_and_order(self) -> Self:
        units, words = self.mfa_text.split(), self.mfa_words
        for name in "mfa_words", "f0", "eng", "tone", "bnd":
            if (values := getattr(self, name)) is not None and len(values) != len(units):
                raise ValueError(f"{name} has {len(values)} entries, but mfa_text has {len(units)} units")
        for place, (unit, word) in enumerate(zip(units, words, strict=True)):
            if word.word.lower() != unit.lower():
                raise ValueError(f"unit {place} is {unit!r} in mfa_text, but {word.word!r} in mfa_words")
            if not word.start <= word.end <= self.duration + ROUNDING:
                raise ValueError(
                    f"unit {place} lasts from {word.start} to {word.end} s, in a clip of {self.duration} s"
                )
        for place, (word, following) in enumerate(pairwise(words), 1):
            if following.start < word.end:
                raise ValueError(f"unit {place} starts at {following.start} s, before the one before it has ended")
        return self

    def to_json(self) -> str:
        return self.model_dump_json(exclude_none=True)
