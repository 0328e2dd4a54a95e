"""Rewrites a program so that it reports what it does. Its meaning and its lines stay as they are.

    for … in …:       each round, and each call, first counts a unit of work
    grid[r][c] = v    __store_7__(v, grid[r], c, grid), which is a writer of its own
    path.append(v)    __append_8__(path, v)
    path.sort()       __method__(path, "sort", site)
    def search(…):    if it is recursive, __call__ comes first and __return__ last
    if row == n: …    if it hands on an answer, __found__ comes first

The names are methods of the hooks. Their underscores keep a class from mangling them.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeGuard, TypeVar

Loop = TypeVar("Loop", ast.For, ast.While)

CHANGING_METHODS = frozenset(
    {"append", "pop", "add", "remove", "discard", "insert", "extend", "clear", "update"}
    | {"appendleft", "popleft", "popitem", "setdefault", "sort", "reverse"}
)
# Those that get a writer, when they have so many arguments.
COMMON_METHODS = {"append": 1, "pop": 0, "add": 1, "remove": 1, "discard": 1}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
NEW_CONTAINERS = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp, ast.Call)
READS_A_TOKEN = ("read_token", "readToken")


# Where a container is written:
# - the place, or 0 in a field's own setter, where the line that called it says more;
# - the variable's text, or nothing for a part of one, as in `rows[r].add(digit)`;
# - its text if an experiment may roll it back, which scratch, a tally and an answer may not be.
Site: TypeAlias = tuple[int, str, str]
# Makes a writer for that method there, and gives its name.
NameAWriter: TypeAlias = Callable[[str, Site], str]


def rewritten(
    tree: ast.Module, first_place: int, reports: frozenset[str], writer: NameAWriter
) -> ast.Module:
    """Work is always counted. What else it `reports` is any of "calls", "writes" and "rounds"."""
    recursive = _recursive_functions(tree) if "calls" in reports else {}
    rewriter = _WriteRewriter if "writes" in reports else _Rewriter
    rewriter(recursive, first_place, "rounds" in reports, writer).visit(tree)
    return ast.fix_missing_locations(tree)


def _within(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """All that belongs to the same function."""
    waiting = list(nodes)
    for node in waiting:
        if not isinstance(node, SCOPES):
            yield node
            waiting += ast.iter_child_nodes(node)


def _outside_loops(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield statement
        if isinstance(statement, ast.If):
            yield from _outside_loops(statement.body + statement.orelse)


def _recursive_functions(tree: ast.Module) -> dict[ast.AST, set[str]]:
    """Each function that leads back to itself, with the names through which it does."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls = {function: set(_called(function.body, function)) for function in functions}
    by_name: dict[str, set[str]] = {}
    for function, called in calls.items():
        by_name.setdefault(function.name, set()).update(called)

    def leads_to(goal: str, name: str) -> bool:
        reached = [name]
        for one in reached:
            reached += by_name.get(one, set()).difference(reached)
        return goal in reached

    ways = {f: {name for name in calls[f] if leads_to(f.name, name)} for f in functions}
    return {function: names for function, names in ways.items() if names}


def _called(nodes: Iterable[ast.AST], caller: ast.FunctionDef) -> Iterator[str]:
    """A method `pop` that calls `self.items.pop` is no recursion, but `child.solve()` may be."""
    for node in _within(nodes):
        match node:
            case ast.Call(func=ast.Name(id=name)):
                yield name
            case ast.Call(func=ast.Attribute(value=ast.Name() | ast.Call() as owner, attr=name)):
                is_own = isinstance(owner, ast.Name) and owner.id in ("self", "cls")
                if is_own or not (name in CHANGING_METHODS or name.startswith("__")):
                    yield name if is_own or len(caller.body) > 1 else ""


def _is_variable(node: ast.expr) -> bool:
    """Such as `grid` or `self.cells`, which can be read twice."""
    return _is_variable(node.value) if isinstance(node, ast.Attribute) else type(node) is ast.Name


def _root(node: ast.expr) -> ast.expr:
    return _root(node.value) if isinstance(node, ast.Subscript) else node


