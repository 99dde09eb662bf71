from tests.packages.checks import refusal


def test_confint_refuses_an_unknown_coefficient():
    assert "must name coefficients" in refusal("confint(multinom(am ~ wt, mtcars), 'hp')")
