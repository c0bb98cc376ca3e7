"""`make screenshots`: play the real app, and save pictures of it. They need the DejaVu fonts."""

import asyncio
import os
import tempfile
from pathlib import Path

from PIL import Image

from casino_tui.core import parse_cards
from tests.ui.camera import photograph, rows_of
from tests.ui.driver import LARGE, after_an_evening, playing, practice_app
from tests.ui.tables.deals import OPENING, TO_THE_SHOWDOWN, draw_table, seeded_klondike

FOLDER = Path(__file__).parents[2] / "screenshots"
MEDIUM = (100, 30)
FRAME = 0.1  # seconds
SIZE_LIMIT = 1_500_000

# Each key, and the seconds to watch after it. A longer name is of cards to put on top of the deck.
FILM = (
    *(("", 1.5), ("1", 0.8), ("m", 0.5)),
    *(("4h 4c 9h Jh 2h Kd 7s 8d", 0), ("space", 1.2), ("1", 0.4), ("2", 0.6), ("space", 3.5)),
    *(("Ah Kh Jc Qh Jh Th", 0), ("space", 1), *((key, 0.3) for key in "1245"), ("space", 5)),
    *(("l", 0.8), ("l", 0.6), ("2", 0.8)),
    *(("8h 6c 8d Ts 3c Kd Ah 9c", 0), ("space", 1.5), ("p", 1.2), ("d", 1.4), ("s", 3.5)),
)


def scenes():
    poker = practice_app("poker", cards="Ah Kh Jc Qh Jh")
    blackjack = practice_app("blackjack", cards="8h 6c 8d Ts 3c Kd Ah")
    return {
        "poker": (poker, "m space 1 2 4 5 c", LARGE),
        "blackjack": (blackjack, "space p h", LARGE),
        "draw": (draw_table(), TO_THE_SHOWDOWN, MEDIUM),
        "klondike": (seeded_klondike(), f"{OPENING} c", MEDIUM),
        "chart": (practice_app("blackjack", cards="Ah 3c 7d Ts"), "space b", MEDIUM),
        "learn": (practice_app(), "d", MEDIUM),
        "history": (after_an_evening(), "h", LARGE),
    }


async def film():
    app = practice_app(settings={"animation": True})
    frames = []
    async with playing(app, MEDIUM) as player:
        for key, seconds in FILM:
            if " " in key:
                app.screen.table._game.stacked = tuple(parse_cards(key))
                continue
            await player.press(key)
            for _ in range(round(seconds / FRAME)):
                frames.append(rows_of(app))
                await asyncio.sleep(FRAME)
    pictures = [photograph(rows) for rows in frames]
    # One palette for all, so that a frame needs to hold only what has changed.
    sample = pictures[::8]
    sheet = Image.new("RGB", (sample[0].width, sample[0].height * len(sample)))
    for place, picture in enumerate(sample):
        sheet.paste(picture, (0, place * picture.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(
        path := FOLDER / "casino.gif",
        save_all=True,
        append_images=rest,
        duration=1000 * FRAME,
        loop=0,
    )
    assert path.stat().st_size < SIZE_LIMIT, path.stat().st_size


async def main():
    for name, (app, keys, size) in scenes().items():
        async with playing(app, size) as player:
            await player.press(keys)
            photograph(rows_of(app)).save(FOLDER / f"{name}.png", optimize=True)
    await film()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CASINO_HOME": home, "COLORTERM": "truecolor"}
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main())
