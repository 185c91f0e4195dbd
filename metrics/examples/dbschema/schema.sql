-- A library that lends tools
CREATE TYPE wear AS ENUM ('new', 'worn', 'broken');

CREATE TABLE member (
    id INTEGER PRIMARY KEY,
    email VARCHAR(120) NOT NULL UNIQUE,
    full_name TEXT NOT NULL,
    joined DATE DEFAULT CURRENT_DATE,
    deposit NUMERIC(7, 2) NOT NULL DEFAULT 25.50 -- in euros
);

CREATE TABLE IF NOT EXISTS tool (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    label VARCHAR(60) COLLATE "C" NOT NULL,
    state wear DEFAULT 'new',
    weight_kg REAL CHECK (weight_kg > 0),
    shelf CHAR(3),
    PRIMARY KEY (id)
);

CREATE TABLE loan (
    member_id INTEGER NOT NULL REFERENCES member (id) ON DELETE CASCADE,
    tool_id BIGINT NOT NULL,
    taken TIMESTAMP WITH TIME ZONE NOT NULL,
    days SMALLINT DEFAULT 7,
    returned BOOLEAN DEFAULT FALSE,
    PRIMARY KEY (tool_id, taken),
    CONSTRAINT loan_tool FOREIGN KEY (tool_id) REFERENCES tool (id),
    CONSTRAINT loan_length CHECK (days BETWEEN 1 AND 28)
) WITH (fillfactor = 90);

CREATE INDEX loan_by_member ON loan (member_id, taken DESC);
CREATE UNIQUE INDEX one_open_loan ON loan (tool_id) WHERE NOT returned;

/* What the front desk sees */
CREATE VIEW open_loan AS
    SELECT label, full_name FROM loan
    JOIN tool ON tool.id = tool_id
    JOIN member ON member.id = member_id;
ALTER TABLE tool ADD COLUMN donor TEXT;
