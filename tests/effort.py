"""How much of a long test runs outside CI."""

import os

import pytest


def examples(in_full):
    """How many random cases a test tries: all of them in CI, and otherwise a fifth."""
    return in_full if os.environ.get("CI") else max(in_full // 5, 1)


def soak_but(cases, *quick):
    """For `parametrize`: `make test` runs the `quick` cases, and the others are marked `soak`."""
    assert set(quick) <= set(cases)
    return [pytest.param(case, marks=() if case in quick else pytest.mark.soak) for case in cases]
