//! Whether a cell looks like somebody's name, where there is no list to look it up in.

use super::{Name, given, is_initial, is_patronymic, without_number, words};

/// The words of titles, totals and signatures.
const CAPTION_WORDS: &str = "список класс класса журнал школа школы лицей гимназия сош мбоу маоу гбоу группа подгруппа \
    итого итог всего среднее средний мальчики мальчиков девочки девочек юноши юношей девушки девушек ведомость ответы \
    результаты работа дата год ключ ключи правильный правильные верный эталон выполнили выбывшие информатика егэ \
    предмет тема total class list group average";
const STAFF_WORDS: &str =
    "учитель учителя преподаватель руководитель рук директор завуч проверил проверила подпись teacher";
/// The parts of a name that take no capital.
const PARTICLES: [&str; 10] = ["оглы", "кызы", "улы", "уулу", "де", "ди", "фон", "ван", "дер", "ибн"];
/// The end of a name is looked for among this many first characters of its cell.
const MOST_CHARS_SEARCHED: usize = 200;
/// A surname, a given name and a patronymic.
const USUAL_NAME_WORDS: usize = 3;
/// A name with particles or a double surname may have this many words.
const MOST_NAME_WORDS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LetterCase {
    Capitalised,
    Upper,
    Lower,
    Other,
}

fn has_word_of(list: &str, cell: &str) -> bool {
    words(cell).iter().any(|word| list.split(' ').any(|listed| listed == word))
}

/// Whether the cell has a word such as «учитель» or «подпись».
pub fn mentions_staff(cell: &str) -> bool {
    has_word_of(STAFF_WORDS, cell)
}

/// The name without a number before it, or a class, a date or a remark after it: «3. Ли Ян (дист.)» gives «Ли Ян».
pub fn bare(cell: &str) -> &str {
    let name = without_number(cell);
    // What follows a name begins a word with a digit or one of these signs, after two words at least.
    let begins_tail = |(at, c): &(usize, char)| {
        (c.is_ascii_digit() || "(+<".contains(*c))
            && name[..*at].ends_with([' ', ','])
            && name[..*at].trim().contains(' ')
    };
    let end = name.char_indices().take(MOST_CHARS_SEARCHED).find(begins_tail).map_or(name.len(), |(at, _)| at);
    name[..end].trim_end_matches([' ', ',', ';', '-', '–', '—'])
}

fn letter_case(name: &str) -> LetterCase {
    let parts = || name.split(' ').filter(|part| !PARTICLES.contains(part));
    if !name.contains(char::is_lowercase) {
        LetterCase::Upper
    } else if !name.contains(char::is_uppercase) {
        LetterCase::Lower
    } else if parts().all(|part| !part.starts_with(char::is_lowercase) || part.contains(char::is_uppercase)) {
        LetterCase::Capitalised
    } else {
        LetterCase::Other
    }
}

/// Whether some word is a known given name, or a patronymic.
pub fn has_given_name(name: &str) -> bool {
    words(name).iter().any(|word| given::is_given(word) || is_patronymic(word))
}

fn has_initials(name: &str) -> bool {
    words(name).iter().any(|word| is_initial(word))
}

/// Whether the cell is a few words with no number or address among them, as a name or a part of one is.
pub fn is_wordy(cell: &str) -> bool {
    const TOO_MANY_BYTES: usize = 300;
    if cell.len() >= TOO_MANY_BYTES || cell.contains('@') {
        return false;
    }
    let name = Name::new(bare(cell));
    (1..=MOST_NAME_WORDS).contains(&name.word_count())
        && name.tag.is_empty()
        && !name.words.iter().all(|word| is_initial(word))
}

pub fn is_given_name(cell: &str) -> bool {
    matches!(&words(cell)[..], [only] if given::is_given(only))
}

pub fn is_a_patronymic(cell: &str) -> bool {
    words(cell).last().is_some_and(|word| is_patronymic(word))
}

