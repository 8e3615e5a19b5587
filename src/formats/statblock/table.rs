//! From pasted text to one column of labelled cells for each creature.

use super::prose::{self, Paragraph};
use crate::content::{fold, printable, quoted};

const MAX_CREATURES: usize = 200;
pub const MAX_CELL: usize = 4000;

/// What is wrong, and on which line, counting from 1.
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Name,
    Type,
    HitDice,
    Initiative,
    Speed,
    ArmorClass,
    BaseAttack,
    Attack,
    FullAttack,
    Reach,
    SpecialAttacks,
    SpecialQualities,
    Saves,
    Abilities,
    Skills,
    Feats,
    Challenge,
    Environment,
    Alignment,
    /// Treasure and the like.
    Other,
}

/// A row's first label is the one that messages use.
const LABELS: [(Row, &[&str]); 19] = [
    (Row::Type, &["Size/Type", "Size and Type"]),
    (Row::HitDice, &["Hit Dice", "HD"]),
    (Row::Initiative, &["Initiative", "Init"]),
    (Row::Speed, &["Speed"]),
    (Row::ArmorClass, &["Armor Class", "Armour Class", "AC"]),
    (Row::BaseAttack, &["Base Attack/Grapple", "Base Attack"]),
    (Row::Attack, &["Attack", "Attacks"]),
    (Row::FullAttack, &["Full Attack"]),
    (Row::Reach, &["Space/Reach"]),
    (Row::SpecialAttacks, &["Special Attacks", "Special Attack"]),
    (Row::SpecialQualities, &["Special Qualities"]),
    (Row::Saves, &["Saves"]),
    (Row::Abilities, &["Abilities"]),
    (Row::Skills, &["Skills"]),
    (Row::Feats, &["Feats", "Bonus Feats", "Epic Feats"]),
    (Row::Challenge, &["Challenge Rating", "CR"]),
    (Row::Environment, &["Environment", "Climate/Terrain"]),
    (Row::Alignment, &["Alignment"]),
    (Row::Other, &["Organization", "Treasure", "Advancement", "Level Adjustment"]),
];

#[derive(Clone, Debug)]
pub struct Cell {
    pub row: Row,
    pub line: usize,
    pub text: String,
}

impl Cell {
    /// The error for a cell that does not look like `example`.
    pub fn unlike(&self, example: &str) -> Fault {
        self.fault(format!("{} cannot be read; it should be like \"{example}\"", quoted(&self.text)))
    }

    pub fn fault(&self, cause: String) -> Fault {
        Fault { line: self.line, cause: format!("{}: {cause}", label(self.row)) }
    }

    /// Its parts, between commas or semicolons that are outside brackets.
    pub fn items(&self) -> Vec<&str> {
        items(&self.text)
    }
}

pub fn items(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth <= 0 && matches!(c, ',' | ';')
    });
    parts.map(|part| part.trim().trim_end_matches('*')).filter(|part| part.contains(char::is_alphanumeric)).collect()
}

/// One creature's cells. Those that are blank or only a dash are left out.
pub struct Column {
    cells: Vec<Cell>,
    pub prose: Vec<Paragraph>,
    /// Its Hit Dice line, which stands for the whole block.
    pub line: usize,
}

impl Column {
    pub fn all(&self, row: Row) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(move |cell| cell.row == row)
    }

    pub fn get(&self, row: Row) -> Option<&Cell> {
        self.all(row).next()
    }

    pub fn require(&self, row: Row) -> Result<&Cell, Fault> {
        let cause = || format!("the block with these Hit Dice gives nothing for \"{}\"", label(row));
        self.get(row).ok_or_else(|| Fault { line: self.line, cause: cause() })
    }
}

fn label(row: Row) -> &'static str {
    LABELS.iter().find(|(known, _)| *known == row).map_or("Name", |(_, labels)| labels[0])
}

struct Line {
    number: usize,
    row: Option<Row>,
    /// After the label.
    text: String,
}

fn read_line(number: usize, raw: &str) -> Line {
    let mut text = String::new();
    for c in raw.chars() {
        match c {
            '‐'..='―' | '−' | 'Ø' => text.push('-'),
            '×' => text.push('x'),
            '’' => text.push('\''),
            '½' | '¼' | '⅓' | '⅙' | '⅛' | '⅒' => {
                let parts = "½⅓¼⅙⅛⅒".chars().zip([2, 3, 4, 6, 8, 10]).filter(|(fraction, _)| *fraction == c);
                text.extend(parts.map(|(_, part)| format!("1/{part}")));
            }
            '\u{feff}' | '\u{200b}' | '\u{ad}' => {}
            _ => text.push(if c.is_whitespace() && c != '\t' { ' ' } else { c }),
        }
    }
    let labelled = text.trim_start().split_once([':', '\t']).and_then(|(label, rest)| {
        let label = fold(label);
        Some((LABELS.iter().find(|(_, labels)| labels.iter().any(|it| fold(it) == label))?.0, rest.to_owned()))
    });
    match labelled {
        Some((row, text)) => Line { number, row: Some(row), text },
        None => Line { number, row: None, text },
    }
}

fn split(text: &str) -> Vec<&str> {
    match text.trim().contains('\t') || text.contains("\t\t") {
        true => text.trim_start_matches(' ').strip_prefix('\t').unwrap_or(text).trim_end().split('\t').collect(),
        false => pattern!(" {2,}").split(text.trim()).collect(),
    }
}

