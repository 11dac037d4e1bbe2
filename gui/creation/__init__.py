"""The steps of making a character, and the library to choose from."""
