"""The address by which other devices on the network reach this computer."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from socket import AF_INET, AF_INET6
from urllib.parse import urlsplit

import psutil

EVERYWHERE = ("0.0.0.0", "::")
# The interfaces of containers, virtual machines and VPNs, which a phone in the room is not on.
_VIRTUAL = re.compile(
    r"(?i)docker|br-|bridge|cni|lx[cd]|podman|veth|virbr|vbox|virtual|vmnet|vmware|u?tun|tap|wg"
    r"|ppp|tailscale|zt|awdl|llw"
)


def network_address(ipv6: bool = False) -> str | None:
    """The likeliest, as a link writes it. It is read from the interfaces: nothing is sent."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and (each.family == AF_INET or (ipv6 and each.family == AF_INET6))
        for address in [ip_address(each.address)]
        if not (address.is_loopback or address.is_link_local)
    ]
    if not found:
        return None
    _, best = min(found, key=lambda each: _doubts(*each))
    return f"[{best}]" if best.version == 6 else str(best)


def _doubts(interface: str, address: IPv4Address | IPv6Address) -> tuple[int, ...]:
    """The gravest first. A computer that has the ".1" of a network is usually its maker."""
    text = str(address)
    virtual, at_home = bool(_VIRTUAL.match(interface)), text.startswith("192.168.")
    return virtual, address.version, text.endswith(".1"), not address.is_private, not at_home


def is_only_known_here(host: str) -> bool:
    """Whether a phone could not open this `Host`: a loopback address, or a bare machine name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    try:
        address = ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
