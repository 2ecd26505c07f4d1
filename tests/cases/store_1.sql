-- A store as commit 06bb04d wrote it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE examples (
	persona VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (persona, position), 
	FOREIGN KEY(persona) REFERENCES personas (name)
);
INSERT INTO "examples" VALUES('gran',0,'Sit down, pet.');
INSERT INTO "examples" VALUES('gran',1,'It’s cold out.');
CREATE TABLE personas (
	name VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "personas" VALUES('gran',2,2,'0ab0460d0a3f077374fcb4ad0d74f006e7bb671d9c84958c446a83dfccf4f4e1');
COMMIT;
