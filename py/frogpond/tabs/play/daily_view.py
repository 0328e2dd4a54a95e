"""The daily pond's calendar and statistics."""

import math
from datetime import date, timedelta

from frogpond.tabs.play.mode import Play
from frogpond.tabs.play.outcome import clock_time, describe_result
from frogpond.tabs.play.progress import Result
from frogpond.tabs.play.puzzles_view import figure, sign_of
from frogpond.ui.widgets import Node, Widgets, children, enabled, node, text
from frogpond.words import counted, say, say_date, say_month, weekdays


def daily_widgets(play: Play) -> Widgets:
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


def daily_note(play: Play) -> str:
    if not play.progress.waiting_daily():
        return f"✓ {next_pond(play)}"
    if streak := play.progress.streak():
        return counted(streak, "Keep up your streak of one day", "Keep up your streak of {n} days")
    return say("The same for everyone, new each day")


def next_pond(play: Play) -> str:
    if play.progress.waiting_daily():
        return say("Today’s pond is waiting")
    hours, minutes = divmod(math.ceil(play.context.platform.seconds_to_midnight() / 60), 60)
    message = "Next pond in {hours} h {minutes} min" if hours else "Next pond in {minutes} min"
    return say(message, hours=hours, minutes=minutes)


def _day(day: date, today: date, result: Result | None, is_in_streak: bool) -> Node:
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
