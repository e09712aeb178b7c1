"""From a state to what one seat sees, and back. The seed is the only secret."""
