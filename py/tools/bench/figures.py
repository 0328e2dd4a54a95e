"""Measuring and reporting."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MISSED: list[str] = []


def report(
    label: str,
    value: float,
    unit: str = "",
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    number = f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"
    line = f"{label:<66} {number:>10} {unit:<8}"
    if at_most is not None or at_least is not None:
        met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        target = f"at most {at_most}" if at_most is not None else f"at least {at_least}"
        line += f" {target}: {'met' if met else 'MISSED'}"
        MISSED.extend([] if met else [label])
    print(line.rstrip(), flush=True)


def timed(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> tuple[float, Result]:
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def cpu_timed(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> tuple[float, Result]:
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
