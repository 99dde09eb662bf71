"""Cynthia Brewer's palettes, which come with plotnine."""

from rlike.conditions import ArgumentError, import_extra, warning
from rlike.runtime.registry import builtin

# For each kind of palette and greatest number of colours, the palettes' names.
_PALETTES = {
    ("qual", 8): "Accent Dark2 Pastel2 Set2",
    ("qual", 9): "Pastel1 Set1",
    ("qual", 12): "Paired Set3",
    ("div", 11): "BrBG PiYG PRGn PuOr RdBu RdGy RdYlBu RdYlGn Spectral",
    ("seq", 9): "Blues BuGn BuPu GnBu Greens Greys Oranges OrRd PuBu PuBuGn PuRd Purples RdPu Reds "
    "YlGn YlGnBu YlOrBr YlOrRd",
}


@builtin("brewer.pal", package="RColorBrewer")
def brewer_pal(n: int, name: str) -> list[str]:
    found = [key for key, names in _PALETTES.items() if name in names.split()]
    if not found:
        raise ArgumentError(f"{name} is not a valid palette name for brewer.pal")
    kind, most = found[0]
    if (count := min(max(n, 3), most)) != n:
        warning(f"the palette {name} has 3 to {most} colours; giving {count}")
    colors = import_extra("mizani.palettes", "ggplot").brewer_pal(kind, name)(count)
    return [color.upper() for color in colors]
