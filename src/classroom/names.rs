//! Pupils' names, compared as a teacher would compare them.

/// The words of a text in lower case, with е for ё and Cyrillic for Latin look-alikes.
pub fn words(text: &str) -> Vec<String> {
    let lower = text.to_lowercase().replace("и\u{306}", "й").replace('\u{308}', "").replace('ё', "е");
    let word = |word: &str| {
        let cyrillic =
            |c| "aceopxykmtbhë".chars().zip("асеорхукмтвне".chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
        if word.is_ascii() { word.to_owned() } else { word.chars().map(cyrillic).collect() }
    };
    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(word).collect()
}

/// A name with its words in any order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name(Vec<String>);

impl Name {
    pub fn new(text: &str) -> Self {
        let mut words = words(text);
        words.sort_unstable();
        Self(words)
    }

    /// Whether one is the other with words left out or cut to their initials.
    pub fn abridges(&self, other: &Name) -> bool {
        let within = |short: &Name, full: &Name| {
            let stands_for =
                |word: &String, whole: &String| word == whole || (word.chars().count() == 1 && whole.starts_with(word));
            short.0.iter().any(|word| full.0.contains(word))
                && short.0.iter().all(|word| full.0.iter().any(|whole| stands_for(word, whole)))
        };
        within(self, other) || within(other, self)
    }

    pub fn resembles(&self, other: &Name) -> bool {
        let (own, others) = (self.0.join(" "), other.0.join(" "));
        // Two slips change the length by a few bytes at most, and the distance of long texts is slow.
        self.abridges(other)
            || (own.len().abs_diff(others.len()) <= 8 && strsim::damerau_levenshtein(&own, &others) <= 2)
    }
}

/// `12. Иванов Иван` without its place in the list, and a bulleted name without its bullet.
pub fn without_number(name: &str) -> &str {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered = if rest.len() < name.len() { rest.strip_prefix(['.', ')', ' ']) } else { None };
    let unbulleted = || name.strip_prefix(['-', '–', '•', '*']).filter(|rest| rest.starts_with(' '));
    unnumbered.or_else(unbulleted).unwrap_or(name).trim_start()
}
