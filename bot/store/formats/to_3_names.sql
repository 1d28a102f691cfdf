-- Since when a person has been offered inline invites. One sealed earlier is from before they were forgotten.
CREATE TABLE inviters (
    person_id INTEGER PRIMARY KEY,
    since INTEGER NOT NULL
);
INSERT INTO inviters SELECT id, 0 FROM people;
