"""Checks Host and Origin, so that a web page cannot reach a local server through a browser."""

import ipaddress
import re
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from hivemem.model import validate

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::\d+)?")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[\w.:\[\]-]+")


class Sites:
    def __init__(self, hosts: Iterable[str], origins: Iterable[str]) -> None:
        self._hosts = {"localhost"}
        for host in validate.labels("allowed_hosts", hosts):
            if not (name := host if host == "*" else _name_in(host)):
                raise validate.refusal("an allowed host", "must be like hub.example.org", host)
            self._hosts.add(name)
        given = validate.labels("allowed_origins", origins)
        self.origins = [origin.lower().rstrip("/") for origin in given]
        for origin in self.origins:
            if not _ORIGIN.fullmatch(origin):
                rule = "must be like https://app.example.org"
                raise validate.refusal("an allowed origin", rule, origin)

    def check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        name = _name_in(host)
        # DNS rebinding needs a name, so an IP address is always safe.
        if not (self._hosts & {name, "*"} or _is_address(name)):
            raise HTTPException(421, "the server does not answer to this Host: see --allow-host")
        origin = headers.get("origin")
        # Some WebSocket clients give the server itself as their origin.
        own = () if "*" in self._hosts else (f"http://{host}", f"https://{host}")
        if origin is not None and origin.lower() not in (*self.origins, *own):
            raise HTTPException(403, "the server does not answer this Origin: see --allow-origin")


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host.lower())
    return found["v6"] or found["name"] if found else ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
