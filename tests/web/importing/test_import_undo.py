from tests.support.phone import NAMES, cards
from tests.web.importing.test_import import games
from tests.web.importing.test_same_game_twice import A, B, C, copy, points


def test_a_page_undoes_only_its_own_import_which_can_be_redone(phone):
    group = phone.empty_group()
    first = phone.bring_in(group, *[copy(A, B, id=str(number)) for number in range(110)])
    second = phone.bring_in(group, copy(C))
    whole = games(phone, group)
    second.press("Undo")
    back = second.again()
    assert back.all("main button") == ["Redo"]
    assert second.press("Undo").status == 303
    assert len(games(phone, group)) == 110
    undone = first.again().press("Undo").follow()
    assert games(phone, group) == []
    assert not phone.get(f"{group}/deleted").all(".game")
    for _ in range(2):
        assert "110 games added" in undone.press("Redo").follow().text()
    phone.get(f"{group}/import").press("Redo")
    assert games(phone, group) == whole


def test_extensions_replacements_and_games_played_since_are_redone_too(phone):
    group = phone.empty_group()
    phone.bring_in(group, copy(A), copy(B, id="boat"))
    three = copy([13, 13, 0], id="boat", players=NAMES[:3])
    page = phone.bring_in(group, copy(A, B, C), three, copy(C, id="bus"), **{"keep-1": "theirs"})
    phone.get(group).open("Hand 4").play(cards())
    whole = games(phone, group)
    for _ in range(2):
        page = page.press("Undo").follow()
        assert points(phone, group) == [[A, A], [B]]
        page = page.press("Redo").follow()
        assert games(phone, group) == whole


def test_redo_doubles_nothing_and_overwrites_nothing(phone):
    group = phone.empty_group()
    phone.bring_in(group, copy(A))
    undone = phone.bring_in(group, copy(A, B), copy(C, id="bus"), copy(B, id="boat")).press("Undo").follow()
    phone.get(group).open("Hand 2").play(cards())
    phone.bring_in(group, copy(C, id="bus"))
    assert "2 games" in undone.press("Redo").follow().text(".notice")
    assert sorted(points(phone, group)) == sorted([[A, A], [B], [C]])


def test_another_groups_import_is_out_of_reach(phone):
    done = phone.bring_in(phone.empty_group(), copy(A))
    redo = done.press("Undo").follow().soup.select_one("main form")["action"]
    elsewhere = phone.empty_group()
    assert phone.get(done.path.replace(done.group, elsewhere)).status == 404
    assert phone.post(redo.replace(done.group, elsewhere)).status == 404
