BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE geofencing_checkpoints (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	after_at BIGINT NOT NULL, 
	next_at BIGINT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_geofencing_checkpoints PRIMARY KEY (account_key, transporter_key, after_at)
);
INSERT INTO "geofencing_checkpoints" VALUES(2,1,0,1771632000000000,X'9400CF00064B4A380860000094C080C200');
INSERT INTO "geofencing_checkpoints" VALUES(1,2,0,1772452795000000,X'9400CF00064C09533A24C00094C080C200');
INSERT INTO "geofencing_checkpoints" VALUES(1,4,0,1772452810000000,X'9400CF00064C09541F06800094C080C200');
INSERT INTO "geofencing_checkpoints" VALUES(2,1,1771632000000000,1772429600000000,X'94CF00064B4A38086000CF00064C03ECB28800009493CF00064B4A38086000CB4048000000000000CB402600000000000080C200');
INSERT INTO "geofencing_checkpoints" VALUES(2,5,0,1772459600000000,X'9400CF00064C0AE8D634000094C080C200');
CREATE TABLE geofencing_heads (
	account_key INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	place BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	messages BIGINT NOT NULL, 
	timers_due_at BIGINT NOT NULL, 
	purged_until BIGINT NOT NULL, 
	CONSTRAINT pk_geofencing_heads PRIMARY KEY (account_key)
);
INSERT INTO "geofencing_heads" VALUES(1,'a338e5647da14e159a93391626787a53',6,7,2,1772461160000000,0);
INSERT INTO "geofencing_heads" VALUES(2,'e90e5b59bdcd40568d05df279866409a',10,9,4,1772461160000000,0);
CREATE TABLE geofencing_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_geofencing_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "geofencing_outbox" VALUES(2,4,'events',X'7B22736F75726365223A2267656F66656E63696E67222C226E756D626572223A342C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A2267656F66656E63652E656E7465726564222C227472616E73706F727465724B6579223A352C226174223A313737323436313630303030303030302C2264617461223A7B2267656F66656E63654576656E744964223A2234313133623037302D623563632D343934352D616161622D656631653164306633366438222C2267656F66656E63654964223A2235643837643736302D386164642D346239382D623939392D623330303430636432373665222C2267656F66656E63654E616D65223A22546F776E222C226461746574696D65496E223A22323032362D30332D30325431343A32363A34305A222C226461746574696D654F7574223A6E756C6C2C226477656C6C5365636F6E6473223A6E756C6C2C226C61746974756465223A34382E30373139343536323930393739362C226C6F6E676974756465223A31312E302C22636C6F7365526561736F6E223A6E756C6C7D7D5D7D');
CREATE TABLE geofencing_rebuilds (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	start_at BIGINT NOT NULL, 
	end_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	not_before BIGINT NOT NULL, 
	origin TEXT NOT NULL, 
	is_asked_for BOOLEAN NOT NULL, 
	CONSTRAINT pk_geofencing_rebuilds PRIMARY KEY (account_key, transporter_key)
);
INSERT INTO "geofencing_rebuilds" VALUES(2,1,1772459000000000,0,1772461700000000,0,'LATE',0);
CREATE TABLE geofencing_states (
	account_key INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_geofencing_states PRIMARY KEY (account_key, shard)
);
INSERT INTO "geofencing_states" VALUES(2,0,X'820194CF00064C0AE2E05300CF00064C03ECB28800049493CF00064C0AE2E05300CB4048000000000000CB4026000000000000810298CF00064C03ECB28800CB4048000000000000CB4026000000000000C3C0C2D92437623466393431362D653162392D346639642D616137382D33386333626664383136623501C2000594CF00064C0B6601A900CF00064C0AE8D634002B9493CF00064C0B6601A900CB40480A5C3423C97DCB4026000000000000810398CF00064C0B600BC800CB4048093583AE086FCB4026000000000000C3C0C2D92434313133623037302D623563632D343934352D616161622D65663165316430663336643801C200');
INSERT INTO "geofencing_states" VALUES(1,0,X'820294CF00064C095395B240CF00064C09533A24C0029493CF00064C095395B240CB404ADE2F944241C4CBBFF9B5A426BB55AC810198CF00064C09533A24C0CB404ADE2F944241C4CBBFF9B5A426BB55ACC3C0C2D92463616536646437622D306237622D343834632D623466632D31323563303865316464303501C2000494CF00064C09541F0680CF00064C09541F0680019493CF00064C09541F0680CB4048000000000000CB4026000000000000810198CF00064C09541F0680CB4048000000000000CB4026000000000000C3C0C2D92439393630383564652D376536322D343865312D386630352D34363763653164306465356301C200');
CREATE TABLE geofencing_visits (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	decided_at BIGINT NOT NULL, 
	zone_key INTEGER NOT NULL, 
	id CHAR(32) NOT NULL, 
	entered_at BIGINT NOT NULL, 
	left_at BIGINT NOT NULL, 
	latitude DOUBLE NOT NULL, 
	longitude DOUBLE NOT NULL, 
	close_reason TEXT, 
	shape_number INTEGER, 
	CONSTRAINT pk_geofencing_visits PRIMARY KEY (account_key, transporter_key, decided_at, zone_key)
)
 WITHOUT ROWID

