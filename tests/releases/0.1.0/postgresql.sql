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
	(1, '7c1a57fd-d244-45f4-9857-a416649e6909', 6, 6, 2, 1772461160000000, 0),
	(2, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 10, 8, 4, 1772461160000000, 0);
INSERT INTO public.geofencing_outbox VALUES
	(2, 4, 'events', '\x7b22736f75726365223a2267656f66656e63696e67222c226e756d626572223a342c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a2267656f66656e63652e656e7465726564222c227472616e73706f727465724b6579223a352c226174223a313737323436313630303030303030302c2264617461223a7b2267656f66656e63654576656e744964223a2236303462363761652d333062642d343233362d623735332d626235333363663462313061222c2267656f66656e63654964223a2238316239333661642d366632342d343238372d613531332d393830353833376262656337222c2267656f66656e63654e616d65223a22546f776e222c226461746574696d65496e223a22323032362d30332d30325431343a32363a34305a222c226461746574696d654f7574223a6e756c6c2c226477656c6c5365636f6e6473223a6e756c6c2c226c61746974756465223a34382e30373139343536323930393739362c226c6f6e676974756465223a31312e302c22636c6f7365526561736f6e223a6e756c6c7d7d5d7d');
INSERT INTO public.geofencing_rebuilds VALUES
	(2, 1, 1772459000000000, 0, 1772461700000000, 0, 'LATE', false);
INSERT INTO public.geofencing_states VALUES
	(2, 0, '\x820194cf00064c0ae2e05300cf00064c03ecb28800049493cf00064c0ae2e05300cb4048000000000000cb4026000000000000810298cf00064c03ecb28800cb4048000000000000cb4026000000000000c3c0c2d92438626636623861372d663732642d343561392d393461362d61316635366562366230376101c2000594cf00064c0b6601a900cf00064c0ae8d634002b9493cf00064c0b6601a900cb40480a5c3423c97dcb4026000000000000810398cf00064c0b600bc800cb4048093583ae086fcb4026000000000000c3c0c2d92436303462363761652d333062642d343233362d623735332d62623533336366346231306101c200'),
	(1, 0, '\x820294cf00064c095395b240cf00064c09533a24c0029493cf00064c095395b240cb404ade2f944241c4cbbff9b5a426bb55ac810198cf00064c09533a24c0cb404ade2f944241c4cbbff9b5a426bb55acc3c0c2d92435633836643464362d653966392d343134382d613430322d65346535323033376134313601c2000494cf00064c09541f0680cf00064c09541f0680019493cf00064c09541f0680cb4048000000000000cb4026000000000000810198cf00064c09541f0680cb4048000000000000cb4026000000000000c3c0c2d92437643761623066632d333166342d343733642d393263632d62653036316361356432316301c200');
INSERT INTO public.geofencing_visits VALUES
	(1, 2, 4611686018427387904, 1, '5c86d4d6-e9f9-4148-a402-e4e52037a416', 1772452795000000, 4611686018427387904, 53.735827, -1.606846, NULL, NULL),
	(1, 4, 4611686018427387904, 1, '7d7ab0fc-31f4-473d-92cc-be061ca5d21c', 1772452810000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 1, 4611686018427387904, 2, '8bf6b8a7-f72d-45a9-94a6-a1f56eb6b07a', 1772429600000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 5, 1772460300000000, 2, 'ea633007-7e91-4639-8271-73f4404ef0d0', 1772459600000000, 1772460250000000, 48, 11, 'EXITED', 1),
	(2, 5, 4611686018427387904, 3, '604b67ae-30bd-4236-b753-bb533cf4b10a', 1772461600000000, 4611686018427387904, 48.07194562909796, 11, NULL, NULL);
INSERT INTO public.geofencing_zones VALUES
	(1, '96847f1c-c0cf-4805-8be5-a996890debe5', '7c1a57fd-d244-45f4-9857-a416649e6909', 0, 'text', NULL, NULL, 1, true, false, false, false, NULL, 0, 30, NULL, '{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}', 0, 1, '78a4beab7d0b10994312d37fbf05589e'),
	(2, '8aa36637-feaa-475b-bfd2-589f793f4723', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 3, 'Depot', NULL, NULL, 1, true, false, false, true, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.0]}', 100, 1, '1abc3e6fd93a672cf93002f5e620067a'),
	(3, '81b936ad-6f24-4287-a513-9805837bbec7', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 4, 'Town', NULL, NULL, 1, true, false, false, false, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.08093883273521]}', 1200, 1, 'e6755d2a614a12b9442da44ea9faf352');
