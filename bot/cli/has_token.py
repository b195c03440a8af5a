"""For the Makefile: fails if `stammtisch run --or-demo` would start the demo, which must then be installed."""

import sys
from contextlib import suppress

from bot.settings import BadSetting, load_settings

if __name__ == "__main__":
    with suppress(BadSetting):  # `run` will name the cause
        sys.exit(load_settings().discord_token is None)
