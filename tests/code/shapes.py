"""Backtracking as people write it. Each marks the line that does, and the lines that undo."""

SEARCHES = {
    "answer-after-a-loop-over-gaps": (
        "row",
        """
row = [0, 0, 0, 0]
def fill():
    for at in range(4):
        if not row[at]:
            for n in range(1, 5):
                if n not in row and (at == 0 or abs(n - row[at - 1]) > 1):
                    row[at] = n  # do
                    fill()
                    row[at] = 0  # undo
            return
    print(row)
fill()
""",
    ),
    "flags-beside-an-overwritten-list": (
        "taken",
        """
def place(row):
    if row == 4:
        return True
    for c in range(4):
        if not taken[c] and all(abs(c - at[r]) != row - r for r in range(row)):
            at[row] = c
            taken[c] = True  # do
            if place(row + 1):
                return True
            taken[c] = False  # undo
    return False
at, taken = [-1] * 4, [False] * 4
print(place(0), at)
""",
    ),
    "dictionary": (
        "colours",
        """
EDGES = ["ac", "ae", "af", "bc", "bd", "cd", "cf", "df", "ef"]
def paint(left, colours):
    if not left:
        return dict(colours)
    near = [edge.replace(left[0], "") for edge in EDGES if left[0] in edge]
    for colour in "rgb":
        if all(colours.get(other) != colour for other in near):
            colours[left[0]] = colour  # do
            if done := paint(left[1:], colours):
                return done
            del colours[left[0]]  # undo
print(paint("abcdef", {}))
""",
    ),
    "set-in-a-closure": (
        "seen",
        """
def spells(rows, word):
    seen = set()
    def go(r, c, rest):
        if not rest:
            return True
        if (r, c) in seen or not (0 <= r < 2 and 0 <= c < 3) or rows[r][c] != rest[0]:
            return False
        seen.add((r, c))  # do
        found = any(go(r + a, c + b, rest[1:]) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])
        seen.remove((r, c))  # undo
        return found
    return any(go(r, c, word) for r in range(2) for c in range(3))
print(spells(["aab", "cxx"], "aac"))
""",
    ),
    "growing-list-of-every-answer": (
        "self.chosen",
        """
class Subsets:
    def __init__(self):
        self.chosen, self.kept = [], []
    def extend_by(self, rest):
        self.kept.append(self.chosen[:])
        for at, item in enumerate(rest):
            self.chosen += [item]  # do
            self.extend_by(rest[at + 1:])
            self.chosen.pop()  # undo
search = Subsets()
search.extend_by([4, 5, 6])
print(search.kept)
""",
    ),
    "generator": (
        "path",
        """
def orders(items, path):
    if len(path) == len(items):
        yield "".join(path)
    for item in items:
        if item not in path:
            path.append(item)  # do
            yield from orders(items, path)
            path.pop()  # undo
print(list(orders("abc", [])))
""",
    ),
    "grid-with-helpers-that-prints-in-the-loop": (
        "board",
        """
board = [["."] * 4 for _ in range(4)]
def mark(r, c):
    board[r][c] = "Q"  # do
def safe(r, c):
    return not any(board[i][j] == "Q" and abs(j - c) in (0, r - i)
                   for i in range(r + 1) for j in range(4))
def fill(r):
    for c in range(4):
        if safe(r, c):
            mark(r, c)
            if r == 3:
                print(board)
            else:
                fill(r + 1)
            board[r][c] = "."  # undo
fill(0)
""",
    ),
    "answer-after-the-loop": (
        "row",
        """
row = [0, 0, 0]
def fill():
    for at in range(3):
        if not row[at]:
            for digit in {1, 2, 3}.difference(row):
                row[at] = digit  # do
                fill()
                row[at] = 0  # undo
            return
    print(row)
fill()
""",
    ),
    "grid-that-is-only-shown": (
        "board",
        """
board, kept = [["."] * 3 for _ in range(3)], []
def fill(r, columns):
    if r == 3:
        kept.append(["".join(row) for row in board])
    for c in {0, 1, 2} - columns:
        board[r][c] = "R"  # do
        fill(r + 1, columns | {c})
        board[r][c] = "."  # undo
fill(0, set())
print(kept)
""",
    ),
    "a-count-of-the-answers": (
        "used",
        """
used, count = [False] * 5, 0
def seat(place):
    global count
    if place == 5:
        count += 1
    for guest in range(5):
        if not used[guest] and (guest != place or place < 3):
            used[guest] = True  # do
            seat(place + 1)
            used[guest] = False  # undo
seat(0)
print(count)
""",
    ),
    "loop-with-a-stack-and-flags": (
        "placed",
        """
placed, taken, kept, column = [], [False] * 4, [], 0
while placed or column < 4:
    row = len(placed)
    if row == 4 or column == 4:
        column = placed.pop()
        taken[column] = False  # undo
        column += 1
    elif taken[column] or any(abs(column - c) == row - r for r, c in enumerate(placed)):
        column += 1
    else:
        taken[column] = True  # do
        placed.append(column)
        column = 0
        if len(placed) == 4:
            kept.append(placed[:])
print(kept)
""",
    ),
    "swaps": (
        "items",
        """
def shuffle(items, k):
    if k == len(items):
        print(items)
    for i in range(k, len(items)):
        items[k], items[i] = items[i], items[k]  # do
        shuffle(items, k + 1)
        items[k], items[i] = items[i], items[k]  # undo
shuffle([3, 4, 5, 6], 0)
""",
    ),
    "flag-that-ends-the-search": (
        "row",
        """
row, used, is_done = [0] * 4, set(), False
def fill(at):
    global is_done
    if at == 4:
        is_done = True
        return
    for n in range(1, 5):
        if not is_done and n not in used and (at == 0 or abs(n - row[at - 1]) > 1):
            used.add(n)  # do
            row[at] = n
            fill(at + 1)
            if not is_done:
                used.remove(n)  # undo
                row[at] = 0
fill(0)
print(row)
""",
    ),
    "swaps-that-are-pruned": (
        "seats",
        """
def seat(seats, k):
    if k == len(seats):
        print(seats)
    for i in range(k, len(seats)):
        if all(abs(seats[i] - seats[j]) != k - j for j in range(k)):
            seats[k], seats[i] = seats[i], seats[k]  # do
            seat(seats, k + 1)
            seats[k], seats[i] = seats[i], seats[k]  # undo
seat(list(range(6)), 0)
""",
    ),
}

