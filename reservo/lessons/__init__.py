"""Lessons: data files that run on the real engine, with their terminal view and verdicts."""
