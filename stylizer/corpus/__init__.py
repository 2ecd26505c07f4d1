"""Reading whatever users bring into example lines."""
