"""`python3 build.py languages [CODE]`: bring each .po file up to date, or start a new one."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from frogpond.site.catalogues import compiled
from frogpond.site.places import LOCALES, PACKAGE, SOURCES
from frogpond.site.precompile import NOT_SHIPPED, SHOWN
from tools.phrases import in_comments, in_html, in_javascript, in_python


def template() -> Catalog:
    """Every phrase that the page can show."""
    python = [
        f for f in PACKAGE.rglob("*.py") if f.relative_to(PACKAGE).parts[0] not in NOT_SHIPPED
    ]
    methods = {
        in_html: [SOURCES / "index.html", *PACKAGE.rglob("*.html")],
        in_javascript: [*SOURCES.glob("static/**/*.js")],
        in_python: python,
        in_comments: [
            file
            for pattern in (*SHOWN, "tabs/code/samples/*.txt")
            for file in PACKAGE.glob(pattern)
        ],
    }
    found = Catalog(project="Frog Pond")
    for method, files in methods.items():
        for file in sorted(files):
            place = file.relative_to(PACKAGE if PACKAGE in file.parents else SOURCES).as_posix()
            # Babel's annotation lists an extractor's fields in another order than it reads them.
            for _, message, _, _ in extract_from_file(method, file):  # type: ignore[arg-type]
                found.add(message, locations=[(place, 0)])
    return found


def updated(file: Path, phrases: Catalog) -> Catalog:
    catalogue = Catalog(locale=file.stem, project="Frog Pond", fuzzy=False, header_comment="")
    if file.exists():
        with file.open("rb") as source:
            catalogue = read_po(source)
    catalogue.update(phrases, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.msgid_bugs_address = ""
    return catalogue


def save(file: Path, catalogue: Catalog) -> None:
    with file.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(new_codes: list[str]) -> None:
    phrases = template()
    for file in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in new_codes)}):
        save(file, catalogue := updated(file, phrases))
        missing = len(catalogue) - len(compiled(file)) + 1  # One entry is the plural rule.
        print(f"{file.name}: {len(catalogue)} phrases, {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
