"""A small window with a heading, some text and buttons: Windows' own task dialog."""

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from ctypes import POINTER, byref, c_int, c_size_t, c_ssize_t, c_uint, c_void_p, c_wchar_p, sizeof
from dataclasses import dataclass, field
from typing import Any, NamedTuple

_windows: Any = ctypes  # the names that it has only there

# From commctrl.h and winuser.h.
_CLOSABLE, _BIG_BUTTONS, _BUSY, _MINIMISABLE = 0x8, 0x10, 0x400, 0x8000
_CREATED, _CLICKED = 0, 2
_CLOSE, _END_SESSION, _ANIMATE = 0x10, 0x16, 0x46B
_OUR_ICON, _WARNING_ICON = 1, 0xFFFF
_FIRST_BUTTON = 100


class NoScreenError(Exception):
    pass


class Button(NamedTuple):
    label: str
    action: Callable[[], None] | None = None
    """Without one, the button closes the window."""


@dataclass
class Window:
    heading: str
    text: str
    buttons: list[Button]
    details: str = ""
    is_busy: bool = False
    is_warning: bool = False
    on_shutdown: Callable[[], None] = lambda: None
    """Windows ends the process as soon as this returns."""
    _handle: int | None = None
    _settled: threading.Event = field(default_factory=threading.Event)

    def show(self) -> Button | None:
        """Waits for the button that closes it."""
        window_and_message = (c_void_p, c_uint, c_size_t, c_ssize_t, c_size_t)
        self._hook = _windows.WINFUNCTYPE(c_ssize_t, *window_and_message, c_size_t)(self._message)
        callback = _windows.WINFUNCTYPE(c_int, *window_and_message)(self._notification)
        labels = [_Label(n, each.label) for n, each in enumerate(self.buttons, _FIRST_BUTTON)]
        program = c_void_p()
        _windows.windll.kernel32.GetModuleHandleExW(0, None, byref(program))
        config = _Config(
            size=sizeof(_Config),
            instance=program,
            flags=_CLOSABLE | _MINIMISABLE | (_BUSY if self.is_busy else _BIG_BUTTONS),
            title="Arbitro",
            icon=_WARNING_ICON if self.is_warning else _OUR_ICON,
            heading=self.heading,
            text=self.text,
            button_count=len(labels),
            buttons=(_Label * len(labels))(*labels),
            details=self.details or None,
            callback=ctypes.cast(callback, c_void_p),
            width=280,
        )
        pressed = c_int()
        try:
            _windows.windll.comctl32.TaskDialogIndirect(byref(config), byref(pressed), None, None)
        finally:
            self._settled.set()
        if self._handle is None:
            raise NoScreenError
        self._handle = None
        return self._button(pressed.value)

    def show_beside(self, on_close: Callable[[], None]) -> None:
        """Returns once it is on the screen. With no screen, the program goes on without it."""

        def show() -> None:
            with suppress(NoScreenError):
                self.show()
                on_close()

        threading.Thread(target=show, name="window", daemon=True).start()
        self._settled.wait()

    def close(self) -> None:
        if self._handle:
            self._post(_CLOSE)

    def _button(self, number: int) -> Button | None:
        return self.buttons[number - _FIRST_BUTTON] if number >= _FIRST_BUTTON else None

    def _post(self, message: int, value: int = 0) -> None:
        _windows.windll.user32.PostMessageW(c_void_p(self._handle), message, value, 0)

    def _notification(self, handle: int, what: int, number: int, *_: int) -> bool:
        """True keeps the window open."""
        if what == _CREATED:
            self._handle = handle
            _windows.windll.comctl32.SetWindowSubclass(c_void_p(handle), self._hook, 0, 0)
            if self.is_busy:
                self._post(_ANIMATE, True)
            self._settled.set()
        elif what == _CLICKED and (button := self._button(number)) and button.action:
            threading.Thread(target=button.action, daemon=True).start()
            return True
        return False

    def _message(self, handle: int, message: int, first: int, second: int, *_: int) -> int:
        if message == _END_SESSION and first:
            self.on_shutdown()
        usual = _windows.windll.comctl32.DefSubclassProc
        usual.restype = c_ssize_t
        return int(usual(c_void_p(handle), message, c_size_t(first), c_ssize_t(second)))


class _Label(ctypes.Structure):
    """TASKDIALOG_BUTTON."""

    _pack_, _layout_ = 1, "ms"
    _fields_ = (("number", c_int), ("text", c_wchar_p))


class _Config(ctypes.Structure):
    """TASKDIALOGCONFIG."""

    _pack_, _layout_ = 1, "ms"
    _fields_ = (
        ("size", c_uint),
        ("parent", c_void_p),
        ("instance", c_void_p),
        ("flags", c_int),
        ("common_buttons", c_int),
        ("title", c_wchar_p),
        ("icon", c_void_p),
        ("heading", c_wchar_p),
        ("text", c_wchar_p),
        ("button_count", c_uint),
        ("buttons", POINTER(_Label)),
        ("default_button", c_int),
        ("radio_count", c_uint),
        ("radios", c_void_p),
        ("default_radio", c_int),
        ("tick_box", c_wchar_p),
        ("details", c_wchar_p),
        ("hide_details", c_wchar_p),
        ("show_details", c_wchar_p),
        ("footer_icon", c_void_p),
        ("footer", c_wchar_p),
        ("callback", c_void_p),
        ("callback_data", c_void_p),
        ("width", c_uint),
    )
