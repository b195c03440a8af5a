"""The one place where a file that someone has saved turns into text."""

import chardet

# What editors and spreadsheets write in western Europe, on Windows, on an old Mac and as "MS-DOS".
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850")


class NotText(Exception):
    pass


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise NotText
    return data.decode(encoding, errors="replace")
