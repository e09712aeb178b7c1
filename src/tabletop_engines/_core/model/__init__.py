"""What every game has: chance, a score, variants, frames."""
