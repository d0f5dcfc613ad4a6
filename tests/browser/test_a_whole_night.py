"""A club night from the first name to the winner: an organiser, four tables' phones and a TV."""

from urllib.parse import urlsplit

import pytest

from tests.support.browser import TEXTS
from tests.support.nights import FOURTEEN
from tests.support.screens import outage
from tests.support.servers import Server

TV = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}

# A round is one hand. For each table: who took the queen, and everyone's hearts.
ROUND_1 = [
    ("Bob", {"Ann": 4, "Bob": 3, "Cat": 6, "Dan": 0}),  # In truth Dan took her, which comes out later.
    ("Eve", {"Eve": 1, "Fay": 2, "Gus": 4, "Hal": 6}),
    ("Kim", {"Ivy": 2, "Jon": 5, "Kim": 6}),
    ("Lou", {"Lou": 7, "Max": 6, "Nia": 0}),  # On paper.
]
ROUND_2 = [
    ("Lou", {"Ann": 1, "Eve": 5, "Ivy": 5, "Lou": 2}),
    ("Bob", {"Bob": 3, "Fay": 0, "Jon": 6, "Max": 4}),
    ("Gus", {"Cat": 2, "Gus": 1, "Kim": 3, "Nia": 7}),
    ("Dan", {"Dan": 4, "Hal": 8, "Oli": 1}),
]
ROUND_3 = [
    ("Fay", {"Ann": 5, "Fay": 2, "Kim": 4, "Oli": 2}),
    ("Ivy", {"Bob": 0, "Hal": 3, "Ivy": 4, "Nia": 6}),
    ("Cat", {"Cat": 3, "Eve": 4, "Max": 6}),
    ("Jon", {"Gus": 7, "Jon": 2, "Lou": 4}),
]
# Counted by hand: rank, name, place points, points. At a table of three, points count three quarters.
RANKING = [
    ["1", "Oli", "12", "2.75"],  # 6 + 6; 0.75 + 2
    ["2", "Ann", "12", "10"],  # 4 + 6 + 2; 4 + 1 + 5
    ["3", "Fay", "12", "17"],  # 6 + 6 + 0; 2 + 0 + 15
    ["4", "Bob", "12", "19"],  # 6 + 0 + 6; 3 + 16 + 0
    ["5", "Max", "10", "13"],  # 3 + 4 + 3; 4.5 + 4 + 4.5
    ["5", "Nia", "10", "13"],  # 6 + 2 + 2; 0 + 7 + 6
    ["7", "Hal", "9", "15"],  # 2 + 3 + 4; 6 + 6 + 3
    ["8", "Eve", "9", "22"],  # 0 + 3 + 6; 14 + 5 + 3
    ["9", "Ivy", "9", "23.5"],  # 6 + 3 + 0; 1.5 + 5 + 17
    ["10", "Cat", "8", "20"],  # 2 + 6 + 0; 6 + 2 + 12
    ["11", "Kim", "8", "21.25"],  # 0 + 4 + 4; 14.25 + 3 + 4
    ["12", "Gus", "7", "23.25"],  # 4 + 0 + 3; 4 + 14 + 5.25
    ["13", "Lou", "6", "33"],  # 0 + 0 + 6; 15 + 15 + 3
    ["14", "Jon", "5", "21"],  # 3 + 2 + 0; 3.75 + 6 + 11.25
    ["15", "Dan", "0", "25.75"],  # 0 + 0; 13 + 12.75
]


@pytest.fixture
def server(data_dir, database_url):
    with Server(data_dir, database_url) as running:
        yield running


def texts(thumb, selector):
    return thumb.page.eval_on_selector_all(selector, TEXTS)


def ranking_on(thumb):
    cells = texts(thumb, "[data-ranked] td, [data-ranked] bdi")
    return [cells[start : start + 4] for start in range(0, len(cells), 4)]


def link(thumb, selector):
    return thumb.evaluate("(selector) => document.querySelector(selector).pathname", selector)


