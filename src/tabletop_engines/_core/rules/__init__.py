"""How an action becomes events and a state. Nothing here knows a format or a word."""
