"""`stylizer bench`: speed through every interface, beside the peer's."""
