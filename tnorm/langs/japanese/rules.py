"""The Japanese rules, in the order in which they are tried."""

from tnorm.langs.japanese import amounts, codes, dates, ranges, signs

RULES = (
    amounts.COUNT,
    *codes.ADDRESSES,
    *signs.LIST_MARKERS,
    *ranges.LINKS,
    amounts.SEASON,
    *dates.DATES,
    *codes.TELEPHONES,
    *signs.CUED_SCORES,
    *codes.CODES,
    *dates.TIMES,
    *signs.SCORES,
    amounts.LOSS,
    amounts.SCIENTIFIC,
    *amounts.BARE_DECIMALS,
    *amounts.MONEY,
    *amounts.MEASURES,
    *amounts.FRACTIONS,
    amounts.RANGE,
    codes.LEADING_ZERO,
    amounts.NUMBER,
    *signs.ARITHMETIC,
    amounts.UPPER_LIMIT,
    *ranges.OTHER_WAVES,
    *signs.SYMBOLS,
)
