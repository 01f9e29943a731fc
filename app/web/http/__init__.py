"""HTTP itself: the request, cookies, errors, rate limits, static files and the server."""
