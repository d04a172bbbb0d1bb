// Writes the code and the file that go to the teacher. docs/computer.md has their layout,
// and src/classroom/code/symbols.rs, which reads them, explains the numbers here.
/* global Page */
/* exported Codes */

/**
 * @typedef {{ name: string, variant: number, tag: number }} Listed
 *   A pupil of the class list.
 * @typedef {{ name: string, variant: number | null, tag: number | null }} Signer
 *   One who typed their name has no tag.
 * @typedef {{ isPractice: boolean, signer: Signer, tags: number[], entries: string[], at: number, seconds: number[] }} Letter
 *   What goes to the teacher. `tags` are hashes of its games, `entries` are the answers or the games' reports,
 *   `at` is when it was finished, and `seconds` is the time spent on each task.
 */

const Codes = {
  SYMBOLS: [..."KTPMACEHX", ..."2345679"],
  LONGEST_NAME: 60,

  /** The number as `count` hexadecimal digits. @type {(number: number, count: number) => number[]} */
  digits: (number, count) => [...number.toString(16).padStart(count, "0")].map((digit) => parseInt(digit, 16)),

  /**
   * A digit takes one symbol, a small Russian letter two, and anything else five.
   * @type {(text: string) => number[]}
   */
  valuesOf(text) {
    return text.split("").flatMap((character) => {
      const plain = "0123456789 \n-".indexOf(character);
      const letter = character.charCodeAt(0) - "а".charCodeAt(0);
      if (plain >= 0) return [plain];
      // 13 announces a letter from а to п, 14 one from р to я, and 15 a unit of UTF-16.
      if (letter >= 0 && letter < 32) return [13 + (letter >> 4), letter & 15];
      return [15, ...Codes.digits(character.charCodeAt(0), 4)];
    });
  },

  /**
   * The local time, as `2026-12-29 10-45-07`.
   * @type {(time: number) => string}
   */
  moment(time) {
    const local = new Date(time - new Date(time).getTimezoneOffset() * 60000);
    return local.toISOString().slice(0, 19).replace("T", " ").replaceAll(":", "-");
  },

  /**
   * Only the code in a file is dated, and has the time spent on each task.
   * @type {(letter: Letter, isDated: boolean) => string}
   */
  write({ isPractice, signer, tags, entries, at, seconds }, isDated) {
    // The tag has 20 bits, and so takes five symbols.
    const tag = tags.reduce((sum, own) => sum + own, signer.tag ?? 0) % 2 ** 20;
    const times = isDated ? [[Codes.moment(at), ...seconds].join(" ")] : [];
    const fields = [String(signer.variant ?? ""), signer.tag === null ? signer.name : "", ...entries, ...times];
    const text = fields.map((field) => field.toLowerCase().replace(/\s+/g, " ").trim()).join("\n");
    const kind = Number(isDated) + 2 * Number(isPractice);
    const values = [kind, ...Codes.digits(tag, 5), ...Codes.valuesOf(text)];
    const checksum = values.reduce((sum, value) => (sum * 40503 + value + 1) % 16777213, 0);
    const symbols = [...values, ...Codes.digits(checksum, 6)].map((value) => Codes.SYMBOLS[value]);
    // A hyphen follows each five symbols, but not the last.
    return symbols.join("").replace(/.{5}(?!$)/g, "$&-");
  },

  /** @type {(letter: Letter, title: string) => void} */
  download(letter, title) {
    const code = Codes.write(letter, /* isDated */ true);
    Page.download(`${title} — ${setup.title}`, Page.say("pupil_file", { title: setup.title, pupil: title, code }));
  },

  /**
   * The code on the screen, with the ways to send it. `title` says whose it is.
   * @type {(letter: Letter, title: string) => HTMLElement}
   */
  view(letter, title) {
    const code = Codes.write(letter, /* isDated */ false);
    const shown = Page.element("p", "", "code");
    const groups = code.split("-");
    for (const [place, group] of groups.entries()) {
      shown.append(Page.element("span", group + (place < groups.length - 1 ? "-" : "")));
    }
    const view = Page.element("div", "");
    const status = Page.element("span", "");
    status.setAttribute("role", "status");
    const copy = () => void (status.textContent = Page.say(Page.copy(code, view) ? "pupil_copied" : "pupil_not_copied"));
    const buttons = Page.element("div", "", "buttons");
    buttons.append(
      Page.button(Page.say("pupil_download"), () => Codes.download(letter, title), "main"),
      Page.button(Page.say("pupil_copy"), copy),
      status,
    );
    view.append(Page.element("p", Page.say("pupil_code_guide")), shown, buttons);
    return view;
  },

  /**
   * The fields in which a pupil picks their name, or types it.
   * @type {(onChange?: (isListed: boolean) => void) => { fields: HTMLElement[], signer: () => Signer }}
   */
  namePicker(onChange) {
    const list = Page.element("select", "");
    const names = setup.pupils.map(({ name }, place) => new Option(name, String(place)));
    // A file for one pupil has nothing to choose.
    if (names.length === 1) list.append(...names);
    else list.append(new Option(Page.say("pupil_choose"), ""), ...names, new Option(Page.say("pupil_unlisted"), "other"));
    list.required = names.length > 0;
    const typed = Object.assign(Page.element("input", ""), { maxLength: Codes.LONGEST_NAME, pattern: ".*\\S.*" });
    const fields = [list, typed].map((control) => {
      control.autocomplete = "off";
      const label = Page.element("label", "", "field");
      label.append(Page.element("span", Page.say(control === typed && names.length > 0 ? "pupil_type_name" : "pupil_who")), control);
      return label;
    });
    const show = () => {
      // `typed.required` is also how the rest of this function knows that the name is typed.
      typed.required = names.length === 0 || list.value === "other";
      fields[0].hidden = names.length === 0;
      fields[1].hidden = !typed.required;
      onChange?.(!typed.required);
    };
    list.addEventListener("change", show);
    show();
    const signer = () =>
      typed.required
        ? { name: typed.value.replace(/\s+/g, " ").trim(), variant: null, tag: null }
        : setup.pupils[Number(list.value)];
    return { fields, signer };
  },
};
