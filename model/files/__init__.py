"""The .ambar format, campaign settings, earlier versions, and safe reading and writing."""
