"""Made-up adapters. Nothing here opens a socket."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from scorekeeper import greeting, network, server
from scorekeeper.settings import Settings

ADAPTERS = {"Ethernet": "192.168.0.5", "Tailscale": "100.64.0.3", "Wi-Fi": "10.0.0.9", "lo": "127.0.0.1"}


@pytest.fixture(autouse=True)
def _ethernet_unplugged(monkeypatch):
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address in ADAPTERS.items()
    }
    states = {name: SimpleNamespace(isup=name != "Ethernet") for name in ADAPTERS if name != "Tailscale"}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_an_unplugged_adapter_is_skipped():
    assert network.reachable_host("0.0.0.0") == "10.0.0.9"


def test_every_adapter_counts_when_the_system_will_not_say_which_are_up(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(psutil, "net_if_stats", refuse)
    assert network.reachable_host("0.0.0.0") == "192.168.0.5"


def test_a_virtual_machines_network_comes_last_even_under_a_plain_name():
    assert network.best_address([("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "10.0.0.9")]) == "10.0.0.9"


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(("interface", "both"), [("::", True), ("[::]", True), ("::1", False)])
def test_every_interface_includes_the_ipv4_address_in_the_code(monkeypatch, interface, both):
    monkeypatch.setattr(socket, "create_server", lambda _address, **options: options)
    assert server._listen(interface, 8026).get("dualstack_ipv6", False) == both


def test_the_greeting_offers_the_other_addresses(tmp_path, capsys):
    greeting.greet(Settings(tmp_path), "0.0.0.0", 8026, "key")
    first, *rest = capsys.readouterr().out.splitlines()
    assert "http://10.0.0.9:8026" in first
    assert [line for line in rest if "http" in line] == [
        "This computer is also at http://100.64.0.3:8026; --host ADDRESS puts one in the code."
    ]


@pytest.mark.parametrize(("interface", "public_url"), [("10.0.0.9", None), ("0.0.0.0", "https://h.test")])
def test_a_chosen_address_is_the_only_one_offered(tmp_path, capsys, interface, public_url):
    greeting.greet(Settings(tmp_path, public_url=public_url), interface, 8026, "key")
    assert capsys.readouterr().out.count("://") == 1
