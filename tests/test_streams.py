import asyncio

import pytest

from tnorm import Normalizer


def chunks(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


@pytest.mark.parametrize("size", [1, 2, 4, 1000])
@pytest.mark.parametrize(
    ("lang", "text", "sentences"),
    [
        ("en", "Dr. Li paid $5.50. Then he left!", ["Doctor Li paid five dollars fifty cents. ", "Then he left!"]),
        ("en", '"Stop!" he said. J. Doe did... Why?', ['"Stop!" he said. ', "J. Doe did... ", "Why?"]),
        ("en", "---\n\n# Plan\n- Go. 😀 Now!\n***", ["\n\nPlan.\n", "Go. ", "Now!\n"]),
        ("en", "Yes!😀 Go.~~ Now", ["Yes! ", "Go. ", "Now"]),
        ("zh", "他说：“好！”然后走了3.5米。再见？", ["他说：“好！”", "然后走了三点五米。", "再见？"]),
        ("ja", "「はい。」と言った。次へ。", ["「はい。」と言った。", "次へ。"]),
        ("bo", "ཡོད་འདུག དེ་ ༣།༢ ཡིན། །རེད།", ["ཡོད་འདུག ", "དེ་གསུམ་ཚེག་གཉིས་ཡིན།", "རེད།"]),
        ("ug", "نېمە؟ مەن كەلدىم.", ["نېمە؟ ", "مەن كەلدىم."]),
        ("yo", "Ó dé o. Ẹ ṣé!", ["Ó dé o. ", "Ẹ ṣé!"]),
    ],
)
def test_any_chunking_gives_the_same_sentences(lang, text, sentences, size):
    assert list(Normalizer(lang).stream(chunks(text, size))) == sentences


def test_a_sentence_comes_as_soon_as_the_next_has_begun():
    sent = []

    def model():
        for char in "Yes. No. Maybe":
            sent.append(char)
            yield char

    assert ["".join(sent) for _ in Normalizer("en").stream(model())] == ["Yes. N", "Yes. No. M", "Yes. No. Maybe"]


def test_each_analysis_knows_its_place_in_the_stream():
    text = "One cat. 22 dogs.\n3 hens."
    analyses = list(Normalizer("en", "asr").stream_analyses(chunks(text, 3)))
    assert "".join(analysis.text for analysis in analyses) == "one cat twenty two dogs\nthree hens"
    read = [(a.offset + t.start, a.offset + t.end) for a in analyses for t in a.tokens if t.kind == "cardinal"]
    assert [text[start:end] for start, end in read] == ["22", "3"]


def test_astream_keeps_its_state_for_each_call():
    normalize = Normalizer("en")

    async def spoken(text):
        async def model():
            for chunk in chunks(text, 2):
                await asyncio.sleep(0)
                yield chunk

        return [sentence async for sentence in normalize.astream(model())]

    async def both():
        return await asyncio.gather(spoken("I am 25. Hi."), spoken("Take 100 now."))

    assert asyncio.run(both()) == [["I am twenty five. ", "Hi."], ["Take one hundred now."]]


def test_text_with_no_punctuation_is_held_whole():
    text = "word 12 " * 2000
    assert list(Normalizer("en").stream(chunks(text, 4))) == ["word twelve " * 2000]
