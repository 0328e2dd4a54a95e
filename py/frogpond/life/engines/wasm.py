"""Just enough of an assembler to write WebAssembly modules from Python.

Code is bytes, and an expression is the code that leaves its value on the stack.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

PAGE_BYTES = 1 << 16
I32, I64, V128 = b"\x7f", b"\x7e", b"\x7b"
VECTOR_BYTES = 16


class Window(Protocol):
    """A stretch of an instance's memory."""

    def assign(self, data: bytes, /) -> None: ...

    def to_bytes(self) -> bytes: ...


class Instance(Protocol):
    def function(self, name: str) -> Callable[..., int]: ...

    def window(self, start: int, length: int) -> Window: ...


Instantiate = Callable[[bytes], Instance]


def unsigned(n: int) -> bytes:
    return bytes([n]) if n < 128 else bytes([n & 127 | 128]) + unsigned(n >> 7)


def signed(n: int) -> bytes:
    return bytes([n & 127]) if -64 <= n < 64 else bytes([n & 127 | 128]) + signed(n >> 7)


def vector(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def words(numbers: Iterable[int]) -> bytes:
    return array("i", numbers).tobytes()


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


def _instructions(*opcodes: int) -> list[Callable[..., bytes]]:
    return [_instruction(bytes([opcode])) for opcode in opcodes]


add, subtract, multiply, remainder = _instructions(0x6A, 0x6B, 0x6C, 0x6F)
and_, or_, xor, shift_left, shift_right = _instructions(0x71, 0x72, 0x73, 0x74, 0x75)
is_zero, unequal, less = _instructions(0x45, 0x47, 0x48)
return_ = _instruction(b"\x0f")
add_64, and_64, or_64, shift_left_64, shift_right_64 = _instructions(0x7C, 0x83, 0x84, 0x86, 0x88)
trailing_zeros_64, count_ones_64, low_32, widened = _instructions(0x7A, 0x7B, 0xA7, 0xAD)
any_64 = _instruction(b"\x50\x45")
select = _instruction(b"\x1b")  # (if true, if false, condition)
copy = _instruction(b"\xfc\x0a\0\0")  # (to, from, length)
fill = _instruction(b"\xfc\x0b\0")  # (to, byte, length)
load_8, load_32, load_64 = map(_access, (b"\x2d", b"\x28", b"\x29"))
store_8, store_16, store_32, store_64 = map(_access, (b"\x3a", b"\x3b", b"\x36", b"\x37"))
top_bits = _instruction(_simd(0x64))  # Of a vector's sixteen bytes.
load_128, store_128 = _access(_simd(0x00)), _access(_simd(0x0B))
and_128, unless_128, or_128, xor_128 = (_instruction(_simd(op)) for op in range(0x4E, 0x52))
halves_left, halves_right = _instruction(_simd(0xCB)), _instruction(_simd(0xCD))
# Four lanes of 32 bits.
add_lanes, subtract_lanes, lanes_at_most = (_instruction(_simd(op)) for op in (0xAE, 0xB1, 0x3E))
# Two vectors of 32-bit lanes to one of 16, and two of those to one of bytes.
narrow_to_16, narrow_to_8 = _instruction(_simd(0x85)), _instruction(_simd(0x65))
add_bytes, equal_bytes = _instruction(_simd(0x6E)), _instruction(_simd(0x23))
select_bits = _instruction(_simd(0x52))  # (if set, if clear, mask)


def rearranged(vector: bytes, order: Iterable[int]) -> bytes:
    """Its bytes in that order, where any index outside it gives 0."""
    indices = bytes(index if 0 <= index < VECTOR_BYTES else VECTOR_BYTES for index in order)
    return vector + constant_128(0) + _simd(0x0D) + indices


def constant_lanes(n: int) -> bytes:
    return _simd(0x0C) + words([n] * 4)


def constant_64(n: int) -> bytes:
    return b"\x42" + signed(n)


def constant_128(byte: int) -> bytes:
    return _simd(0x0C) + bytes([byte]) * VECTOR_BYTES


def assign(local: bytes, value: bytes | int) -> bytes:
    return code(value) + b"\x21" + local[1:]


def increase(address: int, by: bytes | int) -> bytes:
    return store_32(address, 0, add(load_32(address, 0), by))


def when(condition: bytes, *body: bytes) -> bytes:
    return condition + b"\x04\x40" + b"".join(body) + b"\x0b"


def while_(condition: bytes, *body: bytes) -> bytes:
    return when(condition, b"\x03\x40", *body, condition, b"\x0d\0\x0b")


def count_up(local: bytes, start: bytes | int, stop: bytes | int, step: int, *body: bytes) -> bytes:
    """for local in range(start, stop, step): body"""
    return assign(local, start) + while_(less(local, stop), *body, assign(local, add(local, step)))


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

    def value(self, *arguments: bytes | int) -> bytes:
        return b"".join(map(code, arguments)) + b"\x10" + unsigned(self._index)

    def call(self, *arguments: bytes | int) -> bytes:
        """As a statement: the result is dropped."""
        return self.value(*arguments) + b"\x1a"

    def signature(self) -> bytes:
        return b"\x60" + vector([I32] * len(self.parameters)) + vector([I32])

    def definition(self) -> bytes:
        return sized(vector(self._locals) + self._body)


class WasmModule:
    def __init__(self, memory_bytes: int = 0) -> None:
        self._memory_bytes = memory_bytes
        self._functions: list[Function] = []
        self._presets: list[bytes] = []

    def reserve(self, length: int) -> int:
        """The address of so many more bytes of memory, all 0."""
        address = self._memory_bytes + -self._memory_bytes % VECTOR_BYTES
        self._memory_bytes = address + length
        return address

    def preset(self, address: int, data: bytes) -> None:
        self._presets.append(b"\0" + code(address) + b"\x0b" + sized(data))

    def holding(self, data: bytes) -> int:
        """The address of a copy of the data."""
        self.preset(address := self.reserve(len(data)), data)
        return address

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
            5: [b"\0" + unsigned((self._memory_bytes + VECTOR_BYTES) // PAGE_BYTES + 1)],
            7: [*exports, sized(b"memory") + b"\x02\0"],
            10: [function.definition() for function in functions],
            11: self._presets,
        }
        body = (bytes([kind]) + sized(vector(items)) for kind, items in sections.items())
        return b"\0asm\x01\0\0\0" + b"".join(body)
