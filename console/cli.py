"""The command line."""

import argparse
import io
import json
import logging
import os
import sys
import warnings
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import platformdirs

from console import config
from console.commands.report import summary
from console.errors import UserError
from console.text import Catalogue

INTERRUPTED = 130
DOCTOR_TESTS = ("buttons", "lamps", "ring", "sound", "scale", "calibrate", "timing")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    logging.basicConfig(format="rattlebox: %(message)s")
    # Older pygame builds warn about their own use of setuptools, which no player can act on.
    warnings.filterwarnings("ignore", message="pkg_resources is deprecated")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = arguments.run(arguments)
        sys.stdout.flush()
        return int(status or 0)
    except UserError as error:
        print(f"rattlebox: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    # With no defaults here, an option given before the command's name is not reset by the command.
    common = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--data-dir", type=_path, metavar="DIR", help="where games and history are kept")
    common.add_argument(
        "--config", type=_path, metavar="FILE", help="a TOML file with the pins and the serial port"
    )

    description = "A party-game console for the table. With no command, it plays."
    parser = argparse.ArgumentParser(prog="rattlebox", description=description, parents=[common])
    parser.add_argument("--simulator", action="store_true", help="use mock pins and a window, even on a Pi")
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    demo = commands.add_parser("demo", parents=[common], help="watch bots play")
    demo.add_argument("--game", metavar="ID", help="one game, such as maracas (default: all)")
    demo.add_argument("--players", type=int, default=4, metavar="N", help="how many bots (default: 4)")
    demo.add_argument("--seed", type=int, default=1, metavar="S", help="the same seed gives the same games")
    demo.add_argument("--language", default="en", metavar="L", help="the language of screens and cards")
    demo.add_argument("--headless", action="store_true", help="no window, and no waiting")
    demo.add_argument("--screenshots", type=_path, metavar="DIR", help="save each kind of screen once")
    demo.add_argument("--json", action="store_true", help="print the score sheets as JSON")
    demo.set_defaults(run=_demo)

    history = commands.add_parser("history", parents=[common], help="list the finished games")
    history.add_argument("--json", action="store_true", help="print the score sheets as JSON")
    history.set_defaults(run=_history)

    doctor = commands.add_parser("doctor", parents=[common], help="check each part of the box")
    how = doctor.add_mutually_exclusive_group()
    how.add_argument("--json", action="store_true", help="print the checks as JSON")
    how.add_argument(
        "--test", choices=DOCTOR_TESTS, help="run one of the service menu's tests in this terminal"
    )
    doctor.set_defaults(run=_doctor)

    for name, run, summary_line in (
        ("backup", _backup, "save all that is stored"),
        ("restore", _restore, "bring a backup back"),
    ):
        command = commands.add_parser(name, parents=[common], help=summary_line)
        command.add_argument("file", type=_path, metavar="FILE")
        command.set_defaults(run=run)

    scale = commands.add_parser("scale", parents=[common], help="look at a scale")
    read = scale.add_subparsers(required=True, metavar="ACTION").add_parser(
        "read", parents=[common], help="print its readings"
    )
    read.add_argument("--port", required=True, metavar="P", help="such as /dev/ttyUSB0 or COM3")
    read.add_argument(
        "--format", required=True, choices=("rattlebox", *config.SCALE_FORMATS), help="what it speaks"
    )
    read.add_argument("--baud", type=_positive, metavar="B", help="default: the format's usual speed")
    read.add_argument(
        "--framing", type=str.upper, choices=config.FRAMINGS, metavar="F", help="such as 8N1 or 7E1"
    )
    read.add_argument(
        "--count", type=_positive, metavar="N", help="stop after this many (default: at Ctrl+C)"
    )
    read.add_argument("--json", action="store_true", help="one JSON object a line")
    read.set_defaults(run=_scale_read)
    return parser


def _path(text: str) -> Path:
    # Made absolute at once, because importing lgpio can change the working directory.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's own raises on an unknown user


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= sys.maxsize:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _data_dir(arguments: argparse.Namespace) -> Path:
    return getattr(arguments, "data_dir", None) or platformdirs.user_data_path("rattlebox", appauthor=False)


def _config_file(arguments: argparse.Namespace) -> Path | None:
    default = platformdirs.user_config_path("rattlebox", appauthor=False) / "config.toml"
    return getattr(arguments, "config", default if default.exists() else None)


def _config(arguments: argparse.Namespace) -> config.Config:
    path = _config_file(arguments)
    return config.load(path) if path else config.Config()


def _play(arguments: argparse.Namespace) -> None:
    from console.commands.play import play

    play(_data_dir(arguments), _config(arguments), Catalogue("en"), simulator=arguments.simulator)


def _demo(arguments: argparse.Namespace) -> None:
    from console.commands.demo import demo

    sheets = demo(
        game=arguments.game,
        players=arguments.players,
        seed=arguments.seed,
        language=arguments.language,
        headless=arguments.headless,
        screenshots=arguments.screenshots,
        data_dir=getattr(arguments, "data_dir", None),
        config=getattr(arguments, "config", None),
    )
    say = Catalogue(arguments.language)
    print(
        json.dumps(sheets, indent=2) if arguments.json else "\n".join(summary(sheet, say) for sheet in sheets)
    )


def _history(arguments: argparse.Namespace) -> None:
    from console.store.history import history

    _config(arguments)
    finished, say = history(_data_dir(arguments)), Catalogue("en")
    if arguments.json:
        print(json.dumps([game.sheet for game in finished], indent=2))
    elif not finished:
        print(say("history.empty"))
    else:
        for game in finished:
            print(f"{game.at}  {summary(game.sheet, say)}")


def _scale_read(arguments: argparse.Namespace) -> None:
    from console.commands.scale import read

    _config(arguments)
    scale = config.ScaleConfig(arguments.port, arguments.format, arguments.baud, arguments.framing)
    read(scale, count=arguments.count, as_json=arguments.json)


def _doctor(arguments: argparse.Namespace) -> int:
    from console.commands.doctor import checks
    from console.commands.terminal import run_test

    box = (_data_dir(arguments), _config(arguments), Catalogue("en"))
    if arguments.test:
        run_test(arguments.test, *box)
        return 0
    found = list(checks(*box))
    if arguments.json:
        print(json.dumps([{**asdict(check), "ok": check.ok} for check in found], indent=2))
    else:
        for check in found:
            print(f"{'ok' if check.ok else 'FAULT':<6}{check.check}: {check.detail}")
            print(f"      {check.next_step}\n" * (not check.ok), end="")
    return int(not all(check.ok for check in found))


def _backup(arguments: argparse.Namespace) -> None:
    from console.store.archive import backup

    _config(arguments)
    backup(_data_dir(arguments), _config_file(arguments), arguments.file)
    print(f"Saved to {arguments.file}.")


def _restore(arguments: argparse.Namespace) -> None:
    from console.store.archive import restore

    _config(arguments)
    folder, current = _data_dir(arguments), _config_file(arguments)
    before, old_config = restore(arguments.file, folder, current.read_bytes() if current else None)
    print(f"Restored to {folder}." + (f" What was there is now {before.name}." if before else ""))
    if old_config:
        print(f"The old box had another config. If this one is wired the same, use {old_config}.")
