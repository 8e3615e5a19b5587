//! A creature on its way from a column of cells to an entry in a content file.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::armor::Protection;
use super::attacks::singular;
use super::figures::{ABILITY_KEYS, Figures};
use super::prose::words;
use super::senses::Faculties;
use super::table::{Column, Fault, Row};
use super::talent::{LISTS, Place, Talent};
use super::weapons::{Arm, Arms};
use crate::content::d20::Subject;
use crate::content::{
    Creature, CreatureType, Entries, Feat, Habitat, Library, Saves, Size, Skill, Subtype, fold, quote, titled,
};
use crate::present::narrate::capitalised;

const MAX_TEXT: usize = 150;
const MAX_LISTED: usize = 100;

pub struct Draft {
    pub kind: String,
    pub name: String,
    line: usize,
    pub figures: Figures,
    pub protection: Protection,
    pub arms: Vec<Arm>,
    /// The names of its attacks that list no damage.
    pub harmless: Vec<String>,
    pub feats: Vec<Feat>,
    /// Its subtypes, alignment and terrain.
    nature: Entries,
    pub talents: Vec<Talent>,
    /// These three are from the shipped monster that it is: keys, spare weapons, and the roots of the words in both.
    pub inherited: Entries,
    pub spares: Vec<Entries>,
    pub inherited_words: BTreeSet<String>,
    pub specials: Entries,
    pub faculties: Faculties,
    /// These three are as a file gives them: before abilities, feats and armor.
    pub speed: i32,
    pub saves: Saves,
    pub ranks: Vec<(Skill, i32)>,
    pub unmodelled: Vec<String>,
    pub notes: Vec<String>,
}

impl Draft {
    /// All but its special attacks and qualities.
    pub fn read(column: &Column) -> Result<Draft, Fault> {
        let figures = Figures::read(column)?;
        let mut protection = Protection::read(column.require(Row::ArmorClass)?)?;
        let feats: Vec<_> = column.all(Row::Feats).flat_map(|cell| cell.items()).collect();
        let fights_with_two = feats.iter().any(|feat| fold(feat).starts_with("twoweaponfighting"));
        let Arms { list: arms, mut notes, unmodelled, harmless } = Arms::read(column, figures.size, fights_with_two)?;
        notes.append(&mut protection.notes);
        if column.get(Row::BaseAttack).is_none() {
            let bonus = figures.base_attack;
            notes.push(format!("Assumed: its base attack is {bonus:+}, from its type and Hit Dice. None is listed."));
        }

        let name = column.get(Row::Name).map_or("Creature".to_owned(), |cell| shortened(&cell.text));
        let name = if name == name.to_uppercase() { titled(&name.to_lowercase()) } else { name };
        let plain = name.to_lowercase().replace('\'', "");
        let words: Vec<_> = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut draft = Draft {
            kind: if words.is_empty() { "creature".into() } else { shortened(&words.join("-")) },
            name,
            line: column.line,
            speed: figures.speed.base.unwrap_or(figures.speed.feet),
            saves: [0; 3],
            ranks: figures.skills.iter().map(|&(skill, _)| (skill, 0)).collect(),
            nature: nature(column, &figures.subtypes),
            harmless,
            talents: Vec::new(),
            inherited: Entries::default(),
            spares: Vec::new(),
            inherited_words: BTreeSet::new(),
            figures,
            protection,
            arms,
            feats: Vec::new(),
            specials: Entries::default(),
            faculties: Faculties::default(),
            unmodelled,
            notes,
        };
        // A swim speed is worth 8, which a block that lists the skill has counted.
        if draft.figures.speed.others.swim.0 > 0 && draft.ranks.iter().all(|&(skill, _)| skill != Skill::Swim) {
            draft.ranks.push((Skill::Swim, 8));
        }
        draft.movement(column);
        feats.into_iter().for_each(|feat| draft.feat(feat));
        Ok(draft)
    }

    fn movement(&mut self, column: &Column) {
        self.unmodelled.append(&mut self.figures.speed.unmodelled);
        let reach = column.get(Row::Reach).map_or("", |cell| &cell.text);
        for longer in pattern!(r"(\d+) ft\.? with ([^,)]+)").captures_iter(reach) {
            let feet = longer[1].parse().unwrap_or(100).min(100) / 5 * 5;
            let is_named = |arm: &&mut Arm| words(&longer[2]).any(|it| Some(it) == words(&arm.listed.name).last());
            let named: Vec<_> = self.arms.iter_mut().filter(is_named).collect();
            self.unmodelled.extend(named.is_empty().then(|| format!("Reach of {} ft with {}", &longer[1], &longer[2])));
            named.into_iter().filter(|arm| !arm.known.reach_weapon).for_each(|arm| _ = arm.record.set("reach", feet));
        }
    }

