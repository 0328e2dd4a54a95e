"""The Learn tab: one search as a board, a stack, code and a tree, with a lesson or an exercise."""

from dataclasses import replace

from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Look, Tries
from frogpond.tabs.learn.lessons import LESSONS
from frogpond.tabs.learn.mode import LearnMode
from frogpond.tabs.learn.panels import panel_widgets
from frogpond.tabs.learn.quiz import exercises_on, tally
from frogpond.tabs.learn.search_view import (
    BACKWARD,
    BOARD_DIALOG,
    ONWARD,
    options,
    search_widgets,
    with_keys,
)
from frogpond.ui.trace.compass import compass
from frogpond.ui.trace.pointing import Lit
from frogpond.ui.trace.search_tree import preview, search_tree
from frogpond.ui.trace.travel import depth_chart
from frogpond.ui.widgets import (
    Widgets,
    button,
    children,
    enabled,
    flagged,
    node,
    note,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import phrase, say


def look(learn: LearnMode) -> Look:
    snapshot, display, pause = learn.snapshot, learn.display, learn.reading.pause
    if learn.player.blurred:
        return Look(snapshot, blurred=True)
    attempt = pause.attempt if pause else Tries.of(snapshot) if learn.player.pace.hopping else None
    return Look(
        learn.on_show,
        attempt,
        waste=display.waste,
        asking=learn.quiz.active,
        guided=learn.quiz.active and learn.may_hint,
        figures=display.rings and learn.may_hint,
        moved_at=learn.player.moved_at,
    )


def sheet(learn: LearnMode) -> Sheet:
    board, lit = learn.subject.sheet(look(learn)), Lit.of(learn.pointed, learn.snapshot).cells
    # Following the frog costs a layout at each step, and only an answer by keyboard gains by it.
    focus = board.focus if learn.quiz.active else None
    return replace(board, lit=lit, focus=focus, numbered=True, space_taps=False)


def pictures(learn: LearnMode, screen: Screen) -> dict[str, Picture]:
    snapshot, subject, sizes = learn.snapshot, learn.subject, screen.sizes
    drawn = {}
    if "chart" in sizes:
        drawn["chart"] = depth_chart(snapshot, subject.goal, sizes["chart"])
    if "tree" in sizes:
        set_as_exercise = not learn.bookmark and exercises_on(learn.context.results, subject)
        # What is to come would give the answers away.
        ahead = () if learn.quiz.active or set_as_exercise else preview(subject)
        lit, shown_now = Lit.of(learn.pointed, snapshot), learn.on_show
        drawn["tree"] = search_tree(shown_now, subject, sizes["tree"], lit, ahead)
    if "compass" in sizes and learn.frog:
        drawn["compass"] = compass(learn.frog.board.piece, look(learn))
    return drawn


def widgets(learn: LearnMode) -> Widgets:
    snapshot, subject, pause = learn.snapshot, learn.subject, learn.reading.pause
    step_text = say("Step {step:,}", step=snapshot.step)
    strategies = {name: strategy.title for name, strategy in subject.strategies.items()}
    is_frog = learn.frog is not None
    widgets: Widgets = {
        **search_widgets(learn),
        "score": text(step_text),
        "status-card": {"data-outcome": "won" if learn.on_show.solved else None},
        "strategy": options(strategies, subject.strategy),
        "warning": note(learn.warning),
        "scrubber": {"max": str(snapshot.furthest), "aria-valuetext": step_text}
        | value(snapshot.step),
        "step-back": enabled(snapshot.step),
        "step-forward": enabled(not snapshot.ended or (pause and not pause.is_last)),
        **{name: shown(is_frog) for name in ("compass", "take-over", "order-row")},
        **panel_widgets(learn),
        **_exercise_card(learn),
        **_lesson_card(learn),
        "root": {
            "data-lesson": learn.bookmark.page.speaks_of if learn.bookmark else None,
            "data-predict": flagged(learn.quiz.active),
        },
    }
    return with_keys(widgets, _clicker_keys(learn))


def _clicker_keys(learn: LearnMode) -> dict[str, str]:
    """A presenter's clicker turns the pages of a lesson. With no lesson open, it steps."""
    if not learn.presenting:
        keys = "pageup", "pagedown", "arrowleft ,", "arrowright ."
    elif learn.bookmark:
        keys = BACKWARD, ONWARD, ",", "."
    else:
        keys = "", "", f"{BACKWARD} ,", f"{ONWARD} ."
    names = "lesson-back", "lesson-next", "step-back", "step-forward"
    return dict(zip(names, keys, strict=True))


def _exercise_card(learn: LearnMode) -> Widgets:
    quiz, subject = learn.quiz, learn.subject
    card = {
        "quiz": shown(quiz.active),
        "quiz-toggle": pressed(quiz.active),
        "quiz-pop": shown(quiz.active),
        "quiz-keypad": shown(False),
    }
    if not (quiz.active and (score := quiz.score)):
        return card
    keys = (
        node("button", key, data_command="quiz.choose", data_value=key, data_keys=key, data_once="")
        for key in map(subject.choice, subject.keypad)
    )
    # A lesson's page asks in its own words, and a score takes the question's place.
    asks = not (learn.on_the_page or score.marks)
    return card | {
        "quiz-question": note(say(subject.wording.question) if asks else ""),
        "quiz-keypad": children(keys) | shown(subject.keypad),
        "quiz-score": text(tally(score) if score.marks else ""),
        "quiz-hand-in": shown(score.marks and not learn.bookmark),
        "quiz-again": shown(score.reached > score.first and not learn.bookmark),
    }


def _lesson_card(learn: LearnMode) -> Widgets:
    if not (bookmark := learn.bookmark):
        return {"lesson": shown(False)}
    lesson, page, following = LESSONS[bookmark.name], bookmark.page, bookmark.turned(1)
    turn = "Finish" if not following else "Next" if following.number > 1 else "Next lesson"
    words, (label, link) = page.words, page.onward or ("", "")
    if not learn.on_the_page:
        words = say("This is a search of your own now, and not the one that this page is about.")
        label, link = phrase("Back to the page"), ""
    return {
        "lesson": shown(True),
        "lesson-title": text(say(lesson.title)),
        "lesson-page": text(f"{bookmark.number} / {len(lesson.pages)}"),
        "lesson-text": text(words),
        "lesson-back": enabled(bookmark.turned(-1)),
        "lesson-next": text(say(turn)),
        "lesson-onward": note(label and say(label))
        | {"data-command": "go_onward" if link else "turn_page", "data-value": link or "0"},
    }


def _lesson_list(learn: LearnMode) -> Widgets:
    buttons = (
        button(f"{number}. {say(lesson.title)}", "open_lesson", name)
        for number, (name, lesson) in enumerate(LESSONS.items(), 1)
    )
    return {"lesson-list": children(buttons)}


DIALOGS = {"lessons": _lesson_list, **BOARD_DIALOG}
