"""`stammtisch run`, or the command that is given, pointed at the test's server on loopback.

Reaching for any other address ends the process. It runs whichever release is on PYTHONPATH.
WIRE_CLOCK_AHEAD puts the host's clock forward by that many seconds.
Deals and the computer's choices are seeded, so that a failure repeats.
"""

import os
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

LOOPBACK = "127.0.0.1"


def stay_on_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in (LOOPBACK, LOOPBACK.encode()):
        os.write(2, f"Traceback: refused to reach {host}\n".encode())
        os._exit(99)


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    import discord
    import yarl

    with suppress(ImportError):
        import uvloop

        look_up = uvloop.Loop.getaddrinfo

        def audited(loop, host, *arguments, **more):
            """uvloop looks names up past Python's audit hooks."""
            sys.audit("socket.getaddrinfo", host)
            return look_up(loop, host, *arguments, **more)

        uvloop.Loop.getaddrinfo = audited

    address = f"{LOOPBACK}:{os.environ['WIRE_PORT']}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    ahead = timedelta(seconds=float(os.environ.get("WIRE_CLOCK_AHEAD", 0)))
    discord.utils.utcnow = lambda: datetime.now(UTC) + ahead

    with suppress(ImportError):  # an earlier release keeps them elsewhere
        from bot.tables import computers, dealing
        from engine.chance import seed_from

        deals, choices = count(), count()
        dealing.new_seed = lambda: seed_from(next(deals))
        computers.Random = lambda: Random(next(choices))

    from bot.cli import app

    app(sys.argv[1:] or ["run"], prog_name="stammtisch")
