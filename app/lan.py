"""The address at which phones on the same network reach this machine."""

import socket
from contextlib import suppress
from ipaddress import ip_address


def lan_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket sends nothing: it only asks which interface has the default route.
        probe.connect(("198.51.100.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a hotspot with no way out has no default route
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((address for address in addresses if not is_loopback(address)), None)
    return None


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def netloc(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_everywhere(host: str) -> bool:
    """Of an address to listen on."""
    return host in ("0.0.0.0", "::")


def own_url(host: str, port: int) -> str:
    """Where a program on this machine finds a server that listens on `host`."""
    return "http://" + netloc({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def is_private(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return host.endswith(".local") or is_loopback(host)
