"""What PyScript runs. The package arrives compiled, as a zip inside app.zst."""

import gc
import random
import sys
from pathlib import Path

from compression import zstd  # type: ignore[import-not-found, unused-ignore]

warm_up = sys.modules.get("warm_up")  # There on a return visit, with the app unpacked.
Path("app.zip").write_bytes(
    warm_up.APP if warm_up else zstd.decompress(Path("app.zst").read_bytes())
)
sys.path.insert(0, str(Path("app.zip").absolute()))
# Nearly all that start-up makes lives for good, so collecting it, now or later, is wasted time.
gc.disable()
random.seed()  # A snapshot (see warm_up.py) would give every visit the same luck.

from frogpond.web.page import Page  # noqa: E402

page = Page()
gc.freeze()
gc.enable()
