"""What the status line says of a game, won or not, and the text to share."""

from typing import NamedTuple

from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import Longest
from frogpond.tabs.play.challenge import Challenge
from frogpond.tabs.play.outlook import Outlook
from frogpond.tabs.play.progress import PondResult, Progress
from frogpond.tabs.play.record import BY_HAND, Help, Maker, Record
from frogpond.ui.status import Offer
from frogpond.words import counted, listed, say

# Doubt sets in once this much of the pond is eaten.
SHARE_BEFORE_DOUBT = 0.4

SQUARES = {
    Maker.AUTHOR: "🐸",
    Maker.PLAYER: "🟩",
    Maker.PLAYER_AFTER_UNDO: "🟧",
    Maker.PLAYER_ON_A_HINT: "🟨",
    Maker.SOLVER: "🟦",
    Maker.LINK: "⬜",
}
SQUARES_IN_A_ROW = 10


class Comment(NamedTuple):
    status: str
    offer: Offer | None = None
    # For a screen reader, what others see on the board.
    spoken: str = ""


def comment_on(record: Record, is_teaching: bool, goal: Longest | None) -> Comment:
    position, challenge = record.position, record.challenge
    if record.restarted_at and record.tokens == record.given:
        undone = say("Back to the beginning. Undo brings your game back.")
        return Comment(undone, spoken=_whereabouts(position))
    if position.frog is None:
        going = say("Going for {goal}.", goal=len(goal.path)) if goal else ""
        return Comment(f"{going} {say('Tap any pad to start.')}".strip())
    if goal and len(goal.path) > record.tokens:
        one, many = "Going for {goal}: one pad to go!", "Going for {goal}: {n} pads to go."
        status = counted(len(goal.path) - record.tokens, one, many, goal=len(goal.path))
        offer = Offer(say("Can I still get there?"), "coach.can_win")
        return Comment(status, offer, _whereabouts(position))
    if challenge and (record.tokens == 1 or not challenge.is_scored):
        return Comment(challenge.tip, spoken=_whereabouts(position))
    if is_teaching or record.tokens == 1:
        return Comment(_lesson(position), spoken=_whereabouts(position))
    status = counted(position.pads_left, "One pad to go!", "{n} pads to go.")
    is_in_doubt = position.pads_left > 2 and (
        record.tokens >= SHARE_BEFORE_DOUBT * position.board.pad_count
        or record.tokens < len(record.makers)
    )
    doubt = Offer(say("Can I still win?"), "coach.can_win") if is_in_doubt else None
    return Comment(status, doubt, _whereabouts(position))


def _lesson(position: Position) -> str:
    if len(position.path) == 1:
        return say("Tap a ringed pad to jump there.")
    if len(position.path) == 2:
        return say("One down! An eaten pad is gone for good. Jump again.")
    return say("Now eat them all, and leave no pad stranded.")


def _whereabouts(position: Position) -> str:
    if position.frog is None:
        return ""
    name, jumps = position.board.name, position.legal_jumps()
    where = say("Token {n}: the frog is on {cell}.", n=len(position.path), cell=name(position.frog))
    open_jumps = say("It can jump to {cells}.", cells=listed([name(cell) for cell in jumps]))
    return f"{where} {open_jumps}" if jumps else where


def early_end(record: Record, outlook: Outlook, progress: Progress) -> Comment:
    """How a game that was not won compares. A longest path gets a heading, like a win."""
    position, whole = record.position, outlook.from_the_start
    best = _personal_best(record, progress)
    look_back = Offer(say("Where did it go wrong?"), "coach.where_wrong", primary=True)
    if whole and outlook.has_reached(whole):
        heading, claim = say("The longest path!"), whole.describe(outlook.beginning)
        offer = _onward(None, progress)
    elif outlook.has_reached(outlook.goal):
        heading = say("The best you could still do!")
        message = "After token {token}, at most {n} of the {pads} pads could be eaten."
        pads = position.board.pad_count
        claim, offer = say(message, token=record.went_on_at, n=record.tokens, pads=pads), look_back
    else:
        sentences = (_stuck(position), whole and _compared(record, whole), best)
        return Comment(" ".join(filter(None, sentences)), look_back, _whereabouts(position))
    if not is_own_path(record):
        again = Offer(say("Try it yourself"), "restart", primary=True)
        return Comment(f"{claim} {say('This path gets there, but not by your jumps.')}", again)
    return Comment(f"{heading}\n{claim} {describe_help(record.help)} {best}".strip(), offer)


def is_own_path(record: Record) -> bool:
    played = record.on_the_board
    return played.is_mostly_own and played.makers[-1] in BY_HAND


def _compared(record: Record, whole: Longest) -> str:
    position, board = record.position, record.line.board
    if len(whole.path) < board.pad_count:
        return whole.describe(position.rewound(record.given))
    if not position.pads_left:
        return ""
    return say("Pads eaten: {n} of a possible {pads}.", n=len(position.path), pads=board.pad_count)


