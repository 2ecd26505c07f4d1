"""Measures replies, with judges that serving never uses. Nothing that serves imports it."""
