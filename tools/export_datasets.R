# Writes rlike/datasets/archives from the installed R packages.
# Run it from the project's root: Rscript tools/export_datasets.R
#
# An archive is a zip file with one JSON member for each object. An object is
# {"type", "data", "attrs"}, and a missing element is null.

packages <- c(
  "datasets", "MASS", "faraway", "ISLR", "ISLR2", "carData", "boot", "lmtest",
  "ggplot2", "modeldata", "dplyr", "tidyr", "forcats", "reshape2"
)
left_out <- list(
  ISLR = c("Khan", "NCI60"),
  ISLR2 = c("Fund", "Khan", "NCI60"),
  carData = "MplsStops",
  boot = "cd4.nested",
  ggplot2 = c("faithfuld", "luv_colours", "seals"),
  dplyr = "storms",
  tidyr = c("who", "who2", "world_bank_pop")
)
only <- list(modeldata = c(
  "ames", "attrition", "biomass", "car_prices", "concrete", "credit_data", "crickets",
  "penguins", "Sacramento", "two_class_dat"
))
folder <- normalizePath("rlike/datasets/archives")

json_array <- function(items) paste0("[", paste(items, collapse = ","), "]")

# R's own reader of numbers is not correctly rounded, so jsonlite's checks the short spelling.
exact_text <- function(x) {
  stopifnot(!any(is.nan(x) | is.infinite(x)))
  text <- ifelse(is.na(x), "null", sprintf("%.15g", x))
  inexact <- which(jsonlite::fromJSON(json_array(text)) != x)
  replace(text, inexact, sprintf("%.17g", x[inexact]))
}

encode <- function(x) {
  if (is.language(x)) {
    code <- jsonlite::toJSON(deparse1(x), auto_unbox = TRUE)
    return(sprintf('{"type":"%s","data":%s}', class(x)[1], code))
  }
  attrs <- attributes(x)
  has_automatic_rows <- .row_names_info(x) < 0
  attributes(x) <- NULL
  data <- switch(typeof(x),
    "NULL" = "[]",
    list = json_array(vapply(x, encode, "")),
    character = jsonlite::toJSON(enc2utf8(x), na = "null"),
    logical = , integer = , double = json_array(exact_text(as.double(x))),
    stop("cannot export a ", typeof(x))
  )
  encoded <- vapply(attrs, encode, "")
  if (has_automatic_rows) {
    encoded[["row.names"]] <- sprintf('{"type":"rows","data":%d}', length(attrs$row.names))
  }
  pairs <- paste(sprintf('"%s":%s', names(attrs), encoded), collapse = ",")
  sprintf('{"type":"%s","data":%s,"attrs":{%s}}', typeof(x), data, pairs)
}

write_archive <- function(package, objects) {
  scratch <- tempfile()
  dir.create(scratch)
  files <- file.path(scratch, paste0(names(objects), ".json"))
  Map(function(x, file) writeLines(encode(x), file, useBytes = TRUE), objects, files)
  Sys.setFileTime(files, "2000-01-01")  # the same data then give the same bytes
  archive <- file.path(folder, paste0(package, ".zip"))
  stopifnot(system2("python", c("-m", "zipfile", "-c", shQuote(c(archive, files)))) == 0)
}

# data() lists an object as "name", or as "name (group)" when it is loaded under another name.
export <- function(package) {
  items <- data(package = package)$results[, "Item"]
  name <- sub(" .*", "", items)
  group <- sub(".*[(](.*)[)]", "\\1", items)
  kept <- name %in% (only[[package]] %||% setdiff(name, left_out[[package]]))
  loaded <- new.env()
  data(list = unique(group[kept]), package = package, envir = loaded)
  write_archive(package, mget(name[kept], loaded))
  groups <- split(name[kept], group[kept])
  groups <- groups[!mapply(identical, groups, names(groups))]
  list(sets = name[kept], groups = groups, left_out = name[!kept])
}

# R's own penguins are palmerpenguins' under shorter column names: see ?penguins.
export_palmerpenguins <- function() {
  penguins <- tibble::as_tibble(datasets::penguins)
  names(penguins)[3:6] <- c("bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g")
  write_archive("palmerpenguins", list(penguins = penguins))
  list(sets = "penguins", groups = setNames(list(), character()), left_out = "penguins_raw")
}

catalogue <- c(sapply(packages, export, simplify = FALSE), palmerpenguins = list(export_palmerpenguins()))
jsonlite::write_json(catalogue, file.path(folder, "catalogue.json"), pretty = TRUE)
