#--- sink
path <- tempfile(); sink(path); print(1); x <- capture.output(cat("inner\n")); sink()
sink(path, append = TRUE, split = TRUE); cat(x, "\n"); sink(); readLines(path)
#--- progress-bars
for (style in 1:3) {
  bar <- txtProgressBar(0, 3, style = style, width = 12)
  for (i in 1:3) setTxtProgressBar(bar, i)
  close(bar)
}
bar <- txtProgressBar(max = 2, style = 3); setTxtProgressBar(bar, 1); close(bar)
#--- library shows its result only when asked to
library(stats, logical.return = TRUE)
library(stats)
