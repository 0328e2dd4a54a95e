"""What PyScript runs. The package arrives compiled, in app.zip."""

import os
import sys

sys.path.insert(0, os.path.abspath("app.zip"))  # noqa: PTH100

from frogpond.web.page import Page

page = Page()
