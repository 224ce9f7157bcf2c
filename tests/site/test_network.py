"""The address that links carry, with this computer's interfaces made up."""

from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest

from mitaine_tutor.site import server
from mitaine_tutor.site.network import is_only_known_here, network_address
from tests.site.test_commands import run


@pytest.fixture
def interfaces(monkeypatch):
    def have(addresses):
        listed = {
            name: [SimpleNamespace(family=AF_INET6 if ":" in each else AF_INET, address=each)]
            for name, each in addresses.items()
        }
        stats = {name: SimpleNamespace(isup=name != "down") for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    return have


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.2.3.4"}, "10.2.3.4"),
        ({"utun3": "192.168.9.9", "down": "192.168.1.2", "en0": "172.20.10.3"}, "172.20.10.3"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.0.12"}, "192.168.0.12"),
        ({"lo": "::1", "a": "fe80::1%a", "b": "fd00::5"}, "[fd00::5]"),
        ({"lo": "127.0.0.1", "en0": "169.254.3.3"}, None),
    ],
)
def test_the_address_is_the_one_that_a_phone_in_the_room_reaches(interfaces, addresses, chosen):
    interfaces(addresses)
    assert network_address(ipv6=True) == chosen


def test_only_a_name_that_others_cannot_open_is_replaced():
    assert all(
        map(is_only_known_here, ["127.0.0.1:1", "localhost", "[::1]:1", "laptop", "0.0.0.0"])
    )
    assert not any(map(is_only_known_here, ["club.example", "192.168.1.2:1", "[fd00::5]", "["]))


def test_the_teachers_tab_stays_where_its_storage_is(interfaces, monkeypatch):
    opened = []
    interfaces({"wlan0": "192.168.1.20"})
    monkeypatch.setattr(server, "serve", lambda it, ready: ready(server.address(it, it.port)))
    monkeypatch.setattr("threading.Thread.start", lambda thread: thread.run())
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert "open http://192.168.1.20:8866/" in run("serve", "--ip", "0.0.0.0").output
    assert "open http://10.0.0.2:80/" in run("serve", "--address", "10.0.0.2:80").output
    assert "Other devices" not in run("serve").output
    assert opened == ["http://127.0.0.1:8866/"] * 3
    assert "is not an address" in run("serve", "--address", '"><b>').output
