import pytest
import segno

from console.events import PhonesOpen
from console.phones import address, server
from tests.phones.rig import start, until

LOOPBACK = ("lo", "127.0.0.1")
WIRED = ("eth0", "192.168.1.20")
WIRELESS = ("wlan0", "192.168.8.30")


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ([LOOPBACK, WIRED], "192.168.1.20"),
        ([WIRED, WIRELESS], "192.168.8.30"),
        ([WIRELESS, ("Local Area Connection* 2", "192.168.137.1")], "192.168.137.1"),
        ([("wlan0", "10.0.0.5"), ("wlan1", "10.42.0.1")], "10.42.0.1"),
        ([("wlan0", "100.64.0.9"), WIRED], "192.168.1.20"),
        ([LOOPBACK, ("eth0", "169.254.3.4"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")], None),
    ],
)
def test_the_address_is_the_one_that_phones_are_likeliest_to_share(interfaces, best):
    assert address.best_address(interfaces) == best


def test_this_computers_interfaces_can_be_read():
    assert "127.0.0.1" in [ip for _, ip in address._interfaces()]


def test_a_network_that_comes_up_later_is_announced_once(monkeypatch, box):
    looks = iter([[LOOPBACK], [LOOPBACK], [WIRED], [WIRED]])
    assert box.open
    monkeypatch.setattr(address, "_interfaces", lambda: next(looks, [WIRELESS]))
    monkeypatch.setattr(server, "LOOK_SECONDS", 0)
    # Only the announcing is run, so nothing is bound to this address.
    box.callback(start(box.server._announce("0.0.0.0", 80)).cancel)
    until(lambda: len(box.events) >= 4)
    assert [(event.address, event.reachable) for event in box.heard(PhonesOpen)[1:]] == [
        ("127.0.0.1:80", False),
        ("192.168.1.20:80", True),
        ("192.168.8.30:80", True),
    ]


def test_the_square_holds_the_address_with_the_tables_code(serve):
    for opened in (serve().open, serve().open):
        assert opened.url.startswith(f"http://{opened.address}/#")
        matrix = segno.make_qr(opened.url, error="m").matrix
        assert [[int(module) for module in row] for row in opened.qr] == [list(row) for row in matrix]
