"""The address that other people can open, and its QR code."""

from collections.abc import Mapping, Sequence
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit, urlunsplit

from core.cache import cached

# Past version 27 (125 × 125 modules) a projected code is too fine for a phone at the back of a room.
LARGEST_QR_VERSION = 27

_CLOUD_FRAME = "/~/+"
EVERY_INTERFACE = (None, "", "0.0.0.0", "::")


class Address(NamedTuple):
    home: str  # as the visitor's browser has it
    hosts: Sequence[str]  # this computer's, on its networks
    network: int  # which of them to share


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def room_addresses(bound_to: str | None) -> list[str]:
    """List this machine's network addresses, if the server listens there. Nothing is sent to find them."""
    if bound_to not in EVERY_INTERFACE:
        return []
    import ifaddr

    found = [str(entry.ip) for adapter in ifaddr.get_adapters() for entry in adapter.ips if entry.is_IPv4]
    usable = [text for text in found if not (ip_address(text).is_loopback or ip_address(text).is_link_local)]
    # Containers and virtual machines usually sit in 172.16/12, so those come last.
    return sorted(usable, key=lambda text: text.startswith("172."))


def share_links(
    page_url: str, query: Mapping[str, str], hosts: Sequence[str] = (), *, is_route: bool = False
) -> list[str]:
    """Give the link as seen from outside: without Community Cloud's frame, and with `hosts` for localhost.

    A route of the app's own is reached only inside that frame's path.
    """
    parts = urlsplit(page_url)
    port = f":{parts.port}" if parts.port else ""
    places = (
        [host + port for host in hosts] if hosts and is_local(page_url) else [parts.netloc.rpartition("@")[2]]
    )
    path = parts.path if is_route else parts.path.replace(_CLOUD_FRAME, "", 1) or "/"
    return [urlunsplit((parts.scheme, place, path, urlencode(query), "")) for place in places]


@cached(megabytes=1)
def qr_code(link: str) -> str | None:
    """Draw a link as a PNG data URL, or None if the link is too long for a code that can be scanned."""
    import segno

    try:
        code = segno.make_qr(link, error="l")
    except segno.DataOverflowError:
        return None
    return code.png_data_uri(scale=10, border=4) if int(code.version) <= LARGEST_QR_VERSION else None
