#--- printing one series
ts(1:5, start = 2000); ts(1:5, start = c(2000, 2), frequency = 4); ts(c(1.5, 2:14), start = c(2000, 11), frequency = 12)
ts(1:3, start = c(2000, 2), frequency = 12); ts(1:9, frequency = 7, start = c(2, 3)); ts(1:3, start = 1.5, deltat = 2); ts(1:2, end = 5); ts(1:2, 1, 3)
print(ts(1:4, frequency = 3), calendar = TRUE); ts(1:3, start = c(2000, 4), frequency = 4)
#--- printing several
ts(matrix(1:6, 3), start = c(2000, 2), frequency = 4); ts(head(cars, 2), frequency = 12, start = 1990); ts(cbind(a = 1:3, b = 4:6), frequency = 7)
#--- times
x <- window(AirPassengers, c(1950, 11), c(1951, 2)); x; start(x); end(x); frequency(x); deltat(x); tsp(x); time(x); cycle(x); is.ts(x); as.ts(3:4)
window(Nile, start = 1968); window(Nile, 1970, 1971, extend = TRUE); start(1:3); x[2:3]; y <- 1:2; tsp(y) <- c(3, 4, 1); y
#--- lining up by time
x <- ts(c(1, 4, 9, 16), start = 2001); lag(x, -1); diff(x); x - lag(x, -1); cbind(x, before = lag(x, -1)); ts.intersect(x, lag(x), dframe = TRUE)
log(x); x > 5; m <- ts.union(a = x, b = 2 * x); m[, "b"]; m[1:2, ]; diff(m)
#--- filters
filter(1:5, rep(1 / 3, 3)); filter(1:5, c(1, 2), sides = 1); filter(1:5, c(1, 2, 3, 4), circular = TRUE); filter(1:4, c(0.5, 0.2), "recursive", init = 1:2)
embed(1:5, 2); embed(cbind(1:3, 4:6), 2)
#--- arima.sim
set.seed(1); arima.sim(list(ar = 0.7), n = 5); arima.sim(list(order = c(1, 1, 1), ar = 0.5, ma = 0.3), 4, sd = 2); arima.sim(list(), 2)
#--- ends and totals
head(EuStockMarkets, 2); tail(Nile, 2); head(UKgas, -105); aggregate(window(UKgas, 1985)); aggregate(window(co2, 1997), 4, mean)
