"""Sheets as clubs keep them, made up by the hundred. Each is read right or asked about, and never misread."""

import csv
from collections import Counter
from datetime import date
from io import StringIO
from random import Random

import pytest

from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Writing
from storage.sheets.dates import date_in
from storage.sheets.faults import QUESTIONS, BadSheet, Cause
from storage.sheets.reading import Answers, read, read_all
from storage.sheets.scores import Values
from tests.storage.test_sheets import summary, workbook

PEOPLE = ["Gesa", "Hinnerk", "Okko", "Anna", "Anna Lena", "Jürgen", "M", "Tomke"]
NUMBERINGS = {
    "none": None,
    "from 1": lambda index, seats: index + 1,
    "from 0": lambda index, seats: index,
    "from 17": lambda index, seats: index + 17,
    "dotted": lambda index, seats: f"{index + 1}.",
    "worded": lambda index, seats: f"Spiel {index + 1}",
    "by turn": lambda index, seats: index % seats + 1,
    "two parts": lambda index, seats: f"{index // seats + 1}/{index % seats + 1}",
}
BESIDE_EACH = {
    "Solo {}": lambda rng, won: "x" * (rng.random() < 0.1),
    "{} Partei": lambda rng, won: "Re" if won else "Kontra",
    "{} gew.": lambda rng, won: int(won),
    "Füchse {}": lambda rng, won: rng.choice(["", "", 1, 2]),
    "": lambda rng, won: rng.choice(["", "", "", "Fu", "Ka", 9]),
}
ANYWHERE = {
    "Wert": lambda rng, value: value,
    "Zähler": lambda rng, value: value,
    "Probe": lambda rng, value: 0,
    "Diff": lambda rng, value: 0,
    "Bier": lambda rng, value: rng.randrange(4),
    "90": lambda rng, value: rng.choice(["", "", 1]),
    "Augen Re": lambda rng, value: rng.randrange(241),
    "Wann": lambda rng, value: f"20:{rng.randrange(60):02}",
    "Kommentar": lambda rng, value: rng.choice(["", "knapp", "Hochzeit"]),
    "Bock": lambda rng, value: rng.choice(["nein", "ja"]),
    "Lokal": lambda rng, value: "",
}


def played(rng, seats, writing):
    """For each round: its value, its winners and each player's score, which is None for a sit-out."""
    for index in range(rng.choice([1, 2, 3, 5, 8, 12, 12, 20, 24, 40])):
        four, value = [(index + step) % seats for step in range(1, 5)], rng.choice([0, 1, 1, 2, 2, 3, 4, 5, 6, 8])
        winners = rng.sample(four, rng.choice([2] * 10 + [1, 3]))
        gain, loss = value * (3 if len(winners) == 1 else 1), -value * (3 if len(winners) == 3 else 1)
        yield (
            value,
            winners,
            [writing.of(gain if each in winners else loss) if each in four else None for each in range(seats)],
        )


def made_up(seed):
    """The file, what it should read as, and the answers to all that could be asked."""
    rng = Random(seed)
    seats, writing, is_running = (
        rng.choice([4, 4, 4, 5, 5, 6]),
        rng.choice([Writing.BOTH, *Writing]),
        rng.random() < 0.5,
    )
    names, rounds = rng.sample(PEOPLE, seats), list(played(rng, seats, writing))
    sit_out, totals, columns = rng.choice(["", "-", "repeated"]), [0] * seats, []
    beside = rng.sample(sorted(BESIDE_EACH), rng.choice([0, 0, 1, 2]))
    for player, name in enumerate(names):
        cells = []
        for _, _, scores in rounds:
            totals[player] += scores[player] or 0
            written = totals[player] if is_running else scores[player] or 0
            cells.append(sit_out if scores[player] is None and sit_out != "repeated" else written)
        columns.append((name, cells, player))
        columns += [
            (key.format(name), [BESIDE_EACH[key](rng, player in won) for _, won, _ in rounds], None) for key in beside
        ]
    for key in rng.sample(sorted(ANYWHERE), rng.randrange(5)):
        at = rng.choice([0, len(columns), rng.randrange(len(columns))])
        columns.insert(at, (key, [ANYWHERE[key](rng, value) for value, _, _ in rounds], None))
    if numbering := NUMBERINGS[kind := rng.choice(sorted(NUMBERINGS))]:
        columns.insert(
            0,
            (
                rng.choice(["Nr.", "Runde", "", "Zeile"]),
                [numbering(index, seats) for index in range(len(rounds))],
                None,
            ),
        )
    header, rows = (
        [column[0] for column in columns],
        [list(row) for row in zip(*(column[1] for column in columns), strict=True)],
    )
    if kind == "from 1" and header[0] == "Nr." and rng.random() < 0.5:
        rows.reverse()

    def foot(label, values):
        row = ["" if player is None else values[player] for _, _, player in columns]
        return [label, *row[1:]] if columns[0][2] is None else row

    feet = {
        "sum": [foot("Summe", totals)],
        "bare sum": [[], foot("", totals)],
        "names": [[], [], foot("", names)],
        "names and sum": [foot("", names), foot("Gesamt", totals)],
        "money": [foot("Summe", totals), foot("Cent", [10 * total for total in totals])],
    }
    rows += feet.get(rng.choice([*feet, "", "", ""]), [])
    file = StringIO()
    csv.writer(file, delimiter=rng.choice(";,\t")).writerows(
        [["Doko am 3.3.2025"], []] * (rng.random() < 0.3) + [header, *rows]
    )
    players = tuple(index for index, column in enumerate(columns) if column[2] is not None)
    answers = {"players": players, "values": Values.TOTALS if is_running else Values.ROUNDS}
    return file.getvalue(), dict(zip(names, totals, strict=True)), len(rounds), answers


