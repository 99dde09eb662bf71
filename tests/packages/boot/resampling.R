#--- ordinary
library(boot)
set.seed(1)
slope <- function(d, i) coef(lm(mpg ~ wt, d[i, ]))
b <- boot(mtcars, slope, R = 150)
b
runif(1)
#--- components
names(b); class(b); b$t0; head(b$t, 3); b$R; b$sim; b$stype; b$call; head(b$weights); head(b$strata)
#--- digits and index
print(b, digits = 3)
print(b, index = 2)
#--- intervals of one coefficient
boot.ci(b, index = 2, type = c("norm", "basic", "perc", "bca"))
boot.ci(b, index = 1, type = "perc", conf = 0.9)
boot.ci(b, index = 2, type = "norm")
boot.ci(b, index = 2, type = c("norm", "basic", "perc"), conf = c(0.8, 0.95))
#--- components of intervals
ci <- boot.ci(b, index = 2)
names(ci); ci$R; ci$t0; ci$normal; ci$basic; ci$percent; ci$bca; ci$perc[4:5]
boot.ci(b, index = 2, conf = c(0.8, 0.9))$normal
#--- studentized
set.seed(2)
means <- boot(cars$dist, function(x, i) c(mean(x[i]), var(x[i]) / 50), 999)
means
boot.ci(means)
boot.ci(means, conf = c(0.9, 0.95, 0.99))
boot.ci(means, type = c("stud", "bca"))
boot.ci(means)$student
#--- transformed
boot.ci(means, h = log, hdot = function(x) 1 / x)
boot.ci(means, h = log, hdot = function(x) 1 / x, hinv = exp)
print(boot.ci(means, h = log, type = "basic"), hinv = exp)
#--- given draws
boot.ci(means, t0 = means$t0[1]^2, t = means$t[, 1]^2, type = c("norm", "perc", "bca"))
#--- scales
for (k in c(1e-6, 1e-3, 0.02, 3, 100, 1e4, -1, -30)) {
  set.seed(3)
  print(boot.ci(boot(k * cars$dist, function(x, i) mean(x[i]), 400), type = c("norm", "perc")))
}
#--- an interval around zero
set.seed(4)
x <- rnorm(20)
boot.ci(boot(x, function(x, i) mean(x[i]), 500))
boot.ci(boot(20 * x, function(x, i) median(x[i]), 500), type = c("basic", "perc"))
boot.ci(boot(-5:5, function(x, i) mean(x[i]), 500), type = "perc")
#--- few resamples
set.seed(5)
boot.ci(boot(x, function(x, i) sd(x[i]), 30))
#--- a constant statistic
boot.ci(boot(x, function(x, i) 2, 20))
#--- strata
set.seed(6)
gap <- function(d, i) diff(tapply(d$mpg[i], d$am[i], mean))
s <- boot(mtcars, gap, 200, strata = mtcars$am)
s
boot.ci(s)
boot.array(s)[1:2, ]
boot(warpbreaks, function(d, i) mean(d$breaks[i]), 20, strata = warpbreaks$tension)$t[1:3]
runif(1)
#--- frequencies and weights
set.seed(7)
f <- boot(cars, function(d, f) sum(d$dist * f) / sum(d$speed * f), 200, stype = "f")
f
boot.ci(f, type = "bca")
w <- boot(cars, function(d, w) sum(d$dist * w) / sum(d$speed * w), 200, stype = "w")
w
boot.ci(w, type = "bca")
#--- parametric
set.seed(8)
p <- boot(cars$dist, mean, 99, sim = "parametric", mle = mean(cars$dist),
          ran.gen = function(d, m) rexp(length(d), 1 / m))
p
names(p)
boot.ci(p, type = c("norm", "basic", "perc"))
#--- permutation
set.seed(9)
q <- boot(cars, function(d, i) cor(d$speed, d$dist[i]), 99, sim = "permutation")
q
names(q)
boot.array(q, indices = TRUE)[1:2, 1:8]
boot(mtcars, function(d, i) cor(d$mpg, d$wt[i]), 50, sim = "permutation", strata = mtcars$cyl)
runif(1)
#--- balanced
set.seed(10)
balanced <- boot(x, function(x, i) median(x[i]), 50, sim = "balanced")
balanced
colSums(boot.array(balanced))
boot(x, function(x, i) median(x[i]), 50, sim = "balanced", strata = gl(2, 10))
#--- further arguments
set.seed(11)
rsq <- function(formula, data, indices) summary(lm(formula, data[indices, ]))$r.squared
results <- boot(data = mtcars, statistic = rsq, R = 100, formula = mpg ~ wt + disp)
results
boot.ci(results, type = "bca")
boot(x, function(x, i, trim) mean(x[i], trim), 50, trim = 0.2)
#--- a matrix, and a statistic that draws
set.seed(12)
boot(as.matrix(cars), function(m, i) colMeans(m[i, ]) + rnorm(2), 40)
#--- missing values
set.seed(13)
gaps <- boot(x, function(x, i) c(if (i[1] > 15) NA else mean(x[i]), NA), 200)
gaps
boot.ci(gaps, index = 1)
#--- one at a time
set.seed(14)
boot(x, function(x, i) mean(x[i]), 30, simple = TRUE)
#--- arrays
boot.array(b)[1:2, 1:10]
boot.array(b, indices = TRUE)[1:2, 1:10]
#--- influence
round(empinf(w)[1:4], 4)
empinf(b, index = 2)[1:4]
empinf(b, index = 2, type = "jack")[1:4]
empinf(s, type = "jack")[1:4]
empinf(s)[1:6]
empinf(f, type = "jack")[1:4]
empinf(w, type = "jack")[1:4]
#--- plots
plot(b)
plot(b, index = 2, nclass = 20)
plot(means, t = means$t[, 2], qdist = "chisq", df = 3)
par("mfrow")
#--- log odds
inv.logit(c(a = -1, b = 0, c = Inf, d = NA)); logit(c(0, .3, 1))
