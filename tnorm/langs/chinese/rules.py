"""The Chinese rules, in the order in which they are tried."""

from functools import cache

from tnorm.langs.chinese import amounts, codes, dashes, dates, models, ordinals, scores, signs, telephones, years
from tnorm.langs.chinese.amounts import CURRENCIES, NOTATION, SCALES, UNITS
from tnorm.langs.chinese.characters import examples_in_traditional
from tnorm.langs.chinese.codes import CODES
from tnorm.langs.chinese.cues import CUES
from tnorm.langs.chinese.triggers import (
    AFTER_LETTER,
    BEFORE_COLON,
    BEFORE_UNIT,
    DASHED,
    LETTERED,
    NO_WORD_BEFORE,
    NOT_COUNTED,
    SHORT_DOTTED,
    SLASHED,
    SPACED,
    TWICE_DOTTED,
    UNIT_NEXT,
    before,
    dashed,
    lettered,
    on,
    only,
)
from tnorm.langs.chinese.wording import WORDING
from tnorm.rules import codes as shared_codes
from tnorm.rules import marks, science, times
from tnorm.rules import recognisers as shared
from tnorm.rules import signs as shared_signs
from tnorm.rules.formulas import equation
from tnorm.rules.numerals import DOTTED_THOUSANDS, POINT_TRIGGER
from tnorm.rules.technical import PINYIN
from tnorm.rules.types import Rule