ASKED = {Cause.WHICH_PLAYERS: "players", Cause.AMBIGUOUS: "values", Cause.STRAY_ROWS: "strays_count"}


def outcome(seed):
    text, expected, count, answers = made_up(seed)
    said = {}
    while True:
        try:
            names, _, totals = summary(text, **said)
        except BadSheet as fault:
            if fault.cause not in QUESTIONS:
                assert count < 4, f"sheet {seed} is refused: {fault.cause}\n{text}"
                return "refused"
            if fault.cause is Cause.STRAY_ROWS:  # the made-up sheets have no penalties
                return "asked" if count >= 8 else "short"
            said[ASKED[fault.cause]] = answers[ASKED[fault.cause]]
        else:
            # Someone who has sat out every round so far has left no trace in the scores.
            found = dict.fromkeys(expected if count < 3 else (), 0) | dict(zip(names, totals, strict=True))
            assert found == expected, f"sheet {seed} is misread after {said}\n{text}"
            return "short" if count < 8 else "asked" if said else "read"


def check(seeds):
    outcomes = Counter(map(outcome, seeds))
    assert outcomes["read"] > 4 * outcomes["asked"] and outcomes["refused"] < 0.01 * len(seeds), outcomes


def test_made_up_sheets_are_read_right_or_asked_about():
    check(range(150))


@pytest.mark.slow
def test_thousands_of_made_up_sheets():
    check(range(150, 3000))


def test_where_it_is_unsure_it_offers_the_columns_and_takes_headings_or_letters():
    text = "Ute,Jan,Eva,Kai,Bier\n2,2,0,0,2\n0,1,1,0,1\n"
    with pytest.raises(BadSheet) as asked:
        summary(text)
    assert [column.heading for column in asked.value.options] == ["Ute", "Jan", "Eva", "Kai", "Bier"]
    for players in (("ute", "Jan", "Eva", "Kai"), ("A-D",), ("a", "b", "c", "d")):
        assert summary(text, players=players) == (["Ute", "Jan", "Eva", "Kai"], 2, [2, 3, 1, 0])
    for players, cause in ((("Ute", "Zed"), Cause.NO_SUCH_COLUMN), (("A-C",), Cause.TOO_FEW_PLAYERS)):
        with pytest.raises(BadSheet) as refused:
            summary(text, players=players)
        assert refused.value.cause is cause


@pytest.mark.parametrize("last", ["10,50,-20,-40", "3,1,-1,-3"], ids=["money", "a penalty"])
def test_a_last_row_that_is_no_round_is_asked_about(last):
    text = f"A,B,C,D\n2,2,-2,-2\n-1,3,-1,-1\n1,1,-1,-1\n-1,-1,1,1\n{last}\n".replace("-1,3,-1,-1", "-1,1,1,-1")
    with pytest.raises(BadSheet, match="stray_rows"):
        summary(text)
    assert [summary(text, strays_count=counts)[1] for counts in (False, True)] == [4, 5]


