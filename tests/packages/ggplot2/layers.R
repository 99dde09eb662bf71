#--- helpers
library(ggplot2)
show <- function(p, columns, i = 1, rows = 4) {
  d <- suppressMessages(layer_data(p, i))
  cat(nrow(d), "rows\n")
  for (name in columns) {
    v <- d[[name]][unique(round(seq(1, nrow(d), length.out = rows)))]
    cat(name, if (is.numeric(v)) round(as.numeric(v), 5) else as.character(v), "\n")
  }
}
key <- function(p, aesthetic, drawn = FALSE) {
  d <- suppressMessages(get_guide_data(p, aesthetic))
  cat(aesthetic, as.character(d$.label), if (drawn) format(d[[aesthetic]], digits = 4), "\n")
}
m <- transform(mtcars, cyl = factor(cyl), gearbox = c("auto", "Manual")[am + 1])
p <- ggplot(m, aes(wt, mpg))
show(p + geom_point(), c("x", "y"))
#--- aes is R code
k <- 2
show(ggplot(m, aes(log(wt) * k, m$mpg^2, colour = hp > 150)) + geom_point(), c("x", "y", "colour", "group"))
f <- function(d, v) ggplot(d, aes({{ v }}, .data[["mpg"]])) + geom_point()
show(f(m, hp), c("x", "y"))
show(ggplot(m, aes_string("log(hp)", "mpg")) + geom_point(), "x")
show(ggplot() + geom_point(aes(1:3, c(2, 4, 8))), c("x", "y"))
aes(wt, y = log(z), col = "a")
#--- layer data, inheritance and lists
show(p + geom_point(data = m[1:3, ]), "y")
show(p + geom_point(data = function(d) d[d$mpg > 30, ]), "y")
show(p + geom_point(aes(a, b), data.frame(a = 1, b = 2), inherit.aes = FALSE), c("x", "y"))
show((p + geom_point()) %+% m[5:6, ], "x")
show(p + list(geom_point(), NULL, geom_line(aes(y = hp))) + aes(x = qsec), c("x", "y"), 2)
length((p + geom_point() + geom_line())$layers)
dim(p$data)
#--- a fit as data
fit <- lm(mpg ~ wt, mtcars)
show(ggplot(fit, aes(.fitted, .stdresid)) + geom_point(), c("x", "y"))
head(fortify(fit), 2)
#--- smooths by lm
band <- c("x", "y", "ymin", "ymax", "se")
show(p + geom_smooth(method = "lm"), band)
show(p + geom_smooth(method = lm, formula = y ~ poly(x, 2), level = 0.9, n = 20), band)
show(p + aes(colour = cyl) + stat_smooth(method = "lm", fullrange = TRUE), band)
show(p + geom_smooth(aes(weight = hp), method = "lm") + scale_y_log10(), band)
show(ggplot(m, aes(as.integer(carb), mpg)) + geom_smooth(method = "lm", se = FALSE), c("x", "y"))
show(ggplot(m[2:3, ], aes(wt, mpg)) + geom_smooth(method = "lm"), "y")
#--- smooths by loess and glm
show(p + geom_smooth(), band)
show(p + geom_smooth(span = 0.5, se = FALSE), "y")
show(ggplot(m, aes(wt, am)) + geom_smooth(method = "glm", method.args = list(family = "binomial")), band)
#--- histograms
bars <- c("xmin", "xmax", "y")
h <- ggplot(m, aes(mpg))
show(h + geom_histogram(), bars)
for (n in c(1, 2, 5, 11)) show(h + geom_histogram(bins = n), bars)
show(h + geom_histogram(binwidth = 2), bars)
show(h + geom_histogram(binwidth = 1, boundary = 0, closed = "left"), bars, rows = 12)
show(h + geom_histogram(bins = 6, center = 1), bars)
show(h + geom_histogram(aes(y = ..density..), breaks = c(10, 15, 21, 35)), bars)
show(h + geom_histogram(aes(y = after_stat(count / sum(count))), bins = 4), bars)
show(ggplot(m, aes(carb)) + geom_histogram(bins = 7, boundary = 0), bars)
show(ggplot(m, aes(y = mpg)) + geom_histogram(bins = 4), c("x", "ymin"))
show(h + geom_freqpoly(bins = 5), c("x", "y"))
#--- densities
show(h + geom_density(), c("x", "y"))
show(h + geom_density(aes(y = after_stat(count), fill = cyl), adjust = 2), c("x", "y"))
d <- layer_data(ggplot(m, aes(cyl, mpg)) + geom_violin())
round(tapply(d$violinwidth, d$x, max), 3)
show(h + stat_ecdf(pad = FALSE) + aes(x = sort(mpg)), c("x", "y"))
#--- bars
show(ggplot(m, aes(cyl)) + geom_bar(), c("x", "y", "xmin"))
show(ggplot(m, aes(y = gearbox)) + geom_bar(width = 0.5), c("x", "y", "ymin"))
d <- layer_data(ggplot(m, aes(cyl, fill = gearbox)) + geom_bar(position = "fill"))
round(d$ymax[order(d$x, d$fill)], 4)
d <- layer_data(ggplot(m, aes(cyl, fill = gearbox)) + geom_bar(position = "dodge"))
round(sort(as.numeric(d$xmin)), 4)
show(ggplot(data.frame(a = c("u", "v"), b = c(3, 1)), aes(b, a)) + geom_col(), c("y", "xmax"))
show(ggplot(data.frame(a = c(2L, 4L, 8L)), aes(a)) + geom_bar(), "xmin")
show(ggplot(m, aes(as.integer(gear * 2), mpg)) + geom_point(position = position_jitter(seed = 1)), "x")
#--- boxes
show(ggplot(m, aes(cyl, mpg)) + geom_boxplot(), c("x", "ymin", "lower", "middle", "upper", "ymax"))
show(ggplot(m, aes(mpg, cyl)) + geom_boxplot(), c("y", "xmin", "xlower", "xmiddle", "ymin"))
show(ggplot(m, aes(y = mpg)) + geom_boxplot(), c("x", "middle"))
show(ggplot(m, aes(mpg)) + geom_boxplot(), c("y", "xmiddle"))
#--- dots
show(ggplot(m, aes(cyl, mpg)) + geom_dotplot(binaxis = "y", binwidth = 2), c("x", "y"))
show(h + geom_dotplot(binwidth = 2), "x")
#--- summaries
s <- ggplot(m, aes(cyl, mpg))
show(s + stat_summary(), c("x", "y", "ymin", "ymax"))
show(s + stat_summary(fun = median, fun.min = min, fun.max = function(y) max(y) + 1), c("y", "ymin", "ymax"))
show(s + stat_summary(aes(group = 1), fun.y = "mean", geom = "line"), c("x", "y"))
show(s + geom_bar(stat = "summary", fun = mean, fun.args = list(trim = 0.2)), "y")
#--- functions and quantiles
show(h + stat_function(fun = dnorm, args = list(mean = 20, sd = 5)), c("x", "y"))
show(ggplot() + xlim(-1, 3) + geom_function(fun = ~ .x^2, n = 5), c("x", "y"))
show(ggplot() + stat_function(fun = exp, xlim = c(0, 1)), c("x", "y"))
show(ggplot(m, aes(sample = mpg)) + stat_qq(), c("x", "y"))
show(ggplot(m, aes(sample = mpg)) + stat_qq(distribution = qt, dparams = list(df = 3)), "x")
show(ggplot(m, aes(sample = mpg)) + stat_qq_line(), c("slope", "intercept"))
#--- contours
grid <- transform(expand.grid(x = 1:12, y = 1:9), z = x^2 + 3 * y)
for (layer in list(geom_contour(), geom_contour(bins = 5), geom_contour(binwidth = 30))) {
  print(unique(layer_data(ggplot(grid, aes(x, y, z = z)) + layer)$level))
}
unique(layer_data(p + geom_density_2d())$level)
#--- reference lines and annotations
show(p + geom_hline(yintercept = c(15, 20)), "yintercept")
show(p + geom_vline(aes(xintercept = mean(wt))), "xintercept")
show(p + geom_abline(intercept = coef(fit)[1], slope = coef(fit)[2]), c("intercept", "slope"))
show(p + annotate("text", x = 2:3, y = 30, label = c("$5", "a_b%")), c("x", "y", "label"))
show(p + geom_text(aes(label = round(wt / 3, 2)), nudge_y = 1), c("y", "label"))
#--- jitter takes what R takes from the stream
set.seed(1)
show(p + geom_jitter(width = 0.1), c("x", "y"))
show(s + geom_point(position = "jitter"), c("x", "y"))
show(s + geom_point(position = position_jitter(0.2, 0, seed = 7)), c("x", "y"))
show(s + geom_jitter() + facet_wrap(~am), c("x", "y"))
show(s + geom_point(position = position_jitter(seed = NULL)), c("x", "y"))
pdf(NULL)
print(s + geom_jitter())
s + geom_point(aes(colour = gearbox), position = position_jitterdodge())
invisible(dev.off())
runif(1)
#--- facets
count <- function(p) print(as.vector(table(layer_data(p + geom_point())$PANEL)))
count(p + facet_wrap(~gearbox))
count(p + facet_wrap(vars(cyl, hp > 120)))
count(p + facet_wrap("carb"))
count(p + facet_grid(gearbox ~ cyl))
count(p + facet_grid(. ~ cut(qsec, 3)))
count(p + facet_grid(rows = vars(vs), cols = vars(am)))
show(p + geom_hline(yintercept = 1) + facet_wrap(~cyl), "PANEL")
#--- qplot
show(qplot(wt, mpg, data = m, colour = cyl), c("x", "colour"))
show(qplot(m$mpg, bins = 4), "y")
show(qplot(y = mpg, data = m, log = "y"), c("x", "y"))
#--- cutting
table(cut_number(m$mpg, 3))
table(cut_interval(m$mpg, 3))
table(cut_width(m$mpg, 10))
mean_se(m$mpg)
#--- layers between two ends
ends <- data.frame(x = c(3, 1, 2), y = c(2, 4, 3), lo = c(1, 3.5, 1), hi = c(2.5, 6, 4))
ranges <- ggplot(ends, aes(x, y, ymin = lo, ymax = hi))
for (layer in list(geom_crossbar, geom_errorbar, geom_linerange, geom_pointrange)) show(ranges + layer(), c("x", "ymin", "ymax"))
show(ranges + geom_ribbon(data = ends[c(2, 3, 1), ]), c("x", "ymin", "ymax"))
show(ranges + geom_errorbar(width = 0.2), c("xmin", "xmax"))
show(ggplot(ends) + geom_segment(aes(x, lo, xend = x + 1, yend = hi)), c("xend", "yend"))
show(ggplot(ends) + geom_rect(aes(xmin = x, xmax = x + 1, ymin = lo, ymax = hi)), c("xmax", "ymin"))
show(ggplot(ends, aes(x, y)) + geom_spoke(aes(angle = lo, radius = hi)), c("xend", "yend"))
#--- paths and tiles
for (layer in list(geom_path, geom_polygon, geom_step, geom_rug, geom_blank)) show(ggplot(ends, aes(x, y)) + layer(), c("x", "y"))
for (layer in list(geom_tile, geom_raster)) show(ggplot(ends, aes(x, y)) + layer(), c("xmin", "ymax"))
show(ggplot(ends, aes(x, y, label = hi)) + geom_label(), "label")
#--- statistics called by their own names
show(ggplot(m, aes(mpg)) + stat_bin(bins = 6), c("x", "count"))
show(ggplot(m, aes(cyl)) + stat_count(), "count")
show(ggplot(m, aes(mpg)) + stat_density(), c("x", "density"))
show(ggplot(m, aes(cyl, mpg)) + stat_boxplot(), c("lower", "middle", "upper"))
show(ggplot(m, aes(sample = mpg)) + geom_qq_line(), c("x", "y"))
#--- ellipses
show(p + stat_ellipse(type = "norm"), c("x", "y"))
show(p + stat_ellipse(), c("x", "y"))
#--- counted and unique points
for (layer in list(geom_count, stat_sum)) cat(sort(layer_data(ggplot(m, aes(gear, am)) + layer())$n), "\n")
nrow(layer_data(ggplot(m, aes(gear, am)) + stat_unique())); nrow(layer_data(p + stat_identity()))
#--- bins in two dimensions
sort(layer_data(p + geom_bin_2d(bins = 4))$count); sort(layer_data(p + stat_bin_2d(binwidth = c(1, 5)))$count)
sides <- c("xmin", "xmax", "ymin", "ymax", "count", "density")
show(p + geom_bin2d(), sides); show(p + stat_bin2d(bins = c(3, 7), drop = FALSE), sides)
show(p + geom_bin_2d(aes(weight = hp), breaks = list(x = c(1, 3, 6), y = c(10, 21, 35))), sides)
show(ggplot(m, aes(cyl, gearbox)) + geom_bin_2d(), sides)
#--- bins given for each axis
show(p + geom_bin_2d(breaks = list(y = c(10, 21, 35), x = c(1, 3, 6))), sides)
show(p + geom_bin_2d(breaks = list(c(1, 3, 6), c(10, 21, 35))), sides)
show(p + geom_bin_2d(breaks = c(0, 3, 20, 40)), sides)
show(p + geom_bin_2d(binwidth = list(y = 20, x = 2)), sides)
show(p + geom_bin_2d(binwidth = function(x) diff(range(x)) / 2), sides)
#--- positions by function
bars <- ggplot(m, aes(cyl, fill = gearbox))
for (position in list(position_dodge(), position_fill(), position_stack(), position_identity())) { d <- layer_data(bars + geom_bar(position = position)); cat(sort(as.numeric(d$xmin)), "|", sort(d$ymax), "\n") }
show(p + geom_point(position = position_nudge(1, 2)), c("x", "y"))
#--- labellers
facets <- data.frame(cyl = c(4, 6), gearbox = c("auto", "Manual"))
unlist(label_value(facets), use.names = FALSE); unlist(label_both(facets), use.names = FALSE)
#--- areas and horizontal bars
range(layer_data(ggplot(ends, aes(x, y)) + geom_area())$ymax)
show(ggplot(ends, aes(y = x, xmin = lo, xmax = hi)) + suppressWarnings(geom_errorbarh()), c("xmin", "xmax"))
with(layer_data(ggplot(m, aes(cyl, mpg)) + stat_ydensity()), round(c(range(y), range(density)), 4))
#--- contours by the names of their statistics
for (layer in list(stat_density_2d, geom_density2d, stat_density2d)) cat(unique(layer_data(p + layer())$level), "\n")
unique(layer_data(ggplot(transform(expand.grid(x = 1:4, y = 1:3), z = x * y + 0.5), aes(x, y, z = z)) + stat_contour(binwidth = 3))$level)
#--- plots as values
c(is_ggplot(p), is_ggplot(m)); nrow(get_layer_data(p + geom_point())); range(ggplot_build(p + geom_point())$data[[1]]$y)
show(ggplot(m, suppressWarnings(aes_(quote(hp), ~mpg))) + geom_point(), c("x", "y"))
show(suppressWarnings(quickplot(wt, mpg, data = m)), c("x", "y"))
#--- smooths of 1,000 rows or more
set.seed(1); d <- data.frame(x = rexp(2400), w = runif(2400), g = c("a", "b")); d$y <- sin(2 * d$x) + rnorm(2400)
curve_of <- function(plot) print(round(layer_data(plot)[c(1, 20, 40, 80), c("x", "y", "ymin", "ymax", "se")], 2))
curve_of(ggplot(d, aes(x, y)) + geom_smooth())
curve_of(ggplot(d, aes(x, y, weight = w, colour = g)) + geom_smooth(level = 0.8))
curve_of(ggplot(cars, aes(speed, dist)) + geom_smooth(method = "gam", formula = y ~ s(x, bs = "cs"), fullrange = TRUE) + xlim(0, 30))
curve_of(ggplot(d, aes(1e6 * x, 100 + w)) + geom_smooth())
