"""One module of small routes for each part of the site."""
