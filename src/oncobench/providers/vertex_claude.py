"""Claude on Vertex AI, through Anthropic's SDK."""

from typing import Any

import anthropic

from oncobench.providers.anthropic import AnthropicProvider
from oncobench.providers.sign_in import SignIn
from oncobench.providers.spec import ModelSpec


class VertexClaudeProvider(AnthropicProvider):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._sign_in = SignIn(spec, self._access)

    def _client_with(self, **options: Any) -> anthropic.AsyncAnthropicVertex:
        return anthropic.AsyncAnthropicVertex(
            # Given no token or address, the SDK would look for its own.
            access_token="none",
            base_url=self._spec.address,
            region=self._spec.region or "",
            project_id=self._spec.project or "",
            **options,
        )

    async def _headers(self) -> dict[str, str]:
        return await self._sign_in.headers(self._spec.address or "", b"")
