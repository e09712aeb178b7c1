"""Records, field marks, refusals, errors and files: what every other layer stands on."""