def _hands_on(statement: ast.stmt) -> bool:
    """Whether it does something with an answer, rather than only turn back."""
    match statement:
        case ast.Return(value=ast.Constant(value=value)):
            return bool(value)
        case ast.Return(value=ast.Tuple(elts=[ast.Constant(value=False | None), *_])):
            return False
        case ast.Return(value=None | ast.List(elts=[]) | ast.UnaryOp()):
            return False
        case ast.Assign(targets=[ast.Subscript()], value=ast.Constant() | ast.UnaryOp()):
            return False
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr="pop" | "remove" | "discard"))):
            return False
    return not isinstance(statement, ast.Continue | ast.Break | ast.Pass | ast.If | ast.Global)


def _tail_answer(function: ast.FunctionDef, ways: frozenset[str]) -> list[ast.stmt]:
    """What follows a loop that looks for a gap, and returns from any that it finds."""
    for index, loop in reversed(list(enumerate(function.body))):
        if not ways.isdisjoint(_called([loop], function)):
            returns = [part for part in _within([loop]) if isinstance(part, ast.Return)]
            gives_up = isinstance(loop, ast.For) and not all(map(_hands_on, returns))
            return function.body[index + 1 :] if gives_up else []
    return []


def _hook(name: str, *arguments: Any) -> ast.Call:
    given = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    return ast.Call(_name(f"__{name}__"), given, [])


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _let(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def _tick() -> ast.expr:
    """Always true. The counter runs in C, and calls on the recorder only when it comes to 0."""
    return ast.BoolOp(ast.Or(), [_hook("next", _name("__ticks__")), _hook("beat")])


def _at(origin: ast.AST, *statements: ast.stmt) -> list[ast.stmt]:
    return [ast.copy_location(statement, origin) for statement in statements]


class _Function(NamedTuple):
    """The function that is being rewritten."""

    node: ast.FunctionDef | None = None
    recurses_by: frozenset[str] = frozenset()
    # The containers that it makes for itself.
    scratch: frozenset[str] = frozenset()
    is_setter: bool = False
    # If it is recursive: its statements that are in no loop.
    outside_loops: frozenset[ast.AST] = frozenset()


class _Rewriter(ast.NodeTransformer):
    """Counts work, and reports what the `recursive` functions do."""

    def __init__(
        self,
        recursive: dict[ast.AST, set[str]],
        first: int,
        marks_rounds: bool,
        writer: NameAWriter,
    ) -> None:
        self._recursive, self._first_place, self._marks_rounds = recursive, first, marks_rounds
        self._writer = writer
        self._function = _Function()
        self._setters: set[ast.AST] = set()
        self._in_an_answer = False

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        methods = [part for part in node.body if isinstance(part, ast.FunctionDef)]
        if any(method.name in READS_A_TOKEN for method in methods):
            self._setters.update(method for method in methods if method not in self._recursive)
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self._in(_Function(), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        scratch = frozenset(
            target.id
            for part in _within(node.body)
            if isinstance(part, ast.Assign) and isinstance(part.value, NEW_CONTAINERS)
            for target in part.targets
            if isinstance(target, ast.Name)
        )
        ways = frozenset(self._recursive.get(node, ()))
        outside = frozenset(_outside_loops(node.body) if ways else ())
        function = _Function(node, ways, scratch, node in self._setters, outside)
        loops = [part for part in _within(node.body) if isinstance(part, ast.For | ast.While)]
        has_rounds = not ways.isdisjoint(_called(loops, node))
        if ways and (tail := _tail_answer(node, ways)):
            node.body[-len(tail) :] = _at(tail[0], ast.If(ast.Constant(True), tail, []))
            function = function._replace(outside_loops=outside | {node.body[-1]})
        self._in(function, node)
        docstring = node.body[: ast.get_docstring(node) is not None]
        body = [*_at(node, ast.Expr(_tick())), *node.body[len(docstring) :]]
        node.body = docstring + (self._reported(node, body, has_rounds) if ways else body)
        return node

    def _in(self, function: _Function, node: ast.AST) -> ast.AST:
        outer, self._function = self._function, function
        self.generic_visit(node)
        self._function = outer
        return node

    def _reported(
        self, node: ast.FunctionDef, body: list[ast.stmt], rounds: bool
    ) -> list[ast.stmt]:
        last = node.body[-1]
        falls_off = self._returning(node.end_lineno or last.lineno, ast.Constant(None))
        leave = ast.Expr(_hook("return", _name("__place__"), _name("__result__"), rounds))
        return _at(
            node,
            _let("__place__", _hook("call", self._first_place + node.lineno, node.name)),
            _let("__result__", ast.Constant(None)),
            ast.Try([*body, *_at(last, *falls_off)], [], [], _at(last, leave)),
        )

    def _returning(self, line: int, value: ast.expr) -> list[ast.stmt]:
        """`__place__` stays 0 in a call that an exception ends."""
        return [
            _let("__result__", value),
            _let("__place__", ast.Constant(self._first_place + line)),
        ]

    def visit_Return(self, node: ast.Return) -> Any:
        self.generic_visit(node)
        if not self._function.recurses_by:
            return node
        noted = self._returning(node.lineno, node.value or ast.Constant(None))
        return _at(node, *noted, ast.Return(_name("__result__")))

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_tick(), node.body])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _tick())
        return node

    def _visit_loop(self, node: Loop) -> Loop:
        is_marked = self._marks_rounds and self._recurses(node.body)
        self.generic_visit(node)
        node.body[:0] = _at(node, ast.Expr(_tick()))
        if is_marked:
            node.body[:0] = _at(node, ast.Expr(_hook("round", node.lineno, True)))
            node.orelse[:0] = _at(node, ast.Expr(_hook("round", node.lineno, False)))
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        return self._visit_loop(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        return self._visit_loop(node)

    def _recurses(self, nodes: Iterable[ast.AST]) -> bool:
        node, ways, *_ = self._function
        return node is not None and not ways.isdisjoint(_called(nodes, node))

    def visit_If(self, node: ast.If) -> ast.AST:
        """A base case goes no deeper. Within a loop, it is what is done instead of going deeper."""
        is_a_fork = self._recurses([node]) or node in self._function.outside_loops
        if self._in_an_answer or not is_a_fork or self._recurses([node.test]):
            return self.generic_visit(node)
        node.test = self.visit(node.test)
        node.body, node.orelse = self._branch(node.body), self._branch(node.orelse)
        return node

    def _branch(self, body: list[ast.stmt]) -> list[ast.stmt]:
        is_answer = any(map(_hands_on, body)) and not self._recurses(body)
        found = self._found(body) if is_answer else []
        outer, self._in_an_answer = self._in_an_answer, is_answer
        block = ast.Module(body, [])
        self.generic_visit(block)
        self._in_an_answer = outer
        return found + block.body

    def _found(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """With the variables that make up the answer: those read, and not those added to."""
        # To return a list itself is to hand on whatever it comes to hold later.
        lent = [one.value for one in body if isinstance(one, ast.Return) and one.value]
        nodes = [part for part in _within(body) if part not in lent]
        owners = {part.value for part in nodes if isinstance(part, ast.Attribute)}
        called = [part.func for part in nodes if isinstance(part, ast.Call)]
        methods = [one for one in called if isinstance(one, ast.Attribute)]
        read = {
            ast.unparse(part)
            for part in nodes
            if isinstance(part, ast.Name | ast.Attribute) and _is_variable(part)
            if isinstance(part.ctx, ast.Load) and part not in owners and part not in called
        } | {ast.unparse(one.value) for one in methods if one.attr == "copy"}
        place = self._first_place + body[0].lineno
        return _at(body[0], ast.Expr(_hook("found", place, tuple(sorted(read)))))

    def visit_Expr(self, node: ast.Expr) -> Any:
        """A search for subsets has no base case: it keeps a copy of every state."""
        function = self._function.node
        if self._function.recurses_by and function and node in function.body:
            match node.value:
                case ast.Call(func=ast.Attribute(attr="append"), args=[kept]) | ast.Yield(kept):
                    if _is_a_copy(kept):
                        self._in_an_answer = True
                        statements = [*self._found([node]), self.generic_visit(node)]
                        self._in_an_answer = False
                        return statements
        return self.generic_visit(node)


class _WriteRewriter(_Rewriter):
    """Reports writes too. These have quicker ways than `visit_Subscript`, which does for any."""

    def visit_Assign(self, node: ast.Assign) -> Any:
        match node.targets:
            case [written] if _is_one_item(written):
                return _at(node, self._store(self.visit(node.value), written))
            case [ast.Tuple(elts=targets)] if self._function.node and all(
                map(_is_one_item, targets)
            ):
                names = [f"__value_{n}__" for n in range(len(targets))]
                held = ast.Tuple([ast.Name(name, ast.Store()) for name in names], ast.Store())
                stores = map(self._store, map(_name, names), targets)
                return _at(node, ast.Assign([held], self.visit(node.value)), *stores)
        return self.generic_visit(node)

    def _store(self, value: ast.expr, written: ast.expr) -> ast.stmt:
        assert isinstance(written, ast.Subscript)
        root, site = self._where(written)
        target, key = self.visit(written.value), self.visit(written.slice)
        return ast.Expr(_hook(self._writer("store", site), value, target, key, root))

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        if self._function.node and _is_one_item(written := node.target):
            root, site = self._where(written)
            target, key, value = map(_name, ("__target__", "__key__", "__value__"))
            return _at(
                node,
                _let("__target__", self.visit(written.value)),
                _let("__key__", self.visit(written.slice)),
                _let("__value__", ast.Subscript(target, key, ast.Load())),
                ast.AugAssign(ast.Name("__value__", ast.Store()), node.op, self.visit(node.value)),
                ast.Expr(_hook(self._writer("store", site), value, target, key, root)),
            )
        self.generic_visit(node)
        # `path += [cell]` changes a list in place.
        if _is_variable(node.target) and isinstance(node.value, ast.List | ast.Set):
            variable = ast.parse(ast.unparse(node.target), mode="eval").body
            for part in ast.walk(variable):
                ast.copy_location(part, node)
            site = self._site(node, variable, is_whole=True)
            before, after = (_hook(name, variable, site) for name in ("before", "after"))
            return _at(node, ast.Expr(before), node, ast.Expr(after))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        where = self._where(node)
        self.generic_visit(node)
        node.value = _hook("items", node.value, *where)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node.func:
            case ast.Attribute(value=owner, attr=method) if method in CHANGING_METHODS:
                site = self._site(node, _root(owner), is_whole=_is_variable(owner))
                self.generic_visit(node)
                owner, given = node.func.value, node.args
                if node.keywords:
                    return node
                is_counted = not any(isinstance(one, ast.Starred) for one in given)
                if is_counted and COMMON_METHODS.get(method) == len(given):
                    return ast.copy_location(_hook(self._writer(method, site), owner, *given), node)
                return ast.copy_location(_hook("method", owner, method, site, *given), node)
        return self.generic_visit(node)

    def _where(self, written: ast.Subscript) -> tuple[ast.expr, Site]:
        root = _root(written)
        is_a_tally = written.value is root and isinstance(written.slice, ast.Constant)
        place, name, state = self._site(written, root, is_whole=True)
        return root if name else ast.Constant(None), (place, name, "" if is_a_tally else state)

    def _site(self, node: ast.expr | ast.stmt, root: ast.expr, is_whole: bool) -> Site:
        name = ast.unparse(root) if _is_variable(root) else ""
        is_state = not (self._in_an_answer or name in self._function.scratch)
        place = 0 if self._function.is_setter else self._first_place + node.lineno
        return place, name if is_whole else "", name if is_state else ""


def _is_one_item(node: ast.expr) -> TypeGuard[ast.Subscript]:
    return isinstance(node, ast.Subscript) and not any(
        isinstance(part, ast.Slice | ast.Starred) for part in ast.walk(node.slice)
    )


def _is_a_copy(node: ast.expr | None) -> bool:
    match node:
        case ast.Subscript(slice=ast.Slice()) | ast.Call(func=ast.Attribute(attr="copy")):
            return True
        case ast.Call(func=ast.Name(id="list" | "tuple"), args=[ast.Name() | ast.Attribute()]):
            return True
    return False
