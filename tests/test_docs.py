"""What the docs point at exists, and so does each page that the source points at."""

import re

import pytest
from markdown_it import MarkdownIt

from frogpond.site.places import PACKAGE, SOURCES

PAGES = sorted([*SOURCES.glob("*.md"), *SOURCES.glob("docs/**/*.md")])
FILES = [
    file
    for folder in ("py", "static", "tests", "docs", ".github")
    for file in (SOURCES / folder).rglob("*")
    if "__pycache__" not in file.parts
] + list(SOURCES.iterdir())
PATHS = [file.as_posix() + "/" * file.is_dir() for file in FILES]
SOURCE_PATH = re.compile(r"[\w/-]+(\.(py|js|html|css|md|json|toml|txt)|/)")
# Files that the build writes or the reader is to write.
ELSEWHERE = {
    "dist/",
    "assets/",
    "sw.js",
    "licences.txt",
    "results.json",
    "exercise-NAME.py",
    "frog.py",
    *("ann/", "bo.py", "old/", "frog_v2.py"),
}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or [block]]


def anchors(page):
    """The page's headings, as GitHub names them in links."""
    tokens = blocks(page)
    titles = [
        tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"
    ]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Each relative link and picture, as a file and an anchor."""
    for span in spans(page):
        addresses = [span.attrs[name] for name in ("href", "src") if name in span.attrs]
        if span.type.startswith("html"):
            addresses += re.findall(r'(?:href|src)="([^"]+)"', span.content)
        for address in addresses:
            if "://" not in address:
                path, _, anchor = address.partition("#")
                yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@each_page
def test_named_source_paths_exist(page):
    code = {span.content for span in spans(page) if span.type == "code_inline"}
    named = {text for text in code if SOURCE_PATH.fullmatch(text)} - ELSEWHERE
    assert {name for name in named if not any(path.endswith(f"/{name}") for path in PATHS)} == set()


def test_the_readme_lists_every_page():
    readme = SOURCES / "README.md"
    assert set(PAGES) - {target for target, _ in links(readme)} == {readme}


def test_pages_that_the_source_names_exist():
    sources = [file for file in PACKAGE.parent.rglob("*") if file.suffix in {".py", ".html"}]
    named = {
        name for file in sources for name in re.findall(r"docs/\S+\.md", file.read_text("utf-8"))
    }
    assert named
    assert {name for name in named if not (SOURCES / name).exists()} == set()
