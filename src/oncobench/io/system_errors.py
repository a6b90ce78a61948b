"""What the operating system or SQLite said, as a message that can be worded in any language."""

import errno
import sqlite3

from oncobench.i18n.catalogue import entries
from oncobench.i18n.messages import Message


def system_cause(error: OSError | sqlite3.Error) -> Message:
    if isinstance(error, OSError):
        code, said = errno.errorcode.get(error.errno or 0, ""), error.strerror or str(error)
    else:
        code, said = getattr(error, "sqlite_errorname", ""), str(error)
    if code in entries("messages/system", "en"):
        return Message(f"system.{code}")
    return Message("system.other", said=said, code=code or "?")
