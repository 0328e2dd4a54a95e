"""A seeded sample of what `build.py bench mutation` does in full."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("The referee needs a CPU timer.", allow_module_level=True)

from tools.mutants import fault_in, rewordings, sample, slips, with_full_marks


def test_a_mutant_that_the_referee_shows_to_be_wrong_loses_a_point():
    mutants = sample(slips, 16)
    unpunished = with_full_marks(mutants)
    assert [(one.name, fault) for one in unpunished if (fault := fault_in(one))] == []
    # The referee is not blind either.
    punished = [one for one in mutants if one not in unpunished]
    assert len(punished) > 8
    assert all(map(fault_in, punished[:4]))


def test_no_rewording_does():
    reworded = sample(rewordings, 8)
    assert with_full_marks(reworded) == reworded
