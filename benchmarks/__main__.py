"""Measures each row beside its baseline in the same run: python run.py benchmark [rows]"""

import argparse

from benchmarks import (
    arithmetic,
    classroom,
    first_visit,
    gestures,
    heavy_load,
    lessons,
    reading,
    rooms,
    uploads,
    your_data,
)

ROWS = {
    "first": first_visit.first_visit,
    "latency": gestures.latency,
    "far": gestures.far,
    "worker": gestures.worker,
    "handle": gestures.handle,
    "lessons": lessons.every_gesture,
    "digits": arithmetic.digits,
    "regions": arithmetic.regions,
    "pairwise": arithmetic.tables,
    "cold": gestures.cold_start,
    "class": classroom.a_class,
    "crowd": classroom.crowd,
    "slow": classroom.slow_neighbour,
    "soak": classroom.soak,
    "rooms": rooms.live_classes,
    "beside": heavy_load.class_beside_load,
    "memory": uploads.worst_cases,
    "reading": reading.largest_files,
    "uploads": uploads.each_kind_of_table,
    "your_data": your_data.tables,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    chosen = parser.parse_args().rows or ROWS
    if unknown := set(chosen) - ROWS.keys():
        parser.error(f"no such row: {', '.join(unknown)}")
    for row in chosen:
        ROWS[row]()
