"""The species in words and signs."""

from functools import partial

from bot.signs import Sign
from bot.wording import N_, Say
from engine.arboretum.cards import Card, Species
from render.arboretum.emblems import sign_file

NAMES = {
    Species.BLUE_SPRUCE: N_("Spruce"),
    Species.CASSIA: N_("Cassia"),
    Species.CHERRY_BLOSSOM: N_("Cherry"),
    Species.DOGWOOD: N_("Dogwood"),
    Species.JACARANDA: N_("Jacaranda"),
    Species.MAPLE: N_("Maple"),
    Species.OAK: N_("Oak"),
    Species.ROYAL_POINCIANA: N_("Poinciana"),
    Species.TULIP_POPLAR: N_("Tulip"),
    Species.WILLOW: N_("Willow"),
}

# The emblems on the cards are drawn to resemble the plain signs.
SIGNS = {
    species: Sign(f"tree_{species.name.lower()}", plain, partial(sign_file, species))
    for species, plain in zip(Species, "🌲🌻🌸🤍🍇🍁🌰🔥🌷🌿", strict=True)
}


def named(card: Card, say: Say) -> str:
    """For alt text and menus."""
    return f"{say(NAMES[card.species])} {card.value}"


def signed(card: Card) -> str:
    """For a message's text."""
    return f"{SIGNS[card.species]}\N{NARROW NO-BREAK SPACE}{card.value}"


def label(card: Card) -> str:
    """For a button that has the species' sign."""
    return f"{SIGNS[card.species].plain} {card.value}"
