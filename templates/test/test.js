// The test: who has sat down, and which of their screens is shown.
/* global Codes, Desk, Page, Sittings */

/** The variants by their numbers. */
const variants = new Map(
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".variant"))].map((element) => [
    Number(element.dataset.number),
    element,
  ]),
);
/** @type {HTMLSelectElement} */
const variantField = Page.one(document, "#variant select");
/** @type {Desk | undefined} */
let desk;
/** @type {ReturnType<typeof Codes.namePicker> | undefined} */
let picker;

/**
 * A hash of the variant's games. A sitting keeps it as its `sheet`.
 * @type {(variant: HTMLElement) => number}
 */
function hashOfGames(variant) {
  return Number(variant.dataset.tag);
}

/**
 * The variant of a sitting, if the sitting is of this test. Other tests keep theirs in the same storage.
 * @type {(sitting: Sitting) => HTMLElement | undefined}
 */
function variantOf({ signer, sheet }) {
  const variant = variants.get(signer.variant);
  const hasSameGames = variant !== undefined && hashOfGames(variant) === sheet;
  // A pupil who is picked from a list has a tag, and one who types their name has none.
  const isTypedOrListedHere = signer.tag === null || setup.pupils.some((pupil) => pupil.tag === signer.tag);
  return hasSameGames && isTypedOrListedHere ? variant : undefined;
}

/** @type {(sitting: Sitting, variant: HTMLElement) => void} */
function sitDown(sitting, variant) {
  Sittings.rememberInTab(sitting.id);
  desk = new Desk(variant, sitting);
  // This saves a new sitting, and ends one whose time ran out meanwhile.
  desk.change();
  desk.show();
}

/**
 * A wrong click in the list must not open another pupil's answers.
 * @type {(sitting: Sitting, variant: HTMLElement) => void}
 */
function goOn(sitting, variant) {
  const time = new Date(sitting.began).toLocaleString("ru", { dateStyle: "short", timeStyle: "short" });
  if (confirm(Page.say("test_is_it_you", { name: sitting.signer.name, time }))) sitDown(sitting, variant);
}

/** @type {(picked: Signer) => void} */
function begin(picked) {
  const signer = { ...picked, variant: picked.variant ?? Number(variantField.value) };
  const variant = variants.get(signer.variant);
  if (!variant) return;
  const sheet = hashOfGames(variant);
  const id = Sittings.idOf(sheet, signer);
  const known = Sittings.find(id);
  if (known) return goOn(known, variant);
  const now = Date.now();
  const cells = Desk.questionsOf(variant).map(() => []);
  const spent = Desk.tasksOf(variant).map(() => 0);
  sitDown({ id, signer, sheet, cells, began: now, ended: null, hasRunOut: false, task: 0, shownAt: now, spent, revision: 0 }, variant);
}

/** One who typed their name needn't spell it the same way again to get back to their work. */
function offerBegun() {
  const buttons = [];
  for (const sitting of Sittings.all().filter(({ signer }) => signer.tag === null)) {
    const variant = variantOf(sitting);
    const text = Page.say(sitting.ended === null ? "test_go_on" : "test_show_code", { name: sitting.signer.name, variant: sitting.signer.variant });
    if (variant) buttons.push(Page.button(text, () => goOn(sitting, variant)));
  }
  Page.one(document, "#begun").replaceChildren(...buttons);
}

function showStart() {
  desk = undefined;
  Sittings.rememberInTab("");
  Desk.showScreen("start");
  // A spare variant is one that nobody in the class list has.
  const isSpare = (/** @type {number} */ number) => setup.pupils.length > 0 && !setup.pupils.some(({ variant }) => variant === number);
  const choices = [...variants.keys()].map((number) => {
    const text = isSpare(number) ? Page.say("test_spare", { variant: number }) : String(number);
    return new Option(text, String(number));
  });
  variantField.replaceChildren(...(choices.length > 1 ? [new Option(Page.say("pupil_choose"), "")] : []), ...choices);
  picker?.fields.forEach((field) => field.remove());
  picker = Codes.namePicker((isListed) => {
    variantField.required = !isListed;
    Page.one(document, "#variant").hidden = isListed;
  });
  Page.one(document, "#start form").prepend(...picker.fields);
  offerBegun();
}

/** @type {(selector: string, event: string, act: () => void) => void} */
function on(selector, event, act) {
  Page.one(document, selector).addEventListener(event, (happened) => {
    happened.preventDefault();
    act();
  });
}

/**
 * The second click of a double one would land on the next screen's button.
 * @type {(click: MouseEvent) => void}
 */
function dropSecondClick(click) {
  if (click.detail > 1 && click.target instanceof HTMLButtonElement) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener("click", dropSecondClick, { capture: true });
on("#start form", "submit", () => picker && begin(picker.signer()));
on("#task", "submit", () => desk?.saveAnswer());
on("#next", "click", () => desk?.turnTo(desk.sitting.task + 1));
on("#finish", "click", () => desk?.openReview());
on("#back", "click", () => desk?.leaveReview());
on("#hand-in", "click", () => desk?.change(Sittings.end));
on("#leave", "click", showStart);
on("#next-pupil", "click", showStart);
setInterval(() => desk?.tick(), 500);

addEventListener("storage", ({ key }) => {
  if (desk?.sitting.id !== key) return;
  desk.sitting = Sittings.find(desk.sitting.id) ?? desk.sitting;
  desk.show();
});

/** A database that fails, or never answers, must not keep the test from starting. */
const BACKUP_PATIENCE = 2000;
void Promise.race([Sittings.restore().catch(() => undefined), new Promise((resume) => setTimeout(resume, BACKUP_PATIENCE))]).then(() => {
  const sitting = Sittings.find(Sittings.idInTab());
  const variant = sitting && variantOf(sitting);
  if (sitting && variant) sitDown(sitting, variant);
  else showStart();
});
