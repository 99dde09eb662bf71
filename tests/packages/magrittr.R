#--- pipes
library(magrittr)
1:3 %>% sum
1:3 %>% rev() %>% {.*2}
4 %>% c(1,.)
4 %>% c(sqrt(.))
mtcars %$% cor(mpg,wt)
x <- 1:3
x %<>% rev %>% sqrt
x
1:2 %T>% print %>% sum
(. %>% sum %>% sqrt)(1:3)
mtcars %>% .$mpg %>% head(2)
2 %>% base::sqrt()
2 %>% (function(z) z+1)
1 %>% invisible

#--- the native pipe
1:3 |> sum()
mtcars |> head(x=_, 1)
quote(a |> f(b))
(\(x) x+1)(2)

#--- piped models
library(magrittr)
mtcars %>% lm(mpg~wt, data=.)
mtcars %$% lm(mpg~wt)
mtcars |> lm(mpg~wt, data=_)
mtcars %>% lm(mpg~wt, .) %>% summary %>% .$r.squared
