"""What Learn says: a sentence on the present step or line, and advice on what to do next."""

from frogpond.backtrack.snapshot import Snapshot
from frogpond.problems.look import Tries
from frogpond.problems.subject import Subject
from frogpond.ui.status import Offer
from frogpond.ui.trace.line_by_line import Pause
from frogpond.words import counted, phrase, say

PATIENCE_IN_STEPS = 200_000
PRUNED = phrase("pruned")


def narrate(snapshot: Snapshot, subject: Subject, asking: bool) -> str:
    """While an exercise is `asking`, a dead end is for the student to see."""
    step = snapshot.step
    if snapshot.solved:
        return subject.success(snapshot)
    if snapshot.exhausted:
        empty = say("Step {step:,}: the stack is empty.", step=step)
        return f"{empty} {subject.conclusion(snapshot)}"
    if snapshot.ended:
        return say("Step {step:,} is as far as this page goes. Nothing is proved.", step=step)
    if not (attempt := Tries.of(snapshot)):
        return subject.opening()
    entry, reasons = snapshot.popped or snapshot.stack[-1], _refusals(attempt, subject)
    if snapshot.popped:
        message = "Step {step:,}: {reasons}, so pop {cell}."
        reasons.append(say("no way is left"))
    else:
        message = "Step {step:,}: {reasons}, so push {cell}."
        reasons.append(say("{way} is free", way=subject.option(entry.choice)))
    sentence = say(message, step=step, reasons="; ".join(reasons), cell=subject.move(entry.move))
    return f"{sentence} {say('A dead end.')}" if snapshot.dead_end and not asking else sentence


def narrate_line(pause: Pause, subject: Subject) -> str:
    message = "Step {step:,}, line {n} of {lines}."
    where = say(message, step=pause.after.step, n=pause.place + 1, lines=len(pause.whole.ran))
    # The latest action stands until there is another, which leaves time to read it.
    actions = (
        _action(pause._replace(place=place), subject) for place in range(pause.place, -1, -1)
    )
    told = f"{where} {next(filter(None, actions), '')}".strip()
    over = pause.is_last and pause.after.exhausted
    return f"{told} {subject.conclusion(pause.after)}" if over else told


def _action(pause: Pause, subject: Subject) -> str:
    """What the line that has just run did, if it changed anything."""
    place, after, attempt = pause.place, pause.after, pause.attempt
    move = subject.move((after.popped or after.stack[-1]).move)
    if place == pause.stacks_at:
        message = "{move} leaves the stack." if after.popped else "{move} goes on the stack."
        return say(message, move=move)
    if place == pause.marks_at:
        message = "{move} comes off the board." if after.popped else "{move} goes on the board."
        return say(message, move=move)
    if place + 1 in pause.whole.asked:
        return say("The next choice is {way}.", way=subject.option(attempt.held))
    if place in pause.whole.asked and attempt.held is not None:
        return say("Allowed: {way} is free.", way=subject.option(attempt.held))
    if place in pause.whole.asked:
        choice, why = attempt.refused[-1]
        return say("Refused: {way} is {why}.", way=subject.option(choice), why=say(why))
    if pause.is_last and after.solved:
        return say("The problem is solved.")
    return say("Its own choices are listed.") if pause.is_last and not after.popped else ""


def advice(snapshot: Snapshot, subject: Subject) -> tuple[str, Offer | None]:
    """A warning, if the search looks hopeless, and a button."""
    if snapshot.solved and not snapshot.ended:
        return "", Offer(say(subject.wording.next_solution), "travel.next_solution")
    if snapshot.solutions or snapshot.ended:
        return "", None
    best = [*subject.strategies][-1]
    label = say("Switch to {strategy}", strategy=say(subject.strategies[best].title))
    better = None if subject.strategy == best else Offer(label, "set_strategy", best)
    if subject.hopeless:
        return say("On a board this big, plain search can run for ages."), better
    if not snapshot.step:
        return "", Offer(say("New to this? Take a lesson"), "dialog", "lessons")
    if snapshot.step < PATIENCE_IN_STEPS:
        return "", None
    return say("This may run for ages: an early mistake takes a long time to undo."), better


def _refusals(attempt: Tries, subject: Subject) -> list[str]:
    pruned = subject.pruned(attempt)
    choices = {PRUNED: pruned} if pruned else {}
    for choice, why in attempt.refused:
        choices.setdefault(why, []).append(choice)
    one, many = "{ways} is {why}", "{ways} are {why}"
    return [
        counted(len(group), one, many, ways=subject.option(*group), why=say(why))
        for why, group in choices.items()
    ]
