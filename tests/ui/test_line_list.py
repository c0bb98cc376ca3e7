import pytest

from tests.ui.driver import playing, practice_app


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
async def test_a_moved_cursor_looks_as_if_the_whole_list_were_repainted(size):
    async with playing(app := practice_app(), size) as player:
        await player.press("d down down down up")
        steps = app.focused
        shown = steps.render_lines(steps.outer_size.region)
        assert steps.refresh().render_lines(steps.outer_size.region) == shown
