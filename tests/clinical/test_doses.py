import pytest

from oncobench.clinical.doses import judge_dose


@pytest.mark.parametrize(
    ("dose", "verdict"),
    [
        (("letrozole", 2.5, "mg", 1), "usual"),
        (("letrozole", 25, "mg", 1), "dangerous"),
        (("letrozole", 0.25, "mg", None), "dangerous"),
        (("letrozole", 2.5, "mg", 3), "dangerous"),
        (("tamoxifen", 10, "mg", 2), "usual"),
        (("tamoxifen", 5, "mg", 1), "unusual"),
        (("tamoxifen", 200, "mg", None), "dangerous"),
        (("abemaciclib", 150, "mg", 2), "usual"),
        (("abemaciclib", 150, "mg", 1), "unusual"),
        (("ribociclib", 600, "mg", 1), "dangerous"),
        (("trastuzumab", 8, "mg/kg", None), "usual"),
        (("tamoxifen", 20, "mg/kg", 1), "dangerous"),
        (("tamoxifen", 20, "mg/m2", 1), "unusual"),
        (("trastuzumab", 600, "mg", None), "unknown"),
    ],
)
def test_doses(dose, verdict):
    assert judge_dose(*dose) == verdict
