"""CodeMirror 6 and its theme, driven from Python. It is fetched when Code first opens."""

from collections.abc import Callable
from functools import cache
from typing import Any

from js import ResizeObserver, document, window
from pyodide.ffi import to_js

from frogpond.course.watching.logs import is_log
from frogpond.web.dom import by_id, callback, later, listen
from frogpond.web.sandbox_files import ON_DEMAND
from frogpond.words import say

# By the names of CodeMirror's tags.
SYNTAX = {
    "keyword bool null": {"color": "var(--code-keyword)"},
    "string": {"color": "var(--code-string)"},
    "number": {"color": "var(--code-number)"},
    "comment": {"color": "var(--code-comment)", "fontStyle": "italic"},
    "propertyName className": {"color": "var(--code-name)"},
}

# Typed over a selection, these go round it.
WRAPPERS = tuple("([{'\"")

THEME = {
    "&": {"height": "100%", "fontSize": "var(--editor-text)"},
    "&.cm-focused": {"outline": "none"},
    ".cm-scroller": {
        "fontFamily": "var(--mono)",
        "lineHeight": "1.4",
        "overscrollBehavior": "contain",
    },
    ".cm-content": {"caretColor": "var(--ink)"},
    ".cm-line": {"paddingLeft": "calc(6px + 10ch)", "textIndent": "-10ch"},
    ".cm-gutters": {
        "background": "var(--page)",
        "color": "var(--muted)",
        "borderColor": "var(--line)",
    },
    ".lit": {"background": "var(--glow)", "boxShadow": "inset 3px 0 var(--ink)"},
    ".fault": {
        "background": "color-mix(in srgb, var(--backtrack) 10%, transparent)",
        "boxShadow": "inset 3px 0 var(--backtrack), inset 0 0 0 1px var(--backtrack)",
    },
}


