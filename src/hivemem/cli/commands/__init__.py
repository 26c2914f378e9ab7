"""Each module here holds one command or group, named `command` and called by the module's name."""
