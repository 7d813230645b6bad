"""Where guests can reach the table."""

import ipaddress
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from passado.calls.command import Addresses
from passado.core.errors import PassadoError

# Adapters that lead to containers, virtual machines or a VPN, and not to the phones in the room.
VIRTUAL = re.compile("docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|hyper-v|tun|tailscale", re.IGNORECASE)


@dataclass
class Network:
    port: int
    public_url: str | None  # ends in a slash
    shared: bool
    open: Callable[[], Awaitable[None]]  # to other devices
    on_change: Callable[[], None]
    reopened: bool = False  # shared because it was so when it last stopped

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @property
    def is_open_to_others(self) -> bool:
        return self.shared or self.public_url is not None

    def addresses(self, is_host: bool, is_this_machine: bool) -> Addresses:
        public = self.public_url is not None
        return Addresses(
            # A guest has an address that works, and no business with this machine's others.
            urls=self.guest_urls() if is_host or public or is_this_machine else [],
            public=public,
            shared=self.shared,
            can_share=is_host and not self.is_open_to_others,
            can_go_online=is_host and not public,
            reopened=self.reopened,
        )

    def publish_at(self, url: str | None) -> None:
        self.public_url = url
        self.on_change()

    def guest_urls(self) -> list[str]:
        """Likeliest first, and none while the table listens on this machine alone."""
        if self.public_url:
            return [self.public_url]
        return [f"http://{address}:{self.port}/" for address in network_addresses()] if self.shared else []


def network_addresses() -> list[str]:
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def read_public_url(text: str) -> str:
    """The address as a browser would write it, since origins are compared with it."""
    try:
        url = urlsplit(text.strip())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if not url.hostname or url.query or url.fragment or url.username:
            raise ValueError(text)
        place = url.netloc.lower().removesuffix(f":{usual_port}" if url.port == usual_port else "")
    except (KeyError, ValueError):
        raise PassadoError(f'--public-url must look like https://example.org/duels, not "{text}"') from None
    return f"{url.scheme}://{place}{url.path.rstrip('/')}/"


def is_loopback(name: str | None) -> bool:
    try:
        return name == "localhost" or ipaddress.ip_address(name or "").is_loopback
    except ValueError:
        return False


def is_local_name(name: str) -> bool:
    """Whether no stranger could own this name, and point it at us to pass for our own page."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return "." not in name or name.endswith((".local", ".localhost", ".lan", ".home.arpa"))
    return True
