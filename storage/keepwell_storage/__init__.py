"""The encrypted vault: keys, migrations, backup, and all of its SQL."""
