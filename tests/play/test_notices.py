from tests.visits import saved_visit


def test_a_notice_is_shown_once_to_each_player():
    with saved_visit() as visit:
        visit.notices.mark_shown("a")
        assert [visit.notices.was_shown(name) for name in "ab"] == [True, False]
    for plan in ({}, {"practice": True}):
        with saved_visit(**plan) as visit:
            assert visit.notices.was_shown("a")
    with saved_visit("other") as visit:
        assert not visit.notices.was_shown("a")
