"""Whole-process figures for docs/performance.md. Needs Linux or macOS.

usage: python3 benches/measure.py KAMNI [speed] [class] [scaling] [memory] [analyze]
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

FAMILY = Path(__file__).resolve().with_name("family.yaml")
FORMATS = ["yaml", "md", "html", "pdf", "docx", "practice", "moodle", "gift", "xlsx", "csv"]
Position = tuple[int, int]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def run(kamni: str, arguments: str, times: int = 1, prepare: Callable[[], object] = lambda: None) -> Cost:
    """The best of `times` runs, in the current folder."""
    costs = []
    for _ in range(times):
        shutil.rmtree("output", ignore_errors=True)
        prepare()
        began = time.perf_counter()
        process = subprocess.Popen([kamni, *arguments.split(), "--quiet"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"kamni {arguments} failed")
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        costs.append(Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak))
    return min(costs)


def has_all_answers(add: int, times: int, first: int, goal: int) -> bool:
    """The memoised, depth-bounded solver that a pupil would write."""

    def moves(a: int, b: int) -> list[Position]:
        return [(a + add, b), (a * times, b), (a, b + add), (a, b * times)]

    @cache
    def wins(position: Position, plies: int) -> bool:
        if sum(position) >= goal:
            return plies % 2 == 0
        if plies == 0:
            return False
        results = (wins(after, plies - 1) for after in moves(*position))
        return any(results) if plies % 2 else all(results)

    starts = [(first, s) for s in range(1, goal - first)]
    task_19 = [p for p in starts if any(wins(after, 1) for after in moves(*p))]
    task_20 = [p for p in starts if not wins(p, 1) and wins(p, 3)]
    task_21 = [p for p in starts if not wins(p, 2) and wins(p, 4)]
    return bool(task_19 and task_21) and len(task_20) >= 2


def speed(kamni: str) -> None:
    pick = random.Random(1).randint
    began = time.process_time()
    sound = sum(has_all_answers(pick(1, 5), pick(2, 4), pick(3, 20), pick(50, 250)) for _ in range(1000))
    python = sound / (time.process_time() - began)
    # In turn, so that a busy spell of the machine falls on both alike.
    command = "generate family.yaml -n 20000 --seed 1 --format yaml --jobs"
    pairs = [(run(kamni, f"{command} 1"), run(kamni, f"{command} 2")) for _ in range(40)]
    one, two = (min(costs) for costs in zip(*pairs))
    print(f"sound variants a CPU second: Python {python:.0f}, kamni {20000 / one.cpu:.0f}", end="")
    print(f", {20000 / one.cpu / python:.0f} times")
    print(f"one thread {one.wall:.3f} s, two {two.wall:.3f} s, {one.wall / two.wall:.2f} times")


def class_set(kamni: str) -> None:
    for name in ["pdf,md", *FORMATS]:
        print(f"30 variants as {name}: {run(kamni, f'generate --seed 1 --format {name}', 3).wall:.2f} s")


def scaling(kamni: str) -> None:
    def compare(what: str, size: int, measure: Callable[[int], Cost]) -> None:
        # Ten small runs round one large one last as long as it does, and so meet the same drift.
        runs = [measure(count).wall for count in [size] * 5 + [10 * size] + [size] * 5]
        large = runs.pop(5)
        small = sum(runs) / len(runs)
        print(f"{what}, {size} and {10 * size}: {small:.2f} s and {large:.2f} s, {large / small:.1f} times")

    def generate(name: str) -> Callable[[int], Cost]:
        return lambda count: run(kamni, f"generate family.yaml -n {count} --seed 1 --format {name}")

    def on_bank(command: str) -> Callable[[int], Cost]:
        return lambda size: run(kamni, command, 1, lambda: shutil.copy(f"bank-{size}.yaml", "bank.yaml"))

    for name in FORMATS:
        compare(name, {"yaml": 2000, "xlsx": 2000, "csv": 2000, "pdf": 30, "docx": 30}.get(name, 100), generate(name))
    for size in (2000, 20000):
        run(kamni, f"bank add bank-{size}.yaml family.yaml -n {size} --seed 1")
    compare("bank add", 2000, on_bank("bank add bank.yaml family.yaml --seed 2"))
    compare("bank draw", 2000, on_bank("bank draw bank.yaml --seed 2 --format yaml"))


def memory(kamni: str) -> None:
    for arguments in ["-n 3000 --format pdf", "-n 100000 --format yaml,md"]:
        cost = run(kamni, f"generate --seed 1 {arguments}")
        print(f"{arguments}: {cost.wall:.0f} s, {cost.megabytes:.0f} MB")


def analyze(kamni: str) -> None:
    for goal in (1000, 3000):
        rules = f"start: [1, S]\nmoves: [x + 1, x * 2]\nend: a + b >= {goal}\n"
        Path("game.yaml").write_text(rules + "questions: [{ task: 19, when: mistake, ask: min }]")
        cost, positions = run(kamni, "analyze game.yaml", 3), (goal - 1) * (goal - 2) // 2
        print(f"sum >= {goal}, {positions} positions: {cost.wall:.2f} s, {cost.megabytes:.0f} MB")


def main() -> None:
    parts = {"speed": speed, "class": class_set, "scaling": scaling, "memory": memory, "analyze": analyze}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    kamni = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shutil.copy(FAMILY, "family.yaml")
        for name in sys.argv[2:] or parts:
            parts[name](kamni)


if __name__ == "__main__":
    main()