/// A title, a total or a signature, whatever stands round it.
pub fn is_caption(cell: &str) -> bool {
    let name = bare(cell);
    // A word of captions may be a surname too, as Мальчиков is.
    let is_person = || has_given_name(name) && words(name).len() <= USUAL_NAME_WORDS;
    cell.starts_with("# ")
        || name.contains(':')
        || mentions_staff(name)
        || (has_word_of(CAPTION_WORDS, name) && !is_person())
}

/// Two words or more that can hardly be anything but a name.
pub fn is_full_name(cell: &str) -> bool {
    let name = bare(cell);
    is_wordy(cell)
        && Name::new(name).word_count() > 1
        && !is_caption(cell)
        && (letter_case(name) == LetterCase::Capitalised || has_given_name(name))
}

/// Whether the cell has two given names with some word between them, as in «Вьюгин Лев Громова Ия» or
/// «1. Вьюгин Лев 2. Громова Ия».
pub fn holds_two_names(cell: &str) -> bool {
    let words = words(cell);
    let places: Vec<_> = (0..words.len()).filter(|place| given::is_given(&words[*place])).collect();
    !is_caption(cell) && words.len() > USUAL_NAME_WORDS && places.windows(2).any(|pair| pair[1] > pair[0] + 1)
}

/// Whether the cell is Russian in a wrong encoding. Read as Windows-1251, the text of DOS has odd signs, and that of
/// KOI8 has its capitals and small letters swapped, as in «иВАНОВ».
pub fn is_garbled(cell: &str) -> bool {
    let is_inverted = |word: &str| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_lowercase) && letters.clone().count() > 1 && letters.all(char::is_uppercase)
    };
    cell.contains(|c| "ЂЃЉЊЋЌЏ‚„†‡€‰‹‘¤¦§©¬®".contains(c)) || cell.split(' ').all(is_inverted)
}

/// How most names of one list are written. A cell that is written otherwise is suspect.
pub struct Habit {
    /// `None` unless most names have the same one.
    case: Option<LetterCase>,
    /// Most names have two words or more.
    has_full_names: bool,
    /// At least half of the names have initials.
    has_initials: bool,
}

impl Habit {
    pub fn of(names: &[&str]) -> Self {
        let names: Vec<_> =
            names.iter().filter(|name| is_wordy(name) && !is_caption(name)).map(|name| bare(name)).collect();
        let most_names =
            |holds: &dyn Fn(&str) -> bool| 2 * names.iter().filter(|name| holds(name)).count() > names.len();
        let cases = [LetterCase::Capitalised, LetterCase::Upper, LetterCase::Lower];
        Self {
            case: cases.into_iter().find(|case| most_names(&|name| letter_case(name) == *case)),
            has_full_names: most_names(&|name| Name::new(name).word_count() > 1),
            has_initials: !most_names(&|name| !has_initials(name)),
        }
    }

    /// In a list of whole names, one that begins with initials, as «Е. В. Смирнова» does, is the teacher's signature. A
    /// single letter with no dot is a surname, as in «Ю Мин».
    pub fn takes_for_signature(&self, cell: &str) -> bool {
        let words = words(cell);
        let initials =
            words.iter().take_while(|word| is_initial(word) && word.starts_with(char::is_alphabetic)).count();
        !self.has_initials && (initials > 1 || (initials == 1 && cell.contains('.')))
    }

    /// Whether the cell may be a name of this list: it has a known given name or a patronymic, or is written as the
    /// rest are.
    pub fn admits(&self, cell: &str) -> bool {
        let name = bare(cell);
        let is_written_alike = || {
            self.case.is_none_or(|case| letter_case(name) == case || letter_case(name) == LetterCase::Capitalised)
                && (!self.has_full_names || (is_wordy(name) && Name::new(name).word_count() > 1))
        };
        name.contains(char::is_alphabetic) && !is_caption(cell) && (has_given_name(name) || is_written_alike())
    }
}
