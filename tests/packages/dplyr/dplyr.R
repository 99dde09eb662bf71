#--- setup
suppressMessages(library(tidyverse))
m <- head(mtcars, 8)
a <- airquality[3:9, 1:4]
g <- group_by(ToothGrowth, supp, dose)
#--- a data frame keeps its row names
m %>% filter(cyl == 6, hp > 90) %>% mutate(ratio = hp / wt, big = ratio > mean(ratio)) %>% select(mpg, ratio:big) %>% arrange(desc(ratio))
#--- verbs that renumber rows and verbs that do not
a %>% filter(Ozone > 15)
a %>% arrange(desc(Ozone))
a %>% mutate(z = 1)
a %>% select(1:2)
a %>% slice(2, 2)
a %>% rename(o = Ozone)
#--- arrange sorts text in C order with NA last
data.frame(s = c("b", "A", NA, "a", "B")) %>% arrange(s)
data.frame(s = c("b", "A", NA, "a")) %>% arrange(desc(s))
#--- select, rename and slice
iris %>% select(kind = Species, starts_with("petal"), -ends_with("Width")) %>% rename(len = Petal.Length) %>% slice(c(1, 150))
#--- where and across
iris %>% select(where(is.numeric)) %>% summarise(across(everything(), mean))
#--- negation, ranges and renaming in a selection
names(select(m, -(mpg:hp)))
names(select(m, !c(mpg, wt) & contains("a")))
names(select(m, -mpg:-hp, cyl))
names(select(m, last_col(), everything()))
names(select(m, v = c(vs, am), 3:1))
#--- selecting by variables, patterns and positions
v <- c("wt", "hp")
names(select(m, all_of(v), any_of(c("zz", "am"))))
names(select(m, -c(1, 2), -"wt"))
names(select(m, matches("^d|b$") | "mpg"))
names(select(m, c(-1, -2)))
#--- summarise peels off the last group
g %>% summarise(n = n(), mean(len), se = sd(len) / sqrt(n))
#--- plain summaries of each group
g %>% summarise(lo = min(len), mid = median(len), hi = max(len), v = var(len), s = sum(len), .groups = "drop")
#--- a summary sees those before it
g %>% summarise(len = mean(len), s = sd(len), .groups = "keep")
#--- summaries with missing values and integers
airquality %>% group_by(Month) %>% summarise(a = mean(Ozone), b = mean(Ozone, na.rm = TRUE), c = max(Temp), d = sum(Day), e = median(Day), f = sum(is.na(Ozone)))
#--- grouped mutate
chickwts %>% group_by(feed) %>% mutate(z = (weight - mean(weight)) / sd(weight), row = row_number()) %>% slice_max(z, n = 1)
#--- case_when and count
airquality %>% mutate(level = case_when(Ozone > 80 ~ "high", Ozone > 30 ~ "mid", !is.na(Ozone) ~ "low")) %>% count(level, sort = TRUE)
#--- .by
m %>% summarise(m = mean(mpg), k = n_distinct(gear), .by = cyl)
m %>% mutate(m = mean(mpg), .by = c(cyl, am), .keep = "used")
#--- where mutate puts columns and which it keeps
m %>% mutate(k = wt * 2, .before = cyl, mpg = NULL) %>% head(2)
m %>% transmute(k = wt, hp, log(hp)) %>% head(2)
m %>% mutate(k = wt + hp, .keep = "unused") %>% head(1)
#--- reframe
g %>% reframe(q = quantile(len, c(.25, .75)), p = c(.25, .75), n = n())
#--- groups follow their keys
g %>% select(len) %>% head(2)
g %>% ungroup(dose) %>% tally()
g %>% rename(d = dose) %>% slice_head(n = 1)
g %>% count()
#--- count and add_count
count(mtcars, cyl, big = hp > 150)
count(mtcars, cyl, wt = hp, name = "hp")
count(as_tibble(iris[1:60, ]), Species, .drop = FALSE)
add_count(m[1:2], cyl)
#--- empty groups
warpbreaks[1:12, ] %>% group_by(wool, tension, .drop = FALSE) %>% summarise(n = n(), m = mean(breaks))
#--- distinct
distinct(m, cyl)
distinct(m, gear, cyl, .keep_all = TRUE)
distinct(g, dose)
distinct(a[c(1, 1, 2), ])
#--- pull
pull(m, mpg)
pull(m)
pull(m, 2)
pull(m, -2)
pull(m, "wt", cyl)
#--- slice by position
slice(m, -(1:6))
slice(m, n())
slice(m, 1, 1)
slice_tail(g, n = 1)
slice_head(a, prop = .5)
slice_head(a, n = -5)
slice(a, 20)
#--- slice by value
slice_min(m, mpg, n = 5)
slice_max(m, cyl, with_ties = FALSE)
slice_max(a, Ozone, n = 7, na_rm = TRUE)
top_n(m, 2, hp)
top_n(m, -1, wt)
#--- sampling rows
set.seed(1)
sample_n(cars, 3)
sample_frac(m, .3)
slice_sample(g, n = 1)
slice_sample(cars, prop = .07, replace = TRUE)
sample_n(m, 9, TRUE)[1:2]
#--- relocate and rename_with
relocate(m, wt, .after = mpg)[1, ]
relocate(iris, where(is.factor))[1, ]
rename_with(m, toupper, 1:2)[1, ]
rename_with(a, ~ paste0(.x, "_1"))[1, ]
#--- across with several functions
iris %>% group_by(Species) %>% summarise(across(starts_with("Sepal"), list(mean = mean, sd = ~ sd(.x))), n = n())
#--- across with names, if_any and if_all
a %>% mutate(across(c(Ozone, Wind), ~ .x / Temp, .names = "{.col}_per"))
a %>% filter(if_any(everything(), is.na))
a %>% filter(if_all(1:2, ~ !is.na(.)))
#--- across and pick in other verbs
a %>% summarise(across(everything(), \(x) mean(x, na.rm = TRUE)))
a %>% summarise(across(1:2, ~ cur_column()))
count(m, across(c(vs, am)))
arrange(m, pick(cyl, hp))[1:4]
#--- scoped verbs name their results
a %>% mutate_at(vars(Wind, Temp), log)
a %>% mutate_at("Wind", list(l = log))
a %>% summarise_all(mean, na.rm = TRUE)
iris %>% summarise_if(is.numeric, list(min, max))
g %>% summarise_at(vars(len), list(m = mean, s = sd))
#--- scoped verbs that choose columns
iris %>% select_if(is.numeric) %>% head(1)
a %>% rename_all(tolower) %>% head(1)
iris %>% mutate_if(is.factor, as.character) %>% as_tibble() %>% head(1)
a %>% mutate_at(c(3, 4), ~ . * 2)
a %>% summarise_at(3:4, c("min", "max"))
#--- ranks and offsets
x <- c(5, 1, NA, 5, 3)
row_number(x)
min_rank(x)
dense_rank(desc(x))
percent_rank(x)
cume_dist(x)
ntile(x, 3)
ntile(1:10, 4)
lag(x)
lead(x, 2, default = 0)
lag(letters[1:3], order_by = c(2, 3, 1))
#--- single elements and running tests
first(x)
last(x)
nth(x, -2)
nth(x, 9)
first(x, order_by = -x)
n_distinct(x)
n_distinct(x, na.rm = TRUE)
cummean(1:4)
cumall(x > 1)
cumany(x < 2)
between(x, 2, 5)
near(sqrt(2)^2, 2)
#--- if_else and its relatives
if_else(x > 2, "a", "b")
if_else(x > 2, x, NA)
if_else(x > 2, 1L, 0.5, missing = 9)
coalesce(x, 0)
na_if(x, 5)
case_when(x > 3 ~ "big", TRUE ~ "other")
case_when(x > 3 ~ x, .default = -1)
if_else(x > 2, factor("u"), factor("v"))
#--- recoding
recode(c("a", "b", NA), a = "x")
recode(x, `5` = "five", .default = "no")
recode(factor(c("a", "b", "c")), a = "z", c = "z")
recode(factor(c("a", "b")), a = 1, b = 2)
recode_factor(x, `5` = "hi", `1` = "lo", `3` = "mid")
case_match(x, c(1, 3) ~ "odd", NA ~ "none")
#--- bind_rows
bind_rows(a[1:2, 1:2], data.frame(Ozone = 1.5, k = "u"))
bind_rows(m[1:2, 1:2], m[2:3, 2:3])
bind_rows(list(p = tibble(x = 1), q = tibble(x = 2)), .id = "id")
bind_rows(c(a = 1, b = 2), c(a = 3))
bind_rows(list(a = 1, b = "x"), list(a = 2, b = "y"))
bind_rows(m[1, 1:2], tibble(mpg = 1))
#--- bind_cols
bind_cols(m[1:2, 1:2], z = 1:2)
bind_cols(tibble(x = 1:2), tibble(x = 3:4), 5)
bind_cols(a[1:2, ], tibble(k = 1))
bind_cols(u = 1:2, v = 3:4)
bind_cols(tibble(x = 1:2), cbind(fit = 1:2, lwr = 3:4))
bind_cols(tibble(x = 1:2), m[1:2, 1:2])
bind_cols(cars[1:2, ], m[1:2, 1:2])
#--- joins that add columns
l <- tibble(k = c(1, 2, 2, NA), v = 1:4)
r <- tibble(k = c(3, 2, NA, 2), v = 5:8)
left_join(l, r, by = "k")
inner_join(l, r, "k", na_matches = "never")
right_join(l, r, "k")
full_join(l, r, join_by(k), suffix = c("", "2"))
#--- joins that filter, and other keys
semi_join(l, r, "k")
anti_join(l, r, "k")
left_join(l, r, c(v = "k"))
left_join(l, r, "k", multiple = "last", keep = TRUE)
cross_join(l[1:2, ], r[1:2, 1])
left_join(m[1:3, 1:2], data.frame(cyl = 6, z = "six"))
full_join(band_members, band_instruments)
#--- embracing
f <- function(d, by, v) d %>% group_by({{ by }}) %>% summarise("mean_{{ v }}" := mean({{ v }}))
h <- function(k) f(mtcars, am, hp / k)
f(mtcars, cyl, mpg)
h(10)
#--- pronouns and injection
col <- "hp"
hp <- 150
m %>% filter(.data[[col]] > .env$hp) %>% select(.data$mpg, !!col)
m %>% summarise(!!col := max(!!sym(col)), z = !!hp + 1)
count(m, !!!syms(c("vs", "am")))
count(m, .data[[col]] > 100)
#--- enquo and dots
k <- function(d, v, ...) { v <- enquo(v); d %>% group_by(...) %>% summarise(m = mean(!!v)) }
k(mtcars, wt, vs)
#--- a function for each group
iris %>% group_by(Species) %>% group_modify(~ head(.x, 1))
iris %>% group_by(Species) %>% group_map(~ nrow(.x))
group_keys(g)
group_vars(g)
n_groups(g)
group_size(g)
#--- rowwise
a %>% rowwise() %>% mutate(s = sum(c_across(Wind:Temp)), m = max(Wind, 12))
g %>% mutate(id = cur_group_id()) %>% filter(len == max(len))
g %>% arrange(desc(len), .by_group = TRUE) %>% head(2)
#--- no rows, and indexing a grouped frame
g %>% filter(len > 99) %>% summarise(m = mean(len))
g %>% filter(len > 99) %>% mutate(z = len * 2)
summarise(cars[0, ], n = n())
g[1:2, c("len", "supp")]
g[1:2, "len"]
as.data.frame(g)[1:2, ]
class(g)
class(as_tibble(g))
#--- do and nest_by
mtcars[1:3] %>% group_by(cyl) %>% do(head(., 1))
mtcars %>% group_by(am) %>% do(fit = lm(mpg ~ wt, .)) %>% summarise(slope = coef(fit)[2])
mtcars %>% nest_by(cyl) %>% summarise(n = nrow(data))
#--- funs and group_by_at
m %>% summarise_at(1:2, funs(mean))
m %>% summarise_at(1:2, funs(min, top = max(. + 1), sd(.)))
m %>% group_by_at(vars(vs:am)) %>% group_vars()
#--- sets of rows
setdiff(cars[1:3, ], cars[2, ])
union(cars[1:2, ], cars[2:3, ])
intersect(as_tibble(cars), cars[1, ])
intersect(1:3, 2:5)
#--- renaming a key with names
names(g)[2] <- "kind"
group_vars(g)
#--- binding predictions
bind_cols(as_tibble(m[1:2, 1:2]), predict(lm(mpg ~ wt, m), m[1:2, ], interval = "confidence"))
#--- quosures
total <- function(d, ...) summarise(d, !!!enquos(...))
total(m, a = sum(hp), b = !!quo(max(wt)))
count(m, !!!quos(vs))
as_label(expr(a + !!2))
#--- scoped verbs name lambdas and renamed columns
m %>% summarise_at(1:2, list(~ mean(.), ~ sd(.)))
m %>% summarise_at(vars(a = mpg), mean)
m %>% select_at(vars(a = mpg, wt)) %>% names()
#--- verbs on no rows
e <- as_tibble(iris)[0, ]
e %>% count(Species)
e %>% slice_max(Sepal.Length) %>% mutate(z = 1)
left_join(as_tibble(iris)[1, 4:5], e, "Species")

