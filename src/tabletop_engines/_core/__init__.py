"""The machinery that every game shares. It knows no game's rules."""
