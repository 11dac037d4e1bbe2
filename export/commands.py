"""The commands new, convert and show."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from export import formats
from export.findings import Imported
from export.pdf.options import PrintOptions, local_paper, page_numbers
from export.replacing import holds_players_work
from export.text import json_report, stat_block
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import json_text, samples
from model.files.disk import cause, exists, write_file
from model.games.game import game_named


@contextmanager
def about(subject: object) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{subject}: {refusal}") from refusal


def read(path: Path, character: str | None) -> Imported:
    with about(path):
        imported = formats.read_one(path, character)
    for finding in imported.findings:
        print(f"{path}: {finding}", file=sys.stderr)
    return imported


def write(sheets: list[Sheet], options: Namespace) -> None:
    with about(options.output):
        printing = PrintOptions(
            options.paper or local_paper(), options.layout, page_numbers(options.pages), options.pencil
        )
        content, warnings = formats.rendered(sheets, options.output.suffix, printing)
        if not options.force and holds_players_work(options.output, content):
            raise Refusal("it exists, and may hold a player's work; name another file, or replace it with --force")
        write_file(options.output, content)
        for warning in warnings:
            print(f"{options.output}: {warning}", file=sys.stderr)


def new(options: Namespace) -> None:
    with about(options.output):
        game = game_named(options.game)
        sheet = Sheet(samples.sample(game, options.sample) if options.sample else game.new())
        if options.generate:
            if game.generate is None:
                raise Refusal(f"{game.title} has no rules to generate a character")
            answers = {
                "people": options.generate,
                "concept": options.concept,
                "occupation": options.occupation,
                "role": options.role,
                "strength": options.strength,
                "npc": options.npc,
                "seed": options.seed,
            }
            sheet = sheet.after(game.generate.perform(sheet, answers).document or sheet.document)
    write([sheet], options)


def convert(options: Namespace) -> None:
    for path in options.inputs:
        if exists(options.output) and exists(path) and path.samefile(options.output):
            raise Refusal(f"{path}: the output would replace the input; name another file")
    # Among several inputs, --character is meant for those that hold more than one.
    is_alone = len(options.inputs) == 1
    characters = (
        read(path, options.character if is_alone or path.suffix != ".ambar" else None) for path in options.inputs
    )
    write([Sheet(character.document) for character in characters], options)


def show(options: Namespace) -> None:
    document, findings = read(options.inputs[0], options.character)
    sheet = Sheet(document)
    output = (
        json_text.to_json(json_report.as_data(sheet, findings)).rstrip()
        if options.json
        else stat_block.stat_block(sheet)
    )
    try:
        print(output, flush=True)
    except OSError as error:
        # Python would otherwise flush it once more on leaving, and print that error too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Refusal(f"the output cannot be written: {cause(error)}") from error


def run(options: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names and signs must survive a pipe in any locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        {"new": new, "convert": convert, "show": show}[options.command](options)
    except Refusal as refusal:
        print(f"ambarquenta: {' '.join(str(refusal).splitlines())}", file=sys.stderr)
        return 2
    return 0
