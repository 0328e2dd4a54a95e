"""The lesson card and the exercise card, and the keys that a presenter's clicker sends."""

from frogpond.tabs.learn.lessons import LESSONS
from frogpond.tabs.learn.mode import Learn
from frogpond.tabs.learn.quiz import tally
from frogpond.ui.widgets import Widgets, button, children, enabled, node, note, pressed, shown, text
from frogpond.words import phrase, say

# Clickers send one pair or another, and "." or "b" for their third button.
BACKWARD, ONWARD = "pageup arrowleft arrowup", "pagedown arrowright arrowdown"


def teaching_widgets(learn: Learn) -> Widgets:
    return {**_exercise_card(learn), **_lesson_card(learn)}


def lesson_list(learn: Learn) -> Widgets:
    buttons = (
        button(f"{number}. {say(lesson.title)}", "open_lesson", name)
        for number, (name, lesson) in enumerate(LESSONS.items(), 1)
    )
    return {"lesson-list": children(buttons)}


def clicker_keys(learn: Learn) -> dict[str, str]:
    """A presenter's clicker turns the pages of a lesson. With no lesson open, it steps."""
    if not learn.display.present:
        keys = "pageup", "pagedown", "arrowleft ,", "arrowright ."
    elif learn.bookmark:
        keys = BACKWARD, ONWARD, ",", "."
    else:
        keys = "", "", f"{BACKWARD} ,", f"{ONWARD} ."
    names = "lesson-back", "lesson-next", "step-back", "step-forward"
    return dict(zip(names, keys, strict=True))


def _exercise_card(learn: Learn) -> Widgets:
    quiz, subject = learn.quiz, learn.subject
    card = {"quiz": shown(quiz.active), "quiz-toggle": pressed(quiz.active)}
    if not (quiz.active and (score := quiz.score)):
        return card
    keys = (
        node("button", key, data_command="quiz.choose", data_value=key, data_keys=key, data_once="")
        for key in map(subject.choice, subject.keypad)
    )
    return card | {
        "quiz-question": note("" if learn.on_the_page else say(subject.wording.question)),
        "quiz-keypad": children(keys) | shown(subject.keypad),
        "quiz-score": text(tally(score) if score.marks else ""),
        "quiz-hand-in": shown(score.marks and not learn.bookmark),
        "quiz-again": shown(score.reached > score.first and not learn.bookmark),
    }


def _lesson_card(learn: Learn) -> Widgets:
    if not (bookmark := learn.bookmark):
        return {"lesson": shown(False), "root": {"data-lesson": None}}
    lesson, page, following = LESSONS[bookmark.name], bookmark.page, bookmark.turned(1)
    turn = "Finish" if not following else "Next" if following.number > 1 else "Next lesson"
    words, (label, link) = page.words, page.onward or ("", "")
    if not learn.on_the_page:
        words = say("This is a search of your own now, and not the one that this page is about.")
        label, link = phrase("Back to the page"), ""
    return {
        "lesson": shown(True),
        "root": {"data-lesson": page.speaks_of},
        "lesson-title": text(say(lesson.title)),
        "lesson-page": text(f"{bookmark.number} / {len(lesson.pages)}"),
        "lesson-text": text(words),
        "lesson-back": enabled(bookmark.turned(-1)),
        "lesson-next": text(say(turn)),
        "lesson-onward": note(label and say(label))
        | {"data-command": "visit" if link else "turn_page", "data-value": link or "0"},
    }
