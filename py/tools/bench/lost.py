"""The slowest verdicts on lost 10×10 games, beside OR-tools CP-SAT.

Few games are lost for no short reason. Recorded ones are varied to get more.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from frogpond.frog.boards.position import Position
from frogpond.frog.solving.prover import Prover
from frogpond.frog.solving.reasons import visible_reason
from tests.cases import lost_games
from tools.bench import cp_sat
from tools.bench.figures import percentile, report
from tools.bench.solver_work import verdict_of

GAMES = 3000
TOKENS = range(30, 51)
# CP-SAT gets only those that are slowest for us, so its slowest can only be understated.
COMPARED = 150


def varied(game: Position, luck: Random) -> Position:
    """With a few jumps at one end played differently."""
    way = luck.choice((1, -1))
    other = Position(game.board, game.path[::way][: -luck.randint(1, 3)])
    for _ in range(luck.randint(1, 4)):
        if jumps := other.legal_jumps():
            other = other.jump(luck.choice(jumps))
    return Position(game.board, other.path[::way])


def has_no_short_reason(game: Position) -> bool:
    return not (visible_reason(game) or Prover(game, Random(0)).first_look())


def timed_lost_games() -> Iterator[tuple[float, Position]]:
    luck, seen = Random(0), set()
    for family in cycle([game] for game in lost_games()):
        game = family[0] if family[0] not in seen else varied(luck.choice(family), luck)
        if game not in seen and len(game.path) in TOKENS and has_no_short_reason(game):
            seen.add(game)
            seconds, answer = verdict_of(game)
            if answer != "solvable":
                family.append(game)
                yield seconds, game


def run() -> None:
    games = sorted(islice(timed_lost_games(), GAMES), key=lambda timed: timed[0])
    ours = [1000 * seconds for seconds, _ in games]
    peer = [cp_sat.verdict(game) for _, game in games[-COMPARED:]]
    unlike = sum(answer != "impossible" for _, answer in peer)
    report(f"Verdicts unlike CP-SAT's, of our {COMPARED} slowest", unlike, at_most=0)
    report(f"Median, of {len(ours):,} lost games", percentile(ours, 0.5), "ms")
    report("99th percentile", percentile(ours, 0.99), "ms")
    report("Slowest", ours[-1], "ms")
    report("CP-SAT's slowest", peer_slowest := 1000 * max(seconds for seconds, _ in peer), "ms")
    report("Our slowest, over CP-SAT's", ours[-1] / peer_slowest, at_most=2)
