# Record what R draws for each line of tests/graphics/drawings.txt.
#
#   Rscript tools/record_drawings.R [CASES.txt]
#
# The recording is R's display list, reduced to each panel's limits, ticks and marks.

cases <- c(commandArgs(TRUE), "tests/graphics/drawings.txt")[1]

hex <- function(col) {
  if (is.logical(col)) col <- as.integer(col)
  if (is.factor(col)) col <- as.integer(col)
  parts <- col2rgb(if (length(col)) col else "black", alpha = TRUE)
  ifelse(parts[4, ] == 0, "", rgb(t(parts), alpha = parts[4, ], maxColorValue = 255))
}

finite_rows <- function(x, y, ...) {
  if (!length(x) || !length(y)) return(NULL)
  rows <- suppressWarnings(data.frame(cbind(x = as.numeric(x), y = as.numeric(y)), ..., row.names = NULL))
  rows[is.finite(rows$x + rows$y), ]
}

plain_text <- function(labels) if (!is.language(labels)) na.omit(as.character(labels))

line_ends <- function(a) {
  usr <- par("usr")
  x <- if (par("xlog")) 10^usr[1:2] else usr[1:2]
  y <- if (par("ylog")) 10^usr[3:4] else usr[3:4]
  sloped <- if (length(a[[1]]) && !par("ylog")) finite_rows(x, a[[1]] + a[[2]] * usr[1:2])
  rbind(sloped, finite_rows(x, rep(a[[3]], each = 2)), finite_rows(rep(a[[4]], each = 2), y))
}

marks_of <- function(name, a) {
  switch(name,
    C_plotXY = {
      x <- a[[1]]$x; y <- a[[1]]$y; n <- length(x)
      is_dotted <- a[[2]] %in% c("p", "b", "o") && !anyNA(a[[3]]) && n
      list(
        points = if (is_dotted) finite_rows(x, y, color = rep_len(hex(a[[5]]), n)),
        corners = if (a[[2]] %in% c("l", "o", "h", "s", "S")) finite_rows(x, y)
      )
    },
    C_abline = list(corners = line_ends(a)),
    C_segments = , C_arrows = , C_rect = list(
      corners = if (!"blank" %in% a) rbind(finite_rows(a[[1]], a[[2]]), finite_rows(a[[3]], a[[4]]))
    ),
    C_polygon = list(corners = finite_rows(a[[1]], a[[2]])),
    C_text = list(labels = if (!is.language(a[[2]])) finite_rows(a[[1]]$x, a[[1]]$y, label = plain_text(a[[2]]))),
    C_title = list(titles = data.frame(label = as.character(unlist(lapply(a[1:4], plain_text))))),
    C_mtext = list(titles = data.frame(label = as.character(plain_text(a[[1]])))),
    C_image = list(cells = data.frame(color = hex(a[[4]][c(a[[3]]) + 1])))
  )
}

last_panel <- function() {
  entries <- lapply(recordPlot()[[1]], function(entry) as.list(entry[[2]]))
  names <- vapply(entries, function(e) if (is.list(e[[1]])) e[[1]]$name else "", "")
  if (!"C_plot_new" %in% names) return(NULL)
  panel <- list(usr = par("usr"), xticks = I(axTicks(1)), yticks = I(axTicks(2)))
  is_legend <- FALSE # its place depends on the font
  for (at in max(which(names == "C_plot_new")):length(names)) {
    is_legend <- is_legend || (names[at] == "C_strWidth" && "Cook's distance" %in% entries[[at]][[2]])
    marks <- if (!is_legend) marks_of(names[at], entries[[at]][-1])
    for (kind in names(marks)) panel[[kind]] <- rbind(panel[[kind]], marks[[kind]])
    is_legend <- is_legend && names[at] != "C_text"
  }
  is_inside <- abs(grconvertX(panel$corners$x, to = "npc") - 0.5) < 0.51
  panel$corners <- unique(panel$corners[is_inside, ])
  list(panel)
}

setHook("before.plot.new", function() panels <<- c(panels, last_panel()))
record <- function(code) {
  panels <<- list()
  pdf(NULL)
  dev.control("enable")
  set.seed(1)
  eval(parse(text = code), new.env())
  panels <- c(panels, last_panel())
  dev.off()
  jsonlite::toJSON(panels, auto_unbox = TRUE, digits = I(6), dataframe = "columns")
}

codes <- grep("^(#|$)", readLines(cases), value = TRUE, invert = TRUE)
writeLines(vapply(codes, record, ""), sub("txt$", "jsonl", cases))
