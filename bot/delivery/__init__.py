"""Getting messages to Discord, however the network behaves. Nothing here knows a table."""
