#--- hist gives its breaks and counts
hist(precip, plot = FALSE)
h <- hist(islands, breaks = c(0, 100, 1000, 20000)); h$density; h$equidist
print(hist(1:10, breaks = 0:10, right = FALSE))
for (rule in c("Sturges", "FD", "Scott")) print(hist(rivers, rule, plot = FALSE)$breaks)
hist(rep(3, 5), plot = FALSE)$breaks
hist(c(0.1, 0.2, 0.3, NA, 0.7), breaks = seq(0, 1, 0.1), plot = FALSE)$counts
c(nclass.Sturges(precip), nclass.scott(precip), nclass.FD(precip))
str(hist(mtcars$mpg, nclass = 10))
#--- boxplot gives its hinges
print(boxplot(count ~ spray, InsectSprays))
boxplot(precip, plot = FALSE)
boxplot(women, range = 0, plot = FALSE)$stats
boxplot(1:10, c(2L, 30L, 3L, 4L, 3L), plot = FALSE)
boxplot(Ozone ~ Month, airquality, subset = Month > 6)$n
boxplot.stats(rivers)
boxplot.stats(c(1:9, 40L, NA))
#--- density
density(faithful$eruptions)
density(precip, bw = "SJ", kernel = "epanechnikov", n = 64)
density(c(1, 2, NA, 5), na.rm = TRUE, adjust = 2, from = 0, to = 3, n = 4)$y
for (k in c("rectangular", "triangular", "biweight", "cosine", "optcosine")) print(density(precip, kernel = k, n = 5)$y[2:4])
density(1:4, bw = 1, weights = 1:4 / 10, n = 3)$y
c(bw.nrd0(precip), bw.nrd(precip), bw.SJ(precip), bw.SJ(rivers, method = "dpi"))
#--- lowess
lowess(cars)$y
lowess(mtcars$wt, mtcars$mpg, f = 0.2, iter = 0)$y
set.seed(1); x <- rnorm(30000); lowess(x, sin(2 * x) + rt(30000, 2))$y[c(1, 10, 9000, 29990)]
set.seed(1); x <- round(rexp(20000), 1); lowess(x, x + rnorm(20000), f = 0.1)$y[c(1, 5000, 19000, 20000)]
loess.smooth(cars$speed, cars$dist, evaluation = 4)
#--- autocorrelations
acf(lh, plot = FALSE)
pacf(lh, lag.max = 5, plot = FALSE)
acf(ldeaths, type = "covariance", lag.max = 3, plot = FALSE)
print(acf(resid(lm(Employed ~ GNP, longley))))
ccf(mdeaths, fdeaths, lag.max = 3, plot = FALSE)
acf(lh, plot = FALSE)$acf[2]
acf(lh, plot = FALSE)[1:2]
#--- stem
stem(faithful$eruptions)
stem(precip, scale = 2)
stem(islands)
stem(log10(islands))
stem(resid(lm(mpg ~ wt, mtcars)))
stem(rstandard(lm(dist ~ speed, cars)), scale = 0.5)
stem(women$weight)
stem(rivers, width = 30)
stem(c(-0.003, 0.001, 0.012, 0.02))
stem(mtcars$hp); stem(mtcars$disp); stem(trees$Girth); stem(-Nile); stem(c(2, 2))
stem(c(3.97, 5, 8.4)); stem(c(-5, -2.96, -8)); stem(c(4, 5, 9.97)); stem(c(0, -5, -8))
#--- quantile plots
print(qqnorm(c(a = 2, b = NA, c = 1, d = 5)))
qqnorm(1:12, plot.it = FALSE)
print(qqplot(1:3, c(4, 1, 9, 16, 2)))
#--- par
par("mar"); par("mfrow", "cex"); par()$pch
old <- par(mfrow = c(2, 2), pch = 19); old; par("cex"); par(old); par("mfrow")
print(par(mar = c(4, 4, 1, 1))); par("mai"); par(mar = c(5.1, 4.1, 4.1, 2.1))
plot(cars); par("usr"); par("xaxp"); par("pin"); par("plt"); axTicks(2)
all <- par(no.readonly = TRUE); length(all); par(mfcol = c(1, 3)); par(all); par("mfrow")
print(layout(matrix(c(1, 1, 2, 3), 2))); layout(1)
#--- what other plots give
print(barplot(VADeaths, beside = TRUE))
print(barplot(table(mtcars$cyl)))
print(axis(1, at = c(3, 1)))
for (top in c(1e5, 1e9, 1e16)) { plot(c(1, top), log = "y"); print(axis(2)) }
print(curve(x^2, 0, 1, n = 3))
print(plot(1:3)); print(abline(h = 1)); print(plot(lm(dist ~ speed, cars), 1))
view <- persp(volcano, theta = 30, phi = 20, expand = 0.5); round(view, 6); trans3d(0.2, 0.5, 150, view)
heatmap(as.matrix(mtcars), scale = "column")[1:2]
heatmap(cor(trees), symm = TRUE)$rowInd
co.intervals(mtcars$hp, 4)
coplot(Ozone ~ Wind | Temp, airquality[1:30, ])
termplot(lm(weight ~ height, women[1:4, ]), se = TRUE, plot = FALSE)
identify(1:3, 1:3)
sapply(1:2, function(i) plot(i))
#--- coordinates and layouts
xy.coords(1:3, c(2, 4, 6))
extendrange(1:3); extendrange(r = c(0, 10), f = 0.1)
sapply(c(1, 2, 3, 4, 5, 7, 10, 13, 20), n2mfrow)
#--- devices
graphics.off(); dev.cur(); dev.list()
png(tempfile()); plot(1); dev.off()
plot(1); pdf(tempfile()); dev.list(); dev.size(); plot(2); dev.off(); dev.off()
#--- colours
library(RColorBrewer); brewer.pal(3, "Set1"); brewer.pal(4, "Blues"); brewer.pal(12, "RdYlBu"); brewer.pal(2, "Dark2")
gray(0:4 / 4); grey(0.5, alpha = 0.5); gray.colors(3)
rgb(1, 0, 0, alpha = 0.3); rgb(10, 20, 30, maxColorValue = 255); hsv(0.5, 0.5, 0.5); hcl(120, 35, 85)
rainbow(7); heat.colors(5); terrain.colors(5); topo.colors(5); cm.colors(5)
hcl.colors(5); hcl.colors(12, "YlOrRd", rev = TRUE)
adjustcolor("red", alpha.f = 0.4); col2rgb(c("peachpuff", "darkorange")); col2rgb(2)
colorRampPalette(c("blue", "white", "red"))(4)
palette(); length(colors()); head(colors())
#--- copying a plot makes the new device current
graphics.off(); pdf(NULL); plot(1:3); abline(1, 1, lwd = "2")
dev.copy(pdf, NULL, width = 4); dev.off(); dev.off()
