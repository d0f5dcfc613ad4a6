"""What a page of version 2.0 that is still open needs of a later version, in order to move to it."""

import json
import re

from scorekeeper.web.assets.static_files import build_id
from tests.released.test_release_2_0 import FILES, GROUP, LINKS, write_database
from tests.support.phone import Phone
from tests.test_pocket_command import pocket


def test_its_requests_are_answered_with_the_build_id_that_makes_it_reload(data_dir, make_app):
    write_database(data_dir / "scorekeeper.db")
    app = make_app()
    phone, body = Phone(app), (FILES / "sync_request.json").read_bytes()
    sent = json.loads(body)
    answers = [
        phone.post(f"{GROUP}/sync", body, content_type="application/json", headers={"Live": "1"}),
        phone.get(f"{GROUP}/sync?game={sent['game']}&seen={sent['seen']}&now", headers={"Live": "1"}),
        phone.get(f"{LINKS['watch']}/live?seen=&now", headers={"Live": "1"}),
        phone.get(LINKS["playing"]),
        phone.get("/worker.js"),
    ]
    with app.app_context():
        assert [(each.status, each.headers["Hearts-Edition"]) for each in answers] == [(200, build_id())] * 5
    # The page reads the game from under this key before it reloads.
    assert json.loads(answers[1].data)["word"]["uid"] == sent["game"]
    # A watching page reloads only if the answer has this element.
    assert answers[2].soup.main


def test_its_pocket_folder_is_replaced_by_one_in_which_its_page_finds_the_new_build(tmp_path):
    (tmp_path / "index.html").write_text('<!doctype html>\n<html lang="en" data-pocket="0123abcd">')
    for name in ("pocket-0123abcd.js", "pocket-0123abcd.css", "worker.js"):
        (tmp_path / name).touch()
    assert pocket(tmp_path).exit_code == 0
    # The old page looks for this pattern, and the browser looks for a changed worker under the old name.
    [build] = re.findall(r'data-pocket="(\w+)"', (tmp_path / "index.html").read_text("utf-8"))
    assert build in (tmp_path / "worker.js").read_text("utf-8")
    assert {file.stem for file in tmp_path.glob("pocket-*")} == {f"pocket-{build}"} != {"pocket-0123abcd"}
