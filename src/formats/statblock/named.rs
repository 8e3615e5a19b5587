//! An ability that a block names: found in the library or in a monster, or else made from its paragraph.

use super::attacks::Attack;
use super::draft::Draft;
use super::prose::{stem, words};
use super::qualities::energy;
use super::stock::STOCK;
use super::talent::{Place, Talent};
use super::told::Told;
use super::weapons::Arm;
use crate::content::{Ability, Creature, Entries, Ron, Status, capitalised, fold, listed};

/// A phrase of the table, with all that is told of it there and in its paragraph.
pub struct Named {
    /// In lower case, without figures.
    pub name: String,
    pub place: Place,
    pub told: Told,
    /// Its paragraph may be about another creature of the same table.
    pub is_shared: bool,
}

impl Named {
    /// The weapons that it goes with: those that list it, or that its paragraph names, or else the first natural one.
    pub fn weapons(&self, draft: &mut Draft) -> Vec<usize> {
        let those = |is_so: &dyn Fn(&Arm) -> bool| -> Vec<_> {
            (0..draft.arms.len()).filter(|&place| is_so(&draft.arms[place])).collect()
        };
        let opening = self.told.text.split(". ").take(2).collect::<String>().replace("bitten", "bite");
        let is_said = |word: String| words(&opening).any(|it| it == word);
        let mut found = those(&|arm| arm.listed.extras.iter().any(|extra| stem(&name_of(extra)) == stem(&self.name)));
        if found.is_empty() {
            found = those(&|arm| words(&arm.listed.name).last().is_some_and(is_said));
        }
        if found.is_empty() {
            found = vec![draft.arms.iter().position(Arm::is_natural).unwrap_or(0)];
            let (name, weapon) = (&self.name, &draft.arms[found[0]].listed.name);
            draft.notes.extend((draft.arms.len() > 1).then(|| format!("Assumed: {name} goes with its {weapon}.")));
        }
        found
    }

    /// The one told, or else the SRD's usual: 10, half the Hit Dice and an ability, which is Charisma if it lacks that.
    pub fn dc(&self, draft: &mut Draft) -> i32 {
        let is_focused = self.drop_focus(draft);
        self.told.dcs().first().copied().unwrap_or_else(|| {
            let scores = draft.figures.abilities;
            let basis = self.told.basis().map_or_else(|| STOCK.basis(&self.name), |place| Ability::ALL[place]);
            let basis = if scores[basis as usize].is_some() { basis } else { Ability::Charisma };
            let modifier = scores[basis as usize].unwrap_or(10) / 2 - 5;
            let dc = (10 + draft.figures.hit_dice / 2 + modifier + 2 * i32::from(is_focused)).min(100);
            let (name, basis) = (&self.name, basis.name());
            draft.notes.push(format!("Assumed: its {name} has DC {dc}, by the usual formula with {basis}."));
            dc
        })
    }

    /// Whether it has Ability Focus for this, which is then in the DC.
    pub fn drop_focus(&self, draft: &mut Draft) -> bool {
        let focus = fold(&format!("ability focus ({})", self.name));
        draft.unmodelled.extract_if(.., |feat| fold(feat) == focus).count() > 0
    }
}

