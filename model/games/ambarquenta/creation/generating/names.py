"""Names in each people's style, made up from syllables of our own."""

from random import Random

from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.creation.generating.customs import rows_by_people

STYLES = rows_by_people("names")


def random_name(sheet: Sheet, random: Random) -> str:
    style = STYLES[sheet[origin.kin]]
    name = random.choice(split_list(style["starts"])) + random.choice(split_list(style[sheet[origin.sex]]))
    return f"{name} {random.choice(split_list(style['families']))}" if style["families"] else name
