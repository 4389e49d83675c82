import os


def examples(in_full):
    """How many random cases a test tries: all of them in CI, and otherwise a fifth."""
    return in_full if os.environ.get("CI") else max(in_full // 5, 1)
