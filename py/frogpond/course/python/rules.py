"""The course's rules, which are checked by reading the source."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frogpond.course.calls import INTERFACES
from frogpond.course.grading.code import NO_COLLECTIONS, OWN_WORK, Breach
from frogpond.course.grading.results import Failure
from frogpond.course.python.modules import lines_of
from frogpond.errors import printable
from frogpond.words import say

LIBRARIES = ("collections", "queue", "heapq")
COLLECTIONS = ("deque", "LifoQueue", "UserList")
# A record, and names for types: none of them holds anything for the student.
HARMLESS = ("collections.abc", "collections.namedtuple")
BUILT_IN = ("list", "dict", "set", "List", "array")
GROWING_OR_SHRINKING = ("append", "insert", "add", "pop", "popitem", "remove")


class Source(NamedTuple):
    # What it is imported as.
    name: str
    path: str
    text: str
    tree: ast.Module


def breaches(sources: Sequence[Source], stack: str) -> list[Breach]:
    """`stack` is the name of the student's."""
    found, elsewhere, imported = [], [], set[str]()
    for module, node, name in _imports(sources):
        package, _, inner = name.partition(".")
        if package == "frogpond" and inner != "NoTourError":
            borrowed = {inner} & (INTERFACES.keys() - {"SolveFrogField"}) or set(INTERFACES)
            failure = _broken(module, node, say("Classes of your own."))
            found.append(Breach(OWN_WORK, failure, frozenset(borrowed)))
        elif package in LIBRARIES and not name.startswith(HARMLESS):
            failure = _broken(module, node, say("Collections of your own, not the library’s."))
            elsewhere.append(Breach(NO_COLLECTIONS, failure))
            aliases = (one for one in getattr(node, "names", ()) if one.name in COLLECTIONS)
            imported.update(COLLECTIONS, (one.asname or one.name for one in aliases))
    expected = say("A stack of your own: linked nodes, or a plain array and an index.")
    for module, node in _library_stack(sources, stack, imported):
        failure = _broken(module, node, expected)
        found.append(Breach(NO_COLLECTIONS, failure, frozenset({"JumpsStack"})))
    return found + elsewhere


def _nodes(sources: Sequence[Source]) -> Iterator[tuple[Source, ast.AST]]:
    """All that runs on import, which leaves out what is under `if __name__ == "__main__"`."""
    for module in sources:
        for statement in module.tree.body:
            test = ast.walk(statement.test) if isinstance(statement, ast.If) else ()
            if "__name__" not in map(_last_name, test):
                yield from ((module, node) for node in ast.walk(statement))


def _broken(module: Source, node: ast.AST, expected: str) -> Failure:
    line: int = getattr(node, "lineno", 1)
    text = printable(lines_of(module.text)[line - 1])
    return Failure((), expected, text.strip()[:200], module.path, line)


def _imports(sources: Sequence[Source]) -> Iterator[tuple[Source, ast.AST, str]]:
    """The dotted names taken from outside the submission."""
    for module, node in _nodes(sources):
        names = []
        match node:
            case ast.Import():
                for alias in node.names:
                    names += _used_parts(module, alias) or [alias.name]
            case ast.ImportFrom(module=str(source), level=0):
                names = [f"{source}.{alias.name}" for alias in node.names]
            case ast.Call(args=[ast.Constant(value=str(name)), *_]):
                names = [name] if _last_name(node.func) in ("__import__", "import_module") else []
        for name in names:
            if name.partition(".")[0] not in {one.name for one in sources} - {module.name}:
                yield module, node, name


def _used_parts(module: Source, alias: ast.alias) -> list[str]:
    """After `import a`, each a.b that is used. Only the packages of a rule are worth a search."""
    if alias.name not in ("frogpond", *LIBRARIES):
        return []
    return [
        f"{alias.name}.{node.attr}"
        for node in ast.walk(module.tree)
        if isinstance(node, ast.Attribute)
        and _last_name(node.value) == (alias.asname or alias.name)
    ]


def _library_stack(
    sources: Sequence[Source], stack: str, imported: set[str]
) -> Iterator[tuple[Source, ast.AST]]:
    """Where a library's collection does the stack's work. To index or enlarge one is fair."""
    for module, definition in _stack_classes(sources, stack):
        nodes = list(ast.walk(definition))
        if any(_last_name(base) in (*BUILT_IN, *imported) for base in definition.bases):
            yield module, definition
        made = (node for node in nodes if isinstance(node, ast.Call))
        yield from ((module, node) for node in made if _last_name(node.func) in imported)
        held = {name for node in nodes for name in _collections_named(node)}
        yield from ((module, node) for node in nodes if _resized(node) in held)


def _stack_classes(sources: Sequence[Source], stack: str) -> Iterator[tuple[Source, ast.ClassDef]]:
    """The stack, and the classes that it is built of."""
    classes = {n.name: (module, n) for module, n in _nodes(sources) if isinstance(n, ast.ClassDef)}
    waiting = [stack]
    for name in waiting:
        if found := classes.pop(name, None):
            yield found
            waiting += [_last_name(node) for node in ast.walk(found[1])]


def _collections_named(node: ast.AST) -> list[str]:
    match node:
        case ast.Assign(targets=targets, value=value) if _is_collection(value):
            return [_last_name(target) for target in targets]
        case ast.AnnAssign(target=target, value=ast.expr() as value) if _is_collection(value):
            return [_last_name(target)]
    return []


def _is_collection(value: ast.expr) -> bool:
    match value:
        case ast.List() | ast.Dict() | ast.Set() | ast.ListComp():
            return True
        case ast.BinOp(left=left):
            return isinstance(left, ast.List)
        case ast.Call(func=maker, keywords=options):
            return any(_last_name(n) in BUILT_IN for n in (maker, *(o.value for o in options)))
    return False


def _resized(node: ast.AST) -> str | None:
    """The name of the attribute that this adds a jump to, or takes one from."""
    match node:
        case ast.Call(func=ast.Attribute(attr="append"), args=[ast.Constant()]):
            return None
        case ast.Call(func=ast.Attribute(value=ast.Attribute(attr=name), attr=method)):
            return name if method in GROWING_OR_SHRINKING else None
        case ast.Subscript(value=ast.Attribute(attr=name), ctx=ast.Del()):
            return name
        case ast.AugAssign(target=ast.Attribute(attr=name), value=ast.List(elts=[ast.Name()])):
            return name
        case ast.BinOp(left=ast.Attribute(attr=name), right=ast.List(elts=[ast.Name()])):
            return name
    return None


def _last_name(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Subscript(value=ast.Name(id=name)):
            return name
    return ""
