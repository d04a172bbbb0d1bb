//! The characters of a text, each spelt one way, whatever program it was copied from.

use std::ops::Range;

/// A character, and the bytes of the text that stand for it.
#[derive(Debug, Clone)]
pub struct Glyph {
    pub character: char,
    pub span: Range<usize>,
}

/// The commands of TeX, with the signs that they stand for. Those that only format the text become a space.
#[rustfmt::skip]
const TEX: [(&str, char); 26] = [
    ("le", '≤'), ("leq", '≤'), ("leqslant", '≤'), ("ge", '≥'), ("geq", '≥'), ("geqslant", '≥'),
    ("lt", '<'), ("gt", '>'), ("ne", '≠'), ("neq", '≠'), ("in", '∈'), ("cdot", '*'), ("times", '*'), ("item", '•'),
    ("text", ' '), ("textbf", ' '), ("textit", ' '), ("mathrm", ' '), ("mathbf", ' '), ("mathit", ' '), ("emph", ' '),
    ("left", ' '), ("right", ' '), ("quad", ' '), ("displaystyle", ' '), ("noindent", ' '),
];

/// Runs of characters that stand for one: signs, «й» with a separate breve, the answer boxes of kamni's own Markdown
/// sheets, and the ends of a TeX list.
const SEQUENCES: [(&str, char); 9] = [
    ("{,}", ','),
    ("<=", '≤'),
    (">=", '≥'),
    ("!=", '≠'),
    ("и\u{306}", 'й'),
    ("![](box)", ' '),
    ("![](wide-box)", ' '),
    ("\\begin{itemize}", ' '),
    ("\\end{itemize}", ' '),
];

/// The glyphs of `text[line]`.
pub fn glyphs(text: &str, line: Range<usize>) -> Vec<Glyph> {
    let mut glyphs: Vec<Glyph> = Vec::with_capacity(line.len());
    let mut at = line.start;
    while at < line.end {
        let follows_space = glyphs.last().is_none_or(|last| last.character == ' ');
        let (character, length) = next_character(&text[at..line.end], follows_space);
        if let Some(character) = character {
            glyphs.push(Glyph { character, span: at..at + length });
        }
        at += length;
    }
    glyphs
}

/// The first character of the text, or `None` if it is invisible, and how many bytes it takes.
fn next_character(text: &str, follows_space: bool) -> (Option<char>, usize) {
    if let Some((spelling, character)) = SEQUENCES.iter().find(|(spelling, _)| text.starts_with(spelling)) {
        return (Some(*character), spelling.len());
    }
    if let Some(command) = text.strip_prefix('\\') {
        return tex_command(command);
    }
    let first = text.chars().next().expect("the text is not empty");
    // Where the Symbol font is lost, its ≥ shows as ³. Right after a letter or a digit, ³ is a real cube.
    let character = if first == '³' && follows_space { Some('≥') } else { plain(first) };
    (character, first.len_utf8())
}

/// As [`next_character`], for a TeX command. `command` is what follows the backslash.
fn tex_command(command: &str) -> (Option<char>, usize) {
    let length = command.bytes().take_while(u8::is_ascii_alphabetic).count();
    if length == 0 {
        // `\(` opens a formula and `\,` is a thin space, so both bytes go. In `\%` only the backslash does.
        let is_markup = command.starts_with(['(', ')', '[', ']', ',', ';', '!', ' ', '\\']);
        return (Some(' '), if is_markup { 2 } else { 1 });
    }
    let known = TEX.iter().find(|(name, _)| *name == &command[..length]);
    (Some(known.map_or('\\', |(_, sign)| *sign)), 1 + length)
}

/// The one spelling of a character, or `None` if it can't be seen.
fn plain(character: char) -> Option<char> {
    Some(match character {
        // Soft hyphens, joiners and the marks of stress.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{300}'..='\u{30f}' => return None,
        '«' | '»' | '"' | '„' | '“' | '”' | '\'' | '_' | '#' | '$' | '{' | '}' | '~' => ' ',
        _ if character.is_whitespace() => ' ',
        'ё' => 'е',
        'Ё' => 'Е',
        '‐' | '‑' => '-',
        '‒' | '—' | '―' | '−' => '–',
        // Where the Symbol font is lost, its ≤ shows as £.
        '⩽' | '≦' | '£' => '≤',
        '⩾' | '≧' => '≥',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '●' | '○' | '◦' | '▪' | '■' | '‣' => '•',
        '…' | '?' | '!' => '.',
        // The private range of Word's Symbol font, and then Unicode's mathematical letters.
        '\u{f020}'..='\u{f0ff}' => symbol_font(character),
        '\u{1d400}'..='\u{1d49b}' => formula_letter(character),
        _ => character,
    })
}

/// A formula in a PDF has bold and italic Latin letters. Unicode lists each style as A to Z, then a to z.
fn formula_letter(character: char) -> char {
    let place = ((u32::from(character) - 0x1d400) % 52) as u8;
    char::from(if place < 26 { b'A' + place } else { b'a' + (place - 26) })
}

/// Word keeps a sign of the Symbol font as its number in that font, plus 0xF000.
fn symbol_font(character: char) -> char {
    match (u32::from(character) - 0xf000) as u8 {
        0xa3 => '≤',
        0xb3 => '≥',
        0xb9 => '≠',
        0xce => '∈',
        0xb4 | 0xd7 => '*',
        0xa7 | 0xb7 => '•',
        0x2d | 0xbe => '–',
        ascii @ (b' ' | b'(' | b')' | b'+' | b',' | b'.' | b'0'..=b'>') => char::from(ascii),
        _ => character,
    }
}
