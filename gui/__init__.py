"""The window. It shows what the model works out, and does no rule arithmetic."""
