from pathlib import Path

import pytest
from typer.testing import CliRunner

from keepwell.cli.app import app
from keepwell.window.kiosk.settings import load_settings, settings_file
from keepwell.window.kiosk.sticks import Stick, find_sticks
from keepwell_profiler.errors import KeepwellError
from tests.commands import keepwell
from tests.kiosk.visitors import OPERATOR
from tests.papers import write


def configure(*arguments, passphrase=OPERATOR):
    command, env = ["kiosk", "configure", *map(str, arguments)], {"KEEPWELL_KIOSK_PASSPHRASE": passphrase}
    CliRunner().invoke(app, command, env=env, catch_exceptions=False)
    return load_settings()


def test_a_kiosk_that_is_not_configured_says_so_in_one_line():
    done = keepwell("--kiosk")
    assert (done.returncode, done.stderr) == (2, "This kiosk is not set up yet. Run `keepwell kiosk configure`.\n")


def test_configuring_keeps_what_is_not_named_and_stores_only_a_hash(media):
    configure("--allow", media, "--country", "gb")
    settings = configure("--idle", 60, passphrase="not asked for")
    assert (settings.locations, settings.country, settings.idle_seconds) == ((media,), "GB", 60)
    assert settings.admits(OPERATOR)
    assert "$argon2id$" in settings_file().read_text()
    assert "sesame" not in settings_file().read_text()
    settings = configure("--passphrase", "--no-sticks", passphrase="another phrase")
    assert (settings.admits(OPERATOR), settings.admits("another phrase"), settings.locations) == (False, True, ())


@pytest.mark.parametrize(
    ("arguments", "passphrase", "message"),
    [
        (("--idle", 5), OPERATOR, "from 30 to"),
        (("--country", "Narnia"), OPERATOR, "no emergency numbers"),
        (("--allow", Path.home().anchor), OPERATOR, "home folder"),
        (("--allow", __file__), OPERATOR, "is a file"),
        ((), "short", "at least 8"),
    ],
)
def test_bad_settings_are_refused_and_not_saved(arguments, passphrase, message):
    with pytest.raises(KeepwellError, match=message):
        configure(*arguments, passphrase=passphrase)
    assert not settings_file().exists()


@pytest.mark.parametrize("text", ["{", '{"passphrase_hash": "typed in the clear"}'])
def test_damaged_settings_are_named(text):
    write(settings_file().parent, {"kiosk.json": text})
    with pytest.raises(KeepwellError, match="is damaged"):
        load_settings()


def test_sticks_are_found_in_a_location_or_as_one(media, tmp_path):
    write(tmp_path, {"media/sdb1/a.txt": "a", "drive/b.txt": "b", "drive/more/c.txt": "c"})
    (media / "empty mount point").mkdir()
    (media / "link").symlink_to(tmp_path / "drive")
    found = find_sticks([media, tmp_path / "drive", tmp_path / "absent"])
    assert [stick.top for stick in found] == [media / "sdb1", tmp_path / "drive"]
    assert not Stick(found[0].top, found[0].device + 1).is_present()
    (media / "sdb1" / "out").symlink_to(tmp_path / "drive")
    with pytest.raises(KeepwellError, match="not on your stick"):
        found[0].inside(media / "sdb1" / "out")