;
INSERT INTO "geofencing_visits" VALUES(1,2,4611686018427387904,1,'cae6dd7b0b7b484cb4fc125c08e1dd05',1772452795000000,4611686018427387904,53.735827,-1.606846,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(1,4,4611686018427387904,1,'996085de7e6248e18f05467ce1d0de5c',1772452810000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,1,4611686018427387904,2,'7b4f9416e1b94f9daa7838c3bfd816b5',1772429600000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,5,1772460300000000,2,'d2678fce96174fd3b9db6e74d631db49',1772459600000000,1772460250000000,48.0,11.0,'EXITED',1);
INSERT INTO "geofencing_visits" VALUES(2,5,4611686018427387904,3,'4113b070b5cc4945aaabef1e1d0f36d8',1772461600000000,4611686018427387904,4.80719456290979607615e+01,11.0,NULL,NULL);
CREATE TABLE geofencing_zones (
	"key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	geofence_id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	version BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	color TEXT, 
	type INTEGER NOT NULL, 
	active BOOLEAN NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	alert_on_entry BOOLEAN NOT NULL, 
	alert_on_exit BOOLEAN NOT NULL, 
	dwell_threshold_minutes INTEGER, 
	min_stay_seconds INTEGER NOT NULL, 
	exit_margin_meters DOUBLE NOT NULL, 
	speed_limit DOUBLE, 
	geometry JSON NOT NULL, 
	reach_m DOUBLE NOT NULL, 
	shape_number INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	CONSTRAINT uq_geofencing_zones_geofence_id UNIQUE (geofence_id)
);
INSERT INTO "geofencing_zones" VALUES(1,'c051ca7c9b8046e2b69e1d1a6dd11077','a338e5647da14e159a93391626787a53',1,'text',NULL,NULL,1,1,0,0,0,NULL,0,30.0,NULL,'{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}',0.0,1,'78a4beab7d0b10994312d37fbf05589e');
INSERT INTO "geofencing_zones" VALUES(2,'50769b3665604c1ead9389b33eb792e8','e90e5b59bdcd40568d05df279866409a',4,'Depot',NULL,NULL,1,1,0,0,1,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.0]}',100.0,1,'1abc3e6fd93a672cf93002f5e620067a');
INSERT INTO "geofencing_zones" VALUES(3,'5d87d7608add4b98b999b30040cd276e','e90e5b59bdcd40568d05df279866409a',5,'Town',NULL,NULL,1,1,0,0,0,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.08093883273521]}',1200.0,1,'e6755d2a614a12b9442da44ea9faf352');
CREATE TABLE manager_accounts (
	"key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	status TEXT NOT NULL, 
	status_reason TEXT, 
	time_zone TEXT NOT NULL, 
	units TEXT NOT NULL, 
	offline_after_minutes INTEGER NOT NULL, 
	required_categories JSON, 
	CONSTRAINT uq_manager_accounts_id UNIQUE (id)
);
INSERT INTO "manager_accounts" VALUES(1,'a338e5647da14e159a93391626787a53','My fleet',NULL,'ACTIVE',NULL,'UTC','METRIC',60,'["Permit"]');
INSERT INTO "manager_accounts" VALUES(2,'e90e5b59bdcd40568d05df279866409a','Søndre Frakt',NULL,'ACTIVE',NULL,'UTC','METRIC',60,NULL);
CREATE TABLE manager_alerts (
	number INTEGER NOT NULL, 
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	event_type TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	source_module TEXT NOT NULL, 
	resource_type TEXT NOT NULL, 
	resource_id CHAR(32) NOT NULL, 
	deduplication_key TEXT NOT NULL, 
	open_key TEXT, 
	once_key TEXT, 
	payload_json TEXT NOT NULL, 
	status TEXT NOT NULL, 
	first_seen_at DATETIME NOT NULL, 
	last_seen_at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	CONSTRAINT pk_manager_alerts PRIMARY KEY (number), 
	CONSTRAINT fk_manager_alerts_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_alerts_account_id_once_key UNIQUE (account_id, once_key), 
	CONSTRAINT uq_manager_alerts_account_id_open_key UNIQUE (account_id, open_key), 
	CONSTRAINT uq_manager_alerts_id UNIQUE (id)
);
INSERT INTO "manager_alerts" VALUES(1,'d2dde07fe6d348a89f22407e58e5ea16','e90e5b59bdcd40568d05df279866409a','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','848d8c77f6294ee9a8c4d47b7787f5a4','GpsDeviceDetected:848d8c77-f629-4ee9-a8c4-d47b7787f5a4','GpsDeviceDetected:848d8c77-f629-4ee9-a8c4-d47b7787f5a4',NULL,'{"operatorId":"88b843b8-a2ef-4f53-a62e-17dc6e3ceee7","externalId":"Trailer","name":"Trailer"}','OPEN','2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(2,'24694b761f0248f4aa1a61394256f1db','a338e5647da14e159a93391626787a53','GpsDeviceDetected','Leeds Van 01 is a new device','INFO','Manager','DEVICE','bf1b650fc3fd489fa69499ea99b35616','GpsDeviceDetected:bf1b650f-c3fd-489f-a694-99ea99b35616','GpsDeviceDetected:bf1b650f-c3fd-489f-a694-99ea99b35616',NULL,'{"operatorId":"47e6ee4d-b0ed-4350-988c-72bc1ed54fab","externalId":"1","name":"Leeds Van 01"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(3,'80239bf6c2ae463d98d33c4dc6042b5d','a338e5647da14e159a93391626787a53','text','Leeds Van 01 raised text','INFO','text','TRANSPORTER','a1c453d623014fff8a10e7f155a9c71d','of a vehicle','of a vehicle',NULL,'{}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(4,'6cd18fb907764f2584a658235a95d3b2','a338e5647da14e159a93391626787a53','GpsDeviceDetected','Van not a number is a new device','INFO','Manager','DEVICE','7aa0c32daf304202817abd0d037caa4e','GpsDeviceDetected:7aa0c32d-af30-4202-817a-bd0d037caa4e','GpsDeviceDetected:7aa0c32d-af30-4202-817a-bd0d037caa4e',NULL,'{"operatorId":"7cb7bd3f-80df-4dea-9189-cc527d7a2fb5","externalId":"not a number","name":"Van not a number"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(5,'06e0a110431b441ebd8f31f453542c05','a338e5647da14e159a93391626787a53','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','98097659f45349af89686538f4bf2d93','GpsDeviceDetected:98097659-f453-49af-8968-6538f4bf2d93','GpsDeviceDetected:98097659-f453-49af-8968-6538f4bf2d93',NULL,'{"operatorId":"5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e","externalId":"Trailer","name":"Trailer"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(6,'2f21565842974e119aed7e0bf1fb3859','a338e5647da14e159a93391626787a53','TripStarted','Leeds Van 01 started trip 59fa058b09a8432893c7a73cbc99ff8c','INFO','Trips','TRANSPORTER','a1c453d623014fff8a10e7f155a9c71d','TripStarted:d47682c3-772b-4705-a567-483bbe2aa187:',NULL,'TripStarted:d47682c3-772b-4705-a567-483bbe2aa187:','{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","code":"59fa058b09a8432893c7a73cbc99ff8c","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","transporterName":"Leeds Van 01"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(7,'4d5887ce36b940f8849fea45b6f9e655','e90e5b59bdcd40568d05df279866409a','GpsDeviceDetected','van is a new device','INFO','Manager','DEVICE','c7149e3292074c22a1862f97ee6accdd','GpsDeviceDetected:c7149e32-9207-4c22-a186-2f97ee6accdd','GpsDeviceDetected:c7149e32-9207-4c22-a186-2f97ee6accdd',NULL,'{"operatorId":"bc611390-a1cc-4a32-b30f-2fdd92e72042","externalId":"1","name":"van"}','OPEN','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(8,'3756a006e34f44edaf137e98544a7f0a','e90e5b59bdcd40568d05df279866409a','GeofenceExited','van left Depot','INFO','Geofencing','TRANSPORTER','b1544cbe6ad84d1fb89ecc3948f9de89','GeofenceExited:d2678fce-9617-4fd3-b9db-6e74d631db49',NULL,'GeofenceExited:d2678fce-9617-4fd3-b9db-6e74d631db49','{"geofenceEventId":"d2678fce-9617-4fd3-b9db-6e74d631db49","geofenceId":"50769b36-6560-4c1e-ad93-89b33eb792e8","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(9,'7cd4dd54a6f94407b2533510829895e3','e90e5b59bdcd40568d05df279866409a','TripStarted','van started trip T-1','INFO','Trips','TRANSPORTER','b1544cbe6ad84d1fb89ecc3948f9de89','TripStarted:af879962-59c1-41c9-8836-d78783a7292a:',NULL,'TripStarted:af879962-59c1-41c9-8836-d78783a7292a:','{"tripId":"af879962-59c1-41c9-8836-d78783a7292a","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(10,'cf2abed49398461e9fd3eb5cf633efd5','e90e5b59bdcd40568d05df279866409a','TripStopArrived','van arrived at km 6 on trip T-1','INFO','Trips','TRANSPORTER','b1544cbe6ad84d1fb89ecc3948f9de89','TripStopArrived:af879962-59c1-41c9-8836-d78783a7292a:f08934dd-d7f2-43c2-b619-09d33d253ed3',NULL,'TripStopArrived:af879962-59c1-41c9-8836-d78783a7292a:f08934dd-d7f2-43c2-b619-09d33d253ed3','{"tripId":"af879962-59c1-41c9-8836-d78783a7292a","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"f08934dd-d7f2-43c2-b619-09d33d253ed3","stopName":"km 6","transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
CREATE TABLE manager_assignments (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	device_id CHAR(32) NOT NULL, 
	transporter_id CHAR(32) NOT NULL, 
	status TEXT NOT NULL, 
	is_primary BOOLEAN NOT NULL, 
	priority INTEGER NOT NULL, 
	effective_from DATETIME, 
	effective_to DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_manager_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_manager_assignments_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_assignments_device_id FOREIGN KEY(device_id) REFERENCES manager_devices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_assignments_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_assignments" VALUES('782d4084cd384bb7b77fe903807dee9e','e90e5b59bdcd40568d05df279866409a','848d8c77f6294ee9a8c4d47b7787f5a4','61f1fc85ff7340b29e36d1076515f7d2','ACTIVE',1,0,NULL,NULL,'2026-02-21 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('6a06703515f144cfb8a970ce47cc556b','a338e5647da14e159a93391626787a53','bf1b650fc3fd489fa69499ea99b35616','a1c453d623014fff8a10e7f155a9c71d','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('d5568540fe42436d8071ee5ebb3a3653','a338e5647da14e159a93391626787a53','98097659f45349af89686538f4bf2d93','f6f5c13f7cb049d09a8adc12cd6f97b4','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:20.000000');
INSERT INTO "manager_assignments" VALUES('64eca04e4e6d44bc8a5a1d98d800b6be','e90e5b59bdcd40568d05df279866409a','c7149e3292074c22a1862f97ee6accdd','b1544cbe6ad84d1fb89ecc3948f9de89','ACTIVE',1,0,NULL,NULL,'2026-03-02 13:53:20.000000');
CREATE TABLE manager_audit_events (
	id INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	actor_type TEXT NOT NULL, 
	actor_id TEXT NOT NULL, 
	action TEXT NOT NULL, 
	resource_type TEXT NOT NULL, 
	result TEXT NOT NULL, 
	resource_id TEXT, 
	details_json TEXT NOT NULL, 
	correlation_id TEXT NOT NULL, 
	occurred_at DATETIME NOT NULL, 
	CONSTRAINT pk_manager_audit_events PRIMARY KEY (id), 
	CONSTRAINT fk_manager_audit_events_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_audit_events" VALUES(1,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createAccount','AccountsMaster','SUCCEEDED','e90e5b59-bdcd-4056-8d05-df279866409a','{}','c15d78b4-7edb-4d8b-96a2-10a923669401','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(2,'e90e5b59bdcd40568d05df279866409a','User','21696c1e-363b-466c-b914-1a09f882eab4','signIn','Users','SUCCEEDED','21696c1e-363b-466c-b914-1a09f882eab4','{}','2f4dba6a-ba2b-4fda-9774-ce5f1002c267','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(3,'e90e5b59bdcd40568d05df279866409a','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','88b843b8-a2ef-4f53-a62e-17dc6e3ceee7','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','08fac55a-83b5-4e71-ad5b-185019d2a740','2026-02-21 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(4,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createWebhook','Webhooks','SUCCEEDED','1c35d9b6-25ab-404a-83f2-e4721827ea26','{"withBackfill":false,"enabled":true}','8c03de56-98e0-4c0b-8730-08f2a349e423','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(5,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','connectOperator','Operators','SUCCEEDED','47e6ee4d-b0ed-4350-988c-72bc1ed54fab','{}','2222d2dc-6eae-43a3-8cc6-722eef1b7840','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(6,'a338e5647da14e159a93391626787a53','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','47e6ee4d-b0ed-4350-988c-72bc1ed54fab','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','76058fab-1a83-488d-8f77-7215c80ad392','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(7,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createUser','Users','SUCCEEDED','1068b001-d230-4d37-8aec-39c517c0a5d9','{"role":"USER"}','b7c6fbf1-5eef-49b7-8c7b-18544126c989','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(8,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createWebhook','Webhooks','SUCCEEDED','a4f673f9-7043-4a46-adc9-348e8f6a8138','{"withBackfill":false,"enabled":true}','45ca0d5c-9816-4c1d-9c19-53da9cee7891','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(9,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createApiKey','Profile','SUCCEEDED','31337c81-f3ba-4711-8f80-9c05ab15e600','{}','df8f91eb-8d14-4eb0-963c-56d660078b56','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(10,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createDriver','Drivers','SUCCEEDED','ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9','{"defaultTransporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","active":true}','b427ccc2-1af2-49a7-9e9f-f50846b61631','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(11,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','assignDriverToTransporter','Drivers','SUCCEEDED','ee577da1-0d5c-4212-94a5-2bc9b4fb7141','{"driverId":"ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9","transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","assignmentType":"REGULAR"}','1a5610fc-36aa-4b92-a9aa-f78669e6cab4','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(12,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','setRequiredDocumentCategories','Documents','SUCCEEDED',NULL,'{}','8f26f776-4d95-49df-9659-cfb49996cf9e','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(13,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createPublicLinkGrant','PublicLinks','SUCCEEDED','7b757de0-9350-42f4-8b9f-24ae56c2d930','{"resourceId":"47e6ee4d-b0ed-4350-988c-72bc1ed54fab"}','45d8e9aa-af7d-4c81-ab2b-e166de7e427f','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(14,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createNotificationRule','Notifications','SUCCEEDED','883674bb-2b09-4f34-95c8-03b87b1c5cd9','{"enabled":true}','c0d41b79-4b4e-4039-8f1a-3a94537b6e71','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(15,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','testNotificationRule','Notifications','SUCCEEDED','883674bb-2b09-4f34-95c8-03b87b1c5cd9','{"id":"883674bb-2b09-4f34-95c8-03b87b1c5cd9"}','870b9db8-601f-4db5-8a9c-8b724ea8a17b','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(16,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','recordAlertEvent','Alerts','SUCCEEDED','a1c453d6-2301-4fff-8a10-e7f155a9c71d','{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d"}','ade701ae-b834-4574-a4fb-2f75f513ddb4','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(17,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createGeofence','Geofences','SUCCEEDED','c051ca7c-9b80-46e2-b69e-1d1a6dd11077','{"active":true,"alertOnEntry":false,"alertOnExit":false}','3e77ff5d-b97a-44f7-a810-eda5c520877e','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(18,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createTrip','Trips','SUCCEEDED','d47682c3-772b-4705-a567-483bbe2aa187','{"transporterId":"a1c453d6-2301-4fff-8a10-e7f155a9c71d","driverId":"ddd4be6a-b1d4-4a09-9a7f-bf5ebbb9acc9","autoLifecycle":true}','679d9e5a-b81e-4b01-9384-e0e31f15421f','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(19,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','addTripStop','Trips','SUCCEEDED','d47682c3-772b-4705-a567-483bbe2aa187','{"geofenceId":"c051ca7c-9b80-46e2-b69e-1d1a6dd11077","activity":"OTHER","requiresPod":false,"tripId":"d47682c3-772b-4705-a567-483bbe2aa187"}','f6e77f90-6ad8-4934-92e8-3dbd9fe8e387','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(20,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createDelivery','Trips','SUCCEEDED','d47682c3-772b-4705-a567-483bbe2aa187','{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","stopId":"3944b032-dff6-48b3-b988-833a84b774a5"}','f9ccfca8-385d-4927-879a-abd1909f0f39','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(21,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','startTrip','Trips','SUCCEEDED','d47682c3-772b-4705-a567-483bbe2aa187','{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187","byDriver":false}','e7cfadf7-bc01-4f6d-a622-b9cc7777e80a','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(22,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','shareTrip','Trips','SUCCEEDED','c5ca0835-22e0-4b1e-a1af-56c904362d3e','{"tripId":"d47682c3-772b-4705-a567-483bbe2aa187"}','bceef66f-a5ea-4853-8a21-af80dc236a38','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(23,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','connectOperator','Operators','SUCCEEDED','7cb7bd3f-80df-4dea-9189-cc527d7a2fb5','{}','7581516c-938a-44fb-8f71-e87eb13a3aa0','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(24,'a338e5647da14e159a93391626787a53','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','7cb7bd3f-80df-4dea-9189-cc527d7a2fb5','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','618e7677-e4c1-40ee-b435-aa6f602bcb8b','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(25,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createUserGroup','Groups','SUCCEEDED','1068b001-d230-4d37-8aec-39c517c0a5d9','{"groupId":2,"userId":"1068b001-d230-4d37-8aec-39c517c0a5d9"}','03c2b2b1-f8f3-438b-84f5-63cb939ad5dc','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(26,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','wipeDevices','Devices','SUCCEEDED','7cb7bd3f-80df-4dea-9189-cc527d7a2fb5','{"id":"7cb7bd3f-80df-4dea-9189-cc527d7a2fb5"}','d811dc89-5b69-44d7-98cb-a4657db27c62','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(27,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','updateUserSettings','Profile','SUCCEEDED',NULL,'{}','cbfc2134-3825-4088-8ae9-3ac224586ac0','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(28,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','updateTransporterType','TransporterType','SUCCEEDED',NULL,'{"accBased":true}','69baf669-e6d4-490d-bad8-424d36c8e23a','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(29,'a338e5647da14e159a93391626787a53','Console','fde49b61-4836-451f-ac6e-35f84b7fadb5','createServiceClient','ServiceClients','SUCCEEDED','erp','{"clientId":"erp","accountId":"a338e564-7da1-4e15-9a93-391626787a53","grants":["Trips/Read"],"public":false}','00552fd7-f629-4e50-b707-defa30707c85','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(30,'a338e5647da14e159a93391626787a53','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','5fe88be2-e65c-48c1-bb01-2d1a8bfd4a1e','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','09031e30-42c4-4ea5-8dfb-649e541c23ec','2026-03-02 12:00:20.000000');
INSERT INTO "manager_audit_events" VALUES(31,'e90e5b59bdcd40568d05df279866409a','User','21696c1e-363b-466c-b914-1a09f882eab4','createGeofence','Geofences','SUCCEEDED','50769b36-6560-4c1e-ad93-89b33eb792e8','{"active":true,"alertOnEntry":false,"alertOnExit":true}','3e78d656-ff53-4f3b-b12f-ee17241e25fe','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(32,'e90e5b59bdcd40568d05df279866409a','User','21696c1e-363b-466c-b914-1a09f882eab4','createGeofence','Geofences','SUCCEEDED','5d87d760-8add-4b98-b999-b30040cd276e','{"active":true,"alertOnEntry":false,"alertOnExit":false}','98d66abe-2de2-4c4e-a412-f0ddc5fbf045','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(33,'e90e5b59bdcd40568d05df279866409a','User','21696c1e-363b-466c-b914-1a09f882eab4','createNotificationRule','Notifications','SUCCEEDED','4808059c-9db4-43b6-9ee3-5410dad936cc','{"enabled":true}','212e4f1f-f4fb-4beb-8717-ada9f89eaddf','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(34,'e90e5b59bdcd40568d05df279866409a','Console','21696c1e-363b-466c-b914-1a09f882eab4','connectOperator','Operators','SUCCEEDED','bc611390-a1cc-4a32-b30f-2fdd92e72042','{}','7015b10d-07cb-4d72-bf3e-f1adb02ec70b','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(35,'e90e5b59bdcd40568d05df279866409a','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','bc611390-a1cc-4a32-b30f-2fdd92e72042','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','5bb8eed3-8cca-472b-b08e-a545b22d4330','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(36,'e90e5b59bdcd40568d05df279866409a','User','21696c1e-363b-466c-b914-1a09f882eab4','createTrip','Trips','SUCCEEDED','af879962-59c1-41c9-8836-d78783a7292a','{"transporterId":"b1544cbe-6ad8-4d1f-b89e-cc3948f9de89","autoLifecycle":true}','f77f3e00-d49d-4ecd-8d09-ec0988a8254d','2026-03-02 13:53:20.000000');
CREATE TABLE manager_deliveries (
	number INTEGER NOT NULL, 
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	webhook_id CHAR(32) NOT NULL, 
	status TEXT NOT NULL, 
	from_cursor TEXT NOT NULL, 
	to_cursor TEXT NOT NULL, 
	with_backfill BOOLEAN NOT NULL, 
	changes INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	last_error TEXT, 
	created_at DATETIME NOT NULL, 
	sent_at DATETIME, 
	CONSTRAINT pk_manager_deliveries PRIMARY KEY (number), 
	CONSTRAINT fk_manager_deliveries_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_deliveries_webhook_id FOREIGN KEY(webhook_id) REFERENCES manager_webhooks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_manager_deliveries_id UNIQUE (id)
);
INSERT INTO "manager_deliveries" VALUES(1,'437188293341449aaaf8525229152d27','a338e5647da14e159a93391626787a53','1c35d9b625ab404a83f2e4721827ea26','SENT','0','1',0,1,1,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000');
CREATE TABLE manager_device_numbers (
	account_id CHAR(32) NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	external_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_manager_device_numbers PRIMARY KEY (operator_id, external_id), 
	CONSTRAINT fk_manager_device_numbers_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_device_numbers_operator_id FOREIGN KEY(operator_id) REFERENCES manager_operators (id) ON DELETE CASCADE
);
INSERT INTO "manager_device_numbers" VALUES('a338e5647da14e159a93391626787a53','7cb7bd3f80df4dea9189cc527d7a2fb5','not a number',-1);
CREATE TABLE manager_devices (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	external_id TEXT NOT NULL, 
	name TEXT, 
	serial TEXT, 
	device_type_id INTEGER NOT NULL, 
	provider_display_name TEXT, 
	provider_status TEXT, 
	provider_metadata_hash TEXT, 
	ignored BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	first_seen_at DATETIME NOT NULL, 
	last_seen_at DATETIME, 
	free_since DATETIME, 
	CONSTRAINT pk_manager_devices PRIMARY KEY (id), 
	CONSTRAINT fk_manager_devices_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_devices_operator_id FOREIGN KEY(operator_id) REFERENCES manager_operators (id) ON DELETE CASCADE, 
	CONSTRAINT uq_manager_devices_operator_id_external_id UNIQUE (operator_id, external_id)
);
INSERT INTO "manager_devices" VALUES('848d8c77f6294ee9a8c4d47b7787f5a4','e90e5b59bdcd40568d05df279866409a','88b843b8a2ef4f53a62e17dc6e3ceee7','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('bf1b650fc3fd489fa69499ea99b35616','a338e5647da14e159a93391626787a53','47e6ee4db0ed4350988c72bc1ed54fab','1','Leeds Van 01','350000000000001',4,'Leeds Van 01','online','2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956',0,0,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('98097659f45349af89686538f4bf2d93','a338e5647da14e159a93391626787a53','5fe88be2e65c48c1bb012d1a8bfd4a1e','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_devices" VALUES('c7149e3292074c22a1862f97ee6accdd','e90e5b59bdcd40568d05df279866409a','bc611390a1cc4a32b30f2fdd92e72042','1','van','350000000000001',4,'van','online','38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e',0,0,'2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
CREATE TABLE manager_document_parts (
	account_id CHAR(32) NOT NULL, 
	document_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_manager_document_parts PRIMARY KEY (document_id, number), 
	CONSTRAINT fk_manager_document_parts_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_document_parts_document_id FOREIGN KEY(document_id) REFERENCES manager_documents (id) ON DELETE CASCADE
);
INSERT INTO "manager_document_parts" VALUES('a338e5647da14e159a93391626787a53','1e6c6390fb574747be95e3186749ae71',0,X'7B2274797065223A202246656174757265222C202270726F70657274696573223A207B226E616D65223A202259617264222C2022726164697573223A2035307D2C202267656F6D65747279223A207B2274797065223A2022506F696E74222C2022636F6F7264696E61746573223A205B312C20315D7D7D');
CREATE TABLE manager_documents (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	owner_type TEXT NOT NULL, 
	transporter_id CHAR(32), 
	driver_id CHAR(32), 
	category TEXT NOT NULL, 
	file_name TEXT NOT NULL, 
	content_type TEXT NOT NULL, 
	size_bytes INTEGER NOT NULL, 
	sha256_hash TEXT NOT NULL, 
	expires_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_manager_documents PRIMARY KEY (id), 
	CONSTRAINT fk_manager_documents_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_documents_driver_id FOREIGN KEY(driver_id) REFERENCES manager_drivers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_documents_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_documents" VALUES('1e6c6390fb574747be95e3186749ae71','a338e5647da14e159a93391626787a53','TRANSPORTER','a1c453d623014fff8a10e7f155a9c71d',NULL,'text','text','text',119,'67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b',NULL,'2026-03-02 12:00:00.000000');
CREATE TABLE manager_driver_assignments (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	driver_id CHAR(32) NOT NULL, 
	transporter_id CHAR(32) NOT NULL, 
	assignment_type TEXT NOT NULL, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME, 
	CONSTRAINT pk_manager_driver_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_manager_driver_assignments_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_driver_assignments_driver_id FOREIGN KEY(driver_id) REFERENCES manager_drivers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_driver_assignments_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_driver_assignments" VALUES('ee577da10d5c421294a52bc9b4fb7141','a338e5647da14e159a93391626787a53','ddd4be6ab1d44a099a7fbf5ebbb9acc9','a1c453d623014fff8a10e7f155a9c71d','REGULAR','2026-03-03 12:00:00.000000',NULL);
CREATE TABLE manager_drivers (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	phone TEXT, 
	employee_code TEXT, 
	license_number TEXT, 
	license_expires_at DATETIME, 
	default_transporter_id CHAR(32), 
	active BOOLEAN NOT NULL, 
	CONSTRAINT pk_manager_drivers PRIMARY KEY (id), 
	CONSTRAINT fk_manager_drivers_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_drivers_default_transporter_id FOREIGN KEY(default_transporter_id) REFERENCES manager_transporters (id) ON DELETE SET NULL, 
	CONSTRAINT uq_manager_drivers_account_id_employee_code UNIQUE (account_id, employee_code)
);
INSERT INTO "manager_drivers" VALUES('ddd4be6ab1d44a099a7fbf5ebbb9acc9','a338e5647da14e159a93391626787a53','text',NULL,NULL,NULL,NULL,'a1c453d623014fff8a10e7f155a9c71d',1);
CREATE TABLE manager_features (
	account_id CHAR(32) NOT NULL, 
	feature_key TEXT NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	effective_from DATETIME, 
	effective_to DATETIME, 
	configuration_json TEXT, 
	CONSTRAINT pk_manager_features PRIMARY KEY (account_id, feature_key), 
	CONSTRAINT fk_manager_features_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('a338e5647da14e159a93391626787a53','notifications',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('e90e5b59bdcd40568d05df279866409a','notifications',1,NULL,NULL,NULL);
CREATE TABLE manager_group_transporters (
	account_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	transporter_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_group_transporters PRIMARY KEY (group_id, transporter_id), 
	CONSTRAINT fk_manager_group_transporters_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_transporters_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_group_transporters_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_transporters" VALUES('e90e5b59bdcd40568d05df279866409a',1,'61f1fc85ff7340b29e36d1076515f7d2');
INSERT INTO "manager_group_transporters" VALUES('a338e5647da14e159a93391626787a53',2,'a1c453d623014fff8a10e7f155a9c71d');
INSERT INTO "manager_group_transporters" VALUES('a338e5647da14e159a93391626787a53',2,'6139192f1c4642e18585ca9411b336db');
INSERT INTO "manager_group_transporters" VALUES('a338e5647da14e159a93391626787a53',2,'f6f5c13f7cb049d09a8adc12cd6f97b4');
INSERT INTO "manager_group_transporters" VALUES('e90e5b59bdcd40568d05df279866409a',1,'b1544cbe6ad84d1fb89ecc3948f9de89');
CREATE TABLE manager_group_users (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	CONSTRAINT pk_manager_group_users PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_manager_group_users_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_users_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_users" VALUES('a338e5647da14e159a93391626787a53','1068b001d2304d378aec39c517c0a5d9',2);
CREATE TABLE manager_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	active BOOLEAN NOT NULL, 
	CONSTRAINT fk_manager_groups_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_groups_account_id_name UNIQUE (account_id, name)
);
INSERT INTO "manager_groups" VALUES(1,'e90e5b59bdcd40568d05df279866409a','General',NULL,1);
INSERT INTO "manager_groups" VALUES(2,'a338e5647da14e159a93391626787a53','General',NULL,1);
CREATE TABLE manager_job_runs (
	job_key TEXT NOT NULL, 
	idempotency_key TEXT NOT NULL, 
	account_id CHAR(32), 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	error TEXT, 
	CONSTRAINT pk_manager_job_runs PRIMARY KEY (job_key, idempotency_key)
);
INSERT INTO "manager_job_runs" VALUES('prune_change_log','2026-03-02T12:00:00+00:00',NULL,'SUCCEEDED',1,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
CREATE TABLE manager_notification_rules (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	author_id CHAR(32), 
	name TEXT NOT NULL, 
	trigger_event TEXT NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	channels JSON NOT NULL, 
	user_ids JSON NOT NULL, 
	roles JSON NOT NULL, 
	addresses JSON NOT NULL, 
	webhook_url TEXT, 
	has_webhook_secret BOOLEAN NOT NULL, 
	apprise_services JSON NOT NULL, 
	secrets BLOB, 
	dedupe_window_minutes INTEGER NOT NULL, 
	max_per_hour INTEGER, 
	threshold_minutes INTEGER, 
	CONSTRAINT pk_manager_notification_rules PRIMARY KEY (id), 
	CONSTRAINT fk_manager_notification_rules_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_notification_rules" VALUES('883674bb2b094f3495c803b87b1c5cd9','a338e5647da14e159a93391626787a53','fde49b614836451fac6e35f84b7fadb5','text','Overspeed',1,'["IN_APP"]','["fde49b61-4836-451f-ac6e-35f84b7fadb5"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
INSERT INTO "manager_notification_rules" VALUES('4808059c9db443b69ee35410dad936cc','e90e5b59bdcd40568d05df279866409a','21696c1e363b466cb9141a09f882eab4','Depot','GeofenceExited',1,'["IN_APP"]','["21696c1e-363b-466c-b914-1a09f882eab4"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
CREATE TABLE manager_notifications (
	number INTEGER NOT NULL, 
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	rule_id CHAR(32) NOT NULL, 
	message_id CHAR(32) NOT NULL, 
	alert_id CHAR(32), 
	resource_id CHAR(32) NOT NULL, 
	event_type TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	resource_type TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	message TEXT NOT NULL, 
	payload_json TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	status TEXT NOT NULL, 
	user_id CHAR(32), 
	attempts INTEGER NOT NULL, 
	last_error TEXT, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME, 
	sent_at DATETIME, 
	read_at DATETIME, 
	CONSTRAINT pk_manager_notifications PRIMARY KEY (number), 
	CONSTRAINT fk_manager_notifications_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_notifications_rule_id FOREIGN KEY(rule_id) REFERENCES manager_notification_rules (id) ON DELETE CASCADE, 
	CONSTRAINT uq_manager_notifications_id UNIQUE (id)
);
INSERT INTO "manager_notifications" VALUES(1,'84a30566cf85432690ff54beb3822883','a338e5647da14e159a93391626787a53','883674bb2b094f3495c803b87b1c5cd9','04fcb4692b8440519ca2822cd2b3ab24',NULL,'a338e5647da14e159a93391626787a53','Test','INFO','ACCOUNT','A test from fleetmux','This is a test of a notification rule. There is nothing to do.','{}','IN_APP','admin','SENT','fde49b614836451fac6e35f84b7fadb5',0,NULL,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 12:00:00.000000',NULL);
CREATE TABLE manager_operators (
	"key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	contact_name TEXT, 
	email TEXT, 
	phone TEXT, 
	address TEXT, 
	protocol TEXT NOT NULL, 
	protocol_type_id INTEGER NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	poll_seconds DOUBLE, 
	sync_interval_minutes INTEGER NOT NULL, 
	since DATETIME, 
	last_device_sync_at DATETIME, 
	last_manual_sync_at DATETIME, 
	version INTEGER NOT NULL, 
	url TEXT, 
	url_trusted BOOLEAN NOT NULL, 
	credential BLOB, 
	credential_version INTEGER NOT NULL, 
	credential_updated_at DATETIME, 
	credential_updated_by TEXT, 
	credential_expires_at DATETIME, 
	fingerprint TEXT, 
	session BLOB, 
	phone_digest TEXT, 
	worker_id CHAR(32), 
	epoch INTEGER NOT NULL, 
	CONSTRAINT fk_manager_operators_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_operators_worker_id FOREIGN KEY(worker_id) REFERENCES manager_workers (id) ON DELETE SET NULL, 
	CONSTRAINT uq_manager_operators_account_id_name UNIQUE (account_id, name), 
	CONSTRAINT uq_manager_operators_id UNIQUE (id), 
	CONSTRAINT uq_manager_operators_phone_digest UNIQUE (phone_digest)
);
INSERT INTO "manager_operators" VALUES(1,'88b843b8a2ef4f53a62e17dc6e3ceee7','e90e5b59bdcd40568d05df279866409a','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-02-21 12:00:00.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(2,'47e6ee4db0ed4350988c72bc1ed54fab','a338e5647da14e159a93391626787a53','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,5,'http://127.0.0.1:33343/traccar',1,X'67414141414142724F3970624E59794C51774B4B5163765232434C753851566C736F6C6B38504D70735741324B4D35433877706D533942647769655463396841587030494169313873566B625536667A6F3446716534314B37314F414B33457A2D49715145366A742D38734F78386276784A566E35305555326F62373376726B4649535A776364595F5832726951775152664A434A443565744E44496B6E694F7679424D475054307842305F4E3539636F72773267353142765642476F57696F5979493833333932642D4A6C42733968452D6E6B417971667A642D3146697649757A4A6F647676437751716877624E795F6D76487873633D',1,'2026-03-02 12:00:00.000000','fde49b61-4836-451f-ac6e-35f84b7fadb5',NULL,'f08ae77f4fa2e7666edb3f2afe37f2d60afc6b469c3401800ff6d856beb88304',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(3,'7cb7bd3f80df4dea9189cc527d7a2fb5','a338e5647da14e159a93391626787a53','Former',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,6,'http://127.0.0.1:9',1,X'67414141414142724F3970632D704A46374A58664F55614F51304B49336736425172686F797A325354434F48617255434733726478524B32474B49307A656A57704E44796D76454F434A61614B5656644A46586C433471332D71535F43524B4C695768375250592D736A7768414C7A7731516F54686435323538367651355442794E5359746F6A6761746A394C68376F6B5F7A4C5944645446774B6578616C6F5757445030544F2D704A4D72386F654141414E7956456C744A5237444A716D513536656C6639557667464C5F324F654C5F434C33785757446D4D3579536639714A673D3D',1,'2026-03-02 12:00:00.000000','fde49b61-4836-451f-ac6e-35f84b7fadb5',NULL,'01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(4,'5fe88be2e65c48c1bb012d1a8bfd4a1e','a338e5647da14e159a93391626787a53','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-03-02 12:00:20.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(5,'bc611390a1cc4a32b30f2fdd92e72042','e90e5b59bdcd40568d05df279866409a','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 13:53:20.000000',NULL,4,'http://127.0.0.1:9',1,X'67414141414142724F3970636B584E4A6D6A5A44376B46774677506B704B635F4E7845786B5F754278507A7050314242594B57515F6939682D69486C336F786B744237313070476C6B44596F6C534F576F6D555F743859573634454554476E4636515674364A7543674237656E645268624F6B385261714F61564647744558726E6B4467627859437955735774677845555863504F762D53464C627974525764744C5A4866325F7446796B39676157364D63737439316C554C54316D53383851683474744E75492D64646D73434552584D746F3635336C4D4F7650433152587243325665536545356847574A56394C385564705F5445513D',1,'2026-03-02 13:53:20.000000','21696c1e-363b-466c-b914-1a09f882eab4',NULL,'737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2',NULL,NULL,NULL,0);
CREATE TABLE manager_preferences (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	time_zone TEXT, 
	units TEXT, 
	CONSTRAINT pk_manager_preferences PRIMARY KEY (user_id), 
	CONSTRAINT fk_manager_preferences_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_preferences" VALUES('a338e5647da14e159a93391626787a53','fde49b614836451fac6e35f84b7fadb5','Europe/Oslo',NULL);
CREATE TABLE manager_public_links (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	digest TEXT NOT NULL, 
	resource_type TEXT NOT NULL, 
	resource_id CHAR(32) NOT NULL, 
	scopes JSON NOT NULL, 
	purpose TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	access_count BIGINT NOT NULL, 
	CONSTRAINT pk_manager_public_links PRIMARY KEY (id), 
	CONSTRAINT fk_manager_public_links_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_public_links_digest UNIQUE (digest)
);
INSERT INTO "manager_public_links" VALUES('7b757de0935042f48b9f24ae56c2d930','a338e5647da14e159a93391626787a53','4149637c3b3288c7cbc466ff1a03b534d3622904fd94f8981ec2a28e5ee582d9','OPERATOR','47e6ee4db0ed4350988c72bc1ed54fab','[]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
INSERT INTO "manager_public_links" VALUES('c5ca083522e04b1ea1af56c904362d3e','a338e5647da14e159a93391626787a53','12a0aa9bfbff208b92e2879533e74de1eda1be4f126b33504031a089164eb4fc','Trip','d47682c3772b4705a567483bbe2aa187','["status"]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
CREATE TABLE manager_rule_matches (
	number INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	rule_id CHAR(32) NOT NULL, 
	alert_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_rule_matches PRIMARY KEY (number), 
	CONSTRAINT fk_manager_rule_matches_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_rule_matches" VALUES(1,'e90e5b59bdcd40568d05df279866409a','4808059c9db443b69ee35410dad936cc','3756a006e34f44edaf137e98544a7f0a');
CREATE TABLE manager_transporter_types (
	account_id CHAR(32) NOT NULL, 
	transporter_type_id INTEGER NOT NULL, 
	acc_based BOOLEAN NOT NULL, 
	min_distance_m DOUBLE NOT NULL, 
	min_duration_seconds DOUBLE NOT NULL, 
	stop_gap_seconds DOUBLE NOT NULL, 
	top_speed_kmh INTEGER, 
	CONSTRAINT pk_manager_transporter_types PRIMARY KEY (account_id, transporter_type_id), 
	CONSTRAINT fk_manager_transporter_types_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_transporter_types" VALUES('a338e5647da14e159a93391626787a53',23,1,50.0,40.0,90.0,120);
CREATE TABLE manager_transporters (
	"key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	type TEXT NOT NULL, 
	speed_limit DOUBLE, 
	CONSTRAINT fk_manager_transporters_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_transporters_id UNIQUE (id)
);
INSERT INTO "manager_transporters" VALUES(1,'61f1fc85ff7340b29e36d1076515f7d2','e90e5b59bdcd40568d05df279866409a','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(2,'a1c453d623014fff8a10e7f155a9c71d','a338e5647da14e159a93391626787a53','Leeds Van 01','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(3,'6139192f1c4642e18585ca9411b336db','a338e5647da14e159a93391626787a53','Van not a number','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(4,'f6f5c13f7cb049d09a8adc12cd6f97b4','a338e5647da14e159a93391626787a53','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(5,'b1544cbe6ad84d1fb89ecc3948f9de89','e90e5b59bdcd40568d05df279866409a','van','ASSET',NULL);
CREATE TABLE manager_webhooks (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	url TEXT NOT NULL, 
	description TEXT, 
	types JSON NOT NULL, 
	with_backfill BOOLEAN NOT NULL, 
	batch_size INTEGER NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	secret BLOB NOT NULL, 
	cursor TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_error TEXT, 
	due_at DATETIME NOT NULL, 
	epoch INTEGER NOT NULL, 
	CONSTRAINT pk_manager_webhooks PRIMARY KEY (id), 
	CONSTRAINT fk_manager_webhooks_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_webhooks" VALUES('1c35d9b625ab404a83f2e4721827ea26','a338e5647da14e159a93391626787a53','http://127.0.0.1:39567',NULL,'[]',0,500,1,X'67414141414142724F3970625059597544556B7433456A7A36706853656773593832734E70504B6F505461307270386566452D374D734A535543626C54416D78424D7376756C5A59503739674C767748667A304530634E344B684862777558493147484F58467335676776475F666230634B5355364E6F764B3964794C746776796D7344546F79526232657971794445477574737A6C4A5F6876657447744F3879773D3D','1',0,NULL,'2026-03-02 12:00:25.000000',1);
INSERT INTO "manager_webhooks" VALUES('a4f673f970434a46adc9348e8f6a8138','a338e5647da14e159a93391626787a53','https://receiver.example.test',NULL,'[]',0,500,1,X'67414141414142724F3970636848567A61386D6361645446374E73526173335073335570574C514A626C34633647667950782D6E666731623532336C5F486E622D3451385268414749396433397931446649794C4350746C5254687941556B755754442D797076667743374648647179386A72326D6C4C334B5F663977365A626B7A42794C6C546679326D7358764D55355A54377A6D78697146554B62456D5238673D3D','1',0,NULL,'2026-03-02 12:00:00.000000',0);
CREATE TABLE manager_wiped_devices (
	account_id CHAR(32) NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	external_id TEXT NOT NULL, 
	ignored BOOLEAN NOT NULL, 
	free_since DATETIME, 
	transporter_id CHAR(32), 
	effective_from DATETIME, 
	CONSTRAINT pk_manager_wiped_devices PRIMARY KEY (operator_id, external_id), 
	CONSTRAINT fk_manager_wiped_devices_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_wiped_devices_operator_id FOREIGN KEY(operator_id) REFERENCES manager_operators (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_wiped_devices_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE SET NULL
);
INSERT INTO "manager_wiped_devices" VALUES('a338e5647da14e159a93391626787a53','7cb7bd3f80df4dea9189cc527d7a2fb5','not a number',0,'2026-03-02 12:00:00.000000','6139192f1c4642e18585ca9411b336db',NULL);
CREATE TABLE manager_workers (
	id CHAR(32) NOT NULL, 
	alive_until DATETIME NOT NULL, 
	CONSTRAINT pk_manager_workers PRIMARY KEY (id)
);
INSERT INTO "manager_workers" VALUES('00000000000000000000000000000001','2026-03-02 12:00:35.000000');
CREATE TABLE security_clients (
	client_id TEXT NOT NULL, 
	account_id CHAR(32), 
	name TEXT NOT NULL, 
	secret_digest TEXT, 
	grants JSON NOT NULL, 
	redirect_uris JSON NOT NULL, 
	CONSTRAINT pk_security_clients PRIMARY KEY (client_id)
);
INSERT INTO "security_clients" VALUES('erp','a338e5647da14e159a93391626787a53','ERP','074ad1b20f2e0f2808eb7f3319fbd1a860abc88620b548ec1310794d62586cf0','["Trips/Read"]','[]');
CREATE TABLE security_tokens (
	id CHAR(32) NOT NULL, 
	digest TEXT, 
	family TEXT, 
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32), 
	client_id TEXT, 
	kind TEXT NOT NULL, 
	name TEXT, 
	scope TEXT, 
	redirect_uri TEXT, 
	code_challenge TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_security_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_security_tokens_client_id FOREIGN KEY(client_id) REFERENCES security_clients (client_id) ON DELETE CASCADE, 
	CONSTRAINT fk_security_tokens_user_id FOREIGN KEY(user_id) REFERENCES security_users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_security_tokens_digest UNIQUE (digest)
);
INSERT INTO "security_tokens" VALUES('29a679ba08364c64bf7a1fa369e75681','caac89fb283de72a1acea24920305adc59d8e9ac638a38a6d9550900f50df806',NULL,'e90e5b59bdcd40568d05df279866409a','21696c1e363b466cb9141a09f882eab4',NULL,'SESSION',NULL,NULL,NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-16 12:00:00.000000');
INSERT INTO "security_tokens" VALUES('31337c81f3ba47118f809c05ab15e600','3e903672a6c72235da63a4d87e7d606c60c6d3c3605354ba516f29934023c832',NULL,'a338e5647da14e159a93391626787a53','fde49b614836451fac6e35f84b7fadb5',NULL,'API_KEY','key',NULL,NULL,NULL,'2026-03-02 12:00:00.000000',NULL);
INSERT INTO "security_tokens" VALUES('cdba12ca59374a0596b3c5104c83e795','dc80112bfecafa935cde374178c8fcd07d604ce5e957f18bd571edf805cff8e8',NULL,'a338e5647da14e159a93391626787a53','fde49b614836451fac6e35f84b7fadb5',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
INSERT INTO "security_tokens" VALUES('a7ee4afe555f4d1e9c84a38404ba47e8','48c6c816e43618878813a54d3ac1c9849124bd9461d0a16648c951b96068bbf9',NULL,'e90e5b59bdcd40568d05df279866409a','21696c1e363b466cb9141a09f882eab4',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
CREATE TABLE security_users (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	username TEXT NOT NULL, 
	email TEXT, 
	first_name TEXT, 
	last_name TEXT, 
	role TEXT NOT NULL, 
	is_owner BOOLEAN, 
	active BOOLEAN NOT NULL, 
	password_hash TEXT, 
	failed_logins INTEGER NOT NULL, 
	locked_until DATETIME, 
	CONSTRAINT pk_security_users PRIMARY KEY (id), 
	CONSTRAINT uq_security_users_email UNIQUE (email), 
	CONSTRAINT uq_security_users_is_owner UNIQUE (is_owner), 
	CONSTRAINT uq_security_users_username UNIQUE (username)
);
INSERT INTO "security_users" VALUES('fde49b614836451fac6e35f84b7fadb5','a338e5647da14e159a93391626787a53','admin',NULL,NULL,NULL,'OWNER',1,1,NULL,0,NULL);
INSERT INTO "security_users" VALUES('21696c1e363b466cb9141a09f882eab4','e90e5b59bdcd40568d05df279866409a','dispatch','dispatch@example.test',NULL,NULL,'ADMINISTRATOR',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$FNAiaTtUt+FgAKB1mtDjrQ$4bNpu2MI+5eNh35nICIsICt0lZbyoG1XtIv5O31zUp4',0,NULL);
INSERT INTO "security_users" VALUES('1068b001d2304d378aec39c517c0a5d9','a338e5647da14e159a93391626787a53','user519da412','user519da412@example.test',NULL,NULL,'USER',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$tBtphqDJdcy8tR0I5XtKsQ$lBee91MoRGdH1HVMTOpBYEPQ6kq1gLG6x9DJCOO/T2E',0,NULL);
CREATE TABLE telemetry_change_heads (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	bytes_written BIGINT NOT NULL, 
	kept_from BIGINT NOT NULL, 
	CONSTRAINT pk_telemetry_change_heads PRIMARY KEY (account_key)
);
INSERT INTO "telemetry_change_heads" VALUES(1,6,1320,0);
INSERT INTO "telemetry_change_heads" VALUES(2,10,8582,0);
CREATE TABLE telemetry_changes (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	follows BIGINT NOT NULL, 
	bytes_written BIGINT NOT NULL, 
	written_at DATETIME NOT NULL, 
	origin TEXT NOT NULL, 
	earliest_at BIGINT, 
	payload BLOB NOT NULL, 
	CONSTRAINT pk_telemetry_changes PRIMARY KEY (account_key, number)
);
INSERT INTO "telemetry_changes" VALUES(1,1,0,315,'2026-03-02 12:00:00.000000','LIVE',1772452795000000,X'8FAF7472616E73706F727465725F6B65799102A96465766963655F696491A131A2617491CF00064C09533A24C0A36C617491CB404ADE2F944241C4A36C6F6E91CBBFF9B5A426BB55ACA973706565645F6B6D6891CB0000000000000000A6636F7572736591CB4063200000000000AA616C7469747564655F6D91CB4047000000000000AB72656365697665645F617491CF00064C09533A24C0A869676E6974696F6E91C2AA736174656C6C697465739107A76D696C6561676591CB41AF83E186000000AB6F646F6D657465725F6B6D91CB411022C14AC08312AC656E67696E655F686F75727391CB40C09AF59E26AF38A5657874726191D9427B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A3235363433373237332E33303939393939372C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(1,2,1,388,'2026-03-02 12:00:00.000000','LIVE',1772452801000000,X'85AF7472616E73706F727465725F6B65799102A96465766963655F696491A131A2617491CF00064C095395B240A36C617491CB404ADE2F944241C4A36C6F6E91CBBFF9B5A426BB55AC');
INSERT INTO "telemetry_changes" VALUES(1,3,2,467,'2026-03-02 12:00:20.000000','LIVE',1772452810000000,X'85AF7472616E73706F727465725F6B65799104A96465766963655F696491A7547261696C6572A2617491CF00064C09541F0680A36C617491CB4048000000000000A36C6F6E91CB4026000000000000');
INSERT INTO "telemetry_changes" VALUES(1,4,3,759,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799102A2617491CF00064C09533A24C0A4646174619189AF67656F66656E63654576656E744964D92463616536646437622D306237622D343834632D623466632D313235633038653164643035AA67656F66656E63654964D92463303531636137632D396238302D343665322D623639652D316431613664643131303737AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431313A35393A35355AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB404ADE2F944241C4A96C6F6E676974756465CBBFF9B5A426BB55ACAB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,5,4,1051,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799104A2617491CF00064C09541F0680A4646174619189AF67656F66656E63654576656E744964D92439393630383564652D376536322D343865312D386630352D343637636531643064653563AA67656F66656E63654964D92463303531636137632D396238302D343665322D623639652D316431613664643131303737AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431323A30303A31305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,6,5,1320,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799102A2617491CF00064C094FF2E900A4646174619189A6747269704964D92464343736383263332D373732622D343730352D613536372D343833626265326161313837A4636F6465D9203539666130353862303961383433323839336337613733636263393966663863B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431313A35393A30305AA6736F75726365A6504F5254414CA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,2,1,292,'2026-03-02 13:53:20.000000','LIVE',1772459600000000,X'8AAF7472616E73706F727465725F6B65799105A96465766963655F696491A131A2617491CF00064C0AE8D63400A36C617491CB4048000000000000A36C6F6E91CB4026000000000000A973706565645F6B6D6891CB0000000000000000A6636F7572736591CB0000000000000000AA616C7469747564655F6D91CB0000000000000000AB72656365697665645F617491CF00064C0AE8D63400A5657874726191D9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,3,2,479,'2026-03-02 13:53:20.000000','LIVE',1772429600000000,X'85AF7472616E73706F727465725F6B65799401010101A96465766963655F696494A7547261696C6572A7547261696C6572A7547261696C6572A7547261696C6572A2617494CF00064C03ECB28800CF00064C04048A0C00CF00064C0AAD3B6A00CF00064C0AE2E05300A36C617494CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000A36C6F6E94CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000');
INSERT INTO "telemetry_changes" VALUES(2,4,3,4343,'2026-03-02 14:18:20.000000','LIVE',1772459650000000,X'8AAF7472616E73706F727465725F6B6579DC001E050505050505050505050505050505050505050505050505050505050505A96465766963655F6964DC001EA131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A26174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A36C6174DC001ECB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB40480093583AE087CB40480126B075C10ECB404801BA08B0A195CB4048024D60EB821CCB404802E0B92662A3CB404803741161432ACB40480407699C23B1CB4048049AC1D70438CB4048052E1A11E4BFCB404805C1724CC546CB40480654CA87A5CDCB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653A36C6F6EDC001ECB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000A973706565645F6B6D68DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000A6636F75727365DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AA616C7469747564655F6DDC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AB72656365697665645F6174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A56578747261DC001ED9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3439392E39393939393939393932343334372C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,5,4,4636,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799101A2617491CF00064C03ECB28800A4646174619189AF67656F66656E63654576656E744964D92437623466393431362D653162392D346639642D616137382D333863336266643831366235AA67656F66656E63654964D92435303736396233362D363536302D346331652D616439332D383962333365623739326538AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325430353A33333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(2,6,5,5215,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706592B067656F66656E63652E656E7465726564AF67656F66656E63652E657869746564AF7472616E73706F727465725F6B6579920505A2617492CF00064C0AE8D63400CF00064C0B0F946A80A4646174619289AF67656F66656E63654576656E744964D92464323637386663652D393631372D346664332D623964622D366537346436333164623439AA67656F66656E63654964D92435303736396233362D363536302D346331652D616439332D383962333365623739326538AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC089AF67656F66656E63654576656E744964D92464323637386663652D393631372D346664332D623964622D366537346436333164623439AA67656F66656E63654964D92435303736396233362D363536302D346331652D616439332D383962333365623739326538AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574B4323032362D30332D30325431343A30343A31305AAC6477656C6C5365636F6E6473CD028AA86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EA6455849544544');
INSERT INTO "telemetry_changes" VALUES(2,7,6,5457,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799105A2617491CF00064C0AE8D63400A4646174619189A6747269704964D92461663837393936322D353963312D343163392D383833362D643738373833613732393261A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431333A35333A32305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,8,7,6855,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706594AC747269702E73746172746564B3706C616E6E6564547269702E6368616E676564AA747269702E656E646564B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799405050505A2617494CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B305CC000CF00064C0B305CC000A464617461948FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92461663837393936322D353963312D343163392D383833362D643738373833613732393261A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74B2547269704F726967696E4465706172746564AA6F636375727265644174B4323032362D30332D30325431343A30343A31305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C08FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92461663837393936322D353963312D343163392D383833362D643738373833613732393261A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AF5472697053746F7041727269766564AA6F636375727265644174B4323032362D30332D30325431343A31333A32305AA6736F75726365A9444554454354494F4EA673746F704964D92466303839333464642D643766322D343363322D623631392D303964333364323533656433A873746F704E616D65A46B6D2036');
INSERT INTO "telemetry_changes" VALUES(2,9,8,8467,'2026-03-02 14:28:20.000000','LIVE',1772461150000000,X'8AAF7472616E73706F727465725F6B65799C050505050505050505050505A96465766963655F69649CA131A131A131A131A131A131A131A131A131A131A131A131A261749CCF00064C0B45395380CF00064C0B48344400CF00064C0B4B2F3480CF00064C0B4E2A2500CF00064C0B51251580CF00064C0B54200600CF00064C0B571AF680CF00064C0B5A15E700CF00064C0B5D10D780CF00064C0B600BC800CF00064C0B6306B880CF00064C0B6601A900A36C61749CCB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB4048077B7AFD66DACB4048080ED3384761CB404808A22B7327E8CB4048093583AE086FCB404809C8DBE8E8F6CB40480A5C3423C97DA36C6F6E9CCB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000A973706565645F6B6D689CCB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000A6636F757273659CCB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AA616C7469747564655F6D9CCB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AB72656365697665645F61749CCF00064C0B45395380CF00064C0B48344400CF00064C0B4B2F3480CF00064C0B4E2A2500CF00064C0B51251580CF00064C0B54200600CF00064C0B571AF680CF00064C0B5A15E700CF00064C0B5D10D780CF00064C0B600BC800CF00064C0B6306B880CF00064C0B6601A900A565787472619CD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,10,9,8582,'2026-03-02 14:28:20.000000','LIVE',1772459000000000,X'85AF7472616E73706F727465725F6B6579920101A96465766963655F696492A7547261696C6572A7547261696C6572A2617492CF00064C0AC512EE00CF00064C0ACB08CF00A36C617492CB404803741161432ACB404803741161432AA36C6F6E92CB4026000000000000CB4026000000000000');
CREATE TABLE telemetry_cursors (
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_telemetry_cursors PRIMARY KEY (account_key, operator_key, name)
)
 WITHOUT ROWID

;
INSERT INTO "telemetry_cursors" VALUES(1,2,'device:1','2026-03-02T11:59:55+00:00');
INSERT INTO "telemetry_cursors" VALUES(1,2,'started','2026-03-02T12:00:00+00:00');
INSERT INTO "telemetry_cursors" VALUES(1,2,'step','cc5453151658f83f');
INSERT INTO "telemetry_cursors" VALUES(2,5,'device:1','2026-03-02T14:28:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:240','["2026-03-02T14:24:20Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:30','["2026-03-02T14:27:50Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'started','2026-03-02T13:53:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'step','96aa42860ce7486f');
CREATE TABLE telemetry_epochs (
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	epoch INTEGER NOT NULL, 
	CONSTRAINT pk_telemetry_epochs PRIMARY KEY (account_key, operator_key)
)
 WITHOUT ROWID

;
INSERT INTO "telemetry_epochs" VALUES(1,2,0);
INSERT INTO "telemetry_epochs" VALUES(1,4,0);
INSERT INTO "telemetry_epochs" VALUES(2,1,0);
INSERT INTO "telemetry_epochs" VALUES(2,5,0);
CREATE TABLE telemetry_event_sources (
	account_key INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	CONSTRAINT pk_telemetry_event_sources PRIMARY KEY (account_key, source)
);
INSERT INTO "telemetry_event_sources" VALUES(1,'geofencing',2);
INSERT INTO "telemetry_event_sources" VALUES(1,'trips',1);
INSERT INTO "telemetry_event_sources" VALUES(2,'geofencing',2);
INSERT INTO "telemetry_event_sources" VALUES(2,'trips',3);
CREATE TABLE telemetry_history (
	slice INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	device_id TEXT NOT NULL, 
	lat DOUBLE NOT NULL, 
	lon DOUBLE NOT NULL, 
	speed_kmh DOUBLE, 
	course DOUBLE, 
	altitude_m DOUBLE, 
	received_at BIGINT, 
	ignition BOOLEAN, 
	satellites INTEGER, 
	mileage DOUBLE, 
	odometer_km DOUBLE, 
	engine_hours DOUBLE, 
	temperature_c DOUBLE, 
	event_id INTEGER, 
	address TEXT, 
	city TEXT, 
	state TEXT, 
	country TEXT, 
	extra TEXT, 
	CONSTRAINT pk_telemetry_history PRIMARY KEY (slice, transporter_key, at)
)
 WITHOUT ROWID

;
INSERT INTO "telemetry_history" VALUES(29527200,1,1771632000000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540493,1,1772429600000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540500,1,1772430000000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540879,2,1772452795000000,1,2,'1',53.735827,-1.606846,0.0,153.0,46.0,1772452795000000,0,7,264368323.0,264368.323,8501.91888888889,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":256437273.30999997,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540880,2,1772452801000000,1,2,'1',53.735827,-1.606846,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540880,4,1772452810000000,1,4,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540976,1,1772458600000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540983,1,1772459000000000,2,1,'Trailer',4.80269796109117379483e+01,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540985,1,1772459100000000,2,1,'Trailer',4.80269796109117379483e+01,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540991,1,1772459500000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_history" VALUES(29540993,5,1772459600000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459600000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540994,5,1772459650000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459650000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540995,5,1772459700000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459700000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540995,5,1772459750000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459750000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540996,5,1772459800000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459800000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540997,5,1772459850000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459850000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540998,5,1772459900000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459900000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29540999,5,1772459950000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772459950000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541000,5,1772460000000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772460000000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541000,5,1772460050000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772460050000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541001,5,1772460100000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772460100000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541002,5,1772460150000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772460150000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541003,5,1772460200000000,2,5,'1',48.0,11.0,0.0,0.0,0.0,1772460200000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541004,5,1772460250000000,2,5,'1',4.80044966018186229899e+01,11.0,0.0,0.0,0.0,1772460250000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541005,5,1772460300000000,2,5,'1',4.80089932036372459825e+01,11.0,0.0,0.0,0.0,1772460300000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541005,5,1772460350000000,2,5,'1',4.8013489805455868975e+01,11.0,0.0,0.0,0.0,1772460350000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541006,5,1772460400000000,2,5,'1',4.80179864072744919676e+01,11.0,0.0,0.0,0.0,1772460400000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541007,5,1772460450000000,2,5,'1',4.80224830090931149601e+01,11.0,0.0,0.0,0.0,1772460450000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541008,5,1772460500000000,2,5,'1',4.80269796109117379483e+01,11.0,0.0,0.0,0.0,1772460500000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541009,5,1772460550000000,2,5,'1',4.80314762127303609409e+01,11.0,0.0,0.0,0.0,1772460550000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541010,5,1772460600000000,2,5,'1',4.80359728145489839334e+01,11.0,0.0,0.0,0.0,1772460600000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541010,5,1772460650000000,2,5,'1',4.8040469416367606926e+01,11.0,0.0,0.0,0.0,1772460650000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541011,5,1772460700000000,2,5,'1',4.80449660181862299185e+01,11.0,0.0,0.0,0.0,1772460700000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541012,5,1772460750000000,2,5,'1',4.80494626200048529068e+01,11.0,0.0,0.0,0.0,1772460750000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541013,5,1772460800000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772460800000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":499.99999999924347,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541014,5,1772460850000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772460850000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541015,5,1772460900000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772460900000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541015,5,1772460950000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772460950000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541016,5,1772461000000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461000000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541017,5,1772461050000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461050000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541018,5,1772461100000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461100000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541019,5,1772461150000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461150000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541020,5,1772461200000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461200000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541020,5,1772461250000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461250000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541021,5,1772461300000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461300000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541022,5,1772461350000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461350000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541023,5,1772461400000000,2,5,'1',4.80539592218234687956e+01,11.0,0.0,0.0,0.0,1772461400000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":0.0,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541024,5,1772461450000000,2,5,'1',4.80584558236420917882e+01,11.0,0.0,0.0,0.0,1772461450000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541025,5,1772461500000000,2,5,'1',4.80629524254607147764e+01,11.0,0.0,0.0,0.0,1772461500000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541025,5,1772461550000000,2,5,'1',4.8067449027279337769e+01,11.0,0.0,0.0,0.0,1772461550000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541026,5,1772461600000000,2,5,'1',4.80719456290979607615e+01,11.0,0.0,0.0,0.0,1772461600000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541027,5,1772461650000000,2,5,'1',4.80764422309165837541e+01,11.0,0.0,0.0,0.0,1772461650000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
INSERT INTO "telemetry_history" VALUES(29541028,5,1772461700000000,2,5,'1',4.80809388327352067466e+01,11.0,0.0,0.0,0.0,1772461700000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}');
CREATE TABLE telemetry_last_runs (
	operator_id CHAR(32) NOT NULL, 
	activity TEXT NOT NULL, 
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	finished_at DATETIME NOT NULL, 
	result TEXT NOT NULL, 
	health TEXT NOT NULL, 
	latency_ms INTEGER NOT NULL, 
	error_code TEXT, 
	error_message TEXT, 
	complete_through DATETIME, 
	devices_pending INTEGER, 
	percent_done INTEGER, 
	last_successful_sync_at DATETIME, 
	last_device_sync_at DATETIME, 
	last_position_sync_at DATETIME, 
	last_failed_sync_at DATETIME, 
	last_failure_code TEXT, 
	last_failure_message TEXT, 
	fixes_stored BIGINT NOT NULL, 
	failed_runs BIGINT NOT NULL, 
	CONSTRAINT pk_telemetry_last_runs PRIMARY KEY (account_key, operator_id, activity)
);
INSERT INTO "telemetry_last_runs" VALUES('88b843b8a2ef4f53a62e17dc6e3ceee7','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',15,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','2026-02-21 12:00:00.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,7,0);
INSERT INTO "telemetry_last_runs" VALUES('47e6ee4db0ed4350988c72bc1ed54fab','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',47,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('5fe88be2e65c48c1bb012d1a8bfd4a1e','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',41,'InvalidPosition','Records set aside: 1',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('bc611390a1cc4a32b30f2fdd92e72042','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',15,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','2026-03-02 13:53:20.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,43,0);
CREATE TABLE telemetry_latest (
	transporter_key INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	device_id TEXT NOT NULL, 
	lat DOUBLE NOT NULL, 
	lon DOUBLE NOT NULL, 
	speed_kmh DOUBLE, 
	course DOUBLE, 
	altitude_m DOUBLE, 
	received_at BIGINT, 
	ignition BOOLEAN, 
	satellites INTEGER, 
	mileage DOUBLE, 
	odometer_km DOUBLE, 
	engine_hours DOUBLE, 
	temperature_c DOUBLE, 
	event_id INTEGER, 
	address TEXT, 
	city TEXT, 
	state TEXT, 
	country TEXT, 
	extra TEXT, 
	is_snapshot BOOLEAN, 
	CONSTRAINT pk_telemetry_latest PRIMARY KEY (transporter_key)
);
INSERT INTO "telemetry_latest" VALUES(1,1772459500000000,2,1,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_latest" VALUES(2,1772452801000000,1,2,'1',53.735827,-1.606846,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_latest" VALUES(4,1772452810000000,1,4,'Trailer',48.0,11.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "telemetry_latest" VALUES(5,1772461700000000,2,5,'1',4.80809388327352067466e+01,11.0,0.0,0.0,0.0,1772461700000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"distance":500.00000000003354,"totalDistance":0.0,"motion":false}',NULL);
CREATE TABLE telemetry_pruned_changes (
	account_key INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	through BIGINT NOT NULL, 
	earliest_at BIGINT NOT NULL, 
	CONSTRAINT pk_telemetry_pruned_changes PRIMARY KEY (account_key, day)
);
INSERT INTO "telemetry_pruned_changes" VALUES(2,739677,1,1771632000000000);
CREATE TABLE telemetry_quarantine (
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	device_id TEXT, 
	reason TEXT NOT NULL, 
	raw TEXT NOT NULL, 
	transporter_key INTEGER, 
	at BIGINT, 
	CONSTRAINT pk_telemetry_quarantine PRIMARY KEY (account_key, operator_key, digest)
);
INSERT INTO "telemetry_quarantine" VALUES(1,4,'56ae9ad9c9314211007e71a309b4d7aa','2026-03-02 12:00:20.000000','Trailer','spike: too far from the fixes around it','{"device_id":"Trailer","at":"2026-03-02T12:00:20Z","lat":48.80938832735208,"lon":11.0,"speed_kmh":null,"course":null,"altitude_m":null,"received_at":null,"ignition":null,"satellites":null,"mileage":null,"odometer_km":null,"engine_hours":null,"temperature_c":null,"event_id":null,"address":null,"city":null,"state":null,"country":null,"extra":null}',4,1772452820000000);
CREATE TABLE telemetry_sync_runs (
	id INTEGER NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	activity TEXT NOT NULL, 
	account_key INTEGER NOT NULL, 
	operator_key INTEGER NOT NULL, 
	finished_at DATETIME NOT NULL, 
	result TEXT NOT NULL, 
	health TEXT NOT NULL, 
	latency_ms INTEGER NOT NULL, 
	error_code TEXT, 
	error_message TEXT, 
	complete_through DATETIME, 
	devices_pending INTEGER, 
	percent_done INTEGER, 
	started_at DATETIME NOT NULL, 
	trigger_type TEXT NOT NULL, 
	correlation_id TEXT, 
	rolled_up BOOLEAN NOT NULL, 
	devices_seen INTEGER NOT NULL, 
	devices_added INTEGER NOT NULL, 
	devices_updated INTEGER NOT NULL, 
	devices_removed INTEGER NOT NULL, 
	devices_ignored INTEGER NOT NULL, 
	positions_read INTEGER NOT NULL, 
	positions_accepted INTEGER NOT NULL, 
	positions_rejected INTEGER NOT NULL, 
	runs INTEGER NOT NULL, 
	CONSTRAINT pk_telemetry_sync_runs PRIMARY KEY (id)
);
INSERT INTO "telemetry_sync_runs" VALUES(1,'88b843b8a2ef4f53a62e17dc6e3ceee7','POSITION_SYNC',2,1,'2026-02-21 12:00:00.000000','SUCCEEDED','HEALTHY',37,NULL,NULL,NULL,NULL,NULL,'2026-02-21 12:00:00.000000','AUTOMATIC','0a599527-3f82-43e6-9de8-1bb4f3390665',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(2,'47e6ee4db0ed4350988c72bc1ed54fab','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',47,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','AUTOMATIC','d64dc7be-8eb0-43c1-aba8-ff626a457048',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(3,'5fe88be2e65c48c1bb012d1a8bfd4a1e','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',41,'InvalidPosition','Records set aside: 1',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','AUTOMATIC','626bd3b1-cd22-4df0-aadc-cbd3a7f9f96b',0,1,1,0,0,0,2,1,1,1);
INSERT INTO "telemetry_sync_runs" VALUES(4,'bc611390a1cc4a32b30f2fdd92e72042','POSITION_SYNC',2,5,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',51,NULL,NULL,'2026-03-02 13:53:20.000000',NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','0f40c202-94b7-4714-b47c-1ae8b73d571b',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(5,'88b843b8a2ef4f53a62e17dc6e3ceee7','POSITION_SYNC',2,1,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',8,NULL,NULL,NULL,NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','8aa1e2b8-fed3-4025-8484-cfc451364d6e',0,0,0,0,0,0,4,4,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(6,'bc611390a1cc4a32b30f2fdd92e72042','POSITION_SYNC',2,5,'2026-03-02 14:18:20.000000','SUCCEEDED','HEALTHY',21,NULL,NULL,'2026-03-02 14:18:20.000000',NULL,NULL,'2026-03-02 14:18:20.000000','AUTOMATIC','211e810f-0da6-4ed1-87a5-68507bd692c1',0,0,0,0,0,0,30,30,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(7,'bc611390a1cc4a32b30f2fdd92e72042','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',15,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','da186534-c00d-4d12-a131-bc89d7dd8f01',0,0,0,0,0,0,12,12,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(8,'88b843b8a2ef4f53a62e17dc6e3ceee7','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',15,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','8ed6067d-c01f-46b4-adda-70f93cfbef33',0,0,0,0,0,0,2,2,0,1);
CREATE TABLE trips_checkpoints (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	after_at BIGINT NOT NULL, 
	next_at BIGINT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_trips_checkpoints PRIMARY KEY (account_key, transporter_key, after_at)
);
INSERT INTO "trips_checkpoints" VALUES(2,1,0,1771632000000000,X'9700CF00064B4A3808600000C0C0C0C0');
INSERT INTO "trips_checkpoints" VALUES(1,4,0,1772452810000000,X'9700CF00064C09541F068000C0C0C0C0');
INSERT INTO "trips_checkpoints" VALUES(1,2,0,1772452795000000,X'9700CF00064C09533A24C000C0C0C0C0');
INSERT INTO "trips_checkpoints" VALUES(2,1,1771632000000000,1772429600000000,X'97CF00064B4A38086000CF00064C03ECB28800009698CF00064B4A38086000CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C092CB4048000000000000CB40260000000000009198CF00064B4A38086000CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C0C0CB000000000000000090C0C0C0');
INSERT INTO "trips_checkpoints" VALUES(2,5,0,1772459600000000,X'9700CF00064C0AE8D6340000C0C0C0C0');
CREATE TABLE trips_heads (
	account_key INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	place BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	messages BIGINT NOT NULL, 
	timers_due_at BIGINT NOT NULL, 
	purged_until BIGINT NOT NULL, 
	CONSTRAINT pk_trips_heads PRIMARY KEY (account_key)
);
INSERT INTO "trips_heads" VALUES(1,'a338e5647da14e159a93391626787a53',6,15,2,1772461160000000,0);
INSERT INTO "trips_heads" VALUES(2,'e90e5b59bdcd40568d05df279866409a',10,9,6,1772461160000000,0);
CREATE TABLE trips_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_trips_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "trips_outbox" VALUES(2,5,'events',X'7B22736F75726365223A227472697073222C226E756D626572223A352C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A22747269702E73746172746564222C227472616E73706F727465724B6579223A352C226174223A313737323436313430303030303030302C2264617461223A7B2274797065223A322C2266726F6D223A22323032362D30332D30325431343A32333A32305A222C22746F223A22323032362D30332D30325431343A32383A32305A222C227374617274506F696E74223A7B226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22656E64506F696E74223A7B226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22746F74616C44697374616E6365223A332E302C2264697374616E6365536F75726365223A22475053222C22617665726167655370656564223A33362E302C22746F705370656564223A302E302C22657374696D61746564223A66616C73652C226F70656E223A747275652C226B6D427951756172746572486F7572223A5B5D2C22747269704964223A2262616336313737392D393664642D356234612D616634322D376536663136323239653965222C226475726174696F6E223A2250543048354D3053222C226475726174696F6E5365636F6E6473223A3330302E307D7D2C7B2274797065223A22706C616E6E6564547269702E6368616E676564222C227472616E73706F727465724B6579223A352C226174223A313737323436313435303030303030302C2264617461223A7B22747269704964223A2261663837393936322D353963312D343163392D383833362D643738373833613732393261222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2266303839333464642D643766322D343363322D623631392D303964333364323533656433222C2273746F704E616D65223A226B6D2036227D7D5D7D');
INSERT INTO "trips_outbox" VALUES(2,6,'alerts',X'7B22736F757263654D6F64756C65223A225472697073222C22616C65727473223A5B7B226576656E7454797065223A225472697053746F704465706172746564222C227365766572697479223A22494E464F222C227472616E73706F727465724B6579223A352C226B6579223A225472697053746F7044657061727465643A61663837393936322D353963312D343163392D383833362D6437383738336137323932613A66303839333464642D643766322D343363322D623631392D303964333364323533656433222C2273756D6D617279223A226C656674206B6D2036206F6E207472697020542D31222C227061796C6F6164223A7B22747269704964223A2261663837393936322D353963312D343163392D383833362D643738373833613732393261222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2266303839333464642D643766322D343363322D623631392D303964333364323533656433222C2273746F704E616D65223A226B6D2036227D7D5D7D');
CREATE TABLE trips_planned (
	id CHAR(32) NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	code TEXT NOT NULL, 
	external_reference TEXT, 
	customer_name TEXT, 
	transporter_key INTEGER NOT NULL, 
	driver_id CHAR(32), 
	status TEXT NOT NULL, 
	auto_lifecycle BOOLEAN NOT NULL, 
	planned_start_at DATETIME NOT NULL, 
	armed_at DATETIME, 
	first_at DATETIME NOT NULL, 
	last_at DATETIME, 
	busy_key INTEGER, 
	freed_at BIGINT, 
	check_at DATETIME, 
	document BLOB NOT NULL, 
	shapes BLOB NOT NULL, 
	CONSTRAINT pk_trips_planned PRIMARY KEY (id), 
	CONSTRAINT uq_trips_planned_account_id_code UNIQUE (account_id, code), 
	CONSTRAINT uq_trips_planned_account_id_external_reference UNIQUE (account_id, external_reference), 
	CONSTRAINT uq_trips_planned_busy_key UNIQUE (busy_key)
);
INSERT INTO "trips_planned" VALUES('d47682c3772b4705a567483bbe2aa187','a338e5647da14e159a93391626787a53','59fa058b09a8432893c7a73cbc99ff8c',NULL,NULL,2,'ddd4be6ab1d44a099a7fbf5ebbb9acc9','IN_PROGRESS',1,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 11:59:00.000000',NULL,2,NULL,'2026-03-02 14:23:20.000000',X'7B2274726970223A7B22636F6465223A223539666130353862303961383433323839336337613733636263393966663863222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2261316334353364362D323330312D346666662D386131302D653766313535613963373164222C226472697665724964223A2264646434626536612D623164342D346130392D396137662D626635656262623961636339222C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2263303531636137632D396238302D343665322D623639652D316431613664643131303737222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431323A30303A30305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2264343736383263332D373732622D343730352D613536372D343833626265326161313837222C22637265617465644174223A22323032362D30332D30325431323A30303A30305A222C2273746F7073223A5B7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2263303531636137632D396238302D343665322D623639652D316431613664643131303737222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2233393434623033322D646666362D343862332D623938382D383333613834623737346135222C2273657175656E6365223A312C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A22554E415641494C41424C45222C2264656C61796564223A66616C73652C2264656C69766572696573223A5B7B2264656C69766572794964223A2236616238346263332D626437612D343135362D623561382D613562393963663662303436222C227265666572656E6365223A2274657874222C226465736372697074696F6E223A6E756C6C2C22737461747573223A2250454E44494E47222C226E6F746573223A6E756C6C7D5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A6E756C6C2C2261637475616C53746172744174223A22323032362D30332D30325431313A35393A30305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431313A35393A35355A222C226F726967696E44657061727465644174223A6E756C6C2C2261637475616C44697374616E63654D6574657273223A302E302C227374617274536F75726365223A22504F5254414C222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431323A30303A30315A222C226C61746974756465223A35332E3733353832372C226C6F6E676974756465223A2D312E3630363834362C227370656564223A6E756C6C7D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A322C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2263396539633332612D653533352D343364332D393864612D346663303631623830343038222C226C617374223A5B313737323435323830313030303030302C35332E3733353832372C2D312E3630363834365D2C226D6574726573223A302E302C227374617973223A7B2264343736383263332D373732622D343730352D613536372D343833626265326161313837223A5B313737323435323739353030303030302C35332E3733353832372C2D312E3630363834362C747275652C6E756C6C2C66616C73652C6E756C6C2C305D7D2C226D65747265735F696E223A7B7D2C226D65747265735F6F7574223A7B7D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431343A32333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2264343736383263332D373732622D343730352D613536372D343833626265326161313837223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D2C2233393434623033322D646666362D343862332D623938382D383333613834623737346135223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D7D2C226C696E65223A6E756C6C7D');
INSERT INTO "trips_planned" VALUES('af87996259c141c98836d78783a7292a','e90e5b59bdcd40568d05df279866409a','T-1',NULL,NULL,5,NULL,'IN_PROGRESS',1,'2026-03-02 14:03:20.000000','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL,5,NULL,'2026-03-02 13:53:20.000000',X'7B2274726970223A7B22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2262313534346362652D366164382D346431662D623839652D636333393438663964653839222C226472697665724964223A6E756C6C2C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A226B6D2030222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E302C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431343A30333A32305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2261663837393936322D353963312D343163392D383833362D643738373833613732393261222C22637265617465644174223A22323032362D30332D30325431333A35333A32305A222C2273746F7073223A5B7B226E616D65223A226B6D2036222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2266303839333464642D643766322D343363322D623631392D303964333364323533656433222C2273657175656E6365223A312C22737461747573223A224445504152544544222C2261637475616C4172726976616C4174223A22323032362D30332D30325431343A31333A32305A222C2261637475616C4465706172747572654174223A22323032362D30332D30325431343A32343A31305A222C226172726976616C536F75726365223A22444554454354494F4E222C22646570617274757265536F75726365223A22444554454354494F4E222C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D2C7B226E616D65223A226B6D203132222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E3130373931383434333634363934352C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2232363565633064392D613139612D343837652D623863312D366437613965383738646630222C2273657175656E6365223A322C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C53746172744174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431333A35333A32305A222C226F726967696E44657061727465644174223A22323032362D30332D30325431343A30343A31305A222C2261637475616C44697374616E63654D6574657273223A393030302E302C227374617274536F75726365223A22444554454354494F4E222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431343A32383A32305A222C226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C227370656564223A302E307D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A352C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2233313264333365342D336466392D343763632D393165352D656163626434366631613333222C226C617374223A5B313737323436313730303030303030302C34382E30383039333838333237333532312C31312E305D2C226D6574726573223A383939392E3939393939393939393831332C227374617973223A7B7D2C226D65747265735F696E223A7B2266303839333464642D643766322D343363322D623631392D303964333364323533656433223A353939392E3939393939393939393631337D2C226D65747265735F6F7574223A7B2266303839333464642D643766322D343363322D623631392D303964333364323533656433223A363439392E3939393939393939393634367D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431333A35333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2261663837393936322D353963312D343163392D383833362D643738373833613732393261223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E305D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2266303839333464642D643766322D343363322D623631392D303964333364323533656433223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E30353339353932323138323334375D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2232363565633064392D613139612D343837652D623863312D366437613965383738646630223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E3130373931383434333634363934355D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D7D2C226C696E65223A6E756C6C7D');
CREATE TABLE trips_rebuilds (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	start_at BIGINT NOT NULL, 
	end_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	not_before BIGINT NOT NULL, 
	origin TEXT NOT NULL, 
	is_asked_for BOOLEAN NOT NULL, 
	CONSTRAINT pk_trips_rebuilds PRIMARY KEY (account_key, transporter_key)
);
INSERT INTO "trips_rebuilds" VALUES(1,2,1772452740000000,0,4611686018427387904,1772452880000000,'LATE',0);
INSERT INTO "trips_rebuilds" VALUES(2,1,1772459000000000,0,1772461700000000,0,'LATE',0);
CREATE TABLE trips_segments (
	account_key INTEGER NOT NULL, 
	transporter_key INTEGER NOT NULL, 
	end_at BIGINT NOT NULL, 
	start_at BIGINT NOT NULL, 
	id CHAR(32) NOT NULL, 
	type INTEGER NOT NULL, 
	distance_km DOUBLE NOT NULL, 
	distance_source TEXT NOT NULL, 
	average_speed_kmh DOUBLE NOT NULL, 
	top_speed_kmh DOUBLE NOT NULL, 
	estimated BOOLEAN NOT NULL, 
	km_by_quarter_hour TEXT NOT NULL, 
	start_latitude DOUBLE NOT NULL, 
	start_longitude DOUBLE NOT NULL, 
	start_address TEXT, 
	start_odometer_km DOUBLE, 
	start_engine_hours DOUBLE, 
	end_latitude DOUBLE NOT NULL, 
	end_longitude DOUBLE NOT NULL, 
	end_address TEXT, 
	end_odometer_km DOUBLE, 
	end_engine_hours DOUBLE, 
	CONSTRAINT pk_trips_segments PRIMARY KEY (account_key, transporter_key, end_at)
)
 WITHOUT ROWID

;
INSERT INTO "trips_segments" VALUES(2,5,1772460200000000,1772459600000000,'901bbf61201b56feaf1d0d12e8bb1063',1,0.0,'GPS',0.0,0.0,0,'[]',48.0,11.0,NULL,NULL,NULL,48.0,11.0,NULL,NULL,NULL);
INSERT INTO "trips_segments" VALUES(2,5,1772460800000000,1772460200000000,'3461e95cc5965d1d95fe5f0ce7a9e70c',2,6.0,'GPS',36.0,0.0,0,'[]',48.0,11.0,NULL,NULL,NULL,4.80539592218234687956e+01,11.0,NULL,NULL,NULL);
CREATE TABLE trips_states (
	account_key INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_trips_states PRIMARY KEY (account_key, shard)
);
INSERT INTO "trips_states" VALUES(2,0,X'820197CF00064C0AE2E05300CF00064C03ECB28800049698CF00064B4A38086000CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C092CB4048000000000000CB40260000000000009198CF00064C0AE2E05300CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C0C0CB000000000000000090C0C0C00597CF00064C0B6601A900CF00064C0AE8D634002B9698CF00064C0B305CC000CB404806E822C28653CB4026000000000000CB40B76FFFFFFFFE56CB0000000000000000C0C0C092CB404806E822C28653CB40260000000000009198CF00064C0B6601A900CB40480A5C3423C97DCB4026000000000000CB40C193FFFFFFFF99CB0000000000000000C0C0C098CF00064C0B54200600CB404806E822C28653CB4026000000000000CB40B76FFFFFFFFE56CB0000000000000000C0C0C0CB000000000000000090C092CF00064C0B54200600CF4000000000000000C0');
INSERT INTO "trips_states" VALUES(1,0,X'820297CF00064C095395B240CF00064C09533A24C0029698CF00064C09533A24C0CB404ADE2F944241C4CBBFF9B5A426BB55ACCB0000000000000000CB0000000000000000CB411022C14AC08312CB40C09AF59E26AF38C092CB404ADE2F944241C4CBBFF9B5A426BB55AC9198CF00064C095395B240CB404ADE2F944241C4CBBFF9B5A426BB55ACCB0000000000000000CB0000000000000000C0C0C0C0CB00000000000000009192CF00064C0953867000CB0000000000000000C0C0C00497CF00064C09541F0680CF00064C09541F0680019698CF00064C09541F0680CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C092CB4048000000000000CB40260000000000009198CF00064C09541F0680CB4048000000000000CB4026000000000000CB0000000000000000CB0000000000000000C0C0C0C0CB000000000000000090C0C0C0');
CREATE TABLE trips_timeline (
	number INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	trip_id CHAR(32) NOT NULL, 
	type TEXT NOT NULL, 
	occurred_at DATETIME NOT NULL, 
	source TEXT NOT NULL, 
	stop_id CHAR(32), 
	details TEXT, 
	client_event_id TEXT, 
	CONSTRAINT pk_trips_timeline PRIMARY KEY (number), 
	CONSTRAINT fk_trips_timeline_trip_id FOREIGN KEY(trip_id) REFERENCES trips_planned (id) ON DELETE CASCADE, 
	CONSTRAINT uq_trips_timeline_trip_id_client_event_id UNIQUE (trip_id, client_event_id)
);
INSERT INTO "trips_timeline" VALUES(1,'a338e5647da14e159a93391626787a53','d47682c3772b4705a567483bbe2aa187','TripStarted','2026-03-02 11:59:00.000000','PORTAL',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(2,'e90e5b59bdcd40568d05df279866409a','af87996259c141c98836d78783a7292a','TripStarted','2026-03-02 13:53:20.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(3,'e90e5b59bdcd40568d05df279866409a','af87996259c141c98836d78783a7292a','TripOriginDeparted','2026-03-02 14:04:10.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(4,'e90e5b59bdcd40568d05df279866409a','af87996259c141c98836d78783a7292a','TripStopArrived','2026-03-02 14:13:20.000000','DETECTION','f08934ddd7f243c2b61909d33d253ed3',NULL,NULL);
INSERT INTO "trips_timeline" VALUES(5,'e90e5b59bdcd40568d05df279866409a','af87996259c141c98836d78783a7292a','TripStopDeparted','2026-03-02 14:24:10.000000','DETECTION','f08934ddd7f243c2b61909d33d253ed3',NULL,NULL);
CREATE INDEX ix_geofencing_rebuilds_due_at ON geofencing_rebuilds (due_at);
CREATE INDEX ix_geofencing_visits_account_key_left_at ON geofencing_visits (account_key, left_at);
CREATE INDEX ix_geofencing_visits_account_key_transporter_key_left_at ON geofencing_visits (account_key, transporter_key, left_at);
CREATE INDEX ix_geofencing_zones_account_id_version ON geofencing_zones (account_id, version);
CREATE INDEX ix_security_users_account_id ON security_users (account_id);
CREATE INDEX ix_telemetry_quarantine_seen_at ON telemetry_quarantine (seen_at);
CREATE INDEX ix_telemetry_quarantine_transporter_key_at ON telemetry_quarantine (transporter_key, at);
CREATE INDEX ix_telemetry_sync_runs_account_key_started_at ON telemetry_sync_runs (account_key, started_at);
CREATE INDEX ix_telemetry_sync_runs_operator_id_started_at ON telemetry_sync_runs (operator_id, started_at);
CREATE INDEX ix_trips_planned_account_id_freed_at ON trips_planned (account_id, freed_at);
CREATE INDEX ix_trips_planned_account_id_status_planned_start_at ON trips_planned (account_id, status, planned_start_at);
CREATE INDEX ix_trips_planned_check_at ON trips_planned (check_at);
CREATE INDEX ix_trips_planned_transporter_key_freed_at ON trips_planned (transporter_key, freed_at);
CREATE INDEX ix_trips_rebuilds_due_at ON trips_rebuilds (due_at);
CREATE INDEX ix_manager_alerts_account_id_event_type_resolved_at ON manager_alerts (account_id, event_type, resolved_at);
CREATE INDEX ix_manager_alerts_account_id_first_seen_at_number ON manager_alerts (account_id, first_seen_at, number);
CREATE INDEX ix_manager_alerts_last_seen_at ON manager_alerts (last_seen_at);
CREATE INDEX ix_manager_alerts_resource_id ON manager_alerts (resource_id);
CREATE INDEX ix_manager_audit_events_account_id_id ON manager_audit_events (account_id, id);
CREATE INDEX ix_manager_audit_events_occurred_at ON manager_audit_events (occurred_at);
CREATE INDEX ix_manager_notification_rules_account_id_trigger_event ON manager_notification_rules (account_id, trigger_event);
CREATE INDEX ix_manager_public_links_account_id_resource_id ON manager_public_links (account_id, resource_id);
CREATE INDEX ix_manager_public_links_expires_at ON manager_public_links (expires_at);
CREATE INDEX ix_manager_transporters_account_id_key ON manager_transporters (account_id, "key");
CREATE INDEX ix_security_tokens_expires_at ON security_tokens (expires_at);
CREATE INDEX ix_security_tokens_family ON security_tokens (family);
CREATE INDEX ix_security_tokens_user_id ON security_tokens (user_id);
CREATE INDEX ix_manager_deliveries_created_at ON manager_deliveries (created_at);
CREATE INDEX ix_manager_deliveries_webhook_id_status ON manager_deliveries (webhook_id, status);
CREATE INDEX ix_manager_devices_account_id_serial ON manager_devices (account_id, serial);
CREATE INDEX ix_manager_drivers_default_transporter_id ON manager_drivers (default_transporter_id);
CREATE INDEX ix_manager_group_transporters_transporter_id ON manager_group_transporters (transporter_id);
CREATE INDEX ix_manager_group_users_group_id ON manager_group_users (group_id);
CREATE INDEX ix_manager_notifications_account_id_number ON manager_notifications (account_id, number);
CREATE INDEX ix_manager_notifications_alert_id ON manager_notifications (alert_id);
CREATE INDEX ix_manager_notifications_created_at ON manager_notifications (created_at);
CREATE INDEX ix_manager_notifications_due_at ON manager_notifications (due_at);
CREATE INDEX ix_manager_notifications_rule_id_created_at ON manager_notifications (rule_id, created_at);
CREATE INDEX ix_manager_notifications_user_id_read_at ON manager_notifications (user_id, read_at);
CREATE INDEX ix_manager_wiped_devices_transporter_id ON manager_wiped_devices (transporter_id);
CREATE INDEX ix_manager_assignments_device_id ON manager_assignments (device_id);
CREATE INDEX ix_manager_assignments_transporter_id ON manager_assignments (transporter_id);
CREATE INDEX ix_manager_documents_account_id_created_at ON manager_documents (account_id, created_at);
CREATE INDEX ix_manager_documents_driver_id ON manager_documents (driver_id);
CREATE INDEX ix_manager_documents_transporter_id ON manager_documents (transporter_id);
CREATE INDEX ix_manager_driver_assignments_account_id_starts_at ON manager_driver_assignments (account_id, starts_at);
CREATE INDEX ix_manager_driver_assignments_driver_id ON manager_driver_assignments (driver_id);
CREATE INDEX ix_manager_driver_assignments_transporter_id ON manager_driver_assignments (transporter_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('manager_accounts',2);
INSERT INTO "sqlite_sequence" VALUES('manager_operators',5);
INSERT INTO "sqlite_sequence" VALUES('manager_transporters',5);
INSERT INTO "sqlite_sequence" VALUES('manager_groups',5);
INSERT INTO "sqlite_sequence" VALUES('geofencing_zones',3);
COMMIT;
