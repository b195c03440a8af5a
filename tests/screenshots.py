"""Remakes the screenshots in docs/pictures by playing the demo in Chromium: make screenshots"""

import os
import re
import sys
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image

from tests.browser import visit_demo

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
CARD = re.compile(r"^suit_|Beat ")  # a button's name begins with that of its emoji


def last_message(visitor, having, index=-1):
    message = visitor.page.locator("#channel-message-list article").filter(has=having).all()[index]
    message.scroll_into_view_if_needed()
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(700)
    return Image.open(BytesIO(message.screenshot()))


def side_by_side(name, shots):
    sheet = Image.new(
        "RGB", (sum(shot.width for shot in shots), max(shot.height for shot in shots)), shots[0].getpixel((2, 2))
    )
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index * shot.width, 0))
    PICTURES.mkdir(exist_ok=True)
    sheet.save(PICTURES / f"{name}.png", optimize=True)


def seat(visitor, game, *guests, taps=(), **options):
    visitor.command("play", game=game, **options)
    for label in taps:
        visitor.click(label)
    for guest in guests:
        visitor.become(guest)
        visitor.click("Join")
    visitor.become("Anna")
    visitor.click("Start")
    for guest in guests:
        visitor.become(guest)
        visitor.click(re.compile("^My "))


def board_and_panel(visitor):
    page = visitor.page
    board = last_message(visitor, page.get_by_role("button", name="More"), index=-2)
    return [board, last_message(visitor, page.get_by_role("button", name="↻"))]


def durak(visitor):
    players = ["Anna", "Ben", "Cem"]
    seat(visitor, "Durak", *players[1:])
    for name in players * 60:
        visitor.become(name)
        alt = visitor.page.locator("img[alt*='Your hand']").get_attribute("alt")
        if (
            "beaten by" in alt
            and "unbeaten" in alt
            and visitor.buttons(CARD).count()
            and visitor.buttons("Take").count()
        ):
            return board_and_panel(visitor)
        for wanted in (CARD, "Pass", "Take"):
            if visitor.buttons(wanted).count():
                visitor.buttons(wanted).first.click()
                visitor.idle()
                break
    raise SystemExit("No bout worth showing came up. Try again.")


def ludo(visitor, **options):
    players, coin = ["Anna", "Ben", "Cem"], re.compile("^(coin|move)_")
    seat(visitor, "Ludo", *players[1:], taps=["☐ Auto-roll"], **options)
    for choices in count():
        visitor.page.wait_for_timeout(300)
        to_move = visitor.page.locator("#channel-message-list strong", has_text=" to move").first.inner_text(
            timeout=90_000
        )
        visitor.become(next(name for name in players if name in to_move))
        if choices > 24:
            break
        visitor.buttons(coin).first.click()
        visitor.idle()
    return board_and_panel(visitor)


def ludo_german(visitor):
    return ludo(visitor, rules="german")


def house_rules(visitor):
    visitor.command("play", game="Durak")
    for name in ("Ben", "Cem"):
        visitor.become(name)
        visitor.click("Join")
    visitor.become("Anna")
    for label in ("House rules", "☐ Teams", "☐ Transfers"):
        visitor.click(label)
    return [last_message(visitor, visitor.page.get_by_role("button", name=label)) for label in ("Join", "Presets")]


def inviting(visitor):
    page = visitor.page
    visitor.command(
        "play", game="Ludo", name="Lunch break", pace="Relaxed: 24 hours for each decision", **{"with": "@Ben @Cem"}
    )
    visitor.become("Cem")
    visitor.click("Accept")
    visitor.become("Ben")
    visitor.command("tables")
    return [
        last_message(visitor, page.get_by_role("button", name=label)) for label in ("Start", "Decline", "New table")
    ]


def resigning(visitor):
    seat(visitor, "Durak", "Ben")
    for label in ("More", "Resign"):
        visitor.click(label)
    question = last_message(visitor, visitor.page.get_by_role("button", name="Yes, resign"))
    visitor.click("Yes, resign")
    return [question, last_message(visitor, visitor.page.get_by_role("button", name="Rematch"), index=0)]


def with_ben_on_autopilot(visitor, game):
    """With a second person at the table, the board has its picture."""
    seat(visitor, game, "Ben", taps=["Add computer"])
    for label in ("More", "☐ Autopilot"):
        visitor.click(label)
    visitor.become("Anna")


def arboretum(visitor):
    with_ben_on_autopilot(visitor, "Arboretum")
    tree = re.compile(r"^tree_\w+ \d$")
    for turn in count():
        visitor.page.get_by_text(re.compile("Your turn: draw|Pick a card to plant")).last.wait_for()
        while visitor.buttons("Draw from the deck").count():
            visitor.click("Draw from the deck")
        visitor.click(tree)
        if turn == 6:
            return board_and_panel(visitor)
        if turn:
            visitor.click(re.compile("Plant here"))
        visitor.click(tree)
    return None


def musikclub(visitor):
    with_ben_on_autopilot(visitor, "Der Musikclub")
    visitor.click("Let chance pick")
    record, bar = re.compile("(Soprano|Alto|Tenor|Bass) |: bar "), re.compile(r"Bar \d with")
    for plays in count():
        visitor.buttons("End turn").wait_for()
        playable = visitor.buttons(record).count()
        if playable and plays >= 6:
            return board_and_panel(visitor)
        visitor.click(record if playable else "End turn")
        if visitor.buttons(bar).count():  # a record with only one way has been played already
            visitor.click(bar)
    return None


