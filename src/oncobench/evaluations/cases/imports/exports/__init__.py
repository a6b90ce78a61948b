"""The data exports of web chats: their files, each site's format, and the chats that ask a case."""
