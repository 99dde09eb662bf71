#--- setup
suppressMessages(library(tidyverse))
#--- finding
z <- c("Apple pie", " banana  split", NA)
str_detect(z, "an")
str_detect(z, regex("^a", ignore_case = TRUE))
str_starts(z, "A")
str_ends(z, fixed("t"))
str_subset(z, "pie")
str_count(z, "a")
str_extract(z, "[a-z]+")
str_extract_all(z, "p.")
str_split(z, " +")
#--- changing
str_replace(z, "(p+)", "<\\1>")
str_replace_all(z, c(a = "1", p = "2"))
str_remove(z, "a")
str_remove_all(z, "\\s")
str_length(z)
str_sub(z, 2, -3)
str_sub(z, -3)
str_trim(z)
str_squish(z)
str_pad(7, 3, pad = "0")
str_to_title(z)
str_to_upper(z)
str_to_lower(z)
str_c(z, "!")
str_c("x", 1:2, sep = "_", collapse = "+")
#--- glue
str_glue("a{1 + 1} {{b}} {k}", k = c("u", NA))
glue::glue("
  mean: {round(mean(cars$dist), 1)}
    and more
  ")
cat(glue::glue("{1}", "b", .sep = "-"), "\n")
