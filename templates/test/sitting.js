// One pupil's sitting of the test, and how it is kept.
/* exported Sittings */

/**
 * @typedef {object} Sitting
 * @property {string} id The same for the same pupil and sheet.
 * @property {Signer & { variant: number }} signer
 * @property {number} sheet The tag of its games.
 * @property {string[][]} cells For each question, what is typed in each cell.
 * @property {number} began
 * @property {number | null} ended When it was handed in.
 * @property {boolean} hasRunOut It was handed in by the clock.
 * @property {number} task The index of the task on the screen.
 * @property {number} shownAt When that task came on the screen.
 * @property {number[]} spent For each task, the milliseconds that it was on the screen before that.
 * @property {number} revision How many times it has been saved, which tells the newer of two copies.
 */

const Sittings = {
  PREFIX: "kamni-test:",
  /** What storage would not take. It lasts until the page is closed. @type {Map<string, Sitting>} */
  unsaved: new Map(),
  /**
   * A browser writes `localStorage` to the disk only now and then, so a power cut could lose a minute of it.
   * Each change also goes to a database, which is written at once.
   * @type {IDBDatabase | undefined}
   */
  backup: undefined,

  /** @type {(sheet: number, signer: Signer) => string} */
  idOf: (sheet, { name, variant, tag }) => {
    // A typed name is the same in any case and any order of its words.
    const who = tag ?? name.toLowerCase().replaceAll("ё", "е").split(" ").sort().join(" ");
    return `${Sittings.PREFIX}${sheet}:${variant}:${who}`;
  },

  /** @type {(id: string) => Sitting | null} */
  find(id) {
    try {
      return Sittings.unsaved.get(id) ?? JSON.parse(localStorage.getItem(id) ?? "null");
    } catch {
      return null;
    }
  },

  /** @type {() => Sitting[]} */
  all() {
    const ids = new Set(Sittings.unsaved.keys());
    try {
      for (const id of Object.keys(localStorage)) if (id.startsWith(Sittings.PREFIX)) ids.add(id);
    } catch {
      // There are only the unsaved ones.
    }
    return [...ids].flatMap((id) => Sittings.find(id) ?? []);
  },

  /** Stores it, but not in the backup. @type {(sitting: Sitting) => void} */
  hold(sitting) {
    try {
      localStorage.setItem(sitting.id, JSON.stringify(sitting));
      Sittings.unsaved.delete(sitting.id);
    } catch {
      Sittings.unsaved.set(sitting.id, sitting);
    }
  },

  /** @type {(sitting: Sitting) => void} */
  save(sitting) {
    sitting.revision += 1;
    Sittings.hold(sitting);
    try {
      Sittings.backup?.transaction("sittings", "readwrite", { durability: "strict" }).objectStore("sittings").put(sitting);
    } catch {
      // The browser has closed the database, as it does when its data is cleared.
    }
  },

  /**
   * Brings back from the database whatever `localStorage` has lost.
   * @type {() => Promise<void>}
   */
  async restore() {
    /** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
    const resultOf = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const opening = indexedDB.open("kamni-test", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("sittings", { keyPath: "id" });
    Sittings.backup = await resultOf(opening);
    /** @type {Sitting[]} */
    const kept = await resultOf(Sittings.backup.transaction("sittings").objectStore("sittings").getAll());
    for (const sitting of kept) {
      if (sitting.revision > (Sittings.find(sitting.id)?.revision ?? 0)) Sittings.hold(sitting);
    }
  },

  /**
   * Notes which sitting this tab shows, or with "" that it shows none.
   * A reload goes on with that sitting, while a new tab asks who has come.
   * @type {(id: string) => void}
   */
  rememberInTab(id) {
    try {
      sessionStorage.setItem(Sittings.PREFIX, id);
    } catch {
      // With storage off, a reload asks who has come.
    }
  },

  /** @type {() => string} */
  idInTab() {
    try {
      return sessionStorage.getItem(Sittings.PREFIX) ?? "";
    } catch {
      return "";
    }
  },

  /** @type {(sitting: Sitting) => number} */
  deadline: ({ began }) => (setup.minutes ? began + setup.minutes * 60000 : Infinity),

  /**
   * Makes `task` the one on the screen, and adds the time up to `now` to the task that was there.
   * @type {(sitting: Sitting, task: number, now: number) => void}
   */
  turnTo(sitting, task, now) {
    sitting.spent[sitting.task] += Math.max(0, now - sitting.shownAt);
    sitting.task = task;
    sitting.shownAt = now;
  },

  /** @type {(sitting: Sitting) => void} */
  end(sitting) {
    const deadline = Sittings.deadline(sitting);
    sitting.ended = Math.min(Date.now(), deadline);
    sitting.hasRunOut = sitting.ended === deadline;
    // Turning to the same task only counts its time.
    Sittings.turnTo(sitting, sitting.task, sitting.ended);
  },
};
