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
	(1, 'a338e564-7da1-4e15-9a93-391626787a53', 6, 7, 2, 1772461160000000, 0),
	(2, 'e90e5b59-bdcd-4056-8d05-df279866409a', 10, 9, 4, 1772461160000000, 0);
INSERT INTO public.geofencing_outbox VALUES
	(2, 4, 'events', '\x7b22736f75726365223a2267656f66656e63696e67222c226e756d626572223a342c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a2267656f66656e63652e656e7465726564222c227472616e73706f727465724b6579223a352c226174223a313737323436313630303030303030302c2264617461223a7b2267656f66656e63654576656e744964223a2234313133623037302d623563632d343934352d616161622d656631653164306633366438222c2267656f66656e63654964223a2235643837643736302d386164642d346239382d623939392d623330303430636432373665222c2267656f66656e63654e616d65223a22546f776e222c226461746574696d65496e223a22323032362d30332d30325431343a32363a34305a222c226461746574696d654f7574223a6e756c6c2c226477656c6c5365636f6e6473223a6e756c6c2c226c61746974756465223a34382e30373139343536323930393739362c226c6f6e676974756465223a31312e302c22636c6f7365526561736f6e223a6e756c6c7d7d5d7d');
INSERT INTO public.geofencing_rebuilds VALUES
	(2, 1, 1772459000000000, 0, 1772461700000000, 0, 'LATE', false);
INSERT INTO public.geofencing_states VALUES
	(2, 0, '\x820194cf00064c0ae2e05300cf00064c03ecb28800049493cf00064c0ae2e05300cb4048000000000000cb4026000000000000810298cf00064c03ecb28800cb4048000000000000cb4026000000000000c3c0c2d92437623466393431362d653162392d346639642d616137382d33386333626664383136623501c2000594cf00064c0b6601a900cf00064c0ae8d634002b9493cf00064c0b6601a900cb40480a5c3423c97dcb4026000000000000810398cf00064c0b600bc800cb4048093583ae086fcb4026000000000000c3c0c2d92434313133623037302d623563632d343934352d616161622d65663165316430663336643801c200'),
	(1, 0, '\x820294cf00064c095395b240cf00064c09533a24c0029493cf00064c095395b240cb404ade2f944241c4cbbff9b5a426bb55ac810198cf00064c09533a24c0cb404ade2f944241c4cbbff9b5a426bb55acc3c0c2d92463616536646437622d306237622d343834632d623466632d31323563303865316464303501c2000494cf00064c09541f0680cf00064c09541f0680019493cf00064c09541f0680cb4048000000000000cb4026000000000000810198cf00064c09541f0680cb4048000000000000cb4026000000000000c3c0c2d92439393630383564652d376536322d343865312d386630352d34363763653164306465356301c200');
INSERT INTO public.geofencing_visits VALUES
	(1, 2, 4611686018427387904, 1, 'cae6dd7b-0b7b-484c-b4fc-125c08e1dd05', 1772452795000000, 4611686018427387904, 53.735827, -1.606846, NULL, NULL),
	(1, 4, 4611686018427387904, 1, '996085de-7e62-48e1-8f05-467ce1d0de5c', 1772452810000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 1, 4611686018427387904, 2, '7b4f9416-e1b9-4f9d-aa78-38c3bfd816b5', 1772429600000000, 4611686018427387904, 48, 11, NULL, NULL),
	(2, 5, 1772460300000000, 2, 'd2678fce-9617-4fd3-b9db-6e74d631db49', 1772459600000000, 1772460250000000, 48, 11, 'EXITED', 1),
	(2, 5, 4611686018427387904, 3, '4113b070-b5cc-4945-aaab-ef1e1d0f36d8', 1772461600000000, 4611686018427387904, 48.07194562909796, 11, NULL, NULL);
INSERT INTO public.geofencing_zones VALUES
	(1, 'c051ca7c-9b80-46e2-b69e-1d1a6dd11077', 'a338e564-7da1-4e15-9a93-391626787a53', 1, 'text', NULL, NULL, 1, true, false, false, false, NULL, 0, 30, NULL, '{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}', 0, 1, '78a4beab7d0b10994312d37fbf05589e'),
	(2, '50769b36-6560-4c1e-ad93-89b33eb792e8', 'e90e5b59-bdcd-4056-8d05-df279866409a', 4, 'Depot', NULL, NULL, 1, true, false, false, true, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.0]}', 100, 1, '1abc3e6fd93a672cf93002f5e620067a'),
	(3, '5d87d760-8add-4b98-b999-b30040cd276e', 'e90e5b59-bdcd-4056-8d05-df279866409a', 5, 'Town', NULL, NULL, 1, true, false, false, false, NULL, 60, 30, NULL, '{"type": "Point", "coordinates": [11.0, 48.08093883273521]}', 1200, 1, 'e6755d2a614a12b9442da44ea9faf352');
