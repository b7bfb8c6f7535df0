"""The database: schema, migrations and queries. It stores games as data and runs no rules."""
