import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.ui.driver import SMALL, Player, playing


class PlainText(SingleFileSnapshotExtension):
    _file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def looks_right(snap_compare):
    """Compare a screen's look with its one SVG snapshot. The test must be a plain `def`."""

    def compare(app, keys="", size=SMALL):
        async def play(pilot):
            player = Player(pilot)
            await player.settle()
            await player.press(keys)

        return snap_compare(app, terminal_size=size, run_before=play)

    return compare


@pytest.fixture
def reads_right(snapshot):
    """Compare any other phase with a snapshot in plain text, whose changes can be read."""

    async def compare(app, keys="", size=SMALL):
        async with playing(app, size) as player:
            assert await player.press(keys) + "\n" == snapshot(extension_class=PlainText)

    return compare
