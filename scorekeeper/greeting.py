"""What `serve` says in the terminal: where phones can find it."""

import io
import sys

import click
import segno

from . import network
from .settings import Settings


def greet(settings: Settings, interface: str, port: int, home_key: str) -> None:
    reachable = network.reachable_host(interface)
    local = "localhost" if network.is_every_interface(interface) else interface
    origin = settings.public_url or network.origin(reachable or local, port)
    # The link is the key to the group, so it never goes to a log.
    if sys.stdout.isatty():
        _show_code(f"{origin}/g/{home_key}")
        click.echo(f"Scan the code, or open {origin}/g/{home_key}")
    click.echo(f"Hearts Scorekeeper is at {origin} (Ctrl-C stops it).")
    if network.is_every_interface(interface) and not settings.public_url:
        addresses = network.ranked(network.connected_adapters())
        if others := [network.origin(address, port) for address in addresses if address != reachable]:
            click.echo(f"This computer is also at {', '.join(others)}; --host ADDRESS puts one in the code.")
    if reachable or settings.public_url:
        click.echo(
            f"If a phone can't reach it: join the same Wi-Fi, and let port {port} through the firewall."
        )
    else:
        click.echo(
            "Only this computer can reach it. For phones: leave out --host, join their Wi-Fi, check the firewall."
        )


def _show_code(link: str) -> None:
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(drawing, compact=True, border=2)
    for row in drawing.getvalue().splitlines():
        # The blocks are the light squares, so a light terminal's own colours would invert the code.
        click.secho(row, fg="bright_white", bg="black")
