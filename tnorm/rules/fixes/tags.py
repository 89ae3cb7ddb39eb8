"""Control tags, which a voice or a transcript gives a meaning that is not ours to read."""

from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.types import Fix
from tnorm.rules.unicode import is_spaced_alnum

TAG = (
    r"\[[A-Za-z][A-Za-z0-9_+-]{1,40}+(?: ?[:=] ?[A-Za-z0-9_.+-]{1,40}+)?\](?!\([^\s()]{0,200}[./#]\S{0,2000}\))"
    r"|\[[a-z]{2,20}+(?: [a-z]{2,20}+){1,2}\](?!\()"
    r"|<\|[A-Za-z0-9_.:+-]{1,60}+\|>"
    r"""|</?[A-Za-z][A-Za-z0-9_:-]{0,40}+(?: [A-Za-z:-]{1,40}+=(?:"[^"<>]{0,200}+"|'[^'<>]{0,200}+')){0,8}+ ?/?>"""
)
"""`[laughter]`, `[clears throat]`, `[dur:200]`, `<|end|>`, `<unk>` and `<break time="1s"/>`, but no link."""
TAG_TRIGGERS = r"[\[<](?=[A-Za-z|/])"

DROP_TAGS = dropping("tag", TAG, TAG_TRIGGERS, apart=is_spaced_alnum)

# Once real tags are masked, any other came of our own work: a voice would take "[twelve]" for a tag.
FALSE_TAG = Fix("brackets", TAG, lambda match: f"({match[0][1:-1]})", triggers=TAG_TRIGGERS)
