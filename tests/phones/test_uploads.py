from urllib.parse import urlencode

from console.events import PhoneAct
from console.phones.limits import Rate
from tests.phones import views
from tests.phones.rig import NEVER, is_closed, until


def begin_upload(box, phone):
    """Sends half of a four-byte file."""
    query = urlencode({"act": "upload", "moment": "1", "name": "slow.csv", **phone.credentials})
    host = box.open.address
    head = f"POST /upload?{query} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nContent-Length: 4"
    connection = box.dial(f"{head}\r\nExpect: 100-continue\r\n\r\n".encode())
    assert b" 100 " in connection.recv(100)
    connection.sendall(b"ab")
    return connection


def test_a_file_is_taken_only_while_the_view_asks_for_one(box):
    phone, other = box.phone(views.decks()), box.phone(views.card())
    assert [box.upload(other), box.upload(phone, act="add"), box.upload(phone, moment="0")] == [409] * 3
    slow = begin_upload(box, phone)
    box.show({phone.id: views.card()})
    slow.sendall(b"cd")
    assert b" 409 " in slow.recv(100)
    assert box.acts() == []


def test_a_file_too_large_or_of_no_stated_size_is_refused_unread(box):
    phone = box.phone(views.decks())
    assert box.upload(phone, None, {"Content-Length": "10000001"}) == 413
    assert box.upload(phone, None, {"Transfer-Encoding": "chunked"}) == 411


def test_a_compressed_file_is_not_unpacked(box):
    assert box.upload(box.phone(views.decks()), b"as sent", {"Content-Encoding": "gzip"}) == 204
    assert box.heard(PhoneAct)[0].file == b"as sent"


def test_files_come_one_at_a_time_and_half_a_file_is_none(box):
    phone = box.phone(views.decks())
    slow = begin_upload(box, phone)
    assert box.upload(phone) == 429
    slow.close()
    until(lambda: box.upload(phone) == 204)
    assert box.acts() == [("upload", "deck.csv")]


def test_a_stalled_upload_gives_up_its_turn_and_uploads_have_a_rate(serve):
    box = serve(upload_seconds=0.3, uploads=Rate(2, NEVER))
    phone = box.phone(views.decks())
    assert is_closed(begin_upload(box, phone))
    assert [box.upload(phone, b""), box.upload(phone, b"")] == [204, 429]
