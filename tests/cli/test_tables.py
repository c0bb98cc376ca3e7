"""What the commands that open the app ask of it."""

import pytest


@pytest.fixture
def plan(casino, monkeypatch):
    def asked(*args):
        plans = []
        monkeypatch.setattr(
            "casino_tui.ui.launch.launch", lambda plan, *_, **__: plans.append(plan)
        )
        casino(*args)
        return plans[0]

    return asked


@pytest.mark.parametrize(
    ("args", "standards"),
    [
        ("poker", {}),
        ("poker --grade-by Simple", {"poker": "simple"}),
        ("poker --strict", {"poker": "perfect"}),
        ("blackjack --strict --grade-by perfect", {"blackjack": "perfect"}),
        ("blackjack --no-strict", {"blackjack": "chart"}),
        ("drill poker --grade-by basic", {"poker": "basic"}),
        ("drill blackjack --grade-by count", {"blackjack": "count"}),
        ("drill blackjack --strict", {"blackjack": "perfect"}),
    ],
)
def test_each_coached_table_and_drill_takes_a_standard(plan, args, standards):
    asked = plan(*args.split())
    assert (asked.standards, asked.flags) == (standards, {})


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("poker --grade-by chart", "'simple', 'basic', 'perfect'"),
        ("blackjack --strict --grade-by count", "disagree"),
        ("klondike --grade-by perfect", "--grade-by"),
    ],
)
def test_a_standard_that_makes_no_sense_is_refused(casino, args, cause):
    assert cause in casino(*args.split(), status=2)
