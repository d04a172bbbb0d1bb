// An item as the parts that a teacher changes one at a time: a pupil's name, one work, the scale.
import type { Correction, Item, Level, Markbook, Practice, Pupil, Request, Submission } from "../protocol";
import { catalogue } from "../words";
import { type SavedSet, withRecord } from "./items";

/** The parts' values, by a path such as `scale` or `work/KEY`. A part that has no value is left out. */
export type Parts = Map<string, unknown>;

function partsOfSet({ class_id, games, run: { record } }: SavedSet): [string, unknown][] {
  const { scale, date, repeats, works, corrections, practice = {} } = record.marks;
  const parts: [string, unknown][] = Object.entries({
    class: class_id,
    games,
    request: record.request,
    scale,
    date,
    repeats,
  });
  // The defaults are filled in, so that a field that one copy leaves out doesn't count as a difference.
  for (const [key, work] of Object.entries(works)) {
    parts.push([`work/${key}`, { ...catalogue.submission, ...work }]);
  }
  for (const [key, correction] of Object.entries(corrections)) {
    parts.push([`correction/${key}`, { ...catalogue.correction, ...correction }]);
  }
  for (const [key, report] of Object.entries(practice)) {
    parts.push([`practice/${key}`, report]);
  }
  return parts;
}

export function partsOf(item: Item): Parts {
  const parts: [string, unknown][] = [["name", item.name]];
  if (item.kind === "set") parts.push(...partsOfSet(item));
  if (item.kind === "bank") parts.push(["problems", { text: item.text, count: item.count }]);
  if (item.kind === "class") {
    parts.push(["order", item.pupils.map(({ id }) => id)]);
    for (const { id, name, level } of item.pupils) parts.push([`pupil/${id}`, name], [`level/${id}`, level]);
  }
  return new Map(parts.filter(([, value]) => value !== null && value !== undefined));
}

/** The parts of one sort, by what follows its slash: for the sort `work`, the part `work/KEY` comes under `KEY`. */
function ofSort<Value>(parts: Parts, sort: string): Record<string, Value> {
  const own = [...parts].filter(([path]) => path.startsWith(`${sort}/`));
  return Object.fromEntries(own.map(([path, value]) => [path.slice(sort.length + 1), value as Value]));
}

/** A pupil whom the order lacks was added on the other computer, and goes where the alphabet would put them. */
function pupilsIn(parts: Parts): Pupil[] {
  const levels = ofSort<Level>(parts, "level");
  const order = parts.get("order") as string[];
  const names = ofSort<string>(parts, "pupil");
  const all = Object.entries(names).map(([id, name]) => ({ id, name, level: levels[id] ?? null }));
  const pupils = order.flatMap((id) => all.filter((pupil) => pupil.id === id));
  for (const added of all.filter(({ id }) => !order.includes(id))) {
    const next = pupils.findIndex(({ name }) => name.localeCompare(added.name, "ru") > 0);
    pupils.splice(next < 0 ? pupils.length : next, 0, added);
  }
  return pupils;
}

function setWithParts(set: SavedSet, parts: Parts): SavedSet {
  const marks: Markbook = {
    ...set.run.record.marks,
    scale: (parts.get("scale") ?? null) as Markbook["scale"],
    date: (parts.get("date") ?? null) as Markbook["date"],
    repeats: (parts.get("repeats") ?? null) as Markbook["repeats"],
    works: ofSort<Submission>(parts, "work"),
    corrections: ofSort<Correction>(parts, "correction"),
    practice: ofSort<Practice>(parts, "practice"),
  };
  const request = parts.get("request") as Request;
  const classId = (parts.get("class") ?? null) as string | null;
  return { ...withRecord(set, { request, marks }), class_id: classId };
}

/** The inverse of `partsOf`, except that a set's games are not put back, since they go with its sheets. */
export function withParts<Kind extends Item>(item: Kind, parts: Parts): Kind {
  const named = { ...item, name: parts.get("name") as string };
  if (named.kind === "set") return setWithParts(named, parts) as Kind;
  if (named.kind === "class") return { ...named, pupils: pupilsIn(parts) };
  if (named.kind === "bank") return { ...named, ...(parts.get("problems") as object) };
  return named;
}
