"""Every page, and every form sent blank or odd, in Chinese."""

import html
import json
import re
from collections import deque
from urllib.parse import parse_qsl, urlsplit

import pytest

from oncobench.web.server import PAGE_MODULES
from testbed.studies import give_scores, make_study, paste, served
from testbed.workbench import Client, Server
from tests.loopback import Loopback
from tests.web.english import english_in
from tests.web.test_patients import table

ROUTES = {route for module in PAGE_MODULES for route in module.ROUTES}
ANSWER = "不推荐化疗。推荐来曲唑。推荐胸壁放疗。"
SUMMARY = "{}岁，已绝经。保乳术后：浸润性导管癌II级，1.4cm，前哨淋巴结(0/2)。ER(95%+)，PR(85%+)，HER2(0)。"
BOARD = [
    ["编号", "病例摘要", "MDT意见", "丙模型回答"],
    *([n, SUMMARY.format(60 + n), "化疗。", ANSWER] for n in (1, 2)),
]
ODD = ("", "-1", "999999999", "错\0")
LEFT_OUT = (
    "/style.css",
    "/script.js",
    "/report/paper.docx",
    "/sheets/rules/sheet",
    "/run/start",
    "/models/reader",
)
"""Files that are no pages, and the two forms that would call a model or download one."""
TYPED = "loopback-1 baseline/treat-everything {record}"
"""The models' IDs, which the data record quotes, and the blank in a prompt."""
ODD_FILES = {
    "空.csv": b"",
    "坏.xlsx": b"PK\3\4",
    "坏.pdf": b"%PDF-1",
    "坏.json": b"[{,",
    "表.csv": '甲,乙\n1,"2'.encode(),
}


class Walk:
    """Follows one link of each kind, and keeps one form of each kind."""

    def __init__(self, owner):
        self.owner, self.english, self.forms, self.seen, self.waiting = owner, {}, {}, {}, deque()
        self.visible, self._texts = {}, set()

    def read(self, path, reply):
        assert reply.status < 500, path
        kind = reply.headers.get_content_type()
        if kind == "application/json":
            said = json.loads(reply.body)
            fields = said.get("fields", {})
            # As the page's script does: it marks the fields if it has them all, and else shows the whole error.
            if fields and all(
                {name, name.rpartition(".")[2]} & self.forms.get(path, {}).keys() for name in fields
            ):
                said["plain"] = "\n".join(fields.values())
            text = "\n".join(said.get(name, "") for name in ("plain", "note", "marked", "history", "row"))
            if "go" in said:
                self.meet(said["go"])
        else:
            text = reply.text if kind.startswith("text/") else ""
        if text in self._texts:
            return
        self._texts.add(text)
        self.english |= {f"{path} {word}": near for word, near in english_in(text, [TYPED]).items()}
        for link in re.findall(r'(?:href|src|data-making|data-wait)="(/[^"]*)"', text):
            self.meet(html.unescape(link))
        for method, action, body in re.findall(
            r'<form (method="post" )?.*?action="(.*?)"(.*?)</form>', text, re.DOTALL
        ):
            fields = dict.fromkeys(re.findall(r'name="([^"]+)"', body), "1")
            given = re.findall(r'name="([^"]+)"(?: value|[^>]*>\s*<option value)="([^"]+)"', body)
            fields |= {name: html.unescape(value) for name, value in given}
            if method:
                self.forms.setdefault(sent_to := urlsplit(action).path, fields)
                self.visible.setdefault(
                    sent_to, re.findall(r'<(?:input(?! type="hidden")|textarea)[^>]*name="([^"]+)"', body)
                )

    def meet(self, link):
        parts = urlsplit(link)
        query = dict(parse_qsl(parts.query))
        kind = (parts.path, *sorted(query.keys() - {"lang"}))
        if query.get("lang") != "en" and kind not in self.seen and parts.path not in LEFT_OUT:
            self.seen[kind] = query
            self.waiting.append(kind)

    def follow(self):
        while self.waiting:
            kind = self.waiting.popleft()
            self.read(kind[0], self.owner.get(kind[0], **self.seen[kind]))

    def send(self, path, fields):
        self.read(path, self.owner.send(path, fields, X_Requested_With="fetch"))

    def spoil(self, path, fields):
        """All fields at once. Then those that she types into, so that a hidden one's refusal hides no other."""
        visible = self.visible.get(path, ())
        for spoilt, odds in ((fields.keys() - {"csrf"}, ODD[::3]), (visible, ODD)):
            for odd in odds if spoilt else ():
                self.send(path, fields | dict.fromkeys(spoilt, odd))
        for field in {"sheet", "files"} & fields.keys():
            others = {name: value for name, value in fields.items() if name != field}
            for name, content in ODD_FILES.items():
                self.read(path, self.owner.send_files(path, field, {name: content}, **others))
        self.send(path, fields)


