"""The bar: what the reader is asked in each step, with the cost and risk of each answer."""
