"""The tables of words that the verbalizers share."""

from tnorm.rules.tables import table
from tnorm.rules.wording import Wording

PHRASES = table(__file__, "phrases")
WORDING = Wording(PHRASES, table(__file__, "symbols"), table(__file__, "address_signs"), space="", pause="、")
