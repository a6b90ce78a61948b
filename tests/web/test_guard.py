import re
import socket

import pytest

from oncobench.study.panel import Panel
from oncobench.study.workbench import Workbench
from oncobench.web.listener import Listener
from oncobench.web.server import make_app
from testbed.studies import make_study, oncobench, tiny_case, write_yaml
from testbed.workbench import Client, Server, eventually


def routes(folder):
    listener = Listener("127.0.0.1", 0)
    listener.socket.close()
    found = (
        (route.method, re.sub("{.*?}", "x", route.resource.canonical))
        for route in make_app(Workbench(folder), listener).router.routes()
    )
    return [(method, path) for method, path in found if not path.endswith((".css", ".js"))]


@pytest.fixture
def owner(server):
    make_study(server.folder, cases=[tiny_case()])
    return Client(server.link)


def test_every_page_needs_its_own_audiences_token(server):
    study = make_study(server.folder, dialogues={"sample": 1, "raters": ["A"]})
    stranger = Client(f"{server.origin}/?token=wrong")
    rater = Client(f"{server.origin}/rate?token={Panel(study).token('A')}")
    assert rater.home.status == 200 and len(routes(server.folder)) > 40
    for method, path in routes(server.folder):
        assert stranger.request(method, path).status == 403, path
        assert path == "/rate" or rater.request(method, path).status == 403, path


def test_every_form_needs_its_csrf_token_and_our_origin(server, owner):
    before = (server.folder / "study.yaml").read_text()
    for path in (path for method, path in routes(server.folder) if method == "POST"):
        assert owner.send(path, {"csrf": "错"}).status == 403, path
        assert owner.send(path, {}, Origin="http://localhost:1").status == 403, path
    assert (server.folder / "study.yaml").read_text() == before


def test_no_blank_or_odd_form_breaks_a_page(server, owner):
    names = "id item case file run question model skip turn count n done role name repeats level points rater"
    for method, path in routes(server.folder):
        if not path.startswith(("/report", "/run/start", "/sheets/make", "/rate")):
            for fields in (
                {},
                dict.fromkeys(names.split(), "-1e99"),
                dict.fromkeys(names.split(), "../\0错"),
            ):
                reply = owner.get(path, **fields) if method == "GET" else owner.send(path, fields)
                assert reply.status < 500, (path, server.log)


def test_the_token_moves_into_a_cookie_and_the_host_is_checked(server, owner):
    reply = owner.request("GET", f"/?token={server.token}")
    assert (reply.status, reply.headers["Location"]) == (303, "/")
    assert re.search("HttpOnly.*SameSite=Strict", reply.headers["Set-Cookie"])
    assert server.token not in owner.home.text and owner.home.headers["Referrer-Policy"] == "same-origin"
    policy = owner.home.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    hosts = {"localhost": 200, "[::1]:80": 200, "other.example": 403, "localhost.example": 403, "[": 403}
    assert {host: owner.request("GET", "/", Host=host).status for host in hosts} == hosts


def test_a_body_over_the_limit_is_refused(owner):
    assert owner.upload("/sheets/upload", "big.csv", b"0" * 20_100_000).status == 413


def test_no_path_from_the_browser_leaves_the_study(server, owner, tmp_path):
    outside = write_yaml(tmp_path / "outside.yaml", tiny_case("outside"))
    before = outside.read_text()
    replies = [
        owner.post("/cases/add", case=outside),
        owner.post("/cases/copy", case=outside),
        owner.get("/cases/show", case=outside),
        owner.get("/chats/paste", model="m", question=f"{outside}/full"),
        owner.post("/cases/generate", count=1, guideline=outside),
        owner.post("/cases/new", guideline=outside),
        owner.post("/models/add", provider="local", id=tmp_path),
        owner.post("/models/add", provider="local", id="../model"),
        owner.upload("/sheets/upload", "s.csv", f"model,case,run,total\nm,{outside},1,50".encode()),
    ]
    make_study(server.folder, cases=[str(outside)])
    replies += [owner.get("/cases/edit", file=outside), owner.post("/cases/edit", file=outside)]
    assert [reply.status for reply in replies] == [400] * len(replies) and outside.read_text() == before
    owner.upload("/sheets/upload", "../../s.csv", b"model,run,total\nm,1,50")
    assert [path.name for path in server.folder.parent.iterdir()] == ["study"]


def test_serving_beyond_loopback_warns(tmp_path):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        assert eventually(lambda: "plain HTTP" in server.log) and "0.0.0.0" not in server.link


def test_a_taken_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = oncobench("serve", tmp_path, "--port", taken.getsockname()[1])
    assert (done.returncode, done.stdout) == (2, "") and "another --port" in done.stderr
