// The engine as the file holds it: one Brotli stream, cut into pieces, each of them dense text in a comment.
// A browser reads a comment about twice as fast as a script, and the pieces are unpacked while it reads on.
import { BYTES_IN_GROUP, toDenseText } from "./dense";

/** It tells a piece from the page's other comments. */
const PREFIX = "engine ";
/** A whole number of groups, so that only the last piece is filled up. */
const BYTES_IN_PIECE = 30_000 * BYTES_IN_GROUP;

/** The HTML for the end of the page's body. */
export function toPieces(packed: Uint8Array): string {
  let html = "";
  for (let start = 0; start < packed.length; start += BYTES_IN_PIECE) {
    html += `<!--${PREFIX}${toDenseText(packed.subarray(start, start + BYTES_IN_PIECE))}-->`;
  }
  return html;
}

function isPiece(node: Node): node is Comment {
  return node instanceof Comment && node.data.startsWith(PREFIX);
}

/** Visits the text of each piece in order, as soon as the browser has read it. Settles at the end of the file. */
export async function readPieces(visit: (text: string) => void): Promise<void> {
  let visited = 0;
  const visitNew = (): void => {
    const pieces = [...document.body.childNodes].filter(isPiece);
    for (const piece of pieces.slice(visited)) visit(piece.data.slice(PREFIX.length));
    visited = pieces.length;
  };
  if (document.readyState === "loading") {
    const observer = new MutationObserver(visitNew);
    observer.observe(document.body, { childList: true });
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    observer.disconnect();
  }
  visitNew();
}
