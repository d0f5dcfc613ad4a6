"""The public server of docs/hosting.md, with that page's own Caddyfile."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.browser import HOST
from tests.support.needs import missing
from tests.support.phone import NAMES
from tests.support.servers import ROOT, TUNED, Server, free_port, until

ON_LOOPBACK = (
    "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
)


@contextmanager
def caddy(folder, port, upstream):
    if not shutil.which("caddy"):
        missing("Caddy", "install it (Debian: apt install caddy)")
    recipe = re.search(r"```caddyfile\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
    recipe = recipe.replace("{", "{\n" + ON_LOOPBACK, 1).replace(":8026", f":{upstream}")
    (folder / "Caddyfile").write_text(recipe.replace("hearts.example.org", f"{HOST}:{port}"))
    env = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    log = folder / "caddy.log"
    with (
        log.open("w") as file,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stderr=file) as process,
    ):
        try:
            until(lambda: "certificate obtained" in log.read_text())
            yield log
        finally:
            process.kill()


def test_two_phones_play_through_https_and_no_log_gets_the_link(pick_up, tmp_path, postgres_url):
    public = f"https://{HOST}:{(port := free_port())}"
    server = Server(tmp_path / "data", postgres_url, TUNED, public_url=public, trusted_proxies=1)
    with caddy(tmp_path, port, server.port) as log:
        with server:
            first = pick_up(public, ignore_https_errors=True).start(NAMES)
            game = first.page.url
            second = pick_up(game, ignore_https_errors=True)
            first.hand()
            second.sees_totals(4, 16, 6, 0).shows("#view").tap("text=Share").sees(
                "#watch-link", f"{public}/w/"
            )
            assert {cookie["secure"] for cookie in second.page.context.cookies()} == {True}
        first.sees("#note", "No connection")
    assert game.split("/")[4] not in log.read_text() + server.log.read_text()
