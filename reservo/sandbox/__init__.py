"""Runs untrusted SQL on a throw-away copy of the data, in a process that can be killed."""

from reservo.sandbox.copies import Table
from reservo.sandbox.runner import QueryError, QueryResult, Sandbox

__all__ = ["QueryError", "QueryResult", "Sandbox", "Table"]
