"""What it costs `scorekeeper score` to refuse a file that was made to be expensive."""

import subprocess
import sys

from benchmarks.measuring import Figure
from tests.importing.costly import GAME_FILES, TEXTS, WORKBOOKS

# A child's peak memory starts from its parent's, so a small process in between does the measuring.
METER = """
import resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
ran = subprocess.run([sys.executable, "-m", "scorekeeper", "score", sys.argv[1]], capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
refused = ran.returncode == 1 and b"Traceback" not in ran.stderr
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, int(refused), ran.stderr.decode()[:70].partition("\\n")[0])
"""


def refusals(folder):
    file, unrefused = folder / "scores", []
    for name, make in (WORKBOOKS | GAME_FILES | TEXTS).items():
        content = make()
        size = file.write_bytes(content if isinstance(content, bytes) else content.encode())
        measured = subprocess.check_output([sys.executable, "-c", METER, file], text=True)
        seconds, memory, refused, message = measured.rstrip("\n").split(" ", 3)
        unrefused += [name] if refused == "0" else []
        yield Figure(f"{name[0].upper()}{name[1:]}: CPU", float(seconds), "s", 5, message)
        yield Figure("  and peak memory", float(memory), "MB", 300, f"for {size / 1000:,.0f} KB")
    yield Figure("Files that were not refused cleanly", len(unrefused), "", 0, ", ".join(unrefused))
