import gc
from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass
class Result:
    job: int
    case: str
    beside: str
    ours_per_second: float
    theirs_per_second: float
    target: float | None

    @property
    def ratio(self):
        return self.ours_per_second / self.theirs_per_second

    @property
    def met(self):
        return self.target and bool(self.ratio >= self.target)


@dataclass
class Figure:
    """A plain measurement. Where it has an aim, less is better."""

    case: str
    value: float
    unit: str
    aim: float | None = None

    @property
    def met(self):
        return self.aim and bool(self.value <= self.aim)


async def race(*contestants, rounds):
    """Each contestant's median seconds and last result. They take turns, after a warm-up."""
    timings = [[] for _ in contestants]
    results = [await contestant() for contestant in contestants]
    for _ in range(rounds):
        for index, contestant in enumerate(contestants):
            results[index] = None
            gc.collect()
            began = perf_counter()
            results[index] = await contestant()
            timings[index].append(perf_counter() - began)
    return [median(each) for each in timings], results
