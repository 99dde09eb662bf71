# Everyday functions of dplyr, tidyr, readr and their relatives.
# From Python, a column whose name is also a variable's would be taken for the variable.
tibble(x, y, g)
as_tibble(d)
glimpse(d)
select(d, y, x1:x3)  # R code only
rename(d, response = y)  # R code only
pull(d, y)  # R code only
filter(d, x1 > 0, g == "a")  # R code only
slice(d, rows)
sample_n(d, 20)
distinct(d, g, id)  # R code only
arrange(d, g, desc(x1))
mutate(d, z = x1 + x2)
mutate(d, across(x1:x4, abs))
mutate_at(d, c("x1", "x2"), abs)
mutate(grouped, z = x1 - mean(x1))
group_by(d, g, h)  # R code only
ungroup(grouped)
summarise(grouped, mean(y), sd(y), n())  # R code only
summarise(grouped, across(x1:x4, mean))
count(d, g, h)  # R code only
n_distinct(id)
row_number(x)
if_else(flags, x, y)
mutate(d, z = case_when(x1 < 0 ~ "a", x1 < 1 ~ "b", TRUE ~ "c"))
left_join(d, keys, by = "id")
full_join(d, keys, by = "id")
bind_rows(d, d)
bind_cols(numbers, holed)
pivot_longer(numbers, x1:x8)  # R code only
pivot_wider(long)
gather(numbers)
drop_na(holed)
separate(labels, words, c("a", "b"), " ")  # R code only
unnest(nest(d, .by = g), data)  # R code only
map(pieces, mean)
map_dbl(pieces, mean)
as_factor(words)
fct_relevel(g, "c")
fct_reorder(g, x)
read_csv(csv)
write_csv(holed, "out.csv")
