from tests.visits import saved_visit


def test_a_notice_is_shown_once_to_each_player():
    with saved_visit() as visit:
        assert [visit.notices.first_time(name) for name in "aab"] == [True, False, True]
    for plan in ({}, {"practice": True}):
        with saved_visit(**plan) as visit:
            assert not visit.notices.first_time("a")
    with saved_visit("other") as visit:
        assert visit.notices.first_time("a")