_WAYS = """
kept, best, seen = [], 99, set()
def go(r, c, way):
    global best
    if (r, c) in seen or not (0 <= r < 3 and 0 <= c < 3):
        return {nothing}
    if r == 2 and c == 0:
        {arrive}
    seen.add((r, c))  # do
    ahead = [go(r + a, c + b, way + [(r, c)]) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]]
    seen.remove((r, c))  # undo
    return {result}
print(go(0, 0, []), kept, best)
"""
SEARCHES |= {
    f"ways-to-one-place-{name}": (
        "seen",
        _WAYS.format(arrive=arrive, nothing=nothing, result=result),
    )
    for name, (arrive, nothing, result) in {
        "kept": ("kept.append(way); return", "", ""),
        "printed": ("print(way); return", "", ""),
        "counted": ("return 1", "0", "sum(ahead)"),
        "weighed": ("best = min(best, len(way)); return", "", ""),
    }.items()
}

NEEDS_NO_UNDO = {
    "flood": """
land = [[1, 1, 0], [1, 1, 0], [0, 0, 1]]
def sink(r, c):
    if not (0 <= r < 3 and 0 <= c < 3 and land[r][c]):
        return False
    land[r][c] = 0
    for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        sink(r + a, c + b)
    return True
print(sum(sink(r, c) for r in range(3) for c in range(3)))
""",
    "memo": """
memo = {}
def ways(r, c):
    if r + c == 0:
        return 1
    if min(r, c) < 0:
        return 0
    if (r, c) not in memo:
        memo[r, c] = ways(r - 1, c) + ways(r, c - 1)
    return memo[r, c]
print(ways(4, 4))
""",
    "one-way-to-a-goal": """
ROADS = {1: [2, 3], 2: [3, 4], 3: [2, 4], 4: []}
def go(town, seen):
    if town == 4:
        print("there")
        return
    seen.add(town)
    for other in ROADS[town]:
        if other not in seen:
            go(other, seen)
go(1, set())
""",
    "repeats-skipped-at-each-level": """
def orders(rest, made):
    if not rest:
        print(made)
    tried = set()
    for at, item in enumerate(rest):
        if item not in tried:
            tried.add(item)
            orders(rest[:at] + rest[at + 1:], made + item)
orders("aab", "")
""",
    "stale-entries-past-the-end": """
def parts(left, k, held, kept):
    if not left:
        kept.append(held[:k])
    for part in range(1, left + 1):
        held[k] = part
        parts(left - part, k + 1, held, kept)
    return kept
print(parts(4, 0, [0] * 4, []))
""",
    "states-seen-once": """
seen, count = set(), 0
def grow(text):
    global count
    if len(text) == 3:
        count += 1
        return
    for longer in (text + "a", "a" + text, text + "b"):
        if longer not in seen:
            seen.add(longer)
            grow(longer)
grow("")
print(count)
""",
    "queens-numbered-a-knight-apart": """
board = [[0] * 5 for _ in range(5)]
for row in range(5):
    board[row][2 * row % 5] = row + 1
""",
    "distances-by-knight": """
far, waiting = [[-1] * 5 for _ in range(5)], [(0, 0)]
far[0][0] = 0
for r, c in waiting:
    for a, b in [(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)]:
        if 0 <= r + a < 5 and 0 <= c + b < 5 and far[r + a][c + b] < 0:
            far[r + a][c + b] = far[r][c] + 1
            waiting.append((r + a, c + b))
""",
}

