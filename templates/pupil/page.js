// Small tools of both pages for pupils. They are in one object, since an edited script may have such names of its own.
// kamni defines `labels` and `setup` before these scripts, and on the practice page `games` too.
// tests/browser/page.d.ts has their types.
/* exported Page */

const Page = {
  /**
   * A text of labels.yaml, with each `{name}` in it filled from `values`.
   * @type {(key: string, values?: Record<string, string | number>) => string}
   */
  say: (key, values = {}) => labels[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])),

  /** @type {<T extends Element = HTMLElement>(parent: ParentNode, selector: string) => T} */
  one(parent, selector) {
    const element = parent.querySelector(selector);
    if (!element) throw new Error(`the page has no ${selector}`);
    return /** @type {never} */ (element);
  },

  /** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, text: string, className?: string) => HTMLElementTagNameMap[K]} */
  element: (tag, text, className = "") => Object.assign(document.createElement(tag), { textContent: text, className }),

  /** @type {(text: string, onClick: () => void, className?: string) => HTMLButtonElement} */
  button(text, onClick, className) {
    const button = Page.element("button", text, className);
    button.type = "button";
    button.addEventListener("click", onClick);
    return button;
  },

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const link = document.createElement("a");
    link.download = `${name.replace(/[\\/:*?"<>|]+/g, " ").slice(0, 100).trim()}.txt`;
    // Without the byte order mark, a phone may show the Russian as garbage.
    link.href = URL.createObjectURL(new Blob(["\ufeff", text.replaceAll("\n", "\r\n")], { type: "text/plain" }));
    link.click();
  },

  /**
   * `navigator.clipboard` would not do: a page that comes by plain http has none.
   * @type {(text: string, parent: Element) => boolean}
   */
  copy(text, parent) {
    const holder = parent.appendChild(Page.element("textarea", text));
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    return isCopied;
  },
};