def lesson(visitor):
    visitor.command("learn", game="Durak")
    first = last_message(visitor, visitor.page.get_by_role("button", name="↻"))
    for label in ("More", "☐ Autopilot"):
        visitor.click(label)
    (ending := visitor.page.get_by_role("button", name="Play the computer")).wait_for()
    return [first, last_message(visitor, ending)]


def doppelkopf(visitor):
    page, rng = visitor.page, Random(3)
    visitor.command("doko start")
    page.locator("#modal-root textarea").fill("Anna\nBen\nCem\nDana\nJürgen")
    page.locator("#modal-root").get_by_role("button", name="Submit").click()
    visitor.click("Enter round")
    names = re.compile("☐ (Anna|Ben|Cem|Dana|Jürgen)$")
    for number in range(10):
        for left in (4,) if number == 4 else (4, 3):
            visitor.buttons(names).nth(rng.randrange(left)).click()
            visitor.idle()
        for label in [str(rng.randint(1, 3)), *["☐ Start Bock"] * (number == 5)]:
            visitor.click(label)
        if number < 9:
            visitor.click("Save")
    return [last_message(visitor, page.get_by_role("button", name=label)) for label in ("Enter round", "Save")]


def doppelkopf_club(visitor):
    page, rng, form = visitor.page, Random(1), visitor.page.locator("#modal-root")

    def submit(**fields):
        for label, text in fields.items():
            form.get_by_label(re.compile(f"^{label}")).first.fill(text)
        form.get_by_role("button", name="Submit").click()
        visitor.idle()

    def message_with(label):
        return page.locator("article").filter(has=page.get_by_role("button", name=label, exact=True)).last

    visitor.command("doko club")
    for label in ("Set up", "Rules and stake", "Money"):
        visitor.click(label)
    submit(Stake="2")
    visitor.command("doko evening")
    submit(Guests="Anna\nBen\nCem\nDana\nEmil\nFritzi\nGreta\nHanno\nIda\nJürgen\nKuno\nLotte")
    for table in range(3):
        visitor.buttons("Enter round").nth(table).click()
        for _ in range(4):
            for left in (4, 3):
                visitor.idle()
                message_with("Save").get_by_role("button", name=re.compile("☐ (?!Start)")).nth(
                    rng.randrange(left)
                ).click()
            visitor.idle()
            for label in (str(rng.randint(1, 5)), "Save"):
                visitor.click(label)
    shots = [last_message(visitor, page.get_by_role("button", name="My table"))]
    message_with("My table").get_by_role("button", name="More").click()
    for _ in range(2):
        visitor.click("Finish the evening")
    shots.append(last_message(visitor, page.get_by_role("button", name="Standings")))
    visitor.command("doko club")
    visitor.click("Kitty")
    return [*shots, last_message(visitor, page.get_by_role("button", name="Entries"))]


def game_nights(visitor):
    page = visitor.page
    visitor.go("games")
    visitor.command("tournament", game="Arboretum", name="Friday Cup", when="Fri 20:00", repeat="Every week")
    visitor.pick("Your time zone", "Berlin")
    for name in ("Ben", "Cem", "Dana"):
        visitor.become(name)
        visitor.click("Sign up")
    visitor.become("Anna")
    shots = [last_message(visitor, page.get_by_role("button", name=label)) for label in ("Sign up", "Start now")]
    for _ in range(2):
        visitor.click("Start now")
    return [*shots, last_message(visitor, page.get_by_role("button", name="My table"))]


def club(visitor):
    page = visitor.page
    for winner, loser in ("AB", "AC", "BC", "BA", "AD", "CD", "AB", "DB", "AC", "CB", "AD"):
        names = {name[0]: name for name in ("Anna", "Ben", "Cem", "Dana")}
        visitor.become(names[winner])
        visitor.command("play", game="Durak")
        visitor.become(names[loser])
        visitor.click("Join")
        visitor.become(names[winner])
        visitor.click("Start")
        visitor.become(names[loser])
        for label in ("More", "Resign", "Yes, resign"):
            visitor.click(label)
    visitor.become("Anna")
    shots = []
    for command, options in (("stats", {}), ("leaderboard", {"game": "Durak"})):
        visitor.command(command, **options)
        shots.append(last_message(visitor, page.get_by_role("button", name="Post")))
    return shots


def hosting(visitor):
    visitor.go("games")
    welcome = last_message(visitor, visitor.page.get_by_role("button", name="Learn Durak"))
    visitor.command("settings")
    return [welcome, last_message(visitor, visitor.page.get_by_role("button", name="Seasons"))]


def doppelkopf_table(visitor):
    page, card = visitor.page, re.compile(r"^suit_\w+ (10|\w)$")
    seat(visitor, "Doppelkopf", "Ben", taps=["Add computer", "Add computer"])
    for label in ("More", "☐ Autopilot"):
        visitor.click(label)
    visitor.become("Anna")
    visitor.click("Gesund")
    for _ in range(5):
        visitor.buttons(card).first.wait_for()
        alt = page.locator("img[alt*='Your ']").last.get_attribute("alt")
        if re.search(r"On the table: [^.]*,.*Last trick.*You may play", alt):
            return board_and_panel(visitor)
        visitor.click(card)
    raise SystemExit("No trick worth showing came up. Try again.")


if __name__ == "__main__":
    os.environ.update(COMPUTER_PAUSE="0", TZ="Europe/Berlin")
    scenes = (durak, ludo, ludo_german, house_rules, arboretum, musikclub, lesson, doppelkopf, doppelkopf_table)
    scenes += (doppelkopf_club, game_nights, club, inviting, resigning, hosting)
    for scene in [globals()[name] for name in sys.argv[1:]] or scenes:
        with visit_demo(390, 2200, 1.5) as visitor:
            side_by_side(scene.__name__.replace("_", "-"), scene(visitor))
