#--- logistic
f <- glm(am ~ wt + hp, binomial, mtcars); f; summary(f)
#--- pois
p <- glm(breaks ~ wool*tension, poisson, warpbreaks); p; summary(p); anova(p); drop1(p, test="Chisq"); anova(p, test="Rao")
#--- gauss
g <- glm(mpg ~ wt + hp, data=mtcars); g; summary(g); anova(g); logLik(g); AIC(g); BIC(g); names(g); names(summary(g))
#--- step
step(glm(am ~ wt + drat + disp, binomial, mtcars))
#--- gam
summary(glm(mpg ~ wt, Gamma(link=log), mtcars))
#--- esoph
summary(glm(cbind(ncases, ncontrols) ~ agegp, data = esoph, family = binomial()))
