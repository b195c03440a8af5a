"""Makes what the computer players have learnt. It is no part of the installed package."""
