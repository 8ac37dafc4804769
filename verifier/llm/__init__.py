"""Model roles behind OpenAI-compatible endpoints."""

from verifier.llm.models import Models, ModelSession
from verifier.llm.prompts import load_prompt, quoted
from verifier.llm.settings import ROLES, Role

__all__ = ["ROLES", "ModelSession", "Models", "Role", "load_prompt", "quoted"]
