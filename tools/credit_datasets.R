# Writes docs/dataset-credits.md from the packages' DESCRIPTION files and help pages.
# Run it from the project's root, after tools/export_datasets.R: Rscript tools/credit_datasets.R

catalogue <- jsonlite::read_json("rlike/datasets/archives/catalogue.json", simplifyVector = TRUE)
longest_citation <- 300

sections <- function(page, tag) page[vapply(page, attr, "", "Rd_tag") == tag]

plain_text <- function(section) {
  lines <- capture.output(tools::Rd2txt(section, fragment = TRUE, options = list(width = 1e4)))
  paragraphs <- strsplit(paste(lines, collapse = "\n"), "\n\\s*\n")[[1]]
  paragraphs <- trimws(gsub("\\s+", " ", gsub("_\b|[_*]", "", paragraphs)))
  paragraphs[nzchar(paragraphs)]
}

# The first paragraph of the page's source, or else of its references.
citation_of <- function(page) {
  found <- c(sections(page, "\\source"), sections(page, "\\references"))
  text <- unlist(lapply(found, plain_text))
  if (!length(text)) return("The help page gives none.")
  text <- if (grepl("(:|from|in|by)$", text[1]) && length(text) > 1) paste(text[1:2], collapse = " ") else text[1]
  if (nchar(text) > longest_citation) text <- paste0(substr(text, 1, longest_citation), "…")
  gsub("<(?!http)", "&lt;", gsub("|", "\\|", text, fixed = TRUE), perl = TRUE)
}

package_lines <- function(package) {
  origin <- if (package == "palmerpenguins") "datasets" else package
  about <- packageDescription(origin)
  pages <- tools::Rd_db(origin)
  aliases <- lapply(pages, function(page) unlist(sections(page, "\\alias")))
  sets <- catalogue[[package]]$sets
  page_of <- vapply(sets, function(set) Position(function(names) set %in% names, aliases), 0)
  rows <- vapply(unique(page_of), function(at) {
    names <- paste0("`", sets[page_of %in% at], "`", collapse = ", ")
    sprintf("| %s | %s |", names, citation_of(if (is.na(at)) list() else pages[[at]]))
  }, "")
  licence <- if (origin == "datasets") "GPL-2 or GPL-3, as part of R" else gsub("|", "or", about$License, fixed = TRUE)
  authors <- gsub("\\s+", " ", gsub("\\s*(\\[[^]]*\\]|\\([^)]*\\)|<[^>]*>)", "", about$Author))
  c(
    paste("##", package), "",
    sprintf("From %s %s, by %s. Licence: %s.", origin, about$Version, authors, licence), "",
    "| Set | Source |", "| --- | --- |", rows, ""
  )
}

writeLines(c(
  "# Credits for the data sets", "",
  "The data keep their own terms, and are not under rlike's MIT licence. Each package's licence is",
  "the one in its DESCRIPTION file. Each source is quoted from the set's help page in R, which has",
  "the full citation. `tools/credit_datasets.R` writes this page.", "",
  unlist(lapply(names(catalogue), package_lines))
), "docs/dataset-credits.md")
