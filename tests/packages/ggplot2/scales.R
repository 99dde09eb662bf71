#--- helpers
library(ggplot2)
key <- function(p, aesthetic, drawn = FALSE) {
  d <- suppressMessages(get_guide_data(p, aesthetic))
  cat(aesthetic, as.character(d$.label), if (drawn) format(d[[aesthetic]], digits = 4), "\n")
}
m <- transform(mtcars, cyl = factor(cyl), gearbox = c("auto", "Manual")[am + 1])
p <- ggplot(m, aes(wt, mpg))
p <- p + geom_point()
key(p, "x")
#--- breaks
for (name in names(mtcars)) key(ggplot(mtcars, aes(.data[[name]], mpg)) + geom_point(), "x")
for (size in c(1e-5, 0.03, 700, 1e5, 1e9)) key(p + aes(x = (wt - 2) * size), "x")
key(p + aes(x = 0), "x")
key(p + aes(x = hp^2) + scale_x_log10(), "x")
key(p + scale_x_continuous(trans = "log2"), "x")
key(p + scale_y_sqrt(), "y")
key(p + scale_y_reverse(), "y")
key(p + xlim(0, 10), "x")
key(p + ylim(0, NA), "y")
key(p + expand_limits(x = 0), "x")
key(p + coord_cartesian(xlim = c(2, 3)), "x")
key(p + scale_x_continuous(breaks = 0:4 * 1.5, labels = letters[1:5]), "x")
key(p + scale_x_continuous(breaks = scales::pretty_breaks(10), labels = function(x) paste(x, "t")), "x")
key(p + scale_x_continuous(n.breaks = 3, expand = expansion(add = 2)), "x")
#--- dates
for (rows in list(1:574, 1:100, 1:14)) key(ggplot(economics[rows, ], aes(date, pop)) + geom_line(), "x")
key(ggplot(economics[1:30, ], aes(date, pop)) + geom_line() + scale_x_date(date_breaks = "1 year", date_labels = "%y"), "x")
#--- levels
key(p + aes(x = gearbox), "x")
key(p + aes(x = reorder(cyl, mpg)), "x")
key(p + aes(x = c(NA, "b", "A", "a")[gear - 1]), "x")
key(p + aes(x = cyl) + scale_x_discrete(limits = c("8", "4"), labels = c("4" = "four")), "x")
key(p + aes(x = factor(cyl, c(4, 5, 6, 8))) + scale_x_discrete(drop = FALSE), "x")
key(p + aes(x = cyl) + scale_x_discrete(limits = rev), "x")
key(p + geom_line(aes(colour = "b")) + geom_line(aes(colour = "a")), "colour", TRUE)
key(p + aes(colour = factor(cyl, c(8, 6, 5))) + scale_colour_hue(na.value = "#808080"), "colour", TRUE)
#--- discrete palettes
for (n in c(1, 2, 4, 7)) key(p + aes(colour = factor(1:32 %% n)), "colour", TRUE)
q <- p + aes(colour = cyl)
key(p + aes(colour = ordered(cyl)) + scale_colour_hue(l = 40), "colour", TRUE)
key(q + scale_color_brewer(palette = "Set1"), "colour", TRUE)
key(q + scale_colour_brewer(type = "qual", palette = 2), "colour", TRUE)
key(q + scale_colour_grey(), "colour", TRUE)
key(q + scale_colour_manual(values = c("8" = "#112233", "4" = "#445566", "6" = "#778899"), labels = c("a", "b", "c")), "colour", TRUE)
key(q + scale_colour_discrete(breaks = c("8", "4"), labels = c("big", "small")), "colour", TRUE)
key(p + aes(shape = factor(carb)), "shape", TRUE)
key(p + aes(alpha = cyl), "alpha", TRUE)
key(p + aes(size = cyl), "size", TRUE)
#--- continuous palettes
key(p + aes(colour = hp), "colour")
layer_data(p + aes(colour = hp))$colour[1:6]
layer_data(p + aes(colour = hp) + scale_colour_gradient(low = "red", high = "blue"))$colour[1:6]
layer_data(p + aes(colour = hp) + scale_colour_gradient2(midpoint = 150))$colour[1:6]
key(p + aes(size = hp), "size", TRUE)
key(p + aes(size = hp) + scale_size_area(max_size = 9), "size", TRUE)
key(p + aes(alpha = hp), "alpha", TRUE)
#--- titles
titles <- function(p, ...) cat(unlist(suppressMessages(get_labs(p))[c(...)]), sep = " | ", fill = TRUE)
titles(p + aes(colour = factor(am), y = 1 / mpg), "x", "y", "colour")
titles(p + labs(x = "$ and $", title = "a_b", color = "C") + aes(col = cyl) + ylab("100%"), "x", "y", "title", "colour")
titles(p + xlab("lost") + scale_x_continuous("kept") + ggtitle("T", "S"), "x", "title", "subtitle")
titles(ggplot(m, aes(mpg)) + geom_histogram(), "x", "y")
titles(ggplot(m, aes(mpg, ..density..)) + geom_histogram(), "y")
titles(ggplot(m, aes(y = cyl)) + geom_bar(), "x", "y")
titles(ggplot(m, aes(sample = mpg)) + geom_qq(), "x", "y")
titles(ggplot(m) + geom_point(aes(hp, .data$wt)) + geom_line(aes(disp, qsec)), "x", "y")
#--- number labels
scales::percent(c(0, 0.125, 0.25, NA))
scales::percent(0.12345, accuracy = 0.1)
scales::percent(c(0.1, 0.2))
scales::comma(c(1234567, -2000.5))
scales::dollar(c(1200, -3.5))
scales::dollar(c(1e6, 2e6))
scales::number(c(12345.678, 0.01))
scales::label_dollar(scale = 1e-3, suffix = "K")(c(10000, 25000))
scales::percent_format(accuracy = 1)(c(0.333, 1))
key(p + scale_y_continuous(labels = scales::dollar), "y")
alpha(c("red", "blue"), 0.3)
scales::squish(c(-1, 0.5, 2))
#--- makers of labels and breaks
x <- c(0.125, 1234.5, 1e6)
scales::label_number()(x); scales::label_comma()(x); scales::label_percent()(c(0.1, 0.255))
scales::number_format(accuracy = 0.1)(x); scales::comma_format()(x); scales::dollar_format()(x)
scales::breaks_pretty(4)(c(3, 97))
#--- more position scales
key(p + scale_x_sqrt(), "x"); key(p + scale_x_reverse(), "x"); key(p + lims(x = c(0, 8)), "x")
key(p + aes(y = cyl) + scale_y_discrete(limits = c("8", "4", "6")), "y")
key(ggplot(economics[1:100, ], aes(pop, date)) + geom_point() + scale_y_date(), "y")
#--- discrete colour scales
for (scale in list(scale_color_discrete, scale_color_hue, scale_color_grey)) cat(unique(toupper(substr(layer_data(p + aes(colour = cyl) + scale())$colour, 1, 7))), "\n")
for (scale in list(scale_fill_discrete, scale_fill_hue, scale_fill_brewer, scale_fill_grey)) cat(unique(toupper(substr(layer_data(p + aes(fill = cyl) + scale())$fill, 1, 7))), "\n")
#--- the ends of the viridis scales
for (scale in list(scale_color_viridis_d, scale_color_ordinal, scale_colour_viridis_d, scale_colour_ordinal)) cat(unique(substr(layer_data(p + aes(colour = gearbox) + scale())$colour, 1, 7)), "\n")
for (scale in list(scale_fill_viridis_d, scale_fill_ordinal)) cat(unique(substr(layer_data(p + aes(fill = gearbox) + scale())$fill, 1, 7)), "\n")
#--- scales given by hand
key(p + aes(colour = cyl) + scale_color_manual(values = c("#FF0000", "#00FF00", "#0000FF")), "colour", TRUE)
key(p + aes(fill = cyl) + scale_fill_manual(values = c("#FF0000", "#00FF00", "#0000FF")), "fill", TRUE)
key(p + aes(alpha = cyl) + scale_alpha_manual(values = c(0.2, 0.5, 1)), "alpha", TRUE)
key(p + aes(size = cyl) + scale_size_manual(values = c(1, 2, 4)), "size", TRUE)
#--- continuous colour, size and alpha scales
for (scale in list(scale_color_continuous, scale_color_gradient, scale_color_gradient2, scale_color_distiller, scale_color_viridis_c)) key(p + aes(colour = hp) + scale(), "colour")
for (scale in list(scale_fill_continuous, scale_fill_gradient, scale_fill_gradient2, scale_fill_distiller, scale_fill_viridis_c)) key(p + aes(fill = hp) + scale(), "fill")
key(p + aes(size = hp) + scale_size(), "size", TRUE); key(p + aes(alpha = hp) + scale_alpha(), "alpha", TRUE)
#--- sizes, widths and opacities of a number
drawn <- function(p, aesthetic) {
  d <- suppressWarnings(layer_data(p))
  # rlike keeps a line's width under `size`.
  values <- if (aesthetic == "linewidth") c(d$linewidth, d$size) else d[[aesthetic]]
  cat(aesthetic, format(sort(unique(values)), digits = 4), "\n")
}
paths <- ggplot(m, aes(wt, mpg)) + geom_path()
drawn(p + aes(size = gear) + scale_size_continuous(range = c(2, 8)), "size")
drawn(p + aes(alpha = gear) + scale_alpha_continuous(range = c(0.3, 0.9)), "alpha")
for (scale in list(scale_linewidth, scale_linewidth_continuous)) drawn(paths + aes(linewidth = gear) + scale(), "linewidth")
#--- sizes, widths and opacities of a level
for (scale in list(scale_size_discrete, scale_size_ordinal)) drawn(p + aes(size = cyl) + suppressWarnings(scale()), "size")
for (scale in list(scale_alpha_discrete, scale_alpha_ordinal)) drawn(p + aes(alpha = cyl) + suppressWarnings(scale()), "alpha")
for (scale in list(scale_linewidth_discrete, scale_linewidth_ordinal)) drawn(paths + aes(linewidth = cyl) + suppressWarnings(scale()), "linewidth")
drawn(paths + aes(linewidth = cyl) + scale_linewidth_manual(values = c(1, 2, 5)), "linewidth")
#--- identity scales
drawn(p + aes(size = gear) + scale_size_identity(), "size")
drawn(p + aes(alpha = gear / 5) + scale_alpha_identity(), "alpha")
drawn(paths + aes(linewidth = gear) + scale_linewidth_identity(), "linewidth")
for (scale in list(scale_colour_identity, scale_color_identity)) drawn(p + aes(colour = c("#FF0000", "#0000FF")[am + 1]) + scale(), "colour")
drawn(p + aes(fill = c("#FF0000", "#0000FF")[am + 1]) + scale_fill_identity(), "fill")
#--- keys of shapes and line types
for (scale in list(scale_shape(), scale_shape_discrete(labels = toupper), scale_shape_manual(values = 1:2))) key(p + aes(shape = gearbox) + scale, "shape")
for (scale in list(scale_linetype(), scale_linetype_discrete(labels = toupper), scale_linetype_manual(values = 1:2))) key(paths + aes(linetype = gearbox) + scale, "linetype")
#--- gradients through several colours
stops <- c("#FF0000", "#FFFFFF", "#0000FF")
for (scale in list(scale_colour_gradientn, scale_color_gradientn)) drawn(p + aes(colour = gear) + scale(colours = stops), "colour")
drawn(p + aes(fill = gear) + scale_fill_gradientn(colours = stops), "fill")
for (scale in list(scale_colour_continuous, scale_colour_distiller)) drawn(p + aes(colour = gear) + scale(), "colour")
#--- times
day <- data.frame(time = as.POSIXct("2020-01-01", tz = "UTC") + 4 * 3600 * 0:24, n = 0:24)
key(ggplot(day, aes(time, n)) + geom_line() + scale_x_datetime(date_breaks = "1 day", date_labels = "%d %H:%M"), "x")
key(ggplot(day, aes(n, time)) + geom_line() + scale_y_datetime(date_breaks = "1 day", date_labels = "%b %d"), "y")
#--- coordinates
for (coord in list(coord_flip(), coord_fixed(), coord_equal(xlim = c(0, 9)))) key(p + coord, "x")
key(p + scale_x_continuous(breaks = waiver()) + facet_null(), "x")
