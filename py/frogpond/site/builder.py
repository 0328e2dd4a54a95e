"""Assembles the site: the page with its first board, the files that it loads, and their licences.

All but a few files at the top have their hash in their path.
"""

import base64
import hashlib
import html
import json
import re
from pathlib import Path, PurePosixPath

from frogpond.drawing.colours import style_sheet
from frogpond.drawing.shapes import Screen
from frogpond.drawing.svg import svg
from frogpond.frog.pictures.pond import pond_picture
from frogpond.frog.pictures.scene import Scene
from frogpond.site.bytecode import bytecode_zips
from frogpond.site.catalogues import Catalogue, catalogues
from frogpond.site.code_assets import STDLIB, code_assets
from frogpond.site.patches import INTERPRETER, PATCHES, pyscript_settings, runtime_files
from frogpond.site.places import CARRIED, LOCALES, PACKAGE, SOURCES
from frogpond.site.runtime import digest, node_modules
from frogpond.ui.pond.links import FIRST_POND

Files = dict[str, bytes]

APP, NOTICES = "app.zst", "licences.txt"
# Browsers know a service worker and an installed app by these addresses, so they cannot change.
WORKER, MANIFEST = "sw.js", "manifest.webmanifest"
# These are kept for use offline only once the Code tab has asked for them.
ON_DEMAND = "assets/on-demand-"
# Only chat apps ask for it.
PREVIEW = "static/preview.png"

TYPICAL_PIXELS_WIDE = 560

# npm installs these for Node or for type checking; none of their code reaches the site.
NOT_IN_THE_SITE = ("ws", "@types/emscripten")
PYODIDE_NOTICE = """\
Pyodide is used under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, at the version above, is at https://github.com/pyodide/pyodide

It contains CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
PSF License Version 2. That licence, with the notices for the libraries that CPython incorporates,
is at https://docs.python.org/3/license.html
Changes made here: the standard library is cut down to the modules in use and compiled to bytecode,
and Pyodide's list of packages is emptied. The worker for visitors' code has the whole library.

It is built with Emscripten, Copyright (c) the Emscripten authors, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def site_files(url: str = "", sources: Path = SOURCES, locales: Path = LOCALES) -> Files:
    """`url` is where the site will live, if known: chat apps want the preview's whole address."""
    static = {
        f"static/{file.name}": _with_includes(file) for file in sorted(sources.glob("static/*.*"))
    }
    static["static/theme.css"] += style_sheet().encode()
    static["static/tabs.css"] = joined("tabs/**/*.css").encode()
    worker, manifest = (static.pop(f"static/{name}").decode() for name in (WORKER, MANIFEST))
    zips = bytecode_zips()
    code_files = code_assets(zips, static.pop("static/worker.js"))
    recovery = static.pop("static/recover.js")
    scripts = {name: (sources / name).read_bytes() for name in ("py/main.py", "py/warm_up.py")}
    scripts["snapshot.js"] = (PATCHES / "snapshot.js").read_bytes()
    del zips["app.zip"]  # It travels as APP.
    assets = static | zips | scripts
    languages = catalogues(locales)
    for code, catalogue in languages.items():
        assets[f"words-{code}.json"] = json.dumps(catalogue, ensure_ascii=False).encode()
    hashed = {name: _hashed(name, data) for name, data in assets.items()}
    runtime = runtime_files()
    folder = f"runtime-{digest(*runtime.values())}"
    files = {hashed[name]: data for name, data in assets.items()}
    files |= {f"{folder}/{name}": data for name, data in runtime.items()}
    code_folder = f"{ON_DEMAND}{digest(*code_files.values())}"
    on_demand = {f"{code_folder}/{name}": data for name, data in code_files.items()}
    files |= on_demand
    files[MANIFEST] = _linked(manifest, hashed).encode()
    files[NOTICES] = _notices().encode()

    whole_preview = {PREVIEW: f"{url.rstrip('/')}/{hashed[PREVIEW]}"} if url else {}
    page = _with_script(_linked(_page(sources), hashed | whole_preview), recovery)
    version = digest(page.encode(), worker.encode(), *files.values())
    page = page.replace("<html ", f'<html data-version="{version}" ', 1)
    spoken = {code: _language(code, words, files, hashed) for code, words in languages.items()}
    for tag, settings in _settings(files, hashed, folder, version, spoken).items():
        page = page.replace(
            f"</{tag}>", f"{html.escape(json.dumps(settings), quote=False)}</{tag}>"
        )
    kept = [name for name in files if name != hashed[PREVIEW] and name not in on_demand]
    offline = {"version": version, "files": kept, "onDemand": list(on_demand)}
    worker = worker.replace("BUILD", json.dumps(offline), 1)
    return files | {"index.html": page.encode(), WORKER: worker.encode(), ".nojekyll": b""}


