#!/usr/bin/env python3
"""Set up .venv if needed, then serve.

`python3 run.py pocket DIR` writes the pocket edition, and the other `scorekeeper` commands work likewise.
`python3 run.py test` runs the quick tests; `--slow` adds the rest.
"""

# Only what an old Python can still parse, so that it reaches the message about its age.
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
INSTALLED = VENV / "installed.txt"
LOG = VENV / "install.log"
NETWORK_FAULTS = ("NewConnectionError", "ConnectTimeoutError", "ReadTimeoutError", "ProxyError")


def succeeds(*command: str) -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def cause_in(log: str) -> str:
    """Why pip failed, in its own words unless it couldn't reach the network."""
    lines = [line.strip() for line in log.splitlines() if line.strip()]
    # pip also logs the retries that then succeed, so only its last try counts.
    last_tries = [line for line in lines if "total=0" in line or line.startswith("ERROR:")]
    if any(fault in line for line in last_tries for fault in NETWORK_FAULTS):
        return "pip couldn't download; check the internet connection and try again"
    errors = [line for line in lines if line.startswith("ERROR:")] or lines or ["nothing"]
    return f'pip said "{errors[-1]}"'


def install(testing: bool) -> None:
    # The folder counts too: the installation points at it, and a moved checkout must be installed again.
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = INSTALLED.read_text().split() if INSTALLED.exists() and os.path.exists(PYTHON) else []
    if project in installed and (not testing or "test" in installed):
        return
    print("Setting up. This takes a minute, and only happens once.", flush=True)
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        if not os.access(ROOT, os.W_OK):
            sys.exit("This folder can't be written to; copy it somewhere of your own and try again.")
        if not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
            sys.exit(
                "Python's venv module is missing; install it (Debian, Ubuntu: sudo apt install python3-venv)."
            )
    with LOG.open("w") as log:
        command = [PYTHON, "-m", "pip", "install", "--no-input", "-e", ".[test]" if testing else "."]
        if subprocess.call(command, cwd=ROOT, stdout=log, stderr=log):
            cause = cause_in(LOG.read_text(errors="replace"))
            sys.exit(f"The installation failed: {cause} (details: {LOG}).")
    INSTALLED.write_text(project + (" test" if testing else ""))


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The scorekeeper needs Python 3.11 or newer; get it from python.org.")
    testing = arguments[:1] == ["test"]
    install(testing)
    if testing:
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", *arguments[1:]]
    elif arguments and not arguments[0].startswith("-"):
        command = [PYTHON, "-m", "scorekeeper", *arguments]
    else:
        command = [PYTHON, "-m", "scorekeeper", "serve", *arguments]
    if os.name == "nt":  # Windows has no real exec.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
