"""Verdicts for seeded pieces on ponds up to 12×12, open and closed, beside OR-tools CP-SAT.

`python -m tools.bench.pieces` prints CP-SAT's answers, which the tests keep as seeded-pieces.json.
"""

import json

from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import short_reason
from tests.cases import other_piece_case
from tools.bench import cp_sat
from tools.bench.figures import percentile, report
from tools.bench.solver_work import Timed, verdict_of

# CP-SAT leaves a few undecided, and must decide a thousand.
SEEDS = 1060
PEER_SECONDS = 3
# CP-SAT can take minutes to see that a pond is in two parts. Waiting would only flatter us.
BRIEF_SECONDS = 0.05
SEEDS_FOR_LONGEST_PATHS = 220


def peer_verdict(position: Position) -> Timed:
    return cp_sat.verdict(position, BRIEF_SECONDS if short_reason(position) else PEER_SECONDS)


def run() -> None:
    cases = [other_piece_case(seed) for seed in range(SEEDS)]
    ours = [verdict_of(position) for position in cases]
    theirs = [peer_verdict(position) for position in cases]
    decided = [(a, b) for a, b in zip(ours, theirs, strict=True) if b[1] != "undecided"]
    report(f"Decided by CP-SAT, of {SEEDS:,}", len(decided), at_least=1000)
    report("  verdicts unlike its own", sum(a[1] != b[1] for a, b in decided), at_most=0)
    times, peer = ([1000 * pair[side][0] for pair in decided] for side in (0, 1))
    report("  median", percentile(times, 0.5), "ms")
    report("  slowest", max(times), "ms", at_most=1000 * PEER_SECONDS)
    ratio = percentile(peer, 0.5) / percentile(times, 0.5)
    report("  median, times faster than CP-SAT", ratio, at_least=1)
    report("  total, times faster than CP-SAT", sum(peer) / sum(times), at_least=1)
    report("Undecided by us", sum(answer == "undecided" for _, answer in ours))


def record() -> str:
    """A verdict is its first letter. Longest paths are for the first ponds that have no tour."""
    cases = [other_piece_case(seed) for seed in range(SEEDS)]
    verdicts = "".join(peer_verdict(position)[1][0] for position in cases)
    lost = [seed for seed in range(SEEDS_FOR_LONGEST_PATHS) if verdicts[seed] != "s"]
    most = {seed: cp_sat.most_tokens(cases[seed], BRIEF_SECONDS)[1] for seed in lost}
    proved = {seed: tokens for seed, tokens in most.items() if tokens is not None}
    return json.dumps({"verdicts": verdicts, "longest": proved})


if __name__ == "__main__":
    print(record())
