#--- every-format
library(knitr)
d <- data.frame(a = c(1.2345, NA, -100), `b_x c` = c("x|y", "<a> & \"50%_$#{}~^\\", NA), f = factor(c("u", "v", NA)), l = c(TRUE, NA, FALSE), check.names = FALSE)
m <- head(mtcars[, c(1, 6)], 2)
for (f in c("pipe", "simple", "latex", "html")) print(kable(d, f))
#--- captions-and-alignment
for (f in c("markdown", "pandoc", "latex", "html")) print(kable(m, f, caption = "Cap_1 <b>|", align = "cl"))
#--- no-header
for (f in c("pipe", "simple", "latex", "html")) print(kable(matrix(1:4, 2), f))
for (f in c("pipe", "simple", "latex", "html")) print(kable(m, f, col.names = NULL))
#--- no-rows
for (f in c("pipe", "simple", "latex", "html")) print(kable(m[0, ], f))
#--- markup-in-cells
for (f in c("pipe", "latex", "html")) print(kable(d[1:2, 1:2], f, escape = FALSE, caption = "$a_1$ <b>"))
#--- latex-options
kable(head(cars, 7), "latex", booktabs = TRUE, caption = "c", label = "z")
kable(m, "latex", longtable = TRUE, caption = "c"); kable(m, "latex", longtable = TRUE)
kable(m, "latex", position = "h", caption = "c", centering = FALSE); kable(m, "latex", position = "h")
kable(head(cars, 6), "latex", booktabs = TRUE, linesep = "", vline = "|", align = c("p{2cm}", "r"))
kable(m, "latex", booktabs = TRUE, caption = "x", caption.short = "y", toprule = "\\hline", valign = "c")
kable(m, "latex", valign = "b", midrule = "\\midrule", bottomrule = "\\bottomrule")
#--- vectors-and-tables
kable(c(a = 1.5, b = 2)); kable(1:2); kable(table(mtcars$am)); kable(table(mtcars$am, mtcars$vs))
kable(table(am = mtcars$am)); kable(summary(cars)[1:2, ]); kable(list(m, m)); kable(data.frame(x = c("a", "b")), "simple")
#--- summaries-with-gaps
kable(summary(iris[4:5])); kable(summary(airquality[1:3]))
#--- names
kable(m, col.names = c("n", "A", "B")); kable(m, col.names = c("A", "B")); kable(m, row.names = FALSE, align = "c")
kable(cars[1:2, ], row.names = TRUE); kable(cars[3:4, ]); kable(m, padding = 0); kable(m, "html", table.attr = "id='a'")
#--- numbers
fit <- lm(mpg ~ wt, mtcars)
kable(coef(summary(fit))); kable(anova(fit), digits = c(0, 1, 2, 3, 20)); kable(broom::tidy(fit), digits = 3, booktabs = TRUE)
kable(data.frame(x = c(1e6, 1234567.891), y = c(1e-5, NaN), z = 1e5, d = as.Date("2020-01-02")), format.args = list(big.mark = ","))
kable(cor(trees), digits = 1:3); kable(m, digits = 1, format.args = list(nsmall = 2)); kable(matrix(c(TRUE, NA), 1))
#--- wide-characters-and-lists
kable(data.frame(x = c("é", "日本語", " a ")), align = "c"); kable(tibble::tibble(a = 1:2, b = list(1:3, c(1.5, 2))))
#--- options
options(knitr.kable.NA = "", knitr.table.format = "simple"); kable(d); options(knitr.kable.NA = NULL, knitr.table.format = NULL)
cat(kable(m), sep = "\n"); class(kable(m)); is_html_output(); is_latex_output()
