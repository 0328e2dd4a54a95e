"""Just enough of an assembler to write WebAssembly modules from Python.

Code is bytes, and an expression is the code that leaves its value on the stack.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

PAGE_BYTES = 1 << 16
I32, V128 = b"\x7f", b"\x7b"
VECTOR_BYTES = 16


class Window(Protocol):
    """A stretch of an instance's memory."""

    def assign(self, data: bytes, /) -> None: ...

    def to_bytes(self) -> bytes: ...


class Instance(Protocol):
    def function(self, name: str) -> Callable[..., int]: ...

    def window(self, start: int, length: int) -> Window: ...


def unsigned(n: int) -> bytes:
    return bytes([n]) if n < 128 else bytes([n & 127 | 128]) + unsigned(n >> 7)


def signed(n: int) -> bytes:
    return bytes([n & 127]) if -64 <= n < 64 else bytes([n & 127 | 128]) + signed(n >> 7)


def vector(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def code(operand: bytes | int) -> bytes:
    return b"\x41" + signed(operand) if isinstance(operand, int) else operand


def _instruction(opcode: bytes) -> Callable[..., bytes]:
    return lambda *operands: b"".join(map(code, operands)) + opcode


def _access(opcode: bytes) -> Callable[..., bytes]:
    """A load from (address + offset), or a store of a value there."""

    def access(address: bytes | int, offset: int, *value: bytes | int) -> bytes:
        return b"".join(map(code, (address, *value))) + opcode + b"\0" + unsigned(offset)

    return access


def _simd(opcode: int) -> bytes:
    return b"\xfd" + unsigned(opcode)


add, subtract, multiply = (_instruction(bytes([op])) for op in (0x6A, 0x6B, 0x6C))
and_, or_, xor, shift_left = (_instruction(bytes([op])) for op in (0x71, 0x72, 0x73, 0x74))
less, count_ones = (_instruction(bytes([op])) for op in (0x48, 0x69))
select = _instruction(b"\x1b")  # (if true, if false, condition)
copy = _instruction(b"\xfc\x0a\0\0")  # (to, from, length)
load_8, load_32, load_64 = map(_access, (b"\x2d", b"\x28", b"\x29"))
store_8, store_64 = map(_access, (b"\x3a", b"\x37"))
load_128, store_128 = _access(_simd(0x00)), _access(_simd(0x0B))
and_128, unless_128, or_128, xor_128 = (_instruction(_simd(op)) for op in range(0x4E, 0x52))
lanes_left, lanes_right = _instruction(_simd(0xCB)), _instruction(_simd(0xCD))  # Two of 64 bits.


def constant_128(byte: int) -> bytes:
    return _simd(0x0C) + bytes([byte]) * VECTOR_BYTES


def assign(local: bytes, value: bytes | int) -> bytes:
    return code(value) + b"\x21" + local[1:]


def when(condition: bytes, *body: bytes) -> bytes:
    return condition + b"\x04\x40" + b"".join(body) + b"\x0b"


def count_up(local: bytes, start: bytes | int, stop: bytes | int, step: int, *body: bytes) -> bytes:
    """for local in range(start, stop, step): body"""
    more = less(local, stop)
    again = assign(local, add(local, step)) + more + b"\x0d\0"
    return assign(local, start) + when(more, b"\x03\x40", *body, again, b"\x0b")


class Function:
    """Takes 32-bit integers, and returns one."""

    def __init__(self, name: str, index: int, parameters: int) -> None:
        self.name, self._index = name, index
        self.parameters = [b"\x20" + unsigned(i) for i in range(parameters)]
        self._locals: list[bytes] = []
        self._body = b""

    def local(self, kind: bytes = I32) -> bytes:
        self._locals.append(b"\x01" + kind)
        return b"\x20" + unsigned(len(self.parameters) + len(self._locals) - 1)

    def define(self, *body: bytes, result: bytes | int = 0) -> None:
        self._body = b"".join(body) + code(result) + b"\x0b"

    def call(self, *arguments: bytes | int) -> bytes:
        """As a statement: the result is dropped."""
        return b"".join(map(code, arguments)) + b"\x10" + unsigned(self._index) + b"\x1a"

    def signature(self) -> bytes:
        return b"\x60" + vector([I32] * len(self.parameters)) + vector([I32])

    def definition(self) -> bytes:
        return sized(vector(self._locals) + self._body)


class Module:
    def __init__(self, memory_bytes: int) -> None:
        self._pages = memory_bytes // PAGE_BYTES + 1
        self._functions: list[Function] = []

    def function(self, name: str, parameters: int) -> Function:
        self._functions.append(Function(name, len(self._functions), parameters))
        return self._functions[-1]

    def assemble(self) -> bytes:
        """Every function is exported, and the memory too."""
        functions = self._functions
        exports = [sized(f.name.encode()) + b"\0" + unsigned(i) for i, f in enumerate(functions)]
        sections = {
            1: [function.signature() for function in functions],
            3: [unsigned(i) for i in range(len(functions))],
            5: [b"\0" + unsigned(self._pages)],
            7: [*exports, sized(b"memory") + b"\x02\0"],
            10: [function.definition() for function in functions],
        }
        body = (bytes([kind]) + sized(vector(items)) for kind, items in sections.items())
        return b"\0asm\x01\0\0\0" + b"".join(body)
