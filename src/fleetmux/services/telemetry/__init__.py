"""Where positions are kept, with the cursors, change log and sync runs that go with them."""
