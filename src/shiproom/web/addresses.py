"""The addresses at which phones might reach this machine. Nothing is contacted to find them."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from msgspec import Struct

# Containers, virtual machines and VPNs, which no phone in the room shares.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")
_VIRTUAL_WORDS = ("virtual", "hyper-v", "vmware", "vpn", "tailscale", "zerotier")


class Address(Struct, frozen=True):
    ip: str
    interface: str


def lan_addresses() -> list[Address]:
    """The likeliest first."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip)
    ]
    return sorted(found, key=_unlikeliness)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_this_machine(host: str) -> bool:
    return is_loopback(host) or any(address.ip == host for address in lan_addresses())


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    name, ip = address.interface.lower(), IPv4Address(address.ip)
    virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
    return ip.is_link_local, virtual, not ip.is_private
