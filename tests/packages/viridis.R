#--- palettes
library(viridisLite)
viridis(4); viridis(1); viridis(0); viridis(2, option = "C"); magma(5, end = 0.8); plasma(4)
inferno(3, alpha = 0.5, begin = 0.2, direction = -1); turbo(4); inferno(256)[c(1, 77, 256)]
