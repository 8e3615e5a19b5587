//! One ability of a draft: a pattern from what is shipped, with the figures of a passage put into it.

use super::stock::STOCK;
use super::told::Told;
use crate::content::{Entries, Ron, titled};

/// The keys of the effects that have dice, and what each is called when it is guessed.
const HARMS: [(&[&str], &str); 3] = [
    (&["damage"], "damage"),
    (&["ability_damage", "ability_drain"], "ability damage"),
    (&["negative_levels"], "negative levels"),
];
/// The `rounds` of what shows only after a fight.
const AFTERWARD: &str = "9999";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Attack,
    Quality,
    Breath,
    SpellLike,
    /// The weapon's place among the draft's.
    Weapon(usize),
}

pub const LISTS: [(&str, Place); 3] =
    [("special_attacks", Place::Attack), ("special_qualities", Place::Quality), ("spell_like", Place::SpellLike)];

#[derive(Clone)]
pub struct Talent {
    pub place: Place,
    /// All its keys, with those that its kind gives.
    pub whole: Entries,
    /// Those of its kind alone.
    base: Entries,
}

impl Talent {
    pub fn new(place: Place, entry: &Ron) -> Talent {
        let own = Entries::of(entry);
        let lists = if place == Place::SpellLike { ["spells"; 2] } else { ["specials", "spells"] };
        let base = own.word("kind").and_then(|kind| lists.iter().find_map(|list| STOCK.get(list, kind)));
        let base = base.cloned().unwrap_or_default();
        Talent { place, whole: base.clone().overlaid(&own), base }
    }

    /// Apart from those of its weapons.
    pub fn of_monster(monster: &Entries) -> Vec<Talent> {
        let breath = monster.get("breath").filter(|it| matches!(it, Ron::Record(_))).map(|it| (Place::Breath, it));
        let listed = LISTS.into_iter().flat_map(|(key, place)| monster.items(key).iter().map(move |it| (place, it)));
        breath.into_iter().chain(listed).map(|(place, entry)| Talent::new(place, entry)).collect()
    }

    pub fn of_weapon(weapon: &Entries, place: usize) -> Vec<Talent> {
        weapon.items("specials").iter().map(|entry| Talent::new(Place::Weapon(place), entry)).collect()
    }

    pub fn at(self, place: Place) -> Talent {
        Talent { place, ..self }
    }

    pub fn name(&self) -> String {
        let name = self.whole.word("name").or(self.whole.word("kind")).filter(|_| self.place != Place::Breath);
        titled(name.unwrap_or("breath weapon"))
    }

    pub fn when(&self) -> &str {
        let usual = if matches!(self.place, Place::Weapon(_)) { "hits" } else { "action" };
        self.whole.word("when").unwrap_or(usual)
    }

    /// Each word that stands under that key, however deep.
    pub fn words_under(&self, key: &str) -> Vec<String> {
        let mut found = Vec::new();
        self.whole.clone().each_record(&mut |record| {
            found.extend(record.word(key).map(str::to_owned));
            found.extend(record.items(key).iter().map(|item| item.to_string().replace('"', "")));
        });
        found
    }

    pub fn has_save(&self) -> bool {
        self.place == Place::Breath || self.words_under("save").iter().any(|save| save != "None")
    }

    /// As its list has it: only what its kind does not say.
    pub fn entry(&self) -> Entries {
        let differs = |(key, value): &&(String, Ron)| key == "kind" || self.base.get(key) != Some(value);
        Entries(self.whole.0.iter().filter(differs).cloned().collect())
    }

