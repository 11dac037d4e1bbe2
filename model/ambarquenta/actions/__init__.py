"""What happens to a character: in the making, at the table and between adventures."""
