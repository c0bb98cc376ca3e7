"""What the commands that open the app ask of it."""

from unittest.mock import patch

import pytest
from click.shell_completion import ShellComplete

from casino_tui.app.main import casino as casino_command
from casino_tui.games.video_poker.paytables.built_in import built_in
from casino_tui.games.video_poker.paytables.own import keep


@pytest.fixture
def plan(casino, monkeypatch):
    def asked(*args):
        plans = []
        monkeypatch.setattr(
            "casino_tui.app.launch.launch", lambda plan, *_, **__: plans.append(plan)
        )
        casino(*args)
        return plans[0]

    return asked


@pytest.mark.parametrize(
    ("args", "grading"),
    [
        ("poker", {}),
        ("poker --grade-by Simple", {"poker": "simple"}),
        ("blackjack --grade-by perfect", {"blackjack": "perfect"}),
        ("blackjack --grade-by chart", {"blackjack": "chart"}),
        ("drill poker --grade-by basic", {"poker": "basic"}),
        ("drill blackjack --grade-by count", {"blackjack": "count"}),
        ("drill blackjack --grade-by perfect", {"blackjack": "perfect"}),
    ],
)
def test_each_coached_table_and_drill_takes_a_grading(plan, args, grading):
    asked = plan(*args.split())
    assert (asked.grading, asked.flags) == (grading, {})


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("poker --grade-by chart", "'simple', 'basic', 'perfect'"),
        ("drill poker --questions 0", "1<=x<=1000"),
        ("klondike --grade-by perfect", "--grade-by"),
    ],
)
def test_a_grading_that_makes_no_sense_is_refused(casino, args, cause):
    assert cause in casino(*args.split(), status=2)


def completions(line):
    *before, typed = line.split(" ")
    items = ShellComplete(casino_command, {}, "casino", "").get_completions(before, typed)
    return [item.value if item.type == "plain" else item.type for item in items]


@pytest.mark.parametrize(
    "command",
    [
        *(
            f"{name} --table"
            for name in ("poker", "drill poker", "hold", "risk poker", "simulate poker")
        ),
        *("paytable", "paytable classic", "strategy"),
    ],
)
def test_a_shell_completes_built_in_machines_the_players_own_and_else_files(command):
    keep(built_in("jacks-8-5"), "Jacks at the bar")
    assert {"jacks-9-6", "jacks-at-the-bar"} <= set(completions(f"{command} Jack"))
    assert completions(f"{command} ./") == ["file"]


@pytest.mark.parametrize("command", ["blackjack", "drill blackjack", "edge", "chart", "spread"])
def test_a_shell_completes_the_named_blackjack_tables(command):
    assert completions(f"{command} --table a") == ["atlantic-city", "australian"]


@pytest.mark.parametrize(
    ("args", "source", "options"),
    [
        ("poker", None, (None, False)),
        ("poker --test", "any", (None, True)),
        ("blackjack --questions 5", "any", (5, False)),
        ("blackjack --source soft --questions 50 --test", "soft", (50, True)),
    ],
)
def test_a_length_or_a_test_starts_a_drill_at_once(casino, monkeypatch, args, source, options):
    with patch("casino_tui.app.launch.launch", autospec=True, return_value=0) as launch:
        casino("drill", *args.split())
    opened = launch.call_args.kwargs
    assert (opened["source"], opened["drill_options"]) == (source, options)
