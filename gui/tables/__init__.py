"""Item models, delegates and views that show a section of a sheet like a spreadsheet."""
