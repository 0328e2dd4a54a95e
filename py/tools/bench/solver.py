"""Verdicts, tours and counts, on CPython and in Pyodide, beside OR-tools CP-SAT."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from tools import in_pyodide
from tools.bench import cp_sat
from tools.bench.figures import percentile, report
from tools.bench.solver_work import Timed, case_sets, measure


def report_verdicts(ours: Sequence[Timed], theirs: Sequence[Timed], held_to_targets: bool) -> None:
    def target(bound: float) -> float | None:
        return bound if held_to_targets else None

    times, peer = ([1000 * seconds for seconds, _ in runs] for runs in (ours, theirs))
    wrong = sum(a != b for (_, a), (_, b) in zip(ours, theirs, strict=True))
    report(f"    verdicts unlike CP-SAT's, of {len(ours)}", wrong, at_most=0)
    report("    median", percentile(times, 0.5), "ms")
    report("    95th percentile", percentile(times, 0.95), "ms", at_most=target(100))
    report("    slowest", max(times), "ms", at_most=target(2000))
    ratio = percentile(peer, 0.5) / percentile(times, 0.5)
    report("    median, times faster than CP-SAT", ratio, at_least=target(5))
    report("    total, times faster than CP-SAT", sum(peer) / sum(times), at_least=target(1))


def run() -> None:
    peers = {name: [cp_sat.verdict(p) for p in cases] for name, cases in case_sets().items()}
    for name, runs in peers.items():
        report(f"CP-SAT's median, {name} cases", 1000 * percentile([s for s, _ in runs], 0.5), "ms")
    peer_tour, _ = cp_sat.verdict(Position(Board(30, 30), (0,)))
    report("CP-SAT's tour of 30×30", peer_tour, "s")
    with tempfile.TemporaryDirectory() as scratch:
        command = in_pyodide.command("/project/py/tools/bench/solver_work.py", [], Path(scratch))
        pyodide = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    for platform, found in (("CPython", measure()), ("Pyodide", pyodide)):
        print(platform)
        for name, runs in found["verdicts"].items():
            print(f"  {name} cases")
            report_verdicts(runs, peers[name], platform == "CPython")
        tour = found["tour"]
        report("  tour of 30×30, times faster than CP-SAT", peer_tour / tour["30"], at_least=100)
        report("  tour of 1000×1000", tour["1000"], "s")
        report("    times that of 316×316", tour["1000"] / tour["316"], at_most=15)
        report("    extra memory", found["extra_mb"], "MB", at_most=64)
        report("  counting 6×6, for every start", found["counting"], "s")
        report(
            "    times faster than enumerating",
            found["enumerating"] / found["counting"],
            at_least=50,
        )
