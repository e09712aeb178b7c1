"""The web table: a server and its pages, for any installed game. It uses the public API alone."""
