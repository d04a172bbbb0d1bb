// Bytes as text for an HTML comment. Six bytes take seven ASCII characters, where base64 would take eight.

export const BYTES_IN_GROUP = 6;
const DIGITS_IN_GROUP = 7;
/** It is the least base whose seven digits hold 48 bits. */
const BASE = 116;
/** A group is worked on in two halves, since JavaScript's bit operations stop at 32 bits. */
const HALF = 2 ** 24;

/** An HTML parser, an editor or a copying program may act on these, or change them. Two hyphens could end the comment. */
const UNSAFE = "\0\t\n\f\r\x1a\x1b<-";
const ASCII = Array.from({ length: 128 }, (_, code) => code);
/** The character code of each digit. */
const DIGITS = ASCII.filter((code) => !UNSAFE.includes(String.fromCharCode(code))).slice(-BASE);
const DIGIT_OF_CODE = Uint8Array.from(ASCII, (code) => DIGITS.indexOf(code));

/** The last group is filled up with zeros, which `fromDenseText` gives back too. */
export function toDenseText(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / BYTES_IN_GROUP);
  const codes = new Uint8Array(groups * DIGITS_IN_GROUP);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let place = 0; place < BYTES_IN_GROUP; place++) {
      value = value * 256 + (bytes[group * BYTES_IN_GROUP + place] ?? 0);
    }
    for (let place = DIGITS_IN_GROUP - 1; place >= 0; place--) {
      codes[group * DIGITS_IN_GROUP + place] = DIGITS[value % BASE] ?? 0;
      value = Math.floor(value / BASE);
    }
  }
  return new TextDecoder().decode(codes);
}

export function fromDenseText(text: string): Uint8Array {
  const groups = Math.floor(text.length / DIGITS_IN_GROUP);
  const bytes = new Uint8Array(groups * BYTES_IN_GROUP);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let place = 0; place < DIGITS_IN_GROUP; place++) {
      value = value * BASE + (DIGIT_OF_CODE[text.charCodeAt(group * DIGITS_IN_GROUP + place)] ?? 0);
    }
    const high = Math.floor(value / HALF);
    writeHalf(bytes, group * BYTES_IN_GROUP, high);
    writeHalf(bytes, group * BYTES_IN_GROUP + 3, value - high * HALF);
  }
  return bytes;
}

/** Writes three bytes, the highest first. The array keeps only the low eight bits of what it is given. */
function writeHalf(bytes: Uint8Array, start: number, half: number): void {
  bytes[start] = half >> 16;
  bytes[start + 1] = half >> 8;
  bytes[start + 2] = half;
}
