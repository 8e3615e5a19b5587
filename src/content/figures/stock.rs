//! Ready-made figures, and the choice of one for a creature that names none.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::appearance::Appearance;
use super::catalogue::{colour, colour_name, colours, has_hands, lines};

/// The first so many of the colours suit anyone's clothes.
const DYES: usize = 8;

/// A line of `stock.txt` or `changes.txt`.
struct Row {
    name: &'static str,
    /// Plan, head, four colours and any extras. A dot leaves one as it is.
    cells: Vec<&'static str>,
    /// The other words that call for it.
    words: Vec<&'static str>,
}

struct Table {
    rows: Vec<Row>,
    by_word: BTreeMap<&'static str, usize>,
}

static STOCK: LazyLock<Table> = LazyLock::new(|| Table::read("stock.txt"));
static CHANGES: LazyLock<Table> = LazyLock::new(|| Table::read("changes.txt"));

impl Table {
    fn read(file: &str) -> Table {
        let row = |line: &'static str| {
            let (cells, words) = line.split_once(':').unwrap_or((line, ""));
            let mut cells = cells.split_whitespace();
            let name = cells.next().unwrap_or_default();
            Row { name, cells: cells.collect(), words: words.split_whitespace().collect() }
        };
        let rows: Vec<_> = lines(file).map(row).collect();
        let called =
            rows.iter().zip(0..).flat_map(|(row, at)| row.words.iter().chain([&row.name]).map(move |&word| (word, at)));
        Table { by_word: called.collect(), rows }
    }

    /// Those that any of the words calls for, in the table's order.
    fn called_for(&self, words: &[String]) -> impl Iterator<Item = &Row> {
        let place = |word: &str| self.by_word.get(word).or_else(|| self.by_word.get(word.strip_suffix('s')?));
        let mut places: Vec<_> = words.iter().filter_map(|word| place(word).copied()).collect();
        places.sort_unstable();
        places.into_iter().map(|place| &self.rows[place])
    }
}

impl Row {
    fn apply(&self, to: &mut Appearance) {
        for (column, &cell) in self.cells.iter().enumerate().filter(|(_, cell)| **cell != ".") {
            match column {
                0 => to.plan = cell,
                1 => to.head = cell,
                2..6 => to.colours[column - 2] = colour(cell).unwrap_or_else(|| panic!("not a colour: {cell}")),
                _ => to.add(cell),
            }
        }
    }

    fn figure(&self) -> Appearance {
        let mut figure = Appearance { like: self.name, ..Appearance::default() };
        self.apply(&mut figure);
        figure
    }
}

/// What there is to go by.
pub struct Clues<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    pub glyph: &'a str,
    pub creature_type: &'a str,
    pub is_tall: bool,
    /// It is a humanoid with a weapon to hold, even if it is called Wolf.
    pub needs_hands: bool,
}

impl Appearance {
    pub fn stock_names() -> impl Iterator<Item = &'static str> + Clone {
        STOCK.rows.iter().map(|row| row.name)
    }

    pub fn stock(name: &str) -> Option<Appearance> {
        STOCK.rows.iter().find(|row| row.name == name).map(Row::figure)
    }

    /// The first stock figure with this plan.
    pub fn of_plan(plan: &str) -> Option<Appearance> {
        let same = Appearance::stock(plan).filter(|figure| figure.plan == plan);
        same.or_else(|| STOCK.rows.iter().find(|row| row.cells[0] == plan).map(Row::figure))
    }

    /// As the value of `figure`: its stock figure, and what differs from that.
    pub fn to_ron(&self) -> String {
        let keys = |it: &Appearance| {
            let colours = Appearance::ROLES.iter().zip(it.colours);
            let colours = colours.map(|(role, rgb)| format!("{role}: {:?}", colour_name(rgb)));
            let parts = [format!("plan: {:?}", it.plan), format!("head: {:?}", it.head)];
            parts.into_iter().chain(colours).chain([format!("with: {:?}", it.extras)]).collect::<Vec<_>>()
        };
        let (usual, mut changes) = (keys(&Appearance::stock(self.like).unwrap_or_default()), keys(self));
        changes.retain(|key| !usual.contains(key));
        match changes.is_empty() {
            true => format!("{:?}", self.like),
            false => format!("(like: {:?}, {})", self.like, changes.join(", ")),
        }
    }

    /// By the words of its kind and name, or else its glyph, or else its type.
    pub fn guess(clues: &Clues) -> Appearance {
        let named = [phrases(clues.kind), phrases(clues.name)];
        let sort = clues.creature_type.to_lowercase().replace(' ', "-");
        let build = if clues.is_tall { "tall" } else { "long" };
        let hints = [format!("glyph={}", clues.glyph), format!("{build}={sort}"), format!("type={sort}")];
        let first = |words: &[String]| STOCK.called_for(words).find(|it| !clues.needs_hands || has_hands(it.cells[0]));
        let mut figure = named.iter().find_map(|words| first(words)).map(Row::figure).unwrap_or_else(|| {
            let mut figure = hints.chunks(1).find_map(first).expect("each type has a figure").figure();
            // So that two kinds of which nothing is known still differ.
            let role = if has_hands(figure.plan) { 2 } else { 3 };
            figure.colours[role] = colours()[crc32fast::hash(clues.kind.as_bytes()) as usize % DYES].1;
            figure
        });
        let (words, like) = (named.concat(), figure.like);
        let words: Vec<_> = words.into_iter().filter(|word| !like.split('-').any(|own| own == word)).collect();
        CHANGES.called_for(&words).for_each(|change| change.apply(&mut figure));
        // A red dragon has a red hide, and a red knight a red coat.
        if let Some(rgb) = words.iter().find_map(|word| colour(word)) {
            figure.colours[if has_hands(figure.plan) { 2 } else { 0 }] = rgb;
        }
        figure
    }
}

/// Each word, and each two that stand together, either way round: books list "Giant, Frost".
fn phrases(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).flat_map(|pair| [pair.join("-"), format!("{}-{}", pair[1], pair[0])]);
    words.iter().map(|&word| word.to_owned()).chain(pairs).collect()
}
