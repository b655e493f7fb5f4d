"""The apostrophe that keeps a spreadsheet from taking a cell for a formula."""

import re

_RISKY = "[-=+@\t\r'\uff1d\uff0b\uff0d\uff20]"
# Turkish and Estonian Excel splits a line at semicolons, so a cell may begin after one too.
_NEEDED = re.compile(f'^(?=[ \n"]*{_RISKY})|(?<=[;\r\n])(?="*{_RISKY})')
_PRESENT = re.compile(f"^'(?=[ \n\"]*{_RISKY})|(?<=[;\r\n])'(?=\"*{_RISKY})")


def escape(cell: str) -> str:
    return _NEEDED.sub("'", cell)


def unescape(cell: str) -> str:
    return _PRESENT.sub("", cell) if "'" in cell else cell
