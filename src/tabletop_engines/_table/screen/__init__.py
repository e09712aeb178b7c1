"""What a page is sent, made from frames."""
