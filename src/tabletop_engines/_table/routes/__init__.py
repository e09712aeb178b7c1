"""What the server answers. Routes under `/api` are the page's own, and may change with it."""
