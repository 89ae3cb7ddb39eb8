"""Rebuilds the tables of units and currencies from the CLDR data in Babel: python scripts/cldr_tables.py"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

import regex
from babel import Locale, core, localedata, numbers

from tnorm.rules import unit_symbols
from tnorm.rules.tables import rows

PACKAGE = Path(__file__).parent.parent / "tnorm"
SOURCE = f"From Unicode CLDR {core.get_cldr_version()}, by scripts/{Path(__file__).name}."
LOCALES = {"english": "en", "chinese": "zh", "japanese": "ja", "uyghur": "ug", "yoruba": "yo", "tibetan": "bo"}
# CLDR has no names of units in Tibetan, and mostly abbreviations in Yorùbá.
UNIT_SCRIPTS = {"en": r"\p{Latin}", "zh": r"\p{Han}", "ja": r"\p{Han}\p{Hiragana}\p{Katakana}ー", "ug": r"\p{Arabic}"}
PATTERNS = {"square": "power2", "cubic": "power3", "per": "per"}
UNSPACED = ("zh", "ja")
IN_USE_SINCE = date(2020, 1, 1)
SIGN = regex.compile(r"[A-Z]{0,3}\p{Sc}|\p{Sc}[A-Z]{2}")
LETTERS = regex.compile(r"\p{Latin}{1,4}\.?")

Row = Sequence[str]


def write(path: Path, about: str, table: Iterable[Row]) -> None:
    lines = [f"# {about}", f"# {SOURCE}", *map("\t".join, table)]
    path.write_text(unicodedata.normalize("NFC", "\n".join(lines) + "\n"), "utf-8")


def spoken(name: str, locale: str) -> str:
    """A name without its bracketed notes and invisible characters."""
    if locale == "en":  # an English voice knows no ë or ʻ
        name = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
    words = regex.sub(r"\p{Cf}|[(（].*?[)）]", "", name).replace("・", " ").replace("-", " ").split()
    return ("" if locale in UNSPACED else " ").join(words).rstrip("་")


def named(key: str, one: str, many: str) -> Row:
    return (key, one) if one == many else (key, one, many)


def unit_rows(locale: str) -> Iterator[Row]:
    data = Locale.parse(locale)._data  # Babel has no public way to these patterns
    is_native = regex.compile(rf"[{UNIT_SCRIPTS[locale]} ]+").fullmatch
    prefixes = {name: key for _, name, key, _ in rows(unit_symbols.__file__, "unit_prefixes")}
    for name, key in (prefixes | PATTERNS).items():
        (pattern,) = data["compound_unit_patterns"][key]["long"].values()
        if is_native(regex.sub(r"\{\d\}", "", pattern)):
            yield name, pattern
    for unit in dict.fromkeys(row[1] for row in rows(unit_symbols.__file__, "unit_symbols")):
        for key, lengths in data["unit_patterns"].items():
            forms = lengths.get("long", {}) if key.partition("-")[2] == unit else {}
            if forms.get("other", "").startswith("{0}"):
                one, many = (spoken(forms.get(count, forms["other"])[3:], locale) for count in ("one", "other"))
                if is_native(many):
                    yield named(unit, one, many)


def currency_rows(locale: str) -> Iterator[Row]:
    for code in sorted(Locale.parse(locale).currencies.keys() - {"XXX", "XTS"}):
        # Only English changes a name with the count. The counted forms of the others are the less complete.
        counts = (1, 2) if locale == "en" else (None, None)
        one, many = (spoken(numbers.get_currency_name(code, count, locale), locale) for count in counts)
        if one != code:
            yield named(code, one, many)


def currencies_of(region: str, since: date) -> list[str]:
    return numbers.get_territory_currencies(region, since, date.max)


def symbol_rows() -> Iterator[Row]:
    """Codes in use, and signs that mean one currency in every locale."""
    regions = core.get_global("territory_currencies")
    in_use = {code for region in regions for code in currencies_of(region, IN_USE_SINCE)}
    meanings = defaultdict(set, {code: {code} for code in in_use})
    for locale in map(Locale.parse, localedata.locale_identifiers()):
        for code, symbol in locale.currency_symbols.items():
            if code in in_use and SIGN.fullmatch(symbol):
                meanings[unicodedata.normalize("NFKC", symbol)].add(code)
    return ((symbol, *codes) for symbol, codes in sorted(meanings.items()) if len(codes) == 1)


def region_rows() -> Iterator[Row]:
    """The symbols that the locales of each region write for its own currency."""
    local: dict[str, dict[str, str]] = defaultdict(dict)
    for locale in map(Locale.parse, sorted(localedata.locale_identifiers())):
        for code in currencies_of(locale.territory or "ZZ", date.today())[:1]:
            symbol = unicodedata.normalize("NFKC", locale.currency_symbols.get(code, code))
            if sign := regex.search(r"\p{Sc}", symbol):  # HK$ is a bare $ at home
                local[locale.territory][sign[0]] = code
            elif symbol != code and LETTERS.fullmatch(symbol):
                local[locale.territory][symbol] = code
    return ((region, *set(symbols.values()), *sorted(symbols)) for region, symbols in sorted(local.items()))


def main() -> None:
    write(PACKAGE / "rules/data/cldr_symbols.tsv", "A currency's symbol and its ISO 4217 code.", symbol_rows())
    write(PACKAGE / "rules/data/cldr_regions.tsv", "A region, its currency and its symbols for that.", region_rows())
    for folder, locale in LOCALES.items():
        data = PACKAGE / "langs" / folder / "data"
        write(data / "cldr_currencies.tsv", "An ISO 4217 code, its name and any plural.", currency_rows(locale))
        if locale in UNIT_SCRIPTS:
            write(data / "cldr_units.tsv", "A unit, prefix or pattern, its words and any plural.", unit_rows(locale))


if __name__ == "__main__":
    main()
