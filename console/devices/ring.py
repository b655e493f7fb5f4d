"""What the LED ring should show."""

from console.devices.protocol import Ring, RingMode
from console.views.view import RoomView


def ring_for(room: RoomView, now: float) -> Ring:
    if room.colour is None:
        return Ring()
    if room.clock is None:
        return Ring(RingMode.SOLID, colour=room.colour) if room.glows else Ring()
    clock = room.clock
    mode = RingMode.PAUSED if clock.since is None else RingMode.RUNNING
    total, left, warning = (
        round(seconds * 1000) for seconds in (clock.total, clock.left_at(now), clock.warning)
    )
    return Ring(mode, total, left, warning, room.colour)
