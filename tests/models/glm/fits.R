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
#--- other families
summary(glm(mpg~wt, inverse.gaussian, mtcars)); glm(mpg~wt, gaussian("log"), mtcars); glm(mpg~wt, "Gamma", mtcars)
for (v in c("constant","mu","mu^2","mu^3")) print(summary(glm(mpg~wt, do.call(quasi, list("log", v)), mtcars)))
summary(glm(am~wt, quasi(link=logit, variance=mu(1-mu)), mtcars)); quasi()
summary(glm(breaks~tension, poisson(link=power(1/3)), warpbreaks))
binomial()$variance(.2); binomial(probit)$linkfun(.3)
#--- glm.fit
z <- glm.fit(cbind(1,mtcars$wt), mtcars$am, family=binomial()); z[c("coefficients","deviance","aic","null.deviance","iter","R","df.null")]; head(z$effects); head(z$y)
#--- empty and null models
glm(am~0, binomial, mtcars); summary(glm(am~0, binomial, mtcars))
glm(am~1, binomial, mtcars); summary(glm(am~1, binomial, mtcars)); anova(glm(am~1, binomial, mtcars)); confint(glm(am~1, binomial, mtcars))
#--- aliased column
a <- glm(am~wt+I(2*wt)+hp, binomial, mtcars); a; summary(a); confint(a); anova(a); drop1(a,test="LRT"); vcov(a); predict(a, mtcars[1:2,])
#--- missing values
a <- glm(Ozone~Wind, poisson, airquality, na.action=na.exclude); a; summary(a); head(fitted(a)); head(resid(a)); head(predict(a,type="response")); head(rstudent(a)); head(weights(a))
#--- offsets
a <- glm(Claims ~ District + Age + offset(log(Holders)), poisson, MASS::Insurance); summary(a); anova(a); confint(a); predict(a, MASS::Insurance[1:2,], type="response")
a <- glm(carb ~ wt, poisson, mtcars, offset=log(hp), subset=cyl>4); summary(a); predict(a, mtcars[1:2,]); drop1(a); add1(a,~.+am)
#--- separation
d <- data.frame(x=1:10,y=rep(0:1,each=5)); withCallingHandlers(summary(glm(y~x,binomial,d)), warning=function(w) {print(conditionMessage(w)); invokeRestart("muffleWarning")})
#--- control
glm(am~wt, binomial, mtcars, control=glm.control(trace=TRUE, epsilon=1e-12))$iter; glm(am~wt, binomial, mtcars, maxit=2)$converged; glm(am~wt, binomial, mtcars, start=c(1,0))$iter
#--- saturated
a <- glm(counts ~ outcome, poisson, data.frame(counts=c(3,5,9), outcome=gl(3,1))); coef(summary(a)); AIC(a)
#--- weights of zero
a <- glm(am~wt,binomial,mtcars,weights=rep(0:3,8)); summary(a); logLik(a); BIC(a); nobs(a); head(rstandard(a)); head(resid(a)); drop1(a); head(hatvalues(a)); confint(a)
#--- kinds of response and data
glm(factor(cyl)~wt, binomial, mtcars); glm(I(mpg>20)~wt, binomial, mtcars)
glm(mtcars$am~mtcars$wt, family="binomial")
glm(Freq~Class+Sex, poisson, as.data.frame(Titanic)); glm(Freq~Class+Sex, poisson, Titanic)
glm(I(mpg>20)~wt, data=mtcars); glm(cbind(am)~wt, binomial, mtcars)
#--- the codes of a factor are numbers
d <- warpbreaks; d$score <- unclass(d$tension); coef(glm(breaks ~ wool:score + I(score^2), poisson, d), digits = 3)
#--- no intercept, where the link has no mean at 0
glm(mpg ~ wt - 1, Gamma, mtcars); glm(carb ~ factor(am) - 1, poisson("identity"), mtcars)
