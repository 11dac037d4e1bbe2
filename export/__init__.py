"""Files in and out. Imports no Qt, and each library only when a file calls for it."""
