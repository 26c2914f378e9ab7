"""JSON over HTTP to a model provider, with retries. The key is kept out of error messages."""

from __future__ import annotations

import json
import math
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from hivemem.errors import HivememError, ValidationError

if TYPE_CHECKING:
    from email.message import Message

_ATTEMPTS = 4  # Outlasts a brief fault, yet reports a server that is down within seconds.
_FIRST_PAUSE = 0.5  # Seconds, doubled after each attempt.
_LONGEST_PAUSE = 30.0  # So that a new minute's quota is soon noticed.
# Seconds of waiting, in all, for a rate limit to lift. Quotas are per minute, and other processes
# may use up a few minutes' worth.
_PATIENCE = 300.0
_RETRY_STATUSES = {408, 409, 429, 500, 502, 503, 504, 529}
_BAD_REQUEST_STATUSES = {400, 413, 422}


class BadRequest(HivememError):
    """The server refused what was in the request, so a smaller one may pass."""

    reason = ""


class _Failure(Exception):
    """One attempt failed. `pause` is the least wait before a retry, or None for no retry."""

    def __init__(self, reason: str, pause: float | None = None, status: int = 0) -> None:
        super().__init__(reason)
        self.pause = pause
        self.status = status


class Endpoint:
    """An API under `base_url`. A failure is raised as `error`, or as `BadRequest`."""

    def __init__(
        self, base_url: str, *, api_key: str | None, timeout: float, error: type[HivememError]
    ) -> None:
        self.base_url = _checked_url(base_url)
        if not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
            raise ValidationError(f"timeout must be a positive number of seconds, not {timeout!r}")
        self.timeout = timeout
        self._key = (api_key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ValidationError("api_key must be one line of ASCII text")
        self._error = error

    def post(self, path: str, body: object) -> Any:
        """Send `body` as JSON and return the parsed reply."""
        import random

        url, data = f"{self.base_url}/{path}", json.dumps(body).encode()
        attempts, faults, waited = 0, 0, 0.0
        while True:
            try:
                return self._attempt(url, data)
            except _Failure as failure:
                attempts += 1
                faults += failure.status != 429  # A rate limit is waited out, not counted.
                if failure.pause is None or faults == _ATTEMPTS or waited >= _PATIENCE:
                    # Not chained: the server's own words may hold the key.
                    raise self._final(url, failure, attempts) from None
                backoff = _FIRST_PAUSE * 2 ** (attempts - 1) * random.uniform(0.5, 1)
                pause = max(failure.pause, min(backoff, _LONGEST_PAUSE))
                time.sleep(pause)
                waited += pause

    def _final(self, url: str, failure: _Failure, attempts: int) -> HivememError:
        tries = f" after {attempts} attempts" if attempts > 1 else ""
        reason = self._printable(str(failure))
        message = f"POST {url} failed{tries}: {reason}"
        if failure.status not in _BAD_REQUEST_STATUSES:
            return self._error(message)
        error = BadRequest(message)
        error.reason = reason
        return error

    def _attempt(self, url: str, data: bytes) -> Any:
        from http.client import HTTPException
        from ssl import SSLCertVerificationError
        from urllib import request

        headers = {"Content-Type": "application/json", "User-Agent": "hivemem"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        # This opener has no redirect handler, which would hand the key to another host.
        opener = request.OpenerDirector()
        for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
            opener.add_handler(handler)
        try:
            with opener.open(request.Request(url, data, headers), timeout=self.timeout) as reply:
                text = reply.read().decode(errors="replace")
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", None) or error
            if isinstance(cause, TimeoutError):
                raise _Failure(f"no answer within {self.timeout:g} s", 0) from error
            permanent = isinstance(cause, SSLCertVerificationError)
            raise _Failure(f"connection failed ({cause})", None if permanent else 0) from error
        if reply.status >= 300:
            raise self._refusal(reply.status, reply.headers, text)
        try:
            return json.loads(text)
        except ValueError as error:
            raise _Failure(f"the reply is not JSON, so check base_url: {text}") from error

    def _refusal(self, status: int, headers: Message, text: str) -> _Failure:
        if status < 400:
            target = headers["Location"]
            return _Failure(f"HTTP {status} redirects to {target}; correct base_url to go there")
        if status == 401:  # Providers quote parts of the key in this reply.
            return _Failure(f"HTTP 401: {'the API key was refused' if self._key else 'no API key'}")
        # OpenAI answers an empty account with 429 too, and no wait mends that.
        if status not in _RETRY_STATUSES or "insufficient_quota" in text:
            return _Failure(f"HTTP {status}: {_explanation(text)}", status=status)
        pause = _seconds_until(headers["Retry-After"] or "0")
        if pause > _PATIENCE:
            return _Failure(f"HTTP {status}, retry in {pause:.0f} s: {_explanation(text)}")
        return _Failure(f"HTTP {status}: {_explanation(text)}", pause, status)

    def _printable(self, text: str) -> str:
        text = text.replace(self._key, "[key]") if self._key else text
        return "".join(c if c.isprintable() else " " for c in text[:400])


def _checked_url(url: str) -> str:
    from urllib.parse import urlsplit

    url = str(url).strip().rstrip("/")
    # The value stays out of the messages, since a wrong one may well hold a secret.
    try:
        parts = urlsplit(url)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not (usable and url.isascii() and url.isprintable() and " " not in url):
        raise ValidationError("base_url must be an http(s) URL, such as http://localhost:11434/v1")
    if "@" in parts.netloc or "?" in url or "#" in url:
        raise ValidationError("base_url must have no login, query or fragment; pass api_key apart")
    return url


def _explanation(text: str) -> str:
    try:
        return str(json.loads(text)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        return text


def _seconds_until(retry_after: str) -> float:
    """Read a Retry-After header, which holds either seconds or a date."""
    from email.utils import parsedate_to_datetime

    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0.0
