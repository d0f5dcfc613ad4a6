"""The app factory."""

from collections.abc import Iterable
from ssl import SSLSocket
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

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
    else:
        app.wsgi_app = _with_true_scheme(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def _with_true_scheme(app: WSGIApplication) -> WSGIApplication:
    """Left to itself, gunicorn believes X-Forwarded-Proto and its kin from any local client."""

    def corrected(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if connection := environ.get("gunicorn.socket"):
            environ["wsgi.url_scheme"] = "https" if isinstance(connection, SSLSocket) else "http"
        return app(environ, start_response)

    return corrected
