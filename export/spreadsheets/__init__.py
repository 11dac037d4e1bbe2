"""Spreadsheets of any format, read into one kind of grid."""
