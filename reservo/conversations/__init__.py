"""The event log, runs, confirmations, and their fan-out to viewers."""
