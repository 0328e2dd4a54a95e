"""A search for a class's name finds one class."""

import ast
from collections import defaultdict

from frogpond.site.places import PACKAGE


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(str(file.relative_to(PACKAGE)))
    assert "Shell" in homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
