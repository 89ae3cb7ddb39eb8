"""Spoken to written. Each language's cases are in `inverse_cases/`, in the format of `cases/`."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import pytest
from casefiles import read

import tnorm
from tnorm import Denormalizer, TimedWord

FILES = sorted((Path(__file__).parent / "inverse_cases").glob("*.tsv"))
CASES = [case for path in FILES for case in read(path, lang=path.stem)]
ENGLISH = Denormalizer("en")


@cache
def denormalizer(settings):
    return Denormalizer(**dict(settings))


def check_everything_agrees(write, source, rng):
    text, analysis = write(source), write.analyze(source)
    assert analysis.text == "".join(token.written for token in analysis.tokens) == text
    assert "".join(token.spoken for token in analysis.tokens) == source
    assert "".join(write.stream(source)) == text, source
    cuts = sorted(rng.choices(range(len(source) + 1), k=3))
    assert "".join(write.stream(source[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))) == text, source


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.place)
def test_case(case):
    write, source, wanted = denormalizer(case.settings), case.written, case.spoken
    assert write(source) == wanted
    assert write(wanted) == wanted
    check_everything_agrees(write, source, Random(0))


@pytest.mark.parametrize("lang", [path.stem for path in FILES])
def test_pieces_of_cases_in_any_order_agree_in_a_call_an_analysis_and_a_stream(lang):
    rng, write = Random(0), Denormalizer(lang)
    sources = [case.written for case in CASES if dict(case.settings)["lang"] == lang]
    gap = " " if sum(" " in source for source in sources) > len(sources) / 2 else ""
    pieces = [source.split(" ") if gap else source for source in sources]
    for _ in range(300):
        chosen = (each[rng.randrange(len(each)) :][: rng.randint(1, 6)] for each in rng.choices(pieces, k=4))
        hostile = rng.choice(["", "", "\n", "\ud800", "\0", "7", "\N{COMBINING ACUTE ACCENT}"])
        check_everything_agrees(write, gap.join([*(gap.join(each) for each in chosen), hostile]), rng)


def test_offsets_go_both_ways():
    analysis = ENGLISH.analyze("Pay\nforty two dollars now")
    token = analysis.tokens[1]
    assert (token.spoken, token.written, token.kind, token.start, token.end) == (
        "forty two dollars",
        "$42",
        "money",
        4,
        21,
    )
    assert analysis.output_span(10, 13) == (4, 7)
    assert analysis.source_span(5, 6) == (4, 21)
    assert analysis.source_span(8, 11) == (22, 25)


def test_timestamps_are_merged_over_a_converted_span():
    words = [(" Pay", 0.0, 0.2), (" forty", 0.2, 0.5), (" two", 0.5, 0.7), (" dollars.", 0.7, 1.1), (" Now", 1.5, 1.8)]
    analysis = ENGLISH.analyze("".join(word for word, _, _ in words))
    assert analysis.timed_words(words) == [("Pay", 0.0, 0.2), TimedWord("$42.", 0.2, 1.1), ("Now", 1.5, 1.8)]
    with pytest.raises(tnorm.InputError, match="'fifty' is not in the text"):
        analysis.timed_words([("fifty", 0, 1)])


def test_a_stream_holds_only_what_can_still_grow():
    chunks = ["we sold ", "twenty ", "five ", "thousand ", "cars ", "today"]
    assert list(ENGLISH.stream(chunks)) == ["we sold", " 25,000 cars", " today"]

    async def arriving():
        for chunk in chunks:
            yield chunk

    async def gathered():
        return [piece async for piece in ENGLISH.astream(arriving())]

    assert asyncio.run(gathered()) == list(ENGLISH.stream(chunks))


def test_protected_words_and_a_lexicon_come_first():
    write = Denormalizer("en", protect=[r"forty niners \w+"], lexicon={"twenty four seven": "24/7"})
    source = "forty niners twelve play twenty four seven. For twelve days"
    assert write(source) == "forty niners twelve play 24/7. For 12 days"
    assert [token.kind for token in write.analyze(source).tokens][::2] == ["protected", "lexicon", "cardinal"]
    check_everything_agrees(write, source, Random(0))


def test_it_pickles_and_is_shared_by_threads():
    write = pickle.loads(pickle.dumps(ENGLISH.replace(smallest=2)))
    assert repr(write) == "Denormalizer('en', smallest=2)"
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write, ["two cats"] * 200)) == {"2 cats"}


def test_wrong_use_is_named():
    with pytest.raises(tnorm.SettingsError, match="unknown option 'least' for en; valid: smallest, units"):
        Denormalizer("en", least=2)
    with pytest.raises(tnorm.InputError, match="must be a str"):
        ENGLISH(b"two")
    with pytest.raises(tnorm.InputError, match="list of texts"):
        ENGLISH.batch("two")


def test_the_command_takes_text_standard_input_and_a_manifest(run):
    assert run("denormalize", "two cats", "-l", "en", "-O", "smallest=2").output == "2 cats\n"
    assert run("denormalize", "-l", "en", input="twelve\nforty").output == "12\n40\n"
    Path("in.jsonl").write_text('{"id": "twelve", "pred_text": "forty two dollars"}\n')
    run(
        "denormalize",
        "--manifest",
        "in.jsonl",
        "-l",
        "en",
        "--field",
        "pred_text",
        "--to",
        "written",
        "-o",
        "out.jsonl",
    )
    assert Path("out.jsonl").read_text() == '{"id": "twelve", "pred_text": "forty two dollars", "written": "$42"}\n'
    assert "go with --manifest" in run("denormalize", "twelve", "-l", "en", "-o", "x", fails=True).output


def test_the_command_finds_a_recognisers_field_if_there_is_no_other_text(run):
    Path("in.jsonl").write_text('{"pred_text": "forty two"}\n')
    run("denormalize", "--manifest", "in.jsonl", "-l", "en", "-o", "out.jsonl")
    assert Path("out.jsonl").read_text() == '{"pred_text": "42"}\n'