    /// Tells the user now, and whoever reads the sheet later.
    pub fn guessed(&mut self, name: &str, what: &str) {
        self.notes.push(format!("Assumed for its {name}: {what}."));
        self.unmodelled.push(format!("True figures of its {name} (guessed: {what})"));
    }

    /// Such as `Toughness (2)`, `TrackB` or `Weapon Focus (bite, claw)`. The B marks a bonus feat.
    fn feat(&mut self, text: &str) {
        let text = pattern!(r"(?-i)([a-z)]) ?(?:B|\(B\)|ᴮ)( \(|$)").replace(text.trim_start_matches("and "), "$1$2");
        let (name, detail) =
            text.split_once('(').map_or((&*text, ""), |(name, rest)| (name, rest.trim_end_matches(')')));
        let Some(feat) = Feat::all().find(|feat| fold(feat.name()) == fold(name)) else {
            // These are in the figures already.
            let focuses = |&(skill, _): &(Skill, i32)| fold(name) == "skillfocus" && fold(detail) == fold(skill.name());
            if !pattern!("^improved natural (armor|attack|weapon)").is_match(name) && !self.ranks.iter().any(focuses) {
                self.unmodelled.push(text.into_owned());
            }
            return;
        };
        match feat.subject() {
            Some((Subject::Weapon, _)) => {}
            Some(_) => return self.unmodelled.push(text.into_owned()),
            None => {
                let times = detail.trim_start_matches('x').parse().unwrap_or(1).min(20);
                return self.feats.extend(std::iter::repeat_n(feat, times));
            }
        }
        // A feat for a weapon that only stands in shows in that weapon's own bonuses.
        for weapon in detail.split(',').map(|weapon| fold(&singular(weapon))).filter(|weapon| !weapon.is_empty()) {
            let arm = self.arms.iter().find(|arm| !arm.stands_in && fold(&arm.listed.name).ends_with(&weapon));
            self.feats.extend(arm.map(|arm| feat.about(arm.known.kind.clone())));
        }
    }

    /// Whether its reach is an upright creature's. Where that is no guide, its type is.
    fn is_tall(&self) -> bool {
        use CreatureType::*;
        let Figures { size, reach, creature_type, .. } = self.figures;
        match reach {
            Some(reach) if size > Size::Medium => reach >= size.reach(true).0,
            _ => !matches!(creature_type, Animal | Dragon | MagicalBeast | Ooze | Vermin),
        }
    }

    fn identity(&self) -> Entries {
        let Figures { size, creature_type, reach, challenge_rating, .. } = self.figures;
        let mut record = Entries::default();
        record.text("kind", &self.kind);
        if self.name.to_lowercase() != titled(&self.kind).to_lowercase() {
            record.text("name", &self.name);
        }
        record.set("published", true);
        challenge_rating.iter().for_each(|rating| _ = record.text("challenge_rating", rating));
        let word = |name: &str| quote(&name.to_lowercase());
        record.set_unless("size", word(size.name()), word("medium")).set_unless("tall", self.is_tall(), true);
        record.set_unless("type", word(creature_type.name()), word("humanoid"));
        let usual = size.reach(self.is_tall()).0;
        record.set_unless("reach", reach.unwrap_or(usual), usual).set_unless("speed", self.speed, 30);
        record
    }

