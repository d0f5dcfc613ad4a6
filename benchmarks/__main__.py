import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import (
    board,
    club,
    draw,
    files,
    first_load,
    history,
    large_group,
    pocket,
    scoring,
    screen,
    syncing,
)

PARTS = {
    "screen": screen.speed,
    "weight": first_load.weight,
    "first-load": first_load.working_pad,
    "save": screen.save,
    "update": screen.update,
    "live": screen.live,
    "memory": screen.memory,
    "history": history.growth,
    "first-standings": history.first_standings,
    "standings": large_group.standings,
    "sync": syncing.waiting_hands,
    "files": files.refusals,
    "solver": scoring.solver,
    "pocket-weight": pocket.weight,
    "pocket": pocket.front_page,
    "club": club.evening,
    "draw": draw.draws,
    "board": board.hand_to_board,
}

wanted = sys.argv[1:] or list(PARTS)
if not set(wanted) <= set(PARTS):
    sys.exit(f"Choose from: {', '.join(PARTS)}")
print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
missed = False
for name in wanted:
    with tempfile.TemporaryDirectory() as folder:
        for figure in PARTS[name](Path(folder)):
            print(figure, flush=True)
            missed |= not figure.holds
sys.exit(missed)
