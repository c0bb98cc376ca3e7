"""A machine's strategy card, with an example and the player's accuracy for each line."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import clamp
from textual.widgets import Static

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.coach.advice import faces
from casino_tui.coach.coach import CategoryTotal
from casino_tui.coach.tutor import StudySettings
from casino_tui.core.cards import AnyCard
from casino_tui.core.words import sentence_case
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.coach.cards import (
    misplay_words,
    return_words,
    strategy_card,
    worth_words,
)
from casino_tui.games.video_poker.coach.categories import accuracy_by_line
from casino_tui.games.video_poker.screens.card_lines import card_rows
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.strategy.card import CardLine, Entry, Level, StrategyCard
from casino_tui.ui.commands import EVERYWHERE, MAIN, Bar, Command
from casino_tui.ui.page import Page, styled_by
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Run, Text
from casino_tui.ui.paint.card import CHIP_WIDTH, inline_card, inline_cards, with_cards
from casino_tui.ui.paint.geometry import SMALLEST
from casino_tui.ui.paint.panel import wrap

_WIDEST = 96
_FRAME = 4  # the panel's border, its scrollbar and a gap
_EXAMPLE_WIDTH = 5 * (CHIP_WIDTH + 1)
_ACCURACY_WIDTH = 10


class CardPage(Page):
    CSS_PATH = styled_by("pages.tcss")
    COMMAND_LIST = (
        Command("down up", "", "Scroll", "Scroll the card"),
        Command(
            "s",
            "switch",
            "Other card",
            "The simple card, the basic or the perfect",
            relabel=lambda page: f"{page.other_level.capitalize()} card",
        ),
        Command("e", "notes", "Legend", "Go to the notes, and back"),
        Command(f"b,{MAIN}", "back", "Close", "Close the card", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    RULES_HELP = (
        "Read down the card, and hold the first thing that you have. In each example the cards to "
        "hold are face up. Beside it is how often you have played that line rightly on this "
        "machine, here and in drills.",
        "The perfect card has exceptions under some lines. Find your line as usual, and then take "
        "the first of its exceptions that fits.",
        "The card is worked out from the pay table, for the coins that you bet. To look at it "
        "during a hand counts as a hint.",
    )

    def __init__(self, study: StudySettings[PokerRules], cards: Sequence[AnyCard] = ()) -> None:
        """The line that plays `cards` is lit."""
        super().__init__()
        self._study, self._cards, self._level = study, cards, Level(study.grade_by)
        self._by_category = accuracy_by_category(self.profile.db, study)
        self._lines, self._notes = Static(), Static()
        self._scroll = VerticalScroll(self._lines, self._notes, classes="panel")
        self._shown: object = None

    @property
    def other_level(self) -> Level:
        levels = list(Level)
        return levels[levels.index(self._level) - 1]

    def heading(self) -> tuple[str, str]:
        return "Strategy", f"{self._study.rules.table.name} · bet {self._study.coins}"

    def status(self) -> Text:
        if (card := self._card()) is None:
            return ""
        if not self._cards:
            return return_words(card)
        play = card.play(self._cards)
        held = faces(kept(self._cards, play.masks[0]))
        says = f"  {sentence_case(play.citation)}: {f'hold {held}' if held else 'draw five'}"
        return [*inline_cards(self._cards), *with_cards(says)]

    def compose_content(self) -> ComposeResult:
        yield self._scroll

    def redraw(self) -> None:
        super().redraw()
        card, width = self._card(), clamp(self.app.size.width, SMALLEST.width, _WIDEST) - _FRAME
        if self._shown != (shown := (card, width, self.profile.settings)):
            self._shown = shown
            self._show(card, width)

    def on_resize(self) -> None:
        self.redraw()

    def action_switch(self) -> None:
        self._level = self.other_level

    def action_notes(self) -> None:
        at_notes = self._scroll.scroll_y >= min(self._lines.size.height, self._scroll.max_scroll_y)
        self._scroll.scroll_to(y=0 if at_notes else self._lines.size.height, animate=False)

    def _card(self) -> StrategyCard | None:
        table, coins = self._study.rules.table, self._study.coins
        return self.profile.coach.compute(strategy_card, table, coins, self._level)

    def _show(self, card: StrategyCard | None, width: int) -> None:
        words_width = width - _EXAMPLE_WIDTH - _ACCURACY_WIDTH
        name = f"The {self._level} card ".ljust(words_width - 1, "─")
        self._scroll.border_title = Content(f"{name} Example {'─' * 12} Right")
        if card is None:
            self._lines.update(
                self.casino.content([(" Working the card out from the pays…", styles.DIM)])
            )
            self._notes.update("")
            return
        lit = card.play(self._cards).entry if self._cards else None
        beside = partial(_beside, accuracy_by_line(card, self._by_category))
        rows = card_rows(card, words_width, lit, beside)
        for widget, lines in (
            (self._lines, [each.text for each in rows]),
            (self._notes, _notes(card, width)),
        ):
            widget.update(Content("\n").join(map(self.casino.content, lines)))
        lit_row = next((y for y, each in enumerate(rows) if each.entry is lit), 0)
        self._scroll.scroll_to(y=max(lit_row - self.app.size.height // 2, 0), animate=False)


def _beside(accuracy: Mapping[int, CategoryTotal], entry: Entry) -> list[Run]:
    held = entry.example.hold
    runs = [run for card in held for run in ((" ", styles.TEXT), inline_card(card))]
    thrown = (card for card in entry.example.cards if card not in held)
    runs += [(f" {faces([card]):>{CHIP_WIDTH}}", styles.DIM) for card in thrown]
    if isinstance(entry, CardLine) and (total := accuracy.get(entry.number)):
        score = f"{total.decisions - total.mistakes}/{total.decisions}"
        score = f"{total.percent}%" if total.decisions >= 1000 else score
        mark, style = ("✗", styles.LOSS) if total.percent < 90 else ("✓", styles.WIN)
        runs.append((f"{score} {mark}".rjust(_ACCURACY_WIDTH), style))
    return runs


def _notes(card: StrategyCard, width: int) -> Iterator[Text]:
    sections = {
        "How to read it": [*card.legend, return_words(card)],
        "The costliest exceptions": [*map(misplay_words, card.misplays)],
        "What each exception is worth": [
            f"{each.name}: {worth_words(each.share, each.worth)}" for each in card.exceptions
        ],
    }
    for title, notes in sections.items():
        if notes:
            yield from ("", [(f" {title}", styles.GOLD.bold)])
        for note in notes:
            for place, line in enumerate(wrap(with_cards(note), width - 3)):
                yield [("   " if place else " · ", styles.GOLD), *line]
