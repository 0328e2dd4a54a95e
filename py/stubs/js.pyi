from typing import Any

# The browser's global object: whatever name is imported from it is a JavaScript value.
def __getattr__(name: str) -> Any: ...
