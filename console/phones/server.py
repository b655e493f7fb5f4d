"""The child process: orders come in on standard input, and events go out on standard output."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError

from console.events import PhoneEvent, PhonesFailed
from console.phones.address import invitation
from console.phones.gate import Gate
from console.phones.limits import Allowance, Limits
from console.phones.pipe import Show, Start, address_of, read_orders, write_event
from console.phones.routes import Routes
from console.phones.switchboard import Switchboard

LOOK_SECONDS = 3.0
LINGER_SECONDS = 2.0


class Server:
    def __init__(self, order: Start, post: Callable[[PhoneEvent], None], limits: Limits) -> None:
        self._order, self._post, self._limits = order, post, limits
        self.phones = Switchboard(post, limits)

    async def run(self) -> None:
        order = self._order
        try:
            listener = _listener(order)
        except (OSError, OverflowError, TypeError) as error:
            self._post(PhonesFailed(address_of(order.host, order.ports[-1]), _reason(error)))
            return
        gate = Gate(self._limits)
        log = logging.getLogger(__name__)
        complaints = Allowance(self._limits.complaints)
        log.filters = [_is_our_fault, lambda _: complaints.take()]
        runner = web.AppRunner(
            Routes(order.codes, self.phones, gate, self._limits).application(),
            logger=log,
            access_log=None,
            auto_decompress=False,
            lingering_time=LINGER_SECONDS,
        )
        await runner.setup()
        assert runner.server
        accepting = await asyncio.get_running_loop().create_server(gate.guard(runner.server), sock=listener)
        try:
            await self._announce(*listener.getsockname()[:2])
        finally:
            accepting.close()

    async def _announce(self, host: str, port: int) -> None:
        """The network may come up, or change, after the game has."""
        announced = None
        while True:
            found = invitation(host, port, self._order.codes)
            if found != announced:
                self._post(found)
                announced = found
            await asyncio.sleep(LOOK_SECONDS)


def _listener(order: Start) -> socket.socket:
    for port in order.ports[:-1]:
        with suppress(OSError):
            return socket.create_server((order.host, port))
    return socket.create_server((order.host, order.ports[-1]))


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).partition(" (while")[0]


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | ConnectionError)


def _post(event: PhoneEvent) -> None:
    try:
        write_event(sys.stdout.buffer, event)
    except OSError:
        os._exit(0)


def _obey(orders: Iterator[Start | Show], loop: asyncio.AbstractEventLoop, phones: Switchboard) -> None:
    """On a thread, because asyncio cannot wait on Windows' standard input."""
    try:
        for order in orders:
            assert isinstance(order, Show)
            loop.call_soon_threadsafe(phones.show, order)
    finally:
        # The box has gone. There is nothing to save, and however busy the server is, it goes too.
        os._exit(0)


async def _serve(orders: Iterator[Start | Show]) -> None:
    first = next(orders, None)
    if isinstance(first, Start):
        server = Server(first, _post, Limits())
        arguments = (orders, asyncio.get_running_loop(), server.phones)
        threading.Thread(target=_obey, args=arguments, daemon=True).start()
        await server.run()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable(logging.WARNING)
    # Python cannot shut down while a thread waits on sys.stdin's own buffer.
    asyncio.run(_serve(read_orders(os.fdopen(os.dup(sys.stdin.fileno()), "rb"))))


if __name__ == "__main__":
    main()
