"""A line of UTF-8 that was read with the wrong encoding comes out as the original does."""

import pytest
from casefiles import CASES

import tnorm

AS_WINDOWS_1252 = {byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 160)}


@pytest.mark.parametrize("characters", [AS_WINDOWS_1252, {}], ids=["windows-1252", "latin-1"])
@pytest.mark.parametrize("lang", ["yo", "bo", "ug", "zh", "ja"])
def test_misread_line_is_repaired_whole(lang, characters):
    clean = tnorm.Normalizer(lang, "clean")
    lines = [case.spoken for case in CASES if case.settings == (("lang", lang),) and clean(case.spoken) == case.spoken]
    assert len(lines) > 50
    misread = {line: line.encode().decode("latin-1").translate(characters) for line in lines}
    assert [line for line in lines if clean(misread[line]) != line] == []
