#--- get-and-set
getOption("contrasts")
getOption("na.action")
getOption("foo", 2)
options(foo = 1)
getOption("foo")
options("digits", "scipen")
op <- options(scipen = 5, foo = NULL)
op
options(op)
options()$digits
options(contrasts = c("contr.sum", "contr.poly"))
options("contrasts")
options(show.signif.stars = FALSE)
getOption("show.signif.stars")
options(stringsAsFactors = FALSE)
options(digits.secs = NULL)
getOption("OutDec")
