"""Where the workbench listens, and the owner's secret. It imports little, so the link comes at once."""

import ipaddress
import secrets
import socket

from oncobench.errors import InputError
from oncobench.i18n.messages import Message


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


class Listener:
    def __init__(self, host: str, port: int) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self.socket = socket.create_server((host, port), family=family, backlog=128)
        except (OSError, OverflowError, UnicodeError) as error:
            raise InputError(Message("commands.cannot_listen", host=host, port=port, cause=error)) from None
        bound, self.port = self.socket.getsockname()[:2]
        self.on_loopback = ipaddress.ip_address(bound).is_loopback
        self.name = (socket.gethostname() if ipaddress.ip_address(bound).is_unspecified else host).lower()
        self.token = secrets.token_urlsafe(24)
        self.is_fixed = port != 0
        self.shelf = ""
        """The address of the list of studies, if this one was opened from it."""

    @classmethod
    def preferring(cls, port: int) -> "Listener":
        """On this computer alone, and on any free port if that one cannot be had."""
        try:
            return cls("127.0.0.1", port)
        except InputError:
            return cls("127.0.0.1", 0)

    @property
    def origin(self) -> str:
        return f"http://[{self.name}]:{self.port}" if ":" in self.name else f"http://{self.name}:{self.port}"

    @property
    def link(self) -> str:
        return f"{self.origin}/?token={self.token}"

    def answers_to(self, name: str) -> bool:
        """Another name could be a stranger's, pointed at this address to get round the same-origin rule."""
        if address := _address(name):
            return address.is_loopback or not self.on_loopback
        return name in (self.name, "localhost")

    def cookie(self, purpose: str) -> str:
        """Browsers share cookies between ports, so two workbenches need different names."""
        return f"oncobench-{purpose}-{self.port}"
