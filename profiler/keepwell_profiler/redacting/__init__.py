"""Where raw text ends: the only code that turns it into `SafeText`."""
