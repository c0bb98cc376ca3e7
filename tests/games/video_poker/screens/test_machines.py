"""The machine picker and its editor."""

import json
import threading

import pytest
from textual import events

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from casino_tui.engine.rules import ReadRule
from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.built_in import built_in
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.reading.table import read_table
from casino_tui.games.video_poker.screens.machines import editor
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.store.database import Database
from casino_tui.ui.open_profile import LaunchOptions
from tests.ui.driver import playing, practice_app

PASTED = (
    "Hand\tPays\r\nRoyal\t4,000\r\nFour deuces\t1,000\r\nWild royal\t125\r\n5K\t75\r\nSF\t45\r\n"
    "Quads\t20\r\nFull house\t20\r\nFlush\t15\r\nStraight\t10\r\nTrips\t5\r\n"
)


@pytest.fixture(autouse=True)
def few_machines(monkeypatch):
    """The returns of them all would take seconds."""
    families = {"jacks-9-6": "Jacks or Better", "jacks-8-5": "Jacks or Better"}
    families |= {"double-double-9-6": "Double Double Bonus", "deuces-nsu": "Deuces Wild"}
    monkeypatch.setattr("casino_tui.games.video_poker.paytables.machines.FAMILY_OF", families)


def picker(chosen):
    save = lambda **changes: chosen.append(changes)  # noqa: E731
    return CasinoApp(practice_app().profile, "machines", rules=PokerRules(), coins=5, save=save)


def test_the_picker(looks_right):
    assert looks_right(picker([]), "down down")


def test_the_editor(looks_right):
    assert looks_right(picker([]), "tab backspace 7")


async def test_searching_and_choosing_by_key_and_by_click():
    chosen = []
    async with playing(app := picker(chosen)) as player:
        assert "No machine matches" in await player.type("keno [/]")
        assert "No machine matches the search." in await player.press("enter")
        assert "Jacks or Better 8/5" in await player.press("escape")
        assert "100.07%" in await player.type("10/6 ddb")
        assert "Four deuces" in await player.press("escape n s u d")
        await player.press("right enter")
        assert chosen == [{"table": built_in("deuces-nsu"), "hands": 3}]

        app.go_to("machines", rules=PokerRules(), coins=1, save=lambda **c: chosen.append(c))
        assert "At your bet of 1: 98.37%" in await player.settle()
        assert "Four aces" in await player.click("Double Bonus 9/6")
        await player.click(" 10 ", nth=-1)
        await player.click("  Double Double Bonus 9/6")
        assert chosen[1:] == [{"table": built_in("double-double-9-6"), "hands": 10}]


async def test_a_copy_is_changed_kept_changed_again_and_removed():
    async with playing(picker([])) as player:
        assert "Line 4: 'Full house'" in await player.press("tab backspace")
        assert "cannot be read yet" in await player.press("ctrl+s")
        assert "96.15%" in await player.press("7 down backspace 5")
        assert "Kept as My Jacks or Better 7/5." in await player.press("ctrl+s")
        assert load_table("my jacks or better 7/5").rows == built_in("jacks-7-5").rows

        assert "without keeping" in await player.press("tab backspace 6 escape")
        await player.press("n ctrl+s")
        (kept,) = own.own_machines().values()
        assert kept.reading.table.rows == built_in("jacks-6-5").rows

        await player.press("delete delete enter")
        assert own.own_machines()
        assert "Removed" in await player.press("y")
        assert not own.own_machines()


async def test_the_machine_questions_a_table_from_a_file_and_the_picker_says_why():
    table = read_table(PASTED, as_written=True).table
    async with playing(practice_app("poker", table=table)) as player:
        assert "too good to be true" in await player.press("m")
        assert "These look like" in await player.press("t")


async def test_a_file_that_its_name_would_refuse_has_no_return_and_cannot_be_chosen(home):
    (folder := home / "machines").mkdir(parents=True)
    (folder / "odd.txt").write_text("coins = 5\n" + PASTED.replace("1,000", "9,000"))
    (folder / "sound.txt").write_text("coins = 5\n" + PASTED)
    async with playing(picker(chosen := [])) as player:
        shown = await player.press("home")
        assert "is too good" in shown
        assert "Return at 5 coins" not in shown
        assert "%" not in next(line[:42] for line in shown.splitlines() if "odd" in line[:42])
        await player.press("enter")
        assert not chosen
        assert "Assumed from the hands" in await player.press("down")


async def test_a_pasted_table_is_checked_and_replaces_another_only_on_request():
    own.keep(built_in("classic"), "[b]ar")
    async with playing(picker([]), (120, 40)) as player:
        player.send(events.Paste(PASTED))
        assert "Are its pays for one coin" in await player.settle()

        player.send(events.Paste("coins = 5\n" + PASTED.replace("1,000", "9,000")))
        assert "too good to be true" in await player.settle()
        assert "cannot be read yet" in await player.press("ctrl+s")

        player.send(events.Paste("coins = 5\n" + PASTED))
        assert "deuces are wild" in await player.settle()
        await player.press("tab")
        await player.type("[b]ar")
        assert "Replace it?" in await player.press("enter")
        assert not load_table("[b]ar").deuces_wild
        assert "Kept as [b]ar." in await player.press("y")
        assert load_table("[b]ar").deuces_wild


@pytest.mark.parametrize(("quits", "insists"), [("ctrl+c", "ctrl+c"), ("f1 q", "y")])
async def test_quitting_asks_before_it_loses_changed_pays(quits, insists):
    async with playing(app := picker([])) as player:
        await player.press("tab backspace 7")
        assert "Leave without keeping" in await player.press(quits)
        assert "Leave without keeping" not in await player.press("n")
        await player.press("ctrl+c")
        assert app.return_code is None
        player.key(insists)
        await player.answered()
        await player.pilot.pause()
        assert app.return_code == 0


