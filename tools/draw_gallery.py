"""Draw the pictures of docs/plots.md.

python -m tools.draw_gallery
"""

from pathlib import Path

from rlike import current_plot, r

FOLDER = Path(__file__).parent.parent / "docs" / "gallery"

# Each picture's width and height in inches, and its code.
PICTURES = {
    "diagnostics": (8, 7, "plot(lm(mpg ~ wt + hp, mtcars))"),
    "base": (
        12,
        4,
        """
        par(mfrow = c(1, 3), cex = 0.9)
        plot(mpg ~ wt, mtcars, col = factor(cyl), pch = 19)
        abline(lm(mpg ~ wt, mtcars), lty = 2)
        legend("topright", legend = c(4, 6, 8), col = 1:3, pch = 19, title = "cyl")
        hist(faithful$waiting, freq = FALSE)
        lines(density(faithful$waiting), col = 2, lwd = 2)
        boxplot(count ~ spray, InsectSprays)
        """,
    ),
    "fits": (
        12,
        4,
        """
        par(mfrow = c(1, 3), cex = 0.9, mar = c(4.1, 4.1, 1.1, 1.1))
        plot_fit(lm(dist ~ poly(speed, 2), cars))
        plot_fit(lm(Sepal.Length ~ Petal.Length * Species, iris))
        plot_plane(lm(mpg ~ wt + hp, mtcars))
        """,
    ),
    "comparisons": (
        8,
        7,
        """
        par(mfrow = c(2, 2))
        set.seed(1)
        best <- leaps::regsubsets(mpg ~ ., mtcars, nvmax = 10)
        plot(best)
        plot(cross_validate(best))
        plot(bootstrap(lm(mpg ~ wt + qsec + am, mtcars)))
        plot(permutation_test(lm(qsec ~ wt, mtcars)))
        """,
    ),
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (width, height, code) in PICTURES.items():
        r(f"pdf(NULL, {width}, {height})\n{code}")
        current_plot().savefig(FOLDER / f"{name}.png", dpi=100)
        r("graphics.off()")


if __name__ == "__main__":
    main()
