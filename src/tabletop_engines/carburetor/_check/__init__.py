"""What is let in from outside. No rule is consulted."""
