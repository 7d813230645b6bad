"""Each word means one thing, so a search for a class finds one."""

import ast
from collections import Counter
from pathlib import Path

import passado


def test_no_two_classes_have_one_name():
    modules = [ast.parse(path.read_bytes()) for path in Path(passado.__file__).parent.rglob("*.py")]
    names = Counter(it.name for module in modules for it in module.body if isinstance(it, ast.ClassDef))
    assert names["Duel"] == 1
    assert [name for name, count in names.items() if count > 1] == []
