"""Rules data, sample characters, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
