"""All that leans on the insides of Pyodide and PyScript. README.md says what an upgrade checks."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from frogpond.site.runtime import node_modules

PATCHES = Path(__file__).parent
# A test fails when package-lock.json has others. Go through README.md before changing these.
CHECKED_VERSIONS = {"pyodide": "314.0.8", "@pyscript/core": "0.7.31"}

INTERPRETER = "interpreter.js"
PYSCRIPT_PYTHON = "@pyscript/core/src/stdlib/pyscript"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# Each script's one export that the worker needs, and how that script ends.
PYODIDE_SCRIPTS = {
    "loadPyodide": ("pyodide.mjs", r"export\{(\w+) as loadPyodide.*\};"),
    "createPyodideModule": ("pyodide.asm.mjs", r"export default (\w+);"),
}
NAME = r"[\w$]+"
C_EXPORT = re.compile(rf'(?<=;)({NAME})=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')


def runtime_files() -> dict[str, bytes]:
    """The few of their files that the page loads, and ours that goes between the two."""
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    chosen = [pyodide / name for name in PYODIDE_FILES]
    chosen += [file for pattern in PYSCRIPT_FILES for file in sorted(pyscript.glob(pattern))]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {file.name: file.read_bytes() for file in chosen}
    parts = (INTERPRETER, "linking.js")
    files[INTERPRETER] = b"\n".join((PATCHES / name).read_bytes() for name in parts)
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def pyscript_settings(interpreter: str, files: dict[str, str]) -> dict[str, object]:
    """By the tag that holds them."""
    plugins = [f"!{name}" for name in UNUSED_PLUGINS]
    return {
        "py-config": {"interpreter": interpreter, "files": files, "plugins": plugins},
        # PyScript loads each plugin unless both of its interpreters turn it off.
        "mpy-config": {"plugins": plugins},
    }


def behind_pyodide(worker: str) -> str:
    """One script, for a worker that can import nothing."""
    script = _without_unused_exports("\n".join([*_pyodide_as_constants(), worker]))
    used = {*re.findall(r'wasmExports(?:\["|\.)(\w+)', script), "__main_argc_argv"}
    return f"const USED_EXPORTS = {json.dumps(sorted(used))};\n{script}"


def _pyodide_as_constants() -> Iterator[str]:
    for name, (file, export) in PYODIDE_SCRIPTS.items():
        script = (node_modules() / "pyodide" / file).read_text("utf-8")
        body = re.sub(export, r"return \1;", script.partition("//# sourceMappingURL")[0])
        yield f"const {name} = await (async () => {{{body}}})();"


def _without_unused_exports(script: str) -> str:
    """A third of it names C functions that no JavaScript calls, and each worker parses it anew."""
    uses = Counter(re.findall(NAME, script))
    # Such a name is declared, and then stands twice in its assignment.
    unused = {name for name in C_EXPORT.findall(script) if uses[name] == 3}
    script = C_EXPORT.sub(lambda found: "" if found[1] in unused else found[0], script)
    return re.sub(rf",({NAME})", lambda found: "" if found[1] in unused else found[0], script)
