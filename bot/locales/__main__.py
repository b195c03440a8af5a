from bot.locales.extraction import TEMPLATE, template

TEMPLATE.write_bytes(template())
