"""R's built-in constants."""

import math
import string
import sys

from rlike.base.dates.calendar import MONTHS
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.registry import define
from rlike.values.make import wrap

_CONSTANTS = {
    "T": True,
    "F": False,
    "pi": math.pi,
    "letters": list(string.ascii_lowercase),
    "LETTERS": list(string.ascii_uppercase),
    "month.name": MONTHS,
    "month.abb": [month[:3] for month in MONTHS],
    ".Machine": {
        "double.eps": sys.float_info.epsilon,
        "double.neg.eps": sys.float_info.epsilon / 2,
        "double.xmin": sys.float_info.min,
        "double.xmax": sys.float_info.max,
        "double.base": sys.float_info.radix,
        "double.digits": sys.float_info.mant_dig,
        "double.min.exp": sys.float_info.min_exp - 1,
        "double.max.exp": sys.float_info.max_exp,
        "integer.max": LARGEST_INTEGER,
    },
}

for _name, _value in _CONSTANTS.items():
    define(_name, wrap(_value))
