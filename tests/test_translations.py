from string import Formatter

from frogpond import words
from frogpond.italian import CATALOGUE
from tests.fakes import opened
from tests.wording import phrases


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


def test_nothing_is_missing_and_nothing_is_left_over():
    assert phrases(life=False) == set(CATALOGUE)


def test_translations_keep_their_fields():
    assert [text for text, italian in CATALOGUE.items() if fields(text) != fields(italian)] == []


def test_numbers_and_errors_follow_the_language(monkeypatch):
    monkeypatch.setattr(words, "CATALOGUE", dict(CATALOGUE))
    assert opened("#learn?size=6&step=1335").mode.status.startswith("Passo 1.335: le foglie")
    assert "qui il limite è 30×30" in opened("#play?size=99").mode.status
