"""Score sheets as files: `exporting` makes them, and `reading` opens what people keep."""
