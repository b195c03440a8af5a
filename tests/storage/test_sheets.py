import csv
import zipfile
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO, StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from engine.doppelkopf.entries import Entry, write
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.portable import portable
from engine.doppelkopf.value import Band, Call, Party, Played
from storage.sheets.exporting import exported, to_csv
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.reading import Answers, read
from storage.sheets.scores import Remark, Values
from storage.sheets.workbook import to_workbook
from storage.sheets.writing import file_name
from tests.doppelkopf import dealt
from tests.outside import FOLDER, outside_cases
from tests.pads import any_pad, pad_of

NAMES = ["Jürgen", "Ben", "Cem", "Dana"]
PLAIN = "Round,Jürgen,Ben,Cem,Dana,Points\n1,1,-1,1,-1,1\nS,-5,1,3,1,2\n3,-2,4,0,-2,3\n"
EXPECTED = (NAMES, 3, [-2, 4, 0, -2])


def summary(data, values=None, **said):
    sheet = read(data.encode() if isinstance(data, str) else data, Answers(values, **said))
    totals = ledger_of(sheet.pad).totals
    return list(sheet.names), len(sheet.pad.rows), [totals.get(column, 0) for column in range(len(sheet.names))]


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@outside_cases("sheets/expected.json", "sheets")
def test_sheets_that_people_kept(case):
    assert summary((FOLDER / "sheets" / case["file"]).read_bytes()) == (case["players"], case["rounds"], case["totals"])


@outside_cases("club-sheets/expected.json", "sheets")
def test_sheets_of_clubs(case):
    data = (FOLDER / "club-sheets" / case["file"]).read_bytes()
    assert summary(data) == (case["players"], case["rounds"], case["totals"])


@pytest.mark.parametrize("seats", [4, 5])
def test_a_session_at_a_table_comes_back_from_its_file_and_from_a_workbook_wherever_it_ended(seats):
    pad = dealt(seats=seats, bock=True, doubling=True).table.pad
    games = [
        (2, Played(Band.FROM_90, Party(Call.ANNOUNCED), armut=True), False),
        (2, Played(Band.FROM_121, kontra=Party(karlchen=1, karlchen_caught=1)), True),
        (1, Played(Band.FROM_151, Party(Call.NO_90), Party(Call.ANNOUNCED)), False),
        (2, Played(Band.EVEN, Party(Call.NO_90), Party(Call.NO_90)), False),
    ]
    names = [*NAMES, "=Emil"][:seats]
    for size, played, has_hearts_trick in games:
        pad = write(pad, Entry(pad.playing(pad.next_dealer)[:size], played=played, bock=has_hearts_trick))
        ledger = ledger_of(pad)
        file = to_csv(ledger, dict(enumerate(names)))
        for data in (file, workbook(csv.reader(StringIO(file.decode("utf-8-sig"))))):
            sheet = read(data)
            assert (list(sheet.names), sheet.remarks) == (names, ())
            assert [line.scores for line in ledger_of(sheet.pad).lines] == [line.scores for line in ledger.lines]
    assert [abs(line.row.value) * line.factor for line in ledger.lines] == [2, 2, 24, 0]


def test_a_plain_pad_is_written_in_the_doko_rocks_layout():
    ledger = ledger_of(pad_of("AC1", "BCD2", "AB3"))
    assert to_csv(ledger, dict(enumerate(NAMES))) == PLAIN.encode("utf-8-sig")
    assert to_csv(ledger, dict(enumerate("ABCD"))).startswith(b"Round,A,B,C,D,Points\n")


def test_other_pads_add_only_the_columns_that_they_need():
    assert to_csv(ledger_of(pad_of("BC1", players=5)), dict(enumerate("ABCDE"))).endswith(b"E,Points\n1,,1,1,-1,-1,1\n")
    written = to_csv(ledger_of(pad_of("BC1!", "CD2", players=5)), dict(enumerate("ABCDE"))).decode()
    rows = [line.rpartition(",") for line in written.splitlines()]
    assert [row[0] for row in rows] == ["Round,A,B,C,D,E,Points,Bock", "1,,1,1,-1,-1,1,", "2,-4,,5,3,-5,4,x2"]
    assert rows[0][2] == "Stammtisch" and rows[1][2].isalnum()


def test_a_released_export_opens_unchanged():
    sheet = read(b"Round,A,B,C,D,E,Points,Bock,Note\n1,,1,1,-1,-1,1,,\n2,-4,,5,3,-5,4,x2,\nF,-7,2,6,4,-5,,,Revoke\n")
    ledger = ledger_of(sheet.pad)
    assert list(ledger.totals.values()) == [-7, 2, 6, 4, -5] and not sheet.remarks
    assert [line.factor for line in ledger.lines] == [1, 2, 1] and ledger.lines[2].row.note == "Revoke"


