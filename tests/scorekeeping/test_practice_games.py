from collections import Counter

import pytest

from sandlot.scorekeeping import FAMOUS, Scorebook, famous_inning, made_up_game


def test_a_seed_gives_the_same_labeled_game():
    game = made_up_game(7, innings=6)
    assert game.dumps() == made_up_game(7, innings=6).dumps() != made_up_game(8, innings=6).dumps()
    assert "made up" in repr(Scorebook.loads(game.dumps()))
    assert [step.play.code for step in game.steps[:6]] == ["1B", "ꓘ", "P3", "1B", "BB", "FC 6-4"]


def test_made_up_games_look_like_real_ones():
    games = [made_up_game(seed) for seed in range(100)]
    assert all(game.now.over and not game.problems for game in games)
    assert 4 < sum(game.away.runs + game.home.runs for game in games) / 200 < 5
    kinds = Counter(step.play.kind for game in games for step in game.steps if step.ends_turn)
    real = {"single": 14, "ground_out": 17.2, "walk": 8.2, "home_run": 3.1, "double_play": 2.1}
    for kind, percent in real.items():
        assert 100 * kinds[kind] / kinds.total() == pytest.approx(percent, rel=0.2)


@pytest.mark.parametrize(
    ("name", "score"), list(zip(FAMOUS, [(4, 5), (0, 2), (5, 6), (8, 6)], strict=True))
)
def test_famous_innings_are_whole_told_and_credited(name, score):
    story = famous_inning(name)
    last = story.book.steps[-1].after
    assert last.ended or last.over
    assert last.score == score
    assert len(story.lines) == len(story.book.steps) - story.start
    assert "Retrosheet" in repr(story.book)


def test_an_unknown_inning_lists_the_choices():
    with pytest.raises(ValueError, match="larsen-1956"):
        famous_inning("casey")