def swap_into_place(page, tables):
    """Swaps people until the random draw is the one above. Returns each table's names, clockwise."""
    wanted = {name: index for index, (_, hearts) in enumerate(tables) for name in hearts}
    while True:
        seats = [[each.text for each in table.select("bdi")] for table in page.soup.select("#swap fieldset")]
        astray = [
            (name, index) for index, names in enumerate(seats) for name in names if wanted[name] != index
        ]
        if not astray:
            return seats
        one = astray[0][0]
        other = next(name for name, index in astray if index == wanted[one])
        ids = {tick.bdi.text: tick.input["value"] for tick in page.soup.select(".tick")}
        assert page.send("form#swap", {"people": [ids[one], ids[other]]}).status == 303
        page = page.again()


def score(thumb, names, queen, hearts):
    counts = [hearts[name] for name in names]
    while not counts[-1]:  # The pad stops asking once all the hearts are in.
        counts.pop()
    return thumb.sees(".seated", ", ".join(names)).hand(names.index(queen), counts)


def test_a_night_with_a_latecomer_a_leaver_paper_an_outage_and_a_correction(
    server, phone, pick_up, pick_up_iphone
):
    organiser = pick_up(f"{server.empty_group()}/nights/new")
    organiser.fill("#names", "\n".join(FOURTEEN)).fill("#rounds", "3").fill("#hands", "1").tap("#start")
    night = urlsplit(organiser.shows("#next-round").url).path
    tv = pick_up(link(organiser, "#board-link"), **TV).sees("h1", "Find your table for round 1")
    phones = [pick_up_iphone(link(organiser, "#table-1"))]
    phones += [pick_up(link(organiser, f"#table-{number}")) for number in (2, 3, 4)]

    def begin(number, tables):
        seats = swap_into_place(phone.get(f"{night}/rounds/{number}/swap"), tables)
        organiser.goto(night).press(f"Begin round {number}").sees("#headline", f"Round {number} of 3")
        return seats, [
            (thumb, names, *hand) for thumb, names, hand in zip(phones, seats, tables, strict=True)
        ]

    first_seats, tables = begin(1, ROUND_1)
    for table in tables[:3]:
        score(*table)
    tv.sees('[data-table="3"]', "Kim 19").sees('[data-table="4"]', "Hand 1 of 1")
    organiser.sees("#headline", "Table 4 is still").press("Table 4", ".night-table").shows("#paper-totals")
    for seat, name in enumerate(first_seats[3]):
        organiser.fill(f"#totals-{seat}", {"Lou": "20", "Max": "6", "Nia": "0"}[name])
    organiser.press("Save the totals").fill("#name", "Oli").tap("#arrives button")
    tv.sees("h1", "Find your table for round 2").sees(".seats", "Oli")

    _, tables = begin(2, ROUND_2)
    for thumb, names, *_ in tables:
        thumb.sees(".seated", ", ".join(names))
    with outage(server):
        for table in tables[:2]:
            score(*table)
        tv.sees("#trouble", "No connection")
    for table in tables[2:]:
        score(*table)
    tv.sees("h1", "Find your table for round 3")
    organiser.sees("#headline", "Every table has finished")
    organiser.page.select_option("#leaver", "Dan")
    organiser.tap("#departs button").sees("#last-step", "Dan is going home")

    _, tables = begin(3, ROUND_3)
    organiser.goto(f"{night}/rounds/1/tables/1").tap("#open-game").tap("#sheet tbody tr:first-child a")
    organiser.shows("#sums").card(first_seats[0].index("Dan")).save()
    organiser.sees_totals(*({"Ann": 4, "Bob": 3, "Cat": 6, "Dan": 13}[name] for name in first_seats[0]))
    for table in tables:
        score(*table)

    assert ranking_on(tv.sees("h1", "Oli wins the night")) == RANKING
    assert ranking_on(organiser.goto(night)) == RANKING