def test_unnumbered_totals_with_the_newest_on_top_are_asked_about():
    text = "A,B,C,D\n6,0,-2,-4\n3,-3,1,-1\n1,-1,-1,1\n"
    with pytest.raises(BadSheet) as asked:
        summary(text)
    assert Values.NEWEST_FIRST in asked.value.options and summary(text, Values.NEWEST_FIRST)[2] == [6, 0, -2, -4]


def test_where_one_side_is_written_the_other_is_known_all_the_same():
    pad = read(b"A,B,C,D\n-2,-2,0,0\n0,-1,-1,-1\n0,0,-6,0\n").pad
    assert pad.settings.writing is Writing.MINUS and list(ledger_of(pad).totals.values()) == [-2, -3, -7, -1]
    assert [(row.winners, row.solo) for row in pad.rows] == [((2, 3), False), ((0,), True), ((0, 1, 3), True)]


def test_each_sheet_of_a_workbook_has_its_own_date_and_its_own_fault():
    rows = [["A", "B", "C", "D"], [1, 1, -1, -1]]
    data = workbook([["Cover"]], [[date(2024, 12, 27)], *rows], rows, [*rows, [1, 1, 1, 1]])
    found = read_all(data, "2020-01-01.xlsx", {3: Answers(day=date(2025, 1, 3))})
    assert [each.sheet.pad.day for each in found[:2]] == ["2024-12-27", "2025-01-03"]
    assert found[2].sheet.cause is Cause.NOT_ZERO


@pytest.mark.parametrize(
    "text",
    [
        "2025-03-04",
        "4.3.25",
        "Doko 04.03.2025 bei Ute",
        "4. März 2025",
        "March 4, 2025",
        "20250304-200506-A.csv",
        "4/3/2025",
    ],
)
def test_dates(text):
    assert date_in(text) == date(2025, 3, 4)


def test_what_is_no_date():
    assert [date_in(text) for text in ("31.2.2025", "Tabelle1", "4.3.", "20:15", "1.1.1800")] == [None] * 5
    assert date_in("30.12.", today=date(2027, 1, 2)) == date(2026, 12, 30)


ROUNDS = [[2, 2, -2, -2], [1, -1, 1, -1], [-3, 3, 3, -3], [4, -4, -4, 4], [-1, -1, 1, 1], [5, 5, -5, -5]]
TOTALS = [[sum(column[:count]) for column in zip(*ROUNDS, strict=True)] for count in range(1, 7)]
NUMBERED = [[number, *row] for number, row in enumerate(ROUNDS, 1)]
NAMES = ["Anna", "Ben", "Cem", "Max"]


def as_text(*rows):
    return "\n".join(";".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["Geber", *NAMES], *([NAMES[index % 4], *row] for index, row in enumerate(ROUNDS))], TOTALS[-1]),
        ([["Datum", *NAMES], *([day, *row] for day in ("1.2.2020", "8.2.2020") for row in TOTALS)], [16, 8, -12, -12]),
        ([["Nr", *NAMES], *NUMBERED, [7, *TOTALS[-1]]], TOTALS[-1]),
        ([["Nr", *NAMES], *NUMBERED[:4], ["Runde 1", *TOTALS[3]], *NUMBERED[4:]], TOTALS[-1]),
        (
            [["Nr", *NAMES], *NUMBERED, ["Summe", *TOTALS[-1]], ["Strafe", -3, 1, 1, 1], ["Endstand", 5, 5, -5, -5]],
            [5, 5, -5, -5],
        ),
        ([["Round", *NAMES, "Karlchen", "Points"], [1, 1, 1, -1, -1, "", 1]], [1, 1, -1, -1, 0]),
    ],
    ids=["Max deals", "totals by date", "a numbered sum", "subtotals", "a penalty between sums", "Karlchen plays"],
)
def test_rows_that_look_like_something_else(rows, expected):
    assert summary(as_text(*rows))[2] == expected


@pytest.mark.parametrize(
    "rows",
    [
        [NAMES, *TOTALS, *TOTALS],
        [["Nr", *NAMES], *([max(0, cell) for cell in row] for row in NUMBERED), ["Soli", 1, 0, 1, 0]],
        [[*NAMES, "Ute", "Jan", "Eva", "Kai"], *(row + ROUNDS[5 - at] * (at < 4) for at, row in enumerate(ROUNDS))],
    ],
    ids=["totals that may start anew", "a count of solos", "two tables side by side"],
)
def test_what_could_be_read_wrong_is_asked_about(rows):
    with pytest.raises(BadSheet) as asked:
        summary(as_text(*rows))
    assert asked.value.cause in QUESTIONS