pub fn columns(text: &str) -> Result<Vec<Column>, Fault> {
    let lines: Vec<_> = text.split('\n').zip(1..).map(|(raw, number)| read_line(number, raw)).collect();
    let is_blank = |line: &Line| line.row.is_none() && line.text.trim().is_empty();
    let before = |place: usize| lines[..place].iter().rposition(|line| !is_blank(line));

    // A block is found by its Hit Dice. Above them is its size and type, and above that its name.
    let mut heads = Vec::new();
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| line.row == Some(Row::HitDice)) {
        let Some(kind) = before(place).filter(|&above| matches!(lines[above].row, None | Some(Row::Type))) else {
            let cause = "the line above Hit Dice should give a size and a type, like \"Large Giant\"".into();
            return Err(Fault { line: line.number, cause });
        };
        heads.push((before(kind).filter(|&above| lines[above].row.is_none()), kind, place));
    }
    if heads.is_empty() {
        let line = lines.iter().find(|line| !is_blank(line)).map_or(1, |line| line.number);
        return Err(Fault { line, cause: "this is not a stat block: no line starts with \"Hit Dice:\"".into() });
    }

    let mut columns = Vec::new();
    for (index, &(name, kind, hit_dice)) in heads.iter().enumerate() {
        let end = heads.get(index + 1).map_or(lines.len(), |&(name, kind, _)| name.unwrap_or(kind));
        let cell = |row, line: &Line| Cell { row, line: line.number, text: line.text.clone() };
        let mut rows: Vec<_> = name.iter().map(|&name| cell(Row::Name, &lines[name])).collect();
        rows.push(cell(Row::Type, &lines[kind]));
        let mut is_open = false;
        let prose_starts = prose_starts(&lines[hit_dice..end]) + hit_dice;
        for line in &lines[hit_dice..prose_starts] {
            match (line.row, rows.last_mut()) {
                (Some(row), _) => rows.push(cell(row, line)),
                (None, _) if pattern!(r"^[a-z /]{1,30}:").is_match(&line.text) => rows.push(cell(Row::Other, line)),
                // A row that was wrapped, or whose label stands on a line of its own.
                (None, Some(last)) if is_open => last.text += &format!(" {}", line.text.trim()),
                _ => continue,
            }
            is_open = !is_blank(line);
        }
        let mut table = side_by_side(&rows, lines[hit_dice].number)?;
        // A label in the prose, such as "Skills:", ends a paragraph.
        let prose = prose::paragraphs(
            lines[prose_starts..end].iter().map(|it| if it.row.is_some() { "Skills:" } else { &it.text }),
        );
        let names: Vec<_> =
            table.iter().map(|it| it.get(Row::Name).map_or(String::new(), |it| it.text.clone())).collect();
        for (place, column) in table.iter_mut().enumerate().take(MAX_CREATURES) {
            column.prose = prose::of_column(&prose, &names, place);
        }
        columns.extend(table);
        if columns.len() > MAX_CREATURES {
            let cause = format!("the limit is {MAX_CREATURES} creatures at a time");
            return Err(Fault { line: lines[hit_dice].number, cause });
        }
    }
    Ok(columns)
}

/// At the first ability's paragraph, or at the first sentence that is no part of a row once the last of them is past.
fn prose_starts(lines: &[Line]) -> usize {
    let last = lines.iter().position(|line| line.row == Some(Row::Challenge)).unwrap_or(lines.len());
    let is_prose = |(place, line): (usize, &Line)| {
        line.row.is_none() && (prose::opening(&line.text).is_some() || place > last && line.text.trim().ends_with('.'))
    };
    lines.iter().enumerate().position(is_prose).unwrap_or(lines.len())
}

fn side_by_side(rows: &[Cell], line: usize) -> Result<Vec<Column>, Fault> {
    let hit_dice = rows.iter().find(|row| row.row == Row::HitDice).map_or("", |row| &row.text);
    let count = pattern!(r"\d\s*hp").find_iter(hit_dice).count().max(1);
    let mut columns: Vec<_> = (0..count).map(|_| Column { cells: Vec::new(), prose: Vec::new(), line }).collect();
    for row in rows.iter().filter(|row| row.row != Row::Other) {
        let mut texts = if count == 1 { vec![row.text.as_str()] } else { split(&row.text) };
        if texts.len() > count {
            texts.retain(|text| !text.trim().is_empty());
        }
        // Empty cells at the end of a row of tabs are still there to count. One cell may also span the table.
        let tabs = row.text.matches('\t').count();
        if texts.len() < count && tabs + 1 >= count && tabs > 1 {
            texts.resize(count, "");
        } else if texts.len() == 1 && (hit_dice.trim().contains('\t') || row.row == Row::Name) {
            texts = vec![texts[0]; count];
        }
        if texts.len() != count && matches!(row.row, Row::Environment | Row::Alignment) {
            // These change too little to refuse a table for.
            texts = if texts.len() == 1 { vec![texts[0]; count] } else { Vec::new() };
        } else if texts.len() != count && row.text.contains(char::is_alphanumeric) {
            let cause = format!("{count} columns are needed, not {}; part them by a tab or two spaces", texts.len());
            return Err(row.fault(cause));
        }
        for (column, text) in columns.iter_mut().zip(texts) {
            let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
            if text.len() > MAX_CELL {
                return Err(row.fault(format!("it is over the limit of {MAX_CELL} characters")));
            }
            if !text.trim_matches(['-', '/', ' ']).is_empty() {
                column.cells.push(Cell { text, ..*row });
            }
        }
    }
    Ok(columns)
}
