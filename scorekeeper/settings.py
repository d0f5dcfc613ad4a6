"""The host's settings, from the environment."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from .hearts.refusal import Refused, quoted

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package. A checkout has them beside it.
IS_CHECKOUT = not (_PACKAGE / "templates").is_dir()
ASSETS = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None
    public_url: str | None = None
    trusted_proxies: int = 0
    new_groups: bool = True
    new_groups_per_hour: int = 300

    @classmethod
    def from_environment(cls, data_dir: Path | None = None) -> "Settings":
        if (new_groups := _text("NEW_GROUPS") or "open") not in ("open", "closed"):
            raise Refused(f"SCOREKEEPER_NEW_GROUPS must be open or closed, not {quoted(new_groups)}")
        return cls(
            Path(data_dir or _text("DATA_DIR") or _usual_data_dir()).expanduser().resolve(),
            _text("DATABASE_URL"),
            _public_url(),
            _number("TRUSTED_PROXIES", cls.trusted_proxies),
            new_groups == "open",
            _number("NEW_GROUPS_PER_HOUR", cls.new_groups_per_hour),
        )

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / "scorekeeper.db"


def _text(name: str) -> str | None:
    return os.environ.get(f"SCOREKEEPER_{name}", "").strip() or None


def _number(name: str, usual: int) -> int:
    text = _text(name) or str(usual)
    if not text.isdecimal():
        raise Refused(f"SCOREKEEPER_{name} must be a whole number, not {quoted(text)}")
    return int(text)


def _public_url() -> str | None:
    if (text := _text("PUBLIC_URL")) is None:
        return None
    refusal = Refused(f"SCOREKEEPER_PUBLIC_URL must look like https://hearts.example.org, not {quoted(text)}")
    try:
        url = urlsplit(text.lower())
        usual_port = url.port == {"http": 80, "https": 443}[url.scheme]
    except (KeyError, ValueError):
        raise refusal from None
    if not url.hostname or url.path.strip("/") or url.query or url.username:
        raise refusal
    # Browsers leave the usual port out of Origin, which is compared with this.
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual_port else url.netloc}"


def _usual_data_dir() -> Path:
    if IS_CHECKOUT:
        return ASSETS / "instance"
    from platformdirs import user_data_path

    return user_data_path("hearts-scorekeeper", appauthor=False)
