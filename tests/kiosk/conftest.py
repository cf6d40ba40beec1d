import pytest

from keepwell.window.kiosk.settings import KioskSettings, hashed
from tests.kiosk.visitors import OPERATOR


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("KEEPWELL_KIOSK", str(tmp_path / "machine" / "settings" / "kiosk.json"))


@pytest.fixture
def media(tmp_path):
    (tmp_path / "media").mkdir()
    return tmp_path / "media"


@pytest.fixture(scope="session")
def operator_hash():
    return hashed(OPERATOR)


@pytest.fixture
def settings(media, operator_hash):
    return KioskSettings(operator_hash, (media,), idle_seconds=3600, country="GB")
