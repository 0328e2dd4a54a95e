"""One sentence on the present step of a search."""

from frogpond.frog.pieces import Piece
from frogpond.frog.replay import Outcome, StepReport
from frogpond.frog.timeline import MAX_STEPS, Timeline
from frogpond.words import counted, listed, say

STRATEGY_NAMES = {
    "plain": "Plain",
    "pruning": "Dead-end pruning",
    "warnsdorff": "Warnsdorff",
    "warnsdorff-pruning": "Warnsdorff with pruning",
}
OUTCOMES = {
    Outcome.PRUNED: "pruned",
    Outcome.OFF_THE_FIELD: "off the field",
    Outcome.HOLE: "a hole",
    Outcome.EATEN: "already eaten",
    Outcome.PUSHED: "free",
}


def narrate(timeline: Timeline, report: StepReport | None) -> str:
    search, step = timeline.search, timeline.step
    if search.solved:
        one = "Step {step:,}: every pad is eaten. That is a tour!"
        return counted(
            timeline.now.tours, one, "Step {step:,}: that is tour number {n:,}.", step=step
        )
    if search.exhausted:
        return _ending(timeline)
    if step == MAX_STEPS:
        return say("Step {step:,} is as far as this page goes. Nothing is proved.", step=step)
    if report is None:
        message = "Step 0: the frog is on {cell}, the only entry on the stack."
        return say(message, cell=search.board.name(search.start.path[-1]))
    sentence = _push(timeline, report) if report.pushed is not None else _pop(timeline, report)
    return f"{sentence} {say('A dead end.')}" if timeline.at_dead_end else sentence


def _push(timeline: Timeline, report: StepReport) -> str:
    board = timeline.search.board
    assert report.pushed is not None
    *refused, (way, _) = report.tries
    free = say("{way} is free", way=board.piece.heading(way))
    return say(
        "Step {step:,}: {reasons}, so push {cell}.",
        step=timeline.step,
        reasons="; ".join([*_refusals(board.piece, refused), free]),
        cell=board.name(report.pushed),
    )


def _pop(timeline: Timeline, report: StepReport) -> str:
    board = timeline.search.board
    return say(
        "Step {step:,}: {reasons}, so pop {cell}.",
        step=timeline.step,
        reasons="; ".join([*_refusals(board.piece, list(report.tries)), say("no way is left")]),
        cell=board.name(report.origin),
    )


def _refusals(piece: Piece, tries: list[tuple[int, Outcome]]) -> list[str]:
    ways: dict[Outcome, list[str]] = {}
    for way, outcome in tries:
        ways.setdefault(outcome, []).append(piece.heading(way))
    one, many = "{ways} is {why}", "{ways} are {why}"
    return [
        counted(len(names), one, many, ways=listed(names), why=say(OUTCOMES[outcome]))
        for outcome, names in ways.items()
    ]


def _ending(timeline: Timeline) -> str:
    search = timeline.search
    opening = say("Step {step:,}: the stack is empty.", step=timeline.step)
    if tours := timeline.now.tours:
        one = "Every path was tried, and there is exactly one tour from here."
        many = "Every path was tried, and there are exactly {n:,} tours from here."
        return f"{opening} {counted(tours, one, many)}"
    message = (
        "Every path was tried or ruled out, which proves there is no tour from {cell}."
        " The board shows the longest path found: {tokens} of {pads} pads."
    )
    cell, tokens = search.board.name(search.start.path[-1]), timeline.deepest.tokens
    return f"{opening} {say(message, cell=cell, tokens=tokens, pads=search.board.pad_count)}"