    /// Its entry in a content file's list of creatures.
    pub fn entry(&self) -> String {
        let [mut numbers, mut scores, mut gear, mut training, mut faculties, mut left_out] =
            [(); 6].map(|()| Entries::default());
        let [mut saves, mut abilities, mut skills] = [(); 3].map(|()| Entries::default());
        for (key, save) in ["fort", "ref", "will"].into_iter().zip(self.saves) {
            saves.set_unless(key, save, 0);
        }
        for (key, score) in ABILITY_KEYS.into_iter().zip(self.figures.abilities) {
            abilities.set(key, score.map_or("None".to_owned(), |score| score.to_string()));
        }
        for &(skill, ranks) in &self.ranks {
            skills.set_unless(skill.key(), ranks, 0);
        }
        numbers.set_unless("hit_dice", self.figures.hit_dice, 1).set("hit_points", self.figures.hit_points);
        numbers.set_unless("base_attack", self.figures.base_attack, 0).record("saves", &saves);
        numbers.set_unless("natural_armor", self.protection.natural, 0);
        numbers.set_unless("deflection", self.protection.deflection, 0);
        scores.record("abilities", &abilities);
        for (key, worn) in [("armor", &self.protection.armor), ("shield", &self.protection.shield)] {
            worn.iter().for_each(|worn| _ = gear.set(key, worn.terse()));
        }
        let held = |place| self.talents.iter().filter(move |it| it.place == place).map(Talent::entry);
        let arms = self.arms.iter().enumerate().map(|(place, arm)| {
            arm.record.clone().list("specials", held(Place::Weapon(place)).map(|it| it.terse())).terse()
        });
        gear.list("weapons", arms.chain(self.spares.iter().map(Entries::terse)).take(Creature::MAX_WEAPONS));
        let mut talents = Entries::default();
        held(Place::Breath).for_each(|breath| _ = talents.record("breath", &breath));
        for (key, place) in LISTS {
            talents.list(key, held(place).map(|entry| laid_out(&entry)));
        }
        training.record("skills", &skills);
        let feats = self.feats.iter().map(Feat::entry);
        training.list("feats", feats.take(MAX_LISTED).map(|feat| quote(&feat)));
        self.figures.speed.write_others(&mut faculties);
        self.faculties.write(&mut faculties);
        left_out.list("unmodelled", self.not_played().iter().map(|what| quote(what)));

        let (identity, mut inherited) = (self.identity(), self.inherited.clone());
        let mut nature = self.nature.clone();
        // The shipped monster may have subtypes that only its family's heading gives.
        inherited.remove("subtypes").into_iter().for_each(|subtypes| _ = nature.put("subtypes", subtypes));
        inherited.0.retain(|(key, _)| [&nature, &self.specials, &faculties].iter().all(|own| own.get(key).is_none()));
        let groups = [
            &identity,
            &nature,
            &numbers,
            &scores,
            &gear,
            &training,
            &self.specials,
            &faculties,
            &inherited,
            &talents,
            &left_out,
        ];
        format!("        (\n{}        ),\n", groups.map(|group| group.lines(12)).concat())
    }

    fn not_played(&self) -> Vec<String> {
        let mut all = Vec::<String>::new();
        for what in self.unmodelled.iter().map(|what| capitalised(&shortened(what.replace("ft.", "ft").trim()))) {
            if !what.is_empty() && all.len() < MAX_LISTED && all.iter().all(|known| fold(known) != fold(&what)) {
                all.push(what);
            }
        }
        all
    }

    /// The creature that its entry gives, read as any content file is.
    pub fn load(&self) -> Result<Arc<Creature>, Fault> {
        let loaded = Library::shipped().read_creatures("", &content_file(&self.entry()));
        loaded.map(|mut creatures| creatures.remove(0)).map_err(|mistakes| {
            let causes: Vec<_> = mistakes.list.into_iter().map(|mistake| mistake.cause).collect();
            Fault { line: self.line, cause: format!("this block's figures make no creature: {}", causes.join("; ")) }
        })
    }
}

/// Over several lines if it is too long for one.
fn laid_out(entry: &Entries) -> String {
    let line = entry.terse();
    if line.len() < 100 { line } else { format!("(\n{}{:16})", entry.lines(20), "") }
}

fn nature(column: &Column, subtypes: &str) -> Entries {
    let row = |row| column.get(row).map_or(String::new(), |cell| cell.text.to_lowercase());
    let named_in = |text: &str, all: &[Subtype]| -> Vec<_> {
        all.iter().map(|it| it.name()).filter(|&name| words(text).any(|word| word == name)).collect()
    };
    let mut record = Entries::default();
    record.list("subtypes", named_in(subtypes, &Subtype::ALL).into_iter().map(quote));
    // Of "usually lawful evil (often good)", only what it usually is.
    let alignment = row(Row::Alignment);
    let usual = pattern!(r"\(| or |,").split(&alignment).next().filter(|it| !it.is_empty()).unwrap_or(subtypes);
    let mut parts = named_in(usual, &Subtype::ALL[..4]);
    parts.reverse();
    if !parts.is_empty() || usual.contains("neutral") {
        record.text("alignment", if parts.is_empty() { "neutral".into() } else { parts.join(" ") });
    }
    let land =
        row(Row::Environment).replace("aquatic", "water").replace("swamp", "marsh").replace("plane", "other planes");
    let habitats = Habitat::ALL.into_iter().filter(|it| land.contains(it.name().trim_end_matches('s')));
    record.list("terrain", habitats.map(|it| quote(it.name())));
    record
}

fn shortened(text: &str) -> String {
    text.chars().take(MAX_TEXT).collect()
}

pub fn content_file(entries: &str) -> String {
    format!("(\n    format: 1,\n    creatures: [\n{entries}    ],\n)\n")
}
