"""For every Python process that a test starts.

A command spends a third of its time collecting among modules, as it imports them and as it exits.
"""

import atexit
import gc

gc.set_threshold(1_000_000, 10, 10)


@atexit.register
def collect_once():
    gc.collect()  # so that whatever was left unclosed still complains
    gc.freeze()
