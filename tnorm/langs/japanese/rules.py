"""The Japanese rules, in the order in which they are tried."""

from tnorm.langs.japanese.numbers import say_number
from tnorm.rules.amounts import Notation

RULES = (Notation().number().rule(lambda hit: say_number(hit.value), {"25.3度": "二十五点三度"}),)
