"""The rule-based model. It sees what Claude would see, and answers from tool results."""

from reservo.scripted.model import RuleModel
from reservo.scripted.script import Rules, Script, say, scripted, use
from reservo.scripted.view import View

__all__ = ["RuleModel", "Rules", "Script", "View", "say", "scripted", "use"]
