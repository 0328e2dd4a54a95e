"""The manual's examples and the example notebook."""

import doctest

import nbformat
from nbclient import NotebookClient

from frogpond.site.places import PACKAGE, SOURCES


def test_the_manual_s_examples_run():
    results = doctest.testfile(
        str(SOURCES / "docs/reference/python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > results.failed == 0


def test_the_example_notebook_runs_and_draws(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE.parent))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(SOURCES / "docs/reference/example.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=60).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    drawn = [out.data["text/plain"] for out in outputs if "image/svg+xml" in out.get("data", ())]
    assert {text.split()[0] for text in drawn} == {"<Pond", "<Answer", "<Field", "<Life"}