def test_an_export_whose_scores_were_edited_is_read_by_its_scores_and_says_so():
    written = to_csv(ledger_of(pad_of("AB1!", "AB2")), dict(enumerate("ABCD"))).decode()
    assert read(written.replace("Round,A", "Round,Anna").encode()).is_whole
    for edited in (written.replace("5,5,-5,-5,4", "7,7,-7,-7,6"), written[:-20] + "\n"):
        sheet = read(edited.encode())
        assert sheet.remarks == (Remark.EDITED,) and not sheet.is_whole
    assert summary(written.replace("5,5,-5,-5,4", "7,7,-7,-7,6"))[2] == [7, 7, -7, -7]


AWKWARD = [
    "Round",
    "Points",
    "S",
    "Solo",
    "Summe",
    "1",
    "-2",
    "3",
    "=1+1",
    "'=x",
    "a;=b",
    'Q"',
    "Müller, A",
    "@x",
    "a\tb|c",
]
names = st.one_of(
    st.sampled_from(AWKWARD), st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=32)
)


@settings(max_examples=120)
@given(
    any_pad(),
    st.lists(names.map(lambda name: " ".join(name.split())), min_size=10, max_size=10, unique_by=str.casefold),
)
def test_every_export_brings_back_the_whole_pad_and_holds_no_formula(pad, given_names):
    def essence(pad):
        return replace(pad, dealer=pad.next_dealer, dealt_from=0)

    ledger = ledger_of(pad)
    named = dict(zip(ledger.columns, given_names, strict=False))
    data = to_csv(ledger, named, pad.day)
    for sheet in (read(data), read(to_workbook([("Abend", exported(ledger, named, pad.day))]))):
        back = ledger_of(sheet.pad)
        assert list(sheet.names) == list(named.values()) and essence(sheet.pad) == essence(portable(pad))
        assert (list(back.totals.values()), back.bock) == (list(ledger.totals.values()), ledger.bock)
        assert (len(back.leavers), back.pad.next_dealer) == (len(ledger.leavers), pad.seating.index(pad.next_dealer))
    for separator in ",;":
        header = next(csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=separator))
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in header)


def test_the_files_name_has_the_time_and_spells_out_umlauts():
    moment = datetime(2026, 3, 4, 20, 5, 6, tzinfo=UTC)
    assert file_name(moment, ["Jürgen", "Zoë", "../x y", "山田"]) == "20260304-200506-Juergen-Zoe-xy-Player4.csv"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "mac_roman", "cp850"])
def test_encodings(encoding):
    assert summary(PLAIN.encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        *(PLAIN.replace(",", separator) for separator in (";", "\t", "|", " , ", "  ")),
        *(PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n")),
        *(PLAIN.replace("-", minus) for minus in ("−", "–", "- ")),
        PLAIN.replace("Round", "RUNDE").replace("Points", "punkte").replace("S,", "s,"),
        "sep=,\nDoko am 3. März\n\n" + PLAIN + "\nSumme,-2,4,0,-2\n",
        PLAIN + ",-2,4,0,-2,\n",
        PLAIN + "4,-2,4,0,-2\n5,-2,4,0,-2\n6,-2,4,0,-2\n",
        PLAIN.replace("3,-2,4,0,-2,3", "\n2. Abend\n1,3,3,-3,-3,3"),
        "Nr,Jürgen,Ben,Cem,Dana\nStand,-2,4,0,-2\n1,1,-1,1,-1\n2,-6,2,2,2\n,-5,1,3,1\n3,3,3,-3,-3\n,-2,4,0,-2\n",
        PLAIN + "Summe,-2,4,0,-2\nEuro,-1,2,0,-1\nPlatz,3,1,2,3\n",
        "Doko-Abend,3,10,2026\n" + PLAIN.replace("-5", "-5E+00"),
        PLAIN.replace("Points\n", "Points\n,Pkt,Pkt,Pkt,Pkt\n"),
        "Runde,Jürgen,Ben,Cem,Dana\n1,1,-1,1,-1\n2,-6,2,2,2\n3,3,3,-3,-3\nStand jetzt,-2,4,0,-2\n",
        "Art,Jürgen,Ben,Cem,Dana,Hochzeit,Ansagen\nnormal,1,-1,1,-1\nSolo,-6,2,2,2\nnormal,3,3,-3,-3,x\n",
        "Jürgen,Ben,Cem,Dana,Notiz\n1,-1,1,-1\n-6,2,2,2,Zwischenstand\n3,3,-3,-3\n",
        PLAIN.replace("\nS", "\nPause\nS") + "4,,,,,\n",
        "Jürgen;Ben;Cem;Dana\n0;0;0;0\n1,0;-1,0;+1;(1)\n-5;1;3;1;Solo verloren\n-2;4;0;2-\n",
        "Jürgen,Ben,Cem,Dana,S\n1,-1,1,-1,-1\n-6,2,2,2,2\n3,3,-3,-3,3,HZ\n",
        "Nr,Jürgen,Ben,Cem,Dana\n1,1,-1,1,-1\n2,-6,2,2,2\n3,3,3,-3,-3\nGesamt,-2,4,0,-2\n",
        "Jürgen,Ben,Cem,Dana\n1,-1,1,-1\n-6,2,2,2\n3,3,-3,-3\n-2,4,0,-2\n",
        "Geber,Punkte,Jürgen,Ben,Cem,Dana,Bock\nBen,1,1,-1,1,-1\nCem,2,-5,1,3,1,x\nCem,3,-2,4,0,-2,2\n",
    ],
)
def test_as_people_save_and_type_them(text):
    assert summary(text) == EXPECTED


