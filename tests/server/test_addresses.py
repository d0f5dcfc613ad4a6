"""Made-up adapters. Nothing here opens a socket."""

import socket
from types import SimpleNamespace

import ifaddr
import pytest

from scorekeeper import greeting, network
from scorekeeper.settings import Settings

ADAPTERS = {"Ethernet": "192.168.0.5", "Tailscale": "100.64.0.3", "Wi-Fi": "10.0.0.9", "lo": "127.0.0.1"}


@pytest.fixture
def windows(monkeypatch):
    """Returns the addresses that are up, to be filled."""
    up = []

    def own_addresses(*_):
        if not up:
            raise socket.gaierror
        return [(socket.AF_INET, 0, 0, "", (address, 0)) for address in up]

    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "getaddrinfo", own_addresses)
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="win32"), raising=False)
    return up


def test_an_unplugged_adapter_is_skipped(windows):
    windows += ["100.64.0.3", "10.0.0.9"]
    assert network.reachable_host("0.0.0.0") == "10.0.0.9"


def test_every_adapter_counts_when_windows_will_not_say_which_are_up(windows):
    assert network.reachable_host("0.0.0.0") == "192.168.0.5"


def test_the_greeting_offers_the_other_addresses(windows, tmp_path, capsys):
    windows += ["100.64.0.3", "10.0.0.9"]
    greeting.greet(Settings(tmp_path), "0.0.0.0", 8026, "key")
    first, *rest = capsys.readouterr().out.splitlines()
    assert "http://10.0.0.9:8026" in first
    assert [line for line in rest if "http" in line] == [
        "This computer is also at http://100.64.0.3:8026; --host ADDRESS puts one in the code."
    ]


@pytest.mark.parametrize(("interface", "public_url"), [("10.0.0.9", None), ("0.0.0.0", "https://h.test")])
def test_a_chosen_address_is_the_only_one_offered(windows, tmp_path, capsys, interface, public_url):
    greeting.greet(Settings(tmp_path, public_url=public_url), interface, 8026, "key")
    assert capsys.readouterr().out.count("://") == 1
