"""Hypothesis is seeded and quick here. `--hypothesis-profile=thorough` searches afresh."""

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.laws.laws", "tests.support")

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **COMMON)
settings.register_profile("thorough", derandomize=False, max_examples=2000, **COMMON)
settings.load_profile("quick")
