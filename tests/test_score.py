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


def test_the_keys_of_a_mapping_are_not_scored():
    with pytest.raises(tnorm.InputError, match="not a mapping"):
        wer({"u1": "a"}, {"u1": "b"}, "en")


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
    assert scores["cer"] == pytest.approx((1 + 1 + 3) / (4 + 5 + 3))


@pytest.mark.parametrize(
    ("transcript", "plain_cer"),
    [({"pred_text": "川だ"}, 1 / 2), ({"text": "川だ"}, 1 / 2), ({"text": "山だ。"}, 1 / 3)],
)
def test_plain_cer_is_of_a_transcript_if_there_is_one(run, transcript, plain_cer):
    write("ref.jsonl", {"key": "k", "text": "山だ。", "normalized_pron": "<ヤマ>ダ"})
    write("hyp.jsonl", {"key": "k", "yomi": "さまだ", **transcript})
    result = run("score", "ref.jsonl", "hyp.jsonl", "--metric", "kana-cer", "--json", "--report", "r.html")
    assert {"kana_cer": 1 / 2, "cer": plain_cer}.items() <= json.loads(result.stdout).items()
    assert "k: 1 of 1 wrong" in Path("r.html").read_text("utf-8")
