"""Ambarquenta's command line: parses the arguments and dispatches."""

import argparse
import gc
import glob
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from model import VERSION

COMMANDS = ("new", "convert", "show")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def editor_parser() -> Parser:
    parser = Parser(
        prog="ambarquenta",
        description="Opens the character editor.",
        epilog="The commands new, convert and show need no display; see, for example, ambarquenta convert --help.",
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="characters and parties to open or import")
    parser.add_argument("--version", action="version", version=f"Ambarquenta {VERSION}")
    parser.add_argument(
        "--install-desktop-entry",
        action="store_true",
        help="on Linux and Windows, let a double click open .ambar files",
    )
    return parser


def command_parser() -> Parser:
    from model.games.catalogue import DEFAULT, TITLES

    parser = Parser(prog="ambarquenta")
    commands = parser.add_subparsers(dest="command", required=True)
    new = commands.add_parser("new", description="Writes a new, a bundled or a generated character.")
    new.add_argument("--game", default=DEFAULT, help=f"one of {', '.join(TITLES)}")
    kind = new.add_mutually_exclusive_group()
    kind.add_argument("--sample", metavar="NAME", help="erland, gori, grimgar or menelor; example for a companion game")
    kind.add_argument("--generate", metavar="PEOPLE", help="a complete character of this people")
    new.add_argument("--concept", help="for --generate: such as warrior, ranger, burglar, healer or caster")
    new.add_argument("--role", help="for --generate: a foe who is a fighter, archer, tracker or captain")
    new.add_argument("--strength", help="for --generate: a foe who is ordinary, veteran or champion")
    new.add_argument("--occupation", help="for --generate")
    new.add_argument("--npc", action="store_true", help="for --generate: an ordinary person, of 99 points")
    new.add_argument("--seed", help="for --generate: the same seed gives the same character")
    convert = commands.add_parser("convert", description="Converts characters. Several inputs make one PDF.")
    convert.add_argument("inputs", nargs="+", type=Path, metavar="IN")
    show = commands.add_parser("show", description="Prints a stat block, or JSON.")
    show.add_argument("inputs", nargs=1, type=Path, metavar="IN")
    show.add_argument("--json", action="store_true")
    for command in (convert, show):
        command.add_argument("--character", metavar="NAME", help="picks one from a file that holds several")
    for command in (new, convert):
        command.add_argument(
            "-o", "--output", required=True, type=Path, metavar="OUT", help="ends in .ambar, .xlsx or .pdf"
        )
        command.add_argument("--force", action="store_true", help="replace OUT though it may hold a player's work")
        printing = command.add_argument_group("for a PDF")
        printing.add_argument(
            "--paper", type=str.lower, choices=("a4", "letter"), help="the default follows the locale"
        )
        printing.add_argument("--pages", default="", metavar="LIST", help="such as 1,3 or 5-6")
        printing.add_argument("--pencil", action="store_true", help="leave empty what changes in play")
        layout = printing.add_mutually_exclusive_group()
        for name, words in (
            ("blank", "an empty sheet"),
            ("summary", "one page for each character"),
            ("party", "the party table"),
        ):
            layout.add_argument(
                f"--{name}", dest="layout", action="store_const", const=name, default="sheet", help=words
            )
    return parser


def option_without_effect(options: argparse.Namespace) -> str | None:
    given = {name for name, value in vars(options).items() if value not in (None, False, "")}
    if (
        of_generate := sorted(given & {"npc", "seed", "occupation", "concept", "role", "strength"})
    ) and "generate" not in given:
        return f"--{of_generate[0]} needs --generate PEOPLE"
    if vars(options).get("generate") == "":
        return "--generate needs a people"
    if "output" in given and options.output.suffix.lower() in (".ambar", ".xlsx"):
        layouts = [options.layout] if options.layout != "sheet" else []
        if of_pdf := [*sorted(given & {"paper", "pages", "pencil"}), *layouts]:
            return f"--{of_pdf[0]} is for a PDF, and the output is not one"
    return None


def expanded(paths: Sequence[Path]) -> list[Path]:
    """The shells of Windows leave * and ? to the program. A name that matches nothing stays, to be reported."""

    def matches(path: Path) -> list[Path]:
        if not set(str(path)) & set("*?") or os.path.lexists(path):
            return []
        return sorted(map(Path, glob.glob(str(path).replace("[", "[[]"))))  # noqa: PTH207

    return [match for path in paths for match in matches(path) or [path]]


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names and signs must survive a pipe in any locale.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if arguments and arguments[0] in COMMANDS:
        from export.commands import run

        # A command makes many objects and frees few, so frequent collecting would only slow it.
        gc.set_threshold(100_000)
        parser = command_parser()
        options = parser.parse_args(arguments)
        if problem := option_without_effect(options):
            parser.error(problem)
        if options.command != "new":
            options.inputs = expanded(options.inputs)
        if options.command == "show" and len(options.inputs) > 1:
            parser.error(f"show takes one file, and {len(options.inputs)} match")
        status = run(options)
        # The process ends here, and need not first search the rules for garbage.
        gc.freeze()
        return status
    options = editor_parser().parse_args(arguments)
    if options.install_desktop_entry:
        from gui.app.desktop import install_desktop_entry

        return install_desktop_entry()
    # Loading makes many objects and frees none, so collecting would only slow the start.
    gc.disable()
    from gui.app.application import run_editor

    return run_editor(expanded(options.files))


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        # In a bundle, the print preview's process is this program again.
        multiprocessing.freeze_support()
    sys.exit(main())
