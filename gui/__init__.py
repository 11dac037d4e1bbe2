"""The window. It shows what the model works out, and does no rule arithmetic."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide6 hooks each import to read the module's source, for a feature that is not used here. That slows the start.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
