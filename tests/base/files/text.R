#--- types-and-names
d <- read.table(text = "y x\nann 1.5 2 # first\n\n'bo b' NA 3"); d; sapply(d, class)
read.table(text = "y x\n1 2")
d <- read.csv(text = "a b,a b,1x,,if\n1,2.5,T,,x\n2,,F,,\n3,NA,NA,,NA"); d; sapply(d, class)
#--- quotes-and-spaces
read.csv(text = 'a,b\n"x, ""y""",1\n"two\nlines",2\n "sp" ,3\nmid "q, r" s,4')
read.csv(text = 'a,b\n x ,1\n" y ", 2', strip.white = TRUE)$a
#--- other-separators
read.csv2(text = 'a;b\n1,5;x\n2;y')
read.delim(text = 'a\tb\n1\t\n2\ty z')
#--- row-and-column-names
read.csv(text = ',a\nr1,1\nr2,2', row.names = 1)
read.csv(text = 'id,a\n7,1\n9,2', row.names = "id")
read.table(text = 'a b\n7 1 2\n7 3 4', row.names = NULL)
read.table(text = '1 2\n3 4', col.names = c("u", "v"))
read.table(text = 'junk\nmore junk here\na b\n1 2\n3 4\n5 6', skip = 2, header = TRUE, nrows = 2)
#--- column-classes
d <- read.csv(text = 'a,b,c,d\n01,2,x,3\n02,3,y,4', colClasses = c("character", "numeric", "factor", "NULL")); d; sapply(d, class)
d <- read.csv(text = 'a,b\n01,2\n02,3', colClasses = c(a = "factor")); levels(d$a)
d <- read.csv(text = 'a,b,c\nx,u,1\ny,v,?', as.is = 2, na.strings = "?"); sapply(d, class)
#--- odd-shapes
read.table(text = '1 2 3\n4 5\n6', fill = TRUE)
read.csv(text = 'a,b')
sapply(read.csv(text = 'a,b,c,d,e,f,g\n3000000000,1e3,0x1A,Inf,true,1 , 1\n1,2,2,NaN,false,2,2'), class)
read.table(text = '"a \\"b\\" c" O\'Neil\nx y')
read.table(text = "a b\n1 2\n\n3 4", header = TRUE, blank.lines.skip = FALSE)
read.table(text = "1 2\n3 4\n1 2\n3 4\n1 2\n3 4 junk", flush = TRUE)
read.csv(text = "a,b\nx,1,2\ny,3,4")
#--- files-that-r-reads-properly
read.csv(text = "name\nJohn Smith\nAnn Lee")
read.csv(text = "full name\nJohn Smith\nAnn Lee")
read.csv(text = "a,b\n1,\"1,200\"\n2,\"3,400\"")
read.csv(text = "a,b\n# note\n1,2 # x", comment.char = "#")
read.table(text = "a,b\n1,2", sep = ",", header = T)
read.csv(textConnection("a,b\n1,2"), head = FALSE)
f <- tempfile(); writeLines("\ufeffa,b\n1,2", f); names(read.csv(f))
#--- scan
scan(text = "1 2 3\n4 5"); scan(text = "a,b,,c", what = "", sep = ","); scan(text = "1,,3", sep = ",")
scan(text = "a 1 b 2\nc 3", what = list(n = "", x = 0))
scan(text = "h\n1 2\n3 4\n5 6", skip = 1, nlines = 2); scan(text = "1 2 3 4", n = 3); scan(text = "a b\nc", what = "", sep = "\n")
#--- connections
con <- textConnection(c("a", "b", "c")); readLines(con, 1); readLines(con); close(con)
#--- type-convert
type.convert(c("1", "2", NA), as.is = TRUE); type.convert(c("a", "b", ""), as.is = FALSE); type.convert(c("1,5", "-"), dec = ",", na.strings = "-", as.is = TRUE)
#--- write-table
d <- data.frame(x = c(1.5, NA, 1/3, 1e5, 123456.7), s = c('a"b', NA, "", "d", "e"), l = c(TRUE, NA, FALSE, TRUE, TRUE)); write.csv(d); write.table(d); write.csv2(d, row.names = FALSE, na = ""); write.table(d, quote = FALSE, sep = "\t", col.names = NA)
write.csv(1:2); write.csv(table(a = c(1, 1, 2))); write.csv(table(c(1, 1, 2), c(1, 2, 2))); write.table(data.frame(a = "x", b = "y"), quote = 2, col.names = c("A", "B"), row.names = "r")
write(c(1:7, pi), ""); write(c("a", "b"), "")
#--- paths
f <- tempfile(fileext = ".csv.gz"); write.csv(iris, f); head(read.csv(f), 2); file.exists(f); unlink(f); file.exists(f)
basename(c("a/b.csv", "a/", "")); dirname(c("a/b.csv", "a", "/")); file.path("a", c("b", "c"))
#--- field-counts-and-widths
count.fields(textConnection("a b\n1 2 3"))
read.fwf(textConnection(c("12 ab3", "45 cd")), c(2, -1, 2, 1), col.names = c("n", "s", "k"))
#--- folders
d <- tempfile(); dir.create(d); dir.exists(d); f <- file.path(d, c("b.csv", "A.txt", ".c"))
for (name in f) write("x", name); list.files(d); dir(d, "*.csv"); file.remove(f[1]); startsWith(d, tempdir())
old <- setwd(d); basename(getwd()) == basename(d); file.exists(normalizePath(path.expand("A.txt"))); setwd(old)
con <- file(f[1], "w"); write(1:2, con); write(3, con); close(con); con <- gzfile(f[1]); open(con); scan(con, nlines = 1); readLines(con); close(con)
#--- a-sparse-header-is-not-a-title
read.csv(text = ",,a\nx,u,1\ny,v,2"); read.csv(text = "a,,\nx,u,1\ny,v,2"); read.csv(text = ",a\nx,u\ny,v")
