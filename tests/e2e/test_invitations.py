"""Inviting people, keeping others out, and the seats."""

import pytest

from bot.tables import invitations
from tests.e2e.tables import hours_page, open_game, seated, seats_page, set_hours, stored, win

HOUR = 3600


async def test_each_guest_is_mentioned_once_and_it_starts_when_they_are_in(club):
    anna, ben, cem, dana = club.members(4)
    lobby = await anna.invite(ben, cem)
    invitation = club.showing("Accept")
    assert f"<@{ben.id}> <@{cem.id}>: **Anna** invites you to Durak 1." in invitation.text
    assert "by invitation" in lobby.text and "Starts as soon as Ben and Cem" in lobby.text
    assert "is by invitation. Ask **Anna**" in (await dana.click(lobby, "Join")).text
    assert "is by invitation" in (await dana.click(invitation, "Accept")).text

    assert "You will be called when it starts" in (await ben.click(invitation, "Accept")).text
    assert str(ben.id) not in invitation.now().text and (len(ben.mentions), len(cem.mentions)) == (1, 1)
    await cem.click(invitation, "Accept")
    assert invitation.now() is None and "begins" in ben.mentions[1].text and not dana.mentions


async def test_from_an_invitation_to_the_first_card_takes_at_most_three_taps(club):
    anna, ben, cem = club.members(3)
    await anna.invite(ben, cem)
    await ben.click(club.showing("Accept"), "Accept")
    assert "Your hand" in (await cem.click(club.showing("Accept"), "Accept")).last.alt
    call = next(seen for seen in club.messages(club.thread) if "begins" in seen.text)
    assert "Your hand" in (await ben.click(call, "My hand")).last.alt
    assert any(player.panel.of_kind("move") for player in (ben, cem)) or "Anna to attack" in club.board().text


async def test_accepting_twice_changes_nothing(club):
    anna, ben = club.members(2)
    await anna.invite(ben)
    invitation = club.showing("Accept")
    await club.settle(ben.press(invitation, "Accept"), ben.press(invitation, "Accept"))
    assert seated(club) == ["Anna", "Ben"] and len(ben.panels) == 1


async def test_the_host_hears_of_a_decline_and_can_start_with_the_rest(club):
    anna, ben, cem = club.members(3)
    lobby = await anna.invite(ben, cem)
    await ben.click(club.showing("Accept"), "Accept")
    assert "You have declined" in (await cem.click(club.showing("Decline"), "Decline")).text
    assert anna.mentions[-1].text == f"<@{anna.id}>: **Cem** has declined. Durak 1 can start."
    assert "Cem" not in lobby.now().text
    assert "Only the host" in (await ben.click(club.showing("Start now"), "Start now")).text
    await anna.click(club.showing("Start now"), "Start now")
    assert seated(club) == ["Anna", "Ben"] and anna.panel and not club.showing("Start now")


async def test_a_challenge_asks_for_the_game_and_invites(club):
    anna, ben = club.members(2)
    picker = (await anna.challenge(ben)).last
    assert picker.private and not ben.mentions
    await anna.select(picker, "Pace", "Relaxed")
    await anna.select(picker.now(), "Pick a game", "Ludo")
    assert picker.now() is None and "24 hours" in club.showing("Accept").text and len(ben.mentions) == 1
    await ben.click(club.showing("Accept"), "Accept")
    assert (stored(club).row.game, seated(club)) == ("ludo", ["Anna", "Ben"]) and ben.panel
    assert "your own table" in (await anna.challenge(anna)).text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Ben", "cannot tell who **Ben** is"),
        ("@everyone", "one by one"),
        ("<@&123>", "one by one"),
        ("<@{anna}>", "your own table"),
        ("<@{bot}>", "is a bot"),
        ("<@12345>", "not a member of this server"),
        ("<@{ben}> <@2> <@3> <@4> <@5> <@6>", "seats 6, and you would be 7"),
    ],
)
async def test_who_cannot_be_invited_is_refused_with_the_cause_and_no_table_opens(club, typed, cause):
    anna, ben = club.members(2)
    typed = typed.format(anna=anna.id, ben=ben.id, bot=club.env.backend.bot_user.id)
    assert cause in (await anna.slash("play", **{"game": "durak", "with": typed})).text
    assert not club.messages() and not club.mentions