_RULES = (
    dates.WRITTEN_DATE.rule(examples={"1995年3月1日": "一九九五年三月一日", "前202年": "前二零二年"}),
    only(PINYIN, NO_WORD_BEFORE).rule(examples={"银hang2": "银hang2"}),
    shared.EMAIL.rule(examples={"li_3@example.cn": "li下划线三艾特example点cn"}),
    shared.URL.rule(examples={"www.example.com/a1": "www点example点com斜杠a一"}),
    signs.ROOT.rule(examples={"√2": "根号二"}),
    signs.UNNAMED.rule(examples={"张××": "张某某"}),
    signs.VERDICT.rule(examples={"（√）": "（对）", "（×）": "（错）"}),
    equation(NOTATION, UNITS).rule(examples={"x = -y": "x等于负y"}),
    ordinals.LIST_MARKER.rule(examples={"2. 个人简介": "二、个人简介。", "②准备": "二、准备"}),
    # These go before the signed numbers, since their dash is no minus.
    dashes.BETWEEN_ENDS.rule(examples={"5月1日-3日": "五月一日到三日", "9:00～17:00": "九点到十七点"}),
    dashes.BETWEEN_LIKE_AMOUNTS.rule(examples={"3个-5个": "三个到五个"}),
    dashes.BEFORE_LAST_YEAR.rule(examples={"（生年不详－220年）": "（生年不详到二二零年）"}),
    dashes.BETWEEN_WORDS.rule(examples={"周一~周五": "周一到周五"}),
    dashes.AFTER_TITLE.rule(examples={"回顾-2018马拉松": "回顾，二零一八马拉松"}),
    shared_signs.ZONE_SIGN.rule(examples={"UTC-5": "UTC减五"}),
    ordinals.ORDINAL.rule(examples={"第200名": "第二百名", "No.2": "第二"}),
    only(NOTATION.money(CURRENCIES, SCALES), AFTER_LETTER).rule(
        examples={"US$2": "两美元", "€1.5万": "一点五万欧元"}, when=amounts.is_no_currency_pair
    ),
    # Codes that would pass for dates, sums or sizes.
    on(telephones.PHONE_SHAPE, r"[\d](?=[-\d ]{6})").rule(examples={"010-62345678": "零幺零六二三四五六七八"}),
    telephones.CUED_PHONE.rule(examples={"拨打119": "拨打幺幺九"}),
    telephones.MASKED_PHONE.rule(examples={"138****5678": "一三八，尾号五六七八"}),
    codes.CUED_HYPHENED.rule(examples={"取件码5-3-2018": "取件码五杠三杠二零一八"}),
    only(shared_codes.MASKED, AFTER_LETTER).rule(examples={"**** **** 8812": "尾号八八一二"}),
    shared_codes.HEXADECIMAL.rule(examples={"0x20": "零x二零"}),
    on(shared_codes.NETWORK_ADDRESS, TWICE_DOTTED).rule(name="version", examples={"10.0.0.1": "一零点零点零点一"}),
    shared_codes.PORT.rule(name="url", examples={"localhost:80": "localhost冒号八零"}),
    # Dates.
    only(times.TIMESTAMP, DASHED, SLASHED).rule(
        name="date", examples={"2026-03-15 14:30": "二零二六年三月十五日，十四点三十分"}
    ),
    only(shared.year_first_date("[-/.·－]"), DASHED, SLASHED, TWICE_DOTTED).rule(
        examples={"2025-09-28": "二零二五年九月二十八日"}
    ),
    on(shared.year_last_date(day_first=False), before(r"\d?[-/.]\d\d?[-/.]\d{4}")).rule(
        examples={"9/28/2025": "二零二五年九月二十八日"}
    ),
    dates.REPUBLIC_DATE.rule(examples={"113/05/01": "民國一百一十三年五月一日"}),
    dates.MONTH_RANGE.rule(examples={"2019.09-2023.06": "二零一九年九月到二零二三年六月"}),
    years.YEAR_RANGE.rule(examples={"2009/10赛季": "二零零九到一零赛季"}),
    on(times.year_and_month(), before(r"\d{3}[-/.][01]\d")).rule(
        examples={"2008/08": "二零零八年八月"}, when=dates.is_year_and_month
    ),
    on(times.MONTH_AND_YEAR, SLASHED).rule(examples={"09/2028": "二零二八年九月"}),
    on(times.expiry(CUES["cards"]), SLASHED).rule(examples={"信用卡有效期09/28": "信用卡有效期二零二八年九月"}),
    on(times.month_and_day(day_first=False, separators="[-/]"), DASHED, SLASHED).rule(
        examples={"5/20开始": "五月二十日开始"}, then=r"(?![-:]\d\d?(?![\d/]))", when=dates.is_month_and_day
    ),
    dates.EVENT.rule(examples={"3·15晚会": "三一五晚会"}),
    on(times.month_and_day(day_first=False, separators=r"\."), SHORT_DOTTED).rule(
        examples={"12.25发货": "十二月二十五日发货"}, when=dates.is_dotted_day
    ),
    years.DECADE.rule(examples={"1990s": "一九九零年代"}),
    years.LISTED_YEAR.rule(examples={"1944至1980年": "一九四四至一九八零年"}),
    dates.PADDED.rule(examples={"02月": "二月"}),
    # Other codes and names.
    models.FIGURE.rule(examples={"图2-1": "图二杠一"}),
    only(science.SCIENTIFIC, LETTERED).rule(examples={"1e-5": "一乘十的负五次方"}),
    amounts.SPACED_GROUPS.rule(examples={"1 000 000": "一百万"}),
    scores.DIFFERENCE.rule(examples={"满300-50": "满三百减五十"}),
    on(CODES.grouped(), DASHED + r"(?!\d?-\d(?![-‐‑\d])|-\d\d(?![-‐‑\d]))", SPACED).rule(
        examples={"验证码739 204": "验证码七三九，二零四"}
    ),
    codes.NAME.rule(examples={"309路": "三零九路"}),
    codes.SHORT_NAME.rule(examples={"80后": "八零后"}),
    codes.LETTERED_CODE.rule(examples={"XQ40B8": "XQ四零B八"}, when=codes.counts_nothing),
    codes.PLATE.rule(examples={"京A·88F26": "京A八八F二六"}),
    signs.MINUS_AFTER_VARIABLE.rule(examples={"第n-1项": "第n减一项"}),
    models.TWO_FOR_TO.rule(examples={"B2B": "B to B"}),
    models.MODEL.rule(examples={"歼-20": "歼二十", "C919": "C九一九"}),
    models.MODEL_HYPHEN.rule(examples={"A1-2": "A一杠二"}),
    codes.CODE.rule(examples={"编号2718": "编号二七一八"}, then=NOT_COUNTED),
    # Scores and times.
    scores.VERSE.rule(examples={"约翰福音3:16": "约翰福音三章十六节"}),
    scores.SCORE.rule(examples={"96-91获胜": "九十六比九十一获胜", "比分21:19": "比分二十一比十九"}),
    scores.BLOOD_PRESSURE.rule(examples={"血压120/80mmHg": "血压一百二十比八十毫米汞柱"}),
    scores.FIGURES.rule(examples={"尺码175/92A": "尺码一百七十五，九十二A"}),
    on(times.duration(CUES["lasting"]), BEFORE_COLON).rule(
        name="time", examples={"3:25.45": "三分二十五秒四五"}, when=dates.is_no_time_of_day
    ),
    dates.PRIMED_DURATION.rule(examples={"配速5′30″": "配速五分三十秒"}),
    on(shared.clock_time(), BEFORE_COLON).rule(
        examples={"7:05": "七点零五分", "2:00 p.m.开会": "下午两点开会"},
        then="(?P<suffix>(?<!:00)分(?![别別钟鐘])|(?<=:00)点)?",
    ),
    only(shared.HOUR_WITH_PERIOD, LETTERED).rule(examples={"8am": "上午八点"}),
    on(scores.RATIO, BEFORE_COLON, POINT_TRIGGER).rule(examples={"16:9": "十六比九"}),
    on(DOTTED_THOUSANDS, TWICE_DOTTED).rule(examples={"2.500.000": "两百五十万"}),
    on(shared.VERSION, TWICE_DOTTED).rule(examples={"3.11.2": "三点十一点二"}),
    # Amounts.
    amounts.WAN.rule(examples={"月薪2w": "月薪两万"}),
    on(NOTATION.scaled(), lettered("[kKmMBb]"), dashed("[kKmMBb]")).rule(
        examples={"50k": "五万"}, when=amounts.is_scaled
    ),
    amounts.ANGLE.rule(examples={"39°54′N": "北纬三十九度五十四分"}),
    # 5V5 is five against five.
    on(amounts.MEASURE, *BEFORE_UNIT, dashed(UNIT_NEXT)).rule(
        examples={"2kg": "两公斤", "-5℃": "零下五摄氏度"},
        then=r"(?!(?<=[VW])\d(?![\d.]{0,4}A))",
        when=amounts.is_unit_meant,
    ),
    amounts.DOUBTFUL_MEASURE.rule(examples={"电流2A": "电流两安"}),
    amounts.OPEN_SHARE.rule(examples={"3至5%": "百分之三至百分之五"}),
    amounts.MULTIPLE.rule(examples={"快2x": "快两倍"}),
    on(NOTATION.money_after(CURRENCIES, CUES["scales"].words), *BEFORE_UNIT, dashed(UNIT_NEXT)).rule(
        examples={"5€": "五欧元"}
    ),
    on(NOTATION.rating(), SLASHED).rule(name="fraction", examples={"4.5/5": "五分之四点五"}),
    on(NOTATION.fraction(mixed=True), SLASHED, "[-−–－+＋±](?=[¼-¾⅐-⅞])").rule(
        examples={"3/5": "五分之三", "2½": "二又二分之一"}, when=amounts.is_fraction
    ),
    scores.SERIES.rule(examples={"7-9-12岁": "七、九、十二岁"}),
    codes.HYPHENED.rule(examples={"4-4-2阵型": "四四二阵型", "925-25": "九二五杠二十五"}),
    on(NOTATION.range(), DASHED).rule(examples={"2-3天": "两到三天"}),
    years.BARE_YEAR.rule(examples={"2012赛季": "二零一二赛季"}),
    signs.HUNDREDTHS.rule(examples={"1米85": "一米八五"}),
    shared.LEADING_ZERO.rule(examples={"007": "零零七"}),
    amounts.NUMBER.rule(examples={"28,000": "两万八千", "-1.5": "负一点五", "2匹马": "两匹马", "2月": "二月"}),
    # Signs.
    ordinals.as_numeral(shared.CIRCLED_NUMBER).rule(examples={"第②种": "第二种"}),
    ordinals.as_numeral(shared.ROMAN_SIGN).rule(examples={"Ⅱ型": "二型"}),
    ordinals.ROMAN.rule(examples={"III期临床": "三期临床"}),
    science.POWER.rule(examples={"x²": "x的平方"}),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO二"}),
    signs.UNIT_AFTER_POWER.rule(examples={"3e8 m/s": "三乘十的八次方米每秒"}),
    signs.TEST_RESULT.rule(examples={"血型O-": "血型O阴性"}),
    signs.OUT_OF.rule(examples={"第1/5页": "第一页，共五页"}),
    signs.PER.rule(examples={"5元/斤": "五元每斤", "3元/L": "三元每升"}),
    signs.PER_AMOUNT.rule(examples={"6L/100km": "六升每一百公里"}),
    signs.CELLS.rule(examples={"B2:B8": "B二到B八"}),
    signs.CONNECTIVE.rule(examples={"p∧¬q": "p且非q"}),
    signs.KEY.rule(examples={"按#键": "按井号键"}),
    CODES.key().rule(examples={"返回请按*。": "返回请按星号。"}),
    signs.TONE_BEFORE_NUMBER.rule(examples={"好的~3分钟后到": "好的，三分钟后到"}),
    shared_signs.LINK.unspaced().rule(examples={"3→5": "三到五"}),
    signs.OPERATOR.rule(examples={"5 > 3": "五大于三"}),
    signs.TIMES_BETWEEN_AMOUNTS.rule(examples={"5件 x 20元": "五件乘二十元"}),
    signs.DIVIDED_BETWEEN_AMOUNTS.rule(examples={"26元 / 4元是多少": "二十六元除以四元是多少"}),
    shared_signs.GRADE_SIGN.rule(examples={"评级A-": "评级A减"}),
    shared_signs.BOUND.unspaced().rule(examples={"误差<5%": "误差小于百分之五"}),
    shared_signs.ABOUT.unspaced().rule(name="bound", examples={"~5天": "约五天"}),
    shared_signs.OR_MORE.rule(name="operator", examples={"500+家": "五百多家"}),
    signs.EQUALS.rule(examples={"C++": "C加加"}),
    signs.NUMBER_SIGN_AFTER.rule(examples={"3#楼": "三号楼"}),
    shared_signs.NUMBER_SIGN.rule(examples={"排名#1": "排名第一"}),
    signs.AMPERSAND.rule(examples={"研究&开发": "研究和开发"}),
    marks.TASK_BOX.unspaced().rule(examples={"[x] 买菜": "已完成，买菜"}),
    marks.MARKS.unspaced().rule(examples={"股价▼5%": "股价下降百分之五"}),
    shared.symbol(WORDING.symbols).rule(examples={"无限大是∞": "无限大是无穷大"}),
)


@cache
def ordered_rules(is_traditional: bool) -> tuple[Rule, ...]:
    return tuple(map(examples_in_traditional, _RULES)) if is_traditional else _RULES
