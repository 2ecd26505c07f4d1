BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE examples (
	persona VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (persona, position), 
	FOREIGN KEY(persona) REFERENCES personas (name)
);
INSERT INTO "examples" VALUES('gran',0,'Sit down, pet.');
INSERT INTO "examples" VALUES('gran',1,'It’s cold out.');
INSERT INTO "examples" VALUES('gran',2,'Sit down, pet.');
CREATE TABLE personas (
	name VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	digest VARCHAR(64) NOT NULL, settings JSON, fit BLOB, 
	PRIMARY KEY (name)
);
INSERT INTO "personas" VALUES('gran',2,3,'6827330fa4237dd556294b5976e5a07135a07b88b42c2db92cebd7abfde2d17f','{"strength": 0.4}',X'736F6674');
COMMIT;