async def test_the_palette_asks_before_it_loses_changed_pays():
    async with playing(picker([])) as player:
        asked = await player.press("tab backspace 7 ctrl+p s o l i t a enter")
        assert "Leave without keeping" in asked
        assert (await player.press("y")).startswith(" Klondike")


async def test_a_huge_paste_is_refused_and_leaves_the_pays_as_they_were():
    huge = "12 34 56\n" * 6000
    async with playing(picker([]), (120, 40)) as player:
        player.send(events.Paste(huge))
        assert "copy only the pay table" in await player.settle()

        await player.press("tab")
        player.send(events.Paste(huge))
        shown = await player.settle()
        assert "copy only the pay table" in shown
        assert "Full house:" in shown


async def test_the_file_that_was_opened_changes_and_no_other(home):
    own.keep(built_in("jacks-9-5"), "Bar")
    first, copy = home / "machines" / "bar.toml", home / "machines" / "bar copy.toml"
    copy.write_bytes(before := first.read_bytes())
    async with playing(picker([])) as player:
        assert "Kept as Bar (bar copy.toml)." in await player.press("home tab backspace 7 ctrl+s")
    assert first.read_bytes() == before
    assert load_table(str(copy)).rows == built_in("jacks-7-5").rows


async def test_the_table_shows_an_edit_before_it_takes_a_stake(warm_cache):
    app = practice_app("poker", table=own.keep(built_in("jacks-9-5"), "Bar"))
    table = app.profile.tables["poker"]
    async with playing(app) as player:
        assert "In play" not in await player.press("t tab backspace 7 ctrl+s")
        await player.press("escape")
        assert app.screen.view.rules.table.rows == built_in("jacks-7-5").rows

        own.keep(built_in("jacks-9-6"), "Bar", overwrite=True)
        assert "Now Bar." in await player.press("space")
        assert (table.in_round, table.round_rules.table.rows) == (False, built_in("jacks-9-6").rows)


async def test_the_worker_reads_the_pays_as_they_are_typed(monkeypatch):
    threads = set()

    def read(*arguments, **how):
        threads.add(threading.current_thread().name)
        return read_table(*arguments, **how)

    monkeypatch.setattr(editor, "read_table", read)
    async with playing(picker([])) as player:
        assert "Kept as" in await player.press("tab backspace 7") + await player.press("ctrl+s")
    assert threads == {"coach"}


@pytest.mark.parametrize("before_the_start", [False, True])
@pytest.mark.parametrize(
    ("file", "spoilt"),
    [
        ("bar.toml", "Flush six"),
        ("bar.txt", "Flush six"),
        ("bar.txt", "coins = 5\n" + PASTED.replace("1,000", "9,000")),
    ],
    ids=["toml", "text", "unlikely"],
)
async def test_nothing_is_dealt_while_an_edit_spoils_the_file(
    home, warm_cache, file, spoilt, before_the_start
):
    (path := home / "machines" / file).parent.mkdir(parents=True)
    path.write_text("coins = 5\n" + PASTED)
    sound = load_table("bar")
    path.write_text(spoilt if before_the_start else path.read_text())
    app = practice_app("poker", table=sound)
    table = app.profile.tables["poker"]
    path.write_text(spoilt)
    async with playing(app) as player:
        assert f"{file} cannot be read" in await player.press("space")
        assert (table.in_round, table.rules.table) == (False, sound)

        path.write_text("coins = 5\n" + PASTED.replace("Flush\t15", "Flush\t10"))
        assert "Now bar." in await player.press("space")
        assert table.rules.table == load_table("bar") != sound


@pytest.mark.parametrize("count", [1, 2])
async def test_a_drill_tells_what_was_assumed(count):
    notes = (
        "Read the pays as those for five coins, as their heading says.",
        "Deuces are wild, too.",
    )
    table = built_in("jacks-9-6")
    read = {"table": ReadRule(table, notes[:count])}
    options = LaunchOptions(seed=1, game="poker", flags={"table": table}, read=read)
    app = CasinoApp(profile_in(Database.in_memory(), options), "learn", source="any")
    async with playing(app) as player:
        assert (notes[0] if count == 1 else "press ? and turn to Rules") in await player.settle()
        assert "Read the pays as those" in await player.press("question_mark left")


def test_the_list_leaves_out_a_file_that_its_name_would_refuse(home, casino, monkeypatch):
    monkeypatch.setattr("casino_tui.games.video_poker.commands.paytable.BUILT_IN", ["jacks-9-6"])
    (folder := home / "machines").mkdir(parents=True)
    (folder / "odd.txt").write_text("coins = 5\n" + PASTED.replace("1,000", "9,000"))
    (folder / "sound.txt").write_text("coins = 5\n" + PASTED)
    assert "too good to be true" in casino("paytable", "odd", status=2)
    listed = json.loads(casino("paytable", "--json"))["tables"]
    assert [each["table"] for each in listed] == ["jacks-9-6", "sound"]
    assert "Assumed from the hands" in listed[1]["notes"][-1]


async def test_a_huge_paste_of_one_line_is_refused_and_is_no_search():
    async with playing(picker([])) as player:
        player.send(events.Paste("9/6 " * 50_000))
        shown = await player.settle()
        assert "copy only the pay table" in shown
        assert "Type to search" in shown
