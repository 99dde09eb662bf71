#--- terms-object
terms(y ~ a * b + offset(z))
#--- terms-of-a-fit
lm(mpg ~ wt, mtcars)$terms
#--- formula-as-code
f <- y ~ x; class(f); length(f); f[[3]]; all.vars(f); as.character(f); deparse(f); f[-2]
#--- dot-is-bracketed-except-at-the-start-of-a-sum
d <- mtcars[, c(1, 2, 6)]
for (f in c(mpg ~ . - wt, mpg ~ .^2, mpg ~ . + I(wt^2), mpg ~ . - 1, mpg ~ wt:., mpg ~ 0 + .)) print(formula(lm(f, d)))
#--- building-formulas
reformulate(c("a", "b"), "y"); reformulate("a", intercept = FALSE); formula(trees); as.formula("y ~ x | z")
#--- updating-formulas
update(y ~ a + offset(w), . ~ . + b); update(y ~ a, . ~ . - a); update(y ~ a - 1, . ~ . - a); update(y ~ a + b, ~ z + .)
#--- term-order-and-labels
labels(terms(y ~ b:a + c, keep.order = TRUE)); formula(delete.response(terms(y ~ a + b))); formula(terms(y ~ a * b - a, simplify = TRUE))
#--- model-frame-and-its-parts
mf <- model.frame(mpg ~ wt + poly(hp, 2), head(mtcars), weights = cyl); mf; model.response(mf); model.weights(mf)
model.matrix(mpg ~ poly(hp, 2), mf)
#--- model-frame-options
model.frame(Ozone ~ Wind, airquality[4:6, ], na.action = na.pass); attr(model.frame(Ozone ~ Wind, airquality[4:6, ]), "na.action")
#--- removed-factor-keeps-its-contrasts
lm(Sepal.Length ~ . - Species, iris)$contrasts
#--- response-on-both-sides
suppressWarnings(lm(mpg ~ mpg + wt, mtcars))
#--- formula-from-text-a-frame-or-a-call
lm("mpg ~ wt", mtcars); do.call("lm", list(mpg ~ wt, data = quote(mtcars))); lm(mtcars[, 1:3])
#--- subset-by-name-and-with-repeats
coef(lm(mpg ~ wt, mtcars, subset = c("Valiant", "Fiat 128", "Volvo 142E"))); resid(lm(mpg ~ wt, mtcars, subset = c(1, 1, 2, 3)))
