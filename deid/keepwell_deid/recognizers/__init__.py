"""Small Presidio recognizers, one for each way in which an identifier shows itself."""
