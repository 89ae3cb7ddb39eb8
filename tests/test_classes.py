import re

import pytest
import regex

from tnorm.rules.classes import ranges_of

PLANE = "".join(map(chr, range(0x10000)))


@pytest.mark.parametrize(
    "characters",
    [
        r"[-a-f\]\\^]",
        r"[^\d.]",
        r"[\x00-\x1f\uffff😀]",
        r"[\t-\r\101-\103\pN]",
        r"[\N{ZERO WIDTH SPACE}-\N{ZERO WIDTH JOINER}\U00000f40]",
        r"[[\p{L}²]--[\p{Latin}α-γ]]",
        r"[[a-m]~~[h-z]]",
        r"[[:punct:]&&\P{Po}]",
    ],
)
def test_a_class_is_spelled_out_with_the_same_members(characters):
    assert re.findall(f"[{ranges_of(characters)}]", PLANE) == regex.findall(characters, PLANE, regex.V1)
