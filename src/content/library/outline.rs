//! What a content file sets out to define, as far as can be told from text that may not even be RON.

use crate::content::fold;
use crate::content::syntax::node::plain;
use crate::content::syntax::tokens::{Token, words};

#[derive(Debug, Default, PartialEq)]
pub struct Outline {
    pub is_encounter: bool,
    pub rules: Option<String>,
    /// The folded key of each list, with the kinds in it.
    pub lists: Vec<(String, Vec<String>)>,
}

/// Brackets deep: the file's own, a list's and a definition's.
const DEFINITION: i32 = 3;

/// In a sound file it is exact. Where brackets are amiss it errs toward too many kinds.
pub fn outline(text: &str) -> Outline {
    // A lost quote would turn the rest of the file inside out, so such a text is read a line at a time.
    let is_sound = ron::from_str::<serde::de::IgnoredAny>(text).is_ok();
    let pieces = if is_sound { vec![text] } else { text.lines().collect() };
    let tokens: Vec<_> =
        pieces.into_iter().flat_map(|piece| words(piece).map(|(token, span)| (token, &piece[span]))).collect();
    let bare = |word: &str| word.trim_start_matches("r#").trim_matches(|it: char| !it.is_alphanumeric()).to_owned();
    let (mut outline, mut depth) = (Outline::default(), 0);
    for (at, &(token, word)) in tokens.iter().enumerate() {
        depth += i32::from(token == Token::Open) - i32::from(token == Token::Close);
        let (Token::Other, [(Token::Colon, _), rest @ ..]) = (token, &tokens[at + 1..]) else { continue };
        let mut values = rest.iter().filter(|(_, word)| !["Some", "("].contains(word));
        let (key, value) = (fold(&bare(word)), values.next().map_or("", |(_, word)| word));
        match key.as_str() {
            "map" => outline.is_encounter = true,
            "rules" => outline.rules = Some(bare(value)).filter(|_| value != "None"),
            "kind" if depth <= DEFINITION || !is_sound => {
                if outline.lists.is_empty() {
                    outline.lists.push(Default::default());
                }
                let kind = plain(value).unwrap_or_else(|| bare(value.split([',', ')']).next().unwrap_or(value)));
                outline.lists.last_mut().expect("there is one now").1.push(kind);
            }
            _ if value == "[" && (depth <= 1 || key == "creatures") => outline.lists.push((key, Vec::new())),
            _ => {}
        }
    }
    outline
}
