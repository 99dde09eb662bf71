"""The options that shape printed text. R code sets them with `options()`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Settings:
    digits: int = 7
    width: int = 80
    scipen: int = 0
    max_print: int = 99_999
    show_signif_stars: bool = True
    useFancyQuotes: bool = False
    warn: int = 0

    def reset(self) -> None:
        vars(self).update(vars(Settings()))

    @contextmanager
    def changed(self, **changes: int | None) -> Iterator[None]:
        """Change settings for the length of a block. None leaves one as it is."""
        before = {name: getattr(self, name) for name, new in changes.items() if new is not None}
        vars(self).update({name: changes[name] for name in before})
        try:
            yield
        finally:
            vars(self).update(before)


settings = Settings()


def single_quoted(text: str) -> str:
    return f"‘{text}’" if settings.useFancyQuotes else f"'{text}'"


def double_quoted(text: str) -> str:
    return f"“{text}”" if settings.useFancyQuotes else f'"{text}"'
