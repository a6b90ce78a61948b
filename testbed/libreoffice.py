"""Has the real LibreOffice open workbooks, type into them, and save them in each of its forms."""

import subprocess
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

_CSV = "Text - txt - csv (StarCalc)"
# A CSV's options: the separator, the quote and the encoding.
FORMS = {
    "xlsx": ("Calc MS Excel 2007 XML", ""),
    "xls": ("MS Excel 97", ""),
    "ods": ("calc8", ""),
    "utf8.csv": (_CSV, "44,34,76"),
    "semicolons.csv": (_CSV, "59,34,65535"),
    "windows.csv": (_CSV, "44,34,{windows}"),
}
_WINDOWS_ENCODINGS = {"en": 1, "zh": 67}
_HELPER = """
Function Setting(key, content)
  Dim made As New com.sun.star.beans.PropertyValue
  made.Name = key
  made.Value = content
  Setting = made
End Function
"""


class Typing(NamedTuple):
    blank: Path
    language: str
    worksheet: int
    cells: dict[tuple[int, int], str]
    """By row and column, from 0. LibreOffice takes each as typed, so 80% becomes a number."""
    note: str = ""
    """Pinned to the second row's first cell."""

    def saved_as(self, form):
        return self.blank.with_suffix(f".filled.{form}")


def _steps(typing):
    yield f'book = StarDesktop.loadComponentFromURL("{typing.blank.as_uri()}", "_blank", 0, Array())'
    yield f"page = book.Sheets.getByIndex({typing.worksheet})"
    yield "book.CurrentController.setActiveSheet(page)"
    for (row, column), text in typing.cells.items():
        quoted = text.replace('"', '""').replace("\n", '" & Chr(10) & "')
        yield f'page.getCellByPosition({column}, {row}).FormulaLocal = "{quoted}"'
    if typing.note:
        yield f'page.Annotations.insertNew(page.getCellByPosition(0, 1).CellAddress, "{typing.note}")'
    for form, (name, options) in FORMS.items():
        chosen = options.format(windows=_WINDOWS_ENCODINGS[typing.language])
        settings = f'Array(Setting("FilterName", "{name}"), Setting("FilterOptions", "{chosen}"))'
        yield f'book.storeToURL("{typing.saved_as(form).as_uri()}", {settings})'
    yield "book.close(True)"


def fill_and_save(typings, profile):
    """In one sitting, since it starts slowly. `profile` is a new folder for its settings and the macro."""
    command = ["soffice", "--headless", "--norestore", f"-env:UserInstallation={profile.as_uri()}"]
    subprocess.run([*command, "--terminate_after_init"], check=True, timeout=300)
    macro = "\n".join([_HELPER, "Sub Main", *(step for each in typings for step in _steps(each)), "End Sub"])
    (profile / "user/basic/Standard/Module1.xba").write_text(
        '<?xml version="1.0" encoding="UTF-8"?><script:module xmlns:script="http://openoffice.org/2000/script" '
        f'script:name="Module1" script:language="StarBasic">{escape(macro)}</script:module>',
        encoding="utf-8",
    )
    subprocess.run([*command, "macro:///Standard.Module1.Main"], check=True, timeout=300)
