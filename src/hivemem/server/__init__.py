"""The network server, as an ASGI app. It needs the `server` extra."""

try:
    from hivemem.server.app import create_app
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "this needs the server extra: pip install 'hivemem[server]'", name=error.name
    ) from error

__all__ = ["create_app"]
