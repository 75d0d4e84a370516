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
INSERT INTO "geofencing_heads" VALUES(1,'7c1a57fdd24445f49857a416649e6909',6,6,2,1772461160000000,0);
INSERT INTO "geofencing_heads" VALUES(2,'add3aa7ec4744cb6862ab0ec0aae0e18',10,8,4,1772461160000000,0);
CREATE TABLE geofencing_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_geofencing_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "geofencing_outbox" VALUES(2,4,'events',X'7B22736F75726365223A2267656F66656E63696E67222C226E756D626572223A342C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A2267656F66656E63652E656E7465726564222C227472616E73706F727465724B6579223A352C226174223A313737323436313630303030303030302C2264617461223A7B2267656F66656E63654576656E744964223A2236303462363761652D333062642D343233362D623735332D626235333363663462313061222C2267656F66656E63654964223A2238316239333661642D366632342D343238372D613531332D393830353833376262656337222C2267656F66656E63654E616D65223A22546F776E222C226461746574696D65496E223A22323032362D30332D30325431343A32363A34305A222C226461746574696D654F7574223A6E756C6C2C226477656C6C5365636F6E6473223A6E756C6C2C226C61746974756465223A34382E30373139343536323930393739362C226C6F6E676974756465223A31312E302C22636C6F7365526561736F6E223A6E756C6C7D7D5D7D');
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
INSERT INTO "geofencing_states" VALUES(2,0,X'820194CF00064C0AE2E05300CF00064C03ECB28800049493CF00064C0AE2E05300CB4048000000000000CB4026000000000000810298CF00064C03ECB28800CB4048000000000000CB4026000000000000C3C0C2D92438626636623861372D663732642D343561392D393461362D61316635366562366230376101C2000594CF00064C0B6601A900CF00064C0AE8D634002B9493CF00064C0B6601A900CB40480A5C3423C97DCB4026000000000000810398CF00064C0B600BC800CB4048093583AE086FCB4026000000000000C3C0C2D92436303462363761652D333062642D343233362D623735332D62623533336366346231306101C200');
INSERT INTO "geofencing_states" VALUES(1,0,X'820294CF00064C095395B240CF00064C09533A24C0029493CF00064C095395B240CB404ADE2F944241C4CBBFF9B5A426BB55AC810198CF00064C09533A24C0CB404ADE2F944241C4CBBFF9B5A426BB55ACC3C0C2D92435633836643464362D653966392D343134382D613430322D65346535323033376134313601C2000494CF00064C09541F0680CF00064C09541F0680019493CF00064C09541F0680CB4048000000000000CB4026000000000000810198CF00064C09541F0680CB4048000000000000CB4026000000000000C3C0C2D92437643761623066632D333166342D343733642D393263632D62653036316361356432316301C200');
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
INSERT INTO "geofencing_visits" VALUES(1,2,4611686018427387904,1,'5c86d4d6e9f94148a402e4e52037a416',1772452795000000,4611686018427387904,53.735827,-1.606846,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(1,4,4611686018427387904,1,'7d7ab0fc31f4473d92ccbe061ca5d21c',1772452810000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,1,4611686018427387904,2,'8bf6b8a7f72d45a994a6a1f56eb6b07a',1772429600000000,4611686018427387904,48.0,11.0,NULL,NULL);
INSERT INTO "geofencing_visits" VALUES(2,5,1772460300000000,2,'ea6330077e914639827173f4404ef0d0',1772459600000000,1772460250000000,48.0,11.0,'EXITED',1);
INSERT INTO "geofencing_visits" VALUES(2,5,4611686018427387904,3,'604b67ae30bd4236b753bb533cf4b10a',1772461600000000,4611686018427387904,4.80719456290979607615e+01,11.0,NULL,NULL);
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
INSERT INTO "geofencing_zones" VALUES(1,'96847f1cc0cf48058be5a996890debe5','7c1a57fdd24445f49857a416649e6909',0,'text',NULL,NULL,1,1,0,0,0,NULL,0,30.0,NULL,'{"type": "Polygon", "coordinates": [[[-20.0, 30.0], [40.0, 30.0], [40.0, 70.0], [-20.0, 70.0], [-20.0, 30.0]]]}',0.0,1,'78a4beab7d0b10994312d37fbf05589e');
INSERT INTO "geofencing_zones" VALUES(2,'8aa36637feaa475bbfd2589f793f4723','add3aa7ec4744cb6862ab0ec0aae0e18',3,'Depot',NULL,NULL,1,1,0,0,1,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.0]}',100.0,1,'1abc3e6fd93a672cf93002f5e620067a');
INSERT INTO "geofencing_zones" VALUES(3,'81b936ad6f244287a5139805837bbec7','add3aa7ec4744cb6862ab0ec0aae0e18',4,'Town',NULL,NULL,1,1,0,0,0,NULL,60,30.0,NULL,'{"type": "Point", "coordinates": [11.0, 48.08093883273521]}',1200.0,1,'e6755d2a614a12b9442da44ea9faf352');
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
INSERT INTO "manager_accounts" VALUES(1,'7c1a57fdd24445f49857a416649e6909','My fleet',NULL,'ACTIVE',NULL,'UTC','METRIC',60,'["Permit"]');
INSERT INTO "manager_accounts" VALUES(2,'add3aa7ec4744cb6862ab0ec0aae0e18','Søndre Frakt',NULL,'ACTIVE',NULL,'UTC','METRIC',60,NULL);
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
INSERT INTO "manager_alerts" VALUES(1,'f707bd4528754252aee633116600f284','add3aa7ec4744cb6862ab0ec0aae0e18','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','cf754625d5b84c20ad32e70498fcf065','GpsDeviceDetected:cf754625-d5b8-4c20-ad32-e70498fcf065','GpsDeviceDetected:cf754625-d5b8-4c20-ad32-e70498fcf065',NULL,'{"operatorId":"7bdc4475-87ee-4b6d-98b1-895a8c877720","externalId":"Trailer","name":"Trailer"}','OPEN','2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(2,'75bca1e728cd4fa9aaffec95a4465e19','7c1a57fdd24445f49857a416649e6909','GpsDeviceDetected','Leeds Van 01 is a new device','INFO','Manager','DEVICE','be185837c10946698ae7225ea649a391','GpsDeviceDetected:be185837-c109-4669-8ae7-225ea649a391','GpsDeviceDetected:be185837-c109-4669-8ae7-225ea649a391',NULL,'{"operatorId":"e184265a-0710-4d10-bb8f-52316bd18af1","externalId":"1","name":"Leeds Van 01"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(3,'37a4a700237447ceb9dd25cfe2e42178','7c1a57fdd24445f49857a416649e6909','text','Leeds Van 01 raised text','INFO','text','TRANSPORTER','cc41c6de1ca341999ecb48eb5f3cbca8','of a vehicle','of a vehicle',NULL,'{}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(4,'279c88bb1f50478884bd030fe363764b','7c1a57fdd24445f49857a416649e6909','GpsDeviceDetected','Van not a number is a new device','INFO','Manager','DEVICE','4e4576c78e7e47cea234d7840ddcbc76','GpsDeviceDetected:4e4576c7-8e7e-47ce-a234-d7840ddcbc76','GpsDeviceDetected:4e4576c7-8e7e-47ce-a234-d7840ddcbc76',NULL,'{"operatorId":"f5b00907-5224-46e7-ac10-3232a3aaf0d4","externalId":"not a number","name":"Van not a number"}','OPEN','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_alerts" VALUES(5,'bb1f2f8a6763441eac4e7e980489ce7d','7c1a57fdd24445f49857a416649e6909','GpsDeviceDetected','Trailer is a new device','INFO','Manager','DEVICE','9c9eba255e42437a8a0c82a745b794ad','GpsDeviceDetected:9c9eba25-5e42-437a-8a0c-82a745b794ad','GpsDeviceDetected:9c9eba25-5e42-437a-8a0c-82a745b794ad',NULL,'{"operatorId":"aa321e6d-a485-4383-a921-d8891ca16277","externalId":"Trailer","name":"Trailer"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(6,'e6f8cb6e656446eaa1ec033f5fab5612','7c1a57fdd24445f49857a416649e6909','TripStarted','Leeds Van 01 started trip 400de63c392e44f8956befdf3d611fbc','INFO','Trips','TRANSPORTER','cc41c6de1ca341999ecb48eb5f3cbca8','TripStarted:07248899-085f-423b-98a6-514ecd1c92c5:',NULL,'TripStarted:07248899-085f-423b-98a6-514ecd1c92c5:','{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","code":"400de63c392e44f8956befdf3d611fbc","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T11:59:00Z","source":"PORTAL","stopId":null,"stopName":null,"transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","transporterName":"Leeds Van 01"}','OPEN','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(7,'ab3e4f0a98de463f8e7239e3c527dc94','add3aa7ec4744cb6862ab0ec0aae0e18','GpsDeviceDetected','van is a new device','INFO','Manager','DEVICE','4c0acca84c244c1d9527d41f90b6d00e','GpsDeviceDetected:4c0acca8-4c24-4c1d-9527-d41f90b6d00e','GpsDeviceDetected:4c0acca8-4c24-4c1d-9527-d41f90b6d00e',NULL,'{"operatorId":"2d36a34b-9329-446f-a337-a720f23c45ec","externalId":"1","name":"van"}','OPEN','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(8,'6ee4c5534e60440eb6d98368f0540a4b','add3aa7ec4744cb6862ab0ec0aae0e18','GeofenceExited','van left Depot','INFO','Geofencing','TRANSPORTER','f2367d76c5e740939afdcb7004aa0348','GeofenceExited:ea633007-7e91-4639-8271-73f4404ef0d0',NULL,'GeofenceExited:ea633007-7e91-4639-8271-73f4404ef0d0','{"geofenceEventId":"ea633007-7e91-4639-8271-73f4404ef0d0","geofenceId":"8aa36637-feaa-475b-bfd2-589f793f4723","geofenceName":"Depot","datetimeIn":"2026-03-02T13:53:20Z","datetimeOut":"2026-03-02T14:04:10Z","dwellSeconds":650,"latitude":48.0,"longitude":11.0,"closeReason":"EXITED","transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(9,'8ffb0e8ca934468dba935f75b47e7d96','add3aa7ec4744cb6862ab0ec0aae0e18','TripStarted','van started trip T-1','INFO','Trips','TRANSPORTER','f2367d76c5e740939afdcb7004aa0348','TripStarted:fa433f34-7244-4f51-b899-812442bc723d:',NULL,'TripStarted:fa433f34-7244-4f51-b899-812442bc723d:','{"tripId":"fa433f34-7244-4f51-b899-812442bc723d","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStarted","occurredAt":"2026-03-02T13:53:20Z","source":"DETECTION","stopId":null,"stopName":null,"transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
INSERT INTO "manager_alerts" VALUES(10,'aeafc7f8374540d4858991169ac8e2f5','add3aa7ec4744cb6862ab0ec0aae0e18','TripStopArrived','van arrived at km 6 on trip T-1','INFO','Trips','TRANSPORTER','f2367d76c5e740939afdcb7004aa0348','TripStopArrived:fa433f34-7244-4f51-b899-812442bc723d:e596007a-6f54-4086-b30a-93eae723981e',NULL,'TripStopArrived:fa433f34-7244-4f51-b899-812442bc723d:e596007a-6f54-4086-b30a-93eae723981e','{"tripId":"fa433f34-7244-4f51-b899-812442bc723d","code":"T-1","externalReference":null,"status":"IN_PROGRESS","event":"TripStopArrived","occurredAt":"2026-03-02T14:13:20Z","source":"DETECTION","stopId":"e596007a-6f54-4086-b30a-93eae723981e","stopName":"km 6","transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","transporterName":"van"}','OPEN','2026-03-02 14:18:20.000000','2026-03-02 14:18:20.000000',NULL);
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
INSERT INTO "manager_assignments" VALUES('be139d4332cf4563ad1f35e962e136f6','add3aa7ec4744cb6862ab0ec0aae0e18','cf754625d5b84c20ad32e70498fcf065','84f167e5975c4e1886eba8ebc8b4d305','ACTIVE',1,0,NULL,NULL,'2026-02-21 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('119f7945221c45678a101a25cab70c93','7c1a57fdd24445f49857a416649e6909','be185837c10946698ae7225ea649a391','cc41c6de1ca341999ecb48eb5f3cbca8','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:00.000000');
INSERT INTO "manager_assignments" VALUES('c1883f6efb4b481cb030ebab9664eb70','7c1a57fdd24445f49857a416649e6909','9c9eba255e42437a8a0c82a745b794ad','6eb1290dfde740eab0293e25889a187c','ACTIVE',1,0,NULL,NULL,'2026-03-02 12:00:20.000000');
INSERT INTO "manager_assignments" VALUES('687db5c0cfdf46e0986d52bf84f05bb5','add3aa7ec4744cb6862ab0ec0aae0e18','4c0acca84c244c1d9527d41f90b6d00e','f2367d76c5e740939afdcb7004aa0348','ACTIVE',1,0,NULL,NULL,'2026-03-02 13:53:20.000000');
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
INSERT INTO "manager_audit_events" VALUES(1,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createAccount','AccountsMaster','SUCCEEDED','add3aa7e-c474-4cb6-862a-b0ec0aae0e18','{}','b9c6a1af-8fde-4e84-8276-eea2f96eb49f','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(2,'add3aa7ec4744cb6862ab0ec0aae0e18','User','8198c342-4e75-457d-bf6b-ebc8d09d9da2','signIn','Users','SUCCEEDED','8198c342-4e75-457d-bf6b-ebc8d09d9da2','{}','9921f90f-9b52-46c8-9423-51d6b4b3bbc5','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(3,'add3aa7ec4744cb6862ab0ec0aae0e18','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','7bdc4475-87ee-4b6d-98b1-895a8c877720','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','30034689-bd75-4b03-8bcf-a1b4430e0a87','2026-02-21 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(4,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createWebhook','Webhooks','SUCCEEDED','d19147bc-449c-45f8-b419-24bdf3a52427','{"withBackfill":false,"enabled":true}','3a91bae4-a3f8-476d-aa75-f93ae74ec371','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(5,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','connectOperator','Operators','SUCCEEDED','e184265a-0710-4d10-bb8f-52316bd18af1','{}','2e6bbf0b-98a1-47cd-bc12-06c6f4006869','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(6,'7c1a57fdd24445f49857a416649e6909','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','e184265a-0710-4d10-bb8f-52316bd18af1','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','377337a2-ded9-48a2-af3c-27c2d71dc512','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(7,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createUser','Users','SUCCEEDED','dc9b8f45-5ee4-4bcb-b20e-3d5639da833a','{"role":"USER"}','fb9d720f-00a7-4997-9d20-c124435bf020','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(8,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createWebhook','Webhooks','SUCCEEDED','6e9322f2-aa0c-4872-9137-4e48fef9b06f','{"withBackfill":false,"enabled":true}','084e8491-3b0f-41ed-8b47-9538b9ae13a6','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(9,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createApiKey','Profile','SUCCEEDED','90bd95d7-2cce-4681-a53d-7eb380c1b38c','{}','e22109ad-bc9c-4df7-998d-b5da4ae8e899','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(10,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createDriver','Drivers','SUCCEEDED','b1c1c3d5-5178-4a7a-a01e-eda41c94c43f','{"defaultTransporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","active":true}','7a6cc30c-b8b1-4b96-8bbd-06d77e0dc490','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(11,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','assignDriverToTransporter','Drivers','SUCCEEDED','cd97c2d7-5575-44b8-af96-e0ce6d37a401','{"driverId":"b1c1c3d5-5178-4a7a-a01e-eda41c94c43f","transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","assignmentType":"REGULAR"}','039cf596-a079-4f3d-8b0d-c72518aea973','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(12,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','setRequiredDocumentCategories','Documents','SUCCEEDED',NULL,'{}','6082af33-9bb5-4e6f-b3d1-c38af065f8a9','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(13,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createPublicLinkGrant','PublicLinks','SUCCEEDED','5bd3d460-7541-455e-a0e8-7d42c101c3a0','{"resourceId":"e184265a-0710-4d10-bb8f-52316bd18af1"}','798914cf-851f-4329-81fc-0b0caf829193','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(14,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createNotificationRule','Notifications','SUCCEEDED','51b46e62-21ef-40ec-9df7-728684ec6144','{"enabled":true}','440699d8-9c48-498d-8a8c-ce4e877ab870','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(15,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','testNotificationRule','Notifications','SUCCEEDED','51b46e62-21ef-40ec-9df7-728684ec6144','{"id":"51b46e62-21ef-40ec-9df7-728684ec6144"}','09080337-79c4-4cfa-8cb2-07b561c825c8','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(16,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','recordAlertEvent','Alerts','SUCCEEDED','cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8','{"severity":"INFO","resourceType":"TRANSPORTER","resourceId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8"}','807502ca-515a-47e6-800e-e47ff596d178','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(17,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":false}','27f0db9d-46ee-4dcc-9b81-192378a96497','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(18,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createTrip','Trips','SUCCEEDED','cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8','{"transporterId":"cc41c6de-1ca3-4199-9ecb-48eb5f3cbca8","driverId":"b1c1c3d5-5178-4a7a-a01e-eda41c94c43f","autoLifecycle":true}','32a1af26-ada0-4842-b7bb-7ca8b72e8461','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(19,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','addTripStop','Trips','SUCCEEDED','96847f1c-c0cf-4805-8be5-a996890debe5','{"geofenceId":"96847f1c-c0cf-4805-8be5-a996890debe5","activity":"OTHER","requiresPod":false,"tripId":"07248899-085f-423b-98a6-514ecd1c92c5"}','657783de-4795-462f-af24-eb266d722343','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(20,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createDelivery','Trips','SUCCEEDED','07248899-085f-423b-98a6-514ecd1c92c5','{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","stopId":"912d6058-5d67-4a2f-8318-58acebe99ad8"}','f237ddaf-e0aa-4e9b-a80f-cae45ab01666','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(21,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','startTrip','Trips','SUCCEEDED','07248899-085f-423b-98a6-514ecd1c92c5','{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5","byDriver":false}','625e8c8c-74ec-4203-8a9b-fc1cf923f03e','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(22,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','shareTrip','Trips','SUCCEEDED','3f45306a-81eb-4ead-86d6-cc5bfb1eab69','{"tripId":"07248899-085f-423b-98a6-514ecd1c92c5"}','7f39a9c5-c535-4f2b-baaa-92061694d8ba','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(23,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','connectOperator','Operators','SUCCEEDED','f5b00907-5224-46e7-ac10-3232a3aaf0d4','{}','83291c9d-2043-4172-9ceb-5d2b94b195b6','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(24,'7c1a57fdd24445f49857a416649e6909','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','f5b00907-5224-46e7-ac10-3232a3aaf0d4','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','09734bb6-dcb7-4027-95ef-766d0d2a5ad5','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(25,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createUserGroup','Groups','SUCCEEDED','dc9b8f45-5ee4-4bcb-b20e-3d5639da833a','{"groupId":2,"userId":"dc9b8f45-5ee4-4bcb-b20e-3d5639da833a"}','c82ddacb-1227-4a57-8155-628ee5ec0d38','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(26,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','wipeDevices','Devices','SUCCEEDED','f5b00907-5224-46e7-ac10-3232a3aaf0d4','{"id":"f5b00907-5224-46e7-ac10-3232a3aaf0d4"}','3bfc2847-b5bc-4cdc-a28e-b72c58d39f12','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(27,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','updateUserSettings','Profile','SUCCEEDED',NULL,'{}','d321e7ae-79c6-4e82-b16f-86213aa5bb5e','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(28,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','updateTransporterType','TransporterType','SUCCEEDED',NULL,'{"accBased":true}','8a6a79b3-b8f2-473c-9ba7-74fb327b6a32','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(29,'7c1a57fdd24445f49857a416649e6909','Console','19c5f307-f353-463b-ae14-647deb56da5a','createServiceClient','ServiceClients','SUCCEEDED','erp','{"clientId":"erp","accountId":"7c1a57fd-d244-45f4-9857-a416649e6909","grants":["Trips/Read"],"public":false}','eb84800d-a250-4b54-a3dc-1a278d43e7c0','2026-03-02 12:00:00.000000');
INSERT INTO "manager_audit_events" VALUES(30,'7c1a57fdd24445f49857a416649e6909','Service','router','synchronizeOperatorDevices','Operators','SUCCEEDED','aa321e6d-a485-4383-a921-d8891ca16277','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','e867e82f-f9bf-411f-abfb-f27f90b36642','2026-03-02 12:00:20.000000');
INSERT INTO "manager_audit_events" VALUES(31,'add3aa7ec4744cb6862ab0ec0aae0e18','User','8198c342-4e75-457d-bf6b-ebc8d09d9da2','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":true}','6f1a211c-f6b2-401a-b18d-840ed79d5a57','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(32,'add3aa7ec4744cb6862ab0ec0aae0e18','User','8198c342-4e75-457d-bf6b-ebc8d09d9da2','createGeofence','Geofences','SUCCEEDED',NULL,'{"active":true,"alertOnEntry":false,"alertOnExit":false}','3ef5c9a8-3cdc-4171-99cc-a4e789fdb679','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(33,'add3aa7ec4744cb6862ab0ec0aae0e18','User','8198c342-4e75-457d-bf6b-ebc8d09d9da2','createNotificationRule','Notifications','SUCCEEDED','e1a3a805-4eb0-49c9-868e-8ba473807067','{"enabled":true}','e3fd54a2-0fe4-4e1d-b249-96f6304a3d0f','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(34,'add3aa7ec4744cb6862ab0ec0aae0e18','Console','8198c342-4e75-457d-bf6b-ebc8d09d9da2','connectOperator','Operators','SUCCEEDED','2d36a34b-9329-446f-a337-a720f23c45ec','{}','4c9842d8-f57e-49f2-8370-26ecd59e79ea','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(35,'add3aa7ec4744cb6862ab0ec0aae0e18','Service','worker','synchronizeOperatorDevices','Operators','SUCCEEDED','2d36a34b-9329-446f-a337-a720f23c45ec','{"devicesSeen":1,"devicesAdded":1,"devicesUpdated":0,"devicesRemoved":0,"devicesIgnored":0}','59a5f9a7-1fb4-4147-bc54-bbb084f5b0f8','2026-03-02 13:53:20.000000');
INSERT INTO "manager_audit_events" VALUES(36,'add3aa7ec4744cb6862ab0ec0aae0e18','User','8198c342-4e75-457d-bf6b-ebc8d09d9da2','createTrip','Trips','SUCCEEDED','f2367d76-c5e7-4093-9afd-cb7004aa0348','{"transporterId":"f2367d76-c5e7-4093-9afd-cb7004aa0348","autoLifecycle":true}','e05013ad-218e-4327-940d-d1e76cc127c3','2026-03-02 13:53:20.000000');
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
INSERT INTO "manager_deliveries" VALUES(1,'751f7fe2ac3742a1b774ccd5d239f376','7c1a57fdd24445f49857a416649e6909','d19147bc449c45f8b41924bdf3a52427','SENT','0','1',0,1,1,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000');
CREATE TABLE manager_device_numbers (
	account_id CHAR(32) NOT NULL, 
	operator_id CHAR(32) NOT NULL, 
	external_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_manager_device_numbers PRIMARY KEY (operator_id, external_id), 
	CONSTRAINT fk_manager_device_numbers_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_device_numbers_operator_id FOREIGN KEY(operator_id) REFERENCES manager_operators (id) ON DELETE CASCADE
);
INSERT INTO "manager_device_numbers" VALUES('7c1a57fdd24445f49857a416649e6909','f5b00907522446e7ac103232a3aaf0d4','not a number',-1);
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
INSERT INTO "manager_devices" VALUES('cf754625d5b84c20ad32e70498fcf065','add3aa7ec4744cb6862ab0ec0aae0e18','7bdc447587ee4b6d98b1895a8c877720','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-02-21 12:00:00.000000','2026-02-21 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('be185837c10946698ae7225ea649a391','7c1a57fdd24445f49857a416649e6909','e184265a07104d10bb8f52316bd18af1','1','Leeds Van 01','350000000000001',4,'Leeds Van 01','online','2107f08e7a11815603522de00d13a6d610bf2d938bffebd0e90d5d353ab8d956',0,0,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL);
INSERT INTO "manager_devices" VALUES('9c9eba255e42437a8a0c82a745b794ad','7c1a57fdd24445f49857a416649e6909','aa321e6da4854383a921d8891ca16277','Trailer','Trailer',NULL,4,'Trailer',NULL,'028de547e92f22d37e5c1b5afca8cb8b5e51534647da0f03b23387a2065d27ef',0,0,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL);
INSERT INTO "manager_devices" VALUES('4c0acca84c244c1d9527d41f90b6d00e','add3aa7ec4744cb6862ab0ec0aae0e18','2d36a34b9329446fa337a720f23c45ec','1','van','350000000000001',4,'van','online','38f717708d8b6c3d9f90ba38e8221cc5159ac2d0e00feaae3f33dfecf83e463e',0,0,'2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL);
CREATE TABLE manager_document_parts (
	account_id CHAR(32) NOT NULL, 
	document_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_manager_document_parts PRIMARY KEY (document_id, number), 
	CONSTRAINT fk_manager_document_parts_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_document_parts_document_id FOREIGN KEY(document_id) REFERENCES manager_documents (id) ON DELETE CASCADE
);
INSERT INTO "manager_document_parts" VALUES('7c1a57fdd24445f49857a416649e6909','c31a00ec70ba4ae79e26536098c025d2',0,X'7B2274797065223A202246656174757265222C202270726F70657274696573223A207B226E616D65223A202259617264222C2022726164697573223A2035307D2C202267656F6D65747279223A207B2274797065223A2022506F696E74222C2022636F6F7264696E61746573223A205B312C20315D7D7D');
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
INSERT INTO "manager_documents" VALUES('c31a00ec70ba4ae79e26536098c025d2','7c1a57fdd24445f49857a416649e6909','TRANSPORTER','cc41c6de1ca341999ecb48eb5f3cbca8',NULL,'text','text','text',119,'67be594b7a0deab3aa2915c80019f0134f735525a9b374f8de690ed120574d0b',NULL,'2026-03-02 12:00:00.000000');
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
INSERT INTO "manager_driver_assignments" VALUES('cd97c2d7557544b8af96e0ce6d37a401','7c1a57fdd24445f49857a416649e6909','b1c1c3d551784a7aa01eeda41c94c43f','cc41c6de1ca341999ecb48eb5f3cbca8','REGULAR','2026-03-03 12:00:00.000000',NULL);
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
INSERT INTO "manager_drivers" VALUES('b1c1c3d551784a7aa01eeda41c94c43f','7c1a57fdd24445f49857a416649e6909','text',NULL,NULL,NULL,NULL,'cc41c6de1ca341999ecb48eb5f3cbca8',1);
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
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('7c1a57fdd24445f49857a416649e6909','notifications',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','gps.integration',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','gps.positionHistory',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','geofencing',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','trip-management',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','documents',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','workforce',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','public-links',1,NULL,NULL,NULL);
INSERT INTO "manager_features" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18','notifications',1,NULL,NULL,NULL);
CREATE TABLE manager_group_transporters (
	account_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	transporter_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_group_transporters PRIMARY KEY (group_id, transporter_id), 
	CONSTRAINT fk_manager_group_transporters_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_transporters_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_manager_group_transporters_transporter_id FOREIGN KEY(transporter_id) REFERENCES manager_transporters (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_transporters" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18',1,'84f167e5975c4e1886eba8ebc8b4d305');
INSERT INTO "manager_group_transporters" VALUES('7c1a57fdd24445f49857a416649e6909',2,'cc41c6de1ca341999ecb48eb5f3cbca8');
INSERT INTO "manager_group_transporters" VALUES('7c1a57fdd24445f49857a416649e6909',2,'88118e97955041b0a09cfc8e329b24b4');
INSERT INTO "manager_group_transporters" VALUES('7c1a57fdd24445f49857a416649e6909',2,'6eb1290dfde740eab0293e25889a187c');
INSERT INTO "manager_group_transporters" VALUES('add3aa7ec4744cb6862ab0ec0aae0e18',1,'f2367d76c5e740939afdcb7004aa0348');
CREATE TABLE manager_group_users (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	group_id INTEGER NOT NULL, 
	CONSTRAINT pk_manager_group_users PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_manager_group_users_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT fk_manager_group_users_group_id FOREIGN KEY(group_id) REFERENCES manager_groups (id) ON DELETE CASCADE
);
INSERT INTO "manager_group_users" VALUES('7c1a57fdd24445f49857a416649e6909','dc9b8f455ee44bcbb20e3d5639da833a',2);
CREATE TABLE manager_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account_id CHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT, 
	active BOOLEAN NOT NULL, 
	CONSTRAINT fk_manager_groups_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id), 
	CONSTRAINT uq_manager_groups_account_id_name UNIQUE (account_id, name)
);
INSERT INTO "manager_groups" VALUES(1,'add3aa7ec4744cb6862ab0ec0aae0e18','General',NULL,1);
INSERT INTO "manager_groups" VALUES(2,'7c1a57fdd24445f49857a416649e6909','General',NULL,1);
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
INSERT INTO "manager_notification_rules" VALUES('51b46e6221ef40ec9df7728684ec6144','7c1a57fdd24445f49857a416649e6909','19c5f307f353463bae14647deb56da5a','text','Overspeed',1,'["IN_APP"]','["19c5f307-f353-463b-ae14-647deb56da5a"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
INSERT INTO "manager_notification_rules" VALUES('e1a3a8054eb049c9868e8ba473807067','add3aa7ec4744cb6862ab0ec0aae0e18','8198c3424e75457dbf6bebc8d09d9da2','Depot','GeofenceExited',1,'["IN_APP"]','["8198c342-4e75-457d-bf6b-ebc8d09d9da2"]','[]','[]',NULL,0,'[]',NULL,60,NULL,NULL);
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
INSERT INTO "manager_notifications" VALUES(1,'32718b8f5e68414eb55e8dc1233e5042','7c1a57fdd24445f49857a416649e6909','51b46e6221ef40ec9df7728684ec6144','10097b4d14214767ac2ebba72ac4bff3',NULL,'7c1a57fdd24445f49857a416649e6909','Test','INFO','ACCOUNT','A test from fleetmux','This is a test of a notification rule. There is nothing to do.','{}','IN_APP','admin','SENT','19c5f307f353463bae14647deb56da5a',0,NULL,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 12:00:00.000000',NULL);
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
INSERT INTO "manager_operators" VALUES(1,'7bdc447587ee4b6d98b1895a8c877720','add3aa7ec4744cb6862ab0ec0aae0e18','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-02-21 12:00:00.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(2,'e184265a07104d10bb8f52316bd18af1','7c1a57fdd24445f49857a416649e6909','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,5,'http://127.0.0.1:43957/traccar',1,X'67414141414142724F38377A42524D742D5279466757613168324E4A53526C4B50786D5676506F732D494372397734413353366E454A4443666A50416A616879574C326E575F32315158634731672D46786D5238776C34786E4A6F48537266674C4167753053397472597568395771457130456F54534A6362666B6A56527A5138347377504865565538726D644C645F503574586F7646425F774E4555787367575071394C6836615F784765754762315F4D7A77794552353644594359674A39774B654E6A42536F6331576A5F496976646151742D394E4C6D5158736445557A52756C57755351565368483446426158324879633343303D',1,'2026-03-02 12:00:00.000000','19c5f307-f353-463b-ae14-647deb56da5a',NULL,'d202216e889e0d18e1e4694d4eb2aaaa64e8fff92dfe9b63f6896f93f4d738b1',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(3,'f5b00907522446e7ac103232a3aaf0d4','7c1a57fdd24445f49857a416649e6909','Former',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 12:00:00.000000',NULL,6,'http://127.0.0.1:9',1,X'67414141414142724F3837326B73367769314E3064704C795867536B313663373631555A6E715579344C7A676537446B54644B774A5263767375376D5875567457774E5964496732552D316C307251386B5453755F4533585847546E645262644834414E64305956464F564E534D4C44463850687A7A32373641614B4B3231314F5A6A4F515A584B6E6D6550355861596D6B2D7A4868514A492D415042656A6979314A5A6A79624F51627A614C69654D41695578413058657145444D585334754553594A535671425077446554516F714464524F55343865377A78695F59757149673D3D',1,'2026-03-02 12:00:00.000000','19c5f307-f353-463b-ae14-647deb56da5a',NULL,'01af4aae2b130448d2b8ffcfd78f10951dadf6274d701d9e9c83363fccc99291',NULL,NULL,'00000000000000000000000000000001',1);
INSERT INTO "manager_operators" VALUES(4,'aa321e6da4854383a921d8891ca16277','7c1a57fdd24445f49857a416649e6909','Pushed positions',NULL,NULL,NULL,NULL,NULL,'push',0,1,NULL,60,NULL,'2026-03-02 12:00:20.000000',NULL,2,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "manager_operators" VALUES(5,'2d36a34b9329446fa337a720f23c45ec','add3aa7ec4744cb6862ab0ec0aae0e18','Traccar',NULL,NULL,NULL,NULL,NULL,'traccar',2,1,NULL,60,NULL,'2026-03-02 13:53:20.000000',NULL,4,'http://127.0.0.1:9',1,X'67414141414142724F383735793643756459316B4578396E6F556F666847524E774A3441614B3978765A5834686F6538416E31336F4B77615074315F51726343664C63366678566B6755775947633356374C4A7173575450442D5169374E374E637333523049307076474C46324A386F507A577271336530674B5F66494A3849325F5279472D333373715835786E7066794339466C36645F357A516F76332D63777A7154534A513157365177713565754E766F6F79716C59436B7058664F46427465624E593842567865483056424A43325F534A3176545F4C4A6B447753445A567A6A4B4A3956397A71384349686D7041474F464B48673D',1,'2026-03-02 13:53:20.000000','8198c342-4e75-457d-bf6b-ebc8d09d9da2',NULL,'737d43f72880685d7b8894df2d0662c50ac12de746140a0a1b42271b413445e2',NULL,NULL,NULL,0);
CREATE TABLE manager_preferences (
	account_id CHAR(32) NOT NULL, 
	user_id CHAR(32) NOT NULL, 
	time_zone TEXT, 
	units TEXT, 
	CONSTRAINT pk_manager_preferences PRIMARY KEY (user_id), 
	CONSTRAINT fk_manager_preferences_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_preferences" VALUES('7c1a57fdd24445f49857a416649e6909','19c5f307f353463bae14647deb56da5a','Europe/Oslo',NULL);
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
INSERT INTO "manager_public_links" VALUES('5bd3d4607541455ea0e87d42c101c3a0','7c1a57fdd24445f49857a416649e6909','dcccc73eb0ab59acc396acb6d30ba76f1585c73cf10371af486e4cd565bc541e','OPERATOR','e184265a07104d10bb8f52316bd18af1','[]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
INSERT INTO "manager_public_links" VALUES('3f45306a81eb4ead86d6cc5bfb1eab69','7c1a57fdd24445f49857a416649e6909','2434e4241795d53555e414948377304eba210c9a19c1540a8cfa1ce7ebdb211e','Trip','07248899085f423b98a6514ecd1c92c5','["status"]',NULL,'2026-03-02 12:00:00.000000','2026-03-03 12:00:00.000000',NULL,0);
CREATE TABLE manager_rule_matches (
	number INTEGER NOT NULL, 
	account_id CHAR(32) NOT NULL, 
	rule_id CHAR(32) NOT NULL, 
	alert_id CHAR(32) NOT NULL, 
	CONSTRAINT pk_manager_rule_matches PRIMARY KEY (number), 
	CONSTRAINT fk_manager_rule_matches_account_id FOREIGN KEY(account_id) REFERENCES manager_accounts (id)
);
INSERT INTO "manager_rule_matches" VALUES(1,'add3aa7ec4744cb6862ab0ec0aae0e18','e1a3a8054eb049c9868e8ba473807067','6ee4c5534e60440eb6d98368f0540a4b');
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
INSERT INTO "manager_transporter_types" VALUES('7c1a57fdd24445f49857a416649e6909',23,1,50.0,40.0,90.0,120);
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
INSERT INTO "manager_transporters" VALUES(1,'84f167e5975c4e1886eba8ebc8b4d305','add3aa7ec4744cb6862ab0ec0aae0e18','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(2,'cc41c6de1ca341999ecb48eb5f3cbca8','7c1a57fdd24445f49857a416649e6909','Leeds Van 01','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(3,'88118e97955041b0a09cfc8e329b24b4','7c1a57fdd24445f49857a416649e6909','Van not a number','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(4,'6eb1290dfde740eab0293e25889a187c','7c1a57fdd24445f49857a416649e6909','Trailer','ASSET',NULL);
INSERT INTO "manager_transporters" VALUES(5,'f2367d76c5e740939afdcb7004aa0348','add3aa7ec4744cb6862ab0ec0aae0e18','van','ASSET',NULL);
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
INSERT INTO "manager_webhooks" VALUES('d19147bc449c45f8b41924bdf3a52427','7c1a57fdd24445f49857a416649e6909','http://127.0.0.1:42161',NULL,'[]',0,500,1,X'67414141414142724F38377A6C31676A6A6D364743556F7465584F59627A6B747151673236576D53634D796B48666A424C72706C67306E7874385166794751544C7245313676414C564D41475A574D485971584743417169494C445A4E44796734392D73454A306578766C737A484363315452494E4A506F4A717861442D4B597956616146537763652D642D7948445F6663435F745A497244626C704F636C6C74773D3D','1',0,NULL,'2026-03-02 12:00:25.000000',1);
INSERT INTO "manager_webhooks" VALUES('6e9322f2aa0c487291374e48fef9b06f','7c1a57fdd24445f49857a416649e6909','https://receiver.example.test',NULL,'[]',0,500,1,X'67414141414142724F3837307469773267654E746A4951674A653433547A45494449727A4C5F7233516C337347444C38457949677230596B4C4E4B5257367232686654593164712D51772D54546A4A59446B5A6E4E5A702D7052526B6131666C757A4B76795538646631364539614661594F3048795935614C523578536C394550624541764D375A747263687147516638745651397149302D5F6D444B39454B65513D3D','1',0,NULL,'2026-03-02 12:00:00.000000',0);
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
INSERT INTO "manager_wiped_devices" VALUES('7c1a57fdd24445f49857a416649e6909','f5b00907522446e7ac103232a3aaf0d4','not a number',0,'2026-03-02 12:00:00.000000','88118e97955041b0a09cfc8e329b24b4',NULL);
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
INSERT INTO "security_clients" VALUES('erp','7c1a57fdd24445f49857a416649e6909','ERP','1169b0604db03acead97b60797697fb1bd95d92fe3ee8502427e7ea2d6b18746','["Trips/Read"]','[]');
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
INSERT INTO "security_tokens" VALUES('598f86f15db44f768e89f3db149980f1','5a58a8f1bb7915757748bf3bf7187ee8747c591401648e2c1e0ff0a272b657b8',NULL,'add3aa7ec4744cb6862ab0ec0aae0e18','8198c3424e75457dbf6bebc8d09d9da2',NULL,'SESSION',NULL,NULL,NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-16 12:00:00.000000');
INSERT INTO "security_tokens" VALUES('90bd95d72cce4681a53d7eb380c1b38c','308f6ad613662a28028b6668df38469ea1ff854b54a1012be196bc15fb6e5d9f',NULL,'7c1a57fdd24445f49857a416649e6909','19c5f307f353463bae14647deb56da5a',NULL,'API_KEY','key',NULL,NULL,NULL,'2026-03-02 12:00:00.000000',NULL);
INSERT INTO "security_tokens" VALUES('a186d2eb15184fdfa12cba5ce066756e','1824118bd3d4ec787f3f36c7226a4d7a2b7814fef939137cf21a1190e6a642de',NULL,'7c1a57fdd24445f49857a416649e6909','19c5f307f353463bae14647deb56da5a',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
INSERT INTO "security_tokens" VALUES('231c2d60a9b54d149b983e05534b8d83','0fcaca808de80febec261a059237b2a74be38b1e5f94719816894107dd58b751',NULL,'add3aa7ec4744cb6862ab0ec0aae0e18','8198c3424e75457dbf6bebc8d09d9da2',NULL,'API_KEY','Command line',NULL,NULL,NULL,'2026-03-02 14:28:20.000000',NULL);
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
INSERT INTO "security_users" VALUES('19c5f307f353463bae14647deb56da5a','7c1a57fdd24445f49857a416649e6909','admin',NULL,NULL,NULL,'OWNER',1,1,NULL,0,NULL);
INSERT INTO "security_users" VALUES('8198c3424e75457dbf6bebc8d09d9da2','add3aa7ec4744cb6862ab0ec0aae0e18','dispatch','dispatch@example.test',NULL,NULL,'ADMINISTRATOR',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$stBBPuFijYY9abC3yvHCJQ$/TwMSNI3yCtZg14MChDpy0BtGaSK6CJIoc5lA+cAL24',0,NULL);
INSERT INTO "security_users" VALUES('dc9b8f455ee44bcbb20e3d5639da833a','7c1a57fdd24445f49857a416649e6909','userd68133f2','userd68133f2@example.test',NULL,NULL,'USER',NULL,1,'$argon2id$v=19$m=65536,t=3,p=4$APg7DKpc5mWrduRMrn8/qA$dzdo5h41beVIT2ykW6yy0UyoA7p9Pu0cf9DovKbUCAo',0,NULL);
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
INSERT INTO "telemetry_changes" VALUES(1,4,3,759,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799102A2617491CF00064C09533A24C0A4646174619189AF67656F66656E63654576656E744964D92435633836643464362D653966392D343134382D613430322D653465353230333761343136AA67656F66656E63654964D92439363834376631632D633063662D343830352D386265352D613939363839306465626535AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431313A35393A35355AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB404ADE2F944241C4A96C6F6E676974756465CBBFF9B5A426BB55ACAB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,5,4,1051,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799104A2617491CF00064C09541F0680A4646174619189AF67656F66656E63654576656E744964D92437643761623066632D333166342D343733642D393263632D626530363163613564323163AA67656F66656E63654964D92439363834376631632D633063662D343830352D386265352D613939363839306465626535AC67656F66656E63654E616D65A474657874AA6461746574696D65496EB4323032362D30332D30325431323A30303A31305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(1,6,5,1320,'2026-03-02 12:00:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799102A2617491CF00064C094FF2E900A4646174619189A6747269704964D92430373234383839392D303835662D343233622D393861362D353134656364316339326335A4636F6465D9203430306465363363333932653434663839353662656664663364363131666263B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431313A35393A30305AA6736F75726365A6504F5254414CA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,2,1,292,'2026-03-02 13:53:20.000000','LIVE',1772459600000000,X'8AAF7472616E73706F727465725F6B65799105A96465766963655F696491A131A2617491CF00064C0AE8D63400A36C617491CB4048000000000000A36C6F6E91CB4026000000000000A973706565645F6B6D6891CB0000000000000000A6636F7572736591CB0000000000000000AA616C7469747564655F6D91CB0000000000000000AB72656365697665645F617491CF00064C0AE8D63400A5657874726191D9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,3,2,479,'2026-03-02 13:53:20.000000','LIVE',1772429600000000,X'85AF7472616E73706F727465725F6B65799401010101A96465766963655F696494A7547261696C6572A7547261696C6572A7547261696C6572A7547261696C6572A2617494CF00064C03ECB28800CF00064C04048A0C00CF00064C0AAD3B6A00CF00064C0AE2E05300A36C617494CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000A36C6F6E94CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000');
INSERT INTO "telemetry_changes" VALUES(2,4,3,4343,'2026-03-02 14:18:20.000000','LIVE',1772459650000000,X'8AAF7472616E73706F727465725F6B6579DC001E050505050505050505050505050505050505050505050505050505050505A96465766963655F6964DC001EA131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A131A26174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A36C6174DC001ECB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB4048000000000000CB40480093583AE087CB40480126B075C10ECB404801BA08B0A195CB4048024D60EB821CCB404802E0B92662A3CB404803741161432ACB40480407699C23B1CB4048049AC1D70438CB4048052E1A11E4BFCB404805C1724CC546CB40480654CA87A5CDCB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653CB404806E822C28653A36C6F6EDC001ECB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000CB4026000000000000A973706565645F6B6D68DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000A6636F75727365DC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AA616C7469747564655F6DDC001ECB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000CB0000000000000000AB72656365697665645F6174DC001ECF00064C0AEBD12480CF00064C0AEECC1500CF00064C0AF1C70580CF00064C0AF4C1F600CF00064C0AF7BCE680CF00064C0AFAB7D700CF00064C0AFDB2C780CF00064C0B00ADB800CF00064C0B03A8A880CF00064C0B06A39900CF00064C0B099E8980CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B128F5B00CF00064C0B158A4B80CF00064C0B18853C00CF00064C0B1B802C80CF00064C0B1E7B1D00CF00064C0B21760D80CF00064C0B2470FE00CF00064C0B276BEE80CF00064C0B2A66DF00CF00064C0B2D61CF80CF00064C0B305CC000CF00064C0B3357B080CF00064C0B3652A100CF00064C0B394D9180CF00064C0B3C488200CF00064C0B3F437280CF00064C0B423E6300A56578747261DC001ED9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3530302E30303030303030303030333335342C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9427B2264697374616E6365223A3439392E39393939393939393932343334372C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657DD9337B2264697374616E6365223A302E302C22746F74616C44697374616E6365223A302E302C226D6F74696F6E223A66616C73657D');
INSERT INTO "telemetry_changes" VALUES(2,5,4,4636,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B067656F66656E63652E656E7465726564AF7472616E73706F727465725F6B65799101A2617491CF00064C03ECB28800A4646174619189AF67656F66656E63654576656E744964D92438626636623861372D663732642D343561392D393461362D613166353665623662303761AA67656F66656E63654964D92438616133363633372D666561612D343735622D626664322D353839663739336634373233AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325430353A33333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC0');
INSERT INTO "telemetry_changes" VALUES(2,6,5,5215,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706592B067656F66656E63652E656E7465726564AF67656F66656E63652E657869746564AF7472616E73706F727465725F6B6579920505A2617492CF00064C0AE8D63400CF00064C0B0F946A80A4646174619289AF67656F66656E63654576656E744964D92465613633333030372D376539312D343633392D383237312D373366343430346566306430AA67656F66656E63654964D92438616133363633372D666561612D343735622D626664322D353839663739336634373233AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574C0AC6477656C6C5365636F6E6473C0A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EC089AF67656F66656E63654576656E744964D92465613633333030372D376539312D343633392D383237312D373366343430346566306430AA67656F66656E63654964D92438616133363633372D666561612D343735622D626664322D353839663739336634373233AC67656F66656E63654E616D65A54465706F74AA6461746574696D65496EB4323032362D30332D30325431333A35333A32305AAB6461746574696D654F7574B4323032362D30332D30325431343A30343A31305AAC6477656C6C5365636F6E6473CD028AA86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000AB636C6F7365526561736F6EA6455849544544');
INSERT INTO "telemetry_changes" VALUES(2,7,6,5457,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706591B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799105A2617491CF00064C0AE8D63400A4646174619189A6747269704964D92466613433336633342D373234342D346635312D623839392D383132343432626337323364A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AB5472697053746172746564AA6F636375727265644174B4323032362D30332D30325431333A35333A32305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C0');
INSERT INTO "telemetry_changes" VALUES(2,8,7,6855,'2026-03-02 14:18:20.000000','LIVE',NULL,X'84A47479706594AC747269702E73746172746564B3706C616E6E6564547269702E6368616E676564AA747269702E656E646564B3706C616E6E6564547269702E6368616E676564AF7472616E73706F727465725F6B65799405050505A2617494CF00064C0B0C997A00CF00064C0B0F946A80CF00064C0B305CC000CF00064C0B305CC000A464617461948FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92466613433336633342D373234342D346635312D623839392D383132343432626337323364A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74B2547269704F726967696E4465706172746564AA6F636375727265644174B4323032362D30332D30325431343A30343A31305AA6736F75726365A9444554454354494F4EA673746F704964C0A873746F704E616D65C08FA47479706502A466726F6DB4323032362D30332D30325431343A30333A32305AA2746FB4323032362D30332D30325431343A31333A32305AAA7374617274506F696E7485A86C61746974756465CB4048000000000000A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0A8656E64506F696E7485A86C61746974756465CB404806E822C28653A96C6F6E676974756465CB4026000000000000A761646472657373C0AA6F646F6D657465724B6DC0AB656E67696E65486F757273C0AD746F74616C44697374616E6365CB4018000000000000AE64697374616E6365536F75726365A3475053AC617665726167655370656564CB4042000000000000A8746F705370656564CB0000000000000000A9657374696D61746564C2A46F70656EC2AF6B6D427951756172746572486F757290A6747269704964D92433343631653935632D633539362D356431642D393566652D356630636537613965373063A86475726174696F6EA95054304831304D3053AF6475726174696F6E5365636F6E6473CB4082C0000000000089A6747269704964D92466613433336633342D373234342D346635312D623839392D383132343432626337323364A4636F6465A3542D31B165787465726E616C5265666572656E6365C0A6737461747573AB494E5F50524F4752455353A56576656E74AF5472697053746F7041727269766564AA6F636375727265644174B4323032362D30332D30325431343A31333A32305AA6736F75726365A9444554454354494F4EA673746F704964D92465353936303037612D366635342D343038362D623330612D393365616537323339383165A873746F704E616D65A46B6D2036');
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
INSERT INTO "telemetry_cursors" VALUES(1,2,'step','4f61a848b0d37a75');
INSERT INTO "telemetry_cursors" VALUES(2,5,'device:1','2026-03-02T14:28:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:240','["2026-03-02T14:24:20Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'rescan:30','["2026-03-02T14:27:50Z",null,""]');
INSERT INTO "telemetry_cursors" VALUES(2,5,'started','2026-03-02T13:53:20+00:00');
INSERT INTO "telemetry_cursors" VALUES(2,5,'step','60c1dececec277e9');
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
INSERT INTO "telemetry_last_runs" VALUES('7bdc447587ee4b6d98b1895a8c877720','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',120,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','2026-02-21 12:00:00.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,7,0);
INSERT INTO "telemetry_last_runs" VALUES('e184265a07104d10bb8f52316bd18af1','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',217,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000','2026-03-02 12:00:00.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('aa321e6da4854383a921d8891ca16277','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',404,'InvalidPosition','1 records were set aside',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000','2026-03-02 12:00:20.000000',NULL,NULL,NULL,1,0);
INSERT INTO "telemetry_last_runs" VALUES('2d36a34b9329446fa337a720f23c45ec','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',108,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','2026-03-02 13:53:20.000000','2026-03-02 14:28:20.000000',NULL,NULL,NULL,43,0);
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
INSERT INTO "telemetry_sync_runs" VALUES(1,'7bdc447587ee4b6d98b1895a8c877720','POSITION_SYNC',2,1,'2026-02-21 12:00:00.000000','SUCCEEDED','HEALTHY',157,NULL,NULL,NULL,NULL,NULL,'2026-02-21 12:00:00.000000','AUTOMATIC','6c53aa6f-de77-4c36-b73e-a12bec923f4f',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(2,'e184265a07104d10bb8f52316bd18af1','POSITION_SYNC',1,2,'2026-03-02 12:00:00.000000','SUCCEEDED','HEALTHY',217,NULL,NULL,'2026-03-02 12:00:00.000000',NULL,NULL,'2026-03-02 12:00:00.000000','AUTOMATIC','0bd8cc4c-0314-41ff-b482-987c85fbc16f',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(3,'aa321e6da4854383a921d8891ca16277','POSITION_SYNC',1,4,'2026-03-02 12:00:20.000000','PARTIALLY_SUCCEEDED','HEALTHY',404,'InvalidPosition','1 records were set aside',NULL,NULL,NULL,'2026-03-02 12:00:20.000000','AUTOMATIC','fbf8403c-2ff6-4d58-b9d7-fad54cb606f4',0,1,1,0,0,0,2,1,1,1);
INSERT INTO "telemetry_sync_runs" VALUES(4,'2d36a34b9329446fa337a720f23c45ec','POSITION_SYNC',2,5,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',329,NULL,NULL,'2026-03-02 13:53:20.000000',NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','50d113c2-0cd5-4921-89ed-bac94de3fefc',0,1,1,0,0,0,1,1,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(5,'7bdc447587ee4b6d98b1895a8c877720','POSITION_SYNC',2,1,'2026-03-02 13:53:20.000000','SUCCEEDED','HEALTHY',26,NULL,NULL,NULL,NULL,NULL,'2026-03-02 13:53:20.000000','AUTOMATIC','20b8682a-7f49-40eb-834a-e8ef741e2dd9',0,0,0,0,0,0,4,4,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(6,'2d36a34b9329446fa337a720f23c45ec','POSITION_SYNC',2,5,'2026-03-02 14:18:20.000000','SUCCEEDED','HEALTHY',103,NULL,NULL,'2026-03-02 14:18:20.000000',NULL,NULL,'2026-03-02 14:18:20.000000','AUTOMATIC','7baf8fe7-dabc-4848-ba61-f9cb648e5997',0,0,0,0,0,0,30,30,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(7,'2d36a34b9329446fa337a720f23c45ec','POSITION_SYNC',2,5,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',108,NULL,NULL,'2026-03-02 14:28:20.000000',NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','08430af7-8144-4bc4-8b5c-bf486f03cfa3',0,0,0,0,0,0,12,12,0,1);
INSERT INTO "telemetry_sync_runs" VALUES(8,'7bdc447587ee4b6d98b1895a8c877720','POSITION_SYNC',2,1,'2026-03-02 14:28:20.000000','SUCCEEDED','HEALTHY',120,NULL,NULL,NULL,NULL,NULL,'2026-03-02 14:28:20.000000','AUTOMATIC','0126fb41-cfce-4c3e-94ee-91dd90386709',0,0,0,0,0,0,2,2,0,1);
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
INSERT INTO "trips_heads" VALUES(1,'7c1a57fdd24445f49857a416649e6909',6,14,2,1772461160000000,0);
INSERT INTO "trips_heads" VALUES(2,'add3aa7ec4744cb6862ab0ec0aae0e18',10,8,6,1772461160000000,0);
CREATE TABLE trips_outbox (
	account_key INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_trips_outbox PRIMARY KEY (account_key, number)
);
INSERT INTO "trips_outbox" VALUES(2,5,'events',X'7B22736F75726365223A227472697073222C226E756D626572223A352C226F726967696E223A224C495645222C226576656E7473223A5B7B2274797065223A22747269702E73746172746564222C227472616E73706F727465724B6579223A352C226174223A313737323436313430303030303030302C2264617461223A7B2274797065223A322C2266726F6D223A22323032362D30332D30325431343A32333A32305A222C22746F223A22323032362D30332D30325431343A32383A32305A222C227374617274506F696E74223A7B226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22656E64506F696E74223A7B226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C2261646472657373223A6E756C6C2C226F646F6D657465724B6D223A6E756C6C2C22656E67696E65486F757273223A6E756C6C7D2C22746F74616C44697374616E6365223A332E302C2264697374616E6365536F75726365223A22475053222C22617665726167655370656564223A33362E302C22746F705370656564223A302E302C22657374696D61746564223A66616C73652C226F70656E223A747275652C226B6D427951756172746572486F7572223A5B5D2C22747269704964223A2262616336313737392D393664642D356234612D616634322D376536663136323239653965222C226475726174696F6E223A2250543048354D3053222C226475726174696F6E5365636F6E6473223A3330302E307D7D2C7B2274797065223A22706C616E6E6564547269702E6368616E676564222C227472616E73706F727465724B6579223A352C226174223A313737323436313435303030303030302C2264617461223A7B22747269704964223A2266613433336633342D373234342D346635312D623839392D383132343432626337323364222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2265353936303037612D366635342D343038362D623330612D393365616537323339383165222C2273746F704E616D65223A226B6D2036227D7D5D7D');
INSERT INTO "trips_outbox" VALUES(2,6,'alerts',X'7B22736F757263654D6F64756C65223A225472697073222C22616C65727473223A5B7B226576656E7454797065223A225472697053746F704465706172746564222C227365766572697479223A22494E464F222C227472616E73706F727465724B6579223A352C226B6579223A225472697053746F7044657061727465643A66613433336633342D373234342D346635312D623839392D3831323434326263373233643A65353936303037612D366635342D343038362D623330612D393365616537323339383165222C2273756D6D617279223A226C656674206B6D2036206F6E207472697020542D31222C227061796C6F6164223A7B22747269704964223A2266613433336633342D373234342D346635312D623839392D383132343432626337323364222C22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C22737461747573223A22494E5F50524F4752455353222C226576656E74223A225472697053746F704465706172746564222C226F636375727265644174223A22323032362D30332D30325431343A32343A31305A222C22736F75726365223A22444554454354494F4E222C2273746F704964223A2265353936303037612D366635342D343038362D623330612D393365616537323339383165222C2273746F704E616D65223A226B6D2036227D7D5D7D');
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
INSERT INTO "trips_planned" VALUES('07248899085f423b98a6514ecd1c92c5','7c1a57fdd24445f49857a416649e6909','400de63c392e44f8956befdf3d611fbc',NULL,NULL,2,'b1c1c3d551784a7aa01eeda41c94c43f','IN_PROGRESS',1,'2026-03-02 12:00:00.000000',NULL,'2026-03-02 11:59:00.000000',NULL,2,NULL,'2026-03-02 14:23:20.000000',X'7B2274726970223A7B22636F6465223A223430306465363363333932653434663839353662656664663364363131666263222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2263633431633664652D316361332D343139392D396563622D343865623566336362636138222C226472697665724964223A2262316331633364352D353137382D346137612D613031652D656461343163393463343366222C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2239363834376631632D633063662D343830352D386265352D613939363839306465626535222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431323A30303A30305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2230373234383839392D303835662D343233622D393861362D353134656364316339326335222C22637265617465644174223A22323032362D30332D30325431323A30303A30305A222C2273746F7073223A5B7B226E616D65223A2274657874222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A2239363834376631632D633063662D343830352D386265352D613939363839306465626535222C226C61746974756465223A35302E302C226C6F6E676974756465223A31302E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2239313264363035382D356436372D346132662D383331382D353861636562653939616438222C2273657175656E6365223A312C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A22554E415641494C41424C45222C2264656C61796564223A66616C73652C2264656C69766572696573223A5B7B2264656C69766572794964223A2231373631666465332D626436372D346234632D626161632D343930623337613031663764222C227265666572656E6365223A2274657874222C226465736372697074696F6E223A6E756C6C2C22737461747573223A2250454E44494E47222C226E6F746573223A6E756C6C7D5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A6E756C6C2C2261637475616C53746172744174223A22323032362D30332D30325431313A35393A30305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431313A35393A35355A222C226F726967696E44657061727465644174223A6E756C6C2C2261637475616C44697374616E63654D6574657273223A302E302C227374617274536F75726365223A22504F5254414C222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431323A30303A30315A222C226C61746974756465223A35332E3733353832372C226C6F6E676974756465223A2D312E3630363834362C227370656564223A6E756C6C7D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A322C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2265353165383937642D316636642D346266312D623136632D333631636263646365643132222C226C617374223A5B313737323435323830313030303030302C35332E3733353832372C2D312E3630363834365D2C226D6574726573223A302E302C227374617973223A7B2230373234383839392D303835662D343233622D393861362D353134656364316339326335223A5B313737323435323739353030303030302C35332E3733353832372C2D312E3630363834362C747275652C6E756C6C2C66616C73652C6E756C6C2C305D7D2C226D65747265735F696E223A7B7D2C226D65747265735F6F7574223A7B7D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431343A32333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2230373234383839392D303835662D343233622D393861362D353134656364316339326335223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D2C2239313264363035382D356436372D346132662D383331382D353861636562653939616438223A7B2267656F6D65747279223A7B2274797065223A22506F6C79676F6E222C22636F6F7264696E61746573223A5B5B5B2D32302E302C33302E305D2C5B34302E302C33302E305D2C5B34302E302C37302E305D2C5B2D32302E302C37302E305D2C5B2D32302E302C33302E305D5D5D7D2C2272656163685F6D223A302E302C226D617267696E5F6D223A33302E302C226D696E5F737461795F7365636F6E6473223A307D7D2C226C696E65223A6E756C6C7D');
INSERT INTO "trips_planned" VALUES('fa433f3472444f51b899812442bc723d','add3aa7ec4744cb6862ab0ec0aae0e18','T-1',NULL,NULL,5,NULL,'IN_PROGRESS',1,'2026-03-02 14:03:20.000000','2026-03-02 13:53:20.000000','2026-03-02 13:53:20.000000',NULL,5,NULL,'2026-03-02 13:53:20.000000',X'7B2274726970223A7B22636F6465223A22542D31222C2265787465726E616C5265666572656E6365223A6E756C6C2C227472616E73706F727465724964223A2266323336376437362D633565372D343039332D396166642D636237303034616130333438222C226472697665724964223A6E756C6C2C22637573746F6D65724E616D65223A6E756C6C2C226F726967696E223A7B226E616D65223A226B6D2030222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E302C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E307D2C22706C616E6E656453746172744174223A22323032362D30332D30325431343A30333A32305A222C22706C616E6E6564456E644174223A6E756C6C2C226E6F746573223A6E756C6C2C226175746F4C6966656379636C65223A747275652C22747269704964223A2266613433336633342D373234342D346635312D623839392D383132343432626337323364222C22637265617465644174223A22323032362D30332D30325431333A35333A32305A222C2273746F7073223A5B7B226E616D65223A226B6D2036222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E30353339353932323138323334372C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2265353936303037612D366635342D343038362D623330612D393365616537323339383165222C2273657175656E6365223A312C22737461747573223A224445504152544544222C2261637475616C4172726976616C4174223A22323032362D30332D30325431343A31333A32305A222C2261637475616C4465706172747572654174223A22323032362D30332D30325431343A32343A31305A222C226172726976616C536F75726365223A22444554454354494F4E222C22646570617274757265536F75726365223A22444554454354494F4E222C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D2C7B226E616D65223A226B6D203132222C2261646472657373223A6E756C6C2C2263697479223A6E756C6C2C2267656F66656E63654964223A6E756C6C2C226C61746974756465223A34382E3130373931383434333634363934352C226C6F6E676974756465223A31312E302C227261646975734D6574657273223A3135302E302C226163746976697479223A224F54484552222C22706C616E6E65644172726976616C46726F6D223A6E756C6C2C22706C616E6E65644172726976616C546F223A6E756C6C2C227265717569726573506F64223A66616C73652C2273746F704964223A2231393733363839362D613631662D346633382D613363622D393830623635333231323161222C2273657175656E6365223A322C22737461747573223A2250454E44494E47222C2261637475616C4172726976616C4174223A6E756C6C2C2261637475616C4465706172747572654174223A6E756C6C2C226172726976616C536F75726365223A6E756C6C2C22646570617274757265536F75726365223A6E756C6C2C226574614174223A6E756C6C2C22657461536F75726365223A6E756C6C2C2264656C61796564223A66616C73652C2264656C69766572696573223A5B5D2C2270726F6F6673223A5B5D7D5D2C22737461747573223A22494E5F50524F4752455353222C227068617365223A225343484544554C4544222C227472616E73706F727465724E616D65223A22222C226472697665724E616D65223A6E756C6C2C2261726D65644174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C53746172744174223A22323032362D30332D30325431333A35333A32305A222C2261637475616C456E644174223A6E756C6C2C226F726967696E417272697665644174223A22323032362D30332D30325431333A35333A32305A222C226F726967696E44657061727465644174223A22323032362D30332D30325431343A30343A31305A222C2261637475616C44697374616E63654D6574657273223A393030302E302C227374617274536F75726365223A22444554454354494F4E222C22656E64536F75726365223A6E756C6C2C22656E64526561736F6E223A6E756C6C2C22726F757465223A6E756C6C2C226F6666526F75746553696E6365223A6E756C6C2C226C617374506F736974696F6E223A7B226174223A22323032362D30332D30325431343A32383A32305A222C226C61746974756465223A34382E30383039333838333237333532312C226C6F6E676974756465223A31312E302C227370656564223A302E307D7D2C227761746368223A7B227472616E73706F727465725F6B6579223A352C2269676E6F7265735F756E74696C223A302C2266726565645F6174223A6E756C6C2C227368617065735F6964223A2265666234666332392D356633322D343131352D383730632D626636343266306630373530222C226C617374223A5B313737323436313730303030303030302C34382E30383039333838333237333532312C31312E305D2C226D6574726573223A383939392E3939393939393939393831332C227374617973223A7B7D2C226D65747265735F696E223A7B2265353936303037612D366635342D343038362D623330612D393365616537323339383165223A353939392E3939393939393939393631337D2C226D65747265735F6F7574223A7B2265353936303037612D366635342D343038362D623330612D393365616537323339383165223A363439392E3939393939393939393634367D2C2261646465645F6174223A7B7D2C22706175736573223A5B5D2C22617374726179223A6E756C6C2C22636865636B5F6174223A22323032362D30332D30325431333A35333A32305A222C2272656D696E646564223A66616C73657D7D',X'7B226172656173223A7B2266613433336633342D373234342D346635312D623839392D383132343432626337323364223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E305D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2265353936303037612D366635342D343038362D623330612D393365616537323339383165223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E30353339353932323138323334375D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D2C2231393733363839362D613631662D346633382D613363622D393830623635333231323161223A7B2267656F6D65747279223A7B2274797065223A22506F696E74222C22636F6F7264696E61746573223A5B31312E302C34382E3130373931383434333634363934355D7D2C2272656163685F6D223A3135302E302C226D617267696E5F6D223A33302C226D696E5F737461795F7365636F6E6473223A36307D7D2C226C696E65223A6E756C6C7D');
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
INSERT INTO "trips_timeline" VALUES(1,'7c1a57fdd24445f49857a416649e6909','07248899085f423b98a6514ecd1c92c5','TripStarted','2026-03-02 11:59:00.000000','PORTAL',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(2,'add3aa7ec4744cb6862ab0ec0aae0e18','fa433f3472444f51b899812442bc723d','TripStarted','2026-03-02 13:53:20.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(3,'add3aa7ec4744cb6862ab0ec0aae0e18','fa433f3472444f51b899812442bc723d','TripOriginDeparted','2026-03-02 14:04:10.000000','DETECTION',NULL,NULL,NULL);
INSERT INTO "trips_timeline" VALUES(4,'add3aa7ec4744cb6862ab0ec0aae0e18','fa433f3472444f51b899812442bc723d','TripStopArrived','2026-03-02 14:13:20.000000','DETECTION','e596007a6f544086b30a93eae723981e',NULL,NULL);
INSERT INTO "trips_timeline" VALUES(5,'add3aa7ec4744cb6862ab0ec0aae0e18','fa433f3472444f51b899812442bc723d','TripStopDeparted','2026-03-02 14:24:10.000000','DETECTION','e596007a6f544086b30a93eae723981e',NULL,NULL);
CREATE INDEX ix_geofencing_rebuilds_due_at ON geofencing_rebuilds (due_at);
CREATE INDEX ix_geofencing_visits_account_key_left_at ON geofencing_visits (account_key, left_at);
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
CREATE INDEX ix_manager_alerts_account_id_first_seen_at ON manager_alerts (account_id, first_seen_at);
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