def _personal_best(record: Record, progress: Progress) -> str:
    if not (best := progress.personal_best(record)):
        return ""
    helped, alone = "Your best on this board: {n}, with help.", "Your best on this board: {n}."
    return say(helped if any(best.help._replace(undos=0)) else alone, n=best.pads)


def _stuck(position: Position) -> str:
    if not position.pads_left:
        return say(
            "Stuck: every pad is eaten, but the start is not one jump away. Undo to go back."
        )
    one = "Stuck, with one pad left. Undo to try another way."
    return counted(position.pads_left, one, "Stuck, with {n} pads left. Undo to try another way.")


def conclusion(record: Record, progress: Progress) -> Comment:
    """Its first line is the card's heading."""
    challenge = record.challenge
    if not record.is_solved:
        again = Offer(say("Try it yourself"), "restart", primary=True)
        return Comment(f"{say('Every pad is eaten.')}\n{_not_yours(record)}", again)
    heading, summary = say("You won!"), describe_help(record.help)
    if challenge and challenge.is_scored:
        heading = say("Solved!") + ("" if any(record.help) else " ★")
    if challenge and challenge.day and progress.left_out_of_streak(challenge.day):
        late = "Only a pond solved on its own day joins the streak."
        helped = "To join the streak, most of the jumps must be yours."
        summary += " " + say(late if record.is_mostly_own else helped)
    elif challenge and challenge.day and progress.is_early(challenge.day):
        summary += " " + say("It joins the streak tomorrow.")
    return Comment(f"{heading}\n{summary}", _onward(challenge, progress))


def already_solved(result: PondResult) -> Comment:
    """For a daily pond whose game is no longer on the shelf."""
    return Comment(say("You have solved this pond. {summary}", summary=describe_help(result.help)))


def describe_result(result: PondResult) -> str:
    timed = say("Solved in {time}.", time=clock_time(result.seconds))
    return f"{timed if result.seconds else say('Solved!')} {describe_help(result.help)}"


def describe_help(help: Help) -> str:
    parts = [
        help.link and counted(help.link, "1 jump from a link", "{n} jumps from a link"),
        help.solver and counted(help.solver, "1 jump by the solver", "{n} jumps by the solver"),
        help.hints and counted(help.hints, "1 hint", "{n} hints"),
        help.checks and counted(help.checks, "1 check", "{n} checks"),
        help.undos and counted(help.undos, "1 undo", "{n} undos"),
    ]
    counts = ", ".join(part for part in parts if part)
    sentences = [counts and f"{counts}.", say("Watched the solver.") if help.watched else ""]
    return " ".join(filter(None, sentences)) or say("No hints, no undos.")


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(max(1, round(seconds)), 60)
    return f"{minutes}:{rest:02}"


def share_text(challenge: Challenge, result: PondResult, makers: str, streak: int) -> str:
    """Says how it went, jump by jump, and nothing of where the jumps go."""
    squares = [SQUARES[Maker(maker)] for maker in makers]
    rows = [squares[n : n + SQUARES_IN_A_ROW] for n in range(0, len(squares), SQUARES_IN_A_ROW)]
    figures = [
        f"⏱️ {clock_time(result.seconds)}" if result.seconds else "",
        "🔥 " + counted(streak, "1 day", "{n} days in a row") if streak else "",
    ]
    lines = [
        f"Frog Pond · {challenge.title}",
        *map("".join, rows),
        ("⭐ " if result.is_perfect else "") + describe_help(result.help),
        " · ".join(filter(None, figures)),
    ]
    return "\n".join(filter(None, lines))


def _not_yours(record: Record) -> str:
    if record.makers[-1] == Maker.SOLVER:
        one, many = (
            "The solver finished it, with a single jump.",
            "The solver finished it, with {n} jumps.",
        )
        return counted(record.made_by(Maker.SOLVER), one, many)
    if (made := record.made_by(Maker.SOLVER)) > record.made_by(Maker.LINK):
        return _mostly_the_solvers(made)
    one = "A jump came from a link, so this is not your win."
    many = "{n} jumps came from a link, so this is not your win."
    if borrowed := record.made_by(Maker.LINK):
        return counted(borrowed, one, many)
    return say("This pond has only one pad, so there is no jump to make.")


def _mostly_the_solvers(jumps: int) -> str:
    one = "The solver made a jump, so this is not your win."
    many = "The solver made {n} of the jumps, so this is not your win."
    return counted(jumps, one, many)


def _onward(challenge: Challenge | None, progress: Progress) -> Offer:
    if challenge and challenge.day and (waiting := progress.waiting_daily()):
        return Offer(say("Today’s pond"), "puzzles.open", waiting.key, primary=True)
    if following := (challenge and challenge.following()) or progress.next_puzzle():
        label = say("Next: {title}", title=following.title)
        return Offer(label, "puzzles.open", following.key, primary=True)
    return Offer(say("More puzzles"), "dialog", "puzzles", primary=True)
