"""The Japanese rules, in the order in which they are tried."""

from tnorm.langs.japanese import amounts, codes, dates, fractions, measures, names, ranges, rates, scores, signs, times

RULES = (
    *codes.ADDRESSES,
    *signs.LIST_MARKERS,
    *ranges.LINKS,
    ranges.SEASON,
    *codes.TELEPHONES,
    codes.GROUPED,
    *dates.DATES,
    *scores.CUED_SCORES,
    *names.NAMES,
    *codes.CODES,
    *amounts.SPECIAL_NUMBERS,
    codes.VERSION,
    *times.TIMES,
    *scores.SCORES,
    *signs.MARKS,
    *rates.RATES,
    *measures.MONEY,
    amounts.SCALED,
    *measures.MEASURES,
    rates.OTHER_SLASH,
    *fractions.FRACTIONS,
    ranges.RANGE,
    codes.LEADING_ZERO,
    amounts.NUMBER,
    *signs.ARITHMETIC,
    *ranges.OTHER_WAVES,
    *signs.SYMBOLS,
)
