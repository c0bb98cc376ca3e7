import pytest

from tests.ui.driver import SMALL, Player


@pytest.fixture
def looks_right(snap_compare):
    """Compare the screen after some keys with its snapshot. The test must be a plain `def`."""

    def compare(app, keys="", size=SMALL):
        async def play(pilot):
            player = Player(pilot)
            await player.settle()
            await player.press(keys)

        return snap_compare(app, terminal_size=size, run_before=play)

    return compare
