"""The error that commands show without a traceback."""


class InputError(Exception):
    """Something the user can fix. The message names the file and the cause."""


class DeviceHung(InputError):
    """A request never came back. Freeing it would wait for ever too, so the process must exit."""
