# How far does a car take to stop?
fit <- lm(dist ~ speed, data = cars)
summary(fit)

# Physics says that braking distance grows with the square of the speed.
cars$speed2 <- cars$speed^2
curved <- lm(dist ~ 0 + speed + speed2, data = cars)
AIC(fit, curved)

# Test the curve on ten cars that it has not seen.
set.seed(1)
test <- sample(nrow(cars), 10)
refit <- lm(dist ~ 0 + speed + speed2, data = cars[-test, ])
errors <- cars$dist[test] - predict(refit, cars[test, ])
sqrt(mean(errors^2))