async def test_computers_take_the_seats_that_the_guests_leave_free(club):
    anna, ben = club.members(2)
    await anna.invite(ben, game="doppelkopf", computer="easy")
    await ben.click(club.showing("Accept"), "Accept")
    assert seated(club) == ["Anna", "Ben", None, None] and ben.panel


async def test_a_table_with_guests_can_be_open_and_waits_for_as_many_as_the_host_has_set(club):
    anna, ben, cem, dana = club.members(4)
    lobby = await anna.invite(ben, open=True, players=3)
    await ben.click(club.showing("Accept"), "Accept")
    assert "1 free seat" in lobby.now().text
    await cem.click(lobby, "Join")
    assert seated(club) == ["Anna", "Ben", "Cem"] and "already started" in (await dana.click(lobby, "Join")).text


async def test_the_host_invites_later_closes_the_table_and_sets_its_seats(club):
    anna, ben, cem = club.members(3)
    lobby = (await anna.slash("play", game="durak")).last
    options = (await anna.click(lobby, "Options")).last
    await anna.click(options, "☑ Open to all")
    await anna.click(options.now(), "Seats")
    await anna.select(options.now(), "Number of seats", "2 seats")
    assert "1 free seat · by invitation" in lobby.now().text
    assert "Only the host" in (await cem.click(lobby, "Invite")).text

    await anna.pick((await anna.click(lobby, "Invite")).last, "Pick members", ben)
    assert "invites you" in ben.mentions[0].text and "is by invitation" in (await cem.click(lobby, "Join")).text
    await ben.click(club.showing("Accept"), "Accept")
    assert ben.panel and not any(seen.of_kind("invite.pick", "seats.draw") for seen in anna.sees())


@pytest.mark.with_drawn_seats
async def test_seats_are_drawn(club):
    players, circles = club.members(4), set()
    for table_id in range(1, 6):
        await open_game(club, players, pace="relaxed", panels=False)
        names = seated(club, table_id)
        circles.add(tuple(names[names.index("Anna") :] + names[: names.index("Anna")]))
    assert len(circles) > 1


@pytest.mark.with_drawn_seats
async def test_seats_that_the_host_has_ordered_are_not_drawn(club):
    anna, *others = club.members(5)
    lobby = (await anna.slash("play", game="durak")).last
    for other in others:
        await other.click(lobby, "Join")
    assert "seats are drawn" in lobby.now().text
    seats = await seats_page(anna, lobby)
    await anna.select(seats, "Swap two seats", "1. Anna", "3. Cem")
    assert "seats are drawn" not in lobby.now().text and "☐ Draw the seats" in seats.now().labels
    await anna.click(lobby, "Start")
    assert seated(club) == ["Cem", "Ben", "Anna", "Dana", "Emil"]


