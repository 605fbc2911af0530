-- Who asked, so that people take turns as rooms do. It is empty in older rows.
ALTER TABLE errands ADD COLUMN person TEXT NOT NULL DEFAULT '';
