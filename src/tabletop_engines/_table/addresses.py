"""Where a server can be reached from."""

import socket
from contextlib import suppress
from ipaddress import ip_address

# Addresses that are reserved for examples, and so lie behind the default route.
_ELSEWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def reach(listener: socket.socket, public: str | None) -> tuple[str, str | None, str]:
    """Return the address for this computer, any for others, and what to tell the host."""
    host, port = listener.getsockname()[:2]
    bound, ours = ip_address(host), host

    def url(host: str) -> str:
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    if bound.is_unspecified:
        host, ours = "::1" if bound.version == 6 else "127.0.0.1", _outward(listener.family)
    shared = public or (url(ours) if ours and not bound.is_loopback else None)
    if shared:
        return url(host), shared, f"Friends reach it at {shared}"
    if bound.is_loopback:
        advice = "To let in friends on your network, start it with --host 0.0.0.0"
    else:
        advice = "No address for others was found: give one with --public-url"
    return url(host), None, f"Its links work on this computer alone. {advice}"


def _outward(family: socket.AddressFamily) -> str | None:
    """Look up this computer's address in the routing table. Connecting by UDP sends nothing."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_ELSEWHERE[family], 9))
        return str(probe.getsockname()[0])
    return None
