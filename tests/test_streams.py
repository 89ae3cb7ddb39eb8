import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest

import tnorm
from tnorm import Normalizer, SettingsError
from tnorm.agents import PipecatAggregator, livekit_transform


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


@pytest.mark.parametrize(
    ("lang", "text", "is_certain"),
    [
        ("zh", "请稍等。", True),
        ("ja", "少々お待ちください！", True),
        ("en", "One moment!\n", True),
        ("en", "One moment\r", True),
        ("zh", "他说：“请稍等。", False),
        ("ja", "重さは３．", False),
        ("en", "It is Apt.", False),
    ],
)
def test_a_sentence_comes_as_soon_as_its_end_is_certain(lang, text, is_certain):
    buffer = Normalizer(lang).sentence_buffer()
    assert [piece.source for char in text for piece in buffer.add(char)] == [text] * is_certain


def test_punctuation_stays_with_its_sentence_if_it_comes_in_time():
    assert list(Normalizer("zh").stream(["再见？！", "好。", "。走"])) == ["再见？！", "好。", "。走"]


LONG = "When we came, which was late, we paid $1,234.56 for all the seats and then waited in the cold for 2 h. Go."


@pytest.mark.parametrize("size", [1, 5, 1000])
def test_a_long_sentence_is_cut_at_clauses_then_at_spaces_and_never_in_a_reading(size):
    assert list(Normalizer("en").stream(chunks(LONG, size), max_chars=32)) == [
        "When we came, which was late, ",
        "we paid ",
        "one thousand two hundred thirty four dollars fifty six cents ",
        "for all the seats and then ",
        "waited in the cold for ",
        "two hours. ",
        "Go.",
    ]


def test_the_parts_of_a_sentence_have_exact_offsets():
    text = "**" + LONG.replace(" we paid", "** we paid")
    whole = Normalizer("en").analyze(text)
    parts = list(Normalizer("en").stream_analyses(chunks(text, 3), max_chars=32))
    assert all(text[part.offset :].startswith(part.source) for part in parts)
    for name in ("words", "fixes"):
        placed = [(part.offset + x.start, part.offset + x.end) for part in parts for x in getattr(part, name)]
        assert placed == [(x.start, x.end) for x in getattr(whole, name)]
    assert parts[0].text[slice(*parts[0].spoken_span(2, 6))] == "When"


@pytest.mark.parametrize(("lang", "unit"), [("en", "word 12 "), ("zh", "买了2个苹果"), ("bo", "ཀ་ཁ་༢་"), ("yo", "ẹ̀")])
def test_a_sentence_that_never_ends_starts_early_and_stays_bounded(lang, unit):
    normalizer, source = Normalizer(lang), iter(chunks(unit * 300, 4))
    stream = normalizer.stream(source, max_chars=40)
    first = next(stream)
    assert len(unit) * 300 - 4 * source.__length_hint__() < 120
    pieces = [first, *stream]
    assert "".join(pieces) == normalizer(unit * 300)
    assert max(map(len, pieces)) <= 40


@pytest.mark.parametrize("max_chars", [0, "20", 2.5])
def test_a_bad_bound_is_named(max_chars):
    with pytest.raises(SettingsError, match="max_chars"):
        list(Normalizer("en").stream(["Hi"], max_chars=max_chars))


def test_standard_input_is_read_as_it_arrives():
    command = [sys.executable, "-m", "tnorm", "normalize", "-l", "zh"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write("<think>想\n想</think>请等2天。".encode())
        first = b""
        while not first.endswith("。".encode()):
            first += process.stdout.read(1) or pytest.fail("the command ended")
        rest, _ = process.communicate("好".encode())
    assert (first.decode().split(), rest.decode().split()) == (["请等两天。"], ["好"])


async def arriving(text):
    for chunk in chunks(text, 2):
        yield chunk


def test_livekit_gets_something_after_each_sentence():
    async def pieces():
        return [piece async for piece in livekit_transform(Normalizer("zh"))(arriving("等2天。好"))]

    assert asyncio.run(pieces()) == ["等两天。 ", "好"]


def test_pipecat_gets_spoken_sentences_with_their_source(monkeypatch):
    module = SimpleNamespace(PatternMatch=lambda content, type, full_match: (content, full_match))
    monkeypatch.setitem(sys.modules, "pipecat.utils.text.pattern_pair_aggregator", module)
    aggregator = PipecatAggregator(Normalizer("ja"))

    async def sentences():
        assert [each async for each in aggregator.aggregate("<think>途中")] == []
        await aggregator.handle_interruption()
        found = [each for char in "３．５です。はい" async for each in aggregator.aggregate(char)]
        return [*found, await aggregator.flush(), await aggregator.flush()]

    assert asyncio.run(sentences()) == [("三点五です。", "３．５です。"), ("はい", "はい"), None]


def test_a_reading_that_grows_back_over_an_early_cut_is_not_lost():
    text = "580--12379979225727889848 607833580--12379979225727889848 If 萬p"
    spoken = "".join(Normalizer("ug,zh,en").stream(chunks(text, 4), max_chars=20))
    assert spoken.count("一二三七九九七九二二五七二七八八九八四八") == 2


def test_a_buffer_takes_a_chunk_whether_or_not_its_result_is_read():
    buffer = tnorm.Normalizer("en").sentence_buffer()
    buffer.add("Take 3")
    assert [analysis.text for analysis in buffer.close()] == ["Take three"]


def test_without_pipecat_the_aggregator_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "pipecat", None)
    with pytest.raises(tnorm.MissingExtraError, match="pipecat-ai"):
        PipecatAggregator(tnorm.Normalizer("en"))


def test_a_cut_after_a_long_reading_does_not_enter_the_next_one():
    speak = Normalizer("bo", "asr")
    assert "".join(speak.stream(["72000 × 2"], max_chars=20)) == speak("72000 × 2")
