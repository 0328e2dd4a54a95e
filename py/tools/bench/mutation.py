"""The grader's marks for mutants of five right submissions, beside an independent referee."""

from tools.bench.figures import report
from tools.mutants import changed, fault_in, rewordings, slips, with_full_marks


def run() -> None:
    mutants, reworded = changed(slips), changed(rewordings)
    unpunished = with_full_marks(mutants)
    escaped = [(one.name, fault) for one in unpunished if (fault := fault_in(one))]
    for name, fault in escaped:
        print(f"{name} has full marks, but the referee says {fault}")
    report(f"Of {len(mutants)} mutants, those that lose points", len(mutants) - len(unpunished))
    report("Of the rest, those that the referee shows to be wrong", len(escaped), at_most=0)
    lost = len(reworded) - len(with_full_marks(reworded))
    report(f"Of {len(reworded)} rewordings, those that lose points", lost, at_most=0)
