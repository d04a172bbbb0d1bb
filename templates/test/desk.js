// The screens of one sitting: a task, the table of answers, and the code.
/* global Answers, Codes, Page, Sittings */
/* exported Desk */

/** @typedef {{ element: HTMLElement, task: string, shape: Shape }} Question */

// A task has one or more questions, its parts. As parameters, `task` and `question` are indices.

class Desk {
  /** So many milliseconds before the end, the clock turns red. */
  static SHORT_TIME = 5 * 60000;

  /** @param {HTMLElement} variant @param {Sitting} sitting */
  constructor(variant, sitting) {
    this.sitting = sitting;
    this.questions = Desk.questionsOf(variant);
    this.tasks = Desk.tasksOf(variant);
    this.isReviewing = false;
  }

  /** @type {(variant: HTMLElement) => Question[]} */
  static questionsOf(variant) {
    /** @type {NodeListOf<HTMLElement>} */
    const elements = variant.querySelectorAll(".question");
    return [...elements].map((element) => ({
      element,
      task: element.dataset.task ?? "",
      shape: JSON.parse(element.dataset.shape ?? ""),
    }));
  }

  /** @type {(variant: HTMLElement) => string[]} */
  static tasksOf(variant) {
    return [...new Set(Desk.questionsOf(variant).map(({ task }) => task))];
  }

  /** @type {(name: string) => void} */
  static showScreen(name) {
    for (const id of ["start", "work", "review", "done"]) Page.one(document, `#${id}`).hidden = id !== name;
    Page.one(document, "#finish").hidden = name !== "work";
    // A hidden screen keeps nothing, since the next pupil may sit down at it.
    for (const place of ["#text", "nav", "#review tbody", "#code", "#who", "#count", "#clock"]) {
      Page.one(document, place).replaceChildren();
    }
  }

  get title() {
    return Page.say("test_who", { name: this.sitting.signer.name, variant: this.sitting.signer.variant });
  }

  /** @type {(question: number) => string} */
  typed(question) {
    return this.sitting.cells[question].join(" ").trim();
  }

  /** What is wrong with the shape of the answer, if one is typed. @type {(question: number) => string} */
  trouble(question) {
    return this.typed(question) ? Answers.read(this.typed(question), this.questions[question].shape).trouble : "";
  }

  /** @type {(question: number) => string} */
  troubleOrNoAnswer(question) {
    return this.typed(question) ? this.trouble(question) : Page.say("test_no_answer");
  }

  /** @type {(task: number) => number[]} */
  partsOf(task) {
    return [...this.questions.keys()].filter((question) => this.questions[question].task === this.tasks[task]);
  }

  /**
   * Changes what is stored now, since another tab may have the same sitting. Nothing changes once it is over.
   * Past the deadline it ends the sitting instead, even with no `edit`.
   * @type {(edit?: (sitting: Sitting) => void) => void}
   */
  change(edit) {
    const wasOver = this.sitting.ended !== null;
    const sitting = Sittings.find(this.sitting.id) ?? this.sitting;
    this.sitting = sitting;
    if (sitting.ended === null) {
      if (Date.now() >= Sittings.deadline(sitting)) Sittings.end(sitting);
      else edit?.(sitting);
      Sittings.save(sitting);
    }
    Page.one(document, "#unsaved").hidden = !Sittings.unsaved.has(sitting.id);
    if (sitting.ended !== null && !wasOver) {
      this.show();
      Codes.download(this.letter(), this.title);
    }
  }

  /** Draws the screen that the sitting is at. */
  show() {
    if (this.sitting.ended !== null) this.showCode();
    else if (this.isReviewing) this.showReview();
    else this.showTask();
    Page.one(document, "#who").textContent = this.title;
    this.tick();
  }

