"""The commands new, convert and show."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from export import formats
from export.findings import Imported
from export.pdf.options import PrintOptions, local_paper, page_numbers
from export.replacing import holds_players_work
from export.text import json_report, party_report, stat_block
from export.text.party_report import Company
from model.engine.refusal import Refusal, quoted
from model.engine.sheet import Sheet
from model.engine.spelling import matches
from model.files import json_text, parties, samples
from model.files.disk import cause, exists, is_plain_file, read_file, write_file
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


def read_party(path: Path) -> Company | None:
    """None for any other file. One who cannot be read is named, and left out."""
    with about(path):
        content = read_file(path) if is_plain_file(path) else b""
        if not content or not parties.is_party(path, content):
            return None
        whole = parties.loads(content, path)
    members, absences = parties.read_members(whole)
    for words in absences:
        print(f"{path}: {words}", file=sys.stderr)
    return Company(Sheet(whole.document), list(map(Sheet, members)), list(map(Sheet, whole.foes.values())), absences)


def one_of(company: Company, path: Path, name: str) -> Sheet:
    everyone = [*company.members, *company.foes]
    found = [sheet for sheet in everyone if sheet.name.lower() == name.lower()]
    found = found or [sheet for sheet in everyone if matches(sheet.name, name)]
    if len(found) != 1:
        names = ", ".join(sheet.name for sheet in found or everyone)
        raise Refusal(f"{path}: {quoted(name)} does not pick one of its characters: {names or 'it has none'}")
    return found[0]


def write(sheets: list[Sheet], options: Namespace, company: Company | None = None) -> None:
    with about(options.output):
        printing = PrintOptions(
            options.paper or local_paper(), options.layout, page_numbers(options.pages), options.pencil
        )
        if company:
            printing = replace(printing, party=company.party.name, foes=len(company.foes))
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
    sheets = []
    for path in options.inputs:
        company = read_party(path)
        if company is None:
            sheets.append(
                Sheet(read(path, options.character if is_alone or path.suffix != ".ambar" else None).document)
            )
        elif options.character:
            sheets.append(one_of(company, path, options.character))
        elif not is_alone or options.output.suffix.lower() != ".pdf":
            raise Refusal(f"{path}: a party makes a PDF of its own; for anything else, pick one with --character")
        elif not (company.members or company.foes):
            raise Refusal(f"{path}: the party has nobody to print")
        else:
            write([*company.members, *company.foes], options, company)
            return
    write(sheets, options)


def report(path: Path, character: str | None, as_json: bool) -> str:
    company = read_party(path)
    if company and not character:
        return json_text.to_json(party_report.as_data(company)).rstrip() if as_json else party_report.as_text(company)
    if company and character:
        document, findings = Imported(one_of(company, path, character).document, [])
    else:
        document, findings = read(path, character)
    sheet = Sheet(document)
    return json_text.to_json(json_report.as_data(sheet, findings)).rstrip() if as_json else stat_block.stat_block(sheet)


def show(options: Namespace) -> None:
    output = report(options.inputs[0], options.character, options.json)
    try:
        print(output, flush=True)
    except OSError as error:
        # Python would otherwise flush it once more on leaving, and print that error too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Refusal(f"the output cannot be written: {cause(error)}") from error


def run(options: Namespace) -> int:
    try:
        {"new": new, "convert": convert, "show": show}[options.command](options)
    except Refusal as refusal:
        print(f"ambarquenta: {' '.join(str(refusal).splitlines())}", file=sys.stderr)
        return 2
    return 0
