"""The benchmark's results, as a Markdown table."""

import math
from dataclasses import dataclass

import psutil

HEADER = "| Measure | Reservo | Beside | Goal | Result |\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """`goal` is the most allowed: a multiple of `other` if there is one, or else in `unit`."""

    measure: str
    value: float
    unit: str
    goal: float | None = None
    beside: str = ""
    other: float | None = None

    @property
    def missed(self):
        return self.goal is not None and not self.value <= self.goal * (self.other or 1)

    def __str__(self):
        ours, beside, goal, result = self._amount(self.value), "", "", ""
        if self.other:
            ours += f" ({self.value / self.other:.2f}×)"
            beside = f"{self.beside}: {self._amount(self.other)}"
        if self.goal is not None:
            goal = f"≤ {self.goal:g}×" if self.other else f"≤ {self.goal:g} {self.unit}".strip()
            result = "**missed**" if self.missed else "met"
        return f"| {self.measure} | {ours} | {beside} | {goal} | {result} |"

    def _amount(self, value):
        return f"{value:,.{2 if value < 10 and self.unit else 0}f} {self.unit}".strip()


def percentile(values, percent):
    """By nearest rank. With nothing measured it is NaN, which meets no goal."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.nan


def family(pid):
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(pid):
    return sum(process.memory_info().rss for process in family(pid)) / 1e6


def cpu_ms(pid):
    """Children that have ended, such as SQL processes, count too."""
    return sum(sum(process.cpu_times()[:4]) for process in family(pid)) * 1000
