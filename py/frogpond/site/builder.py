"""Assembles the site: every file but the page and the notices has its hash in its path."""

import html
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path, PurePosixPath

from frogpond.site.notices import notices
from frogpond.site.places import PACKAGE, SOURCES
from frogpond.site.runtime import BuildError, digest, in_pyodide, node_modules

Files = dict[str, bytes]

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
NOTICES = "licences.txt"


def build(out: Path) -> None:
    _require_ours(out)
    files = site_files()
    for stale in [out / "assets", *out.glob("runtime-*")]:
        shutil.rmtree(stale, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def site_files() -> Files:
    frozen = _freeze()
    runtime = _runtime(frozen.pop("stdlib.zip"))
    folder = f"runtime-{digest(*runtime.values())}"
    files = {f"{folder}/{name}": data for name, data in runtime.items()}

    assets = {f"static/{file.name}": file.read_bytes() for file in (SOURCES / "static").iterdir()}
    assets |= frozen | {"py/main.py": (SOURCES / "py" / "main.py").read_bytes()}
    hashed = {name: _hashed(name, data) for name, data in assets.items()}
    files |= {hashed[name]: data for name, data in assets.items()}

    plugins = [f"!{name}" for name in UNUSED_PLUGINS]
    fetched = [f"{folder}/pyodide.asm.wasm", f"{folder}/python_stdlib.zip", hashed["app.zip"]]
    fetched += [f"{folder}/pyodide-lock.json", hashed["py/main.py"]]
    settings = {
        "py-config": {
            "interpreter": f"./{folder}/pyodide.mjs",
            "files": {f"./{hashed['app.zip']}": "./app.zip"},
            "plugins": plugins,
        },
        # PyScript loads each plugin unless both of its interpreters turn it off.
        "mpy-config": {"plugins": plugins},
        "boot-config": {
            "pyscript": f"./{folder}/core.js",
            "modules": [f"{folder}/{name}" for name in runtime if name.endswith(("js", ".mjs"))],
            "bundles": {name[:-4]: hashed[name] for name in frozen if name != "app.zip"},
            "downloads": {name: len(files[name]) for name in fetched},
        },
    }
    files["index.html"] = _page(hashed, settings).encode()
    files[NOTICES] = notices(node_modules()).encode()
    files[".nojekyll"] = b""
    return files


def _page(hashed: dict[str, str], settings: dict[str, object]) -> str:
    page = (SOURCES / "index.html").read_text("utf-8")
    page = re.sub(r" *<!-- include (page/[\w.-]+) -->\n", _included, page)
    page = re.sub(r'(?<=")(static|py)/[\w.-]+', lambda source: hashed[source[0]], page)
    for tag, value in settings.items():
        text = html.escape(json.dumps(value), quote=False)
        page = page.replace(f"</{tag}>", f"{text}</{tag}>")
    return page


def _included(comment: re.Match[str]) -> str:
    return (SOURCES / comment[1]).read_text("utf-8")


def _hashed(name: str, data: bytes) -> str:
    path = PurePosixPath(name)
    return f"assets/{path.stem}-{digest(data)}{path.suffix}"


def _runtime(stdlib: bytes) -> Files:
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    chosen = [pyodide / name for name in PYODIDE_FILES]
    chosen += [file for pattern in PYSCRIPT_FILES for file in sorted(pyscript.glob(pattern))]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {file.name: file.read_bytes() for file in chosen}
    return files | {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": stdlib}


def _freeze() -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        mounts = {
            "/package": PACKAGE,
            "/pyscript": node_modules() / "@pyscript/core/src/stdlib/pyscript",
            "/out": Path(scratch),
        }
        # Bytecode is smaller without column numbers, and repeatable with a fixed seed.
        env = {"PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
        if subprocess.run(in_pyodide("/package/site/freeze.py", mounts, env=env)).returncode:
            raise BuildError("Pyodide could not compile the app: see the error above.")
        return {file.name: file.read_bytes() for file in sorted(Path(scratch).iterdir())}


def _require_ours(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file. The site needs a folder.")
    in_use = out.is_dir() and any(not file.name.startswith(".") for file in out.iterdir())
    if in_use and not ((out / NOTICES).is_file() and any(out.glob("runtime-*"))):
        raise BuildError(f"{out} holds other files. Choose an empty folder, or an earlier build.")
