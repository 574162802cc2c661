"""Times Icepool on COUNT dice of SIDES, keeping the highest KEEP, and prints the time and the chances as JSON.

Icepool remembers its results, so each timing needs a process of its own.
"""
import json
import sys
import time

import icepool

count, sides, keep = map(int, sys.argv[1:])
start = time.perf_counter()
total = count @ icepool.d(sides) if keep == count else icepool.d(sides).highest(count, keep)
milliseconds = (time.perf_counter() - start) * 1000
ways = total.denominator()
print(json.dumps({"milliseconds": milliseconds, "chances": [own / ways for own in total.quantities()]}))
