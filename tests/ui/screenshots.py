"""`make screenshots`: play the real app, and save pictures of it. They need the DejaVu fonts."""

import asyncio
from pathlib import Path

from resvg_py import svg_to_bytes

from tests.ui.driver import LARGE, SMALL, after_an_evening, playing, practice_app
from tests.ui.tables import test_draw, test_klondike

FOLDER = Path(__file__).parents[2] / "screenshots"


def scenes():
    poker = practice_app("poker", cards="Ah Kh Jc Qh Jh")
    blackjack = practice_app("blackjack", cards="8h 6c 8d Ts 3c Kd Ah")
    return {
        "poker": (poker, "m space 1 2 4 5 c", (120, 34)),
        "blackjack": (blackjack, "k space p d c", SMALL),
        "draw": (test_draw.table(), test_draw.TO_THE_SHOWDOWN, SMALL),
        "klondike": (test_klondike.seeded(), f"{test_klondike.OPENING} c", SMALL),
        "lobby": (practice_app(), "", SMALL),
        "chart": (practice_app("blackjack", cards="Ah 3c 7d Ts"), "space b", SMALL),
        "drill": (practice_app(), "d 5 1 2 space", SMALL),
        "history": (after_an_evening(), "h", LARGE),
    }


async def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (app, keys, size) in scenes().items():
        async with playing(app, size) as player:
            await player.press(keys)
            svg = app.export_screenshot().replace("Fira Code", "DejaVu Sans Mono")
        # This font is a little short for the rows, which would leave gaps in blocks and borders.
        svg = svg.replace("font-size: 20px", "font-size: 21px")
        (FOLDER / f"{name}.png").write_bytes(bytes(svg_to_bytes(svg_string=svg)))


if __name__ == "__main__":
    asyncio.run(main())
