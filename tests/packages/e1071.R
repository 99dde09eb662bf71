#--- skewness and kurtosis
library(e1071)
for (type in 1:3) print(c(skewness(rivers, type = type), kurtosis(rivers, type = type)))
skewness(airquality$Ozone); skewness(airquality$Ozone, na.rm = TRUE); kurtosis(airquality$Ozone); sapply(trees, kurtosis)
