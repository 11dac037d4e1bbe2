"""Who a character is: origin, attributes, size, skills, abilities and magic."""
