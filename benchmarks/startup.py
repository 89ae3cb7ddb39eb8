"""A new process, from the import to the first result: the best of five"""

from importlib.util import find_spec

from common import LANGS, command, head, in_new_process, row


def run(_data):
    programs = {lang: f"import tnorm; tnorm.normalize('a 25', {lang!r})" for lang in LANGS}
    programs |= {f"{lang} inverse": f"import tnorm; tnorm.denormalize('a 25', {lang!r})" for lang in LANGS}
    programs["en command"] = command("normalize", "-l", "en", "a 25")
    programs["en formula"] = "import tnorm; tnorm.normalize('x = 2 + y', 'en')"
    programs["yo restore"] = "import tnorm; tnorm.normalize('omo 25', 'yo', restore=True)"
    if find_spec("sudachipy"):
        programs["ja reading"] = "import tnorm; tnorm.normalize('猫が25匹', 'ja', reading=True)"
    for lang in ("ja", "zh", "en") if find_spec("wetext") else ():
        programs[f"wetext {lang}"] = f"import wetext; wetext.Normalizer(lang={lang!r}, operator='tn').normalize('a 25')"
    head("program", "s", "peak MB")
    for name, program in programs.items():
        row(name, *min(in_new_process(program) for _ in range(5)))
