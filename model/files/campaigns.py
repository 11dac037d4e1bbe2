"""Campaign settings: the optional rules and home-made entries that a table shares."""

from model.engine.document import Document
from model.engine.fields import Rules
from model.engine.refusal import Refusal
from model.files.ambar_format import CAMPAIGN_FORMAT, dumps
from model.games.game import game_of
from model.games.sections import Page, across, form, listing


def with_campaign(document: Document, campaign: Document) -> Document:
    """Takes over the options, and adds the home-made entries to those that the character already has."""
    if game_of(campaign) is not game_of(document):
        raise Refusal(f"it holds settings for {game_of(campaign).title}, not for {game_of(document).title}")
    rules = document.rules
    document = document.with_values({field: campaign[field] for field in rules.values.inputs if field.campaign})
    for table in rules.tables.values():
        if table.campaign:
            names = {row.get(table.first.key, "").lower() for row in campaign.rows(table)}
            own = [row for row in document.rows(table) if row.get(table.first.key, "").lower() not in names]
            document = document.with_rows(table, [*own, *campaign.rows(table)])
    return document


def campaign_file(document: Document) -> bytes:
    return dumps(with_campaign(Document(document.rules), document), CAMPAIGN_FORMAT)


def campaign_page(rules: Rules) -> Page:
    """All that a campaign settles, and nothing of a character."""
    options = form("Optional rules", *(field for field in rules.values.inputs if field.campaign), columns=2)
    lists = (across(listing(table)) for table in rules.tables.values() if table.campaign)
    return Page("House Rules", [across(options), *lists])
