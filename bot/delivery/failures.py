"""The ways in which a request to Discord fails, and what each says about trying again."""

import aiohttp
import discord

REQUEST_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Running out of time is an `OSError` too."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
ACKNOWLEDGED_ALREADY = 40060
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
TOKEN_EXPIRED = (10015, 50027)


def may_pass(error: BaseException) -> bool:
    """Whether trying again can help. Discord bans hosts that repeat what it has refused."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, REQUEST_FAILED)


def may_have_arrived(error: BaseException) -> bool:
    """Whether Discord may have done what was asked, and only its answer is missing."""
    return may_pass(error) and not isinstance(error, discord.RateLimited)


def wait_asked(error: BaseException) -> float:
    """In seconds."""
    return error.retry_after if isinstance(error, discord.RateLimited) else 0.0


def describe(error: BaseException) -> str:
    """Without the request's address, which may hold a token."""
    if isinstance(error, discord.RateLimited):
        return f"Discord asks for a wait of {error.retry_after:.0f} seconds"
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
