"""Lays a character out as players do in spreadsheets of their own, in a way that a seed decides."""

from random import Random

from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill
from model.games.ambarquenta.rulebook import data

ATTRIBUTES = {row["name"]: row["short"] for row in data("attributes")}
DERIVED = ["Fortitude", "Stamina", "Swiftness", "Wisdom", "Esteem", "Prowess", "Health", "Stature", "Girth"]
SPOKEN = {
    "Longbeards": ["Dwarf of Durin's Folk", "Dwarf (Longbeard)", "Longbeard Dwarf"],
    "Silvan Elves": ["Woodelf of Mirkwood", "Silvan Elf", "Wood-elf"],
    "Lake-men": ["Lake-man", "Man of Dale", "Lakeman of Esgaroth"],
    "Beornings": ["Beorning", "Man (Beorning)"],
    "Rohirrim": ["Man of Rohan", "Rider of Rohan"],
    "Faithful Dúnedain (pure-blooded)": ["Pure-blooded Dúnadan", "Dunadan (pure)"],
    "Noldor": ["Noldo", "Elf (Noldor)"],
    "Harfoots": ["Hobbit (Harfoot)", "Harfoot"],
    "Gondorians": ["Gondorian", "Man of Gondor"],
}
SLIPS = {
    "Strength": "Stength",
    "Awareness": "Awarness",
    "Nimbleness": "Nimblness",
    "Vigour": "Vigor",
    "Bearing": "Baering",
}


def block(rows):
    return {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row) if value not in (None, "")}


def transposed(cells):
    return {(c, r): value for (r, c), value in cells.items()}


def moved(cells, down, right):
    return {(r + down, c + right): value for (r, c), value in cells.items()}


def extent(cells, axis):
    return max((at[axis] for at in cells), default=-1) + 1


def stacked(blocks, gap, axis=0):
    cells = {}
    for block in filter(None, blocks):
        offset = extent(cells, axis) + (gap if cells else 0)
        cells |= moved(block, offset, 0) if axis == 0 else moved(block, 0, offset)
    return cells


