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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.geofencing_checkpoints (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    after_at bigint NOT NULL,
    next_at bigint NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.geofencing_heads (
    account_key integer NOT NULL,
    account_id uuid NOT NULL,
    place bigint NOT NULL,
    version bigint NOT NULL,
    messages bigint NOT NULL,
    timers_due_at bigint NOT NULL,
    purged_until bigint NOT NULL
);
CREATE TABLE public.geofencing_outbox (
    account_key integer NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.geofencing_rebuilds (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    start_at bigint NOT NULL,
    end_at bigint NOT NULL,
    due_at bigint NOT NULL,
    not_before bigint NOT NULL,
    origin text NOT NULL,
    is_asked_for boolean NOT NULL
);
CREATE TABLE public.geofencing_states (
    account_key integer NOT NULL,
    shard integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY public.geofencing_states ALTER COLUMN content SET STORAGE EXTERNAL;
CREATE TABLE public.geofencing_visits (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    decided_at bigint NOT NULL,
    zone_key integer NOT NULL,
    id uuid NOT NULL,
    entered_at bigint NOT NULL,
    left_at bigint NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    close_reason text,
    shape_number integer
);
CREATE TABLE public.geofencing_zones (
    key integer NOT NULL,
    geofence_id uuid NOT NULL,
    account_id uuid NOT NULL,
    version bigint NOT NULL,
    name text NOT NULL,
    description text,
    color text,
    type integer NOT NULL,
    active boolean NOT NULL,
    deleted boolean NOT NULL,
    alert_on_entry boolean NOT NULL,
    alert_on_exit boolean NOT NULL,
    dwell_threshold_minutes integer,
    min_stay_seconds integer NOT NULL,
    exit_margin_meters double precision NOT NULL,
    speed_limit double precision,
    geometry json NOT NULL,
    reach_m double precision NOT NULL,
    shape_number integer NOT NULL,
    fingerprint text NOT NULL
);
CREATE SEQUENCE public.geofencing_zones_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.geofencing_zones_key_seq OWNED BY public.geofencing_zones.key;
CREATE TABLE public.manager_accounts (
    key integer NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    description text,
    status text NOT NULL,
    status_reason text,
    time_zone text NOT NULL,
    units text NOT NULL,
    offline_after_minutes integer NOT NULL,
    required_categories json
);
CREATE SEQUENCE public.manager_accounts_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_accounts_key_seq OWNED BY public.manager_accounts.key;
CREATE TABLE public.manager_alerts (
    number bigint NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    event_type text NOT NULL,
    summary text NOT NULL,
    severity text NOT NULL,
    source_module text NOT NULL,
    resource_type text NOT NULL,
    resource_id uuid NOT NULL,
    deduplication_key text NOT NULL,
    open_key text,
    once_key text,
    payload_json text NOT NULL,
    status text NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    resolved_at timestamp with time zone
);
CREATE SEQUENCE public.manager_alerts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_alerts_number_seq OWNED BY public.manager_alerts.number;
CREATE TABLE public.manager_assignments (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    device_id uuid NOT NULL,
    transporter_id uuid NOT NULL,
    status text NOT NULL,
    is_primary boolean NOT NULL,
    priority integer NOT NULL,
    effective_from timestamp with time zone,
    effective_to timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.manager_audit_events (
    id bigint NOT NULL,
    account_id uuid NOT NULL,
    actor_type text NOT NULL,
    actor_id text NOT NULL,
    action text NOT NULL,
    resource_type text NOT NULL,
    result text NOT NULL,
    resource_id text,
    details_json text NOT NULL,
    correlation_id text NOT NULL,
    occurred_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.manager_audit_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_audit_events_id_seq OWNED BY public.manager_audit_events.id;
CREATE TABLE public.manager_deliveries (
    number bigint NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    status text NOT NULL,
    from_cursor text NOT NULL,
    to_cursor text NOT NULL,
    with_backfill boolean NOT NULL,
    changes integer NOT NULL,
    attempts integer NOT NULL,
    last_error text,
    created_at timestamp with time zone NOT NULL,
    sent_at timestamp with time zone
);
CREATE SEQUENCE public.manager_deliveries_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_deliveries_number_seq OWNED BY public.manager_deliveries.number;
CREATE TABLE public.manager_device_numbers (
    account_id uuid NOT NULL,
    operator_id uuid NOT NULL,
    external_id text NOT NULL,
    number integer NOT NULL
);
CREATE TABLE public.manager_devices (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    operator_id uuid NOT NULL,
    external_id text NOT NULL,
    name text,
    serial text,
    device_type_id integer NOT NULL,
    provider_display_name text,
    provider_status text,
    provider_metadata_hash text,
    ignored boolean NOT NULL,
    removed boolean NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone,
    free_since timestamp with time zone
);
CREATE TABLE public.manager_document_parts (
    account_id uuid NOT NULL,
    document_id uuid NOT NULL,
    number integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.manager_documents (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    owner_type text NOT NULL,
    transporter_id uuid,
    driver_id uuid,
    category text NOT NULL,
    file_name text NOT NULL,
    content_type text NOT NULL,
    size_bytes integer NOT NULL,
    sha256_hash text NOT NULL,
    expires_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.manager_driver_assignments (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    driver_id uuid NOT NULL,
    transporter_id uuid NOT NULL,
    assignment_type text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone
);
CREATE TABLE public.manager_drivers (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    phone text,
    employee_code text,
    license_number text,
    license_expires_at timestamp with time zone,
    default_transporter_id uuid,
    active boolean NOT NULL
);
CREATE TABLE public.manager_features (
    account_id uuid NOT NULL,
    feature_key text NOT NULL,
    enabled boolean NOT NULL,
    effective_from timestamp with time zone,
    effective_to timestamp with time zone,
    configuration_json text
);
CREATE TABLE public.manager_group_transporters (
    account_id uuid NOT NULL,
    group_id bigint NOT NULL,
    transporter_id uuid NOT NULL
);
CREATE TABLE public.manager_group_users (
    account_id uuid NOT NULL,
    user_id uuid NOT NULL,
    group_id bigint NOT NULL
);
CREATE TABLE public.manager_groups (
    id bigint NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    description text,
    active boolean NOT NULL
);
CREATE SEQUENCE public.manager_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_groups_id_seq OWNED BY public.manager_groups.id;
CREATE TABLE public.manager_job_runs (
    job_key text NOT NULL,
    idempotency_key text NOT NULL,
    account_id uuid,
    status text NOT NULL,
    attempts integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    error text
);
CREATE TABLE public.manager_notification_rules (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    author_id uuid,
    name text NOT NULL,
    trigger_event text NOT NULL,
    enabled boolean NOT NULL,
    channels json NOT NULL,
    user_ids json NOT NULL,
    roles json NOT NULL,
    addresses json NOT NULL,
    webhook_url text,
    has_webhook_secret boolean NOT NULL,
    apprise_services json NOT NULL,
    secrets bytea,
    dedupe_window_minutes integer NOT NULL,
    max_per_hour integer,
    threshold_minutes integer
);
CREATE TABLE public.manager_notifications (
    number bigint NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    rule_id uuid NOT NULL,
    message_id uuid NOT NULL,
    alert_id uuid,
    resource_id uuid NOT NULL,
    event_type text NOT NULL,
    severity text NOT NULL,
    resource_type text NOT NULL,
    subject text NOT NULL,
    message text NOT NULL,
    payload_json text NOT NULL,
    channel text NOT NULL,
    recipient text NOT NULL,
    status text NOT NULL,
    user_id uuid,
    attempts integer NOT NULL,
    last_error text,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    sent_at timestamp with time zone,
    read_at timestamp with time zone
);
CREATE SEQUENCE public.manager_notifications_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_notifications_number_seq OWNED BY public.manager_notifications.number;
CREATE TABLE public.manager_operators (
    key integer NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    description text,
    contact_name text,
    email text,
    phone text,
    address text,
    protocol text NOT NULL,
    protocol_type_id integer NOT NULL,
    enabled boolean NOT NULL,
    poll_seconds double precision,
    sync_interval_minutes integer NOT NULL,
    since timestamp with time zone,
    last_device_sync_at timestamp with time zone,
    last_manual_sync_at timestamp with time zone,
    version integer NOT NULL,
    url text,
    url_trusted boolean NOT NULL,
    credential bytea,
    credential_version integer NOT NULL,
    credential_updated_at timestamp with time zone,
    credential_updated_by text,
    credential_expires_at timestamp with time zone,
    fingerprint text,
    session bytea,
    phone_digest text,
    worker_id uuid,
    epoch integer NOT NULL
);
CREATE SEQUENCE public.manager_operators_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_operators_key_seq OWNED BY public.manager_operators.key;
CREATE TABLE public.manager_preferences (
    account_id uuid NOT NULL,
    user_id uuid NOT NULL,
    time_zone text,
    units text
);
CREATE TABLE public.manager_public_links (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    digest text NOT NULL,
    resource_type text NOT NULL,
    resource_id uuid NOT NULL,
    scopes json NOT NULL,
    purpose text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    access_count bigint NOT NULL
);
CREATE TABLE public.manager_rule_matches (
    number bigint NOT NULL,
    account_id uuid NOT NULL,
    rule_id uuid NOT NULL,
    alert_id uuid NOT NULL
);
CREATE SEQUENCE public.manager_rule_matches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_rule_matches_number_seq OWNED BY public.manager_rule_matches.number;
CREATE TABLE public.manager_transporter_types (
    account_id uuid NOT NULL,
    transporter_type_id integer NOT NULL,
    acc_based boolean NOT NULL,
    min_distance_m double precision NOT NULL,
    min_duration_seconds double precision NOT NULL,
    stop_gap_seconds double precision NOT NULL,
    top_speed_kmh integer
);
CREATE TABLE public.manager_transporters (
    key integer NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    speed_limit double precision
);
CREATE SEQUENCE public.manager_transporters_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.manager_transporters_key_seq OWNED BY public.manager_transporters.key;
CREATE TABLE public.manager_webhooks (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    url text NOT NULL,
    description text,
    types json NOT NULL,
    with_backfill boolean NOT NULL,
    batch_size integer NOT NULL,
    enabled boolean NOT NULL,
    secret bytea NOT NULL,
    cursor text NOT NULL,
    failures integer NOT NULL,
    last_error text,
    due_at timestamp with time zone NOT NULL,
    epoch integer NOT NULL
);
CREATE TABLE public.manager_wiped_devices (
    account_id uuid NOT NULL,
    operator_id uuid NOT NULL,
    external_id text NOT NULL,
    ignored boolean NOT NULL,
    free_since timestamp with time zone,
    transporter_id uuid,
    effective_from timestamp with time zone
);
CREATE TABLE public.manager_workers (
    id uuid NOT NULL,
    alive_until timestamp with time zone NOT NULL
);
CREATE TABLE public.security_clients (
    client_id text NOT NULL,
    account_id uuid,
    name text NOT NULL,
    secret_digest text,
    grants json NOT NULL,
    redirect_uris json NOT NULL
);
CREATE TABLE public.security_tokens (
    id uuid NOT NULL,
    digest text,
    family text,
    account_id uuid NOT NULL,
    user_id uuid,
    client_id text,
    kind text NOT NULL,
    name text,
    scope text,
    redirect_uri text,
    code_challenge text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.security_users (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    username text NOT NULL,
    email text,
    first_name text,
    last_name text,
    role text NOT NULL,
    is_owner boolean,
    active boolean NOT NULL,
    password_hash text,
    failed_logins integer NOT NULL,
    locked_until timestamp with time zone
);
CREATE TABLE public.telemetry_change_heads (
    account_key integer NOT NULL,
    number bigint NOT NULL,
    bytes_written bigint NOT NULL,
    kept_from bigint NOT NULL
);
CREATE TABLE public.telemetry_changes (
    account_key integer NOT NULL,
    number bigint NOT NULL,
    follows bigint NOT NULL,
    bytes_written bigint NOT NULL,
    written_at timestamp with time zone NOT NULL,
    origin text NOT NULL,
    earliest_at bigint,
    payload bytea NOT NULL
);
ALTER TABLE ONLY public.telemetry_changes ALTER COLUMN payload SET STORAGE EXTERNAL;
CREATE TABLE public.telemetry_cursors (
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    name text NOT NULL,
    value text NOT NULL
)
WITH (fillfactor='45');
CREATE TABLE public.telemetry_epochs (
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    epoch integer NOT NULL
);
CREATE TABLE public.telemetry_event_sources (
    account_key integer NOT NULL,
    source text NOT NULL,
    number bigint NOT NULL
);
CREATE TABLE public.telemetry_history (
    slice integer NOT NULL,
    transporter_key integer NOT NULL,
    at bigint NOT NULL,
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    device_id text NOT NULL,
    lat double precision NOT NULL,
    lon double precision NOT NULL,
    speed_kmh double precision,
    course double precision,
    altitude_m double precision,
    received_at bigint,
    ignition boolean,
    satellites integer,
    mileage double precision,
    odometer_km double precision,
    engine_hours double precision,
    temperature_c double precision,
    event_id integer,
    address text,
    city text,
    state text,
    country text,
    extra text
);
CREATE TABLE public.telemetry_last_runs (
    operator_id uuid NOT NULL,
    activity text NOT NULL,
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    result text NOT NULL,
    health text NOT NULL,
    latency_ms integer NOT NULL,
    error_code text,
    error_message text,
    complete_through timestamp with time zone,
    devices_pending integer,
    percent_done integer,
    last_successful_sync_at timestamp with time zone,
    last_device_sync_at timestamp with time zone,
    last_position_sync_at timestamp with time zone,
    last_failed_sync_at timestamp with time zone,
    last_failure_code text,
    last_failure_message text,
    fixes_stored bigint NOT NULL,
    failed_runs bigint NOT NULL
);
CREATE TABLE public.telemetry_latest (
    transporter_key integer NOT NULL,
    at bigint NOT NULL,
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    device_id text NOT NULL,
    lat double precision NOT NULL,
    lon double precision NOT NULL,
    speed_kmh double precision,
    course double precision,
    altitude_m double precision,
    received_at bigint,
    ignition boolean,
    satellites integer,
    mileage double precision,
    odometer_km double precision,
    engine_hours double precision,
    temperature_c double precision,
    event_id integer,
    address text,
    city text,
    state text,
    country text,
    extra text,
    is_snapshot boolean
)
WITH (fillfactor='45');
CREATE TABLE public.telemetry_pruned_changes (
    account_key integer NOT NULL,
    day integer NOT NULL,
    through bigint NOT NULL,
    earliest_at bigint NOT NULL
);
CREATE TABLE public.telemetry_quarantine (
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    digest text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    device_id text,
    reason text NOT NULL,
    raw text NOT NULL,
    transporter_key integer,
    at bigint
);
CREATE TABLE public.telemetry_sync_runs (
    id bigint NOT NULL,
    operator_id uuid NOT NULL,
    activity text NOT NULL,
    account_key integer NOT NULL,
    operator_key integer NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    result text NOT NULL,
    health text NOT NULL,
    latency_ms integer NOT NULL,
    error_code text,
    error_message text,
    complete_through timestamp with time zone,
    devices_pending integer,
    percent_done integer,
    started_at timestamp with time zone NOT NULL,
    trigger_type text NOT NULL,
    correlation_id text,
    rolled_up boolean NOT NULL,
    devices_seen integer NOT NULL,
    devices_added integer NOT NULL,
    devices_updated integer NOT NULL,
    devices_removed integer NOT NULL,
    devices_ignored integer NOT NULL,
    positions_read integer NOT NULL,
    positions_accepted integer NOT NULL,
    positions_rejected integer NOT NULL,
    runs integer NOT NULL
);
CREATE SEQUENCE public.telemetry_sync_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.telemetry_sync_runs_id_seq OWNED BY public.telemetry_sync_runs.id;
CREATE TABLE public.trips_checkpoints (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    after_at bigint NOT NULL,
    next_at bigint NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.trips_heads (
    account_key integer NOT NULL,
    account_id uuid NOT NULL,
    place bigint NOT NULL,
    version bigint NOT NULL,
    messages bigint NOT NULL,
    timers_due_at bigint NOT NULL,
    purged_until bigint NOT NULL
);
CREATE TABLE public.trips_outbox (
    account_key integer NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.trips_planned (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    code text NOT NULL,
    external_reference text,
    customer_name text,
    transporter_key integer NOT NULL,
    driver_id uuid,
    status text NOT NULL,
    auto_lifecycle boolean NOT NULL,
    planned_start_at timestamp with time zone NOT NULL,
    armed_at timestamp with time zone,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone,
    busy_key integer,
    freed_at bigint,
    check_at timestamp with time zone,
    document bytea NOT NULL,
    shapes bytea NOT NULL
);
CREATE TABLE public.trips_rebuilds (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    start_at bigint NOT NULL,
    end_at bigint NOT NULL,
    due_at bigint NOT NULL,
    not_before bigint NOT NULL,
    origin text NOT NULL,
    is_asked_for boolean NOT NULL
);
CREATE TABLE public.trips_segments (
    account_key integer NOT NULL,
    transporter_key integer NOT NULL,
    end_at bigint NOT NULL,
    start_at bigint NOT NULL,
    id uuid NOT NULL,
    type integer NOT NULL,
    distance_km double precision NOT NULL,
    distance_source text NOT NULL,
    average_speed_kmh double precision NOT NULL,
    top_speed_kmh double precision NOT NULL,
    estimated boolean NOT NULL,
    km_by_quarter_hour text NOT NULL,
    start_latitude double precision NOT NULL,
    start_longitude double precision NOT NULL,
    start_address text,
    start_odometer_km double precision,
    start_engine_hours double precision,
    end_latitude double precision NOT NULL,
    end_longitude double precision NOT NULL,
    end_address text,
    end_odometer_km double precision,
    end_engine_hours double precision
);
CREATE TABLE public.trips_states (
    account_key integer NOT NULL,
    shard integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY public.trips_states ALTER COLUMN content SET STORAGE EXTERNAL;
CREATE TABLE public.trips_timeline (
    number bigint NOT NULL,
    account_id uuid NOT NULL,
    trip_id uuid NOT NULL,
    type text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    source text NOT NULL,
    stop_id uuid,
    details text,
    client_event_id text
);
CREATE SEQUENCE public.trips_timeline_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.trips_timeline_number_seq OWNED BY public.trips_timeline.number;
ALTER TABLE ONLY public.geofencing_zones ALTER COLUMN key SET DEFAULT nextval('public.geofencing_zones_key_seq'::regclass);
ALTER TABLE ONLY public.manager_accounts ALTER COLUMN key SET DEFAULT nextval('public.manager_accounts_key_seq'::regclass);
ALTER TABLE ONLY public.manager_alerts ALTER COLUMN number SET DEFAULT nextval('public.manager_alerts_number_seq'::regclass);
ALTER TABLE ONLY public.manager_audit_events ALTER COLUMN id SET DEFAULT nextval('public.manager_audit_events_id_seq'::regclass);
ALTER TABLE ONLY public.manager_deliveries ALTER COLUMN number SET DEFAULT nextval('public.manager_deliveries_number_seq'::regclass);
ALTER TABLE ONLY public.manager_groups ALTER COLUMN id SET DEFAULT nextval('public.manager_groups_id_seq'::regclass);
ALTER TABLE ONLY public.manager_notifications ALTER COLUMN number SET DEFAULT nextval('public.manager_notifications_number_seq'::regclass);
ALTER TABLE ONLY public.manager_operators ALTER COLUMN key SET DEFAULT nextval('public.manager_operators_key_seq'::regclass);
ALTER TABLE ONLY public.manager_rule_matches ALTER COLUMN number SET DEFAULT nextval('public.manager_rule_matches_number_seq'::regclass);
ALTER TABLE ONLY public.manager_transporters ALTER COLUMN key SET DEFAULT nextval('public.manager_transporters_key_seq'::regclass);
ALTER TABLE ONLY public.telemetry_sync_runs ALTER COLUMN id SET DEFAULT nextval('public.telemetry_sync_runs_id_seq'::regclass);
ALTER TABLE ONLY public.trips_timeline ALTER COLUMN number SET DEFAULT nextval('public.trips_timeline_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.geofencing_checkpoints VALUES
	(2, 1, 0, 1771632000000000, '\x9400cf00064b4a380860000094c080c200'),
	(1, 2, 0, 1772452795000000, '\x9400cf00064c09533a24c00094c080c200'),
	(1, 4, 0, 1772452810000000, '\x9400cf00064c09541f06800094c080c200'),
	(2, 1, 1771632000000000, 1772429600000000, '\x94cf00064b4a38086000cf00064c03ecb28800009493cf00064b4a38086000cb4048000000000000cb402600000000000080c200'),
	(2, 5, 0, 1772459600000000, '\x9400cf00064c0ae8d634000094c080c200');
INSERT INTO public.geofencing_heads VALUES
	(1, '853fb364-f992-4989-be09-dd3046f9789e', 6, 7, 2, 1772461160000000, 0),
	(2, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 10, 9, 4, 1772461160000000, 0);
INSERT INTO public.geofencing_outbox VALUES
	(2, 4, 'events', '\x7b22736f75726365223a2267656f66656e63696e67222c226e756d626572223a342c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a2267656f66656e63652e656e7465726564222c227472616e73706f727465724b6579223a352c226174223a313737323436313630303030303030302c2264617461223a7b2267656f66656e63654576656e744964223a2238333437316231632d373237362d343961372d383333652d323130376132373733643338222c2267656f66656e63654964223a2236373064383236312d326430662d346462352d616265372d326665613431623561313038222c2267656f66656e63654e616d65223a22546f776e222c226461746574696d65496e223a22323032362d30332d30325431343a32363a34305a222c226461746574696d654f7574223a6e756c6c2c226477656c6c5365636f6e6473223a6e756c6c2c226c61746974756465223a34382e30373139343536323930393739362c226c6f6e676974756465223a31312e302c22636c6f7365526561736f6e223a6e756c6c7d7d5d7d');
INSERT INTO public.geofencing_rebuilds VALUES
	(2, 1, 1772459000000000, 0, 1772461700000000, 0, 'LATE', false);
INSERT INTO public.geofencing_states VALUES
	(2, 0, '\x820194cf00064c0ae2e05300cf00064c03ecb28800049493cf00064c0ae2e05300cb4048000000000000cb4026000000000000810298cf00064c03ecb28800cb4048000000000000cb4026000000000000c3c0c2d92431396362396262352d666462332d343539372d383238612d35306239663765633564313201c2000594cf00064c0b6601a900cf00064c0ae8d634002b9493cf00064c0b6601a900cb40480a5c3423c97dcb4026000000000000810398cf00064c0b600bc800cb4048093583ae086fcb4026000000000000c3c0c2d92438333437316231632d373237362d343961372d383333652d32313037613237373364333801c200'),
	(1, 0, '\x820294cf00064c095395b240cf00064c09533a24c0029493cf00064c095395b240cb404ade2f944241c4cbbff9b5a426bb55ac810198cf00064c09533a24c0cb404ade2f944241c4cbbff9b5a426bb55acc3c0c2d92439303865393935332d326339612d343333312d623135362d30326637663438633637343101c2000494cf00064c09541f0680cf00064c09541f0680019493cf00064c09541f0680cb4048000000000000cb4026000000000000810198cf00064c09541f0680cb4048000000000000cb4026000000000000c3c0c2d92439326334346662632d313735632d343434302d386334342d34646637646365353931613801c200');
INSERT INTO public.geofencing_visits VALUES
	(1, 2, 4611686018427387904, 1, '908e9953-2c9a-4331-b156-02f7f48c6741', 1772452795000000, 4611686018427387904, 53.735827, -1.606846, NULL, NULL),
	(1, 4, 4611686018427387904, 1, '92c44fbc-175c-4440-8c44-4df7dce591a8', 1772452810000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 1, 4611686018427387904, 2, '19cb9bb5-fdb3-4597-828a-50b9f7ec5d12', 1772429600000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 5, 1772460300000000, 2, '64113fac-7742-4cc8-80f1-23a570792090', 1772459600000000, 1772460250000000, 48, 11, 'EXITED', 1),
	(2, 5, 4611686018427387904, 3, '83471b1c-7276-49a7-833e-2107a2773d38', 1772461600000000, 4611686018427387904, 48.07194562909796, 11, NULL, NULL);
INSERT INTO public.geofencing_zones VALUES
	(1, 'b46d017b-3802-42b6-81aa-f43aea87a175', '853fb364-f992-4989-be09-dd3046f9789e', 1, 'text', NULL, NULL, 1, true, false, false, false, NULL, 0, 30, NULL, '{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}', 0, 1, '78a4beab7d0b10994312d37fbf05589e'),
	(2, '6de480c9-b08d-461a-a887-68169e2f90d0', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 4, 'Depot', NULL, NULL, 1, true, false, false, true, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.0]}', 100, 1, '1abc3e6fd93a672cf93002f5e620067a'),
	(3, '670d8261-2d0f-4db5-abe7-2fea41b5a108', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 5, 'Town', NULL, NULL, 1, true, false, false, false, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.08093883273521]}', 1200, 1, 'e6755d2a614a12b9442da44ea9faf352');
INSERT INTO public.manager_accounts VALUES
	(1, '853fb364-f992-4989-be09-dd3046f9789e', 'My fleet', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, '["Permit"]'),
	(2, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Søndre Frakt', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, 'null');
INSERT INTO public.manager_alerts VALUES
	(1, 'b5f20dcd-951f-44f4-b7ae-cf8d23172a47', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', '06c8a00f-eea4-4c99-9bbf-3530b12b702e', 'GpsDeviceDetected:06c8a00f-eea4-4c99-9bbf-3530b12b702e', 'GpsDeviceDetected:06c8a00f-eea4-4c99-9bbf-3530b12b702e', NULL, '{"operatorId":"66873ce8-51fb-4829-91fe-ff25896884f0","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	(2, '9c947397-f176-44c9-b110-b8c9cd24951d', '853fb364-f992-4989-be09-dd3046f9789e', 'GpsDeviceDetected', 'Leeds Van 01 is a new device', 'INFO', 'Manager', 'DEVICE', '91fc1faa-0a12-4090-8d33-21fa762d4817', 'GpsDeviceDetected:91fc1faa-0a12-4090-8d33-21fa762d4817', 'GpsDeviceDetected:91fc1faa-0a12-4090-8d33-21fa762d4817', NULL, '{"operatorId":"441b0a36-05cb-43ea-b144-0e7e0b79bb9b","externalId":"1","name":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(3, '66ab8bc6-09fd-4f56-b6ea-10cec52f1308', '853fb364-f992-4989-be09-dd3046f9789e', 'text', 'Leeds Van 01 raised text', 'INFO', 'text', 'TRANSPORTER', '3ba0d049-281b-448e-acb3-7bac18bbd36d', 'of a vehicle', 'of a vehicle', NULL, '{}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(4, '52d4348b-7839-4a74-8c01-6258a5d8d158', '853fb364-f992-4989-be09-dd3046f9789e', 'GpsDeviceDetected', 'Van not a number is a new device', 'INFO', 'Manager', 'DEVICE', '957e8097-e8a6-4ff7-8903-f1820c079977', 'GpsDeviceDetected:957e8097-e8a6-4ff7-8903-f1820c079977', 'GpsDeviceDetected:957e8097-e8a6-4ff7-8903-f1820c079977', NULL, '{"operatorId":"be5b551d-30df-4fa5-9117-85a9786d858b","externalId":"not a number","name":"Van not a number"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(5, 'f4eed36d-ab04-4ead-94ca-69646fae7c1d', '853fb364-f992-4989-be09-dd3046f9789e', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', 'ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6', 'GpsDeviceDetected:ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6', 'GpsDeviceDetected:ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6', NULL, '{"operatorId":"cf965e1a-1095-4bb0-8f92-7dc4b8442f5d","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(6, 'a3affd61-108e-4e22-8214-fa95f1dfce0d', '853fb364-f992-4989-be09-dd3046f9789e', 'TripStarted', 'Leeds Van 01 started trip b3218b0b4ece4c6e9fddd07e06a38708', 'INFO', 'Trips', 'TRANSPORTER', '3ba0d049-281b-448e-acb3-7bac18bbd36d', 'TripStarted:7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c:', NULL, 'TripStarted:7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c:', '{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","code":"b3218b0b4ece4c6e9fddd07e06a38708","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","transporterName":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(7, '9d60aaa7-0f38-4714-a26a-1de665302f49', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'GpsDeviceDetected', 'van is a new device', 'INFO', 'Manager', 'DEVICE', '1a339435-fa55-4b5c-a6aa-ee1c34a63580', 'GpsDeviceDetected:1a339435-fa55-4b5c-a6aa-ee1c34a63580', 'GpsDeviceDetected:1a339435-fa55-4b5c-a6aa-ee1c34a63580', NULL, '{"operatorId":"e47681df-fe75-4708-a120-23f017d0fe7a","externalId":"1","name":"van"}', 'OPEN', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL),
	(8, '88cc5c74-e608-4a05-8d7e-1cd1f1818d70', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'GeofenceExited', 'van left Depot', 'INFO', 'Geofencing', 'TRANSPORTER', '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', 'GeofenceExited:64113fac-7742-4cc8-80f1-23a570792090', NULL, 'GeofenceExited:64113fac-7742-4cc8-80f1-23a570792090', '{"geofenceEventId":"64113fac-7742-4cc8-80f1-23a570792090","geofenceId":"6de480c9-b08d-461a-a887-68169e2f90d0","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(9, 'eaba4631-7c8c-43ad-ae8f-3753c60551e1', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'TripStarted', 'van started trip T-1', 'INFO', 'Trips', 'TRANSPORTER', '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', 'TripStarted:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:', NULL, 'TripStarted:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:', '{"tripId":"da1e8260-93f6-48c0-bd23-fd8dc8bb111b","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(10, '08c1bb15-175f-462e-bf1d-f520632460f3', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'TripStopArrived', 'van arrived at km 6 on trip T-1', 'INFO', 'Trips', 'TRANSPORTER', '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', 'TripStopArrived:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:fa53081b-6a1a-45fe-9aa0-6ff1952f7397', NULL, 'TripStopArrived:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:fa53081b-6a1a-45fe-9aa0-6ff1952f7397', '{"tripId":"da1e8260-93f6-48c0-bd23-fd8dc8bb111b","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"fa53081b-6a1a-45fe-9aa0-6ff1952f7397","stopName":"km 6","transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL);
INSERT INTO public.manager_assignments VALUES
	('3631430b-0683-4395-be2a-0c5aaa8ef023', '41802425-be6d-4bb9-9796-1d0c0e2036dc', '06c8a00f-eea4-4c99-9bbf-3530b12b702e', 'f80e3123-8b2e-4aed-a89a-9f99fce4daa4', 'ACTIVE', true, 0, NULL, NULL, '2026-02-21 12:00:00+00'),
	('415d3887-7c93-4361-9108-2649441c0f61', '853fb364-f992-4989-be09-dd3046f9789e', '91fc1faa-0a12-4090-8d33-21fa762d4817', '3ba0d049-281b-448e-acb3-7bac18bbd36d', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:00+00'),
	('f7487dd5-86e5-404a-9ccb-56071cce5a95', '853fb364-f992-4989-be09-dd3046f9789e', 'ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6', '0d69081b-2e34-46e0-ac0a-c86b716f1496', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:20+00'),
	('cd6e0084-6f74-40b7-b60e-ef8fa4921e0b', '41802425-be6d-4bb9-9796-1d0c0e2036dc', '1a339435-fa55-4b5c-a6aa-ee1c34a63580', '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 13:53:20+00');
INSERT INTO public.manager_audit_events VALUES
	(1, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createAccount', 'AccountsMaster', 'SUCCEEDED', '41802425-be6d-4bb9-9796-1d0c0e2036dc', '{}', '7427b96b-8080-4f2d-bbab-786d98a184ea', '2026-03-02 12:00:00+00'),
	(2, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'User', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'signIn', 'Users', 'SUCCEEDED', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', '{}', '454ecb7f-ff1b-4c5a-aacd-cb2e7eba3700', '2026-03-02 12:00:00+00'),
	(3, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '66873ce8-51fb-4829-91fe-ff25896884f0', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', 'ed3b173e-8ef6-45b5-ae45-5dc2c50375c7', '2026-02-21 12:00:00+00'),
	(4, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createWebhook', 'Webhooks', 'SUCCEEDED', '19b0dd4a-f4d8-4745-9d81-ddba1740e8bd', '{"withBackfill":false,"enabled":true}', 'd3aacc6f-0d16-4806-a1a5-1d05529bd87f', '2026-03-02 12:00:00+00'),
	(5, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'connectOperator', 'Operators', 'SUCCEEDED', '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', '{}', 'c5d1f43a-7e28-44d8-8d21-4ca78157daf3', '2026-03-02 12:00:00+00'),
	(6, '853fb364-f992-4989-be09-dd3046f9789e', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '383fb5b8-44e3-4531-97d5-eaa85750f99b', '2026-03-02 12:00:00+00'),
	(7, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createUser', 'Users', 'SUCCEEDED', 'f26b29b1-cfb9-475c-87b6-d368a82c08b6', '{"role":"USER"}', '817f6ce4-c37b-4db9-a51e-800ab7edf64b', '2026-03-02 12:00:00+00'),
	(8, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createWebhook', 'Webhooks', 'SUCCEEDED', '1eeb33e5-c99f-42d2-8e74-86ec5e3af149', '{"withBackfill":false,"enabled":true}', '356f294a-9344-40ca-a7be-01da77bb68c5', '2026-03-02 12:00:00+00'),
	(9, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createApiKey', 'Profile', 'SUCCEEDED', 'c58a9c59-f8eb-4a57-87e6-89ee4e865cab', '{}', 'ecbc5cb4-1a7a-49d3-86fb-c1c58a7c63cb', '2026-03-02 12:00:00+00'),
	(10, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createDriver', 'Drivers', 'SUCCEEDED', '66559b1d-8068-45c1-820c-236bb99be64b', '{"defaultTransporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","active":true}', '11fc6222-01da-43b7-aee7-5a53944b8f42', '2026-03-02 12:00:00+00'),
	(11, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'assignDriverToTransporter', 'Drivers', 'SUCCEEDED', '89da2b47-0c0e-4988-8670-d2497d285a82', '{"driverId":"66559b1d-8068-45c1-820c-236bb99be64b","transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","assignmentType":"REGULAR"}', 'cf81eaf0-1fed-4d12-9deb-06bdf6dda1a8', '2026-03-02 12:00:00+00'),
	(12, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'setRequiredDocumentCategories', 'Documents', 'SUCCEEDED', NULL, '{}', '3222cb76-a332-4b0c-bd9b-ff2523404f88', '2026-03-02 12:00:00+00'),
	(13, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createPublicLinkGrant', 'PublicLinks', 'SUCCEEDED', '30dee48d-d7f1-4c60-bded-98099b6ed2d8', '{"resourceId":"441b0a36-05cb-43ea-b144-0e7e0b79bb9b"}', 'c4e06f12-4a19-4240-95d4-19938e336157', '2026-03-02 12:00:00+00'),
	(14, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createNotificationRule', 'Notifications', 'SUCCEEDED', '3186234f-e9e3-4a9f-96b4-9e686181efe6', '{"enabled":true}', '8f1502f1-2281-4fd9-a599-afe717ea2f77', '2026-03-02 12:00:00+00'),
	(15, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'testNotificationRule', 'Notifications', 'SUCCEEDED', '3186234f-e9e3-4a9f-96b4-9e686181efe6', '{"id":"3186234f-e9e3-4a9f-96b4-9e686181efe6"}', '99d6ad2d-333f-494c-b4ab-15aa29e2caa0', '2026-03-02 12:00:00+00'),
	(16, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'recordAlertEvent', 'Alerts', 'SUCCEEDED', '3ba0d049-281b-448e-acb3-7bac18bbd36d', '{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"3ba0d049-281b-448e-acb3-7bac18bbd36d"}', '9a15e758-0f5c-4488-baf2-7ca201d6210f', '2026-03-02 12:00:00+00'),
	(17, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":false}', '3a22127f-02bb-4650-9803-714741e98bab', '2026-03-02 12:00:00+00'),
	(18, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createTrip', 'Trips', 'SUCCEEDED', '3ba0d049-281b-448e-acb3-7bac18bbd36d', '{"transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","driverId":"66559b1d-8068-45c1-820c-236bb99be64b","autoLifecycle":true}', '283c5fc0-dfac-4e8e-ab56-c1ffad5f2d40', '2026-03-02 12:00:00+00'),
	(19, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'addTripStop', 'Trips', 'SUCCEEDED', 'b46d017b-3802-42b6-81aa-f43aea87a175', '{"geofenceId":"b46d017b-3802-42b6-81aa-f43aea87a175","activity":"OTHER","requiresPod":false,"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c"}', '60cb80e7-6f1a-4709-833f-e565660b1bda', '2026-03-02 12:00:00+00'),
	(20, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createDelivery', 'Trips', 'SUCCEEDED', '7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c', '{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","stopId":"c166b520-350b-4f75-98ad-278f5c44af52"}', '7d82d359-9ebe-4c37-96e1-9bbde83ab70c', '2026-03-02 12:00:00+00'),
	(21, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'startTrip', 'Trips', 'SUCCEEDED', '7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c', '{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","byDriver":false}', '1c8be9bd-57c2-4874-b7ae-1933e74334f2', '2026-03-02 12:00:00+00'),
	(22, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'shareTrip', 'Trips', 'SUCCEEDED', '0be46878-925c-4344-a34c-741ab03098a1', '{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c"}', '70c0e7dd-5dc4-46b8-8b26-ea00be630148', '2026-03-02 12:00:00+00'),
	(23, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'connectOperator', 'Operators', 'SUCCEEDED', 'be5b551d-30df-4fa5-9117-85a9786d858b', '{}', 'f0f82dcd-d079-4030-bcb1-a664961263af', '2026-03-02 12:00:00+00'),
	(24, '853fb364-f992-4989-be09-dd3046f9789e', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'be5b551d-30df-4fa5-9117-85a9786d858b', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', 'f59b7f5d-ab41-495f-90d1-497883dbf122', '2026-03-02 12:00:00+00'),
	(25, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createUserGroup', 'Groups', 'SUCCEEDED', 'f26b29b1-cfb9-475c-87b6-d368a82c08b6', '{"groupId":2,"userId":"f26b29b1-cfb9-475c-87b6-d368a82c08b6"}', 'eeff5478-bb81-4462-b332-90070bc8643a', '2026-03-02 12:00:00+00'),
	(26, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'wipeDevices', 'Devices', 'SUCCEEDED', 'be5b551d-30df-4fa5-9117-85a9786d858b', '{"id":"be5b551d-30df-4fa5-9117-85a9786d858b"}', '1c4bd5ac-4312-4a9f-bcc7-54a21a190c27', '2026-03-02 12:00:00+00'),
	(27, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'updateUserSettings', 'Profile', 'SUCCEEDED', NULL, '{}', '617774d7-2f0c-48d7-b5d4-f0fc3116f12e', '2026-03-02 12:00:00+00'),
	(28, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'updateTransporterType', 'TransporterType', 'SUCCEEDED', NULL, '{"accBased":true}', '7cbc1826-c6ac-4a97-bdb0-c17730289053', '2026-03-02 12:00:00+00'),
	(29, '853fb364-f992-4989-be09-dd3046f9789e', 'Console', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'createServiceClient', 'ServiceClients', 'SUCCEEDED', 'erp', '{"clientId":"erp","accountId":"853fb364-f992-4989-be09-dd3046f9789e","grants":["Trips/Read"],"public":false}', '34494e97-6121-4a44-8d4e-f05d7cd1faed', '2026-03-02 12:00:00+00'),
	(30, '853fb364-f992-4989-be09-dd3046f9789e', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'cf965e1a-1095-4bb0-8f92-7dc4b8442f5d', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '3e89413e-1b3e-4343-a38f-8e0ad93faf90', '2026-03-02 12:00:20+00'),
	(31, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'User', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":true}', '3c3299e1-111b-493b-bd0f-f3d07a5c7e2d', '2026-03-02 13:53:20+00'),
	(32, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'User', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":false}', 'bcc3bd78-305f-4962-ba14-d625b3267901', '2026-03-02 13:53:20+00'),
	(33, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'User', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'createNotificationRule', 'Notifications', 'SUCCEEDED', 'b8dd02ce-8011-441e-95bb-bbf6d5eb8920', '{"enabled":true}', 'd09d3f14-553d-4201-a241-d1c41af6b028', '2026-03-02 13:53:20+00'),
	(34, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Console', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'connectOperator', 'Operators', 'SUCCEEDED', 'e47681df-fe75-4708-a120-23f017d0fe7a', '{}', '11e52aff-f9e3-4f02-9bc8-3c7677a27d74', '2026-03-02 13:53:20+00'),
	(35, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'e47681df-fe75-4708-a120-23f017d0fe7a', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '64cbf669-a88b-447b-8ac2-c6bed0c0f529', '2026-03-02 13:53:20+00'),
	(36, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'User', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'createTrip', 'Trips', 'SUCCEEDED', '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', '{"transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","autoLifecycle":true}', '58207d41-e7fb-43d4-8d85-332830bf4e65', '2026-03-02 13:53:20+00');
INSERT INTO public.manager_deliveries VALUES
	(1, 'f29d63d2-4c94-4af1-9f5e-678107a55411', '853fb364-f992-4989-be09-dd3046f9789e', '19b0dd4a-f4d8-4745-9d81-ddba1740e8bd', 'SENT', '0', '1', false, 1, 1, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00');
INSERT INTO public.manager_device_numbers VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', 'be5b551d-30df-4fa5-9117-85a9786d858b', 'not a number', -1);
INSERT INTO public.manager_devices VALUES
	('06c8a00f-eea4-4c99-9bbf-3530b12b702e', '41802425-be6d-4bb9-9796-1d0c0e2036dc', '66873ce8-51fb-4829-91fe-ff25896884f0', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	('91fc1faa-0a12-4090-8d33-21fa762d4817', '853fb364-f992-4989-be09-dd3046f9789e', '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', '1', 'Leeds Van 01', '350000000000001', 4, 'Leeds Van 01', 'online', '2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956', false, false, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	('ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6', '853fb364-f992-4989-be09-dd3046f9789e', 'cf965e1a-1095-4bb0-8f92-7dc4b8442f5d', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	('1a339435-fa55-4b5c-a6aa-ee1c34a63580', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'e47681df-fe75-4708-a120-23f017d0fe7a', '1', 'van', '350000000000001', 4, 'van', 'online', '38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e', false, false, '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL);
INSERT INTO public.manager_document_parts VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', '3fbf0bf9-a29f-4545-aac8-ccace92c5946', 0, '\x7b2274797065223a202246656174757265222c202270726f70657274696573223a207b226e616d65223a202259617264222c2022726164697573223a2035307d2c202267656f6d65747279223a207b2274797065223a2022506f696e74222c2022636f6f7264696e61746573223a205b312c20315d7d7d');
INSERT INTO public.manager_documents VALUES
	('3fbf0bf9-a29f-4545-aac8-ccace92c5946', '853fb364-f992-4989-be09-dd3046f9789e', 'TRANSPORTER', '3ba0d049-281b-448e-acb3-7bac18bbd36d', NULL, 'text', 'text', 'text', 119, '67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b', NULL, '2026-03-02 12:00:00+00');
INSERT INTO public.manager_driver_assignments VALUES
	('89da2b47-0c0e-4988-8670-d2497d285a82', '853fb364-f992-4989-be09-dd3046f9789e', '66559b1d-8068-45c1-820c-236bb99be64b', '3ba0d049-281b-448e-acb3-7bac18bbd36d', 'REGULAR', '2026-03-03 12:00:00+00', NULL);
INSERT INTO public.manager_drivers VALUES
	('66559b1d-8068-45c1-820c-236bb99be64b', '853fb364-f992-4989-be09-dd3046f9789e', 'text', NULL, NULL, NULL, NULL, '3ba0d049-281b-448e-acb3-7bac18bbd36d', true);
INSERT INTO public.manager_features VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', 'gps.integration', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'gps.positionHistory', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'geofencing', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'trip-management', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'documents', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'workforce', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'public-links', true, NULL, NULL, NULL),
	('853fb364-f992-4989-be09-dd3046f9789e', 'notifications', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'gps.integration', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'gps.positionHistory', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'geofencing', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'trip-management', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'documents', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'workforce', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'public-links', true, NULL, NULL, NULL),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 'notifications', true, NULL, NULL, NULL);
INSERT INTO public.manager_group_transporters VALUES
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 1, 'f80e3123-8b2e-4aed-a89a-9f99fce4daa4'),
	('853fb364-f992-4989-be09-dd3046f9789e', 2, '3ba0d049-281b-448e-acb3-7bac18bbd36d'),
	('853fb364-f992-4989-be09-dd3046f9789e', 2, '7bd4bab8-fadf-44c5-9878-51ca2815e42e'),
	('853fb364-f992-4989-be09-dd3046f9789e', 2, '0d69081b-2e34-46e0-ac0a-c86b716f1496'),
	('41802425-be6d-4bb9-9796-1d0c0e2036dc', 1, '5fb8f8dc-3224-403a-ab0e-3bae81540fe5');
INSERT INTO public.manager_group_users VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', 'f26b29b1-cfb9-475c-87b6-d368a82c08b6', 2);
INSERT INTO public.manager_groups VALUES
	(1, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'General', NULL, true),
	(2, '853fb364-f992-4989-be09-dd3046f9789e', 'General', NULL, true);
INSERT INTO public.manager_job_runs VALUES
	('prune_change_log', '2026-03-02T12:00:00+00:00', NULL, 'SUCCEEDED', 1, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_notification_rules VALUES
	('3186234f-e9e3-4a9f-96b4-9e686181efe6', '853fb364-f992-4989-be09-dd3046f9789e', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'text', 'Overspeed', true, '["IN_APP"]', '["347eaa32-56a5-4197-9f18-5491f6f63a8a"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL),
	('b8dd02ce-8011-441e-95bb-bbf6d5eb8920', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', 'Depot', 'GeofenceExited', true, '["IN_APP"]', '["aa74b3d4-21f9-4676-be20-24be6b3d8975"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL);
INSERT INTO public.manager_notifications VALUES
	(1, 'adbe65f3-95de-42af-9e09-bd88c318e3d4', '853fb364-f992-4989-be09-dd3046f9789e', '3186234f-e9e3-4a9f-96b4-9e686181efe6', '97799ec8-3850-4f18-8cdb-8abfbbaee35c', NULL, '853fb364-f992-4989-be09-dd3046f9789e', 'Test', 'INFO', 'ACCOUNT', 'A test from fleetmux', 'This is a test of a notification rule. There is nothing to do.', '{}', 'IN_APP', 'admin', 'SENT', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 0, NULL, '2026-03-02 12:00:00+00', NULL, '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_operators VALUES
	(1, '66873ce8-51fb-4829-91fe-ff25896884f0', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-02-21 12:00:00+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(2, '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', '853fb364-f992-4989-be09-dd3046f9789e', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 5, 'http://127.0.0.1:44917/traccar', true, '\x67414141414142724f396a4b4f2d684a34535a587148335f5a744642474141474630514c4e69716a414d6f7949335a5659414c396e335a47426f3375397774526b42345559484e4d76723568636e4e50616b4b7759344e735a4f446d506e7a587368696a6f337438343546426f73336269385f7036556a7a30726b4d5a736a5745694d395873626e426a46496a4a766a755f646a4e787635794c7366434a494c32333076564645534963586f61744f396f4e6964784241784d5a73476c4d62364f396d38356661687a48664372474434636232547a48564e5767555a6a4f46544d4e504c4e38734c64554d466a496b6b396166526a59343d', 1, '2026-03-02 12:00:00+00', '347eaa32-56a5-4197-9f18-5491f6f63a8a', NULL, 'a1e06d6a348a06a1fa0f374f1a8d7e69c176a938b28c8b7a86c7e4f53bf799db', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(3, 'be5b551d-30df-4fa5-9117-85a9786d858b', '853fb364-f992-4989-be09-dd3046f9789e', 'Former', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 6, 'http://127.0.0.1:9', true, '\x67414141414142724f396a4b7837567056766849395431796d7a5431664a6b475754625674645974645a66744c5f4c635047315679436162586b41716439474e453368706b735354526e4e794841646c6a5a6d7050725461736e756b46484e73614a6a3858515076707052453646545635397756314f5630585537426f5650536c486c3655387a30754875423179434d64776f477938464639746279776f4c5774766e374954557a5a5533674f6b523975397032496248476b347665534373444d6e32614359747a38774736504d6e42493072482d3562396e6c56695f507a3838413d3d', 1, '2026-03-02 12:00:00+00', '347eaa32-56a5-4197-9f18-5491f6f63a8a', NULL, '01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(4, 'cf965e1a-1095-4bb0-8f92-7dc4b8442f5d', '853fb364-f992-4989-be09-dd3046f9789e', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-03-02 12:00:20+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(5, 'e47681df-fe75-4708-a120-23f017d0fe7a', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 13:53:20+00', NULL, 4, 'http://127.0.0.1:9', true, '\x67414141414142724f396a4c6457514135585f6e6538314551734b626c4d7036443669356f57684f584a4f385372534d523633466e79334d7041524679532d566a7133543968387a5359384e4377655f49726a41685672457a564c74307967476c5a5348676943474a7261424f2d366e3970574f443864696d37566f44767645534a6236746e75684654555a636475625f71724d7931556a644e2d6d4c61733456562d785856446c6d684a384a436b477762706336665232572d384e6e7057743867635a69694c7643767946477a797062487a725f586e6865657752643755326b385a54556432414739792d775569436e4a39496a71633d', 1, '2026-03-02 13:53:20+00', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', NULL, '737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2', NULL, NULL, NULL, 0);
INSERT INTO public.manager_preferences VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', '347eaa32-56a5-4197-9f18-5491f6f63a8a', 'Europe/Oslo', NULL);
INSERT INTO public.manager_public_links VALUES
	('30dee48d-d7f1-4c60-bded-98099b6ed2d8', '853fb364-f992-4989-be09-dd3046f9789e', '1f853922f9e993413db90f9f24da84ca3a29e1b72ce1576ac7256f484e13b61c', 'OPERATOR', '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', '[]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0),
	('0be46878-925c-4344-a34c-741ab03098a1', '853fb364-f992-4989-be09-dd3046f9789e', 'b85a6058d2efcb463012b6f3b350918705097a1cc3e70e00c3a5a4743ced8567', 'Trip', '7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c', '["status"]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0);
INSERT INTO public.manager_rule_matches VALUES
	(1, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'b8dd02ce-8011-441e-95bb-bbf6d5eb8920', '88cc5c74-e608-4a05-8d7e-1cd1f1818d70');
INSERT INTO public.manager_transporter_types VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', 23, true, 50, 40, 90, 120);
INSERT INTO public.manager_transporters VALUES
	(1, 'f80e3123-8b2e-4aed-a89a-9f99fce4daa4', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'Trailer', 'ASSET', NULL),
	(2, '3ba0d049-281b-448e-acb3-7bac18bbd36d', '853fb364-f992-4989-be09-dd3046f9789e', 'Leeds Van 01', 'ASSET', NULL),
	(3, '7bd4bab8-fadf-44c5-9878-51ca2815e42e', '853fb364-f992-4989-be09-dd3046f9789e', 'Van not a number', 'ASSET', NULL),
	(4, '0d69081b-2e34-46e0-ac0a-c86b716f1496', '853fb364-f992-4989-be09-dd3046f9789e', 'Trailer', 'ASSET', NULL),
	(5, '5fb8f8dc-3224-403a-ab0e-3bae81540fe5', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'van', 'ASSET', NULL);
INSERT INTO public.manager_webhooks VALUES
	('19b0dd4a-f4d8-4745-9d81-ddba1740e8bd', '853fb364-f992-4989-be09-dd3046f9789e', 'http://127.0.0.1:38639', NULL, '[]', false, 500, true, '\x67414141414142724f396a4b4d725f443551625a324272547a56467741515467414c6a697a6a3148394a703743544575496d3061563773386d314a466d5431356d3061493575652d77724f2d444a6d664448784c5a6b48365475746f46704736334e7a5054484d454558754e456c56764b38646d66413969466c426830737266667a41706a6c636c6669415675434154704263366d70377a72656d344a58354964673d3d', '1', 0, NULL, '2026-03-02 12:00:25+00', 1),
	('1eeb33e5-c99f-42d2-8e74-86ec5e3af149', '853fb364-f992-4989-be09-dd3046f9789e', 'https://receiver.example.test', NULL, '[]', false, 500, true, '\x67414141414142724f396a4b51614132425a4a31506a74354b496d3376777342654c61756b76704471504834615f4c4b39477548395259704e6c6d3059774c4e564542352d7a3263634652463873495a34466e6e656871614a45595947744543593851515f6678694e623979487663757061714c753933705f624b434c526473435f38444f384373786e4d325879675f5263454b627057376850545a2d71317275513d3d', '1', 0, NULL, '2026-03-02 12:00:00+00', 0);
INSERT INTO public.manager_wiped_devices VALUES
	('853fb364-f992-4989-be09-dd3046f9789e', 'be5b551d-30df-4fa5-9117-85a9786d858b', 'not a number', false, '2026-03-02 12:00:00+00', '7bd4bab8-fadf-44c5-9878-51ca2815e42e', NULL);
INSERT INTO public.manager_workers VALUES
	('00000000-0000-0000-0000-000000000001', '2026-03-02 12:00:35+00');
INSERT INTO public.security_clients VALUES
	('erp', '853fb364-f992-4989-be09-dd3046f9789e', 'ERP', 'f962b0beffb9216dcd1f4aad47905c7f10b2ce7b80bc62acf2f9a53b8e2a87d3', '["Trips/Read"]', '[]');
INSERT INTO public.security_tokens VALUES
	('8c0338d0-fbc2-4f57-a81e-d7ff580a9a08', '40cd4f731bf63a49c9b21d52ec603bb1bf5d28dce19b531980363811d9a37a2e', NULL, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', NULL, 'SESSION', NULL, NULL, NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-16 12:00:00+00'),
	('c58a9c59-f8eb-4a57-87e6-89ee4e865cab', 'cc642aa49c46710af376f3b7f55488619fa71dde7fc8b8826ea06df9f35454da', NULL, '853fb364-f992-4989-be09-dd3046f9789e', '347eaa32-56a5-4197-9f18-5491f6f63a8a', NULL, 'API_KEY', 'key', NULL, NULL, NULL, '2026-03-02 12:00:00+00', NULL),
	('442db24b-4966-4ff8-8fc2-51e8970de788', 'ae60b0366fa112e1bd2f6d3527f20a516e972e3ed742efc22b9b8a33f50a3d4b', NULL, '853fb364-f992-4989-be09-dd3046f9789e', '347eaa32-56a5-4197-9f18-5491f6f63a8a', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL),
	('b53065cb-9aef-4173-a16f-75146e708566', '9ed11ba4e7da2068ee247d625307ed497ca51d593bbac2e1b4bb843719a72447', NULL, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'aa74b3d4-21f9-4676-be20-24be6b3d8975', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL);
INSERT INTO public.security_users VALUES
	('347eaa32-56a5-4197-9f18-5491f6f63a8a', '853fb364-f992-4989-be09-dd3046f9789e', 'admin', NULL, NULL, NULL, 'OWNER', true, true, NULL, 0, NULL),
	('aa74b3d4-21f9-4676-be20-24be6b3d8975', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'dispatch', 'dispatch@example.test', NULL, NULL, 'ADMINISTRATOR', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$xJbjN1cYJdKKuwy3RpaO2w$ntVmoOjwXgjHSVvkQPmVdWYC670uB4vb+SP2RssLjFg', 0, NULL),
	('f26b29b1-cfb9-475c-87b6-d368a82c08b6', '853fb364-f992-4989-be09-dd3046f9789e', 'user6b13b4c7', 'user6b13b4c7@example.test', NULL, NULL, 'USER', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$i1PqY552GD7bC2wkvaCyVQ$TFH/dUvb45e3Y+O2idK0PZBuWhoj0wlsuMEh7e65tJk', 0, NULL);
INSERT INTO public.telemetry_change_heads VALUES
	(1, 6, 1320, 0),
	(2, 10, 8582, 0);
INSERT INTO public.telemetry_changes VALUES
	(1, 1, 0, 315, '2026-03-02 12:00:00+00', 'LIVE', 1772452795000000, '\x8faf7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c09533a24c0a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55aca973706565645f6b6d6891cb0000000000000000a6636f7572736591cb4063200000000000aa616c7469747564655f6d91cb4047000000000000ab72656365697665645f617491cf00064c09533a24c0a869676e6974696f6e91c2aa736174656c6c697465739107a76d696c6561676591cb41af83e186000000ab6f646f6d657465725f6b6d91cb411022c14ac08312ac656e67696e655f686f75727391cb40c09af59e26af38a5657874726191d9427b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a3235363433373237332e33303939393939372c226d6f74696f6e223a66616c73657d'),
	(1, 2, 1, 388, '2026-03-02 12:00:00+00', 'LIVE', 1772452801000000, '\x85af7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c095395b240a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55ac'),
	(1, 3, 2, 467, '2026-03-02 12:00:20+00', 'LIVE', 1772452810000000, '\x85af7472616e73706f727465725f6b65799104a96465766963655f696491a7547261696c6572a2617491cf00064c09541f0680a36c617491cb4048000000000000a36c6f6e91cb4026000000000000'),
	(1, 4, 3, 759, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799102a2617491cf00064c09533a24c0a4646174619189af67656f66656e63654576656e744964d92439303865393935332d326339612d343333312d623135362d303266376634386336373431aa67656f66656e63654964d92462343664303137622d333830322d343262362d383161612d663433616561383761313735ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431313a35393a35355aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb404ade2f944241c4a96c6f6e676974756465cbbff9b5a426bb55acab636c6f7365526561736f6ec0'),
	(1, 5, 4, 1051, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799104a2617491cf00064c09541f0680a4646174619189af67656f66656e63654576656e744964d92439326334346662632d313735632d343434302d386334342d346466376463653539316138aa67656f66656e63654964d92462343664303137622d333830322d343262362d383161612d663433616561383761313735ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431323a30303a31305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(1, 6, 5, 1320, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799102a2617491cf00064c094ff2e900a4646174619189a6747269704964d92437653264386333652d326233632d343064342d386337632d356230366632663563333763a4636f6465d9206233323138623062346563653463366539666464643037653036613338373038b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431313a35393a30305aa6736f75726365a6504f5254414ca673746f704964c0a873746f704e616d65c0'),
	(2, 2, 1, 292, '2026-03-02 13:53:20+00', 'LIVE', 1772459600000000, '\x8aaf7472616e73706f727465725f6b65799105a96465766963655f696491a131a2617491cf00064c0ae8d63400a36c617491cb4048000000000000a36c6f6e91cb4026000000000000a973706565645f6b6d6891cb0000000000000000a6636f7572736591cb0000000000000000aa616c7469747564655f6d91cb0000000000000000ab72656365697665645f617491cf00064c0ae8d63400a5657874726191d9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 3, 2, 479, '2026-03-02 13:53:20+00', 'LIVE', 1772429600000000, '\x85af7472616e73706f727465725f6b65799401010101a96465766963655f696494a7547261696c6572a7547261696c6572a7547261696c6572a7547261696c6572a2617494cf00064c03ecb28800cf00064c04048a0c00cf00064c0aad3b6a00cf00064c0ae2e05300a36c617494cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000a36c6f6e94cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000'),
	(2, 4, 3, 4343, '2026-03-02 14:18:20+00', 'LIVE', 1772459650000000, '\x8aaf7472616e73706f727465725f6b6579dc001e050505050505050505050505050505050505050505050505050505050505a96465766963655f6964dc001ea131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a26174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a36c6174dc001ecb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb40480093583ae087cb40480126b075c10ecb404801ba08b0a195cb4048024d60eb821ccb404802e0b92662a3cb404803741161432acb40480407699c23b1cb4048049ac1d70438cb4048052e1a11e4bfcb404805c1724cc546cb40480654ca87a5cdcb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653a36c6f6edc001ecb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d68dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f75727365dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6ddc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f6174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a56578747261dc001ed9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3439392e39393939393939393932343334372c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 5, 4, 4636, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799101a2617491cf00064c03ecb28800a4646174619189af67656f66656e63654576656e744964d92431396362396262352d666462332d343539372d383238612d353062396637656335643132aa67656f66656e63654964d92436646534383063392d623038642d343631612d613838372d363831363965326639306430ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325430353a33333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(2, 6, 5, 5215, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706592b067656f66656e63652e656e7465726564af67656f66656e63652e657869746564af7472616e73706f727465725f6b6579920505a2617492cf00064c0ae8d63400cf00064c0b0f946a80a4646174619289af67656f66656e63654576656e744964d92436343131336661632d373734322d346363382d383066312d323361353730373932303930aa67656f66656e63654964d92436646534383063392d623038642d343631612d613838372d363831363965326639306430ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec089af67656f66656e63654576656e744964d92436343131336661632d373734322d346363382d383066312d323361353730373932303930aa67656f66656e63654964d92436646534383063392d623038642d343631612d613838372d363831363965326639306430ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574b4323032362d30332d30325431343a30343a31305aac6477656c6c5365636f6e6473cd028aa86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ea6455849544544'),
	(2, 7, 6, 5457, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799105a2617491cf00064c0ae8d63400a4646174619189a6747269704964d92464613165383236302d393366362d343863302d626432332d666438646338626231313162a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431333a35333a32305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c0'),
	(2, 8, 7, 6855, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706594ac747269702e73746172746564b3706c616e6e6564547269702e6368616e676564aa747269702e656e646564b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799405050505a2617494cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b305cc000cf00064c0b305cc000a464617461948fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92464613165383236302d393366362d343863302d626432332d666438646338626231313162a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74b2547269704f726967696e4465706172746564aa6f636375727265644174b4323032362d30332d30325431343a30343a31305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c08fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92464613165383236302d393366362d343863302d626432332d666438646338626231313162a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74af5472697053746f7041727269766564aa6f636375727265644174b4323032362d30332d30325431343a31333a32305aa6736f75726365a9444554454354494f4ea673746f704964d92466613533303831622d366131612d343566652d396161302d366666313935326637333937a873746f704e616d65a46b6d2036'),
	(2, 9, 8, 8467, '2026-03-02 14:28:20+00', 'LIVE', 1772461150000000, '\x8aaf7472616e73706f727465725f6b65799c050505050505050505050505a96465766963655f69649ca131a131a131a131a131a131a131a131a131a131a131a131a261749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a36c61749ccb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb4048077b7afd66dacb4048080ed3384761cb404808a22b7327e8cb4048093583ae086fcb404809c8dbe8e8f6cb40480a5c3423c97da36c6f6e9ccb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d689ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f757273659ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6d9ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f61749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a565787472619cd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 10, 9, 8582, '2026-03-02 14:28:20+00', 'LIVE', 1772459000000000, '\x85af7472616e73706f727465725f6b6579920101a96465766963655f696492a7547261696c6572a7547261696c6572a2617492cf00064c0ac512ee00cf00064c0acb08cf00a36c617492cb404803741161432acb404803741161432aa36c6f6e92cb4026000000000000cb4026000000000000');
INSERT INTO public.telemetry_cursors VALUES
	(1, 2, 'device:1', '2026-03-02T11:59:55+00:00'),
	(1, 2, 'started', '2026-03-02T12:00:00+00:00'),
	(1, 2, 'step', '2fa017392383f33b'),
	(2, 5, 'device:1', '2026-03-02T14:28:20+00:00'),
	(2, 5, 'rescan:240', '["2026-03-02T14:24:20Z",null,""]'),
	(2, 5, 'rescan:30', '["2026-03-02T14:27:50Z",null,""]'),
	(2, 5, 'started', '2026-03-02T13:53:20+00:00'),
	(2, 5, 'step', '54634bae3d16a41f');
INSERT INTO public.telemetry_epochs VALUES
	(1, 2, 0),
	(1, 4, 0),
	(2, 1, 0),
	(2, 5, 0);
INSERT INTO public.telemetry_event_sources VALUES
	(1, 'geofencing', 2),
	(1, 'trips', 1),
	(2, 'geofencing', 2),
	(2, 'trips', 3);
INSERT INTO public.telemetry_history VALUES
	(29527200, 1, 1771632000000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540493, 1, 1772429600000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540500, 1, 1772430000000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540879, 2, 1772452795000000, 1, 2, '1', 53.735827, -1.606846, 0, 153, 46, 1772452795000000, false, 7, 264368323, 264368.323, 8501.91888888889, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":256437273.30999997,"motion":false}'),
	(29540880, 2, 1772452801000000, 1, 2, '1', 53.735827, -1.606846, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540880, 4, 1772452810000000, 1, 4, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540976, 1, 1772458600000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540983, 1, 1772459000000000, 2, 1, 'Trailer', 48.02697961091174, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540985, 1, 1772459100000000, 2, 1, 'Trailer', 48.02697961091174, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540991, 1, 1772459500000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29540993, 5, 1772459600000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540994, 5, 1772459650000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459650000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540995, 5, 1772459700000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459700000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540995, 5, 1772459750000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459750000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540996, 5, 1772459800000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459800000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540997, 5, 1772459850000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459850000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540998, 5, 1772459900000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459900000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29540999, 5, 1772459950000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772459950000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541000, 5, 1772460000000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772460000000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541000, 5, 1772460050000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772460050000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541001, 5, 1772460100000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772460100000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541002, 5, 1772460150000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772460150000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541003, 5, 1772460200000000, 2, 5, '1', 48, 11, 0, 0, 0, 1772460200000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541004, 5, 1772460250000000, 2, 5, '1', 48.00449660181862, 11, 0, 0, 0, 1772460250000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541005, 5, 1772460300000000, 2, 5, '1', 48.008993203637246, 11, 0, 0, 0, 1772460300000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541005, 5, 1772460350000000, 2, 5, '1', 48.01348980545587, 11, 0, 0, 0, 1772460350000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541006, 5, 1772460400000000, 2, 5, '1', 48.01798640727449, 11, 0, 0, 0, 1772460400000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541007, 5, 1772460450000000, 2, 5, '1', 48.022483009093115, 11, 0, 0, 0, 1772460450000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541008, 5, 1772460500000000, 2, 5, '1', 48.02697961091174, 11, 0, 0, 0, 1772460500000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541009, 5, 1772460550000000, 2, 5, '1', 48.03147621273036, 11, 0, 0, 0, 1772460550000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541010, 5, 1772460600000000, 2, 5, '1', 48.035972814548984, 11, 0, 0, 0, 1772460600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541010, 5, 1772460650000000, 2, 5, '1', 48.04046941636761, 11, 0, 0, 0, 1772460650000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541011, 5, 1772460700000000, 2, 5, '1', 48.04496601818623, 11, 0, 0, 0, 1772460700000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541012, 5, 1772460750000000, 2, 5, '1', 48.04946262000485, 11, 0, 0, 0, 1772460750000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541013, 5, 1772460800000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772460800000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":499.99999999924347,"totalDistance":0.0,"motion":false}'),
	(29541014, 5, 1772460850000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772460850000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541015, 5, 1772460900000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772460900000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541015, 5, 1772460950000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772460950000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541016, 5, 1772461000000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461000000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541017, 5, 1772461050000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461050000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541018, 5, 1772461100000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461100000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541019, 5, 1772461150000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461150000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541020, 5, 1772461200000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461200000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541020, 5, 1772461250000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461250000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541021, 5, 1772461300000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461300000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541022, 5, 1772461350000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461350000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541023, 5, 1772461400000000, 2, 5, '1', 48.05395922182347, 11, 0, 0, 0, 1772461400000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":0.0,"totalDistance":0.0,"motion":false}'),
	(29541024, 5, 1772461450000000, 2, 5, '1', 48.05845582364209, 11, 0, 0, 0, 1772461450000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541025, 5, 1772461500000000, 2, 5, '1', 48.062952425460715, 11, 0, 0, 0, 1772461500000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541025, 5, 1772461550000000, 2, 5, '1', 48.06744902727934, 11, 0, 0, 0, 1772461550000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541026, 5, 1772461600000000, 2, 5, '1', 48.07194562909796, 11, 0, 0, 0, 1772461600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541027, 5, 1772461650000000, 2, 5, '1', 48.076442230916584, 11, 0, 0, 0, 1772461650000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}'),
	(29541028, 5, 1772461700000000, 2, 5, '1', 48.08093883273521, 11, 0, 0, 0, 1772461700000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO public.telemetry_last_runs VALUES
	('66873ce8-51fb-4829-91fe-ff25896884f0', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 22, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', '2026-02-21 12:00:00+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 7, 0),
	('441b0a36-05cb-43ea-b144-0e7e0b79bb9b', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 65, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL, NULL, NULL, 1, 0),
	('cf965e1a-1095-4bb0-8f92-7dc4b8442f5d', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 39, 'InvalidPosition', 'Records set aside: 1', NULL, NULL, NULL, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL, NULL, NULL, 1, 0),
	('e47681df-fe75-4708-a120-23f017d0fe7a', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 10, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', '2026-03-02 13:53:20+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 43, 0);
INSERT INTO public.telemetry_latest VALUES
	(1, 1772459500000000, 2, 1, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 1772452801000000, 1, 2, '1', 53.735827, -1.606846, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(4, 1772452810000000, 1, 4, 'Trailer', 48, 11, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(5, 1772461700000000, 2, 5, '1', 48.08093883273521, 11, 0, 0, 0, 1772461700000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}', NULL);
INSERT INTO public.telemetry_pruned_changes VALUES
	(2, 739677, 1, 1771632000000000);
INSERT INTO public.telemetry_quarantine VALUES
	(1, 4, '56ae9ad9c9314211007e71a309b4d7aa', '2026-03-02 12:00:20+00', 'Trailer', 'spike: too far from the fixes around it', '{"device_id":"Trailer","at":"2026-03-02T12:00:20Z","lat":48.80938832735208,"lon":11.0,"speed_kmh":null,"course":null,"altitude_m":null,"received_at":null,"ignition":null,"satellites":null,"mileage":null,"odometer_km":null,"engine_hours":null,"temperature_c":null,"event_id":null,"address":null,"city":null,"state":null,"country":null,"extra":null}', 4, 1772452820000000);
INSERT INTO public.telemetry_sync_runs VALUES
	(1, '66873ce8-51fb-4829-91fe-ff25896884f0', 'POSITION_SYNC', 2, 1, '2026-02-21 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 41, NULL, NULL, NULL, NULL, NULL, '2026-02-21 12:00:00+00', 'AUTOMATIC', 'fe41fece-48bd-4bc1-bd07-2bc709608297', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(2, '441b0a36-05cb-43ea-b144-0e7e0b79bb9b', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 65, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', 'AUTOMATIC', '25ca0252-56dd-4e7e-b3fd-a715a2241568', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(3, 'cf965e1a-1095-4bb0-8f92-7dc4b8442f5d', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 39, 'InvalidPosition', 'Records set aside: 1', NULL, NULL, NULL, '2026-03-02 12:00:20+00', 'AUTOMATIC', 'cee76184-d42b-44c5-a3d5-ffe36f54425f', false, 1, 1, 0, 0, 0, 2, 1, 1, 1),
	(4, 'e47681df-fe75-4708-a120-23f017d0fe7a', 'POSITION_SYNC', 2, 5, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 39, NULL, NULL, '2026-03-02 13:53:20+00', NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '0fa03105-855e-43bb-8c3f-621a64c6d895', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(5, '66873ce8-51fb-4829-91fe-ff25896884f0', 'POSITION_SYNC', 2, 1, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 7, NULL, NULL, NULL, NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '68c10902-cb19-4012-b113-4d8c95fe8a34', false, 0, 0, 0, 0, 0, 4, 4, 0, 1),
	(6, 'e47681df-fe75-4708-a120-23f017d0fe7a', 'POSITION_SYNC', 2, 5, '2026-03-02 14:18:20+00', 'SUCCEEDED', 'HEALTHY', 14, NULL, NULL, '2026-03-02 14:18:20+00', NULL, NULL, '2026-03-02 14:18:20+00', 'AUTOMATIC', 'd88bad77-063a-4348-8805-c3a1cbec3056', false, 0, 0, 0, 0, 0, 30, 30, 0, 1),
	(7, 'e47681df-fe75-4708-a120-23f017d0fe7a', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 10, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', '12dba4d6-4a29-4e22-9db5-0d069dfcd57b', false, 0, 0, 0, 0, 0, 12, 12, 0, 1),
	(8, '66873ce8-51fb-4829-91fe-ff25896884f0', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 22, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', 'bf383fda-3582-438d-b1b8-a3250b86a8f1', false, 0, 0, 0, 0, 0, 2, 2, 0, 1);
INSERT INTO public.trips_checkpoints VALUES
	(2, 1, 0, 1771632000000000, '\x9700cf00064b4a3808600000c0c0c0c0'),
	(1, 4, 0, 1772452810000000, '\x9700cf00064c09541f068000c0c0c0c0'),
	(1, 2, 0, 1772452795000000, '\x9700cf00064c09533a24c000c0c0c0c0'),
	(2, 1, 1771632000000000, 1772429600000000, '\x97cf00064b4a38086000cf00064c03ecb28800009698cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c092cb4048000000000000cb40260000000000009198cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c0c0cb000000000000000090c0c0c0'),
	(2, 5, 0, 1772459600000000, '\x9700cf00064c0ae8d6340000c0c0c0c0');
INSERT INTO public.trips_heads VALUES
	(1, '853fb364-f992-4989-be09-dd3046f9789e', 6, 15, 2, 1772461160000000, 0),
	(2, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 10, 9, 6, 1772461160000000, 0);
INSERT INTO public.trips_outbox VALUES
	(2, 5, 'events', '\x7b22736f75726365223a227472697073222c226e756d626572223a352c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a22747269702e73746172746564222c227472616e73706f727465724b6579223a352c226174223a313737323436313430303030303030302c2264617461223a7b2274797065223a322c2266726f6d223a22323032362d30332d30325431343a32333a32305a222c22746f223a22323032362d30332d30325431343a32383a32305a222c227374617274506f696e74223a7b226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22656e64506f696e74223a7b226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22746f74616c44697374616e6365223a332e302c2264697374616e6365536f75726365223a22475053222c22617665726167655370656564223a33362e302c22746f705370656564223a302e302c22657374696d61746564223a66616c73652c226f70656e223a747275652c226b6d427951756172746572486f7572223a5b5d2c22747269704964223a2262616336313737392d393664642d356234612d616634322d376536663136323239653965222c226475726174696f6e223a2250543048354d3053222c226475726174696f6e5365636f6e6473223a3330302e307d7d2c7b2274797065223a22706c616e6e6564547269702e6368616e676564222c227472616e73706f727465724b6579223a352c226174223a313737323436313435303030303030302c2264617461223a7b22747269704964223a2264613165383236302d393366362d343863302d626432332d666438646338626231313162222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2266613533303831622d366131612d343566652d396161302d366666313935326637333937222c2273746f704e616d65223a226b6d2036227d7d5d7d'),
	(2, 6, 'alerts', '\x7b22736f757263654d6f64756c65223a225472697073222c22616c65727473223a5b7b226576656e7454797065223a225472697053746f704465706172746564222c227365766572697479223a22494e464f222c227472616e73706f727465724b6579223a352c226b6579223a225472697053746f7044657061727465643a64613165383236302d393366362d343863302d626432332d6664386463386262313131623a66613533303831622d366131612d343566652d396161302d366666313935326637333937222c2273756d6d617279223a226c656674206b6d2036206f6e207472697020542d31222c227061796c6f6164223a7b22747269704964223a2264613165383236302d393366362d343863302d626432332d666438646338626231313162222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2266613533303831622d366131612d343566652d396161302d366666313935326637333937222c2273746f704e616d65223a226b6d2036227d7d5d7d');
INSERT INTO public.trips_planned VALUES
	('7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c', '853fb364-f992-4989-be09-dd3046f9789e', 'b3218b0b4ece4c6e9fddd07e06a38708', NULL, NULL, 2, '66559b1d-8068-45c1-820c-236bb99be64b', 'IN_PROGRESS', true, '2026-03-02 12:00:00+00', NULL, '2026-03-02 11:59:00+00', NULL, 2, NULL, '2026-03-02 14:23:20+00', '\x7b2274726970223a7b22636f6465223a226233323138623062346563653463366539666464643037653036613338373038222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2233626130643034392d323831622d343438652d616362332d376261633138626264333664222c226472697665724964223a2236363535396231642d383036382d343563312d383230632d323336626239396265363462222c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2262343664303137622d333830322d343262362d383161612d663433616561383761313735222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431323a30303a30305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2237653264386333652d326233632d343064342d386337632d356230366632663563333763222c22637265617465644174223a22323032362d30332d30325431323a30303a30305a222c2273746f7073223a5b7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2262343664303137622d333830322d343262362d383161612d663433616561383761313735222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2263313636623532302d333530622d346637352d393861642d323738663563343461663532222c2273657175656e6365223a312c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a22554e415641494c41424c45222c2264656c61796564223a66616c73652c2264656c69766572696573223a5b7b2264656c69766572794964223a2232343063326266372d356661622d346463642d626264352d323532633961656361373832222c227265666572656e6365223a2274657874222c226465736372697074696f6e223a6e756c6c2c22737461747573223a2250454e44494e47222c226e6f746573223a6e756c6c7d5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a6e756c6c2c2261637475616c53746172744174223a22323032362d30332d30325431313a35393a30305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431313a35393a35355a222c226f726967696e44657061727465644174223a6e756c6c2c2261637475616c44697374616e63654d6574657273223a302e302c227374617274536f75726365223a22504f5254414c222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431323a30303a30315a222c226c61746974756465223a35332e3733353832372c226c6f6e676974756465223a2d312e3630363834362c227370656564223a6e756c6c7d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a322c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2261643738386665622d343937372d343033302d613230372d643236326339366631633133222c226c617374223a5b313737323435323830313030303030302c35332e3733353832372c2d312e3630363834365d2c226d6574726573223a302e302c227374617973223a7b2237653264386333652d326233632d343064342d386337632d356230366632663563333763223a5b313737323435323739353030303030302c35332e3733353832372c2d312e3630363834362c747275652c6e756c6c2c66616c73652c6e756c6c2c305d7d2c226d65747265735f696e223a7b7d2c226d65747265735f6f7574223a7b7d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431343a32333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2237653264386333652d326233632d343064342d386337632d356230366632663563333763223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d2c2263313636623532302d333530622d346637352d393861642d323738663563343461663532223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d7d2c226c696e65223a6e756c6c7d'),
	('da1e8260-93f6-48c0-bd23-fd8dc8bb111b', '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'T-1', NULL, NULL, 5, NULL, 'IN_PROGRESS', true, '2026-03-02 14:03:20+00', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL, 5, NULL, '2026-03-02 13:53:20+00', '\x7b2274726970223a7b22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2235666238663864632d333232342d343033612d616230652d336261653831353430666535222c226472697665724964223a6e756c6c2c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a226b6d2030222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e302c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431343a30333a32305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2264613165383236302d393366362d343863302d626432332d666438646338626231313162222c22637265617465644174223a22323032362d30332d30325431333a35333a32305a222c2273746f7073223a5b7b226e616d65223a226b6d2036222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2266613533303831622d366131612d343566652d396161302d366666313935326637333937222c2273657175656e6365223a312c22737461747573223a224445504152544544222c2261637475616c4172726976616c4174223a22323032362d30332d30325431343a31333a32305a222c2261637475616c4465706172747572654174223a22323032362d30332d30325431343a32343a31305a222c226172726976616c536f75726365223a22444554454354494f4e222c22646570617274757265536f75726365223a22444554454354494f4e222c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d2c7b226e616d65223a226b6d203132222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e3130373931383434333634363934352c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2237386161646632372d356261662d346466322d383230652d636635333136646166366436222c2273657175656e6365223a322c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c53746172744174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431333a35333a32305a222c226f726967696e44657061727465644174223a22323032362d30332d30325431343a30343a31305a222c2261637475616c44697374616e63654d6574657273223a393030302e302c227374617274536f75726365223a22444554454354494f4e222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431343a32383a32305a222c226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c227370656564223a302e307d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a352c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2231393734623562322d353163382d343562632d383162652d393862346564343463326230222c226c617374223a5b313737323436313730303030303030302c34382e30383039333838333237333532312c31312e305d2c226d6574726573223a383939392e3939393939393939393831332c227374617973223a7b7d2c226d65747265735f696e223a7b2266613533303831622d366131612d343566652d396161302d366666313935326637333937223a353939392e3939393939393939393631337d2c226d65747265735f6f7574223a7b2266613533303831622d366131612d343566652d396161302d366666313935326637333937223a363439392e3939393939393939393634367d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431333a35333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2264613165383236302d393366362d343863302d626432332d666438646338626231313162223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e305d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2266613533303831622d366131612d343566652d396161302d366666313935326637333937223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e30353339353932323138323334375d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2237386161646632372d356261662d346466322d383230652d636635333136646166366436223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e3130373931383434333634363934355d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d7d2c226c696e65223a6e756c6c7d');
INSERT INTO public.trips_rebuilds VALUES
	(1, 2, 1772452740000000, 0, 4611686018427387904, 1772452880000000, 'LATE', false),
	(2, 1, 1772459000000000, 0, 1772461700000000, 0, 'LATE', false);
INSERT INTO public.trips_segments VALUES
	(2, 5, 1772460200000000, 1772459600000000, '901bbf61-201b-56fe-af1d-0d12e8bb1063', 1, 0, 'GPS', 0, 0, false, '[]', 48, 11, NULL, NULL, NULL, 48, 11, NULL, NULL, NULL),
	(2, 5, 1772460800000000, 1772460200000000, '3461e95c-c596-5d1d-95fe-5f0ce7a9e70c', 2, 6, 'GPS', 36, 0, false, '[]', 48, 11, NULL, NULL, NULL, 48.05395922182347, 11, NULL, NULL, NULL);
INSERT INTO public.trips_states VALUES
	(2, 0, '\x820197cf00064c0ae2e05300cf00064c03ecb28800049698cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c092cb4048000000000000cb40260000000000009198cf00064c0ae2e05300cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c0c0cb000000000000000090c0c0c00597cf00064c0b6601a900cf00064c0ae8d634002b9698cf00064c0b305cc000cb404806e822c28653cb4026000000000000cb40b76ffffffffe56cb0000000000000000c0c0c092cb404806e822c28653cb40260000000000009198cf00064c0b6601a900cb40480a5c3423c97dcb4026000000000000cb40c193ffffffff99cb0000000000000000c0c0c098cf00064c0b54200600cb404806e822c28653cb4026000000000000cb40b76ffffffffe56cb0000000000000000c0c0c0cb000000000000000090c092cf00064c0b54200600cf4000000000000000c0'),
	(1, 0, '\x820297cf00064c095395b240cf00064c09533a24c0029698cf00064c09533a24c0cb404ade2f944241c4cbbff9b5a426bb55accb0000000000000000cb0000000000000000cb411022c14ac08312cb40c09af59e26af38c092cb404ade2f944241c4cbbff9b5a426bb55ac9198cf00064c095395b240cb404ade2f944241c4cbbff9b5a426bb55accb0000000000000000cb0000000000000000c0c0c0c0cb00000000000000009192cf00064c0953867000cb0000000000000000c0c0c00497cf00064c09541f0680cf00064c09541f0680019698cf00064c09541f0680cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c092cb4048000000000000cb40260000000000009198cf00064c09541f0680cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c0c0cb000000000000000090c0c0c0');
INSERT INTO public.trips_timeline VALUES
	(1, '853fb364-f992-4989-be09-dd3046f9789e', '7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c', 'TripStarted', '2026-03-02 11:59:00+00', 'PORTAL', NULL, NULL, NULL),
	(2, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'da1e8260-93f6-48c0-bd23-fd8dc8bb111b', 'TripStarted', '2026-03-02 13:53:20+00', 'DETECTION', NULL, NULL, NULL),
	(3, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'da1e8260-93f6-48c0-bd23-fd8dc8bb111b', 'TripOriginDeparted', '2026-03-02 14:04:10+00', 'DETECTION', NULL, NULL, NULL),
	(4, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'da1e8260-93f6-48c0-bd23-fd8dc8bb111b', 'TripStopArrived', '2026-03-02 14:13:20+00', 'DETECTION', 'fa53081b-6a1a-45fe-9aa0-6ff1952f7397', NULL, NULL),
	(5, '41802425-be6d-4bb9-9796-1d0c0e2036dc', 'da1e8260-93f6-48c0-bd23-fd8dc8bb111b', 'TripStopDeparted', '2026-03-02 14:24:10+00', 'DETECTION', 'fa53081b-6a1a-45fe-9aa0-6ff1952f7397', NULL, NULL);
SELECT pg_catalog.setval('public.geofencing_zones_key_seq', 3, true);
SELECT pg_catalog.setval('public.manager_accounts_key_seq', 2, true);
SELECT pg_catalog.setval('public.manager_alerts_number_seq', 10, true);
SELECT pg_catalog.setval('public.manager_audit_events_id_seq', 36, true);
SELECT pg_catalog.setval('public.manager_deliveries_number_seq', 1, true);
SELECT pg_catalog.setval('public.manager_groups_id_seq', 5, true);
SELECT pg_catalog.setval('public.manager_notifications_number_seq', 1, true);
SELECT pg_catalog.setval('public.manager_operators_key_seq', 5, true);
SELECT pg_catalog.setval('public.manager_rule_matches_number_seq', 1, true);
SELECT pg_catalog.setval('public.manager_transporters_key_seq', 5, true);
SELECT pg_catalog.setval('public.telemetry_sync_runs_id_seq', 8, true);
SELECT pg_catalog.setval('public.trips_timeline_number_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.geofencing_checkpoints
    ADD CONSTRAINT pk_geofencing_checkpoints PRIMARY KEY (account_key, transporter_key, after_at);
ALTER TABLE ONLY public.geofencing_heads
    ADD CONSTRAINT pk_geofencing_heads PRIMARY KEY (account_key);
ALTER TABLE ONLY public.geofencing_outbox
    ADD CONSTRAINT pk_geofencing_outbox PRIMARY KEY (account_key, number);
ALTER TABLE ONLY public.geofencing_rebuilds
    ADD CONSTRAINT pk_geofencing_rebuilds PRIMARY KEY (account_key, transporter_key);
ALTER TABLE ONLY public.geofencing_states
    ADD CONSTRAINT pk_geofencing_states PRIMARY KEY (account_key, shard);
ALTER TABLE ONLY public.geofencing_visits
    ADD CONSTRAINT pk_geofencing_visits PRIMARY KEY (account_key, transporter_key, decided_at, zone_key);
ALTER TABLE ONLY public.geofencing_zones
    ADD CONSTRAINT pk_geofencing_zones PRIMARY KEY (key);
ALTER TABLE ONLY public.manager_accounts
    ADD CONSTRAINT pk_manager_accounts PRIMARY KEY (key);
ALTER TABLE ONLY public.manager_alerts
    ADD CONSTRAINT pk_manager_alerts PRIMARY KEY (number);
ALTER TABLE ONLY public.manager_assignments
    ADD CONSTRAINT pk_manager_assignments PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_audit_events
    ADD CONSTRAINT pk_manager_audit_events PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_deliveries
    ADD CONSTRAINT pk_manager_deliveries PRIMARY KEY (number);
ALTER TABLE ONLY public.manager_device_numbers
    ADD CONSTRAINT pk_manager_device_numbers PRIMARY KEY (operator_id, external_id);
ALTER TABLE ONLY public.manager_devices
    ADD CONSTRAINT pk_manager_devices PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_document_parts
    ADD CONSTRAINT pk_manager_document_parts PRIMARY KEY (document_id, number);
ALTER TABLE ONLY public.manager_documents
    ADD CONSTRAINT pk_manager_documents PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_driver_assignments
    ADD CONSTRAINT pk_manager_driver_assignments PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_drivers
    ADD CONSTRAINT pk_manager_drivers PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_features
    ADD CONSTRAINT pk_manager_features PRIMARY KEY (account_id, feature_key);
ALTER TABLE ONLY public.manager_group_transporters
    ADD CONSTRAINT pk_manager_group_transporters PRIMARY KEY (group_id, transporter_id);
ALTER TABLE ONLY public.manager_group_users
    ADD CONSTRAINT pk_manager_group_users PRIMARY KEY (user_id, group_id);
ALTER TABLE ONLY public.manager_groups
    ADD CONSTRAINT pk_manager_groups PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_job_runs
    ADD CONSTRAINT pk_manager_job_runs PRIMARY KEY (job_key, idempotency_key);
ALTER TABLE ONLY public.manager_notification_rules
    ADD CONSTRAINT pk_manager_notification_rules PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_notifications
    ADD CONSTRAINT pk_manager_notifications PRIMARY KEY (number);
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT pk_manager_operators PRIMARY KEY (key);
ALTER TABLE ONLY public.manager_preferences
    ADD CONSTRAINT pk_manager_preferences PRIMARY KEY (user_id);
ALTER TABLE ONLY public.manager_public_links
    ADD CONSTRAINT pk_manager_public_links PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_rule_matches
    ADD CONSTRAINT pk_manager_rule_matches PRIMARY KEY (number);
ALTER TABLE ONLY public.manager_transporter_types
    ADD CONSTRAINT pk_manager_transporter_types PRIMARY KEY (account_id, transporter_type_id);
ALTER TABLE ONLY public.manager_transporters
    ADD CONSTRAINT pk_manager_transporters PRIMARY KEY (key);
ALTER TABLE ONLY public.manager_webhooks
    ADD CONSTRAINT pk_manager_webhooks PRIMARY KEY (id);
ALTER TABLE ONLY public.manager_wiped_devices
    ADD CONSTRAINT pk_manager_wiped_devices PRIMARY KEY (operator_id, external_id);
ALTER TABLE ONLY public.manager_workers
    ADD CONSTRAINT pk_manager_workers PRIMARY KEY (id);
ALTER TABLE ONLY public.security_clients
    ADD CONSTRAINT pk_security_clients PRIMARY KEY (client_id);
ALTER TABLE ONLY public.security_tokens
    ADD CONSTRAINT pk_security_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.security_users
    ADD CONSTRAINT pk_security_users PRIMARY KEY (id);
ALTER TABLE ONLY public.telemetry_change_heads
    ADD CONSTRAINT pk_telemetry_change_heads PRIMARY KEY (account_key);
ALTER TABLE ONLY public.telemetry_changes
    ADD CONSTRAINT pk_telemetry_changes PRIMARY KEY (account_key, number);
ALTER TABLE ONLY public.telemetry_cursors
    ADD CONSTRAINT pk_telemetry_cursors PRIMARY KEY (account_key, operator_key, name);
ALTER TABLE ONLY public.telemetry_epochs
    ADD CONSTRAINT pk_telemetry_epochs PRIMARY KEY (account_key, operator_key);
ALTER TABLE ONLY public.telemetry_event_sources
    ADD CONSTRAINT pk_telemetry_event_sources PRIMARY KEY (account_key, source);
ALTER TABLE ONLY public.telemetry_history
    ADD CONSTRAINT pk_telemetry_history PRIMARY KEY (slice, transporter_key, at);
ALTER TABLE ONLY public.telemetry_last_runs
    ADD CONSTRAINT pk_telemetry_last_runs PRIMARY KEY (account_key, operator_id, activity);
ALTER TABLE ONLY public.telemetry_latest
    ADD CONSTRAINT pk_telemetry_latest PRIMARY KEY (transporter_key);
ALTER TABLE ONLY public.telemetry_pruned_changes
    ADD CONSTRAINT pk_telemetry_pruned_changes PRIMARY KEY (account_key, day);
ALTER TABLE ONLY public.telemetry_quarantine
    ADD CONSTRAINT pk_telemetry_quarantine PRIMARY KEY (account_key, operator_key, digest);
ALTER TABLE ONLY public.telemetry_sync_runs
    ADD CONSTRAINT pk_telemetry_sync_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.trips_checkpoints
    ADD CONSTRAINT pk_trips_checkpoints PRIMARY KEY (account_key, transporter_key, after_at);
ALTER TABLE ONLY public.trips_heads
    ADD CONSTRAINT pk_trips_heads PRIMARY KEY (account_key);
ALTER TABLE ONLY public.trips_outbox
    ADD CONSTRAINT pk_trips_outbox PRIMARY KEY (account_key, number);
ALTER TABLE ONLY public.trips_planned
    ADD CONSTRAINT pk_trips_planned PRIMARY KEY (id);
ALTER TABLE ONLY public.trips_rebuilds
    ADD CONSTRAINT pk_trips_rebuilds PRIMARY KEY (account_key, transporter_key);
ALTER TABLE ONLY public.trips_segments
    ADD CONSTRAINT pk_trips_segments PRIMARY KEY (account_key, transporter_key, end_at);
ALTER TABLE ONLY public.trips_states
    ADD CONSTRAINT pk_trips_states PRIMARY KEY (account_key, shard);
ALTER TABLE ONLY public.trips_timeline
    ADD CONSTRAINT pk_trips_timeline PRIMARY KEY (number);
ALTER TABLE ONLY public.geofencing_zones
    ADD CONSTRAINT uq_geofencing_zones_geofence_id UNIQUE (geofence_id);
ALTER TABLE ONLY public.manager_accounts
    ADD CONSTRAINT uq_manager_accounts_id UNIQUE (id);
ALTER TABLE ONLY public.manager_alerts
    ADD CONSTRAINT uq_manager_alerts_account_id_once_key UNIQUE (account_id, once_key);
ALTER TABLE ONLY public.manager_alerts
    ADD CONSTRAINT uq_manager_alerts_account_id_open_key UNIQUE (account_id, open_key);
ALTER TABLE ONLY public.manager_alerts
    ADD CONSTRAINT uq_manager_alerts_id UNIQUE (id);
ALTER TABLE ONLY public.manager_deliveries
    ADD CONSTRAINT uq_manager_deliveries_id UNIQUE (id);
ALTER TABLE ONLY public.manager_devices
    ADD CONSTRAINT uq_manager_devices_operator_id_external_id UNIQUE (operator_id, external_id);
ALTER TABLE ONLY public.manager_drivers
    ADD CONSTRAINT uq_manager_drivers_account_id_employee_code UNIQUE (account_id, employee_code);
ALTER TABLE ONLY public.manager_groups
    ADD CONSTRAINT uq_manager_groups_account_id_name UNIQUE (account_id, name);
ALTER TABLE ONLY public.manager_notifications
    ADD CONSTRAINT uq_manager_notifications_id UNIQUE (id);
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT uq_manager_operators_account_id_name UNIQUE (account_id, name);
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT uq_manager_operators_id UNIQUE (id);
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT uq_manager_operators_phone_digest UNIQUE (phone_digest);
ALTER TABLE ONLY public.manager_public_links
    ADD CONSTRAINT uq_manager_public_links_digest UNIQUE (digest);
ALTER TABLE ONLY public.manager_transporters
    ADD CONSTRAINT uq_manager_transporters_id UNIQUE (id);
ALTER TABLE ONLY public.security_tokens
    ADD CONSTRAINT uq_security_tokens_digest UNIQUE (digest);
ALTER TABLE ONLY public.security_users
    ADD CONSTRAINT uq_security_users_email UNIQUE (email);
ALTER TABLE ONLY public.security_users
    ADD CONSTRAINT uq_security_users_is_owner UNIQUE (is_owner);
ALTER TABLE ONLY public.security_users
    ADD CONSTRAINT uq_security_users_username UNIQUE (username);
ALTER TABLE ONLY public.trips_planned
    ADD CONSTRAINT uq_trips_planned_account_id_code UNIQUE (account_id, code);
ALTER TABLE ONLY public.trips_planned
    ADD CONSTRAINT uq_trips_planned_account_id_external_reference UNIQUE (account_id, external_reference);
ALTER TABLE ONLY public.trips_planned
    ADD CONSTRAINT uq_trips_planned_busy_key UNIQUE (busy_key);
ALTER TABLE ONLY public.trips_timeline
    ADD CONSTRAINT uq_trips_timeline_trip_id_client_event_id UNIQUE (trip_id, client_event_id);
CREATE INDEX ix_geofencing_rebuilds_due_at ON public.geofencing_rebuilds USING btree (due_at);
CREATE INDEX ix_geofencing_visits_account_key_left_at ON public.geofencing_visits USING btree (account_key, left_at);
CREATE INDEX ix_geofencing_visits_account_key_transporter_key_left_at ON public.geofencing_visits USING btree (account_key, transporter_key, left_at);
CREATE INDEX ix_geofencing_zones_account_id_version ON public.geofencing_zones USING btree (account_id, version);
CREATE INDEX ix_manager_alerts_account_id_event_type_resolved_at ON public.manager_alerts USING btree (account_id, event_type, resolved_at);
CREATE INDEX ix_manager_alerts_account_id_first_seen_at_number ON public.manager_alerts USING btree (account_id, first_seen_at, number);
CREATE INDEX ix_manager_alerts_last_seen_at ON public.manager_alerts USING btree (last_seen_at);
CREATE INDEX ix_manager_alerts_resource_id ON public.manager_alerts USING btree (resource_id);
CREATE INDEX ix_manager_assignments_device_id ON public.manager_assignments USING btree (device_id);
CREATE INDEX ix_manager_assignments_transporter_id ON public.manager_assignments USING btree (transporter_id);
CREATE INDEX ix_manager_audit_events_account_id_id ON public.manager_audit_events USING btree (account_id, id);
CREATE INDEX ix_manager_audit_events_occurred_at ON public.manager_audit_events USING btree (occurred_at);
CREATE INDEX ix_manager_deliveries_created_at ON public.manager_deliveries USING btree (created_at);
CREATE INDEX ix_manager_deliveries_webhook_id_status ON public.manager_deliveries USING btree (webhook_id, status);
CREATE INDEX ix_manager_devices_account_id_serial ON public.manager_devices USING btree (account_id, serial);
CREATE INDEX ix_manager_documents_account_id_created_at ON public.manager_documents USING btree (account_id, created_at);
CREATE INDEX ix_manager_documents_driver_id ON public.manager_documents USING btree (driver_id);
CREATE INDEX ix_manager_documents_transporter_id ON public.manager_documents USING btree (transporter_id);
CREATE INDEX ix_manager_driver_assignments_account_id_starts_at ON public.manager_driver_assignments USING btree (account_id, starts_at);
CREATE INDEX ix_manager_driver_assignments_driver_id ON public.manager_driver_assignments USING btree (driver_id);
CREATE INDEX ix_manager_driver_assignments_transporter_id ON public.manager_driver_assignments USING btree (transporter_id);
CREATE INDEX ix_manager_drivers_default_transporter_id ON public.manager_drivers USING btree (default_transporter_id);
CREATE INDEX ix_manager_group_transporters_transporter_id ON public.manager_group_transporters USING btree (transporter_id);
CREATE INDEX ix_manager_group_users_group_id ON public.manager_group_users USING btree (group_id);
CREATE INDEX ix_manager_notification_rules_account_id_trigger_event ON public.manager_notification_rules USING btree (account_id, trigger_event);
CREATE INDEX ix_manager_notifications_account_id_number ON public.manager_notifications USING btree (account_id, number);
CREATE INDEX ix_manager_notifications_alert_id ON public.manager_notifications USING btree (alert_id);
CREATE INDEX ix_manager_notifications_created_at ON public.manager_notifications USING btree (created_at);
CREATE INDEX ix_manager_notifications_due_at ON public.manager_notifications USING btree (due_at);
CREATE INDEX ix_manager_notifications_rule_id_created_at ON public.manager_notifications USING btree (rule_id, created_at);
CREATE INDEX ix_manager_notifications_user_id_read_at ON public.manager_notifications USING btree (user_id, read_at);
CREATE INDEX ix_manager_public_links_account_id_resource_id ON public.manager_public_links USING btree (account_id, resource_id);
CREATE INDEX ix_manager_public_links_expires_at ON public.manager_public_links USING btree (expires_at);
CREATE INDEX ix_manager_transporters_account_id_key ON public.manager_transporters USING btree (account_id, key);
CREATE INDEX ix_manager_wiped_devices_transporter_id ON public.manager_wiped_devices USING btree (transporter_id);
CREATE INDEX ix_security_tokens_expires_at ON public.security_tokens USING btree (expires_at);
CREATE INDEX ix_security_tokens_family ON public.security_tokens USING btree (family);
CREATE INDEX ix_security_tokens_user_id ON public.security_tokens USING btree (user_id);
CREATE INDEX ix_security_users_account_id ON public.security_users USING btree (account_id);
CREATE INDEX ix_telemetry_quarantine_seen_at ON public.telemetry_quarantine USING btree (seen_at);
CREATE INDEX ix_telemetry_quarantine_transporter_key_at ON public.telemetry_quarantine USING btree (transporter_key, at);
CREATE INDEX ix_telemetry_sync_runs_account_key_started_at ON public.telemetry_sync_runs USING btree (account_key, started_at);
CREATE INDEX ix_telemetry_sync_runs_operator_id_started_at ON public.telemetry_sync_runs USING btree (operator_id, started_at);
CREATE INDEX ix_trips_planned_account_id_freed_at ON public.trips_planned USING btree (account_id, freed_at);
CREATE INDEX ix_trips_planned_account_id_status_planned_start_at ON public.trips_planned USING btree (account_id, status, planned_start_at);
CREATE INDEX ix_trips_planned_check_at ON public.trips_planned USING btree (check_at);
CREATE INDEX ix_trips_planned_transporter_key_freed_at ON public.trips_planned USING btree (transporter_key, freed_at);
CREATE INDEX ix_trips_rebuilds_due_at ON public.trips_rebuilds USING btree (due_at);
ALTER TABLE ONLY public.manager_alerts
    ADD CONSTRAINT fk_manager_alerts_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_assignments
    ADD CONSTRAINT fk_manager_assignments_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_assignments
    ADD CONSTRAINT fk_manager_assignments_device_id FOREIGN KEY (device_id) REFERENCES public.manager_devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_assignments
    ADD CONSTRAINT fk_manager_assignments_transporter_id FOREIGN KEY (transporter_id) REFERENCES public.manager_transporters(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_audit_events
    ADD CONSTRAINT fk_manager_audit_events_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_deliveries
    ADD CONSTRAINT fk_manager_deliveries_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_deliveries
    ADD CONSTRAINT fk_manager_deliveries_webhook_id FOREIGN KEY (webhook_id) REFERENCES public.manager_webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_device_numbers
    ADD CONSTRAINT fk_manager_device_numbers_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_device_numbers
    ADD CONSTRAINT fk_manager_device_numbers_operator_id FOREIGN KEY (operator_id) REFERENCES public.manager_operators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_devices
    ADD CONSTRAINT fk_manager_devices_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_devices
    ADD CONSTRAINT fk_manager_devices_operator_id FOREIGN KEY (operator_id) REFERENCES public.manager_operators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_document_parts
    ADD CONSTRAINT fk_manager_document_parts_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_document_parts
    ADD CONSTRAINT fk_manager_document_parts_document_id FOREIGN KEY (document_id) REFERENCES public.manager_documents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_documents
    ADD CONSTRAINT fk_manager_documents_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_documents
    ADD CONSTRAINT fk_manager_documents_driver_id FOREIGN KEY (driver_id) REFERENCES public.manager_drivers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_documents
    ADD CONSTRAINT fk_manager_documents_transporter_id FOREIGN KEY (transporter_id) REFERENCES public.manager_transporters(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_driver_assignments
    ADD CONSTRAINT fk_manager_driver_assignments_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_driver_assignments
    ADD CONSTRAINT fk_manager_driver_assignments_driver_id FOREIGN KEY (driver_id) REFERENCES public.manager_drivers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_driver_assignments
    ADD CONSTRAINT fk_manager_driver_assignments_transporter_id FOREIGN KEY (transporter_id) REFERENCES public.manager_transporters(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_drivers
    ADD CONSTRAINT fk_manager_drivers_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_drivers
    ADD CONSTRAINT fk_manager_drivers_default_transporter_id FOREIGN KEY (default_transporter_id) REFERENCES public.manager_transporters(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.manager_features
    ADD CONSTRAINT fk_manager_features_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_group_transporters
    ADD CONSTRAINT fk_manager_group_transporters_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_group_transporters
    ADD CONSTRAINT fk_manager_group_transporters_group_id FOREIGN KEY (group_id) REFERENCES public.manager_groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_group_transporters
    ADD CONSTRAINT fk_manager_group_transporters_transporter_id FOREIGN KEY (transporter_id) REFERENCES public.manager_transporters(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_group_users
    ADD CONSTRAINT fk_manager_group_users_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_group_users
    ADD CONSTRAINT fk_manager_group_users_group_id FOREIGN KEY (group_id) REFERENCES public.manager_groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_groups
    ADD CONSTRAINT fk_manager_groups_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_notification_rules
    ADD CONSTRAINT fk_manager_notification_rules_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_notifications
    ADD CONSTRAINT fk_manager_notifications_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_notifications
    ADD CONSTRAINT fk_manager_notifications_rule_id FOREIGN KEY (rule_id) REFERENCES public.manager_notification_rules(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT fk_manager_operators_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_operators
    ADD CONSTRAINT fk_manager_operators_worker_id FOREIGN KEY (worker_id) REFERENCES public.manager_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.manager_preferences
    ADD CONSTRAINT fk_manager_preferences_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_public_links
    ADD CONSTRAINT fk_manager_public_links_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_rule_matches
    ADD CONSTRAINT fk_manager_rule_matches_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_transporter_types
    ADD CONSTRAINT fk_manager_transporter_types_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_transporters
    ADD CONSTRAINT fk_manager_transporters_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_webhooks
    ADD CONSTRAINT fk_manager_webhooks_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_wiped_devices
    ADD CONSTRAINT fk_manager_wiped_devices_account_id FOREIGN KEY (account_id) REFERENCES public.manager_accounts(id);
ALTER TABLE ONLY public.manager_wiped_devices
    ADD CONSTRAINT fk_manager_wiped_devices_operator_id FOREIGN KEY (operator_id) REFERENCES public.manager_operators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.manager_wiped_devices
    ADD CONSTRAINT fk_manager_wiped_devices_transporter_id FOREIGN KEY (transporter_id) REFERENCES public.manager_transporters(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.security_tokens
    ADD CONSTRAINT fk_security_tokens_client_id FOREIGN KEY (client_id) REFERENCES public.security_clients(client_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.security_tokens
    ADD CONSTRAINT fk_security_tokens_user_id FOREIGN KEY (user_id) REFERENCES public.security_users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trips_timeline
    ADD CONSTRAINT fk_trips_timeline_trip_id FOREIGN KEY (trip_id) REFERENCES public.trips_planned(id) ON DELETE CASCADE;
