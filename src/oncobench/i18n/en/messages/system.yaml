# By the operating system's or SQLite's own code for the error.
ENOENT: No such file or directory
EACCES: Permission denied
EPERM: Operation not permitted
EISDIR: Is a directory
ENOTDIR: Not a directory
EEXIST: File exists
ENOSPC: No space left on device
EROFS: Read-only file system
ENAMETOOLONG: File name too long
SQLITE_FULL: database or disk is full
SQLITE_BUSY: database is locked
SQLITE_CORRUPT: database disk image is malformed
SQLITE_NOTADB: file is not a database
SQLITE_CANTOPEN: unable to open database file
SQLITE_READONLY: attempt to write a readonly database
other: '{said}'
other/plain: system error {code}
