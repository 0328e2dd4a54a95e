"""The state of the page and the commands that change it, with no browser in sight."""
