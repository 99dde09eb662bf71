"""The names that tidyverse packages offer on each other's behalf, such as `dplyr::tibble`."""

from dataclasses import dataclass

from rlike.packages.tidyselect import SELECTION_HELPERS
from rlike.runtime.environment import Deferred
from rlike.runtime.lookup import package_member
from rlike.runtime.registry import define
from rlike.values.vector import Value

_TIBBLE = "tibble tribble as_tibble"
_EXTRACTORS = "extract_fit_engine extract_spec_parsnip"
_BORROWED = {
    "dplyr": {
        "magrittr": "%>%",
        "tibble": f"{_TIBBLE} glimpse add_row data_frame",
        "tidyselect": f"{SELECTION_HELPERS} where",
        "rlang": "sym syms quo quos expr enquo enquos ensym as_label quo_name",
    },
    "tidyr": {
        "magrittr": "%>%",
        "tibble": _TIBBLE,
        "tidyselect": SELECTION_HELPERS,
    },
    **{package: {"magrittr": "%>%"} for package in ("tibble", "purrr", "stringr", "forcats")},
    "ggplot2": {"dplyr": "vars", "rlang": "sym syms quo expr enquo ensym"},
    "grid": {"ggplot2": "unit arrow"},
    "ggfortify": {"ggplot2": "autoplot fortify"},
    "modelr": {"magrittr": "%>%"},
    "generics": {"broom": "tidy glance augment", "parsnip": "fit fit_xy"},
    "parsnip": {"magrittr": "%>%", "broom": "tidy glance augment"},
    "recipes": {"magrittr": "%>%", "broom": "tidy"},
    "workflows": {"parsnip": _EXTRACTORS + " fit"},
    "tune": {"parsnip": _EXTRACTORS, "workflows": "extract_fit_parsnip extract_recipe"},
    "pillar": {"tibble": "glimpse tbl_sum"},
}


@dataclass(frozen=True)
class _Borrowed(Deferred):
    package: str
    name: str

    def force(self) -> Value:
        return package_member(self.package, self.name)


for _borrower, _lenders in _BORROWED.items():
    for _lender, _names in _lenders.items():
        for _name in _names.split():
            define(_name, _Borrowed(_lender, _name), _borrower)
