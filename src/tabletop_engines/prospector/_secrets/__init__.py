"""From a state to what one seat sees, and back."""
