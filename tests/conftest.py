import os

import pytest
from hypothesis import settings

pytest_plugins = ["reservo.testing.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    """No test may see a real key, or the settings of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "RESERVO_")) and not name.startswith("RESERVO_TEST_"):
            monkeypatch.delenv(name)
