"""Traces an answer's figures and claims to their evidence. Start reading at `check.py`."""

from reservo.grounding.check import check_answer

__all__ = ["check_answer"]
