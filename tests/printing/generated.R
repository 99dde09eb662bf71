#--- generated-1
options(digits = 5, width = 80, scipen = 100)
matrix(c(0.0031, 1.8e-05, -0.0162, 0.000734707342, -0.0222, 0.99999996, 0.00766, -0.015273, -0.02) + 0, 9, dimnames = list("aaegbeea" = NULL, "d" = make.unique(c(" facgebb"))))
#--- generated-2
options(digits = 7, width = 69, scipen = 0)
data.frame(vvvvvv0 = factor(c("dabadbefbb東cgg", "eee", "Xf", "ecagabda", "ege", NA_character_, "e"), ordered = FALSE), vvvvvvvvv1 = factor(c("e", "fedbcbbd", "d", NA_character_, "b", "bbbadfbedcX fX", "ada"), ordered = TRUE), vvvvv2 = c(TRUE, FALSE, TRUE, FALSE, NA, FALSE, FALSE), vvv3 = c(2.9e+04, 1.83e+07, -119422860, -1.35e+08, -8.7208e+06, 26066547.5, -7.3e+07) + 0, vvvvv4 = factor(c("ecf", "cae", "d東ddcbgf", "aaeaY", "eccdXeacbYebge", "ac", " b"), ordered = FALSE), vvvvvv5 = c(-0.012, NA, -11, -11.672577, 6.3, 99999.7, -2e+02) + 0)
#--- generated-3
options(digits = 10, width = 77, scipen = 0)
print(c(4312L, NA_integer_, 977792L, 12042L, 6L, -1L, 20L, 8083L, 6L, 776L, NA_integer_))
#--- generated-4
options(digits = 3, width = 29, scipen = 0)
summary(c(-4.3427e-10, 1e15, 1.2e-09, -3.0611e-09, 1.16612728e-09, 2.32e-09) + 0)
#--- generated-5
options(digits = 15, width = 29, scipen = 3)
factor(c("b ", "東ab", "b_dbd", "Xab", "cYeYgb東bcccdgd", "fYgee_cf", "fdd東bgbcdeaedg", "d", "dgec gbdfcgb_d", NA_character_, "dabf東dac"), ordered = TRUE)
#--- generated-6
options(digits = 7, width = 102, scipen = 0)
format(rep(c(-3e+02, 1e15, -85.9706947) + 0, 120))[1:3]
#--- generated-7
options(digits = 7, width = 21, scipen = 0)
summary(c(-493.17, -2.33e+03, 1e5, -0.070957, 1e5, 639, -324.96, 5e+01) + 0)
#--- generated-8
options(digits = 3, width = 80, scipen = 0)
summary(data.frame(vvvv0 = c("bdféYabf", NA_character_, "fbcffcdcaeYagc", "d_e"), vvvvvvvv1 = factor(c("Yfada", "éceXcéfad_ddbb", NA_character_, "gbc"), ordered = FALSE), vvvvvv2 = c(2611L, -8L, 42688L, 1714L), vv3 = c(-0.0015682, 0.00075, 0.0008, -0.221) + 0))
#--- generated-9
options(digits = 4, width = 80, scipen = 0)
summary(data.frame(vvvv0 = factor(c("abbaa_bc", NA_character_, "é"), ordered = TRUE), vv1 = c("faf", "Xd", "f")))
#--- generated-10
options(digits = 3, width = 80, scipen = 3)
str(factor(c("_a", "baddf", "e", "ggbda", "gé", "b Yéf", "ba", "gbgde", "ébgdb", "ae", "dga"), ordered = TRUE))
#--- generated-11
options(digits = 5, width = 80, scipen = -2)
table(c("cdc", "addgg", "aYgea", "c", " fbbfadg", "fa", "begcdcba", "cdggf"), b = c("eaedc", "cab", "e", "gffacdcbeaéaee", "eb", "d東", "da edeba caa b", "ff"))
#--- generated-12
options(digits = 10, width = 80, scipen = -2)
matrix(c("d", "東bcae", "fgc", " e", "bcdbgfgdegdcda", "aé", "fa東", "aébgfYda東東dbfc", "eac", "gfY cabg", NA_character_, "eg"), 2)
#--- generated-13
options(digits = 7, width = 80, scipen = 3)
paste(c(7.7889e+13, 1.2e+13) + 0)
#--- generated-14
options(digits = 4, width = 47, scipen = 0)
data.frame(vv0 = c(NA, TRUE), vvvvvvvvvvv1 = c(-3e+01, -5.87e+04) + 0, vvvvvvv2 = c(-77, 93.8251155) + 0, vvvvvvvvvvv3 = factor(c("gebfecfb", "ebfebbfbabgcbb"), ordered = FALSE), vvvv4 = c(9.6, -0.751) + 0, vvvvvvvvvv5 = c(-82.4552558, -0.0116429659) + 0)
#--- generated-15
options(digits = 3, width = 80, scipen = 100)
cat(c(-2e+02, 4.8) + 0, '\n')
#--- generated-16
options(digits = 4, width = 80, scipen = 3)
formatC(c(1e+02) + 0, format = 'g', digits = 6, width = 0)
#--- generated-17
options(digits = 10, width = 80, scipen = 0)
table(c("badfagcdfeaead", "Y", "ceegdbaffbbfgd", "gcbdddef", "efbga"), b = c("bca", "fe", "bc", "ge", "aegde_ac"))
#--- generated-18
options(digits = 10, width = 80, scipen = 3)
table(c(NA_character_, "be", "Xeccf東féXadbYc", NA_character_, "ebc", "egcccfac", "fa", "eda_f eb"), b = c("fadbcdfcegdafa", "bddaefde", "bd東gbaefafgbed", "aa東", "eegeXffg", "gddgcafggaeebf", "cc", "ggcgb"))
#--- generated-19
options(digits = 4, width = 90, scipen = 3)
table(c(NA_character_, "gbadc", "d", "gYceebaf", "dgadadba", "aéegagec"), b = c("ba ", "gafaaeafbbbbca", "a", "fdcafegd", "cbg", "dbbbéf_dfXbfca"))
#--- generated-20
options(digits = 7, width = 80, scipen = -2)
cat(c(-0.494668135, 0.31, 9) + 0, '\n')
#--- generated-21
options(digits = 7, width = 80, scipen = 100)
print(data.frame(vvvvvvvv0 = c(69.9, 4.0384, -2.06, -0.69) + 0, vvvvvvvvv1 = factor(c(NA_character_, "cdeggbae", "bfb", " f"), ordered = TRUE), vvvvvvvvv2 = c(-8e-09, -Inf, -3.83e-11, NA) + 0, vvvvvv3 = c("adggd", "a", "aedbb", "adg"), vvvvvvvvvv4 = c(-6.52, -0.62409, -0.298, 0.99999996) + 0), right = FALSE, row.names = FALSE)
#--- generated-22
options(digits = 10, width = 37, scipen = -2)
summary(data.frame(vvvvvvvvvv0 = c(-0.0799577808, NA, 0.67216) + 0, vvvv1 = c("cgcfbfcc", NA_character_, "bYdga東ff"), vvvvvvvvv2 = c(-1.06, 0.15, -0.1) + 0, vvvvvvvvvv3 = c(FALSE, TRUE, FALSE), vvvvvvvvvv4 = c(0.167, -0.001, -0.000254637371) + 0, vvvv5 = c(1.07e+13, -8.46e+13, 1.67083841e+12) + 0))
#--- generated-23
options(digits = 10, width = 80, scipen = 0)
data.frame(vvvvvvvvv0 = c(0.814385425, -6e+01, 4.72571788, -0.0081) + 0, vvvvvvv1 = c(-6e-11, -5.1606e-13, -9.6e-13, -1e-09) + 0, vvvvvvv2 = c(19603L, 884L, 3L, 480136L))
#--- generated-24
options(digits = 4, width = 80, scipen = 0)
factor(c("c_ccdegc", "cdaedeed", "dc東aedde", "dg", "eacaeffe", "eebae", "ffg eafc", "gebdbgac", "egaef", "cge", NA_character_, "adaebéc_"), ordered = FALSE)
#--- generated-25
options(digits = 10, width = 80, scipen = 3)
summary(data.frame(vvvvvvvvvvvv0 = c(-2e+05, 17374, 8.16e+03, 999.95, -14738, 101660.185, -25267) + 0, vvvvv1 = c(-0.032, 1e15, 48.8759859, 93.3, -0.15486, 659.838629, -1.8e+02) + 0, vvvvvvvvvvvv2 = c(538L, 66863L, 7L, NA_integer_, 809223L, 9L, 3L), vvvvvvvvvvvv3 = factor(c("fa", "gaa", "dd", "fbb東f", "_gfeé", "dcgdefeeedea東a", "afXcaffb"), ordered = FALSE), vvvvvvvvv4 = factor(c("cfgdf", "gbb e", "cacbb_bad東ccbg", "bbdda", "b", NA_character_, "fad"), ordered = FALSE), vvvvvvvvvv5 = c(-Inf, 1.17e-06, -0.0419, 1e-4, -2, 0.128, 1.3) + 0))
#--- generated-26
options(digits = 7, width = 37, scipen = 0)
factor(c("ffg", "cfc", "cc", "東", "adfcfdddadfage", "ada", "bbaeeaeegdeacc"), ordered = FALSE)
#--- generated-27
options(digits = 5, width = 81, scipen = 100)
summary(c(NaN, -5.7543e-13, 7.93704224e-11) + 0)
#--- generated-28
options(digits = 10, width = 66, scipen = 0)
cat(c(1e+05, 4.86e+04, 159212.919, -1.8e+05, -7e+01, 1e+06, -69826.2557, -37095.1263, 100, -1.6e+05) + 0, '\n')
#--- generated-29
options(digits = 15, width = 80, scipen = 0)
formatC(c(0.000279248298, 0.854, 1.44024057, 1.64599719, 0.15, -3e-05) + 0, format = 'g', digits = 1)
#--- generated-30
options(digits = 5, width = 85, scipen = -2)
paste(c(-0.9, -0.64, 1.2019, 0, 0.296, -0.112) + 0)
#--- generated-31
options(digits = 10, width = 38, scipen = 0)
list(a = c("Xdgaé", "gbdgeXcebccdcé"), list(matrix(c(-0.000596, -0.0022, -0.093099, 0.012675, -0.01, 100, 1.93e-05, 1e-100, 8.1e-06, NA, -0.054, 4.89e-06, 0.16, 0.0029, -0.01, -0.021, 0.00019086, 1.65e-05, -Inf, 0.00562, 0.0019, -0.00540125257, 4.9731e-06, 0.15) + 0, 8, dimnames = list("cbceebag" = NULL, "ebaebebe" = NULL))))
#--- generated-32
options(digits = 10, width = 80, scipen = -2)
summary(data.frame(vvv0 = c(3e+01) + 0))
#--- generated-33
options(digits = 7, width = 80, scipen = 0)
paste(c(0.071, 0.00114994799) + 0)
#--- generated-34
options(digits = 7, width = 80, scipen = 3)
str(c("ca", "b"))
#--- generated-35
options(digits = 1, width = 80, scipen = -2)
summary(c(1.0626819, 2.83, -0.43351, 9.5, -0.0489, -0.00055445) + 0)
#--- generated-36
options(digits = 3, width = 45, scipen = 0)
formatC(c(1.4655, 0.47117) + 0, format = 'f', digits = 3, width = 9)
#--- generated-37
options(digits = 15, width = 80, scipen = -2)
factor(c("gf fc ecdcdb b", "bff", "acgdccgcacf東ge", "_bedeeefccadbe", "fce", "gbeég", "da_", "faédddad", "f", "東cgaaabb", "b", "edbg東", "aec", NA_character_, "edcgdcb dfccfa"), ordered = FALSE)
#--- generated-38
options(digits = 7, width = 80, scipen = 3)
str(data.frame(vvvv0 = c(1.3542e+15) + 0, vvvv1 = c(-2e+04) + 0, vvv2 = c(1.6e-07) + 0))
#--- generated-39
options(digits = 15, width = 48, scipen = 100)
summary(c(0.00014, -0.7, 0.000144, -0.98, -Inf, 0.372197628, -0.426, -1.5, -0.367, -0.000624, -4.3) + 0)
#--- generated-40
options(digits = 7, width = 80, scipen = 100)
matrix(c(NA, NA, TRUE), 1)
#--- generated-41
options(digits = 4, width = 80, scipen = 0)
paste(c(-0.126, -0.41632, -0.108893409, 1.32, 0.273, 0.15, -0.89, 1e15, 0.000106270811, -0.00935333754, -0.5, 0, 100) + 0)
#--- generated-42
options(digits = 7, width = 73, scipen = 0)
str(c("c東dcd_e_eebebf", "aagbbccd"))
#--- generated-43
options(digits = 10, width = 99, scipen = 0)
print(matrix(c(-1L, 21L), 2, dimnames = list(make.unique(c("Xa", "cgeadad bgdfag")), make.unique(c("Xacgfdefgedgee")))), quote = FALSE, print.gap = 1, right = FALSE)
#--- generated-44
options(digits = 1, width = 80, scipen = -2)
list(a = c(4.1043e-10, -1.5e-09) + 0, list(matrix(c(NA_character_, "g", "d cdc", "dea", "ccccedceegdaad", "cegdeaccffeadf", "f", "gbfca", "éeY", "cbe f東df", "gg ", "gb"), 2)))
#--- generated-45
options(digits = 4, width = 114, scipen = 0)
summary(c(976L, 307L, 3224L, 6595L, 361L, 7733L, 70L, 2609L, 36L, 61623L, 431714L))
#--- generated-46
options(digits = 7, width = 80, scipen = 0)
factor(c("ag ", "ecaafgab", "fYgcdcfedcXdaf", "eggbf", "cf", "cYcggebcgaaXdb", "_eaddceb", "gf", NA_character_, "c", "c", "Yefaec_d", "ecacaedfcgcafa", NA_character_, "f", "ebcccdggbcdagg", "c", "fd"), ordered = FALSE)
#--- generated-47
options(digits = 1, width = 75, scipen = 100)
data.frame(vvv0 = factor(c("abaeacdf", "c", "c", "efdea", "fb", "daefb", NA_character_), ordered = TRUE), vvvvvvvvvvv1 = c(93L, NA_integer_, 3930L, 90L, 83698L, 4299L, NA_integer_))
#--- generated-48
options(digits = 15, width = 80, scipen = 0)
list(a = c(0.623957484, 1e+01) + 0, list(matrix(c(3e-08, -1.2e-05) + 0, 2)))
#--- generated-49
options(digits = 15, width = 70, scipen = 0)
summary(data.frame(vvvvvvvvv0 = c(-0.135364275) + 0, vv1 = c(1e5) + 0))
#--- generated-50
options(digits = 7, width = 80, scipen = 0)
summary(c(-0.00015, NA, NA, -0.00098587, -7e-06) + 0)
#--- generated-51
options(digits = 7, width = 80, scipen = 100)
print(c(889L, 443L, 23L, 20L, -4L, 687745L, 98729L, 271L, 4L, 227L, 934L, -2L))
#--- generated-52
options(digits = 5, width = 30, scipen = 0)
setNames(c("ade東defdgadbef", "bad"), make.unique(c("fbeYaeX ", "ecdad")))
#--- generated-53
options(digits = 10, width = 109, scipen = 0)
matrix(c(5.16631452, -13, -7.4, -0.03, 0.25898, -0.022395, -0.026, 1.2993, 2.5, 0.1, 0.11, -0.00191080469, -3.6, -1.4817333, -0.28668, 1e15, 0.64, 0.14, 0.14725, 0.7, -0.00091, 1.4, 0.22557, 1.4) + 0, 8, dimnames = list("bdfed" = NULL, "b_db_afa" = NULL))
#--- generated-54
options(digits = 5, width = 114, scipen = 0)
print(data.frame(vvv0 = c(-8L, 6885L, 9532L, 581L, 712L, 170L, 18459L, 41L), vvvvvv1 = factor(c("fbg", "bef", "adcaaabf", "bb", "ac", "cacéeXdéegfcba", "c", "dbgeaegbeeaacf"), ordered = FALSE), vvvvvvvvvv2 = factor(c("cag", "fceacabfdX gfc", "e", "東dddc", "e_e _aafdbafef", "c", "dbgcbeef", "bcdff"), ordered = TRUE)), right = FALSE, row.names = FALSE)
#--- generated-55
options(digits = 15, width = 33, scipen = 0)
summary(data.frame(vvvvvvvvv0 = c(TRUE), vvvvvvvvvv1 = c(-6e+13) + 0, vvvv2 = c(-134) + 0))
#--- generated-56
options(digits = 3, width = 80, scipen = 0)
str(c(1e5, NA, -1e+02, -0.16, 0.0295) + 0)
#--- generated-57
options(digits = 10, width = 80, scipen = 0)
table(c("cbg東agddggcaXg", NA_character_, "adcdfecc", "aga"), b = c("東bcfa", "éadbgfbe", "fd", "b"))
#--- generated-58
options(digits = 5, width = 80, scipen = -2)
data.frame(vvvvvvvvv0 = factor(c("ggaeacaa", "bbbddebeaafgcg", "geafbgea", "g", "_bcfb", "dbdda", "ge", "bec"), ordered = TRUE), vv1 = c(-0.70505, -0.00053, -0.183917594, NA, -0.0015759, -0.00883, -0.95, -0.001355) + 0, vvvvvv2 = c(61L, 191264L, 93L, 42355L, 8112L, 2590L, 42602L, 1895L), vvvvvv3 = c(8L, 1091L, 565113L, NA_integer_, 832L, 395576L, NA_integer_, -5L), vvv4 = c(-1.7e+04, -1.6e+05, 58.269, 1.6e+02, 2.8e+04, -4.05e+03, -3e+04, -3.56e+03) + 0)
#--- generated-59
options(digits = 3, width = 80, scipen = 3)
factor(c("afbbf", "e", "e", "_efbgbff", "gacfddde", "bgaff", "cgc", "g", "ac", "aceed", "_ae", "geeefdcfacc bg"), ordered = FALSE)
#--- generated-60
options(digits = 3, width = 53, scipen = 0)
paste(c(99999.7, -1.65, -0.12, -0.001, -1.33, 0.591, -0.39, 0.84769) + 0)
#--- generated-61
options(digits = 1, width = 80, scipen = 0)
format(c(-2e+03, 1.3e+06) + 0, nsmall = 2, big.mark = '')
#--- generated-62
options(digits = 1, width = 80, scipen = -2)
factor(c("dc", "g", "aab", "dba", "ecfdf", "cbfeaaegfebfcY", NA_character_, "efgebbbf", "dfé", "edfad", "ceXbbéaeadgabg", NA_character_), ordered = FALSE)
#--- generated-63
options(digits = 3, width = 80, scipen = 3)
factor(c("bg ab", "Xcd", "d", "da", "ebfbg", NA_character_, " fd", "caddaaccfbYdb ", "afb", NA_character_, "cédbbaef", NA_character_, "X", "fb", "gda", "gbcaaagg"), ordered = FALSE)
#--- generated-64
options(digits = 5, width = 115, scipen = -2)
format(rep(c(0.000110856972, -7.34246306e-06, -5.14597224e-05, -0.0011838, -2e-06, -2.7662e-08, 1.6921e-05, 0.00106758083) + 0, 120))[1:8]
#--- generated-65
options(digits = 4, width = 80, scipen = 100)
summary(c(-5.4e+04) + 0)
#--- generated-66
options(digits = 15, width = 65, scipen = 0)
str(factor(c("bdfcccaefcbdcc", "cgdbf", "ag", "a", "ga", "dcd", "fgbeb", NA_character_), ordered = TRUE))
#--- generated-67
options(digits = 4, width = 80, scipen = 100)
summary(data.frame(vvvvvvvvvv0 = c("faaddaad", "ef cf", "Y", "gddagdag"), vvvv1 = c(10.3, 0.0310300029, -0.010564, 1e15) + 0, vvvvvvvvv2 = c("ece", "ceb", "d", NA_character_), vvvvvv3 = c(-4.4724e-11, -3.2322e-14, 6e-10, NaN) + 0))
#--- generated-68
options(digits = 5, width = 80, scipen = 100)
paste(c(2e-06) + 0)
#--- generated-69
options(digits = 7, width = 53, scipen = -2)
list(a = c(41145L, 17556L), list(matrix(c(0.583, -Inf, 0.9, 2, 1.2, 0.971, -20, 1.21778231, -10.748877, -0.821, -18, 0.12) + 0, 2, dimnames = list(NULL, NULL))))
#--- generated-70
options(digits = 15, width = 80, scipen = -2)
matrix(c(TRUE, FALSE, NA, FALSE, NA, TRUE, TRUE, FALSE, TRUE, FALSE, FALSE, NA), 2)
#--- generated-71
options(digits = 3, width = 38, scipen = 3)
print(c(NA_integer_, 523L, 60L, 82821L, 304L, 847365L, -7L, 16L, 712L, 8204L, -6L))
#--- generated-72
options(digits = 1, width = 80, scipen = 3)
factor(c("bf", "ggacb", "cedeb", "a", "cdabeac_abgdaY", "geafebbb", "fbaeefadc ccee", "cgb g", "c", "bbag_eaddffced", "ge", "f", NA_character_, "gg"), ordered = FALSE)
#--- generated-73
options(digits = 15, width = 80, scipen = -2)
data.frame(vvv0 = factor(c("dabbggad", "d東adb", NA_character_, NA_character_, "acaaaeéf", "bd", "aefeb", "acaffcgd", "abbfbbcc"), ordered = FALSE), vvvvvvvv1 = c(-4L, 5L, NA_integer_, 432066L, 4L, 90L, NA_integer_, 303L, 6463L), v2 = c(-Inf, -8e+01, 1336.6, 69, -Inf, -11345.476, -1223.6, 100, 2.5) + 0, vvvvvvvvv3 = c(2e-07, -1e-07, 6.39e-05, -6.0668626e-06, 1e15, 5.7775e-06, -0.00028517, -1.25616985e-05, -8.14872879e-08) + 0, v4 = c(TRUE, TRUE, FALSE, NA, NA, TRUE, TRUE, TRUE, NA), vvv5 = c(-79.7621914, 2e+04, -13702, 6.21e+03, 89641.3212, -2e+05, 1e+03, 88142.989, 4e+03) + 0)
#--- generated-74
options(digits = 15, width = 80, scipen = 3)
matrix(c(2.34e-09, 1.47e-08, 1.8593e-12, -1.5e-09, 999.95, 1e-4, 1.3543e-10, -5.74664578e-10) + 0, 4, dimnames = list(NULL, make.unique(c("eegae", "ggY"))))
#--- generated-75
options(digits = 1, width = 80, scipen = 0)
factor(c("aefce", "ge", "b", "de", "bfa", NA_character_, "d", "bdg", "gegeefbadgagfc", "cfgcdag ", "cdebabgeffgfce"), ordered = TRUE)
#--- generated-76
options(digits = 3, width = 80, scipen = 0)
matrix(c(FALSE, NA, NA, FALSE, FALSE, TRUE, FALSE, NA, FALSE, NA, TRUE, FALSE, TRUE, FALSE, TRUE), 5, dimnames = list(NULL, make.unique(c("g", "ddg", "bacdffaa"))))
#--- generated-77
options(digits = 3, width = 80, scipen = 0)
print(data.frame(vvvvvvvv0 = c(TRUE, FALSE, FALSE, NA, TRUE), vvvvvvvvv1 = c(-3.4e-09, -0.00029, -0.000179448388, -0.000138, 7.52e-09) + 0), right = FALSE, row.names = FALSE)
#--- generated-78
options(digits = 7, width = 85, scipen = -2)
structure(matrix(c("bafeb", "bcg", "bcgafaag", "bgcff", "aacaebec", "gdc", "agefcagé", "dcbfcgeb"), 4, dimnames = list("aa_" = make.unique(c("fdfbedcbadXgef", "agaYaeedcacdbc", "acfabbgg", "bggcf")), "da" = make.unique(c("dgaab", "adeagfcfcaYbcd")))), class = 'table')
#--- generated-79
options(digits = 5, width = 85, scipen = 3)
table(c("dcagé", NA_character_, "gab"), b = c("ecddc", "bgedaefa", "XdbYcbcc"))
#--- generated-80
options(digits = 5, width = 63, scipen = 0)
cat(c(1.11e+08, -1e+07, -44688.21, 10890080.7, -1.3e+08, 2.7e+07, -8e+08, 0, 5471834.49, 1e5, 9.9996, -314541458, -8.2e+07, NaN) + 0, '\n')
#--- generated-81
options(digits = 7, width = 68, scipen = 0)
structure(matrix(c(-21.6179983, -17.83, 0.00148713683, -1.67, -6.9429, -12.752, -0.4167, NA) + 0, 2), class = 'table')
#--- generated-82
options(digits = 15, width = 80, scipen = -2)
str(data.frame(vvvvvvvvvvv0 = c(-0.0101142921, -0.0039059, 0.2, -0.000438) + 0, vvvvvvvvvvvv1 = factor(c("bbdaYfdcefdcae", "aggceaecgXfcag", "fbade", "a e"), ordered = FALSE), vv2 = c(FALSE, NA, FALSE, TRUE)))
#--- generated-83
options(digits = 5, width = 80, scipen = 0)
print(c(999.95, -3e-05, -3.66e-05, 0.99999996, 0.00041) + 0)
#--- generated-84
options(digits = 7, width = 111, scipen = 0)
str(data.frame(vvvvv0 = c(1L, 8L, 7518L, 5620L, 9680L, -9L, 571236L, 444L), vvvvvvvvvv1 = c("a", "aba", "fa", "a", "bdc", "aaddc", "g", "bddae"), vvv2 = c(-1.9e-09, 8.129e-11, -1.8e-12, -2e-09, 2.4e-08, -1.5719e-12, NA, -1.686e-10) + 0, vvvv3 = factor(c("Xbecacgaagadgd", "f", "agfeg", "c", NA_character_, "g", "adgbd ed", "e"), ordered = TRUE), vvvvvvvvvvvv4 = c(2e-07, 1e5, -1.41e-05, 5.9e-08, -0.00071, -0.00016937, -0.00022, 9.5e-06) + 0, vvvvvvv5 = c(1e15, -1e+01, 1.3, NaN, 0.0804287079, -0.921, -0.39574, 0.036841) + 0))
#--- generated-85
options(digits = 7, width = 80, scipen = -2)
paste(c(6.91240163, 21.0406895, -9e+01, 1e5) + 0)
#--- generated-86
options(digits = 7, width = 80, scipen = 3)
print(c(20, 67.567, -26.1) + 0)
#--- generated-87
options(digits = 15, width = 80, scipen = 100)
matrix(c(0.049946, 0.0649467753, 0.000589594152, -0.27, 0.3, 0.81, 7.2, -8.2681e-05) + 0, 2)
#--- generated-88
options(digits = 3, width = 80, scipen = 3)
format(c(0.013, -2.9e-06) + 0, nsmall = 3, big.mark = '')
#--- generated-89
options(digits = 3, width = 80, scipen = 0)
matrix(c("acc", " ", "dc", "bcdéadba", "f", NA_character_, "fgeddafY", "e", "g", "gbaféaacbaXegé", "ebfbf", "deag東eeb", NA_character_, "fgcddaca", "gc", "fb", "a東efdg_a", "afddeadc", "ad", "ac", "éaeeXbbg", "agféa gaccdfbg", "cabgbccd", "ebcad"), 8, dimnames = list(make.unique(c("g", "dd", "ad", "dcg", "c", "ec_cccdd Xccdg", "cc", "eaebabef")), make.unique(c("cf", "d", "e"))))
#--- generated-90
options(digits = 7, width = 54, scipen = 0)
matrix(c(-4.7098e+14, 3.4543e+13, 1.28e+14, -1.0882e+11, -4.97151129e+14, -4.42165266e+13, -8.77e+10, 5e+13) + 0, 2)
#--- generated-91
options(digits = 4, width = 57, scipen = 0)
print(c(-64.4, -2e+03, -0.58, -8e+02, 1.29) + 0)
#--- generated-92
options(digits = 4, width = 97, scipen = 0)
matrix(c(-2.05, 0.104, NA, -8e+01, 1e-4, -0.1, -65, -5, 1e+02, -15.265, 1e+01, 0.0356749481, 0.22779, 65.9486454, -51.9848503, -1e+02, 44.5962839, 26) + 0, 6, dimnames = list("cgaea" = NULL, "gd_dgc bcc東bcb" = make.unique(c("c", "ab cgbab", "ebb"))))
#--- generated-93
options(digits = 7, width = 80, scipen = 0)
paste(c(-0.03284, 0.00021992, -0.00051169, -1.2886) + 0)
#--- generated-94
options(digits = 7, width = 80, scipen = -2)
print(matrix(c("a", "bc_", "debae", "cd", "g", "eff", "ebgbeade", "b", "dbeacg東f", "geadc"), 2, dimnames = list("b" = NULL, "東" = NULL)), quote = FALSE, print.gap = 2, right = TRUE)
#--- generated-95
options(digits = 10, width = 80, scipen = 0)
setNames(c("gcfde", "dg", "eba", "bae"), make.unique(c("ég", "cfeaaddf", "fe", "gdcgfbdaa東cfce")))
#--- generated-96
options(digits = 7, width = 98, scipen = 3)
formatC(c(1e+02, -0.000706500919, 2.79, -4e+01, 1e15, 85.7211882, -0.02339, -9.92489426, 63) + 0, format = 'g', digits = 1)
#--- generated-97
options(digits = 5, width = 80, scipen = 3)
summary(data.frame(v0 = c("ea", "é_faaabadbcbbf", "cgbdecga", "feeaedeaadccbc"), vvvvvvvvv1 = c(TRUE, NA, FALSE, FALSE), vvvvvvvvv2 = c("ec", "dgcacfbfbaabgc", "東defb", "dgbb bbbabéaag"), vvvvvv3 = c(-0.016972, -0.0007, -0.00429, -0.0003) + 0, vvvv4 = c(191, 111.27, -7e+03, -9725.1) + 0))
#--- generated-98
options(digits = 3, width = 80, scipen = 0)
summary(c(2.9e-11, -4.2723e-09, 1e-12, -3e-10) + 0)
#--- generated-99
options(digits = 7, width = 80, scipen = 100)
table(c("cebgfdca", "東", "f"), b = c("e", "g", "gdb"))
#--- generated-100
options(digits = 5, width = 80, scipen = 3)
print(data.frame(vvvvvvv0 = factor(c("ec"), ordered = TRUE)), right = FALSE, row.names = FALSE)
#--- generated-101
options(digits = 7, width = 80, scipen = 0)
summary(data.frame(vv0 = c("a", NA_character_, "a", "cefeaabd", "gafbabfb", NA_character_, "ada東ga e")))
#--- generated-102
options(digits = 10, width = 42, scipen = 0)
summary(c(14.496, -0.04, -15.8, -7.43230071) + 0)
#--- generated-103
options(digits = 15, width = 80, scipen = 0)
summary(c("fgc", "ecgcdfd_", "d", "gbbgé", "febcb", "dag", NA_character_, "edaXb", "c", "ec"))
#--- generated-104
options(digits = 5, width = 80, scipen = 0)
matrix(c(2106L, 2792L, 589L, -9L, NA_integer_, 2183L, 37L, 715477L, 2157L, -7L, 12L, 43691L), 2, dimnames = list(make.unique(c("ca", "édabe")), make.unique(c("efXacabccfedbg", "fb東ba", "fbb", "fea", "f_cbeedéaeegbd", "d"))))
#--- generated-105
options(digits = 7, width = 114, scipen = 0)
matrix(c("dfbdc", "aa", "egYgc df", "f", "ac", "bde", "dedYdbeg", "gbbcb", "fcb", "ead", "ca", "bf", NA_character_, NA_character_, "g"), 5, dimnames = list("e" = make.unique(c("gdbfdggg", "gcf", "fd", "cbc", "Xaf")), "bgggc" = NULL))
#--- generated-106
options(digits = 15, width = 80, scipen = -2)
format(rep(c(1.59866211e+09, -7.69e+07, 1.47e+08, -1.6e+05, 8.8e+05, 1e-4, 4.7e+07, -2.1394e+08, -8.5e+04) + 0, 120))[1:9]
#--- generated-107
options(digits = 15, width = 80, scipen = 0)
factor(c("dbefccafgagé東g", "acgdf", "e東abbbfdeXfbac", "dgc", "Y", "aca東b", "cd_dbdbc", "df", "bea", "ccg", "ada", "gggbgYgdYeeacf", "ge", "cféddcgecfgdY東", "gg", "aeeaf", "db", "gdefefbdeaaf東b", "dbdegg_dagcdbd"), ordered = FALSE)
#--- generated-108
options(digits = 3, width = 80, scipen = 0)
str(data.frame(vvvvvvvvv0 = c("e東dagdea", NA_character_, NA_character_, "f_c", "fée", "d"), vvvvvv1 = c(88L, 714776L, 632659L, 84L, 744L, 681L), vvvvvvvvvv2 = factor(c("ccgbbgcaédgfaa", "bcfgéddc", "cée東ddfe", NA_character_, NA_character_, "bb"), ordered = TRUE), vvvv3 = c(NA_integer_, NA_integer_, 469L, 9643L, 655L, 93333L), vvvv4 = c(9e+12, 3.1879e+14, -4e+13, 5e+13, 6.3e+10, -2e+13) + 0))
#--- generated-109
options(digits = 5, width = 80, scipen = -2)
str(c(6.26e+13, 8.4895e+10, -1.79e+11, 5.41e+13, -1.0713e+15, 6e+14, 6.6767e+14, 1.3e+14, -Inf, 1.33536704e+13, -1.23e+14) + 0)
#--- generated-110
options(digits = 10, width = 92, scipen = 3)
setNames(c("eddfgYda"), make.unique(c("céeaf")))
#--- generated-111
options(digits = 7, width = 80, scipen = 0)
str(c(1e+05, 113, -9047.3, -1.7e+04) + 0)
#--- generated-112
options(digits = 15, width = 80, scipen = 3)
str(c("egbcafbebfagfe", "aafeabedaceeda", "dcbda", "effdedbfcdgfge", "e", NA_character_, "f_adb", "ebcee", "a"))
#--- generated-113
options(digits = 5, width = 43, scipen = -2)
data.frame(vvvv0 = c(FALSE, TRUE), vvvvvvvv1 = factor(c("cbbdd東débeafee", NA_character_), ordered = TRUE), vvvvvvvv2 = c(TRUE, TRUE), vvvvvvvvvvvv3 = c(FALSE, NA), vvv4 = c(-2.5e+04, 1e+02) + 0, vvvvv5 = c(86.8, -15700) + 0)
#--- generated-114
options(digits = 7, width = 80, scipen = -2)
table(c("feadcefe", "ed", "da", "XXgdegbd", "d", "ace_c", "egfae", "edgefbbf", "gae", "eea", "affbbbb ebbd b", "bce"), b = c("cfddd", "bXcde", "f", "bb東ef", NA_character_, "bbged", NA_character_, "cac", "d", "b", "eb", NA_character_))
#--- generated-115
options(digits = 1, width = 80, scipen = 100)
str(data.frame(vvvvv0 = c(112.77, -195) + 0, vvvv1 = c(1.84e+10, 7.52e+14) + 0))
#--- generated-116
options(digits = 10, width = 80, scipen = 3)
list(a = c(100, -0.00010108) + 0, list(matrix(c(TRUE, TRUE, NA, NA, FALSE, NA), 2, dimnames = list(make.unique(c("fcgae", "def")), NULL))))
#--- generated-117
options(digits = 1, width = 80, scipen = 0)
matrix(c(7.47e+03, -9.96e+04, 4.42e+04, 2.12e+05, -3e+03, -7.84e+04, 255542.461, 155, -1e+05, -544.69) + 0, 5)
#--- generated-118
options(digits = 5, width = 80, scipen = -2)
print(c(62L))
#--- generated-119
options(digits = 10, width = 80, scipen = 3)
formatC(c(0.65059, 18.1, 1e5, -0.32, -0.945, 2e+01) + 0, format = 'e', digits = 4, width = 0)
#--- generated-120
options(digits = 5, width = 88, scipen = 3)
print(matrix(c("abdcXcfb", NA_character_, "geeddededecfbb", NA_character_, "gbf", "bc東bg", "g", "gb", "adfce", "Yd", "fb", "g", "aacdffdb", "gcfdebga", "dfbffacdeafgeb", "gcacYbdb", "dd", "bbafdddd", "bb", "a", "cgcaefYc"), 7, dimnames = list(make.unique(c(" Xc deag", "cdbaaaeeeagfbf", "f", "c", "bcbaebegdbde e", "éfd", "eee")), make.unique(c("aeagd", "e", "ég")))), quote = FALSE, print.gap = 2, right = FALSE)
#--- generated-121
options(digits = 5, width = 80, scipen = 3)
format(c(84012.5702, 7524.32431, -1.5e+06, 0.965932511, -9.18e+05, -2.3e+04, -2e+05, 126.797446, -4.17e+04, 0.99999996) + 0, nsmall = 0, big.mark = '')
#--- generated-122
options(digits = 10, width = 80, scipen = 0)
matrix(c(9, 10.3, 7.71621616, -5.0823, 2.5, 2.5) + 0, 2, dimnames = list(make.unique(c("egefaf東gbcec_f", "dbefcefdebfbeb")), NULL))
#--- generated-123
options(digits = 1, width = 70, scipen = 100)
print(data.frame(vvvvvvvvvv0 = c(9.9996, -1.5e+03, -236, NaN, 0.354) + 0, vvvvv1 = factor(c("fb", "bbcebebg", NA_character_, "e_", "cf"), ordered = TRUE)), right = FALSE, row.names = FALSE)
#--- generated-124
options(digits = 7, width = 80, scipen = -2)
structure(matrix(c(39927L, 16L, 15722L, 7511L, 842L, 248446L, -7L, 8018L, 3594L), 3), class = 'table')
#--- generated-125
options(digits = 7, width = 80, scipen = 3)
data.frame(v0 = c(4497L, 1094L, 46L, 13254L, 35L, 101L, 66244L), vvvv1 = factor(c("bdccb", "d東dagf東_ffgaee", "bf", "eegb _gfbaacfa", "a d_cb東fgdebeY", "dfddf", "fébdgdcbdbfcf東"), ordered = TRUE), vvvvvvvvv2 = c(Inf, 9.9996, -1.2e+03, 9.1e+02, 1.37e+03, 6.1e+02, -1) + 0)
#--- generated-126
options(digits = 1, width = 80, scipen = 3)
summary(data.frame(v0 = c(-1.65e-09) + 0, v1 = c(8.1e-06) + 0, vvvvvvvvvvv2 = c(-7.01438012e-05) + 0, vvv3 = c(-3e+12) + 0, vvvvvvvvvvvv4 = c("d"), vvvvvvvvvvvv5 = c(0.7) + 0))
#--- generated-127
options(digits = 1, width = 80, scipen = -2)
setNames(c(-0.02, 0.860534456, -1.7, 5.2199, -12, 0.02, -14, 0.753340968, -3.7261, -0.0178, 13) + 0, make.unique(c("bea", "gb", "ebe", "e", "cfbaagae", "adcdcedaecXcfg", "gfccdeeg", "bbfedefd", "ga", "ebace", "acfcagfbbabfca")))
#--- generated-128
options(digits = 4, width = 80, scipen = -2)
factor(c("é", "eg", "bcegbdceafeb d", "egéac", NA_character_, "gadec", "fabaccadgbcdga", "aff"), ordered = FALSE)
#--- generated-129
options(digits = 15, width = 80, scipen = 0)
print(matrix(c(FALSE, FALSE, NA, TRUE, FALSE, NA, TRUE, FALSE, FALSE, TRUE, TRUE, TRUE, TRUE, FALSE, NA, FALSE, NA, NA), 6, dimnames = list("deeaagdgd_caaa" = make.unique(c("fcda cdg", "bebedd_b", "bcac_", "gdececea", "fgcaccbcg_bged", "g")), "d " = make.unique(c("ebgcfdefcfgdcc", "g", "cde_cfde")))), quote = FALSE, print.gap = 1, right = FALSE)
#--- generated-130
options(digits = 7, width = 80, scipen = -2)
structure(matrix(c(958L, 6L, 970L, -3L, 823116L, NA_integer_, 85381L, 285L, 7663L, 89852L, 90029L, 91L, 239L, 6L, 30L, 752L, 10L, 7L), 3), class = 'table')
#--- generated-131
options(digits = 7, width = 80, scipen = 0)
summary(data.frame(vvvvvvvv0 = c(-Inf, 0, -78.354, 6e+01, -19.0821784, 1.5e+02, 48.639, 9.9996) + 0, vvvvvvvvvv1 = c(-314151.342, 5e+03, 7.9e+04, -782030.068, 7e+03, -9e+04, 4e+04, -4.87e+04) + 0, vvvvvvvvv2 = factor(c("badbgcee", "ac", "db", "edbec", "abeedddéddebe_", "b", "aXbce", "_"), ordered = FALSE), vvvvvvvvvvv3 = c(2.9448, 18, -17.228, NA, 0, -47.0088846, 10.8, -4.9) + 0, vvvvvvvvvv4 = c(-1.7e-05, -0.0002, 5.5212388e-05, 0.000239550058, -0.00209, 3.5e-05, -1.4319e-07, -2e-05) + 0))
#--- generated-132
options(digits = 3, width = 115, scipen = 100)
str(c(1.41284996) + 0)
#--- generated-133
options(digits = 10, width = 80, scipen = 0)
data.frame(vvvvvv0 = factor(c("gaegb", "ddc", "adc", "b", "fbgfc", "faacc", "egdYaebe"), ordered = TRUE), vvvv1 = c(0.00142, 1e5, -0.000693610653, -0.6, -8.4, 0.29453, -10.395) + 0, vvvvv2 = factor(c("edaddécb bdfcg", NA_character_, "ff", "ff", "ebcfceab", "efafc", "a"), ordered = TRUE))
#--- generated-134
options(digits = 15, width = 34, scipen = 0)
formatC(c(6, -0.86657, -8.2, -2.4, 1, -8.27358122e-05, 0.2, 2.03, -0.9, -0.15, -0.000174, -1.1, 0, 0.02) + 0, format = 'f', digits = 6, width = 9)
#--- generated-135
options(digits = 10, width = 80, scipen = 3)
summary(data.frame(vvvvvvvvvv0 = c(-0.0001, NA, 0.12, -0.03, -0.12, 16.9140438, 1.31434462, -1.1246, 0.57) + 0, vvvvvv1 = c(109L, 32835L, -2L, 869L, 20177L, 38009L, NA_integer_, 24847L, 1253L), vvvvvvvvvv2 = c(-21227.5497, -5.9e+08, 1.27e+09, 4.2e+04, 4.91e+06, 136244.061, 9e+06, 6.3e+03, -104987330) + 0, vvvvv3 = c(1e+13, -7.8e+13, 4.73573463e+14, -1.93e+14, 1.2e+14, -3.05e+13, 999.95, 3.7063e+13, -1.7e+11) + 0, vvvvvvvvv4 = c(39.09775, -0.6, NA, 1, 3.4e+02, -1.8e+03, 4.3e+02, 1.3e+02, -3.6914) + 0, vvvvvvvvv5 = c(0.15, -0.11, -13.414, 0.446038644, -0.4, 0.6, 0, -0.377, -0.5) + 0))
#--- generated-136
options(digits = 15, width = 80, scipen = 0)
formatC(c(100, -1e-11, 5e-10) + 0, format = 'fg', digits = 1)
#--- generated-137
options(digits = 7, width = 49, scipen = 0)
str(c("eedgfccdagcdcd", "gecgabeb", "gbbccced"))
#--- generated-138
options(digits = 7, width = 80, scipen = 3)
str(data.frame(v0 = c(-0.0049, -0.13, -0.00733, 0.102864779, 8e-06, -0.02, -0.05) + 0))
#--- generated-139
options(digits = 10, width = 44, scipen = -2)
list(a = c(FALSE, TRUE), list(matrix(c("aegdf", "efdaaeff", "ed", "adbeb"), 1, dimnames = list(NULL, make.unique(c("dddcecfc", "aa", "ff", "bb"))))))
#--- generated-140
options(digits = 1, width = 80, scipen = -2)
list(a = c(42L, 63997L), list(matrix(c(1e5, 7.02e-11, 1e-11, 1.5702e-13, -1.39e-09) + 0, 5, dimnames = list("d" = NULL, "ba" = make.unique(c("aaae東aaY"))))))
#--- generated-141
options(digits = 1, width = 80, scipen = 100)
list(a = c(1.2252e+06, -3.5e+05) + 0, list(matrix(c(1e15, -1.05e-05, 99999.7, 0.000192835394, 6.94052773e-06, 6e-06, -3.83057286e-05, 0.00013, NA, -0.00221563437, -0.00016, 3.4e-05, 3.7e-05, 9e-05, -5.7068e-05, -6.6064e-08, 1.4e-05, 4e-08) + 0, 3)))
#--- generated-142
options(digits = 4, width = 80, scipen = 100)
print(data.frame(vvvvvvvvvvv0 = c(-Inf, -7.84295589, 0.71984, -0.16, -0.768, 0.15884, -1.6, 19.318) + 0, vvvvv1 = c(FALSE, TRUE, FALSE, TRUE, TRUE, NA, FALSE, NA), vvvvvv2 = c("g", NA_character_, "bfd", "fcgbcgebcecbgé", "ffe", "ad", "abddaaee", "ed")), right = FALSE, row.names = FALSE)
#--- generated-143
options(digits = 7, width = 80, scipen = 0)
table(c(NA_character_), b = c("_b"))
#--- generated-144
options(digits = 7, width = 80, scipen = 0)
str(data.frame(vvvv0 = c(FALSE), vvvvvvvvvvvv1 = factor(c("c"), ordered = FALSE), vvvv2 = c(4.1648e-10) + 0, vvvvvvvvvvvv3 = c(NA_character_), vvvvvvvvvvvv4 = factor(c("daegcdfa"), ordered = TRUE), v5 = c(4731L)))
#--- generated-145
options(digits = 5, width = 62, scipen = 0)
data.frame(vvvvvvvvvv0 = c(1.2, 2.5, -4.8953, -0.0013712, 0.531314672, -0.28, -0.131309112) + 0, vvvvvvvvvvvv1 = c(6.3e+12, -3.1e+13, -6.55e+14, -3e+14, -9e+10, 1.84e+14, -5e+14) + 0, vvvvvvvv2 = c(1e-4, 0.5, 0.00092187978, NA, NA, -0.3, 0.310566352) + 0, vvvvvvvv3 = c(0.00039, -1.54, 3.4239441, -0.144123627, 9.9996, -0.0014, 1e15) + 0)
#--- generated-146
options(digits = 7, width = 80, scipen = 100)
formatC(c(0.993498264, 2.5, 0.019679, 0.0004, Inf, -0.0001, 6.006, -0.0012, -0.140189908) + 0, format = 'g', digits = 6, width = 9)
#--- generated-147
options(digits = 5, width = 80, scipen = 3)
print(data.frame(vvvvvvvvv0 = c(97359L, 207358L, 756L, 5L, 98956L, 541264L, NA_integer_), v1 = c(0.957181258, -0.001, -0.54981, Inf, -1.76577747, 0.658, 1e5) + 0, vvvvvvvvv2 = c(0.0096, 1e15, 0.038, -2e-05, 0.0148, 0.0671, -3e-06) + 0, vv3 = c(-14.2, -0.012, -7.43647981, 2e+01, -7.5, -3.89429261, -0.00151790235) + 0, vvvvvvvvv4 = c(TRUE, TRUE, NA, TRUE, FALSE, FALSE, TRUE), vvvvvvvvvvv5 = c(831L, 42453L, 902671L, 465086L, 31L, 2L, 67L)), right = FALSE, row.names = FALSE)
#--- generated-148
options(digits = 4, width = 80, scipen = 100)
summary(data.frame(vv0 = c(516297L, 215L, 0L, 4430L, 4404L, -4L, 639L)))
#--- generated-149
options(digits = 7, width = 80, scipen = 0)
paste(c(-Inf, -0.349099146, -1.42, 100, 0.676574773) + 0)
#--- generated-150
options(digits = 15, width = 80, scipen = 3)
list(a = c(NA_integer_, 29L), list(matrix(c(0.58, 0.99999996, -0.0002, 0.9, -2.68, -1.4, 0.00094, -3.42186125, 0.00015234, -1.09) + 0, 2, dimnames = list("ebgdggea" = NULL, "c" = make.unique(c("b", "_", "fcc", " db", "aacbfb東b"))))))
#--- generated-151
options(digits = 7, width = 80, scipen = 3)
factor(c("cY", "deb", "a", "bXdgcebabcfdca", "fac", "c", "fac  ", NA_character_, "X déd", "deebd", "cc", "f", "ad", "cdbée"), ordered = FALSE)
#--- generated-152
options(digits = 5, width = 80, scipen = 0)
print(c(99.5230711) + 0)
#--- generated-153
options(digits = 10, width = 80, scipen = -2)
print(c(-5.6e+10) + 0)
#--- generated-154
options(digits = 3, width = 80, scipen = 0)
str(c(8e+01, -255, -10579.7155, 1.2e+05, 7e+03, -5e+04, 1.1e+04, -7.66e+03, 2.3195e+05, 5e+03, -2.49e+04, -1.1e+02) + 0)
#--- generated-155
options(digits = 10, width = 21, scipen = 0)
list(a = c(3.9e+13, -9.4e+12) + 0, list(matrix(c(75L, -7L, 69L, 85L, 50L, 406L, 8992L, 217348L, 94L, 5L, 1L, 63437L), 2)))
#--- generated-156
options(digits = 7, width = 85, scipen = 0)
str(factor(c("eag", "YaaYYXdc", "d", "cafedaad", NA_character_, NA_character_, "ae", "fd", "gecag", "d", "fc"), ordered = FALSE))
#--- generated-157
options(digits = 1, width = 80, scipen = 3)
print(matrix(c(1L, 7980L, NA_integer_, 58849L, NA_integer_, 8555L, 700L, 88168L, 176L, 23L), 5), quote = FALSE, print.gap = 2, right = TRUE)
#--- generated-158
options(digits = 7, width = 73, scipen = 0)
data.frame(vvvvv0 = c(TRUE))
#--- generated-159
options(digits = 1, width = 80, scipen = 0)
summary(data.frame(vvvv0 = c(NA, FALSE, FALSE, TRUE, NA, TRUE, TRUE, TRUE, NA), vvvvvv1 = c(-4, -2.5, NA, 1.64628326, 1e15, -0.058575, -14.9771179, 1.15298811, -2e+01) + 0, vvvvvvvvv2 = c(73455, 4.6e+03, 49033, 100, -7e+05, 8e+04, 5e+04, -1.24e+05, 1e+05) + 0, vvvvvvvvvvvv3 = factor(c(NA_character_, NA_character_, "gdeebgdd", "f", "fe", "c", "feaecbfd", "cbdeafabbgaedg", "dda"), ordered = TRUE), vvv4 = c(TRUE, TRUE, FALSE, NA, TRUE, FALSE, FALSE, TRUE, TRUE), vv5 = c(0.00203, -0.01, -0.000974, 0.0066, 0.2, 0.0077, -1.61130553e-05, 0.00519, -0.0135027161) + 0))
#--- generated-160
options(digits = 7, width = 80, scipen = 100)
print(data.frame(vvvvvvvv0 = c(NA_character_, NA_character_, "dfdca", "ebb", "gae", "bad", "ebdceddg", "cg", "éYdgg"), vvvvvvvvvvvv1 = c("f", "eXeacadccadYgd", "a", "e", "gc", "egad gagedddeb", "fcccffg ", "bgc", "fa"), v2 = c(175L, 8L, 82L, 914L, -3L, 6630L, 305L, 530L, 46533L), vvvvvvv3 = c(1, -0.2, -1.0095, 0.61657, 0.00190130621, -0.0491, 0.34229, 0.18, -1.21) + 0, v4 = c(-1.1e+02, 10.1039957, 0.0070168, NA, 18.8020408, 0.01, 0.48430851, 1e-4, Inf) + 0, vvvvvvvv5 = factor(c("bd", NA_character_, "fa", "ceggaddaabagfb", " fb東cdebgegcgc", "ebb", "egdeafebbbeacb", "cc", "cafbffef"), ordered = FALSE)), right = FALSE, row.names = FALSE)
