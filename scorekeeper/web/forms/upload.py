"""The import form. The file rides along in it from preview to import, so nothing is stored before then."""

import base64
import zlib

from flask import request
from wtforms import BooleanField, HiddenField, TextAreaField

from ...files.decoding import decode
from ...files.reading import FILE_TOO_LARGE, LARGEST_FILE, TooLarge
from ...files.sheets.workbook import is_workbook
from ...hearts.refusal import Refused
from .rules import RulesForm

LARGEST_UPLOAD = LARGEST_FILE * 4 // 3 + 1024 * 1024
"""The largest file in base64, and the rest of the form."""
_LONGEST_EDITED = 100_000


class ImportForm(RulesForm):
    text = TextAreaField("Or paste from a spreadsheet")
    packed = HiddenField()
    alike_too = BooleanField("They are different games: import them too")
    as_written = BooleanField("Keep the doubtful hands as written, so the totals match our paper")

    def file(self) -> bytes:
        if (upload := request.files.get("file")) and upload.filename:
            data: bytes = upload.read(LARGEST_FILE + 1)
        elif (self.text.data or "").strip():
            data = (self.text.data or "").encode()
        elif self.packed.data:
            data = _unpacked(self.packed.data, "the file was {} on its way; choose it again")
        else:
            raise Refused("choose a file, or paste a score sheet")
        if len(data) > LARGEST_FILE:
            raise TooLarge(FILE_TOO_LARGE)
        self.packed.data = base64.b64encode(zlib.compress(data, 1)).decode()
        return data

    def offer_as_text(self) -> None:
        """So that a cell of a short sheet can be mended on the page."""
        data = _unpacked(self.packed.data or "", "the file was {}")
        if len(data) <= _LONGEST_EDITED and not is_workbook(data):
            self.text.data, self.text.raw_data = decode(data)[0], None
            self.text.label.text = "Or mend the sheet here"


class ReceiveForm(ImportForm):
    """`packed` comes from the fragment of a link that a pocket edition made."""

    back = HiddenField()
    """The pocket edition's address, for telling it which games the group now has."""

    def file(self) -> bytes:
        if not self.packed.data:
            raise Refused("this link holds no games; send them from the pocket edition")
        data = _unpacked(self.packed.data, "this link was {} on its way; send the games again, or as a file")
        if len(data) > LARGEST_FILE:
            raise TooLarge(
                f"this link holds more than {LARGEST_FILE // 1024**2} MB of games; send fewer at a time"
            )
        return data


def _unpacked(packed: str, complaint: str) -> bytes:
    """From either alphabet of base64, padded or not. It stops one byte past the largest file."""
    letters, inflater = packed.rstrip("="), zlib.decompressobj()
    if len(letters) % 4 == 1:  # Less than a byte, left by a cut.
        letters = letters[:-1]
    try:
        deflated = base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True)
        data = inflater.decompress(deflated, LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise Refused(complaint.format("damaged")) from None
    if not inflater.eof and len(data) <= LARGEST_FILE:
        raise Refused(complaint.format("cut off"))
    return data
