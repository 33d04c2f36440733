"""Translation, with the language chosen per widget and not per process.

Translate a whole sentence, then fill it in: `_("{name} draws.").format(name=name)`.
"""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

LOCALES = Path(__file__).with_name("locales")
_current = ContextVar("language", default="en")


def languages() -> list[str]:
    """English, and every language that has a catalogue."""
    return ["en", *sorted(path.parts[-3] for path in LOCALES.glob("*/LC_MESSAGES/sandlot.mo"))]


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    if lang not in languages():
        raise ValueError(f"There is no language {lang!r}. Choose from: {', '.join(languages())}.")
    return gettext.translation("sandlot", LOCALES, [lang], fallback=lang == "en")


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Translate into `lang` inside the block."""
    _catalogue(str(lang))
    token = _current.set(lang)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str) -> str:
    return _catalogue(_current.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_current.get()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_current.get()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogue; pass it to `_` where it is used."""
    return message


def cache_per_language(function: Callable[P, T]) -> Callable[P, T]:
    """A bounded cache for a function whose result holds translated words."""

    @lru_cache(maxsize=1024)
    def cached(lang: str, /, *args: Any, **kwargs: Any) -> T:
        call: Callable[..., T] = function
        return call(*args, **kwargs)

    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        lookup: Callable[..., T] = cached
        return lookup(_current.get(), *args, **kwargs)

    return wrapper
