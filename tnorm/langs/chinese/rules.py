"""The Chinese rules, in the order in which they are tried. The first two read most of the numbers in prose."""

from tnorm.langs.chinese import amounts, codes, dates, scores, signs
from tnorm.langs.chinese.amounts import CURRENCIES, NOTATION, SCALES, UNITS, WITH_RANGE_WORDS
from tnorm.langs.chinese.numbers import numeral, say_number, say_quantity
from tnorm.langs.chinese.triggers import LINKED
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.types import Rule

RULES: tuple[Rule, ...] = (
    dates.WRITTEN_DATE.rule(dates.say_date, {"1995年3月1日": "一九九五年三月一日", "前202年": "前二零二年"}),
    amounts.COUNT.rule(amounts.say_count, {"2匹马": "两匹马", "1.5万": "一点五万", "2月": "二月"}),
    *signs.ADDRESSES,
    *signs.LIST_MARKERS,
    *signs.DASHES,
    # The commonest range needs none of the tests for a date, a code or a score.
    NOTATION.range().rule(
        amounts.say_range,
        {"15~17枚": "十五到十七枚"},
        before=r"\p{Han}(?=[1-9]\d{0,2}+[-－~～][1-9]\d{0,2}+\p{Han})",
        then=f"(?={amounts.SURE_MEASURE}[^A-Za-z㎡])",
        triggers=LINKED,
    ),
    shared.ordinal(r"(?<=第 ?|(?<!\p{Latin})(?P<lead>N[Oo]\. ?))\d++(?![-–~～.,]\d)").rule(
        lambda hit: ("第" if hit["lead"] else "") + numeral(hit.value.digits),
        {"第200名": "第二百名", "No.2": "第二"},
        triggers=r"[\d](?<=[第. ].)",
    ),
    shared.year_first_date("[-/.·－]").rule(dates.say_date, {"2025-09-28": "二零二五年九月二十八日"}),
    shared.year_last_date(day_first=False).rule(dates.say_date, {"9/28/2025": "二零二五年九月二十八日"}),
    dates.YEAR_RANGE.rule(dates.say_year_range, {"2009/10赛季": "二零零九到一零赛季"}),
    dates.YEAR_MONTH.rule(dates.say_date, {"2008/08": "二零零八年八月"}),
    dates.MONTH_DAY.rule(dates.say_date, {"5/20开始": "五月二十日开始"}),
    dates.DECADE.rule(lambda hit: dates.say_year(hit) + "年代", {"1990s": "一九九零年代"}),
    dates.LISTED_YEAR.rule(dates.say_year, {"1944至1980年": "一九四四至一九八零年"}),
    dates.EVENT.rule(dates.say_event, {"3·15晚会": "三一五晚会"}),
    dates.PADDED.rule(amounts.say_count, {"02月": "二月"}),
    codes.FIGURE.rule(codes.say_figure, {"图2-1": "图二杠一"}),
    science.SCIENTIFIC.rule(amounts.say_scientific, {"1e-5": "一乘十的负五次方"}),
    codes.PHONE_SHAPE.rule(codes.say_phone, {"010-62345678": "零幺零六二三四五六七八"}),
    codes.CUED_PHONE.rule(codes.say_phone, {"拨打119": "拨打幺幺九"}),
    codes.CODE.rule(codes.say_digits, {"编号2718": "编号二七一八", "309路": "三零九路", "80后": "八零后"}),
    NOTATION.money(CURRENCIES, SCALES).rule(amounts.say_money, {"$2": "两美元", "¥1.5万": "一点五万元"}),
    codes.MODEL.rule(codes.say_model, {"歼-20": "歼二十", "C919": "C九一九"}),
    scores.SCORE.rule(scores.say_score, {"96-91获胜": "九十六比九十一获胜", "比分21:19": "比分二十一比十九"}),
    # With a bare "/", `regex` would search the whole sentence for one at every try.
    NOTATION.score("[/／]").rule(
        lambda hit: scores.say_score(hit) + UNITS.get(hit["unit"], ""),
        {"血压120/80mmHg": "血压一百二十比八十毫米汞柱"},
        before=r"血[压壓]\D{0,6}(?=\d{2,3}/)",
        then=r"(?: ?(?P<unit>mmHg)(?!\p{M}))?",
        triggers=LINKED,
    ),
    dates.RACE_TIME.rule(dates.say_race_time, {"3:25.45": "三分二十五秒四五"}),
    shared.clock_time().rule(
        dates.say_time, {"7:05": "七点零五分", "2:00 p.m.开会": "下午两点开会"}, then="(?:(?<!:00)分(?![别別钟鐘]))?"
    ),
    shared.HOUR_WITH_PERIOD.rule(dates.say_time, {"8am": "上午八点"}),
    scores.RATIO.rule(scores.say_score, {"16:9": "十六比九"}),
    codes.VERSION.rule(codes.say_version, {"3.11.2": "三点十一点二", "10.0.0.1": "一零点零点零点一"}),
    WITH_RANGE_WORDS.measure(UNITS).rule(
        amounts.say_measure,
        {"2kg": "两公斤", "-5℃": "零下五摄氏度", "3至5%": "百分之三至百分之五"},
        then=r"(?!(?<=V)\d)",  # 5V5 is five against five
    ),
    amounts.MULTIPLE.rule(lambda hit: say_quantity(hit.value.amount) + "倍", {"快2x": "快两倍"}),
    amounts.SCALED_MEASURE.rule(amounts.say_scaled_measure, {"3万kW": "三万千瓦"}),
    NOTATION.money_after(CURRENCIES).rule(amounts.say_money, {"5€": "五欧元"}),
    science.angle(NOTATION, needs_minutes=False).rule(
        amounts.say_angle, {"39°54′N": "北纬三十九度五十四分"}, then=r"(?: ?(?P<side>[NSEW])(?![\p{Latin}\p{M}]))?"
    ),
    amounts.RATING.rule(lambda hit: f"{numeral(hit['best'])}分之{say_number(hit.value)}", {"4.5/5": "五分之四点五"}),
    NOTATION.fraction().rule(amounts.say_fraction, {"3/5": "五分之三", "2½": "二又二分之一"}, before=r"(?!24/7(?!\d))"),
    NOTATION.range().rule(amounts.say_range, {"2-3天": "两到三天"}),
    amounts.SPACED_GROUPS.rule(amounts.say_count, {"1 000 000": "一百万"}),
    dates.BARE_YEAR.rule(dates.say_year, {"2012赛季": "二零一二赛季"}),
    shared.code(r"(?<=(?<!\d)\d[米]|\d秒)\d\d(?![.\d]|[厘公毫])", "hundredths").rule(
        codes.say_digits, {"1米85": "一米八五"}, triggers=r"[\d](?<=[米秒].)"
    ),
    shared.LEADING_ZERO.rule(codes.say_digits, {"007": "零零七"}),
    amounts.BARE_DECIMAL.rule(amounts.say_count, {"一支.22手枪": "一支零点二二手枪"}),
    NOTATION.number().rule(amounts.say_count, {"28,000": "两万八千", "-1.5": "负一点五"}),
    *signs.RULES,
)
