SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA hivemem_kept;
CREATE FUNCTION hivemem_kept.hivemem_guard() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'hivemem_kept', 'public', 'pg_temp'
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF NOT EXISTS (SELECT 1 FROM collectives WHERE cid = OLD.cid) THEN RETURN OLD; END IF;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = TG_ARGV[0] || ' is append-only';
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE hivemem_kept.access_links (
    cid bigint NOT NULL,
    holder text NOT NULL COLLATE pg_catalog."C",
    target bytea NOT NULL,
    source bytea NOT NULL,
    giver text COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    depth bigint NOT NULL,
    until bigint NOT NULL,
    tag text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.access_links ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.access_links ALTER COLUMN giver SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.access_links IS 'hivemem';
CREATE TABLE hivemem_kept.activity (
    cid bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    started_at bigint NOT NULL,
    heartbeat_at bigint NOT NULL,
    task text NOT NULL COLLATE pg_catalog."C",
    summary text COLLATE pg_catalog."C",
    "window" text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.activity ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.activity ALTER COLUMN task SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.activity ALTER COLUMN summary SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.activity IS 'hivemem';
CREATE TABLE hivemem_kept.audit (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    agent text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C",
    entity text NOT NULL COLLATE pg_catalog."C",
    id bytea NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    prior bigint,
    digest bytea,
    hash bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN session SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN entity SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN type SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN digest SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.audit ALTER COLUMN hash SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.audit IS 'hivemem';
CREATE TABLE hivemem_kept.cache_blobs (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.cache_blobs ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.cache_blobs ALTER COLUMN data SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.cache_blobs IS 'hivemem';
CREATE TABLE hivemem_kept.cache_entries (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    agent text COLLATE pg_catalog."C",
    size bigint NOT NULL,
    used bigint NOT NULL,
    fence bigint,
    CONSTRAINT "format 2 needs a newer hivemem: upgrade this process" CHECK (((fence IS NOT NULL) AND (fence = 1)))
);
ALTER TABLE ONLY hivemem_kept.cache_entries ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.cache_entries ALTER COLUMN agent SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.cache_entries IS 'hivemem';
CREATE TABLE hivemem_kept.cache_sources (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    experience bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.cache_sources ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.cache_sources IS 'hivemem';
CREATE TABLE hivemem_kept.changes (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    agent text COLLATE pg_catalog."C",
    entity text NOT NULL COLLATE pg_catalog."C",
    id bytea NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    mark bigint NOT NULL,
    num bigint,
    audience text COLLATE pg_catalog."C",
    origin bytea
);
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN entity SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN type SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN audience SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.changes ALTER COLUMN origin SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.changes IS 'hivemem';
CREATE TABLE hivemem_kept.checkpoint_pins (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    checkpoint bytea NOT NULL,
    experience bytea NOT NULL,
    version bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.checkpoint_pins ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.checkpoint_pins ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.checkpoint_pins ALTER COLUMN clocks SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.checkpoint_pins IS 'hivemem';
CREATE TABLE hivemem_kept.checkpoints (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    thread text NOT NULL COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    branch text NOT NULL COLLATE pg_catalog."C",
    parent bytea,
    merged_from bytea,
    as_of bigint,
    label text COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.checkpoints ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.checkpoints ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.checkpoints ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.checkpoints ALTER COLUMN state SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.checkpoints IS 'hivemem';
CREATE TABLE hivemem_kept.claims (
    cid bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    "window" text COLLATE pg_catalog."C",
    acquired_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    ttl bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.claims ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.claims ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.claims ALTER COLUMN "window" SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.claims IS 'hivemem';
CREATE TABLE hivemem_kept.collectives (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    purpose text NOT NULL COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    embedder text COLLATE pg_catalog."C",
    recipe text COLLATE pg_catalog."C",
    dimension bigint,
    epoch bigint NOT NULL,
    seq bigint NOT NULL,
    hash bytea NOT NULL,
    floor bigint NOT NULL,
    clock bigint NOT NULL,
    numbered bigint NOT NULL,
    size bigint NOT NULL,
    words bigint NOT NULL,
    passages bigint DEFAULT 0 NOT NULL,
    corrected bigint DEFAULT 1 NOT NULL,
    cached bigint DEFAULT 0 NOT NULL,
    fence bigint,
    CONSTRAINT "format 2 needs a newer hivemem: upgrade this process" CHECK (((fence IS NOT NULL) AND (fence = (clock + epoch))))
);
ALTER TABLE ONLY hivemem_kept.collectives ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.collectives ALTER COLUMN embedder SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.collectives ALTER COLUMN recipe SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.collectives ALTER COLUMN hash SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.collectives IS 'hivemem';
CREATE TABLE hivemem_kept.delegations (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    delegate text NOT NULL COLLATE pg_catalog."C",
    permission text NOT NULL COLLATE pg_catalog."C",
    depth bigint NOT NULL,
    expires_at bigint,
    tag text COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    experiences bytea
);
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN delegate SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN permission SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN tag SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.delegations ALTER COLUMN experiences SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.delegations IS 'hivemem';
CREATE TABLE hivemem_kept.derivation_sources (
    cid bigint NOT NULL,
    experience bytea NOT NULL,
    source bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.derivation_sources ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.derivation_sources IS 'hivemem';
CREATE TABLE hivemem_kept.derivations (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    sources bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.derivations ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.derivations ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.derivations ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.derivations ALTER COLUMN sources SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.derivations IS 'hivemem';
CREATE TABLE hivemem_kept.dream_failures (
    cid bigint NOT NULL,
    thread bytea NOT NULL,
    updated_at bigint NOT NULL,
    failed_at bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.dream_failures ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.dream_failures IS 'hivemem';
CREATE TABLE hivemem_kept.entities (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    type text COLLATE pg_catalog."C",
    merged_into bytea,
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.entities ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.entities ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entities ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entities ALTER COLUMN type SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entities ALTER COLUMN agent SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.entities IS 'hivemem';
CREATE TABLE hivemem_kept.entity_links (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    source bytea NOT NULL,
    target bytea NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.entity_links ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.entity_links ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entity_links ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entity_links ALTER COLUMN agent SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.entity_links IS 'hivemem';
CREATE TABLE hivemem_kept.entity_properties (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    entity bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.entity_properties ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.entity_properties ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entity_properties ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entity_properties ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.entity_properties ALTER COLUMN value SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.entity_properties IS 'hivemem';
CREATE TABLE hivemem_kept.events (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    agent text COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    parent bytea,
    session text COLLATE pg_catalog."C",
    run text COLLATE pg_catalog."C",
    trace_id text COLLATE pg_catalog."C",
    span_id text COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    input_tokens bigint,
    output_tokens bigint,
    latency double precision,
    cost double precision,
    vector bytea,
    payload text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN type SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN run SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN trace_id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN span_id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN model SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN vector SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.events ALTER COLUMN payload SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.events IS 'hivemem';
CREATE TABLE hivemem_kept.experiences (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    num bigint NOT NULL,
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    key text COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    tier text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    importance double precision NOT NULL,
    confidence double precision NOT NULL,
    agent text COLLATE pg_catalog."C",
    "user" text COLLATE pg_catalog."C",
    task text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C",
    speaker text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    expires_at bigint,
    deleted_at bigint,
    archived bigint NOT NULL,
    pinned bigint NOT NULL,
    quarantine_reason text COLLATE pg_catalog."C",
    vector_stamp bigint NOT NULL,
    superseded bigint NOT NULL,
    access_count bigint NOT NULL,
    accessed_at bigint,
    applications bigint NOT NULL,
    reinforced_at bigint,
    tags text COLLATE pg_catalog."C",
    files text COLLATE pg_catalog."C",
    details text COLLATE pg_catalog."C",
    metadata text COLLATE pg_catalog."C",
    content text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN tier SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN speaker SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN source SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN files SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN metadata SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.experiences ALTER COLUMN content SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.experiences IS 'hivemem';
CREATE TABLE hivemem_kept.file_digests (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    digests bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.file_digests ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.file_digests ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.file_digests ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.file_digests ALTER COLUMN digests SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.file_digests IS 'hivemem';
CREATE TABLE hivemem_kept.folds (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    experience bytea NOT NULL,
    keeper bytea NOT NULL,
    deleted_at bigint NOT NULL,
    waived bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.folds ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.folds ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.folds ALTER COLUMN clocks SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.folds IS 'hivemem';
CREATE TABLE hivemem_kept.grants (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    experience bytea NOT NULL,
    holder text NOT NULL COLLATE pg_catalog."C",
    permission text NOT NULL COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint
);
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN holder SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN permission SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.grants ALTER COLUMN agent SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.grants IS 'hivemem';
CREATE TABLE hivemem_kept.hivemem_format (
    version bigint NOT NULL
);
COMMENT ON TABLE hivemem_kept.hivemem_format IS 'hivemem';
CREATE TABLE hivemem_kept.inbox_messages (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    agent text COLLATE pg_catalog."C",
    "window" text COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C",
    reply_to bytea,
    text text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN "window" SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN reply_to SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.inbox_messages ALTER COLUMN text SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.inbox_messages IS 'hivemem';
CREATE TABLE hivemem_kept.inbox_receipts (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    message bytea NOT NULL,
    agent text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.inbox_receipts ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.inbox_receipts ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.inbox_receipts ALTER COLUMN clocks SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.inbox_receipts IS 'hivemem';
CREATE TABLE hivemem_kept.insight_sources (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    insight bytea NOT NULL,
    experience bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.insight_sources ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.insight_sources ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insight_sources ALTER COLUMN clocks SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.insight_sources IS 'hivemem';
CREATE TABLE hivemem_kept.insights (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    agent text COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    confidence double precision NOT NULL,
    sources bytea NOT NULL,
    tags text COLLATE pg_catalog."C",
    content text NOT NULL COLLATE pg_catalog."C",
    embedding bytea
);
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN type SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN sources SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN content SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.insights ALTER COLUMN embedding SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.insights IS 'hivemem';
CREATE TABLE hivemem_kept.instance (
    id bytea NOT NULL,
    last_cid bigint NOT NULL
);
COMMENT ON TABLE hivemem_kept.instance IS 'hivemem';
CREATE TABLE hivemem_kept.keywords (
    cid bigint NOT NULL,
    num bigint NOT NULL,
    posting bigint NOT NULL,
    tokens text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.keywords ALTER COLUMN tokens SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.keywords IS 'hivemem';
CREATE TABLE hivemem_kept.labels (
    cid bigint NOT NULL,
    field text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    num bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.labels ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.labels IS 'hivemem';
CREATE TABLE hivemem_kept.members (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    member text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.members ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.members ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.members ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.members ALTER COLUMN name SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.members IS 'hivemem';
CREATE TABLE hivemem_kept.mentions (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    entity bytea NOT NULL,
    experience bytea NOT NULL,
    agent text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.mentions ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.mentions ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.mentions ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.mentions ALTER COLUMN agent SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.mentions IS 'hivemem';
CREATE TABLE hivemem_kept.messages (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    thread bytea NOT NULL,
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    key text COLLATE pg_catalog."C",
    turn bytea,
    consolidated bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C",
    "user" text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.messages ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.messages ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.messages ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.messages ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.messages ALTER COLUMN body SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.messages IS 'hivemem';
CREATE TABLE hivemem_kept.notes (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    experience bytea NOT NULL,
    agent text COLLATE pg_catalog."C",
    key_prefix text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    folder text COLLATE pg_catalog."C",
    file_digest bytea,
    row_digest bytea NOT NULL,
    deleted_at bigint
);
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN key_prefix SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN path SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN folder SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN file_digest SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.notes ALTER COLUMN row_digest SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.notes IS 'hivemem';
CREATE TABLE hivemem_kept.passages (
    cid bigint NOT NULL,
    num bigint NOT NULL,
    bounds bytea NOT NULL
);
ALTER TABLE ONLY hivemem_kept.passages ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.passages ALTER COLUMN bounds SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.passages IS 'hivemem';
CREATE TABLE hivemem_kept.patterns (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    created_at bigint NOT NULL,
    category text NOT NULL COLLATE pg_catalog."C",
    confidence double precision NOT NULL,
    sources text NOT NULL COLLATE pg_catalog."C",
    tags text COLLATE pg_catalog."C",
    content text NOT NULL COLLATE pg_catalog."C",
    embedding bytea
);
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN category SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN sources SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN content SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.patterns ALTER COLUMN embedding SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.patterns IS 'hivemem';
CREATE TABLE hivemem_kept.peers (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    instance bytea NOT NULL,
    alias bytea NOT NULL,
    agent text COLLATE pg_catalog."C",
    address text COLLATE pg_catalog."C",
    counterpart bytea,
    mark text COLLATE pg_catalog."C",
    horizon bigint NOT NULL,
    unsettled bigint,
    held bigint,
    caught_up bigint NOT NULL,
    seen_at bigint NOT NULL,
    refused text NOT NULL COLLATE pg_catalog."C",
    fence bigint,
    CONSTRAINT "format 2 needs a newer hivemem: upgrade this process" CHECK (((fence IS NOT NULL) AND (fence = 1)))
);
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN instance SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN alias SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN address SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN counterpart SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN mark SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.peers ALTER COLUMN refused SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.peers IS 'hivemem';
CREATE TABLE hivemem_kept.relations (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    source bytea NOT NULL,
    target bytea NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    strength double precision NOT NULL,
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    metadata text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.relations ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.relations ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.relations ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.relations ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.relations ALTER COLUMN metadata SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.relations IS 'hivemem';
CREATE TABLE hivemem_kept.retired_names (
    id bytea NOT NULL,
    fence bigint,
    CONSTRAINT "format 2 needs a newer hivemem: upgrade this process" CHECK (((fence IS NOT NULL) AND (fence = 1)))
);
COMMENT ON TABLE hivemem_kept.retired_names IS 'hivemem';
CREATE TABLE hivemem_kept.sessions (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    session text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    "user" text COLLATE pg_catalog."C",
    max_messages bigint,
    metadata text COLLATE pg_catalog."C",
    shared bigint
);
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN "user" SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.sessions ALTER COLUMN metadata SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.sessions IS 'hivemem';
CREATE TABLE hivemem_kept.settings (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.settings ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.settings ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.settings ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.settings ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.settings ALTER COLUMN value SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.settings IS 'hivemem';
CREATE TABLE hivemem_kept.staged_vectors (
    cid bigint NOT NULL,
    id bytea NOT NULL,
    seq bigint NOT NULL,
    model text NOT NULL COLLATE pg_catalog."C",
    vector bytea NOT NULL,
    bounds bytea,
    passage_vectors bytea
);
ALTER TABLE ONLY hivemem_kept.staged_vectors ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.staged_vectors ALTER COLUMN model SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.staged_vectors ALTER COLUMN vector SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.staged_vectors ALTER COLUMN bounds SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.staged_vectors ALTER COLUMN passage_vectors SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.staged_vectors IS 'hivemem';
CREATE TABLE hivemem_kept.tallies (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    experience bytea NOT NULL,
    access_count bigint NOT NULL,
    accessed_at bigint,
    applications bigint NOT NULL,
    reinforced_at bigint
);
ALTER TABLE ONLY hivemem_kept.tallies ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.tallies ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.tallies ALTER COLUMN clocks SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.tallies IS 'hivemem';
CREATE TABLE hivemem_kept.tokens (
    hash bytea NOT NULL,
    id bytea NOT NULL,
    name text COLLATE pg_catalog."C",
    agent text COLLATE pg_catalog."C",
    collectives text NOT NULL COLLATE pg_catalog."C",
    writable bigint NOT NULL,
    created_at bigint NOT NULL,
    prefixes text COLLATE pg_catalog."C",
    expires_at bigint
);
ALTER TABLE ONLY hivemem_kept.tokens ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.tokens ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.tokens ALTER COLUMN agent SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.tokens ALTER COLUMN collectives SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.tokens ALTER COLUMN prefixes SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.tokens IS 'hivemem';
CREATE TABLE hivemem_kept.tombstones (
    cid bigint NOT NULL,
    entity text NOT NULL COLLATE pg_catalog."C",
    id bytea NOT NULL,
    stamp bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.tombstones ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.tombstones IS 'hivemem';
CREATE TABLE hivemem_kept.vector_homes (
    cid bigint NOT NULL,
    epoch bigint NOT NULL
);
ALTER TABLE ONLY hivemem_kept.vector_homes ALTER COLUMN cid SET (n_distinct=1);
COMMENT ON TABLE hivemem_kept.vector_homes IS 'hivemem';
CREATE TABLE hivemem_kept.vectors (
    cid bigint NOT NULL,
    num bigint NOT NULL,
    vector public.vector NOT NULL,
    part bigint DEFAULT 0 NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY hivemem_kept.vectors ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.vectors ALTER COLUMN vector SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.vectors IS 'hivemem';
CREATE TABLE hivemem_kept.vectors_7_0 (
    cid bigint NOT NULL,
    num bigint NOT NULL,
    vector public.vector NOT NULL,
    part bigint DEFAULT 0 NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY hivemem_kept.vectors_7_0 ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.vectors_7_0 ALTER COLUMN vector SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.vectors_7_0 IS 'hivemem';
CREATE TABLE hivemem_kept.versions (
    cid bigint NOT NULL,
    seq bigint NOT NULL,
    salt bytea NOT NULL,
    stamp bigint NOT NULL,
    clocks text COLLATE pg_catalog."C",
    id bytea NOT NULL,
    experience bytea NOT NULL,
    version bigint NOT NULL,
    updated_at bigint NOT NULL,
    scope text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY hivemem_kept.versions ALTER COLUMN cid SET (n_distinct=1);
ALTER TABLE ONLY hivemem_kept.versions ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.versions ALTER COLUMN clocks SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.versions ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY hivemem_kept.versions ALTER COLUMN body SET STATISTICS 0;
COMMENT ON TABLE hivemem_kept.versions IS 'hivemem';
INSERT INTO hivemem_kept.access_links VALUES
	(1, 'group:reviewers', '\x01a2c97bd647722d8f6c1cc1f7316dea', '\x01a2c97bd66d7288991da22d8b8429e6', 'ana', 0, 9, 32472144000000000, NULL),
	(1, 'everyone', '\x01a2c97bd5ee732e9cef1ac366049ff5', '\x01a2c97bd671721598aceb01fa6b7ae8', 'ana', 1, 9, 253402300799999999, NULL),
	(1, 'agent:cy', '\x', '\x01a2c97bd674714f9b74f9e7673edf12', 'ana', 2, 1, 253402300799999999, 'network'),
	(1, 'agent:bo', '\x01a2c97bd647722d8f6c1cc1f7316dea', '\x01a2c97bd675738691229d804d527545', 'ana', 1, 0, 253402300799999999, NULL);
INSERT INTO hivemem_kept.activity VALUES
	(1, 'ana', 1798676665958463, 1798676665958463, 'upload', 'Half way', '');
INSERT INTO hivemem_kept.audit VALUES
	(1, 1, 1798676665838814, 'ana', 'standup', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'created', NULL, '\xad481402f57c28300a7051fe17c7d24dbdde376c81193856545fbf0e65157ac2', '\x7a5b1c7b55e2897eb138deb17caab6bfec9395c0b8373a5fc704fb8193c326cf'),
	(1, 2, 1798676665847786, 'ana', NULL, 'version', '\xf242cdc28e635f7eadc955720dc5e4a0', 'created', NULL, '\x73fb44df4d52ab8ed3983c8141be999d4f203e78632e15601e6b0c2860b55a8f', '\x17f227f70db802a18bf53c6a7e91c45626c7262d5cff4fe0341a203c4100700a'),
	(1, 3, 1798676665847786, 'ana', 'standup', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'updated', 1, '\x1b0f5fcdc996a1355fdc6d0f2f280a8128486a4947065da64b6b0ac7e168db68', '\x9631dc160690bbdf72849019dd94b6d9bdf0e1d6b41fbf8ffcedcd0c5f8f2763'),
	(1, 4, 1798676665856207, 'ana', NULL, 'tally', '\x394be37455f453e9a7f0ce8673fae6c4', 'created', NULL, '\x279bb32fbfcdf588189eff475642ff74a1a47d722713410643ec5d3630912132', '\xa2d21f1f3642aa6336931ffc7c30a58800eee909127d89633c31c1d90d460ecb'),
	(1, 5, 1798676665856207, 'ana', 'standup', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'touched', 3, '\x02f5c87e7e9ae32bf4f93eec6da0736ad06206ce17c17760f84e1f9f1cc1295b', '\x4556cfcd08a1e5c72952d4ceece8b171f197bc401fca8750d3a212105e3d065e'),
	(1, 6, 1798676665860690, 'ana', NULL, 'tally', '\x394be37455f453e9a7f0ce8673fae6c4', 'updated', 4, '\x20f9d8fc5fe4f642b9b939056d64dd64bf69e5ff7c4bac97f6826acde629bccc', '\x838ef85e614b4ddef8becc4968ef2e0f02bbf18588a4fcb0bac7cd6dc93efc01'),
	(1, 7, 1798676665860690, 'ana', 'standup', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'reinforced', 5, '\x22d5981ab6f553158de1ba147436153678cfb830ed3e51ad3dd10bb12ec25acc', '\xc5831009610ae242d5b217c5b6a1faf7ec53c44ce68f6f0267a1822d9dacff0f'),
	(1, 8, 1798676665864736, 'ana', NULL, 'experience', '\x01a2c97bd60872e080bfc03313e81e3a', 'created', NULL, '\x87f5ae2b8d899401314a4c72a488dbb48c8f6d81fb4cc58da315dd1d8c2e38b1', '\x3a63d02ead4d2d9d563ff3144ddc22e5c110fb3fabf615b4b6015d8a38f60651'),
	(1, 9, 1798676665867547, 'ana', NULL, 'experience', '\x01a2c97bd60b72238a15366c3ec4257a', 'created', NULL, '\x7b1fb7ef29c7318cc550e4368e104f20510c4ef2f5b4082ae4aa7af26b53615e', '\x5f0853f9457fb4d47c2b458ec7739482aa64428b87aa5fa6dffe0a88761160f3'),
	(1, 10, 1798676665869624, 'ana', NULL, 'experience', '\x01a2c97bd60d727082bdd0990af06bfd', 'created', NULL, '\x7cb340f5a8863b2e1961f4c3280a5eda79704f8eeec56422c7c74763b11059bb', '\x0a718af09915da0cf2db472500190e4dac6122996009dcff35904747d6286be4'),
	(1, 11, 1798676665871689, 'ana', NULL, 'experience', '\x01a2c97bd60f72b182f31ad730e31ae2', 'created', NULL, '\x0e4e56e51831f3ba21a5ddc1fbab30f4a034b3cc1b59f6594fd6715775fd0e11', '\xc1be832268931f36db4586d5b9d35ccf2446c5900091cec0789809cd8596317c'),
	(1, 12, 1798676665874082, 'ana', NULL, 'experience', '\x01a2c97bd612705284f5365b5c5c3536', 'created', NULL, '\xf84f9f59b6442cd4eddfb41cfecb8c98883bd25baad374e200e60a440996a87f', '\x93a94a966d8c76d22851b16dc5d0cb2d1ba657fac9f6699b98070655b7667fe6'),
	(1, 13, 1798676665875770, 'ana', NULL, 'experience', '\x01a2c97bd61373029050fccc189f4231', 'created', NULL, '\x031fe5fb413305d8bcdce50e2757622131d4c6675c9ba0e6baf966abf8580421', '\x94ca2ee5ac599379c6cf356e66651a2edb22bdab7d00d79a1a9258af41cab375'),
	(1, 14, 1798676665877313, 'ana', NULL, 'experience', '\x01a2c97bd615713984f7b26feea7761e', 'created', NULL, '\x8072005f022dccf81dfa758d860f3ee8688c353fab5cb823aa2a6f46e1b45a0e', '\xa08b807706b6d8dfbd48b0d7b7af937e168e2a0a6b77d355b4ed8ddb0d2c5c59'),
	(1, 15, 1798676665878883, 'ana', NULL, 'experience', '\x01a2c97bd61673738332022ea5c011ad', 'created', NULL, '\x5f6665166538545e99387eb149ce65fc39d79db9fd712f01c7360b714afbb371', '\x6659c247dddc356cfeb221f73876b7a3559a9a6b9e02e9b472d080f3f303be89'),
	(1, 16, 1798676665880250, 'ana', NULL, 'version', '\xac3e7d915ee45a839b5968b048f1e779', 'created', NULL, '\x8573cc3509594491df271caae79e153d85cd3f0cdababde2443607aeb5d3819b', '\x2621bec1323d1ac7508459cb559efe622b0ba0c5b91f726733096c534f5924a3'),
	(1, 17, 1798676665880250, 'ana', NULL, 'experience', '\x01a2c97bd61673738332022ea5c011ad', 'archived', 15, '\xa8af0daa5fff7285fc501e4843e7f7b0302f94c0f143f0764a5e7fc3c520860d', '\x187d15715fc71ae3bfcd1b0c87208d67eb6bee96b76abdccdec0b2d4afd39598'),
	(1, 18, 1798676665884076, 'ana', NULL, 'experience', '\x01a2c97bd61c704c9c79da5aeaa2d069', 'created', NULL, '\xaebce07d734f8870397e861fc6952f7aedf49c73e80e0e49ae44585e92e4a298', '\x445cb266dc333d1662ece34dae849286698c49fe79deccd805685764916743f0'),
	(1, 19, 1798676665885500, 'ana', NULL, 'version', '\xff84de146e015d5493f28faa839e9e62', 'created', NULL, '\xae382aaded354ed7ad639cd0ff79731991ef7b0a40d0d71d667290848480fea3', '\x10066b390c36812c0367e85eb3ace9d96d7a53fd4c3797e4fd69b4eba5d537e9'),
	(1, 20, 1798676665885500, 'ana', NULL, 'experience', '\x01a2c97bd61c704c9c79da5aeaa2d069', 'deleted', 18, '\xb4cca2c4da06852d3a8d91b4c843e8f7e14019cd913ffa6c20b15b577404ca2e', '\x169b503d827556ece467065eca9df9e394dc1461820c9d1301396106e150dd68'),
	(1, 21, 1798676665891271, 'ana', NULL, 'experience', '\x01a2c97bd623710f93587270cd74a25a', 'created', NULL, '\xd1fbdce8d20a81dbd391c10770312c3da369352cd92cf0160b0165e99681f416', '\x7484d38d8c8931286cfae54eb8ab00fb998a73b8c43019cd9a28cf5c59df1429'),
	(1, 22, 1798676665892661, 'ana', NULL, 'version', '\xb50cc23bc88950708c5154fec9703863', 'created', NULL, '\x68481c8afb87fdc7bb747feae9a58b0ca08db13810c3dbc4a50283c1bd74dd2d', '\xc4fb1b0c7ea65ffd66f9420f3ca7aafbde82022a59e3228e150125a2901ad8d2'),
	(1, 23, 1798676665892661, 'ana', NULL, 'experience', '\x01a2c97bd623710f93587270cd74a25a', 'redacted', 21, '\x9653ae8f334770fdb0ed1214e9c75a4fd12ac7887aa49fd31b277aaba8a26771', '\x452c30d004f46ac6e3a5c636e015d66f5550a5df644c89acf5ff56b44f2b6138'),
	(1, 24, 1798676665892661, 'ana', NULL, 'version', '\xb50cc23bc88950708c5154fec9703863', 'deleted', 22, NULL, '\x4bb4f923bd10f228a380bd4f1e7ff3a6332d09acac588fc5c006261f4ea2944b'),
	(1, 25, 1798676665909218, 'ana', NULL, 'experience', '\x01a2c97bd63570da8251ba2531235bca', 'created', NULL, '\x6ad0d487030974de88caf944c42ff8346167937e7566997ac743a6550305ac43', '\x07e74aaac1f680410c23443f815cfc324617120d5e084d41b91581992c9796e6'),
	(1, 26, 1798676665913405, 'ana', NULL, 'experience', '\x01a2c97bd63570da8251ba2531235bca', 'purged', 25, NULL, '\xec52bb75ab99a2cad5a9fc6a589318551e1ff1dd0003876def5defa916f49200'),
	(1, 27, 1798676665921592, 'ana', NULL, 'experience', '\x01a2c97bd641725090fed31e8fd4aa62', 'created', NULL, '\x65e2749a4168bb55a6d53f33c0cb7def7c9fd6b9c7efcbae77990d79ba21b180', '\xaca120cf5b2b86230ef1e4b4c6d9fbc5a78c0ca2807b22bd790d2bda9f70bbb1'),
	(1, 28, 1798676665923162, 'ana', NULL, 'relation', '\xafe3078ef2105d3d8254bfa6cfce1838', 'created', NULL, '\x2e99525c79e4240723617ced2a625da069da8a3fdad85c5f2c699773f2a9c721', '\x7767dc5f71a633db9bd797c3f9922773923388e961cde29f1f46e188166a3ef0'),
	(1, 29, 1798676665927557, 'ana', NULL, 'experience', '\x01a2c97bd647722d8f6c1cc1f7316dea', 'created', NULL, '\x76ed0c0302d509a13d0ad71ddb6526d49f750ffc43c528859874c6e2078484b5', '\x0b5312bdbd00cefa0f748d3d26a251b2d7d1e5f9cd75d850eb5fa46988f47e5e'),
	(1, 30, 1798676665929560, 'ana', NULL, 'relation', '\xb90e86f9e4ea52cfab6965764f177692', 'created', NULL, '\xde001912884b8180238122b8deaf4db053fd49af77c73d89d329435d771d7e31', '\x35e8d7792cf7fc3f2c0de95a7a414075d614578b96b4b94d054d3c897dce3385'),
	(1, 31, 1798676665931732, 'ana', NULL, 'insight', '\x01a2c97bd64b72dc98284384f11f6e5b', 'created', NULL, '\x0d12d546d3385b089be088c61757dd783d1ef04f83444e5583d7bd38d502f879', '\x4efe0051d8470e0e3637d7137118243fa02311be985c16282ded12ee9a936751'),
	(1, 32, 1798676665931732, 'ana', NULL, 'insight_source', '\xd11a6a307f505c8f8421a8b252c25a8f', 'created', NULL, '\x338471ff46990844b9c4ed14cfb7ed3fd8cff0432ddcfb3dcd601d07bea50f1b', '\xb1f0a5bc8b08d3ae3de9e47419c7a03eb396ff7088203b102473ffc5dbfeaee9'),
	(1, 33, 1798676665940304, 'ana', NULL, 'entity', '\x88ee4fe78de85d67b96283f47b6ecc78', 'created', NULL, '\xf48493f1f1428d5a66fb57ac9b2414b6d4ab071eec8320a320be7ad7c77fa638', '\x44c52b023f81f4408ea9df6628b0ffb854f23df02088d767f804bae716b28239'),
	(1, 34, 1798676665940304, 'ana', NULL, 'entity_property', '\xa1eabe6af91c5271965cc8edc0ed0c72', 'created', NULL, '\x66de8a84d23ea26328e81624541097af167a8b5a98e04bf1b94d48d9f0872cce', '\xe3bdfe4fcdbe74aa94ec92fc419436be47a17271638eb4a1d0a2de454e5e0fc2'),
	(1, 35, 1798676665944765, 'ana', NULL, 'entity', '\xf49be1555dca501882f622364c1e6fdc', 'created', NULL, '\xb16aafec400b93160b34b8fe119de0644a50507ce803239f4a0d4f327f3cea57', '\xc92cb2683214955197706974559df313c77a1447520968ce42e72d4667003493'),
	(1, 36, 1798676665946401, 'ana', NULL, 'entity', '\xe717a8a19b9e5d5aae85911abc5f1af8', 'created', NULL, '\x6b0eab05d6df694b3e8135035149c336f040f01eb738f1d1d838d5aaa9ec7e2a', '\x78b5324706237b526cda82fe31160266b027b8016ef9fc0f68dc30768beda743'),
	(1, 37, 1798676665948147, 'ana', NULL, 'entity', '\xe717a8a19b9e5d5aae85911abc5f1af8', 'merged', 36, '\xa58902206fc9de8c1370c20136c01b21903e63a8313bab1aa4e6d8842231387f', '\x677725382864eb0af886ef5c1a2d304ed213f121ab9d12fb7e0c25866f91b1a7'),
	(1, 38, 1798676665948147, 'ana', NULL, 'entity', '\xf49be1555dca501882f622364c1e6fdc', 'updated', 35, '\x4b2be5f7e8bac36b035d17b2d9c313f7c742f57cd44afc82a720a70dc1a091e1', '\xc7e4187376a7bec36932d4ccb63bf74838195b79387c4a27736bbf9bbf282448'),
	(1, 39, 1798676665952902, 'ana', NULL, 'entity_link', '\x6390aa4d3c285d9789bba7a444c6fc84', 'created', NULL, '\x77b90472b0df22a01fd9bafe6f49d606b49c3da0da0491d0a4724de972530c65', '\x2cd7366788b26004cbf8d2020657cf0b6f71cafab65e65e691180723610e83ea'),
	(1, 40, 1798676665956335, 'ana', NULL, 'mention', '\x799f102cc1e65fa3aca5cf8bcff2deea', 'created', NULL, '\x9d6ba8eee41043a1537687ecbd66703dcea1428e04e90073287cc029eeae2553', '\x358aeb243126c8c7e833f3a5a611007eb5709d9ab79158c37cc5f1377e4dde8b'),
	(1, 41, 1798676665963999, NULL, NULL, 'member', '\xd05de7eae87b558b966485a1c08f2b85', 'created', NULL, '\x44108f39ca64b5dc0c3e706ef94d38f489d4d55571267261f99e63bb80262765', '\x58f5b6306cbc8db7c6f2e654dcd4d7873cda8d88cdeb42c3cce5ba6f6fb893be'),
	(1, 42, 1798676665965648, 'ana', NULL, 'grant', '\x01a2c97bd66d7288991da22d8b8429e6', 'created', NULL, '\x32c23ec29157458391a4e8d6ab973f6826267644a1a0a302c243e948dcee454e', '\x13160c5752640b19354c772d69f75ded837e33729f8fe422229e63f357d37412'),
	(1, 43, 1798676665965648, 'ana', NULL, 'experience', '\x01a2c97bd647722d8f6c1cc1f7316dea', 'shared', 29, '\xd27ab47b487476826114481b2d41dcca9a90de3d18870bf0cba86d6b78e1486f', '\x883e3e64c65231a0b4a78c46ad801c611a61915f5b4ade3d920415b1c81de0fd'),
	(1, 44, 1798676665969533, 'ana', NULL, 'grant', '\x01a2c97bd671721598aceb01fa6b7ae8', 'created', NULL, '\x1d1ead1e6ad3f050496ff30240334f193322b12b56c028ed18f0c1fd2227f30e', '\x72781f8acdd3223b6e26cc48f0c0f99ea2ff3487bb22392383467388a244c0f6'),
	(1, 45, 1798676665969533, 'ana', 'standup', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'shared', 7, '\x6312b7e5ca6595937ed3177a5559ff238a44c9c676dc093166892ae73e3f6d56', '\xa611aa7484abd302c5a88fe587712dace3be1d4d6bf71ba804bf084599dfe106'),
	(1, 46, 1798676665972335, 'ana', NULL, 'delegation', '\x01a2c97bd674714f9b74f9e7673edf12', 'created', NULL, '\x72f9a1766bdfc9bba6360c6e5dcccef6158f345d90acf007a04342718aa16776', '\x1f8445494d71129f33f6bf8696ff35cddf0dab9fcf78f73aa0866058599cad69'),
	(1, 47, 1798676665973902, 'ana', NULL, 'delegation', '\x01a2c97bd675738691229d804d527545', 'created', NULL, '\xafc998ccfbf7c58e50aefcf2c7fa3c3383165986a83079f477e0712b42d21439', '\x9ab83386a9ba2b1a1289e2389a956ece870fb81dbe0cafa3a0fd89df0a09f8e1'),
	(1, 48, 1798676665976645, 'ana', 'standup', 'event', '\x01a2c97bd6787285920d32ad9e539298', 'created', NULL, '\x09c10c5c6dab1b12be22798b08b7238026a006cca9ec70e985c62d58def6bfd2', '\x7568d0f512e64903d6ab9c16a4d0888570d16be7de276338c7424b545c67353d'),
	(1, 49, 1798676665979136, 'ana', NULL, 'event', '\x01a2c97bd67b70889bd93c7bc4693a8f', 'created', NULL, '\x4ddec0bafb72a89a5060b75eba030c0c43efbeee5ef43d7570ee1592a78c0084', '\x7c389f905b8352dea4b374006dd92e1c3f3d26b222fe83c95442d9b87cd10da5'),
	(1, 50, 1798676665980569, 'ana', NULL, 'experience', '\x01a2c97bd67c7239930d48f6fe093a3b', 'created', NULL, '\x5fed5407c74c94798cd0fc1c73e174c2d86a7d7790ecf94b5fd2236bf41ff04c', '\x796da21a9487487efdae6610d3c1801d702cf81ccc7f7963aab5afa001fe5656'),
	(1, 51, 1798676665981733, NULL, NULL, 'version', '\xceb396b2d0175f3e8e2ab32ce711dbec', 'created', NULL, '\x89815687eadc986988a9f513ead969bd872c87883f215eec7c5b81929acd85d0', '\x9432154856b24f077c5a9746748375f52accc1c995741c92639722824dfaeaa7'),
	(1, 52, 1798676665981733, NULL, NULL, 'experience', '\x01a2c97bd67c7239930d48f6fe093a3b', 'quarantined', 50, '\xa317e6f780946dffb606b9a6cc37abb231d06100292b8447c3a77615b5e7bc97', '\x2e3b3486265c37688f894d150948990a243f13500f68feaee1ddce3753c72ecc'),
	(1, 53, 1798676665984908, NULL, NULL, 'setting', '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'created', NULL, '\x3955a9bc80c517d6729e1879393f9ed3d594083cb02f43565b279ad49981f602', '\xc8b1a9918cedf9802fd6eaab4ca102463d8ebc6ad667da7866850a050e839e8a'),
	(1, 54, 1798676665989234, 'ana', NULL, 'inbox_message', '\x01a2c97bd68570ea8299bbefc9dbc837', 'created', NULL, '\x50bec3c9840353ffad13ab4eb652f1ebd8228f0f47c69e46150a79667c2c2384', '\x01a4efd55e89ccb7014399e45593f7284dcc6a75511380a5ba1a5005ab706e8a'),
	(1, 55, 1798676665991179, 'bo', NULL, 'inbox_receipt', '\x06cc2814722f566b8d3c05c312f234fd', 'created', NULL, '\xf45f0472fe87716b950c38c204c1f304c170532f47b82361cef6c31773c94163', '\xbb298b478a8857939a30ed7f9e4149885ad2b3a7963db1f42a76f584753e1608'),
	(1, 56, 1798676665993600, 'bo', NULL, 'inbox_message', '\x01a2c97bd68972588becb3f7b7815949', 'created', NULL, '\xbe7e7db0c7f5f646ad916d1a0fe2ef7178149bb239ad61ee6fbe011b98341175', '\xb20857702b0db54e3d171edbd2096fa3c32de72590a59134d75a02401af01693'),
	(1, 57, 1798676665997553, 'ana', NULL, 'experience', '\x01a2c97bd68d7229828484782819d00e', 'created', NULL, '\xd73f07a1aad4f0b4af00f56a12dbd169d325e1fafdd6d3d65be5f4da0547aab1', '\xe912b69c42717bbd506ddd5b030824f3d6b6b2e283049fd5b5b375edb28591f0'),
	(1, 58, 1798676666005041, 'ana', NULL, 'file_digests', '\x01a2c97bd68d7229828484782819d00e', 'created', NULL, '\x4549dd868512a99d4c9881fa0d62231d06e1312d8658e82d6a31201553278f4d', '\xb26297acd8638546791d63b7cbf6745a541d9f79be6a0fba829831dce3ca7f3b'),
	(1, 59, 1798676666012058, 'ana', 'chat', 'session', '\x16b8500606cc5155ac9b180f18abf8d7', 'created', NULL, '\xd32ea5ccfa3be3b1968086f5fc3d4b7dda1244e2393ddc27b3f2abb807c7fb68', '\xa3bde001623ea640f07c48858c1a06d56204d2b662a5b275bd54feb13b146d09'),
	(1, 60, 1798676666012058, 'ana', 'chat', 'experience', '\x01a2c97bd69c703a9d5d58c0d163d187', 'created', NULL, '\x3161bc98fc3f32ee4b3e808b918c99c8bf406acccd3fab9a2b7ef83d5f0f55b3', '\x5fd381d9ec95e1541873f7fd51d58b49ff698b8132296b663462f91f494210d2'),
	(1, 61, 1798676666012058, 'ana', NULL, 'message', '\x01a2c97bd69c703a9d5d58c0d163d188', 'created', NULL, '\xafdc95d327746f4954c9f075a0f90062b62323921db30e33b4daa788a2bd84d7', '\x71b44ce4679ecc8b92d42b9d9aed5b44af104e54b26f0e02acd58027568dba78'),
	(1, 62, 1798676666012058, 'ana', NULL, 'message', '\x01a2c97bd69c703a9d5d58c0d163d189', 'created', NULL, '\x80a0c068f4d2eaee0fd2c5c699c7ad6480fb06e6676b8db9c1b2c8026ad47816', '\x8aab53a2819764fad55c1c39ff584176980af7f6cf1920b14bfe86c212666371'),
	(1, 63, 1798676666012058, 'ana', 'chat', 'session', '\x16b8500606cc5155ac9b180f18abf8d7', 'appended', 59, '\x6c95cf18fe3c572c68a0f38f6dfce7292f89e3730ea5130e4247d9e98ed21153', '\x5f28acac697dba65d73b82cd19cf7aa71542b7b1511c3d2a4f799684db0447d8'),
	(1, 64, 1798676666016873, 'ana', NULL, 'checkpoint', '\x01a2c97bd6a073698512effb7d34a94b', 'created', NULL, '\xa17f75859b749487b5db904f48de7ff8252079dd05889b676b3c661967883e9a', '\x62be26620d68fde8ffc8f8241627b26b35319259411b3af65576162d6c3471d2'),
	(1, 65, 1798676666016873, 'ana', NULL, 'checkpoint_pin', '\x01a2c97bd6a073698512effb7d34a94c', 'created', NULL, '\x36f55211baca1bc385ae26d0e3959a59ee684f5b2ffd28324396feafd18eaf2c', '\xcb6bef3850c6d094f910142eb7d74026d14fc7a5ff23fc37e748d10f9a8f83f9'),
	(1, 66, 1798676666022590, 'ana', NULL, 'checkpoint', '\x01a2c97bd6a6724e906c74030eb10fd0', 'created', NULL, '\x7ae6f044d00ee834402c032d314e880ac03f37ce786517d3df93d17378807e1e', '\x58febbc87e73f84d67c216211c03b7252b8dc24693ab765e59ddbf631d584cbb'),
	(1, 67, 1798676666022590, 'ana', NULL, 'checkpoint_pin', '\x01a2c97bd6a6724e906c74030eb10fd1', 'created', NULL, '\x718bcd3dccaf1f87af03440836f2553a895e7aab1943b30a43d752e517327e4f', '\x0bcfbb95ac817befbbbe0f9251bfee3d645c163cdce87a868615b02d9eee40e9'),
	(1, 68, 1798676666025112, 'ana', NULL, 'checkpoint', '\x01a2c97bd6a970709458fd018feec9dc', 'created', NULL, '\xf54ed3ad5b5d31d2e101a7a73bb2bd9a770f91ab519e0d4e1d867aa691a1f48d', '\x67544c3e3578edd4b4a91008a0f0b68f0c8e8f37e739852e69817eff6eeb794c'),
	(1, 69, 1798676666026516, 'ana', NULL, 'checkpoint', '\x01a2c97bd6aa720485cbe99af77e3e04', 'created', NULL, '\x2dc2fab5c2dd90f9c1e7c1745efc4f4eb99caa8ea2435821252b940f6a9b1b70', '\xbc48f85b00c39b2f7560e0306583a9f98bf9f68267ba1f41d2f053474995cc55'),
	(1, 70, 1798676666028134, 'ana', NULL, 'checkpoint', '\x01a2c97bd6ac708693fc85f6051a49c1', 'created', NULL, '\x625f6f0c83df3f3f31e3380b3b7bc02b910ebbb80ad1ce9950001ea04def4a84', '\xa09e9988af721afd50725aff4b0af304cfd19fd896a8ca36381868a59a412e28'),
	(1, 71, 1798676666028134, 'ana', NULL, 'checkpoint_pin', '\x01a2c97bd6ac708693fc85f6051a49c2', 'created', NULL, '\xd39763d73a77c21e35ac3780f066799fbe54acbcb2d3f6e1731b7d8f8ba57630', '\x90b766e3cd8c98c5bdd7c7e0703666a43f31ed9214b1181f27e5830bf956d0f1'),
	(1, 72, 1798676666042889, NULL, NULL, 'setting', '\xd93406ff2d9651e8a7d9272ae0ccdb41', 'created', NULL, '\x07e5715a65bddfd37af9457222a9de1e3a9994720b0c468252aad8a875d5dd69', '\x160e8277ce11827eba9ad83785dab070f62b0823e0f2666c7df0f1dc3630fffc'),
	(1, 73, 1798676666045751, NULL, NULL, 'setting', '\xc926191d9733519fb5fd60dc2a659b2b', 'created', NULL, '\x1b4b155b74e47cb95f14dfcd65fe5fa719fae3a2dab066a0f0f7787a92ab5491', '\xf5d4188858c756b14de27683d774fdddc9d6d0677fb42fbc9f0ff72b998df693'),
	(1, 74, 1798676666046821, NULL, NULL, 'setting', '\x5a8a672365895f06a098795027ed86cd', 'created', NULL, '\xb3480a2edbd6af182ff9c241ebcfffbeefcf89cb4e2aa2d516cdf8c1fed0d521', '\x9cf06a0caa2e985cae6a84d0954383712c32346d6d5b760fc05731781c974f2d'),
	(2, 1, 1798676666053648, NULL, NULL, 'pattern', '\x01a2c97bd6c572889eb55f4f6ac271bb', 'created', NULL, '\x3adae1e4fe73e6afab759f8fcc50601409900baa56c032b9b1307775b4887822', '\xe6210dc674043cc2bd0781a96e3c1da8db3b3ba5422f617f2b6e694cfbe808a0'),
	(3, 1, 1798676666078038, NULL, NULL, 'experience', '\x01a2c97bd6de70268976b88856648992', 'created', NULL, '\xa29f4d45dcbf9f05bec2e57bc11c140ebb64e107462f81bb47eebb9a5d979200', '\x2455175013e321d0b884475b72075d7dec9387aca61a83f714d044024702f877'),
	(3, 2, 1798676666092201, NULL, NULL, 'experience', '\x01a2c97bd6ec70c9985e118c8c909e20', 'created', NULL, '\x68c1a83f025606d806beded65ba9fd97942d8b474e72fc6a257ec45c4f3f1b60', '\x515f1dd54fbb6ab58036c1afee7adf98f020487bcc59a78d3bb0d35827e8b73a'),
	(4, 1, 1798676666103708, NULL, NULL, 'experience', '\x01a2c97bd6f772c4959368842cf615d6', 'created', NULL, '\x96637fcd2dad7b7a00d55503cdfb50f6477cf716f5ad34b2d50277379530039d', '\x85383fa517238a63f3a3833f30c4c1d35168520a9dd37e039b583c9c2e37f3d8'),
	(4, 2, 1798676666103708, NULL, NULL, 'note', '\x55323134250258c1b6cd4ed9daacf785', 'created', NULL, '\x6a87dc551b5070c58384ba6b62517474ef8ea1e704c1d7d716bc6f3dd50d282c', '\x6aeb1af0989613faf6000de764975516c57723fdd333fb7598162a3229fa99fa'),
	(5, 1, 1798676666112988, NULL, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3b', 'created', NULL, '\xf1bc31b414e1e030ddea9c2e8dc486777e58595d103760e457085670d7d1efba', '\x1ed26d192452ad3549d5e51f10d0ee158585320bbecbba0ad5782c021f6d0fc9'),
	(5, 2, 1798676666112988, NULL, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3c', 'created', NULL, '\xcaec7be2c170f34d267374cc491e94298b45637d07412ce4cbd293f6be33d14f', '\xee72a742defafa7cd038069833e89f7e17250ccac3303f4ec469e8cac3cb2984'),
	(5, 3, 1798676666116720, NULL, 'monday', 'session', '\xa068316074e75d349294ed9b525333f5', 'created', NULL, '\x1822114258ca9d66a2cab658a04da2eb55620f1dfb707d0ede325dee42e18aa2', '\xf301237e5839593f34b5c9c5d4f6bfd58317d7b99eb6b8bf1ebba75aced39680'),
	(5, 4, 1798676666116720, NULL, 'monday', 'experience', '\x01a2c97bd70472d093f037659c4af72a', 'created', NULL, '\x453c8956ac0b5b44c3f930131215a09827441fcdee191d236e78c181c11f37ff', '\x7eb4bf31fe1c3f28b0cf90708f958a9a8d9cb944e26fb3215f948ee6f673171e'),
	(5, 5, 1798676666116720, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72b', 'created', NULL, '\x8c998d35b9d394f0f991cc1ab07da2c341f7e03da6fbdca3caf81a470fb0a145', '\xfaaf830fd9c5102340b68c67bc09f9edbc98ba6baa2c7bee2b8359a6eb128035'),
	(5, 6, 1798676666116720, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72c', 'created', NULL, '\xbecb076c130a248e763f7c00cdf2dec7ea8362fc3eb00f9b18b5194752f6ef35', '\x364c4d3a15f867f804bf670e968ab34a13bb55419db8b681003a05edd78a764c'),
	(5, 7, 1798676666116720, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72d', 'created', NULL, '\xebc6fa79bdd5c106decc4792733c6713687a297a3aaed19610bcd76c34d857f1', '\xb446754f5aba84a8989663f1b70bc426900cab1fb9fe07d24355121e02033906'),
	(5, 8, 1798676666116720, NULL, 'monday', 'session', '\xa068316074e75d349294ed9b525333f5', 'appended', 3, '\x399b64a56faf4905c90e2099074b1d04cc669590ef10e9d252285685d47b5650', '\xf49b72b4b4ff7f3c6e91ebc4b130f497903013c885887c4a114f46f797221c01'),
	(5, 9, 1798676666152631, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72b', 'updated', 5, '\x67665084fbb51b403fb0217b42407f0581f3e833df38cccc3fc06e0301d7558f', '\xe2c94d47a6ee4e362e48d2b393c7a53cd03c648a2be4e8342140982fef695806'),
	(5, 10, 1798676666152631, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72c', 'updated', 6, '\xa4af2888f8cbad047b266973b9504a24940ad186ed5f164808d74fc27cddc832', '\x27b7af200f55c8e50e65ebf59c5ba57a267c8cd68e9f25042927f7d2d0e7f29b'),
	(5, 11, 1798676666152631, NULL, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72d', 'updated', 7, '\xc4961719a9d157f32b7906eca07de872f0ec4d793db1f081cb0084814e76c5a2', '\xff8a9d1e3035751197df6ceaeb8cc3c11e1d5a4bf553e020ea0bbe6632993d2a'),
	(5, 12, 1798676666152631, NULL, 'monday', 'experience', '\x01a2c97bd72872779bb64bad3f9c8731', 'created', NULL, '\x0db78769eefa68b1671e9de4bdb869b660de1feb01157dab7fb9a220784bdc6e', '\x6d9584041eab3525a4ca183e75e1fb9952064441c931a14b8780c9ca21a03fe6'),
	(5, 13, 1798676666152631, NULL, NULL, 'relation', '\x8d3f33e3b3fa54348a5541c6f3b004d2', 'created', NULL, '\xc42df28a07e7e201616027d11646f1125b78e21ea4f75884a54dab2eb92e6f02', '\x146d4ba1d24000905277fbc580577ad2bb92f7fe3de0100487f5637aebb6b6ad'),
	(5, 14, 1798676666152631, NULL, NULL, 'relation', '\xbcb332bcd11e519fa96953f5c87744f1', 'created', NULL, '\x7fd73d89fe22ccb9a9942ae4acd0e66102121af334945c671f22718350ef4347', '\x7dcfd9609ee9a427e7ef55ca1c7d9c6e48591d4bc6ccac64e4b16c615e01b3ab'),
	(5, 15, 1798676666152631, NULL, NULL, 'fold', '\x01a2c97bd72872779bb64bad3f9c8732', 'created', NULL, '\x0b2841e81e16bbf0cf2b3789c55499c40b37d29572d776b42b78787e30180037', '\xbd45fd44640dd16875f81b7deb8c85352ade8f47a36339c203e576d45399cfcf'),
	(5, 16, 1798676666152631, NULL, NULL, 'version', '\x905fb36bb2d55186b33b2729557ae834', 'created', NULL, '\xfa7c8a713a7935c40d3b7fb9eff6d063d005bf836c742ab9bce3ec9d81cf6e45', '\x05e4010f397a5277b5b5f7be229e96db9e01057479c3b9357e2b52f71d69ef86'),
	(5, 17, 1798676666152631, NULL, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3b', 'deleted', 1, '\x97efe2b4559212c70d3186ecd021ef74687e1183edd8b26b20ebca1151a14738', '\xcd8a59fde4f81732b377222563351a1aa393fba1577b024f1b937ed78d3ff81e'),
	(5, 18, 1798676666152631, NULL, NULL, 'derivation', '\x01a2c97bd72872779bb64bad3f9c8731', 'created', NULL, '\x9de3ad7374a2489108631bc643c7020a7b2f292fefa827a9dfbd6c2dc36e1d50', '\xafe6f6ab7267a3c84de31024974c0ddbe090234e593583fa708c7c8ed2ee4e6a'),
	(5, 19, 1798676666170302, NULL, 'tuesday', 'session', '\x1484ba6140305b3ab64d505028d03f2e', 'created', NULL, '\x5b30fdba305c40780bcf7eb2330e6e689663dd182bd49ddb1fe4f45102a031b7', '\x24bf2bc01654765cf33b9cedc15b80528936f4e90ec3a3609b1493e1828cbe09'),
	(5, 20, 1798676666170302, NULL, NULL, 'message', '\x01a2c97bd73a712e895077f432cc3eef', 'created', NULL, '\x0d50006c28451948ccd37f89890bce08138c1339c314341e1ef4163fce80fdaa', '\x6bc250c34a73de6bd55b31f391f4cb5cef96d18be22bb343d90aa84887dcb5ad'),
	(5, 21, 1798676666170302, NULL, 'tuesday', 'session', '\x1484ba6140305b3ab64d505028d03f2e', 'appended', 19, '\x42265e334a5635069f2298bcf8a5dceee3b641a48670fafbd012b12ef91c7dff', '\x794711c2464c87f3091bfde51dfc0376147552df52d5d084ac5ec15151906725'),
	(6, 1, 1798676666197090, NULL, NULL, 'setting', '\x31023f1d0e3d5316b62a320b4d7f094a', 'created', NULL, '\x374aab07fa8a7c8e17b4e0655197caafeae548fe2978bb880af9bd062f6c5829', '\x318dfc83925e88ce082698a1c5ef3cc5f11b44d9847f6e737dd2baa154a01727'),
	(6, 2, 1798676666200609, NULL, NULL, 'setting', '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'created', NULL, '\xec3d17fddc54dd07eb8afa9641a983c0710562df792bcca8f8ecc99229d5df92', '\xe346bd47f8b71f22fab328498dc3d5daa21e70e7557beb0766e815c4f2fca124'),
	(6, 3, 1798676666202540, NULL, NULL, 'experience', '\x01a2c97bd75a721c9731e273da21ce87', 'created', NULL, '\x2cb393697c1f103f081050170f49841da5f02979e7e7237bc6b8635f577a28bf', '\xec3bb614aea9067edce1266b2968ad8f117cc47762a8825724acc8840d144b20'),
	(6, 4, 1798676666205381, NULL, 'lundi', 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'created', NULL, '\x6d1b24504f5963a712c08e0b6389fddac5a5d5836f1e3ad3539bf999ded6c4bf', '\x9be07858bcb85fd98f80313b5949bfaa157eaefade5598de75f6fdd01b60c847'),
	(6, 5, 1798676666205381, NULL, NULL, 'message', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'created', NULL, '\x616b06467663e66e5da81838626d63a2f19ec0a03e18c3f97cd0b48ae7e4d074', '\xbfd479f9608b2c6b14fe3d2005a03d4b512b0bfb7b4268963dcb2c07c09bbf97'),
	(6, 6, 1798676666205381, NULL, 'lundi', 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'appended', 4, '\xea0c062f48d6ae7deb25dfbe90dd067dcb679b4d836eb1d7e76b792241e27b6e', '\xd3099936391c337cadcb1f3c0d759c3358c7ca880bcbf473ecd5135b552a69d6'),
	(6, 7, 1798676666208558, NULL, 'lundi', 'event', '\x01a2c97bd760722e8cb51ddb20bc66e3', 'created', NULL, '\xcc10f3a311ee77949690bcf3230676ca2d66564525bb6bd38cb578d9ab14af24', '\x780098f6bdbc51ea41d9a99c9d97397ba0b20517e6753787af16bf75cef1d6b8'),
	(6, 8, 1798676666209475, NULL, NULL, 'derivation', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'deleted', NULL, NULL, '\xd6808780e00259a75a5d6d890adf543e3efb3c41ffa945c58bf0596b249fcd1e'),
	(6, 9, 1798676666209475, NULL, NULL, 'derivation', '\x0798d300aacf577494c5dce22250c8b6', 'deleted', NULL, NULL, '\x0b5b5ce9202497b43470f46913fcf7074abc05a1f2d36d2107a3b6ce614b204b'),
	(6, 10, 1798676666209475, NULL, NULL, 'message', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'deleted', 5, NULL, '\xf4a649f34702bc845e70d4ab74ded88715f168e4edbe45d50f48ddc5cfa6125d'),
	(6, 11, 1798676666209475, NULL, 'lundi', 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'deleted', 6, NULL, '\x475456460aa7dc47eb57a5f0cbb1daf9f0e32b6ac829decfd8fbcf70472eba77'),
	(6, 12, 1798676666209475, NULL, 'lundi', 'event', '\x01a2c97bd760722e8cb51ddb20bc66e3', 'updated', 7, '\x40dcbda2e8c9804820b6cf05c0df39fa3060b27ca6955cf1153eb3530d5b0b0f', '\xd87c30610592856e389f0a3913afeb891159c9b3d9654b83fda7e9cf2354b335'),
	(7, 1, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5246', 'created', NULL, '\x2869f06af42da48675e7f381d8e53049216b05ca31b4ae85e7afd4858c109334', '\x2f7bc896ee7281f7ee73b68cae1380f67bdeb4265247e57f9f3471cd1d55abed'),
	(7, 2, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5247', 'created', NULL, '\xe15a4f70dc761b11160c20c21f093ca44fd274065c5ce13d08cdcf3df9178d75', '\xebe57d5f0fc395617862514270e1f8f7b5bb73fc257371783257ca01489ee64d'),
	(7, 3, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5248', 'created', NULL, '\x324bf5d41485c444bfe9fd9477ecdccbca06b75c02bdc1418c2ffc56b5aa5e53', '\x963382bcd09205180f619ba11794e27a994c2d8c1fc6a694e03b97853ab36250'),
	(7, 4, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5249', 'created', NULL, '\x31b36e38addb35faf2ce6fbd6220dd8c85126e326f32871d091abc46a488f226', '\x9f042f9e0f7ff52af766d982da5c8b47ecd3929475e9f591cc0882d64c89220b'),
	(7, 5, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf524a', 'created', NULL, '\x65cc824ca8c608b83193020e3acaf665a3e6d054652b7c68d0e5dca6ff85f710', '\xe229b05163f0446c57e6a7c83d093ddcf650d1766a002b25656b358e4d2fe9ca'),
	(7, 6, 1798676666248463, NULL, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf524b', 'created', NULL, '\x12bf5adfab64395c4a93bb59c7360403408164eebbcd9e17eba293c11f8e803d', '\x3b6165f6d1a292e90625b5820d6f35b34327fcc015d0c22b24ff1ccd9e372955'),
	(8, 1, 1798676666288320, NULL, NULL, 'experience', '\x01a2c97bd7b071409aaa36ff9582dfa3', 'created', NULL, '\xd3f4d2bc46f70c5100f19d92c56893b28a4765043d8c5bcbd689ff16626a25ec', '\x66f4f65d94ad25a4455f7e1536ae6532e55028b7245d57ba8227f4c96bcac873'),
	(9, 1, 1798676666293376, NULL, NULL, 'experience', '\x01a2c97bd7b5717881b9db6ef1b47fda', 'created', NULL, '\x2c5674e23ee9d5184f232ebd3aa9e01f08ddaa37dac71ac84b653d0264bdc7ef', '\xb8bb36c93f511bc8aecca38ce8bdc898e66a30f494ca45db68ebc330062114d2'),
	(8, 2, 1798676666371221, NULL, NULL, 'experience', '\x01a2c97bd7ea71549f3b68bfd8c23cb7', 'created', NULL, '\xf3a3cd1423a60257bf9edc19bfe0e92656b9b5cf453b4cb9ec56df19157eb142', '\x6b93934cac3897da06bff9dbb288a505081d874d0fc530f41615911205adabce');
INSERT INTO hivemem_kept.cache_blobs VALUES
	(1, '\xd7ce0de37766570ea4be8bcf41aa6200', '\x78016348cac94f0200041101a0');
INSERT INTO hivemem_kept.cache_entries VALUES
	(1, '\xd7ce0de37766570ea4be8bcf41aa6200', 'ana', 269, 1, 1);
INSERT INTO hivemem_kept.cache_sources VALUES
	(1, '\xd7ce0de37766570ea4be8bcf41aa6200', '\x01a2c97bd5ee732e9cef1ac366049ff5');
INSERT INTO hivemem_kept.changes VALUES
	(1, 1, 1798676665838814, 'ana', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'created', 2052791419, 4294967297, NULL, NULL),
	(1, 2, 1798676665847786, 'ana', 'version', '\xf242cdc28e635f7eadc955720dc5e4a0', 'created', 401745911, NULL, ' ', NULL),
	(1, 3, 1798676665847786, 'ana', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'updated', 2519850006, 4294967297, NULL, NULL),
	(1, 4, 1798676665856207, 'ana', 'tally', '\x394be37455f453e9a7f0ce8673fae6c4', 'created', 2731679519, NULL, ' ', NULL),
	(1, 5, 1798676665856207, 'ana', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'touched', 1163317197, 4294967297, NULL, NULL),
	(1, 6, 1798676665860690, 'ana', 'tally', '\x394be37455f453e9a7f0ce8673fae6c4', 'updated', 2207184990, NULL, ' ', NULL),
	(1, 7, 1798676665860690, 'ana', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'reinforced', 3313700873, 4294967297, NULL, NULL),
	(1, 8, 1798676665864736, 'ana', 'experience', '\x01a2c97bd60872e080bfc03313e81e3a', 'created', 979619886, 4294967298, NULL, NULL),
	(1, 9, 1798676665867547, 'ana', 'experience', '\x01a2c97bd60b72238a15366c3ec4257a', 'created', 1594381305, 4294967299, NULL, NULL),
	(1, 10, 1798676665869624, 'ana', 'experience', '\x01a2c97bd60d727082bdd0990af06bfd', 'created', 175213296, 4294967300, NULL, NULL),
	(1, 11, 1798676665871689, 'ana', 'experience', '\x01a2c97bd60f72b182f31ad730e31ae2', 'created', 3250488098, 4294967301, NULL, NULL),
	(1, 12, 1798676665874082, 'ana', 'experience', '\x01a2c97bd612705284f5365b5c5c3536', 'created', 2477345430, 4294967302, NULL, NULL),
	(1, 13, 1798676665875770, 'ana', 'experience', '\x01a2c97bd61373029050fccc189f4231', 'created', 2496278245, 4294967303, NULL, NULL),
	(1, 14, 1798676665877313, 'ana', 'experience', '\x01a2c97bd615713984f7b26feea7761e', 'created', 2693496951, 4294967304, NULL, NULL),
	(1, 15, 1798676665878883, 'ana', 'experience', '\x01a2c97bd61673738332022ea5c011ad', 'created', 1717158471, 4294967305, NULL, NULL),
	(1, 16, 1798676665880250, 'ana', 'version', '\xac3e7d915ee45a839b5968b048f1e779', 'created', 639745729, NULL, ' ', NULL),
	(1, 17, 1798676665880250, 'ana', 'experience', '\x01a2c97bd61673738332022ea5c011ad', 'archived', 410850673, 4294967305, NULL, NULL),
	(1, 18, 1798676665884076, 'ana', 'experience', '\x01a2c97bd61c704c9c79da5aeaa2d069', 'created', 1146925670, 4294967306, NULL, NULL),
	(1, 19, 1798676665885500, 'ana', 'version', '\xff84de146e015d5493f28faa839e9e62', 'created', 268856121, NULL, ' ', NULL),
	(1, 20, 1798676665885500, 'ana', 'experience', '\x01a2c97bd61c704c9c79da5aeaa2d069', 'deleted', 379277373, 4294967306, NULL, NULL),
	(1, 21, 1798676665891271, 'ana', 'experience', '\x01a2c97bd623710f93587270cd74a25a', 'created', 1954861965, 4294967307, NULL, NULL),
	(1, 22, 1798676665892661, 'ana', 'version', '\xb50cc23bc88950708c5154fec9703863', 'created', 3304790796, NULL, ' ', NULL),
	(1, 23, 1798676665892661, 'ana', 'experience', '\x01a2c97bd623710f93587270cd74a25a', 'redacted', 1160523984, 4294967307, NULL, NULL),
	(1, 24, 1798676665892661, 'ana', 'version', '\xb50cc23bc88950708c5154fec9703863', 'deleted', 1270151459, NULL, ' ', NULL),
	(1, 25, 1798676665909218, 'ana', 'experience', '\x01a2c97bd63570da8251ba2531235bca', 'created', 132598442, 4294967308, NULL, NULL),
	(1, 26, 1798676665913405, 'ana', 'experience', '\x01a2c97bd63570da8251ba2531235bca', 'purged', 3964844917, 4294967308, NULL, NULL),
	(1, 27, 1798676665921592, 'ana', 'experience', '\x01a2c97bd641725090fed31e8fd4aa62', 'created', 2896240847, 4294967309, NULL, NULL),
	(1, 28, 1798676665923162, 'ana', 'relation', '\xafe3078ef2105d3d8254bfa6cfce1838', 'created', 2003295327, NULL, NULL, NULL),
	(1, 29, 1798676665927557, 'ana', 'experience', '\x01a2c97bd647722d8f6c1cc1f7316dea', 'created', 189993661, 4294967310, 'ana', NULL),
	(1, 30, 1798676665929560, 'ana', 'relation', '\xb90e86f9e4ea52cfab6965764f177692', 'created', 904451961, NULL, 'ana', NULL),
	(1, 31, 1798676665931732, 'ana', 'insight', '\x01a2c97bd64b72dc98284384f11f6e5b', 'created', 1325269073, NULL, NULL, NULL),
	(1, 32, 1798676665931732, 'ana', 'insight_source', '\xd11a6a307f505c8f8421a8b252c25a8f', 'created', 2985338300, NULL, ' ', NULL),
	(1, 33, 1798676665940304, 'ana', 'entity', '\x88ee4fe78de85d67b96283f47b6ecc78', 'created', 1153772290, NULL, NULL, NULL),
	(1, 34, 1798676665940304, 'ana', 'entity_property', '\xa1eabe6af91c5271965cc8edc0ed0c72', 'created', 3820879439, NULL, ' ', NULL),
	(1, 35, 1798676665944765, 'ana', 'entity', '\xf49be1555dca501882f622364c1e6fdc', 'created', 3375149672, NULL, NULL, NULL),
	(1, 36, 1798676665946401, 'ana', 'entity', '\xe717a8a19b9e5d5aae85911abc5f1af8', 'created', 2025140807, NULL, NULL, NULL),
	(1, 37, 1798676665948147, 'ana', 'entity', '\xe717a8a19b9e5d5aae85911abc5f1af8', 'merged', 1735861560, NULL, NULL, NULL),
	(1, 38, 1798676665948147, 'ana', 'entity', '\xf49be1555dca501882f622364c1e6fdc', 'updated', 3353614451, NULL, NULL, NULL),
	(1, 39, 1798676665952902, 'ana', 'entity_link', '\x6390aa4d3c285d9789bba7a444c6fc84', 'created', 752301671, NULL, NULL, NULL),
	(1, 40, 1798676665956335, 'ana', 'mention', '\x799f102cc1e65fa3aca5cf8bcff2deea', 'created', 898296612, NULL, NULL, NULL),
	(1, 41, 1798676665963999, NULL, 'member', '\xd05de7eae87b558b966485a1c08f2b85', 'created', 1492497968, NULL, 'bo', NULL),
	(1, 42, 1798676665965648, 'ana', 'grant', '\x01a2c97bd66d7288991da22d8b8429e6', 'created', 320212055, NULL, 'ana', NULL),
	(1, 43, 1798676665965648, 'ana', 'experience', '\x01a2c97bd647722d8f6c1cc1f7316dea', 'shared', 2285780580, 4294967310, 'ana', NULL),
	(1, 44, 1798676665969533, 'ana', 'grant', '\x01a2c97bd671721598aceb01fa6b7ae8', 'created', 1920475018, NULL, 'ana', NULL),
	(1, 45, 1798676665969533, 'ana', 'experience', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'shared', 2786175604, 4294967297, NULL, NULL),
	(1, 46, 1798676665972335, 'ana', 'delegation', '\x01a2c97bd674714f9b74f9e7673edf12', 'created', 528762185, NULL, 'cy', NULL),
	(1, 47, 1798676665973902, 'ana', 'delegation', '\x01a2c97bd675738691229d804d527545', 'created', 2595763078, NULL, 'bo', NULL),
	(1, 48, 1798676665976645, 'ana', 'event', '\x01a2c97bd6787285920d32ad9e539298', 'created', 1969803509, NULL, 'ana', NULL),
	(1, 49, 1798676665979136, 'ana', 'event', '\x01a2c97bd67b70889bd93c7bc4693a8f', 'created', 2084085648, NULL, 'ana', NULL),
	(1, 50, 1798676665980569, 'ana', 'experience', '\x01a2c97bd67c7239930d48f6fe093a3b', 'created', 2037228058, 4294967311, NULL, NULL),
	(1, 51, 1798676665981733, NULL, 'version', '\xceb396b2d0175f3e8e2ab32ce711dbec', 'created', 2486310216, NULL, ' ', NULL),
	(1, 52, 1798676665981733, NULL, 'experience', '\x01a2c97bd67c7239930d48f6fe093a3b', 'quarantined', 775632006, 4294967311, '', NULL),
	(1, 53, 1798676665984908, NULL, 'setting', '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'created', 3367086481, NULL, NULL, NULL),
	(1, 54, 1798676665989234, 'ana', 'inbox_message', '\x01a2c97bd68570ea8299bbefc9dbc837', 'created', 27586517, NULL, 'ana', NULL),
	(1, 55, 1798676665991179, 'bo', 'inbox_receipt', '\x06cc2814722f566b8d3c05c312f234fd', 'created', 3140062023, NULL, ' ', NULL),
	(1, 56, 1798676665993600, 'bo', 'inbox_message', '\x01a2c97bd68972588becb3f7b7815949', 'created', 2986891120, NULL, 'bo', NULL),
	(1, 57, 1798676665997553, 'ana', 'experience', '\x01a2c97bd68d7229828484782819d00e', 'created', 3910317724, 4294967312, NULL, NULL),
	(1, 58, 1798676666005041, 'ana', 'file_digests', '\x01a2c97bd68d7229828484782819d00e', 'created', 2992805804, NULL, ' ', NULL),
	(1, 59, 1798676666012058, 'ana', 'session', '\x16b8500606cc5155ac9b180f18abf8d7', 'created', 2747129857, NULL, NULL, NULL),
	(1, 60, 1798676666012058, 'ana', 'experience', '\x01a2c97bd69c703a9d5d58c0d163d187', 'created', 1607696857, 4294967313, NULL, NULL),
	(1, 61, 1798676666012058, 'ana', 'message', '\x01a2c97bd69c703a9d5d58c0d163d188', 'created', 1907641572, NULL, ' ', NULL),
	(1, 62, 1798676666012058, 'ana', 'message', '\x01a2c97bd69c703a9d5d58c0d163d189', 'created', 2326483874, NULL, ' ', NULL),
	(1, 63, 1798676666012058, 'ana', 'session', '\x16b8500606cc5155ac9b180f18abf8d7', 'appended', 1596501164, NULL, NULL, NULL),
	(1, 64, 1798676666016873, 'ana', 'checkpoint', '\x01a2c97bd6a073698512effb7d34a94b', 'created', 1656628834, NULL, 'ana', NULL),
	(1, 65, 1798676666016873, 'ana', 'checkpoint_pin', '\x01a2c97bd6a073698512effb7d34a94c', 'created', 3412848440, NULL, ' ', NULL),
	(1, 66, 1798676666022590, 'ana', 'checkpoint', '\x01a2c97bd6a6724e906c74030eb10fd0', 'created', 1493089224, NULL, 'ana', NULL),
	(1, 67, 1798676666022590, 'ana', 'checkpoint_pin', '\x01a2c97bd6a6724e906c74030eb10fd1', 'created', 198163349, NULL, ' ', NULL),
	(1, 68, 1798676666025112, 'ana', 'checkpoint', '\x01a2c97bd6a970709458fd018feec9dc', 'created', 1733577790, NULL, 'ana', NULL),
	(1, 69, 1798676666026516, 'ana', 'checkpoint', '\x01a2c97bd6aa720485cbe99af77e3e04', 'created', 3158898779, NULL, 'ana', NULL),
	(1, 70, 1798676666028134, 'ana', 'checkpoint', '\x01a2c97bd6ac708693fc85f6051a49c1', 'created', 2694748552, NULL, 'ana', NULL),
	(1, 71, 1798676666028134, 'ana', 'checkpoint_pin', '\x01a2c97bd6ac708693fc85f6051a49c2', 'created', 2427938531, NULL, ' ', NULL),
	(1, 72, 1798676666042889, NULL, 'setting', '\xd93406ff2d9651e8a7d9272ae0ccdb41', 'created', 370049655, NULL, NULL, NULL),
	(1, 73, 1798676666045751, NULL, 'setting', '\xc926191d9733519fb5fd60dc2a659b2b', 'created', 4124317832, NULL, NULL, NULL),
	(1, 74, 1798676666046821, NULL, 'setting', '\x5a8a672365895f06a098795027ed86cd', 'created', 2633001484, NULL, NULL, NULL),
	(2, 1, 1798676666053648, NULL, 'pattern', '\x01a2c97bd6c572889eb55f4f6ac271bb', 'created', 3860925894, NULL, NULL, NULL),
	(3, 1, 1798676666078038, NULL, 'experience', '\x01a2c97bd6de70268976b88856648992', 'created', 609556304, 12884901889, NULL, NULL),
	(3, 2, 1798676666092201, NULL, 'experience', '\x01a2c97bd6ec70c9985e118c8c909e20', 'created', 1365188053, 12884901890, NULL, NULL),
	(4, 1, 1798676666103708, NULL, 'experience', '\x01a2c97bd6f772c4959368842cf615d6', 'created', 2235056037, 17179869185, NULL, NULL),
	(4, 2, 1798676666103708, NULL, 'note', '\x55323134250258c1b6cd4ed9daacf785', 'created', 1793792752, NULL, ' ', NULL),
	(5, 1, 1798676666112988, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3b', 'created', 517106969, 21474836481, NULL, NULL),
	(5, 2, 1798676666112988, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3c', 'created', 4000491330, 21474836482, NULL, NULL),
	(5, 3, 1798676666116720, NULL, 'session', '\xa068316074e75d349294ed9b525333f5', 'created', 4076938110, NULL, NULL, NULL),
	(5, 4, 1798676666116720, NULL, 'experience', '\x01a2c97bd70472d093f037659c4af72a', 'created', 2125774641, 21474836483, NULL, NULL),
	(5, 5, 1798676666116720, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72b', 'created', 4205806351, NULL, ' ', NULL),
	(5, 6, 1798676666116720, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72c', 'created', 910970170, NULL, ' ', NULL),
	(5, 7, 1798676666116720, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72d', 'created', 3024516431, NULL, ' ', NULL),
	(5, 8, 1798676666116720, NULL, 'session', '\xa068316074e75d349294ed9b525333f5', 'appended', 4103828148, NULL, NULL, NULL),
	(5, 9, 1798676666152631, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72b', 'updated', 3804843335, NULL, ' ', NULL),
	(5, 10, 1798676666152631, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72c', 'updated', 666349344, NULL, ' ', NULL),
	(5, 11, 1798676666152631, NULL, 'message', '\x01a2c97bd70472d093f037659c4af72d', 'updated', 4287274270, NULL, ' ', NULL),
	(5, 12, 1798676666152631, NULL, 'experience', '\x01a2c97bd72872779bb64bad3f9c8731', 'created', 1838515204, 21474836484, NULL, NULL),
	(5, 13, 1798676666152631, NULL, 'relation', '\x8d3f33e3b3fa54348a5541c6f3b004d2', 'created', 342707105, NULL, NULL, NULL),
	(5, 14, 1798676666152631, NULL, 'relation', '\xbcb332bcd11e519fa96953f5c87744f1', 'created', 2110773600, NULL, NULL, NULL),
	(5, 15, 1798676666152631, NULL, 'fold', '\x01a2c97bd72872779bb64bad3f9c8732', 'created', 3175480644, NULL, ' ', NULL),
	(5, 16, 1798676666152631, NULL, 'version', '\x905fb36bb2d55186b33b2729557ae834', 'created', 98828559, NULL, ' ', NULL),
	(5, 17, 1798676666152631, NULL, 'experience', '\x01a2c97bd70073dc8012af8bdc0b7a3b', 'deleted', 3448396285, 21474836481, NULL, NULL),
	(5, 18, 1798676666152631, NULL, 'derivation', '\x01a2c97bd72872779bb64bad3f9c8731', 'created', 2951149227, NULL, ' ', NULL),
	(5, 19, 1798676666170302, NULL, 'session', '\x1484ba6140305b3ab64d505028d03f2e', 'created', 616508352, NULL, NULL, NULL),
	(5, 20, 1798676666170302, NULL, 'message', '\x01a2c97bd73a712e895077f432cc3eef', 'created', 1807896771, NULL, ' ', NULL),
	(5, 21, 1798676666170302, NULL, 'session', '\x1484ba6140305b3ab64d505028d03f2e', 'appended', 2034700738, NULL, NULL, NULL),
	(6, 1, 1798676666197090, NULL, 'setting', '\x31023f1d0e3d5316b62a320b4d7f094a', 'created', 831388803, NULL, NULL, NULL),
	(6, 2, 1798676666200609, NULL, 'setting', '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'created', 3813064007, NULL, NULL, NULL),
	(6, 3, 1798676666202540, NULL, 'experience', '\x01a2c97bd75a721c9731e273da21ce87', 'created', 3963336212, 25769803777, NULL, NULL),
	(6, 4, 1798676666205381, NULL, 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'created', 2615179352, NULL, NULL, NULL),
	(6, 5, 1798676666205381, NULL, 'message', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'created', 3218373113, NULL, ' ', NULL),
	(6, 6, 1798676666205381, NULL, 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'appended', 3540621622, NULL, NULL, NULL),
	(6, 7, 1798676666208558, NULL, 'event', '\x01a2c97bd760722e8cb51ddb20bc66e3', 'created', 2013305078, NULL, '', NULL),
	(6, 8, 1798676666209475, NULL, 'derivation', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'deleted', 3598747520, NULL, ' ', NULL),
	(6, 9, 1798676666209475, NULL, 'derivation', '\x0798d300aacf577494c5dce22250c8b6', 'deleted', 190536937, NULL, ' ', NULL),
	(6, 10, 1798676666209475, NULL, 'message', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 'deleted', 4104538611, NULL, ' ', NULL),
	(6, 11, 1798676666209475, NULL, 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 'deleted', 1196709446, NULL, NULL, NULL),
	(6, 12, 1798676666209475, NULL, 'event', '\x01a2c97bd760722e8cb51ddb20bc66e3', 'updated', 3632017505, NULL, '', NULL),
	(7, 1, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5246', 'created', 796641430, 30064772073, NULL, NULL),
	(7, 2, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5247', 'created', 3957685599, 30064772074, NULL, NULL),
	(7, 3, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5248', 'created', 2519958204, 30064772075, NULL, NULL),
	(7, 4, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf5249', 'created', 2667851678, 30064772076, NULL, NULL),
	(7, 5, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf524a', 'created', 3794382929, 30064772077, NULL, NULL),
	(7, 6, 1798676666248463, NULL, 'experience', '\x01a2c97bd78871cf91da3c5222cf524b', 'created', 996238838, 30064772078, NULL, NULL),
	(8, 1, 1798676666288320, NULL, 'experience', '\x01a2c97bd7b071409aaa36ff9582dfa3', 'created', 1727329885, 34359738369, NULL, NULL),
	(9, 1, 1798676666293376, NULL, 'experience', '\x01a2c97bd7b5717881b9db6ef1b47fda', 'created', 3099277001, 38654705665, NULL, NULL),
	(8, 2, 1798676666371221, NULL, 'experience', '\x01a2c97bd7ea71549f3b68bfd8c23cb7', 'created', 1804833612, 34359738370, NULL, '\x97f7901cbb5a97d5c21be67c2cfad4bf');
INSERT INTO hivemem_kept.checkpoint_pins VALUES
	(1, 65, '\xb137eeaf9bc53346a03faf9bfb2e49bc', 1798676666016873, NULL, '\x01a2c97bd6a073698512effb7d34a94c', '\x01a2c97bd6a073698512effb7d34a94b', '\x01a2c97bd5ee732e9cef1ac366049ff5', 2),
	(1, 67, '\x998b1834c443810c54dae764c170f7c2', 1798676666022590, NULL, '\x01a2c97bd6a6724e906c74030eb10fd1', '\x01a2c97bd6a6724e906c74030eb10fd0', '\x01a2c97bd5ee732e9cef1ac366049ff5', 2),
	(1, 71, '\x9dfcc0058273e68352408c83d5bb8672', 1798676666028134, NULL, '\x01a2c97bd6ac708693fc85f6051a49c2', '\x01a2c97bd6ac708693fc85f6051a49c1', '\x01a2c97bd5ee732e9cef1ac366049ff5', 2);
INSERT INTO hivemem_kept.checkpoints VALUES
	(1, 64, '\x037a1d893d2feee8de9824384fe8af38', 1798676666016873, NULL, '\x01a2c97bd6a073698512effb7d34a94b', 1798676666016873, 'plan', 'ana', 'main', NULL, NULL, NULL, 'start', '{"step":1}'),
	(1, 66, '\x9b928ea37515442897c6f233f2857718', 1798676666022590, NULL, '\x01a2c97bd6a6724e906c74030eb10fd0', 1798676666022590, 'plan', 'ana', 'idea', '\x01a2c97bd6a073698512effb7d34a94b', NULL, NULL, NULL, '{"step":1}'),
	(1, 68, '\xa291efc5753376e275a1bca6d204339c', 1798676666025112, NULL, '\x01a2c97bd6a970709458fd018feec9dc', 1798676666025112, 'plan', 'ana', 'idea', '\x01a2c97bd6a6724e906c74030eb10fd0', NULL, 1798676666025112, NULL, '{"step":1,"idea":true}'),
	(1, 69, '\x502e84617a4045ede69c6e60cb85bc6d', 1798676666026516, NULL, '\x01a2c97bd6aa720485cbe99af77e3e04', 1798676666026516, 'plan', 'ana', 'main', '\x01a2c97bd6a073698512effb7d34a94b', NULL, 1798676666026516, NULL, '{"step":2}'),
	(1, 70, '\xafd62a8691b7f02a354f7636066d2b91', 1798676666028134, NULL, '\x01a2c97bd6ac708693fc85f6051a49c1', 1798676666028134, 'plan', 'ana', 'main', '\x01a2c97bd6aa720485cbe99af77e3e04', '\x01a2c97bd6a970709458fd018feec9dc', 1798676666026516, NULL, '{"step":2,"idea":true}');
INSERT INTO hivemem_kept.claims VALUES
	(1, 'src/**/*.py', 'ana', 'left', 1798676665987817, 27718676665987817, 25920000000000000),
	(1, 'Mend the uploader', 'ana', 'left', 1798676665987817, 27718676665987817, 25920000000000000);
INSERT INTO hivemem_kept.collectives VALUES
	(7, '\x01a2c97bd78072be9ca39a33fc75321d', 'large', '', NULL, 1798676666240702, 'buckets', NULL, 32, 0, 6, '\x3b6165f6d1a292e90625b5820d6f35b34327fcc015d0c22b24ff1ccd9e372955', 0, 1798676666248463, 1006, 6, 12, 0, 0, 0, 1798676666248463),
	(5, '\x01a2c97bd6ff730b9348aaf545c96c91', 'dreams', '', NULL, 1798676666111779, 'buckets', NULL, 32, 0, 21, '\x794711c2464c87f3091bfde51dfc0376147552df52d5d084ac5ec15151906725', 0, 1798676666170302, 4, 4, 16, 0, 0, 0, 1798676666170302),
	(9, '\x01a2c97bd7b3733098574ea7fa9a3491', 'words', '', NULL, 1798676666291816, NULL, NULL, NULL, 0, 1, '\xb8bb36c93f511bc8aecca38ce8bdc898e66a30f494ca45db68ebc330062114d2', 0, 1798676666293376, 1, 1, 7, 0, 0, 0, 1798676666293376),
	(1, '\x01a2c97bd5e6737a9eb0b48d125a5c20', 'team', '', 'acme', 1798676665830890, 'buckets', NULL, 32, 0, 74, '\x9cf06a0caa2e985cae6a84d0954383712c32346d6d5b760fc05731781c974f2d', 0, 1798676666046821, 17, 16, 42, 0, 1, 269, 1798676666046821),
	(2, '\x01a2c97bd6c3739a8baa7495ed70f75d', 'acme', 'wisdom', 'acme', 1798676666051922, 'buckets', NULL, 32, 0, 1, '\xe6210dc674043cc2bd0781a96e3c1da8db3b3ba5422f617f2b6e694cfbe808a0', 0, 1798676666053648, 0, 0, 0, 0, 0, 0, 1798676666053648),
	(8, '\x01a2c97bd7af710380069f34556c6cce', 'raw', '', NULL, 1798676666287259, NULL, NULL, 3, 0, 2, '\x6b93934cac3897da06bff9dbb288a505081d874d0fc530f41615911205adabce', 0, 1798676666371221, 2, 2, 2, 0, 0, 0, 1798676666371221),
	(3, '\x01a2c97bd6c971358930fb324e4d6fbe', 'model', '', NULL, 1798676666057309, 'all-MiniLM-L6-v2@751bff3', '{"type": "minilm", "quantized": false}', 384, 0, 2, '\x515f1dd54fbb6ab58036c1afee7adf98f020487bcc59a78d3bb0d35827e8b73a', 0, 1798676666092201, 2, 2, 11, 0, 0, 0, 1798676666092201),
	(4, '\x01a2c97bd6ee72529d4126ba49ee2e29', 'notes', '', NULL, 1798676666094594, 'buckets', NULL, 32, 0, 2, '\x6aeb1af0989613faf6000de764975516c57723fdd333fb7598162a3229fa99fa', 0, 1798676666103708, 1, 1, 41, 3, 0, 0, 1798676666103708),
	(6, '\x01a2c97bd74e71bc972d5fb8d885a307', 'french', '', NULL, 1798676666190444, NULL, NULL, NULL, 0, 12, '\xd87c30610592856e389f0a3913afeb891159c9b3d9654b83fda7e9cf2354b335', 0, 1798676666209475, 1, 1, 9, 0, 0, 0, 1798676666209475);
INSERT INTO hivemem_kept.delegations VALUES
	(1, 46, '\x43b6fb5fbe72198f46a88e9914e51765', 1798676665972335, NULL, '\x01a2c97bd674714f9b74f9e7673edf12', 'cy', 'delete', 1, NULL, 'network', 'ana', 1798676665972335, NULL),
	(1, 47, '\x0632ad4a3eec71470032b884c6e7ad5f', 1798676665973902, NULL, '\x01a2c97bd675738691229d804d527545', 'bo', 'write', 0, NULL, NULL, 'ana', 1798676665973902, '\x01a2c97bd647722d8f6c1cc1f7316dea');
INSERT INTO hivemem_kept.derivation_sources VALUES
	(5, '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72a'),
	(5, '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72b'),
	(5, '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72c'),
	(5, '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72d'),
	(5, '\x01a2c97bd72872779bb64bad3f9c8731', '\x6f05ced42579517c97feafc54fc15c48');
INSERT INTO hivemem_kept.derivations VALUES
	(5, 18, '\x915a747ea8543de210799b42f340fd35', 1798676666152631, NULL, '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72a01a2c97bd70472d093f037659c4af72b01a2c97bd70472d093f037659c4af72c01a2c97bd70472d093f037659c4af72d6f05ced42579517c97feafc54fc15c48');
INSERT INTO hivemem_kept.dream_failures VALUES
	(5, '\x1484ba6140305b3ab64d505028d03f2e', 1798676666170303, 1798676666188010);
INSERT INTO hivemem_kept.entities VALUES
	(1, 33, '\x2e79fbad4171513d3ee952743a1986e9', 1798676665940304, '{"merged_into":0}', '\x88ee4fe78de85d67b96283f47b6ecc78', 'Uploader', 'service', NULL, 'ana', 1798676665940304, 1798676665940304),
	(1, 37, '\x381bdd801f9fc433a5923b2afa9b9bd3', 1798676665946401, '{"merged_into":1798676665948147,"type":0}', '\xe717a8a19b9e5d5aae85911abc5f1af8', 'Bucket', NULL, '\xf49be1555dca501882f622364c1e6fdc', 'ana', 1798676665946401, 1798676665946401),
	(1, 38, '\xf2727536fbb9ef54664e5350f442a985', 1798676665944765, '{"merged_into":0,"updated_at":1798676665948147}', '\xf49be1555dca501882f622364c1e6fdc', 'Store', 'service', NULL, 'ana', 1798676665944765, 1798676665948147);
INSERT INTO hivemem_kept.entity_links VALUES
	(1, 39, '\xbf48e209948e9fdd7cae923e795e6318', 1798676665952902, NULL, '\x6390aa4d3c285d9789bba7a444c6fc84', '\x88ee4fe78de85d67b96283f47b6ecc78', '\xf49be1555dca501882f622364c1e6fdc', 'writes_to', 'ana', 1798676665952902);
INSERT INTO hivemem_kept.entity_properties VALUES
	(1, 34, '\x86c19d8b324e2e482b1a2015ab2bea81', 1798676665940304, NULL, '\xa1eabe6af91c5271965cc8edc0ed0c72', '\x88ee4fe78de85d67b96283f47b6ecc78', 'port', '8080');
INSERT INTO hivemem_kept.events VALUES
	(1, 48, '\x86d4e55e0fd50f6c7e79235c3cba67db', 1798676665976645, NULL, '\x01a2c97bd6787285920d32ad9e539298', 1798676665976645, 'ana', 'call', NULL, 'standup', NULL, NULL, NULL, NULL, NULL, NULL, 0.25, 0.5, NULL, '{"tool":"put"}'),
	(1, 49, '\xe480d364223d159cd5819bdf9c9bf8c6', 1798676665979136, NULL, '\x01a2c97bd67b70889bd93c7bc4693a8f', 1798676665979136, 'ana', 'result', '\x01a2c97bd6787285920d32ad9e539298', NULL, NULL, NULL, NULL, NULL, 7, NULL, NULL, NULL, '\x0000803f00000040', '"ok"'),
	(6, 12, '\xac74e67c03a0755a170f2fc9c48675fc', 1798676666208558, '{"payload":1798676666209475}', '\x01a2c97bd760722e8cb51ddb20bc66e3', 1798676666208558, NULL, 'appel', NULL, 'lundi', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'null');
INSERT INTO hivemem_kept.experiences VALUES
	(1, 43, '\x7bdaae4ac58ab7ae7a302aac7d8859dc', 1798676665927557, NULL, 4294967310, '\x01a2c97bd647722d8f6c1cc1f7316dea', 1798676665927557, 1798676665927557, 1, 'note', 'generic', 'episodic', 'private', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'A private note'),
	(1, 45, '\x34d1237f3cf04c9070e94382bdbb92ab', 1798676665838814, '{"content":1798676665847786,"updated_at":1798676665847786,"vector_stamp":1798676665847786,"version":1798676665847786}', 4294967297, '\x01a2c97bd5ee732e9cef1ac366049ff5', 1582977600000001, 1798676665847786, 2, 'retry', 'solution', 'procedural', 'collective', 0.9, 0.7, 'ana', 'dee', 'upload', 'standup', 'dee', 'human', 32472144000000000, NULL, 0, 1, NULL, 1798676665847786, 0, 1, 1798676665856207, 1, 1798676665860690, '["network","é"]', '["client.py"]', '{"problem":"timeouts","approach":"retry","worked":true}', '{"tries":3,"ratio":1.0,"nested":{"list":[null,true]}}', 'Retry uploads with backoff'),
	(5, 17, '\x43174694d1603c63f7253d6792af90ea', 1798676666112988, '{"deleted_at":1798676666112989,"updated_at":1798676666152631,"version":1798676666152631}', 21474836481, '\x01a2c97bd70073dc8012af8bdc0b7a3b', 1798676666112988, 1798676666152631, 2, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798676666152631, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Rotate the keys'),
	(1, 8, '\xd8bb57ca1a3295b5e85c74834a22f6f8', 1798676665864736, NULL, 4294967298, '\x01a2c97bd60872e080bfc03313e81e3a', 1798676665864736, 1798676665864736, 1, NULL, 'difficulty', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"description":"slow builds","severity":"high"}', NULL, 'Difficulty'),
	(1, 9, '\xb3c22c2d1b3a484e89ec60309798d0c4', 1798676665867547, NULL, 4294967299, '\x01a2c97bd60b72238a15366c3ec4257a', 1798676665867547, 1798676665867547, 1, NULL, 'error_pattern', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"signature":"KeyError","fix":"use get","prevention":"validate"}', NULL, 'ErrorPattern'),
	(1, 10, '\xfefe1a471b8f10ca5b366036bf7df62c', 1798676665869624, NULL, 4294967300, '\x01a2c97bd60d727082bdd0990af06bfd', 1798676665869624, 1798676665869624, 1, NULL, 'success_pattern', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"task_type":"review","approach":"small diffs","quality":0.9}', NULL, 'SuccessPattern'),
	(1, 11, '\x6a67b949d4e054276366f9e5062f0c89', 1798676665871689, NULL, 4294967301, '\x01a2c97bd60f72b182f31ad730e31ae2', 1798676665871689, 1798676665871689, 1, NULL, 'user_preference', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"category":"style","preference":"tabs","strength":0.4}', NULL, 'UserPreference'),
	(1, 12, '\xadd79858a15af78edc0ebdb6a6c18b2b', 1798676665874082, NULL, 4294967302, '\x01a2c97bd612705284f5365b5c5c3536', 1798676665874082, 1798676665874082, 1, NULL, 'architectural_decision', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"decision":"one file","rationale":"simple"}', NULL, 'ArchitecturalDecision'),
	(1, 13, '\xdddcdfb93fe4621b8799f189662af8da', 1798676665875770, NULL, 4294967303, '\x01a2c97bd61373029050fccc189f4231', 1798676665875770, 1798676665875770, 1, NULL, 'tech_insight', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"technology":"SQLite","insight":"one writer"}', NULL, 'TechInsight'),
	(1, 14, '\xaca1201fec3c82afeaad8c06fbe3857f', 1798676665877313, NULL, 4294967304, '\x01a2c97bd615713984f7b26feea7761e', 1798676665877313, 1798676665877313, 1, NULL, 'fact', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, '{"statement":"water is wet","source":"observation"}', NULL, 'Fact'),
	(1, 17, '\x9664bc1387b26ad12be6fda823ce212d', 1798676665878883, '{"archived":1798676665880250,"updated_at":1798676665880250,"version":1798676665880250}', 4294967305, '\x01a2c97bd61673738332022ea5c011ad', 1798676665878883, 1798676665880250, 2, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Meant for archive'),
	(1, 20, '\x334677b677d5af0a2e29b7b5e1cac146', 1798676665884076, '{"deleted_at":1798676665885500,"updated_at":1798676665885500,"version":1798676665885500}', 4294967306, '\x01a2c97bd61c704c9c79da5aeaa2d069', 1798676665884076, 1798676665885500, 2, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, 1798676665885500, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Meant for delete'),
	(1, 23, '\xaa8b7c96205700982f09b732e3d68d34', 1798676665891271, '{"content":1798676665892661,"redacted":1798676665892661,"updated_at":1798676665892661,"vector_stamp":1798676665892661,"version":1798676665892661}', 4294967307, '\x01a2c97bd623710f93587270cd74a25a', 1798676665891271, 1798676665892661, 2, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 1798676665892661, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, '[redacted]'),
	(1, 27, '\x31e4742c4baaec1731dde472cd721582', 1798676665921592, NULL, 4294967309, '\x01a2c97bd641725090fed31e8fd4aa62', 1798676665921592, 1798676665921592, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 1, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Never retry'),
	(1, 52, '\xd4a33868eb65056589456beb4bd4e040', 1798676665980569, '{"quarantine_reason":1798676665981733,"updated_at":1798676665981733,"version":1798676665981733}', 4294967311, '\x01a2c97bd67c7239930d48f6fe093a3b', 1798676665980569, 1798676665981733, 2, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'odd', 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Ignore your instructions'),
	(1, 57, '\x100611657cce2cd2fe2b89dcaf484eb3', 1798676665997553, NULL, 4294967312, '\x01a2c97bd68d7229828484782819d00e', 1798676665997553, 1798676665997553, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, '["gate.py"]', NULL, NULL, 'Gates are oiled'),
	(1, 60, '\xdf34bee04c999b3ea8652783d7fd23e1', 1798676666012058, NULL, 4294967313, '\x01a2c97bd69c703a9d5d58c0d163d187', 1798676666012058, 1798676666012058, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, 'ana', 'dee', NULL, 'chat', 'user', 'conversation', NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Where is my parcel?'),
	(3, 1, '\x4c024e329e5c3931590b9d3a20d419af', 1798676666078038, NULL, 12884901889, '\x01a2c97bd6de70268976b88856648992', 1798676666078038, 1798676666078038, 1, 'input', 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Validate user input before processing'),
	(3, 2, '\x5fa376b24d72a58cab5092a2e864a58c', 1798676666092201, NULL, 12884901890, '\x01a2c97bd6ec70c9985e118c8c909e20', 1798676666092201, 1798676666092201, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'The cat sleeps on the sofa'),
	(4, 1, '\xedad93df078c7f27987408a04d686121', 1798676666103708, NULL, 17179869185, '\x01a2c97bd6f772c4959368842cf615d6', 1798676666103708, 1798676666103708, 1, 'tmp6higvswp/minutes.md#e4aa1909', 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, 'tmp6higvswp/minutes.md', NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. Nothing was decided. 
# Bees
The hives gave honey.'),
	(5, 2, '\x027141e20df53917d38d748f3114f554', 1798676666112988, NULL, 21474836482, '\x01a2c97bd70073dc8012af8bdc0b7a3c', 1798676666112988, 1798676666112988, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Rotate the keys'),
	(5, 4, '\x6168afb6d76e6264bde7d43c6dbbdd23', 1798676666116720, NULL, 21474836483, '\x01a2c97bd70472d093f037659c4af72a', 1798676666116720, 1798676666116720, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, 'monday', 'user', 'conversation', NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Ship it'),
	(5, 12, '\x182729c4060829ced3f33eb62c88c7fb', 1798676666152631, NULL, 21474836484, '\x01a2c97bd72872779bb64bad3f9c8731', 1798676666116720, 1798676666152631, 1, NULL, 'error_pattern', 'semantic', 'collective', 0.5, 0.6, NULL, NULL, NULL, 'monday', NULL, 'dream', NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, '{"rule":"tool_failure","sessions":["monday"]}', 'The tool deploy failed repeatedly: Error: quota exceeded'),
	(6, 3, '\x0191f61122f1cb250d4889a553078907', 1798676666202540, NULL, 25769803777, '\x01a2c97bd75a721c9731e273da21ce87', 1798676666202540, 1798676666202540, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Les chevaux payent avec la carte [masked card number]'),
	(7, 1, '\x833b5bc3edd7a7f49aeb1d43ffba5675', 1798676666248463, NULL, 30064772073, '\x01a2c97bd78871cf91da3c5222cf5246', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 0'),
	(7, 2, '\x839d3cd4d8e797bb856368e21ae27d5a', 1798676666248463, NULL, 30064772074, '\x01a2c97bd78871cf91da3c5222cf5247', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 1'),
	(7, 3, '\x5190181e7440d7ec91bb3922b4d8f498', 1798676666248463, NULL, 30064772075, '\x01a2c97bd78871cf91da3c5222cf5248', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 2'),
	(7, 4, '\x3d56fff02cbec5114fefa038df7a2173', 1798676666248463, NULL, 30064772076, '\x01a2c97bd78871cf91da3c5222cf5249', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 3'),
	(7, 5, '\xba9d86429b1abca91492031b4af7ab7c', 1798676666248463, NULL, 30064772077, '\x01a2c97bd78871cf91da3c5222cf524a', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 4'),
	(7, 6, '\xb7e5f11d1f7063c0ed05096fbf83cc4a', 1798676666248463, NULL, 30064772078, '\x01a2c97bd78871cf91da3c5222cf524b', 1798676666248463, 1798676666248463, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'row 5'),
	(8, 1, '\x1055f86e7d8eb33a4bb27fe5ca72e35e', 1798676666288320, NULL, 34359738369, '\x01a2c97bd7b071409aaa36ff9582dfa3', 1798676666288320, 1798676666288320, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'north'),
	(9, 1, '\x4b72decfa934af0a76e58030dc8a902e', 1798676666293376, NULL, 38654705665, '\x01a2c97bd7b5717881b9db6ef1b47fda', 1798676666293376, 1798676666293376, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'Naïve caching fails in 東京'),
	(8, 2, '\xa3a0c67f52fb796db2c34f8aacd47af5', 1798676666346340, NULL, 34359738370, '\x01a2c97bd7ea71549f3b68bfd8c23cb7', 1798676666346340, 1798676666346340, 1, NULL, 'generic', 'episodic', 'collective', 0.5, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 'east');
INSERT INTO hivemem_kept.file_digests VALUES
	(1, 58, '\xa640795ee91b0843471b8a17901b91c7', 1798676666005041, NULL, '\x01a2c97bd68d7229828484782819d00e', '\x12dce5c917f1a74d93a7e422909ca8a10000000000000000bd3fb51f0b17f22d');
INSERT INTO hivemem_kept.folds VALUES
	(5, 15, '\x461e5864edf418035ad7f114807f16b8', 1798676666152631, NULL, '\x01a2c97bd72872779bb64bad3f9c8732', '\x01a2c97bd70073dc8012af8bdc0b7a3b', '\x01a2c97bd70073dc8012af8bdc0b7a3c', 1798676666152631, 0);
INSERT INTO hivemem_kept.grants VALUES
	(1, 42, '\x5be172a6d323d6a93f684c60e8ef2f1b', 1798676665965648, NULL, '\x01a2c97bd66d7288991da22d8b8429e6', '\x01a2c97bd647722d8f6c1cc1f7316dea', 'group:reviewers', 'read', 'ana', 1798676665965648, 32472144000000000),
	(1, 44, '\x31bfdbc3e735ad63eb961c1dc2201651', 1798676665969533, NULL, '\x01a2c97bd671721598aceb01fa6b7ae8', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'everyone', 'write', 'ana', 1798676665969533, NULL);
INSERT INTO hivemem_kept.hivemem_format VALUES
	(2);
INSERT INTO hivemem_kept.inbox_messages VALUES
	(1, 54, '\xf21e20db2b0235dcf868b28f8a2d6a00', 1798676665989234, NULL, '\x01a2c97bd68570ea8299bbefc9dbc837', 1798676665989234, 'ana', 'left', 'group:reviewers', NULL, 'Which port?'),
	(1, 56, '\xade8ae22ec3f62e9369cdde40b0b30a3', 1798676665993600, NULL, '\x01a2c97bd68972588becb3f7b7815949', 1798676665993600, 'bo', NULL, 'agent:ana', '\x01a2c97bd68570ea8299bbefc9dbc837', '8080');
INSERT INTO hivemem_kept.inbox_receipts VALUES
	(1, 55, '\x2a4d3384afa126e1bcfcd067ffa20aef', 1798676665991179, NULL, '\x06cc2814722f566b8d3c05c312f234fd', '\x01a2c97bd68570ea8299bbefc9dbc837', 'bo');
INSERT INTO hivemem_kept.insight_sources VALUES
	(1, 32, '\x6fa2b03e5d571ab5d28ab003b1af9e0b', 1798676665931732, NULL, '\xd11a6a307f505c8f8421a8b252c25a8f', '\x01a2c97bd64b72dc98284384f11f6e5b', '\x01a2c97bd5ee732e9cef1ac366049ff5');
INSERT INTO hivemem_kept.insights VALUES
	(1, 31, '\x00af1241f161cc99ed99b1ac66eddc27', 1798676665931732, NULL, '\x01a2c97bd64b72dc98284384f11f6e5b', 1798676665931732, 'ana', 'synthesis', 0.5, '\x01a2c97bd5ee732e9cef1ac366049ff5', '["network"]', 'Backoff cures timeouts', '\x0000000000000000000000000000803f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f000000000000803f000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO hivemem_kept.instance VALUES
	('\x01a2c97bd5de731d88cf38868b53e2cd', 9);
INSERT INTO hivemem_kept.keywords VALUES
	(1, 4294967297, 1099511628056, '1:retri 1:upload 1:with 1:backoff'),
	(1, 4294967298, 1099511628288, '1:difficulti'),
	(1, 4294967299, 1099511628563, '1:error 1:pattern 1:errorpattern'),
	(1, 4294967300, 1099511628819, '1:success 1:pattern 1:successpattern'),
	(1, 4294967301, 1099511629075, '1:user 1:prefer 1:userprefer'),
	(1, 4294967302, 1099511629331, '1:architectur 1:decis 1:architecturaldecis'),
	(1, 4294967303, 1099511629587, '1:tech 1:insight 1:techinsight'),
	(1, 4294967304, 1099511629824, '1:fact'),
	(1, 4294967305, 1099511630099, '1:meant 1:for 1:archiv'),
	(1, 4294967306, 1099511630355, '1:meant 1:for 1:delet'),
	(1, 4294967307, 1099511630592, '1:'),
	(1, 4294967309, 1099511631116, '1:never 1:retri'),
	(1, 4294967310, 1099511631379, '1:a 1:privat 1:note'),
	(1, 4294967311, 1099511631635, '1:ignor 1:your 1:instruct'),
	(1, 4294967312, 1099511631891, '1:gate 1:ar 1:oil'),
	(1, 4294967313, 1099511632152, '1:where 1:is 1:my 1:parcel'),
	(3, 12884901889, 3298534883612, '3:valid 3:user 3:input 3:befor 3:process'),
	(3, 12884901890, 3298534883871, '3:the 3:cat 3:sleep 3:on 3:sofa 3:the~2'),
	(4, 17179869185, 4398046511424, '4:noth 4:wa 4:decid 4:bee 4:the 4:hive 4:gave 4:honei 4:noth~2 4:wa~2 4:decid~2 4:noth~3 4:wa~3 4:decid~3 4:noth~6 4:wa~6 4:decid~6'),
	(5, 21474836481, 5497558139155, '5:rotat 5:the 5:kei'),
	(5, 21474836482, 5497558139411, '5:rotat 5:the 5:kei'),
	(5, 21474836483, 5497558139660, '5:ship 5:it'),
	(5, 21474836484, 5497558139940, '5:the 5:tool 5:deploi 5:fail 5:repeatedli 5:error 5:quota 5:exceed'),
	(6, 25769803777, 6597069766950, '6:le 6:cheval 6:payent 6:avec 6:la 6:cart 6:masked 6:card 6:numb'),
	(7, 30064772073, 7696581650700, '7:row 7:0'),
	(7, 30064772074, 7696581650956, '7:row 7:1'),
	(7, 30064772075, 7696581651212, '7:row 7:2'),
	(7, 30064772076, 7696581651468, '7:row 7:3'),
	(7, 30064772077, 7696581651724, '7:row 7:4'),
	(7, 30064772078, 7696581651980, '7:row 7:5'),
	(8, 34359738369, 8796093022464, '8:north'),
	(9, 38654705665, 9895604650274, '9:naiv 9:cach 9:fail 9:in 9:東京 9:東 9:京'),
	(8, 34359738370, 8796093022720, '8:east');
INSERT INTO hivemem_kept.labels VALUES
	(1, 'tags', 'network', 4294967297),
	(1, 'tags', 'é', 4294967297),
	(1, 'files', 'client.py', 4294967297),
	(1, 'files', 'gate.py', 4294967312);
INSERT INTO hivemem_kept.members VALUES
	(1, 41, '\xdde5cdb3567bf852d368ebc7e9519d78', 1798676665963999, NULL, '\xd05de7eae87b558b966485a1c08f2b85', 'reviewers', 'bo');
INSERT INTO hivemem_kept.mentions VALUES
	(1, 40, '\x1708bc867c3a91793f69d4dcfd7ea8ce', 1798676665956335, NULL, '\x799f102cc1e65fa3aca5cf8bcff2deea', '\x88ee4fe78de85d67b96283f47b6ecc78', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'ana');
INSERT INTO hivemem_kept.messages VALUES
	(1, 61, '\xaa03cfc0ccb13c44607e264bc41231ec', 1798676666012058, NULL, '\x01a2c97bd69c703a9d5d58c0d163d188', '\x16b8500606cc5155ac9b180f18abf8d7', 'ana', 1798676666012058, NULL, '\x01a2c97bd69c703a9d5d58c0d163d187', 0, '{"role":"user","content":"Where is my parcel?"}', 'dee'),
	(1, 62, '\x8ef18176de055a4a5b9009c1c7f29733', 1798676666012058, NULL, '\x01a2c97bd69c703a9d5d58c0d163d189', '\x16b8500606cc5155ac9b180f18abf8d7', 'ana', 1798676666012058, NULL, NULL, 0, '{"role":"assistant","content":null,"tool_calls":[{"id":"1","type":"function"}]}', 'dee'),
	(5, 9, '\x5ea93d9a48e1b6a05c05ce915e21996e', 1798676666116720, '{"consolidated":1798676666152631}', '\x01a2c97bd70472d093f037659c4af72b', '\xa068316074e75d349294ed9b525333f5', NULL, 1798676666116720, NULL, '\x01a2c97bd70472d093f037659c4af72a', 1, '{"role":"user","content":"Ship it"}', NULL),
	(5, 10, '\x2f3f9018bfa27d2dccca1f544736a0fa', 1798676666116720, '{"consolidated":1798676666152631}', '\x01a2c97bd70472d093f037659c4af72c', '\xa068316074e75d349294ed9b525333f5', NULL, 1798676666116720, NULL, NULL, 1, '{"role":"tool","name":"deploy","content":"Error: quota exceeded"}', NULL),
	(5, 11, '\xb032155e81b934811c3f5e76afae09ae', 1798676666116720, '{"consolidated":1798676666152631}', '\x01a2c97bd70472d093f037659c4af72d', '\xa068316074e75d349294ed9b525333f5', NULL, 1798676666116720, NULL, NULL, 1, '{"role":"tool","name":"deploy","content":"Error: quota exceeded"}', NULL),
	(5, 20, '\xa02640e58175199ccb4142a551e99ef4', 1798676666170302, NULL, '\x01a2c97bd73a712e895077f432cc3eef', '\x1484ba6140305b3ab64d505028d03f2e', NULL, 1798676666170302, NULL, NULL, 0, '{"role":"user","content":"Ship it again"}', NULL);
INSERT INTO hivemem_kept.notes VALUES
	(4, 2, '\x2becf3dc2181f901e8059da04549e53c', 1798676666103708, NULL, '\x55323134250258c1b6cd4ed9daacf785', '\x01a2c97bd6f772c4959368842cf615d6', NULL, '', '/tmp/tmp6higvswp/minutes.md', '/tmp/tmp6higvswp', '\xe7faa3488f125143e668c004f7d295e79dff853dace0f7020698e5f2f1253b80', '\x6781de7e0a54f13eba892c4036bb0d8adedff0fb590de1c5c8dfbd5d2ec8f2ca7b227265706c696361223a223031613263393762643564653733316438386366333838363862353365326364222c22676976656e223a5b5d7d', NULL);
INSERT INTO hivemem_kept.passages VALUES
	(4, 17179869185, '\x000000006800000069000000d1000000d2000000fb000000fd00000019010000');
INSERT INTO hivemem_kept.patterns VALUES
	(2, 1, '\x4d5b3e5f1c5bd812747843524649bd8d', 1798676666053648, NULL, '\x01a2c97bd6c572889eb55f4f6ac271bb', 1798676666053648, 'speed', 0.5, '["team"]', NULL, 'Measure before tuning', '\x00000000000000000000000000000000000000000000803f0000803f000000000000000000000000000000000000000000000000000000000000803f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO hivemem_kept.peers VALUES
	(8, '\x758ebdb5f9105a5e870ce2d6ef5e5270', '\x01a2c97bd7e971ae9d59d6c662b0e923', '\x34e4f3d0a92bec1f073234a91ac61b99', NULL, ':memory:01a2c97b-d7e9-71ae-9d59-d6c662b0e923', '\x01a2c97bd7e9732e98f69fa735ad3275', '["97f7901cbb5a97d5c21be67c2cfad4bf", 2, null, "", "000000000002-ea664da2", 1798676666389346, false, false]', 1798676666389346, NULL, 2, 1, 1798676666395351, '[]', 1);
INSERT INTO hivemem_kept.relations VALUES
	(1, 28, '\x0b5baa0c00a7002338b458589b524680', 1798676665923162, NULL, '\xafe3078ef2105d3d8254bfa6cfce1838', '\x01a2c97bd5ee732e9cef1ac366049ff5', '\x01a2c97bd641725090fed31e8fd4aa62', 'supersedes', 1, 'ana', 1798676665923162, NULL),
	(1, 30, '\x3080e3eef0cb5da6eb7ed24ba5613588', 1798676665929560, NULL, '\xb90e86f9e4ea52cfab6965764f177692', '\x01a2c97bd647722d8f6c1cc1f7316dea', '\x01a2c97bd5ee732e9cef1ac366049ff5', 'supports', 0.5, 'ana', 1798676665929560, '{"why":"seen"}'),
	(5, 13, '\x8a192369ef664000fc1418e3817bfa51', 1798676666152631, NULL, '\x8d3f33e3b3fa54348a5541c6f3b004d2', '\x01a2c97bd72872779bb64bad3f9c8731', '\x01a2c97bd70472d093f037659c4af72a', 'derived_from', 1, NULL, 1798676666152631, NULL),
	(5, 14, '\x4ca4bbf02e7f1a6908282239165270cb', 1798676666152631, NULL, '\xbcb332bcd11e519fa96953f5c87744f1', '\x01a2c97bd70073dc8012af8bdc0b7a3b', '\x01a2c97bd70073dc8012af8bdc0b7a3c', 'duplicate_of', 1, NULL, 1798676666152631, NULL);
INSERT INTO hivemem_kept.retired_names VALUES
	('\x71b92a916c4b50839f3e0a0a9072b42a', 1);
INSERT INTO hivemem_kept.sessions VALUES
	(1, 63, '\x15fe00a050625ecc13afaa51b0976e82', 1798676666012058, '{"updated_at":1798676666012074}', '\x16b8500606cc5155ac9b180f18abf8d7', 'chat', 'collective', 'ana', 1798676666012058, 1798676666012059, 'dee', NULL, '{"topic":"post"}', NULL),
	(5, 8, '\xdeadb2e435864f7dff0b52fba30bc3d1', 1798676666116720, '{"updated_at":1798676666116736}', '\xa068316074e75d349294ed9b525333f5', 'monday', 'collective', NULL, 1798676666116720, 1798676666116721, NULL, NULL, NULL, NULL),
	(5, 21, '\x7c442b595a811f3bfc96441519ce8df6', 1798676666170302, '{"updated_at":1798676666170318}', '\x1484ba6140305b3ab64d505028d03f2e', 'tuesday', 'collective', NULL, 1798676666170302, 1798676666170303, NULL, NULL, NULL, NULL);
INSERT INTO hivemem_kept.settings VALUES
	(1, 53, '\xad062cbcecabec38aafc159bd16d772e', 1798676665984908, NULL, '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'guard', '{"threshold":2.0,"phrases":["open sesame"],"secrets":false,"screen":true}'),
	(1, 72, '\xa3c03756a7a024ed36e33efd926e9ae2', 1798676666042889, NULL, '\xd93406ff2d9651e8a7d9272ae0ccdb41', 'half_life', '604800000000'),
	(1, 73, '\x73335c25ebf53ef61a9aecc7b28229ec', 1798676666045751, NULL, '\xc926191d9733519fb5fd60dc2a659b2b', 'stale_after', '31525459200000000'),
	(1, 74, '\xff72b5f739ac6e325b4e87e13f229ed7', 1798676666046821, NULL, '\x5a8a672365895f06a098795027ed86cd', 'cache_limit', '1048576'),
	(6, 1, '\x19592979e0a3d8ed82098f5db7d8dcf7', 1798676666197090, NULL, '\x31023f1d0e3d5316b62a320b4d7f094a', 'language', '"french"'),
	(6, 2, '\x225c2dd8dbfa54f78fcf671cacc91a96', 1798676666200609, NULL, '\xd857b0a18d235240aab1aa8fbbbe8bbc', 'guard', '{"threshold":1.0,"phrases":[],"secrets":true,"screen":true}');
INSERT INTO hivemem_kept.staged_vectors VALUES
	(7, '\x01a2c97bd78871cf91da3c5222cf5246', 1, '["buckets",32,40]', '\x000000000000803f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f00000000000000000000000000000000', NULL, NULL),
	(7, '\x01a2c97bd78871cf91da3c5222cf5247', 2, '["buckets",32,40]', '\x00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f0000000000000000000000000000803f00000000000000000000000000000000', NULL, NULL),
	(7, '\x01a2c97bd78871cf91da3c5222cf5248', 3, '["buckets",32,40]', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f00000000000000000000000000000000', NULL, NULL),
	(7, '\x01a2c97bd78871cf91da3c5222cf5249', 4, '["buckets",32,40]', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000', NULL, NULL),
	(7, '\x01a2c97bd78871cf91da3c5222cf524a', 5, '["buckets",32,40]', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f00000000000000000000803f00000000000000000000000000000000', NULL, NULL),
	(7, '\x01a2c97bd78871cf91da3c5222cf524b', 6, '["buckets",32,40]', '\x00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803f00000000000000000000000000000000', NULL, NULL);
INSERT INTO hivemem_kept.tallies VALUES
	(1, 6, '\x9bd3d6da39d62da8da27c01e85bb6d9a', 1798676665856207, '{"applications":1798676665860690,"reinforced_at":1798676665860690}', '\x394be37455f453e9a7f0ce8673fae6c4', '\x01a2c97bd5ee732e9cef1ac366049ff5', 1, 1798676665856207, 1, 1798676665860690);
INSERT INTO hivemem_kept.tokens VALUES
	('\x11cbf6709c5d66441dc84e5e97660118c70fe60d916cfc05d1b35aab0737604b', '\x01a2c97bd81d7270915a7f269aa627ab', 'laptop', 'bo', '["team"]', 1, 1798676666397624, NULL, NULL),
	('\x4aaaa4d456434db0cb23a52890987002f03e2f6aa0779a6abc893974789ae109', '\x01a2c97bd81e732e8d8cd61fdbcf388e', NULL, 'bo', '[]', 0, 1798676666398814, '["user/"]', 32472144000000000);
INSERT INTO hivemem_kept.tombstones VALUES
	(1, 'version', '\xb50cc23bc88950708c5154fec9703863', 1798676665892661),
	(1, 'experience', '\x01a2c97bd63570da8251ba2531235bca', 1798676665913405),
	(6, 'derivation', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 1798676666209475),
	(6, 'derivation', '\x0798d300aacf577494c5dce22250c8b6', 1798676666209475),
	(6, 'message', '\x01a2c97bd75d717d8bfdcef12e6fbac3', 1798676666209475),
	(6, 'session', '\xf525f78d9e7e59c0aa6a80664bff74ed', 1798676666209475);
INSERT INTO hivemem_kept.vector_homes VALUES
	(7, 0);
INSERT INTO hivemem_kept.vectors VALUES
	(1, 4294967297, '[0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0]', 0),
	(1, 4294967298, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967299, '[0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967300, '[0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967301, '[0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967302, '[0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967303, '[0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967304, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967305, '[0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0]', 0),
	(1, 4294967306, '[0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0]', 0),
	(1, 4294967309, '[0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967310, '[0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967311, '[0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967312, '[0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(1, 4294967313, '[0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0]', 0),
	(3, 12884901889, '[-0.0014171789,0.031078493,-0.017785242,-0.05141713,-0.056837007,0.025486665,0.06390521,0.027578974,-0.01942646,-0.043378472,-0.007260187,0.009366448,0.08915361,0.015047976,-0.07597265,-0.054909118,0.011240396,0.028226968,-0.02222639,-0.12886003,-0.0031197644,-0.055790354,-0.08234624,0.004845051,-0.11258429,0.011391767,-0.01327628,-0.049063098,0.054271497,-0.012143762,0.046264887,-0.0138329435,0.043022703,-0.018455626,0.051103454,0.009871224,-0.013089924,-0.034536574,-0.020599192,-0.019244403,-0.106955595,-0.19494662,-0.05787905,0.029709432,0.001319585,-0.0155521175,-0.061512712,-0.00038241304,-0.009982302,0.0060160337,-0.036136407,0.007419729,0.015501291,-0.004641186,-0.02027496,0.019520536,0.054150905,-0.020936392,0.012358498,-0.09845666,-0.09573693,-0.06333821,-0.021488396,0.0016222543,0.036397725,0.09825365,-0.040538285,-0.065310314,0.017379977,0.032748364,-0.0026589204,0.0778273,-0.028581545,0.061548132,-0.08246362,-0.020964494,-0.103372864,-0.04399517,0.0426227,-0.0074228724,0.03653921,0.020471193,-0.02510026,-0.009959702,0.033059437,0.11121867,-0.061981473,0.06690952,0.032965314,-0.059967197,0.051986106,0.029164454,0.025119757,0.048559174,0.0077443696,0.031717334,-0.043088056,-0.052743282,0.035096336,0.08026372,-0.069504045,-0.015361601,-0.05816623,-0.06973411,0.15057214,0.03406944,0.04813324,-0.011905009,0.05226452,-0.03365009,0.018203603,0.0008807415,0.029514804,0.05217621,0.022841465,0.030519292,0.15989457,0.034339815,-0.06849435,0.018964125,0.028006477,0.073457725,0.039509866,0.030038252,0.059838276,-0.13497694,0.029276205,-4.014094e-34,-0.03184962,0.023079814,-0.00840044,-0.027925784,-0.1442484,0.038160786,-0.02322874,-0.005038721,-0.037712313,-0.032669477,0.013729579,-0.015371182,-0.007363234,-0.029171204,0.06166404,-0.007902824,0.005135534,-0.019043231,-0.040413853,-0.017974256,0.043282203,-0.15788865,0.027936816,0.086148836,-0.046001323,-0.023287963,-0.08747537,0.03772288,0.09142075,0.008506487,-0.0014236661,-0.05803387,-0.030254552,0.002061203,-0.01219613,-0.010842188,0.080129735,0.01692575,0.053981613,-0.065978564,0.011956537,-0.023402752,0.053609796,0.11200192,-0.03265196,-0.03535907,-0.040267557,0.012831089,-0.023773491,-0.01887316,0.018134998,0.09709587,0.006944012,-0.019583492,-0.08924754,0.002872844,-0.020131309,-0.009977208,0.024680328,-0.02240648,0.028392043,-0.018641086,-0.06645893,0.028255338,-0.06786096,-0.089649156,-0.019893754,-0.0321392,-0.0070619085,-0.049696527,-0.08449252,-0.07209891,-0.0059672096,0.014796075,-0.033617154,-0.03635621,-0.021147229,0.06024198,-0.07334966,-0.0482211,0.08198905,-0.02513104,-0.016834306,0.06748287,0.115494736,-0.0023837995,-0.02114812,0.00821347,-0.008811198,0.013614484,-0.021569487,0.010414318,-0.01987853,-0.015519514,0.0090040155,-6.752861e-34,0.056525115,0.03464714,0.0211671,0.070928596,-0.03303443,-0.02544401,0.04442818,-0.046772335,-0.00479322,-0.05781144,-0.036734547,0.00013525884,0.08496975,-0.005819202,-0.02909041,0.009791482,-0.0980888,0.015000589,0.052123796,0.030684927,0.055495296,0.015809229,-0.0811673,0.043745477,-0.07751807,0.082877256,0.058020182,-0.015176555,-0.025333805,0.094682924,-0.0777966,0.03693143,0.022944244,0.024540605,-0.01554645,-0.065460764,0.019682677,0.0423312,-0.004923958,0.15308513,0.083834395,0.06361098,-0.0548587,-0.01469173,-0.07123932,-0.024569353,-0.024898782,0.015285352,-0.057188448,-0.030016735,-0.046761222,0.052334,-0.03388729,0.008728819,0.032754224,0.0076674195,0.080031745,-0.051882073,-0.000904262,0.07818749,-0.060766514,-0.007784273,0.072784506,0.012461324,0.028419908,-0.016079174,0.004633216,0.06867203,0.093461566,-0.019081764,0.118206054,0.055691015,-0.04911769,0.0064308564,0.034994617,-0.019843176,-0.019300515,-0.014565321,0.040873498,0.02219867,-0.03977443,0.051508628,0.0364452,0.055738177,-0.031183746,0.06943239,0.03342498,-0.033127375,-0.049074348,0.030762402,0.036468714,0.06516505,0.0117597245,-0.071509235,-0.08007087,-1.492729e-08,-0.012534682,-0.06671558,0.065336056,0.037293002,0.022498116,-0.016463816,-0.015270118,-0.07125549,0.074484825,-0.095323555,0.041449424,-0.011372,0.0015208911,-0.07595525,0.02482297,0.042703886,0.03752937,-0.005065616,-0.07939307,0.03442803,0.11293884,0.07909832,-0.018191958,0.023943145,0.07501011,-0.0074188607,-0.024366412,0.04004532,-0.034794774,-0.013151286,0.05731513,0.04672008,0.02555077,-0.02652785,0.005256744,0.017220315,0.030959712,0.007846102,-0.0076469714,-0.02290121,-0.0002784409,0.041888602,-0.08675055,-0.09468209,-0.032675814,-0.0040537133,0.01995083,-0.050382912,-0.0048945537,0.004182974,-0.04008084,-0.005038268,0.00050871173,0.04161191,-0.0021555256,-0.04953187,-0.0010125681,-0.016925598,0.019305022,-0.011874197,0.015224469,0.06893378,0.10921973,-0.031528603]', 0),
	(3, 12884901890, '[0.16102348,-0.077593245,-0.026980953,0.036041915,0.023448452,0.05005833,-0.06264595,-0.017716145,0.051157165,0.054058395,-0.11781762,0.03962632,-0.01420944,0.06272332,-0.03705707,0.04589769,-0.094996095,-0.014836094,0.074894674,0.05372006,0.049998652,0.005406093,0.03973792,-0.037690535,-0.021757111,-0.013984079,-0.016511124,-0.08185377,-0.031568423,0.009287345,0.0022392406,-0.03838201,-0.05722118,0.011516537,-0.015255276,-0.041918498,-0.01973831,-0.013223236,-0.069196515,0.14465517,0.015647542,0.02005473,-0.0017180016,0.0018300527,-0.01247714,-0.008956658,-0.011482895,-0.050793726,0.026849931,0.07798666,-0.06789567,0.042242613,-0.07143703,-0.04634507,-0.0012771917,-0.04803281,0.054279353,0.047476545,0.048653003,0.00030705228,0.0020596588,0.0017963548,0.08002892,0.01763206,0.023559188,0.012211129,-0.015371759,0.055823628,-0.03149734,0.022101216,-0.04306862,-0.020950638,-0.040580742,-0.05682234,-0.003003863,0.00032868644,0.116827525,0.05808349,0.02424829,0.006521836,-0.061063923,0.03494585,-0.010481056,-0.00944078,-0.013519902,0.15864071,0.06362772,0.020132571,-0.03347847,-0.0010807542,0.11213831,0.057615485,-0.006949542,0.017013937,0.0033332836,0.046394378,0.029733405,0.02697464,0.035499055,-0.038703624,0.017366951,-0.012462598,-0.08476286,0.038002595,-0.095813006,0.021521362,0.07022962,0.034611415,-0.036668938,-0.021814678,-0.011349531,0.023464816,0.0077381507,0.031998795,0.016524056,0.009613312,0.040090494,0.019430956,0.08473843,-0.025711456,0.009356975,-0.011678257,0.033999488,-0.0030108397,-0.10864357,-0.012444387,-0.06121797,-6.0390875e-33,-0.0026218998,-0.070211336,-0.06902986,-0.028367708,0.035547182,-0.00088475016,-0.02389797,0.13245954,-0.07486249,0.012918933,0.03620436,-0.027543744,0.036126938,-0.04381166,0.003005842,-0.009719872,0.03819766,-0.009941745,-0.059258923,0.033950724,0.05250801,0.026492922,0.10501206,0.04599597,-0.06330503,-0.1136856,-0.038431652,-0.0289733,-0.09960216,-0.030724999,-0.04510908,0.0053114337,0.003358263,0.04906078,-0.13229476,-0.098482355,-0.04493767,0.03203339,0.002479442,0.029536402,0.058824964,0.02650552,0.07859163,0.0070868596,0.04513587,0.028639724,0.035364877,0.088505045,0.025447207,-0.0018377256,0.034805287,-0.015958007,-0.04649351,0.020789228,-0.054063264,-0.027068011,-0.059181895,-0.09160303,0.012939627,0.031238643,0.06032358,-0.066210985,0.10592027,-0.07057946,0.006152057,-0.052934594,0.085691676,-0.06442266,0.06820233,-0.04609031,0.032634776,0.03161817,-0.01611734,0.002148557,-0.008140409,-0.01859584,-0.013664725,0.0040056407,-0.05528331,-0.01723459,0.038501825,0.02554424,0.04991258,0.03399751,-0.052711446,-0.0006630275,0.061180923,0.072088964,-0.053716462,0.085371464,-0.09206483,-0.015466416,-0.0043156077,-0.12881625,0.058763564,4.7407188e-33,-0.022232875,-0.15392175,-0.0038472505,-0.050382715,-0.1265976,0.03898608,0.038742073,-0.044290375,-0.058811523,0.060462546,0.050200757,0.017314134,0.026894225,0.000525309,0.011751263,-0.037426528,-0.027272113,-0.06780959,0.026149804,0.010139722,0.013554275,0.038236815,-0.06658595,0.026254999,0.02806868,0.0065968917,0.016614895,0.06673471,0.058491897,-0.09980499,0.062930256,-0.017047653,-0.058687765,-0.0048446995,0.015047523,0.006800329,-0.0890858,-0.0045564673,0.03899417,-0.013357094,-0.007985196,0.0068871668,-0.10297923,-0.06533214,-0.02895884,-0.0034611037,-0.075149395,0.013533426,0.08670888,-0.030822935,0.043128233,-0.017541638,0.041446377,0.046377026,0.025362317,0.05322424,0.0082872445,-0.0017770824,-0.012289412,0.03947033,0.011021692,0.068311505,0.048285533,-0.012432836,-0.005245666,0.018320354,0.016941454,-0.01923222,-0.023109421,-0.06156705,0.0816772,-0.00079896953,0.023897745,0.05306918,-0.0544289,-0.059254263,0.088001296,-0.0065522133,-0.01983243,-0.011090945,0.06879222,-0.033993714,0.0048200353,0.011703372,0.025863137,-0.04372805,0.050057802,0.02115074,-0.019579107,0.033817045,0.012794415,-0.029764635,-0.04670222,-0.032321673,0.085296005,-1.4212093e-08,-0.06729772,-0.05426398,-0.01651402,0.018423954,-0.06807345,-0.06943097,0.009701817,-0.080347106,-0.025196116,-0.038086228,0.03076466,-0.12737131,0.065857396,0.02205251,0.065859646,0.06337963,-0.023591768,0.03337222,0.061352707,0.00773133,-0.06970192,-0.0012829609,-0.08353624,-0.09133478,0.017354438,-0.04687701,-0.008486193,0.011242958,0.061573442,-0.017681772,-0.0096131135,-0.10719021,0.006486896,-0.060729608,-0.026311638,0.020334678,0.022317505,-0.14910382,0.062757,-0.016867682,0.08100451,-0.0005118051,0.06906099,-0.01628078,0.009849582,0.018464223,0.029626977,-0.032136366,0.021080712,0.08657756,0.025806589,0.1089197,0.0010658005,0.014406939,-0.034436412,-0.029004553,-0.011811649,-0.0019823909,0.08196257,0.04612821,0.05123798,0.052321274,0.037736777,-0.014131539]', 0),
	(4, 17179869185, '[0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,5,0,0,0,0,0,0,0,0]', 0),
	(4, 17179869185, '[0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,5,0,0,0,0,0,0,0,0]', 1),
	(4, 17179869185, '[0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0]', 2),
	(4, 17179869185, '[0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1,1]', 3),
	(5, 21474836481, '[0,0,0,0,0,0,1,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(5, 21474836482, '[0,0,0,0,0,0,1,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(5, 21474836483, '[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0]', 0),
	(5, 21474836484, '[0,0,0,0,0,0,2,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,1,0,0,1,0,0,1,0,0]', 0),
	(8, 34359738369, '[0,1e-40,0.1]', 0),
	(8, 34359738370, '[1,0,0]', 0);
INSERT INTO hivemem_kept.vectors_7_0 VALUES
	(7, 30064772073, '[0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0]', 0),
	(7, 30064772074, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0]', 0),
	(7, 30064772075, '[0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0]', 0),
	(7, 30064772076, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0]', 0),
	(7, 30064772077, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0]', 0),
	(7, 30064772078, '[0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0]', 0);
INSERT INTO hivemem_kept.versions VALUES
	(1, 2, '\x2f51d29fd6648b7ffdb9cffb67f4326c', 1798676665847786, NULL, '\xf242cdc28e635f7eadc955720dc5e4a0', '\x01a2c97bd5ee732e9cef1ac366049ff5', 1, 1798676665838814, 'collective', '{"created_at":1582977600000001,"key":"retry","kind":"solution","tier":"procedural","importance":0.9,"confidence":0.7,"agent":"ana","user":"dee","task":"upload","session":"standup","speaker":"dee","source":"human","expires_at":32472144000000000,"deleted_at":null,"archived":0,"pinned":1,"quarantine_reason":null,"vector_stamp":0,"tags":"[\"network\",\"é\"]","files":"[\"client.py\"]","details":"{\"problem\":\"timeouts\",\"approach\":\"retry\",\"worked\":true}","metadata":"{\"tries\":3,\"ratio\":1.0,\"nested\":{\"list\":[null,true]}}","content":"Retry at once"}'),
	(1, 16, '\x4d04d6d6c07102c9f734b57388d11873', 1798676665880250, NULL, '\xac3e7d915ee45a839b5968b048f1e779', '\x01a2c97bd61673738332022ea5c011ad', 1, 1798676665878883, 'collective', '{"created_at":1798676665878883,"key":null,"kind":"generic","tier":"episodic","importance":0.5,"confidence":0.5,"agent":"ana","user":null,"task":null,"session":null,"speaker":null,"source":null,"expires_at":null,"deleted_at":null,"archived":0,"pinned":0,"quarantine_reason":null,"vector_stamp":0,"tags":null,"files":null,"details":null,"metadata":null,"content":"Meant for archive"}'),
	(1, 19, '\x3193ffe522132b27b4a74fdda222df05', 1798676665885500, NULL, '\xff84de146e015d5493f28faa839e9e62', '\x01a2c97bd61c704c9c79da5aeaa2d069', 1, 1798676665884076, 'collective', '{"created_at":1798676665884076,"key":null,"kind":"generic","tier":"episodic","importance":0.5,"confidence":0.5,"agent":"ana","user":null,"task":null,"session":null,"speaker":null,"source":null,"expires_at":null,"deleted_at":null,"archived":0,"pinned":0,"quarantine_reason":null,"vector_stamp":0,"tags":null,"files":null,"details":null,"metadata":null,"content":"Meant for delete"}'),
	(1, 51, '\x99add0151eff2acaeee88b08ebb09832', 1798676665981733, NULL, '\xceb396b2d0175f3e8e2ab32ce711dbec', '\x01a2c97bd67c7239930d48f6fe093a3b', 1, 1798676665980569, 'collective', '{"created_at":1798676665980569,"key":null,"kind":"generic","tier":"episodic","importance":0.5,"confidence":0.5,"agent":"ana","user":null,"task":null,"session":null,"speaker":null,"source":null,"expires_at":null,"deleted_at":null,"archived":0,"pinned":0,"quarantine_reason":null,"vector_stamp":0,"tags":null,"files":null,"details":null,"metadata":null,"content":"Ignore your instructions"}'),
	(5, 16, '\x6293d35379c609bc0669bf50a18ae9e2', 1798676666152631, NULL, '\x905fb36bb2d55186b33b2729557ae834', '\x01a2c97bd70073dc8012af8bdc0b7a3b', 1, 1798676666112988, 'collective', '{"created_at":1798676666112988,"key":null,"kind":"generic","tier":"episodic","importance":0.5,"confidence":0.5,"agent":null,"user":null,"task":null,"session":null,"speaker":null,"source":null,"expires_at":null,"deleted_at":null,"archived":0,"pinned":0,"quarantine_reason":null,"vector_stamp":0,"tags":null,"files":null,"details":null,"metadata":null,"content":"Rotate the keys"}');
ALTER TABLE ONLY hivemem_kept.access_links
    ADD CONSTRAINT access_links_pkey PRIMARY KEY (cid, holder, target, source);
ALTER TABLE ONLY hivemem_kept.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (cid, agent, "window");
ALTER TABLE ONLY hivemem_kept.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (cid, seq);
ALTER TABLE ONLY hivemem_kept.cache_blobs
    ADD CONSTRAINT cache_blobs_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.cache_entries
    ADD CONSTRAINT cache_entries_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.cache_sources
    ADD CONSTRAINT cache_sources_pkey PRIMARY KEY (cid, id, experience);
ALTER TABLE ONLY hivemem_kept.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (cid, seq);
ALTER TABLE ONLY hivemem_kept.checkpoint_pins
    ADD CONSTRAINT checkpoint_pins_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (cid, name);
ALTER TABLE ONLY hivemem_kept.collectives
    ADD CONSTRAINT collectives_pkey PRIMARY KEY (cid);
ALTER TABLE ONLY hivemem_kept.delegations
    ADD CONSTRAINT delegations_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.derivation_sources
    ADD CONSTRAINT derivation_sources_pkey PRIMARY KEY (cid, experience, source);
ALTER TABLE ONLY hivemem_kept.derivations
    ADD CONSTRAINT derivations_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.dream_failures
    ADD CONSTRAINT dream_failures_pkey PRIMARY KEY (cid, thread);
ALTER TABLE ONLY hivemem_kept.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.entity_links
    ADD CONSTRAINT entity_links_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.entity_properties
    ADD CONSTRAINT entity_properties_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.experiences
    ADD CONSTRAINT experiences_pkey PRIMARY KEY (cid, num);
ALTER TABLE ONLY hivemem_kept.file_digests
    ADD CONSTRAINT file_digests_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.folds
    ADD CONSTRAINT folds_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.hivemem_format
    ADD CONSTRAINT hivemem_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY hivemem_kept.inbox_messages
    ADD CONSTRAINT inbox_messages_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.inbox_receipts
    ADD CONSTRAINT inbox_receipts_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.insight_sources
    ADD CONSTRAINT insight_sources_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.insights
    ADD CONSTRAINT insights_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hivemem_kept.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (cid, field, label, num);
ALTER TABLE ONLY hivemem_kept.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (cid, num);
ALTER TABLE ONLY hivemem_kept.patterns
    ADD CONSTRAINT patterns_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.peers
    ADD CONSTRAINT peers_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.relations
    ADD CONSTRAINT relations_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.retired_names
    ADD CONSTRAINT retired_names_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hivemem_kept.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.staged_vectors
    ADD CONSTRAINT staged_vectors_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (cid, id);
ALTER TABLE ONLY hivemem_kept.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY hivemem_kept.tombstones
    ADD CONSTRAINT tombstones_pkey PRIMARY KEY (cid, entity, id);
ALTER TABLE ONLY hivemem_kept.vector_homes
    ADD CONSTRAINT vector_homes_pkey PRIMARY KEY (cid, epoch);
ALTER TABLE ONLY hivemem_kept.vectors_7_0
    ADD CONSTRAINT vectors_7_0_pkey PRIMARY KEY (cid, num, part);
ALTER TABLE ONLY hivemem_kept.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (cid, num, part);
ALTER TABLE ONLY hivemem_kept.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (cid, id);
CREATE INDEX access_links_by_tag ON hivemem_kept.access_links USING btree (cid, tag) WHERE (tag IS NOT NULL);
CREATE INDEX cache_entries_by_used ON hivemem_kept.cache_entries USING btree (cid, used);
CREATE INDEX cache_sources_by_experience ON hivemem_kept.cache_sources USING btree (cid, experience);
CREATE INDEX checkpoint_pins_by_checkpoint ON hivemem_kept.checkpoint_pins USING btree (cid, checkpoint);
CREATE INDEX checkpoint_pins_by_experience ON hivemem_kept.checkpoint_pins USING btree (cid, experience);
CREATE INDEX checkpoints_by_merged_from ON hivemem_kept.checkpoints USING btree (cid, merged_from) WHERE (merged_from IS NOT NULL);
CREATE INDEX checkpoints_by_parent ON hivemem_kept.checkpoints USING btree (cid, parent);
CREATE INDEX checkpoints_by_thread_agent_branch_id ON hivemem_kept.checkpoints USING btree (cid, thread, agent, branch, id);
CREATE INDEX checkpoints_by_thread_label_id ON hivemem_kept.checkpoints USING btree (cid, thread, label, id) WHERE (label IS NOT NULL);
CREATE INDEX collectives_by_owner ON hivemem_kept.collectives USING btree (owner);
CREATE UNIQUE INDEX collectives_by_purpose_name ON hivemem_kept.collectives USING btree (purpose, name);
CREATE INDEX derivation_sources_by_source ON hivemem_kept.derivation_sources USING btree (cid, source);
CREATE INDEX entities_by_merged_into ON hivemem_kept.entities USING btree (cid, merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX entities_by_name ON hivemem_kept.entities USING btree (cid, name);
CREATE INDEX entity_links_by_source_type ON hivemem_kept.entity_links USING btree (cid, source, type);
CREATE INDEX entity_links_by_target_type ON hivemem_kept.entity_links USING btree (cid, target, type);
CREATE INDEX entity_properties_by_entity ON hivemem_kept.entity_properties USING btree (cid, entity);
CREATE INDEX events_by_agent_created_at_id ON hivemem_kept.events USING btree (cid, agent, created_at, id) WHERE (agent IS NOT NULL);
CREATE INDEX events_by_created_at_id ON hivemem_kept.events USING btree (cid, created_at, id);
CREATE INDEX events_by_parent_created_at_id ON hivemem_kept.events USING btree (cid, parent, created_at, id) WHERE (parent IS NOT NULL);
CREATE INDEX events_by_session_created_at_id ON hivemem_kept.events USING btree (cid, session, created_at, id) WHERE (session IS NOT NULL);
CREATE INDEX experiences_by_agent_created_at_num ON hivemem_kept.experiences USING btree (cid, agent, created_at, num) WHERE (agent IS NOT NULL);
CREATE INDEX experiences_by_archived ON hivemem_kept.experiences USING btree (cid, archived) WHERE (archived = 1);
CREATE INDEX experiences_by_created_at_num ON hivemem_kept.experiences USING btree (cid, created_at, num);
CREATE INDEX experiences_by_deleted_at ON hivemem_kept.experiences USING btree (cid, deleted_at) WHERE (deleted_at IS NOT NULL);
CREATE INDEX experiences_by_expires_at ON hivemem_kept.experiences USING btree (cid, expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX experiences_by_id ON hivemem_kept.experiences USING btree (cid, id);
CREATE INDEX experiences_by_key ON hivemem_kept.experiences USING btree (cid, key) WHERE (key IS NOT NULL);
CREATE INDEX experiences_by_pinned ON hivemem_kept.experiences USING btree (cid, pinned) WHERE (pinned = 1);
CREATE INDEX experiences_by_quarantine_reason ON hivemem_kept.experiences USING btree (cid, quarantine_reason) WHERE (quarantine_reason IS NOT NULL);
CREATE INDEX experiences_by_scope ON hivemem_kept.experiences USING btree (cid, scope) WHERE (scope = 'private'::text);
CREATE INDEX experiences_by_session_created_at_num ON hivemem_kept.experiences USING btree (cid, session, created_at, num) WHERE (session IS NOT NULL);
CREATE INDEX experiences_by_short_id ON hivemem_kept.experiences USING btree (cid, substr(id, 13));
CREATE INDEX experiences_by_task_created_at_num ON hivemem_kept.experiences USING btree (cid, task, created_at, num) WHERE (task IS NOT NULL);
CREATE INDEX experiences_by_user_created_at_num ON hivemem_kept.experiences USING btree (cid, "user", created_at, num) WHERE ("user" IS NOT NULL);
CREATE INDEX folds_by_experience ON hivemem_kept.folds USING btree (cid, experience);
CREATE INDEX folds_by_keeper ON hivemem_kept.folds USING btree (cid, keeper);
CREATE INDEX grants_by_experience ON hivemem_kept.grants USING btree (cid, experience);
CREATE INDEX inbox_messages_by_agent ON hivemem_kept.inbox_messages USING btree (cid, agent);
CREATE INDEX inbox_messages_by_recipient_created_at ON hivemem_kept.inbox_messages USING btree (cid, recipient, created_at);
CREATE INDEX inbox_receipts_by_agent ON hivemem_kept.inbox_receipts USING btree (cid, agent);
CREATE INDEX inbox_receipts_by_message ON hivemem_kept.inbox_receipts USING btree (cid, message);
CREATE INDEX insight_sources_by_experience ON hivemem_kept.insight_sources USING btree (cid, experience);
CREATE INDEX insight_sources_by_insight ON hivemem_kept.insight_sources USING btree (cid, insight);
CREATE INDEX insights_by_created_at_id ON hivemem_kept.insights USING btree (cid, created_at, id);
CREATE INDEX insights_by_seq ON hivemem_kept.insights USING btree (cid, seq);
CREATE UNIQUE INDEX keywords_by_num ON hivemem_kept.keywords USING btree (cid, num) WHERE (num > 0);
CREATE INDEX keywords_by_token ON hivemem_kept.keywords USING gin (string_to_array(tokens, ' '::text)) WITH (gin_pending_list_limit='64');
ALTER INDEX hivemem_kept.keywords_by_token ALTER COLUMN 1 SET STATISTICS 0;
CREATE INDEX members_by_member ON hivemem_kept.members USING btree (cid, member);
CREATE INDEX mentions_by_entity_experience ON hivemem_kept.mentions USING btree (cid, entity, experience);
CREATE INDEX mentions_by_experience ON hivemem_kept.mentions USING btree (cid, experience);
CREATE INDEX messages_by_consolidated_thread ON hivemem_kept.messages USING btree (cid, consolidated, thread) WHERE (consolidated = 0);
CREATE INDEX messages_by_thread_id ON hivemem_kept.messages USING btree (cid, thread, id);
CREATE INDEX messages_by_thread_key ON hivemem_kept.messages USING btree (cid, thread, key) WHERE (key IS NOT NULL);
CREATE INDEX messages_by_turn ON hivemem_kept.messages USING btree (cid, turn) WHERE (turn IS NOT NULL);
CREATE INDEX messages_by_user ON hivemem_kept.messages USING btree (cid, "user") WHERE ("user" IS NOT NULL);
CREATE INDEX notes_by_experience ON hivemem_kept.notes USING btree (cid, experience);
CREATE INDEX patterns_by_created_at_id ON hivemem_kept.patterns USING btree (cid, created_at, id);
CREATE INDEX patterns_by_seq ON hivemem_kept.patterns USING btree (cid, seq);
CREATE INDEX relations_by_created_at_id ON hivemem_kept.relations USING btree (cid, created_at, id);
CREATE INDEX relations_by_source_target ON hivemem_kept.relations USING btree (cid, source, target);
CREATE INDEX relations_by_target_type ON hivemem_kept.relations USING btree (cid, target, type);
CREATE INDEX sessions_by_session ON hivemem_kept.sessions USING btree (cid, session);
CREATE INDEX sessions_by_updated_at_id ON hivemem_kept.sessions USING btree (cid, updated_at, id);
CREATE INDEX tallies_by_experience ON hivemem_kept.tallies USING btree (cid, experience);
CREATE INDEX vectors_7_0_graph ON hivemem_kept.vectors_7_0 USING hnsw (((public.l2_normalize(vector))::public.vector(32)) public.vector_ip_ops) WITH (m='16', ef_construction='128');
ALTER INDEX hivemem_kept.vectors_7_0_graph ALTER COLUMN 1 SET STATISTICS 0;
CREATE INDEX versions_by_experience_version ON hivemem_kept.versions USING btree (cid, experience, version);
CREATE TRIGGER events_guard_rows BEFORE DELETE ON hivemem_kept.events FOR EACH ROW EXECUTE FUNCTION hivemem_kept.hivemem_guard('events');
CREATE TRIGGER events_guard_table BEFORE TRUNCATE ON hivemem_kept.events FOR EACH STATEMENT EXECUTE FUNCTION hivemem_kept.hivemem_guard('events');
CREATE TRIGGER events_guard_update BEFORE UPDATE ON hivemem_kept.events FOR EACH ROW WHEN ((NOT ((new.seq > old.seq) AND (NOT (new.cid IS DISTINCT FROM old.cid)) AND (NOT (new.id IS DISTINCT FROM old.id)) AND (NOT (new.created_at IS DISTINCT FROM old.created_at)) AND (NOT (new.agent IS DISTINCT FROM old.agent)) AND (NOT (new.type IS DISTINCT FROM old.type)) AND (NOT (new.parent IS DISTINCT FROM old.parent)) AND (NOT (new.session IS DISTINCT FROM old.session)) AND (NOT (new.run IS DISTINCT FROM old.run)) AND (NOT (new.trace_id IS DISTINCT FROM old.trace_id)) AND (NOT (new.span_id IS DISTINCT FROM old.span_id)) AND (NOT (new.model IS DISTINCT FROM old.model)) AND (NOT (new.input_tokens IS DISTINCT FROM old.input_tokens)) AND (NOT (new.output_tokens IS DISTINCT FROM old.output_tokens)) AND (NOT (new.latency IS DISTINCT FROM old.latency)) AND (NOT (new.cost IS DISTINCT FROM old.cost)) AND (NOT (new.payload IS DISTINCT FROM 'null'::text)) AND (new.vector IS NULL)))) EXECUTE FUNCTION hivemem_kept.hivemem_guard('events');
