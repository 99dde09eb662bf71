#--- glm.nb and its methods
library(MASS); a <- glm.nb(breaks~wool+tension, warpbreaks); b <- update(a, .~.+wool:tension); a; summary(a)
anova(a); anova(b,a); logLik(a); AIC(a,b); BIC(a); confint(a); drop1(b,test="Chisq"); vcov(a); extractAIC(a)
step(b)
predict(a, warpbreaks[1,], type="response", se.fit=TRUE); head(rstudent(a)); head(cooks.distance(a)); head(simulate(a,2,seed=1)); a$theta; family(a)
theta.ml(warpbreaks$breaks, fitted(a))
#--- known theta
library(MASS)
k <- glm(breaks~wool+tension, negative.binomial(2), warpbreaks); k; summary(k); logLik(k); anova(k); drop1(k,test="LRT"); confint(k)
#--- links and offsets
library(MASS)
summary(glm.nb(Days~Sex+Age, quine, link=sqrt))
set.seed(1); d <- data.frame(x=rnorm(5000), t=runif(5000,1,2)); d$y <- rnbinom(5000, size=.5, mu=d$t*exp(d$x)); summary(glm.nb(y~x+offset(log(t)), d))
#--- doses and shapes
library(MASS)
f <- glm(am~wt,binomial,mtcars); dose.p(f); dose.p(f,p=c(.25,.9)); g <- glm(mpg~wt,Gamma,mtcars); gamma.shape(g); gamma.dispersion(g)
