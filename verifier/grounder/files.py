"""Files to upload, of the kind that a page asks for."""

import base64
import csv
import io
import json
import re

from PIL import Image

from verifier.contracts.page import Snapshot
from verifier.contracts.program import Upload

_LISTED = re.compile(r"(?:[A-Za-z_][\w]{1,20}\*?(?: \([^)]{1,20}\))?(?:, ?| and |, and )){2,}[A-Za-z_]\w{1,20}")
_FORMATS = {"csv", "json", "xlsx", "xls", "pdf", "png", "jpg", "jpeg", "gif", "txt", "doc", "docx", "xml"}


def format_for(accept: str, page: Snapshot, wants_table: bool) -> str:
    asked = accept.casefold() or " ".join(page.lines).casefold()
    order = ["csv", "json"] if wants_table else []
    order += ["image", "png", "jpg", "jpeg", "pdf", "csv", "json", "txt", "mp4", "video", "mp3", "audio"]
    found = next((name for name in order if name in asked), "csv" if wants_table else "txt")
    return {"image": "png", "jpeg": "jpg", "video": "mp4", "audio": "mp3"}.get(found, found)


def named_columns(page: Snapshot) -> list[str]:
    """The columns that the page tells its users to supply."""
    texts = [*page.lines, *(control.placeholder for control in page.controls)]
    lists = [re.split(r", and |, ?| and ", found) for text in texts for found in _LISTED.findall(text)]
    names = [[re.sub(r"\*| \(.*", "", name) for name in listed] for listed in lists]
    is_explained = any(re.search(r"column|header|field|format", text, re.IGNORECASE) for text in texts)
    plausible = [columns for columns in names if not _FORMATS & {name.casefold() for name in columns}]
    return max(plausible, key=len, default=[]) if is_explained else []


def make_file(name: str, extension: str, rows: list[dict[str, str]]) -> Upload:
    stem = name.lower().replace(" ", "-")
    if extension in ("png", "jpg"):
        picture = io.BytesIO()
        Image.linear_gradient("L").convert("RGB").save(picture, "PNG" if extension == "png" else "JPEG")
        mime, data = f"image/{'png' if extension == 'png' else 'jpeg'}", picture.getvalue()
    elif extension == "csv" and rows:
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        mime, data = "text/csv", text.getvalue().encode()
    elif extension == "json":
        typed = [{key: _typed(value) for key, value in row.items()} for row in rows]
        mime, data = "application/json", json.dumps(typed).encode()
    else:
        mimes = {"pdf": "application/pdf", "mp4": "video/mp4", "mp3": "audio/mpeg", "csv": "text/csv"}
        mime, data = mimes.get(extension, "text/plain"), (b"%PDF-1.4\n% " * (extension == "pdf") + name.encode())
    return Upload(name=f"{stem}.{extension}", mime=mime, base64=base64.b64encode(data).decode())


def _typed(value: str) -> str | float:
    return float(value) if re.fullmatch(r"-?\d+(\.\d+)?", value) else value
