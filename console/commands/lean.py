"""Loads pygame without the packages that it only likes to have."""

import sys

UNUSED = ("pkg_resources", "numpy", "pygame.scrap")
"""pygame takes these where it finds them, as it does on a Pi. They cost more than the rest of it."""


def import_pygame() -> None:
    hidden = [name for name in UNUSED if name not in sys.modules]
    # None makes an import fail at once.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]
