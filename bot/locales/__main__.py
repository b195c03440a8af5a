from bot.locales.extraction import own_packages, write_template

for package in own_packages():
    write_template(package)
