import pytest

from frogpond.tabs.life.simulation import EngineCache
from tests.fakes import FakePlatform

THEME = {
    "water": "#dceeea",
    "muted": "#4a6064",
    "trail": "#1c55b5",
    "life-orange": "#c4500f",
    "life-green": "#1d7a3c",
    "life-purple": "#8b3fb0",
    "life-wire": "#8a8460",
}


@pytest.fixture(autouse=True)
def _in_colour(monkeypatch):
    monkeypatch.setattr(FakePlatform, "colour", lambda _, role: THEME[role])


@pytest.fixture(autouse=True)
def _without_collecting(monkeypatch):
    """Or each new engine would have the whole of pytest's heap walked."""
    monkeypatch.setattr(EngineCache, "freeze_gc", lambda _: None)
