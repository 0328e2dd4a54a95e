import pytest

from frogpond import italian
from frogpond.life.italian import CATALOGUE

# Names that stay as they are, and strings that only look like prose.
UNTRANSLATED = set(
    """Anneal|Brian’s Brain|Copperhead|Day & Night|Diamoeba|Immigration|Just Friends|Life 4555
    Life 5766|Loafer|Morley|Pentadecathlon|Pulsar|Seeds|Star Wars|Weekender|Ctrl + A, C, X, V
    Box|Cells|Raster|Resources|Name|Position|body, button|larger than life""".replace(
        "\n    ", "|"
    ).split("|")
)


@pytest.mark.slow  # It reads the sources, and only bytecode ships.
def test_every_phrase_is_translated_with_its_fields():
    from tests.test_translations import fields
    from tests.wording import phrases

    assert phrases(life=True) - set(CATALOGUE) - set(italian.CATALOGUE) == UNTRANSLATED - set(
        italian.CATALOGUE
    )
    assert [text for text, other in CATALOGUE.items() if fields(text) != fields(other)] == []


def test_the_frogs_words_are_left_as_they_are():
    assert set(CATALOGUE) & set(italian.CATALOGUE) == set()
