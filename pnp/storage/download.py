"""Fetching a card file. This is pnp's only use of the network."""

from __future__ import annotations

import http.client
import posixpath
import re
import ssl
import string
import time
import urllib.error
import urllib.request
from dataclasses import dataclass
from urllib.parse import parse_qsl, quote, urlencode, urlsplit, urlunsplit

import truststore

from pnp import limits
from pnp.diagnostics import Problem
from pnp.resources import VERSION

# A Google Sheets link: the sheet, whether it is a published copy, and which view of it.
_SHEET = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?P<view>/.*)?"
)
_SHEET_FORMATS = (".xlsx", ".ods", ".csv", ".tsv")
_MEDIA_TYPES = {
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "application/json": ".json",
    "application/yaml": ".yaml",
}
_WEB_PAGE = re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype\s+html|html|head)[\s>]")
_SHARE = 'In Google Sheets choose Share, then under General access "Anyone with the link".'
_QUERY = "/gviz/tq"  # this view is never fetched: it blanks an X in a column of numbers
_COPY = "Open the tab in Google Sheets, and copy the link from the browser's address bar."
_DIRECT = "Give the address of the file itself, open to anyone without signing in."


@dataclass(frozen=True)
class Download:
    data: bytes
    suffixes: list[str]  # what its address and its server say that it is, likeliest first


def is_link(text: str) -> bool:
    return text.strip().lower().startswith(("http://", "https://"))


def file_address(link: str, suffix: str | None) -> str:
    """Where a pasted link's file is. A Google sheet is asked for as the kind that `suffix` names.

    With no suffix it is the kind that the link names, or else a workbook. Raises Problem.
    """
    try:
        parts = urlsplit(link.strip())
    except ValueError:
        raise Problem("cannot-fetch", "this is not a web address", "Copy the link again.") from None
    if not (sheet := _SHEET.fullmatch(parts.path)):
        return urlunsplit(parts._replace(fragment=""))
    given = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    if suffix is None:
        named = f".{given.get('format') or given.get('output')}"
        suffix = named if named in _SHEET_FORMATS else ".xlsx"
    if suffix not in _SHEET_FORMATS:
        hint = f"End the name of the deck's card file in {', '.join(_SHEET_FORMATS)}."
        raise Problem("cannot-fetch", f"a Google sheet cannot be saved as {suffix}", hint)
    if sheet["view"] == _QUERY and not {"tq", "range"}.isdisjoint(given):
        message = "this link asks for a part of a tab, and only whole tabs can be fetched"
        raise Problem("cannot-fetch", message, _COPY)
    if suffix in (".csv", ".tsv") and (tab := named_tab(link)) and "gid" not in given:
        hint = f'{_COPY} Or end the card file\'s name in .xlsx, and write `sheet: "{tab}"`.'
        message = f'a tab cannot be fetched as {suffix} by its name, "{tab}"'
        raise Problem("cannot-fetch", message, hint)
    query = {"output" if sheet["published"] else "format": suffix[1:]}
    if suffix in (".csv", ".tsv") and "gid" in given:  # these hold one tab
        query |= {"gid": given["gid"]} | ({"single": "true"} if sheet["published"] else {})
    if "resourcekey" in given:
        query["resourcekey"] = given["resourcekey"]
    path = f"e/{sheet['id']}/pub" if sheet["published"] else f"{sheet['id']}/export"
    return urlunsplit((parts.scheme, parts.netloc, f"/spreadsheets/d/{path}", urlencode(query), ""))


def named_tab(link: str) -> str:
    """The tab that a Google Sheets link names by its title, as in `sheet=Villains`; or ""."""
    parts = urlsplit(link.strip())
    sheet = _SHEET.fullmatch(parts.path)
    return (
        dict(parse_qsl(parts.query)).get("sheet", "") if sheet and sheet["view"] == _QUERY else ""
    )


def download(address: str) -> Download:
    """Raises Problem. Its message names the host alone, as a link can be as secret as a key."""
    parts = urlsplit(address)
    host, access = parts.hostname, _SHARE if _SHEET.fullmatch(parts.path) else _DIRECT
    path, query = (quote(part, safe=string.punctuation) for part in (parts.path, parts.query))
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    try:
        address = urlunsplit(parts._replace(path=path, query=query))
        with _opener().open(address, timeout=limits.DOWNLOAD_SECONDS) as answer:
            data = _body(answer, deadline)
            names = (answer.headers.get_filename() or "", parts.path)
            media_type = answer.headers.get_content_type()
    except urllib.error.HTTPError as error:
        error.close()
        raise _refusal(error.code, host, access) from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        cause = (
            getattr(error, "reason", error) if isinstance(error, urllib.error.URLError) else error
        )
        message = f"cannot fetch from {host}: {getattr(cause, 'strerror', None) or cause}"
        if isinstance(cause, TimeoutError):
            message = f"{host} did not send the file within {limits.DOWNLOAD_SECONDS:g} seconds"
        hint = "Check the address and your connection, and try again."
        raise Problem("cannot-fetch", message, hint) from None
    if media_type == "text/html" or _WEB_PAGE.match(data):
        message = f"{host} sent a web page, such as one for signing in, and not a card file"
        raise Problem("cannot-fetch", message, access)
    asked = (f".{value}" for key, value in parse_qsl(query) if key in ("format", "output"))
    named = (posixpath.splitext(name)[1].lower() for name in names)
    return Download(data, [*asked, *named, _MEDIA_TYPES.get(media_type, "")])


def _opener() -> urllib.request.OpenerDirector:
    """It knows http and https alone, so no redirect leads to another scheme."""
    opener = urllib.request.OpenerDirector()
    opener.addheaders = [("User-Agent", f"pnp/{VERSION}")]
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPHandler(),
        # The system's own certificates: python.org's Python for the Mac comes with none.
        urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _body(answer: http.client.HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    while len(data) + (answer.length or 0) <= limits.DOWNLOAD_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (more := answer.read1(limits.MB)):
            if answer.length:
                raise ConnectionError("the answer was cut short")
            return bytes(data)
        data += more
    message = f"the file at this address is over {limits.DOWNLOAD_BYTES // limits.MB} MB"
    raise Problem("limit-exceeded", message, "Remove the pictures or the tabs that hold no cards.")


def _refusal(status: int, host: str | None, access: str) -> Problem:
    if status in (401, 403):
        message, hint = "the file is not shared", access
    elif status in (400, 404, 410):
        message, hint = "there is no such file or tab", f"Copy the link again. {access}"
    elif status < 400:
        message, hint = "its redirects lead to no file", access
    else:
        message, hint = "it cannot send the file", "Try again later."
    return Problem("cannot-fetch", f"{host} answered {status}: {message}", hint)
