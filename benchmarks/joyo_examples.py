"""How many example words of the Jōyō table get the reading that they illustrate.

    python benchmarks/joyo_examples.py joyo_table.tsv [--misses]

The table has the columns written, kind, reading, stem and examples. It gives only one kanji's part of each word, so
only that part is checked. A spelling that it lists under several readings of one kanji is right with any of them.
Words that cannot be judged so are counted apart, and each must have the reading that is given for it here.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from pathlib import Path

import tnorm
from tnorm.langs.japanese.reading.kana import katakana, plosive, voiced

SAME_SOUND = str.maketrans("ヂヅ", "ジズ")
NOTE = re.compile("（.+?）|〔.+?〕|……")


def pairs(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


APART = {
    # Alone, the word has another reading that is as good or commoner. Model-labelled.
    "have another valid reading": pairs("""
        梅雨 ツユ 堪能 タンノウ 開眼 カイガン 眼 メ 機 キ 金色 キンイロ 剣 ケン 弦 ゲン 好く ヨク 今日 キョウ
        今朝 ケサ 今年 コトシ 紺屋 コウヤ 二十歳 ハタチ 際 サイ 昨日 キノウ 一昨日 オトトイ 擦る コスル 金子 カネコ
        市 シ 枝葉 エダハ 字 ジ 社 シャ 州 シュウ 十回 ジュッカイ 十 ジュウ 瞬き マバタキ 身体 カラダ 辛い ツライ
        千尋 チヒロ 人数 ニンズウ 盛り モリ 足跡 アシアト 代 ダイ 愛着 アイチャク 執着 シュウチャク 天 テン
        白髪 シラガ 風車 フウシャ 五分 ゴフン 文字 モジ 歩 ホ 本 ホン 末子 マッシ 明日 アシタ 面 メン 門 モン
        留まる トドマル 礼拝 レイハイ 霊 レイ 河岸 カガン 五月 ゴガツ 一日 イチニチ 二十 ニジュウ 紅葉 コウヨウ
        一羽 イチワ 一把 イチワ ○○中 マルマルチュウ 升 マス
        六羽 ロクワ 玩具 オモチャ 御礼 オレイ 出入 デイリ 裏面 ウラメン
    """),
    # The table's stem is faulty, or this word drops its okurigana or changes its sound.
    "have an entry that cannot be checked": pairs("""
        字引 ジビキ 干上がる ヒアガル 干物 ヒモノ 潮干狩り シオヒガリ 宮 ミヤ 宮様 ミヤサマ 極めて キワメテ
        極まる キワマル 極まり キワマリ 苦り切る ニガリキル 初詣 ハツモウデ 元結 モトユイ 物語 モノガタリ 試合 シアイ
        若しくは モシクワ 子守 コモリ 灯台守 トウダイモリ 書き初め カキゾメ 出初め式 デゾメシキ 升目 マスメ
        辛うじて カロウジテ 生い立ち オイタチ 生い茂る オイシゲル 全うする マットウスル 舌足らず シタタラズ
        両替 リョウガエ 屋敷 ヤシキ 小包 コヅツミ に飽かして ニアカシテ 又は マタワ 揺り返し ユリカエシ
        揺り籠 ユリカゴ 出来心 デキゴコロ 夕立 ユウダチ 隣り合う トナリアウ 恋い慕う コイシタウ
        恋い焦がれる コイコガレル 神楽 カグラ 玄人 クロウト
    """),
}


def forms(stem: str) -> set[str]:
    """The stem as it may sound inside a word: voiced, plosive, or cut short before a doubled consonant."""
    onsets = {stem, voiced(stem), plosive(stem)}
    clipped = {onset[:-1] + "ッ" for onset in onsets if len(onset) > 1 and onset[-1] in "ツチクキリウ"}
    return {form.translate(SAME_SOUND) for form in onsets | clipped}


def has_stem(word: str, kanji: str, stem: str, reading: str) -> bool:
    reading = reading.translate(SAME_SOUND)
    before, _, after = word.partition(kanji)
    for form in forms(stem):
        if katakana(after).isalpha() and all("ァ" <= char <= "ー" for char in katakana(after)):
            form += katakana(after).translate(SAME_SOUND)
            after_is_known = True
        else:
            after_is_known = not after
        starts = [0] if not before else range(1, len(reading))
        if any(reading[start:] == form if after_is_known else reading.startswith(form, start) for start in starts):
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each word that is read otherwise")
    arguments = parser.parse_args()

    stems: dict[tuple[str, str], list[str]] = defaultdict(list)
    with arguments.table.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            for word in NOTE.sub("", row["examples"]).split():
                if row["written"] in word:
                    stems[word, row["written"]].append(row["stem"])

    read = tnorm.Normalizer("ja", reading=True)
    counts: Counter[str] = Counter()
    for (word, kanji), wanted in stems.items():
        reading = read(word)
        if any(has_stem(word, kanji, stem, reading) for stem in wanted):
            verdict = "are right"
        else:
            verdict = next((why for why, readings in APART.items() if readings.get(word) == reading), "are wrong")
            if arguments.misses:
                print(word, reading, kanji, "/".join(wanted), verdict, sep="\t")
        counts[verdict] += 1
    print(
        f"Of {len(stems)} example words,",
        ", ".join(f"{counts[why]} {why}" for why in ("are right", *APART, "are wrong")),
    )


if __name__ == "__main__":
    main()
