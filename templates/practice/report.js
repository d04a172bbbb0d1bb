// «Отправить учителю»: what was solved, in how many tries and with which hints.
/* global Codes, Page */
/* exported Reports */

/** @typedef {{ isSolved: boolean, tries: number, hints: number, sawSolution: boolean }} Exercise */

const Reports = {
  /**
   * A game's number, and for each question a digit for the result, a digit for the hints, and the tries.
   * @type {(game: Game, exercises: Exercise[]) => string}
   */
  entry(game, exercises) {
    const states = exercises.map(({ isSolved, sawSolution, hints, tries }) => {
      const result = Number(isSolved) + 2 * Number(sawSolution);
      return `${result}${Math.min(hints, 9)}${tries}`;
    });
    // A number such as 3.2 is written 3-2, since a hyphen takes one symbol of a code and a dot five.
    return [String(game.number).replace(".", "-"), ...states].join(" ");
  },

  /** @type {(dialog: HTMLDialogElement, begun: { game: Game, exercises: Exercise[] }[]) => HTMLFormElement} */
  form(dialog, begun) {
    const picker = Codes.namePicker();
    const form = Page.element("form", "");
    form.append(Page.element("p", Page.say("send_guide")), ...picker.fields, Page.element("button", Page.say("send_make"), "main"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const signer = picker.signer();
      const entries = begun.map(({ game, exercises }) => Reports.entry(game, exercises));
      const letter = { isPractice: true, signer, tags: begun.map(({ game }) => game.tag), entries, at: Date.now(), seconds: [] };
      form.replaceWith(Page.element("p", signer.name), Codes.view(letter, Page.say("send_file", { name: signer.name })));
      Page.one(dialog, ".main").focus();
    });
    return form;
  },

  /** @type {(exercisesOf: (game: Game) => Exercise[]) => void} */
  open(exercisesOf) {
    const all = games.map((game) => ({ game, exercises: exercisesOf(game) }));
    const begun = all.filter(({ exercises }) => exercises.some(({ tries, hints, sawSolution }) => tries > 0 || hints > 0 || sawSolution));
    const dialog = document.body.appendChild(Page.element("dialog", ""));
    dialog.setAttribute("aria-label", Page.say("send"));
    const closing = Page.element("div", "", "buttons");
    closing.append(Page.button(Page.say("send_close"), () => dialog.close()));
    const content = begun.length > 0 ? Reports.form(dialog, begun) : Page.element("p", Page.say("send_nothing"));
    dialog.append(Page.element("h3", Page.say("send")), content, closing);
    dialog.addEventListener("close", () => dialog.remove());
    dialog.showModal();
  },
};
