import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.hearts.names import tidy
from scorekeeper.text.short_names import shortened
from tests.strategies import seeded


@pytest.mark.parametrize(
    ("names", "room", "short"),
    [
        (["Ann", "Bartholomew"], 7, ["Ann", "Bartho…"]),
        (["Michael B", "Michael K", "Michael"], 7, ["Micha B", "Micha K", "Michael"]),
        (
            ["Alexander", "Alexandra", "Anna Stone", "Anna Scott"],
            7,
            ["Alex…er", "Alex…ra", "Anna St", "Anna Sc"],
        ),
        (["Marian", "Martha", "Marko", "Magdalena"], 4, ["Mari…", "Mart…", "Marko", "Mag…"]),
        (["Christopher", "Christine"], 7, ["Christo…", "Christi…"]),
        (["Christopher", "Christoffer"], 7, ["Chr…her", "Chr…fer"]),
        (["Christopher", "Christoffer"], 4, ["C…her", "C…fer"]),
        (["李小龙先生", "Zoe\u0308 Smith"], 5, ["李小…", "Zoe\u0308…"]),
    ],
)
def test_a_name_is_cut_only_to_what_tells_it_apart(names, room, short):
    assert shortened(names, room) == short


@seeded(300)
@given(
    st.lists(st.text("Mab 李", max_size=9).map(tidy).filter(bool), max_size=10, unique=True),
    st.integers(4, 8),
)
def test_short_names_always_differ_by_their_own_letters(names, room):
    short = shortened(names, room)
    assert len(set(short)) == len(names)
    assert all(set(cut) <= {*name, "…"} for name, cut in zip(names, short, strict=True))
