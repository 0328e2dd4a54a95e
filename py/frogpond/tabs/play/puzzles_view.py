"""The book of puzzles, chapter by chapter, and the daily pond's calendar."""

import math
from datetime import date, timedelta
from functools import cache
from itertools import groupby

from frogpond.tabs.play.challenge import FIRST_JUMPS, PUZZLES, Challenge
from frogpond.tabs.play.commentary import clock_time, describe_result
from frogpond.tabs.play.mode import PlayMode
from frogpond.tabs.play.progress import PondResult
from frogpond.ui.shelf.sketch import pond_sketch, sketch_picture
from frogpond.ui.widgets import Node, Widgets, children, enabled, node, picture, text
from frogpond.words import counted, say, say_date, say_month, weekdays


def puzzles_widgets(play: PlayMode) -> Widgets:
    results, next_up = play.progress.results(), play.progress.next_puzzle()
    sections = []
    for name, group in groupby(PUZZLES, lambda puzzle: puzzle.chapter):
        puzzles = list(group)
        tally = f"{sum(puzzle.key in results for puzzle in puzzles)} / {len(puzzles)}"
        tiles = [_tile(puzzle, results.get(puzzle.key), puzzle == next_up) for puzzle in puzzles]
        sections.append(_chapter(name, tally, tiles))
    lessons = _chapter(say("Learn the jump"), "", [_tile(step) for step in FIRST_JUMPS])
    found = [results[puzzle.key] for puzzle in PUZZLES if puzzle.key in results]
    message = "{solved} of {n} solved, {stars} with a star."
    stars = sum(result.is_perfect for result in found)
    return {
        "puzzle-count": text(say(message, solved=len(found), n=len(PUZZLES), stars=stars)),
        "puzzle-list": children([lessons, *sections]),
    }


def figure(value: str, label: str) -> Node:
    return node("div", [node("dt", label), node("dd", value)])


def sign_of(result: PondResult | None) -> str:
    return "" if result is None else "★" if result.is_perfect else "✓"


@cache
def thumbnail(challenge: Challenge) -> Node:
    pond = challenge.pond()
    return picture(sketch_picture(pond_sketch(pond) if pond else ""))


def _chapter(name: str, tally: str, tiles: list[Node]) -> Node:
    heading = node("h3", [node("span", name), node("span", tally, "small")])
    return node("section", [heading, node("div", tiles, "ponds")])


def _tile(puzzle: Challenge, result: PondResult | None = None, is_next: bool = False) -> Node:
    label = f"{puzzle.title}. {describe_result(result)}" if result else puzzle.title
    return node(
        "button",
        [thumbnail(puzzle), node("span", puzzle.name), node("b", sign_of(result))],
        "primary" if is_next else "perfect" if result and result.is_perfect else "",
        data_command="puzzles.open",
        data_value=puzzle.key,
        aria_label=label,
        title=label,
    )


def daily_widgets(play: PlayMode) -> Widgets:
    progress, platform, month = play.progress, play.context.platform, play.puzzles.month
    today, streak_days = platform.today(), progress.streak_days()
    results = {key: found for key, found in progress.results().items() if key.startswith("daily-")}
    times = [result.seconds for result in results.values() if result.has_fair_time]
    figures = [
        figure(str(len(results)), say("Solved")),
        figure(str(progress.streak()), say("Streak")),
        figure(str(progress.longest_streak()), say("Longest streak")),
        figure(clock_time(min(times)) if times else "–", say("Best time")),
    ]
    days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
    cells = [
        *(node("span", name, "small", aria_hidden="true") for name in weekdays()),
        *[node("span")] * month.weekday(),
        *(_day(day, today, results.get(f"daily-{day}"), day in streak_days) for day in days),
    ]
    return {
        "daily-figures": children(figures),
        "daily-month": text(say_month(month)),
        "later-month": enabled(days[-1] < today),
        "calendar": children(cells),
        "daily-next": text(next_pond(play)),
    }


def daily_note(play: PlayMode) -> str:
    if not play.progress.waiting_daily():
        return f"✓ {next_pond(play)}"
    if streak := play.progress.streak():
        return counted(streak, "Keep up your streak of one day", "Keep up your streak of {n} days")
    return say("The same for everyone, new each day")


def next_pond(play: PlayMode) -> str:
    if play.progress.waiting_daily():
        return say("Today’s pond is waiting")
    hours, minutes = divmod(math.ceil(play.context.platform.seconds_to_midnight() / 60), 60)
    message = "Next pond in {hours} h {minutes} min" if hours else "Next pond in {minutes} min"
    return say(message, hours=hours, minutes=minutes)


def _day(day: date, today: date, result: PondResult | None, is_in_streak: bool) -> Node:
    if day > today:
        return node("span", str(day.day), "small")
    said = [
        f"{say_date(day)}.",
        describe_result(result) if result else "",
        say("It counts for the streak.") if is_in_streak else "",
    ]
    label = " ".join(filter(None, said))
    return node(
        "button",
        [node("span", str(day.day)), node("b", sign_of(result))],
        "in-streak" if is_in_streak else "primary" if day == today and not result else "",
        data_command="puzzles.open",
        data_value=f"daily-{day}",
        aria_label=label,
        aria_current="date" if day == today else "false",
        title=label,
    )
