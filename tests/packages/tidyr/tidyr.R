#--- setup
suppressMessages(library(tidyverse))
a <- airquality[3:6, 1:4]
w <- tibble(id = 1:2, x_1 = c(1.5, NA), x_2 = 3:4, y_1 = 5:6, y_2 = 7:8)
#--- pivot_longer
pivot_longer(a, Wind:Temp)
pivot_longer(w, -id, names_to = "k", values_to = "v", values_drop_na = TRUE, cols_vary = "slowest")
#--- pivot_longer with parts of names
pivot_longer(w, -id, names_to = c(".value", "t"), names_sep = "_")
pivot_longer(w, starts_with("x"), names_prefix = "x_", names_transform = list(name = as.integer))
#--- pivot_longer with a pattern, and with groups
pivot_longer(anscombe[1:2, ], everything(), names_to = c(".value", "set"), names_pattern = "(.)(.)")
pivot_longer(group_by(w, id), 2:3, names_to = c(NA, "t"), names_sep = "_")
#--- pivot_wider
l <- pivot_longer(w, -id, names_to = c("v", "t"), names_sep = "_")
pivot_wider(l, names_from = c(v, t))
pivot_wider(l[-3, ], names_from = v, values_fill = 0, names_prefix = "p")
pivot_wider(l, id_cols = t, names_from = v, values_from = c(value, id), values_fn = max)
#--- pivot_wider with repeats, order and glue
pivot_wider(warpbreaks, names_from = wool, values_from = breaks)
pivot_wider(count(mtcars, cyl, gear), names_from = gear, values_from = n, values_fill = 0, names_sort = TRUE, names_glue = "g{gear}_{.value}")
pivot_wider(tibble(name = c("b", "a"), value = 1:2))
#--- gather
gather(a, "k", "v", -Temp)
gather(a[1:2], na.rm = TRUE)
gather(iris[1:2, 4:5], key = var, value = val)
gather(w, k, v, x_1:x_2, factor_key = TRUE)
gather(mtcars[1:2, 1:3], key, value, -mpg)
#--- spread
spread(l, v, value)
spread(count(mtcars, cyl, gear), gear, n, fill = 0)
spread(count(group_by(mtcars, am), vs), vs, n, sep = "=")
#--- missing values
drop_na(a)
drop_na(a, Ozone)
replace_na(a, list(Ozone = 0, Solar.R = -1))
replace_na(c("a", NA), "none")
fill(a, Ozone, Solar.R)
fill(w, x_1, .direction = "updown")
#--- nest
n <- iris %>% group_by(Species) %>% nest()
n
n %>% mutate(m = map_dbl(data, ~ mean(.x$Sepal.Width)))
unnest(n, data) %>% head(2)
nest(mtcars[1:4], d = -cyl)
nest(cars[1:4, ], .by = speed)
#--- unnest
u <- tibble(g = 1:3, v = list(1:2, NULL, 5))
unnest(u, v)
unnest(u, v, keep_empty = TRUE)
tibble(g = 1:2, d = list(cars[1:2, ], cars[3, ])) %>% unnest(d, names_sep = ".")
#--- combinations
crossing(b = c(2, 1, 2), a = c("y", "x"))
expand_grid(b = 2:1, cars[1:2, ])
expand(warpbreaks[1:2, ], tension, nesting(breaks))
complete(count(mtcars, cyl, gear), cyl, gear, fill = list(n = 0))
complete(group_by(count(mtcars, am, vs, gear), am), vs, gear)
#--- separate and unite
s <- data.frame(k = 1:3, x = c("a-1", "b-2-z", NA))
separate(s, x, c("l", "n"), convert = TRUE) %>% as_tibble()
separate(s, x, c("l", NA, "n"), sep = "-", fill = "left", remove = FALSE)
separate(s, x, c("l", "r"), extra = "merge")
separate(s, x, c("l", "r"), sep = 2)
unite(s, "u", x, k)
unite(s, u, k:x, sep = "", na.rm = TRUE, remove = FALSE)
#--- extract, unnest_wider and uncount
library(tidyr)
extract(tibble(a = c("x-1", "y", NA), b = 1:3), a, c("l", "n"), "(.)-(.)", convert = TRUE); extract(data.frame(a = "p q"), a, "first", remove = FALSE)
unnest_wider(tibble(g = 1:3, l = list(c(a = 1, b = 2), c(b = 4), NULL)), l); unnest_wider(tibble(l = list(1:2, 3L)), l, names_sep = "_"); unnest_wider(tibble(l = list(list(s = "u", v = 1:2))), l)
uncount(tibble(a = c("x", "y"), n = 2:1), n, .id = "copy"); uncount(data.frame(a = 1:2), 2)
#--- a group in a separator
separate(data.frame(x = c("a-b", "c_d")), x, c("p", "q"), sep = "(-|_)")
pivot_longer(data.frame(a_1 = 1, a.2 = 2), everything(), names_to = c("p", "q"), names_sep = "([.]|_)")
#--- an empty key
pivot_wider(data.frame(k = c("a", "", NA), v = 1:3), names_from = k, values_from = v, names_prefix = "p")
