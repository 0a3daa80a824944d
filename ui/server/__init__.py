"""HTTP: the route that answers the browser, and the files that it loads."""
