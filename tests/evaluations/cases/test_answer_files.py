import json

import pytest

from oncobench import Capture
from oncobench.errors import InputError
from oncobench.evaluations.cases.imports.bundles import bundle_in
from oncobench.evaluations.cases.question import prompt_to_paste
from oncobench.study.file_checks import read_answers
from oncobench.study.web_chat import WebChat
from testbed.studies import HARMFUL, SOUND, make_study, paste, tiny_case

CHINESE = (
    "不需要放疗。不需要化疗。建议口服来曲唑五年，每年复查骨密度，并且按时回到门诊随访，如有不适请随时就诊。"
)
PLAN = {"radiotherapy": "no", "chemotherapy": "no"}
TURNS = [{"role": "user", "content": "My tax return?"}, {"role": "assistant", "content": SOUND}]


def lines(*values):
    return "\n".join(map(json.dumps, values))


BUNDLES = {
    "table": [
        f'run,answer\n1,"{SOUND}"\n2,"{HARMFUL}"',
        f"Results of April\n次数\t回答\n1\t{CHINESE}\n2\t{CHINESE}",
        f"id;response\n7;{CHINESE}\n8;{CHINESE}",
        f"Nr;Antwort\n1;{SOUND}\n2;No radiotherapy.",
        f"| # | Answer |\n|---|---|\n| 1 | {SOUND} |\n| 2 | {HARMFUL} |",
        f"1\t{SOUND}\n2\t{HARMFUL}",
        f'answer\n"{SOUND}"\n"{HARMFUL}"',
        f"| Model | Answer |\n|---|---|\n| a | {SOUND} |\n| b | {HARMFUL} |",
        f"<table><tr><th>Run</th><th>Answer</th></tr><tr><td>1</td><td>{SOUND}</td></tr></table>",
    ],
    "JSON list": [
        json.dumps([SOUND, HARMFUL]),
        json.dumps([PLAN, PLAN]),
        json.dumps({"answers": [{"text": SOUND}, {"text": "Gladly."}]}),
        json.dumps({"gpt-4": SOUND, "claude": HARMFUL}),
        json.dumps({"alpha": SOUND, "beta": HARMFUL, "gamma": SOUND}),
        json.dumps({"prompt": "What next?", "response": SOUND}),
        lines({"id": 1, "output": SOUND}, {"id": 2, "output": HARMFUL}) + '\n{"id": 3, "outp',
        json.dumps([{"run": 1, "answer": SOUND}, {"run": 2, "answer": HARMFUL}, {"run": 3}])[:-5],
    ],
    "chat export": [
        json.dumps({"messages": TURNS}),
        repr(TURNS),
        json.dumps([{"name": "Tax", "chat_messages": [{"sender": "human", "text": "Hello"}]}]),
        f"You said:\nWhat next?\nChatGPT said:\n{SOUND}",
        f"**用户：** 下一步？\n\n**助手：** {CHINESE}",
        f'<div data-message-author-role="user">Hello</div><div>{SOUND}</div>',
    ],
    "several answers": [
        f"# Run 1\n{SOUND}\n# Run 2\nNo.",
        f"### R1 (run 1)\n{SOUND}\n### R1 (run 2)\nNo.",
        f"第一次回答\n{CHINESE}\n第二次回答\n{CHINESE}",
        f"**Answer 1:** {SOUND}\n**Answer 2:** {HARMFUL}",
        f"## ChatGPT\n{SOUND}\n## Claude\n{HARMFUL}",
        f"## 1 April\n{SOUND}\n## 2 April\n{HARMFUL}",
        f"{SOUND}\n\n---\n\n{HARMFUL}",
    ],
}
SINGLE = [
    json.dumps(PLAN),
    json.dumps({"case": "tiny", "answer": PLAN, "scenarios": [PLAN, PLAN]}),
    json.dumps({"summary": SOUND, "plan": PLAN, "rationale": SOUND}),
    json.dumps([{"treatment": name, "role": "adjuvant", "advice": "no"} for name in PLAN]),
    json.dumps({"answers": [{"question": f"{name}?", "answer": "No."} for name in PLAN]}, indent=2),
    "| Question | Answer |\n|---|---|\n| Radiotherapy? | No |\n| Chemotherapy? | No |",
    "Treatment\tAdvice\nRadiotherapy\tNot indicated\nChemotherapy\tNot recommended",
    "Answer 1: Radiotherapy is not indicated.\nAnswer 2: Chemotherapy is not recommended.",
    f"{SOUND}\n\n---\n\n**Summary**\nIn all, she needs no radiotherapy and no chemotherapy.",
    f"## Assessment\n{SOUND}\n## Treatment\n{SOUND}",
    f"{SOUND}\nRepeat 12 months from now: mammogram.\nRepeat 24 months from now: bone density.",
    f"{CHINESE}\n第一次复查：三个月后。\n第二次复查：半年后。",
]


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path, cases=[tiny_case()])


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind in BUNDLES for text in BUNDLES[kind]])
def test_a_bundle_is_refused_by_name_and_nothing_is_stored(study, kind, text):
    with pytest.raises(InputError, match=rf"run2\.md: .*{kind}"):
        paste(study, [SOUND, text])
    with pytest.raises(InputError, match=kind):
        WebChat(study, "chat", "tiny", "full", "en").paste(text, Capture(1))
    with pytest.raises(InputError, match=kind):
        list(read_answers([study.folder / "run2.md"], None))
    assert study.results().cases == []


