"""Phrases that other people wrote, read from the folder that RESERVO_TEST_DATA names."""

import json
import os
from pathlib import Path

import pytest


def outside_cases(name):
    folder = os.environ.get("RESERVO_TEST_DATA")
    if not folder:
        pytest.skip("RESERVO_TEST_DATA does not name the folder of outside cases")
    lines = (Path(folder) / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