@pytest.mark.parametrize("sit_out", ["", "-", "1"])
def test_a_sit_out_is_an_empty_cell_or_a_repeated_total(sit_out):
    sheet = read(f"A,B,C,D,E\n0,1,1,-1,-1\n2,{sit_out},3,-3,-3\n".encode())
    assert [row.players for row in sheet.pad.rows] == [(1, 2, 3, 4), (0, 2, 3, 4)] and sheet.pad.next_dealer == 2


def test_a_workbook_with_a_cover_sheet_and_a_second_evening():
    rows = [
        ["Abend"],
        [],
        [None, "Round", *NAMES],
        [None, 1, 1.0, -1, 1, -1],
        [None, "S", -5, "1", 3, 1],
        [None, 3, -2, 4, 0, -2],
    ]
    data = workbook([["Cover"]], rows, rows)
    assert summary(data) == EXPECTED and read(data).remarks == (Remark.MORE_WORKSHEETS,)


def test_it_asks_only_when_both_readings_fit_equally():
    text = "A,B,C,D\n1,1,-1,-1\n3,3,-3,-3\n"
    with pytest.raises(BadSheet, match="ambiguous"):
        summary(text)
    assert [summary(text, values)[2][0] for values in (Values.TOTALS, Values.ROUNDS)] == [3, 4]
    assert summary("A,B,C,D,Wert\n1,1,-1,-1,1\n3,3,-3,-3,3\n")[2][0] == 4


def test_a_sum_row_that_disagrees_is_remarked_on():
    assert read((PLAIN + "Total,9,-9,0,0\n").encode()).remarks == (Remark.SUMS_DIFFER,)


def zipped(size):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(size))
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause", "row", "column"),
    [
        (PLAIN.replace("-5", "-5x"), Cause.NOT_A_NUMBER, 3, "B"),
        (PLAIN.replace("1,1,-1,1,-1", "1,1,-1,eins,-1"), Cause.NOT_A_NUMBER, 2, "D"),
        (PLAIN.replace("-5", "-5.5"), Cause.NOT_A_NUMBER, 3, "B"),
        (PLAIN.replace("-5", "-4"), Cause.NOT_ZERO, 3, "B–E"),
        (PLAIN.replace("-5", ""), Cause.NOT_ZERO, 3, "B–E"),
        (PLAIN.replace("Cem", "BEN"), Cause.SAME_NAME, 1, "D"),
        (PLAIN.replace("Cem", "C" * 33), Cause.LONG_NAME, 1, "D"),
        (PLAIN.replace("-1,1\n", '-1,1,"oops\n'), Cause.OPEN_QUOTE, 2, "G"),
        (workbook([NAMES, [1, 1, -1, -1], ["=A2+1", 2, -2, -2]]), Cause.NOT_CALCULATED, 3, "A"),
        ("", Cause.NO_SCORES, 0, ""),
        ("Dear diary, today we played.", Cause.NO_SCORES, 0, ""),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(200)), Cause.NOT_A_SHEET, 0, ""),
        (zipped(10), Cause.NOT_A_SHEET, 0, ""),
        (zipped(20_000_001), Cause.UNPACKS_TOO_LARGE, 0, ""),
        ('{"rounds": [[1, 1, -1, -1], [2, 2, -2, -2]]}', Cause.NOT_A_SHEET, 0, ""),
        (PLAIN.replace("-5", "-" + "9" * 15), Cause.TOO_MANY_POINTS, 3, "B"),
        (workbook([NAMES, [1, 1, -1, -1], [2, 2, -2, -2, *[None] * 9000, 1]]), Cause.TOO_WIDE, 3, "MHI"),
        (b"1" * 2_000_001, Cause.TOO_LARGE, 0, ""),
        ("A,B,C,D\n" + "1,1,-1,-1\n" * 12_000, Cause.TOO_MANY_ROWS, 0, ""),
    ],
    ids=lambda value: value if isinstance(value, Cause) else "",
)
def test_a_faulty_file_gets_its_row_column_and_cause(data, cause, row, column):
    with pytest.raises(BadSheet) as refused:
        summary(data)
    assert (refused.value.cause, refused.value.row, refused.value.column) == (cause, row, column)
