"""What a match does to ratings."""

from hypothesis import given
from hypothesis import strategies as st

from scoring.tournament.rating import Contest, Skill, rate

SKILLS = st.builds(Skill, st.floats(0, 50), st.floats(1, 8))


@given(st.lists(SKILLS, min_size=2, max_size=5), st.data())
def test_a_loss_never_raises_a_rating_and_a_win_never_lowers_one(skills, data):
    before = dict(enumerate(skills))
    winners = data.draw(
        st.sets(st.sampled_from(list(before)), min_size=1, max_size=len(skills) - 1)
    )
    after = rate(before, [Contest([[one] for one in before], list(winners))])
    for one, skill in before.items():
        assert after[one].mu >= skill.mu if one in winners else after[one].mu <= skill.mu


def test_a_draw_moves_two_ratings_towards_each_other():
    after = rate({1: Skill(30, 5), 2: Skill(20, 5)}, [Contest([[1], [2]], [0, 1])])
    assert 20 < after[2].mu < after[1].mu < 30
