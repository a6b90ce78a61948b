"""The key and the proxy for a server, read once from the environment."""

import os
import re
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from oncobench.errors import ModelUnavailableError
from oncobench.i18n.messages import Message
from oncobench.providers.presets import vendor_at
from oncobench.providers.spec import ModelSpec

# Self-hosted servers take placeholders such as "EMPTY", which are also ordinary words.
_SHORTEST_SECRET = 8
_MAX_QUOTED = 400
_MASKED_KEY_OR_LOGIN = re.compile(r"[\w-]{0,40}\*{3,}[\w-]*|(?<=//)[^/\s]{1,200}(?=@)")


def at_own_vendor(spec: ModelSpec) -> bool:
    return vendor_at(spec.address or "") is spec.preset


def key_variable(spec: ModelSpec) -> str | None:
    """The environment variable whose value goes to this model's server."""
    if spec.sign_in:
        return None
    return spec.api_key_env or (spec.preset.key_env if at_own_vendor(spec) or spec.on_loopback else None)


class Access:
    def __init__(self, spec: ModelSpec) -> None:
        self.variable = key_variable(spec)
        needed = spec.api_key_env is not None or (at_own_vendor(spec) and not spec.cloud)
        self.key = _read_key(self.variable, needed)
        self._cloud = spec.cloud
        self._secrets: tuple[str, ...] = ()
        self.keep_secret(self.key)
        direct = spec.on_loopback or spec.in_browser
        self.proxy = _proxy_for(spec.address) if spec.address and not direct else None

    @property
    def key_advice(self) -> str:
        if self.key:
            return Message("providers.check_key", variable=self.variable)
        if self._cloud:
            return Message(f"providers.sign_in_{self._cloud}")
        return Message("providers.give_key")

    def keep_secret(self, token: str) -> None:
        if len(token) >= _SHORTEST_SECRET and token not in self._secrets:
            self._secrets += (token,)

    def hide_key(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text

    def quote(self, text: str) -> str:
        """A server's or a library's words, as one short printable line with no secret in it."""
        shown = _MASKED_KEY_OR_LOGIN.sub("[hidden]", self.hide_key(text)[: 4 * _MAX_QUOTED])
        if self.key:
            shown = re.sub(rf"(?<!\w){re.escape(self.key)}(?!\w)", "[hidden]", shown)
        return " ".join("".join(c if c.isprintable() else " " for c in shown).split())[:_MAX_QUOTED]


def _read_key(variable: str | None, needed: bool) -> str:
    key = os.environ.get(variable, "").strip() if variable else ""
    if needed and not key:
        raise ModelUnavailableError(Message("providers.key_not_set", variable=variable))
    if not (key.isascii() and key.isprintable()):
        raise ModelUnavailableError(Message("providers.key_garbled", variable=variable))
    return key


def _proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    if "://" not in proxy:
        return f"http://{proxy}"
    if not proxy.startswith(("http://", "https://")):
        raise ModelUnavailableError(Message("providers.proxy_kind", scheme=parts.scheme.upper()))
    return proxy