async def test_someone_who_is_removed_is_told_and_kept_out_until_invited(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    await ben.click(lobby, "Join")
    await anna.select((await anna.click(lobby, "Options")).last, "Remove a player", "Ben")
    assert "the host has taken you off Durak 1" in ben.mentions[-1].text
    assert "cannot join it again" in (await ben.click(lobby, "Join")).text
    assert "Durak 1" not in (await ben.slash("tables")).text
    await anna.pick((await anna.click(lobby, "Invite")).last, "Pick members", ben)
    await ben.click(club.showing("Accept"), "Accept")
    assert seated(club) == ["Anna", "Ben"]


async def test_the_hosts_options_follow_who_joins(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    options = (await anna.click(lobby, "Options")).last
    assert "Remove a player" not in options.labels
    await ben.click(lobby, "Join")
    assert [each["label"] for each in options.now().control("Remove a player")["options"]] == ["Ben"]
    await anna.click(lobby, "Start")
    assert options.now() is None


async def test_invitations_can_be_refused_from_one_person_or_all_and_taken_again(club):
    anna, ben, cem = club.members(3)
    await anna.invite(ben, pace="relaxed")
    page = (await ben.click(club.showing("Decline"), "Decline")).last
    await ben.click(page, "None from Anna")
    refusal = (await anna.invite(ben, pace="relaxed")).text
    assert "**Ben** is not taking invitations" in refusal and "Anna" in page.now().text
    assert not (await cem.invite(ben, pace="relaxed")).private

    await ben.click(page.now(), "☐ Refuse all")
    assert (await cem.invite(ben, pace="relaxed")).text == refusal == (await cem.challenge(ben)).text
    await ben.click(page.now(), "☑ Refuse all")
    await ben.select(page.now(), "Take them again from someone", "Anna")
    await ben.pick(page.now(), "Refuse them from someone", cem)
    assert not (await anna.invite(ben, pace="relaxed")).private
    assert (await cem.invite(ben, pace="relaxed")).text == refusal and len(ben.mentions) == 3


async def test_invitations_are_bounded_for_each_person_and_hour(club, monkeypatch):
    monkeypatch.setattr(invitations, "GOT_AN_HOUR", 4)
    monkeypatch.setattr(invitations, "SENT_AN_HOUR", 4)
    anna, ben, cem, dana = club.members(4)
    for _ in range(3):
        await anna.invite(ben, pace="relaxed")
    assert "invited **Ben** 3 times" in (await anna.invite(ben, pace="relaxed")).text
    await cem.invite(ben, pace="relaxed")
    assert "**Ben** has had 4 invitations" in (await cem.invite(ben, pace="relaxed")).text
    assert "send 4 invitations an hour" in (await anna.invite(cem, dana, pace="relaxed")).text
    assert len(ben.mentions) == 4 and not cem.mentions
    await club.wait(HOUR + 1)
    await anna.invite(ben, pace="relaxed")
    assert len(ben.mentions) == 5


@pytest.mark.starting_at("2027-01-11T23:30+01:00")
async def test_an_invitation_waits_for_the_end_of_quiet_hours(club):
    anna, ben, cem = club.members(3)
    await set_hours(ben, "Berlin", "22-7")
    lobby = await anna.invite(ben, cem, pace="relaxed")
    assert "**Ben** · first game · is told <t:" in lobby.text and not ben.mentions and len(cem.mentions) == 1
    await club.restart()
    await club.wait(7.4 * HOUR)
    assert not ben.mentions
    await club.wait(0.2 * HOUR)
    assert len(ben.mentions) == len(cem.mentions) == 1 and "is told" not in lobby.now().text


async def test_an_invitation_goes_with_its_lobby(club):
    anna, ben = club.members(2)
    lobby = await anna.invite(ben)
    invitation = club.showing("Accept")
    await anna.click(lobby, "Leave")
    assert invitation.now() is None and "has closed" in (await ben.click(lobby, invitation.control("Accept"))).text


async def test_a_slow_lobby_waits_for_a_guest_who_is_away(club):
    anna, ben = club.members(2)
    await ben.select(await hours_page(ben), "Go away, from now", "Away for 7 days")
    await anna.invite(ben, pace="relaxed")
    await club.wait(8 * 24 * HOUR)
    await ben.click(club.showing("Accept"), "Accept")
    assert ben.panel and "invites you" in ben.mentions[0].text


async def test_invitations_that_never_went_out_stop_counting_with_their_lobbies(club):
    anna, ben = club.members(2)
    await ben.select(await hours_page(ben), "Go away, from now", "Away for 7 days")
    for _ in range(3):
        await anna.click(await anna.invite(ben), "Leave")
    await club.wait(2 * HOUR)
    assert not (await anna.invite(ben)).private


async def test_a_slow_lobby_that_turns_live_asks_its_guests_again(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak", pace="relaxed")).last
    await ben.click(lobby, "Join")
    await anna.select((await anna.click(lobby, "Options")).last, "Pace", "Fast")
    assert "everyone has accepted" in (await anna.click(lobby, "Start")).text and "30 seconds" in ben.mentions[-1].text


async def test_the_host_can_start_without_a_silent_guest(club):
    anna, ben, cem = club.members(3)
    lobby = await anna.invite(ben, cem)
    await ben.click(club.showing("Accept"), "Accept")
    await anna.click((await anna.click(lobby, "Start")).last, "Start without them")
    assert seated(club) == ["Anna", "Ben"] and club.board()


async def test_the_host_hears_when_all_guests_are_in_but_too_few(club):
    anna, ben = club.members(2)
    await anna.invite(ben, game="doppelkopf")
    await ben.click(club.showing("Accept"), "Accept")
    assert anna.mentions and club.showing("Start with computers")


async def test_whoever_refuses_all_is_not_called_to_a_rematch(club):
    anna, ben = club.members(2)
    await win(club, anna, ben)
    await ben.click((await ben.click(await hours_page(ben), "Invitations")).last, "☐ Refuse all")
    club.mentions.clear()
    await anna.click(club.board(), "Rematch")
    assert not ben.mentions and "seat kept" in club.lobby().text
