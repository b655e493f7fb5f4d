"""The installer's work on the boot partition, here a temporary folder."""

import pytest

from tests.systemd.tools import FOLDER, require, run

FRESH = "console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4 rootwait\n"
OURS = " consoleblank=0 vt.global_cursor_default=0\n"
CONFIG = "#dtparam=i2c_arm=on\n#dtparam=spi=on\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\n"


class Partition:
    def __init__(self, folder):
        self.folder = folder
        self.cmdline = folder / "cmdline.txt"
        self.backup = folder / "cmdline.txt.before-rattlebox"
        self.config = folder / "config.txt"
        self.cmdline.write_text(FRESH)
        self.config.write_text(CONFIG)

    def do(self, action, *more, status=0):
        done = run("bash", FOLDER / "boot-files.sh", action, self.folder, *more)
        assert done.returncode == status, done.stderr
        return done.stderr

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


@pytest.fixture
def boot(tmp_path):
    require("bash", "bash")
    return Partition(tmp_path)


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\n\n"])
def test_the_options_join_the_one_line_and_the_original_is_backed_up(boot, ending):
    original = (FRESH.strip() + ending).encode()
    boot.cmdline.write_bytes(original)
    boot.do("apply")
    assert boot.cmdline.read_bytes() == (FRESH.strip() + OURS).encode()
    assert boot.backup.read_bytes() == original


def test_a_second_edit_changes_nothing(boot):
    boot.do("apply")
    once = boot.files()
    boot.do("apply")
    assert boot.files() == once


def test_the_first_backup_is_never_overwritten(boot):
    boot.do("apply")
    boot.cmdline.write_text("root=/dev/sda2\n")
    boot.do("apply")
    assert (boot.cmdline.read_text(), boot.backup.read_text()) == ("root=/dev/sda2" + OURS, FRESH)


def test_reverting_leaves_the_partition_as_it_was(boot):
    before = boot.files()
    boot.do("apply")
    boot.do("revert")
    assert boot.files() == before


def test_reverting_brings_back_the_makers_own_value_and_keeps_later_changes(boot):
    boot.cmdline.write_text("consoleblank=600 rootwait\n")
    boot.do("apply")
    assert boot.cmdline.read_text() == "rootwait" + OURS
    boot.cmdline.write_text("quiet " + boot.cmdline.read_text())
    boot.do("revert")
    assert boot.cmdline.read_text() == "quiet rootwait consoleblank=600\n"


def test_options_that_the_maker_had_already_are_not_taken_away(boot):
    boot.cmdline.write_text("rootwait" + OURS)
    boot.do("apply")
    boot.do("revert")
    assert boot.cmdline.read_text() == "rootwait" + OURS


def test_a_new_wifi_country_replaces_the_old_and_outlasts_an_uninstall(boot):
    boot.cmdline.write_text("cfg80211.ieee80211_regdom=GB rootwait\n")
    boot.do("apply")
    boot.do("country", "EE")
    boot.do("revert")
    assert boot.cmdline.read_text() == "rootwait cfg80211.ieee80211_regdom=EE\n"


@pytest.mark.parametrize("action", ["apply", "check"])
@pytest.mark.parametrize("text", ["", " \n", FRESH + "quiet\n"])
def test_a_file_that_is_not_one_line_is_refused_untouched(boot, action, text):
    boot.cmdline.write_text(text)
    before = boot.files()
    assert "must be one line" in boot.do(action, status=1)
    assert boot.files() == before


def test_a_missing_partition_names_the_next_step(boot):
    boot.cmdline.unlink()
    assert "Mount the boot partition" in boot.do("apply", status=1)


@pytest.mark.parametrize(
    "line",
    [
        "dtparam=i2c_arm=on",
        "dtparam=audio=on,spi=on",
        "dtparam=spi",
        "dtparam=i2s=on",
        "dtoverlay=w1-gpio",
        "dtoverlay=gpio-shutdown",
    ],
)
def test_an_interface_that_takes_the_games_pins_is_warned_of_and_left_alone(boot, line):
    boot.config.write_text(f"{CONFIG}{line}\n")
    before = boot.files()
    assert f"'{line}'" in boot.do("check")
    assert boot.files() == before


def test_an_interface_that_is_off_draws_no_warning(boot):
    boot.config.write_text(f"{CONFIG}dtparam=spi=off\ndtparam=i2c_arm_baudrate=10000\n")
    assert boot.do("check") == ""


def test_a_missing_display_driver_is_warned_of(boot):
    boot.config.write_text("#dtoverlay=vc4-kms-v3d\n")
    assert "dtoverlay=vc4-kms-v3d" in boot.do("check")
