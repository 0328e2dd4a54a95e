"""The page's `sitecustomize`, which Python runs before Pyodide's own imports.

To name a module's file, zipimport unpacks and loads the whole module, and then does it all again to
run it. Every module in the page is bytecode, so the name is known without that.
"""

from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