  /** Updates the clock, and ends the sitting if time is up. */
  tick() {
    if (this.sitting.ended !== null) return;
    const left = Sittings.deadline(this.sitting) - Date.now();
    if (left <= 0) return this.change();
    const elapsed = Date.now() - this.sitting.began;
    const seconds = Math.max(0, setup.minutes ? Math.ceil(left / 1000) : Math.floor(elapsed / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    const time = parts.map((part) => String(part).padStart(2, "0")).join(":");
    const clock = Page.one(document, "#clock");
    clock.textContent = Page.say(setup.minutes ? "test_time_left" : "test_time_spent", { time });
    clock.classList.toggle("short", left < Desk.SHORT_TIME);
  }

  /** Past the last task comes the table of answers. @type {(task: number) => void} */
  turnTo(task) {
    this.isReviewing = task >= this.tasks.length;
    // The sitting stays at its task while the table is shown, so `leaveReview` goes back there.
    this.change((sitting) => Sittings.turnTo(sitting, this.isReviewing ? sitting.task : task, Date.now()));
    this.show();
    scrollTo(0, 0);
    if (this.sitting.ended !== null) return;
    Page.one(document, this.isReviewing ? "#review h2" : "#text input").focus({ preventScroll: true });
  }

  openReview() {
    this.turnTo(this.tasks.length);
  }

  leaveReview() {
    this.turnTo(this.sitting.task);
  }

  showTask() {
    Desk.showScreen("work");
    const parts = this.partsOf(this.sitting.task);
    const original = this.questions[parts[0]].element;
    const game = original.closest(".game") ?? original;
    let statement = Page.one(game, ".statement").cloneNode(true);
    // As in the exam, the rules stand in the game's first task. Here they are a click away in the others too.
    if (Page.one(game, ".question") !== original) {
      const folded = Page.element("details", "");
      folded.append(Page.element("summary", Page.say("test_rules")), statement);
      statement = folded;
    }
    Page.one(document, "#text").append(statement, ...parts.map((question) => this.answerable(question)));
    Page.one(document, "nav").append(...this.tasks.map((title, task) => Page.button(title, () => this.turnTo(task))));
    this.markAnswered();
  }

  /** A copy of the question, whose cells save what is typed. @type {(question: number) => HTMLElement} */
  answerable(question) {
    const copy = /** @type {HTMLElement} */ (this.questions[question].element.cloneNode(true));
    const trouble = Page.one(copy, ".trouble");
    trouble.textContent = this.trouble(question);
    copy.querySelectorAll("input").forEach((input, cell) => {
      input.value = this.sitting.cells[question][cell] ?? "";
      input.addEventListener("input", () => {
        trouble.textContent = "";
        this.change((sitting) => (sitting.cells[question][cell] = input.value));
        if (this.sitting.ended === null) this.markAnswered();
      });
    });
    return copy;
  }

  markAnswered() {
    const isAnswered = (/** @type {number} */ question) => this.typed(question) && !this.trouble(question);
    const answered = this.tasks.map((_, task) => this.partsOf(task).every(isAnswered));
    document.querySelectorAll("nav button").forEach((button, task) => {
      button.classList.toggle("answered", answered[task]);
      const label = Page.say(answered[task] ? "test_task_answered" : "test_task", { task: this.tasks[task] });
      button.setAttribute("aria-label", label);
      if (task === this.sitting.task) button.setAttribute("aria-current", "step");
    });
    const counts = { answered: answered.filter(Boolean).length, all: answered.length };
    Page.one(document, "#count").textContent = Page.say("test_answered", counts);
  }

  /** Each keystroke is kept already, so this only looks at the answer's shape, and goes on if it is sound. */
  saveAnswer() {
    const inputs = [...Page.one(document, "#text").querySelectorAll("input")];
    const next = inputs[inputs.findIndex((input) => input === document.activeElement) + 1];
    const troubles = this.partsOf(this.sitting.task).map((question) => this.troubleOrNoAnswer(question));
    if (!troubles.some(Boolean)) return this.turnTo(this.sitting.task + 1);
    // Enter in one cell of several goes to the next.
    if (document.activeElement instanceof HTMLInputElement && next && !next.value) return next.focus();
    document.querySelectorAll("#text .trouble").forEach((line, part) => (line.textContent = troubles[part]));
  }

  showReview() {
    Desk.showScreen("review");
    const troubles = this.questions.map((_, question) => this.troubleOrNoAnswer(question));
    this.questions.forEach(({ task }, question) => {
      const row = Page.one(document, "#review tbody").appendChild(Page.element("tr", ""));
      row.appendChild(Page.element("td", "")).append(Page.button(task, () => this.turnTo(this.tasks.indexOf(task))));
      const answer = row.appendChild(Page.element("td", this.typed(question)));
      answer.append(Page.element("p", troubles[question], "trouble"));
    });
    const handIn = Page.one(document, "#hand-in");
    handIn.textContent = Page.say(troubles.some(Boolean) ? "test_hand_in_anyway" : "test_hand_in");
  }

  /** @type {() => Letter} */
  letter() {
    const { signer, sheet, ended, spent } = this.sitting;
    const answers = this.questions.map((_, question) => this.typed(question));
    // `s = 17; 18` goes as `17 18`, and an answer that isn't numbers goes as it was typed.
    const entries = answers.map((answer) => Answers.numbersIn(answer)?.join(" ") ?? answer);
    const seconds = spent.map((time) => Math.round(time / 1000));
    return { isPractice: false, signer, tags: [sheet], entries, at: ended ?? 0, seconds };
  }

  showCode() {
    Desk.showScreen("done");
    const heading = Page.one(document, "#done h2");
    heading.textContent = Page.say(this.sitting.hasRunOut ? "test_time_is_up" : "test_handed_in");
    Page.one(document, "#code").append(Codes.view(this.letter(), this.title));
    heading.focus();
  }
}
