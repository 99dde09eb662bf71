#--- counting
factorial(c(0, 5, 20)); lfactorial(200); choose(5, -1:6); choose(50, 25); choose(0.5, 2); choose(-2, 3); lchoose(c(5, 5000), c(2, 2500))
beta(2, 3); lbeta(200, 300)
#--- combn
combn(4, 2); combn(c("a", "b", "c"), 2, simplify = FALSE); combn(4, 2, sum); combn(3, 2, function(v) v * 10); combn(letters[1:3], 2, paste, collapse = "+")