#--- across in groups, with each way to write a function
by_cyl <- group_by(mtcars[c("cyl", "mpg", "wt", "gear")], cyl)
summarise(by_cyl, across(everything(), mean))
summarise(by_cyl, across(c(m = mpg, wt), list(lo = min, spread = ~ sd(.x) / mean(.x))), n = n())
summarise(by_cyl, across(where(is.numeric), \(v) sum(v * wt) / sum(wt)))
summarise(by_cyl, both = across(mpg:wt, median))$both
summarise(by_cyl, mpg = mean(mpg), across(mpg:wt, max))
head(mutate(by_cyl, across(mpg:wt, ~ . - mean(.)), across(gear, max)), 3)
head(mutate(by_cyl, across(mpg, list(a = sqrt, b = mean))), 3)
summarise(by_cyl, across(starts_with("z"), mean))
summarise(group_by(airquality, Month), across(1:2, ~ mean(.x, na.rm = TRUE)), across(Wind, sd))
#--- across names its copies
transmute(cars[1:2, ], across(everything(), .names = "old_{.col}"))
#--- group_nest
nested <- dplyr::group_nest(mtcars, am); names(nested); nested$am; sapply(nested$data, dim)
#--- verbs for all, some or chosen columns
few <- as_tibble(iris[c(1:2, 51:52), 3:5]); numbers <- few[1:2]
mutate_all(numbers, round); transmute_all(numbers, list(twice = ~ .x * 2))
transmute_at(few, vars(Petal.Width), log); transmute_if(few, is.numeric, sqrt)
summarize_all(numbers, mean); summarize_at(few, "Petal.Width", list(lo = min, hi = max))
summarize_if(few, is.numeric, sd)
group_vars(group_by_all(few)); group_vars(group_by_if(few, is.factor))
names(rename_at(few, 1:2, toupper)); names(rename_if(few, is.factor, tolower)); names(select_all(few, tolower))
#--- tallies and the current group
few %>% group_by(Species) %>% add_tally()
for (part in group_split(group_by(few, Species))) print(part)
few %>% group_by(Species) %>% summarise(name = toupper(cur_group()$Species))
#--- columns by number and by list
wide <- tibble(x1 = 1, x2 = 2, x10 = 3, y = 4)
select(wide, num_range("x", 2:10)); select(wide, one_of("y", "x1"))
#--- names of captured arguments
f <- function(v) rlang::as_name(rlang::ensym(v)); f(mpg); f("wt")
g <- function(v) quo_name(enquo(v)); g(log(x))
rlang::exprs(a + b, k = 2)
