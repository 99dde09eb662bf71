#--- tests of type
things <- list(TRUE, 1L, 2, "a", expression(a), list(), sum, globalenv(), quote(a), quote(a + 1), factor(1))
tests <- c("is.logical", "is.integer", "is.double", "is.complex", "is.character", "is.expression", "is.recursive", "is.function", "is.environment", "is.symbol", "is.name", "is.language", "is.object")
t(sapply(tests, function(test) vapply(things, test, NA)))
#--- conversions
isFALSE(FALSE); isFALSE(0); double(2); as.double(c(a = "1.5")); as.symbol("a b"); as.null(1:3); pairlist(a = 1, 2)[[2]]
#--- comments and classes
x <- 1:2; comment(x) <- "kept apart"; x; comment(x); oldClass(x); oldClass(gl(1, 1))
#--- other names for common functions
seq.int(2, 9, 3); sort.int(c(3, 1, 2), decreasing = TRUE); pmax.int(1:3, 2); pmin.int(1:3, 2); getElement(cars, "speed")[1]; stats:::sd(1:3); c(a = 1, b = 3) <= 2
set.seed(1); sample.int(10, 3); local({a <- b <- 1; remove(a); objects()}); read.delim2(text = "a\tb\n1,5\tx")
#--- keywords as functions
Reduce(`||`, list(FALSE, TRUE)); sapply(1:2, `(`)
#--- factors have no arithmetic
for (f in c(sqrt, max)) print(grepl("not meaningful for factors", tryCatch(f(gl(2, 1)), error = conditionMessage)))
#--- conditions
simpleWarning("w"); simpleMessage("m\n"); class(simpleCondition("c")); class(warningCondition("w", class = "mine"))
suppressPackageStartupMessages({packageStartupMessage("hello"); 1}); tryInvokeRestart("none"); cat("unseen\n", file = stderr())
withCallingHandlers({warning("w"); 2}, warning = function(w) tryInvokeRestart("muffleWarning"))
#--- times
noon <- as.POSIXct("2021-03-01 12:00", tz = "UTC"); times <- c(noon, noon + 86400 * c(1, 40)); range(times); mean(times); cut(times, "month"); format(as.POSIXlt(noon), "%j %H")
times[2] <- noon + 60; times[[3]] <- noon + 7200; times; gaps <- times - noon; units(gaps); as.double(gaps, units = "mins"); diff(gaps)
gaps[1] <- as.difftime(2, units = "mins"); gaps[[2]] <- gaps[3]; gaps; day <- as.Date("2021-03-01") + 0:1; day[[2]] <- as.Date("2022-01-01"); day
#--- clocks
Sys.sleep(0); names(proc.time()); length(capture.output(print(system.time(1)))); flush.console(); system.file("no-such-file")
#--- compressed files
for (packed in list(bzfile, xzfile)) {
  path <- tempfile(); saved <- packed(path, "w"); writeLines(c("a,b", "1,2"), saved); close(saved); print(read.csv(packed(path))); unlink(path)
}
#--- a flat table as a table
as.table(ftable(Titanic, row.vars = 2, col.vars = 4))
#--- tangents at the quarters
tanpi(c(0.25, 0.75, 1, 2.25)) == c(1, -1, 0, 1)
#--- do.call finds a name in its environment
home <- new.env(); home$twice <- function(x) 2 * x; do.call("twice", list(4), envir = home); setNames(, c("a", "b"))
#--- sort_by
sort_by(head(mtcars[1:3]), ~ cyl + I(-mpg)); sort_by(letters[1:3], c(2, 3, 1), decreasing = TRUE); sort_by(head(cars, 3), list(3:1))
#--- a subset of a table has no heading
subset(anova(lm(mpg ~ wt + hp, mtcars)), Df == 1); update(y ~ a, NULL ~ .)