class Layout:
    """`shown` is the JSON of `show`. `expected` names the values that the layout states."""

    def __init__(self, shown, seed):
        self.random = Random(seed)
        self.shown, self.values = shown, shown["values"]
        self.case = self.pick(str, str, str, str.upper, str.lower)
        self.colon = self.pick("", "", ":", ":  ")
        self.as_text = self.chance(0.3)
        self.misspelt = self.chance(0.3)

    def pick(self, *options):
        return self.random.choice(options)

    def chance(self, share):
        return self.random.random() < share

    def label(self, *spellings):
        text = self.pick(*spellings)
        return self.case(SLIPS.get(text, text) if self.misspelt and self.chance(0.5) else text)

    def signed(self, number):
        return f"{number:+}".replace("-", self.pick("-", "–", "−")) if self.as_text else number

    def rows_of(self, pairs, style):
        if style == "inline":
            return block([[f"{label}: {value}"] for label, value in pairs])
        labelled = [(label + self.colon, value) for label, value in pairs]
        if style == "left":
            return block([[value, label] for label, value in labelled])
        if style == "right":
            half = self.pick(len(labelled), (len(labelled) + 1) // 2)
            return stacked([block(labelled[:half]), block(labelled[half:])], self.pick(0, 1), axis=1)
        across = self.pick(3, 4, 9)
        order = 1 if style == "below" else -1
        lines = [
            transposed(block([pair[::order] for pair in labelled[start : start + across]]))
            for start in range(0, len(labelled), across)
        ]
        return stacked(lines, self.pick(0, 1))

    def identity(self):
        v = self.values
        feet, inches = divmod(v["height_in"], 12)
        cm, kg = round(v["height_in"] * 2.54), round(v["weight_lb"] * 0.45359237, 1)
        height = self.pick(
            ("Height", f"{feet}' {inches}\""),
            ("Height", f"{feet}’ {inches}” ({cm} cm)"),
            ("Height (in)", v["height_in"]),
            ("Height", f"{cm / 100:.2f} m".replace(".", ",")),
            ("Height (cm)", cm),
            ("Height", f"{feet} ft {inches} in"),
            ("Height", v["height_in"]),
        )
        weight = self.pick(
            ("Weight", f"{v['weight_lb']} lbs."),
            ("Weight (kg)", kg),
            ("Weight", f"{kg} kg".replace(".", ",")),
            ("Weight", v["weight_lb"]),
            ("Weight", f"{v['weight_lb']} lbs ({round(kg)} kg)"),
        )
        pairs = [
            (self.label("Race", "People", "Race / Culture"), self.pick(v["people"], *SPOKEN.get(v["people"], ()))),
            (self.label("Sex", "Gender"), self.pick(v["sex"], v["sex"].capitalize(), v["sex"][0].upper())),
            (self.label("Grace"), v["grace"]),
            (self.label("Social Rank", "Soc. Rank"), self.signed(v["social_rank"])),
            (self.label(height[0]), height[1]),
            (self.label(weight[0]), weight[1]),
            *([(self.label("Age"), v["age"])] if v["age"] else []),
            *([(self.label("Hair"), "brown"), (self.label("Player"), "Sam")] if self.chance(0.5) else []),
        ]
        self.random.shuffle(pairs)
        style = self.pick("right", "right", "right", "below", "below", "inline", "above")
        return self.rows_of([(self.label("Name", "Character", "Character Name"), v["name"]), *pairs], style)

    def attributes(self):
        v, naming = self.values, self.pick("{0}", "{0}", "{0} ({1})", "{1}")
        names = {name: self.label(naming.format(name, short)) for name, short in ATTRIBUTES.items()}
        figures = {
            self.label("Basic", "Base"): lambda key: v[f"basic_{key}"],
            self.label("Racial", "Race", "Adj."): lambda key: self.signed(v[f"people_{key}"]),
            self.label("Total", "Final"): lambda key: v[f"total_{key}"],
        }
        heads = list(figures)
        heads = self.pick(heads, heads, heads[::2], heads[::-2], heads[:2], heads[2:], heads[:1])
        style = self.pick("table", "table", "table", "across", "boxes", "lone", "list")
        if style == "lone":
            pairs = [(label, v[f"total_{name.lower()}"]) for name, label in names.items()]
            return stacked(
                [
                    block([[self.label("Attributes (totals)")]]),
                    self.rows_of(pairs, self.pick("right", "below", "inline", "left")),
                ],
                0,
            )
        if style == "list":
            return (
                block(
                    [
                        [
                            self.label("Primary attributes") + ":",
                            ", ".join(
                                f"{label} {v[f'total_{name.lower()}']}"
                                for name, label in names.items()
                                if "(" not in label
                            )
                            or None,
                        ]
                    ]
                )
                if "(" not in naming
                else self.attributes()
            )
        if style == "boxes":
            boxes = [
                block([[label], heads, [figures[head](name.lower()) for head in heads]])
                for name, label in names.items()
            ]
            return stacked([stacked(boxes[start : start + 3], 1, axis=1) for start in (0, 3, 6)], self.pick(0, 1))
        if self.chance(0.3):
            figures[self.label("Cost")] = lambda key: v[f"cost_{key}"]
            heads = [*heads, list(figures)[-1]]
        rows = [[label, *(figures[head](name.lower()) for head in heads)] for name, label in names.items()]
        table = block([[self.pick(self.label("Attribute"), self.label("Primary Attributes"), None), *heads], *rows])
        return transposed(table) if style == "across" else table

    def derived(self):
        pairs = [(self.label(name), self.values[name.lower()]) for name in DERIVED]
        title = block([[self.label("Derived Attributes", "Derived")]] if self.chance(0.6) else [])
        return stacked([title, self.rows_of(pairs, self.pick("right", "right", "below", "inline"))], 0)

    def skills(self):
        rows = [dict(row) for row in self.shown["skills"] if row["ranks"] and not row["custom"]]
        style = self.pick("columns", "columns", "columns", "printed", "inline", "list")
        written = self.pick("{0}: {1}", "{0}: {1}", "{0} - {1}", "{0}/{1}")

        def name(row, with_specialties=True):
            text = written.format(*row["name"].split(": ", 1)) if ": " in row["name"] else row["name"]
            return self.case(text) + (
                f" ({', '.join(row['specialties'])})" if row["specialties"] and with_specialties else ""
            )

        languages = [row for row in rows if row["name"].startswith("Language")]
        if style in ("inline", "list"):
            entries = [f"{name(row)}{self.colon.strip()} {row['total']:+}" for row in rows if row not in languages]
            spoken = ", ".join(f"{row['name'][10:]} {row['ranks']} ranks" for row in languages)
            if style == "list":
                return block(
                    [[self.label("Skills") + ":", ", ".join(entries)], [self.label("Languages") + ":", spoken]]
                )
            half = (len(entries) + 1) // 2
            both = stacked([block([[entry] for entry in part]) for part in (entries[:half], entries[half:])], 0, axis=1)
            return stacked(
                [
                    block([[f"{self.label('Languages')}: {spoken}"], [self.label("Skills", "Skills (total bonus)")]]),
                    both,
                ],
                0,
            )
        if style == "printed":
            held = {row["name"].partition(":")[0] for row in rows}
            blanks = [
                skill
                for skill in SKILL_NAMES
                if skill.partition(":")[0] not in held and not skill.startswith("Language")
            ]
            rows += [
                {
                    "name": skill,
                    "specialties": [],
                    "ranks": book_skill(skill)["untrained"],
                    "category": book_skill(skill)["category"],
                }
                for skill in blanks
            ]
        apart = self.chance(0.4)
        columns = {self.label("Specialties", "Speciality"): lambda row: ", ".join(row["specialties"])} if apart else {}
        if self.chance(0.4):
            columns[self.label("Attributes")] = lambda row: row.get("attributes", "").replace(" ", "/")
            columns[self.label("Bonus", "Attr. bonus")] = lambda row: row.get("attribute_bonus")
            columns[self.label("Cutback")] = lambda row: row.get("cutback")
        figures = (
            "ranks total"
            if style == "printed"
            else self.pick("ranks total", "ranks total", "ranks", "total", "total ranks")
        )
        for key in figures.split():
            head = self.label("Ranks", "Rank", "Rk") if key == "ranks" else self.label("Total", "TSB", "Total Bonus")
            columns[head] = lambda row, key=key: self.signed(row[key]) if key in row else None
        tick = self.pick([], [], ["☐"])
        lines = [[*tick, name(row, not apart), *(column(row) for column in columns.values())] for row in rows]
        head = [*[None] * len(tick), self.label("Skill", "Skills", "Skill name"), *columns]
        if self.chance(0.35):
            groups = {}
            for row, line in zip(rows, lines, strict=True):
                groups.setdefault(row["category"], []).append(line)
            repeat = self.chance(0.5)
            titled = [
                [
                    [
                        *[None] * len(tick),
                        self.label(group, f"{group} Skills") if not repeat else self.label(f"{group} Skills"),
                        *(columns if repeat else ()),
                    ],
                    *own,
                ]
                for group, own in groups.items()
            ]
            return block([*([] if repeat else [head]), *(line for group in titled for line in group)])
        half = self.pick(len(lines), (len(lines) + 1) // 2)
        return stacked([block([head, *part]) for part in (lines[:half], lines[half:]) if part], self.pick(0, 1), axis=1)

    def named_lists(self, lists):
        """Each under its heading, or after it in one cell."""
        lists = {self.label(*headings): names for headings, names in lists.items() if names}
        style = self.pick("columns", "stack", "beside", "inline")
        if style in ("columns", "stack"):
            return stacked(
                [block([[heading], *([name] for name in names)]) for heading, names in lists.items()],
                self.pick(0, 1),
                axis=int(style == "columns"),
            )
        mark = self.pick(", ", "; ")
        return block(
            [
                [f"{heading}: {mark.join(names)}"] if style == "inline" else [heading + self.colon, mark.join(names)]
                for heading, names in lists.items()
            ]
        )

    def abilities(self):
        rows = [row for row in self.shown["abilities"] if row["type"] != "racial"]
        racial = [
            self.case(row["name"]) + (f" ({row['choice']})" if row["choice"] else "")
            for row in self.shown["abilities"]
            if row["type"] == "racial"
        ]
        extra = block([[self.label("Racial abilities") + ":", ", ".join(racial)]] if racial else [])
        if self.chance(0.35):
            table = block(
                [
                    [self.label("Ability", "Abilities and flaws"), self.label("Level", "Lvl"), self.label("Type")],
                    *([self.case(r["name"]), r["level"], r["type"]] for r in rows),
                ]
            )
            return stacked([table, extra], 1)
        written = self.pick("{} {}", "{} ({})")
        lists = {
            (f"{kind.capitalize()}s",): [
                written.format(self.case(r["name"]), r["level"]) if r["level"] > 1 else self.case(r["name"])
                for r in rows
                if r["type"] == kind
            ]
            for kind in ("talent", "edge", "flaw")
        }
        return stacked([self.named_lists(lists), extra], 1)

    def belongings(self):
        weapons = list({row["name"]: row for row in self.shown["weapons"]}.values())
        lists = {
            ("Armour", "Armor", "Armour pieces"): [self.case(row["name"]) for row in self.shown["armour"]],
            ("Gear", "Equipment"): ["Rope", "Blanket"],
        }
        if self.chance(0.5):
            return self.named_lists({("Weapons",): [self.case(row["name"]) for row in weapons], **lists})
        heads = {"Skill": "skill", "Attack": "attack", "Damage": "damage", "Weight": "weight"}
        heads = dict(self.random.sample(sorted(heads.items()), self.pick(1, 2, 4)))
        table = block(
            [
                [self.label("Weapon"), *map(self.label, heads)],
                *([row["name"], *(row[key] for key in heads.values())] for row in weapons),
            ]
        )
        return stacked([table, self.named_lists(lists)], 1, axis=self.pick(0, 1))

    def rule_tables(self):
        peoples = block(
            [
                ["Race", *ATTRIBUTES],
                *([row["name"], *(row[name.lower()] for name in ATTRIBUTES)] for row in data("peoples")),
            ]
        )
        weapons = block(
            [
                ["Weapon", "Damage", "Weight"],
                *([row["name"], f"{float(row['edged'])}E", float(row["weight"])] for row in data("weapons")),
            ]
        )
        return stacked([peoples, weapons], 1, axis=self.pick(0, 1))

    def tabs(self):
        """Cells by tab name."""
        gap = self.pick(1, 1, 2)
        scores = stacked([self.attributes(), self.derived()], gap, axis=self.pick(0, 1))
        lists = [self.abilities(), self.belongings()]
        self.random.shuffle(lists)
        title = block([["Our Thursday campaign"]] if self.chance(0.5) else [])
        main, skills = stacked([title, self.identity(), scores, *lists], gap), self.skills()
        place = self.pick("under", "beside", "tab")
        tabs = (
            {"Sheet1": main, "Sheet2": skills}
            if place == "tab"
            else {"Sheet1": stacked([main, skills], gap, axis=int(place == "beside"))}
        )
        if self.chance(0.3):
            tabs = (
                {"Sheet3": self.rule_tables(), **tabs} if self.chance(0.5) else {**tabs, "Sheet3": self.rule_tables()}
            )
        # Merged cells on a narrow grid, and an empty row after each.
        wide, deep, margin = self.pick(1, 1, 4), self.pick(1, 1, 1, 2), self.pick(0, 1)
        return {
            name: {(r * deep + margin, c * wide + margin): value for (r, c), value in cells.items()}
            for name, cells in tabs.items()
        }


def fields_of(shown):
    """What an import must get right, by name."""
    keys = ["name", "people", "sex", "age", "grace", "social_rank", "height_in", "weight_lb"]
    keys += [f"{kind}_{name.lower()}" for name in ATTRIBUTES for kind in ("basic", "total")] + [
        name.lower() for name in DERIVED
    ]
    return {
        **{key: shown["values"][key] for key in keys},
        **{
            f"skill {row['name'].lower()}": (row["ranks"], row["total"])
            for row in shown["skills"]
            if row["ranks"] and not row["custom"]
        },
        **{f"ability {row['name']}": row["level"] for row in shown["abilities"]},
        **{f"{kind} {row['name']}": True for kind in ("weapons", "armour") for row in shown[kind]},
    }