    /// Puts in the figures that are told, and gives the names of those that are not.
    pub fn fill(&mut self, told: &Told) -> Vec<&'static str> {
        let mut guessed = Vec::new();
        let dice = self.whole.remove("dice");
        for ((keys, what), given) in HARMS.into_iter().zip([&told.damage, &told.scores, &told.levels]) {
            let mut filled = 0;
            self.whole.each_record(&mut |effect| {
                let Some(key) = keys.iter().find(|key| effect.get(key).is_some()) else { return };
                match given.get(filled) {
                    Some(given) => {
                        *effect = effect.clone().overlaid(&Entries(given.0[1..].to_vec()));
                        effect.put(key, given.0[0].1.clone()).remove("times");
                    }
                    None => guessed.push(what),
                }
                filled += 1;
            });
            // Such as the acid in a gullet that also crushes.
            let more = given.iter().skip(filled).take(2).filter(|it| it.0.len() > 1 && filled == 1);
            let mut more: Vec<_> =
                more.filter(|it| it.0[1..] != given[0].0[1..]).map(|it| Ron::Record(it.0.clone())).collect();
            let is_harm = |item: &Ron| keys.iter().any(|key| Entries::of(item).get(key).is_some());
            self.whole.each_record(&mut |record| {
                for (_, value) in &mut record.0 {
                    if let Ron::List(items) = value
                        && items.iter().any(is_harm)
                    {
                        items.append(&mut more);
                    }
                }
            });
            if let Some(dice) = dice.clone().filter(|_| filled > 0 && given.is_empty()) {
                self.whole.put("dice", dice);
            }
        }
        for Slot { key, what, given } in self.slots(told) {
            let mut is_first = true;
            self.whole.each_record(&mut |record| match (record.word(key), given.first()) {
                (None | Some(AFTERWARD | "0" | "close" | "medium" | "long"), _) => {}
                // Both parts of a web are escaped alike.
                (_, Some(given)) if std::mem::take(&mut is_first) || key == "escape" => _ = record.figure(key, given),
                (Some(own), _) => guessed.extend((!given.iter().any(|it| it == own)).then_some(what)),
            });
        }
        let whole = &mut self.whole;
        told.save().filter(|_| whole.get("save").is_some()).iter().for_each(|save| _ = whole.text("save", save));
        if let (Some("cone" | "line"), Some(shape @ ("cone" | "line"))) = (whole.word("shape"), told.shape()) {
            whole.text("shape", shape);
        }
        if !matches!(self.when(), "always" | "never" | "near") {
            told.uses().first().iter().for_each(|uses| _ = self.whole.set("uses", uses));
            told.recharge.first().iter().for_each(|rounds| _ = self.whole.text("recharge", rounds));
        }
        told.caster_level().first().iter().for_each(|level| _ = self.whole.set("caster_level", level));
        guessed.dedup();
        guessed
    }

    /// For one whose figures are right already, unless the passage has been changed. Says what it changes.
    pub fn amend(&mut self, told: &Told) -> Vec<String> {
        let firsts = |given: &[Entries]| given.iter().filter_map(|it| it.word(&it.0[0].0).map(str::to_owned)).collect();
        let mut slots = self.slots(told);
        slots.retain(|slot| slot.key != "modifier");
        slots.push(Slot::of("dc", "DC", told.dcs()));
        for ((keys, what), given) in HARMS.into_iter().zip([&told.damage, &told.scores, &told.levels]) {
            for key in keys.iter().filter(|key| !self.words_under(key).is_empty()) {
                let key = if self.whole.get("dice").is_some() { "dice" } else { key };
                slots.push(Slot { key, what, given: firsts(given) });
            }
        }
        let mut changes = Vec::new();
        let is_scaled = self.whole.to_string().contains("times:");
        for Slot { key, what, given } in slots {
            // With several figures of a sort, nothing shows which is which.
            if let ([own], [given]) = (&self.words_under(key)[..], &given[..])
                && own != given
                && (key != "rounds" || own.contains('d') && given.contains('d'))
                && own != "0"
                && !is_scaled
            {
                changes.push(format!("{what} {given}, not {own}"));
                self.whole.each_record(&mut |it| _ = it.word(key).is_some().then(|| _ = it.figure(key, given)));
            }
        }
        changes
    }

    fn slots(&self, told: &Told) -> Vec<Slot> {
        let mut slots = vec![
            Slot { key: "rounds", what: "duration", given: told.rounds.clone() },
            Slot::of("cut_out", "damage to cut a way out", told.cut_out()),
            Slot::of("defense", "armor class within", told.defense()),
            Slot::of("escape", "DC to escape", told.escape()),
        ];
        // What falls only on those in its own space has no size.
        if self.whole.get("feet").is_some() && self.words_under("only").iter().all(|it| it != "at most 0 feet") {
            // A burst that stands for a cube reaches half its side.
            let is_halved = told.shape() == Some("cube") && self.whole.word("shape") == Some("burst");
            let feet = told.feet().into_iter().map(|feet| if is_halved { (feet / 10 * 5).max(5) } else { feet });
            slots.push(Slot::of("feet", "area", feet.collect()));
        } else {
            slots.push(Slot::of("range", "range", told.range()));
        }
        // The library's bonuses are the rules' own, unless another is told.
        if self.words_under("modifier").len() == 1 && (self.base.0.is_empty() || !told.bonus().is_empty()) {
            slots.push(Slot::of("modifier", "bonus", told.bonus()));
        }
        slots
    }
}

/// A key that holds a figure, and the figures of its sort that are told.
struct Slot {
    key: &'static str,
    what: &'static str,
    given: Vec<String>,
}

impl Slot {
    fn of(key: &'static str, what: &'static str, given: Vec<i32>) -> Slot {
        Slot { key, what, given: given.iter().map(i32::to_string).collect() }
    }
}
