"""The address at which other phones can reach this computer."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import psutil

_UNLIKELY_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "podman", "lxc", "lxd", "cni", "vmnet", "vmware", "vbox", "virtual"),
    *("tun", "tap", "wg", "tailscale", "zt", "zerotier", "vpn", "ppp", "bridge"),
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_every_interface(host: str) -> bool:
    return host.strip("[]") in ("0.0.0.0", "::", "")


def ranked(adapters: list[tuple[str, str]]) -> list[str]:
    """From (adapter name, IPv4 address) pairs: home networks first, containers and VPNs last."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        unlikely = any(sign in name.lower() for sign in _UNLIKELY_ADAPTERS)
        # A home network's .1 is its router's. A computer has one on the networks of its virtual machines.
        own_network = address.endswith(".1")
        return unlikely, not IPv4Address(address).is_private, own_network, not address.startswith("192.168.")

    usable = [
        pair for pair in adapters if not is_loopback(pair[1]) and not IPv4Address(pair[1]).is_link_local
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))


def best_address(adapters: list[tuple[str, str]]) -> str | None:
    return next(iter(ranked(adapters)), None)


def connected_adapters() -> list[tuple[str, str]]:
    """List only the adapters that are up, since an unplugged one may still have its last address."""
    down = set()
    with suppress(OSError):  # Some sandboxes don't let a program read the adapters' state.
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name not in down
    ]


def reachable_host(listening_on: str) -> str | None:
    """The address for other phones, or None if only this computer can connect. It sends no packets."""
    if not is_every_interface(listening_on):
        return None if is_loopback(listening_on) else listening_on
    return best_address(connected_adapters())


def origin(host: str, port: int | str) -> str:
    return f"http://[{host.strip('[]')}]:{port}" if ":" in host else f"http://{host}:{port}"
