"""Imports a program's own files, rewritten. A submission's are run a statement at a time, so that
a demo among them cannot cost the student the classes."""

import __future__

import ast
import builtins
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any, TypeAlias

from frogpond.course.python.inside.recorder import Hooks
from frogpond.course.python.modules import readable_part

# Runs one statement, keeps to itself whatever goes wrong, and says whether it had to be halted.
Guard: TypeAlias = Callable[[Callable[[], object]], bool]
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


class Loader:
    """A file is known by its last name alone, so that any layout of folders imports."""

    def __init__(self, files: Mapping[str, str], hooks: Hooks) -> None:
        self._files, self._tape, self._hooks = files, hooks.tape, hooks
        self._paths = {_module_name(path): path for path in reversed(list(files))}
        self._guard: Guard | None = None
        self.modules: dict[str, ModuleType] = {}
        self.trees: list[ast.Module] = []
        hooks.tape.names["__import__"] = self._import

    def run_first(self, name: str) -> ModuleType:
        """Runs the first file, whole, as the module of that name."""
        module = self._new_module(name)
        module.__file__ = path = next(iter(self._files))
        exec(self._compiled(self._tree(path).body, path), vars(module))
        return module

    def load_all(self, guard: Guard) -> None:
        self._guard = guard
        for path in self._files:
            self._module(_module_name(path))

    def _new_module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        vars(module)["__builtins__"] = self._tape.names
        return module

    def _module(self, name: str) -> ModuleType:
        if name not in self.modules:
            module = self.modules[name] = self._new_module(f"submitted_{name}")
            if path := self._paths.get(name):
                module.__file__ = path
                if self._guard:
                    self._guard(partial(self._run_guarded, module, path, self._guard))
                else:
                    exec(self._compiled(self._tree(path).body, path), vars(module))
        return self.modules[name]

    def _run_guarded(self, module: ModuleType, path: str, guard: Guard) -> None:
        tree, is_whole = readable_part(self._files[path])
        if not is_whole:
            guard(partial(self._tree, path))
        flags, was_halted = 0, False

        def run(statement: ast.stmt) -> None:
            nonlocal flags
            code = self._compiled([statement], path, flags)
            flags = code.co_flags & __future__.annotations.compiler_flag
            exec(code, vars(module))

        for statement in self._rewritten(tree, path).body:
            if not was_halted or _is_inert(statement):
                was_halted |= guard(partial(run, statement))

    def _tree(self, path: str) -> ast.Module:
        with warnings.catch_warnings(action="ignore"):
            return self._rewritten(ast.parse(self._files[path], path), path)

    def _rewritten(self, tree: ast.Module, path: str) -> ast.Module:
        self.trees.append(tree)
        return self._hooks.rewritten(tree, self._tape.first_places[path])

    def _compiled(self, statements: list[ast.stmt], path: str, flags: int = 0) -> Any:
        with warnings.catch_warnings(action="ignore"):
            return compile(ast.Module(statements, []), path, "exec", flags, dont_inherit=True)

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        parts = name.split(".")
        # A file called random.py that imports random means the library's.
        others = {
            one for one, path in self._paths.items() if path != (globals or {}).get("__file__")
        }
        is_library = parts[0] in sys.stdlib_module_names or parts[0] == "frogpond"
        own = parts[0] in others or not (
            is_library or others.isdisjoint([*parts, *(fromlist or ())])
        )
        if not own and not level:
            return builtins.__import__(name, globals, locals, fromlist or ())
        modules = [self._module(part) for part in parts]
        for parent, part in zip(modules, parts[1:], strict=False):
            vars(parent).setdefault(part, self._module(part))
        for part in fromlist or ():
            if part in self._paths and not hasattr(modules[-1], part):
                setattr(modules[-1], part, self._module(part))
        return modules[-1 if fromlist else 0]


def _module_name(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem == "__init__" and file.parent.name else file.stem


def _is_inert(statement: ast.stmt) -> bool:
    """Whether it is a definition or a constant, rather than more of the demo."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]) if name.isupper():
            return True
    busy = (ast.Call, ast.While)
    return isinstance(statement, DEFINITIONS) or not any(
        isinstance(node, busy) for node in ast.walk(statement)
    )
