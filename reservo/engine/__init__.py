"""The agent loop and the data it runs on. Start reading at `loop.py`."""

from reservo.engine.agent import Agent
from reservo.engine.limits import Limits
from reservo.engine.loop import run_agents
from reservo.engine.model import Model, ModelError, Reply, Request
from reservo.engine.run import Run
from reservo.engine.tools import Tool, ToolError, tool

__all__ = [
    "Agent",
    "Limits",
    "Model",
    "ModelError",
    "Reply",
    "Request",
    "Run",
    "Tool",
    "ToolError",
    "run_agents",
    "tool",
]
