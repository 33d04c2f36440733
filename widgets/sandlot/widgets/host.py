"""The widget that shows any session."""

from functools import cache
from importlib.resources import files
from typing import Any, Generic, TypeVar

import anywidget
import traitlets

from sandlot.scene.wire import Json
from sandlot.session import Session

S = TypeVar("S", bound=Session)


@cache
def _bundle() -> str:
    return files(__package__).joinpath("frontend.js").read_text(encoding="utf-8")


class SessionWidget(anywidget.AnyWidget, Generic[S]):
    _esm = _bundle()
    # Output only: the browser could overwrite it, so Python never reads it.
    _frame = traitlets.Any().tag(sync=True)

    def __init__(self, session: S, layout: Any = None) -> None:
        self.session = session
        # The first frame travels with the widget itself, and is drawn without a round trip.
        first: list[Json] = []
        session.connect(first.append)
        super().__init__(_frame=first[0], **({} if layout is None else {"layout": layout}))
        session.redirect(self._show)
        self.on_msg(self._receive)

    def _show(self, frame: Json) -> None:
        self._frame = frame

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self.session.receive(message)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live widget, and a picture for wherever no kernel runs."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = repr(self)
        data["text/html"] = self.session.picture()._repr_html_()
        return data, metadata
