import pytest

from frogpond.course.python.inside import recorder, tape


@pytest.fixture(autouse=True)
def variables_only_at_first(monkeypatch):
    """Noting them is most of a short run's time, and faults must be found without them too."""
    monkeypatch.setattr(tape, "DETAILED_EVENTS", 30)
    monkeypatch.setattr(recorder, "DETAILED_CALLS", 100)
