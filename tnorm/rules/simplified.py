"""One spelling for traditional and simplified Chinese, so that two texts can be compared."""

from functools import cache

from tnorm.rules.tables import table


@cache
def character_map(module_file: str, name: str) -> dict[int, str]:
    """For `str.translate`, from a table of characters, each with those that it stands for."""
    return {ord(other): form for form, others in table(module_file, name).items() for other in others}


def simplified(text: str) -> str:
    """Character by character, so the length stays. A few results are wrong as spellings, such as 着名 for 著名.

    >>> simplified("這裡"), simplified("這裏")
    ('这里', '这里')
    """
    return text.translate(character_map(__file__, "simplified"))
