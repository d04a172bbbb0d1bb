// What is done with all the sets of a class.
import { done, startJob } from "../../engine/jobs";
import { save } from "../../files";
import type { Term, Whose } from "../../protocol";
import { newSet, type SavedSet, type SchoolClass } from "../../store/items";
import { gamesIn, handoutsTo, setsOf, unusedName } from "../../store/sets";
import { add, refresh } from "../../store/store";
import { counted, today, WORKS } from "../../words";
import { randomSeed } from "../make/draft";
import { reopen } from "../make/starting";

/** A school term's sets as the engine wants them. The store keeps the newest first. */
function term(sets: SavedSet[], whose: Whose): Term {
  const oldestFirst = sets.map(({ name, run }) => ({ name, run })).reverse();
  return { sets: oldestFirst, whose, today: today() };
}

export function termOf({ id, name, pupils }: SchoolClass): Term {
  return term(setsOf(id), { class: { name, pupils } });
}

/** For a set with no class: all such sets, of which the engine keeps those that the same pupils took. */
export function termOfWriters(set: SavedSet): Term {
  return term(setsOf(set.class_id), { writers_of: set.run.record.id });
}

export function downloadProgress(term: Term, name: string): void {
  startJob("Готовим сводку", async (ask) => {
    const { value: count, file } = await ask("progress", { term });
    const fileName = save(`Успеваемость — ${name}`, "xlsx", file);
    return done(`Файл «${fileName}» — в папке загрузок. В сводке ${counted(count, WORKS)}.`);
  });
}

export function makeNextSheet(schoolClass: SchoolClass, pupil: string): void {
  startJob("Составляем задание", async (ask) => {
    await refresh();
    // The games that the class has been given already.
    const met = gamesIn(handoutsTo(schoolClass.id));
    const { value, notes } = await ask("next_sheet", { term: termOf(schoolClass), pupil, seed: randomSeed(), met });
    const name = unusedName(`${value.run.record.request.look.title}: ${pupil}`);
    const set = newSet(name, value, schoolClass.id);
    await add(set);
    reopen(set);
    return done(
      `Задание готово: ${pupil} получит новые игры с теми заданиями, которые не удались в последних работах.`,
      notes,
    );
  });
}
