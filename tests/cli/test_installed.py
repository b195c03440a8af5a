"""The command as a process. CI points STAMMTISCH_COMMAND at a wheel installed outside the checkout."""

import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser import COMMAND, chromium, visit_demo

MOVE = re.compile(r"^(suit_.*|Beat .*|Take|Pass)$")  # a card's name begins with that of its emoji


def test_help_and_arena():
    assert "demo" in subprocess.check_output([*COMMAND, "--help"], encoding="utf-8")
    assert "Share of wins" in subprocess.check_output([*COMMAND, "arena", "durak", "--games", "4"], encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="Chromium is not installed")
def test_playing_in_the_demo_in_a_real_browser(monkeypatch):
    monkeypatch.setenv("COMPUTER_PAUSE", "0.3")
    with visit_demo() as anna:
        page = anna.page
        anna.command("play", game="Durak", computer="normal")
        for _ in range(4):
            anna.buttons(MOVE).first.click()
            anna.idle()
        page.locator("#channel-message-list").get_by_text(
            re.compile("Computer (beats|takes|attacks|throws|picks)")
        ).first.wait_for()
        hand = page.locator("img[alt*='Your hand']")
        page.wait_for_function("() => [...document.images].some(i => i.alt.includes('Your hand') && i.naturalWidth)")
        assert hand.count() == 1

        anna.become("Ben")
        anna.click("My hand")
        page.locator("#channel-message-list").get_by_text("You have no seat").wait_for()
        assert hand.count() == 0

        anna.become("Anna")
        with page.expect_request("**/api/action") as tap:
            anna.click("More")
        assert tap.value.post_data_json["control_key"].rpartition(":")[2].isdigit(), "not its place, which may change"
        anna.click("Leave")
        anna.click("Leave for good")
        anna.command("play", game="Der Musikclub", computer="normal")
        anna.click("Listen")
        page.locator("#channel-message-list .attachment-media:has(audio)").wait_for()


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="Chromium is not installed")
def test_the_demo_takes_a_name_after_an_at_sign_for_a_mention():
    with visit_demo(language="de") as visitor:
        visitor.command("spielen", spiel="Durak", mit="@ben")
        visitor.become("Ben")
        visitor.click("Annehmen")
        visitor.buttons("↻").wait_for()


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="Chromium is not installed")
def test_the_demo_opens_on_a_game_follows_a_table_into_its_thread_and_keeps_true_time():
    with visit_demo(place=None) as visitor:
        page = visitor.page
        visitor.click("Play Durak")
        page.locator("img[alt*='Your hand']").wait_for()
        visitor.command("night", when="in 2 min")
        visitor.pick("Your time zone", "Berlin")
        visitor.become("Ben")
        visitor.click("Count me in")
        visitor.extra("Skip 2 minutes")
        page.locator("article", has_text="Game night, table 1").get_by_role("link", name="Go to the table").click()
        visitor.buttons(re.compile("^My ")).first.wait_for()  # the game is drawn
        assert "Game night, table 1" in page.locator("#place-picker option:checked").inner_text()
        due = page.locator('time[data-style="R"]').last
        expect(due).to_have_text(re.compile(r"in \d+ seconds|\d+ seconds ago"))
        expect(due).not_to_have_text(due.inner_text())
        page.locator("#channel-composer-input").fill("/tournament")
        page.get_by_role("option").filter(has_text="/tournament").first.click()
        assert page.evaluate("document.getElementById('channel-composer').getBoundingClientRect().right") <= 390
        assert "SimCord" not in page.locator("body").inner_text() + page.title()


@pytest.mark.skipif("STAMMTISCH_COMMAND" not in os.environ, reason="CI installs the example beside the wheel")
def test_playing_the_example_package_there(monkeypatch):
    monkeypatch.setenv("COMPUTER_PAUSE", "0.3")
    with visit_demo() as anna:
        anna.command("play", game="Matches", computer="perfect", rules="pub")
        rematch, take = anna.buttons("Rematch"), anna.buttons("Take 1")
        for _ in range(21):
            rematch.or_(take).first.wait_for()
            if rematch.count():
                break
            anna.click("Take 1")
        anna.page.locator("#channel-message-list").get_by_text("took the last match").first.wait_for()


def test_a_name_that_the_terminal_cannot_show_is_no_crash(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (tmp_path / "sheet.csv").write_text("Anna,Ben,Cem,Jürgen\n1,1,-1,-1\n", encoding="utf-8")
    assert "J?rgen" in subprocess.check_output([*COMMAND, "doko", "read", "sheet.csv"], encoding="ascii")


@pytest.mark.slow
@pytest.mark.skipif(not chromium(), reason="Chromium is not installed")
def test_a_menu_opens_at_the_foot_of_a_long_chat_and_the_page_speaks_german():
    with visit_demo(390, 844, language="de", place=None) as visitor:
        for name, game in (("Anna", "Durak"), ("Ben", "Ludo"), ("Cem", "Arboretum"), ("Dana", "Doppelkopf")):
            visitor.become(name)
            visitor.command("spielen", spiel=game, computer="normal")
        visitor.become("Greta")
        visitor.command("spieleabend", wann="Fr 20:00")
        expect(visitor.page.locator(".message-interaction-header").last).to_have_text("Greta: /spieleabend")
        visitor.pick("Deine Zeitzone", "Berlin")
        visitor.buttons("Jetzt starten").wait_for()
        visitor.go("chat")
        expect(visitor.page.locator("#channel-empty")).to_contain_text("Hier ist noch nichts")
        visitor.go("spiele")
        visitor.buttons("Jetzt starten").wait_for()
