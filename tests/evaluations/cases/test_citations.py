import pytest

from oncobench.errors import InputError
from oncobench.evaluations.cases.library.case import Case
from oncobench.io.documents import read_document
from oncobench.io.places import Place, read_place
from testbed.pdfs import pdf
from testbed.studies import make_study, paste, tiny_case
from tests.report.studies import page

PAGES = [
    "Chapter 1 Local care\n1.1 Radiotherapy\nSpare the chest wall.\n101",
    "1.2 The axilla\nTake the sentinel node.\n102",
    "Chapter 2 Drugs\n2.1 Chemotherapy\nWeigh the risk.\n103",
    "2.2 Endocrine therapy\nGive letrozole\n2.5 mg daily.\n104",
]
CITING = {"full": {"text": "{record}", "citations": True}}


def cite(study, sources):
    paste(study, [f"Radiotherapy is not needed ({each}).\nChemotherapy is not needed." for each in sources])
    (result,) = study.results().cases
    return result, {
        source: " ".join(check.reason for check in run.citation_checks)
        for source, run in zip(sources, result.runs, strict=True)
    }


@pytest.mark.parametrize(
    ("name", "content"), [("g.txt", "\f".join(PAGES).encode()), ("g.pdf", pdf(PAGES))], ids=["text", "pdf"]
)
def test_citations_are_checked_against_the_guideline_file(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    study = make_study(tmp_path, cases=[tiny_case(prompts=CITING)], guideline_file=name)
    expected = {
        "CBCS 2026, page 101": "on_topic",
        "CBCS page 104": "off_topic",
        "CBCS page 1": "on_topic",
        "CBCS section 1.1": "on_topic",
        "CBCS 第一章": "on_topic",
        "CBCS 第103-104页": "off_topic",
        "CBCS page 400": "no_such_place",
        "CBCS section 2.5": "no_such_place",
        "CBCS page 102": "unclear",
        "CBCS section 1.1.4": "not_shown",
        "CBCS table 2": "not_numbered",
        "see section 2.5 below": "own_answer",
        "NCCN page 101": "foreign",
        "the 2021 CBCS guideline, page 400": "older",
    }
    result, reasons = cite(study, list(expected))
    assert reasons == expected
    assert [run.total_cited for run in result.runs[:2]] == [80, 50]
    found = result.citation_accuracy
    assert (found.accuracy.count, found.accuracy.total, found.unverifiable, found.older) == (4, 8, 6, 1)
    assert found.bounds == pytest.approx((4 / 14, 10 / 14))
    report = page(study)
    assert "Citation accuracy (95% interval) 50%: 4 of 8 (22% to 78%)" in report["c1"]
    assert "wrong: the file has no such place." in report["c1m1"] and "1 to an older edition" in report["c1"]
    assert "文件中没有此位置" in page(study, "zh")["c1m1"]


@pytest.mark.parametrize(
    ("verified", "reasons", "accuracy"),
    [
        (True, ["in_key", "not_in_key", "no_pointer"], 0.5),
        (False, ["in_unverified_key", "no_pointer", "no_pointer"], None),
    ],
)
def test_only_verified_pointers_make_a_citation_wrong(tmp_path, verified, reasons, accuracy):
    case = tiny_case(prompts=CITING)
    plain = Case.model_validate(case).rubric_hash
    case["rubric"]["items"][0]["sources"] = [{"place": "pp. 33-34", "verified": verified}]
    result, found = cite(make_study(tmp_path, cases=[case]), ["CBCS p. 34", "CBCS p. 35", "CBCS chapter 2"])
    assert list(found.values()) == reasons and result.rubric_hash == plain
    rate = result.citation_accuracy.accuracy
    assert (rate and rate.value) == accuracy


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("pp.33-34", Place("page", (33, 34))),
        ("第二十一页", Place("page", (21, 21))),
        ("第十二章", Place("chapter", (12,))),
        ("chapter vii", Place("chapter", (7,))),
        ("§9.1.2", Place("section", (9, 1, 2))),
        ("pages 1-200", None),
        ("page iv", None),
        ("第十十章", None),
        ("radiotherapy section", None),
    ],
)
def test_places_are_read(words, place):
    assert read_place(words) == place


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"words", "cannot be read as a PDF"), (pdf([""]), "holds no text")],
    ids=["broken", "scan"],
)
def test_an_unreadable_pdf_is_explained(tmp_path, content, message):
    (tmp_path / "g.pdf").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_document(tmp_path / "g.pdf")


def test_a_word_broken_at_a_lines_end_keeps_its_topic(tmp_path):
    pages = ["Give radio-\ntherapy after the opera-\ntion.", "Filler.", "Filler.", "Give chemo-\ntherapy."]
    (tmp_path / "g.pdf").write_bytes(pdf(pages))
    study = make_study(tmp_path, cases=[tiny_case(prompts=CITING)], guideline_file="g.pdf")
    expected = {"CBCS page 1": "on_topic", "CBCS page 4": "off_topic"}
    assert cite(study, list(expected))[1] == expected
