"""The HTML names commands, and the views name elements. A slip in either would pass unseen."""

import re

from frogpond.app.shell import MODES
from frogpond.site.places import SOURCES
from frogpond.view.shell import FILLED_DIALOGS, shell_widgets, view_of
from tests.fakes import opened

FILES = [SOURCES / "index.html", *(SOURCES / "page").iterdir()]
MARKUP = "".join(file.read_text("utf-8") for file in FILES)
IDS = re.findall(r' id="([^"]+)"', MARKUP)


def test_every_command_in_the_markup_exists():
    shells = [opened(f"#{mode}") for mode in MODES]
    named = set(re.findall(r'data-command="([^"]+)"', MARKUP))
    unknown = {name for name in named if not any(shell.find(name) for shell in shells)}
    assert unknown == {"export", "switch_language"}, "only these two are the page's own"


def test_every_widget_has_exactly_one_element():
    assert len(IDS) == len(set(IDS))
    for shell in (opened(f"#{mode}") for mode in MODES):
        assert set(view_of(shell.mode).widgets(shell.mode)) <= set(IDS)
        for dialog in FILLED_DIALOGS:
            assert set(shell_widgets(shell, dialog)) <= set(IDS)
