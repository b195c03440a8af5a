from engine.ratings import Skill, rated, rated_teams


def test_a_side_is_rated_by_its_players_together():
    def gain(partner):
        (own, _), _ = rated_teams([[Skill(), partner], [Skill(), Skill()]], [1, 2])
        return own.mu - Skill().mu

    assert rated([Skill(), Skill()], [1, 2]) == [team[0] for team in rated_teams([[Skill()], [Skill()]], [1, 2])]
    assert 0 < gain(Skill(mu=40)) < gain(Skill(mu=10))


def test_a_shared_first_place_is_worth_more_than_the_third():
    first, level, third, fourth = (skill.rating for skill in rated([Skill()] * 4, [1, 1, 3, 4]))
    assert first == level > third > fourth
