"""Gives the modules that Python assembles to the browser's WebAssembly."""

from collections.abc import Callable
from typing import Any

from js import Uint8Array, WebAssembly
from pyodide.ffi import JsException, to_js

from frogpond.life.engines import wasm


class BrowserInstance:
    def __init__(self, exports: Any) -> None:
        self._exports = exports

    def function(self, name: str) -> Callable[..., int]:
        function: Callable[..., int] = getattr(self._exports, name)
        return function

    def window(self, start: int, length: int) -> wasm.Window:
        window: wasm.Window = Uint8Array.new(self._exports.memory.buffer, start, length)
        return window


def instantiate(code: bytes) -> BrowserInstance:
    return BrowserInstance(WebAssembly.Instance.new(WebAssembly.Module.new(to_js(code))).exports)


def has_simd() -> bool:
    probe = wasm.WasmModule(0)
    function = probe.function("probe", 0)
    function.define(wasm.store_128(0, 0, wasm.constant_128(0)))
    try:
        return bool(WebAssembly.validate(to_js(probe.assemble())))
    except JsException:
        return False
