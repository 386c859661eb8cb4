"""What every stage shares: samples, the signals that leave this package, and the record of what was played."""
