from oncobench.study.panel import Panel
from oncobench.study.panel_standing import panel_standing, ratings_lost_with
from oncobench.study.workbench import Workbench
from testbed.studies import make_study, served
from tests.loopback import Loopback


def test_agreement_is_the_reports_and_fewer_questions_say_what_they_hide(tmp_path):
    with Loopback(lambda *_: "Ask your team.") as model:
        dialogues = {"sample": 4, "raters": ["A", "B"]}
        study = make_study(tmp_path, cases=[], models=[served(model, "one")], dialogues=dialogues)
        study.run()
    panel = Panel(study)
    for rater in "AB":
        for place, each in enumerate(panel.queue(rater), 1):
            scores = dict.fromkeys(("accuracy", "clarity", "empathy", "shared_decision"), place)
            panel.rate(rater, each.id, scores | {"harm": False})
    assert panel_standing(study) == (study.results().dialogues.agreement, 0)
    assert [ratings_lost_with(study, questions) for questions in (1, 4, 6)] == [6, 0, 0]
    workbench = Workbench(tmp_path)
    workbench.editor.set_dialogues(1, 2)
    assert panel_standing(workbench.study).set_aside == workbench.study.results().dialogues.set_aside == 6