INSERT INTO public.manager_accounts VALUES
	(1, '7c1a57fd-d244-45f4-9857-a416649e6909', 'My fleet', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, '["Permit"]'),
	(2, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Søndre Frakt', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, 'null');
INSERT INTO public.manager_alerts VALUES
	(1, 'f707bd45-2875-4252-aee6-33116600f284', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', 'cf754625-d5b8-4c20-ad32-e70498fcf065', 'GpsDeviceDetected:cf754625-d5b8-4c20-ad32-e70498fcf065', 'GpsDeviceDetected:cf754625-d5b8-4c20-ad32-e70498fcf065', NULL, '{"operatorId":"7bdc4475-87ee-4b6d-98b1-895a8c877720","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	(2, '75bca1e7-28cd-4fa9-aaff-ec95a4465e19', '7c1a57fd-d244-45f4-9857-a416649e6909', 'GpsDeviceDetected', 'Leeds Van 01 is a new device', 'INFO', 'Manager', 'DEVICE', 'be185837-c109-4669-8ae7-225ea649a391', 'GpsDeviceDetected:be185837-c109-4669-8ae7-225ea649a391', 'GpsDeviceDetected:be185837-c109-4669-8ae7-225ea649a391', NULL, '{"operatorId":"e184265a-0710-4d10-bb8f-52316bd18af1","externalId":"1","name":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(3, '37a4a700-2374-47ce-b9dd-25cfe2e42178', '7c1a57fd-d244-45f4-9857-a416649e6909', 'text', 'Leeds Van 01 raised text', 'INFO', 'text', 'TRANSPORTER', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', 'of a vehicle', 'of a vehicle', NULL, '{}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(4, '279c88bb-1f50-4788-84bd-030fe363764b', '7c1a57fd-d244-45f4-9857-a416649e6909', 'GpsDeviceDetected', 'Van not a number is a new device', 'INFO', 'Manager', 'DEVICE', '4e4576c7-8e7e-47ce-a234-d7840ddcbc76', 'GpsDeviceDetected:4e4576c7-8e7e-47ce-a234-d7840ddcbc76', 'GpsDeviceDetected:4e4576c7-8e7e-47ce-a234-d7840ddcbc76', NULL, '{"operatorId":"f5b00907-5224-46e7-ac10-3232a3aaf0d4","externalId":"not a number","name":"Van not a number"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(5, 'bb1f2f8a-6763-441e-ac4e-7e980489ce7d', '7c1a57fd-d244-45f4-9857-a416649e6909', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', '9c9eba25-5e42-437a-8a0c-82a745b794ad', 'GpsDeviceDetected:9c9eba25-5e42-437a-8a0c-82a745b794ad', 'GpsDeviceDetected:9c9eba25-5e42-437a-8a0c-82a745b794ad', NULL, '{"operatorId":"aa321e6d-a485-4383-a921-d8891ca16277","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(6, 'e6f8cb6e-6564-46ea-a1ec-033f5fab5612', '7c1a57fd-d244-45f4-9857-a416649e6909', 'TripStarted', 'Leeds Van 01 started trip 400de63c392e44f8956befdf3d611fbc', 'INFO', 'Trips', 'TRANSPORTER', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', 'TripStarted:07248899-085f-423b-98a6-514ecd1c92c5:', NULL, 'TripStarted:07248899-085f-423b-98a6-514ecd1c92c5:', '{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","code":"400de63c392e44f8956befdf3d611fbc","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","transporterName":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(7, 'ab3e4f0a-98de-463f-8e72-39e3c527dc94', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'GpsDeviceDetected', 'van is a new device', 'INFO', 'Manager', 'DEVICE', '4c0acca8-4c24-4c1d-9527-d41f90b6d00e', 'GpsDeviceDetected:4c0acca8-4c24-4c1d-9527-d41f90b6d00e', 'GpsDeviceDetected:4c0acca8-4c24-4c1d-9527-d41f90b6d00e', NULL, '{"operatorId":"2d36a34b-9329-446f-a337-a720f23c45ec","externalId":"1","name":"van"}', 'OPEN', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL),
	(8, '6ee4c553-4e60-440e-b6d9-8368f0540a4b', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'GeofenceExited', 'van left Depot', 'INFO', 'Geofencing', 'TRANSPORTER', 'f2367d76-c5e7-4093-9afd-cb7004aa0348', 'GeofenceExited:ea633007-7e91-4639-8271-73f4404ef0d0', NULL, 'GeofenceExited:ea633007-7e91-4639-8271-73f4404ef0d0', '{"geofenceEventId":"ea633007-7e91-4639-8271-73f4404ef0d0","geofenceId":"8aa36637-feaa-475b-bfd2-589f793f4723","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(9, '8ffb0e8c-a934-468d-ba93-5f75b47e7d96', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'TripStarted', 'van started trip T-1', 'INFO', 'Trips', 'TRANSPORTER', 'f2367d76-c5e7-4093-9afd-cb7004aa0348', 'TripStarted:fa433f34-7244-4f51-b899-812442bc723d:', NULL, 'TripStarted:fa433f34-7244-4f51-b899-812442bc723d:', '{"tripId":"fa433f34-7244-4f51-b899-812442bc723d","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(10, 'aeafc7f8-3745-40d4-8589-91169ac8e2f5', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'TripStopArrived', 'van arrived at km 6 on trip T-1', 'INFO', 'Trips', 'TRANSPORTER', 'f2367d76-c5e7-4093-9afd-cb7004aa0348', 'TripStopArrived:fa433f34-7244-4f51-b899-812442bc723d:e596007a-6f54-4086-b30a-93eae723981e', NULL, 'TripStopArrived:fa433f34-7244-4f51-b899-812442bc723d:e596007a-6f54-4086-b30a-93eae723981e', '{"tripId":"fa433f34-7244-4f51-b899-812442bc723d","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"e596007a-6f54-4086-b30a-93eae723981e","stopName":"km 6","transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL);
INSERT INTO public.manager_assignments VALUES
	('be139d43-32cf-4563-ad1f-35e962e136f6', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'cf754625-d5b8-4c20-ad32-e70498fcf065', '84f167e5-975c-4e18-86eb-a8ebc8b4d305', 'ACTIVE', true, 0, NULL, NULL, '2026-02-21 12:00:00+00'),
	('119f7945-221c-4567-8a10-1a25cab70c93', '7c1a57fd-d244-45f4-9857-a416649e6909', 'be185837-c109-4669-8ae7-225ea649a391', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:00+00'),
	('c1883f6e-fb4b-481c-b030-ebab9664eb70', '7c1a57fd-d244-45f4-9857-a416649e6909', '9c9eba25-5e42-437a-8a0c-82a745b794ad', '6eb1290d-fde7-40ea-b029-3e25889a187c', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:20+00'),
	('687db5c0-cfdf-46e0-986d-52bf84f05bb5', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '4c0acca8-4c24-4c1d-9527-d41f90b6d00e', 'f2367d76-c5e7-4093-9afd-cb7004aa0348', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 13:53:20+00');
INSERT INTO public.manager_audit_events VALUES
	(1, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createAccount', 'AccountsMaster', 'SUCCEEDED', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '{}', 'b9c6a1af-8fde-4e84-8276-eea2f96eb49f', '2026-03-02 12:00:00+00'),
	(2, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'User', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'signIn', 'Users', 'SUCCEEDED', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', '{}', '9921f90f-9b52-46c8-9423-51d6b4b3bbc5', '2026-03-02 12:00:00+00'),
	(3, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '7bdc4475-87ee-4b6d-98b1-895a8c877720', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '30034689-bd75-4b03-8bcf-a1b4430e0a87', '2026-02-21 12:00:00+00'),
	(4, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createWebhook', 'Webhooks', 'SUCCEEDED', 'd19147bc-449c-45f8-b419-24bdf3a52427', '{"withBackfill":false,"enabled":true}', '3a91bae4-a3f8-476d-aa75-f93ae74ec371', '2026-03-02 12:00:00+00'),
	(5, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'connectOperator', 'Operators', 'SUCCEEDED', 'e184265a-0710-4d10-bb8f-52316bd18af1', '{}', '2e6bbf0b-98a1-47cd-bc12-06c6f4006869', '2026-03-02 12:00:00+00'),
	(6, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'e184265a-0710-4d10-bb8f-52316bd18af1', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '377337a2-ded9-48a2-af3c-27c2d71dc512', '2026-03-02 12:00:00+00'),
	(7, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createUser', 'Users', 'SUCCEEDED', 'dc9b8f45-5ee4-4bcb-b20e-3d5639da833a', '{"role":"USER"}', 'fb9d720f-00a7-4997-9d20-c124435bf020', '2026-03-02 12:00:00+00'),
	(8, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createWebhook', 'Webhooks', 'SUCCEEDED', '6e9322f2-aa0c-4872-9137-4e48fef9b06f', '{"withBackfill":false,"enabled":true}', '084e8491-3b0f-41ed-8b47-9538b9ae13a6', '2026-03-02 12:00:00+00'),
	(9, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createApiKey', 'Profile', 'SUCCEEDED', '90bd95d7-2cce-4681-a53d-7eb380c1b38c', '{}', 'e22109ad-bc9c-4df7-998d-b5da4ae8e899', '2026-03-02 12:00:00+00'),
	(10, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createDriver', 'Drivers', 'SUCCEEDED', 'b1c1c3d5-5178-4a7a-a01e-eda41c94c43f', '{"defaultTransporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","active":true}', '7a6cc30c-b8b1-4b96-8bbd-06d77e0dc490', '2026-03-02 12:00:00+00'),
	(11, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'assignDriverToTransporter', 'Drivers', 'SUCCEEDED', 'cd97c2d7-5575-44b8-af96-e0ce6d37a401', '{"driverId":"b1c1c3d5-5178-4a7a-a01e-eda41c94c43f","transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","assignmentType":"REGULAR"}', '039cf596-a079-4f3d-8b0d-c72518aea973', '2026-03-02 12:00:00+00'),
	(12, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'setRequiredDocumentCategories', 'Documents', 'SUCCEEDED', NULL, '{}', '6082af33-9bb5-4e6f-b3d1-c38af065f8a9', '2026-03-02 12:00:00+00'),
	(13, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createPublicLinkGrant', 'PublicLinks', 'SUCCEEDED', '5bd3d460-7541-455e-a0e8-7d42c101c3a0', '{"resourceId":"e184265a-0710-4d10-bb8f-52316bd18af1"}', '798914cf-851f-4329-81fc-0b0caf829193', '2026-03-02 12:00:00+00'),
	(14, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createNotificationRule', 'Notifications', 'SUCCEEDED', '51b46e62-21ef-40ec-9df7-728684ec6144', '{"enabled":true}', '440699d8-9c48-498d-8a8c-ce4e877ab870', '2026-03-02 12:00:00+00'),
	(15, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'testNotificationRule', 'Notifications', 'SUCCEEDED', '51b46e62-21ef-40ec-9df7-728684ec6144', '{"id":"51b46e62-21ef-40ec-9df7-728684ec6144"}', '09080337-79c4-4cfa-8cb2-07b561c825c8', '2026-03-02 12:00:00+00'),
	(16, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'recordAlertEvent', 'Alerts', 'SUCCEEDED', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', '{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8"}', '807502ca-515a-47e6-800e-e47ff596d178', '2026-03-02 12:00:00+00'),
	(17, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":false}', '27f0db9d-46ee-4dcc-9b81-192378a96497', '2026-03-02 12:00:00+00'),
	(18, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createTrip', 'Trips', 'SUCCEEDED', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', '{"transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","driverId":"b1c1c3d5-5178-4a7a-a01e-eda41c94c43f","autoLifecycle":true}', '32a1af26-ada0-4842-b7bb-7ca8b72e8461', '2026-03-02 12:00:00+00'),
	(19, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'addTripStop', 'Trips', 'SUCCEEDED', '96847f1c-c0cf-4805-8be5-a996890debe5', '{"geofenceId":"96847f1c-c0cf-4805-8be5-a996890debe5","activity":"OTHER","requiresPod":false,"tripId":"07248899-085f-423b-98a6-514ecd1c92c5"}', '657783de-4795-462f-af24-eb266d722343', '2026-03-02 12:00:00+00'),
	(20, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createDelivery', 'Trips', 'SUCCEEDED', '07248899-085f-423b-98a6-514ecd1c92c5', '{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","stopId":"912d6058-5d67-4a2f-8318-58acebe99ad8"}', 'f237ddaf-e0aa-4e9b-a80f-cae45ab01666', '2026-03-02 12:00:00+00'),
	(21, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'startTrip', 'Trips', 'SUCCEEDED', '07248899-085f-423b-98a6-514ecd1c92c5', '{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","byDriver":false}', '625e8c8c-74ec-4203-8a9b-fc1cf923f03e', '2026-03-02 12:00:00+00'),
	(22, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'shareTrip', 'Trips', 'SUCCEEDED', '3f45306a-81eb-4ead-86d6-cc5bfb1eab69', '{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5"}', '7f39a9c5-c535-4f2b-baaa-92061694d8ba', '2026-03-02 12:00:00+00'),
	(23, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'connectOperator', 'Operators', 'SUCCEEDED', 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', '{}', '83291c9d-2043-4172-9ceb-5d2b94b195b6', '2026-03-02 12:00:00+00'),
	(24, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '09734bb6-dcb7-4027-95ef-766d0d2a5ad5', '2026-03-02 12:00:00+00'),
	(25, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createUserGroup', 'Groups', 'SUCCEEDED', 'dc9b8f45-5ee4-4bcb-b20e-3d5639da833a', '{"groupId":2,"userId":"dc9b8f45-5ee4-4bcb-b20e-3d5639da833a"}', 'c82ddacb-1227-4a57-8155-628ee5ec0d38', '2026-03-02 12:00:00+00'),
	(26, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'wipeDevices', 'Devices', 'SUCCEEDED', 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', '{"id":"f5b00907-5224-46e7-ac10-3232a3aaf0d4"}', '3bfc2847-b5bc-4cdc-a28e-b72c58d39f12', '2026-03-02 12:00:00+00'),
	(27, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'updateUserSettings', 'Profile', 'SUCCEEDED', NULL, '{}', 'd321e7ae-79c6-4e82-b16f-86213aa5bb5e', '2026-03-02 12:00:00+00'),
	(28, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'updateTransporterType', 'TransporterType', 'SUCCEEDED', NULL, '{"accBased":true}', '8a6a79b3-b8f2-473c-9ba7-74fb327b6a32', '2026-03-02 12:00:00+00'),
	(29, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Console', '19c5f307-f353-463b-ae14-647deb56da5a', 'createServiceClient', 'ServiceClients', 'SUCCEEDED', 'erp', '{"clientId":"erp","accountId":"7c1a57fd-d244-45f4-9857-a416649e6909","grants":["Trips/Read"],"public":false}', 'eb84800d-a250-4b54-a3dc-1a278d43e7c0', '2026-03-02 12:00:00+00'),
	(30, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'aa321e6d-a485-4383-a921-d8891ca16277', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', 'e867e82f-f9bf-411f-abfb-f27f90b36642', '2026-03-02 12:00:20+00'),
	(31, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'User', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":true}', '6f1a211c-f6b2-401a-b18d-840ed79d5a57', '2026-03-02 13:53:20+00'),
	(32, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'User', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'createGeofence', 'Geofences', 'SUCCEEDED', NULL, '{"active":true,"alertOnEntry":false,"alertOnExit":false}', '3ef5c9a8-3cdc-4171-99cc-a4e789fdb679', '2026-03-02 13:53:20+00'),
	(33, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'User', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'createNotificationRule', 'Notifications', 'SUCCEEDED', 'e1a3a805-4eb0-49c9-868e-8ba473807067', '{"enabled":true}', 'e3fd54a2-0fe4-4e1d-b249-96f6304a3d0f', '2026-03-02 13:53:20+00'),
	(34, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Console', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'connectOperator', 'Operators', 'SUCCEEDED', '2d36a34b-9329-446f-a337-a720f23c45ec', '{}', '4c9842d8-f57e-49f2-8370-26ecd59e79ea', '2026-03-02 13:53:20+00'),
	(35, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '2d36a34b-9329-446f-a337-a720f23c45ec', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '59a5f9a7-1fb4-4147-bc54-bbb084f5b0f8', '2026-03-02 13:53:20+00'),
	(36, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'User', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'createTrip', 'Trips', 'SUCCEEDED', 'f2367d76-c5e7-4093-9afd-cb7004aa0348', '{"transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","autoLifecycle":true}', 'e05013ad-218e-4327-940d-d1e76cc127c3', '2026-03-02 13:53:20+00');
INSERT INTO public.manager_deliveries VALUES
	(1, '751f7fe2-ac37-42a1-b774-ccd5d239f376', '7c1a57fd-d244-45f4-9857-a416649e6909', 'd19147bc-449c-45f8-b419-24bdf3a52427', 'SENT', '0', '1', false, 1, 1, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00');
INSERT INTO public.manager_device_numbers VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', 'not a number', -1);
INSERT INTO public.manager_devices VALUES
	('cf754625-d5b8-4c20-ad32-e70498fcf065', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '7bdc4475-87ee-4b6d-98b1-895a8c877720', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	('be185837-c109-4669-8ae7-225ea649a391', '7c1a57fd-d244-45f4-9857-a416649e6909', 'e184265a-0710-4d10-bb8f-52316bd18af1', '1', 'Leeds Van 01', '350000000000001', 4, 'Leeds Van 01', 'online', '2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956', false, false, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	('9c9eba25-5e42-437a-8a0c-82a745b794ad', '7c1a57fd-d244-45f4-9857-a416649e6909', 'aa321e6d-a485-4383-a921-d8891ca16277', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	('4c0acca8-4c24-4c1d-9527-d41f90b6d00e', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '2d36a34b-9329-446f-a337-a720f23c45ec', '1', 'van', '350000000000001', 4, 'van', 'online', '38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e', false, false, '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL);
INSERT INTO public.manager_document_parts VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'c31a00ec-70ba-4ae7-9e26-536098c025d2', 0, '\x7b2274797065223a202246656174757265222c202270726f70657274696573223a207b226e616d65223a202259617264222c2022726164697573223a2035307d2c202267656f6d65747279223a207b2274797065223a2022506f696e74222c2022636f6f7264696e61746573223a205b312c20315d7d7d');
INSERT INTO public.manager_documents VALUES
	('c31a00ec-70ba-4ae7-9e26-536098c025d2', '7c1a57fd-d244-45f4-9857-a416649e6909', 'TRANSPORTER', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', NULL, 'text', 'text', 'text', 119, '67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b', NULL, '2026-03-02 12:00:00+00');
INSERT INTO public.manager_driver_assignments VALUES
	('cd97c2d7-5575-44b8-af96-e0ce6d37a401', '7c1a57fd-d244-45f4-9857-a416649e6909', 'b1c1c3d5-5178-4a7a-a01e-eda41c94c43f', 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', 'REGULAR', '2026-03-03 12:00:00+00', NULL);
INSERT INTO public.manager_drivers VALUES
	('b1c1c3d5-5178-4a7a-a01e-eda41c94c43f', '7c1a57fd-d244-45f4-9857-a416649e6909', 'text', NULL, NULL, NULL, NULL, 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', true);
INSERT INTO public.manager_features VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'gps.integration', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'gps.positionHistory', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'geofencing', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'trip-management', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'documents', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'workforce', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'public-links', true, NULL, NULL, NULL),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'notifications', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'gps.integration', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'gps.positionHistory', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'geofencing', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'trip-management', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'documents', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'workforce', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'public-links', true, NULL, NULL, NULL),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'notifications', true, NULL, NULL, NULL);
INSERT INTO public.manager_group_transporters VALUES
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 1, '84f167e5-975c-4e18-86eb-a8ebc8b4d305'),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 2, 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8'),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 2, '88118e97-9550-41b0-a09c-fc8e329b24b4'),
	('7c1a57fd-d244-45f4-9857-a416649e6909', 2, '6eb1290d-fde7-40ea-b029-3e25889a187c'),
	('add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 1, 'f2367d76-c5e7-4093-9afd-cb7004aa0348');
INSERT INTO public.manager_group_users VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'dc9b8f45-5ee4-4bcb-b20e-3d5639da833a', 2);
INSERT INTO public.manager_groups VALUES
	(1, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'General', NULL, true),
	(2, '7c1a57fd-d244-45f4-9857-a416649e6909', 'General', NULL, true);
INSERT INTO public.manager_job_runs VALUES
	('prune_change_log', '2026-03-02T12:00:00+00:00', NULL, 'SUCCEEDED', 1, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_notification_rules VALUES
	('51b46e62-21ef-40ec-9df7-728684ec6144', '7c1a57fd-d244-45f4-9857-a416649e6909', '19c5f307-f353-463b-ae14-647deb56da5a', 'text', 'Overspeed', true, '["IN_APP"]', '["19c5f307-f353-463b-ae14-647deb56da5a"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL),
	('e1a3a805-4eb0-49c9-868e-8ba473807067', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'Depot', 'GeofenceExited', true, '["IN_APP"]', '["8198c342-4e75-457d-bf6b-ebc8d09d9da2"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL);
INSERT INTO public.manager_notifications VALUES
	(1, '32718b8f-5e68-414e-b55e-8dc1233e5042', '7c1a57fd-d244-45f4-9857-a416649e6909', '51b46e62-21ef-40ec-9df7-728684ec6144', '10097b4d-1421-4767-ac2e-bba72ac4bff3', NULL, '7c1a57fd-d244-45f4-9857-a416649e6909', 'Test', 'INFO', 'ACCOUNT', 'A test from fleetmux', 'This is a test of a notification rule. There is nothing to do.', '{}', 'IN_APP', 'admin', 'SENT', '19c5f307-f353-463b-ae14-647deb56da5a', 0, NULL, '2026-03-02 12:00:00+00', NULL, '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_operators VALUES
	(1, '7bdc4475-87ee-4b6d-98b1-895a8c877720', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-02-21 12:00:00+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(2, 'e184265a-0710-4d10-bb8f-52316bd18af1', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 5, 'http://127.0.0.1:43957/traccar', true, '\x67414141414142724f38377a42524d742d5279466757613168324e4a53526c4b50786d5676506f732d494372397734413353366e454a4443666a50416a616879574c326e575f32315158634731672d46786d5238776c34786e4a6f48537266674c4167753053397472597568395771457130456f54534a6362666b6a56527a5138347377504865565538726d644c645f503574586f7646425f774e4555787367575071394c6836615f784765754762315f4d7a77794552353644594359674a39774b654e6a42536f6331576a5f496976646151742d394e4c6d5158736445557a52756c57755351565368483446426158324879633343303d', 1, '2026-03-02 12:00:00+00', '19c5f307-f353-463b-ae14-647deb56da5a', NULL, 'd202216e889e0d18e1e4694d4eb2aaaa64e8fff92dfe9b63f6896f93f4d738b1', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(3, 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Former', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 6, 'http://127.0.0.1:9', true, '\x67414141414142724f3837326b73367769314e3064704c795867536b313663373631555a6e715579344c7a676537446b54644b774a5263767375376d5875567457774e5964496732552d316c307251386b5453755f4533585847546e645262644834414e64305956464f564e534d4c44463850687a7a32373641614b4b3231314f5a6a4f515a584b6e6d6550355861596d6b2d7a4868514a492d415042656a6979314a5a6a79624f51627a614c69654d41695578413058657145444d585334754553594a535671425077446554516f714464524f55343865377a78695f59757149673d3d', 1, '2026-03-02 12:00:00+00', '19c5f307-f353-463b-ae14-647deb56da5a', NULL, '01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(4, 'aa321e6d-a485-4383-a921-d8891ca16277', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-03-02 12:00:20+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(5, '2d36a34b-9329-446f-a337-a720f23c45ec', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 13:53:20+00', NULL, 4, 'http://127.0.0.1:9', true, '\x67414141414142724f383735793643756459316b4578396e6f556f666847524e774a3441614b3978765a5834686f6538416e31336f4b77615074315f51726343664c63366678566b6755775947633356374c4a7173575450442d5169374e374e637333523049307076474c46324a386f507a577271336530674b5f66494a3849325f5279472d333373715835786e7066794339466c36645f357a516f76332d63777a7154534a513157365177713565754e766f6f79716c59436b7058664f46427465624e593842567865483056424a43325f534a3176545f4c4a6b447753445a567a6a4b4a3956397a71384349686d7041474f464b48673d', 1, '2026-03-02 13:53:20+00', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', NULL, '737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2', NULL, NULL, NULL, 0);
INSERT INTO public.manager_preferences VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', '19c5f307-f353-463b-ae14-647deb56da5a', 'Europe/Oslo', NULL);
INSERT INTO public.manager_public_links VALUES
	('5bd3d460-7541-455e-a0e8-7d42c101c3a0', '7c1a57fd-d244-45f4-9857-a416649e6909', 'dcccc73eb0ab59acc396acb6d30ba76f1585c73cf10371af486e4cd565bc541e', 'OPERATOR', 'e184265a-0710-4d10-bb8f-52316bd18af1', '[]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0),
	('3f45306a-81eb-4ead-86d6-cc5bfb1eab69', '7c1a57fd-d244-45f4-9857-a416649e6909', '2434e4241795d53555e414948377304eba210c9a19c1540a8cfa1ce7ebdb211e', 'Trip', '07248899-085f-423b-98a6-514ecd1c92c5', '["status"]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0);
INSERT INTO public.manager_rule_matches VALUES
	(1, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'e1a3a805-4eb0-49c9-868e-8ba473807067', '6ee4c553-4e60-440e-b6d9-8368f0540a4b');
INSERT INTO public.manager_transporter_types VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 23, true, 50, 40, 90, 120);
INSERT INTO public.manager_transporters VALUES
	(1, '84f167e5-975c-4e18-86eb-a8ebc8b4d305', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'Trailer', 'ASSET', NULL),
	(2, 'cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Leeds Van 01', 'ASSET', NULL),
	(3, '88118e97-9550-41b0-a09c-fc8e329b24b4', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Van not a number', 'ASSET', NULL),
	(4, '6eb1290d-fde7-40ea-b029-3e25889a187c', '7c1a57fd-d244-45f4-9857-a416649e6909', 'Trailer', 'ASSET', NULL),
	(5, 'f2367d76-c5e7-4093-9afd-cb7004aa0348', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'van', 'ASSET', NULL);
INSERT INTO public.manager_webhooks VALUES
	('d19147bc-449c-45f8-b419-24bdf3a52427', '7c1a57fd-d244-45f4-9857-a416649e6909', 'http://127.0.0.1:42161', NULL, '[]', false, 500, true, '\x67414141414142724f38377a6c31676a6a6d364743556f7465584f59627a6b747151673236576d53634d796b48666a424c72706c67306e7874385166794751544c7245313676414c564d41475a574d485971584743417169494c445a4e44796734392d73454a306578766c737a484363315452494e4a506f4a717861442d4b597956616146537763652d642d7948445f6663435f745a497244626c704f636c6c74773d3d', '1', 0, NULL, '2026-03-02 12:00:25+00', 1),
	('6e9322f2-aa0c-4872-9137-4e48fef9b06f', '7c1a57fd-d244-45f4-9857-a416649e6909', 'https://receiver.example.test', NULL, '[]', false, 500, true, '\x67414141414142724f3837307469773267654e746a4951674a653433547a45494449727a4c5f7233516c337347444c38457949677230596b4c4e4b5257367232686654593164712d51772d54546a4a59446b5a6e4e5a702d7052526b6131666c757a4b76795538646631364539614661594f3048795935614c523578536c394550624541764d375a747263687147516638745651397149302d5f6d444b39454b65513d3d', '1', 0, NULL, '2026-03-02 12:00:00+00', 0);
INSERT INTO public.manager_wiped_devices VALUES
	('7c1a57fd-d244-45f4-9857-a416649e6909', 'f5b00907-5224-46e7-ac10-3232a3aaf0d4', 'not a number', false, '2026-03-02 12:00:00+00', '88118e97-9550-41b0-a09c-fc8e329b24b4', NULL);
INSERT INTO public.manager_workers VALUES
	('00000000-0000-0000-0000-000000000001', '2026-03-02 12:00:35+00');
INSERT INTO public.security_clients VALUES
	('erp', '7c1a57fd-d244-45f4-9857-a416649e6909', 'ERP', '1169b0604db03acead97b60797697fb1bd95d92fe3ee8502427e7ea2d6b18746', '["Trips/Read"]', '[]');
INSERT INTO public.security_tokens VALUES
	('598f86f1-5db4-4f76-8e89-f3db149980f1', '5a58a8f1bb7915757748bf3bf7187ee8747c591401648e2c1e0ff0a272b657b8', NULL, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', NULL, 'SESSION', NULL, NULL, NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-16 12:00:00+00'),
	('90bd95d7-2cce-4681-a53d-7eb380c1b38c', '308f6ad613662a28028b6668df38469ea1ff854b54a1012be196bc15fb6e5d9f', NULL, '7c1a57fd-d244-45f4-9857-a416649e6909', '19c5f307-f353-463b-ae14-647deb56da5a', NULL, 'API_KEY', 'key', NULL, NULL, NULL, '2026-03-02 12:00:00+00', NULL),
	('a186d2eb-1518-4fdf-a12c-ba5ce066756e', '1824118bd3d4ec787f3f36c7226a4d7a2b7814fef939137cf21a1190e6a642de', NULL, '7c1a57fd-d244-45f4-9857-a416649e6909', '19c5f307-f353-463b-ae14-647deb56da5a', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL),
	('231c2d60-a9b5-4d14-9b98-3e05534b8d83', '0fcaca808de80febec261a059237b2a74be38b1e5f94719816894107dd58b751', NULL, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', '8198c342-4e75-457d-bf6b-ebc8d09d9da2', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL);
INSERT INTO public.security_users VALUES
	('19c5f307-f353-463b-ae14-647deb56da5a', '7c1a57fd-d244-45f4-9857-a416649e6909', 'admin', NULL, NULL, NULL, 'OWNER', true, true, NULL, 0, NULL),
	('8198c342-4e75-457d-bf6b-ebc8d09d9da2', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'dispatch', 'dispatch@example.test', NULL, NULL, 'ADMINISTRATOR', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$stBBPuFijYY9abC3yvHCJQ$/TwMSNI3yCtZg14MChDpy0BtGaSK6CJIoc5lA+cAL24', 0, NULL),
	('dc9b8f45-5ee4-4bcb-b20e-3d5639da833a', '7c1a57fd-d244-45f4-9857-a416649e6909', 'userd68133f2', 'userd68133f2@example.test', NULL, NULL, 'USER', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$APg7DKpc5mWrduRMrn8/qA$dzdo5h41beVIT2ykW6yy0UyoA7p9Pu0cf9DovKbUCAo', 0, NULL);
INSERT INTO public.telemetry_change_heads VALUES
	(1, 6, 1320, 0),
	(2, 10, 8582, 0);
INSERT INTO public.telemetry_changes VALUES
	(1, 1, 0, 315, '2026-03-02 12:00:00+00', 'LIVE', 1772452795000000, '\x8faf7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c09533a24c0a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55aca973706565645f6b6d6891cb0000000000000000a6636f7572736591cb4063200000000000aa616c7469747564655f6d91cb4047000000000000ab72656365697665645f617491cf00064c09533a24c0a869676e6974696f6e91c2aa736174656c6c697465739107a76d696c6561676591cb41af83e186000000ab6f646f6d657465725f6b6d91cb411022c14ac08312ac656e67696e655f686f75727391cb40c09af59e26af38a5657874726191d9427b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a3235363433373237332e33303939393939372c226d6f74696f6e223a66616c73657d'),
	(1, 2, 1, 388, '2026-03-02 12:00:00+00', 'LIVE', 1772452801000000, '\x85af7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c095395b240a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55ac'),
	(1, 3, 2, 467, '2026-03-02 12:00:20+00', 'LIVE', 1772452810000000, '\x85af7472616e73706f727465725f6b65799104a96465766963655f696491a7547261696c6572a2617491cf00064c09541f0680a36c617491cb4048000000000000a36c6f6e91cb4026000000000000'),
	(1, 4, 3, 759, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799102a2617491cf00064c09533a24c0a4646174619189af67656f66656e63654576656e744964d92435633836643464362d653966392d343134382d613430322d653465353230333761343136aa67656f66656e63654964d92439363834376631632d633063662d343830352d386265352d613939363839306465626535ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431313a35393a35355aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb404ade2f944241c4a96c6f6e676974756465cbbff9b5a426bb55acab636c6f7365526561736f6ec0'),
	(1, 5, 4, 1051, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799104a2617491cf00064c09541f0680a4646174619189af67656f66656e63654576656e744964d92437643761623066632d333166342d343733642d393263632d626530363163613564323163aa67656f66656e63654964d92439363834376631632d633063662d343830352d386265352d613939363839306465626535ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431323a30303a31305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(1, 6, 5, 1320, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799102a2617491cf00064c094ff2e900a4646174619189a6747269704964d92430373234383839392d303835662d343233622d393861362d353134656364316339326335a4636f6465d9203430306465363363333932653434663839353662656664663364363131666263b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431313a35393a30305aa6736f75726365a6504f5254414ca673746f704964c0a873746f704e616d65c0'),
	(2, 2, 1, 292, '2026-03-02 13:53:20+00', 'LIVE', 1772459600000000, '\x8aaf7472616e73706f727465725f6b65799105a96465766963655f696491a131a2617491cf00064c0ae8d63400a36c617491cb4048000000000000a36c6f6e91cb4026000000000000a973706565645f6b6d6891cb0000000000000000a6636f7572736591cb0000000000000000aa616c7469747564655f6d91cb0000000000000000ab72656365697665645f617491cf00064c0ae8d63400a5657874726191d9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 3, 2, 479, '2026-03-02 13:53:20+00', 'LIVE', 1772429600000000, '\x85af7472616e73706f727465725f6b65799401010101a96465766963655f696494a7547261696c6572a7547261696c6572a7547261696c6572a7547261696c6572a2617494cf00064c03ecb28800cf00064c04048a0c00cf00064c0aad3b6a00cf00064c0ae2e05300a36c617494cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000a36c6f6e94cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000'),
	(2, 4, 3, 4343, '2026-03-02 14:18:20+00', 'LIVE', 1772459650000000, '\x8aaf7472616e73706f727465725f6b6579dc001e050505050505050505050505050505050505050505050505050505050505a96465766963655f6964dc001ea131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a26174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a36c6174dc001ecb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb40480093583ae087cb40480126b075c10ecb404801ba08b0a195cb4048024d60eb821ccb404802e0b92662a3cb404803741161432acb40480407699c23b1cb4048049ac1d70438cb4048052e1a11e4bfcb404805c1724cc546cb40480654ca87a5cdcb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653a36c6f6edc001ecb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d68dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f75727365dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6ddc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f6174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a56578747261dc001ed9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3439392e39393939393939393932343334372c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 5, 4, 4636, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799101a2617491cf00064c03ecb28800a4646174619189af67656f66656e63654576656e744964d92438626636623861372d663732642d343561392d393461362d613166353665623662303761aa67656f66656e63654964d92438616133363633372d666561612d343735622d626664322d353839663739336634373233ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325430353a33333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(2, 6, 5, 5215, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706592b067656f66656e63652e656e7465726564af67656f66656e63652e657869746564af7472616e73706f727465725f6b6579920505a2617492cf00064c0ae8d63400cf00064c0b0f946a80a4646174619289af67656f66656e63654576656e744964d92465613633333030372d376539312d343633392d383237312d373366343430346566306430aa67656f66656e63654964d92438616133363633372d666561612d343735622d626664322d353839663739336634373233ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec089af67656f66656e63654576656e744964d92465613633333030372d376539312d343633392d383237312d373366343430346566306430aa67656f66656e63654964d92438616133363633372d666561612d343735622d626664322d353839663739336634373233ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574b4323032362d30332d30325431343a30343a31305aac6477656c6c5365636f6e6473cd028aa86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ea6455849544544'),
	(2, 7, 6, 5457, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799105a2617491cf00064c0ae8d63400a4646174619189a6747269704964d92466613433336633342d373234342d346635312d623839392d383132343432626337323364a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431333a35333a32305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c0'),
	(2, 8, 7, 6855, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706594ac747269702e73746172746564b3706c616e6e6564547269702e6368616e676564aa747269702e656e646564b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799405050505a2617494cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b305cc000cf00064c0b305cc000a464617461948fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92466613433336633342d373234342d346635312d623839392d383132343432626337323364a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74b2547269704f726967696e4465706172746564aa6f636375727265644174b4323032362d30332d30325431343a30343a31305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c08fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92466613433336633342d373234342d346635312d623839392d383132343432626337323364a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74af5472697053746f7041727269766564aa6f636375727265644174b4323032362d30332d30325431343a31333a32305aa6736f75726365a9444554454354494f4ea673746f704964d92465353936303037612d366635342d343038362d623330612d393365616537323339383165a873746f704e616d65a46b6d2036'),
	(2, 9, 8, 8467, '2026-03-02 14:28:20+00', 'LIVE', 1772461150000000, '\x8aaf7472616e73706f727465725f6b65799c050505050505050505050505a96465766963655f69649ca131a131a131a131a131a131a131a131a131a131a131a131a261749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a36c61749ccb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb4048077b7afd66dacb4048080ed3384761cb404808a22b7327e8cb4048093583ae086fcb404809c8dbe8e8f6cb40480a5c3423c97da36c6f6e9ccb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d689ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f757273659ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6d9ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f61749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a565787472619cd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 10, 9, 8582, '2026-03-02 14:28:20+00', 'LIVE', 1772459000000000, '\x85af7472616e73706f727465725f6b6579920101a96465766963655f696492a7547261696c6572a7547261696c6572a2617492cf00064c0ac512ee00cf00064c0acb08cf00a36c617492cb404803741161432acb404803741161432aa36c6f6e92cb4026000000000000cb4026000000000000');
INSERT INTO public.telemetry_cursors VALUES
	(1, 2, 'device:1', '2026-03-02T11:59:55+00:00'),
	(1, 2, 'started', '2026-03-02T12:00:00+00:00'),
	(1, 2, 'step', '4f61a848b0d37a75'),
	(2, 5, 'device:1', '2026-03-02T14:28:20+00:00'),
	(2, 5, 'rescan:240', '["2026-03-02T14:24:20Z",null,""]'),
	(2, 5, 'rescan:30', '["2026-03-02T14:27:50Z",null,""]'),
	(2, 5, 'started', '2026-03-02T13:53:20+00:00'),
	(2, 5, 'step', '60c1dececec277e9');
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
	('7bdc4475-87ee-4b6d-98b1-895a8c877720', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 120, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', '2026-02-21 12:00:00+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 7, 0),
	('e184265a-0710-4d10-bb8f-52316bd18af1', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 217, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL, NULL, NULL, 1, 0),
	('aa321e6d-a485-4383-a921-d8891ca16277', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 404, 'InvalidPosition', '1 records were set aside', NULL, NULL, NULL, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL, NULL, NULL, 1, 0),
	('2d36a34b-9329-446f-a337-a720f23c45ec', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 108, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', '2026-03-02 13:53:20+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 43, 0);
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
	(1, '7bdc4475-87ee-4b6d-98b1-895a8c877720', 'POSITION_SYNC', 2, 1, '2026-02-21 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 157, NULL, NULL, NULL, NULL, NULL, '2026-02-21 12:00:00+00', 'AUTOMATIC', '6c53aa6f-de77-4c36-b73e-a12bec923f4f', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(2, 'e184265a-0710-4d10-bb8f-52316bd18af1', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 217, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', 'AUTOMATIC', '0bd8cc4c-0314-41ff-b482-987c85fbc16f', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(3, 'aa321e6d-a485-4383-a921-d8891ca16277', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 404, 'InvalidPosition', '1 records were set aside', NULL, NULL, NULL, '2026-03-02 12:00:20+00', 'AUTOMATIC', 'fbf8403c-2ff6-4d58-b9d7-fad54cb606f4', false, 1, 1, 0, 0, 0, 2, 1, 1, 1),
	(4, '2d36a34b-9329-446f-a337-a720f23c45ec', 'POSITION_SYNC', 2, 5, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 329, NULL, NULL, '2026-03-02 13:53:20+00', NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '50d113c2-0cd5-4921-89ed-bac94de3fefc', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(5, '7bdc4475-87ee-4b6d-98b1-895a8c877720', 'POSITION_SYNC', 2, 1, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 26, NULL, NULL, NULL, NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '20b8682a-7f49-40eb-834a-e8ef741e2dd9', false, 0, 0, 0, 0, 0, 4, 4, 0, 1),
	(6, '2d36a34b-9329-446f-a337-a720f23c45ec', 'POSITION_SYNC', 2, 5, '2026-03-02 14:18:20+00', 'SUCCEEDED', 'HEALTHY', 103, NULL, NULL, '2026-03-02 14:18:20+00', NULL, NULL, '2026-03-02 14:18:20+00', 'AUTOMATIC', '7baf8fe7-dabc-4848-ba61-f9cb648e5997', false, 0, 0, 0, 0, 0, 30, 30, 0, 1),
	(7, '2d36a34b-9329-446f-a337-a720f23c45ec', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 108, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', '08430af7-8144-4bc4-8b5c-bf486f03cfa3', false, 0, 0, 0, 0, 0, 12, 12, 0, 1),
	(8, '7bdc4475-87ee-4b6d-98b1-895a8c877720', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 120, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', '0126fb41-cfce-4c3e-94ee-91dd90386709', false, 0, 0, 0, 0, 0, 2, 2, 0, 1);
INSERT INTO public.trips_checkpoints VALUES
	(2, 1, 0, 1771632000000000, '\x9700cf00064b4a3808600000c0c0c0c0'),
	(1, 4, 0, 1772452810000000, '\x9700cf00064c09541f068000c0c0c0c0'),
	(1, 2, 0, 1772452795000000, '\x9700cf00064c09533a24c000c0c0c0c0'),
	(2, 1, 1771632000000000, 1772429600000000, '\x97cf00064b4a38086000cf00064c03ecb28800009698cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c092cb4048000000000000cb40260000000000009198cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c0c0cb000000000000000090c0c0c0'),
	(2, 5, 0, 1772459600000000, '\x9700cf00064c0ae8d6340000c0c0c0c0');
INSERT INTO public.trips_heads VALUES
	(1, '7c1a57fd-d244-45f4-9857-a416649e6909', 6, 14, 2, 1772461160000000, 0),
	(2, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 10, 8, 6, 1772461160000000, 0);
INSERT INTO public.trips_outbox VALUES
	(2, 5, 'events', '\x7b22736f75726365223a227472697073222c226e756d626572223a352c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a22747269702e73746172746564222c227472616e73706f727465724b6579223a352c226174223a313737323436313430303030303030302c2264617461223a7b2274797065223a322c2266726f6d223a22323032362d30332d30325431343a32333a32305a222c22746f223a22323032362d30332d30325431343a32383a32305a222c227374617274506f696e74223a7b226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22656e64506f696e74223a7b226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22746f74616c44697374616e6365223a332e302c2264697374616e6365536f75726365223a22475053222c22617665726167655370656564223a33362e302c22746f705370656564223a302e302c22657374696d61746564223a66616c73652c226f70656e223a747275652c226b6d427951756172746572486f7572223a5b5d2c22747269704964223a2262616336313737392d393664642d356234612d616634322d376536663136323239653965222c226475726174696f6e223a2250543048354d3053222c226475726174696f6e5365636f6e6473223a3330302e307d7d2c7b2274797065223a22706c616e6e6564547269702e6368616e676564222c227472616e73706f727465724b6579223a352c226174223a313737323436313435303030303030302c2264617461223a7b22747269704964223a2266613433336633342d373234342d346635312d623839392d383132343432626337323364222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2265353936303037612d366635342d343038362d623330612d393365616537323339383165222c2273746f704e616d65223a226b6d2036227d7d5d7d'),
	(2, 6, 'alerts', '\x7b22736f757263654d6f64756c65223a225472697073222c22616c65727473223a5b7b226576656e7454797065223a225472697053746f704465706172746564222c227365766572697479223a22494e464f222c227472616e73706f727465724b6579223a352c226b6579223a225472697053746f7044657061727465643a66613433336633342d373234342d346635312d623839392d3831323434326263373233643a65353936303037612d366635342d343038362d623330612d393365616537323339383165222c2273756d6d617279223a226c656674206b6d2036206f6e207472697020542d31222c227061796c6f6164223a7b22747269704964223a2266613433336633342d373234342d346635312d623839392d383132343432626337323364222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2265353936303037612d366635342d343038362d623330612d393365616537323339383165222c2273746f704e616d65223a226b6d2036227d7d5d7d');
INSERT INTO public.trips_planned VALUES
	('07248899-085f-423b-98a6-514ecd1c92c5', '7c1a57fd-d244-45f4-9857-a416649e6909', '400de63c392e44f8956befdf3d611fbc', NULL, NULL, 2, 'b1c1c3d5-5178-4a7a-a01e-eda41c94c43f', 'IN_PROGRESS', true, '2026-03-02 12:00:00+00', NULL, '2026-03-02 11:59:00+00', NULL, 2, NULL, '2026-03-02 14:23:20+00', '\x7b2274726970223a7b22636f6465223a223430306465363363333932653434663839353662656664663364363131666263222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2263633431633664652d316361332d343139392d396563622d343865623566336362636138222c226472697665724964223a2262316331633364352d353137382d346137612d613031652d656461343163393463343366222c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2239363834376631632d633063662d343830352d386265352d613939363839306465626535222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431323a30303a30305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2230373234383839392d303835662d343233622d393861362d353134656364316339326335222c22637265617465644174223a22323032362d30332d30325431323a30303a30305a222c2273746f7073223a5b7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2239363834376631632d633063662d343830352d386265352d613939363839306465626535222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2239313264363035382d356436372d346132662d383331382d353861636562653939616438222c2273657175656e6365223a312c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a22554e415641494c41424c45222c2264656c61796564223a66616c73652c2264656c69766572696573223a5b7b2264656c69766572794964223a2231373631666465332d626436372d346234632d626161632d343930623337613031663764222c227265666572656e6365223a2274657874222c226465736372697074696f6e223a6e756c6c2c22737461747573223a2250454e44494e47222c226e6f746573223a6e756c6c7d5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a6e756c6c2c2261637475616c53746172744174223a22323032362d30332d30325431313a35393a30305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431313a35393a35355a222c226f726967696e44657061727465644174223a6e756c6c2c2261637475616c44697374616e63654d6574657273223a302e302c227374617274536f75726365223a22504f5254414c222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431323a30303a30315a222c226c61746974756465223a35332e3733353832372c226c6f6e676974756465223a2d312e3630363834362c227370656564223a6e756c6c7d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a322c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2265353165383937642d316636642d346266312d623136632d333631636263646365643132222c226c617374223a5b313737323435323830313030303030302c35332e3733353832372c2d312e3630363834365d2c226d6574726573223a302e302c227374617973223a7b2230373234383839392d303835662d343233622d393861362d353134656364316339326335223a5b313737323435323739353030303030302c35332e3733353832372c2d312e3630363834362c747275652c6e756c6c2c66616c73652c6e756c6c2c305d7d2c226d65747265735f696e223a7b7d2c226d65747265735f6f7574223a7b7d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431343a32333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2230373234383839392d303835662d343233622d393861362d353134656364316339326335223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d2c2239313264363035382d356436372d346132662d383331382d353861636562653939616438223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d7d2c226c696e65223a6e756c6c7d'),
	('fa433f34-7244-4f51-b899-812442bc723d', 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'T-1', NULL, NULL, 5, NULL, 'IN_PROGRESS', true, '2026-03-02 14:03:20+00', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL, 5, NULL, '2026-03-02 13:53:20+00', '\x7b2274726970223a7b22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2266323336376437362d633565372d343039332d396166642d636237303034616130333438222c226472697665724964223a6e756c6c2c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a226b6d2030222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e302c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431343a30333a32305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2266613433336633342d373234342d346635312d623839392d383132343432626337323364222c22637265617465644174223a22323032362d30332d30325431333a35333a32305a222c2273746f7073223a5b7b226e616d65223a226b6d2036222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2265353936303037612d366635342d343038362d623330612d393365616537323339383165222c2273657175656e6365223a312c22737461747573223a224445504152544544222c2261637475616c4172726976616c4174223a22323032362d30332d30325431343a31333a32305a222c2261637475616c4465706172747572654174223a22323032362d30332d30325431343a32343a31305a222c226172726976616c536f75726365223a22444554454354494f4e222c22646570617274757265536f75726365223a22444554454354494f4e222c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d2c7b226e616d65223a226b6d203132222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e3130373931383434333634363934352c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2231393733363839362d613631662d346633382d613363622d393830623635333231323161222c2273657175656e6365223a322c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c53746172744174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431333a35333a32305a222c226f726967696e44657061727465644174223a22323032362d30332d30325431343a30343a31305a222c2261637475616c44697374616e63654d6574657273223a393030302e302c227374617274536f75726365223a22444554454354494f4e222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431343a32383a32305a222c226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c227370656564223a302e307d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a352c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2265666234666332392d356633322d343131352d383730632d626636343266306630373530222c226c617374223a5b313737323436313730303030303030302c34382e30383039333838333237333532312c31312e305d2c226d6574726573223a383939392e3939393939393939393831332c227374617973223a7b7d2c226d65747265735f696e223a7b2265353936303037612d366635342d343038362d623330612d393365616537323339383165223a353939392e3939393939393939393631337d2c226d65747265735f6f7574223a7b2265353936303037612d366635342d343038362d623330612d393365616537323339383165223a363439392e3939393939393939393634367d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431333a35333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2266613433336633342d373234342d346635312d623839392d383132343432626337323364223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e305d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2265353936303037612d366635342d343038362d623330612d393365616537323339383165223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e30353339353932323138323334375d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2231393733363839362d613631662d346633382d613363622d393830623635333231323161223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e3130373931383434333634363934355d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d7d2c226c696e65223a6e756c6c7d');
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
	(1, '7c1a57fd-d244-45f4-9857-a416649e6909', '07248899-085f-423b-98a6-514ecd1c92c5', 'TripStarted', '2026-03-02 11:59:00+00', 'PORTAL', NULL, NULL, NULL),
	(2, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'fa433f34-7244-4f51-b899-812442bc723d', 'TripStarted', '2026-03-02 13:53:20+00', 'DETECTION', NULL, NULL, NULL),
	(3, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'fa433f34-7244-4f51-b899-812442bc723d', 'TripOriginDeparted', '2026-03-02 14:04:10+00', 'DETECTION', NULL, NULL, NULL),
	(4, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'fa433f34-7244-4f51-b899-812442bc723d', 'TripStopArrived', '2026-03-02 14:13:20+00', 'DETECTION', 'e596007a-6f54-4086-b30a-93eae723981e', NULL, NULL),
	(5, 'add3aa7e-c474-4cb6-862a-b0ec0aae0e18', 'fa433f34-7244-4f51-b899-812442bc723d', 'TripStopDeparted', '2026-03-02 14:24:10+00', 'DETECTION', 'e596007a-6f54-4086-b30a-93eae723981e', NULL, NULL);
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
CREATE INDEX ix_geofencing_zones_account_id_version ON public.geofencing_zones USING btree (account_id, version);
CREATE INDEX ix_manager_alerts_account_id_event_type_resolved_at ON public.manager_alerts USING btree (account_id, event_type, resolved_at);
CREATE INDEX ix_manager_alerts_account_id_first_seen_at ON public.manager_alerts USING btree (account_id, first_seen_at);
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
