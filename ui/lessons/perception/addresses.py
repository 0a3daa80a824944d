"""Where the browser finds a photo. The bundled ones have addresses, so that each is sent only once."""

import base64
import hashlib
from functools import cache

from core.images.photos import album

FOLDER = "api/photos/"


@cache
def _addresses() -> dict[bytes, str]:
    files = (jpeg for picture in album().values() for jpeg in (picture.large, picture.small))
    return {jpeg: f"{FOLDER}{hashlib.sha256(jpeg).hexdigest()[:12]}.jpg" for jpeg in files}


def bundled_photos() -> dict[str, bytes]:
    """Return the files for the server to send, by address."""
    return {address: jpeg for jpeg, address in _addresses().items()}


def address_of(jpeg: bytes, *, inline: bool) -> str:
    """Return a bundled photo's address. Any other, or with `inline` any at all, travels as a data URL."""
    if not inline and jpeg in _addresses():
        return _addresses()[jpeg]
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