/// Of `+2 turn resistance`, `trample 2d6+4` or `1d4 Wis drain`.
pub fn name_of(phrase: &str) -> String {
    if let Some(found) =
        pattern!(r"^\d\S* (?:points? of )?(str|dex|con|int|wis|cha)[a-z]*( drain| damage)?$").captures(phrase)
        && let Some(ability) = Ability::ALL.into_iter().find(|it| fold(it.name()).starts_with(&fold(&found[1])))
    {
        return format!("{}{}", ability.name(), found.get(2).map_or(" damage", |it| it.as_str())).to_lowercase();
    }
    let name = pattern!(r"^\S*\d\S*|\(.*| (dc )?\S*\d.*").replace_all(phrase, " ").to_lowercase();
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether it is now played, in whole or in part.
pub fn take(draft: &mut Draft, named: &Named) -> Option<()> {
    let told = &named.told;
    let (mut talent, lender) =
        match STOCK.special(&named.name, if named.place == Place::Quality { named.place } else { Place::Attack }) {
            Some(special) => (special, None),
            None => match borrow(draft, named) {
                Some((talent, lender)) => (talent, Some(lender)),
                None => (compose(draft, named)?, None),
            },
        };
    let mut guessed = talent.fill(told);
    if talent.words_under("attack").contains(&"rake".into()) {
        guessed.extend(rake(draft, told)?);
    }
    if lender.is_some() && !talent.words_under("summon").is_empty() {
        guessed.push("choice of creatures");
    }
    if talent.has_save() {
        talent.whole.set("dc", named.dc(draft));
    }
    let name = &named.name;
    draft.notes.extend(lender.map(|kind| format!("Assumed: its {name} works as that of the built-in \"{kind}\".")));
    if !guessed.is_empty() {
        let whose = lender.map_or("the usual".to_owned(), |kind| format!("the {kind}'s"));
        draft.guessed(name, &format!("{whose} {}", listed(&guessed, "and")));
    }
    let mut written = talent.whole.to_string();
    written.extend(draft.arms.iter().filter_map(|arm| arm.listed.damage).map(|dice| format!("\"{dice}\"")));
    let unread: Vec<_> =
        told.dice.iter().filter(|it| !written.contains(&format!("\"{it}\""))).map(String::as_str).collect();
    draft.unmodelled.extend((!unread.is_empty()).then(|| format!("The {} of its {name}", listed(&unread, "and"))));

    if matches!(talent.when(), "hits" | "criticals" | "hits twice") {
        talent.whole.remove("with");
        let places = named.weapons(draft);
        draft.talents.extend(places.into_iter().map(|place| talent.clone().at(Place::Weapon(place))));
    } else {
        let place = if matches!(talent.place, Place::Weapon(_)) { Place::Attack } else { talent.place };
        draft.talents.push(talent.at(place));
    }
    Some(())
}

/// A monster's ability of that name, without what is that monster's own. Its kind comes with it.
fn borrow(draft: &Draft, named: &Named) -> Option<(Talent, &'static str)> {
    let has = |kind: &String| kind == "rake" || draft.arms.iter().any(|arm| arm.known.kind == *kind);
    let does_something = !named.told.dice.is_empty() || !named.told.dcs().is_empty();
    let fits = |talent: &Talent| {
        let is_idle = talent.when() == "never" && (does_something || talent.whole.get("unmodelled").is_some());
        let is_harmless = !named.told.dice.is_empty() && !talent.whole.to_string().contains("damage");
        let weapons = [talent.words_under("attack"), talent.words_under("with")].concat();
        !is_idle && !is_harmless && talent.words_under("form").is_empty() && weapons.iter().all(has)
    };
    let (monster, talent) = STOCK.owned(&named.name, draft.figures.hit_dice).into_iter().find(|(_, it)| fits(it))?;
    let mut talent = talent.clone();
    talent.whole.remove("shares");
    talent.whole.remove("caster_level");
    talent.whole.each_record(&mut |record| {
        record.remove("dc");
        if record.get("spawn").is_some() {
            record.text("spawn", &draft.kind);
        }
    });
    Some((talent, monster.word("kind")?))
}

/// An attack that nothing shipped has, if its paragraph tells where it falls and what it does.
fn compose(draft: &mut Draft, named: &Named) -> Option<Talent> {
    let Named { name, told, place, .. } = named;
    let is_breath = stem(name) == "breathweapon";
    let is_on_hit = matches!(place, Place::Weapon(_));
    let mut harms: Vec<_> =
        [&told.damage, &told.scores, &told.levels].map(|it| it.first()).into_iter().flatten().cloned().collect();
    if let Some(damage) = harms.first_mut().filter(|it| it.get("damage").is_some() && it.get("type").is_none()) {
        let kind = told.text.split(|c: char| !c.is_alphabetic()).find_map(energy);
        kind.iter().for_each(|kind| _ = damage.text("type", kind.name()));
    }
    let mut record = Entries::default();
    if !is_breath {
        record.text("name", capitalised(name));
    }
    if !is_on_hit {
        let shape = told.shape().filter(|_| *place == Place::Attack)?;
        let is_gaze = name.contains("gaze");
        if is_gaze || name.contains("aura") {
            record.text("when", "near").set_unless("gaze", is_gaze, false);
        }
        record.text("shape", shape).set("feet", told.feet().first()?);
        if shape == "burst" {
            record.set("range", 0);
        }
    }
    told.save().iter().for_each(|save| _ = record.text("save", save));
    let is_halved = pattern!(r"\bhal(f|ve)").is_match(&told.text) || is_breath && told.save().is_none();
    record.set_unless("half", is_halved && (is_breath || told.save().is_some()), is_breath);
    if let Some(status) = told.condition() {
        let mut effect = Entries::default();
        effect.text("condition", status.name());
        if status != Status::Petrified && !told.text.contains("permanent") {
            effect.text("rounds", "1d4");
        }
        descriptor(status).filter(|_| harms.is_empty()).iter().for_each(|it| _ = record.text("descriptor", it));
        harms.push(effect);
    }
    if harms.is_empty() {
        return None;
    }
    // A sentence of figures, as a breath's usually is, leaves nothing unsaid.
    if told.text.matches(". ").count() > 3 || !is_breath && told.text.contains(". ") {
        draft.notes.push(format!("Its {name} is made from the figures of its paragraph alone."));
        draft.unmodelled.push(format!("Whatever is told of its {name} besides figures"));
    }
    record.put("effects", Ron::List(harms.into_iter().map(|it| Ron::Record(it.0)).collect()));
    Some(Talent::new(if is_breath { Place::Breath } else { *place }, &Ron::Record(record.0)))
}

fn descriptor(status: Status) -> Option<&'static str> {
    use Status::*;
    match status {
        Paralyzed => Some("paralysis"),
        Asleep => Some("sleep"),
        Stunned => Some("stunning"),
        Petrified => Some("petrification"),
        Shaken | Frightened | Panicked | Cowering => Some("fear"),
        Charmed | Confused | Dominated | Fascinated => Some("charm"),
        _ => None,
    }
}

/// Gives it the weapon that a rake calls for, and names what is guessed of that.
fn rake(draft: &mut Draft, told: &Told) -> Option<Vec<&'static str>> {
    if draft.arms.iter().any(|arm| arm.known.kind == "rake") {
        return Some(Vec::new());
    }
    let naturals = || draft.arms.iter().filter(|arm| arm.is_natural()).map(|arm| &arm.listed);
    let claw = naturals().find(|it| it.name == "claw").or(naturals().next())?;
    let damage = told.damage.first().and_then(|it| it.word("damage")?.parse().ok());
    let bonuses = told.attack_bonus().map_or(naturals().next()?.bonuses.clone(), |bonus| vec![bonus]);
    let attack = Attack { count: 1, name: "rake".into(), bonuses, damage: damage.or(claw.damage), ..Attack::default() };
    let arm = Arm::spare(attack, draft.figures.size).filter(|_| draft.arms.len() < Creature::MAX_WEAPONS)?;
    draft.arms.push(arm);
    Some(damage.is_none().then_some("damage of a claw").into_iter().collect())
}
