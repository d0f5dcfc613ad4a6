"""Internal. The pages and the phones' requests, and what they share."""

from flask import Flask

from ..settings import Settings
from . import access, assets, errors, guards, host, phone, pocket, templating
from .live import sync
from .screens import (
    amending,
    game,
    group,
    hands,
    home,
    importing,
    moves,
    players,
    rule_change,
    share,
    standings,
    stats,
    watch,
)


def install(app: Flask, settings: Settings) -> None:
    host.install(app, settings)
    for shared in (guards, access, phone, errors, templating):
        shared.install(app)
    for screens in (
        assets,
        pocket,
        sync,
        home,
        group,
        game,
        hands,
        amending,
        moves,
        rule_change,
        share,
        watch,
        standings,
        stats,
        players,
        importing,
    ):
        app.register_blueprint(screens.pages)
