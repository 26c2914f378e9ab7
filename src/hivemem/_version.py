"""The installed version. Looking it up is slow, so this loads only when asked for."""

from importlib.metadata import version

__version__ = version("hivemem")