INSERT INTO public.manager_accounts VALUES
	(1, 'a338e564-7da1-4e15-9a93-391626787a53', 'My fleet', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, '["Permit"]'),
	(2, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Søndre Frakt', NULL, 'ACTIVE', NULL, 'UTC', 'METRIC', 60, 'null');
INSERT INTO public.manager_alerts VALUES
	(1, 'd2dde07f-e6d3-48a8-9f22-407e58e5ea16', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', '848d8c77-f629-4ee9-a8c4-d47b7787f5a4', 'GpsDeviceDetected:848d8c77-f629-4ee9-a8c4-d47b7787f5a4', 'GpsDeviceDetected:848d8c77-f629-4ee9-a8c4-d47b7787f5a4', NULL, '{"operatorId":"88b843b8-a2ef-4f53-a62e-17dc6e3ceee7","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	(2, '24694b76-1f02-48f4-aa1a-61394256f1db', 'a338e564-7da1-4e15-9a93-391626787a53', 'GpsDeviceDetected', 'Leeds Van 01 is a new device', 'INFO', 'Manager', 'DEVICE', 'bf1b650f-c3fd-489f-a694-99ea99b35616', 'GpsDeviceDetected:bf1b650f-c3fd-489f-a694-99ea99b35616', 'GpsDeviceDetected:bf1b650f-c3fd-489f-a694-99ea99b35616', NULL, '{"operatorId":"47e6ee4d-b0ed-4350-988c-72bc1ed54fab","externalId":"1","name":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(3, '80239bf6-c2ae-463d-98d3-3c4dc6042b5d', 'a338e564-7da1-4e15-9a93-391626787a53', 'text', 'Leeds Van 01 raised text', 'INFO', 'text', 'TRANSPORTER', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', 'of a vehicle', 'of a vehicle', NULL, '{}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(4, '6cd18fb9-0776-4f25-84a6-58235a95d3b2', 'a338e564-7da1-4e15-9a93-391626787a53', 'GpsDeviceDetected', 'Van not a number is a new device', 'INFO', 'Manager', 'DEVICE', '7aa0c32d-af30-4202-817a-bd0d037caa4e', 'GpsDeviceDetected:7aa0c32d-af30-4202-817a-bd0d037caa4e', 'GpsDeviceDetected:7aa0c32d-af30-4202-817a-bd0d037caa4e', NULL, '{"operatorId":"7cb7bd3f-80df-4dea-9189-cc527d7a2fb5","externalId":"not a number","name":"Van not a number"}', 'OPEN', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	(5, '06e0a110-431b-441e-bd8f-31f453542c05', 'a338e564-7da1-4e15-9a93-391626787a53', 'GpsDeviceDetected', 'Trailer is a new device', 'INFO', 'Manager', 'DEVICE', '98097659-f453-49af-8968-6538f4bf2d93', 'GpsDeviceDetected:98097659-f453-49af-8968-6538f4bf2d93', 'GpsDeviceDetected:98097659-f453-49af-8968-6538f4bf2d93', NULL, '{"operatorId":"5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e","externalId":"Trailer","name":"Trailer"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(6, '2f215658-4297-4e11-9aed-7e0bf1fb3859', 'a338e564-7da1-4e15-9a93-391626787a53', 'TripStarted', 'Leeds Van 01 started trip 59fa058b09a8432893c7a73cbc99ff8c', 'INFO', 'Trips', 'TRANSPORTER', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', 'TripStarted:d47682c3-772b-4705-a567-483bbe2aa187:', NULL, 'TripStarted:d47682c3-772b-4705-a567-483bbe2aa187:', '{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","code":"59fa058b09a8432893c7a73cbc99ff8c","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","transporterName":"Leeds Van 01"}', 'OPEN', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	(7, '4d5887ce-36b9-40f8-849f-ea45b6f9e655', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'GpsDeviceDetected', 'van is a new device', 'INFO', 'Manager', 'DEVICE', 'c7149e32-9207-4c22-a186-2f97ee6accdd', 'GpsDeviceDetected:c7149e32-9207-4c22-a186-2f97ee6accdd', 'GpsDeviceDetected:c7149e32-9207-4c22-a186-2f97ee6accdd', NULL, '{"operatorId":"bc611390-a1cc-4a32-b30f-2fdd92e72042","externalId":"1","name":"van"}', 'OPEN', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL),
	(8, '3756a006-e34f-44ed-af13-7e98544a7f0a', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'GeofenceExited', 'van left Depot', 'INFO', 'Geofencing', 'TRANSPORTER', 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89', 'GeofenceExited:d2678fce-9617-4fd3-b9db-6e74d631db49', NULL, 'GeofenceExited:d2678fce-9617-4fd3-b9db-6e74d631db49', '{"geofenceEventId":"d2678fce-9617-4fd3-b9db-6e74d631db49","geofenceId":"50769b36-6560-4c1e-ad93-89b33eb792e8","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(9, '7cd4dd54-a6f9-4407-b253-3510829895e3', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'TripStarted', 'van started trip T-1', 'INFO', 'Trips', 'TRANSPORTER', 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89', 'TripStarted:af879962-59c1-41c9-8836-d78783a7292a:', NULL, 'TripStarted:af879962-59c1-41c9-8836-d78783a7292a:', '{"tripId":"af879962-59c1-41c9-8836-d78783a7292a","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL),
	(10, 'cf2abed4-9398-461e-9fd3-eb5cf633efd5', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'TripStopArrived', 'van arrived at km 6 on trip T-1', 'INFO', 'Trips', 'TRANSPORTER', 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89', 'TripStopArrived:af879962-59c1-41c9-8836-d78783a7292a:f08934dd-d7f2-43c2-b619-09d33d253ed3', NULL, 'TripStopArrived:af879962-59c1-41c9-8836-d78783a7292a:f08934dd-d7f2-43c2-b619-09d33d253ed3', '{"tripId":"af879962-59c1-41c9-8836-d78783a7292a","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"f08934dd-d7f2-43c2-b619-09d33d253ed3","stopName":"km 6","transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}', 'OPEN', '2026-03-02 14:18:20+00', '2026-03-02 14:18:20+00', NULL);
INSERT INTO public.manager_assignments VALUES
	('782d4084-cd38-4bb7-b77f-e903807dee9e', 'e90e5b59-bdcd-4056-8d05-df279866409a', '848d8c77-f629-4ee9-a8c4-d47b7787f5a4', '61f1fc85-ff73-40b2-9e36-d1076515f7d2', 'ACTIVE', true, 0, NULL, NULL, '2026-02-21 12:00:00+00'),
	('6a067035-15f1-44cf-b8a9-70ce47cc556b', 'a338e564-7da1-4e15-9a93-391626787a53', 'bf1b650f-c3fd-489f-a694-99ea99b35616', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:00+00'),
	('d5568540-fe42-436d-8071-ee5ebb3a3653', 'a338e564-7da1-4e15-9a93-391626787a53', '98097659-f453-49af-8968-6538f4bf2d93', 'f6f5c13f-7cb0-49d0-9a8a-dc12cd6f97b4', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 12:00:20+00'),
	('64eca04e-4e6d-44bc-8a5a-1d98d800b6be', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'c7149e32-9207-4c22-a186-2f97ee6accdd', 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89', 'ACTIVE', true, 0, NULL, NULL, '2026-03-02 13:53:20+00');
INSERT INTO public.manager_audit_events VALUES
	(1, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createAccount', 'AccountsMaster', 'SUCCEEDED', 'e90e5b59-bdcd-4056-8d05-df279866409a', '{}', 'c15d78b4-7edb-4d8b-96a2-10a923669401', '2026-03-02 12:00:00+00'),
	(2, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'User', '21696c1e-363b-466c-b914-1a09f882eab4', 'signIn', 'Users', 'SUCCEEDED', '21696c1e-363b-466c-b914-1a09f882eab4', '{}', '2f4dba6a-ba2b-4fda-9774-ce5f1002c267', '2026-03-02 12:00:00+00'),
	(3, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '08fac55a-83b5-4e71-ad5b-185019d2a740', '2026-02-21 12:00:00+00'),
	(4, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createWebhook', 'Webhooks', 'SUCCEEDED', '1c35d9b6-25ab-404a-83f2-e4721827ea26', '{"withBackfill":false,"enabled":true}', '8c03de56-98e0-4c0b-8730-08f2a349e423', '2026-03-02 12:00:00+00'),
	(5, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'connectOperator', 'Operators', 'SUCCEEDED', '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', '{}', '2222d2dc-6eae-43a3-8cc6-722eef1b7840', '2026-03-02 12:00:00+00'),
	(6, 'a338e564-7da1-4e15-9a93-391626787a53', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '76058fab-1a83-488d-8f77-7215c80ad392', '2026-03-02 12:00:00+00'),
	(7, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createUser', 'Users', 'SUCCEEDED', '1068b001-d230-4d37-8aec-39c517c0a5d9', '{"role":"USER"}', 'b7c6fbf1-5eef-49b7-8c7b-18544126c989', '2026-03-02 12:00:00+00'),
	(8, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createWebhook', 'Webhooks', 'SUCCEEDED', 'a4f673f9-7043-4a46-adc9-348e8f6a8138', '{"withBackfill":false,"enabled":true}', '45ca0d5c-9816-4c1d-9c19-53da9cee7891', '2026-03-02 12:00:00+00'),
	(9, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createApiKey', 'Profile', 'SUCCEEDED', '31337c81-f3ba-4711-8f80-9c05ab15e600', '{}', 'df8f91eb-8d14-4eb0-963c-56d660078b56', '2026-03-02 12:00:00+00'),
	(10, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createDriver', 'Drivers', 'SUCCEEDED', 'ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9', '{"defaultTransporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","active":true}', 'b427ccc2-1af2-49a7-9e9f-f50846b61631', '2026-03-02 12:00:00+00'),
	(11, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'assignDriverToTransporter', 'Drivers', 'SUCCEEDED', 'ee577da1-0d5c-4212-94a5-2bc9b4fb7141', '{"driverId":"ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9","transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","assignmentType":"REGULAR"}', '1a5610fc-36aa-4b92-a9aa-f78669e6cab4', '2026-03-02 12:00:00+00'),
	(12, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'setRequiredDocumentCategories', 'Documents', 'SUCCEEDED', NULL, '{}', '8f26f776-4d95-49df-9659-cfb49996cf9e', '2026-03-02 12:00:00+00'),
	(13, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createPublicLinkGrant', 'PublicLinks', 'SUCCEEDED', '7b757de0-9350-42f4-8b9f-24ae56c2d930', '{"resourceId":"47e6ee4d-b0ed-4350-988c-72bc1ed54fab"}', '45d8e9aa-af7d-4c81-ab2b-e166de7e427f', '2026-03-02 12:00:00+00'),
	(14, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createNotificationRule', 'Notifications', 'SUCCEEDED', '883674bb-2b09-4f34-95c8-03b87b1c5cd9', '{"enabled":true}', 'c0d41b79-4b4e-4039-8f1a-3a94537b6e71', '2026-03-02 12:00:00+00'),
	(15, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'testNotificationRule', 'Notifications', 'SUCCEEDED', '883674bb-2b09-4f34-95c8-03b87b1c5cd9', '{"id":"883674bb-2b09-4f34-95c8-03b87b1c5cd9"}', '870b9db8-601f-4db5-8a9c-8b724ea8a17b', '2026-03-02 12:00:00+00'),
	(16, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'recordAlertEvent', 'Alerts', 'SUCCEEDED', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', '{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d"}', 'ade701ae-b834-4574-a4fb-2f75f513ddb4', '2026-03-02 12:00:00+00'),
	(17, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createGeofence', 'Geofences', 'SUCCEEDED', 'c051ca7c-9b80-46e2-b69e-1d1a6dd11077', '{"active":true,"alertOnEntry":false,"alertOnExit":false}', '3e77ff5d-b97a-44f7-a810-eda5c520877e', '2026-03-02 12:00:00+00'),
	(18, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createTrip', 'Trips', 'SUCCEEDED', 'd47682c3-772b-4705-a567-483bbe2aa187', '{"transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","driverId":"ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9","autoLifecycle":true}', '679d9e5a-b81e-4b01-9384-e0e31f15421f', '2026-03-02 12:00:00+00'),
	(19, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'addTripStop', 'Trips', 'SUCCEEDED', 'd47682c3-772b-4705-a567-483bbe2aa187', '{"geofenceId":"c051ca7c-9b80-46e2-b69e-1d1a6dd11077","activity":"OTHER","requiresPod":false,"tripId":"d47682c3-772b-4705-a567-483bbe2aa187"}', 'f6e77f90-6ad8-4934-92e8-3dbd9fe8e387', '2026-03-02 12:00:00+00'),
	(20, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createDelivery', 'Trips', 'SUCCEEDED', 'd47682c3-772b-4705-a567-483bbe2aa187', '{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","stopId":"3944b032-dff6-48b3-b988-833a84b774a5"}', 'f9ccfca8-385d-4927-879a-abd1909f0f39', '2026-03-02 12:00:00+00'),
	(21, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'startTrip', 'Trips', 'SUCCEEDED', 'd47682c3-772b-4705-a567-483bbe2aa187', '{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","byDriver":false}', 'e7cfadf7-bc01-4f6d-a622-b9cc7777e80a', '2026-03-02 12:00:00+00'),
	(22, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'shareTrip', 'Trips', 'SUCCEEDED', 'c5ca0835-22e0-4b1e-a1af-56c904362d3e', '{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187"}', 'bceef66f-a5ea-4853-8a21-af80dc236a38', '2026-03-02 12:00:00+00'),
	(23, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'connectOperator', 'Operators', 'SUCCEEDED', '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', '{}', '7581516c-938a-44fb-8f71-e87eb13a3aa0', '2026-03-02 12:00:00+00'),
	(24, 'a338e564-7da1-4e15-9a93-391626787a53', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '618e7677-e4c1-40ee-b435-aa6f602bcb8b', '2026-03-02 12:00:00+00'),
	(25, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createUserGroup', 'Groups', 'SUCCEEDED', '1068b001-d230-4d37-8aec-39c517c0a5d9', '{"groupId":2,"userId":"1068b001-d230-4d37-8aec-39c517c0a5d9"}', '03c2b2b1-f8f3-438b-84f5-63cb939ad5dc', '2026-03-02 12:00:00+00'),
	(26, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'wipeDevices', 'Devices', 'SUCCEEDED', '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', '{"id":"7cb7bd3f-80df-4dea-9189-cc527d7a2fb5"}', 'd811dc89-5b69-44d7-98cb-a4657db27c62', '2026-03-02 12:00:00+00'),
	(27, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'updateUserSettings', 'Profile', 'SUCCEEDED', NULL, '{}', 'cbfc2134-3825-4088-8ae9-3ac224586ac0', '2026-03-02 12:00:00+00'),
	(28, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'updateTransporterType', 'TransporterType', 'SUCCEEDED', NULL, '{"accBased":true}', '69baf669-e6d4-490d-bad8-424d36c8e23a', '2026-03-02 12:00:00+00'),
	(29, 'a338e564-7da1-4e15-9a93-391626787a53', 'Console', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'createServiceClient', 'ServiceClients', 'SUCCEEDED', 'erp', '{"clientId":"erp","accountId":"a338e564-7da1-4e15-9a93-391626787a53","grants":["Trips/Read"],"public":false}', '00552fd7-f629-4e50-b707-defa30707c85', '2026-03-02 12:00:00+00'),
	(30, 'a338e564-7da1-4e15-9a93-391626787a53', 'Service', 'router', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', '5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '09031e30-42c4-4ea5-8dfb-649e541c23ec', '2026-03-02 12:00:20+00'),
	(31, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'User', '21696c1e-363b-466c-b914-1a09f882eab4', 'createGeofence', 'Geofences', 'SUCCEEDED', '50769b36-6560-4c1e-ad93-89b33eb792e8', '{"active":true,"alertOnEntry":false,"alertOnExit":true}', '3e78d656-ff53-4f3b-b12f-ee17241e25fe', '2026-03-02 13:53:20+00'),
	(32, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'User', '21696c1e-363b-466c-b914-1a09f882eab4', 'createGeofence', 'Geofences', 'SUCCEEDED', '5d87d760-8add-4b98-b999-b30040cd276e', '{"active":true,"alertOnEntry":false,"alertOnExit":false}', '98d66abe-2de2-4c4e-a412-f0ddc5fbf045', '2026-03-02 13:53:20+00'),
	(33, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'User', '21696c1e-363b-466c-b914-1a09f882eab4', 'createNotificationRule', 'Notifications', 'SUCCEEDED', '4808059c-9db4-43b6-9ee3-5410dad936cc', '{"enabled":true}', '212e4f1f-f4fb-4beb-8717-ada9f89eaddf', '2026-03-02 13:53:20+00'),
	(34, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Console', '21696c1e-363b-466c-b914-1a09f882eab4', 'connectOperator', 'Operators', 'SUCCEEDED', 'bc611390-a1cc-4a32-b30f-2fdd92e72042', '{}', '7015b10d-07cb-4d72-bf3e-f1adb02ec70b', '2026-03-02 13:53:20+00'),
	(35, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Service', 'worker', 'synchronizeOperatorDevices', 'Operators', 'SUCCEEDED', 'bc611390-a1cc-4a32-b30f-2fdd92e72042', '{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}', '5bb8eed3-8cca-472b-b08e-a545b22d4330', '2026-03-02 13:53:20+00'),
	(36, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'User', '21696c1e-363b-466c-b914-1a09f882eab4', 'createTrip', 'Trips', 'SUCCEEDED', 'af879962-59c1-41c9-8836-d78783a7292a', '{"transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","autoLifecycle":true}', 'f77f3e00-d49d-4ecd-8d09-ec0988a8254d', '2026-03-02 13:53:20+00');
INSERT INTO public.manager_deliveries VALUES
	(1, '43718829-3341-449a-aaf8-525229152d27', 'a338e564-7da1-4e15-9a93-391626787a53', '1c35d9b6-25ab-404a-83f2-e4721827ea26', 'SENT', '0', '1', false, 1, 1, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00');
INSERT INTO public.manager_device_numbers VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', 'not a number', -1);
INSERT INTO public.manager_devices VALUES
	('848d8c77-f629-4ee9-a8c4-d47b7787f5a4', 'e90e5b59-bdcd-4056-8d05-df279866409a', '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-02-21 12:00:00+00', '2026-02-21 12:00:00+00', NULL),
	('bf1b650f-c3fd-489f-a694-99ea99b35616', 'a338e564-7da1-4e15-9a93-391626787a53', '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', '1', 'Leeds Van 01', '350000000000001', 4, 'Leeds Van 01', 'online', '2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956', false, false, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL),
	('98097659-f453-49af-8968-6538f4bf2d93', 'a338e564-7da1-4e15-9a93-391626787a53', '5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e', 'Trailer', 'Trailer', NULL, 4, 'Trailer', NULL, '028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef', false, false, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL),
	('c7149e32-9207-4c22-a186-2f97ee6accdd', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'bc611390-a1cc-4a32-b30f-2fdd92e72042', '1', 'van', '350000000000001', 4, 'van', 'online', '38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e', false, false, '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL);
INSERT INTO public.manager_document_parts VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', '1e6c6390-fb57-4747-be95-e3186749ae71', 0, '\x7b2274797065223a202246656174757265222c202270726f70657274696573223a207b226e616d65223a202259617264222c2022726164697573223a2035307d2c202267656f6d65747279223a207b2274797065223a2022506f696e74222c2022636f6f7264696e61746573223a205b312c20315d7d7d');
INSERT INTO public.manager_documents VALUES
	('1e6c6390-fb57-4747-be95-e3186749ae71', 'a338e564-7da1-4e15-9a93-391626787a53', 'TRANSPORTER', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', NULL, 'text', 'text', 'text', 119, '67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b', NULL, '2026-03-02 12:00:00+00');
INSERT INTO public.manager_driver_assignments VALUES
	('ee577da1-0d5c-4212-94a5-2bc9b4fb7141', 'a338e564-7da1-4e15-9a93-391626787a53', 'ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9', 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', 'REGULAR', '2026-03-03 12:00:00+00', NULL);
INSERT INTO public.manager_drivers VALUES
	('ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9', 'a338e564-7da1-4e15-9a93-391626787a53', 'text', NULL, NULL, NULL, NULL, 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', true);
INSERT INTO public.manager_features VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', 'gps.integration', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'gps.positionHistory', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'geofencing', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'trip-management', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'documents', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'workforce', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'public-links', true, NULL, NULL, NULL),
	('a338e564-7da1-4e15-9a93-391626787a53', 'notifications', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'gps.integration', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'gps.positionHistory', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'geofencing', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'trip-management', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'documents', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'workforce', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'public-links', true, NULL, NULL, NULL),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 'notifications', true, NULL, NULL, NULL);
INSERT INTO public.manager_group_transporters VALUES
	('e90e5b59-bdcd-4056-8d05-df279866409a', 1, '61f1fc85-ff73-40b2-9e36-d1076515f7d2'),
	('a338e564-7da1-4e15-9a93-391626787a53', 2, 'a1c453d6-2301-4fff-8a10-e7f155a9c71d'),
	('a338e564-7da1-4e15-9a93-391626787a53', 2, '6139192f-1c46-42e1-8585-ca9411b336db'),
	('a338e564-7da1-4e15-9a93-391626787a53', 2, 'f6f5c13f-7cb0-49d0-9a8a-dc12cd6f97b4'),
	('e90e5b59-bdcd-4056-8d05-df279866409a', 1, 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89');
INSERT INTO public.manager_group_users VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', '1068b001-d230-4d37-8aec-39c517c0a5d9', 2);
INSERT INTO public.manager_groups VALUES
	(1, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'General', NULL, true),
	(2, 'a338e564-7da1-4e15-9a93-391626787a53', 'General', NULL, true);
INSERT INTO public.manager_job_runs VALUES
	('prune_change_log', '2026-03-02T12:00:00+00:00', NULL, 'SUCCEEDED', 1, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_notification_rules VALUES
	('883674bb-2b09-4f34-95c8-03b87b1c5cd9', 'a338e564-7da1-4e15-9a93-391626787a53', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'text', 'Overspeed', true, '["IN_APP"]', '["fde49b61-4836-451f-ac6e-35f84b7fadb5"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL),
	('4808059c-9db4-43b6-9ee3-5410dad936cc', 'e90e5b59-bdcd-4056-8d05-df279866409a', '21696c1e-363b-466c-b914-1a09f882eab4', 'Depot', 'GeofenceExited', true, '["IN_APP"]', '["21696c1e-363b-466c-b914-1a09f882eab4"]', '[]', '[]', NULL, false, '[]', NULL, 60, NULL, NULL);
INSERT INTO public.manager_notifications VALUES
	(1, '84a30566-cf85-4326-90ff-54beb3822883', 'a338e564-7da1-4e15-9a93-391626787a53', '883674bb-2b09-4f34-95c8-03b87b1c5cd9', '04fcb469-2b84-4051-9ca2-822cd2b3ab24', NULL, 'a338e564-7da1-4e15-9a93-391626787a53', 'Test', 'INFO', 'ACCOUNT', 'A test from fleetmux', 'This is a test of a notification rule. There is nothing to do.', '{}', 'IN_APP', 'admin', 'SENT', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 0, NULL, '2026-03-02 12:00:00+00', NULL, '2026-03-02 12:00:00+00', NULL);
INSERT INTO public.manager_operators VALUES
	(1, '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-02-21 12:00:00+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(2, '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', 'a338e564-7da1-4e15-9a93-391626787a53', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 5, 'http://127.0.0.1:33343/traccar', true, '\x67414141414142724f3970624e59794c51774b4b5163765232434c753851566c736f6c6b38504d70735741324b4d35433877706d533942647769655463396841587030494169313873566b625536667a6f3446716534314b37314f414b33457a2d49715145366a742d38734f78386276784a566e35305555326f62373376726b4649535a776364595f5832726951775152664a434a443565744e44496b6e694f7679424d475054307842305f4e3539636f72773267353142765642476f57696f5979493833333932642d4a6c42733968452d6e6b417971667a642d3146697649757a4a6f647676437751716877624e795f6d76487873633d', 1, '2026-03-02 12:00:00+00', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', NULL, 'f08ae77f4fa2e7666edb3f2afe37f2d60afc6b469c3401800ff6d856beb88304', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(3, '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', 'a338e564-7da1-4e15-9a93-391626787a53', 'Former', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 12:00:00+00', NULL, 6, 'http://127.0.0.1:9', true, '\x67414141414142724f3970632d704a46374a58664f55614f51304b49336736425172686f797a325354434f48617255434733726478524b32474b49307a656a57704e44796d76454f434a61614b5656644a46586c433471332d71535f43524b4c695768375250592d736a7768414c7a7731516f54686435323538367651355442794e5359746f6a6761746a394c68376f6b5f7a4c5944645446774b6578616c6f5757445030544f2d704a4d72386f654141414e7956456c744a5237444a716d513536656c6639557667464c5f324f654c5f434c33785757446d4d3579536639714a673d3d', 1, '2026-03-02 12:00:00+00', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', NULL, '01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291', NULL, NULL, '00000000-0000-0000-0000-000000000001', 1),
	(4, '5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e', 'a338e564-7da1-4e15-9a93-391626787a53', 'Pushed positions', NULL, NULL, NULL, NULL, NULL, 'push', 0, true, NULL, 60, NULL, '2026-03-02 12:00:20+00', NULL, 2, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
	(5, 'bc611390-a1cc-4a32-b30f-2fdd92e72042', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Traccar', NULL, NULL, NULL, NULL, NULL, 'traccar', 2, true, NULL, 60, NULL, '2026-03-02 13:53:20+00', NULL, 4, 'http://127.0.0.1:9', true, '\x67414141414142724f3970636b584e4a6d6a5a44376b46774677506b704b635f4e7845786b5f754278507a7050314242594b57515f6939682d69486c336f786b744237313070476c6b44596f6c534f576f6d555f743859573634454554476e4636515674364a7543674237656e645268624f6b385261714f61564647744558726e6b4467627859437955735774677845555863504f762d53464c627974525764744c5a4866325f7446796b39676157364d63737439316c554c54316d53383851683474744e75492d64646d73434552584d746f3635336c4d4f7650433152587243325665536545356847574a56394c385564705f5445513d', 1, '2026-03-02 13:53:20+00', '21696c1e-363b-466c-b914-1a09f882eab4', NULL, '737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2', NULL, NULL, NULL, 0);
INSERT INTO public.manager_preferences VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', 'Europe/Oslo', NULL);
INSERT INTO public.manager_public_links VALUES
	('7b757de0-9350-42f4-8b9f-24ae56c2d930', 'a338e564-7da1-4e15-9a93-391626787a53', '4149637c3b3288c7cbc466ff1a03b534d3622904fd94f8981ec2a28e5ee582d9', 'OPERATOR', '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', '[]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0),
	('c5ca0835-22e0-4b1e-a1af-56c904362d3e', 'a338e564-7da1-4e15-9a93-391626787a53', '12a0aa9bfbff208b92e2879533e74de1eda1be4f126b33504031a089164eb4fc', 'Trip', 'd47682c3-772b-4705-a567-483bbe2aa187', '["status"]', NULL, '2026-03-02 12:00:00+00', '2026-03-03 12:00:00+00', NULL, 0);
INSERT INTO public.manager_rule_matches VALUES
	(1, 'e90e5b59-bdcd-4056-8d05-df279866409a', '4808059c-9db4-43b6-9ee3-5410dad936cc', '3756a006-e34f-44ed-af13-7e98544a7f0a');
INSERT INTO public.manager_transporter_types VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', 23, true, 50, 40, 90, 120);
INSERT INTO public.manager_transporters VALUES
	(1, '61f1fc85-ff73-40b2-9e36-d1076515f7d2', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'Trailer', 'ASSET', NULL),
	(2, 'a1c453d6-2301-4fff-8a10-e7f155a9c71d', 'a338e564-7da1-4e15-9a93-391626787a53', 'Leeds Van 01', 'ASSET', NULL),
	(3, '6139192f-1c46-42e1-8585-ca9411b336db', 'a338e564-7da1-4e15-9a93-391626787a53', 'Van not a number', 'ASSET', NULL),
	(4, 'f6f5c13f-7cb0-49d0-9a8a-dc12cd6f97b4', 'a338e564-7da1-4e15-9a93-391626787a53', 'Trailer', 'ASSET', NULL),
	(5, 'b1544cbe-6ad8-4d1f-b89e-cc3948f9de89', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'van', 'ASSET', NULL);
INSERT INTO public.manager_webhooks VALUES
	('1c35d9b6-25ab-404a-83f2-e4721827ea26', 'a338e564-7da1-4e15-9a93-391626787a53', 'http://127.0.0.1:39567', NULL, '[]', false, 500, true, '\x67414141414142724f3970625059597544556b7433456a7a36706853656773593832734e70504b6f505461307270386566452d374d734a535543626c54416d78424d7376756c5a59503739674c767748667a304530634e344b684862777558493147484f58467335676776475f666230634b5355364e6f764b3964794c746776796d7344546f79526232657971794445477574737a6c4a5f6876657447744f3879773d3d', '1', 0, NULL, '2026-03-02 12:00:25+00', 1),
	('a4f673f9-7043-4a46-adc9-348e8f6a8138', 'a338e564-7da1-4e15-9a93-391626787a53', 'https://receiver.example.test', NULL, '[]', false, 500, true, '\x67414141414142724f3970636848567a61386d6361645446374e73526173335073335570574c514a626c34633647667950782d6e666731623532336c5f486e622d3451385268414749396433397931446649794c4350746c5254687941556b755754442d797076667743374648647179386a72326d6c4c334b5f663977365a626b7a42794c6c546679326d7358764d55355a54377a6d78697146554b62456d5238673d3d', '1', 0, NULL, '2026-03-02 12:00:00+00', 0);
INSERT INTO public.manager_wiped_devices VALUES
	('a338e564-7da1-4e15-9a93-391626787a53', '7cb7bd3f-80df-4dea-9189-cc527d7a2fb5', 'not a number', false, '2026-03-02 12:00:00+00', '6139192f-1c46-42e1-8585-ca9411b336db', NULL);
INSERT INTO public.manager_workers VALUES
	('00000000-0000-0000-0000-000000000001', '2026-03-02 12:00:35+00');
INSERT INTO public.security_clients VALUES
	('erp', 'a338e564-7da1-4e15-9a93-391626787a53', 'ERP', '074ad1b20f2e0f2808eb7f3319fbd1a860abc88620b548ec1310794d62586cf0', '["Trips/Read"]', '[]');
INSERT INTO public.security_tokens VALUES
	('29a679ba-0836-4c64-bf7a-1fa369e75681', 'caac89fb283de72a1acea24920305adc59d8e9ac638a38a6d9550900f50df806', NULL, 'e90e5b59-bdcd-4056-8d05-df279866409a', '21696c1e-363b-466c-b914-1a09f882eab4', NULL, 'SESSION', NULL, NULL, NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-16 12:00:00+00'),
	('31337c81-f3ba-4711-8f80-9c05ab15e600', '3e903672a6c72235da63a4d87e7d606c60c6d3c3605354ba516f29934023c832', NULL, 'a338e564-7da1-4e15-9a93-391626787a53', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', NULL, 'API_KEY', 'key', NULL, NULL, NULL, '2026-03-02 12:00:00+00', NULL),
	('cdba12ca-5937-4a05-96b3-c5104c83e795', 'dc80112bfecafa935cde374178c8fcd07d604ce5e957f18bd571edf805cff8e8', NULL, 'a338e564-7da1-4e15-9a93-391626787a53', 'fde49b61-4836-451f-ac6e-35f84b7fadb5', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL),
	('a7ee4afe-555f-4d1e-9c84-a38404ba47e8', '48c6c816e43618878813a54d3ac1c9849124bd9461d0a16648c951b96068bbf9', NULL, 'e90e5b59-bdcd-4056-8d05-df279866409a', '21696c1e-363b-466c-b914-1a09f882eab4', NULL, 'API_KEY', 'Command line', NULL, NULL, NULL, '2026-03-02 14:28:20+00', NULL);
INSERT INTO public.security_users VALUES
	('fde49b61-4836-451f-ac6e-35f84b7fadb5', 'a338e564-7da1-4e15-9a93-391626787a53', 'admin', NULL, NULL, NULL, 'OWNER', true, true, NULL, 0, NULL),
	('21696c1e-363b-466c-b914-1a09f882eab4', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'dispatch', 'dispatch@example.test', NULL, NULL, 'ADMINISTRATOR', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$FNAiaTtUt+FgAKB1mtDjrQ$4bNpu2MI+5eNh35nICIsICt0lZbyoG1XtIv5O31zUp4', 0, NULL),
	('1068b001-d230-4d37-8aec-39c517c0a5d9', 'a338e564-7da1-4e15-9a93-391626787a53', 'user519da412', 'user519da412@example.test', NULL, NULL, 'USER', NULL, true, '$argon2id$v=19$m=65536,t=3,p=4$tBtphqDJdcy8tR0I5XtKsQ$lBee91MoRGdH1HVMTOpBYEPQ6kq1gLG6x9DJCOO/T2E', 0, NULL);
INSERT INTO public.telemetry_change_heads VALUES
	(1, 6, 1320, 0),
	(2, 10, 8582, 0);
INSERT INTO public.telemetry_changes VALUES
	(1, 1, 0, 315, '2026-03-02 12:00:00+00', 'LIVE', 1772452795000000, '\x8faf7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c09533a24c0a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55aca973706565645f6b6d6891cb0000000000000000a6636f7572736591cb4063200000000000aa616c7469747564655f6d91cb4047000000000000ab72656365697665645f617491cf00064c09533a24c0a869676e6974696f6e91c2aa736174656c6c697465739107a76d696c6561676591cb41af83e186000000ab6f646f6d657465725f6b6d91cb411022c14ac08312ac656e67696e655f686f75727391cb40c09af59e26af38a5657874726191d9427b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a3235363433373237332e33303939393939372c226d6f74696f6e223a66616c73657d'),
	(1, 2, 1, 388, '2026-03-02 12:00:00+00', 'LIVE', 1772452801000000, '\x85af7472616e73706f727465725f6b65799102a96465766963655f696491a131a2617491cf00064c095395b240a36c617491cb404ade2f944241c4a36c6f6e91cbbff9b5a426bb55ac'),
	(1, 3, 2, 467, '2026-03-02 12:00:20+00', 'LIVE', 1772452810000000, '\x85af7472616e73706f727465725f6b65799104a96465766963655f696491a7547261696c6572a2617491cf00064c09541f0680a36c617491cb4048000000000000a36c6f6e91cb4026000000000000'),
	(1, 4, 3, 759, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799102a2617491cf00064c09533a24c0a4646174619189af67656f66656e63654576656e744964d92463616536646437622d306237622d343834632d623466632d313235633038653164643035aa67656f66656e63654964d92463303531636137632d396238302d343665322d623639652d316431613664643131303737ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431313a35393a35355aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb404ade2f944241c4a96c6f6e676974756465cbbff9b5a426bb55acab636c6f7365526561736f6ec0'),
	(1, 5, 4, 1051, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799104a2617491cf00064c09541f0680a4646174619189af67656f66656e63654576656e744964d92439393630383564652d376536322d343865312d386630352d343637636531643064653563aa67656f66656e63654964d92463303531636137632d396238302d343665322d623639652d316431613664643131303737ac67656f66656e63654e616d65a474657874aa6461746574696d65496eb4323032362d30332d30325431323a30303a31305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(1, 6, 5, 1320, '2026-03-02 12:00:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799102a2617491cf00064c094ff2e900a4646174619189a6747269704964d92464343736383263332d373732622d343730352d613536372d343833626265326161313837a4636f6465d9203539666130353862303961383433323839336337613733636263393966663863b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431313a35393a30305aa6736f75726365a6504f5254414ca673746f704964c0a873746f704e616d65c0'),
	(2, 2, 1, 292, '2026-03-02 13:53:20+00', 'LIVE', 1772459600000000, '\x8aaf7472616e73706f727465725f6b65799105a96465766963655f696491a131a2617491cf00064c0ae8d63400a36c617491cb4048000000000000a36c6f6e91cb4026000000000000a973706565645f6b6d6891cb0000000000000000a6636f7572736591cb0000000000000000aa616c7469747564655f6d91cb0000000000000000ab72656365697665645f617491cf00064c0ae8d63400a5657874726191d9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 3, 2, 479, '2026-03-02 13:53:20+00', 'LIVE', 1772429600000000, '\x85af7472616e73706f727465725f6b65799401010101a96465766963655f696494a7547261696c6572a7547261696c6572a7547261696c6572a7547261696c6572a2617494cf00064c03ecb28800cf00064c04048a0c00cf00064c0aad3b6a00cf00064c0ae2e05300a36c617494cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000a36c6f6e94cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000'),
	(2, 4, 3, 4343, '2026-03-02 14:18:20+00', 'LIVE', 1772459650000000, '\x8aaf7472616e73706f727465725f6b6579dc001e050505050505050505050505050505050505050505050505050505050505a96465766963655f6964dc001ea131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a131a26174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a36c6174dc001ecb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb4048000000000000cb40480093583ae087cb40480126b075c10ecb404801ba08b0a195cb4048024d60eb821ccb404802e0b92662a3cb404803741161432acb40480407699c23b1cb4048049ac1d70438cb4048052e1a11e4bfcb404805c1724cc546cb40480654ca87a5cdcb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653a36c6f6edc001ecb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d68dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f75727365dc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6ddc001ecb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f6174dc001ecf00064c0aebd12480cf00064c0aeecc1500cf00064c0af1c70580cf00064c0af4c1f600cf00064c0af7bce680cf00064c0afab7d700cf00064c0afdb2c780cf00064c0b00adb800cf00064c0b03a8a880cf00064c0b06a39900cf00064c0b099e8980cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b128f5b00cf00064c0b158a4b80cf00064c0b18853c00cf00064c0b1b802c80cf00064c0b1e7b1d00cf00064c0b21760d80cf00064c0b2470fe00cf00064c0b276bee80cf00064c0b2a66df00cf00064c0b2d61cf80cf00064c0b305cc000cf00064c0b3357b080cf00064c0b3652a100cf00064c0b394d9180cf00064c0b3c488200cf00064c0b3f437280cf00064c0b423e6300a56578747261dc001ed9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3439392e39393939393939393932343334372c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 5, 4, 4636, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b067656f66656e63652e656e7465726564af7472616e73706f727465725f6b65799101a2617491cf00064c03ecb28800a4646174619189af67656f66656e63654576656e744964d92437623466393431362d653162392d346639642d616137382d333863336266643831366235aa67656f66656e63654964d92435303736396233362d363536302d346331652d616439332d383962333365623739326538ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325430353a33333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec0'),
	(2, 6, 5, 5215, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706592b067656f66656e63652e656e7465726564af67656f66656e63652e657869746564af7472616e73706f727465725f6b6579920505a2617492cf00064c0ae8d63400cf00064c0b0f946a80a4646174619289af67656f66656e63654576656e744964d92464323637386663652d393631372d346664332d623964622d366537346436333164623439aa67656f66656e63654964d92435303736396233362d363536302d346331652d616439332d383962333365623739326538ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574c0ac6477656c6c5365636f6e6473c0a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ec089af67656f66656e63654576656e744964d92464323637386663652d393631372d346664332d623964622d366537346436333164623439aa67656f66656e63654964d92435303736396233362d363536302d346331652d616439332d383962333365623739326538ac67656f66656e63654e616d65a54465706f74aa6461746574696d65496eb4323032362d30332d30325431333a35333a32305aab6461746574696d654f7574b4323032362d30332d30325431343a30343a31305aac6477656c6c5365636f6e6473cd028aa86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000ab636c6f7365526561736f6ea6455849544544'),
	(2, 7, 6, 5457, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706591b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799105a2617491cf00064c0ae8d63400a4646174619189a6747269704964d92461663837393936322d353963312d343163392d383833362d643738373833613732393261a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74ab5472697053746172746564aa6f636375727265644174b4323032362d30332d30325431333a35333a32305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c0'),
	(2, 8, 7, 6855, '2026-03-02 14:18:20+00', 'LIVE', NULL, '\x84a47479706594ac747269702e73746172746564b3706c616e6e6564547269702e6368616e676564aa747269702e656e646564b3706c616e6e6564547269702e6368616e676564af7472616e73706f727465725f6b65799405050505a2617494cf00064c0b0c997a00cf00064c0b0f946a80cf00064c0b305cc000cf00064c0b305cc000a464617461948fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92461663837393936322d353963312d343163392d383833362d643738373833613732393261a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74b2547269704f726967696e4465706172746564aa6f636375727265644174b4323032362d30332d30325431343a30343a31305aa6736f75726365a9444554454354494f4ea673746f704964c0a873746f704e616d65c08fa47479706502a466726f6db4323032362d30332d30325431343a30333a32305aa2746fb4323032362d30332d30325431343a31333a32305aaa7374617274506f696e7485a86c61746974756465cb4048000000000000a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0a8656e64506f696e7485a86c61746974756465cb404806e822c28653a96c6f6e676974756465cb4026000000000000a761646472657373c0aa6f646f6d657465724b6dc0ab656e67696e65486f757273c0ad746f74616c44697374616e6365cb4018000000000000ae64697374616e6365536f75726365a3475053ac617665726167655370656564cb4042000000000000a8746f705370656564cb0000000000000000a9657374696d61746564c2a46f70656ec2af6b6d427951756172746572486f757290a6747269704964d92433343631653935632d633539362d356431642d393566652d356630636537613965373063a86475726174696f6ea95054304831304d3053af6475726174696f6e5365636f6e6473cb4082c0000000000089a6747269704964d92461663837393936322d353963312d343163392d383833362d643738373833613732393261a4636f6465a3542d31b165787465726e616c5265666572656e6365c0a6737461747573ab494e5f50524f4752455353a56576656e74af5472697053746f7041727269766564aa6f636375727265644174b4323032362d30332d30325431343a31333a32305aa6736f75726365a9444554454354494f4ea673746f704964d92466303839333464642d643766322d343363322d623631392d303964333364323533656433a873746f704e616d65a46b6d2036'),
	(2, 9, 8, 8467, '2026-03-02 14:28:20+00', 'LIVE', 1772461150000000, '\x8aaf7472616e73706f727465725f6b65799c050505050505050505050505a96465766963655f69649ca131a131a131a131a131a131a131a131a131a131a131a131a261749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a36c61749ccb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb404806e822c28653cb4048077b7afd66dacb4048080ed3384761cb404808a22b7327e8cb4048093583ae086fcb404809c8dbe8e8f6cb40480a5c3423c97da36c6f6e9ccb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000cb4026000000000000a973706565645f6b6d689ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000a6636f757273659ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000aa616c7469747564655f6d9ccb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000cb0000000000000000ab72656365697665645f61749ccf00064c0b45395380cf00064c0b48344400cf00064c0b4b2f3480cf00064c0b4e2a2500cf00064c0b51251580cf00064c0b54200600cf00064c0b571af680cf00064c0b5a15e700cf00064c0b5d10d780cf00064c0b600bc800cf00064c0b6306b880cf00064c0b6601a900a565787472619cd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9337b2264697374616e6365223a302e302c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657dd9427b2264697374616e6365223a3530302e30303030303030303030333335342c22746f74616c44697374616e6365223a302e302c226d6f74696f6e223a66616c73657d'),
	(2, 10, 9, 8582, '2026-03-02 14:28:20+00', 'LIVE', 1772459000000000, '\x85af7472616e73706f727465725f6b6579920101a96465766963655f696492a7547261696c6572a7547261696c6572a2617492cf00064c0ac512ee00cf00064c0acb08cf00a36c617492cb404803741161432acb404803741161432aa36c6f6e92cb4026000000000000cb4026000000000000');
INSERT INTO public.telemetry_cursors VALUES
	(1, 2, 'device:1', '2026-03-02T11:59:55+00:00'),
	(1, 2, 'started', '2026-03-02T12:00:00+00:00'),
	(1, 2, 'step', 'cc5453151658f83f'),
	(2, 5, 'device:1', '2026-03-02T14:28:20+00:00'),
	(2, 5, 'rescan:240', '["2026-03-02T14:24:20Z",null,""]'),
	(2, 5, 'rescan:30', '["2026-03-02T14:27:50Z",null,""]'),
	(2, 5, 'started', '2026-03-02T13:53:20+00:00'),
	(2, 5, 'step', '96aa42860ce7486f');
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
	('88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 15, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', '2026-02-21 12:00:00+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 7, 0),
	('47e6ee4d-b0ed-4350-988c-72bc1ed54fab', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 47, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', '2026-03-02 12:00:00+00', NULL, NULL, NULL, 1, 0),
	('5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 41, 'InvalidPosition', 'Records set aside: 1', NULL, NULL, NULL, '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', '2026-03-02 12:00:20+00', NULL, NULL, NULL, 1, 0),
	('bc611390-a1cc-4a32-b30f-2fdd92e72042', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 15, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', '2026-03-02 13:53:20+00', '2026-03-02 14:28:20+00', NULL, NULL, NULL, 43, 0);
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
	(1, '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'POSITION_SYNC', 2, 1, '2026-02-21 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 37, NULL, NULL, NULL, NULL, NULL, '2026-02-21 12:00:00+00', 'AUTOMATIC', '0a599527-3f82-43e6-9de8-1bb4f3390665', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(2, '47e6ee4d-b0ed-4350-988c-72bc1ed54fab', 'POSITION_SYNC', 1, 2, '2026-03-02 12:00:00+00', 'SUCCEEDED', 'HEALTHY', 47, NULL, NULL, '2026-03-02 12:00:00+00', NULL, NULL, '2026-03-02 12:00:00+00', 'AUTOMATIC', 'd64dc7be-8eb0-43c1-aba8-ff626a457048', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(3, '5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e', 'POSITION_SYNC', 1, 4, '2026-03-02 12:00:20+00', 'PARTIALLY_SUCCEEDED', 'HEALTHY', 41, 'InvalidPosition', 'Records set aside: 1', NULL, NULL, NULL, '2026-03-02 12:00:20+00', 'AUTOMATIC', '626bd3b1-cd22-4df0-aadc-cbd3a7f9f96b', false, 1, 1, 0, 0, 0, 2, 1, 1, 1),
	(4, 'bc611390-a1cc-4a32-b30f-2fdd92e72042', 'POSITION_SYNC', 2, 5, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 51, NULL, NULL, '2026-03-02 13:53:20+00', NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '0f40c202-94b7-4714-b47c-1ae8b73d571b', false, 1, 1, 0, 0, 0, 1, 1, 0, 1),
	(5, '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'POSITION_SYNC', 2, 1, '2026-03-02 13:53:20+00', 'SUCCEEDED', 'HEALTHY', 8, NULL, NULL, NULL, NULL, NULL, '2026-03-02 13:53:20+00', 'AUTOMATIC', '8aa1e2b8-fed3-4025-8484-cfc451364d6e', false, 0, 0, 0, 0, 0, 4, 4, 0, 1),
	(6, 'bc611390-a1cc-4a32-b30f-2fdd92e72042', 'POSITION_SYNC', 2, 5, '2026-03-02 14:18:20+00', 'SUCCEEDED', 'HEALTHY', 21, NULL, NULL, '2026-03-02 14:18:20+00', NULL, NULL, '2026-03-02 14:18:20+00', 'AUTOMATIC', '211e810f-0da6-4ed1-87a5-68507bd692c1', false, 0, 0, 0, 0, 0, 30, 30, 0, 1),
	(7, 'bc611390-a1cc-4a32-b30f-2fdd92e72042', 'POSITION_SYNC', 2, 5, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 15, NULL, NULL, '2026-03-02 14:28:20+00', NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', 'da186534-c00d-4d12-a131-bc89d7dd8f01', false, 0, 0, 0, 0, 0, 12, 12, 0, 1),
	(8, '88b843b8-a2ef-4f53-a62e-17dc6e3ceee7', 'POSITION_SYNC', 2, 1, '2026-03-02 14:28:20+00', 'SUCCEEDED', 'HEALTHY', 15, NULL, NULL, NULL, NULL, NULL, '2026-03-02 14:28:20+00', 'AUTOMATIC', '8ed6067d-c01f-46b4-adda-70f93cfbef33', false, 0, 0, 0, 0, 0, 2, 2, 0, 1);
INSERT INTO public.trips_checkpoints VALUES
	(2, 1, 0, 1771632000000000, '\x9700cf00064b4a3808600000c0c0c0c0'),
	(1, 4, 0, 1772452810000000, '\x9700cf00064c09541f068000c0c0c0c0'),
	(1, 2, 0, 1772452795000000, '\x9700cf00064c09533a24c000c0c0c0c0'),
	(2, 1, 1771632000000000, 1772429600000000, '\x97cf00064b4a38086000cf00064c03ecb28800009698cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c092cb4048000000000000cb40260000000000009198cf00064b4a38086000cb4048000000000000cb4026000000000000cb0000000000000000cb0000000000000000c0c0c0c0cb000000000000000090c0c0c0'),
	(2, 5, 0, 1772459600000000, '\x9700cf00064c0ae8d6340000c0c0c0c0');
INSERT INTO public.trips_heads VALUES
	(1, 'a338e564-7da1-4e15-9a93-391626787a53', 6, 15, 2, 1772461160000000, 0),
	(2, 'e90e5b59-bdcd-4056-8d05-df279866409a', 10, 9, 6, 1772461160000000, 0);
INSERT INTO public.trips_outbox VALUES
	(2, 5, 'events', '\x7b22736f75726365223a227472697073222c226e756d626572223a352c226f726967696e223a224c495645222c226576656e7473223a5b7b2274797065223a22747269702e73746172746564222c227472616e73706f727465724b6579223a352c226174223a313737323436313430303030303030302c2264617461223a7b2274797065223a322c2266726f6d223a22323032362d30332d30325431343a32333a32305a222c22746f223a22323032362d30332d30325431343a32383a32305a222c227374617274506f696e74223a7b226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22656e64506f696e74223a7b226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c2261646472657373223a6e756c6c2c226f646f6d657465724b6d223a6e756c6c2c22656e67696e65486f757273223a6e756c6c7d2c22746f74616c44697374616e6365223a332e302c2264697374616e6365536f75726365223a22475053222c22617665726167655370656564223a33362e302c22746f705370656564223a302e302c22657374696d61746564223a66616c73652c226f70656e223a747275652c226b6d427951756172746572486f7572223a5b5d2c22747269704964223a2262616336313737392d393664642d356234612d616634322d376536663136323239653965222c226475726174696f6e223a2250543048354d3053222c226475726174696f6e5365636f6e6473223a3330302e307d7d2c7b2274797065223a22706c616e6e6564547269702e6368616e676564222c227472616e73706f727465724b6579223a352c226174223a313737323436313435303030303030302c2264617461223a7b22747269704964223a2261663837393936322d353963312d343163392d383833362d643738373833613732393261222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2266303839333464642d643766322d343363322d623631392d303964333364323533656433222c2273746f704e616d65223a226b6d2036227d7d5d7d'),
	(2, 6, 'alerts', '\x7b22736f757263654d6f64756c65223a225472697073222c22616c65727473223a5b7b226576656e7454797065223a225472697053746f704465706172746564222c227365766572697479223a22494e464f222c227472616e73706f727465724b6579223a352c226b6579223a225472697053746f7044657061727465643a61663837393936322d353963312d343163392d383833362d6437383738336137323932613a66303839333464642d643766322d343363322d623631392d303964333364323533656433222c2273756d6d617279223a226c656674206b6d2036206f6e207472697020542d31222c227061796c6f6164223a7b22747269704964223a2261663837393936322d353963312d343163392d383833362d643738373833613732393261222c22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c22737461747573223a22494e5f50524f4752455353222c226576656e74223a225472697053746f704465706172746564222c226f636375727265644174223a22323032362d30332d30325431343a32343a31305a222c22736f75726365223a22444554454354494f4e222c2273746f704964223a2266303839333464642d643766322d343363322d623631392d303964333364323533656433222c2273746f704e616d65223a226b6d2036227d7d5d7d');
INSERT INTO public.trips_planned VALUES
	('d47682c3-772b-4705-a567-483bbe2aa187', 'a338e564-7da1-4e15-9a93-391626787a53', '59fa058b09a8432893c7a73cbc99ff8c', NULL, NULL, 2, 'ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9', 'IN_PROGRESS', true, '2026-03-02 12:00:00+00', NULL, '2026-03-02 11:59:00+00', NULL, 2, NULL, '2026-03-02 14:23:20+00', '\x7b2274726970223a7b22636f6465223a223539666130353862303961383433323839336337613733636263393966663863222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2261316334353364362d323330312d346666662d386131302d653766313535613963373164222c226472697665724964223a2264646434626536612d623164342d346130392d396137662d626635656262623961636339222c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2263303531636137632d396238302d343665322d623639652d316431613664643131303737222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431323a30303a30305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2264343736383263332d373732622d343730352d613536372d343833626265326161313837222c22637265617465644174223a22323032362d30332d30325431323a30303a30305a222c2273746f7073223a5b7b226e616d65223a2274657874222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a2263303531636137632d396238302d343665322d623639652d316431613664643131303737222c226c61746974756465223a35302e302c226c6f6e676974756465223a31302e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2233393434623033322d646666362d343862332d623938382d383333613834623737346135222c2273657175656e6365223a312c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a22554e415641494c41424c45222c2264656c61796564223a66616c73652c2264656c69766572696573223a5b7b2264656c69766572794964223a2236616238346263332d626437612d343135362d623561382d613562393963663662303436222c227265666572656e6365223a2274657874222c226465736372697074696f6e223a6e756c6c2c22737461747573223a2250454e44494e47222c226e6f746573223a6e756c6c7d5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a6e756c6c2c2261637475616c53746172744174223a22323032362d30332d30325431313a35393a30305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431313a35393a35355a222c226f726967696e44657061727465644174223a6e756c6c2c2261637475616c44697374616e63654d6574657273223a302e302c227374617274536f75726365223a22504f5254414c222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431323a30303a30315a222c226c61746974756465223a35332e3733353832372c226c6f6e676974756465223a2d312e3630363834362c227370656564223a6e756c6c7d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a322c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2263396539633332612d653533352d343364332d393864612d346663303631623830343038222c226c617374223a5b313737323435323830313030303030302c35332e3733353832372c2d312e3630363834365d2c226d6574726573223a302e302c227374617973223a7b2264343736383263332d373732622d343730352d613536372d343833626265326161313837223a5b313737323435323739353030303030302c35332e3733353832372c2d312e3630363834362c747275652c6e756c6c2c66616c73652c6e756c6c2c305d7d2c226d65747265735f696e223a7b7d2c226d65747265735f6f7574223a7b7d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431343a32333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2264343736383263332d373732622d343730352d613536372d343833626265326161313837223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d2c2233393434623033322d646666362d343862332d623938382d383333613834623737346135223a7b2267656f6d65747279223a7b2274797065223a22506f6c79676f6e222c22636f6f7264696e61746573223a5b5b5b2d32302e302c33302e305d2c5b34302e302c33302e305d2c5b34302e302c37302e305d2c5b2d32302e302c37302e305d2c5b2d32302e302c33302e305d5d5d7d2c2272656163685f6d223a302e302c226d617267696e5f6d223a33302e302c226d696e5f737461795f7365636f6e6473223a307d7d2c226c696e65223a6e756c6c7d'),
	('af879962-59c1-41c9-8836-d78783a7292a', 'e90e5b59-bdcd-4056-8d05-df279866409a', 'T-1', NULL, NULL, 5, NULL, 'IN_PROGRESS', true, '2026-03-02 14:03:20+00', '2026-03-02 13:53:20+00', '2026-03-02 13:53:20+00', NULL, 5, NULL, '2026-03-02 13:53:20+00', '\x7b2274726970223a7b22636f6465223a22542d31222c2265787465726e616c5265666572656e6365223a6e756c6c2c227472616e73706f727465724964223a2262313534346362652d366164382d346431662d623839652d636333393438663964653839222c226472697665724964223a6e756c6c2c22637573746f6d65724e616d65223a6e756c6c2c226f726967696e223a7b226e616d65223a226b6d2030222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e302c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e307d2c22706c616e6e656453746172744174223a22323032362d30332d30325431343a30333a32305a222c22706c616e6e6564456e644174223a6e756c6c2c226e6f746573223a6e756c6c2c226175746f4c6966656379636c65223a747275652c22747269704964223a2261663837393936322d353963312d343163392d383833362d643738373833613732393261222c22637265617465644174223a22323032362d30332d30325431333a35333a32305a222c2273746f7073223a5b7b226e616d65223a226b6d2036222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e30353339353932323138323334372c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2266303839333464642d643766322d343363322d623631392d303964333364323533656433222c2273657175656e6365223a312c22737461747573223a224445504152544544222c2261637475616c4172726976616c4174223a22323032362d30332d30325431343a31333a32305a222c2261637475616c4465706172747572654174223a22323032362d30332d30325431343a32343a31305a222c226172726976616c536f75726365223a22444554454354494f4e222c22646570617274757265536f75726365223a22444554454354494f4e222c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d2c7b226e616d65223a226b6d203132222c2261646472657373223a6e756c6c2c2263697479223a6e756c6c2c2267656f66656e63654964223a6e756c6c2c226c61746974756465223a34382e3130373931383434333634363934352c226c6f6e676974756465223a31312e302c227261646975734d6574657273223a3135302e302c226163746976697479223a224f54484552222c22706c616e6e65644172726976616c46726f6d223a6e756c6c2c22706c616e6e65644172726976616c546f223a6e756c6c2c227265717569726573506f64223a66616c73652c2273746f704964223a2232363565633064392d613139612d343837652d623863312d366437613965383738646630222c2273657175656e6365223a322c22737461747573223a2250454e44494e47222c2261637475616c4172726976616c4174223a6e756c6c2c2261637475616c4465706172747572654174223a6e756c6c2c226172726976616c536f75726365223a6e756c6c2c22646570617274757265536f75726365223a6e756c6c2c226574614174223a6e756c6c2c22657461536f75726365223a6e756c6c2c2264656c61796564223a66616c73652c2264656c69766572696573223a5b5d2c2270726f6f6673223a5b5d7d5d2c22737461747573223a22494e5f50524f4752455353222c227068617365223a225343484544554c4544222c227472616e73706f727465724e616d65223a22222c226472697665724e616d65223a6e756c6c2c2261726d65644174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c53746172744174223a22323032362d30332d30325431333a35333a32305a222c2261637475616c456e644174223a6e756c6c2c226f726967696e417272697665644174223a22323032362d30332d30325431333a35333a32305a222c226f726967696e44657061727465644174223a22323032362d30332d30325431343a30343a31305a222c2261637475616c44697374616e63654d6574657273223a393030302e302c227374617274536f75726365223a22444554454354494f4e222c22656e64536f75726365223a6e756c6c2c22656e64526561736f6e223a6e756c6c2c22726f757465223a6e756c6c2c226f6666526f75746553696e6365223a6e756c6c2c226c617374506f736974696f6e223a7b226174223a22323032362d30332d30325431343a32383a32305a222c226c61746974756465223a34382e30383039333838333237333532312c226c6f6e676974756465223a31312e302c227370656564223a302e307d7d2c227761746368223a7b227472616e73706f727465725f6b6579223a352c2269676e6f7265735f756e74696c223a302c2266726565645f6174223a6e756c6c2c227368617065735f6964223a2233313264333365342d336466392d343763632d393165352d656163626434366631613333222c226c617374223a5b313737323436313730303030303030302c34382e30383039333838333237333532312c31312e305d2c226d6574726573223a383939392e3939393939393939393831332c227374617973223a7b7d2c226d65747265735f696e223a7b2266303839333464642d643766322d343363322d623631392d303964333364323533656433223a353939392e3939393939393939393631337d2c226d65747265735f6f7574223a7b2266303839333464642d643766322d343363322d623631392d303964333364323533656433223a363439392e3939393939393939393634367d2c2261646465645f6174223a7b7d2c22706175736573223a5b5d2c22617374726179223a6e756c6c2c22636865636b5f6174223a22323032362d30332d30325431333a35333a32305a222c2272656d696e646564223a66616c73657d7d', '\x7b226172656173223a7b2261663837393936322d353963312d343163392d383833362d643738373833613732393261223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e305d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2266303839333464642d643766322d343363322d623631392d303964333364323533656433223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e30353339353932323138323334375d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d2c2232363565633064392d613139612d343837652d623863312d366437613965383738646630223a7b2267656f6d65747279223a7b2274797065223a22506f696e74222c22636f6f7264696e61746573223a5b31312e302c34382e3130373931383434333634363934355d7d2c2272656163685f6d223a3135302e302c226d617267696e5f6d223a33302c226d696e5f737461795f7365636f6e6473223a36307d7d2c226c696e65223a6e756c6c7d');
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
	(1, 'a338e564-7da1-4e15-9a93-391626787a53', 'd47682c3-772b-4705-a567-483bbe2aa187', 'TripStarted', '2026-03-02 11:59:00+00', 'PORTAL', NULL, NULL, NULL),
	(2, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'af879962-59c1-41c9-8836-d78783a7292a', 'TripStarted', '2026-03-02 13:53:20+00', 'DETECTION', NULL, NULL, NULL),
	(3, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'af879962-59c1-41c9-8836-d78783a7292a', 'TripOriginDeparted', '2026-03-02 14:04:10+00', 'DETECTION', NULL, NULL, NULL),
	(4, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'af879962-59c1-41c9-8836-d78783a7292a', 'TripStopArrived', '2026-03-02 14:13:20+00', 'DETECTION', 'f08934dd-d7f2-43c2-b619-09d33d253ed3', NULL, NULL),
	(5, 'e90e5b59-bdcd-4056-8d05-df279866409a', 'af879962-59c1-41c9-8836-d78783a7292a', 'TripStopDeparted', '2026-03-02 14:24:10+00', 'DETECTION', 'f08934dd-d7f2-43c2-b619-09d33d253ed3', NULL, NULL);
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
