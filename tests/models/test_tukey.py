from tests.conftest import run_r


def test_a_note_says_when_differences_are_not_adjusted():
    assert "not adjusted" in run_r("TukeyHSD(aov(mpg ~ wt + factor(cyl), mtcars))")[2]
    assert run_r("TukeyHSD(aov(mpg ~ factor(cyl), mtcars))")[2] == ""
