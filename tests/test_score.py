import json
from pathlib import Path

import pytest

import tnorm
from tnorm.score import KanaReference, cer, kana_scores, wer


def write(name, *rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


@pytest.mark.parametrize(
    ("lang", "reference", "hypothesis", "word_rate", "character_rate"),
    [
        ("en", "It's 25, well-known [laughter].", "it’s twenty-five well known <unk>", 0, 0),
        ("yo", "ẹ̀kọ́ ọmọ", "e\u0323\u0300ko\u0323 o\u0323mo\u0323", 1 / 2, 1 / 7),
        ("bo", "བོད་སྐད། ༣", "བོད་སྐད་བཞི", 1 / 3, 3 / 9),
        ("zh", "我有2个。", "我 有 三 个", 1 / 4, 1 / 4),
    ],
)
def test_both_sides_are_normalized(lang, reference, hypothesis, word_rate, character_rate):
    assert (wer([reference], [hypothesis], lang), cer(reference, hypothesis, lang)) == (word_rate, character_rate)


def test_errors_are_pooled():
    assert wer(["a", "b c d", ""], ["x", "b c d", "y"], "en") == 2 / 4


@pytest.mark.parametrize(("references", "hypotheses"), [(["a"], ["a", "b"]), (["."], ["a"]), ([], [])])
def test_no_rate_is_made_up(references, hypotheses):
    with pytest.raises(tnorm.InputError):
        wer(references, hypotheses, "en")


def test_a_blank_line_is_an_empty_hypothesis(run):
    Path("ref.txt").write_text("a b\nc\nd\n")
    Path("hyp.txt").write_text("a b\n\nd\n\n")
    assert json.loads(run("score", "ref.txt", "hyp.txt", "-l", "en", "--json").stdout)["wer"] == 1 / 4
    Path("hyp.txt").write_text("a b\nd\n")
    assert "3 rows" in run("score", "ref.txt", "hyp.txt", "-l", "en", fails=True).stderr


def test_files_that_would_pair_wrongly_are_refused(run):
    rows = [{"audio_filepath": "a.wav", "text": "a"}, {"audio_filepath": "b.wav", "text": "b"}]
    files = write("ref.jsonl", *rows), write("hyp.jsonl", *reversed(rows))
    assert "--key audio_filepath" in run("score", *files, "-l", "en", fails=True).stderr
    for name in "text", "hyp.txt":
        Path(name).write_text("utt1 a b\n")
    assert json.loads(run("score", "text", "hyp.txt", "-l", "en", "--json").stdout)["words"]["length"] == 2


def test_rows_pair_by_key_and_a_missing_one_is_an_error(run):
    write("ref.jsonl", {"id": 1, "text": "a b"}, {"id": 2, "text": "c d"}, {"id": 3, "text": "e"})
    write("hyp.jsonl", {"id": 2, "text": "c d", "pred_text": "c x"}, {"id": 1, "pred_text": "a b"})
    result = run("score", "ref.jsonl", "hyp.jsonl", "-l", "en", "--key", "id", "--json", "--per-sample", "s.jsonl")
    assert {"wer": 2 / 5, "missing": 1}.items() <= json.loads(result.stdout).items()
    assert "missing from HYP, and counted as errors: 3" in result.stderr
    assert json.loads(Path("s.jsonl").read_text().splitlines()[1])["words"]["substitutions"] == 1
    write("hyp.jsonl", {"id": 1, "text": "a"}, {"id": 1, "text": "b"})
    error = run("score", "ref.jsonl", "hyp.jsonl", "-l", "en", "--key", "id", fails=True).stderr
    assert "line 2: the key '1' is repeated" in error


@pytest.mark.parametrize(
    ("tagged", "output", "span", "kana_cer"),
    [
        ("ソノ<コー>エンエ", "そのこうえんえ。", "コオ", 0),
        ("ミズオ<イダ>ク", "ミズヲダク", "ダ", 1 / 2),
        ("<キ>ガタカイ", "モクザイガタカイ", "モクザイ", 4),
        ("ガッコ<ウ>ダ", "ガッコーダ", "オ", 0),
        ("アカイ<ハナ>ワ", "アオイハナハ", "ハナ", 0),
    ],
)
def test_the_marked_reading_is_found_by_its_context(tagged, output, span, kana_cer):
    (sample,) = kana_scores({"k": KanaReference(tagged)}, {"k": output}).samples
    assert (sample.span, sample.kana_cer) == (span, kana_cer)


def test_kana_cer_reads_both_editions(run):
    write(
        "ref.jsonl",
        {"key": "私_ワタシ_0", "tagged_yomi": "<ワタシ>ダ", "readings": {"natural": ["ワタシ", "ワタクシ"]}},
        {"key": "山_ヤマ_0", "normalized_pron": "<ヤマ>ニイク"},
        {"key": "山_ヤマ_1", "normalized_pron": "<ヤマ>ダ"},
    )
    write("hyp.jsonl", {"key": "私_ワタシ_0", "yomi": "ワタクシダ"}, {"key": "山_ヤマ_0", "yomi": "サマニイク"})
    scores = json.loads(
        run("score", "ref.jsonl", "hyp.jsonl", "-l", "ja", "--metric", "kana-cer", "--json", "--worst", 1).stdout
    )
    assert [scores[name] for name in ("accuracy", "kana_cer", "sent_kana_cer")] == pytest.approx(
        [1 / 3, (0 + 1 / 2 + 1) / 3, (1 / 4 + 1 / 5 + 1) / 3]
    )
    assert (scores["missing"], scores["worst"]) == (1, ["山_ヤマ: 2 of 2 wrong"])
