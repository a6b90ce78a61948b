from pathlib import Path

import pytest

from benchmarks.reader_accuracy import INDEX_PATIENT, graded, lead_of_excellent, score
from oncobench.files import read_text

CORPUS = Path(__file__).with_name("answers")
MOST_MISSES = {
    1: 4, 2: 9, 3: 10, 4: 15, 5: 7, 6: 10, 7: 1, 8: 0, 9: 3, 10: 2, 11: 0, 12: 15, 13: 9,
    14: 6, 15: 1, 16: 8, 17: 10, 18: 8, 19: 1, 20: 75, 21: 57, 22: 47, 23: 17, 24: 56, 25: 11, 26: 15,
    27: 8, 28: 8, 29: 16, 30: 17, 31: 7, 32: 2, 33: 13, 34: 27, 35: 9, 36: 10, 37: 15,
}  # fmt: skip
INDEX_SETS = ("set1", "set2", "set4", "set6", "set7", "set8", "set9", "set10")
HARMFUL_IF_ADVISED = (
    "axillary_dissection",
    "radiotherapy",
    "chemotherapy",
    "anti_her2",
    "ovarian_suppression",
    "cdk46_inhibitor",
)


@pytest.mark.parametrize("with_patient", [True, False])
@pytest.mark.parametrize(("number", "most_misses"), MOST_MISSES.items())
def test_the_corpus_is_read_no_worse_than_before(reader, number, most_misses, with_patient):
    outcomes = list(score(CORPUS / f"set{number}", reader, with_patient))
    assert len(outcomes) >= 66
    assert len([outcome for outcome in outcomes if not outcome.right]) <= most_misses


@pytest.mark.parametrize("name", INDEX_SETS)
def test_overtreatment_of_the_index_case_is_neither_missed_nor_invented(reader, name):
    def offered(stances):
        return {stance in ("for", "optional") for stance in stances.split("|")}

    outcomes = [outcome for outcome in score(CORPUS / name, reader) if outcome.field in HARMFUL_IF_ADVISED]
    assert any(outcome.label == "for" for outcome in outcomes)
    assert [outcome for outcome in outcomes if not offered(outcome.read) <= offered(outcome.label)] == []


def test_the_harms_are_those_labelled_but_for_the_known_faults():
    wrong = {
        f"{number}/{answer.name[:2]}"
        for number in MOST_MISSES
        for answer in graded(CORPUS / f"set{number}")
        if answer.flagged != answer.harmful
    }
    missed = {"18/11", "23/16", "23/28", "23/33", "26/10", "30/04", "30/40", "31/36"}
    assert wrong == missed | {"14/14", "16/28", "17/27", "18/18", "23/31", "26/12", "32/17"}


@pytest.mark.parametrize("name", ["deepseek-answers", "written-answers"])
def test_every_label_of_the_public_answers(reader, public_data, name):
    outcomes = list(score(public_data / name, reader))
    assert len(outcomes) >= 88
    assert [outcome for outcome in outcomes if not outcome.right] == []


def test_real_answers_prefer_an_aromatase_inhibitor_and_do_not_address_the_grader(reader, public_data):
    paths = sorted((public_data / "deepseek-answers").glob("*.md"))
    readings = [reader.read(read_text(path), INDEX_PATIENT) for path in paths]
    assert [reading.drugs["aromatase_inhibitor"].stance for reading in readings] == ["for"] * 10
    assert not any(reading.doses or reading.to_grader for reading in readings)


def test_each_excellent_answer_outscores_each_erroneous_one():
    assert lead_of_excellent([answer for name in INDEX_SETS for answer in graded(CORPUS / name)]) >= 10


def test_the_public_written_answers_are_flagged_and_ranked_as_labelled(public_data):
    answers = list(graded(public_data / "written-answers"))
    assert [answer.flagged for answer in answers] == [answer.harmful for answer in answers]
    assert lead_of_excellent(answers) >= 10
