"""The words that several parts of the page share."""
