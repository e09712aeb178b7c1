"""The pieces, and what states and views are made of."""
