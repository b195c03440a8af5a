"""Score sheets as files: `writing` makes the CSV, and `reading` opens what people keep."""
