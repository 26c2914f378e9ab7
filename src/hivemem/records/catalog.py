"""Every table, trigger and permission rule of a database."""

from hivemem.kernel import log
from hivemem.kernel.access import chains
from hivemem.kernel.catalog import Catalog
from hivemem.kernel.collective_row import COLLECTIVES, INSTANCE
from hivemem.kernel.experience_row import EXPERIENCES, LABELS
from hivemem.records import (
    activity,
    cache,
    checkpoints,
    claims,
    collectives,
    energy,
    events,
    file_digests,
    inbox,
    insights,
    notes,
    settings,
    staging,
    tokens,
    wisdom,
)
from hivemem.records.access import delegations, grants, groups
from hivemem.records.authorship import author_only
from hivemem.records.dream import derivations, failures, folds
from hivemem.records.experiences import indexing, passages, permissions, versions
from hivemem.records.graph import entities, entity_links, mentions, relations
from hivemem.records.replication import peers
from hivemem.records.sessions import messages, sessions

CATALOG = Catalog(
    # Dumps and replicas receive records in this order, so a parent comes before its children.
    record_types=[
        EXPERIENCES,
        derivations.DERIVATIONS,
        checkpoints.CHECKPOINTS,
        delegations.DELEGATIONS,
        entities.ENTITIES,
        events.EVENTS,
        groups.MEMBERS,
        insights.INSIGHTS,
        sessions.SESSIONS,
        wisdom.PATTERNS,
        settings.SETTINGS,
        checkpoints.PINS,
        relations.RELATIONS,
        entities.PROPERTIES,
        entity_links.LINKS,
        grants.GRANTS,
        insights.SOURCES,
        mentions.MENTIONS,
        messages.MESSAGES,
        notes.NOTES,
        energy.TALLIES,
        versions.VERSIONS,
        folds.FOLDS,
        file_digests.FILE_DIGESTS,
        inbox.MESSAGES,
        inbox.RECEIPTS,
    ],
    other_tables=[
        *(INSTANCE, COLLECTIVES, collectives.RETIRED, tokens.TOKENS),
        *(log.AUDIT, log.CHANGES, log.TOMBSTONES, peers.PEERS),
        *(LABELS, passages.PASSAGES, staging.STAGED, chains.LINKS),
        *(derivations.SOURCES, failures.FAILURES),
        *(activity.ACTIVITY, claims.CLAIMS, cache.ENTRIES, cache.BLOBS, cache.SOURCES),
    ],
    # A type's triggers run in the order listed.
    triggers={
        EXPERIENCES: [
            cache.invalidate,
            insights.cut_redacted_sources,
            mentions.erase_when_redacted,
            messages.erase_with_turns,
            notes.erase_when_redacted,
            file_digests.erase_when_rewritten,
            relations.blank_metadata,
            indexing.index_labels,
            indexing.index_keywords,
            indexing.drop_outdated_vectors,
            # These change other experiences, so they come after all that relies on the edits.
            derivations.pass_on_changes,
            messages.erase_later_dreams,
            folds.restore_copies,
        ],
        derivations.DERIVATIONS: [derivations.index_sources],
        sessions.SESSIONS: [messages.keep_users],
        relations.RELATIONS: [relations.count_corrections],
        delegations.DELEGATIONS: [delegations.link],
        grants.GRANTS: [grants.link, grants.announce],
        insights.INSIGHTS: [insights.release_sources],
        insights.SOURCES: [insights.erase_with_source],
        energy.TALLIES: [energy.add_up],
        settings.SETTINGS: [settings.forget_cached, indexing.follow_language],
    },
    # Only the owner may change a type that has no rule.
    rules={
        EXPERIENCES: permissions.authorize,
        versions.VERSIONS: versions.authorize,
        energy.TALLIES: energy.authorize,
        derivations.DERIVATIONS: derivations.authorize,
        folds.FOLDS: folds.authorize,
        relations.RELATIONS: relations.authorize,
        entities.ENTITIES: entities.authorize,
        entities.PROPERTIES: entities.authorize_property,
        entity_links.LINKS: entity_links.authorize,
        mentions.MENTIONS: mentions.authorize,
        insights.INSIGHTS: insights.authorize,
        insights.SOURCES: insights.authorize_source,
        sessions.SESSIONS: sessions.authorize,
        messages.MESSAGES: messages.authorize,
        notes.NOTES: author_only(notes.NOTES),
        grants.GRANTS: grants.authorize,
        delegations.DELEGATIONS: delegations.authorize,
        events.EVENTS: events.authorize,
        file_digests.FILE_DIGESTS: file_digests.authorize,
        inbox.MESSAGES: inbox.authorize,
        inbox.RECEIPTS: inbox.authorize_receipt,
        checkpoints.CHECKPOINTS: checkpoints.authorize,
        checkpoints.PINS: checkpoints.authorize_pin,
    },
)
