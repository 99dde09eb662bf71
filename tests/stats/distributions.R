#--- each function of a family, in both tails and on both scales
x <- c(-Inf, -3, .3, 1, 2, 7, 25, NA)
p <- c(0, 1e-6, .025, .31, .9, 1 - 1e-6, 1, NA)
tabulated <- function(family, ...) {
  show <- function(prefix, ...) {
    cat(sprintf("%.7g", 0 + suppressWarnings(get(paste0(prefix, family))(...))), "\n")
  }
  show("d", x, ...)
  show("d", x, ..., log = TRUE)
  for (lower in c(TRUE, FALSE)) {
    show("p", x, ..., lower.tail = lower)
    show("p", x, ..., lower.tail = lower, log.p = TRUE)
    show("q", p[2:6], ..., lower.tail = lower)
    show("q", log(p[2:6]), ..., lower.tail = lower, log.p = TRUE)
  }
  show("q", p[-(2:6)], ...)
}
#--- norm
tabulated("norm")
tabulated("norm", 5, 2)
#--- t
tabulated("t", 1)
tabulated("t", 5)
tabulated("t", 300)
tabulated("t", Inf)
#--- f
tabulated("f", 3, 2)
tabulated("f", 3, 20)
tabulated("f", 4, Inf)
#--- chisq
tabulated("chisq", 1)
tabulated("chisq", 3)
tabulated("chisq", 50)
#--- unif
tabulated("unif", -1, 5)
#--- exp
tabulated("exp", .5)
#--- gamma
tabulated("gamma", .3)
tabulated("gamma", 2, 3)
tabulated("gamma", 20, scale = .5)
#--- beta
tabulated("beta", .5, .5)
tabulated("beta", 2, 5)
#--- lnorm
tabulated("lnorm", 1, .3)
#--- cauchy
tabulated("cauchy", 1, 3)
#--- logis
tabulated("logis", 1, 3)
#--- weibull
tabulated("weibull", .4, 3)
tabulated("weibull", 2)
#--- binom
tabulated("binom", 10, .3)
tabulated("binom", 1000, .01)
#--- pois
tabulated("pois", .01)
tabulated("pois", 4)
tabulated("pois", 35)
#--- geom
tabulated("geom", .3)
#--- nbinom
tabulated("nbinom", 3, .4)
tabulated("nbinom", .2, mu = 50)
tabulated("nbinom", Inf, mu = 3)
#--- hyper
tabulated("hyper", 10, 7, 8)
tabulated("hyper", 100, 200, 50)
#--- noncentral
dt(-1:3, 5, 1); pt(-1:3, 5, 1); qt(c(.1, .9), 10, -2)
dchisq(1:3, 3, 2); pchisq(c(1, 90), 5, c(2, 100), lower.tail = FALSE); qchisq(.9, 3, 2)
df(1:3, 3, 10, 2); pf(1:3, 5, 30, 40); qf(c(.1, .9), 3, 10, 2)
dbeta(.3, 2, 3, 1); pbeta(.3, 2, 3, 1); qbeta(.3, 2, 3, 1)
#--- studentized range
ptukey(c(1, 3, 7), 3, 10); ptukey(4, 2:5, Inf, lower.tail = FALSE); qtukey(.95, 2:6, 20)
#--- far tails
pnorm(-50, log.p = TRUE); qnorm(-1e4, log.p = TRUE); qnorm(1e-200)
pt(-1e4, 100, log.p = TRUE); pf(1e5, 5, 500, lower.tail = FALSE, log.p = TRUE)
pchisq(1e4, 3, lower.tail = FALSE, log.p = TRUE); qgamma(-800, 2, log.p = TRUE)
#--- huge shapes
qpois(c(1e-10,.3,1-1e-10),3e9)
qgamma(c(1e-20,1e-6,.5),1e7)
pgamma(1e7-c(12600,12700,13000,2e4,1e5),1e7)
pchisq(1e6-c(5500,5700,9000),1e6)
ppois(1e8+4.1e4,1e8,lower.tail=FALSE)
qf(.95,3,c(1e6,1e7,Inf))
qf(.95,1e6,2e6)
#--- a negative binomial that is nearly Poisson
dnbinom(0:3,Inf,mu=3)
pnbinom(0:3,Inf,mu=3)
qnbinom(.9,Inf,mu=3)
dnbinom(0:3,1e12,mu=3)
pnbinom(5,1e9,mu=3,lower.tail=FALSE)
pnbinom(0:3,3,.4)
qgeom(.9,.01)
dnbinom(0:1,0,mu=2)
#--- single numbers
pnorm(1)
pt(2,3,ncp=1)
qt(.975,10)
qtukey(.95,3,10)
ptukey(3,3,10)
phyper(3,10,7,8)
qhyper(.4,10,7,8)
qbinom(.3,10,.2)
dbinom(2.5,10,.2)
qnorm(2)
pf(2,3,4,1)
qchisq(.3,2,4)
dunif(.5)
qnorm(1e-200)
pbeta(.2,1,2,3)
qgamma(-800,2,log.p=TRUE);pnorm(TRUE)
dhyper(1,3,4,2)
qf(.3,2,3)
#--- multinomial
dmultinom(c(1,2,1),prob=c(1,3,1))
dmultinom(c(0,2,1),3,c(0,3,1),log=TRUE)
#--- recycling and attributes
pnorm(c(a = 1, b = 2)); dnorm(matrix(1:4, 2), sd = 1:2); qt(.9, c(few = 3, many = 30))
pnorm(numeric(0)); dnorm(1, 0, c(-1, 0, NA)); pnorm(NaN)
#--- the remaining d, p and q functions
punif(c(-1, 0.3, 2.5, 9), 0, 4); qunif(c(0, 0.2, 1), -1, 4, lower.tail = FALSE)
pexp(c(0.01, 2, 50), 3, lower.tail = FALSE, log.p = TRUE); qexp(c(0.01, 0.5, 1), 3)
dgamma(c(0, 0.5, 30), 2.5, rate = 2); dgamma(1:3, 0.5, scale = 4, log = TRUE)
dlogis(-2:2, 1, 2); qlogis(c(0, 0.1, 0.5, 0.999), 1, 2)
dlnorm(0:3, 1, 0.5); plnorm(0:3, 1, 0.5); qlnorm(c(0.025, 0.975), 1, 0.5)
dcauchy(-1:1, 2, 3); pcauchy(c(-1e6, 0, 7), 2, 3); qcauchy(c(0.001, 0.5, 0.9), 2, 3)
dweibull(0:3, 1.5, 2); pweibull(0:3, 1.5, 2); qweibull(c(0.1, 0.9), 1.5, 2, lower.tail = FALSE)
dgeom(0:3, 0.2); pgeom(c(-1, 0, 2.5, 40), 0.2)
#--- long vectors of probabilities and quantiles
p <- ppoints(30001); at <- c(1, 15001, 15002, 30001)
rbind(qt(p, 7), pt(p, c(3, 9)), pf(p, 3, 20), qchisq(p, 4), pgamma(p, 2), qbeta(p, 2, 3, lower.tail = FALSE))[, at]
