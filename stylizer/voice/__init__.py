"""What a persona sounds like, and the safe ways to say a draft in that voice."""
