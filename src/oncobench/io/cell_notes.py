"""Whether a workbook has notes pinned to its cells. The library that reads their values passes over them."""

import io
import re
import zipfile
from pathlib import Path

_XLS_START = bytes.fromhex("d0cf11e0")


def has_cell_notes(path: Path) -> bool:
    """For a file that has already been read as a table, and so is sound and within the limits."""
    data = path.read_bytes()
    if data.startswith(_XLS_START):
        import xlrd

        with xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO()) as old:
            return any(sheet.cell_note_map for sheet in old.sheets())
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as book:
        if "content.xml" in book.namelist():
            return b"<office:annotation" in book.read("content.xml")
        return any(re.match(r"xl/(threaded)?comments", name, re.IGNORECASE) for name in book.namelist())
