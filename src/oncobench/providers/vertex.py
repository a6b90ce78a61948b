"""Google's Vertex AI, which speaks Anthropic's dialect for Claude, and OpenAI's for every other model."""

from pathlib import Path

from oncobench.providers.interface import Provider
from oncobench.providers.openai import OpenAIProvider
from oncobench.providers.spec import ModelSpec


def connect(spec: ModelSpec, folder: Path) -> Provider:
    if spec.model_id.startswith("claude"):
        # Anthropic's SDK is slow to import.
        from oncobench.providers.vertex_claude import VertexClaudeProvider

        return VertexClaudeProvider(spec)
    address = f"{spec.address}/projects/{spec.project}/locations/{spec.region}/endpoints/openapi"
    model = spec.model if "/" in spec.model_id else f"vertex/google/{spec.model_id}"
    return OpenAIProvider(spec.model_copy(update={"base_url": address, "model": model}))