@pytest.fixture
def server(tmp_path):
    """Its own, since the shared one remembers the last run and import of other tests, in English."""
    with Server(tmp_path / "study") as running:
        running.folder = tmp_path / "study"
        yield running


@pytest.fixture
def owner(server):
    with Loopback(lambda _: ANSWER) as model:
        study = make_study(
            server.folder,
            title="研究",
            language="zh",
            repeats=1,
            cases=["occult-invasion"],
            models=[served(model, "甲模型")],
            judge={"name": "评委", "model": "chat/评委"},
            dialogues={"sample": 1, "raters": ["李"], "judge": False},
        )
        study.run()
    paste(study, [ANSWER, "推荐来曲唑。"], "乙模型", case="occult-invasion")
    give_scores(study, "model,case,run,total\n乙模型,occult-invasion,1,50", rater="李")
    study.withdraw(2, model="乙模型", case="occult-invasion", reason="贴错了")
    owner = Client(server.link)
    owner.get("/", lang="zh")
    owner.post(
        "/cases/new",
        title="自己的",
        guideline="cbcs",
        age="45",
        timing="after_surgery",
        surgery="bcs",
        invasive_mm="15",
        er="positive",
    )
    owner.post("/models/add", provider="baseline/treat-everything")
    owner.confirm_columns(owner.upload("/cohort/upload", "会诊.csv", table(BOARD)))
    return owner


def test_no_english_reaches_a_chinese_page(owner, server):
    walk = Walk(owner)
    walk.read("/", owner.post("/review/name", reviewer="李"))
    for mode in ("sample", "check"):
        owner.settled("/review")
        walk.read("/review/unit", owner.post("/review/first", mode=mode))
    for path in ("/report", "/cohort/check"):
        owner.settled(path)
    gets, posts = (
        [route.split()[1] for route in sorted(ROUTES) if route.startswith(method)]
        for method in ("GET", "POST")
    )
    (rater,) = owner.rater_links()
    walk.meet(rater.removeprefix(server.origin))
    for path in gets:
        walk.meet(re.sub("{.*?}", "zh", path))
    walk.follow()
    for (path, *_), query in list(walk.seen.items()):
        for odd in ODD if query else ():
            walk.read(path, owner.get(path, **dict.fromkeys(query.keys() - {"lang"}, odd)))
    for path in sorted(posts, key=lambda path: "remove" in path):
        if path not in LEFT_OUT:
            walk.spoil(path, walk.forms.get(path, {}))
    walk.follow()
    assert walk.english == {}
    assert len(walk.forms) > 35


def test_english_is_found_wherever_it_would_be_seen():
    page = '<p hidden>第 2 次 run</p><input placeholder="Name"><p lang="en">Fine</p>HER2 pT1a Ki-67 baseline'
    assert list(english_in(page)) == ["run", "Name", "baseline"]


def test_what_the_system_says_is_in_chinese_too(server):
    make_study(server.folder)
    owner = Client(server.link)
    (server.folder / "uploads").touch()
    owner.get("/", lang="zh")
    pages = [owner.upload("/cohort/upload", "会诊.csv", table(BOARD))]
    (server.folder / "study.yaml").write_text("cases: [")
    pages.append(owner.get("/cases"))
    make_study(server.folder)
    (server.folder / "study.db").write_text("坏" * 1000, encoding="utf-8")
    pages.append(owner.get("/cases"))
    assert [(page.status, english_in(page.text)) for page in pages] == [(400, {})] * 3
    assert "不是数据库文件" in pages[-1].text
