from datetime import date

from casino_tui.store.drills import DailyAnswer, add_answer
from casino_tui.store.grades import Verdict
from tests.profiles import saved_profile


def test_the_line_to_share_is_printed_once_the_ten_are_answered(casino):
    assert "not finished" in casino("today", "--share", status=2)
    with saved_profile("Ann") as profile:
        for place in range(10):
            add_answer(profile.db, date.today(), place, DailyAnswer(Verdict.RIGHT, 0))
    line = f"casino-tui {date.today()} ✓✓✓✓✓✓✓✓✓✓ 10/10, gave up nothing\n"
    assert casino("today", "--share", "--profile", "Ann") == line
    assert casino("--profile", "Ann", "today", "--share") == line
