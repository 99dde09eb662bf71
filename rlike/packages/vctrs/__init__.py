"""The rules that tidyverse packages share for sizing, joining, ordering and naming columns."""
