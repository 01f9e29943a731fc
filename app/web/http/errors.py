"""A request that cannot be served, and why."""


class RequestError(Exception):
    """It becomes an error page. `message` is marked with `N_`, and is translated and filled with `values` there."""

    def __init__(self, status: int, message: str, **values: object) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.values = values


class UnknownGame(RequestError):
    """Its page offers the games that have a name like the `text` in its values."""


class Overloaded(RequestError):
    """The request may succeed later. `reason` names the limit or the part that refused it, for the host's metrics."""

    def __init__(self, status: int, reason: str, message: str, **values: object) -> None:
        super().__init__(status, message, **values)
        self.reason = reason
