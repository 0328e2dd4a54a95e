"""The dialog for sharing what is on screen."""

from frogpond.app.shell import Shell
from frogpond.view.widgets import Widgets, button, children, value


def dialog_widgets(shell: Shell) -> Widgets:
    links = shell.mode.links_to_share()
    buttons = [
        button(label, "copy_link", str(link), "primary" if index == 0 else "")
        for index, (label, link) in enumerate(links)
    ]
    return {
        "share-buttons": children(buttons),
        "share-address": value(shell.platform.address() + str(links[0][1])),
    }
