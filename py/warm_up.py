"""What a return visit finds already done: this runs before Python's memory is snapshotted.

There is no page here, so nothing may import `js`, and all that it leaves must be the same for
every visit in one language.
"""

import gc
import importlib
import json
import sys
from pathlib import Path

from compression import zstd  # type: ignore[import-not-found, unused-ignore]

# A snapshot holds no files, so main.py writes this one again.
APP = zstd.decompress(Path("app.zst").read_bytes())
Path("app.zip").write_bytes(APP)
sys.path.insert(0, str(Path("app.zip").absolute()))
gc.disable()

from frogpond import shell, words  # noqa: E402

words.translate_with(json.loads(Path("words.json").read_bytes()))
for mode in ("play", "learn"):
    importlib.import_module(f"frogpond.tabs.{shell.MODES[mode]}.view")
# PyScript's own Python half imports these.
for name in ("asyncio", "base64", "html", "inspect", "pyodide.ffi.wrappers", "warnings"):
    importlib.import_module(name)
gc.freeze()