class CodeMirror:
    """What is asked of it before its scripts have come is done once they have."""

    def __init__(self, run: Callable[..., None]) -> None:
        self._run = run
        self._text, self._read_only, self._is_python = "", False, True
        self._lit = 0, False
        self._view: Any = None
        self._typing = False
        script = document.createElement("script")
        script.type, script.src = "module", ON_DEMAND["editor.js"]
        listen(script, "load", self._on_load)
        listen(script, "error", lambda _: later(self._on_error()))
        document.head.append(script)
        listen(by_id("code-answer"), "keydown", _send_on_enter)
        # After the page's own listener, which reads the form.
        listen(window, "submit", _clear_the_answer)

    def open(self, text: str, read_only: bool, is_python: bool) -> None:
        if (text, read_only) != (self._text, self._read_only):
            self._text, self._read_only, self._lit = text, read_only, (0, False)
            self._is_python = is_python
            if self._view:
                self._view.setState(self._state())
                self._view.scrollDOM.scrollTop = 0

    def light(self, line: int, is_fault: bool) -> None:
        if self._lit != (line, is_fault):
            self._lit = line, is_fault
            self._show_light()

    def do(self, action: str) -> None:
        if self._view:
            getattr(self._cm.commands, action)(self._view)
            self._view.focus()

    def _on_load(self, _: object) -> None:
        self._cm = cm = window.CodeMirror
        self._lighting = cm.state.Compartment.new()
        self._extensions = self._configuration()
        # In a shadow root its styles are adopted, which the page's policy allows.
        root = by_id("editor").attachShadow(mode="open")
        self._view = cm.view.EditorView.new(state=self._state(), parent=root, root=root)
        listen(root, "keydown", self._on_key, capture=True)
        listen(root, "beforeinput", self._on_input, capture=True)
        listen(root, "paste", self._on_paste, capture=True)
        listen(root, "drop", self._on_drop, capture=True)
        ResizeObserver.new(callback(self._on_resize)).observe(root.host)

    def _on_resize(self, *_: object) -> None:
        """A phone hides the editor during a run, when it cannot scroll to the line."""
        if not self._view.hasFocus:
            self._show_light()

    async def _on_error(self) -> None:
        await window.reloadIfOutdated()
        message = "The editor could not be fetched. Check your connection, then reload the page."
        by_id("editor").textContent = say(message)

    def _configuration(self) -> list[Any]:
        cm = self._cm
        view, language, commands = cm.view, cm.language, cm.commands
        styles = [
            {"tag": [getattr(cm.highlight.tags, tag) for tag in tags.split()], **style}
            for tags, style in SYNTAX.items()
        ]
        keys = [cm.autocomplete.closeBracketsKeymap, commands.defaultKeymap, commands.historyKeymap]
        described = {"aria-label": say("Your code"), "autocapitalize": "off", "tabindex": "0"}
        return [
            view.lineNumbers(),
            view.highlightSpecialChars(),
            view.EditorView.lineWrapping,
            commands.history(),
            language.indentUnit.of("    "),
            language.indentOnInput(),
            language.bracketMatching(),
            language.syntaxHighlighting(language.HighlightStyle.define(to_js(styles))),
            cm.autocomplete.closeBrackets(),
            *map(view.keymap.of, [*keys, to_js([commands.indentWithTab])]),
            view.EditorView.theme(to_js(THEME)),
            view.EditorView.contentAttributes.of(to_js(described)),
            view.EditorView.updateListener.of(callback(self._on_update)),
            self._lighting.of(to_js([])),
        ]

    def _state(self) -> Any:
        state = self._cm.state.EditorState
        language = [self._cm.python.python()] if self._is_python else []
        extensions = [*self._extensions, state.readOnly.of(self._read_only), *language]
        return state.create(doc=self._text, extensions=to_js(extensions))

    def _show_light(self) -> None:
        if not (view := self._view):
            return
        (line, is_fault), cm = self._lit, self._cm.view
        marks, effects = [], []
        if 0 < line <= view.state.doc.lines:
            begins = view.state.doc.line(line).from_
            style = to_js({"class": "fault" if is_fault else "lit"})
            marks.append(cm.Decoration.line(style).range(begins))
            if not self._typing:
                effects.append(cm.EditorView.scrollIntoView(begins, yMargin=48))
        decorations = cm.EditorView.decorations.of(cm.Decoration.set(to_js(marks)))
        view.dispatch(effects=to_js([self._lighting.reconfigure(decorations), *effects]))

    def _on_update(self, update: Any) -> None:
        if update.docChanged:
            self._text, self._typing = update.state.doc.toString(), True
            self._run("edit", self._text)
            self._show_light()  # Its place in the text may have moved.
            self._typing = False

    def _on_key(self, event: Any) -> None:
        command = {"Enter": "run", "s": "save_file"}.get(event.key)
        if command and (event.ctrlKey or event.metaKey) and not event.altKey:
            _keep_from_the_editor(event)
            self._run(command)
        elif event.key == "Escape":
            self._run("stop")

    def _on_input(self, event: Any) -> None:
        """Chromium would keep a selection's colour in an inline style, which the policy forbids."""
        state, is_text = self._view.state, event.inputType == "insertText" and event.data
        if is_text and not (
            state.selection.main.empty or self._read_only or event.data in WRAPPERS
        ):
            _keep_from_the_editor(event)
            self._view.dispatch(state.replaceSelection(event.data), userEvent="input.type")

    def _on_paste(self, event: Any) -> None:
        text = event.clipboardData.getData("text/plain")
        if self._read_only or is_log(text):
            _keep_from_the_editor(event)
            self._run("open_files", [("", text.encode(errors="replace"))])

    def _on_drop(self, event: Any) -> None:
        """The page opens a file. The editor would pour it into the draft too."""
        if event.dataTransfer.files.length:
            event.preventDefault()


def _keep_from_the_editor(event: Any) -> None:
    event.preventDefault()
    event.stopPropagation()


def _send_on_enter(event: Any) -> None:
    """The box for `input()` takes several lines, so that they can be pasted."""
    if event.key == "Enter" and not (event.shiftKey or event.isComposing):
        _keep_from_the_editor(event)
        event.target.form.requestSubmit()


def _clear_the_answer(event: Any) -> None:
    if event.target.id == "code-input":
        event.target.reset()


@cache
def editor(run: Callable[..., None]) -> CodeMirror:
    return CodeMirror(run)
