"""What a fair score lets pass in Chinese: traditional against simplified characters, and sounds of hesitation."""

import re

from tnorm.rules.simplified import simplified
from tnorm.rules.tables import word_lists
from tnorm.rules.variants import Variants

_FILLERS = re.compile("嗯|呃(?!逆)")

VARIANTS = Variants(lambda text: _FILLERS.sub("", simplified(text)))
PHRASES = word_lists(__file__, "same_phrases")
