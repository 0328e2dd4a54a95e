"""Thirty right answers to the assignment, each written anew, and disguised copies of some."""

from pathlib import Path

FOLDER = Path(__file__).parent / "data" / "class-of-thirty"
# Each style's source.
HONEST = {
    path.name.removesuffix(".py.txt"): path.read_text("utf-8")
    for path in sorted((FOLDER / "honest").iterdir())
}
# Each copy's files. It is called ORIGINAL--DISGUISE.
COPIES = {
    folder.name: {path.stem: path.read_text("utf-8") for path in sorted(folder.iterdir())}
    for folder in sorted((FOLDER / "copies").iterdir())
}
