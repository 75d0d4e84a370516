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
INSERT INTO "geofencing_heads" VALUES(1,'853fb364f9924989be09dd3046f9789e',6,7,2,1772461160000000,0);
INSERT INTO "geofencing_heads" VALUES(2,'41802425be6d4bb997961d0c0e2036dc',10,9,4,1772461160000000,0);
CREATE TABLE geofencing_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_geofencing_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "geofencing_outbox" VALUES(2,4,'events',X'7B22736F75726365223A2267656F66656E63696E67222C226E756D626572223A342C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A2267656F66656E63652E656E7465726564222C227472616E73706F727465724B6579223A352C226174223A313737323436313630303030303030302C2264617461223A7B2267656F66656E63654576656E744964223A2238333437316231632D373237362D343961372D383333652D323130376132373733643338222C2267656F66656E63654964223A2236373064383236312D326430662D346462352D616265372D326665613431623561313038222C2267656F66656E63654E616D65223A22546F776E222C226461746574696D65496E223A22323032362D30332D30325431343A32363A34305A222C226461746574696D654F7574223A6E756C6C2C226477656C6C5365636F6E6473223A6E756C6C2C226C61746974756465223A34382E30373139343536323930393739362C226C6F6E676974756465223A31312E302C22636C6F7365526561736F6E223A6E756C6C7D7D5D7D');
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
INSERT INTO "geofencing_states" VALUES(2,0,X'820194CF00064C0AE2E05300CF00064C03ECB28800049493CF00064C0AE2E05300CB4048000000000000CB4026000000000000810298CF00064C03ECB28800CB4048000000000000CB4026000000000000C3C0C2D92431396362396262352D666462332D343539372D383238612D35306239663765633564313201C2000594CF00064C0B6601A900CF00064C0AE8D634002B9493CF00064C0B6601A900CB40480A5C3423C97DCB4026000000000000810398CF00064C0B600BC800CB4048093583AE086FCB4026000000000000C3C0C2D92438333437316231632D373237362D343961372D383333652D32313037613237373364333801C200');
INSERT INTO "geofencing_states" VALUES(1,0,X'820294CF00064C095395B240CF00064C09533A24C0029493CF00064C095395B240CB404ADE2F944241C4CBBFF9B5A426BB55AC810198CF00064C09533A24C0CB404ADE2F944241C4CBBFF9B5A426BB55ACC3C0C2D92439303865393935332D326339612D343333312D623135362D30326637663438633637343101C2000494CF00064C09541F0680CF00064C09541F0680019493CF00064C09541F0680CB4048000000000000CB4026000000000000810198CF00064C09541F0680CB4048000000000000CB4026000000000000C3C0C2D92439326334346662632D313735632D343434302D386334342D34646637646365353931613801C200');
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
INSERT INTO "geofencing_visits" VALUES(1,2,4611686018427387904,1,'908e99532c9a4331b15602f7f48c6741',1772452795000000,4611686018427387904,53.735827,-1.606846,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(1,4,4611686018427387904,1,'92c44fbc175c44408c444df7dce591a8',1772452810000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,1,4611686018427387904,2,'19cb9bb5fdb34597828a50b9f7ec5d12',1772429600000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,5,1772460300000000,2,'64113fac77424cc880f123a570792090',1772459600000000,1772460250000000,48.0,11.0,'EXITED',1);
INSERT INTO "geofencing_visits" VALUES(2,5,4611686018427387904,3,'83471b1c727649a7833e2107a2773d38',1772461600000000,4611686018427387904,4.80719456290979607615e+01,11.0,NULL,NULL);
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
INSERT INTO "geofencing_zones" VALUES(1,'b46d017b380242b681aaf43aea87a175','853fb364f9924989be09dd3046f9789e',1,'text',NULL,NULL,1,1,0,0,0,NULL,0,30.0,NULL,'{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}',0.0,1,'78a4beab7d0b10994312d37fbf05589e');
INSERT INTO "geofencing_zones" VALUES(2,'6de480c9b08d461aa88768169e2f90d0','41802425be6d4bb997961d0c0e2036dc',4,'Depot',NULL,NULL,1,1,0,0,1,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.0]}',100.0,1,'1abc3e6fd93a672cf93002f5e620067a');
INSERT INTO "geofencing_zones" VALUES(3,'670d82612d0f4db5abe72fea41b5a108','41802425be6d4bb997961d0c0e2036dc',5,'Town',NULL,NULL,1,1,0,0,0,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.08093883273521]}',1200.0,1,'e6755d2a614a12b9442da44ea9faf352');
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
INSERT INTO "manager_accounts" VALUES(1,'853fb364f9924989be09dd3046f9789e','My fleet',NULL,'ACTIVE',NULL,'UTC','METRIC',60,'["Permit"]');
INSERT INTO "manager_accounts" VALUES(2,'41802425be6d4bb997961d0c0e2036dc','Søndre Frakt',NULL,'ACTIVE',NULL,'UTC','METRIC',60,NULL);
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
INSERT INTO "manager_alerts" VALUES(1,'b5f20dcd951f44f4b7aecf8d23172a47','41802425be6d4bb997961d0c0e2036dc','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','06c8a00feea44c999bbf3530b12b702e','GpsDeviceDetected:06c8a00f-eea4-4c99-9bbf-3530b12b702e','GpsDeviceDetected:06c8a00f-eea4-4c99-9bbf-3530b12b702e',NULL,'{"operatorId":"66873ce8-51fb-4829-91fe-ff25896884f0","externalId":"Trailer","name":"Trailer"}','OPEN','2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(2,'9c947397f17644c9b110b8c9cd24951d','853fb364f9924989be09dd3046f9789e','GpsDeviceDetected','Leeds Van 01 is a new device','INFO','Manager','DEVICE','91fc1faa0a1240908d3321fa762d4817','GpsDeviceDetected:91fc1faa-0a12-4090-8d33-21fa762d4817','GpsDeviceDetected:91fc1faa-0a12-4090-8d33-21fa762d4817',NULL,'{"operatorId":"441b0a36-05cb-43ea-b144-0e7e0b79bb9b","externalId":"1","name":"Leeds Van 01"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(3,'66ab8bc609fd4f56b6ea10cec52f1308','853fb364f9924989be09dd3046f9789e','text','Leeds Van 01 raised text','INFO','text','TRANSPORTER','3ba0d049281b448eacb37bac18bbd36d','of a vehicle','of a vehicle',NULL,'{}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(4,'52d4348b78394a748c016258a5d8d158','853fb364f9924989be09dd3046f9789e','GpsDeviceDetected','Van not a number is a new device','INFO','Manager','DEVICE','957e8097e8a64ff78903f1820c079977','GpsDeviceDetected:957e8097-e8a6-4ff7-8903-f1820c079977','GpsDeviceDetected:957e8097-e8a6-4ff7-8903-f1820c079977',NULL,'{"operatorId":"be5b551d-30df-4fa5-9117-85a9786d858b","externalId":"not a number","name":"Van not a number"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(5,'f4eed36dab044ead94ca69646fae7c1d','853fb364f9924989be09dd3046f9789e','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','ce0f91a3ddbc45f09c86ef633f63a4e6','GpsDeviceDetected:ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6','GpsDeviceDetected:ce0f91a3-ddbc-45f0-9c86-ef633f63a4e6',NULL,'{"operatorId":"cf965e1a-1095-4bb0-8f92-7dc4b8442f5d","externalId":"Trailer","name":"Trailer"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(6,'a3affd61108e4e228214fa95f1dfce0d','853fb364f9924989be09dd3046f9789e','TripStarted','Leeds Van 01 started trip b3218b0b4ece4c6e9fddd07e06a38708','INFO','Trips','TRANSPORTER','3ba0d049281b448eacb37bac18bbd36d','TripStarted:7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c:',NULL,'TripStarted:7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c:','{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","code":"b3218b0b4ece4c6e9fddd07e06a38708","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","transporterName":"Leeds Van 01"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(7,'9d60aaa70f384714a26a1de665302f49','41802425be6d4bb997961d0c0e2036dc','GpsDeviceDetected','van is a new device','INFO','Manager','DEVICE','1a339435fa554b5ca6aaee1c34a63580','GpsDeviceDetected:1a339435-fa55-4b5c-a6aa-ee1c34a63580','GpsDeviceDetected:1a339435-fa55-4b5c-a6aa-ee1c34a63580',NULL,'{"operatorId":"e47681df-fe75-4708-a120-23f017d0fe7a","externalId":"1","name":"van"}','OPEN','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(8,'88cc5c74e6084a058d7e1cd1f1818d70','41802425be6d4bb997961d0c0e2036dc','GeofenceExited','van left Depot','INFO','Geofencing','TRANSPORTER','5fb8f8dc3224403aab0e3bae81540fe5','GeofenceExited:64113fac-7742-4cc8-80f1-23a570792090',NULL,'GeofenceExited:64113fac-7742-4cc8-80f1-23a570792090','{"geofenceEventId":"64113fac-7742-4cc8-80f1-23a570792090","geofenceId":"6de480c9-b08d-461a-a887-68169e2f90d0","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(9,'eaba46317c8c43adae8f3753c60551e1','41802425be6d4bb997961d0c0e2036dc','TripStarted','van started trip T-1','INFO','Trips','TRANSPORTER','5fb8f8dc3224403aab0e3bae81540fe5','TripStarted:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:',NULL,'TripStarted:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:','{"tripId":"da1e8260-93f6-48c0-bd23-fd8dc8bb111b","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(10,'08c1bb15175f462ebf1df520632460f3','41802425be6d4bb997961d0c0e2036dc','TripStopArrived','van arrived at km 6 on trip T-1','INFO','Trips','TRANSPORTER','5fb8f8dc3224403aab0e3bae81540fe5','TripStopArrived:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:fa53081b-6a1a-45fe-9aa0-6ff1952f7397',NULL,'TripStopArrived:da1e8260-93f6-48c0-bd23-fd8dc8bb111b:fa53081b-6a1a-45fe-9aa0-6ff1952f7397','{"tripId":"da1e8260-93f6-48c0-bd23-fd8dc8bb111b","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"fa53081b-6a1a-45fe-9aa0-6ff1952f7397","stopName":"km 6","transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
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
INSERT INTO "manager_assignments" VALUES('3631430b06834395be2a0c5aaa8ef023','41802425be6d4bb997961d0c0e2036dc','06c8a00feea44c999bbf3530b12b702e','f80e31238b2e4aeda89a9f99fce4daa4','ACTIVE',1,0,NULL,NULL,'2026-02-21 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('415d38877c93436191082649441c0f61','853fb364f9924989be09dd3046f9789e','91fc1faa0a1240908d3321fa762d4817','3ba0d049281b448eacb37bac18bbd36d','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('f7487dd586e5404a9ccb56071cce5a95','853fb364f9924989be09dd3046f9789e','ce0f91a3ddbc45f09c86ef633f63a4e6','0d69081b2e3446e0ac0ac86b716f1496','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:20.000000');
INSERT INTO "manager_assignments" VALUES('cd6e00846f7440b7b60eef8fa4921e0b','41802425be6d4bb997961d0c0e2036dc','1a339435fa554b5ca6aaee1c34a63580','5fb8f8dc3224403aab0e3bae81540fe5','ACTIVE',1,0,NULL,NULL,'2026-03-02 13:53:20.000000');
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
INSERT INTO "manager_audit_events" VALUES(1,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createAccount','AccountsMaster','SUCCEEDED','41802425-be6d-4bb9-9796-1d0c0e2036dc','{}','7427b96b-8080-4f2d-bbab-786d98a184ea','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(2,'41802425be6d4bb997961d0c0e2036dc','User','aa74b3d4-21f9-4676-be20-24be6b3d8975','signIn','Users','SUCCEEDED','aa74b3d4-21f9-4676-be20-24be6b3d8975','{}','454ecb7f-ff1b-4c5a-aacd-cb2e7eba3700','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(3,'41802425be6d4bb997961d0c0e2036dc','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','66873ce8-51fb-4829-91fe-ff25896884f0','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','ed3b173e-8ef6-45b5-ae45-5dc2c50375c7','2026-02-21 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(4,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createWebhook','Webhooks','SUCCEEDED','19b0dd4a-f4d8-4745-9d81-ddba1740e8bd','{"withBackfill":false,"enabled":true}','d3aacc6f-0d16-4806-a1a5-1d05529bd87f','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(5,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','connectOperator','Operators','SUCCEEDED','441b0a36-05cb-43ea-b144-0e7e0b79bb9b','{}','c5d1f43a-7e28-44d8-8d21-4ca78157daf3','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(6,'853fb364f9924989be09dd3046f9789e','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','441b0a36-05cb-43ea-b144-0e7e0b79bb9b','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','383fb5b8-44e3-4531-97d5-eaa85750f99b','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(7,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createUser','Users','SUCCEEDED','f26b29b1-cfb9-475c-87b6-d368a82c08b6','{"role":"USER"}','817f6ce4-c37b-4db9-a51e-800ab7edf64b','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(8,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createWebhook','Webhooks','SUCCEEDED','1eeb33e5-c99f-42d2-8e74-86ec5e3af149','{"withBackfill":false,"enabled":true}','356f294a-9344-40ca-a7be-01da77bb68c5','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(9,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createApiKey','Profile','SUCCEEDED','c58a9c59-f8eb-4a57-87e6-89ee4e865cab','{}','ecbc5cb4-1a7a-49d3-86fb-c1c58a7c63cb','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(10,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createDriver','Drivers','SUCCEEDED','66559b1d-8068-45c1-820c-236bb99be64b','{"defaultTransporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","active":true}','11fc6222-01da-43b7-aee7-5a53944b8f42','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(11,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','assignDriverToTransporter','Drivers','SUCCEEDED','89da2b47-0c0e-4988-8670-d2497d285a82','{"driverId":"66559b1d-8068-45c1-820c-236bb99be64b","transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","assignmentType":"REGULAR"}','cf81eaf0-1fed-4d12-9deb-06bdf6dda1a8','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(12,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','setRequiredDocumentCategories','Documents','SUCCEEDED',NULL,'{}','3222cb76-a332-4b0c-bd9b-ff2523404f88','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(13,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createPublicLinkGrant','PublicLinks','SUCCEEDED','30dee48d-d7f1-4c60-bded-98099b6ed2d8','{"resourceId":"441b0a36-05cb-43ea-b144-0e7e0b79bb9b"}','c4e06f12-4a19-4240-95d4-19938e336157','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(14,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createNotificationRule','Notifications','SUCCEEDED','3186234f-e9e3-4a9f-96b4-9e686181efe6','{"enabled":true}','8f1502f1-2281-4fd9-a599-afe717ea2f77','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(15,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','testNotificationRule','Notifications','SUCCEEDED','3186234f-e9e3-4a9f-96b4-9e686181efe6','{"id":"3186234f-e9e3-4a9f-96b4-9e686181efe6"}','99d6ad2d-333f-494c-b4ab-15aa29e2caa0','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(16,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','recordAlertEvent','Alerts','SUCCEEDED','3ba0d049-281b-448e-acb3-7bac18bbd36d','{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"3ba0d049-281b-448e-acb3-7bac18bbd36d"}','9a15e758-0f5c-4488-baf2-7ca201d6210f','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(17,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":false}','3a22127f-02bb-4650-9803-714741e98bab','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(18,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createTrip','Trips','SUCCEEDED','3ba0d049-281b-448e-acb3-7bac18bbd36d','{"transporterId":"3ba0d049-281b-448e-acb3-7bac18bbd36d","driverId":"66559b1d-8068-45c1-820c-236bb99be64b","autoLifecycle":true}','283c5fc0-dfac-4e8e-ab56-c1ffad5f2d40','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(19,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','addTripStop','Trips','SUCCEEDED','b46d017b-3802-42b6-81aa-f43aea87a175','{"geofenceId":"b46d017b-3802-42b6-81aa-f43aea87a175","activity":"OTHER","requiresPod":false,"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c"}','60cb80e7-6f1a-4709-833f-e565660b1bda','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(20,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createDelivery','Trips','SUCCEEDED','7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c','{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","stopId":"c166b520-350b-4f75-98ad-278f5c44af52"}','7d82d359-9ebe-4c37-96e1-9bbde83ab70c','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(21,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','startTrip','Trips','SUCCEEDED','7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c','{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c","byDriver":false}','1c8be9bd-57c2-4874-b7ae-1933e74334f2','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(22,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','shareTrip','Trips','SUCCEEDED','0be46878-925c-4344-a34c-741ab03098a1','{"tripId":"7e2d8c3e-2b3c-40d4-8c7c-5b06f2f5c37c"}','70c0e7dd-5dc4-46b8-8b26-ea00be630148','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(23,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','connectOperator','Operators','SUCCEEDED','be5b551d-30df-4fa5-9117-85a9786d858b','{}','f0f82dcd-d079-4030-bcb1-a664961263af','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(24,'853fb364f9924989be09dd3046f9789e','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','be5b551d-30df-4fa5-9117-85a9786d858b','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','f59b7f5d-ab41-495f-90d1-497883dbf122','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(25,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createUserGroup','Groups','SUCCEEDED','f26b29b1-cfb9-475c-87b6-d368a82c08b6','{"groupId":2,"userId":"f26b29b1-cfb9-475c-87b6-d368a82c08b6"}','eeff5478-bb81-4462-b332-90070bc8643a','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(26,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','wipeDevices','Devices','SUCCEEDED','be5b551d-30df-4fa5-9117-85a9786d858b','{"id":"be5b551d-30df-4fa5-9117-85a9786d858b"}','1c4bd5ac-4312-4a9f-bcc7-54a21a190c27','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(27,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','updateUserSettings','Profile','SUCCEEDED',NULL,'{}','617774d7-2f0c-48d7-b5d4-f0fc3116f12e','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(28,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','updateTransporterType','TransporterType','SUCCEEDED',NULL,'{"accBased":true}','7cbc1826-c6ac-4a97-bdb0-c17730289053','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(29,'853fb364f9924989be09dd3046f9789e','Console','347eaa32-56a5-4197-9f18-5491f6f63a8a','createServiceClient','ServiceClients','SUCCEEDED','erp','{"clientId":"erp","accountId":"853fb364-f992-4989-be09-dd3046f9789e","grants":["Trips/Read"],"public":false}','34494e97-6121-4a44-8d4e-f05d7cd1faed','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(30,'853fb364f9924989be09dd3046f9789e','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','cf965e1a-1095-4bb0-8f92-7dc4b8442f5d','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','3e89413e-1b3e-4343-a38f-8e0ad93faf90','2026-03-02 12:00:20.000000');
INSERT INTO "manager_audit_events" VALUES(31,'41802425be6d4bb997961d0c0e2036dc','User','aa74b3d4-21f9-4676-be20-24be6b3d8975','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":true}','3c3299e1-111b-493b-bd0f-f3d07a5c7e2d','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(32,'41802425be6d4bb997961d0c0e2036dc','User','aa74b3d4-21f9-4676-be20-24be6b3d8975','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":false}','bcc3bd78-305f-4962-ba14-d625b3267901','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(33,'41802425be6d4bb997961d0c0e2036dc','User','aa74b3d4-21f9-4676-be20-24be6b3d8975','createNotificationRule','Notifications','SUCCEEDED','b8dd02ce-8011-441e-95bb-bbf6d5eb8920','{"enabled":true}','d09d3f14-553d-4201-a241-d1c41af6b028','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(34,'41802425be6d4bb997961d0c0e2036dc','Console','aa74b3d4-21f9-4676-be20-24be6b3d8975','connectOperator','Operators','SUCCEEDED','e47681df-fe75-4708-a120-23f017d0fe7a','{}','11e52aff-f9e3-4f02-9bc8-3c7677a27d74','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(35,'41802425be6d4bb997961d0c0e2036dc','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','e47681df-fe75-4708-a120-23f017d0fe7a','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','64cbf669-a88b-447b-8ac2-c6bed0c0f529','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(36,'41802425be6d4bb997961d0c0e2036dc','User','aa74b3d4-21f9-4676-be20-24be6b3d8975','createTrip','Trips','SUCCEEDED','5fb8f8dc-3224-403a-ab0e-3bae81540fe5','{"transporterId":"5fb8f8dc-3224-403a-ab0e-3bae81540fe5","autoLifecycle":true}','58207d41-e7fb-43d4-8d85-332830bf4e65','2026-03-02 13:53:20.000000');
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
INSERT INTO "manager_deliveries" VALUES(1,'f29d63d24c944af19f5e678107a55411','853fb364f9924989be09dd3046f9789e','19b0dd4af4d847459d81ddba1740e8bd','SENT','0','1',0,1,1,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000');
CREATE TABLE manager_device_numbers (
	account_id CHAR(32) NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	external_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_manager_device_numbers PRIMARY KEY (operator_id, external_id), 
	CONSTRAINT fk_manager_device_numbers_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_device_numbers_operator_id FOREIGN KEY(operator_id) REFERENCES manager_operators (id) ON DELETE CASCADE
);
INSERT INTO "manager_device_numbers" VALUES('853fb364f9924989be09dd3046f9789e','be5b551d30df4fa5911785a9786d858b','not a number',-1);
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
INSERT INTO "manager_devices" VALUES('06c8a00feea44c999bbf3530b12b702e','41802425be6d4bb997961d0c0e2036dc','66873ce851fb482991feff25896884f0','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('91fc1faa0a1240908d3321fa762d4817','853fb364f9924989be09dd3046f9789e','441b0a3605cb43eab1440e7e0b79bb9b','1','Leeds Van 01','350000000000001',4,'Leeds Van 01','online','2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956',0,0,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('ce0f91a3ddbc45f09c86ef633f63a4e6','853fb364f9924989be09dd3046f9789e','cf965e1a10954bb08f927dc4b8442f5d','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_devices" VALUES('1a339435fa554b5ca6aaee1c34a63580','41802425be6d4bb997961d0c0e2036dc','e47681dffe754708a12023f017d0fe7a','1','van','350000000000001',4,'van','online','38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e',0,0,'2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
CREATE TABLE manager_document_parts (
	account_id CHAR(32) NOT NULL, 
	document_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_manager_document_parts PRIMARY KEY (document_id, number), 
	CONSTRAINT fk_manager_document_parts_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_document_parts_document_id FOREIGN KEY(document_id) REFERENCES manager_documents (id) ON DELETE CASCADE
);
INSERT INTO "manager_document_parts" VALUES('853fb364f9924989be09dd3046f9789e','3fbf0bf9a29f4545aac8ccace92c5946',0,X'7B2274797065223A202246656174757265222C202270726F70657274696573223A207B226E616D65223A202259617264222C2022726164697573223A2035307D2C202267656F6D65747279223A207B2274797065223A2022506F696E74222C2022636F6F7264696E61746573223A205B312C20315D7D7D');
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
INSERT INTO "manager_documents" VALUES('3fbf0bf9a29f4545aac8ccace92c5946','853fb364f9924989be09dd3046f9789e','TRANSPORTER','3ba0d049281b448eacb37bac18bbd36d',NULL,'text','text','text',119,'67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b',NULL,'2026-03-02 12:00:00.000000');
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
INSERT INTO "manager_driver_assignments" VALUES('89da2b470c0e49888670d2497d285a82','853fb364f9924989be09dd3046f9789e','66559b1d806845c1820c236bb99be64b','3ba0d049281b448eacb37bac18bbd36d','REGULAR','2026-03-03 12:00:00.000000',NULL);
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
INSERT INTO "manager_drivers" VALUES('66559b1d806845c1820c236bb99be64b','853fb364f9924989be09dd3046f9789e','text',NULL,NULL,NULL,NULL,'3ba0d049281b448eacb37bac18bbd36d',1);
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
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('853fb364f9924989be09dd3046f9789e','notifications',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('41802425be6d4bb997961d0c0e2036dc','notifications',1,NULL,NULL,NULL);
CREATE TABLE manager_group_transporters (
	account_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	transporter_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_group_transporters PRIMARY KEY (group_id, transporter_id), 
	CONSTRAINT fk_manager_group_transporters_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_transporters_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_group_transporters_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_transporters" VALUES('41802425be6d4bb997961d0c0e2036dc',1,'f80e31238b2e4aeda89a9f99fce4daa4');
INSERT INTO "manager_group_transporters" VALUES('853fb364f9924989be09dd3046f9789e',2,'3ba0d049281b448eacb37bac18bbd36d');
INSERT INTO "manager_group_transporters" VALUES('853fb364f9924989be09dd3046f9789e',2,'7bd4bab8fadf44c5987851ca2815e42e');
INSERT INTO "manager_group_transporters" VALUES('853fb364f9924989be09dd3046f9789e',2,'0d69081b2e3446e0ac0ac86b716f1496');
INSERT INTO "manager_group_transporters" VALUES('41802425be6d4bb997961d0c0e2036dc',1,'5fb8f8dc3224403aab0e3bae81540fe5');
CREATE TABLE manager_group_users (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	CONSTRAINT pk_manager_group_users PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_manager_group_users_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_users_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_users" VALUES('853fb364f9924989be09dd3046f9789e','f26b29b1cfb9475c87b6d368a82c08b6',2);
CREATE TABLE manager_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	active BOOLEAN NOT NULL, 
	CONSTRAINT fk_manager_groups_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_groups_account_id_name UNIQUE (account_id, name)
);
INSERT INTO "manager_groups" VALUES(1,'41802425be6d4bb997961d0c0e2036dc','General',NULL,1);
INSERT INTO "manager_groups" VALUES(2,'853fb364f9924989be09dd3046f9789e','General',NULL,1);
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
INSERT INTO "manager_notification_rules" VALUES('3186234fe9e34a9f96b49e686181efe6','853fb364f9924989be09dd3046f9789e','347eaa3256a541979f185491f6f63a8a','text','Overspeed',1,'["IN_APP"]','["347eaa32-56a5-4197-9f18-5491f6f63a8a"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
INSERT INTO "manager_notification_rules" VALUES('b8dd02ce8011441e95bbbbf6d5eb8920','41802425be6d4bb997961d0c0e2036dc','aa74b3d421f94676be2024be6b3d8975','Depot','GeofenceExited',1,'["IN_APP"]','["aa74b3d4-21f9-4676-be20-24be6b3d8975"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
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
INSERT INTO "manager_notifications" VALUES(1,'adbe65f395de42af9e09bd88c318e3d4','853fb364f9924989be09dd3046f9789e','3186234fe9e34a9f96b49e686181efe6','97799ec838504f188cdb8abfbbaee35c',NULL,'853fb364f9924989be09dd3046f9789e','Test','INFO','ACCOUNT','A test from fleetmux','This is a test of a notification rule. There is nothing to do.','{}','IN_APP','admin','SENT','347eaa3256a541979f185491f6f63a8a',0,NULL,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 12:00:00.000000',NULL);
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
INSERT INTO "manager_operators" VALUES(1,'66873ce851fb482991feff25896884f0','41802425be6d4bb997961d0c0e2036dc','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-02-21 12:00:00.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(2,'441b0a3605cb43eab1440e7e0b79bb9b','853fb364f9924989be09dd3046f9789e','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,5,'http://127.0.0.1:44917/traccar',1,X'67414141414142724F396A4B4F2D684A34535A587148335F5A744642474141474630514C4E69716A414D6F7949335A5659414C396E335A47426F3375397774526B42345559484E4D76723568636E4E50616B4B7759344E735A4F446D506E7A587368696A6F337438343546426F73336269385F7036556A7A30726B4D5A736A5745694D395873626E426A46496A4A766A755F646A4E787635794C7366434A494C32333076564645534963586F61744F396F4E6964784241784D5A73476C4D62364F396D38356661687A48664372474434636232547A48564E5767555A6A4F46544D4E504C4E38734C64554D466A496B6B396166526A59343D',1,'2026-03-02 12:00:00.000000','347eaa32-56a5-4197-9f18-5491f6f63a8a',NULL,'a1e06d6a348a06a1fa0f374f1a8d7e69c176a938b28c8b7a86c7e4f53bf799db',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(3,'be5b551d30df4fa5911785a9786d858b','853fb364f9924989be09dd3046f9789e','Former',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,6,'http://127.0.0.1:9',1,X'67414141414142724F396A4B7837567056766849395431796D7A5431664A6B475754625674645974645A66744C5F4C635047315679436162586B41716439474E453368706B735354526E4E794841646C6A5A6D7050725461736E756B46484E73614A6A3858515076707052453646545635397756314F5630585537426F5650536C486C3655387A30754875423179434D64776F477938464639746279776F4C5774766E374954557A5A5533674F6B523975397032496248476B347665534373444D6E32614359747A38774736504D6E42493072482D3562396E6C56695F507A3838413D3D',1,'2026-03-02 12:00:00.000000','347eaa32-56a5-4197-9f18-5491f6f63a8a',NULL,'01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(4,'cf965e1a10954bb08f927dc4b8442f5d','853fb364f9924989be09dd3046f9789e','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-03-02 12:00:20.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(5,'e47681dffe754708a12023f017d0fe7a','41802425be6d4bb997961d0c0e2036dc','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 13:53:20.000000',NULL,4,'http://127.0.0.1:9',1,X'67414141414142724F396A4C6457514135585F6E6538314551734B626C4D7036443669356F57684F584A4F385372534D523633466E79334D7041524679532D566A7133543968387A5359384E4377655F49726A41685672457A564C74307967476C5A5348676943474A7261424F2D366E3970574F443864696D37566F44767645534A6236746E75684654555A636475625F71724D7931556A644E2D6D4C61733456562D785856446C6D684A384A436B477762706336665232572D384E6E7057743867635A69694C7643767946477A797062487A725F586E6865657752643755326B385A54556432414739792D775569436E4A39496A71633D',1,'2026-03-02 13:53:20.000000','aa74b3d4-21f9-4676-be20-24be6b3d8975',NULL,'737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2',NULL,NULL,NULL,0);
CREATE TABLE manager_preferences (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	time_zone TEXT, 
	units TEXT, 
	CONSTRAINT pk_manager_preferences PRIMARY KEY (user_id), 
	CONSTRAINT fk_manager_preferences_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_preferences" VALUES('853fb364f9924989be09dd3046f9789e','347eaa3256a541979f185491f6f63a8a','Europe/Oslo',NULL);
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
INSERT INTO "manager_public_links" VALUES('30dee48dd7f14c60bded98099b6ed2d8','853fb364f9924989be09dd3046f9789e','1f853922f9e993413db90f9f24da84ca3a29e1b72ce1576ac7256f484e13b61c','OPERATOR','441b0a3605cb43eab1440e7e0b79bb9b','[]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
INSERT INTO "manager_public_links" VALUES('0be46878925c4344a34c741ab03098a1','853fb364f9924989be09dd3046f9789e','b85a6058d2efcb463012b6f3b350918705097a1cc3e70e00c3a5a4743ced8567','Trip','7e2d8c3e2b3c40d48c7c5b06f2f5c37c','["status"]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
CREATE TABLE manager_rule_matches (
	number INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	rule_id CHAR(32) NOT NULL, 
	alert_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_rule_matches PRIMARY KEY (number), 
	CONSTRAINT fk_manager_rule_matches_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_rule_matches" VALUES(1,'41802425be6d4bb997961d0c0e2036dc','b8dd02ce8011441e95bbbbf6d5eb8920','88cc5c74e6084a058d7e1cd1f1818d70');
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
INSERT INTO "manager_transporter_types" VALUES('853fb364f9924989be09dd3046f9789e',23,1,50.0,40.0,90.0,120);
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
INSERT INTO "manager_transporters" VALUES(1,'f80e31238b2e4aeda89a9f99fce4daa4','41802425be6d4bb997961d0c0e2036dc','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(2,'3ba0d049281b448eacb37bac18bbd36d','853fb364f9924989be09dd3046f9789e','Leeds Van 01','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(3,'7bd4bab8fadf44c5987851ca2815e42e','853fb364f9924989be09dd3046f9789e','Van not a number','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(4,'0d69081b2e3446e0ac0ac86b716f1496','853fb364f9924989be09dd3046f9789e','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(5,'5fb8f8dc3224403aab0e3bae81540fe5','41802425be6d4bb997961d0c0e2036dc','van','ASSET',NULL);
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
INSERT INTO "manager_webhooks" VALUES('19b0dd4af4d847459d81ddba1740e8bd','853fb364f9924989be09dd3046f9789e','http://127.0.0.1:38639',NULL,'[]',0,500,1,X'67414141414142724F396A4B4D725F443551625A324272547A56467741515467414C6A697A6A3148394A703743544575496D3061563773386D314A466D5431356D3061493575652D77724F2D444A6D664448784C5A6B48365475746F46704736334E7A5054484D454558754E456C56764B38646D66413969466C426830737266667A41706A6C636C6669415675434154704263366D70377A72656D344A58354964673D3D','1',0,NULL,'2026-03-02 12:00:25.000000',1);
INSERT INTO "manager_webhooks" VALUES('1eeb33e5c99f42d28e7486ec5e3af149','853fb364f9924989be09dd3046f9789e','https://receiver.example.test',NULL,'[]',0,500,1,X'67414141414142724F396A4B51614132425A4A31506A74354B496D3376777342654C61756B76704471504834615F4C4B39477548395259704E6C6D3059774C4E564542352D7A3263634652463873495A34466E6E656871614A45595947744543593851515F6678694E623979487663757061714C753933705F624B434C526473435F38444F384373786E4D325879675F5263454B627057376850545A2D71317275513D3D','1',0,NULL,'2026-03-02 12:00:00.000000',0);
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
INSERT INTO "manager_wiped_devices" VALUES('853fb364f9924989be09dd3046f9789e','be5b551d30df4fa5911785a9786d858b','not a number',0,'2026-03-02 12:00:00.000000','7bd4bab8fadf44c5987851ca2815e42e',NULL);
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
INSERT INTO "security_clients" VALUES('erp','853fb364f9924989be09dd3046f9789e','ERP','f962b0beffb9216dcd1f4aad47905c7f10b2ce7b80bc62acf2f9a53b8e2a87d3','["Trips/Read"]','[]');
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
INSERT INTO "security_tokens" VALUES('8c0338d0fbc24f57a81ed7ff580a9a08','40cd4f731bf63a49c9b21d52ec603bb1bf5d28dce19b531980363811d9a37a2e',NULL,'41802425be6d4bb997961d0c0e2036dc','aa74b3d421f94676be2024be6b3d8975',NULL,'SESSION',NULL,NULL,NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-16 12:00:00.000000');
INSERT INTO "security_tokens" VALUES('c58a9c59f8eb4a5787e689ee4e865cab','cc642aa49c46710af376f3b7f55488619fa71dde7fc8b8826ea06df9f35454da',NULL,'853fb364f9924989be09dd3046f9789e','347eaa3256a541979f185491f6f63a8a',NULL,'API_KEY','key',NULL,NULL,NULL,'2026-03-02 12:00:00.000000',NULL);
INSERT INTO "security_tokens" VALUES('442db24b49664ff88fc251e8970de788','ae60b0366fa112e1bd2f6d3527f20a516e972e3ed742efc22b9b8a33f50a3d4b',NULL,'853fb364f9924989be09dd3046f9789e','347eaa3256a541979f185491f6f63a8a',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
INSERT INTO "security_tokens" VALUES('b53065cb9aef4173a16f75146e708566','9ed11ba4e7da2068ee247d625307ed497ca51d593bbac2e1b4bb843719a72447',NULL,'41802425be6d4bb997961d0c0e2036dc','aa74b3d421f94676be2024be6b3d8975',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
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
INSERT INTO "security_users" VALUES('347eaa3256a541979f185491f6f63a8a','853fb364f9924989be09dd3046f9789e','admin',NULL,NULL,NULL,'OWNER',1,1,NULL,0,NULL);
INSERT INTO "security_users" VALUES('aa74b3d421f94676be2024be6b3d8975','41802425be6d4bb997961d0c0e2036dc','dispatch','dispatch@example.test',NULL,NULL,'ADMINISTRATOR',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$xJbjN1cYJdKKuwy3RpaO2w$ntVmoOjwXgjHSVvkQPmVdWYC670uB4vb+SP2RssLjFg',0,NULL);
INSERT INTO "security_users" VALUES('f26b29b1cfb9475c87b6d368a82c08b6','853fb364f9924989be09dd3046f9789e','user6b13b4c7','user6b13b4c7@example.test',NULL,NULL,'USER',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$i1PqY552GD7bC2wkvaCyVQ$TFH/dUvb45e3Y+O2idK0PZBuWhoj0wlsuMEh7e65tJk',0,NULL);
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
INSERT INTO "telemetry_changes" VALUES(1,4,3,759,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799102A2617491CF00064C09533A24C0A4646174619189AF67656F66656E63654576656E744964D92439303865393935332D326339612D343333312D623135362D303266376634386336373431AA67656F66656E63654964D92462343664303137622D333830322D343262362D383161612D663433616561383761313735AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431313A35393A35355AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB404ADE2F944241C4A96C6F6E676974756465CBBFF9B5A426BB55ACAB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,5,4,1051,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799104A2617491CF00064C09541F0680A4646174619189AF67656F66656E63654576656E744964D92439326334346662632D313735632D343434302D386334342D346466376463653539316138AA67656F66656E63654964D92462343664303137622D333830322D343262362D383161612D663433616561383761313735AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431323A30303A31305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,6,5,1320,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799102A2617491CF00064C094FF2E900A4646174619189A6747269704964D92437653264386333652D326233632D343064342D386337632D356230366632663563333763A4636F6465D9206233323138623062346563653463366539666464643037653036613338373038B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431313A35393A30305AA6736F75726365A6504F5254414CA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,2,1,292,'2026-03-02 13:53:20.000000','LIVE',1772459600000000,X'8AAF7472616E73706F727465725F6B65799105A96465766963655F696491A131A2617491CF00064C0AE8D63400A36C617491CB4048000000000000A36C6F6E91CB4026000000000000A973706565645F6B6D6891CB0000000000000000A6636F7572736591CB0000000000000000AA616C7469747564655F6D91CB0000000000000000AB72656365697665645F617491CF00064C0AE8D63400A5657874726191D9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,3,2,479,'2026-03-02 13:53:20.000000','LIVE',1772429600000000,X'85AF7472616E73706F727465725F6B65799401010101A96465766963655F696494A7547261696C6572A7547261696C6572A7547261696C6572A7547261696C6572A2617494CF00064C03ECB28800CF00064C04048A0C00CF00064C0AAD3B6A00CF00064C0AE2E05300A36C617494CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000A36C6F6E94CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000');
INSERT INTO "telemetry_changes" VALUES(2,4,3,4343,'2026-03-02 14:18:20.000000','LIVE',1772459650000000,X'8AAF7472616E73706F727465725F6B6579DC001E050505050505050505050505050505050505050505050505050505050505A96465766963655F6964DC001EA131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A26174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A36C6174DC001ECB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB40480093583AE087CB40480126B075C10ECB404801BA08B0A195CB4048024D60EB821CCB404802E0B92662A3CB404803741161432ACB40480407699C23B1CB4048049AC1D70438CB4048052E1A11E4BFCB404805C1724CC546CB40480654CA87A5CDCB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653A36C6F6EDC001ECB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000A973706565645F6B6D68DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000A6636F75727365DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AA616C7469747564655F6DDC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AB72656365697665645F6174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A56578747261DC001ED9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3439392E39393939393939393932343334372C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,5,4,4636,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799101A2617491CF00064C03ECB28800A4646174619189AF67656F66656E63654576656E744964D92431396362396262352D666462332D343539372D383238612D353062396637656335643132AA67656F66656E63654964D92436646534383063392D623038642D343631612D613838372D363831363965326639306430AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325430353A33333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(2,6,5,5215,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706592B067656F66656E63652E656E7465726564AF67656F66656E63652E657869746564AF7472616E73706F727465725F6B6579920505A2617492CF00064C0AE8D63400CF00064C0B0F946A80A4646174619289AF67656F66656E63654576656E744964D92436343131336661632D373734322D346363382D383066312D323361353730373932303930AA67656F66656E63654964D92436646534383063392D623038642D343631612D613838372D363831363965326639306430AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC089AF67656F66656E63654576656E744964D92436343131336661632D373734322D346363382D383066312D323361353730373932303930AA67656F66656E63654964D92436646534383063392D623038642D343631612D613838372D363831363965326639306430AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574B4323032362D30332D30325431343A30343A31305AAC6477656C6C5365636F6E6473CD028AA86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EA6455849544544');
INSERT INTO "telemetry_changes" VALUES(2,7,6,5457,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799105A2617491CF00064C0AE8D63400A4646174619189A6747269704964D92464613165383236302D393366362D343863302D626432332D666438646338626231313162A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431333A35333A32305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,8,7,6855,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706594AC747269702E73746172746564B3706C616E6E6564547269702E6368616E676564AA747269702E656E646564B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799405050505A2617494CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B305CC000CF00064C0B305CC000A464617461948FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92464613165383236302D393366362D343863302D626432332D666438646338626231313162A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74B2547269704F726967696E4465706172746564AA6F636375727265644174B4323032362D30332D30325431343A30343A31305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C08FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92464613165383236302D393366362D343863302D626432332D666438646338626231313162A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AF5472697053746F7041727269766564AA6F636375727265644174B4323032362D30332D30325431343A31333A32305AA6736F75726365A9444554454354494F4EA673746F704964D92466613533303831622D366131612D343566652D396161302D366666313935326637333937A873746F704E616D65A46B6D2036');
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
INSERT INTO "telemetry_cursors" VALUES(1,2,'step','2fa017392383f33b');
INSERT INTO "telemetry_cursors" VALUES(2,5,'device:1','2026-03-02T14:28:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:240','["2026-03-02T14:24:20Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:30','["2026-03-02T14:27:50Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'started','2026-03-02T13:53:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'step','54634bae3d16a41f');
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
INSERT INTO "telemetry_last_runs" VALUES('66873ce851fb482991feff25896884f0','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',22,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','2026-02-21 12:00:00.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,7,0);
INSERT INTO "telemetry_last_runs" VALUES('441b0a3605cb43eab1440e7e0b79bb9b','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',65,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('cf965e1a10954bb08f927dc4b8442f5d','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',39,'InvalidPosition','Records set aside: 1',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('e47681dffe754708a12023f017d0fe7a','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',10,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','2026-03-02 13:53:20.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,43,0);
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
INSERT INTO "telemetry_sync_runs" VALUES(1,'66873ce851fb482991feff25896884f0','POSITION_SYNC',2,1,'2026-02-21 12:00:00.000000','SUCCEEDED','HEALTHY',41,NULL,NULL,NULL,NULL,NULL,'2026-02-21 12:00:00.000000','AUTOMATIC','fe41fece-48bd-4bc1-bd07-2bc709608297',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(2,'441b0a3605cb43eab1440e7e0b79bb9b','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',65,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','AUTOMATIC','25ca0252-56dd-4e7e-b3fd-a715a2241568',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(3,'cf965e1a10954bb08f927dc4b8442f5d','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',39,'InvalidPosition','Records set aside: 1',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','AUTOMATIC','cee76184-d42b-44c5-a3d5-ffe36f54425f',0,1,1,0,0,0,2,1,1,1);
INSERT INTO "telemetry_sync_runs" VALUES(4,'e47681dffe754708a12023f017d0fe7a','POSITION_SYNC',2,5,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',39,NULL,NULL,'2026-03-02 13:53:20.000000',NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','0fa03105-855e-43bb-8c3f-621a64c6d895',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(5,'66873ce851fb482991feff25896884f0','POSITION_SYNC',2,1,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',7,NULL,NULL,NULL,NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','68c10902-cb19-4012-b113-4d8c95fe8a34',0,0,0,0,0,0,4,4,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(6,'e47681dffe754708a12023f017d0fe7a','POSITION_SYNC',2,5,'2026-03-02 14:18:20.000000','SUCCEEDED','HEALTHY',14,NULL,NULL,'2026-03-02 14:18:20.000000',NULL,NULL,'2026-03-02 14:18:20.000000','AUTOMATIC','d88bad77-063a-4348-8805-c3a1cbec3056',0,0,0,0,0,0,30,30,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(7,'e47681dffe754708a12023f017d0fe7a','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',10,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','12dba4d6-4a29-4e22-9db5-0d069dfcd57b',0,0,0,0,0,0,12,12,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(8,'66873ce851fb482991feff25896884f0','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',22,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','bf383fda-3582-438d-b1b8-a3250b86a8f1',0,0,0,0,0,0,2,2,0,1);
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
INSERT INTO "trips_heads" VALUES(1,'853fb364f9924989be09dd3046f9789e',6,15,2,1772461160000000,0);
INSERT INTO "trips_heads" VALUES(2,'41802425be6d4bb997961d0c0e2036dc',10,9,6,1772461160000000,0);
CREATE TABLE trips_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_trips_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "trips_outbox" VALUES(2,5,'events',X'7B22736F75726365223A227472697073222C226E756D626572223A352C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A22747269702E73746172746564222C227472616E73706F727465724B6579223A352C226174223A313737323436313430303030303030302C2264617461223A7B2274797065223A322C2266726F6D223A22323032362D30332D30325431343A32333A32305A222C22746F223A22323032362D30332D30325431343A32383A32305A222C227374617274506F696E74223A7B226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22656E64506F696E74223A7B226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22746F74616C44697374616E6365223A332E302C2264697374616E6365536F75726365223A22475053222C22617665726167655370656564223A33362E302C22746F705370656564223A302E302C22657374696D61746564223A66616C73652C226F70656E223A747275652C226B6D427951756172746572486F7572223A5B5D2C22747269704964223A2262616336313737392D393664642D356234612D616634322D376536663136323239653965222C226475726174696F6E223A2250543048354D3053222C226475726174696F6E5365636F6E6473223A3330302E307D7D2C7B2274797065223A22706C616E6E6564547269702E6368616E676564222C227472616E73706F727465724B6579223A352C226174223A313737323436313435303030303030302C2264617461223A7B22747269704964223A2264613165383236302D393366362D343863302D626432332D666438646338626231313162222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2266613533303831622D366131612D343566652D396161302D366666313935326637333937222C2273746F704E616D65223A226B6D2036227D7D5D7D');
INSERT INTO "trips_outbox" VALUES(2,6,'alerts',X'7B22736F757263654D6F64756C65223A225472697073222C22616C65727473223A5B7B226576656E7454797065223A225472697053746F704465706172746564222C227365766572697479223A22494E464F222C227472616E73706F727465724B6579223A352C226B6579223A225472697053746F7044657061727465643A64613165383236302D393366362D343863302D626432332D6664386463386262313131623A66613533303831622D366131612D343566652D396161302D366666313935326637333937222C2273756D6D617279223A226C656674206B6D2036206F6E207472697020542D31222C227061796C6F6164223A7B22747269704964223A2264613165383236302D393366362D343863302D626432332D666438646338626231313162222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2266613533303831622D366131612D343566652D396161302D366666313935326637333937222C2273746F704E616D65223A226B6D2036227D7D5D7D');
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
INSERT INTO "trips_planned" VALUES('7e2d8c3e2b3c40d48c7c5b06f2f5c37c','853fb364f9924989be09dd3046f9789e','b3218b0b4ece4c6e9fddd07e06a38708',NULL,NULL,2,'66559b1d806845c1820c236bb99be64b','IN_PROGRESS',1,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 11:59:00.000000',NULL,2,NULL,'2026-03-02 14:23:20.000000',X'7B2274726970223A7B22636F6465223A226233323138623062346563653463366539666464643037653036613338373038222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2233626130643034392D323831622D343438652D616362332D376261633138626264333664222C226472697665724964223A2236363535396231642D383036382D343563312D383230632D323336626239396265363462222C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2262343664303137622D333830322D343262362D383161612D663433616561383761313735222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431323A30303A30305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2237653264386333652D326233632D343064342D386337632D356230366632663563333763222C22637265617465644174223A22323032362D30332D30325431323A30303A30305A222C2273746F7073223A5B7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2262343664303137622D333830322D343262362D383161612D663433616561383761313735222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2263313636623532302D333530622D346637352D393861642D323738663563343461663532222C2273657175656E6365223A312C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A22554E415641494C41424C45222C2264656C61796564223A66616C73652C2264656C69766572696573223A5B7B2264656C69766572794964223A2232343063326266372D356661622D346463642D626264352D323532633961656361373832222C227265666572656E6365223A2274657874222C226465736372697074696F6E223A6E756C6C2C22737461747573223A2250454E44494E47222C226E6F746573223A6E756C6C7D5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A6E756C6C2C2261637475616C53746172744174223A22323032362D30332D30325431313A35393A30305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431313A35393A35355A222C226F726967696E44657061727465644174223A6E756C6C2C2261637475616C44697374616E63654D6574657273223A302E302C227374617274536F75726365223A22504F5254414C222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431323A30303A30315A222C226C61746974756465223A35332E3733353832372C226C6F6E676974756465223A2D312E3630363834362C227370656564223A6E756C6C7D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A322C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2261643738386665622D343937372D343033302D613230372D643236326339366631633133222C226C617374223A5B313737323435323830313030303030302C35332E3733353832372C2D312E3630363834365D2C226D6574726573223A302E302C227374617973223A7B2237653264386333652D326233632D343064342D386337632D356230366632663563333763223A5B313737323435323739353030303030302C35332E3733353832372C2D312E3630363834362C747275652C6E756C6C2C66616C73652C6E756C6C2C305D7D2C226D65747265735F696E223A7B7D2C226D65747265735F6F7574223A7B7D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431343A32333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2237653264386333652D326233632D343064342D386337632D356230366632663563333763223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D2C2263313636623532302D333530622D346637352D393861642D323738663563343461663532223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D7D2C226C696E65223A6E756C6C7D');
INSERT INTO "trips_planned" VALUES('da1e826093f648c0bd23fd8dc8bb111b','41802425be6d4bb997961d0c0e2036dc','T-1',NULL,NULL,5,NULL,'IN_PROGRESS',1,'2026-03-02 14:03:20.000000','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL,5,NULL,'2026-03-02 13:53:20.000000',X'7B2274726970223A7B22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2235666238663864632D333232342D343033612D616230652D336261653831353430666535222C226472697665724964223A6E756C6C2C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A226B6D2030222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E302C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431343A30333A32305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2264613165383236302D393366362D343863302D626432332D666438646338626231313162222C22637265617465644174223A22323032362D30332D30325431333A35333A32305A222C2273746F7073223A5B7B226E616D65223A226B6D2036222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2266613533303831622D366131612D343566652D396161302D366666313935326637333937222C2273657175656E6365223A312C22737461747573223A224445504152544544222C2261637475616C4172726976616C4174223A22323032362D30332D30325431343A31333A32305A222C2261637475616C4465706172747572654174223A22323032362D30332D30325431343A32343A31305A222C226172726976616C536F75726365223A22444554454354494F4E222C22646570617274757265536F75726365223A22444554454354494F4E222C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D2C7B226E616D65223A226B6D203132222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E3130373931383434333634363934352C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2237386161646632372D356261662D346466322D383230652D636635333136646166366436222C2273657175656E6365223A322C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C53746172744174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431333A35333A32305A222C226F726967696E44657061727465644174223A22323032362D30332D30325431343A30343A31305A222C2261637475616C44697374616E63654D6574657273223A393030302E302C227374617274536F75726365223A22444554454354494F4E222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431343A32383A32305A222C226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C227370656564223A302E307D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A352C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2231393734623562322D353163382D343562632D383162652D393862346564343463326230222C226C617374223A5B313737323436313730303030303030302C34382E30383039333838333237333532312C31312E305D2C226D6574726573223A383939392E3939393939393939393831332C227374617973223A7B7D2C226D65747265735F696E223A7B2266613533303831622D366131612D343566652D396161302D366666313935326637333937223A353939392E3939393939393939393631337D2C226D65747265735F6F7574223A7B2266613533303831622D366131612D343566652D396161302D366666313935326637333937223A363439392E3939393939393939393634367D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431333A35333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2264613165383236302D393366362D343863302D626432332D666438646338626231313162223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E305D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2266613533303831622D366131612D343566652D396161302D366666313935326637333937223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E30353339353932323138323334375D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2237386161646632372D356261662D346466322D383230652D636635333136646166366436223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E3130373931383434333634363934355D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D7D2C226C696E65223A6E756C6C7D');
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
INSERT INTO "trips_timeline" VALUES(1,'853fb364f9924989be09dd3046f9789e','7e2d8c3e2b3c40d48c7c5b06f2f5c37c','TripStarted','2026-03-02 11:59:00.000000','PORTAL',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(2,'41802425be6d4bb997961d0c0e2036dc','da1e826093f648c0bd23fd8dc8bb111b','TripStarted','2026-03-02 13:53:20.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(3,'41802425be6d4bb997961d0c0e2036dc','da1e826093f648c0bd23fd8dc8bb111b','TripOriginDeparted','2026-03-02 14:04:10.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(4,'41802425be6d4bb997961d0c0e2036dc','da1e826093f648c0bd23fd8dc8bb111b','TripStopArrived','2026-03-02 14:13:20.000000','DETECTION','fa53081b6a1a45fe9aa06ff1952f7397',NULL,NULL);
INSERT INTO "trips_timeline" VALUES(5,'41802425be6d4bb997961d0c0e2036dc','da1e826093f648c0bd23fd8dc8bb111b','TripStopDeparted','2026-03-02 14:24:10.000000','DETECTION','fa53081b6a1a45fe9aa06ff1952f7397',NULL,NULL);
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
