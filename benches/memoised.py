"""The memoised, depth-bounded solver that a pupil would write, for the three official forms of the task."""

import random
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

Position = tuple[int, ...]


class Game(NamedTuple):
    starts: list[Position]
    moves: Callable[[Position], list[Position]]
    is_over: Callable[[Position], bool]
    # Task 19 asks about Petya's bad move, and not about any move of his.
    asks_mistake: bool


def one_pile(dice: random.Random) -> Game:
    add, times, goal = dice.randint(1, 6), dice.randint(2, 5), dice.randint(25, 400)
    return Game(
        [(s,) for s in range(1, goal)], lambda p: [(p[0] + add,), (p[0] * times,)], lambda p: p[0] >= goal, False
    )


def one_pile_down(dice: random.Random) -> Game:
    take, more, parts, goal = dice.randint(1, 4), dice.randint(5, 10), dice.randint(2, 4), dice.randint(10, 150)
    # The least answers lie just past the starts that one division finishes.
    starts: list[Position] = [(s,) for s in range(goal + 1, (goal + 1) * parts + 50)]
    return Game(starts, lambda p: [(p[0] - take,), (p[0] - more,), (p[0] // parts,)], lambda p: p[0] <= goal, False)


def two_piles(dice: random.Random) -> Game:
    add, times, first, goal = dice.randint(1, 5), dice.randint(2, 4), dice.randint(3, 25), dice.randint(45, 280)

    def moves(position: Position) -> list[Position]:
        a, b = position
        return [(a + add, b), (a * times, b), (a, b + add), (a, b * times)]

    return Game([(first, s) for s in range(1, goal - first)], moves, lambda p: sum(p) >= goal, True)


FORMS = {"one-pile": one_pile, "one-pile-down": one_pile_down, "two-piles": two_piles}


def has_all_answers(game: Game) -> bool:
    @cache
    def wins(position: Position, plies: int) -> bool:
        if game.is_over(position):
            return plies % 2 == 0
        if plies == 0:
            return False
        results = (wins(after, plies - 1) for after in game.moves(position))
        return any(results) if plies % 2 else all(results)

    replies = any if game.asks_mistake else all
    task_19 = [p for p in game.starts if replies(wins(after, 1) for after in game.moves(p))]
    task_20 = [p for p in game.starts if not wins(p, 1) and wins(p, 3)]
    task_21 = [p for p in game.starts if not wins(p, 2) and wins(p, 4)]
    return bool(task_19 and task_21) and len(task_20) >= 2
