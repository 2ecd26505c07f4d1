"""`stylizer reproduce`: both papers' tables and figures, from a GRU run."""
