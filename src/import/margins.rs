//! Text that stands beside a statement and is no part of it: titles, running heads and authors' tags.

/// A text with a word that begins so may say something about the game, so it is not taken for a title or a tag.
#[rustfmt::skip]
const GAME_STEMS: [&str; 36] = [
    "ход", "куч", "камн", "камен", "игрок", "выигр", "проигр", "побед", "позици", "числ", "количеств", "фишк",
    "нельзя", "можно", "может", "запрещ", "разреш", "если", "только", "найди", "укажи", "округл", "заверш",
    "добав", "прибав", "убра", "взять", "вычест", "увелич", "уменьш", "умнож", "раздели", "подели", "удво", "утро", "замен",
];

/// A title or a running head has one of these.
#[rustfmt::skip]
const TITLE_STEMS: [&str; 26] = [
    "егэ", "кегэ", "егкр", "информатик", "класс", "вариант", "теория", "теории", "тема", "работа", "http", "www", "стр",
    "страница", "фамилия", "сборник", "статград", "фипи", "автор", "источник", "уровень", "сложность", "раздел", "кодификатор",
    "апробация", "пробник",
];

/// The small words that an author's tag may have, beside those of a title.
const TAG_STEMS: [&str; 12] =
    ["г", "год", "и", "по", "волна", "день", "досроч", "резерв", "демо", "базов", "средн", "сложн"];

const MOST_WORDS_IN_TITLE: usize = 14;
const MOST_BYTES_IN_TITLE: usize = 400;
/// In [`has_stem`], a stem of at least this many letters matches any word that begins with it.
/// A shorter one must be the whole word, so «стр» doesn't match «стратегия».
const SHORTEST_OPEN_STEM: usize = 4;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn has_stem(word: &str, stems: &[&str]) -> bool {
    let word = word.to_lowercase();
    stems.iter().any(|stem| word == *stem || (stem.chars().count() >= SHORTEST_OPEN_STEM && word.starts_with(stem)))
}

pub fn speaks_of_the_game(text: &str) -> bool {
    words(text).any(|word| {
        let word = word.to_lowercase();
        GAME_STEMS.iter().any(|stem| word.starts_with(stem))
    })
}

fn has_title_word(text: &str) -> bool {
    words(text).any(|word| has_stem(word, &TITLE_STEMS))
}

fn is_item_of_list(line: &str) -> bool {
    line.starts_with(['-', '–', '—', '−', '•']) || line.ends_with([';', ','])
}

/// Whether a whole line is a title or a running head.
pub fn is_title(line: &str) -> bool {
    let line = line.trim();
    // A small Latin letter is no sign of a wrapped sentence: a running head may begin with «http» or «www».
    let goes_on_sentence =
        line.starts_with('(') || line.starts_with(|first: char| first.is_lowercase() && !first.is_ascii());
    if is_item_of_list(line) || goes_on_sentence || line.len() > MOST_BYTES_IN_TITLE {
        return false;
    }
    if line.starts_with('©') {
        return true;
    }
    // A question's heading, or the end of a sentence of the statement, may share a line with such a word.
    let has_statement = words(line).any(|word| word == "S" || has_stem(word, &["ответ", "задание", "раза", "раз"]));
    let may_say_something = has_statement || speaks_of_the_game(line) || words(line).any(may_be_verb);
    has_title_word(line) && !may_say_something && words(line).count() <= MOST_WORDS_IN_TITLE
}

/// Whether the word ends as a verb does. That tells a rule, which has a verb, from a title, which has none.
fn may_be_verb(word: &str) -> bool {
    let endings = ["ет", "ёт", "ит", "ют", "ут", "ят", "ть", "ся", "ал", "ил", "ен", "но"];
    endings.iter().any(|ending| word.ends_with(ending))
}

/// Whether what stands in brackets names a source: «А. Иванов», «ЕГЭ-2024», «№ 2365».
pub fn is_source_tag(text: &str) -> bool {
    let capitalised_words = words(text).filter(|word| is_capital(word)).count();
    // Initials alone are no name. They may be typed in Latin letters.
    let has_long_russian_word = words(text).any(|word| !word.is_ascii() && word.chars().count() > 2);
    // «(Маша и Айдар)» are the players.
    let is_pair_of_names = matches!(words(text).collect::<Vec<_>>()[..], [_, "и", _]);
    let has_name = capitalised_words > 1 && has_long_russian_word && !is_pair_of_names;
    let looks_like_source = text.contains('№') || has_name || has_title_word(text);
    looks_like_source && words(text).all(may_be_in_tag) && !speaks_of_the_game(text)
}

fn may_be_in_tag(word: &str) -> bool {
    is_capital(word) || has_stem(word, &TITLE_STEMS) || has_stem(word, &TAG_STEMS)
}

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}
