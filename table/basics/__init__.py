"""What every other part of the table may use: its errors, its lengths of time, and what the table has chosen."""
