"""Puts a normalizer in front of the voice of a LiveKit or Pipecat agent. Neither package is needed to import this."""

from collections.abc import AsyncIterable, AsyncIterator, Callable
from importlib import import_module
from typing import Any

from tnorm.analysis import Analysis
from tnorm.errors import MissingExtraError
from tnorm.normalizer import Normalizer


def livekit_transform(
    normalizer: Normalizer, *, max_chars: int | None = None
) -> Callable[[AsyncIterable[str]], AsyncIterator[str]]:
    """For `AgentSession(tts_text_transforms=[...])`.

    LiveKit sends a sentence to the voice only when some text follows it, so a Chinese or Japanese one gets a space.
    """

    async def transform(chunks: AsyncIterable[str]) -> AsyncIterator[str]:
        async for piece in normalizer.astream(chunks, max_chars=max_chars):
            yield piece + " " if piece.rstrip("”’」』）").endswith(tuple("。｡！？།")) else piece

    return transform


class PipecatAggregator:
    """For `LLMTextProcessor(text_aggregator=...)`. The voice gets spoken sentences, and the context their source."""

    def __init__(self, normalizer: Normalizer, *, max_chars: int | None = None) -> None:
        self._normalizer, self._max_chars = normalizer, max_chars
        try:
            self._aggregation = import_module("pipecat.utils.text.pattern_pair_aggregator").PatternMatch
        except ImportError as error:
            raise MissingExtraError(f"PipecatAggregator needs Pipecat ({error}): pip install pipecat-ai") from error
        self._buffer = normalizer.sentence_buffer(max_chars=max_chars)

    async def aggregate(self, text: str) -> AsyncIterator[Any]:
        for analysis in self._buffer.add(text):
            if analysis.text.strip():
                yield self._sentence([analysis])

    async def flush(self) -> Any:
        rest = self._buffer.close()
        await self.reset()
        return self._sentence(rest) if any(analysis.text.strip() for analysis in rest) else None

    async def reset(self) -> None:
        self._buffer = self._normalizer.sentence_buffer(max_chars=self._max_chars)

    handle_interruption = reset

    def _sentence(self, analyses: list[Analysis]) -> Any:
        spoken, source = "".join(each.text for each in analyses), "".join(each.source for each in analyses)
        return self._aggregation(content=spoken.strip(), type="sentence", full_match=source.strip(" "))
