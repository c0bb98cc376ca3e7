from tests.profiles import saved_profile


def test_a_notice_is_shown_once_to_each_player():
    with saved_profile() as profile:
        profile.notices.mark_shown("a")
        assert [profile.notices.was_shown(name) for name in "ab"] == [True, False]
    for plan in ({}, {"practice": True}):
        with saved_profile(**plan) as profile:
            assert profile.notices.was_shown("a")
    with saved_profile("other") as profile:
        assert not profile.notices.was_shown("a")
