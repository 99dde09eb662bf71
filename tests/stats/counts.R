#--- poisson.test
poisson.test(10, 2, 3); poisson.test(0, conf.level = 0.9); poisson.test(2, 10, alternative = "less"); poisson.test(c(14, 9), c(210, 330)); poisson.test(c(3, 9), r = 2, alternative = "g")
#--- mantelhaen.test
mantelhaen.test(UCBAdmissions); mantelhaen.test(UCBAdmissions, alternative = "less", correct = FALSE); mantelhaen.test(UCBAdmissions, exact = TRUE)
mantelhaen.test(HairEyeColor); with(mtcars, mantelhaen.test(am, vs, cyl))
#--- rhyper
set.seed(2); rhyper(8, 10, 7, 8); rhyper(8, 3, 9, 10); rhyper(3, 5, 0, 2); rhyper(4, 6, 6, 6); rhyper(30, 100, 200, 50); sum(rhyper(500, 4000, 900, 3000)); runif(1)
#--- no degrees of freedom
pchisq(c(0, 1), 0, ncp = 2); pchisq(0, 0, ncp = 2, lower.tail = FALSE)
#--- pairwise.prop.test
pairwise.prop.test(c(a = 15, b = 25, c = 35), c(50, 50, 50)); pairwise.prop.test(table(mtcars$cyl, mtcars$am), p.adjust.method = "none", correct = FALSE)
#--- Wilcoxon's statistics
dsignrank(c(-1, 0, 7, 15, 16), 5); psignrank(c(8, 55), 10); psignrank(40, 10:11, lower.tail = FALSE); qsignrank(c(0, 0.025, 0.5, 1), 12)
dwilcox(0:2, 3, 4); pwilcox(10, 5, 6:7); pwilcox(25, 5, 6, FALSE, TRUE); qwilcox(c(0.05, 0.975), 8, 9); qwilcox(0.05, 8, 9, FALSE); pwilcox(1, 0, 2)
#--- exact tests of large counts
for (side in c("two.sided", "less", "greater")) for (x in c(0, 20, 29000, 29900, 31000, 1e5)) print(round(binom.test(x, 1e5, 0.3, side)$p.value, 300))
for (side in c("two.sided", "less", "greater")) for (x in c(0, 3, 170, 4900, 5400, 9000)) print(round(c(poisson.test(x, 5000, 1, side)$p.value, poisson.test(x, 2, 1, side)$p.value), 300))
binom.test(0, 10, 0)$p.value == 1
poisson.test(0, 3, 0, "less")$p.value
