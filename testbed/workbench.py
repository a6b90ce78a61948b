"""A real `oncobench serve`, and a client with cookies to talk to it."""

import html
import http.client
import json
import re
import subprocess
import tempfile
import time
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from testbed.studies import command_line


class Server:
    def __init__(self, folder, *options, port=0, command="serve"):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        command = command_line(command, folder, "--port", port, *options)
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._errors, text=True)
        self.link = self.process.stdout.readline().strip()
        assert self.link, self.log
        self.origin, self.token = self.link.split("/?token=")
        self.port = urlsplit(self.link).port

    @property
    def log(self):
        self._errors.seek(0)
        return self._errors.read().decode()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        log = self.log
        self._errors.close()
        assert "Traceback" not in log and self.token not in log, log


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def value(self, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.text)[1])

    def values(self, name):
        return [html.unescape(each) for each in re.findall(rf'name="{name}" value="([^"]*)"', self.text)]

    def box(self, name):
        return html.unescape(re.search(rf'<textarea id="{name}"[^>]*>([^<]*)', self.text)[1])


class Client:
    def __init__(self, link):
        self.host, self.cookies = urlsplit(link).netloc, SimpleCookie()
        self.home = self.get(link.split(self.host)[1])
        self.csrf = self.home.value("csrf") if 'name="csrf"' in self.home.text else ""

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.host, timeout=600)
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        try:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, body, {"Cookie": cookies, **named})
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return reply

    def _followed(self, reply):
        return self.get(reply.headers["Location"]) if reply.status == 303 else reply

    def get(self, path, **query):
        return self._followed(self.request("GET", f"{path}?{urlencode(query)}" if query else path))

    def send(self, path, fields, **headers):
        body = urlencode({"csrf": self.csrf, **fields}, doseq=True)
        return self.request("POST", path, body, Content_Type="application/x-www-form-urlencoded", **headers)

    def post(self, path, /, **fields):
        return self._followed(self.send(path, fields))

    def script(self, path, /, **fields):
        """As the page's script sends a form."""
        return json.loads(self.send(path, fields, X_Requested_With="fetch").body)

    def upload(self, path, file_name, content, rater=""):
        return self.send_files(path, "sheet", {file_name: content}, rater=rater)

    def send_files(self, path, field, files, /, **fields):
        start = "--cut\r\nContent-Disposition: form-data; name="
        parts = [
            f'{start}"{name}"\r\n\r\n{value}\r\n'.encode()
            for name, value in {"csrf": self.csrf, **fields}.items()
        ]
        for name, content in files.items():
            parts += [f'{start}"{field}"; filename="{name}"\r\n\r\n'.encode(), content, b"\r\n"]
        body = b"".join([*parts, b"--cut--\r\n"])
        return self._followed(
            self.request("POST", path, body, Content_Type="multipart/form-data; boundary=cut")
        )

    def settled(self, path, **query):
        """The page once it has stopped waiting for work in the background."""
        return eventually(
            lambda: not re.search("data-wait|data-poll", (r := self.get(path, **query)).text) and r
        )

    def rater_links(self, path="/panel"):
        return re.findall(r'value="(http://[^"]+/rate[/a-z]*\?token=\w+)"', self.settled(path).text)

    def confirm_columns(self, page, roles=None, decisions=None):
        """Sends the form of an upload's page, with these changes."""
        columns, ticked = (
            page.values("column"),
            re.findall(r'name="decision" value="(\w+)" checked', page.text),
        )
        return self.post(
            "/cohort/columns",
            upload=page.value("upload"),
            column=columns,
            role=[(roles or {}).get(name, "") for name in columns],
            decision=ticked if decisions is None else decisions,
        )


def eventually(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found
