"""What a player chooses from: peoples, abilities, occupations and spells, each with a preview."""

from model.games.ambarquenta.creation.libraries.abilities import ABILITIES
from model.games.ambarquenta.creation.libraries.packages import PACKAGES
from model.games.ambarquenta.creation.libraries.spells import SPELLS

LIBRARIES = {library.table: library for library in (ABILITIES, PACKAGES, SPELLS)}
