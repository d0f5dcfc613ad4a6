"""Internal. The pages: a blueprint for each family of screens, and what they share."""

from flask import Flask

from ..settings import Settings
from . import (
    access,
    assets,
    errors,
    game,
    group,
    guards,
    hands,
    home,
    host,
    importing,
    phone,
    players,
    share,
    stats,
    table,
    templating,
    watch,
)


def install(app: Flask, settings: Settings) -> None:
    host.install(app, settings)
    for shared in (guards, access, phone, errors, templating):
        shared.install(app)
    for screens in (assets, home, group, game, hands, table, share, watch, stats, players, importing):
        app.register_blueprint(screens.pages)
