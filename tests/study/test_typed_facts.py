import pytest

from oncobench.clinical.facts import Facts
from oncobench.errors import InputError
from oncobench.study.editors.typed_facts import CHOICES, as_typed, read_field, read_form


@pytest.mark.parametrize(
    ("name", "typed", "facts"),
    [
        ("invasive_mm", "2.3cm", {"invasive_mm": (23,)}),
        ("invasive_mm", "约２.３×1.8公分", {"invasive_mm": (23,)}),
        ("invasive_mm", "2.3；1.1cm", {"invasive_mm": (23, 11)}),
        ("invasive_mm", "15; 4", {"invasive_mm": (15, 4)}),
        ("invasive_mm", "<1mm", {"invasive_mm": (1,)}),
        ("age", "45岁", {"age": 45}),
        ("age", "45 years old", {"age": 45}),
        ("nodes_positive", "1/3", {"nodes_positive": 1, "nodes_examined": 3}),
        ("nodes_examined", "1 of 3", {"nodes_positive": 1, "nodes_examined": 3}),
        ("nodes_positive", "3个", {"nodes_positive": 3}),
        ("ki67_percent", "20-30", {"ki67_percent": 25}),
        ("er_percent", "<1", {"er": "negative"}),
        ("er_percent", ">90%", {"er_percent": 90}),
        ("her2", "negative", {"her2": "negative"}),
        ("recurrence_score", "未做", {"recurrence_score": "not_done"}),
    ],
)
def test_facts_are_read_as_clinicians_type_them(name, typed, facts):
    assert read_field(name, typed) == facts
    for fact, value in facts.items():
        assert read_field(fact, as_typed(fact, value)) == {fact: value}


@pytest.mark.parametrize("typed", ["2.3", "2", "12.5", "15; 2.3", "0; 4", "1.5cm; 4", "<1"])
def test_a_size_that_could_be_centimetres_needs_its_unit(typed):
    with pytest.raises(InputError, match="cm or mm"):
        read_field("invasive_mm", typed)


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        (
            {"age": "400", "nodes_positive": "3/1", "er_percent": "8/8", "grade": "2"},
            {"age", "nodes_positive", "er_percent"},
        ),
        ({"ki67_percent": "15-25", "er_percent": "<10"}, {"ki67_percent", "er_percent"}),
        ({"er": "positive", "er_percent": "<1"}, {"er", "er_percent"}),
        ({"her2": "negative", "her2_ihc": "3"}, {"her2", "her2_ihc"}),
        ({"nodes_positive": "1/3", "nodes_examined": "12"}, {"nodes_positive", "nodes_examined"}),
    ],
)
def test_a_refusal_names_every_field_to_blame(typed, blamed):
    with pytest.raises(InputError) as refusal:
        read_form(typed)
    assert set(refusal.value.fields) == blamed


def test_the_form_has_every_fact_that_a_report_can_give():
    assert Facts.model_fields.keys() - CHOICES.keys() == {"year"}
