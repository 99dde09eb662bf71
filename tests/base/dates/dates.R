#--- as-date
d <- as.Date(c("2024-02-28", NA, "2024-03-01"))
d
d[3]-d[1]
d-d[1]
diff(d)
as.Date(character(0))
format(d-d[1])
c(a = d[1])
mean(d, na.rm = TRUE)
as.Date("2024/1/5")
as.Date(19000)
as.Date("1/5/24", "%m/%d/%y")
as.Date("x", "%Y")
as.Date("5 March 2020", format = "%d %B %Y")
as.Date(10, origin = "2000-01-01")
as.Date("2020-01", "%Y-%m")
as.Date(NA)
#--- periods
seq(as.Date("2024-01-31"), by = "month", length.out = 3)
seq(d[1], d[3], by = "day")
seq(d[1], d[1]+400, "quarter")
seq(d[1], d[3], length.out = 3)
seq(d[3], d[1]-20, by = "-1 week")
seq(d[1], by = 2, length.out = 3)
cut(d, "month")
cut(d, "week")
quarters(d)
weekdays(d)
months(d, TRUE)
trunc(d, "month")
seq(d[1], d[3])
#--- as-vectors
d <- as.Date(c("2024-02-28", NA, "2024-03-01"))
(d-d[1])[0]
as.Date(Inf)
format(d, "%e|%j|%U|%u|%a|%b|%y|%D|%F|%H|%Z|%c|%x")
as.character(d)
difftime(d[3], d[1], units = "weeks")
paste(d)
as.numeric(d)
d>"2024-02-29"
range(d, na.rm = TRUE)
rev(d)
sort(d)
unique(d)
rep(d, 2)
factor(d)
list(d)
d[2] <- "2024-01-01"
d
median(d)
d[2] <- NA
#--- summary
d <- as.Date(c("2024-02-28", NA, "2024-03-01"))
summary(d)
summary(data.frame(d, x = 1:3, t = d-d[1], p = as.POSIXct(d)))
summary(d-d[1])
summary(as.POSIXct(d))
summary(d[-2])
#--- str
d <- as.Date(c("2024-02-28", NA, "2024-03-01"))
str(d)
str(d[1]+1:10)
str(as.POSIXct("2020-01-01 10:00")+1:10)
str(d-d[1])
str(data.frame(d, p = as.POSIXct(d)+1))
str(list(d = d[1]))
str(d[1])
#--- date-times
p <- as.POSIXct(c("2024-02-28 10:30:15", "2024-03-01 00:00:00"))
p
p[2]
diff(p)
p-60
as.character(p)
format(p+.5)
as.character(p+.5)
as.POSIXct("2024-07-01 12:00", tz = "America/New_York")
trunc(p, "days")
ISOdate(2020, 1, 1)
strptime("2020-01-02", "%Y-%m-%d")
as.POSIXct(NA)
p[0]
format(p, "%I %p %OS3 %z %s")
data.frame(p, x = p-p[1])
as.difftime(90, units = "mins")
as.Date(p)
seq(p[1], by = "2 hours", length.out = 3)
format(p, tz = "Asia/Tokyo", usetz = TRUE)
as.POSIXlt(p)$year
as.POSIXlt(p)
as.POSIXct("2020-01-01T05:00:00+0200", format = "%Y-%m-%dT%H:%M:%S%z")
#--- differences
d <- as.Date(c("2024-02-28", NA, "2024-03-01"))
x <- d[3]-d[1]
x*2
x/2
as.numeric(x)
as.numeric(x, units = "hours")
units(x) <- "hours"
x
round(x/7, 1)
abs(-x)
d+x
sum(c(x, x))
mean(c(x, x))
x>3
cat(x, format(x), paste(x), "\n")
as.integer(x)
#--- clock
class(Sys.time())
Sys.Date() > "2020-01-01"
nchar(date())
strftime(ISOdatetime(2020, 1, 2, 3, 4, 5, "UTC"), "%H:%M", "UTC")
julian(as.Date("1970-02-01"))
#--- summaries keep the kind of time
days <- as.Date("2024-01-01") + 0:3
pmin(as.Date("2024-01-02"), days)
weighted.mean(days, c(1, 1, 1, 9))
aggregate(data.frame(gap = days - days[1], days), list(g = c(1, 1, 2, 2)), max)
julian(as.POSIXct("2024-01-01 12:00", tz = "UTC"))
#--- parts-are-subscripted-as-times
x <- as.POSIXlt(c("2020-01-01 10:00:00", "2021-02-03 11:00:00"), tz = "UTC"); x[2]; x[[2]]$year; length(x); x[-2]
#--- as.character no longer obeys a format
as.character(as.Date("2020-01-09"), format = "%Y"); as.character(as.POSIXct("2020-01-09 03:00", tz = "UTC"), format = "%H")