def _settings(
    files: Files, hashed: dict[str, str], folder: str, version: str, languages: dict[str, object]
) -> dict[str, object]:
    fetched = [f"{folder}/pyodide.asm.wasm", f"{folder}/pyodide-lock.json"]
    asked = {name: name for name in (*fetched, hashed[APP], hashed["py/main.py"])}
    # The library changes with the app's imports, so it lives apart from the runtime.
    asked[f"{folder}/{STDLIB}"] = hashed[STDLIB]
    late = [name for name in hashed if name.endswith(".zip") and name != STDLIB]
    copied = {f"./{hashed[APP]}": f"./{APP}", "./words.json": "./words.json"}
    return pyscript_settings(f"./{folder}/{INTERPRETER}", copied) | {
        "boot-config": {
            "version": version,
            "pyscript": f"./{folder}/core.js",
            "modules": [name for name in files if re.fullmatch(rf"{folder}/.*js", name)],
            "downloads": [[name, real, len(files[real])] for name, real in asked.items()],
            "bundles": {name.removesuffix(".zip"): hashed[name] for name in late},
            "sandbox": {
                "runtime": folder,
                "files": [name for name in files if name.startswith(ON_DEMAND)],
            },
            "languages": languages,
            "warmUp": {
                "worker": hashed["snapshot.js"],
                "pyodide": f"{folder}/pyodide.mjs",
                "stdlib": hashed[STDLIB],
                "files": {APP: hashed[APP], "warm_up.py": hashed["py/warm_up.py"]},
            },
        },
    }


def _language(code: str, catalogue: Catalogue, files: Files, hashed: dict[str, str]) -> object:
    """Where its catalogue is, and the words that the boot script needs even if that never comes."""
    file, script = hashed[f"words-{code}.json"], files[hashed["static/boot.js"]].decode()
    words = {text: other for text, other in catalogue.items() if f'say("{text}"' in script}
    return {"file": file, "bytes": len(files[file]), "words": words}


def _page(sources: Path) -> str:
    page = (sources / "index.html").read_text("utf-8")
    page = re.sub(r" *<!-- include (\S+) -->\n", lambda comment: joined(comment[1]), page)
    for placeholder, markup in _first_board().items():
        page = page.replace(placeholder, markup)
    return page


def _first_board() -> dict[str, str]:
    """The board that shows until Python starts, as markup for each of the page's placeholders."""
    side = range(1, FIRST_POND.board.rows + 1)
    scene = Scene(FIRST_POND, FIRST_POND.legal_jumps(), counting=True)
    picture = pond_picture(scene, Screen(0, True, {}))
    legal = dict.fromkeys(map(FIRST_POND.board.place, scene.legal), " data-legal")
    cell = '<div role="gridcell" data-cell="{},{}"{}></div>'.format
    rows = ["".join(cell(r, c, legal.get((r, c), "")) for c in side) for r in side]
    return {
        "<!-- poster -->": svg(picture, "var(--{})".format, TYPICAL_PIXELS_WIDE),
        "<!-- cells -->": "".join(f'<div role="row">{cells}</div>' for cells in rows),
    }


def _with_script(page: str, script: bytes) -> str:
    """The page's policy lets this one inline script run, by its hash."""
    text = script.decode().replace("\r", "")  # A browser drops these before it hashes.
    allowed = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    page = page.replace("script-src ", f"script-src 'sha256-{allowed}' ", 1)
    return page.replace("</title>", f"</title>\n  <script>{text}</script>", 1)


def joined(pattern: str) -> str:
    """The package's files that match, so that a tab's markup and styles need no listing."""
    files = sorted(PACKAGE.glob(pattern), key=lambda file: file.parts)
    return "".join(file.read_text("utf-8") for file in files if CARRIED not in file.parents)


def _with_includes(file: Path) -> bytes:
    def included(line: re.Match[bytes]) -> bytes:
        name = line[1].decode()
        return ((PATCHES if name.startswith("patches/") else file).parent / name).read_bytes()

    return re.sub(rb"(?m)^ *// include (\S+)\n", included, file.read_bytes())


def _linked(text: str, hashed: dict[str, str]) -> str:
    return re.sub(r'(?<=")(static|py)/[\w.-]+', lambda name: html.escape(hashed[name[0]]), text)


def _hashed(name: str, data: bytes) -> str:
    if name == STDLIB:
        return f"assets/stdlib-{digest(data)}/{STDLIB}"
    path = PurePosixPath(name)
    return f"assets/{path.stem}-{digest(data)}{path.suffix}"


def _notices() -> str:
    sections = [("Frog Pond", (SOURCES / "LICENSE").read_text("utf-8"))]
    locked = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    for folder, package in locked.items():
        name = folder.rpartition("node_modules/")[2]
        if folder and name not in NOT_IN_THE_SITE:
            title = f"{name} {package['version']} ({package['license']})"
            text = PYODIDE_NOTICE if name == "pyodide" else _licence(node_modules().parent / folder)
            sections.append((title, text))
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections)


def _licence(folder: Path) -> str:
    for file in folder.glob("LICENSE*"):
        return file.read_text("utf-8")
    package = json.loads((folder / "package.json").read_bytes())
    return f"By {package['author']}, under https://spdx.org/licenses/{package['license']}.html\n"
