"""The app factory."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from . import web
from .settings import ASSETS, Settings
from .store.database.connect import connect

__all__ = ["create_app"]


def create_app(_settings: Settings | None = None) -> Flask:
    """The WSGI app, set up from the SCOREKEEPER_* environment variables. The argument is internal."""
    settings = _settings or Settings.from_environment()
    app = Flask(
        __name__,
        static_folder=None,
        template_folder=ASSETS / "templates",
        instance_path=str(settings.data_dir),
    )
    connect(app, settings)
    web.install(app, settings)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1, x_host=1)  # type: ignore[method-assign]
    return app