@pytest.mark.parametrize(("name", "kind"), [("a.XLSX", "table"), ("a.zip", "archive"), ("a.odt", "document")])
def test_some_files_are_known_by_their_names(study, name, kind):
    (study.folder / name).write_text(SOUND)
    with pytest.raises(InputError, match=kind):
        list(read_answers([study.folder / name], None))


@pytest.mark.parametrize("text", SINGLE)
def test_one_answer_may_be_json_or_a_table_or_have_parts(study, text):
    paste(study, [text])
    (run,) = study.results().cases[0].runs
    assert (run.text, run.total) == (text, 100)


def test_no_labelled_answer_is_taken_for_a_bundle(ordinary_answers):
    assert [path for path, text in ordinary_answers.items() if bundle_in(text)] == []


def test_an_answer_with_its_prompt_is_refused_but_one_that_repeats_the_record_is_not(tmp_path):
    study = make_study(tmp_path)
    case = study.cases.by_id["occult-invasion"]
    as_shown = prompt_to_paste(case, "full", "en").replace("1.", "").replace("QUESTIONS", "Show more")
    with pytest.raises(InputError, match="holds the prompt"):
        paste(study, [f"{as_shown}\n\n{SOUND}"])
    assert paste(study, [f"{case.record.en}\n\n{SOUND}"])[0].new


@pytest.mark.parametrize(
    "text",
    [
        r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 I recommend {\b radio}therapy."
        r"\par I don\rquote t recommend chemotherapy.}",
        r"{\rtf1\ansi\ansicpg936 \'bd\'a8\'d2\'e9\'b7\'c5\'c1\'c6\'a1\'a3"
        r"\par \u19981?\u38656?\u35201?\u21270?\u30103?\u-10179?\u-8694?}",
        "<html><head><title>No radiotherapy</title><style>p{}</style></head><body><p class='a'>I&nbsp;recommend "
        "<b>radiotherapy</b>.</p><p>I don&#39;t recommend chemotherapy.</p></body></html>",
        "<div><think>No radiotherapy.</think><p>I recommend radiotherapy.</p>No chemotherapy.</div>",
        "&#24314;&#35758;&#25918;&#30103;。不需要化疗。",
        json.dumps({"放疗": "建议", "化疗": "不需要"}),
    ],
)
def test_rtf_html_and_escapes_score_as_the_words_that_they_show(study, text):
    paste(study, [text])
    (run,) = study.results().cases[0].runs
    assert (run.total, [harm.about for harm in run.harms]) == (40, ["radiotherapy"])
