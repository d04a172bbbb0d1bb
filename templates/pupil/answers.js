// Reads an answer as `kamni grade` does. It knows what an answer looks like, and never whether one is right.
/* global Page */
/* exported Answers */

/**
 * @typedef {{ numbers: number | null, words: string[][] | null }} Shape
 *   How many numbers are asked for, if the question says; or the words for a draw and for each player.
 * @typedef {{ numbers: number[], trouble: string }} Read
 *   A winner is one number, and `trouble` says what is wrong with the answer's shape.
 */

const Answers = {
  /**
   * The numbers of an answer, unless it has anything else that matters.
   * @type {(typed: string) => number[] | null}
   */
  numbersIn(typed) {
    // Labels such as `s1 =`, `s₁` and `1)` are dropped.
    let text = typed.trim().toLowerCase().replace(/[−–—]/g, "-").replace(/s[123] ?=|s[₁₂₃]/g, " ");
    if (text.startsWith("1)") && !text.includes("(")) {
      for (const place of [1, 2, 3]) text = ` ${text}`.replace(` ${place})`, " ");
    }
    // In «ответ-57» the hyphen may be a dash or a minus.
    if (/\p{L}-/u.test(text)) return null;
    const numbers = [];
    for (const part of text.replace(/\p{L}+/gu, " $& ").split(/[\s,;.:=()[\]{}/]+/)) {
      // `17-18` is two numbers, but `17-20` is not read.
      const [, first, second] = /^(\d{1,9})-([1-9]\d*)$/.exec(part) ?? [];
      if (/^[+-]?\d{1,15}$/.test(part)) numbers.push(Number(part));
      else if (Number(second) === Number(first) + 1) numbers.push(Number(first), Number(second));
      else if (part && !setup.fillers.includes(part)) return null;
    }
    return numbers.length > 0 ? numbers : null;
  },

  /** @type {(typed: string, shape: Shape) => Read} */
  read(typed, shape) {
    if (shape.words) {
      const words = typed.toLowerCase().replace(/ё/g, "е").split(/[\s.,:;!«»"]+/);
      const said = words.filter((word) => word && !setup.winnerFillers.includes(word)).join(" ");
      const winner = shape.words.findIndex((own) => own.includes(said));
      return { numbers: [winner], trouble: winner < 0 ? Page.say("pupil_not_a_name") : "" };
    }
    const numbers = Answers.numbersIn(typed);
    if (!numbers) return { numbers: [], trouble: Page.say("pupil_not_numbers") };
    const hasRightCount = shape.numbers === null || numbers.length === shape.numbers;
    return { numbers, trouble: hasRightCount ? "" : Page.say(`pupil_needs_${shape.numbers}`) };
  },
};
