"""Uploaded files."""

import io
import mimetypes
import secrets
from collections import deque
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from PIL import Image

from bot.sandbox.telegram.wire import Json, bad_request

LARGEST_PHOTO = 10 * 2**20
LONGEST_SIDES = 10_000
NARROWEST_RATIO = 20
RECENT_PHOTOS = 200


@dataclass(frozen=True)
class StoredFile:
    """A document, or a photo if it has a size in pixels."""

    name: str
    data: bytes = field(repr=False)
    pixels: tuple[int, int] | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(16), compare=False)

    def json(self) -> Json:
        return {"file_id": self.id, "file_unique_id": self.id[:12], "file_size": len(self.data)}

    def attachment(self) -> Json:
        """The field of a message that shows this file."""
        if self.pixels:
            return {"photo": [self.json() | {"width": self.pixels[0], "height": self.pixels[1]}]}
        kind = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return {"document": self.json() | {"file_name": self.name, "mime_type": kind}}


class Files:
    """A photo's id works for ever, but a board is uploaded at every tap, so not all their bytes can stay."""

    def __init__(self) -> None:
        self._files: WeakValueDictionary[str, StoredFile] = WeakValueDictionary()
        self._recent: deque[StoredFile] = deque(maxlen=RECENT_PHOTOS)
        self._reused: dict[str, StoredFile] = {}
        self._pixels: dict[str, tuple[int, int]] = {}

    def get(self, file_id: str) -> StoredFile | None:
        file = self._files.get(file_id)
        if file is None and (pixels := self._pixels.get(file_id)):
            blank = io.BytesIO()
            Image.new("RGB", pixels, "grey").save(blank, "JPEG")
            return self.keep(StoredFile("photo.jpeg", blank.getvalue(), pixels, file_id))
        return file

    def add_photo(self, data: bytes) -> StoredFile:
        if len(data) > LARGEST_PHOTO:
            raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
        try:
            with Image.open(io.BytesIO(data)) as image:
                pixels, name = image.size, f"photo.{image.format}".lower()
        except (OSError, Image.DecompressionBombError):
            raise bad_request("IMAGE_PROCESS_FAILED") from None
        if sum(pixels) > LONGEST_SIDES or max(pixels) > NARROWEST_RATIO * min(pixels):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        photo = self.keep(StoredFile(name, data, pixels))
        self._recent.append(photo)
        self._pixels[photo.id] = pixels
        return photo

    def reuse(self, file_id: str) -> StoredFile | None:
        """The file to send again. A photo that was reused once is kept for good."""
        file = self.get(file_id)
        if file and file.pixels:
            self._reused[file_id] = file
        return file

    def keep(self, file: StoredFile) -> StoredFile:
        self._files[file.id] = file
        return file
