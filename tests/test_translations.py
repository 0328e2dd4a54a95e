import gettext
import io
from datetime import date
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from frogpond import words
from frogpond.site.catalogues import compiled
from frogpond.site.places import LOCALES
from tests.fakes import opened
from tools import languages, phrases

FILES = sorted(LOCALES.glob("*.po"))


@pytest.fixture(scope="module")
def template():
    return languages.template()


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name and name != "n"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_nothing_is_missing_or_left_over_and_fields_are_kept(file, template):
    english, other = {forms(m.id)[0]: forms(m.id) for m in template}, compiled(file)
    assert set(english) ^ set(other) == set(), "run: python3 build.py languages"
    del english[words.PLURAL_RULE]
    unlike = [
        key for key in english if {*map(frozenset, map(fields, english[key]))}
        != {*map(frozenset, map(fields, forms(other[key])))}
    ]  # fmt: skip
    assert unlike == []


def test_numbers_dates_and_errors_follow_the_language(monkeypatch):
    monkeypatch.setattr(words, "CATALOGUE", compiled(LOCALES / "it.po"))
    assert opened("#learn?size=6&step=1335").mode.status.text.startswith("Passo 1.335: ")
    assert "qui il limite è 30×30" in opened("#play?size=99").mode.status.text
    assert words.say("{n:,} {x:g}", n=12345, x=2.5) == "12.345 2,5"
    assert (words.compact(1250), words.say_date(date(2027, 3, 4))) == ("1,2k", "4 marzo 2027")


def test_a_language_with_more_plurals_reads_as_it_does_in_gettext(tmp_path, template, monkeypatch):
    polish = languages.updated(file := tmp_path / "pl.po", template)
    message = next(m for m in polish if m.pluralizable and not fields("".join(m.id)))
    message.string = tuple(f'{{n}} "form\\" {form}\n' * 20 for form in range(polish.num_plurals))
    languages.save(file, polish)
    monkeypatch.setattr(words, "CATALOGUE", compiled(file))
    write_mo(binary := io.BytesIO(), polish)
    peer = gettext.GNUTranslations(io.BytesIO(binary.getvalue()))
    for n in (0, 1, 2, 5, 12, 22, 101, 112, 1001, 1024):
        assert words.counted(n, *message.id) == peer.ngettext(*message.id, n).format(n=n)
    assert words.say("Link copied.") == "Link copied."


def test_phrases_are_found_through_variables_and_conditions():
    source = b"""
TABLE = [phrase("kept"), "data"]
def speak(n):
    one, many = "a pad", "{n} pads"
    message = "yes" if n else "no"
    return say(message), counted(n, one, many), print("for programmers")
"""
    found = {text for _, _, text, _ in phrases.in_python(io.BytesIO(source))}
    assert found == {"kept", "yes", "no", ("a pad", "{n} pads")}
