"""A file with a club night that is half played."""

import json
from pathlib import Path

FILE = Path(__file__).parent / "3.0/night.json"


def test_a_night_comes_back_as_it_was_written(phone):
    group = phone.empty_group()
    phone.upload(group, FILE.read_bytes()).press("Import").follow()
    written, again = json.loads(FILE.read_bytes()), json.loads(phone.get(f"{group}/export.json").data)
    for key in ("nights", "group"):
        assert again[key] == written[key]
    assert [game["night"] for game in again["games"]] == [game["night"] for game in written["games"]]