TOUR = """
HOPS = [(-3, 0), (-2, 2), (0, 3), (2, 2), (3, 0), (2, -2), (0, -3), (-2, -2)]
LOW = {low}
pond = {empty}
def hop(r, c, k):
    {put}
    if k == 25:
        return True
    for r2, c2 in [(r + a, c + b) for a, b in HOPS]:
        if LOW <= min(r2, c2) and max(r2, c2) < LOW + 5 and {free} and hop(r2, c2, k + 1):
            return True
    {undo}
hop(LOW, LOW, 1)
"""
TOURS = {
    name: TOUR.format(low=low, empty=empty, put=put, free=free, undo=f"{undo}  # undo")
    for name, (low, empty, put, free, undo) in {
        "flat": (
            *(0, "[None] * 25", "pond[5 * r + c] = k - 1"),
            *("pond[5 * r2 + c2] is None", "pond[5 * r + c] = None"),
        ),
        "from-1": (
            *(1, "[['.'] * 6 for _ in range(6)]", "pond[r][c] = k"),
            *("pond[r2][c2] == '.'", "pond[r][c] = '.'"),
        ),
        "dictionary": (1, "{}", "pond[r, c] = k", "(r2, c2) not in pond", "pond.pop((r, c))"),
        "path": (0, "[]", "pond.append((r, c))", "(r2, c2) not in pond", "pond.pop()"),
    }.items()
}

UNUSUAL_PYTHON = '''
"""Its docstring."""
from __future__ import annotations
import collections, dataclasses, functools

def noted(value):
    print("evaluated", value)
    return value

@dataclasses.dataclass
class Bag:
    items: list[int]
    table = [n for n in range(3)]
    table[0] = 7
    def pop(self):
        return self.items.pop()
    def fill(self):
        self.__hidden = [0]
        self.__hidden[0] += 2
        self.__hidden += [5]
        return super().__repr__() and self.__hidden

@functools.cache
def fib(n):
    "Its own."
    try:
        return n if n < 2 else fib(n - 1) + fib(n - 2)
    finally:
        order.append(n)

def countdown(n):
    if n:
        sent = yield n
        return sent, (yield from countdown(n - 1))

order, grid, counts = [], [[0, 1], [2, 3]], collections.defaultdict(list)
noted(grid)[noted(0)][noted(-1)] = noted(9)
grid[0][0] = grid[1][0] = 4
grid[1][:], grid[0] = [8, 8, 8], "row"
for grid[1][0] in range(3):
    counts[grid[1][0] % 2].append(10**30)
del grid[1][1:], counts[0]
order.extend(x for x in [1] if (y := x))
order.sort(reverse=True)
queue = collections.deque([1, 2])
queue.append(queue.popleft())
print(__doc__, fib.__doc__, fib(5), order, grid, dict(counts), y, queue, list(countdown(2)))
print(Bag([1, 2]).pop(), Bag([]).fill(), Bag.table, (lambda: {**{1: 2}})())
'''
