"""The judge's end of a run: it takes the answers in order, and starts afresh after a hang."""

import json
from collections.abc import Mapping, Sequence

from frogpond.course.grading.steps import FAULTS, Failure, Reply, Step
from frogpond.course.isolation import Run, Sandbox
from frogpond.jobs import Job

# How long to wait for an answer that no longer matters, rather than start again.
GRACE_SECONDS = 0.2
MAX_LOADS = 3
LOADING = "loading"


class Session:
    """The driver loads the code, and answers with its first fault and then with its classes.
    After that it answers each step of each script."""

    def __init__(
        self,
        sandbox: Sandbox,
        entry: str,
        request: Mapping[str, object],
        scripts: Sequence[Sequence[Step]],
        seconds: float,
    ) -> None:
        self._sandbox, self._entry, self._request = sandbox, entry, request
        self._scripts, self.seconds = list(scripts), seconds
        self._run: Run | None = None
        self._heard_at = 0.0
        # In each file, the line of the top-level statement that never came back.
        self._avoid: dict[str, int] = {}
        # The names of the classes that the latest load gave.
        self.classes: list[str] = []

    def load(self) -> Job[Reply]:
        """The first fault in loading, if any. The code is loaded as far as it can be."""
        answers: list[Reply] = []
        while self._run is None and len(answers) < MAX_LOADS:
            scripts = [[step.code for step in script] for script in self._scripts]
            request = {**self._request, "avoid": self._avoid, "scripts": scripts}
            self._run, self._heard_at = self._sandbox.start(self._entry, request), 0.0
            at = Reply()
            while (answer := (yield from self._answer(self.seconds))).fault == LOADING:
                at = answer
            if self._run is None:
                answer = answer._replace(path=at.path, line=at.line)
                self._avoid[at.path] = at.line
            elif isinstance(listed := (yield from self._answer(self.seconds)).value, list):
                self.classes = [str(name) for name in listed]
            answers.append(answer)
        return answers[0] if answers else Reply()

    def try_next(self) -> Job[Failure | None]:
        yield from self.load()
        script = self._scripts.pop(0)
        for done, step in enumerate(script, 1):
            answer = yield from self._answer(self.seconds * step.patience)
            if answer.fault in ("output", "memory"):
                self.close()  # Whatever is printing may go on, and the memory may stay full.
            if got := step.objection(answer):
                yield from self._ignore(len(script) - done)
                called = tuple(step.code for step in script[:done])
                return Failure(called, step.expected, got, answer.path, answer.line)
        return None

    def skip_next(self) -> Job[None]:
        yield from self._ignore(len(self._scripts.pop(0)))

    def close(self) -> None:
        if self._run:
            self._run.stop()
        self._run = None

    def _ignore(self, steps: int) -> Job[None]:
        for _ in range(steps):
            yield from self._answer(GRACE_SECONDS)

    def _answer(self, seconds: float) -> Job[Reply]:
        answer = Reply(fault="crashed")
        while (run := self._run) is not None:
            now = run.seconds
            if (message := run.take()) is not None:
                self._heard_at = now
                if (heard := _read(message)) is not None:
                    return heard
                self.close()
            elif run.ending:
                self.close()
            elif now - self._heard_at > seconds:
                answer = Reply(seconds, "slow")
                self.close()
            else:
                yield None
        return answer


def _read(message: bytes) -> Reply | None:
    """None for what the driver would never send."""
    try:
        fields = json.loads(message)
        answer = Reply(**fields)
    except (ValueError, TypeError, RecursionError):
        return None
    match answer:
        case (_, str(fault), str(), int()) if fault in ("", LOADING, *FAULTS) and fault != "slow":
            return answer
    return None
